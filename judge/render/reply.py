"""The reply to a call, as JSON and on a terminal."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from judge.record import Reply, Value, say
from judge.render.address import Addressed
from judge.render.catalogue import Catalogue
from judge.render.choices import choices
from judge.render.json import FORMAT, state_data

if TYPE_CHECKING:
    from judge.render.page import Draft

_STYLES = {"answered": "bold", "unclear": "bold yellow", "needs": "bold yellow", "undecided": "bold yellow"}
_ENDS = (".", "?", "!", "…", '."', ".)", ".”", "?”", ".\N{NO-BREAK SPACE}»")


def to_data(reply: Reply, words: Catalogue) -> dict[str, Any]:
    words = Addressed(words, reply)
    text = " ".join(_sentences(reply.text, words))
    answered = reply.outcome == "answered"
    return {
        "format": FORMAT,
        "outcome": reply.outcome,
        "language": reply.language,
        "heard_by": reply.heard_by,
        "reason": None if answered else text,
        **({"internal": True} if reply.internal else {}),
        "answer": {"value": reply.value, "text": text, "rules": list(reply.rules)} if answered else None,
        "understood": _sentences(reply.understood, words, once=False),
        "ignored": list(reply.ignored),
        "assumptions": _sentences(reply.assumptions, words),
        "notes": _sentences(reply.notes, words, once=False),
        "readings": [words.text(each) for each in reply.readings],
        "choices": choices(reply, words),
        "hints": _sentences(reply.hints, words),
        "further_reading": [
            {"source": words.text(each.source), "text": words.text(each.text)} for each in reply.excerpts
        ],
        **({"steps": _steps(reply, words)} if reply.in_full else {}),
        "scenario": reply.scenario,
        "state": state_data(reply.state) if reply.state else None,
    }


def write(reply: Reply, page: Draft, words: Catalogue) -> None:
    """The answer first, then the story as it was understood."""
    you = Addressed(words, reply)

    def paragraph(key: str, parts: Iterable[str], style: str = "") -> None:
        if text := " ".join(parts):
            page.write(you.text(say(key, text=text)), style)

    rules = [words.text(say("view.rules", rules=reply.rules))] if reply.rules else []
    first, *rest = _sentences(reply.text, you) or [""]
    if (
        reply.outcome == "answered" and reply.state is None and reply.value is None
    ):  # A text that is looked up.
        page.write(" ".join([first, *rules]), "bold")
        for line in rest:
            page.write(line, indent=2)
    else:
        page.write(" ".join([first, *rest, *rules]), _STYLES[reply.outcome])
    if reply.notes or reply.understood:
        page.gap()
    paragraph("word.verbatim", _sentences(reply.notes, you, once=False), "cyan")
    understood = _sentences(reply.understood, you, once=False)
    paragraph("reply.as_understood" if reply.state else "reply.so_far", understood)
    paragraph("view.assumed", _sentences(reply.assumptions, you), "yellow")
    ignored = [say("reply.quoted", words=each) for each in reply.ignored if each.count(" ") > 1]
    paragraph("reply.ignored", [words.text(say("reply.clauses", clauses=ignored))] if ignored else [], "dim")
    if reply.readings:
        page.gap()
        page.write(words.text(say("reply.did_you_mean")))
    for number, reading in enumerate(reply.readings, 1):
        page.write(words.text(reading), indent=2, lead=f"{number}. ", lead_style="bold cyan")
    for hint in _sentences(reply.hints, you):
        page.write(hint, "dim")
    if reply.excerpts:
        page.gap()
        page.write(words.text(say("reply.further_reading")), "dim")
    for each in reply.excerpts:
        page.write(
            words.text(say("reply.excerpt", source=each.source, text=each.text)), "dim", 2, "- ", "dim"
        )
    if reply.in_full and reply.events:
        _write_steps(reply, page, words)
    elif reply.events and reply.outcome == "answered":
        page.write(words.text(say("reply.why")), "dim")


def _write_steps(reply: Reply, page: Draft, words: Catalogue) -> None:
    """A narration has headings and tables, where the seats go by their names."""
    from judge.render.story import story
    from judge.render.terminal import Terminal

    page.gap()
    unseated = Reply(outcome=reply.outcome, language=reply.language, stand_ins=reply.stand_ins)
    Terminal(page, Addressed(words, unseated)).beats(story(reply.events, verbose=True))


def _steps(reply: Reply, words: Catalogue) -> list[dict[str, Any]]:
    return [{"text": words.sentence(each.message), "rules": list(each.rules)} for each in reply.events]


def _sentences(messages: Iterable[Value], words: Catalogue, once: bool = True) -> list[str]:
    texts = (words.sentence(each) for each in messages)
    ended = [each if each.endswith(_ENDS) else f"{each}." for each in texts if each]
    return list(dict.fromkeys(ended)) if once else ended
