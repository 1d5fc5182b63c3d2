"""Day and night (rules 731 and 702.145)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import entering, static
from judge.games.magic.model.base import Condition, Effect
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.flow import If
from judge.games.magic.model.refs import ITSELF
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.layers.timestamps import stamp_together
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"daytime": ("731.1", None), "keyword.daybound": ("702.145a", None)})
DAYTIME = MECHANIC.event("daytime", cause="day_and_night.cause_daytime")
_TIME = Memory("neither")


class SetDaytime(Effect, frozen=True):
    time: Literal["day", "night"]


class Daytime(Condition, frozen=True):
    time: Literal["day", "night", "neither"]


class EnterBackFaceUp(Effect, frozen=True):
    """This permanent, which is about to enter, does so transformed if it can."""


def _become(game: State, time: str) -> None:
    before, _TIME[game] = _TIME[game], time
    if before == time:
        return
    game.log("rule", "day_and_night.day" if time == "day" else "day_and_night.night", rule="daytime")
    _turn_faces(game)
    if before != "neither":
        announce(game, [Event(DAYTIME, detail=time)])


def _two_faced(obj: Obj) -> bool:
    return obj.card.layout == "transform"


def _turn_faces(game: State) -> None:
    diurnal, nocturnal = game.permanents_with("daybound"), game.permanents_with("nightbound")
    if _TIME[game] == "neither":
        if diurnal or nocturnal:
            _become(game, "day" if diurnal else "night")
        return
    night = _TIME[game] == "night"
    turning = [
        obj for obj in (diurnal if night else nocturnal) if _two_faced(obj) and bool(obj.face) != night
    ]
    for obj in turning:
        old = obj.label
        obj.face, obj.timestamp = int(night), game.tick()
        game.log("effect", "effect.transform", rule="keyword.daybound", old=old, new=obj)
    stamp_together(game, turning)  # 613.7m
    announce(game, [Event(Kind.TRANSFORM, obj, player=obj.controller) for obj in turning])


@MECHANIC.after(Kind.CHANGE)
def _notice_daybound(game: State, changes: Sequence[Event]) -> None:  # 702.145c to 702.145g
    if any(obj.has("daybound") or obj.has("nightbound") for obj in subjects(changes)):
        _turn_faces(game)


@MECHANIC.at("untap")
def _count_last_turns_spells(game: State) -> None:  # 502.2
    if _TIME[game] == "neither" or game.last_turn is None:
        return
    spells = sum(past.kind == Kind.CAST and past.player is game.last_active for past in game.last_turn)
    if spells != 1:
        _become(game, "day" if spells else "night")


@MECHANIC.effect(SetDaytime)
def _set_daytime(effect: SetDaytime, ctx: Context) -> None:
    _become(ctx.game, effect.time)


@MECHANIC.condition(Daytime)
def _daytime(condition: Daytime, ctx: Context) -> bool:
    return _TIME[ctx.game] == condition.time


@MECHANIC.effect(EnterBackFaceUp)
def _enter_back_face_up(effect: EnterBackFaceUp, ctx: Context) -> None:
    if _two_faced(ctx.source):
        ctx.source.face = 1


_FIXED = static(Cant(On(Kind.TRANSFORM, ITSELF)))
MECHANIC.plain_keyword("daybound", _FIXED, entering(If(Daytime("night"), EnterBackFaceUp())))
MECHANIC.plain_keyword("nightbound", _FIXED)


MECHANIC.phrases("statement", {"it becomes day": SetDaytime("day"), "it becomes night": SetDaytime("night")})
MECHANIC.phrases("event", {"day becomes night or night becomes day": (On(DAYTIME),)})
MECHANIC.rule("line", "if it 's neither day nor night , it becomes day as <self> enters .")(
    lambda _: entering(If(Daytime("neither"), SetDaytime("day")))
)


MECHANIC.phrases("condition", {"it 's day": Daytime("day"), "it 's night": Daytime("night")})
