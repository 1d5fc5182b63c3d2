"""How names are compared: without regard to case, accents or the shape of an apostrophe."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "æ": "ae", "œ": "oe"})
_ACCENTS = "[\u0300-\u034e]"
_ELISION = r"(?<![^\W_])([cdjlmnst]|(?:jus|lors|puis|quoi)?qu)'(?=[aeiouyh])"
_INNER_APOSTROPHE = r"(?<=[^\W_])'(?=[^\W_])"
_WORD = r"[^\W_]+"
_ASCII_WORDS = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    folded = " ".join(name.casefold().split())
    if folded.isascii():
        return folded
    letters = unicodedata.normalize("NFKD", folded.translate(_PLAIN))
    if (bare := re.sub(_ACCENTS, "", letters)).isascii():
        return bare
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def plain(name: str) -> str:
    """A name as bare words: `Ashnod's Altar` is `ashnods altar`, and `l'Apocalypse` is `l apocalypse`."""
    folded = fold(name).lower().replace("\u02bc", "'")  # a sign such as ™ folds to capitals
    if "'" in folded:
        folded = re.sub(_INNER_APOSTROPHE, "", re.sub(_ELISION, r"\1 ", folded))
    if folded.isascii():  # as nearly all are by now; an import does this for every name
        return b" ".join(folded.encode().translate(_ASCII_WORDS).split()).decode()
    return " ".join(re.findall(_WORD, folded))


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for, if one is close."""
    from rapidfuzz import fuzz, process

    found = process.extractOne(name, list(known), scorer=fuzz.ratio, processor=fold, score_cutoff=70)
    return found[0] if found else None
