"""Cards. None is published with its numbers, so each scenario defines its own."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from msgspec import Struct

from judge.kernel.errors import Invalid
from judge.kernel.pieces import Size, read_bonus
from judge.kernel.setup import CardSetup
from judge.names import fold
from judge.record import say

LIFE = "life"
_TERM = re.compile(r"(?P<count>[0-9]{1,6})? ?(?P<kind>[^\W\d_]{2,})?")
_OTHER_TYPE_WORDS = {"terrain": "land", "instant": "preste"}
_EFFECTS = ("damage", "boost", "destroy", "exile", "revive", "draw")
_ABILITIES = ("mana", "aura", "activation_cost", *_EFFECTS)
_KEYS = {
    "land": ("mana",),
    "preste": ("cost", "additional_cost", *_EFFECTS),
    "demeurant": ("cost", "additional_cost", *_ABILITIES),
    "creature": ("cost", "additional_cost", "attack", "health", "lineage", *_ABILITIES),
}


class Amount(NamedTuple):
    number: int
    kind: str = ""
    """A color of mana, or `life`. Empty: any mana in a cost, colorless mana otherwise."""


Cost = tuple[Amount, ...]


class Effect(Struct, frozen=True):
    verb: str
    target: str
    """`any` (a creature or a player), `creature`, `demeurant`, `permanent` or `dead`. Empty: no target."""
    amount: int = 0
    bonus: Size = (0, 0)


class Card(Struct, frozen=True):
    name: str
    type: str = ""
    cost: Cost = ()
    additional_cost: Cost = ()
    attack: int = 0
    health: int = 0
    lineage: str = ""
    mana: Amount | None = None
    aura: Size | None = None
    """What its controller's creatures get while it is on the battlefield."""
    effect: Effect | None = None
    """A preste's effect, or what a permanent does when it is tapped for `activation_cost`."""
    activation_cost: Cost = ()
    unread: str = ""

    @property
    def permanent(self) -> bool:
        return self.type != "preste"


def defined(setup: CardSetup) -> Card:
    details = setup.details
    kind = _type(setup)
    if kind == "land":
        details = {"mana": "1"} | details
    mana = _amounts(setup, details["mana"]) if "mana" in details else (None,)
    if len(mana) != 1 or (mana[0] and mana[0].kind == LIFE):
        raise Invalid(say("calamyths.one_color", card=setup.name), setup.line)
    effects = [_effect(setup, key, details[key]) for key in _EFFECTS if details.get(key, False) is not False]
    if len(effects) + ("mana" in details) > 1 or ("activation_cost" in details and not effects):
        raise Invalid(say("calamyths.one_effect", card=setup.name, keys=("mana", *_EFFECTS)), setup.line)
    return Card(
        setup.name,
        kind,
        cost=_amounts(setup, details.get("cost", "0")),
        additional_cost=_amounts(setup, details.get("additional_cost", "0")),
        attack=details.get("attack", 0),
        health=details.get("health", 0),
        lineage=details.get("lineage", ""),
        mana=mana[0],
        aura=_bonus(setup, details["aura"]) if "aura" in details else None,
        effect=effects[0] if effects else None,
        activation_cost=_amounts(setup, details.get("activation_cost", "0")),
        unread=details.get("text", ""),
    )


def _type(setup: CardSetup) -> str:
    details = setup.details
    if "type" not in details:
        fix = say("setup.one_of", options=list(_KEYS))
        raise Invalid(say("tabletop.needs_type", card=setup.name), setup.line, fix)
    kind: str = _OTHER_TYPE_WORDS.get(details["type"], details["type"])
    for key, value in details.items():
        if key not in ("type", "text", *_KEYS[kind]) and (key, value) != ("cost", "0"):
            fix = say("setup.one_of", options=_KEYS[kind])
            raise Invalid(say("tabletop.stray_key", card=setup.name, key=key), setup.line, fix)
    if kind == "creature" and "health" not in details:
        raise Invalid(say("tabletop.needs_key", card=setup.name, key="health"), setup.line)
    return kind


def _amounts(setup: CardSetup, text: str) -> Cost:
    """`2`, `astral` or `1 + 2 astral + 1 life`."""
    amounts = []
    for term in fold(text).split("+"):
        found = _TERM.fullmatch(term.strip())
        if not found or not found[0]:
            raise Invalid(say("calamyths.bad_amount", text=text), setup.line, say("calamyths.bad_amount_fix"))
        amounts.append(Amount(int(found["count"] or 1), (found["kind"] or "").removeprefix("mana")))
    return tuple(amount for amount in amounts if amount.number)


def _bonus(setup: CardSetup, text: str) -> Size:
    if bonus := read_bonus(text):
        return bonus
    raise Invalid(say("calamyths.bad_bonus", text=text), setup.line)


def _effect(setup: CardSetup, verb: str, value: Any) -> Effect:
    if verb == "damage":
        return Effect(verb, "any", amount=value)
    if verb == "draw":
        return Effect(verb, "", amount=value)
    if verb == "boost":
        return Effect(verb, "creature", bonus=_bonus(setup, value))
    return Effect(verb, "dead" if verb == "revive" else value)
