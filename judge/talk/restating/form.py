"""What a model has to return, and its JSON Schema. There is no place in it for an answer."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from judge.talk.restating.faults import Refused

Data = dict[str, Any]
LONGEST_REPLY = 30_000
_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)

Kind = Literal[
    "legal", "what_happens",
    "dies", "survives", "zone", "controller", "owner", "size", "power", "toughness", "counters", "has",
    "mana_value", "triggers", "resolves", "countered", "first", "last", "cost", "mana",
    "life", "poison", "commander_damage", "life_gained", "life_lost", "damage", "most_damage", "draws",
    "count", "created", "moved", "loses", "wins", "priority",
    "card_text", "format_legal", "rule",
]  # fmt: skip
LOOK_UPS = ("card_text", "format_legal", "rule")


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    of: list[str] = []
    by: list[str] = []
    what: str = ""
    zone: str = ""
    equals: int | str | None = None
    at_least: int | None = None
    at_most: int | None = None
    negate: bool = False
    pick: bool = False
    sides: list[str] = []
    search: Literal["fewest", "most"] | None = None


class StandIn(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    type: str
    power: int | str | None = None
    toughness: int | str | None = None
    loyalty: int | None = None
    cost: str = ""
    colors: list[str] = []
    keywords: list[str] = []
    text: str = ""


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    players: dict[str, Data]
    script: list[Data] = []
    start: Data = {}
    cards: dict[str, StandIn] = {}
    format: Literal["constructed", "commander"] | None = None


class Naming(Struct, frozen=True, forbid_unknown_fields=True):
    words: str
    card: str | None = None


class Cannot(Struct, frozen=True, forbid_unknown_fields=True):
    why: Literal["meaningless", "missing", "unsupported"]
    words: str = ""


class Restatement(Struct, frozen=True, forbid_unknown_fields=True):
    cannot: Cannot | None = None
    names: list[Naming] = []
    scenario: Scenario | None = None
    question: Question | None = None


@cache
def schema() -> Data:
    """With the object itself at the top, where servers want it."""
    definitions = msgspec.json.schema(Restatement)["$defs"]
    return {**definitions.pop("Restatement"), "$defs": definitions}


def read(reply: str) -> Restatement:
    """A code fence or a model's thoughts may stand around the object. Raises `Refused`."""
    text = _THOUGHTS.sub("", reply)
    text = text[max(0, text.find("{")) : text.rfind("}") + 1]
    if len(text) > LONGEST_REPLY:
        raise Refused("restated.unusable", f"The reply is longer than {LONGEST_REPLY} characters.")
    try:
        return msgspec.convert(_without_nulls(msgspec.json.decode(text)), Restatement)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as fault:
        raise Refused("restated.unusable", f"The reply is not one object of the schema: {fault}.") from None


def _without_nulls(data: Any) -> Any:
    """Many models write null for a key that they have no use for."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(each) for each in data] if isinstance(data, list) else data
