"""The last look at a reading: numbers its targets, and refuses one that the engine would get wrong."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from judge.games.magic.model.abilities import Activated, Spell, Static, Triggered
from judge.games.magic.model.amounts import THAT_MUCH, Count, TimesThisTurn, X
from judge.games.magic.model.base import Ability, Node, every, has, walk, walk_all
from judge.games.magic.model.casting import ManaSpent
from judge.games.magic.model.conditions import AllTrue, Fits
from judge.games.magic.model.continuous import Boost, Control, CopyOf, Replace, SetPT, sizes_itself
from judge.games.magic.model.counters import CopyCounters, MoveCounters
from judge.games.magic.model.effects import Damage, Discard, Move, PutCounters, Sacrifice, Transform, has_x
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import SPELL, AllOf, ControlledBy, In, Leads, Such, conjuncts
from judge.games.magic.model.flow import ForEach, If, Later, Modal, Reflexive, SetX, seq
from judge.games.magic.model.history import CountUse, Uses
from judge.games.magic.model.refs import (
    ACTOR,
    ITSELF,
    OPPONENTS,
    OTHER,
    THIS,
    YOU,
    Chosen,
    ControllerOf,
    FromEach,
    Target,
    That,
)
from judge.games.magic.oracle.apart import pairs
from judge.games.magic.oracle.discourse import Unclear, transform
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook

PHRASES = Phrasebook()


BINDS_EACH: dict[type[Node], tuple[str, ...]] = {
    ForEach: ("effect",),
    Such: ("condition",),
    Leads: ("amount",),
    Damage: ("amount",),
    PutCounters: ("count",),
    Boost: ("power", "toughness"),
    SetPT: ("power", "toughness"),
    Move: ("controller",),
    FromEach: ("ref",),
}
"""The fields in which the engine gives `That("each")` a meaning."""


def finish(book: Phrasebook, ability: Ability, x_in_cost: bool) -> Ability:
    everything = tuple(_parts(ability))
    if not _x_is_defined(ability, everything, x_in_cost) or not all(
        check(ability, everything) for check in book.checks
    ):
        raise Unclear
    if any(type(part).__module__.startswith(__package__) for part in walk_all(ability)):
        raise Unclear  # One of the reader's own stand-ins is left.
    ability = placed(ability)
    if Uses("resolved") in everything:
        if not isinstance(ability, Activated | Triggered) or Uses("resolved") not in walk(ability.effect):
            raise Unclear
        ability = replace(ability, effect=seq(CountUse("resolved"), ability.effect))
    places: set[int] = set()
    transform(ability, lambda node: places.add(node.slot) if isinstance(node, Target) else None)
    order = sorted(places)

    def number(node: Node) -> Node | None:
        if not isinstance(node, Target):
            return None
        return replace(node, slot=order.index(node.slot), filter=transform(node.filter, number))

    return transform(ability, number) if order else ability


def _parts(ability: Ability) -> Iterator[Node]:
    """All of an ability, with its "when you do"."""
    for part in walk(ability):
        yield part
        if isinstance(part, Reflexive):
            yield from _parts(part.ability)


def _x_is_defined(ability: Ability, everything: Parts, x_in_cost: bool) -> bool:
    if not has_x(everything) or has(everything, SetX):
        return True
    match ability:
        case Activated(cost=cost, loyalty=loyalty):
            return has_x((cost, loyalty))
        case Triggered(on=events) if all(on.kind == Kind.TURN_UP and on.subject == ITSELF for on in events):
            return X in everything  # That of the cost paid to turn it up (rule 702.37f).
        case Triggered(on=events):
            own = (
                on.subject == ITSELF and (on.destination == "battlefield" or on.kind == Kind.CAST)
                for on in events
            )
            return x_in_cost and all(own) and X in everything
        case Static(effects=effects):
            return x_in_cost and all(
                isinstance(each, Replace) and each.on.subject == ITSELF for each in effects
            )
    return x_in_cost or not isinstance(ability, Spell)


@PHRASES.checks.append
def _that_much_is_defined(ability: Ability, everything: Parts) -> bool:
    events = [
        *getattr(ability, "on", ()),
        *(part.on for part in everything if isinstance(part, Replace | Later)),
    ]
    counted = (Kind.DAMAGE, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.COUNTERS, Kind.REMOVE_COUNTERS, Kind.CREATE)
    return THAT_MUCH not in everything or (
        bool(events) and all(on.kind in counted or on.batch for on in events)
    )


@PHRASES.checks.append
def _each_is_bound(ability: Ability, everything: Parts) -> bool:
    def unbound(part: object) -> bool:
        if isinstance(part, tuple):
            return any(map(unbound, part))
        if not isinstance(part, Node):
            return False
        bound = BINDS_EACH.get(type(part), ())
        fields = zip(part.__struct_fields__, astuple(part), strict=True)
        return part == That("each") or any(unbound(field) for name, field in fields if name not in bound)

    return not unbound(ability)


@PHRASES.checks.append
def _choices_can_be_made(ability: Ability, everything: Parts) -> bool:
    """Only what resolves has targets and modes; a condition or a lasting change cannot stop to ask."""
    if len(every(ability, Modal)) > 1:
        return False
    if not isinstance(ability, Spell | Activated | Triggered):
        return not has(ability, Target, Modal)
    outside = (getattr(ability, name, None) for name in ("on", "condition", "only"))
    return not has(tuple(outside), Target, Chosen)


@PHRASES.checks.append
def _that_opponent_stays_in_control(ability: Ability, everything: Parts) -> bool:
    """ "That player" is found as the creature's controller, who would be someone else after a theft."""
    found_so = (part.ref for part in everything if isinstance(part, ControllerOf))
    theirs = any(ref == That("subject") or ControlledBy(OPPONENTS) in walk(ref) for ref in found_so)
    stolen = any(isinstance(part, Control) and part.player in (YOU, ACTOR) for part in everything)
    return not (theirs and stolen)


@PHRASES.checks.append
def _other_is_other_than_something(ability: Ability, everything: Parts) -> bool:
    """A spell that speaks of "other creatures" cannot mean those other than itself."""
    descriptions = (part.filters for part in every(ability, AllOf))
    supported = [part.filter for part in walk(ability) if isinstance(part, Target) and part.least == 0]
    return not isinstance(ability, Spell) or not any(
        OTHER in each and SPELL not in each and AllOf(each) not in supported for each in descriptions
    )


@PHRASES.checks.append
def _a_trigger_did_what_it_recalls(ability: Ability, everything: Parts) -> bool:
    """ "The discarded card" is one that this ability discarded. Only a spell's cost can be elsewhere."""
    return not isinstance(ability, Triggered) or all(
        That(verb) not in everything or has(everything, kind)
        for verb, kind in (("discarded", Discard), ("sacrificed", Sacrifice))
    )


@PHRASES.checks.append
def _nothing_is_set_against_itself(ability: Ability, everything: Parts) -> bool:
    """A pronoun that came out as something that the text cannot mean."""
    if sizes_itself(ability):
        return True
    twice = (part for part in everything if not isinstance(part, Damage))  # That can be dealt to itself.
    if any(subject == rest for part in twice for subject, rest in pairs(part)):
        return False
    if any(isinstance(part, MoveCounters | CopyCounters) and part.origin == part.to for part in everything):
        return False
    gone = [part.what for part in everything if isinstance(part, Move) and isinstance(part.what, Target)]
    if any(isinstance(part, Transform) and part.what in gone for part in everything):
        return False
    copied = [part.original for part in everything if isinstance(part, CopyOf)]
    return THIS not in copied or not any(isinstance(part, Fits) and part.ref == THIS for part in everything)


@PHRASES.checks.append
def _that_much_is_not_the_conditions(ability: Ability, everything: Parts) -> bool:
    """After "if eight mana was spent", "that much" may be that amount, and not the last instruction's."""
    return not any(
        isinstance(getattr(part.condition, "left", None), ManaSpent | TimesThisTurn)
        and Count(That("result")) in walk(part.then)
        for part in everything
        if isinstance(part, If)
    )


# The zones that an ability works from, where its own words say so (rule 113.6).


def zone_asked(condition: Node) -> str | None:
    """For "this card is in your graveyard", that zone."""
    if not isinstance(condition, Fits) or condition.ref != THIS:
        return None
    parts = conjuncts(condition.filter)
    return next((part.zone for part in parts if isinstance(part, In) and part.zone != "battlefield"), None)


def placed(ability: Ability) -> Ability:
    """An ability that requires its card to be in some zone works from there (rule 113.6b)."""
    if not isinstance(ability, Static | Triggered | Activated):
        return ability
    condition = ability.only if isinstance(ability, Activated) else ability.condition
    asked = [zone for part in walk(condition) if (zone := zone_asked(part))]
    if not asked:
        return ability
    required = condition.conditions if isinstance(condition, AllTrue) else (condition,)
    if len(asked) > 1 or not any(zone_asked(part) for part in required if part):
        raise Unclear
    if isinstance(ability, Triggered) and any(on.subject == ITSELF for on in ability.on):
        return ability
    return replace(ability, zones=(asked[0],))
