"""The scenario so far. It is never changed in place, so undo is a list of these."""

from __future__ import annotations

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, fields, replace

from judge.kernel.setup import Entry, Setup
from judge.scenario import words
from judge.scenario.data import flow, renamed, to_pairs
from judge.scenario.model import Step
from judge.scenario.nodes import Items, Node, Pair, Pairs, Scalar

Data = dict[str, Any]


class Head(Struct, frozen=True):
    """All of a scenario but its script."""

    others: tuple[Pair, ...]
    """The top-level keys besides `players` and `start`, as they were written."""
    players: dict[str, Data]
    start: Data = {}
    unnamed: tuple[str, ...] = ()
    """The players who hold a seat for someone who has not been mentioned yet."""

    me: str = ""
    """The name of the player who types "I"."""

    def node(self) -> Pairs:
        """Without a `quiz`, which points into the script. It is kept for saving."""
        table = to_pairs({"players": self.players, "start": self.start, "script": []}, 0)
        others = (pair for pair in self.others if not words.match(pair[0].text, ("quiz",)))
        return Pairs(0, "", (*others, *table.pairs))


class Line(NamedTuple):
    node: Pairs | Items
    """The step as a mapping."""
    said: str = ""
    """The sentence that it came from."""
    step: Step | None = None
    """As it was read; None until it has been."""


class Draft(NamedTuple):
    head: Head
    lines: tuple[Line, ...] = ()

    def then(self, *steps: Data) -> Draft:
        return Draft(self.head, (*self.lines, *(Line(to_pairs(step, 0)) for step in steps)))

    def repeating(self, place: int, times: int) -> Draft:
        """With the steps from that place on played so many times more."""
        steps = (
            Scalar(0, "script", "steps"),
            Items(0, "steps", tuple(each.node for each in self.lines[place:])),
        )
        loop = Pairs(0, "script", (*to_pairs({"repeat": times}, 0).pairs, steps))
        return Draft(self.head, (*self.lines, Line(loop)))


def players_of(setup: Setup) -> dict[str, Data]:
    return {
        player.name: {key: _plain(value) for key, value in (player.details | player.zones).items()}
        for player in setup.players
    }


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if isinstance(value, Entry):
        usual = {field.name: field.default for field in fields(Entry)} | {"line": value.line, "counters": {}}
        return {key: each for key, each in asdict(value).items() if each != usual[key]}
    return value


def with_name(draft: Draft, old: str, new: str) -> Draft:
    """The same draft, with a seat's stand-by name replaced by a real one."""
    head = draft.head
    unnamed = tuple(name for name in head.unnamed if name != old)
    players, start = renamed(head.players, old, new), renamed(head.start, old, new)
    head = replace(head, players=players, start=start, unnamed=unnamed)
    return Draft(head, tuple(Line(_renamed(line.node, old, new), line.said) for line in draft.lines))


def _renamed(node: Any, old: str, new: str) -> Any:
    if isinstance(node, Scalar):
        return Scalar(node.line, node.key, renamed(node.text, old, new), node.plain)
    if isinstance(node, Items):
        return Items(node.line, node.key, tuple(_renamed(each, old, new) for each in node.items), node.inline)
    pairs = tuple((_renamed(key, old, new), _renamed(value, old, new)) for key, value in node.pairs)
    return Pairs(node.line, node.key, pairs, node.inline)


def as_yaml(draft: Draft) -> str:
    """A scenario file that ends where the draft does."""
    head = draft.head
    rows = [row for key, value in head.others for row in _block(key, value, "")]
    rows.append("players:")
    for name, keys in head.players.items():
        rows.append(f"  {flow(name)}:" + ("" if keys else " {}"))
        rows += [f"    {key}: {flow(_short(value))}" for key, value in keys.items()]
    rows += [f"start: {flow(head.start)}"] if head.start else []
    rows.append("script:")
    for line in draft.lines:
        rows += [f"  # {line.said}"] if line.said else []
        rows += _item(line.node, "  ")
    return "\n".join([*rows, "  - stop: true", ""])


def _short(value: Any) -> Any:
    if isinstance(value, list):
        return [each["card"] if isinstance(each, dict) and len(each) == 1 else each for each in value]
    return value


def _block(key: Scalar, value: Node, indent: str) -> list[str]:
    start = f"{indent}{_inline(key)}:"
    if _fits_a_line(value):
        return [f"{start} {_inline(value)}"]
    if isinstance(value, Scalar):
        return [f"{start} {value.text}"]
    if isinstance(value, Items):
        return [start, *(row for item in value.items for row in _item(item, indent + "  "))]
    return [start, *(row for pair in value.pairs for row in _block(*pair, indent + "  "))]


def _item(node: Node, indent: str) -> list[str]:
    if _fits_a_line(node):
        return [f"{indent}- {_inline(node)}"]
    if isinstance(node, Scalar):
        return [f"{indent}- {node.text}"]
    return [f"{indent}-", *_block(Scalar(0, "", "_"), node, indent)[1:]]


def _fits_a_line(node: Node, inline: bool = False) -> bool:
    """Not so an unquoted comma outside brackets: it may part two names, which quotes would join."""
    if isinstance(node, Scalar):
        return inline or not (node.plain and "," in node.text) or any(each in node.text for each in ":#{[\n")
    inside = node.items if isinstance(node, Items) else [value for _, value in node.pairs]
    return all(_fits_a_line(each, inline or node.inline) for each in inside)


def _inline(node: Node) -> str:
    if isinstance(node, Items):
        return "[" + ", ".join(map(_inline, node.items)) + "]"
    if isinstance(node, Pairs):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(value)}" for key, value in node.pairs) + "}"
    if node.plain and (node.text in ("", "null", "~") or node.text.lstrip("+-").isdigit()):
        return node.text or "null"
    return flow(node.text)
