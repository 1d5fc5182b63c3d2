"""Carries out an illegal action that stood at the table, setting aside only the rules that it broke."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from judge.games.magic.rules.combat import attack, block
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.setup import Action

_WAIVERS = {
    "limit": ("land.limit",),
    "sickness": ("activate.sick", "summoning_sick"),
    "targets": ("cast.targets",),
    "timing": (
        "timing.spell", "timing.sorcery", "special.land", "loyalty.timing", "cast.begin", "cant",
        "activate.prohibited", "keyword.split second",
    ),
    "uses": ("loyalty.timing", "activate.prohibited"),
    "mana": ("cast.pay", "cost.resources"),
}  # fmt: skip
"""For each thing that can be set aside, the rules whose breach calls for it."""


def force(game: State, action: Action) -> None:
    """Raises `Illegal` if the action cannot be made sense of even so."""
    player = game.seat(action.player)
    if action.verb in ("attack", "block"):
        _declare(game, player, action)
        return
    waived: frozenset[str] = frozenset()
    while True:
        mark = game.journal.mark()
        try:
            with _setting_aside(game, player, waived):
                game.act(action)
            return
        except Illegal as refusal:
            game.journal.rewind(mark)
            called_for = (name for name, rules in _WAIVERS.items() if set(rules) & set(refusal.rules))
            more = next((name for name in called_for if name not in waived), None)
            if more is None:
                raise
            waived |= {more}


@contextmanager
def _setting_aside(game: State, player: Player, waived: frozenset[str]) -> Iterator[None]:
    uses, assumed, below = game.uses, game.mana_assumed, game.stack
    sick = [obj for obj in game.permanents(player) if obj.summoning_sick and "sickness" in waived]
    forgetting = waived & {"limit", "uses"}
    game.priority, game.waived = player, waived
    game.mana_assumed = assumed or "mana" in waived
    if forgetting:
        game.uses = {}
    for obj in sick:
        obj.summoning_sick = False
    yield
    game.mana_assumed = assumed
    if forgetting:
        game.uses = uses | {what: uses.get(what, 0) + times for what, times in game.uses.items()}
    for obj in sick:
        obj.summoning_sick = True
    if "targets" in waived:
        for item in game.stack[len(below) :][:1]:
            item.targets_unchecked = True
    if "mana" in waived:
        game.log("assumption", "call.unpaid", player)


def _declare(game: State, player: Player, action: Action) -> None:
    if game.due != action.verb or (player is game.active) != (action.verb == "attack"):
        raise Illegal((), "call.no_declaration")
    fighters: list[Obj] = []
    for name, _ in action.pairs:
        fighters.append(
            attack.combatant(game, player, [(name, None)], fighters, lambda _: None, "attack.choose")
        )
    foes = [against or action.details.get("against") for _, against in action.pairs]
    if action.verb == "attack":
        pairs = zip(fighters, foes, strict=True)
        attack.perform(game, {each: attack.defender_named(game, each, foe) for each, foe in pairs})
    else:
        blocks = [(each, _attacker(game, each, foe)) for each, foe in zip(fighters, foes, strict=True)]
        block.perform(game, player, blocks)


def _attacker(game: State, blocker: Obj, name: str | None) -> Obj:
    attackers = [obj for obj in game.battlefield if obj.attacking]
    if name is None and len(attackers) != 1:
        raise Undecided("doubt.blocks_whom", card=blocker)
    found = game.refer(blocker.controller, name, attackers) if name else attackers[0]
    if found is None:
        raise Illegal((), "call.no_declaration")
    return found
