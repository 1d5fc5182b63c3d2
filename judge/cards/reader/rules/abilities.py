"""Whole abilities: spells, activated abilities and triggers, and the zones that they work from."""

from __future__ import annotations

from msgspec.structs import replace

from judge.cards.model.abilities import BATTLEFIELD, Activated, Spell, Triggered
from judge.cards.model.base import Ability, Condition, Effect, walk
from judge.cards.model.effects import Discard
from judge.cards.model.events import On
from judge.cards.model.filters import In
from judge.cards.model.refs import ITSELF, THIS, Only
from judge.cards.reader.grammar import rule, same, terminal

rule("spell", "<spell_text>")(Spell)
same("spell_text", "<instructions>")

terminal("flavor_word")(lambda token: None)


def zones_of(*parts: object) -> tuple[str, ...]:
    """An ability that moves its own card out of a zone works from that zone (rule 113.6m)."""
    for part in walk(parts):
        if part == Discard(THIS):
            return ("hand",)
        if isinstance(part, Only) and part.ref == THIS and isinstance(part.filter, In):
            return (part.filter.zone,)
    return BATTLEFIELD


rule("activated", "<cost> : <instructions>")(
    lambda cost, effect: Activated(cost, effect, zones=zones_of(cost, effect))
)
rule("activated", "[<open>] <loyalty_cost> [<close>] : <instructions>")(
    lambda _, change, __, effect: Activated((), effect, loyalty=change)
)
terminal("open")(lambda token: True if token.word == "[" else None)
terminal("close")(lambda token: True if token.word == "]" else None)
rule("activated", "<activated> activate only <timing> .")(
    lambda ability, only: None if ability.only else replace(ability, only=only)
)
rule("activated", "<activated> activate only once each turn .")(lambda ability: replace(ability, per_turn=1))
rule("activated", "<activated> any player may activate this ability .")(
    lambda ability: replace(ability, any_player=True)
)
same("line", "<activated>", "<triggered>")


@rule("triggered", "<trigger> , [if <condition> ,] <instructions>")
def _(events: tuple[On, ...], condition: Condition | None, effect: Effect) -> Ability | None:
    zones = BATTLEFIELD if any(on.subject == ITSELF for on in events) else zones_of(effect)
    if any(on.subject == ITSELF and on.kind == "cast" for on in events):
        zones = ("stack",)
    if any(on.subject == ITSELF and on.detail == "discard" for on in events):
        return None
    return Triggered(events, effect, condition, zones)


rule("triggered", "<triggered> this ability triggers only once each turn .")(
    lambda ability: replace(ability, per_turn=1)
)
