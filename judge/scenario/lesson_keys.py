"""What a scenario says of itself as a lesson: its topic, its level, and which questions to draw from it."""

from __future__ import annotations

from typing import Any

from judge.scenario import scalars
from judge.scenario.model import LEVELS, QUESTION_KINDS
from judge.scenario.nodes import Items
from judge.scenario.reader import Fields, Reader


def read_lesson_keys(reader: Reader, top: Fields) -> dict[str, Any]:
    """The fields of the `Scenario`, for the keys that are written."""
    found: dict[str, Any] = {}
    if "topic" in top:
        found["topic"] = scalars.name(top["topic"])
    if "level" in top:
        found["level"] = int(scalars.word(top["level"], tuple(map(str, LEVELS))))
    if "auto_questions" in top:
        node = top["auto_questions"]  # No card is among them, so none is looked up for its comma.
        pieces = node.items if isinstance(node, Items) else reader.pieces(node)
        kinds = {scalars.word(each, (*QUESTION_KINDS, "all", "none")) for each in pieces}
        found["auto_questions"] = tuple(kind for kind in QUESTION_KINDS if kinds & {kind, "all"})
    return found
