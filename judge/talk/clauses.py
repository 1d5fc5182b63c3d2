"""Cuts a sentence into clauses, so that as much of it as possible makes sense, at the least cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.parser import Lattice, Reading, TooAmbiguous
from judge.talk.clause import Clause, assemble
from judge.talk.frames import Chatter, Claim, Frame, Holding, Unclear
from judge.talk.framing import frames_of
from judge.talk.grammar import GRAMMAR
from judge.talk.phrases import Phrase
from judge.talk.senses import Sensed
from judge.talk.words import Sentence

PHRASE, CLAUSE, NO_JOINT, UNCLEAR = 2, 2, 5, 60
"""What each costs. A clause that is not understood costs more than any reading of it."""
MOST_WAYS = 14
"""How many ways to phrase the beginning of a clause are followed."""
LONGEST_CLAUSE = 40
_OF_THE_GAME = {
    "card",
    "noun",
    "size",
    "keyword",
    "unit",
    "zone",
    "counter",
    "subtype",
    "signed",
    "boost",
    "way",
}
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
        best: dict[int, _Cut] = {0: _Cut(0, ())}
        for start in range(self.size):
            if start not in best:
                continue
            before = best[start]
            for end, cost, frames in self._clauses(start, before):
                if end not in best or before.cost + cost < best[end].cost:
                    best[end] = _Cut(before.cost + cost, (*before.frames, *frames))
        return list(best[self.size].frames)

    def _clauses(self, start: int, before: _Cut) -> Iterator[tuple[int, int, Sequence[Frame]]]:
        joints = self._joints(start)
        after_claim = bool(before.frames) and isinstance(before.frames[-1], Claim | Chatter)
        for body, joint, cost in joints:
            if body == self.size:
                yield body, cost, ()
                continue
            cost += CLAUSE + (NO_JOINT if start and body == start and not after_claim else 0)
            for end, more, frames in self._readings(body, joint, bool(start)):
                text = self._text(body, end)
                yield end, cost + more, [replace(each, text=text) for each in frames]
        body = max(body for body, _, _ in joints)
        for end in self._ends(body):
            if self._is_chatter(start, end):
                yield end, CLAUSE + 4 + 2 * (end - start), [Chatter(text=self._text(body, end))]
            unknown = tuple(self._text(at, at + 1) for at in range(body, end) if at in self.unknown)
            joint = next(joint for at, joint, _ in joints if at == body)
            loose = 25 * (bool(start) and body == start and not after_claim)
            yield (
                end,
                UNCLEAR + 8 * (end - body) + loose,
                [Unclear(text=self._text(body, end), words=unknown, joint=joint)],
            )

    def _joints(self, start: int) -> list[tuple[int, str, int]]:
        """Where a clause's body can begin after its joining words, what they come to, and their cost."""
        found = [(start, "", 0)]
        for at, joint, cost in found:
            for each in self.senses[at].get("joint", ()) if at < self.size and at < start + 6 else ():
                weaker = each.value == "pause" or (
                    each.value in ("and", "but", "so") and joint not in ("", "pause")
                )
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
        gerund = any(each.value.form for each in senses.get("verb", ()))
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

    def _readings(self, body: int, joint: str, later: bool) -> Iterator[tuple[int, int, list[Frame]]]:
        ways: dict[int, list[_Way]] = {body: [_Way(0, ())]}
        for at in range(body, min(self.size, body + LONGEST_CLAUSE) + 1):
            here = sorted(ways.pop(at, ()), key=lambda way: way.cost)[:MOST_WAYS]
            if not here:
                continue
            self.budget.spend(len(here))
            reports = any(
                each.role == "verb" and each.value.concept in ("say", "wonder", "let", "mean")
                for each in here[0].phrases
            )
            if at > body and (reports or self._can_end(at)) and (found := self._best(here, joint, later, at)):
                yield at, *found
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

    def _best(self, ways: list[_Way], joint: str, later: bool, end: int) -> tuple[int, list[Frame]] | None:
        best: tuple[int, list[Frame]] | None = None
        for way in ways:
            if best and way.cost >= best[0]:
                break
            self.budget.spend(4)
            clause = assemble(way.phrases, joint, self.asks and end == self.size)
            if clause is None or (oddness := _oddness(clause, later)) is None:
                continue
            if frames := frames_of(clause):
                listed = isinstance(frames[-1], Holding) and frames[-1].listed
                cost = way.cost + oddness + 2 * listed + 3 * (len(frames) - 1)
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

    def _text(self, start: int, end: int) -> str:
        return self.message[self.words[start].start : self.words[end - 1].end] if start < end else ""


def _oddness(clause: Clause, later: bool) -> int | None:
    """How far the clause is from a plain one. None if its joint does not go with it."""
    verb, subject = clause.verb, clause.subject
    if clause.joint in ("to", "by", "without", "instead") and (
        verb is None or (subject and not clause.passive and clause.joint != "to")
    ):
        return None
    if clause.joint == "to" and (subject or clause.aux - {"be", "get", "have", "can"}) and not clause.passive:
        return None
    if clause.joint in ("which", "when", "because", "while", "before", "whether") and verb is None:
        return None
    mixed = any(
        len({each.is_player for each in thing.members}) > 1 for thing in (subject, *clause.objects) if thing
    )
    odd = 6 * mixed + 3 * (verb is None and bool(subject or clause.preps or clause.amounts))
    if verb and subject is None and not clause.passive and not clause.there and not clause.wh:
        odd += 0 if clause.joint in ("to", "by", "which") else 1 if later else 2
        odd -= NO_JOINT - 1 if later and not clause.joint and verb.form == "ing" else 0
    return odd + (2 if verb and clause.aux & {"be"} and not verb.form and not clause.passive else 0)
