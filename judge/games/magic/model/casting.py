"""Parts about casting: what a spell or ability costs, from where it may be cast, and how it was."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Condition, Continuous, Cost, Effect, Filter, Quantity, Ref
from judge.games.magic.model.continuous import OnEvent
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import YOU, Chosen


class PayManaCost(Effect, frozen=True):
    """In a cost: the card's own mana cost."""


class AnnouncedX(Quantity, frozen=True):
    """The X of this spell, which an additional cost may define."""


class ModesChosen(Quantity, frozen=True):
    """How many of this spell's modes were chosen; with `mode` (from 1), 1 or 0 for that one."""

    mode: int | None = None


class TargetsBeyondFirst(Quantity, frozen=True):
    """How many targets this spell has after its first."""


class OnTop(Filter, frozen=True):
    """The top card of its owner's library."""


class PaidFor(Filter, frozen=True):
    """A spell for which the cost with this name was chosen."""

    name: str


class AbilityKind(Filter, frozen=True):
    """`mana`, `loyalty`, or the keyword that an activated ability comes from."""

    name: str


class SetAside(Condition, frozen=True):
    """This card was exiled on an earlier turn by that keyword: `foretell` or `plot`."""

    how: str


class OfferedCost(Continuous, frozen=True):
    """The player may pay `cost` for such spells in place of their mana cost."""

    spells: Filter
    cost: Cost = ()
    player: Ref = YOU
    from_hand: bool = False
    once_a_turn: bool = False
    flash: bool = False


class SeesTop(Continuous, frozen=True):
    """The top card of a library is known, to its owner or to all. A scenario hides nothing anyway."""

    player: Ref = YOU
    revealed: bool = False


class CostsAtLeast(OnEvent, frozen=True):
    """Applied after every other change to the cost (rule 601.2f)."""

    mana: int


class AnyManaWillDo(Continuous, frozen=True):
    """Mana may be spent as though of any colour, or with `any_type` of any type, on such a cost."""

    on: On | None = None
    """None: on anything."""
    any_type: bool = False
    everyone: bool = False
    """With no `on`: for all players, and not just you."""


class CastFor(Effect, frozen=True):
    """Its owner casts this card now, for the alternative cost with that name."""

    name: str


class CastOneOf(Effect, frozen=True):
    """You may cast up to `count` (None: any number) of the cards, as spells that fit the description."""

    cards: Ref
    spells: Filter | None = None
    count: Amount | None = 1
    free: bool = True
    lands: bool = False
    """It says "play", so a land could be played."""
    instead: Cost | None = None
    """What is paid in place of the mana cost."""


class GiveUp(Effect, frozen=True):
    """Sacrifices permanents, or exiles cards, whose `power` or `mana value` adds up to at least so much."""

    what: Chosen
    stat: str
    least: int


class Waterbend(PayMana, frozen=True):
    """Artifacts and creatures may be tapped for its generic mana."""


class NonzeroX(Effect, frozen=True):
    """X cannot be announced as 0."""


class NextSpell(Continuous, frozen=True):
    """As you begin to cast such a spell, `That("next")`, the effect is put in force for it."""

    spell: Filter
    effect: Continuous


class WasCast(Filter, frozen=True):
    """A spell that was cast, or the permanent that it became."""

    origin: str | None = None
    by: Ref | None = None


class ManaSpent(Quantity, frozen=True):
    """How much mana was spent to cast it; with `letter`, of that one kind."""

    ref: Ref
    letter: str | None = None


class ColorsSpent(Quantity, frozen=True):
    ref: Ref


class Surcharge(OnEvent, frozen=True):
    """Such a `cast` or `activate` has an additional cost that is not mana."""

    cost: Cost


class CantPayWith(Continuous, frozen=True):
    """No player can pay life, or sacrifice such a permanent, to cast a spell or activate an ability."""

    permanents: Filter


class CastInHaste(Condition, frozen=True):
    """This was cast when a sorcery could not have been, by leave of its own text."""


class LifeForMana(Quantity, frozen=True):
    """While this is entering: the life that was paid for its Phyrexian mana symbols."""
