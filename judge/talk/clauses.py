"""Cuts a sentence into clauses, so that as much of it as possible makes sense, at the least cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from msgspec.structs import replace

from judge.parser import Lattice, Reading, TooAmbiguous
from judge.talk import asides
from judge.talk.clause import Clause, assemble
from judge.talk.frames import (
    Aside,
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
    SideQuestion,
    Table,
    Unclear,
    is_asked,
)
from judge.talk.framing import frames_of
from judge.talk.framing.base import is_asking
from judge.talk.grammar import GRAMMAR
from judge.talk.phrases import FOE, ME, Mention, Phrase
from judge.talk.senses import Sensed
from judge.talk.words import Sentence

PHRASE, CLAUSE, NO_JOINT, UNCLEAR = 2, 2, 5, 60
"""What each costs. A clause that is not understood costs more than any reading of it."""
NO_QUESTION = 20
MOST_WAYS = 14
"""How many ways to phrase the beginning of a clause are followed."""
LONGEST_CLAUSE = 40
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
    joined: bool
    """A word or a mark shows where it begins."""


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
        if (
            start
            and self.words[start].text == "'s"
            and "aux" in self.senses[start]
            and self.words[start - 1].capital
        ):
            return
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
            joined = not start or body > start or governed or isinstance(last, Claim | Chatter)
            cost += CLAUSE + (0 if joined else NO_JOINT) + _misfit(last, joint)
            setting = _Setting(joint, bool(start), governed, may_ask and not governed, joined)
            for end, more, frames in self._readings(body, setting):
                text = self._text(body, end)
                if isinstance(frames[-1], Chatter) and any(
                    "retraction" in each for each in self.senses[start:end]
                ):
                    continue
                if is_asked(frames[-1]) and not self.asks and not self._is_worded_as_a_question(body, end):
                    continue
                if is_asked(frames[-1]) and not self.asks and 0 < start == body and self._is_a_copula(body):
                    continue
                if (
                    is_asked(frames[-1])
                    and self.asks > may_ask
                    and joint in ("", "when", "because", "while", "which")
                    and not governed
                ):
                    continue  # One question does not run on into another.
                relative = isinstance(frames[-1], Question) and (frames[-1].kind, joint) == ("which", "pause")
                if relative and self.asks > may_ask and self._is_a_copula(min(body + 1, end - 1)):
                    continue
                if may_ask and not start and self._opens_with_is() and isinstance(frames[-1], Deed):
                    continue
                counts = isinstance(frames[-1], Question) and frames[-1].kind == "value"
                if (
                    counts
                    and not start
                    and self._opens_with_is()
                    and not any("wh" in each for each in self.senses)
                ):
                    continue
                echoes = isinstance(frames[-1], Question) and frames[-1].kind == "echo"
                if echoes and end < self.size and "joint" not in self.senses[end]:
                    continue
                dangling = end == self.size and isinstance(frames[-1], Cause)
                if joined or _can_run_on(last, frames[-1]):
                    yield (
                        end,
                        cost + more + 2 * UNCLEAR * dangling,
                        [replace(each, text=text) for each in frames],
                    )
        body, joint, _ = max(joints)
        if (
            joint == "or"
            and last
            and is_asked(last)
            and asides.is_an_afterthought(self.senses, body, self.unknown)
        ):
            yield self.size, UNCLEAR // 2, [Chatter(text=self._text(start, self.size))]
        yield from self._unparsed(
            start, body, joint, bool(start) and body == start and not isinstance(last, Claim)
        )

    def _unparsed(
        self, start: int, body: int, joint: str, loose: bool
    ) -> Iterator[tuple[int, int, Sequence[Frame]]]:
        """`loose`: nothing sets it off from the clause before."""
        for end in self._ends(body):
            text, length = self._text(body, end), end - body
            unknown = tuple(self._text(at, at + 1) for at in range(body, end) if at in self.unknown)
            yield (
                end,
                UNCLEAR + 8 * length + 40 * loose,
                [Unclear(text=text, words=unknown, joint=joint, names_a_spell=self._has_a_spell(body, end))],
            )
            if any("retraction" in each for each in self.senses[start:end]):
                continue
            if self.asks and not (loose or unknown) and asides.is_a_side_question(self.senses, body, end):
                yield end, UNCLEAR - 10 + 8 * length, [SideQuestion(text=text, joint=joint)]
            if not start and asides.is_a_heading(self.senses, start, end):
                yield (
                    end,
                    CLAUSE + length,
                    [*self._table(start, end), Chatter(text=text, about=self._card(start, end))],
                )
            if unknown and not loose and asides.is_off_topic(self.senses, start, end, self.unknown):
                yield end, UNCLEAR // 2 + 6 * length, [*self._table(start, end), Chatter(text=text)]
            if loose or unknown or (self.asks and any("wh" in each for each in self.senses[start:end])):
                continue
            by = self._player(body)
            if gloss := asides.gloss(self.senses, body, end, self.asks):
                yield end, UNCLEAR // 3 + 3 * length, [replace(gloss, text=text, joint=joint)]
            if asides.is_a_gesture(self.senses, body, end):
                yield end, CLAUSE + length, [Chatter(text=text, by=by)]
            if (
                joint not in ("by", "to", "without", "before")
                and not self._is_worded_as_a_question(body, end)
                and (there := self._presence(body, end))
            ):
                there = replace(there, text=text, joint=joint)
                yield end, UNCLEAR // 3 + 3 * length, [*self._table(start, end), there]
            if asides.is_small_talk(self.senses, start, end):
                cost = (
                    2 * length
                    if asides.is_idle(self.senses, body, end) and length > 1
                    else 5 + 3 * (end - start)
                )
                yield end, CLAUSE + cost, [*self._table(start, end), Chatter(text=text, by=by)]
            elif asides.has_nothing_of_the_game(self.senses, body, end) and self._is_set_off(end):
                yield end, UNCLEAR // 2 + 4 * length, [*self._table(start, end), Chatter(text=text, by=by)]
            elif asides.is_a_motive(self.senses, joint, body, end):
                yield end, UNCLEAR // 2 + 4 * length, [Chatter(text=text)]
            elif (
                joint not in ("then", "before")
                and not (self.asks and self._goes_on_to_ask(start, end))
                and self._is_set_off(end)
                and (remark := asides.remark(self.senses, body, end))
            ):
                yield end, UNCLEAR // 3 + 4 * length, [replace(remark, text=text, joint=joint, by=by)]

    def _player(self, at: int) -> Mention | None:
        things = (
            each.value.value for each in self._phrases(at) if each.value.role == "thing" and each.cost < 4
        )
        return next((each for each in things if each.kind == "player" or each.word.startswith("he:")), None)

    def _presence(self, start: int, end: int) -> Holding | None:
        """One phrase has to name all its cards."""
        if not asides.is_a_presence(self.senses, start, end):
            return None
        cards = [
            at for at in range(start, end) if any(each.cost < 2 for each in self.senses[at].get("card", ()))
        ]
        for at in range(start, min(cards, default=-1) + 1):
            for phrase in sorted(self._phrases(at), key=lambda each: (each.cost, -each.end)):
                role, things = phrase.value
                if (
                    role == "thing"
                    and cards[-1] < phrase.end <= end
                    and all(each.card for each in things.members)
                ):
                    mine = any(
                        each.value == "mine"
                        for here in self.senses[start:end]
                        for each in here.get("pronoun", ())
                    )
                    later = (one + 1 for one in range(phrase.end, end - 1) if "prep:for" in self.senses[one])
                    around = (*range(start, at + 1), *later)
                    holder = ME if mine else next(filter(None, map(self._player, around)), None)
                    if any("across" in here for here in self.senses[start:end]) or (
                        not holder
                        and any(here.keys() & {"pilot", "relation"} for here in self.senses[start:at])
                    ):
                        holder = FOE
                    return Holding(things=things, holder=None if things.owner else holder)
        return None

    def _opens_with_is(self) -> bool:
        return self.words[0].text in ("is", "are", "does")

    def _is_a_copula(self, at: int) -> bool:
        """In the middle of a statement, "is" and "has" open no question."""
        return any(each.value.concept in ("be", "have") for each in self.senses[at].get("aux", ()))

    def _is_set_off(self, end: int) -> bool:
        return end == self.size or any(each.value != "and" for each in self.senses[end].get("joint", ()))

    def _joints(self, start: int) -> list[tuple[int, str, int]]:
        """Where a clause's body can begin after its joining words, what they come to, and their cost."""
        found = [(start, "", 0)]
        for at, joint, cost in found:
            for each in self.senses[at].get("joint", ()) if at < self.size and at < start + 6 else ():
                weaker = each.value == "pause" or (
                    each.value in ("and", "but", "so") and joint not in ("", "pause")
                )
                asks_who = self.asks and at > start and self.words[at].text == "who"
                if each.value in ("which", "or") and (
                    (asks_who and not any("comma" in here for here in self.senses[at:]))
                    or not start
                    or any(one.end > at + 1 for one in self.senses[at].get("wh", ()))
                ):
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

    def _is_worded_as_a_question(self, start: int, end: int) -> bool:
        opening = next((each for each in self.senses[start:end] if not each.keys() & {"filler", "when"}), {})
        marked = (
            (self._opens_question(at) and (at == start or "relative" not in self.senses[at]))
            or self.senses[at].keys() & {"query", "asking"}
            for at in range(start, end)
        )
        inverted = ("comma" in a and "aux" in b for a, b in pairwise(self.senses[start:end]))
        return "aux" in opening or any(marked) or any(inverted) or "tag" in self.senses[end - 1]

    def _goes_on_to_ask(self, start: int, end: int) -> bool:
        return any("joint" in a and "aux" in b for a, b in pairwise(self.senses[start:end]))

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
            if at > body and any(each.value == "but" and each.end > at + 1 for each in self._joints_at(at)):
                break  # No clause goes on through "even though".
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

    def _joints_at(self, at: int) -> Sequence[Reading]:
        return self.senses[at].get("joint", ()) if at < self.size else ()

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
        if not setting.may_ask or asks_anyway or setting.joint in (*_SUBORDINATE, "whether"):
            return
        if asking := self._best(ways, setting, end, True):
            remark = bool(plain and isinstance(plain[1][-1], Question))
            tagged = "tag" in self.senses[-1] and "tag" not in self.senses[end - 1]
            misplaced = 1 - remark if end == self.size else 3 - 2 * remark + 6 * tagged
            yield asking[0] + misplaced + 4 * (setting.joint == "but"), asking[1]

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

    def _table(self, start: int, end: int) -> Iterator[Table]:
        """Small talk may say in passing what game it is, and how many play."""
        for phrase in (each for at in range(start, end) for each in self._phrases(at) if each.end <= end):
            role, value = phrase.value
            if role in ("format", "seats"):
                yield Table(format=value) if role == "format" else Table(seats=value)

    def _has_a_spell(self, start: int, end: int) -> bool:
        cards = (each for here in self.senses[start:end] for each in here.get("card", ()) if each.cost < 2)
        return any(each.value.is_spell and each.value.whole for each in cards)

    def _card(self, start: int, end: int) -> Mention | None:
        cards = (each for here in self.senses[start:end] for each in here.get("card", ()) if each.cost < 2)
        return next((Mention(kind="card", card=each.value, det="the") for each in cards), None)

    def _text(self, start: int, end: int) -> str:
        words = self.words[start:end]
        return (
            self.message[min(each.start for each in words) : max(each.end for each in words)] if words else ""
        )


def _rarity(frame: Frame) -> int:
    """Of two readings that take the same words, the plainer kind of statement is meant."""
    if isinstance(frame, Holding):
        return 2 * frame.listed
    if isinstance(frame, Deed):
        return 2 * (frame.card is None and bool(frame.effect) and frame.joint not in ("to", "", "by")) + (
            frame.card is None
        )
    return 3 if isinstance(frame, Cause) else int(isinstance(frame, Outcome | Choice | Gap))


def _misfit(last: Frame | None, joint: str) -> int:
    """What it costs for a clause to hang on the one before by that joint."""
    if isinstance(last, Cause):
        return UNCLEAR * (joint not in ("", "to", "which"))
    about = last.about if isinstance(last, Question) else None
    takes_one = isinstance(about, Outcome) and about.measure in ("cost", "limit", "turns")
    return 15 * (isinstance(about, Outcome) and joint == "to" and not takes_one)


def _can_run_on(last: Frame | None, frame: Frame) -> bool:
    """With nothing between two clauses, the first has to be more than a name, and they cannot both ask."""
    if isinstance(last, Holding) and last.listed and not isinstance(frame, Question):
        return isinstance(frame, Choice)
    if isinstance(frame, Question) and not frame.asked and last and last.joint == "which":
        return False
    if isinstance(last, Table) and last.players:
        return False
    return not (isinstance(last, Question) and not isinstance(frame, Deed | Choice)) and not isinstance(
        last, Aside | Unclear
    )


def _oddness(clause: Clause, setting: _Setting) -> int | None:
    """How far the clause is from a plain one. None if it cannot stand where it does."""
    verb, subject, joint = clause.verb, clause.subject, clause.joint
    if joint in ("to", "by", "without", "instead") and (verb is None or (subject and not clause.passive)):
        return None
    if (joint in ("when", "if") and clause.worded_as_question) or (
        clause.set_off and (setting.later or not setting.may_ask or not verb)
    ):
        return None
    if joint == "to" and clause.aux - {"be", "get", "have", "can"}:
        return None
    elliptic = joint == "before" and "can" in clause.aux  # "Before he can"
    if joint in ("which", "when", "because", "while", "before", "whether") and verb is None and not elliptic:
        return None
    stands_alone = verb and (subject or verb.form == "ing" or clause.was_asking or clause.there)
    if (
        not setting.joined
        and not stands_alone
        and not any(each.role in ("idiom", "query") for each in clause.others)
    ) and not clause.aux:
        return None
    if (setting.governed and not verb and not clause.aux) or (
        clause.aux == {"can"} and setting.later and not (verb or subject or clause.was_asking)
    ):
        return None
    as_object = (
        subject is not None and subject.word in ("him:m", "him:f", "him:n") and "can" not in clause.aux
    )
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
        bare = not (clause.objects or clause.amounts or clause.aux or clause.traits) and verb.form != "ing"
        odd += 5 * (bare and joint in ("", "pause", "but"))
        odd += 0 if joint in ("to", "by", "which") else 1 if joint in ("and", "then") or verb.form else 2
        odd -= (
            NO_JOINT - 1 if setting.later and not joint and verb.form == "ing" and not setting.governed else 0
        )
    return odd + 2 * ("be" in clause.aux and not verb.form and not clause.passive)
