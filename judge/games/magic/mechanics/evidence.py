"""Collect evidence (rule 701.59), forage (701.61) and behold (701.4), which are mostly costs."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Amount, Effect, Filter
from judge.games.magic.model.casting import GiveUp
from judge.games.magic.model.effects import Choose, Move, Sacrifice
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import ControlledBy, In, OwnedBy, all_of, any_of
from judge.games.magic.model.flow import May, OneOf
from judge.games.magic.model.refs import ACTOR, Chosen
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, perform
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic()
COLLECT_EVIDENCE = MECHANIC.event("collect_evidence", cause="evidence.cause")
FORAGE = MECHANIC.event("forage", cause="evidence.cause_forage")


class CollectEvidence(Effect, frozen=True):
    least: Amount
    cards: Chosen = Chosen(all_of("card", In("graveyard"), OwnedBy(ACTOR)), None)


class Forage(Effect, frozen=True):
    ways: Effect = OneOf(
        (
            Move(Chosen(all_of("card", In("graveyard"), OwnedBy(ACTOR)), 3), "exile"),
            Sacrifice(Chosen(all_of("Food", ControlledBy(ACTOR)))),
        )
    )


@MECHANIC.effect(CollectEvidence)
def _collect_evidence(effect: CollectEvidence, ctx: Context) -> None:
    least = count(effect.least, ctx)
    perform(GiveUp(effect.cards, "mana value", least), ctx)
    ctx.done = ctx.done or not least
    if ctx.done:
        announce(ctx.game, [Event(COLLECT_EVIDENCE, player=ctx.actor)])


@MECHANIC.effect(Forage)
def _forage(effect: Forage, ctx: Context) -> None:
    perform(effect.ways, ctx)
    if ctx.done:
        announce(ctx.game, [Event(FORAGE, player=ctx.actor)])


def _beholdable(kind: str) -> Filter:
    in_hand = all_of(kind, "card", In("hand"), OwnedBy(ACTOR))
    return any_of(all_of(kind, In("battlefield"), ControlledBy(ACTOR)), in_hand)


for symbol in ("action", "deed_as_cost"):
    MECHANIC.rule(symbol, "collect[s] evidence <number>", cost=-1)(CollectEvidence)
    MECHANIC.rule(symbol, "forage", cost=-1)(Forage)
MECHANIC.phrases("player_does", {"collect evidence": On(COLLECT_EVIDENCE), "forage": On(FORAGE)})
MECHANIC.rule("predicate", "may behold (a|an) <subtype>")(lambda kind: May(Choose(Chosen(_beholdable(kind)))))
MECHANIC.rule("deed_as_cost", "behold <number> <subtypes>")(
    lambda number, kind: Choose(Chosen(_beholdable(kind), number))
)
MECHANIC.rule("deed_as_cost", "behold (a|an) <subtype> and exile it")(
    lambda kind: Move(Chosen(_beholdable(kind)), "exile")
)
