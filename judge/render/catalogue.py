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
"""

from __future__ import annotations

import re
import tomllib
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from judge.record import CardName, Message, Translated, Value

MESSAGES = Path(__file__).with_name("messages")
PLACEHOLDER = re.compile(r"\{([a-z_]+)(?::([^{}]+))?\}")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@cache
def entries(language: str, file: str) -> dict[str, Any]:
    path = MESSAGES / language / f"{file}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


class Catalogue:
    def __init__(
        self, language: str = "en", game: str = "magic", card_name: Callable[[str], str] = str
    ) -> None:
        self.language = language
        self.game = game
        self.card_name = card_name

    def template(self, key: str) -> str | None:
        file, _, name = key.partition(".")
        for language in (self.language, "en"):
            reworded = entries(language, self.game).get(file)
            found = reworded.get(name) if isinstance(reworded, dict) else None
            if found is None:
                found = entries(language, file).get(name)
            if isinstance(found, str):
                return found
        return None

    def text(self, value: Value) -> str:
        """The words for a value. Control characters from user input never reach the output."""
        if isinstance(value, Message):
            template = self.template(value.key)
            if template is None:
                raise KeyError(f"no message {value.key}")
            values = value.values
            return PLACEHOLDER.sub(lambda found: self._fill(values[found[1]], found[2]), template)
        if isinstance(value, Translated):
            texts = value.texts
            return self.text(texts.get(self.language) or texts.get("en") or next(iter(texts.values()), ""))
        if isinstance(value, tuple):
            return self._join(value, "and")
        if isinstance(value, CardName):
            value = self.card_name(value)
        return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", str(value))

    def sentence(self, value: Value) -> str:
        text = self.text(value)
        return text[:1].upper() + text[1:]

    def counted(self, texts: list[str]) -> list[str]:
        """Each text once, with how many there are of it."""
        return [
            text if count == 1 else self.text(Message("word.several", {"count": count, "thing": text}))
            for text, count in Counter(texts).items()
        ]

    def _fill(self, value: Value, style: str | None) -> str:
        if style is None:
            return self.text(value)
        values = value if isinstance(value, tuple) else (value,)
        if "|" in style:
            number = value if isinstance(value, int) else len(values)
            singular = abs(number) == 1 or (number == 0 and self.language == "fr")
            return style.split("|")[0 if singular else 1]
        if "@" in style:
            word, _, file = style.partition("@")
            return self._join(
                tuple(self.template(f"{file}.{each}") or each for each in values), word or "and"
            )
        if style == "'s":
            text = self.text(value)
            return text + ("'" if text.endswith("s") else "'s")
        if style == " ":
            return " ".join(map(self.text, values))
        if style in (",", ";"):
            return f"{style} ".join(map(self.text, values))
        if style == ".":
            return " ".join(map(self.sentence, values))
        return self._join(values, style)

    def _join(self, values: tuple[Value, ...], word: str) -> str:
        texts = [self.text(each) for each in values]
        if word == "and" and all(isinstance(each, CardName | Message) for each in values):
            texts = self.counted(texts)
        if len(texts) < 2:
            return texts[0] if texts else self.text(Message("word.nothing"))
        return self.text(Message(f"word.{word}", {"first": ", ".join(texts[:-1]), "last": texts[-1]}))
