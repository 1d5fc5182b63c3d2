"""The reply to a call, as JSON and on a terminal."""

from __future__ import annotations

from typing import Any

from judge.record import Reply
from judge.render.catalogue import Catalogue
from judge.render.json import FORMAT, state_data


def to_data(reply: Reply, words: Catalogue) -> dict[str, Any]:
    text = prose(reply, words)
    answered = reply.outcome == "answered"
    return {
        "format": FORMAT,
        "outcome": reply.outcome,
        "language": reply.language,
        "reason": None if answered else text,
        **({"internal": True} if reply.internal else {}),
        "answer": {"value": reply.value, "text": text, "rules": list(reply.rules)} if answered else None,
        "understood": [words.sentence(each) for each in reply.understood],
        "ignored": list(reply.ignored),
        "assumptions": [words.sentence(each) for each in reply.assumptions],
        "readings": list(reply.readings),
        "further_reading": [{"source": str(each.source), "text": each.text} for each in reply.excerpts],
        "scenario": reply.scenario,
        "state": state_data(reply.state) if reply.state else None,
    }


def prose(reply: Reply, words: Catalogue) -> str:
    sentences = (words.sentence(each) for each in reply.text)
    return " ".join(dict.fromkeys(each if each[-1] in ".?!”»" else f"{each}." for each in sentences if each))
