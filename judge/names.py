"""How names are compared: without regard to case, accents or the shape of an apostrophe."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    folded = " ".join(name.casefold().split())
    if folded.isascii():
        return folded
    letters = unicodedata.normalize("NFKD", folded.translate(_PLAIN))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for, if one is close."""
    from rapidfuzz import fuzz, process

    found = process.extractOne(name, list(known), scorer=fuzz.ratio, processor=fold, score_cutoff=70)
    return found[0] if found else None
