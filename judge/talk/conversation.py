"""One call, from its messages to the judge's reply."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from judge.games.magic.cards.catalog import Catalog
from judge.record import Message, Reply, say
from judge.referee.faults import cause_of
from judge.talk import filling, limits, rewording, signals
from judge.talk.clauses import TooMuchWork
from judge.talk.frames import Chatter, Question, Unclear
from judge.talk.hearing import Heard
from judge.talk.limits import Allowance
from judge.talk.replying import Call, quoted
from judge.talk.restating.endpoint import Endpoint
from judge.talk.senses import Known
from judge.talk.table import Table
from judge.talk.transcript import Doubt, Line, Lines, Listener, Term, unclear
from judge.talk.words import language_of

SEATS = ("Player", "Opponent")
_TELLING_ENOUGH = 20_000
"""So many characters of a call settle its language."""


class _Turn(NamedTuple):
    message: str
    before: Call
    """What undoing it goes back to."""


def ask(messages: Sequence[str], language: str | None = None, model: Endpoint | None = None) -> Reply:
    """Raises `limits.OverLimit`."""
    conversation = Conversation(language=language, model=model)
    conversation.say(*messages)
    return conversation.last_word()


def failed(fault: Exception, language: str) -> Reply:
    text = (cause_of(fault), say("reply.report_it"))
    return Reply(outcome="undecided", language=language, text=text, internal=True)


class Conversation:
    def __init__(
        self, seats: tuple[str, str] = SEATS, language: str | None = None, model: Endpoint | None = None
    ) -> None:
        """`seats` name the speaker and an unnamed other. With no `language`, replies are in the call's."""
        self._listener, self._language = Listener(Catalog()), language
        self._call = Call((), seats, self._listener)
        self._said: list[str] = []
        self._turns: list[_Turn] = []
        self._notes: list[Message] = []
        self._in_full = False
        self._seconds_used = 0.0
        self._model = model
        self._restated: dict[tuple[str, ...], Reply] = {}

    @property
    def language(self) -> str:
        return self._language or self._listener.language

    @property
    def heard(self) -> list[Heard]:
        """The messages as they stand: reworded, and without those that were withdrawn."""
        return [line.heard for line in self._call.lines]

    def say(self, *messages: str) -> None:
        """Messages that come together share one allowance of time. Raises `limits.OverLimit`, taking none."""
        limits.check(messages, len(self._said))
        self._said += messages
        self._hear(messages)

    def follow(self, messages: Sequence[str]) -> None:
        """Be where these messages lead. Only those that are new are heard. None may be `undo` or `why`."""
        pairs = enumerate(zip(self._turns, messages, strict=False))
        same = next(
            (at for at, (turn, new) in pairs if turn.message != new), min(len(self._turns), len(messages))
        )
        if same < len(self._turns):
            self._call = self._turns[same].before
            del self._turns[same:], self._said[same:]
            self._hear([])
        for message in messages[same:]:
            self._said.append(message)
            self._hear([message])

    def table(self) -> Table | None:
        """The game where the story stops, before anything is played out. None if it cannot be staged."""
        return self._call.table()

    def reply(self) -> Reply:
        """To the last question, or else to "what happens?"."""
        try:
            reply = self._call.reply(self.language, limits.SECONDS_IN_ALL - self._seconds_used)
        except Exception as fault:
            return failed(fault, self.language)
        return replace(reply, notes=tuple(self._notes), in_full=self._in_full)

    def last_word(self) -> Reply:
        """As `reply`; but if that is unclear and there is a model, the reply to the model's restatement."""
        reply, lines = self.reply(), self._call.lines
        if reply.outcome != "unclear" or not self._model or not lines:
            return reply
        from judge.talk.restating.restate import restate

        as_typed = any(each.edited for each in lines)  # A bare answer is in no line's text.
        said = tuple(
            [each.message for each in self._turns] if as_typed else [each.heard.text for each in lines]
        )
        try:
            bare = replace(reply, notes=())
            found = self._restated.get(said) or restate(said, bare, self._model, self._listener.catalog)
        except Exception as fault:
            return failed(fault, self.language)
        if found.heard_by == "model":
            self._restated[said] = found
        return replace(found, notes=(*reply.notes, *found.notes), in_full=reply.in_full)

    def _hear(self, messages: Sequence[str]) -> None:
        self._listener.allow(allowance := Allowance())
        self._notes = []
        words = " ".join(self._said)[:_TELLING_ENOUGH]
        self._listener.language = language_of(words, self._language or "en")
        for message in filter(None, map(str.strip, messages)):
            self._take(message)
        self._seconds_used = allowance.seconds_used

    def _take(self, message: str) -> None:
        call = self._call
        short = len(message) < 100
        self._in_full = short and bool(call.lines) and signals.asks_why(message)
        if short and signals.withdraws(message):
            self._undo()
        elif not self._in_full:
            self._turns.append(_Turn(message, call))
            try:
                self._call = self._after(message)
            except Exception as fault:
                line = Line(Heard(message, self.language, ()), Known(), edited=True, fault=fault)
                self._call = call.with_lines((*call.lines, line))

    def _undo(self) -> None:
        if self._turns:
            message, self._call = self._turns.pop()
            self._notes.append(say("reply.undone", words=quoted(message)))
        else:
            self._notes.append(say("reply.nothing_to_undo"))

    def _after(self, message: str) -> Call:
        call, meant = self._call, signals.meant(message)
        with suppress(TooMuchWork):
            if call.lines and (found := self._picked(meant or message) or self._answered(meant or message)):
                return found
            if call.lines and meant and (found := self._corrected(meant)):
                return found
        line = self._listener.line(meant or message, call.lines)
        with suppress(TooMuchWork):
            if call.lines and not unclear((line,)) and (found := self._reworded(line)):
                return found
        return call.with_lines((*call.lines, line))

    # Messages that mend an earlier one.

    def _picked(self, message: str) -> Call | None:
        if not (number := signals.number(message)):
            return None
        self._listener.allowance.spend(1)
        for offer in self._call.offers()[number - 1 : number]:
            return self._mended(self._call.doubts[0].text, offer.text, offer.lines)
        return None

    def _answered(self, message: str) -> Call | None:
        """If it is a bare answer, and settles what the judge has asked."""
        call, listener = self._call, self._listener
        if not (answer := filling.bare(message, listener, call.lines)) or not (asked := call.asked):
            return None
        for lines in filling.filled(call.lines, asked, answer, listener, call.seats[0]):
            listener.allowance.spend(1)
            if not (tried := call.with_lines(lines)).doubts and tried.asked != asked:
                self._notes.append(say("reply.taken_as_answer", words=quoted(message), question=asked))
                return tried
        return None

    def _reworded(self, line: Line) -> Call | None:
        """If the message before it was unclear, and this is nearly the same."""
        call, text, last = self._call, line.heard.text, len(self._call.lines) - 1
        if len(self._turns) < 2 or self._turns[-2].message != call.lines[last].heard.text:
            return None
        if not unclear(call.lines[last:]) and not _overlaps(call.lines[last].heard.text, text):
            return None
        new, message = self._terms(text), call.lines[last].heard.text
        asking = any(isinstance(each, Question) and each.asked for each in line.heard.frames)
        clauses = [each.text for each in unclear(call.lines[last:]) or call.lines[last].heard.frames]
        for old in dict.fromkeys((message, *clauses)):
            terms = self._terms(old)
            if not rewording.is_near(terms, new) or (asking and not rewording.asks(old, message, terms)):
                continue
            if any(each.place == last and each.text in old for each in call.doubts):
                return self._swapped(Doubt(last, old), text)
        return None

    def _corrected(self, meant: str) -> Call | None:
        """After "I mean": in place of what is unclear, or else of a clause that is much like it."""
        call, new = self._call, self._terms(meant)
        last = call.lines[-1].heard
        frames = self._listener.line(meant, call.lines).heard.frames
        asking = any(isinstance(each, Question) and each.asked for each in frames)
        if asking and (anew := self._told_anew(meant)):
            return anew
        is_name = len(new) == 1 and "card" in new[0].meanings
        doubts = call.doubts[: limits.MOST_DOUBTS]
        told = [
            Doubt(place, each.text) for place, line in enumerate(call.lines) for each in line.heard.frames
        ]
        olds = doubts or list(dict.fromkeys(reversed(told)))[: limits.MOST_DOUBTS]
        fitting: list[tuple[float, Doubt, str]] = []
        for old in olds:
            message, terms = call.lines[old.place].heard.text, self._terms(old.text)
            if len(new) < 3 and (mended := rewording.with_word(old.text, terms, meant, new)) and not asking:
                fitting.append((1, old, mended))
            if not is_name and (not asking or rewording.asks(old.text, message, terms)):
                fitting.append((rewording.shared(terms, new), old, meant))
            if (share := rewording.shared(self._terms(message), new)) >= rewording.NEAR_IF_SAID:
                fitting.append((share, Doubt(old.place, message), meant))
        if fitting:
            share, old, text = max(fitting, key=lambda each: each[0])
            rivals = is_name and not doubts and sum(each[0] == share for each in fitting) > 1
            if (doubts or share >= rewording.NEAR_IF_SAID) and not rivals:
                return self._swapped(old, text)
        if not asking and not any(each.meanings.keys() & {"verb", "aux"} for each in new):
            lost = Heard(meant, last.language, (Unclear(text=meant, reason=say("reply.instead_of_what")),))
            return call.with_lines((*call.lines, Line(lost, call.lines[-1].known, edited=True)))
        return None

    def _told_anew(self, meant: str) -> Call | None:
        """If it tells a story as well as asking, and has every card that the call has named in full."""
        call, line = self._call, self._listener.line(meant, ())
        named = {each for old in call.lines for each in self._cards_in(old.heard.text, whole=True)}
        tells = any(not isinstance(each, Question | Chatter) for each in line.heard.frames)
        only_asked = all(
            rewording.asks(text := old.heard.text, text, self._terms(text)) for old in call.lines
        )
        if not (tells or (only_asked and call.doubts)) or not named <= self._cards_in(meant, whole=False):
            return None
        self._notes.append(say("reply.told_anew"))
        return call.with_lines((line,))

    def _cards_in(self, text: str, whole: bool) -> set[str]:
        terms = [each for each in self._terms(text) if "card" in each.meanings]
        sure = (each for each in terms if each.meanings["card"].whole and not _is_one_plain_word(text, each))
        return {each.text for each in (sure if whole else terms)}

    def _swapped(self, old: Doubt, new: str) -> Call:
        lines = self._call.lines
        text = rewording.swapped(lines[old.place].heard.text, old.text, new)
        return self._mended(old.text, new, self._listener.reworded(lines, old.place, text))

    def _mended(self, old: str, new: str, lines: Lines) -> Call:
        note = say("reply.reworded", old=quoted(old), new=quoted(new))
        self._notes.append(note if new else say("reply.left_out", words=quoted(old)))
        return self._call.with_lines(lines)

    def _terms(self, text: str) -> list[Term]:
        return self._listener.terms(text, self._call.lines)


def _is_one_plain_word(text: str, term: Term) -> bool:
    """Such a word spells some card's name more often than it means one."""
    return text[term.start : term.end].isalpha() and text[term.start].islower()


def _overlaps(old: str, new: str) -> bool:
    """A cheap first look at whether one could reword the other."""
    words = set(new.casefold().split())
    return old != new and 2 * len(words & set(old.casefold().split())) >= len(words)
