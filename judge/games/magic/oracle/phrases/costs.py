"""Costs: of abilities, additional and alternative ones, and the limits on activating."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Activated, AdditionalCost, AlternativeCost, CastOnly, Spell
from judge.games.magic.model.amounts import Sum, X
from judge.games.magic.model.base import Ability, Condition, Cost, Effect, has, walk
from judge.games.magic.model.casting import (
    AnnouncedX,
    CantPayWith,
    GiveUp,
    NonzeroX,
    PayManaCost,
    WasCast,
    Waterbend,
)
from judge.games.magic.model.conditions import AllTrue, During, Fits, was_paid
from judge.games.magic.model.effects import (
    TAP,
    Choose,
    Discard,
    GainLife,
    Mill,
    Move,
    PayLife,
    PayMana,
    PutCounters,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Tap,
    TapSymbol,
    Untap,
)
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    CREATURE,
    OPPONENT,
    Among,
    ControlledBy,
    In,
    OwnedBy,
    Targeting,
    all_of,
)
from judge.games.magic.model.flow import If, OneOf, SetX, seq
from judge.games.magic.model.history import Involved
from judge.games.magic.model.refs import (
    ACTOR,
    OPPONENTS,
    OTHER_PLAYERS,
    THIS,
    YOU,
    YOURS,
    Chosen,
    Only,
    Target,
)
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.nouns import is_card
from judge.games.magic.oracle.phrases.references import narrowed

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


rule("action", "pay[s] <mana>")(PayMana)
rule("action", "pay[s] <mana> <for_each>")(PayMana)
rule("action", "pay[s] <mana> or <mana>")(lambda *options: OneOf(tuple(map(PayMana, options))))
rule("action", "pay[s] <mana> or <number> life")(lambda mana, life: OneOf((PayMana(mana), PayLife(life))))
rule("generic", "<mana_symbol>")(lambda symbol: int(symbol[1:-1]) if symbol[1:-1].isdigit() else None)
rule("action", "pay[s] <generic> plus an additional <generic> <for_each>")(
    lambda first, more, each: PayMana("{1}", Sum((first, times(more, each))))
)

PAYABLE: set[type[Effect]] = {
    Sacrifice, Discard, Move, PayLife, PayMana, Tap, Untap, RemoveCounters, PutCounters, Mill, Reveal,
    GiveUp,
}  # fmt: skip
"""The instructions that know how to fail as a cost."""


@rule("deed_as_cost", "<action>")
def _action_as_cost(effect: Effect) -> Effect | None:
    aims = has(effect, Target)
    return effect if type(effect) in PAYABLE and not aims else None


_FROM_HAND = Only(THIS, In("hand"))
rule("deed_as_cost", "exile <self> from your hand", cost=-1)(lambda _: Move(_FROM_HAND, "exile"))
rule("deed_as_cost", "reveal <self> from your hand", cost=-1)(lambda _: Reveal(_FROM_HAND))
rule("deed_as_cost", "remove any number of <counter_kind> counters from <self>", cost=-1)(
    lambda kind, this: RemoveCounters(kind, X, this)
)
rule("deed_as_cost", "<deed_as_cost> or <deed_as_cost>", cost=1)(lambda *options: OneOf(options))

rule("deed_as_cost", "waterbend <mana>")(Waterbend)
_ACTORS = ControlledBy(ACTOR)


@rule("deed_as_cost", "behold (a|an) <subtype>")
def _behold(kind: str) -> Effect:  # 701.4a
    in_hand = Chosen(all_of(kind, "card", In("hand"), OwnedBy(ACTOR)))
    return OneOf((Choose(Chosen(all_of(kind, _ACTORS))), Reveal(in_hand)))


@rule("cost", "<cost> (and|,|, and) <some>", cost=2)
def _and_sacrifice(earlier: Cost, some: Chosen) -> Cost | None:
    more = isinstance(earlier[-1], Sacrifice) and not is_card(some.filter)
    return (*earlier, Sacrifice(narrowed(some, _ACTORS))) if more else None


rule("cost", "<cost> [,] and <self>", cost=2)(
    lambda earlier, this: (*earlier, Sacrifice(this)) if isinstance(earlier[-1], Sacrifice) else None
)


rule("cost_part", "<mana>")(PayMana)
phrases("cost_part", {"{t}": TAP, "{q}": TapSymbol(untap=True)})
same("cost_part", "<deed_as_cost>")
rule("cost", "<cost_part>")(lambda part: (part,))
rule("cost", "<cost> , <cost_part>")(lambda earlier, part: (*earlier, part))
rule("cost", "<cost> and <deed_as_cost>", cost=1)(lambda earlier, part: (*earlier, part))
rule("spelled_cost", "<deed_as_cost>")(lambda part: (part,))
PHRASES.series("deeds_as_cost", "deed_as_cost", "and")
same("spelled_cost", "<deeds_as_cost>", cost=1)


# Additional costs. One that defines X is read with the instructions, which need to know.
same("additional", "as an additional cost to cast this spell , <spelled_cost> .")
rule("line", "<additional>")(lambda cost: None if X in walk(cost) else AdditionalCost(cost))
rule("spell", "<additional> <spell_text>")(
    lambda cost, effect: (
        (AdditionalCost(cost), Spell(seq(SetX(AnnouncedX()), effect))) if X in walk(cost) else None
    )
)
rule("line", "as an additional cost to cast this spell , you may <spelled_cost> .")(
    lambda cost: None if X in walk(cost) else AdditionalCost(cost, "additional")
)

# Alternative costs.
same("other_cost", "you may <spelled_cost> rather than pay (this spell|~) 's mana cost")
same("other_cost", "rather than pay this spell 's mana cost , you may <spelled_cost>")
phrases("other_cost", {"you may cast (this spell|~) without paying its mana cost": (PayMana("{0}"),)})
rule("line", "<other_cost> [if <condition>] .")(lambda cost, only: AlternativeCost("alternative", cost, only))
rule("line", "if <condition> , <other_cost> .")(lambda only, cost: AlternativeCost("alternative", cost, only))
rule("line", "you may cast this spell as though it had flash if you pay <mana> more to cast it .")(
    lambda mana: AlternativeCost("alternative", (PayManaCost(), PayMana(mana)), flash=True)
)
rule("condition", "(a|an) <subtype> was beheld")(lambda _: was_paid("additional"))
phrases("condition", {"evidence was collected": was_paid("additional")})
rule("instructions", "<instructions> x can't be 0 .")(lambda effect: seq(effect, NonzeroX()))
rule("condition", "the <mana> cost was paid")(lambda _: was_paid("alternative"))


@PHRASES.checks.append
def _costs_are_settled(ability: Ability, everything: Parts) -> bool:
    """Costs are announced before targets, and the condition of one is asked before the card moves."""
    if not isinstance(ability, AlternativeCost | CastOnly):
        return True
    return not has(ability.condition, Chosen, Targeting, WasCast)


# When it may be cast or activated.
same("timings", "<timing>")
rule("timings", "<timings> (and|, and) only <timing>")(lambda first, second: AllTrue((first, second)))
rule("line", "cast (this spell|~) only <timings> .")(CastOnly)


Limit = tuple[tuple[str, object], ...]
rule("limit", "<timing>")(lambda only: (("only", only),))
phrases(
    "limit",
    {
        "once each turn": (("per_turn", 1),),
        "twice each turn": (("per_turn", 2),),
        "once": (("once", True),),
        "as an instant": (("as_instant", True),),
    },
)
same("limits", "<limit>")
rule("limits", "<limits> (and|, and|,) only <limit>")(lambda earlier, more: earlier + more)


@rule("activated", "<activated> activate only <limits> .")
def limited(ability: Activated, limits: Limit) -> Activated:
    for field, value in limits:
        if isinstance(value, Condition) and ability.only:
            value = AllTrue((ability.only, value))
        ability = replace(ability, **{field: value})
    return ability


rule("activated", "<activated> activate no more than <how_often> each turn .")(
    lambda ability, most: replace(ability, per_turn=most) if isinstance(most, int) else None
)
rule("activated", "<activated> any player may activate this ability but only <limits> .")(
    lambda ability, limits: limited(replace(ability, any_player=True), limits)
)


@rule("activated", "<activated> only your opponents may activate this ability [and only <limits>] .")
def _for_opponents(ability: Activated, limits: Limit | None) -> Activated:
    """Within the ability, "you" is whoever activates it."""
    theirs = limited(replace(ability, any_player=True), (("only", Fits(THIS, ControlledBy(OPPONENTS))),))
    return limited(theirs, limits or ())


_ATTACKED = Fits(THIS, Among(Involved(On(Kind.ATTACK))))
_ENTERED = Fits(THIS, Among(Involved(On(Kind.MOVE, destination="battlefield"))))
phrases(
    "ability_keyword",
    {
        "boast": (("name", "boast"), ("only", _ATTACKED), ("per_turn", 1)),  # 702.142
        "exhaust": (("name", "exhaust"), ("once", True)),  # 702.177
        "forecast": (("name", "forecast"), ("only", During(("upkeep",), YOU)), ("per_turn", 1)),  # 702.57
        "power-up": (("name", "power-up"), ("once", True), ("discount", (If(_ENTERED, PayManaCost()),))),
    },
)
rule("line", "<ability_keyword> — <activated>")(lambda limits, ability: limited(ability, limits))


phrases(
    "given_life",
    {"an opponent": Chosen(OPPONENT), "each other player": OTHER_PLAYERS},
)
rule("spelled_cost", "have <given_life> gain <number> life")(lambda who, life: (GainLife(life, who),))

rule("deed_as_cost", "<deed_as_cost> , <deed_as_cost> , or <deed_as_cost>", cost=1)(
    lambda *options: OneOf(options)
)

rule("payment", "sacrifice any number of creatures with total power <number> or greater")(
    lambda power: GiveUp(narrowed(Chosen(CREATURE, None), YOURS), "power", power)
)

rule("lasting", "players can't pay life or sacrifice <plural> to cast spells or activate abilities")(
    lambda permanents: (CantPayWith(permanents),)
)
