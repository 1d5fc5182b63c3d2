"""The phrases that a clause is made of. They say what was said, and nothing yet of which card is meant."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace


class CardWord(Struct, frozen=True, cache_hash=True):
    """Some words that name a card."""

    names: tuple[str, ...]
    """The cards that they can be, the likeliest first. There are several only if none stands out."""
    written: str
    whole: bool = True
    plural: bool = False
    common: bool = False
    """It is an ordinary word too, as "angel" is."""
    kinds: frozenset[str] = frozenset()
    """The types and subtypes of the likeliest."""

    @property
    def is_spell(self) -> bool:
        return bool(self.kinds & {"Instant", "Sorcery"})


class Mention(Struct, frozen=True, cache_hash=True, kw_only=True):
    """A noun phrase."""

    kind: Literal["player", "pronoun", "card", "described", "list"]
    word: str = ""
    """A player's name or concept, a pronoun, or the noun."""
    card: CardWord | None = None
    det: str = ""
    """`a`, `the`, `no`, `all`, `another`, `many`, `how_many`, `which` or nothing."""
    count: int | None = None
    plural: bool = False
    owner: Mention | None = None
    traits: tuple[tuple[str, Any], ...] = ()
    """Pairs such as `("size", (2, 2))`, `("keyword", "flying")` and `("state", "tapped")`."""
    of: Mention | None = None
    """Whose trigger, ability or copy it is."""
    parts: tuple[Mention, ...] = ()

    def trait(self, key: str) -> Any:
        return next((value for name, value in self.traits if name == key), None)

    def every(self, key: str) -> list[Any]:
        return [value for name, value in self.traits if name == key]

    def having(self, *traits: tuple[str, Any]) -> Mention:
        return replace(self, traits=self.traits + traits)

    def without(self, key: str) -> Mention:
        return replace(self, traits=tuple(each for each in self.traits if each[0] != key))

    @property
    def members(self) -> tuple[Mention, ...]:
        return self.parts or (self,)

    @property
    def is_player(self) -> bool:
        return all(each.kind == "player" for each in self.members)

    @property
    def may_be_player(self) -> bool:
        personal = ("he", "him", "dative", "self", "both")
        return self.is_player or (self.kind == "pronoun" and self.word.partition(":")[0] in personal)

    @property
    def may_be_thing(self) -> bool:
        return not any(each.kind == "player" for each in self.members)

    @property
    def is_spell(self) -> bool:
        """An instant or a sorcery."""
        if self.card:
            return self.card.is_spell
        return self.kind == "described" and self.word in SPELLS


SPELLS = frozenset({"instant", "sorcery", "spell", "removal", "wipe", "counterspell", "edict"})
ME = Mention(kind="player", word="me")
FOE = Mention(kind="player", word="foe")
IT = Mention(kind="pronoun", word="it")


class Amount(Struct, frozen=True, cache_hash=True):
    unit: str = ""
    """A key of the lexicon's `unit`, or `counters`; nothing for a bare number."""
    number: int | None = None
    asked: bool = False
    kind: str = ""
    """Of counters, or the colour of mana."""
    owner: Mention | None = None
    spare: bool = False
    """It is said to be open, or left."""
    vague: bool = False
    """ "A card" is one when it is told, and at least one when it is asked about."""


class When(Struct, frozen=True, cache_hash=True, kw_only=True):
    order: str = ""
    """`response`, `after`, `now`, `at_once`, `object` ("before that") or `end`."""
    turn: str = ""
    """`this`, `next`, `last`, `long` ("for a few turns"), `past` or `again`."""
    step: str = ""
    whose: Mention | None = None
    to: Mention | None = None
    """What it is in response to."""

    def __bool__(self) -> bool:
        return any(astuple(self))

    def __or__(self, later: When) -> When:
        return When(
            order=later.order if later.order and self.order not in ("response", "object") else self.order,
            turn=later.turn or self.turn,
            step=later.step or self.step,
            whose=later.whose or self.whose,
            to=later.to or self.to,
        )


class Place(NamedTuple):
    zone: str
    prep: str = "in"
    whose: Mention | None = None


class Verb(NamedTuple):
    concept: str
    form: str = ""
    card: CardWord | None = None
    """For a card's name that is used as a verb."""


class Phrase(NamedTuple):
    """One of the pieces of a clause, which come in any order."""

    role: str
    """`thing`, `verb`, `aux`, `not`, `prep`, `amount`, `place`, `when`, `how`, `state`, `traits`, `wh`..."""
    value: Any = None


def mentions(whole: object) -> Iterator[Mention]:
    """Those in a frame, at any depth."""
    if isinstance(whole, Mention):
        yield whole
    for part in astuple(whole) if isinstance(whole, Struct) else whole if isinstance(whole, tuple) else ():
        if part and not isinstance(part, str | int):
            yield from mentions(part)
