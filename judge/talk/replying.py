"""What the judge makes of a call as it stands."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from judge import games
from judge.kernel.errors import Invalid, Undecided
from judge.kernel.setup import Setup
from judge.record import CardName, Excerpt, Message, Reply, say
from judge.talk import rewording
from judge.talk.clauses import TooMuchWork
from judge.talk.directing import Director, Recalibrate
from judge.talk.draft import as_yaml
from judge.talk.frames import Chatter, Frame, Outcome, Question
from judge.talk.guesses import Guesses, Impossible, NotFollowed
from judge.talk.limits import MOST_DOUBTS, Allowance
from judge.talk.readings import Reading, best_reading
from judge.talk.retelling import Retelling
from judge.talk.story import Story
from judge.talk.table import Table
from judge.talk.telling.teller import tell
from judge.talk.transcript import TOO_MUCH, Doubt, Lines, Listener, Term, last_question, unclear

MOST_READINGS = 3
MOST_ECHOED = 12
"""Of the clauses that were understood, when others were not."""
LONGEST_QUOTE = 160
_MISREADINGS = frozenset(
    f"talk.{each}"
    for each in (
        "illegal_step", "conflict", "nothing_happened", "nothing_makes", "nothing_comes_of_it",
        "no_mana_made", "not_there", "never_chosen", "what_effect", "no_trigger",
    )
)  # fmt: skip
"""A story that does not hold together has more often been misread than told with a fact missing."""
_HOW_TO_REWORD = (say("reply.how_to_mend"), say("reply.plain_forms"))
_HOW_TO_ANSWER = (say("reply.how_to_answer"),)
_OF_THE_RULES = {
    "keyword",
    "verb",
    "noun",
    "zone",
    "step",
    "unit",
    "state",
    "counter",
    "sickness",
    "protection",
}


class Offer(NamedTuple):
    text: str
    """Other words for the clause, or none for leaving it out."""
    lines: Lines


def quoted(words: str) -> str:
    words = " ".join(words.encode(errors="replace").decode().split())
    return words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + "…"


class Call:
    """It never changes, so whatever has been worked out is kept."""

    def __init__(self, lines: Lines, seats: tuple[str, str], listener: Listener) -> None:
        self.lines, self.seats, self.listener = lines, seats, listener
        self._offers: list[Offer] | None = None

    def with_lines(self, lines: Lines) -> Call:
        return Call(lines, self.seats, self.listener)

    @cached_property
    def doubts(self) -> list[Doubt]:
        if (found := unclear(self.lines) or self._unheard_question()) or self._looked_up:
            return found
        failure = self._reading.failure
        return [self._not_followed(failure)] if isinstance(failure, NotFollowed) else []

    @property
    def asked(self) -> Message | None:
        """What the judge needs to know."""
        if self.doubts:
            return self.doubts[0].reason
        if self._looked_up:
            return self._look_up(self._looked_up, "en").text[0]
        failure = self._reading.failure
        return failure.reason if isinstance(failure, Impossible) else None

    def offers(self) -> list[Offer]:
        """For the first words that were not understood. Raises `TooMuchWork`."""
        if self._offers is None:
            self._offers = list(self._likely(self.doubts[0])) if self.doubts else []
        return self._offers

    def reply(self, language: str, seconds: float) -> Reply:
        """`seconds` are what is left for parsing."""
        if fault := next((each.fault for each in self.lines if each.fault), None):
            if not isinstance(fault, Invalid):
                raise fault
            return Reply(outcome="undecided", language=language, text=_problem(fault))
        if self._looked_up and not self.doubts:
            return self._look_up(self._looked_up, language)
        reply = self._unclear(language) if self.doubts else self._played(language)
        if reply.outcome == "answered":
            return reply
        self.listener.allow(Allowance(seconds))
        with suppress(TooMuchWork, Invalid):
            reply = replace(reply, excerpts=tuple(self._further_reading(language)))
            offers = self.offers()
            leave_out = say("reply.leave_out")
            reply = replace(reply, readings=tuple(each.text or leave_out for each in offers))
        return reply

    def table(self) -> Table | None:
        if unclear(self.lines) or not self.lines or not self._reading.director:
            return None
        guesses = Guesses(dict(self._reading.guesses.taken))
        with suppress(Impossible, NotFollowed, Undecided, Invalid, Recalibrate):
            story, played = self._tell(guesses), self._reading.director.story
            story.totals, story.filled = played.totals, played.filled
            director = Director(story, guesses, Table())
            director.play()
            return director.stage.table
        return None

    # The story.

    @cached_property
    def _looked_up(self) -> Outcome | None:
        question = last_question(self.lines)
        return (
            question.about
            if question and _looks_up(question) and isinstance(question.about, Outcome)
            else None
        )

    def _look_up(self, about: Outcome, language: str) -> Reply:
        from judge.talk.looking_up import look_up

        return look_up(about, self.listener.catalog, language)

    def _tell(self, guesses: Guesses) -> Story:
        messages = [[each for each in line.heard.frames if not _looks_up(each)] for line in self.lines]
        guide = games.guide("magic", Setup(players=(), active="", step=""))
        return tell(messages, guide, self.seats, guesses)

    @cached_property
    def _reading(self) -> Reading:
        return best_reading(self._tell)

    def _played(self, language: str) -> Reply:
        reading = self._reading
        answer, failure, director = reading.answer, reading.failure, reading.director
        reply = Reply(outcome="answered", language=language, seats=self.seats)
        if answer:
            reply = replace(reply, value=answer.value, text=answer.text, rules=answer.rules)
        elif isinstance(failure, Impossible):
            reply = replace(
                reply,
                outcome="unclear" if failure.reason.key in _MISREADINGS else "needs",
                text=(failure.reason,),
                rules=failure.rules,
                hints=_HOW_TO_REWORD if failure.reason.key in _MISREADINGS else _HOW_TO_ANSWER,
            )
        else:
            assert isinstance(failure, Invalid | Undecided)
            text = _problem(failure) if isinstance(failure, Invalid) else (_without_steps(failure.reason),)
            reply = replace(reply, outcome="undecided", text=text)
        if reading.story:
            reply = replace(reply, ignored=tuple(dict.fromkeys(map(quoted, reading.story.ignored))))
        if director is None or isinstance(failure, Invalid):
            return replace(reply, understood=self._echo())
        retelling, stage = Retelling(director, reading.guesses), director.stage
        return replace(
            reply,
            understood=tuple(retelling.sentences()),
            assumptions=_distinct([*retelling.assumptions(), *(retelling.of_no_account() if answer else ())]),
            stand_ins=retelling.stand_ins,
            scenario=as_yaml(stage.draft),
            state=stage.now,
            events=tuple(stage.table.events),
        )

    # Words that were not understood.

    def _unheard_question(self) -> list[Doubt]:
        """With a question mark in the call, "what happens?" is not taken for granted."""
        asking = [] if last_question(self.lines) else list(enumerate(self.lines))
        return [
            Doubt(place, frame.text)
            for place, line in asking
            for frame in line.heard.frames
            if frame.text and re.search(rf"{re.escape(frame.text)}\s*\?", line.heard.text)
        ][-1:]

    def _not_followed(self, failure: NotFollowed) -> Doubt:
        question = last_question(self.lines)
        text = failure.text or (question.text if question else "")
        places = [place for place, line in enumerate(self.lines) if text and text in line.heard.text]
        exact = [
            place for place in places if any(each.text == text for each in self.lines[place].heard.frames)
        ]
        place = (exact or places or [len(self.lines) - 1])[0]
        return Doubt(place, text or self.lines[place].heard.text, reason=failure.reason)

    def _unclear(self, language: str) -> Reply:
        text = []
        for doubt in self.doubts[:MOST_DOUBTS]:
            text.append(say("talk.unclear", words=quoted(doubt.text)))
            if doubt.reason:
                text.append(doubt.reason)
            elif doubt.words:
                unknown = [say("reply.quoted", words=quoted(each)) for each in dict.fromkeys(doubt.words)]
                text.append(say("reply.unknown_words", words=unknown[:MOST_DOUBTS]))
            if doubt.reason == TOO_MUCH:
                break
        else:
            if (more := len(self.doubts) - MOST_DOUBTS) > 0:
                text.append(say("reply.more_unclear", count=more))
        with suppress(Invalid):
            text += [say("reply.no_cards")] * (self.listener.catalog.store is None)
        return Reply(
            outcome="unclear",
            language=language,
            text=tuple(text),
            understood=self._echo(),
            hints=_HOW_TO_REWORD,
            seats=self.seats,
        )

    def _echo(self) -> tuple[Message, ...]:
        """The clauses that were understood, when there is no game to retell them from."""
        frames = (frame for line in self.lines for frame in line.heard.frames)
        doubted = [each.text for each in self.doubts]
        clauses = dict.fromkeys(each.text for each in frames if each.text and not isinstance(each, Chatter))
        clear = [
            each for each in list(clauses)[: 4 * MOST_ECHOED] if not any(text in each for text in doubted)
        ]
        said = [say("reply.quoted", words=quoted(each)) for each in clear[:MOST_ECHOED]]
        cards = [CardName(each) for each in self.lines[-1].known.cards[:MOST_ECHOED]] if self.lines else []
        return (
            *[say("reply.clauses", clauses=said)] * bool(said),
            *[say("reply.cards", cards=cards)] * bool(cards),
        )

    def _likely(self, doubt: Doubt) -> Iterator[Offer]:
        if doubt.reason == TOO_MUCH:
            return
        found = 0
        for text, lines in rewording.likely_readings(self.listener, self.lines, doubt):
            if self.with_lines(lines)._follows(text):
                yield Offer(text, lines)
                if (found := found + 1) == MOST_READINGS - 1:
                    break
        rest = rewording.swapped(self.lines[doubt.place].heard.text, doubt.text, "")
        lines = self.listener.reworded(self.lines, doubt.place, rest)
        self.listener.allowance.spend(0)
        if lines and len(unclear(lines)) < max(1, len(unclear(self.lines))):
            yield Offer("", lines)

    def _follows(self, clause: str) -> bool:
        """Whether it can be told who and what the clause is about."""
        try:
            self._tell(Guesses())
        except NotFollowed as failure:
            return bool(failure.text) and failure.text not in clause
        except (Impossible, Undecided, Invalid):
            pass
        return True

    def _further_reading(self, language: str) -> Iterator[Excerpt]:
        from judge.talk.looking_up import further_reading

        question = last_question(self.lines)
        texts = [*(each.text for each in self.doubts[:2]), *([question.text] if question else ())]
        texts += [line.heard.text for line in self.lines[-3:]]
        terms = self.listener.terms(" . ".join(map(quoted, dict.fromkeys(texts))), self.lines)
        cards = [each.text for each in terms if "card" in each.meanings]
        cards += self.lines[-1].known.cards if self.lines else ()
        words = [_as_in_the_rules(each) for each in terms if _is_of_the_rules(each)]
        return further_reading(list(dict.fromkeys(cards)), words, self.listener.catalog, language)


def _looks_up(frame: Frame) -> bool:
    return isinstance(frame, Question) and frame.kind == "look_up"


def _is_of_the_rules(term: Term) -> bool:
    labels = term.meanings.keys()
    return not labels or bool(labels & _OF_THE_RULES and not labels & {"aux", "particle", "filler", "joint"})


def _as_in_the_rules(term: Term) -> str:
    """In English, which finds a rule in any language. "Die" would find those on dice."""
    verb = term.meanings["verb"].concept if "verb" in term.meanings and "noun" not in term.meanings else ""
    return str(term.meanings.get("keyword") or ("creatures lethal" if verb == "die" else verb) or term.text)


def _problem(fault: Invalid) -> tuple[Message, ...]:
    """A fault at a line is in the judge's own scenario, so its fix is of no use to the player."""
    problem = fault.problem
    return (problem.cause, problem.fix) if problem.fix and problem.line is None else (problem.cause,)


def _without_steps(reason: Message) -> Message:
    """A story cannot hold the manual steps that a scenario file is advised to add."""
    match reason:
        case Message("word.sentences", {"parts": (Message() as why, Message("manual.how"))}):
            return why
    return reason


def _distinct(messages: Iterable[Message]) -> tuple[Message, ...]:
    return tuple({repr(each): each for each in messages}.values())
