"""From a sentence to the one mapping that it stands for."""

from __future__ import annotations

import re
from typing import Any

from judge.kernel.errors import Invalid
from judge.names import fold, nearest
from judge.record import Message, say
from judge.scenario import scalars, words
from judge.scenario.data import flow, renamed
from judge.scenario.nodes import Scalar
from judge.talk.sentences.grammar import SentenceParser, known_words
from judge.talk.sentences.scope import SPEAKER, Scope, strings

MOST_WORDS = 80
GUESSWORK = 30
"""Readings that cost more than this rest on so many unknown words that they are not worth showing."""
Mapping = dict[str, Any]

_ANNOTATION = re.compile(r" ?\((?P<verdict>[^\W\d]+)\)$")
_VERDICTS = {
    **{word: word for word in ("legal", "illegal", "upheld", "rejected")},
    "vrai": "upheld",
    "faux": "rejected",
}


def read(scope: Scope, node: Scalar, symbol: str = "step") -> Mapping:
    """Raises `Invalid` unless there is exactly one reading."""
    text = scalars.name(node).replace(SPEAKER, "").rstrip(".! ")
    annotation = {}
    if (found := _ANNOTATION.search(text)) and fold(found["verdict"]) in _VERDICTS:
        text, annotation = text[: found.start()].rstrip(". "), {"ruling": _VERDICTS[fold(found["verdict"])]}
    parser = SentenceParser(scope, text)
    if len(parser.words) > MOST_WORDS:
        cause = say("sentence.too_long", text=words.quote(text), most=MOST_WORDS)
        raise Invalid(cause, node.line, say("sentence.fix_too_long"))
    readings: list[Mapping] = []
    for reading in parser.whole(symbol):
        mapping = _with_speaker(reading.value)
        if mapping is not None and mapping not in readings:
            readings.append(mapping)
    if not readings:
        raise Invalid(say("sentence.not_understood", text=words.quote(text)), node.line, _fix(parser))
    if len(readings) > 1 and parser.whole(symbol)[0].cost > GUESSWORK:
        raise Invalid(say("sentence.not_understood", text=words.quote(text)), node.line, _fix(parser))
    if len(readings) > 1:
        cause = say("sentence.two_readings", text=text, readings=[flow(each) for each in readings])
        raise Invalid(cause, node.line, say("sentence.fix_two_readings"))
    return readings[0] | annotation


def _with_speaker(mapping: Mapping) -> Mapping | None:
    """None if it says "she" or "her" and names nobody that it could be."""
    player = mapping.get("player", SPEAKER)
    if player != SPEAKER:
        return dict(renamed(mapping, SPEAKER, player))
    return None if any(SPEAKER in each for each in strings(dict(mapping))) else mapping


def _fix(parser: SentenceParser) -> Message:
    known = known_words()
    for token in parser.tokens[1:3]:
        if token[0].islower() and fold(token[0]) not in known and (close := nearest(token[0], known)):
            return say("sentence.fix_word", word=token[0], close=close)
    return say("sentence.fix_examples")
