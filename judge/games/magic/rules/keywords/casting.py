"""Keywords that are other ways to cast a card, or extra costs for it."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.abilities import (
    AdditionalCost,
    AlternativeCost,
    Keyword,
    Static,
    Triggered,
    when,
)
from judge.games.magic.model.amounts import Count, Sum, Times, TimesPaid, TimesThisTurn
from judge.games.magic.model.base import Ability, Condition, Continuous, Effect
from judge.games.magic.model.casting import (
    CastFor,
    IsCommander,
    JustDiscarded,
    ModesChosen,
    PayManaCost,
    Prowled,
    SetAside,
    SpellsBefore,
)
from judge.games.magic.model.conditions import (
    AllTrue,
    Compare,
    Done,
    During,
    Fits,
    SorceryTiming,
    Untrue,
    was_paid,
)
from judge.games.magic.model.continuous import (
    AsItEnters,
    CostChange,
    Divert,
    Gain,
    Modify,
    Replace,
    SetPT,
    SetTypes,
)
from judge.games.magic.model.effects import (
    CopySpell,
    Discard,
    Draw,
    Move,
    PayMana,
    RemoveCounters,
    Sacrifice,
    Tap,
)
from judge.games.magic.model.events import On, beginning_of, dies, enters
from judge.games.magic.model.filters import (
    CREATURE,
    LAND,
    OPPONENT,
    PLAYER,
    HasCounter,
    In,
    Not,
    OwnedBy,
    Shares,
    Such,
    With,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import If, Later, seq
from judge.games.magic.model.keyword_actions import TapForPower
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import (
    ACTOR,
    ITSELF,
    OPPONENTS,
    THIS,
    YOU,
    YOURS,
    Chosen,
    ControllerOf,
    Each,
)
from judge.games.magic.rules.keywords.table import built_in, keyword


class CastSuspended(Effect, frozen=True):
    """Casting a card whose last time counter is gone: optional today, compulsory in 2014."""


class Cascade(Effect, frozen=True):
    pass


class WarpAway(Effect, frozen=True):
    """Exiles the permanent, to be cast again on a later turn."""


class JoinAttack(Effect, frozen=True):
    """It enters tapped, attacking what the creature that was returned for it attacked."""


class StillBestowed(Condition, frozen=True):
    pass


class StillFaceDown(Condition, frozen=True):
    pass


_CAST = On("cast", ITSELF)
_END_STEP = beginning_of("end")
_SACRIFICE = Sacrifice(THIS, ControllerOf(THIS))
_IN_HAND = all_of("card", In("hand"), OwnedBy(ACTOR))
_OWN_CREATURE = all_of(CREATURE, YOURS)

built_in("convoke", "delve", "improvise", "fuse", "rebound", "spree")


def _on_the_stack(effect: Continuous) -> Ability:
    return Static((effect,), zones=("stack",))


def _copied_if(name: str) -> Ability:
    return Triggered((_CAST,), CopySpell(THIS, TimesPaid(name)), was_paid(name), zones=("stack",))


def _as_it_enters(name: str, effect: Effect) -> Ability:
    return Static((Replace(enters(ITSELF), AsItEnters(effect)),), was_paid(name))


def _gains_if(name: str, *abilities: Ability) -> Ability:
    return Static((Modify(THIS, tuple(map(Gain, abilities))),), was_paid(name))


# Additional costs.


@keyword("kicker", "multikicker")
def _kicker(kicker: Keyword) -> Iterator[Ability]:  # 702.33
    yield AdditionalCost(kicker.cost, "kicker", repeatable=kicker.name == "multikicker")


@keyword("buyback", "entwine")
def _optional(extra: Keyword) -> Iterator[Ability]:  # 702.27, 702.42
    yield AdditionalCost(extra.cost, extra.name)


@keyword("replicate")
def _replicate(replicate: Keyword) -> Iterator[Ability]:  # 702.56
    yield AdditionalCost(replicate.cost, "replicate", repeatable=True)
    yield _copied_if("replicate")


@keyword("conspire")
def _conspire(_: Keyword) -> Iterator[Ability]:  # 702.78
    pair = Chosen(all_of(_OWN_CREATURE, "untapped", Shares("color", THIS)), 2)
    yield AdditionalCost((Tap(pair),), "conspire")
    yield _copied_if("conspire")


@keyword("casualty")
def _casualty(casualty: Keyword) -> Iterator[Ability]:  # 702.153
    victim = Chosen(all_of(_OWN_CREATURE, With("power", ">=", casualty.amount or 0)))
    yield AdditionalCost((Sacrifice(victim),), "casualty")
    yield _copied_if("casualty")


@keyword("bargain")
def _bargain(_: Keyword) -> Iterator[Ability]:  # 702.166
    yield AdditionalCost(
        (Sacrifice(Chosen(all_of(any_of("Artifact", "Enchantment", "token"), YOURS))),), "bargain"
    )


@keyword("teamwork")
def _teamwork(teamwork: Keyword) -> Iterator[Ability]:  # 702.194
    yield AdditionalCost((TapForPower(teamwork.amount or 0, "teamwork"),), "teamwork")


@keyword("escalate")
def _escalate(escalate: Keyword) -> Iterator[Ability]:  # 702.120
    yield AdditionalCost(escalate.cost, times=Sum((ModesChosen(), -1)))


@keyword("offspring")
def _offspring(offspring: Keyword) -> Iterator[Ability]:  # 702.175
    yield AdditionalCost(offspring.cost, "offspring")
    yield when(enters(ITSELF), CreateCopy(THIS, exceptions=(SetPT(1, 1),)), was_paid("offspring"))


@keyword("squad")
def _squad(squad: Keyword) -> Iterator[Ability]:  # 702.157
    yield AdditionalCost(squad.cost, "squad", repeatable=True)
    yield when(enters(ITSELF), CreateCopy(THIS, TimesPaid("squad")), was_paid("squad"))


# Reductions.


@keyword("affinity")
def _affinity(affinity: Keyword) -> Iterator[Ability]:  # 702.41
    assert affinity.quality
    yield _on_the_stack(CostChange(_CAST, "{1}", Times(-1, Count(Each(all_of(affinity.quality, YOURS))))))


@keyword("undaunted")
def _undaunted(_: Keyword) -> Iterator[Ability]:  # 702.125
    yield _on_the_stack(CostChange(_CAST, "{1}", Times(-1, Count(OPPONENTS))))


# Triggers on casting.


@keyword("storm")
def _storm(_: Keyword) -> Iterator[Ability]:  # 702.40
    yield Triggered((_CAST,), CopySpell(THIS, SpellsBefore()), zones=("stack",))


@keyword("cascade")
def _cascade(_: Keyword) -> Iterator[Ability]:  # 702.85
    yield Triggered((_CAST,), Cascade(), zones=("stack",))


# From the graveyard.


@keyword("flashback")
def _flashback(flashback: Keyword) -> Iterator[Ability]:  # 702.34
    yield AlternativeCost("flashback", flashback.cost, zone="graveyard", exiled_after=True)


@keyword("escape")
def _escape(escape: Keyword) -> Iterator[Ability]:  # 702.138
    yield AlternativeCost("escape", escape.cost, zone="graveyard")


@keyword("retrace")
def _retrace(_: Keyword) -> Iterator[Ability]:  # 702.81
    yield AlternativeCost(
        "retrace", (PayManaCost(), Discard(Chosen(all_of(LAND, _IN_HAND)))), zone="graveyard"
    )


@keyword("jump-start")
def _jump_start(_: Keyword) -> Iterator[Ability]:  # 702.133
    cost = (PayManaCost(), Discard(Chosen(_IN_HAND)))
    yield AlternativeCost("jump-start", cost, zone="graveyard", exiled_after=True)


@keyword("aftermath")
def _aftermath(_: Keyword) -> Iterator[Ability]:  # 702.127
    yield AlternativeCost("aftermath", (PayManaCost(),), zone="graveyard", exiled_after=True)


@keyword("disturb")
def _disturb(disturb: Keyword) -> Iterator[Ability]:  # 702.146
    yield AlternativeCost("disturb", disturb.cost, zone="graveyard", transformed=True)


@keyword("harmonize")
def _harmonize(harmonize: Keyword) -> Iterator[Ability]:  # 702.180
    cost = (*harmonize.cost, Tap(Chosen(all_of(_OWN_CREATURE, "untapped"), 1, 0)))
    yield AlternativeCost("harmonize", cost, zone="graveyard", exiled_after=True, less_by="power")


@keyword("mayhem")
def _mayhem(mayhem: Keyword) -> Iterator[Ability]:  # 702.187
    yield AlternativeCost("mayhem", mayhem.cost, JustDiscarded(), "graveyard")


# From the hand, for another cost.


@keyword("overload", "awaken", "cleave")
def _other_text(way: Keyword) -> Iterator[Ability]:  # 702.96, 702.113, 702.148
    yield AlternativeCost(way.name, way.cost)


@keyword("morph", "megamorph")
def _morph(_: Keyword) -> Iterator[Ability]:  # 702.37
    yield AlternativeCost("morph", (PayMana("{3}"),), face_down=True)


@keyword("disguise")
def _disguise(_: Keyword) -> Iterator[Ability]:  # 702.168
    ward = Gain(Keyword("ward", (PayMana("{2}"),)))
    yield AlternativeCost(
        "disguise", (PayMana("{3}"),), face_down=True, changes=(ward,), while_=StillFaceDown()
    )


@keyword("evoke")
def _evoke(evoke: Keyword) -> Iterator[Ability]:  # 702.74
    yield AlternativeCost("evoke", evoke.cost)
    yield when(enters(ITSELF), _SACRIFICE, was_paid("evoke"))


@keyword("dash")
def _dash(dash: Keyword) -> Iterator[Ability]:  # 702.109
    yield AlternativeCost("dash", dash.cost)
    yield _as_it_enters("dash", Later(_END_STEP, Move(THIS, "hand")))
    yield _gains_if("dash", Keyword("haste"))


@keyword("blitz")
def _blitz(blitz: Keyword) -> Iterator[Ability]:  # 702.152
    yield AlternativeCost("blitz", blitz.cost)
    yield _as_it_enters("blitz", Later(_END_STEP, Sacrifice(THIS)))
    yield _gains_if("blitz", Keyword("haste"), when(dies(ITSELF), Draw()))


@keyword("warp")
def _warp(warp: Keyword) -> Iterator[Ability]:  # 702.185
    yield AlternativeCost("warp", warp.cost, Fits(THIS, In("hand")))
    yield _as_it_enters("warp", Later(_END_STEP, WarpAway()))


@keyword("bestow")
def _bestow(bestow: Keyword) -> Iterator[Ability]:  # 702.103
    aura = (SetTypes(("Enchantment", "Aura")), Gain(Keyword("enchant", quality=CREATURE)))
    yield AlternativeCost("bestow", bestow.cost, changes=aura, while_=StillBestowed())


@keyword("emerge")
def _emerge(emerge: Keyword) -> Iterator[Ability]:  # 702.119
    yield AlternativeCost("emerge", (*emerge.cost, Sacrifice(Chosen(_OWN_CREATURE))), less_by="mana value")


_EARNED_BY: dict[str, Condition] = {
    "spectacle": Compare(TimesThisTurn(On("lose_life", player=OPPONENTS)), ">=", 1),  # 702.137
    "surge": Compare(
        TimesThisTurn(On("cast", player=Each(all_of(PLAYER, Not(OPPONENT))))), ">=", 1
    ),  # 702.117
    "freerunning": Compare(  # 702.173
        TimesThisTurn(
            On("damage", PLAYER, all_of(YOURS, any_of("Assassin", IsCommander())), detail="combat")
        ),
        ">=",
        1,
    ),
    "prowl": Prowled(),  # 702.76
}


@keyword(*_EARNED_BY)
def _earned(way: Keyword) -> Iterator[Ability]:
    yield AlternativeCost(way.name, way.cost, _EARNED_BY[way.name])


@keyword("web-slinging")
def _web_slinging(way: Keyword) -> Iterator[Ability]:  # 702.188
    yield AlternativeCost(way.name, (*way.cost, Move(Chosen(all_of(_OWN_CREATURE, "tapped")), "hand")))


@keyword("sneak")
def _sneak(sneak: Keyword) -> Iterator[Ability]:  # 702.190
    cost = (*sneak.cost, Move(Chosen(all_of(_OWN_CREATURE, "unblocked")), "hand"))
    yield AlternativeCost("sneak", cost, During(("declare_blockers",), YOU), flash=True)
    yield _as_it_enters("sneak", JoinAttack())


@keyword("more than meets the eye")
def _converted(way: Keyword) -> Iterator[Ability]:  # 702.162
    yield AlternativeCost(way.name, way.cost, transformed=True)


# By way of exile, or as it is drawn.


@keyword("madness")
def _madness(madness: Keyword) -> Iterator[Ability]:  # 702.35
    discarded = On("move", ITSELF, detail="discard", destination="graveyard")
    yield AlternativeCost("madness", madness.cost, zone="effect")
    yield Static((Replace(discarded, Divert("exile")),), zones=("hand",))
    offer = seq(CastFor("madness"), If(Untrue(Done()), Move(THIS, "graveyard")))
    yield Triggered((On("move", ITSELF, detail="discard", destination="exile"),), offer, zones=("exile",))


@keyword("miracle")
def _miracle(miracle: Keyword) -> Iterator[Ability]:  # 702.94
    yield AlternativeCost("miracle", miracle.cost, zone="effect")
    first = Compare(TimesThisTurn(On("draw", player=YOU)), "=", 1)
    yield Triggered((On("draw", all_of(ITSELF, Such(first))),), CastFor("miracle"), zones=("hand",))


@keyword("foretell")
def _foretell(foretell: Keyword) -> Iterator[Ability]:  # 702.143
    yield AlternativeCost("foretell", foretell.cost, SetAside("foretell"), "exile")


@keyword("plot")
def _plot(_: Keyword) -> Iterator[Ability]:  # 702.170
    yield AlternativeCost("plot", (), AllTrue((SetAside("plot"), SorceryTiming())), "exile")


@keyword("suspend")
def _suspend(_: Keyword) -> Iterator[Ability]:  # 702.62
    counting = HasCounter("time")
    yield Triggered(
        (beginning_of("upkeep", YOU),),
        RemoveCounters("time", 1, THIS),
        Fits(THIS, counting),
        zones=("exile",),
    )
    last_removed = On("remove_counters", all_of(ITSELF, Not(counting)), detail="time")
    yield Triggered((last_removed,), CastSuspended(), Fits(THIS, In("exile")), zones=("exile",))
