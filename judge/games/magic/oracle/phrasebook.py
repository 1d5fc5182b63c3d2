"""Some of the grammar of card text, or all of it. `judge.parser` gives the pattern syntax."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from judge.games.magic.model.base import Ability, Condition, Node, has
from judge.games.magic.model.card import Face
from judge.games.magic.model.printed import PrintedFace
from judge.parser import Grammar

if TYPE_CHECKING:
    from judge.games.magic.oracle.one_offs import OneOff

F = TypeVar("F", bound=Callable[..., Any])
Parts = tuple[Node, ...]
"""All of an ability, with its "when you do"."""


class Paragraph(Struct, frozen=True):
    text: str
    face: PrintedFace
    condition: Condition | None
    """That of the section which it lies in."""
    read: Callable[[str, str], tuple[Ability, ...]]
    """Reads some of the face's text as a symbol of the grammar."""


class Section(Struct, frozen=True):
    """What a paragraph means, where that comes from the card's frame."""

    abilities: tuple[Ability, ...]
    condition: Condition | None = None
    """The paragraphs that follow work only as long as this holds."""


class Phrasebook(Grammar):
    """The one value that a module of phrases exports."""

    def __init__(self, parts: Iterable[Phrasebook] = ()) -> None:
        super().__init__()
        self.checks: list[Callable[[Ability, Parts], bool]] = []
        """Each says whether a reading is sound, given the ability and all its parts."""
        self.layouts: list[str] = []
        """The frames that the engine knows how to play, in MTGJSON's words, or by a word of the type line."""
        self.sections: list[Callable[[Paragraph], Section | None]] = []
        self.finishers: list[Callable[[Face, PrintedFace, Phrasebook], Face]] = []
        """Each gives a face as it is once its abilities are taken together."""
        self.one_off: Callable[[str], OneOff | None] = lambda paragraph: None
        """The reading that is kept for a paragraph which the rules do not read."""
        for part in parts:
            self.include(part)
            self.checks += part.checks
            self.layouts += part.layouts
            self.sections += part.sections
            self.finishers += part.finishers

    def countable(self, pattern: str) -> Callable[[F], F]:
        """A rule for a thing that is counted, in both numbers. `#` marks the plural's ending."""

        def register(build: F) -> F:
            self.rule("tally", pattern.replace("#", "s"))(build)
            return self.rule("counted", pattern.replace("#", ""))(build)

        return register

    def needs(self, part: Node, *kinds: type[Node]) -> None:
        """A reading with that part is sound only if it also has an instruction of one of these kinds."""
        self.checks.append(lambda _, everything: part not in everything or has(everything, *kinds))
