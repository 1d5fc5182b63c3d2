"""Reads what it can of a paragraph that it cannot read whole, for players who do the rest by hand."""

from __future__ import annotations

import re

from msgspec.structs import replace

from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.base import Ability, Node, rebuilt, walk_all
from judge.games.magic.model.card import Face
from judge.games.magic.model.effects import GainLife
from judge.games.magic.model.flow import Seq
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.oracle.faces import read_face, read_lines
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.tokens import SELF, without_name
from judge.games.magic.oracle.unread import EVENT, LABEL

MOST_SENTENCES = 16
_MARK = 9973
_BLANK = f"You gain {_MARK} life."
"""Holds the place of a sentence while the rest is read, and is then taken out."""
_SENTENCE = re.compile(r"""(?:"[^"]*(?<!\.)"|[^".\n])*(?:\.|"[^"]*\."|$)""", re.MULTILINE)
_OPENING = re.compile(
    rf"\s*(?:• (?:[^.—]+ — )?|(?={EVENT})[^,]*, (?!if )|(?!when|at |if |as )[^.\":\n]*: |[IVX, ]+ — )?", re.I
)
"""What comes before the first instruction: a bullet, a trigger's event, a cost, a chapter's number."""
_UNSPLIT_TRIGGER = re.compile(rf"{LABEL}(?:when|whenever|at) ", re.I)
_REFERS_BACK = re.compile(
    r"\b(?:it|its|they|them|their|that|those|this way|otherwise|instead|x|(?:if|when) you (?:do|don't|can't)"
    r"|the (?!battlefield|beginning|next|end|number|game)\w+)\b",
    re.I,
)


def read_in_part(book: Phrasebook, face: PrintedFace) -> tuple[Face, list[str]]:
    """The face with the sentences that can be read, and those that were left out."""
    texts, left_out = [], []
    for text, abilities in read_lines(book, face):
        if _has_unread(abilities) and (found := _readable(book, face, without_name(text, face))):
            text = found[0]
            left_out += [each.replace(SELF, face.name) for each in found[1]]
        texts.append(text)
    return rebuilt(read_face(book, replace(face, text="\n".join(texts))), _without_blank), left_out


def _has_unread(abilities: tuple[Ability, ...]) -> bool:
    return any(isinstance(part, Unread) for part in walk_all(abilities))


def _readable(book: Phrasebook, face: PrintedFace, text: str) -> tuple[str, list[str]] | None:
    """The paragraph with blanks for the sentences that it leaves out, and those. None if it keeps none."""
    pieces = _pieces(text)
    open_ = [place for place, (_, sentence) in enumerate(pieces) if sentence]
    if len(pieces) > MOST_SENTENCES:
        return None

    def written(kept: set[int], blank: str) -> str:
        return "".join(
            opening + (sentence if place in kept or not sentence else blank)
            for place, (opening, sentence) in enumerate(pieces)
        )

    def is_read(kept: set[int], blank: str) -> bool:
        lines = read_lines(book, replace(face, text=written(kept, blank)))
        return bool(lines) and not any(_has_unread(abilities) for _, abilities in lines)

    blank = _BLANK if is_read(set(), _BLANK) else ""  # A static ability has no place for an instruction.
    kept: set[int] = set()
    for place in open_:
        if not _leans_on_a_gap(pieces, place, kept) and is_read(kept | {place}, blank):
            kept.add(place)
        elif re.search(r"\binstead\b", pieces[place][1]):  # It may be that the one before does not happen.
            kept.discard(place - 1)
    if (not kept and len(open_) == len(pieces)) or not is_read(kept, blank):
        return None
    left_out = [pieces[place][1] for place in open_ if place not in kept]
    return (written(kept, blank), left_out) if left_out else None


def _pieces(text: str) -> list[tuple[str, str]]:
    """Each sentence as its opening and its instruction. What cannot be left out is all opening."""
    pieces: list[tuple[str, str]] = []
    end = 0
    for found in _SENTENCE.finditer(text):
        if not found[0].strip():
            continue
        whole, end = text[end : found.end()], found.end()
        starts_line = not pieces or whole.startswith("\n")
        opening = _OPENING.match(whole) if starts_line else re.match(r"\s*", whole)
        assert opening
        fixed = whole.rstrip().endswith("—") or (
            not pieces and _UNSPLIT_TRIGGER.match(whole) and not opening[0]
        )
        pieces.append((whole, "") if fixed else (opening[0], whole[opening.end() :]))
    return pieces if not text[end:].strip() else []


def _leans_on_a_gap(pieces: list[tuple[str, str]], place: int, kept: set[int]) -> bool:
    """Whether a sentence may speak of one that was left out, or be handed that one's target."""
    mode = max((each for each in range(place + 1) if "•" in pieces[each][0]), default=0)
    gaps = [pieces[each][1] for each in range(mode, place) if pieces[each][1] and each not in kept]
    sentence = pieces[place][1].lower()
    targets = "target" in sentence and any("target" in each.lower() for each in gaps)
    return bool(gaps and (targets or _REFERS_BACK.search(sentence)))


def _without_blank(part: Node) -> Node:
    return Seq(()) if isinstance(part, GainLife) and part.amount == _MARK else part
