"""Cuts a sentence into clauses, so that as much of it as possible makes sense, at the least cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from judge.talk.framing.base import is_asking
from judge.parser import Lattice, Reading, TooAmbiguous
from judge.talk.clause import Clause, assemble
from judge.talk.frames import (
    Cause,
    Chatter,
    Choice,
    Claim,
    Deed,
    Frame,
    Gap,
    Holding,
    Outcome,
    Question,
    Table,
    Unclear,
)
from judge.talk.framing import frames_of
from judge.talk.grammar import GRAMMAR
from judge.talk.phrases import Phrase
from judge.talk.senses import Sensed
from judge.talk.words import Sentence

PHRASE, CLAUSE, NO_JOINT, UNCLEAR = 2, 2, 5, 60
"""What each costs. A clause that is not understood costs more than any reading of it."""
NO_QUESTION = 20
MOST_WAYS = 14
"""How many ways to phrase the beginning of a clause are followed."""
LONGEST_CLAUSE = 40
_SMALL = {"person", "pronoun", "whose", "det", "joint", "filler", "aux", "not", "chatter", "relation", "name"}
_SMALL |= {
    "format",
    "seats",
    "there",
    "possessive",
    "number",
    "when",
    "deck",
    "pilot",
    "particle",
    "quality",
    "wh",
}
_SMALL |= {"color", "rivals", "asking", "which_turn"}
_SMALL_VERBS = {
    "be",
    "have",
    "say",
    "wonder",
    "get",
    "go",
    "play",
    "need",
    "happen",
    "use",
    "start",
    "mean",
    "keep",
}
_WEIGHTY = (
    "card",
    "number",
    "size",
    "keyword",
    "state",
    "counter",
    "unit",
    "zone",
    "step",
    "noun",
    "pronoun",
)
_GOVERNING = ("say", "wonder", "let", "mean", "force", "make", "stop", "hinder")
_SUBORDINATE = ("if", "when", "while", "because", "before", "to", "by", "which", "instead", "without")


class TooMuchWork(Exception):
    pass


class Budget:
    """Bounds the time that any input can take."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooMuchWork


class _Way(NamedTuple):
    cost: int
    phrases: tuple[Phrase, ...]
    has_verb: bool = False


class _Setting(NamedTuple):
    joint: str
    later: bool
    """Another clause comes before it."""
    governed: bool
    """That one leads into it: "I let", "does it stop"."""
    may_ask: bool
    """The sentence is a question, and no clause has asked yet."""


class _Cut(NamedTuple):
    cost: int
    frames: tuple[Frame, ...]


class Cutter:
    def __init__(self, sentence: Sentence, sensed: Sensed, message: str, budget: Budget) -> None:
        self.words, self.asks, self.message, self.budget = sentence.words, sentence.asks, message, budget
        self.senses, self.unknown = sensed.senses, sensed.unknown
        self.lattice = Lattice(GRAMMAR, self.senses)
        self.size = len(self.words)

    def frames(self) -> list[Frame]:
        """Under a question mark, some clause has to ask, even if it is worded as a statement."""
        best: dict[tuple[int, bool], _Cut] = {(0, False): _Cut(0, ())}
        for start, asked in product(range(self.size), (False, True)):
            if (before := best.get((start, asked))) is None:
                continue
            for end, cost, frames in self._clauses(start, before, self.asks and not asked):
                place = (end, asked or any(isinstance(each, Question) and each.asked for each in frames))
                if place not in best or before.cost + cost < best[place].cost:
                    best[place] = _Cut(before.cost + cost, (*before.frames, *frames))
        ends = {asked: best[self.size, asked] for asked in (True, False) if (self.size, asked) in best}
        return list(
            min(ends.items(), key=lambda end: end[1].cost + NO_QUESTION * (self.asks > end[0]))[1].frames
        )

    def _clauses(self, start: int, before: _Cut, may_ask: bool) -> Iterator[tuple[int, int, Sequence[Frame]]]:
        joints = self._joints(start)
        last = before.frames[-1] if before.frames else None
        governed = isinstance(last, Cause) or (isinstance(last, Chatter) and last.governs)
        for body, joint, cost in joints:
            if body == self.size:
                yield (
                    body,
                    cost + UNCLEAR * (isinstance(last, Cause) or joint in (*_SUBORDINATE, "whether")),
                    (),
                )
                continue
            if isinstance(last, Cause) and joint not in ("", "to", "which"):
                cost += UNCLEAR
            joined = not start or body > start or governed or isinstance(last, Claim | Chatter)
            cost += CLAUSE + (0 if joined else NO_JOINT)
            for end, more, frames in self._readings(
                body, _Setting(joint, bool(start), governed, may_ask and not governed)
            ):
                text = self._text(body, end)
                dangling = end == self.size and isinstance(frames[-1], Cause)
                yield end, cost + more + 2 * UNCLEAR * dangling, [replace(each, text=text) for each in frames]
        body, joint, _ = max(joints)
        for end in self._ends(body):
            text = self._text(body, end)
            if self._is_chatter(start, end):
                yield end, CLAUSE + 5 + 3 * (end - start), [*self._table(start, end), Chatter(text=text)]
            elif self._is_a_motive(joint, body, end):
                yield end, UNCLEAR // 2 + 4 * (end - body), [Chatter(text=text)]
            unknown = tuple(self._text(at, at + 1) for at in range(body, end) if at in self.unknown)
            loose = bool(start) and body == start and not isinstance(last, Claim)
            yield (
                end,
                UNCLEAR + 8 * (end - body) + 40 * loose,
                [Unclear(text=text, words=unknown, joint=joint)],
            )

    def _joints(self, start: int) -> list[tuple[int, str, int]]:
        """Where a clause's body can begin after its joining words, what they come to, and their cost."""
        found = [(start, "", 0)]
        for at, joint, cost in found:
            for each in self.senses[at].get("joint", ()) if at < self.size and at < start + 6 else ():
                weaker = each.value == "pause" or (
                    each.value in ("and", "but", "so") and joint not in ("", "pause")
                )
                if each.value in ("which", "or") and not start:
                    continue
                if joint not in _SUBORDINATE or (joint in ("if", "because") and each.value != "which"):
                    merged = joint if joint and weaker else each.value
                    found.append((each.end, merged, cost + each.cost + (each.value in ("which", "to", "by"))))
        return found

    def _ends(self, body: int) -> Iterator[int]:
        """Where a clause that is not read could end: before joining words."""
        for end in range(body + 1, self.size + 1):
            joints = (
                {each.value for each in self.senses[end].get("joint", ())} if end < self.size else {"end"}
            )
            if joints - {"to", "by", "which", "without", "or"} or (
                end < self.size and self._opens_question(end)
            ):
                yield end

    def _opens_question(self, at: int) -> bool:
        return "wh" in self.senses[at] and self.words[at].text not in ("que", "qu", "qui", "ce")

    def _can_end(self, end: int) -> bool:
        if end == self.size:
            return True
        senses = self.senses[end]
        gerund = any(
            each.value.form or each.value.concept in ("give", "make", "kill")
            for each in senses.get("verb", ())
        )
        opening = {
            "joint",
            "wh",
            "aux",
            "asking",
            "person",
            "pronoun",
            "name",
            "idiom",
            "query",
            "when",
            "format",
        }
        return gerund or not opening.isdisjoint(senses)

    def _readings(self, body: int, setting: _Setting) -> Iterator[tuple[int, int, list[Frame]]]:
        ways: dict[int, list[_Way]] = {body: [_Way(0, ())]}
        for at in range(body, min(self.size, body + LONGEST_CLAUSE) + 1):
            here = sorted(ways.pop(at, ()), key=lambda way: way.cost)[:MOST_WAYS]
            if not here:
                continue
            self.budget.spend(len(here))
            reports = any(
                each.role == "verb" and each.value.concept in _GOVERNING
                for way in here
                for each in way.phrases[-2:]
            )
            if at > body and (reports or self._can_end(at)):
                yield from ((at, *found) for found in self._moods(here, setting, at))
            for phrase in self._phrases(at):
                is_verb = phrase.value.role == "verb"
                closes = phrase.value.role == "aux" or is_verb
                ways.setdefault(phrase.end, []).extend(
                    _Way(
                        way.cost + phrase.cost + PHRASE - (phrase.value.role == "filler"),
                        (*way.phrases, phrase.value),
                        way.has_verb or is_verb,
                    )
                    for way in here
                    if not (closes and way.has_verb)
                )

    def _phrases(self, at: int) -> list[Reading]:
        try:
            return self.lattice.read("phrase", at)
        except TooAmbiguous:
            return []

    def _moods(self, ways: list[_Way], setting: _Setting, end: int) -> Iterator[tuple[int, list[Frame]]]:
        """The clause as it is worded, and as a question if it may be the one that asks."""
        if plain := self._best(ways, setting, end, False):
            yield plain
        asks_anyway = plain and isinstance(last := plain[1][-1], Question) and last.asked
        if setting.may_ask and not asks_anyway and setting.joint not in (*_SUBORDINATE, "whether"):
            if asking := self._best(ways, setting, end, True):
                remark = bool(plain and isinstance(plain[1][-1], Question))
                yield (
                    asking[0]
                    + (0 if remark else 1 if end == self.size else 3)
                    + 4 * (setting.joint == "but"),
                    asking[1],
                )

    def _best(
        self, ways: list[_Way], setting: _Setting, end: int, asking: bool
    ) -> tuple[int, list[Frame]] | None:
        best: tuple[int, list[Frame]] | None = None
        for way in ways:
            if best and way.cost >= best[0]:
                break
            self.budget.spend(4)
            clause = assemble(way.phrases, setting.joint, asking)
            if clause is None or (oddness := _oddness(clause, setting)) is None:
                continue
            clause.in_a_question = self.asks
            clause.inverted |= asking
            if setting.governed and is_asking(clause):
                continue
            if (frames := frames_of(clause)) and (not asking or isinstance(frames[-1], Question)):
                cost = way.cost + oddness + _rarity(frames[-1]) + 2 * (len(frames) - 1)
                best = (cost, frames) if not best or cost < best[0] else best
        return best

    def _is_chatter(self, start: int, end: int) -> bool:
        """Whether it has a word of small talk, and none that could be about the game."""
        reached, marked = {start}, False
        for at in range(start, end):
            if at not in reached:
                continue
            senses = self.senses[at]
            if any(each.cost < 2 for each in senses.get("card", ())) and "chatter" not in senses:
                return False
            for label, readings in senses.items():
                small = label in _SMALL or label.startswith("prep:")
                for each in readings:
                    if each.cost < 3 and (small or (label == "verb" and each.value.concept in _SMALL_VERBS)):
                        reached.add(each.end)
                        marked |= label in ("chatter", "deck") and not (
                            senses.keys() - {"chatter", "filler"}
                        ) & _SMALL - {"deck", "quality", "when"}
        return marked and end in reached

    def _table(self, start: int, end: int) -> Iterator[Table]:
        """Small talk may say in passing what game it is, and how many play."""
        for phrase in (each for at in range(start, end) for each in self._phrases(at) if each.end <= end):
            role, value = phrase.value
            if role in ("format", "seats"):
                yield Table(format=value) if role == "format" else Table(seats=value)

    def _is_a_motive(self, joint: str, start: int, end: int) -> bool:
        """What a player does it for, or does instead, changes nothing unless it names something of the game."""
        labels = {label for at in range(start, end) for label in self.senses[at]}
        known = self.unknown.isdisjoint(range(start, end))
        return known and (joint == "instead" or (joint in ("to", "because") and labels.isdisjoint(_WEIGHTY)))

    def _text(self, start: int, end: int) -> str:
        return self.message[self.words[start].start : self.words[end - 1].end] if start < end else ""


def _rarity(frame: Frame) -> int:
    """Of two readings that take the same words, the plainer kind of statement is meant."""
    if isinstance(frame, Holding):
        return 2 * frame.listed
    if isinstance(frame, Deed):
        return 2 * (frame.card is None and bool(frame.effect) and frame.joint not in ("to", "", "by")) + (
            frame.card is None
        )
    return 3 if isinstance(frame, Cause) else int(isinstance(frame, Outcome | Choice | Gap))


def _oddness(clause: Clause, setting: _Setting) -> int | None:
    """How far the clause is from a plain one. None if it cannot stand where it does."""
    verb, subject, joint = clause.verb, clause.subject, clause.joint
    if joint in ("to", "by", "without", "instead") and (verb is None or (subject and not clause.passive)):
        return None
    if joint == "to" and clause.aux - {"be", "get", "have", "can"}:
        return None
    if joint in ("which", "when", "because", "while", "before", "whether") and verb is None:
        return None
    as_object = subject is not None and subject.word in ("him:m", "him:f", "him:n")
    if not setting.governed and ("link" in clause.aux or (as_object and verb)):
        return None
    things = [each for each in (subject, *clause.objects) if each]
    odd = 6 * any(len({each.is_player for each in thing.members}) > 1 for thing in things)
    odd += 2 * clause.late_object + 5 * (
        clause.wh in ("which", "who") and setting.later and not clause.in_a_question
    )
    odd += 4 * (clause.amount_first and subject is None and clause.concept not in ("through", "go", "be"))
    if verb is None:
        return odd + 3 * bool(subject or clause.preps or clause.amounts)
    if subject is None and not clause.passive and not clause.there and not clause.wh:
        odd += 0 if joint in ("to", "by", "which") else 1 if joint in ("and", "then") or verb.form else 2
        odd -= (
            NO_JOINT - 1 if setting.later and not joint and verb.form == "ing" and not setting.governed else 0
        )
    return odd + 2 * ("be" in clause.aux and not verb.form and not clause.passive)
