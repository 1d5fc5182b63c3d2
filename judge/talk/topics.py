"""General questions that players often ask, told by their words in any order. `topics.toml` lists them."""

from __future__ import annotations

import re
import tomllib
from functools import cache
from pathlib import Path

from msgspec import Struct, convert

from judge.talk.lexicon import Lexicon
from judge.talk.words import Sentence

_IDLE = frozenset(
    {"chatter", "deck", "filler", "quality", "det", "prep", "aux", "whose", "relative", "particle"}
)
_WEIGHTY = frozenset(
    {"not", "count", "keyword", "zone", "step", "unit", "state", "noun", "subtype", "color", "way", "format"}
)
_LIGHT_VERBS = frozenset(
    {"be", "have", "get", "go", "use", "happen", "say", "wonder", "need", "work", "let", "make"}
)
_TURNING = frozenset({"no", "without", "instead", "despite", "must"})
"""Small words that change what is asked."""


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    asks: str
    """`number`, `where` or `whether`."""
    needs: list[str]
    """Groups of words, each of which the question has."""
    allows: list[str] = []
    """Groups that it may have too."""
    example: str = ""
    """A call that is played to answer it."""
    value: bool | int = 0
    """The answer, if it is a figure of the rule book and no game could show it."""
    each: int = 0
    """What is added to that for each of the `times` that the question gives."""
    rules: list[str] = []

    @property
    def is_of_a_format(self) -> bool:
        return not {"duel", "constructed", "limited"}.isdisjoint((*self.needs, *self.allows))


class _Listed(Struct):
    words: dict[str, dict[str, str]]
    topic: dict[str, Topic]


@cache
def _listed() -> _Listed:
    return convert(tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")), _Listed)


def topic(key: str) -> Topic:
    return _listed().topic[key]


def topic_of(sentence: Sentence, lexicon: Lexicon) -> tuple[str, int] | None:
    """The key of the one that accounts for every word, and the number of times that the question gives."""
    text = "".join(f"{word.text} " for word in sentence.words if word.text[-1].isalnum())
    groups = _listed().words[lexicon.language]

    def pattern(group: str) -> re.Pattern[str]:
        return re.compile(rf"(?<![^ ])(?:{' '.join(groups[group].split()).replace('| ', '|')})s? ")

    asks = next((each for each in ("where", "number") if pattern(each).search(text)), "whether")
    for key, each in _listed().topic.items():
        if each.asks != asks or not all(pattern(group).search(text) for group in each.needs):
            continue
        times = [count for count in range(1, 6) if each.each and pattern(f"times_{count}").search(text)]
        rest = _without_small_talk(text, lexicon)
        anywhere = ["commander_format"] * (not each.is_of_a_format)
        for group in (
            *anywhere,
            *each.needs,
            *(f"times_{count}" for count in times),
            *each.allows,
            asks,
            "small",
        ):
            for found in pattern(group).finditer(text):
                rest = rest[: found.start()] + " " * len(found[0]) + rest[found.end() :]
        if len(times) == bool(each.each) and all(_is_idle(word, lexicon) for word in rest.split()):
            return key, sum(times)
    return None


def _is_idle(word: str, lexicon: Lexicon) -> bool:
    senses = [sense for _, sense in lexicon.senses([word], 0)]
    if any(each.label in _WEIGHTY or each.concept in _TURNING for each in senses):
        return False
    if verbs := {each.concept for each in senses if each.label == "verb"}:
        return bool(verbs & _LIGHT_VERBS)
    return any(each.label in _IDLE or each.label == "pronoun" for each in senses)


def _without_small_talk(text: str, lexicon: Lexicon) -> str:
    """With blanks for the phrases of several words that say nothing, such as "by the way"."""
    words = text.split()
    for at in range(len(words)):
        idle = (
            end for end, sense in lexicon.senses(text.split(), at) if sense.label in ("chatter", "filler")
        )
        if (end := max(idle, default=at)) > at + 1:
            words[at:end] = (" " * len(each) for each in words[at:end])
    return "".join(f"{each} " for each in words)
