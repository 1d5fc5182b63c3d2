"""Lists, mappings and names, read with what is known of the scenario: its game, players and cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable

from judge import games
from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import Message, say
from judge.scenario import commas, scalars, words
from judge.scenario.limits import Expansion, within
from judge.scenario.nodes import Items, Node, Pair, Pairs, Scalar, is_empty

Fields = dict[str, Node]

_COUNT_FIRST = re.compile(r"(?P<count>[0-9]+)(?: ?[xX×] | ?×| )(?P<name>.+)")
_COUNT_LAST = re.compile(r"(?P<name>.+) [xX×] ?(?P<count>[0-9]+)")
_TRIGGER_NUMBER = re.compile(r"#[0-9]+$")
_PROSE_KEYS = ("note", "text", "title", "about", "ask", "why")


class Reader:
    def __init__(self, game: str, is_card: Callable[[str], bool] | None, expansion: Expansion) -> None:
        self.game = game
        self.vocabulary = games.vocabulary(game)
        self.expansion = expansion
        self.players: dict[str, str] = {}
        """Folded name → declared spelling, as in `teams`."""
        self.teams: dict[str, str] = {}
        self.defined: set[str] = set()
        """The folded names of the scenario's own cards."""
        self.ids: dict[str, int] = {}
        """Folded id → its line."""
        self.cards = 0
        """How many cards the set-up has so far."""
        self.warnings: list[Message] = []
        self._is_card = is_card
        self._keys: dict[tuple[str, ...], str | None] = {}

    def is_card(self, name: str) -> bool:
        return fold(name) in self.defined or (self._is_card is not None and self._is_card(name))

    def is_name(self, written: str) -> bool:
        """Whether this is a player, an id or a card, with any count, owner or trigger number."""
        name = _TRIGGER_NUMBER.sub("", written.replace("’", "'"))
        if fold(name) in self.players or fold(name) in self.ids or self.is_card(name):
            return True
        if counted := _COUNT_FIRST.fullmatch(name) or _COUNT_LAST.fullmatch(name):
            name = counted["name"]
        owner, _, owned = name.partition("'s ")
        return self.is_card(owned if owned and fold(owner) in self.players else name)

    def items(self, node: Node) -> list[Node]:
        """A list. A single value is a list of one, and so is each name of `Forest, Island`."""
        if isinstance(node, Items):
            items = [self._rejoin_colon(item) for item in node.items]
            return commas.rejoin_items(items, self.is_name) if node.inline else items
        if is_empty(node):
            return []
        if isinstance(node, Scalar) and node.plain and "," in node.text:
            pieces = self.pieces(node)
            if all(isinstance(piece, Scalar) and self.is_name(piece.text) for piece in pieces):
                return pieces
        return [node]

    def _rejoin_colon(self, node: Node) -> Node:
        """YAML reads the item `Circle of Protection: Red` as a mapping."""
        if isinstance(node, Pairs) and len(node.pairs) == 1:
            key, value = node.pairs[0]
            if isinstance(value, Scalar) and self.is_name(name := f"{key.text}: {value.text}"):
                return Scalar(node.line, node.key, name)
        return node

    def pieces(self, node: Node) -> list[Node]:
        """A list of words or numbers, where any unquoted comma separates unless it is a card's."""
        if not isinstance(node, Scalar) or not node.plain or is_empty(node):
            return self.items(node)
        within("entries", node.text.count(","), node.line)
        return commas.rejoin_items(commas.split(node), self.is_name)

    def pairs(self, node: Node) -> list[Pair]:
        if is_empty(node):
            return []
        if not isinstance(node, Pairs):
            raise scalars.wrong(node, "mapping")
        if node.inline and any(is_empty(value) for _, value in node.pairs):
            return commas.rejoin_pairs(node.pairs, self.is_name)
        return list(node.pairs)

    def named(self, node: Node) -> list[Pair]:
        """A mapping whose keys are the author's names, each there once."""
        return distinct(self.pairs(node))

    def key(self, written: str, allowed: Collection[str]) -> str | None:
        if written in allowed:
            return written
        asked = (written, *allowed)
        if asked not in self._keys:
            self._keys[asked] = words.match(written, allowed, self.vocabulary.key_synonyms)
        return self._keys[asked]

    def fields(self, node: Node, allowed: Collection[str], place: str) -> Fields:
        """A mapping whose keys are the format's words. `place` is a message that names it."""
        pairs = self.pairs(node)
        inline = isinstance(node, Pairs) and node.inline
        if inline and any(is_empty(value) for _, value in pairs):
            pairs = commas.rejoin_prose(
                pairs, lambda key: fold(key) in _PROSE_KEYS, lambda key: bool(self.key(key, allowed))
            )
        fields: Fields = {}
        for written, value in pairs:
            key = self.key(written.text, allowed)
            if key is None:
                raise unknown_key(written, allowed, place, loose=inline and is_empty(value))
            if key in fields:
                raise scalars.repeated(written)
            fields[key] = value
        return fields

    def counted(self, node: Node) -> tuple[int, str]:
        """`3 Forest` or `3 Forests` as its count and its name."""
        name = scalars.name(node)
        found = _COUNT_FIRST.fullmatch(name) or _COUNT_LAST.fullmatch(name)
        if not found or fold(name) in self.players or fold(name) in self.ids or self.is_card(name):
            return 1, name
        name = found["name"].strip()
        if name[-1] in "sS" and not self.is_card(name) and self.is_card(name[:-1]):
            name = name[:-1]
        return within("cards", scalars.digits(found["count"], node.line), node.line), name

    def repeat(self, node: Node) -> list[str]:
        """`2 Island` as two references."""
        count, name = self.counted(node)
        self.expansion.add(max(count - 1, 0), node.line)
        return [name] * count

    def references(self, node: Node) -> tuple[str, ...]:
        return tuple(name for item in self.items(node) for name in self.repeat(item))

    def player(self, node: Node) -> str:
        return _declared(node, self.players, "player")

    def player_or_team(self, node: Node) -> str:
        return _declared(node, self.players | self.teams, "player_or_team" if self.teams else "player")

    def player_list(self, node: Node) -> tuple[str, ...]:
        """No card is looked up for `[Ann, Bob]`: that would open the card store."""
        if isinstance(node, Items):
            pieces = commas.rejoin_items(node.items, lambda name: fold(name) in self.players)
            if all(isinstance(each, Scalar) and fold(each.text) in self.players for each in pieces):
                return tuple(map(self.player, pieces))
        return tuple(self.player(item) for item in self.pieces(node))

    def step(self, node: Node) -> str:
        written = scalars.scalar(node, "step")
        if step := words.match_step(written.text, self.vocabulary):
            return step
        steps = self.vocabulary.steps
        raise words.foreign(
            "step", written, self.game, steps, lambda other: words.match_step(written.text, other)
        ) or words.unknown("step", written, steps)


def distinct(pairs: Iterable[Pair]) -> list[Pair]:
    found: dict[str, Pair] = {}
    for key, value in pairs:
        name = fold(scalars.name(key))
        if name in found:
            raise scalars.repeated(key)
        found[name] = key, value
    return list(found.values())


def required(fields: Fields, key: str, line: int, place: str) -> Node:
    if key not in fields:
        cause = say("load.missing_key", word=key, place=say(f"load.in_{place}"))
        raise Invalid(cause, line, say(f"load.fix_missing_{key}"))
    return fields[key]


def unknown_key(key: Scalar, allowed: Collection[str], place: str, loose: bool) -> Invalid:
    """A `loose` key has no value and stands in `{...}`: often the rest of a name after its comma."""
    fix = words.suggest(key.text, allowed)
    if words.match(key.text.partition(":")[0], allowed):
        fix = say("load.fix_glued_colon")
    elif loose and fix.key == "load.one_of":
        fix = say("load.fix_comma")
    cause = say("load.unknown_key", word=words.quote(key.text), place=say(f"load.in_{place}"))
    return Invalid(cause, key.line, fix)


def _declared(node: Node, names: dict[str, str], kind: str) -> str:
    written = scalars.scalar(node, "player")
    if name := names.get(fold(written.text)) or names.get(fold(written.text).removesuffix(".")):
        return name
    raise words.unknown(kind, written, list(names.values()))
