"""Keywords that are other ways to cast a card, or extra costs for it."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.commander import IsCommander
from judge.games.magic.mechanics.definitions import THIS_IS_CAST, YOUR_CREATURE, built_in, entering_if_paid
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import (
    AdditionalCost,
    AlternativeCost,
    Keyword,
    Static,
    Triggered,
    when,
)
from judge.games.magic.model.amounts import Count, Sum, Times, TimesPaid, TimesThisTurn
from judge.games.magic.model.base import Ability, Condition, Continuous
from judge.games.magic.model.casting import CastFor, ModesChosen, PayManaCost
from judge.games.magic.model.conditions import Compare, Done, Untrue, was_paid
from judge.games.magic.model.continuous import CostChange, Divert, Gain, Modify, Replace, SetPT
from judge.games.magic.model.effects import CopySpell, Discard, Draw, Move, PayMana, Sacrifice, Tap
from judge.games.magic.model.events import Kind, On, beginning_of, dies, enters
from judge.games.magic.model.filters import LAND, OPPONENT, PLAYER, Not, Shares, Such, With, all_of, any_of
from judge.games.magic.model.flow import If, Later, seq
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import (
    CARD_IN_HAND,
    ITSELF,
    OPPONENTS,
    THIS,
    YOU,
    YOURS,
    Chosen,
    ControllerOf,
    Each,
)

MECHANIC = Mechanic({"keyword.madness": ("702.35a", "702.34a"), "keyword.miracle": ("702.94a", "702.93a")})


_SACRIFICE = Sacrifice(THIS, ControllerOf(THIS))

MECHANIC.plain_keyword("convoke", "delve", "improvise", "fuse", "rebound", "spree")(built_in)


def _on_the_stack(effect: Continuous) -> Ability:
    return Static((effect,), zones=("stack",))


def _copied_if(name: str) -> Ability:
    return Triggered((THIS_IS_CAST,), CopySpell(THIS, TimesPaid(name)), was_paid(name), zones=("stack",))


def _gains_if(name: str, *abilities: Ability) -> Ability:
    return Static((Modify(THIS, tuple(map(Gain, abilities))),), was_paid(name))


# Additional costs.


@MECHANIC.keyword_with_cost("kicker", "multikicker")
def _kicker(kicker: Keyword) -> Iterator[Ability]:  # 702.33
    yield AdditionalCost(kicker.cost, "kicker", repeatable=kicker.name == "multikicker")


@MECHANIC.keyword_with_cost("buyback", "entwine")
def _optional(extra: Keyword) -> Iterator[Ability]:  # 702.27, 702.42
    yield AdditionalCost(extra.cost, extra.name)


@MECHANIC.keyword_with_cost("replicate")
def _replicate(replicate: Keyword) -> Iterator[Ability]:  # 702.56
    yield AdditionalCost(replicate.cost, "replicate", repeatable=True)
    yield _copied_if("replicate")


@MECHANIC.plain_keyword("conspire")
def _conspire(_: Keyword) -> Iterator[Ability]:  # 702.78
    pair = Chosen(all_of(YOUR_CREATURE, "untapped", Shares("color", THIS)), 2)
    yield AdditionalCost((Tap(pair),), "conspire")
    yield _copied_if("conspire")


@MECHANIC.keyword_with_number("casualty")
def _casualty(casualty: Keyword) -> Iterator[Ability]:  # 702.153
    victim = Chosen(all_of(YOUR_CREATURE, With("power", ">=", casualty.amount or 0)))
    yield AdditionalCost((Sacrifice(victim),), "casualty")
    yield _copied_if("casualty")


@MECHANIC.plain_keyword("bargain")
def _bargain(_: Keyword) -> Iterator[Ability]:  # 702.166
    yield AdditionalCost(
        (Sacrifice(Chosen(all_of(any_of("Artifact", "Enchantment", "token"), YOURS))),), "bargain"
    )


@MECHANIC.keyword_with_cost("escalate")
def _escalate(escalate: Keyword) -> Iterator[Ability]:  # 702.120
    yield AdditionalCost(escalate.cost, times=Sum((ModesChosen(), -1)))


@MECHANIC.keyword_with_cost("offspring")
def _offspring(offspring: Keyword) -> Iterator[Ability]:  # 702.175
    yield AdditionalCost(offspring.cost, "offspring")
    yield when(enters(ITSELF), CreateCopy(THIS, exceptions=(SetPT(1, 1),)), was_paid("offspring"))


@MECHANIC.keyword_with_cost("squad")
def _squad(squad: Keyword) -> Iterator[Ability]:  # 702.157
    yield AdditionalCost(squad.cost, "squad", repeatable=True)
    yield when(enters(ITSELF), CreateCopy(THIS, TimesPaid("squad")), was_paid("squad"))


# Reductions.


@MECHANIC.keyword("affinity")
def _affinity(affinity: Keyword) -> Iterator[Ability]:  # 702.41
    assert affinity.quality
    yield _on_the_stack(
        CostChange(THIS_IS_CAST, "{1}", Times(-1, Count(Each(all_of(affinity.quality, YOURS)))))
    )


@MECHANIC.plain_keyword("undaunted")
def _undaunted(_: Keyword) -> Iterator[Ability]:  # 702.125
    yield _on_the_stack(CostChange(THIS_IS_CAST, "{1}", Times(-1, Count(OPPONENTS))))


# Triggers on casting.


# From the graveyard.


@MECHANIC.keyword_with_cost("flashback")
def _flashback(flashback: Keyword) -> Iterator[Ability]:  # 702.34
    yield AlternativeCost("flashback", flashback.cost, zone="graveyard", exiled_after=True)


@MECHANIC.keyword_with_cost("escape")
def _escape(escape: Keyword) -> Iterator[Ability]:  # 702.138
    yield AlternativeCost("escape", escape.cost, zone="graveyard")


@MECHANIC.plain_keyword("retrace")
def _retrace(_: Keyword) -> Iterator[Ability]:  # 702.81
    yield AlternativeCost(
        "retrace", (PayManaCost(), Discard(Chosen(all_of(LAND, CARD_IN_HAND)))), zone="graveyard"
    )


@MECHANIC.plain_keyword("jump-start")
def _jump_start(_: Keyword) -> Iterator[Ability]:  # 702.133
    cost = (PayManaCost(), Discard(Chosen(CARD_IN_HAND)))
    yield AlternativeCost("jump-start", cost, zone="graveyard", exiled_after=True)


@MECHANIC.plain_keyword("aftermath")
def _aftermath(_: Keyword) -> Iterator[Ability]:  # 702.127
    yield AlternativeCost("aftermath", (PayManaCost(),), zone="graveyard", exiled_after=True)


@MECHANIC.keyword_with_cost("disturb")
def _disturb(disturb: Keyword) -> Iterator[Ability]:  # 702.146
    yield AlternativeCost("disturb", disturb.cost, zone="graveyard", transformed=True)


@MECHANIC.keyword_with_cost("harmonize")
def _harmonize(harmonize: Keyword) -> Iterator[Ability]:  # 702.180
    cost = (*harmonize.cost, Tap(Chosen(all_of(YOUR_CREATURE, "untapped"), 1, 0)))
    yield AlternativeCost("harmonize", cost, zone="graveyard", exiled_after=True, less_by="power")


# From the hand, for another cost.


@MECHANIC.keyword_with_cost("overload")
@MECHANIC.keyword("awaken")
def _other_text(way: Keyword) -> Iterator[Ability]:  # 702.96, 702.113
    yield AlternativeCost(way.name, way.cost)


@MECHANIC.keyword_with_cost("evoke")
def _evoke(evoke: Keyword) -> Iterator[Ability]:  # 702.74
    yield AlternativeCost("evoke", evoke.cost)
    yield when(enters(ITSELF), _SACRIFICE, was_paid("evoke"))


@MECHANIC.keyword_with_cost("dash")
def _dash(dash: Keyword) -> Iterator[Ability]:  # 702.109
    yield AlternativeCost("dash", dash.cost)
    yield entering_if_paid("dash", Later(beginning_of("end"), Move(THIS, "hand")))
    yield _gains_if("dash", Keyword("haste"))


@MECHANIC.keyword_with_cost("blitz")
def _blitz(blitz: Keyword) -> Iterator[Ability]:  # 702.152
    yield AlternativeCost("blitz", blitz.cost)
    yield entering_if_paid("blitz", Later(beginning_of("end"), Sacrifice(THIS)))
    yield _gains_if("blitz", Keyword("haste"), when(dies(ITSELF), Draw()))


@MECHANIC.keyword_with_cost("emerge")
def _emerge(emerge: Keyword) -> Iterator[Ability]:  # 702.119
    yield AlternativeCost("emerge", (*emerge.cost, Sacrifice(Chosen(YOUR_CREATURE))), less_by="mana value")


_EARNED_BY: dict[str, Condition] = {
    "spectacle": Compare(TimesThisTurn(On(Kind.LOSE_LIFE, player=OPPONENTS)), ">=", 1),  # 702.137
    "surge": Compare(
        TimesThisTurn(On(Kind.CAST, player=Each(all_of(PLAYER, Not(OPPONENT))))), ">=", 1
    ),  # 702.117
    "freerunning": Compare(  # 702.173
        TimesThisTurn(
            On(Kind.DAMAGE, PLAYER, all_of(YOURS, any_of("Assassin", IsCommander())), detail="combat")
        ),
        ">=",
        1,
    ),
}


@MECHANIC.keyword_with_cost(*_EARNED_BY)
def _earned(way: Keyword) -> Iterator[Ability]:
    yield AlternativeCost(way.name, way.cost, _EARNED_BY[way.name])


@MECHANIC.keyword_with_cost("web-slinging")
def _web_slinging(way: Keyword) -> Iterator[Ability]:  # 702.188
    yield AlternativeCost(way.name, (*way.cost, Move(Chosen(all_of(YOUR_CREATURE, "tapped")), "hand")))


@MECHANIC.keyword_with_cost("more than meets the eye")
def _converted(way: Keyword) -> Iterator[Ability]:  # 702.162
    yield AlternativeCost(way.name, way.cost, transformed=True)


# By way of exile, or as it is drawn.


@MECHANIC.keyword_with_cost("madness")
def _madness(madness: Keyword) -> Iterator[Ability]:  # 702.35
    discarded = On(Kind.MOVE, ITSELF, detail="discard", destination="graveyard")
    yield AlternativeCost("madness", madness.cost, zone="effect")
    yield Static((Replace(discarded, Divert("exile")),), zones=("hand",))
    offer = seq(CastFor("madness"), If(Untrue(Done()), Move(THIS, "graveyard")))
    yield Triggered((On(Kind.MOVE, ITSELF, detail="discard", destination="exile"),), offer, zones=("exile",))


@MECHANIC.keyword_with_cost("miracle")
def _miracle(miracle: Keyword) -> Iterator[Ability]:  # 702.94
    yield AlternativeCost("miracle", miracle.cost, zone="effect")
    first = Compare(TimesThisTurn(On(Kind.DRAW, player=YOU)), "=", 1)
    yield Triggered((On(Kind.DRAW, all_of(ITSELF, Such(first))),), CastFor("miracle"), zones=("hand",))


MECHANIC.rule("keyword", "affinity for <plural>")(lambda kind: Keyword("affinity", quality=kind))
MECHANIC.rule("keyword", "awaken <number> <keyword_cost>")(
    lambda number, cost: Keyword("awaken", cost, number)
)
MECHANIC.rule("line", "kicker <mana> and/or <mana>")(
    lambda *costs: tuple(Keyword("kicker", (PayMana(mana),)) for mana in costs)
)
