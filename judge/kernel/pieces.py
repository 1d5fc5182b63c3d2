"""Cards, the players who hold them and what they put on the stack, for games built on `Tabletop`."""

from __future__ import annotations

import re
from collections.abc import Hashable
from typing import TYPE_CHECKING, Generic, Protocol, TypeAlias, TypeVar

from judge.kernel.journal import Tracked
from judge.kernel.things import Seat, Thing, references_to
from judge.names import fold
from judge.record import CardName, StackView, Value, say

if TYPE_CHECKING:
    from judge.kernel.tabletop import Tabletop

UNKNOWN = "unknown"
Size: TypeAlias = tuple[int, int]
"""How hard a card hits, and how much it can take."""
_BONUS = re.compile(r"([+-][0-9]{1,9}) ?/ ?([+-][0-9]{1,9})")


class Printed(Protocol):
    """All that the kernel knows of what a game prints on a card."""

    @property
    def name(self) -> str: ...

    @property
    def type(self) -> str: ...

    @property
    def permanent(self) -> bool: ...


C = TypeVar("C", bound=Printed)


def read_bonus(text: str) -> Size | None:
    """`+1/+2` as two numbers."""
    found = _BONUS.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None


class Holder(Seat, Generic[C]):
    zones: dict[str, tuple[Piece[C], ...]]
    """`battlefield` and `stack` hold what the player controls, the others what the player owns."""
    life = 0

    def cards(self, zone: str) -> tuple[Piece[C], ...]:
        return self.zones.get(zone, ())


class Piece(Tracked, Generic[C]):
    """A card in one zone. Moving it makes a new piece, and this one stays as it last was."""

    game: Tabletop[C]
    card: C
    key: int
    owner: Holder[C]
    controller: Holder[C]
    zone: str
    counters: dict[str, int]
    id: str | None = None
    aliases: tuple[str, ...] = ()
    token = False
    tapped = False
    face_down = False
    damage = 0
    fresh = False
    """It arrived too recently to attack."""
    attached_to: Piece[C] | None = None
    successor: Piece[C] | None = None
    gone = False

    @property
    def in_play(self) -> bool:
        return self.zone == "battlefield" and not self.gone

    @property
    def label(self) -> Value:
        """Says whose a card in play is, where another player has one of that name."""
        others = self.game.in_play() if self.zone == "battlefield" and not self.id else ()
        if any(each.card is self.card and each.controller is not self.controller for each in others):
            return say("name.whose", card=self.bare_label, player=self.controller)
        return self.bare_label

    @property
    def bare_label(self) -> Value:
        if self.card.name == UNKNOWN:
            return say("name.unknown")
        name = CardName(self.card.name)
        return say("name.with_id", card=name, id=self.id) if self.id else name

    @property
    def references(self) -> frozenset[str]:
        others = (*self.aliases, self.id) if self.id else self.aliases
        return references_to((self.card.name,), self.controller.name) | frozenset(map(fold, others))

    def likeness(self, roughly: bool = False) -> Hashable:
        place = (self.card.name, self.zone, self.owner, self.controller, self.token)
        if self.zone != "battlefield":
            return place
        condition = (self.tapped, self.damage, self.fresh, self.attached_to, frozenset(self.counters.items()))
        return (place, condition, self.key if self.id or self.game.singles_out(self) else None)

    def with_counters(self, size: Size) -> Size:
        for kind, count in self.counters.items():
            if bonus := read_bonus(kind):
                size = (size[0] + count * bonus[0], size[1] + count * bonus[1])
        return size


class Link(Generic[C]):
    """A card on the stack, or something there that goes by its source's name. It never changes."""

    def __init__(self, source: Piece[C], controller: Holder[C], targets: tuple[Thing, ...] = ()) -> None:
        self.source, self.controller, self.targets = source, controller, targets
        self.key = source.key if self.is_card else source.game.new_key()

    @property
    def is_card(self) -> bool:
        return self.source.zone == "stack"

    @property
    def label(self) -> Value:
        return self.source.label if self.is_card else say("name.ability", source=self.source)

    @property
    def references(self) -> frozenset[str]:
        return self.source.references

    def likeness(self, roughly: bool = False) -> Hashable:
        return (type(self).__name__, self.source.likeness(roughly), tuple(map(id, self.targets)))

    def stack_view(self) -> StackView:
        return StackView(
            key=self.key,
            name=self.source.card.name,
            label=self.label,
            references=self.references,
            controller=self.controller.name,
            targets=tuple(target.label for target in self.targets),
        )
