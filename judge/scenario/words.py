"""Matches what was written to one of the allowed words, or says what was probably meant."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

from judge import games
from judge.kernel.errors import Invalid
from judge.kernel.vocabulary import Vocabulary
from judge.names import fold, nearest
from judge.record import Message, say
from judge.scenario.nodes import Scalar

_SEPARATORS = re.compile(r"[\s_.-]")
_STEP_FILLER = re.compile(r"^the[ _-]|[ _-](?:step|phase)\b")
_LONGEST_QUOTE = 60


@lru_cache(maxsize=4096)
def squash(word: str) -> str:
    """The same for `go_to`, `Go To`, `go-to` and `goTo`."""
    return _SEPARATORS.sub("", fold(word))


def match(written: str, allowed: Collection[str], synonyms: Mapping[str, str] | None = None) -> str | None:
    """A synonym works both ways: a game's own key may be the format's under another name."""
    if written in allowed:
        return written
    wanted = squash(written)
    spellings = [(word, word) for word in allowed]
    for one, other in (synonyms or {}).items():
        spellings += [(one, other), (other, one)]
    return next(
        (word for spelling, word in spellings if word in allowed and squash(spelling) == wanted), None
    )


def match_step(written: str, vocabulary: Vocabulary) -> str | None:
    steps, synonyms = vocabulary.steps, vocabulary.step_synonyms
    return match(written, steps, synonyms) or match(_STEP_FILLER.sub("", fold(written)), steps, synonyms)


def quote(text: str) -> str:
    """Short enough to stand in a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def suggest(written: str, allowed: Collection[str]) -> Message:
    if close := nearest(quote(written), allowed):
        return say("load.did_you_mean", word=close)
    return say("load.one_of", words=allowed)


def unknown(kind: str, node: Scalar, allowed: Collection[str]) -> Invalid:
    cause = say(f"load.unknown_{kind}", word=quote(node.text), key=quote(node.key))
    return Invalid(cause, node.line, suggest(node.text, allowed))


def foreign(
    kind: str, node: Scalar, game: str, allowed: Collection[str], knows: Callable[[Vocabulary], object]
) -> Invalid | None:
    """The fault, if the word belongs to another game."""
    others = [other for other in games.names() if other != game and knows(games.vocabulary(other))]
    if not others:
        return None
    cause = say(f"load.foreign_{kind}", word=quote(node.text), others=others, game=game)
    return Invalid(cause, node.line, say("load.fix_foreign", game=game, words=allowed, other=others[0]))
