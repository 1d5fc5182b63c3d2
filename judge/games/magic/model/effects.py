"""One-shot instructions. `by` carries one out: the actor, who is "you" unless a `May` says otherwise."""

from __future__ import annotations

from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Amount, Effect, Filter, Node, Palette, Ref, every, walk
from judge.games.magic.model.card import Face
from judge.games.magic.model.events import EventKind
from judge.games.magic.model.refs import ACTOR, THIS

# Cards and zones.


class Move(Effect, frozen=True):
    what: Ref
    to: str
    by: Ref = ACTOR
    position: int = 0
    """In a library: 0 is the top, 1 second from the top, -1 the bottom."""
    random_order: bool = False
    controller: Ref | None = None
    """On the battlefield. None: whoever puts it there; `OwnerOf(That("each"))`: its owner."""
    tapped: bool = False
    attacking: bool = False
    transformed: bool = False
    counters: tuple[tuple[str, Amount], ...] = ()
    attached_to: Ref | None = None
    face_down: bool = False
    """In exile."""
    defender: Ref | None = None
    """The player whom it is `attacking`, if its controller has no choice."""


class Destroy(Effect, frozen=True):
    what: Ref
    regenerable: bool = True


class Sacrifice(Effect, frozen=True):
    what: Ref
    by: Ref = ACTOR


class Discard(Effect, frozen=True):
    what: Ref
    by: Ref = ACTOR


class Draw(Effect, frozen=True):
    moves_library_cards = True
    count: Amount = 1
    by: Ref = ACTOR
    up_to: bool = False


class Mill(Effect, frozen=True):
    moves_library_cards = True
    count: Amount
    by: Ref = ACTOR


class Search(Effect, frozen=True):
    """Finds up to `count` cards (None: any number), which become `That("found")`."""

    filter: Filter | None
    count: Amount | None = 1
    by: Ref = ACTOR
    library: Ref = ACTOR
    zones: tuple[str, ...] = ("library",)
    also: tuple[Filter, ...] = ()
    """One more card for each of these."""
    thorough: bool = False
    """Every one of the zones is searched, and not just those where something is found."""
    different_names: bool = False
    all: bool = False
    """What fits in a public zone has to be found."""
    budget: int | None = None
    """The most that their mana values may add up to."""
    one_land_type: bool = False
    """They have to share a land type."""


class Shuffle(Effect, frozen=True):
    by: Ref = ACTOR


class Look(Effect, frozen=True):
    what: Ref
    by: Ref = ACTOR


class Reveal(Effect, frozen=True):
    what: Ref
    by: Ref = ACTOR


class Scry(Effect, frozen=True):
    count: Amount
    by: Ref = ACTOR


class Surveil(Effect, frozen=True):
    moves_library_cards = True
    count: Amount
    by: Ref = ACTOR


# Players.


class GainLife(Effect, frozen=True):
    amount: Amount
    by: Ref = ACTOR


class LoseLife(Effect, frozen=True):
    amount: Amount
    by: Ref = ACTOR


class PayLife(Effect, frozen=True):
    amount: Amount


class LoseGame(Effect, frozen=True):
    by: Ref = ACTOR


class WinGame(Effect, frozen=True):
    by: Ref = ACTOR


class PayMana(Effect, frozen=True):
    mana: str
    times: Amount = 1


class AddMana(Effect, frozen=True):
    """Adds one of the options, such as `("G",)`, `("WU",)` or `("W", "U")`, `times` over."""

    options: tuple[str, ...]
    times: Amount = 1
    by: Ref = ACTOR
    only_for: Filter | None = None
    """The spells or abilities that it may be spent on."""
    palette: Palette | None = None
    """Only those of the options that it has."""
    mixed: bool = False
    """Each mana is chosen on its own."""
    one_of_each: bool = False

    @property
    def is_fixed(self) -> bool:
        """Whether it adds one of the options just as it is listed."""
        return not (self.palette or self.mixed or self.one_of_each)


class EmptyManaPool(Effect, frozen=True):
    by: Ref = ACTOR


class Choose(Effect, frozen=True):
    """Settles on some things, which become `That("chosen")`."""

    what: Ref
    by: Ref = ACTOR


class ChooseWord(Effect, frozen=True):
    """The source remembers the word, for `OfChosen` and for `CHOSEN` in a change."""

    aspect: str
    """`color`, `creature type`, `basic land type` or `card type`; or with `words`, `number` or `word`."""
    words: tuple[str, ...] = ()
    """The options, if they are not all the words of the aspect."""
    by: Ref = ACTOR


# Permanents.


class Damage(Effect, frozen=True):
    amount: Amount
    to: Ref
    source: Ref = THIS
    divided: bool = False
    spills: bool = False
    """What is beyond lethal damage to a creature goes to its controller (rule 120.4a)."""


class Fight(Effect, frozen=True):
    first: Ref
    second: Ref | None = None
    """None: `first` fight each other, if they are exactly two."""


class Tap(Effect, frozen=True):
    what: Ref


class Untap(Effect, frozen=True):
    what: Ref


class TapSymbol(Effect, frozen=True):
    """{T}, or {Q} with `untap`: unlike "tap this", summoning sickness forbids it."""

    untap: bool = False


class PutCounters(Effect, frozen=True):
    kind: str
    count: Amount
    on: Ref
    divided: bool = False


class RemoveCounters(Effect, frozen=True):
    kind: str | None
    """None: the actor picks their kinds."""
    count: Amount | None
    """None: all of them."""
    on: Ref
    up_to: bool = False


class Create(Effect, frozen=True):
    token: Face
    count: Amount = 1
    by: Ref = ACTOR
    tapped: bool = False
    attacking: bool = False
    size: tuple[Amount, Amount] | None = None
    """The power and toughness of an X/X token, fixed as it is created."""
    blocking: Ref | None = None
    defender: Ref | None = None
    """With `attacking`: the tokens attack that player or a planeswalker that they control."""


class Attach(Effect, frozen=True):
    what: Ref
    to: Ref


class Transform(Effect, frozen=True):
    what: Ref


class Regenerate(Effect, frozen=True):
    what: Ref


class RemoveFromCombat(Effect, frozen=True):
    what: Ref


class BecomeBlocked(Effect, frozen=True):
    what: Ref


# The stack.


class Counter(Effect, frozen=True):
    what: Ref
    to: str = "graveyard"


class CopySpell(Effect, frozen=True):
    what: Ref
    count: Amount = 1
    new_targets: bool = True
    exceptions: tuple[Node, ...] = ()
    """A `SetColors` or a `RemoveTypes`."""


class ChangeTarget(Effect, frozen=True):
    """Changes one of a spell's or ability's targets to another legal one that fits `to` (rule 115.7)."""

    what: Ref
    to: Filter | None = None


class Cast(Effect, frozen=True):
    """Casts a card now, whatever its timing."""

    what: Ref
    free: bool = True
    by: Ref = ACTOR


TAP = TapSymbol()


class Heal(Effect, frozen=True):
    """Removes all damage."""

    what: Ref


class TapForPower(Effect, frozen=True):
    """The cost of crew and saddle: other creatures with this much power together."""

    power: Amount
    purpose: EventKind


def plus_counters(count: Amount, on: Ref = THIS) -> Effect:
    return PutCounters("+1/+1", count, on)


class Designate(Effect, frozen=True):
    """Gives permanents a designation, which is an event of kind `designate` with it as the detail."""

    what: Ref
    mark: str


class SetLife(Effect, frozen=True):
    amount: Amount
    by: Ref = ACTOR


class Retarget(Effect, frozen=True):
    """ "Choose new targets" for a spell or ability (rule 115.7d)."""

    what: Ref


def has_x(part: object) -> bool:
    """As an amount, or in mana to be paid."""
    return X in walk(part) or pays_x(part)


def pays_x(part: object) -> bool:
    return any("X" in each.mana for each in every(part, PayMana))


# Exchanges (rule 701.12).
class ExchangeLife(Effect, frozen=True):
    """Between exactly two players."""

    players: Ref


class ExchangeControl(Effect, frozen=True):
    """Of exactly two permanents."""

    what: Ref


class ExchangeLifeWithStat(Effect, frozen=True):
    """A player's life total for a creature's `power` or `toughness`."""

    player: Ref
    stat: str
    creature: Ref
