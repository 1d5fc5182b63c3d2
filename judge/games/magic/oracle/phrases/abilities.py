"""Whole abilities: spells, activated abilities and triggers, and the zones that they work from."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import BATTLEFIELD, Activated, Spell, Triggered
from judge.games.magic.model.amounts import Count, CountersOn, Stat
from judge.games.magic.model.base import Ability, Condition, Effect, walk
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Fits, Untrue
from judge.games.magic.model.effects import Discard
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    Has,
    HasCounter,
    In,
    Is,
    Not,
    OfChosen,
    OwnedBy,
    Such,
    With,
    all_of,
)
from judge.games.magic.model.refs import HOST, ITSELF, THIS, Each, Only, Role, That
from judge.games.magic.oracle.discourse import Another
from judge.games.magic.oracle.phrasebook import Phrasebook

PHRASES = Phrasebook()
rule, same = PHRASES.rule, PHRASES.same


rule("spell", "<spell_text>")(Spell)
same("spell_text", "<whole_effect>")

PHRASES.terminal("flavor_word")(lambda token: None)


def zones_of(*parts: object) -> tuple[str, ...]:
    """An ability that moves its own card out of a zone works from that zone (rule 113.6m)."""
    for part in walk(parts):
        if part == Discard(THIS):
            return ("hand",)
        if isinstance(part, Only) and part.ref == THIS and isinstance(part.filter, In):
            return (part.filter.zone,)
    return BATTLEFIELD


rule("activated", "<cost> : <whole_effect>")(
    lambda cost, effect: Activated(cost, effect, zones=zones_of(cost, effect))
)
rule("activated", "[<open>] <loyalty_cost> [<close>] : <whole_effect>")(
    lambda _, change, __, effect: Activated((), effect, loyalty=change)
)
PHRASES.terminal("open")(lambda token: True if token.word == "[" else None)
PHRASES.terminal("close")(lambda token: True if token.word == "]" else None)


rule("activated", "<activated> any player may activate this ability .")(
    lambda ability: replace(ability, any_player=True)
)
same("line", "<activated>", "<triggered>")


def _is_about_itself(on: On) -> bool:
    return on.subject == ITSELF or (isinstance(on.subject, AllOf) and ITSELF in on.subject.filters)


def _zones_of_own(on: On) -> tuple[str, ...]:
    """Where the card is when this happens to it (rule 113.6k)."""
    if In("exile") in walk(on.subject):
        return ("exile",)
    if on.kind == Kind.CAST:
        return ("stack",)
    if on.kind == Kind.MOVE and on.detail in ("discard", "mill"):
        return ("graveyard", "exile")
    if on.kind != Kind.MOVE or on.detail or "battlefield" in (on.origin, on.destination):
        return BATTLEFIELD
    return (on.destination or on.origin or "battlefield",)


@rule("triggered", "<trigger> , [if <condition> ,] <whole_effect>")
def _triggered_ability(events: tuple[On, ...], condition: Condition | None, effect: Effect) -> Ability | None:
    own = [_zones_of_own(on) for on in events if _is_about_itself(on)]
    own += [BATTLEFIELD for on in events if HOST in walk(on)]  # Only there is it attached to anything.
    zones = tuple(dict.fromkeys(zone for each in own for zone in each)) or zones_of(effect)
    if own and len(own) < len(events) and zones != BATTLEFIELD:
        return None
    return Triggered(events, effect, condition, zones)


_PLAIN_FACTS = (
    Compare, Fits, AllTrue, AnyTrue, Untrue, Count, Stat, CountersOn, Each, Role, Is, Not, AllOf, AnyOf, In,
    Among, ControlledBy, OwnedBy, Has, HasCounter, With, Such, OfChosen, Another,
)  # fmt: skip


@rule("triggered", "(when|whenever) <condition> , [if <condition> ,] <whole_effect>", cost=3)
def _state_trigger(state: Condition, condition: Condition | None, effect: Effect) -> Ability | None:
    """A state trigger (rule 603.8) is about how things are, not about anything that was done."""
    if not all(isinstance(part, _PLAIN_FACTS) or part == That("each") for part in walk(state)):
        return None
    return Triggered((On(Kind.STATE, whilst=state),), effect, condition)


rule("triggered", "<triggered> this ability triggers only once each turn .")(
    lambda ability: replace(ability, per_turn=1)
)


# Eminence: an ability that names the command zone works from there too (rule 113.6b).
same("in_command", "<self> is in the command zone or on the battlefield")
_COMMAND_TOO = ("battlefield", "command")

rule("line", "<trigger> , if <in_command> , <whole_effect>")(
    lambda events, this, effect: Triggered(
        events, effect, Fits(this, all_of("object", "still there")), _COMMAND_TOO
    )
)
