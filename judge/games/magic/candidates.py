"""The actions that a player might take now, for whoever wants to try them."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.rules.casting.sources import is_mana_ability
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.kernel.setup import Action
from judge.kernel.things import distinct


def candidates(game: State, player: Player) -> Iterator[Action]:
    """Mana abilities are left out. Targets are too, so that trying an action looks for legal ones."""
    for card in distinct([*player.hand, *game.permanents(player), *player.graveyard, *player.command]):
        if not card.unknown:
            yield from _with(player, card)
    for creature in distinct(game.permanents(player, "Creature")):
        if game.due == "attack" and player is game.active:
            yield Action(player=player.name, verb="attack", pairs=((creature.name, None),))
        if game.due == "block":
            for attacker in distinct([each for each in game.battlefield if each.attacking]):
                yield Action(player=player.name, verb="block", pairs=((creature.name, attacker.name),))


def _with(player: Player, card: Obj) -> Iterator[Action]:
    def action(verb: str, **details: object) -> Action:
        return Action(player=player.name, verb=verb, subject=card.card.name, details=details)

    if card.zone != "battlefield":
        yield action("play" if card.is_a("Land") else "cast")
    if card.zone == "graveyard" and card.has("flashback"):
        yield action("cast", using="flashback")
    if card.zone == "hand" and card.has("suspend"):
        yield action("suspend")
    if card.face_down:
        yield action("turn_up")
    abilities = card.kit.activated
    for place, ability in enumerate(abilities, 1):
        if card.zone in ability.zones and not is_mana_ability(ability, card.game):
            yield action("activate", **({"ability": place} if len(abilities) > 1 else {}))
