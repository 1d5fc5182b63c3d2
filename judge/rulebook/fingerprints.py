"""Recognises a rule by its wording, from hashes that hold none of its text.

Those of each edition's book are in `prints/`. `python -m judge.rulebook BOOK.txt` writes them.
"""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("prints")
SKETCH_SIZE = 18
LEAST_LIKENESS = 50
MARGIN = 15
"""By how many points a reworded rule must beat every other. Likeness is in percent."""
_ASIDE = re.compile(r"\(?\bsee (?:also )?rules? \d[^()]*\)|\bsee (?:also )?rules? \d.*|\d{3}(?:\.\d+[a-z]*)?")
"""Cross-references, which change whenever other rules move."""


class Print(NamedTuple):
    digest: str
    """Of all its words."""
    sketch: frozenset[bytes]
    """The least hashes of its words and pairs of words. Two texts share them as they share the words."""
    rival: int = 0
    """Its likeness to the most alike of the other rules under its titles."""


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", _ASIDE.sub(" ", text.partition("\n")[0].lower()))


@lru_cache(maxsize=8192)
def digest(text: str) -> str:
    return blake2b(" ".join(_words(text)).encode(), digest_size=4).hexdigest()


def sketch(text: str) -> frozenset[bytes]:
    words = _words(text)
    features = {*words, *map(" ".join, pairwise(words))}
    hashes = {blake2b(each.encode(), digest_size=2).digest() for each in features}
    return frozenset(sorted(hashes)[:SKETCH_SIZE])


def likeness(one: frozenset[bytes], other: frozenset[bytes]) -> int:
    least = sorted(one | other)[:SKETCH_SIZE]
    return 100 * sum(each in one and each in other for each in least) // max(1, len(least))


def titles(number: str) -> tuple[str, ...]:
    """The numbers of the titles over a rule: its section's, and in 701 and 702 its keyword's."""
    section, dot, _ = number.partition(".")
    keyword = number.rstrip("abcdefghijklmnopqrstuvwxyz")
    if not dot:
        return ()
    return (section, keyword) if section in ("701", "702") and keyword != number else (section,)


def of_book(rules: Mapping[str, str]) -> dict[str, Print]:
    sketches = {number: sketch(text) for number, text in rules.items()}
    groups: dict[tuple[str, ...], list[str]] = {}
    for number in rules:
        groups.setdefault(titles(number), []).append(number)

    def rival(number: str) -> int:
        others = (each for each in groups[titles(number)] if each != number)
        return max((likeness(sketches[number], sketches[each]) for each in others), default=0)

    return {number: Print(digest(text), sketches[number], rival(number)) for number, text in rules.items()}


def lines(prints: Mapping[str, Print]) -> Iterator[str]:
    for number, each in prints.items():
        yield f"{number} {each.digest} {each.rival} {b64encode(b''.join(sorted(each.sketch))).decode()}\n"


@cache
def _stored(edition: str) -> dict[str, str]:
    rows = (line.partition(" ") for line in (FOLDER / f"{edition}.txt").read_text("ascii").splitlines())
    return {number: rest for number, _, rest in rows}


@cache
def digests(edition: str) -> frozenset[str]:
    """Those of all its rules, titles aside."""
    return frozenset(row.partition(" ")[0] for number, row in _stored(edition).items() if "." in number)


def stored(edition: str, number: str) -> Print | None:
    if (row := _stored(edition).get(number)) is None:
        return None
    own, rival, packed = row.split(" ")
    hashes = b64decode(packed)
    return Print(own, frozenset(hashes[place : place + 2] for place in range(0, len(hashes), 2)), int(rival))


def find(edition: str, number: str, rules: Mapping[str, str]) -> str | None:
    """The number that a rule of the edition's own book has in another book, if it is surely there."""
    wanted = stored(edition, number)
    if wanted is None:
        return None
    over = [title.digest for each in titles(number) if (title := stored(edition, each))]

    def is_under_them(other: str) -> bool:
        return [digest(rules.get(each, "")) for each in titles(other)] == over

    if number in rules and digest(rules[number]) == wanted.digest and is_under_them(number):
        return number
    neighbours = list(filter(is_under_them, rules))
    if same := [each for each in neighbours if digest(rules[each]) == wanted.digest]:
        return None if same[1:] else same[0]
    if "." not in number:
        return None
    reworded = (each for each in neighbours if digest(rules[each]) not in digests(edition))
    ranked = sorted(((likeness(wanted.sketch, sketch(rules[each])), each) for each in reworded), reverse=True)
    others = max([wanted.rival, *(score for score, _ in ranked[1:2])])
    if ranked and ranked[0][0] >= max(LEAST_LIKENESS, others + MARGIN):
        return ranked[0][1]
    # It may stand word for word under a title that has changed, unless the book always said it twice.
    same = [each for each, text in rules.items() if digest(text) == wanted.digest]
    once = sum(row.startswith(wanted.digest) for row in _stored(edition).values()) == 1
    return same[0] if once and len(same) == 1 else None
