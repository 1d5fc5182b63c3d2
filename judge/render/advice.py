"""Advice for the head judge, as words and as data."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.record import Advice, Message, say
from judge.render.catalogue import Catalogue


def paragraphs(advice: Sequence[Advice]) -> list[Message]:
    found = []
    for each in advice:
        facts = {"player": each.player, "infraction": each.infraction, "section": each.section}
        found += [say("infraction.heading", **facts), say("infraction.remedy", text=each.remedy)]
        if each.penalty:
            found.append(say("infraction.penalty", text=each.penalty))
    return [*found, *map(_standing, advice[:1])]


def to_data(advice: Advice, words: Catalogue) -> dict[str, Any]:
    return {
        "player": advice.player,
        "infraction": advice.infraction,
        "name": words.text(say(f"infraction.{advice.infraction}")),
        "section": advice.section,
        "rel": advice.rel,
        "remedy": words.sentence(advice.remedy),
        "penalty": words.sentence(advice.penalty) if advice.penalty else None,
        "standing": words.sentence(_standing(advice)),
    }


def _standing(advice: Advice) -> Message:
    """How far the advice binds. The Tournament Rules hold at every event; the guide does not."""
    return say(f"infraction.at_{advice.rel}" if advice.section.startswith("IPG") else "infraction.at_any")
