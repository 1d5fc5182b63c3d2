"""An answer on offer, and how much of it has been used."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Illegal
from judge.kernel.journal import Tracked
from judge.kernel.questions import Question
from judge.kernel.things import T, Thing, Word, named
from judge.names import fold
from judge.scenario.model import Act, Answer, Choose, Reply

_FLAGS = {"yes": True, "true": True, "oui": True, "no": False, "false": False, "non": False}
_PADDING = frozenset(
    "ability mode option pile number capacite numero the a an on to of my their its library card".split()  # noqa: SIM905
)
"""Words that may stand around an option's own: `ability 2`, `on the bottom`."""


class Row(NamedTuple):
    """What is left of a list that answers several like questions."""

    rest: tuple[str, ...]
    last: Question
    """The latest question that took some of it."""
    prompts: frozenset[str]

    def goes_on_with(self, question: Question) -> bool:
        return question.prompt.key in self.prompts or same_asker(question.asker, self.last.asker)


class Slip(Tracked):
    bookkeeping = frozenset(
        {"used", "lapsed", "unruled", "needless", "assigned", "taken_by", "row", "objection"}
    )
    step: Answer
    after: Act | None
    """The nearest action above it."""
    used = False
    lapsed = False
    """It is off offer and was of no use: it was for an earlier round of a `repeat`, say."""
    unruled = False
    """It has said yes, and what it names has yet to be accepted."""
    needless = False
    """It suited a forced question, so it is not held against its player when it does not suit a later one."""
    taken_by: Question | None = None
    """The forced question that took it. Its asker's "you may" can still read it as a yes."""
    assigned: frozenset[str] = frozenset()
    """The creatures of an `assign` whose damage it has already divided."""
    row: Row | None = None
    objection: Illegal | None = None
    """Why it is illegal, unless another question from its asker turns out to be the one that it answers."""

    def still_to_say(self, answer: Choose) -> Choose:
        if self.row is None:
            return answer
        rest = self.row.rest
        return replace(answer, reply=rest if rest[1:] else entry(rest[0]))


def entry(written: str) -> Reply:
    """An entry of a list, as it would be read on its own."""
    return int(written) if written.isdecimal() and len(written) < 10 else _FLAGS.get(fold(written), written)


def references(answer: Choose) -> tuple[str, ...]:
    return answer.reply if isinstance(answer.reply, tuple) else (str(answer.reply),)


def opening(answer: Choose) -> Reply:
    """The first entry of a list, or the whole of any other answer."""
    return entry(answer.reply[0]) if isinstance(answer.reply, tuple) and answer.reply else answer.reply


def same_asker(one: Thing | None, other: Thing | None) -> bool:
    return bool(one and other and one.references & other.references)


def meant(reference: str, options: Sequence[T]) -> list[T]:
    """The options that a reference can mean. A word may be in the plural, or in a short phrase."""
    if found := named(reference, options):
        return found
    words: list[T] = [option for option in options if isinstance(option, Word)]
    if not words:
        return []
    bare = " ".join(word for word in fold(reference).split() if word not in _PADDING)
    spellings = filter(None, (reference.removesuffix("s"), bare, bare.removesuffix("s")))
    return next(filter(None, (named(each, words) for each in spellings)), [])


def fitting(names: Sequence[str], options: Sequence[T]) -> int:
    """How many of the names, from the first on, each mean another of the options."""
    return len(list(one_each(names, options)))


def one_each(names: Sequence[str], options: Sequence[T]) -> Iterator[T]:
    """For each name the first option that no earlier one took, up to a name that has none left."""
    meanings: dict[str, Iterator[T]] = {}
    taken: set[T] = set()
    for name in names:
        if name not in meanings:
            meanings[name] = iter(meant(name, options))
        if (option := next((each for each in meanings[name] if each not in taken), None)) is None:
            return
        taken.add(option)
        yield option
