"""Single values: text, numbers, flags, words and prose."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import Message, Prose, Translated, say
from judge.scenario import words
from judge.scenario.limits import LIMITS, exceeded, within
from judge.scenario.nodes import Items, Node, Pairs, Scalar, is_empty

_FLAGS = {
    **dict.fromkeys(("true", "yes", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "non", "faux"), False),
}
_SWITCHES = {**_FLAGS, "on": True, "y": True, "1": True, "off": False, "n": False, "0": False}
_INTEGER = re.compile(r"([+\-−–]?) ?([0-9]+)(?:\.0)?")
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8})?")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_GLUED_COLON = re.compile(r"\w:\S")


def wrong(node: Node, expected: str) -> Invalid:
    """The fault of a value that is not of the expected kind."""
    found: Message
    fix = say(f"load.fix_{expected}")
    if not isinstance(node, Scalar):
        found = say("load.a_list" if isinstance(node, Items) else "load.a_mapping")
    elif is_empty(node) or not node.text.strip():
        found = say("load.nothing")
    else:
        found = say("load.quoted", text=words.quote(node.text))
        if expected == "mapping" and _GLUED_COLON.search(node.text):
            fix = say("load.fix_glued_colon")
    cause = say("load.wrong_kind", key=words.quote(node.key), expected=say(f"load.a_{expected}"), found=found)
    return Invalid(cause, node.line, fix)


def scalar(node: Node, expected: str = "text") -> Scalar:
    if not isinstance(node, Scalar) or is_empty(node) or not node.text.strip():
        raise wrong(node, expected)
    return node


def text(node: Node) -> str:
    return scalar(node).text.strip().translate(_STRAIGHT)


def name(node: Node) -> str:
    written = " ".join(scalar(node, "name").text.translate(_STRAIGHT).split())
    within("name", len(written), node.line)
    return written


def as_integer(node: Node) -> int | None:
    found = _INTEGER.fullmatch(node.text.strip()) if isinstance(node, Scalar) else None
    if not found:
        return None
    size = digits(found[2], node.line)
    return size if found[1] in ("", "+") else -size


def digits(written: str, line: int) -> int:
    written = written.lstrip("0") or "0"
    if len(written) > len(str(LIMITS["number"])):
        raise exceeded("number", line)
    return within("number", int(written), line)


def integer(node: Node) -> int:
    value = as_integer(node)
    if value is None:
        raise wrong(node, "integer")
    return value


def count(node: Node) -> int:
    value = as_integer(node)
    if value is None or value < 0:
        raise wrong(node, "count")
    return value


def positive(node: Node, limit: str) -> int:
    value = as_integer(node)
    if value is None or value < 1:
        raise wrong(node, "positive")
    return within(limit, value, node.line)


def as_flag(node: Node) -> bool | None:
    """Only the words that cannot be a number or a name."""
    return _FLAGS.get(fold(node.text)) if isinstance(node, Scalar) else None


def flag(node: Node) -> bool:
    value = _SWITCHES.get(fold(scalar(node, "flag").text))
    if value is None:
        raise wrong(node, "flag")
    return value


def word(node: Node, allowed: Collection[str], synonyms: Mapping[str, str] | None = None) -> str:
    if not isinstance(node, Scalar) or is_empty(node):
        raise Invalid(wrong(node, "word").problem.cause, node.line, say("load.one_of", words=allowed))
    found = words.match(node.text, allowed, synonyms)
    if found is None:
        raise words.unknown("word", node, allowed)
    return found


def prose(node: Node | None) -> Prose | None:
    if node is None or is_empty(node):
        return None
    if isinstance(node, Scalar):
        return node.text.strip()
    if not isinstance(node, Pairs) or not node.pairs:
        raise wrong(node, "prose")
    texts: dict[str, str] = {}
    for key, value in node.pairs:
        language = fold(key.text)
        if not _LANGUAGE.fullmatch(language):
            raise Invalid(say("load.language", word=words.quote(key.text)), key.line, say("load.fix_prose"))
        if language in texts:
            raise repeated(key)
        if not is_empty(value):  # A translation that is yet to be written.
            texts[language] = scalar(value).text.strip()
    return Translated(texts) if texts else None


def repeated(key: Scalar) -> Invalid:
    return Invalid(
        say("load.repeated_key", word=words.quote(key.text)), key.line, say("load.fix_repeated_key")
    )
