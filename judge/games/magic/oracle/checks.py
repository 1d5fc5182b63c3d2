"""The last look at a reading: numbers its targets, and refuses one that the engine would get wrong."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from judge.games.magic.model.abilities import Activated, Spell, Static, Triggered
from judge.games.magic.model.amounts import THAT_MUCH, Count, TimesThisTurn, X
from judge.games.magic.model.base import Ability, Node, walk
from judge.games.magic.model.casting import ManaSpent
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import Boost, Control, CopyOf, Replace, SetPT, sizes_itself
from judge.games.magic.model.effects import Damage, Discard, Move, PayMana, PutCounters, Sacrifice, Transform
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import SPELL, AllOf, ControlledBy, Leads, Such
from judge.games.magic.model.flow import ForEach, If, Later, Modal, Reflexive, seq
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
    Target,
    That,
)
from judge.games.magic.model.scope import FromEach, SetX
from judge.games.magic.oracle.apart import pairs
from judge.games.magic.oracle.discourse import Unclear, transform
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.whereabouts import placed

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
    if not all(check(ability, x_in_cost) for check in book.checks):
        raise Unclear
    if _is_unfinished(ability):
        raise Unclear
    ability = _counting_resolutions(placed(ability))
    places: set[int] = set()
    transform(ability, lambda node: places.add(node.slot) if isinstance(node, Target) else None)
    order = sorted(places)

    def number(node: Node) -> Node | None:
        if not isinstance(node, Target):
            return None
        return replace(node, slot=order.index(node.slot), filter=transform(node.filter, number))

    return transform(ability, number)


def _is_unfinished(part: object) -> bool:
    """Whether one of the reader's own stand-ins is left, even in an ability that this one grants."""
    if isinstance(part, tuple):
        return any(map(_is_unfinished, part))
    return isinstance(part, Node) and (
        type(part).__module__.startswith(__package__) or _is_unfinished(astuple(part))
    )


def _counting_resolutions(ability: Ability) -> Ability:
    if Uses("resolved") not in parts(ability):
        return ability
    if not isinstance(ability, Activated | Triggered) or Uses("resolved") not in walk(ability.effect):
        raise Unclear
    return replace(ability, effect=seq(CountUse("resolved"), ability.effect))


def parts(ability: Ability) -> Iterator[Node]:
    """All of an ability, with its "when you do"."""
    for part in walk(ability):
        yield part
        if isinstance(part, Reflexive):
            yield from parts(part.ability)


@PHRASES.checks.append
def _x_is_defined(ability: Ability, x_in_cost: bool) -> bool:
    everything = list(parts(ability))
    used = X in everything or any(isinstance(part, PayMana) and "X" in part.mana for part in everything)
    if not used or any(isinstance(part, SetX) for part in everything):
        return True
    match ability:
        case Activated(cost=cost, loyalty=loyalty):
            return any(
                part == X or (isinstance(part, PayMana) and "X" in part.mana)
                for part in walk((cost, loyalty))
            )
        case Triggered(on=events) if all(on.kind == Kind.TURN_UP and on.subject == ITSELF for on in events):
            return X in everything  # That of the cost paid to turn it up (rule 702.37f).
        case Triggered(on=events):
            about_itself = all(
                on.subject == ITSELF and (on.destination == "battlefield" or on.kind == Kind.CAST)
                for on in events
            )
            return x_in_cost and about_itself and X in everything
        case Static(effects=effects):
            return x_in_cost and all(
                isinstance(each, Replace) and each.on.subject == ITSELF for each in effects
            )
        case Spell():
            return x_in_cost
    return True


@PHRASES.checks.append
def _that_much_is_defined(ability: Ability, x_in_cost: bool) -> bool:
    everything = list(parts(ability))
    events = [
        *getattr(ability, "on", ()),
        *(part.on for part in everything if isinstance(part, Replace | Later)),
    ]
    counted = ("damage", "gain_life", "lose_life", "counters", "remove_counters", "create")
    return THAT_MUCH not in everything or (
        bool(events) and all(on.kind in counted or on.batch for on in events)
    )


@PHRASES.checks.append
def _each_is_bound(ability: Ability, x_in_cost: bool) -> bool:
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
def _choices_can_be_made(ability: Ability, x_in_cost: bool) -> bool:
    """Only what resolves has targets and modes; a condition or a lasting change cannot stop to ask."""
    everything = list(walk(ability))
    if sum(isinstance(part, Modal) for part in everything) > 1:
        return False
    if not isinstance(ability, Spell | Activated | Triggered):
        return not any(isinstance(part, Target | Modal) for part in everything)
    outside = (getattr(ability, name, None) for name in ("on", "condition", "only"))
    return not any(isinstance(part, Target | Chosen) for part in walk(tuple(outside)))


@PHRASES.checks.append
def _that_opponent_stays_in_control(ability: Ability, x_in_cost: bool) -> bool:
    """ "That player" is found as the creature's controller, who would be someone else after a theft."""
    everything = list(parts(ability))
    found_so = (part.ref for part in everything if isinstance(part, ControllerOf))
    theirs = any(ref == That("subject") or ControlledBy(OPPONENTS) in walk(ref) for ref in found_so)
    stolen = any(isinstance(part, Control) and part.player in (YOU, ACTOR) for part in everything)
    return not (theirs and stolen)


@PHRASES.checks.append
def _other_is_other_than_something(ability: Ability, x_in_cost: bool) -> bool:
    """A spell that speaks of "other creatures" cannot mean those other than itself."""
    descriptions = (part.filters for part in walk(ability) if isinstance(part, AllOf))
    supported = [part.filter for part in walk(ability) if isinstance(part, Target) and part.least == 0]
    return not isinstance(ability, Spell) or not any(
        OTHER in each and SPELL not in each and AllOf(each) not in supported for each in descriptions
    )


@PHRASES.checks.append
def _a_trigger_did_what_it_recalls(ability: Ability, x_in_cost: bool) -> bool:
    """ "The discarded card" is one that this ability discarded. Only a spell's cost can be elsewhere."""
    everything = list(parts(ability))
    return not isinstance(ability, Triggered) or all(
        That(verb) not in everything or any(isinstance(part, kind) for part in everything)
        for verb, kind in (("discarded", Discard), ("sacrificed", Sacrifice))
    )


@PHRASES.checks.append
def _nothing_is_set_against_itself(ability: Ability, x_in_cost: bool) -> bool:
    """A pronoun that came out as something that the text cannot mean."""
    if sizes_itself(ability):
        return True
    everything = list(parts(ability))
    twice = (part for part in everything if not isinstance(part, Damage))  # That can be dealt to itself.
    if any(subject == rest for part in twice for subject, rest in pairs(part)):
        return False
    gone = [part.what for part in everything if isinstance(part, Move) and isinstance(part.what, Target)]
    if any(isinstance(part, Transform) and part.what in gone for part in everything):
        return False
    copied = [part.original for part in everything if isinstance(part, CopyOf)]
    return THIS not in copied or not any(isinstance(part, Fits) and part.ref == THIS for part in everything)


@PHRASES.checks.append
def _that_much_is_not_the_conditions(ability: Ability, x_in_cost: bool) -> bool:
    """After "if eight mana was spent", "that much" may be that amount, and not the last instruction's."""
    return not any(
        isinstance(getattr(part.condition, "left", None), ManaSpent | TimesThisTurn)
        and Count(That("result")) in walk(part.then)
        for part in parts(ability)
        if isinstance(part, If)
    )
