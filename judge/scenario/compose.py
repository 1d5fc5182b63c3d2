"""From one document's text to nodes, with aliases and merge keys followed and the limits held."""

from __future__ import annotations

import re

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import say
from judge.scenario import repair
from judge.scenario.limits import LIMITS, Expansion, exceeded, within
from judge.scenario.nodes import Items, Node, Pair, Pairs, Scalar
from judge.scenario.parsing import Raw, parse

_LINE_START = re.compile(r"^( *+)(?:(-\s)|[^\s#])", re.MULTILINE)
_CHARACTERS_PER_VALUE = 50


def compose(text: str, first_line: int, expansion: Expansion) -> Node:
    _check_list_lengths(text, first_line)
    masked = repair.mask_symbols(text)
    try:
        root = parse(masked, first_line)
    except Invalid:
        second_attempt = repair.mask_prose(masked)
        if second_attempt == masked:
            raise
        root = parse(second_attempt, first_line)
    return _Converter(expansion).convert(root, "", 1, repeated=False)


def _check_list_lengths(text: str, first_line: int) -> None:
    """Refuse an overlong list of `- ` lines now: parsing up to its limit would take seconds."""
    if text.count("-") <= LIMITS["entries"]:
        return
    lengths: dict[int, int] = {}
    for found in _LINE_START.finditer(text):
        indent = len(found[1])
        length = lengths.get(indent, 0) + 1 if found[2] else 0
        if length > LIMITS["entries"]:
            raise exceeded("entries", first_line + text.count("\n", 0, found.start()))
        while lengths and next(reversed(lengths)) > indent:
            lengths.popitem()
        lengths[indent] = length


class _Converter:
    def __init__(self, expansion: Expansion) -> None:
        self._expansion = expansion
        self._sizes: dict[int, int] = {}
        self._seen: set[int] = set()

    def convert(self, raw: Raw, key: str, depth: int, repeated: bool) -> Node:
        line = raw.line
        within("nesting", depth, line)
        if not repeated and id(raw) in self._seen:
            self._expansion.add(self._size(raw, depth), line)
            repeated = True
        self._seen.add(id(raw))
        if raw.text is not None:
            return Scalar(line, key, *repair.restore(raw.text, not raw.styled))
        inline = raw.styled
        if not raw.is_mapping:
            items = tuple(self.convert(each, key, depth + 1, repeated) for each in raw.parts)
            return Items(line, key, items, inline)
        written = zip(raw.parts[::2], raw.parts[1::2], strict=True)
        pairs = [self._pair(name, value, key, depth + 1, repeated) for name, value in written]
        return Pairs(line, key, _merged(pairs), inline)

    def _pair(self, raw_name: Raw, raw_value: Raw, key: str, depth: int, repeated: bool) -> Pair:
        name = self.convert(raw_name, key, depth, repeated)
        if not isinstance(name, Scalar):
            raise Invalid(say("load.complex_key"), name.line, say("load.fix_quote"))
        if raw_value.text == "":  # Its mark may be on the next line.
            return name, Scalar(name.line, name.text, "", not raw_value.styled)
        return name, self.convert(raw_value, name.text, depth, repeated)

    def _size(self, raw: Raw, depth: int) -> int:
        """How many values an alias stands for. One that holds itself runs into the nesting limit."""
        if raw.text is not None:
            return 1 + len(raw.text) // _CHARACTERS_PER_VALUE
        if id(raw) not in self._sizes:
            within("nesting", depth, raw.line)
            self._sizes[id(raw)] = 1 + sum(self._size(part, depth + 1) for part in raw.parts)
        return self._sizes[id(raw)]


def _merged(pairs: list[Pair]) -> tuple[Pair, ...]:
    """Follow YAML's `<<` key: it brings in the keys of other mappings that this one lacks."""
    merged = [pair for pair in pairs if pair[0].text != "<<"]
    if len(merged) == len(pairs):
        return tuple(pairs)
    present = {fold(name.text) for name, _ in merged}
    for value in (value for name, value in pairs if name.text == "<<"):
        for source in value.items if isinstance(value, Items) else (value,):
            if not isinstance(source, Pairs):
                raise Invalid(say("load.merge"), source.line, say("load.fix_merge"))
            merged += [pair for pair in source.pairs if fold(pair[0].text) not in present]
            present.update(fold(name.text) for name, _ in source.pairs)
    return tuple(merged)
