"""Instructions that arrange other instructions, say who is acting, or name things for the rest."""

from __future__ import annotations

from typing import Literal, TypeAlias

from judge.games.magic.model.base import Ability, Amount, Condition, Continuous, Cost, Effect, Ref
from judge.games.magic.model.continuous import Boost, Modify
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import ACTOR, THIS

Duration: TypeAlias = Literal[
    "turn",
    "combat",
    "your next turn",
    "your next end step",
    "end of your next turn",
    "next untap step",
    "forever",
]


class Seq(Effect, frozen=True):
    effects: tuple[Effect, ...]


class If(Effect, frozen=True):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None


class May(Effect, frozen=True):
    """Each of the players decides in turn. Nobody is asked who cannot do it."""

    effect: Effect
    by: Ref = ACTOR


class Unless(Effect, frozen=True):
    effect: Effect
    cost: Cost
    by: Ref = ACTOR


class Modal(Effect, frozen=True):
    """Chosen as the spell or ability goes on the stack."""

    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    limit: Literal["once", "once a turn", "at random"] | None = None
    """How often each mode of a triggered ability can be chosen, or that chance chooses."""
    repeats: bool = False
    """A mode may be chosen several times, each with its own targets (rule 700.2d)."""
    wider: tuple[int, int] | None = None
    """The least and the most, if `wider_if` holds as the modes are chosen."""
    wider_if: Condition | None = None


class OneOf(Effect, frozen=True):
    """Chosen when it is carried out, among those that can be."""

    options: tuple[Effect, ...]
    by: Ref = ACTOR


class ForEach(Effect, frozen=True):
    """The effect once for each thing, which is `That("each")`."""

    ref: Ref
    effect: Effect


class Repeat(Effect, frozen=True):
    times: Amount | None
    """None: once, and then again for as long as the actor likes."""
    effect: Effect


class Apply(Effect, frozen=True):
    """Puts a continuous effect in force."""

    effect: Continuous
    until: Duration = "turn"
    as_long_as: Condition | None = None
    once: bool = False
    """It ends the first time it is used."""
    shield: Amount | None = None
    """It ends when it has prevented or redirected this much damage."""
    ended_by: Cost | None = None
    """Its controller may pay this, as a special action, to end it."""


class Later(Effect, frozen=True):
    """A delayed trigger. Any targets in it are chosen now."""

    on: On
    effect: Effect
    until: Duration = "forever"
    once: bool = True
    stopped_by: Cost | None = None
    """The player of `on` may pay this, as a special action, to keep it from triggering."""


class Reflexive(Effect, frozen=True):
    """ "When you do": a `Triggered` that triggers at once, and has targets of its own."""

    ability: Ability


def seq(*effects: Effect) -> Effect:
    flat = [each for effect in effects for each in steps_of(effect)]
    return flat[0] if len(flat) == 1 else Seq(tuple(flat))


def steps_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, Seq) else (effect,)


def pump(power: Amount, toughness: Amount, what: Ref = THIS) -> Effect:
    return Apply(Modify(what, (Boost(power, toughness),)))


class ResolvesAnyway(Effect, frozen=True):
    """The ability resolves even if all its targets have become illegal."""


class Do(Effect, frozen=True):
    """Each of the players carries out the effect, in turn order, as its actor."""

    by: Ref
    effect: Effect


class SetX(Effect, frozen=True):
    """ "Where X is...": worked out once, for all that follows."""

    amount: Amount


class Note(Effect, frozen=True):
    """Only works out the reference, so that a `Remembered` in it holds whichever way the ability goes on."""

    ref: Ref


class Together(Effect, frozen=True):
    """Damage that is dealt at once, or tokens that are created at once. A part may be a `ForEach`."""

    effects: tuple[Effect, ...]


class Process(Effect, frozen=True):
    """Starts over each time that it reaches an `Again`."""

    effect: Effect


class Again(Effect, frozen=True):
    pass
