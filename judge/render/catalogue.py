"""Turns messages into words.

The key `combat.tapped` is the entry `tapped` of `messages/<language>/combat.toml`; a file is read when
its first key is needed. A game rewords a shared message in the table `[<file>]` of `<game>.toml`.

| in a template | gives |
| --- | --- |
| `{name}` | the value; a list is joined with commas and "and" |
| `{name:or}`, `{name:,}`, `{name:.}` | a list joined with "or", with commas, or as sentences |
| `{name: }`, `{name:;}` | a list joined with spaces, or with semicolons |
| `{name:'s}` | the English possessive: a bare apostrophe after a final s |
| `{name:card|cards}` | the first or second form, by the number or by the list's length |
| `{name:@step}`, `{name:or@step}` | the message `step.<value>`, or the value itself if there is none |

A list counts what it repeats, with the entry `<name>_several` if the repeated message has one.

French templates have more. `french.py` elides and contracts the word before each value, and makes the
space beside a colon or a quotation mark unbreakable.

| in a French template | gives |
| --- | --- |
| `{name:#carte|cartes}` | the plural unless the value is the number 0 or 1, so also for an X |
| `{name:le}`, `{name:un@quality}`, `{name:or le@step}` | each value with its article |
| `{name:lancé/lancée}` | the first or second form, by the gender of the value's noun |
| `{name:@card}` | the French name of a card that the value gives as plain text |
| `{name:noun}` | a list of nouns and qualities as one phrase, in French order |
| `noir{~e}`, `neigeu{x~se}` | the ending that agrees with the noun of that phrase |
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from judge import plain_toml
from judge.record import CardName, Message, Translated, Value
from judge.render import french

MESSAGES = Path(__file__).with_name("messages")
PLACEHOLDER = re.compile(r"\{([a-z_]+)(?::([^{}]+))?\}")
_ENDING = r"\{(\w*)~(\w+)\}"
_CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f]"


@cache
def entries(language: str, file: str) -> dict[str, Any]:
    path = MESSAGES / language / f"{file}.toml"
    return plain_toml.load(path) if path.is_file() else {}


@lru_cache(maxsize=4096)
def _template(wanted: str, game: str, key: str, feminine: bool) -> str | None:
    file, _, name = key.partition(".")
    for language in (wanted, "en"):
        reworded = entries(language, game).get(file)
        found = reworded.get(name) if isinstance(reworded, dict) else None
        if found is None:
            found = entries(language, file).get(name)
        if isinstance(found, str):
            found = french.tied(found) if language == "fr" else found
            return re.sub(_ENDING, r"\2" if feminine else r"\1", found) if "~" in found else found
    return None


class Catalogue:
    def __init__(
        self, language: str = "en", game: str = "magic", card_name: Callable[[str], str] = str
    ) -> None:
        self.language = language
        self.game = game
        self.card_name = card_name

    def template(self, key: str, feminine: bool = False) -> str | None:
        return _template(self.language, self.game, key, feminine)

    def text(self, value: Value, feminine: bool = False) -> str:
        """The words for a value. Control characters from user input never reach the output."""
        if isinstance(value, Message):
            return self._message(value, feminine)
        if isinstance(value, Translated):
            texts = value.texts
            if self.language == "fr" and texts.get("fr"):
                return self.text(french.tied(texts["fr"]))
            return self.text(texts.get(self.language) or texts.get("en") or next(iter(texts.values()), ""))
        if isinstance(value, tuple):
            return self._list(value, "", feminine)
        if isinstance(value, CardName):
            value = self._card(value)
        text = str(value)
        return text if text.isprintable() else re.sub(_CONTROL, "\N{REPLACEMENT CHARACTER}", text)

    def sentence(self, value: Value) -> str:
        text = self.text(value)
        return text[:1].upper() + text[1:]

    def counted(self, values: Sequence[Value]) -> list[str]:
        """The words for each value once, with how many there are of it."""
        texts = [self.text(value) for value in values]
        by_text = dict(zip(texts, values, strict=True))
        return [
            text if count == 1 else self._several(by_text[text], count)
            for text, count in Counter(texts).items()
        ]

    def series(self, texts: Iterable[str]) -> str:
        """With semicolons between them."""
        return (self.template("word.semicolon") or "").join(texts)

    def _several(self, value: Value, count: int) -> str:
        if isinstance(value, Message) and self.template(plural := f"{value.key}_several"):
            return self.text(Message(plural, value.values | {"count": count}))
        return self.text(Message("word.several", {"count": count, "thing": value}))

    def _card(self, name: str) -> str:
        """A token that has no name of its own is called after its subtypes. A marker is in no card data."""
        known, kinds = self.card_name(name), name.removesuffix(" Token")
        if known != name or self.language == "en":
            return known
        if kinds == name:
            return self.template(f"marker.{name}") or name
        subtypes = tuple(self.template(f"quality.{word}") or word for word in kinds.split())
        return self.text(Message("name.token", {"subtypes": subtypes}))

    def _message(self, message: Message, feminine: bool) -> str:
        template = self.template(message.key, feminine)
        if template is None:
            raise KeyError(f"no message {message.key}")
        text, end = "", 0
        for found in PLACEHOLDER.finditer(template):
            text += template[end : found.start()]
            words = self._fill(message.values[found[1]], found[2], feminine)
            text, end = french.join(text, words) if self.language == "fr" else text + words, found.end()
        rest = template[end:]
        return text if rest == "." and text.endswith(("!", "?")) else text + rest

    def _fill(self, value: Value, style: str | None, feminine: bool) -> str:
        if style is None:
            return self.text(value, feminine)
        values = value if isinstance(value, tuple) else (value,)
        if "|" in style:
            number = value if isinstance(value, int) else 2 if style[0] == "#" else len(values)
            singular = abs(number) == 1 or (number == 0 and self.language == "fr")
            return style.removeprefix("#").split("|")[0 if singular else 1]
        if style == "noun":
            return french.noun_phrase(*([self.text(each, form) for each in values] for form in (False, True)))
        if style == "'s":
            text = self.text(value)
            return text + ("'" if text.endswith("s") else "'s")
        if style == ".":
            return " ".join(map(self.sentence, values))
        manner, _, file = style.partition("@")
        if file == "card":
            values = tuple(CardName(each) if isinstance(each, str) else each for each in values)
        elif file:
            values = tuple(self.template(f"{file}.{each}", feminine) or each for each in values)
        if manner in (" ", ",", ";"):
            texts = (self.text(each, feminine) for each in values)
            return self.series(texts) if manner == ";" else f"{manner.strip()} ".join(texts)
        if "/" in manner:
            return manner.split("/")[french.is_feminine(self.text(values))]
        return self._list(values, manner, feminine)

    def _list(self, values: tuple[Value, ...], manner: str, feminine: bool) -> str:
        """`manner` may have "or", for "and", and an article for each value."""
        word = "or" if "or" in manner.split() else "and"
        texts = [self.text(each, feminine) for each in values]
        for determiner in french.DETERMINERS.keys() & manner.split():
            texts = [french.determined(determiner, text) for text in texts]
        named = all(isinstance(each, CardName | Message) for each in values)
        if named and not manner and len(set(texts)) < len(texts):
            texts = self.counted(values)
        if len(texts) < 2:
            return texts[0] if texts else self.text(Message("word.nothing"))
        return self.text(Message(f"word.{word}", {"first": ", ".join(texts[:-1]), "last": texts[-1]}))
