"""How many cards the judge understands, and which clauses stand in the way."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.abilities import Keyword, Unread
from judge.games.magic.model.base import Ability, walk_all
from judge.games.magic.model.card import UNKNOWN, Card
from judge.kernel.errors import Invalid

Meaning = Callable[[Keyword], Iterable[Ability]]
"""What the engine makes of a keyword: `Unread`, if it does not know it."""

_CHUNK = 250


class Blocker(Struct):
    clause: str
    """With the card's own name as `~`, numbers as `N` and mana as `{M}`."""
    cards: int
    alone: int
    """How many of those cards have no other unread clause."""
    example: str


class Coverage(Struct):
    total: int
    understood: int
    blockers: list[Blocker]
    missing: list[str]
    """Names that are not those of exactly one card."""
    faults: dict[str, str]
    """Cards on which the reader itself failed, with the error."""


class _Result(NamedTuple):
    name: str
    clauses: tuple[str, ...] = ()
    missing: bool = False
    fault: str | None = None


def unread(part: object, meaning: Meaning) -> Iterator[str]:
    """The clauses that the engine cannot play, in granted abilities and tokens too."""
    for each in walk_all(part):
        meant = meaning(each) if isinstance(each, Keyword) else (each,)
        yield from (ability.clause for ability in meant if isinstance(ability, Unread))


def measure(names: Sequence[str], meaning: Meaning, top: int) -> Coverage:
    results = _read_all(names, meaning)
    cards = Counter(clause for result in results for clause in result.clauses)
    alone = Counter(result.clauses[0] for result in results if len(result.clauses) == 1)
    examples = {clause: result.name for result in reversed(results) for clause in result.clauses}
    return Coverage(
        total=len(results),
        understood=sum(not (each.clauses or each.missing or each.fault) for each in results),
        blockers=[
            Blocker(each, count, alone[each], examples[each]) for each, count in cards.most_common(top)
        ],
        missing=[result.name for result in results if result.missing],
        faults={result.name: result.fault for result in results if result.fault},
    )


def _read_all(names: Sequence[str], meaning: Meaning) -> list[_Result]:
    chunks = [names[start : start + _CHUNK] for start in range(0, len(names), _CHUNK)]
    workers = min(os.cpu_count() or 1, len(chunks) // 2)
    if workers < 2:
        return _read_chunk(meaning, names)
    with ProcessPoolExecutor(workers) as pool:
        return [result for chunk in pool.map(partial(_read_chunk, meaning), chunks) for result in chunk]


def _read_chunk(meaning: Meaning, names: Sequence[str]) -> list[_Result]:
    catalog = Catalog()
    return [_read(catalog, name, meaning) for name in names]


def _read(catalog: Catalog, name: str, meaning: Meaning) -> _Result:
    try:
        card, _ = catalog.find(name) or (UNKNOWN, None)
        if card is UNKNOWN:
            return _Result(name, missing=True)
        clauses = dict.fromkeys(_pattern(clause, card) for clause in unread(card, meaning))
    except Invalid:
        raise
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            raise
        return _Result(name, fault=f"{type(error).__name__}: {error}")
    return _Result(card.name, tuple(clauses))


def _pattern(clause: str, card: Card) -> str:
    for face in card.faces:
        clause = clause.replace(face.name, "~")
    return re.sub(r"\d+", "N", re.sub(r"(?:\{[\dWUBRGCXP/]+\})+", "{M}", clause))
