"""Cards that a scenario defines: under `cards`, or in the words that a card would use for a token."""

from __future__ import annotations

import re
from collections.abc import Iterable

from judge.colors import COLORS
from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.card import Card
from judge.games.magic.model.effects import Create
from judge.games.magic.model.mana import MANA_SYMBOL, colors_of
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.types import CARD_TYPES, SUBTYPES_OF, SUPERTYPES
from judge.games.magic.oracle.faces import read_face
from judge.games.magic.ruleset import grammar
from judge.kernel.errors import Invalid
from judge.kernel.setup import CardSetup
from judge.names import nearest
from judge.record import say


def define(card: CardSetup) -> Card:
    return Card((read_face(grammar(), as_printed(card)),))


def as_printed(card: CardSetup) -> PrintedFace:
    details = card.details
    cost = _cost(card)
    types, subtypes = _type_line(card)
    if "Creature" in types and not {"power", "toughness"} <= details.keys():
        raise Invalid(say("setup.needs_size", card=card.name), card.line, say("setup.needs_size_fix"))
    colors = colors_of(cost or "") if "colors" not in details else _colors(card)
    return PrintedFace(
        name=card.name,
        cost=cost if cost or "Land" in types else "{0}",
        types=types,
        subtypes=subtypes,
        colors=colors,
        power=details.get("power"),
        toughness=details.get("toughness"),
        loyalty=None if "loyalty" not in details else str(details["loyalty"]),
        defense=None if "defense" not in details else str(details["defense"]),
        text="\n".join([*details.get("keywords", ()), details.get("text", "")]).strip(),
    )


def _cost(card: CardSetup) -> str | None:
    written = "".join(card.details.get("cost", "").upper().split())
    cost = written if "{" in written else "".join(f"{{{each}}}" for each in re.findall(r"\d+|.", written))
    if not re.fullmatch(f"(?:{MANA_SYMBOL})*", cost):
        raise Invalid(say("setup.bad_cost", cost=card.details["cost"]), card.line, say("setup.bad_cost_fix"))
    return cost or None


def _type_line(card: CardSetup) -> tuple[tuple[str, ...], tuple[str, ...]]:
    line = card.details.get("type", "Creature" if "power" in card.details else "")
    line = line.title() if line.isupper() else line
    before, *after = re.split(r"\s*[—–]\s*|\s+-+\s+", line, maxsplit=1)
    words = [word[0].upper() + word[1:] for word in before.split()]
    types = [word for word in words if word in CARD_TYPES or word in SUPERTYPES]
    subtypes = [word for word in words if any(word in known for known in SUBTYPES_OF.values())]
    for word in words:
        if word not in types and word not in subtypes:
            raise _not_one_of(word, (*CARD_TYPES, *SUPERTYPES), "setup.bad_type", card)
    if not set(types) & set(CARD_TYPES):
        raise Invalid(
            say("setup.needs_type", card=card.name), card.line, say("setup.one_of", options=CARD_TYPES)
        )
    return tuple(types), (*subtypes, *(word[0].upper() + word[1:] for word in "".join(after).split()))


def _colors(card: CardSetup) -> tuple[str, ...]:
    words = [COLORS.get(word.upper(), word.lower()) for word in card.details["colors"]]
    for word in words:
        if word not in (*COLORS.values(), "colorless"):
            raise _not_one_of(word, COLORS.values(), "setup.bad_color", card)
    return tuple(color for color in COLORS.values() if color in words)


def _not_one_of(word: str, known: Iterable[str], key: str, card: CardSetup) -> Invalid:
    options = list(known)
    close = nearest(word, options)
    fix = say("setup.did_you_mean", name=close) if close else say("setup.one_of", options=options)
    return Invalid(say(key, word=word), card.line, fix)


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
