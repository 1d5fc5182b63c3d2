"""Attacks, blocks and the division of combat damage."""

from __future__ import annotations

from typing import Any

from judge.talk.sentences.grammar import rule, words
from judge.talk.sentences.rules.names import NOT
from judge.talk.sentences.scope import ORDINALS, Scope

Pairs = list[dict[str, str]]


def _attack(_: Scope, player: str, things: list[str], against: str | None = None) -> dict[str, Any]:
    return {"player": player, "attack": things} | ({"against": against} if against else {})


def _pairs(_: Scope, firsts: list[str], second: str, rest: Pairs | None = None) -> Pairs:
    return [*({first: second} for first in firsts), *(rest or ())]


def _shares(_: Scope, number: int, thing: str, rest: dict[str, int] | None = None) -> Any:
    return None if rest and thing in rest else {thing: number, **(rest or {})}


def _each(scope: Scope, number: int, rest: dict[str, int] | None = None) -> Any:
    blockers = scope.declared("block")
    told_apart = blockers and len(set(blockers)) == len(blockers) and len(scope.declared("attack")) == 1
    return dict.fromkeys(blockers, number) | (rest or {}) if told_apart else None


def _by_controller(scope: Scope, verb: str, creatures: list[str], value: Any, **more: Any) -> Any:
    """ "Grizzly Bears attacks" is said of whoever has them."""
    holders = {scope.holder(each) for each in creatures} - {None}
    if not holders and scope.table and verb == "attack" and all(map(scope.is_card, creatures)):
        holders = {scope.table.active}
    return {"player": holders.pop(), verb: value, **more} if len(holders) == 1 else None


def _everything(scope: Scope, player: str) -> Any:
    seats = [seat for seat in scope.table.players if seat.name == player] if scope.table else []
    cards = [card for seat in seats for card in seat.zones["battlefield"] if card.power is not None]
    return _attack(scope, player, [card.name for card in cards]) if cards else None


def _nth_attacker(scope: Scope, place: int) -> str | None:
    """ "One" and "the other", which say enough only among namesakes."""
    attack, attackers = scope.latest("attack"), scope.declared("attack")
    alike = (
        attack and len({name.removeprefix(f"{ORDINALS[n]} ") for n, name in enumerate(attackers[:6])}) == 1
    )
    return attackers[place] if alike and len(attackers) > place else None


def _blocks(_: Scope, player: str, pairs: Pairs | list[str]) -> dict[str, Any]:
    return {"player": player, "block": pairs}


def _unopposed(scope: Scope) -> Any:
    attack = scope.latest("attack")
    others = [each for each in scope.players if attack and each != attack.player]
    return _blocks(scope, others[0], []) if len(others) == 1 else None


def _assign(scope: Scope, player: str, shares: dict[str, int], thing: str | None = None) -> Any:
    attackers = scope.declared("attack")
    thing = thing or (attackers[0] if len(attackers) == 1 else None)
    return {"player": player, "assign": {thing: shares}} if thing else None


_ATTACKS = "(attack~|swing|swings|swung|swinging|attaqu~er)"
_BLOCKS = "([chump|double] block~|chump~|bloqu~er)"
_WITH = "(with|avec)"
rule(
    "action",
    f"{{player:actor}} {_ATTACKS} [in] [[at] {{against:thing}}] {_WITH} {{things}}",
    f"{{player:actor}} {_ATTACKS} {_WITH} {{things}} (against|contre|at|into) {{against:thing}}",
    to=_attack,
)
rule("action", f"{{player:actor}} {_ATTACKS} {_WITH} (everything|everyone|all|tout)", to=_everything)
rule(
    "action",
    f"{{player:actor}} {_ATTACKS} {{first:with}} {{:and}} {{rest:withs}}",
    to=lambda _, player, first, rest: {"player": player, "attack": first + rest},
)
rule(
    "action",
    "{things} (attack|attacks|attaque|attaquent) [{against:thing}]",
    to=lambda scope, things, **against: _by_controller(scope, "attack", things, things, **against),
)
rule(
    "action",
    f"{{player}} ({NOT} attack|attacks with nothing|n'attaque pas)",
    to=lambda _, player: {"player": player, "attack": []},
)
rule(
    "action",
    f"{{player:actor}} {_BLOCKS} ({{pairs:withs}}|{_WITH} ({{pairs:ons}}|{{pairs:things}}))",
    to=_blocks,
)
rule(
    "action",
    f"{{player:actor}} (le|la) {_BLOCKS} avec {{pairs:things}}",
    to=_blocks,
)
rule(
    "action",
    f"{{player:actor}} en {_BLOCKS} (un|une) avec {{things}}",
    to=lambda scope, player, things: (
        _blocks(scope, player, _pairs(scope, things, one)) if (one := _nth_attacker(scope, 0)) else None
    ),
)
rule(
    "action",
    f"{{player:actor}} {_BLOCKS} (each [one|of them|attacker]|chacun|chacune) {_WITH} {{thing}}",
    to=lambda scope, player, thing: (
        _blocks(scope, player, [{thing: each} for each in scope.declared("attack")])
        if scope.latest("attack")
        else None
    ),
)
rule(
    "action",
    "{things} (block|blocks|bloque|bloquent) [{attacker}]",
    to=lambda scope, things, attacker=None: _by_controller(
        scope, "block", things, _pairs(scope, things, attacker) if attacker else things
    ),
)
rule(
    "action",
    f"{{player}} ({NOT} block|blocks with nothing|declares no (blocks|blockers)|takes it|ne bloque pas)",
    to=lambda scope, player: _blocks(scope, player, []),
)
rule("action", "(no (block|blocks|blockers)|pas de (blocage|bloqueur|bloqueurs))", to=_unopposed)
rule("attacker", "{thing}", to=lambda _, thing: thing)
words("which_one", {0: "one [of them]|l'un|l'une", 1: "the other [one]|l'autre"})
rule("attacker", "{place:which_one}", to=_nth_attacker)
rule("with", "{second:thing} (with|avec) {firsts:things}", to=_pairs)
rule("withs", "{second:attacker} (with|avec) {firsts:things} [{:and} {rest:withs}]", to=_pairs)
rule("ons", "{firsts:things} (on|sur) {second:thing} [{:and} {rest:ons}]", to=_pairs)

rule(
    "step",
    "{player:actor} (assign~|assign~er|attribu~er) {shares} [(with|from|for|avec|pour) {thing}]",
    "{player} has {thing} (assign|deal) {shares}",
    to=_assign,
)
rule(
    "shares",
    "{number} [damage|blessure|blessures|dégât|dégâts] (to|on|à|au|aux|sur) {thing} [{:and} {rest:shares}]",
    to=_shares,
)
rule(
    "shares",
    "{number} [damage] (to|on|à|sur) (each [blocker]|chacun|chacune) [{:and} {rest:shares}]",
    to=_each,
)
