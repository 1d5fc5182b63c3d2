"""The words by which a player can name one of a card's options: `bottom`, `land`, `flying`, `draw`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import astuple

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Effect, Node, every, walk
from judge.games.magic.model.card import Face
from judge.games.magic.model.continuous import Gain
from judge.games.magic.model.effects import Create, Move
from judge.games.magic.model.filters import Not
from judge.games.magic.model.flow import If, May, Seq
from judge.games.magic.model.refs import Role, That
from judge.names import fold

_POSITIONS = {0: ("top", "dessus"), 1: ("second", "second from top", "top"), -1: ("bottom", "dessous")}


def telling_words(options: Sequence[Effect]) -> list[list[str]]:
    """For each option, the words that it has and no other does."""
    words = [dict.fromkeys(map(fold, _words(option))) for option in options]
    uses = Counter(word for each in words for word in each)
    return [[word for word in each if uses[word] == 1] for each in words]


def _words(option: Effect) -> Iterator[str]:
    parts = [
        *walk(option),
        *(gain.ability for gain in every(option, Gain) if isinstance(gain.ability, Keyword)),
    ]
    denied = {word for part in parts if isinstance(part, Not) for each in walk(part) for word in _texts(each)}
    for part in parts:
        yield from (f"non{word}" if word in denied else word for word in _texts(part))
        if isinstance(part, Effect) and not isinstance(part, Seq | If | May):
            verb = re.findall("[A-Z][a-z]*", type(part).__name__)  # Parts are named in the cards' words.
            yield from (*verb, " ".join(verb))
        if isinstance(part, Move) and part.to == "library":
            yield from _POSITIONS.get(part.position, ())
        if isinstance(part, Create):
            yield "token"


def _texts(part: Node) -> Iterator[str]:
    """The zones, types, colours, keywords and kinds of counter that it names."""
    if isinstance(part, That | Role):
        return
    for field in (part.name, part.subtypes) if isinstance(part, Face) else astuple(part):
        for value in field if isinstance(field, tuple) else (field,):
            if isinstance(value, str) and not value.isdigit():
                yield value
