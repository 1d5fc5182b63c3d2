"""Parts that a reading inserts among its words, in backquotes: "Whenever ~ attacks, `Draw(2)`."

An insert stands wherever a phrase of its kind could. It travels through the reader as a mark and one token.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from judge.games.magic.model.base import Ability, Condition, Continuous, Effect, Filter, Node, Quantity, Ref
from judge.games.magic.model.continuous import Change
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import Target
from judge.games.magic.oracle.discourse import Pronoun, transform
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.tokens import Token
from judge.parser import Span

_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"
_INSERT = re.compile(r"`([^`]+)`")
_ALONE: dict[type[Node], tuple[str, ...]] = {
    Effect: ("action", "cost_part"),
    Filter: ("qualifier",),
    Ref: ("objects", "one_player"),
    Quantity: ("amount", "count"),
    Condition: ("condition",),
}
_IN_A_LIST: dict[type[Node], tuple[str, ...]] = {
    On: ("trigger",),
    Change: ("new_trait",),
    Continuous: ("lasting",),
    Ability: ("line", "spell"),
}


def sources(wording: str) -> list[str]:
    return _INSERT.findall(wording)


def sealed(wording: str) -> str:
    """With each insert as a symbol, so that no mark inside it is taken for one of the text's."""
    return _INSERT.sub(lambda found: f"{_MARK}{{{found[1].encode().hex()}}}", wording)


def teach(book: Phrasebook) -> None:
    @book.terminal("insert")
    def insert(token: Token) -> Node | None:
        from judge.games.magic.oracle.notation import build

        try:
            return build(book, bytes.fromhex(token.word[1:-1]).decode())  # type: ignore[no-any-return]
        except ValueError:
            return None

    book.rule("granted", f"{_MARK} <insert>")(lambda part: (part,) if isinstance(part, Ability) else None)
    for kinds, listed in ((_ALONE, False), (_IN_A_LIST, True)):
        for kind, symbols in kinds.items():
            for symbol in symbols:
                book.rule(symbol, f"{_MARK} <insert>", spanned=True)(_phrase(kind, listed))


def _phrase(kind: type[Node], listed: bool) -> Callable[[Span, Node], Any]:
    def phrase(span: Span, part: Node) -> Any:
        if not isinstance(part, kind):
            return None
        placed = _at(span.start, part)
        return (placed,) if listed else placed

    return phrase


def _at(position: int, part: Node) -> Node:
    """A pronoun or a target goes by where it stands in the text. Several targets share the insert's place."""
    targets: list[Target] = []

    def place(node: Node) -> Node | None:
        if isinstance(node, Pronoun):
            return replace(node, at=position)
        if not isinstance(node, Target):
            return None
        if node not in targets:
            targets.append(node)
        slot = position + targets.index(node) / 100
        return replace(node, slot=slot, filter=transform(node.filter, place))

    return transform(part, place)
