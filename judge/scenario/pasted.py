"""What comes with a scenario from a chat, a word processor or a deck builder. No repair moves a line."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.kernel.errors import Invalid
from judge.record import Message, say
from judge.scenario.build import KEYS
from judge.scenario.repair import BULLETS

_FENCE = r"(?m)^```(\w*+) *+$"
_YAML_FENCES = ("", "yaml", "yml", "json")
_SCENARIO_KEY = r"""(?m)(?:^ *+|[{,] *+)["']?(?:players|[Ss]cript)["']? *+:"""
_STRAY_KEY = rf"(?m)^(?:{'|'.join(KEYS)}) *+:"
_STRAY_STEP = r"(?m)\A\s*+- |^ *+- ++(?:\{|[a-z_]++:\s)"
"""The rest of a script whose fence closed too early: any list straight after it, or a mapping further on."""
_BULLET = rf"^( *+)[{BULLETS}] *+(?=\S)"
_TEXT_FOLLOWS = rf"(?i)( *+(?:[-{BULLETS}] ++)?)(?:(?:title|about|note|text|ask|why) *+:|[^#:]*+: ++[|>])"
_BLOCK_FOLLOWS = r"( *+(?:- ++)?)[^#:]*+: ++[|>]"
_CUT = r"(?i) *+(?:- ++)?(?:title|about|note|ask|why|en|fr) *+: ++[^\s\"'{\[|>&*#!].*? (#(?:[^\s#]| \d).*)"
_COUNTED = r"[0-9]++[xX]? [^\n:]*+(?<!,)"
_BARE_DECK_LIST = (
    r"(?m)^(( *+)(?:battlefield|hand|graveyard|exile|library|deck|command):) *+"
    rf"(?=\n\2 ++(?:{_COUNTED}|Deck|Commander|Companion|About)\n++\2 ++(?:{_COUNTED}|Name .*)$)"
)


def repair(text: str) -> str:
    if "```" in text:
        text = _without_prose(text)
    if not text.isascii() and any(bullet in text for bullet in BULLETS):
        lines = text.split("\n")
        for place, line in _outside(_TEXT_FOLLOWS, lines):
            lines[place] = re.sub(_BULLET, r"\1- ", line)
        text = "\n".join(lines)
    return re.sub(_BARE_DECK_LIST, r"\1 |", text)


def _without_prose(text: str) -> str:
    """Blank whatever is neither in a fence of YAML nor a scenario by its keys."""
    parts = re.split(_FENCE, text)
    kept: list[str] = []
    for place in range(0, len(parts), 2):
        fenced = place % 4 == 2 and parts[place - 1].lower() in _YAML_FENCES
        stray = place % 4 == 0 and re.search(_STRAY_KEY, parts[place])
        wanted = fenced or stray or re.search(_SCENARIO_KEY, parts[place])
        after_fence = place > 0 and place % 4 == 0 and re.search(_SCENARIO_KEY, kept[-1])
        if after_fence and not wanted and (step := re.search(_STRAY_STEP, parts[place])):
            line = "".join(parts[:place]).count("\n") + parts[place].count("\n", 0, step.end() - 1) + 1
            raise Invalid(say("load.step_after_fence"), line, say("load.fix_step_after_fence"))
        kept.append(parts[place] if wanted else "\n" * parts[place].count("\n"))
    return "```".join(kept) if any(map(str.strip, kept)) else text


def _outside(opening: str, lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each line with its place, but for those that are indented under a line that matches `opening`."""
    margin: int | None = None
    opens = re.compile(opening)
    for place, line in enumerate(lines):
        if not line.strip() or (margin is not None and len(line) - len(line.lstrip()) > margin):
            continue
        found = opens.match(line)
        margin = len(found[1]) if found else None
        yield place, line


def cut_prose(document: str, first_line: int) -> tuple[Message, ...]:
    """A warning wherever YAML takes the end of `Game #2` for a comment. `# So spaced`, it is meant as one."""
    warnings = []
    for place, line in enumerate(lines := document.split("\n")):
        found = re.match(_CUT, line) if " #" in line and ":" in line.partition("#")[0] else None
        if found and " # " not in line[: found.start(1)] and not _is_quoted(line):
            warnings.append((place, found[1].rstrip()))
    if not warnings:
        return ()
    outside_blocks = dict(_outside(_BLOCK_FOLLOWS, lines))  # Under a `|` or a `>`, `#` is text.
    return tuple(
        say("load.cut_by_hash", line=first_line + place, lost=lost[:60])
        for place, lost in warnings
        if place in outside_blocks
    )


def _is_quoted(line: str) -> bool:
    """Whether the value is in curly quotes, or is the last of a mapping in braces."""
    value = line.partition(":")[2].strip()
    return (value[0] in "“„”«‘" and value[-1] in "“”»’") or value.count("}") > value.count("{")
