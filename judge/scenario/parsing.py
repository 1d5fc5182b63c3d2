"""From YAML text to a bare tree, stopping as soon as a limit is passed.

The C parser goes first where it is installed. It knows only YAML 1.1 and words its complaints differently,
so whatever it refuses or might read otherwise goes to the Python parser, which has the last word.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct
from ruamel.yaml import YAML, events
from ruamel.yaml.composer import ComposerError
from ruamel.yaml.error import YAMLError

from judge.kernel.errors import Invalid
from judge.record import say
from judge.scenario.limits import LIMITS, exceeded

try:
    from _ruamel_yaml import CParser  # type: ignore[import-not-found, unused-ignore]
except ImportError:
    CParser = None

_FAULTS = (YAMLError, ValueError, OverflowError, AssertionError)
_TAGS = (":str", ":int", ":bool", ":seq", ":map")
_VERSIONS_DIFFER = re.compile(
    r"""
      \t | [|>][-+\d]*\#                               # a tab; a comment glued to a block's header
    | [\[{,]\s*+[?:] | :[,\[\]{}] | \?[,\]}] | \s:\S   # a colon or question mark out of its usual place
    | (?<![^\s\[{,])(?:!\S | [&*][\w-]*+[^\w\s,\]}-])  # a tag; an anchor with punctuation in it
    """,
    re.VERBOSE,
)


class Raw(Struct, eq=False):
    """An alias is the very node that it names."""

    line: int
    text: str | None = None
    """For a scalar."""
    styled: bool = False
    """A scalar in quotes or in a block; a list or mapping in brackets."""
    is_mapping: bool = False
    parts: list[Raw] = []
    """A mapping's are its keys and values in turn."""


def parse(text: str, first_line: int) -> Raw:
    if CParser and not _VERSIONS_DIFFER.search(text):
        with suppress(*_FAULTS):
            return _tree(iter(CParser(text).get_event, None), first_line)
    try:
        return _tree(YAML(typ="base", pure=True).parse(text), first_line)
    except _FAULTS as error:
        from judge.scenario.syntax import explain

        raise explain(error, text, first_line) from None


def _tree(stream: Iterator[Any], first_line: int) -> Raw:
    top = Raw(first_line)
    around = [top]
    anchors: dict[str, Raw] = {}
    most_entries, deepest = LIMITS["entries"], LIMITS["nesting"]
    for event in stream:
        if not isinstance(event, events.NodeEvent):
            if isinstance(event, events.CollectionEndEvent):
                around.pop()
            continue
        line, parent = first_line + event.start_mark.line, around[-1]
        if len(parent.parts) >= most_entries * (1 + parent.is_mapping):
            raise exceeded("entries", line)
        if len(around) > deepest:
            raise exceeded("nesting", line)
        node = _node(event, line, anchors)
        parent.parts.append(node)
        if isinstance(event, events.CollectionStartEvent):
            around.append(node)
    if len(top.parts) > 1:
        raise ComposerError(problem="expected '<document start>'")
    return top.parts[0] if top.parts else Raw(first_line, "")


def _node(event: Any, line: int, anchors: dict[str, Raw]) -> Raw:
    if isinstance(event, events.AliasEvent):
        if event.anchor not in anchors:
            raise ComposerError(None, None, f"found undefined alias {event.anchor!r}", event.start_mark)
        return anchors[event.anchor]
    if event.ctag and not (tag := str(event.ctag)).endswith(_TAGS):
        raise Invalid(say("load.tag", tag=tag), line, say("load.fix_quote"))
    if isinstance(event, events.ScalarEvent):
        node = Raw(line, event.value, bool(event.style))
    else:
        node = Raw(line, None, bool(event.flow_style), isinstance(event, events.MappingStartEvent))
    if event.anchor:
        anchors[event.anchor] = node
    return node
