"""Splits a card's text into paragraphs, and a paragraph into tokens."""

from __future__ import annotations

import re

from msgspec import Struct

from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.word_lists import listed

SELF = "~"
GIVERS_NAME = "§"
"""Stands for the card's name within an ability that it grants."""
_TOKEN = re.compile(
    r"""
      "[^"]*"                                   # a quoted ability
    | \{[^{}]+\}                                # a symbol
    | [+-]?(?:\d+|[XY*])/[+-]?(?:\d+|[XY*])     # 2/2, +X/-1
    | [+-](?:\d+|X)\b                           # a loyalty cost
    | and/or | \w+n't | (?<=s)'(?!\w) | '\w+    # can't; owners'; 's, 're
    | \w+(?:-\w+)*
    | \S
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\N{NO-BREAK SPACE}": " "}
)
_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")


class Token(Struct, frozen=True):
    word: str
    """In lower case."""
    written: str


def paragraphs(face: PrintedFace) -> list[str]:
    """Without reminder text. A list of modes or of a die's results stays with the line before it."""
    text = _REMINDER.sub("", face.text.translate(_PLAIN))
    return [part.strip() for part in re.split(r"\n(?!•|\d+(?:[—-]\d+)? \|)", text) if part.strip()]


def without_name(text: str, face: PrintedFace) -> str:
    """With `~` where the card speaks of itself by name, or as a legend does by its short name."""
    name = face.name.translate(_PLAIN).removeprefix("A-")
    names = [name]
    if "Legendary" in face.types:
        names += [name.split(",")[0], re.split(r" (?:the|of) ", name)[0]]
        is_type = name.split()[0] in face.subtypes and "Planeswalker" not in face.types
        if "," not in name and not name.startswith("The ") and not is_type:
            names.append(name.split()[0])
    either = "|".join(re.escape(each) for each in dict.fromkeys(names) if each and each in text)
    return (
        re.sub(rf"(?<!named )(?<![\w-])(?:{either})(?![\w-]| planeswalker\b| target creature\.)", SELF, text)
        if either
        else text
    )


def tokenize(text: str) -> list[Token]:
    text = _NAMED_TOKEN.sub(_as_this_token, without_labels(text)) if '"' in text else without_labels(text)
    tokens = []
    for found in _TOKEN.finditer(text):
        written = found[0]
        tokens.append(Token("'s" if written == "'" else written.lower(), written))
        if len(written) > 2 and written[0] == '"' and written[-2] in ".,":
            rest = text[found.end() :].lstrip()
            if (
                written[-2] == "," or not rest[:1].islower()
            ):  # The mark inside the quotes is the outer one's too.
                tokens.append(Token(written[-2], written[-2]))
    return tokens


_NAMED_TOKEN = re.compile(r'(reates? ([A-Z][\w -]*), an? [^".]*)(".*")')


def _as_this_token(found: re.Match[str]) -> str:
    """In the abilities that a named token is created with, its name means that token (rule 201.5)."""
    return found[1] + found[3].replace(found[2], "this token")


# Ability words and flavor words: labels before a dash that have no rules meaning (rules 207.2c-d).

_LABELS = listed("ability words") | listed("lone flavor words")
_SMALL_WORDS = frozenset(("a", "an", "and", "for", "from", "in", "it", "of", "on", "the", "to", "with"))
_LABEL = r"(?m)(?:^|(?<=• )|(?<=[IV] — ))([^\n—•:{\"]+?) — (?=\S)"
_CHAPTERS = r"[IV]+(, [IV]+)*"


def without_labels(text: str) -> str:
    if " — " not in text:
        return text
    return re.sub(_LABEL, lambda found: "" if _is_label(found[1]) else found[0], text)


def _is_label(words: str) -> bool:
    """A flavor word is in title case, which a keyword or an instruction is not."""
    if words.lower() in _LABELS:
        return True
    parts = words.split()
    if len(parts) < 2 or re.fullmatch(_CHAPTERS, words):
        return words.endswith("!") and words[0].isupper()
    ends = all(len(part) > 1 and part[0].isupper() for part in (parts[0], parts[-1]))
    return ends and len(parts) < 8 and all(part in _SMALL_WORDS or not part[0].islower() for part in parts)
