"""The messages of a call as they stand, each heard in the light of those before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from judge.games.magic.cards.catalog import Catalog
from judge.parser import Reading
from judge.record import Message, say
from judge.talk import signals
from judge.talk.clauses import TooMuchWork
from judge.talk.frames import Claim, Frame, Outcome, Question, Unclear, is_of_commander
from judge.talk.hearing import Heard, hear
from judge.talk.limits import LONGEST_SENTENCE, Allowance
from judge.talk.names import Name, Names
from judge.talk.senses import Known, sense, vocabulary
from judge.talk.telling.seats import is_name, mentions
from judge.talk.words import language_of, sentences

TOO_MUCH = say("reply.too_much")


class Line(NamedTuple):
    heard: Heard
    known: Known
    """What has been named by the end of it."""
    edited: bool = False
    """Its frames hold an answer to the judge, which its text does not."""
    fault: Exception | None = None
    """What went wrong in the judge while hearing it."""


Lines = tuple[Line, ...]


class Doubt(NamedTuple):
    """Words that were not understood."""

    place: int
    """That of their message."""
    text: str
    words: tuple[str, ...] = ()
    reason: Message | None = None


class Term(NamedTuple):
    """A word, or all the words of a card's name, with no regard to grammar."""

    text: str
    """Folded; or the card's English name."""
    start: int
    end: int
    meanings: dict[str, Any]
    """The likeliest, by label. There are none for an unknown word."""


class _MeteredNames(Names):
    allowance: Allowance

    def _names(self, words: str, starting: bool) -> list[Name]:
        self.allowance.spend(0)
        return super()._names(words, starting)


class Listener:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.language = "en"
        """That of the call, for a message whose own words do not tell."""
        self._names = _MeteredNames(catalog)
        self.allow(Allowance())

    def allow(self, allowance: Allowance) -> None:
        self.allowance = self._names.allowance = allowance

    def line(self, text: str, before: Lines) -> Line:
        known = before[-1].known if before else Known()
        try:
            heard = self._hear(text, known)
        except TooMuchWork:
            heard = Heard(text, self.language, (Unclear(text=text, reason=TOO_MUCH),))
        return Line(heard, _also(known, heard.frames))

    def reworded(self, lines: Lines, place: int, text: str) -> Lines:
        """With another text for a message, or none. Later ones may refer to it, and are heard again."""
        new = lines[:place]
        if any(map(str.isalnum, text)):
            new += (self.line(text, new),)
        for line in lines[place + 1 :]:
            kept = line._replace(known=_also(new[-1].known if new else Known(), line.heard.frames))
            new += (kept if line.edited or kept.known == line.known else self.line(line.heard.text, new),)
        return new

    def terms(self, text: str, lines: Lines, language: str = "") -> list[Term]:
        """Of its first words only, if it is long. Raises `TooMuchWork`."""
        self.allowance.spend(1)
        language = language or language_of(text, self.language)
        every = (word for each in sentences(text, vocabulary(language).short) for word in each.words)
        words = list(islice(every, LONGEST_SENTENCE))
        sensed = sense(words, text, language, self._names, lines[-1].known if lines else Known())
        terms, at = [], 0
        while at < len(words):
            senses, end, word = sensed.senses[at], at + 1, words[at].text
            meanings = {
                label: min(readings, key=lambda each: each.cost).value
                for label, readings in senses.items()
                if readings and label != "card"
            }
            ordinary = vocabulary(language).knows(word)
            if cards := [each for each in senses.get("card", ()) if _is_meant(each, ordinary)]:
                card = max(cards, key=lambda each: (each.end, -each.cost))
                meanings, end = {"card": card.value}, card.end
            elif "verb" in meanings and meanings["verb"].card and not ordinary:
                meanings = {"card": meanings["verb"].card}
            word = meanings["card"].names[0] if "card" in meanings else word
            meanings = {} if at in sensed.unknown else meanings or {"part": word}
            if word[-1].isalnum():
                terms.append(Term(word, words[at].start, words[end - 1].end, meanings))
            at = end
        return terms

    def _hear(self, text: str, known: Known) -> Heard:
        self.allowance.spend(1)
        language = language_of(text, self.language)
        if number := signals.rule_number(text):
            about = Outcome(measure="rule", detail=number)
            return Heard(text, language, (Question(kind="look_up", about=about, text=text),))
        for sentence in sentences(text, vocabulary(language).short):
            if len(sentence.words) > LONGEST_SENTENCE:
                reason = say("reply.long_sentence", most=LONGEST_SENTENCE)
                return Heard(text, language, (Unclear(text=text, reason=reason),))
            self.allowance.spend(len(sentence.words))
        return hear(text, self._names, known, self.language, self.allowance)


def _is_meant(card: Reading, ordinary: bool) -> bool:
    """An ordinary word can begin many a name, and seldom does."""
    return card.cost < 2 or (card.cost < 4 and (not ordinary or card.value.whole))


def _also(known: Known, frames: tuple[Frame, ...]) -> Known:
    said = list(mentions(frames))
    return Known(
        tuple(dict.fromkeys([*known.cards, *(each.card.names[0] for each in said if each.card)])),
        tuple(dict.fromkeys([*known.players, *(each.word for each in said if is_name(each))])),
        known.commander or any(map(is_of_commander, frames)),
    )


def last_question(lines: Lines) -> Question | None:
    frames = (frame for line in reversed(lines) for frame in reversed(line.heard.frames))
    return next((each for each in frames if isinstance(each, Question) and each.asked), None)


def unclear(lines: Lines) -> list[Doubt]:
    return [
        Doubt(place, each.text, each.words, each.reason)
        for place, line in enumerate(lines)
        for each in _unclear(line.heard.frames)
    ]


def _unclear(frames: Sequence[Frame]) -> Iterator[Unclear]:
    for frame in frames:
        if isinstance(frame, Unclear):
            yield frame
        elif isinstance(frame, Claim):
            yield from _unclear(frame.said)
