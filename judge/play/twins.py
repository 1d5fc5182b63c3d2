"""Gives ids to creatures of one name, once somebody speaks of "the second" or "the other"."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import say
from judge.scenario.model import Act
from judge.scenario.nodes import Items, Pairs, Scalar
from judge.talk.draft import Data, Draft, Line
from judge.talk.sentences.scope import ORDINALS, Scope, strings


def numbered(scope: Scope, said: Data) -> str | None:
    """A name that was given an ordinal, which is not yet an id."""
    for reference in strings(said):
        ordinal, _, name = reference.partition(" ")
        if ordinal in ORDINALS and name in scope.on_table.values() and fold(reference) not in scope.ids:
            return name
    return None


def tell_apart(draft: Draft, name: str) -> Draft:
    """They are numbered in the order in which they attacked or blocked. Raises `Invalid`."""
    ids = [f"{ordinal} {name}" for ordinal in ORDINALS]
    left, players = list(ids), {}
    for player, keys in draft.head.players.items():
        entries = []
        for entry in keys.get("battlefield", ()):
            if fold(entry["card"]) != fold(name) or "id" in entry or entry.get("count", 1) > len(left):
                entries.append(entry)
            else:
                single = {key: value for key, value in entry.items() if key != "count"}
                entries += [single | {"id": left.pop(0)} for _ in range(entry.get("count", 1))]
        players[player] = keys | ({"battlefield": entries} if entries else {})
    holders = [player for player, keys in players.items() if keys != draft.head.players[player]]
    if len(ids) - len(left) < 2 or len(holders) > 1:
        raise Invalid(say("play.no_twins", name=name), fix=say("play.fix_twins"))
    return Draft(
        replace(draft.head, players=players), tuple(_with_ids(each, name, ids) for each in draft.lines)
    )


def _with_ids(line: Line, name: str, ids: list[str]) -> Line:
    step, left = line.step, list(ids)
    if not isinstance(step, Act) or not any(name in pair for pair in step.action.pairs):
        return line
    declared = any(first == name for first, _ in step.action.pairs)

    def rewritten(node: Any) -> Any:
        if isinstance(node, Scalar):
            return (
                replace(node, text=left.pop(0) if declared else ids[0])
                if node.text == name and left
                else node
            )
        if isinstance(node, Items):
            return replace(node, items=tuple(map(rewritten, node.items)))
        assert isinstance(node, Pairs)
        return replace(node, pairs=tuple((rewritten(key), rewritten(value)) for key, value in node.pairs))

    return Line(rewritten(line.node), line.said)
