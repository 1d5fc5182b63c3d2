"""Whole abilities: spells, activated abilities and triggers, and the zones that they work from."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import BATTLEFIELD, Activated, AdditionalCost, Spell, Static, Triggered
from judge.games.magic.model.amounts import Count, CountersOn, Stat
from judge.games.magic.model.base import Ability, Condition, Continuous, Effect, Filter, every, walk
from judge.games.magic.model.casting import ModesChosen
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Fits, Untrue
from judge.games.magic.model.continuous import CausesNoTriggers, TriggersAgain
from judge.games.magic.model.effects import Discard, Move, PayMana
from judge.games.magic.model.events import Kind, On, dies, enters
from judge.games.magic.model.filters import (
    PLAYER,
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
    any_of,
)
from judge.games.magic.model.flow import Modal
from judge.games.magic.model.refs import (
    HOST,
    ITSELF,
    OPPONENTS,
    OTHER,
    THIS,
    YOURS,
    Each,
    Only,
    Role,
    Target,
    That,
)
from judge.games.magic.oracle.discourse import ROLE, Another
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.events import Events
from judge.games.magic.oracle.phrases.nouns import own_parts
from judge.games.magic.oracle.phrases.references import in_its_place

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


rule("spell", "<spell_text>")(Spell)
same("spell_text", "<whole_effect>")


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

# Abilities about other abilities' triggering: "an additional time", "don't cause abilities to trigger".
_AGAIN = ", (it|that ability) triggers an additional time"
phrases(
    "event",
    {
        "entering [the battlefield]": (enters(ROLE),),
        "entering under an opponent 's control": (enters(all_of(ROLE, ControlledBy(OPPONENTS))),),
        "dying": (dies(ROLE),),
        "entering [the battlefield] or dying": (enters(ROLE), dies(ROLE)),
        "entering or leaving the battlefield": (enters(ROLE), On(Kind.MOVE, ROLE, origin="battlefield")),
        "attacking": (On(Kind.ATTACK, ROLE),),
        "being dealt damage": (On(Kind.DAMAGE, ROLE),),
        "dealing combat damage to a player": (On(Kind.DAMAGE, PLAYER, ROLE, detail="combat"),),
    },
)


def _of(subject: Filter, events: Events) -> Events:
    return substituted(events, ROLE, subject)


rule("trigger_cause", "<described> <event>")(_of)
phrases("trigger_cause", {"turning a face-down permanent face up": (On(Kind.TURN_UP),)})
rule("trigger_source", "<described>")(in_its_place)


@rule("trigger_source", "(a|an) <singular> or another <singular>")
def _either_source(first: Filter, second: Filter) -> Filter:
    """A "you control" at the end is about both."""
    yours = [YOURS] if YOURS in own_parts(second) and YOURS not in own_parts(first) else []
    return any_of(in_its_place(all_of(first, *yours)), in_its_place(all_of(OTHER, second)))


rule(
    "triggers_again", f"if <trigger_cause> causes a triggered ability of <trigger_source> to trigger {_AGAIN}"
)(lambda causes, source: Static((TriggersAgain(source, causes),)))
rule(
    "triggers_again", f"if (a triggered|an) ability of <trigger_source> triggers [while <condition>] {_AGAIN}"
)(lambda source, condition: Static((TriggersAgain(source),), condition))
same("line", "<triggers_again> .")


@rule("static_effect", "<plural> <event> don't cause abilities [of <plural>] to trigger")
def _causes_no_triggers(subject: Filter, events: Events, source: Filter | None) -> tuple[Continuous, ...]:
    return (CausesNoTriggers(_of(subject, events), in_its_place(source) if source else None),)


# Modal spells and abilities (rule 700.2).

phrases(
    "mode_count",
    {
        "one": (1, 1), "two": (2, 2), "three": (3, 3), "one or both": (1, 2), "one or more": (1, None),
        "up to one": (0, 1), "up to two": (0, 2), "up to three": (0, 3), "any number": (0, None),
    },
)  # fmt: skip
rule("modes", "• <instructions>")(lambda effect: (effect,))
rule("modes", "<modes> • <instructions>")(lambda earlier, effect: (*earlier, effect))


@rule("modal", "choose <mode_count> — <modes>")
def _choose_modes(count: tuple[int, int | None], modes: tuple[Effect, ...]) -> Effect:
    return Modal(modes, count[0], count[1] or len(modes))


phrases(
    "mode_limit",
    {
        "that hasn't been chosen": "once",
        "that hasn't been chosen this turn": "once a turn",
        "at random": "at random",
    },
)
rule("modal", "choose one <mode_limit> — <modes>")(lambda limit, modes: Modal(modes, limit=limit))


@PHRASES.checks.append
def _limits_are_for_triggers(ability: Ability, everything: Parts) -> bool:
    limited = any(isinstance(part, Modal) and part.limit for part in everything)
    return not limited or isinstance(ability, Triggered)


rule("modal", "choose <number> . you may choose the same mode more than once . <modes>")(
    lambda number, modes: Modal(modes, number, number, repeats=True)
)


@PHRASES.checks.append
def _repeated_modes_are_the_whole_spell(ability: Ability, everything: Parts) -> bool:
    """And none brings its target back, which the next use of the mode would have to take for a new object."""
    repeated = [part for part in everything if isinstance(part, Modal) and part.repeats]
    moves = every(tuple(repeated), Move)
    if any(move.to == "battlefield" and isinstance(move.what, Target) for move in moves):
        return False
    return not repeated or (isinstance(ability, Spell) and repeated == [ability.effect])


# Modes with costs of their own (rule 700.2h).
rule("priced_mode", "+ <mana> — <instructions>")(lambda mana, effect: ((mana, effect),))
rule("priced_mode", "<priced_mode> + <mana> — <instructions>")(lambda earlier, *one: (*earlier, one))


@rule("spell", "<priced_mode>")
def _priced(modes: tuple[tuple[str, Effect], ...], most: int | None = None) -> tuple[Ability, ...]:
    costs = (AdditionalCost((PayMana(mana),), times=ModesChosen(n)) for n, (mana, _) in enumerate(modes, 1))
    return (*costs, Spell(Modal(tuple(effect for _, effect in modes), 1, most or len(modes))))


@rule(
    "modal",
    "choose one . if <condition> [as you cast this spell] , [?you may] choose <wider> instead . <modes>",
)
def _wider_choice_of_modes(
    condition: Condition, optional: bool, wider: tuple[int, int | None], modes: tuple[Effect, ...]
) -> Effect:
    least, most = wider
    return Modal(modes, wider_if=condition, wider=(min(1, least) if optional else least, most or len(modes)))


phrases("wider", {"(both|two)": (2, 2), "any number": (0, None), "one or more": (1, None)})
rule("tiers", "• <mana> — <instructions>")(lambda mana, effect: ((mana, effect),))
rule("tiers", "<tiers> • <mana> — <instructions>")(lambda earlier, *one: (*earlier, one))
rule("spell", "tiered <tiers>")(lambda modes: _priced(modes, 1))
