"""Lets YAML read what people type. No repair moves a line.

Punctuation that is meant as text is masked: swapped for a Unicode noncharacter, which YAML takes for a
letter, and swapped back in each value. Masking is thus harmless where the text was already quoted.
"""

from __future__ import annotations

import re

BULLETS = "•◦▪▫‣⁃●○■·\uf0b7\uf0a7–—"
_PUNCTUATION = "{}[],:#*"
_STAND_INS = "".join(chr(0xFDD0 + place) for place in range(len(_PUNCTUATION)))
_MASK = str.maketrans(_PUNCTUATION, _STAND_INS)
_UNMASK = str.maketrans(_STAND_INS, _PUNCTUATION)

# A pattern that few files need is left as text, and compiled when one does.
_UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
_SURROGATE = "[\ud800-\udfff]"
_INVISIBLE = "[\ufeff\u200b]"
_ODD_SPACE = "[\x0c\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]"
_TABBED_LINE = r"(?m)^([ \t]*+)(.*)"

_SYMBOL = re.compile(r"\{(?:\d{1,7}|[A-Za-z]{1,2}|CHAOS)(?:/[A-Za-z]){0,2}\}")
_STAR = re.compile(r"(?<=: )\*(?=[\s,}+]|\Z)")
_CURLY = re.compile(r"(?<![^\s\[{,])(?:[“„”][^“„”\n]*+[“”]|«[^«»\n]*+»|‘[^‘\n]*?’)(?= *+(?:[,:\]}#\n]|\Z))")
_CURLY_VALUE = r"[“„”]([^“”]*)[“”]|«([^«»]*)»|‘([^‘]*)’"
_PROSE_LINE = r"(?im)^( *+(?:- ++)?(?:text|note|title|about) *+: ++)([^\s\"'{\[|>&*#!].*?)(?= #|$)"
_PROSE_IN_BRACES = re.compile(
    r"([{,] *+(?:text|note) *+: ++)([^\s\"'{\[].*?)(?=, *+\w++:|\}|$)", re.MULTILINE | re.IGNORECASE
)


def tidy(text: str) -> str:
    """One kind of line ending and of space, and no control characters."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if text.replace("\n", "").isprintable():
        return text
    text = re.sub(_ODD_SPACE, " ", re.sub(_INVISIBLE, "", text))
    if "\t" in text:
        text = re.sub(_TABBED_LINE, _untab, text)
    return re.sub(_UNPRINTABLE, "\N{REPLACEMENT CHARACTER}", text)


def _untab(line: re.Match[str]) -> str:
    """Only a tab that indents something is ambiguous."""
    indent, rest = line.groups()
    if not rest or rest.startswith("#"):
        indent = indent.replace("\t", " ")
    return indent + rest.replace("\t", " ")


def mask_symbols(text: str) -> str:
    """Protect `{T}`, a lone `*`, and whatever stands between curly quotes."""
    for pattern in (_SYMBOL, _STAR, _CURLY):
        text = pattern.sub(lambda found: found[0].translate(_MASK), text)
    return _PROSE_IN_BRACES.sub(_mask_ability, text)


def _mask_ability(found: re.Match[str]) -> str:
    """`text: {T}, Pay 1 life: ...` is one value, though YAML would find a key in it."""
    return found[1] + found[2].translate(_MASK) if found[2][0] in _STAND_INS else found[0]


def mask_prose(text: str) -> str:
    """Protect the colons in unquoted prose. This could change valid YAML, so it is a second attempt."""
    for pattern in (_PROSE_LINE, _PROSE_IN_BRACES):
        text = re.sub(pattern, lambda found: found[1] + found[2].translate(_MASK), text)
    return text


def restore(value: str, plain: bool) -> tuple[str, bool]:
    """The value as its author meant it, and whether it is still unquoted."""
    if value.isascii():
        return value, plain
    value = value.translate(_UNMASK)
    if not value.isprintable() and re.search(
        _SURROGATE, value
    ):  # JSON escapes a character beyond U+FFFF as a pair.
        value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if plain and value[0] in "“„”«‘" and (quoted := re.fullmatch(_CURLY_VALUE, value)):
        return quoted[quoted.lastindex or 0].replace("’’", "’").strip(), False
    return value, plain
