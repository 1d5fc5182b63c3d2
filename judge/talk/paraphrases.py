"""Turns of phrase that come to a plainer one, which the grammar reads: "is it legal for me to" is "can I".

`lexicon/paraphrases.toml` has a table for each language: turns of phrase, each with its plain one.

| in a key | matches |
| --- | --- |
| `[the]`, `(in/into)`, `turn~` | as in a lexicon |
| `<a/b>` | one of several, and keeps it |
| `_`, `#`, `*` | one word, a number, or as few words as will do; each is kept |
| `^`, `$` | the start of a clause; the end of one |

`$1`, `$2`... in a value are what was kept, in order. Words that are not kept must say no more than the value.
"""

from __future__ import annotations

import re
import tomllib
from functools import cache
from pathlib import Path

from judge.talk.lexicon import english_forms
from judge.talk.words import Sentence, Word

_ELEMENT = re.compile(r"[(\[<][^)\]>]*[)\]>]|\S+")
_BREAK = r"[,;:—{}]"
_WILD = {
    "_": r"([^ ,;:—{}]+ )",
    "#": r"((?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|deux|trois|quatre|cinq|sept|huit) )",
    "*": r"((?:[^ ;:—{}]+ ){1,14}?)",
    "^": rf"(?:^|(?<={_BREAK} )|(?<= so )|(?<=^so )|(?<= and )|(?<= but )|(?<= et )|(?<= mais ))",
    "$": rf"(?=$|{_BREAK} |if |when |si |quand )",
}


def plainer(sentence: Sentence, language: str) -> Sentence:
    words = sentence.words
    for phrase, needed, plain in _table(language):
        present = {word.text for word in words}
        if not any(map(present.isdisjoint, needed)):
            words = _replaced(words, _pattern(phrase), plain)
    whole = Word("ok", sentence.words[0].start, sentence.words[-1].end)  # What is left of idle words.
    return sentence._replace(words=words or [whole])


def _replaced(words: list[Word], pattern: re.Pattern[str], plain: str) -> list[Word]:
    text = "".join(f"{word.text} " for word in words)
    for found in reversed(list(pattern.finditer(text))):
        spans = [[text.count(" ", 0, each) for each in found.span(at)] for at in range(pattern.groups + 1)]
        (start, end), new = spans[0], list[Word]()
        for each in plain.split():
            if each[0] == "$":
                new += words[slice(*spans[int(each[1])])] if found[int(each[1])] else []
            else:
                new.append(Word(each, words[start].start, words[end - 1].end))
        words = [*words[:start], *new, *words[end:]]
    return words


@cache
def _table(language: str) -> list[tuple[str, list[set[str]], str]]:
    """With the words of which a sentence must have some, so that few patterns are ever compiled."""
    source = (Path(__file__).parent / "lexicon" / "paraphrases.toml").read_text(encoding="utf-8")
    return [(phrase, _needed(phrase), plain) for phrase, plain in tomllib.loads(source)[language].items()]


def _needed(phrase: str) -> list[set[str]]:
    required = (each for each in _ELEMENT.findall(phrase) if each[0] != "[" and each not in _WILD)
    return [{option.split()[0] for option in _options(each)} for each in required]


def _options(element: str) -> list[str]:
    options = []
    for option in element.strip("()[]<>").split("/"):
        verb, inflected, rest = option.partition("~")
        options += [form + rest for form, _ in english_forms(verb)] if inflected else [option]
    return options


@cache
def _pattern(phrase: str) -> re.Pattern[str]:
    def translated(element: str) -> str:
        options = "|".join(re.escape(f"{each} ") for each in sorted(_options(element), key=len, reverse=True))
        return _WILD.get(element) or {"<": f"({options})", "[": f"(?:{options})?"}.get(
            element[0], f"(?:{options})"
        )

    return re.compile("(?<![^ ])" + "".join(map(translated, _ELEMENT.findall(phrase))))
