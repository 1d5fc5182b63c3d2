"""The words for beats and answers, the same on the page and on paper."""

from __future__ import annotations

from string import ascii_uppercase
from typing import NamedTuple

from judge.record import Ruling, StackView, Value, say
from judge.render import advice
from judge.render.catalogue import Catalogue
from judge.render.lesson import Question
from judge.render.story import HEADLINES, Beat, Heading, Line, Stack

LETTERS = ascii_uppercase
_FRAMES = {"edition": "view.other_edition", "assumption": "view.assumed"}
_KINDS = {
    **dict.fromkeys(HEADLINES, "action"),
    **dict.fromkeys(("priority", "pass", "quiet"), "flow"),
    **dict.fromkeys(("assumption", "backup", "mismatch", "edition"), "caution"),
    "trigger": "trigger",
    "note": "note",
}
_MARKS = {"legal": "✓", "upheld": "✓", "illegal": "✗", "rejected": "✗", "undecided": "?"}


class Paragraph(NamedTuple):
    kind: str
    """`heading`, `action`, `flow`, `caution`, `trigger`, `note`, `plain`, `stack` or `ruling`."""
    text: str
    nested: bool = False
    label: str = ""
    """What stands over it: a verdict, or the word for a note."""
    detail: str = ""
    verdict: str = ""


def paragraph(beat: Beat, words: Catalogue) -> Paragraph:
    if isinstance(beat, Heading):
        return Paragraph("heading", words.text(beat.message))
    if isinstance(beat, Stack):
        rest = [words.text(beat.rest)] if beat.rest else []
        items = words.series([*(stack_item(item, words) for item in beat.shown), *rest])
        return Paragraph("stack", items, label=words.text(say("view.stack")))
    if isinstance(beat, Ruling):
        label = f"{_MARKS[beat.verdict]} {words.sentence(say(f'verdict.{beat.verdict}'))}"
        reason = _grounds(beat, words)
        return Paragraph("ruling", f"{words.sentence(beat.attempt)}.", False, label, reason, beat.verdict)
    return _line(beat, words)


def stack_item(item: StackView, words: Catalogue) -> str:
    targets = f" → {words.text(item.targets)}" if item.targets else ""
    return f"{words.sentence(item.label)}{targets} ({words.text(item.controller)})"


def reason(question: Question, words: Catalogue) -> str:
    return _cited(question.reason, question.rules, words) if question.reason else ""


def _grounds(ruling: Ruling, words: Catalogue) -> str:
    parts = [
        *(opening.message for opening in (ruling.earlier, ruling.later) if opening),
        *([say("moment.because")] if ruling.evidence else []),
        *(event.message for event in ruling.evidence),
        *advice.paragraphs(ruling.advice),
    ]
    return " ".join([_cited(ruling.reason, ruling.rules, words), *map(words.sentence, parts)])


def _line(line: Line, words: Catalogue) -> Paragraph:
    text = words.sentence(line.message)
    if line.kind in _FRAMES:
        text = words.text(say(_FRAMES[line.kind], text=text))
    if line.rules:
        text += " " + words.text(say("view.rules", rules=line.rules))
    label = words.text(say("replay.note")) if line.kind == "note" else ""
    return Paragraph(_KINDS.get(line.kind, "plain"), text, line.nested and not label, label)


def _cited(message: Value, rules: tuple[str, ...], words: Catalogue) -> str:
    return words.sentence(message) + (f" {words.text(say('view.rule_list', rules=rules))}" if rules else "")
