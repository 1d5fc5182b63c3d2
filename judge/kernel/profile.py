"""A card as a listener knows it: enough to make sense of a story, and never to rule on one."""

from __future__ import annotations

from msgspec import Struct


class Aim(Struct, frozen=True):
    """One use of the word "target"."""

    kinds: frozenset[str]
    """What might fit: card types, `player`, `spell`, `ability`."""
    zone: str = "battlefield"
    own: bool | None = None
    """Whether it has to be its player's own, or has to be another's."""
    count: int | None = 1
    optional: bool = False


class Power(Struct, frozen=True, kw_only=True):
    """What a spell, one of its modes, or an ability does."""

    kind: str
    """`spell`, `activated`, `triggered` or `static`."""
    place: int = 0
    """Among the card's abilities of that kind, or among the modes, from 1."""
    name: str | None = None
    """The keyword that it comes from."""
    loyalty: int | None = None
    aims: tuple[Aim, ...] = ()
    effects: frozenset[str] = frozenset()
    """Such as `destroy`, `damage`, `pump` or `token`, with the keywords that it grants."""
    costs: frozenset[str] = frozenset()
    """`tap`, `sacrifice`, `discard`, `life`, `mana`, `x`; and `itself` if the card is what is given up."""
    mana: int = 0
    """How much mana its cost asks for."""
    zone: str = "battlefield"
    slow: bool = False
    """It has the timing of a sorcery."""
    on: frozenset[str] = frozenset()
    """What it triggers on: `enters`, `dies`, the name of a step, or a kind of occurrence."""
    modes: tuple[Power, ...] = ()
    about: frozenset[str] = frozenset()
    """The types that it speaks of, in small letters."""


class Profile(Struct, frozen=True, kw_only=True):
    kinds: frozenset[str] = frozenset()
    """Its supertypes, types and subtypes."""
    colors: tuple[str, ...] = ()
    keywords: frozenset[str] = frozenset()
    size: tuple[int, int] | None = None
    powers: tuple[Power, ...] = ()
    tokens: tuple[Profile, ...] = ()
    """Those that it can create."""
    name: str = ""
    faces: tuple[str, ...] = ()
    """The names of all its card's faces."""
    ways: frozenset[str] = frozenset()
    """The names of its alternative and optional costs."""
    has_x: bool = False
    xs: int = 0
    """How often X is in its mana cost."""
    mana_value: int = 0
    phyrexian: bool = False
    boon: bool | None = None
    """Whether it is usually aimed at its player's own cards, or at another's."""
    looks_at: frozenset[str] = frozenset()
    """The zones whose contents it depends on."""

    @property
    def effects(self) -> frozenset[str]:
        return frozenset().union(*(each.effects for each in self.powers))

    def of_kind(self, kind: str) -> list[Power]:
        return [each for each in self.powers if each.kind == kind]
