"""A token from the words that a card would use for it: "1/1 white Soldier creature with vigilance"."""

from __future__ import annotations

import re

from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.card import Card
from judge.games.magic.model.effects import Create
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.oracle.faces import read_face
from judge.games.magic.ruleset import grammar

_PARTS = re.compile(r"(?:an? )?(?P<head>.*?)(?: tokens?)?(?P<tail> with .*)?", re.IGNORECASE | re.DOTALL)


def read_token(words: str) -> Card | None:
    """The words "token" and "creature" may be left out, and so may the colour of a colourless one."""
    parts = _PARTS.fullmatch(words.strip())
    assert parts
    head, tail = parts["head"], parts["tail"] or ""
    size, _, rest = head.partition(" ")
    for described in (
        head,
        f"{head} creature",
        f"{size} colorless {rest}",
        f"{size} colorless {rest} creature",
    ):
        text = f"Create a {described} token{tail}."
        match read_face(
            grammar(), PrintedFace(name="Maker", cost="{0}", types=("Sorcery",), text=text)
        ).abilities:
            case (Spell(Create(token=token, size=None)),):
                return Card((token,))
    return None
