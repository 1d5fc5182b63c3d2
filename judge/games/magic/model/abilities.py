"""The kinds of ability."""

from __future__ import annotations

from judge.games.magic.model.base import Ability, Amount, Condition, Continuous, Cost, Effect, Filter
from judge.games.magic.model.continuous import AsItEnters, Change, Gain, Ignorable, Modify, Replace
from judge.games.magic.model.events import On, enters
from judge.games.magic.model.refs import ITSELF, THIS

BATTLEFIELD = ("battlefield",)
EVERYWHERE = ("battlefield", "stack", "hand", "graveyard", "exile", "library", "command")


class Spell(Ability, frozen=True):
    """What an instant or sorcery does."""

    effect: Effect


class Activated(Ability, frozen=True):
    cost: Cost
    effect: Effect
    only: Condition | None = None
    zones: tuple[str, ...] = BATTLEFIELD
    loyalty: Amount | None = None
    """The cost of a loyalty ability."""
    per_turn: int | None = None
    any_player: bool = False
    name: str | None = None
    """The keyword that it comes from."""
    once: bool = False
    """It can be activated only once for as long as its source stays where it is."""
    as_instant: bool = False
    """A mana ability that needs priority, and so cannot be used in the middle of a payment."""
    discount: Cost = ()
    """Mana that is taken off its cost."""


class Triggered(Ability, frozen=True):
    on: tuple[On, ...]
    effect: Effect
    condition: Condition | None = None
    """The intervening "if"."""
    zones: tuple[str, ...] = BATTLEFIELD
    per_turn: int | None = None


class Static(Ability, frozen=True):
    effects: tuple[Continuous, ...]
    condition: Condition | None = None
    zones: tuple[str, ...] = BATTLEFIELD
    """`EVERYWHERE` on a change to the card itself makes it characteristic-defining."""
    ignorable: Ignorable | None = None


class Keyword(Ability, frozen=True):
    """A keyword ability by its lower-case name. The engine knows what each one stands for."""

    name: str
    cost: Cost = ()
    amount: Amount | None = None
    quality: Filter | None = None


class AdditionalCost(Ability, frozen=True):
    cost: Cost
    name: str | None = None
    """An optional cost has a name, such as `kicker`."""
    repeatable: bool = False
    times: Amount = 1
    """Worked out once the modes and targets are chosen."""


class AlternativeCost(Ability, frozen=True):
    name: str
    cost: Cost
    condition: Condition | None = None
    zone: str = "hand"
    """`hand`: wherever the card can be cast from. `effect`: only when an effect says to cast it so."""
    exiled_after: bool = False
    face_down: bool = False
    transformed: bool = False
    flash: bool = False
    less_by: str | None = None
    """The total is reduced by this stat of the creature that is chosen for the cost."""
    changes: tuple[Change, ...] = ()
    """What the spell, and then the permanent, is like for as long as `while_` holds."""
    while_: Condition | None = None


class CastOnly(Ability, frozen=True):
    condition: Condition


class Unread(Ability, frozen=True):
    """Text that the judge cannot read. A run is undecided once the card is in one of `zones`."""

    clause: str
    zones: tuple[str, ...] = EVERYWHERE


def static(*effects: Continuous) -> Static:
    return Static(effects)


def when(on: On, effect: Effect, condition: Condition | None = None) -> Triggered:
    return Triggered((on,), effect, condition)


def entering(effect: Effect) -> Static:
    """ "As this enters" or "this enters with"."""
    return static(Replace(enters(ITSELF), AsItEnters(effect)))


def conditional(abilities: tuple[Ability, ...], condition: Condition) -> tuple[Ability, ...]:
    """The object has the abilities as long as the condition holds, in the zones that they work from."""
    return tuple(
        each
        if isinstance(each, Unread)
        else Static((Modify(THIS, (Gain(each),)),), condition, getattr(each, "zones", BATTLEFIELD))
        for each in abilities
    )


# Unread text of which the judge knows enough to tell when it starts to matter.
class UnreadTrigger(Unread, frozen=True):
    """A triggered ability whose event was read. It stops the run when it would trigger.

    With no event, it is text that works only before the game begins.
    """

    on: tuple[On, ...] = ()
    listens_in: tuple[str, ...] = BATTLEFIELD


class UnreadMana(Unread, frozen=True):
    """An activated ability that makes mana, which a payment might have used unasked."""


class Unknowable(Condition, frozen=True):
    """Stops the run when it is asked."""

    clause: str
