"""The cards in a zone's set-up."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from judge.kernel.errors import Invalid
from judge.kernel.setup import Entry
from judge.names import fold
from judge.record import say
from judge.scenario import scalars
from judge.scenario.limits import within
from judge.scenario.nodes import Items, Node, Pairs, Scalar
from judge.scenario.reader import Reader, required

ENTRY_KEYS = tuple(key for key in Entry.__struct_fields__ if key != "line")
FLAG_KEYS = ("tapped", "face_down", "summoning_sick", "token", "commander")


def read_zone(reader: Reader, node: Node) -> tuple[Entry, ...]:
    entries = (entry for item in _listed(reader, node) for entry in _read_item(reader, item))
    return tuple(entry for entry in entries if entry.count)


def read_entry(reader: Reader, node: Node) -> Entry:
    if not isinstance(node, Pairs):
        if (size := scalars.as_integer(node)) is not None:
            raise Invalid(
                say("load.bare_count", count=size), node.line, say("load.fix_bare_count", count=size)
            )
        count, card = _counted(reader, node)
        return _register(reader, Entry(card=card, count=count, line=node.line))
    fields = reader.fields(node, ENTRY_KEYS, "entry")
    named = required(fields, "card", node.line, "entry")
    count, card = _counted(reader, named)
    if "count" in fields:
        if count != 1:
            raise Invalid(say("load.two_counts", card=card), named.line, say("load.fix_two_counts"))
        count = scalars.count(fields["count"])
    readers: dict[str, Callable[[Node], Any]] = {
        **dict.fromkeys(FLAG_KEYS, scalars.flag),
        **dict.fromkeys(("attached_to", "paired_with", "attacking", "blocking"), _other_party),
        "id": scalars.name,
        "chosen": lambda value: tuple(map(scalars.name, reader.items(value))),
        "damage": scalars.count,
        "casts": scalars.count,
        "owner": reader.player,
        "counters": lambda value: read_counters(reader, value),
    }
    details = {key: readers[key](value) for key, value in fields.items() if key in readers}
    return _register(reader, Entry(card=card, count=count, line=named.line, **details))


def read_counters(reader: Reader, node: Node) -> dict[str, int]:
    return {
        fold(scalars.name(kind)).replace("−", "-").replace("–", "-"): scalars.count(amount)
        for kind, amount in reader.named(node)
    }


def _listed(reader: Reader, node: Node) -> Iterable[Node]:
    if isinstance(node, Scalar) and "\n" in node.text.strip():
        from judge.scenario import deck_lists

        return deck_lists.block(reader, node)
    listed = reader.items(node)
    if isinstance(node, Items) and not node.inline:
        # A heading is a line without a count, among lines that have one.
        counted = {item.text[:1].isdigit() for item in listed if isinstance(item, Scalar)}
        if len(counted) == 2:
            from judge.scenario import deck_lists

            return deck_lists.cards(reader, listed)
    return listed


def _counted(reader: Reader, node: Node) -> tuple[int, str]:
    count, name = reader.counted(node)
    if any(mark in name for mark in "([*/") and not reader.is_card(name):
        from judge.scenario import deck_lists

        name = deck_lists.card_name(reader, name)
    return count, name


def _read_item(reader: Reader, node: Node) -> list[Entry]:
    """An entry, or a mapping of names to counts."""
    pairs = reader.pairs(node) if isinstance(node, Pairs) else []
    if not pairs or any(
        reader.key(key.text, ENTRY_KEYS) or scalars.as_integer(n) is None for key, n in pairs
    ):
        return [read_entry(reader, node)]
    return [
        _register(reader, Entry(card=scalars.name(card), count=scalars.count(count), line=card.line))
        for card, count in reader.named(node)
    ]


def _other_party(node: Node) -> str | None:
    flag = scalars.as_flag(node)
    if flag:
        raise scalars.wrong(node, "name")
    return scalars.name(node) if flag is None else None


def _register(reader: Reader, entry: Entry) -> Entry:
    reader.cards = within("cards", reader.cards + entry.count, entry.line)
    if entry.id is None:
        return entry
    folded = fold(entry.id)
    if entry.count > 1:
        cause = say("load.shared_id", id=entry.id, count=entry.count)
        raise Invalid(cause, entry.line, say("load.fix_shared_id"))
    if folded in reader.players:
        raise Invalid(say("load.id_is_player", id=entry.id), entry.line, say("load.fix_id"))
    if folded in reader.ids:
        cause = say("load.repeated_id", id=entry.id, line=reader.ids[folded])
        raise Invalid(cause, entry.line, say("load.fix_id"))
    reader.ids[folded] = entry.line
    return entry
