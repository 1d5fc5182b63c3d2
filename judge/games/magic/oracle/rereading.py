"""Reads a paragraph by its one-off reading."""

from __future__ import annotations

import re

from judge.games.magic.model.abilities import BATTLEFIELD, Spell
from judge.games.magic.model.base import Ability, Node
from judge.games.magic.model.refs import Target, That
from judge.games.magic.oracle import inserts, lines
from judge.games.magic.oracle.discourse import transform
from judge.games.magic.oracle.one_offs import OneOff
from judge.games.magic.oracle.phrasebook import Phrasebook


def reread(
    book: Phrasebook, one_off: OneOff, paragraph: str, symbol: str = "line", x_in_cost: bool = False
) -> tuple[Ability, ...] | None:
    if one_off.parts:
        from judge.games.magic.oracle.notation import build

        return tuple(map(_with_its_targets, build(book, one_off.parts, tuple[Ability, ...])))
    found: list[Ability] = []
    for text, kind in _lines(book, inserts.sealed(one_off.worded(paragraph)), symbol, x_in_cost):
        read = (lines.read(book, text, each, x_in_cost).abilities for each in (kind, "line"))
        if (abilities := next(filter(None, read), None)) is None:
            return None
        found += map(_with_its_targets, abilities)
    return tuple(found)


def _lines(book: Phrasebook, wording: str, symbol: str, x_in_cost: bool) -> list[tuple[str, str]]:
    """Each line with its symbol. A spell's instructions are one, and come after its other abilities."""
    texts = [each.strip() for each in re.split(r"\n(?!•)", wording) if each.strip()]
    if symbol != "spell":
        return [(text, symbol) for text in texts]

    def stands_alone(text: str) -> bool:
        abilities = lines.read(book, text, "line", x_in_cost).abilities
        return bool(abilities) and not any(
            isinstance(each, Spell) or getattr(each, "zones", None) == BATTLEFIELD for each in abilities or ()
        )

    alone = list(filter(stands_alone, texts))
    instructions = "\n".join(text for text in texts if text not in alone)
    return [*((text, "line") for text in alone), *([(instructions, "spell")] if instructions else [])]


def _with_its_targets(ability: Ability) -> Ability:
    """With each target in the place of the notation's `TARGET_1` and so on."""
    targets: dict[Node, Target] = {}

    def note(node: Node) -> None:
        if isinstance(node, Target):
            targets[That(f"target {node.slot + 1}")] = node

    def filled(node: Node) -> Node | None:
        return transform(targets[node], filled) if node in targets else None

    transform(ability, note)
    return transform(ability, filled)
