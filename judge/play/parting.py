"""Hears a line that tells of several things: "Ann casts Shock on Bob and it resolves"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play.adding import Heard
from judge.play.hearing import Hearing, is_mapping
from judge.play.meaning import speaks_of_self
from judge.record import say
from judge.talk.draft import Draft
from judge.talk.sentences.reading import MOST_WORDS
from judge.talk.table import Table

_JOINT = re.compile(
    r"(?i)[,.!]? (?:and then|and|then|but|so|et puis|et|puis|mais),? |[,.!] "
    r"| (?=(?:choosing|naming|copying|targeting|en) )"
)
_PRONOUN = re.compile(r"(?i)^(he|she|they|il|elle) ")
_GENDERS = {"he": "m", "il": "m", "she": "f", "elle": "f"}
_REACTION = re.compile(r"(?i)(\S+ ){0,2}(block|chump|bloqu|respond|r[ée]pond|counter|contr)")


def hear(table: Table, draft: Draft, text: str) -> Heard:
    """All of it or, with `Invalid`, none. It is parted only where it cannot be read whole."""
    return _Parting(table).hear(draft, [text])


class _Parting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.tries = 40
        """A bound on the search, for a long line with a slip near its end."""

    def hear(self, draft: Draft, wordings: list[str]) -> Heard:
        faults = []
        for text, rest in _cuts(wordings):
            self.tries -= 1
            try:
                first = Hearing(self.table, self.table.show(draft)).hear(text)
            except Invalid as fault:
                faults.append(fault)
                if self.tries < 0:
                    break
                continue
            if not rest:
                return first
            try:
                return self._rest(first, text, rest)
            except Invalid as fault:
                faults.insert(len(faults) if _is_vague(fault) else 0, fault)
                break
        raise next((fault for fault in faults[: len(wordings)] if not _is_vague(fault)), faults[0])

    def _rest(self, first: Heard, text: str, rest: str) -> Heard:
        stuck = self.table.stepper.stuck
        same = first.subject and not (_PRONOUN.match(rest) and _may_be_another(first, text, rest))
        subject = [f"{first.subject} {_PRONOUN.sub('', rest)}"] if same else []
        try:
            second = self.hear(first.draft, [rest, *subject])
        except Invalid:
            if not stuck:
                raise
            self.table.show(first.draft)
            return first._replace(remarks=(say("play.rest_left_out", text=rest),), left_out=rest)
        return second._replace(
            assumed=first.assumed + second.assumed,
            step=second.step or first.step,
            names=first.names + second.names,
            loose=first.loose or second.loose,
            retold=(),
        )


def _may_be_another(first: Heard, text: str, rest: str) -> bool:
    """Whether the "he" that opens the rest could be anyone but the subject of the first part."""
    head = first.draft.head
    others = (name for name in head.players if name != first.subject)
    named = [name for name in others if _names(text, name)]
    predicate = _PRONOUN.sub("", rest)
    passes = predicate.lower().startswith("pass")  # The subject does so first, whoever is meant.
    if speaks_of_self(text):
        return True
    if named and not passes and _fits_only(rest, first.subject or "", named):
        return False
    return bool((named and not passes) or _REACTION.match(predicate))


def _fits_only(rest: str, subject: str, others: list[str]) -> bool:
    """The others are ruled out by their first names, or by being named beside the pronoun."""
    from judge.talk.senses import gender

    if not (said := _GENDERS.get(rest.split()[0].lower())) or gender(subject) not in (said, "n"):
        return False
    return all(gender(each) not in (said, "n") or _names(rest, each) for each in others)


def _names(text: str, player: str) -> bool:
    return bool(re.search(rf"\b{re.escape(fold(player))}\b", fold(text)))


def _cuts(wordings: list[str]) -> Iterator[tuple[str, str]]:
    """Each wording whole, and then ever shorter beginnings, with what is left."""
    yield from ((text, "") for text in wordings)
    if not is_mapping(wordings[0]) and len(wordings[0].split()) <= MOST_WORDS:
        cuts = [(text[: at.start()], text[at.end() :]) for text in wordings for at in _JOINT.finditer(text)]
        yield from sorted((cut for cut in cuts if all(cut)), key=lambda cut: len(cut[1]))


def _is_vague(fault: Invalid) -> bool:
    return fault.cause.key in ("sentence.not_understood", "play.nothing_asked")
