"""A record as one line of JSON. docs/output.md describes it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any

import msgspec

from judge.record import CardView, Event, Opening, PlayerView, Record, Ruling, Table
from judge.render import advice, explanation
from judge.render.catalogue import Catalogue

FORMAT = 1
LISTED_ZONES = ("hand", "graveyard", "exile", "library", "command")
MOST_STACK_NAMES = 5_000_000
"""In all the events of a run. Past that, each lists only the top of a tall stack."""


def to_json(record: Record, words: Catalogue, events: bool = True) -> str:
    data = to_data(record, words, events)
    try:
        return msgspec.json.encode(data).decode()
    except UnicodeEncodeError:  # A file's name may hold bytes that are not text.
        import json

        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()


def to_data(record: Record, words: Catalogue, events: bool = True) -> dict[str, Any]:
    data: dict[str, Any] = {"format": FORMAT, "file": record.file}
    if record.document is not None:
        data["document"] = record.document
    data |= {"outcome": record.outcome, "error": error_text(record, words)}
    if record.internal:
        data["internal"] = True
    if record.explanations:
        data["explanations"] = [explanation.to_data(each, words) for each in record.explanations]
    return data | {
        "warnings": [words.sentence(each) for each in record.messages("warning")],
        "assumptions": [words.sentence(each) for each in record.messages("assumption")],
        "failed_expectations": [words.sentence(each) for each in record.messages("mismatch")],
        "rulings": [_ruling(ruling, words) for ruling in record.rulings],
        "events": _events(record.events, words) if events else [],
        "state": state_data(record.end) if record.end else None,
    }


def error_text(record: Record, words: Catalogue) -> str | None:
    problem = record.problem
    if problem is None:
        return None
    place = f"{record.file}:{problem.line}" if problem.line else record.file
    return " ".join([f"{place}:", *(words.sentence(each) for each in (problem.cause, problem.fix) if each)])


def _ruling(ruling: Ruling, words: Catalogue) -> dict[str, Any]:
    notes = {number: words.text(note) for number, note in ruling.quote_notes.items()}
    return {
        "index": ruling.index,
        "line": ruling.line,
        "player": ruling.player,
        "verdict": ruling.verdict,
        "rules": ruling.rules,
        "reason": words.sentence(ruling.reason),
        "earlier": _opening(ruling.earlier, words),
        "later": _opening(ruling.later, words),
        "evidence": [_event(event, words) for event in ruling.evidence],
        "attempt": words.sentence(ruling.attempt),
        "annotation": ruling.annotation,
        **({"uncited": uncited} if (uncited := ruling.uncited(ruling.annotated_rules)) else {}),
        **({"quotes": ruling.quotes} if ruling.quotes else {}),
        **({"quote_notes": notes} if notes else {}),
        **({"advice": [advice.to_data(each, words) for each in ruling.advice]} if ruling.advice else {}),
    }


def _opening(opening: Opening | None, words: Catalogue) -> dict[str, Any] | None:
    if opening is None:
        return None
    text = words.sentence(opening.message)
    return {"turn": opening.turn, "step": opening.step, "stack": opening.stack, "text": text}


def _events(events: Sequence[Event], words: Catalogue) -> list[dict[str, Any]]:
    heights = [len(event.stack) for event in events if event.stack]
    tallest = max(MOST_STACK_NAMES // len(heights), 1) if sum(heights) > MOST_STACK_NAMES else None
    return [_event(event, words, tallest) for event in events]


def _event(event: Event, words: Catalogue, tallest: int | None = None) -> dict[str, Any]:
    data: dict[str, Any] = {
        "kind": event.kind,
        "turn": event.turn,
        "step": event.step,
        "player": event.player,
    }
    if event.stack is not None:
        data["stack"] = names = [item.name for item in islice(event.stack, tallest)]
        if len(names) < len(event.stack):
            data["stack_size"] = len(event.stack)
    if event.rules:
        data["rules"] = event.rules
    data["text"] = words.sentence(event.message)
    return data


def state_data(table: Table) -> dict[str, Any]:
    return {
        "turn": table.turn,
        "step": table.step,
        "active": table.active,
        "priority": table.priority,
        "stack": [item.name for item in table.stack],
        "draw": table.drawn,
        "players": {player.name: _player(player) for player in table.players},
    }


def _player(player: PlayerView) -> dict[str, Any]:
    return {
        "life": player.life,
        "poison": player.poison,
        "lost": player.lost,
        "commander_damage": player.commander_damage,
        "battlefield": [_permanent(card) for card in player.zones.get("battlefield", ())],
        **{zone: [card.name for card in player.zones.get(zone, ())] for zone in LISTED_ZONES},
    }


def _permanent(card: CardView) -> dict[str, Any]:
    return {
        "name": card.name,
        "tapped": card.tapped,
        "power": card.power,
        "toughness": card.toughness,
        "colors": card.colors,
        "types": card.types,
        "counters": card.counters,
        "damage": card.damage,
    }
