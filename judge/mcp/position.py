"""The `state` of a JSON answer, with whatever is alike counted once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from msgspec.json import encode

from judge.mcp.results import Permanent, Player, State


def state_of(data: dict[str, Any] | None) -> State | None:
    if data is None:
        return None
    return State(
        turn=data["turn"],
        step=data["step"],
        active=data["active"],
        players={name: _player(player) for name, player in data["players"].items()},
        priority=data["priority"],
        stack=tuple(data["stack"]),
        draw=data["draw"],
    )


def in_runs(texts: Iterable[str], form: str = "{count} x {text}") -> tuple[str, ...]:
    """Equal neighbours become one entry, of that form."""
    runs = ((text, len(list(run))) for text, run in groupby(texts))
    return tuple(text if count == 1 else form.format(count=count, text=text) for text, count in runs)


def _player(data: dict[str, Any]) -> Player:
    alike: dict[bytes, list[dict[str, Any]]] = {}
    for each in data["battlefield"]:
        alike.setdefault(encode(each), []).append(each)
    return Player(
        life=data["life"],
        lost=data["lost"],
        poison=data["poison"],
        commander_damage=data["commander_damage"],
        battlefield=tuple(_permanent(group[0], len(group)) for group in alike.values()),
        hand=dict(Counter(data["hand"])),
        graveyard=dict(Counter(data["graveyard"])),
        exile=dict(Counter(data["exile"])),
        command=dict(Counter(data["command"])),
        library=in_runs(data["library"]),
    )


def _permanent(data: dict[str, Any], count: int) -> Permanent:
    return Permanent(
        name=data["name"],
        types=tuple(data["types"]),
        count=count,
        size="" if data["power"] is None else f"{data['power']}/{data['toughness']}",
        tapped=data["tapped"],
        damage=data["damage"],
        counters=data["counters"],
        colors=tuple(data["colors"]),
    )
