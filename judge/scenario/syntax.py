"""Turns a YAML parser's complaint into a cause that an author can act on."""

from __future__ import annotations

from judge.kernel.errors import Invalid
from judge.record import say

# A phrase of the parser's, our name for the fault, and whether it lies where the construct began.
_FAULTS = (
    ("undefined alias", "alias", False),
    ("escape", "escape", False),
    ("while scanning a quoted scalar", "open_quote", True),
    ("while parsing a flow sequence", "open_bracket", True),
    ("while parsing a flow mapping", "open_brace", True),
    ("mapping values are not allowed", "colon", False),
    ("could not find expected ':'", "no_colon", True),
    ("sequence entries are not allowed", "dash", False),
    ("while parsing a block", "indentation", False),
    ("expected '<document start>'", "indentation", False),
)


def explain(error: Exception, text: str, first_line: int) -> Invalid:
    problem = getattr(error, "problem", None) or str(error)
    complaint = f"{getattr(error, 'context', '')} {problem}"
    fault, at_start = next(
        ((f, start) for phrase, f, start in _FAULTS if phrase in complaint), ("other", False)
    )
    lines = text.rstrip().split("\n")
    noticed = min(_line(error, "problem_mark"), len(lines) - 1)
    place = min(_line(error, "context_mark"), noticed) if at_start else noticed
    if "\t" in lines[noticed]:
        fault, place = "tab", noticed
    return Invalid(
        say(f"load.yaml_{fault}", problem=problem), first_line + place, say(f"load.fix_yaml_{fault}")
    )


def _line(error: Exception, mark: str) -> int:
    return int(getattr(getattr(error, mark, None), "line", 0))
