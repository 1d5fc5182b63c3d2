"""Designations: monstrous, saddled, the monarch, the city's blessing, speed, the Ring, day and night."""

from __future__ import annotations

from judge.games.magic.model.amounts import Count
from judge.games.magic.model.conditions import Compare, Fits
from judge.games.magic.model.designations import (
    MONARCH,
    BecomeMonarch,
    Blessed,
    Daytime,
    Designate,
    RingTempts,
    SetDaytime,
    Speed,
)
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import OPPONENT, Among, Is, all_of
from judge.games.magic.model.flow import If
from judge.games.magic.model.keyword_actions import entering
from judge.games.magic.model.refs import ITSELF, YOU
from judge.games.magic.model.turns import SpellsLastTurn
from judge.games.magic.oracle.grammar import phrases, rule

phrases("adjective", {mark: Is(mark) for mark in ("monstrous", "renowned", "saddled", "suspected")})
rule("action", "suspect <one_object>")(lambda what: Designate(what, "suspected"))
phrases("event_mark", {mark: mark for mark in ("monstrous", "renowned")})
rule("event_mark", "level <number>")(lambda number: f"level {number}")
rule("event", "<self> becomes <event_mark>")(lambda _, mark: (On("designate", ITSELF, detail=mark),))
rule("event", "<self> attacks while saddled")(lambda _: (On("attack", all_of(ITSELF, "saddled")),))

phrases("action", {"become[s] the monarch": BecomeMonarch()})
phrases("player_does", {"become[s] the monarch": On("monarch")})
phrases("statement", {"the ring tempts you": RingTempts()})
phrases("event", {"the ring tempts you": (On("ring", player=YOU),)})
phrases("bare_amount", {"your speed": Speed()})

phrases("statement", {"it becomes day": SetDaytime("day"), "it becomes night": SetDaytime("night")})
phrases("event", {"day becomes night or night becomes day": (On("daytime"),)})
rule("line", "if it 's neither day nor night , it becomes day as <self> enters .")(
    lambda _: entering(If(Daytime("neither"), SetDaytime("day")))
)

phrases(
    "condition",
    {
        "you 're the monarch": Fits(MONARCH, Among(YOU)),
        "an opponent is the monarch": Fits(MONARCH, OPPONENT),
        "there is no monarch": Compare(Count(MONARCH), "=", 0),
        "you have the city 's blessing": Blessed(),
        "you have max speed": Compare(Speed(), ">=", 4),
        "it 's day": Daytime("day"),
        "it 's night": Daytime("night"),
        "no spells were cast last turn": Compare(SpellsLastTurn(), "=", 0),
        "a player cast two or more spells last turn": Compare(SpellsLastTurn(), ">=", 2),
    },
)
