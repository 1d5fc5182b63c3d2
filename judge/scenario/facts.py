"""What an `expect` or a `claim` says, as one `Fact` a leaf."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from judge.colors import COLOR_WORDS, COLORS
from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import say
from judge.scenario import scalars
from judge.scenario.entries import read_counters
from judge.scenario.model import Fact
from judge.scenario.nodes import Node, Pairs, Scalar, is_empty
from judge.scenario.reader import Reader

_KINDS = ("priority", "active", "turn", "step", "stack", "life", "poison", "lost", "zones", "cards")
_NOBODY = ("nobody", "none", "no one", "personne")
_COLORS = (*COLORS.values(), "colorless")
_COLOR_OF = {
    **{letter.lower(): color for letter, color in COLORS.items()},
    **{word: color for color, words in COLOR_WORDS.items() for word in words.split("|")[1:]},
    **dict.fromkeys(("c", "incolore", "colourless"), "colorless"),
}


def read_facts(reader: Reader, node: Node) -> tuple[Fact, ...]:
    fields = reader.fields(node, _KINDS, "facts")
    facts = tuple(fact for kind, value in fields.items() for fact in _facts(reader, kind, value))
    if not facts:
        raise Invalid(say("load.no_facts", key=node.key), node.line, say("load.fix_no_facts", words=_KINDS))
    return facts


def _facts(reader: Reader, kind: str, node: Node) -> Iterator[Fact]:
    match kind:
        case "priority":
            yield Fact((kind,), None if _is_nobody(reader, node) else reader.player(node))
        case "active":
            yield Fact((kind,), reader.player(node))
        case "turn":
            yield Fact((kind,), scalars.positive(node, "turn"))
        case "step":
            yield Fact((kind,), reader.step(node))
        case "stack":
            yield Fact((kind,), reader.references(node))
        case "lost":
            yield Fact((kind,), () if _is_nobody(reader, node) else reader.player_list(node))
        case "life" | "poison":
            number = scalars.integer if kind == "life" else scalars.count
            for who, value in reader.named(node):
                yield Fact((kind, reader.player_or_team(who)), number(value))
        case "zones":
            for who, zones in reader.named(node):
                player = reader.player(who)
                for zone, value in reader.fields(zones, reader.vocabulary.zones, "zones").items():
                    yield Fact((kind, player, zone), _contents(reader, value))
        case "cards":
            readers = _attributes(reader)
            for card, attributes in reader.named(node):
                if is_empty(attributes):
                    raise scalars.wrong(attributes, "mapping")
                for attribute, value in reader.fields(attributes, readers, "card_facts").items():
                    about = "counters" if attribute == "loyalty" else attribute  # 306.5c
                    yield Fact((kind, scalars.name(card), about), readers[attribute](value))


def _is_nobody(reader: Reader, node: Node) -> bool:
    word = fold(node.text) if isinstance(node, Scalar) else ""
    return is_empty(node) or (word in _NOBODY and word not in reader.players)


def _contents(reader: Reader, node: Node) -> int | tuple[str, ...] | dict[str, int]:
    if isinstance(node, Pairs) and node.pairs:
        return {scalars.name(card): scalars.count(count) for card, count in reader.named(node)}
    if isinstance(node, Pairs):
        return ()
    return reader.references(node) if scalars.as_integer(node) is None else scalars.count(node)


def _attributes(reader: Reader) -> dict[str, Callable[[Node], Any]]:
    def lower_case_words(node: Node) -> tuple[str, ...]:
        return tuple(fold(scalars.name(item)) for item in reader.pieces(node))

    def type_words(node: Node) -> tuple[str, ...]:
        return tuple(word.capitalize() for words in lower_case_words(node) for word in words.split())

    vocabulary = reader.vocabulary
    return {
        "zone": lambda node: scalars.word(node, (*vocabulary.zones, "stack"), vocabulary.key_synonyms),
        "controller": reader.player,
        "tapped": scalars.flag,
        "power": scalars.integer,
        "toughness": scalars.integer,
        "colors": lambda node: tuple(scalars.word(each, _COLORS, _COLOR_OF) for each in reader.pieces(node)),
        "counters": lambda node: read_counters(reader, node),
        "damage": scalars.count,
        "attacking": _flag_or_reference,
        "blocking": _flag_or_reference,
        "blocked": scalars.flag,
        "has": lower_case_words,
        "loyalty": lambda node: {"loyalty": scalars.count(node)},
        "types": type_words,
        "subtypes": type_words,
    }


def _flag_or_reference(node: Node) -> bool | str:
    flag = scalars.as_flag(node)
    return scalars.name(node) if flag is None else flag
