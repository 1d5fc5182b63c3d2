"""Attacks, blocks and the division of combat damage."""

from __future__ import annotations

from typing import Any

from judge.scenario.sentences.grammar import rule
from judge.scenario.sentences.scope import Scope

Pairs = list[dict[str, str]]


def _attack(_: Scope, player: str, things: list[str], against: str | None = None) -> dict[str, Any]:
    return {"player": player, "attack": things} | ({"against": against} if against else {})


def _pairs(_: Scope, firsts: list[str], second: str, rest: Pairs | None = None) -> Pairs:
    return [*({first: second} for first in firsts), *(rest or ())]


def _shares(_: Scope, number: int, thing: str, rest: dict[str, int] | None = None) -> Any:
    return None if rest and thing in rest else {thing: number, **(rest or {})}


rule(
    "action",
    "{player} (attacks|attacked|attaque) [{against:thing}] (with|avec) {things}",
    "{player} (attacks|attacked|attaque) (with|avec) {things} (against|contre|at|into) {against:thing}",
    to=_attack,
)
rule(
    "action",
    "{player} (attacks|attaque) {first:with} {:and} {rest:withs}",
    to=lambda _, player, first, rest: {"player": player, "attack": first + rest},
)
rule(
    "action",
    "{player} (does not attack|doesn't attack|attacks with nothing|n'attaque pas)",
    to=lambda _, player: {"player": player, "attack": []},
)
rule(
    "action",
    "{player} (blocks|blocked|bloque) ({pairs:withs}|(with|avec) {pairs:ons})",
    to=lambda _, player, pairs: {"player": player, "block": pairs},
)
rule(
    "action",
    "{player} (blocks|blocked|bloque) (with|avec) {things}",
    to=lambda _, player, things: {"player": player, "block": things},
)
rule(
    "action",
    "{player} (does not block|doesn't block|blocks with nothing|ne bloque pas)",
    to=lambda _, player: {"player": player, "block": []},
)
rule("with", "{second:thing} (with|avec) {firsts:things}", to=_pairs)
rule("withs", "{second:thing} (with|avec) {firsts:things} [{:and} {rest:withs}]", to=_pairs)
rule("ons", "{firsts:things} (on|sur) {second:thing} [{:and} {rest:ons}]", to=_pairs)

rule(
    "step",
    "{player} (assigns|assigne|attribue) {shares} (with|from|for|avec|pour) {thing}",
    "{player} has {thing} (assign|deal) {shares}",
    to=lambda _, player, thing, shares: {"player": player, "assign": {thing: shares}},
)
rule(
    "shares",
    "{number} [damage|blessure|blessures] (to|à|au|aux) {thing} [{:and} {rest:shares}]",
    to=_shares,
)
