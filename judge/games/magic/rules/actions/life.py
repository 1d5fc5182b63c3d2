"""Life totals (rule 119), and winning and losing (rule 104)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.actions.zones import going, move, release
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import Active, forbidding
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.replacement import propose, tell_forbidden
from judge.games.magic.rules.state import PLAYER_ZONES, State
from judge.games.magic.rules.triggers import announce, foresee


def change_life(
    game: State, player: Player, change: int, key: str | None = None, quietly: bool = False
) -> list[Event]:
    """Gain or lose life without announcing it, for what is part of a larger event."""
    kind = Kind.GAIN_LIFE if change > 0 else Kind.LOSE_LIFE
    events = propose_for_team(game, Event(kind, player=player, amount=abs(change))) if change else []
    for each in events:
        player.team.life += each.amount if change > 0 else -each.amount
        if not quietly:
            game.log("life", key or f"effect.{kind}", player, amount=each.amount, life=player.team.life)
    return events


def gain_or_lose(game: State, player: Player, change: int, key: str | None = None) -> int:
    return change_together(game, {player: change}, key)


def change_together(game: State, changes: Mapping[Player, int], key: str | None = None) -> int:
    """For several players at once (rule 608.2f). Gives how much life was gained and lost in all."""
    events = [each for player, change in changes.items() for each in change_life(game, player, change, key)]
    announce(game, events)
    return sum(each.amount for each in events)


def forbidding_team(game: State, event: Event) -> Active[Cant] | None:
    """Life, winning and losing are shared, so what stops a teammate stops the player (810.8a, 810.9g)."""
    mates = (each for each in game.seats if event.player and each.team is event.player.team)
    return next(filter(None, (forbidding(game, replace(event, player=each)) for each in mates)), None)


def propose_for_team(game: State, event: Event) -> list[Event]:
    if ban := forbidding_team(game, event):
        tell_forbidden(game, event, ban)
        return []
    return propose(game, event)


def lose_game(game: State, losers: Sequence[Player]) -> None:
    """They lose together, teammates with them. Nothing may be left to replace it."""
    teams = {player.team for player in losers}
    leaving = [player for player in game.in_order() if player.team in teams]
    for player in leaving:
        player.lost = True
    remaining = game.in_order()
    if len({player.team for player in remaining}) > 1:
        for player in leaving:
            _leave(game, player)
        announce(game, [Event(Kind.LOSE, player=player) for player in leaving])
        return
    game.over, game.due = True, None
    game.log("game", "state.winners" if remaining else "state.draw", rule="game.over", players=remaining)


def _leave(game: State, player: Player) -> None:
    """In a game that goes on, what a player owns leaves with them (rule 800.4a)."""
    game.log("game", "state.leaves", player, rule="game.leave")
    owned = [obj for obj in game.battlefield if obj.owner is player]
    departures = [Event(Kind.MOVE, obj, player=obj.controller, origin="battlefield") for obj in owned]
    foreseen = foresee(game, departures)
    stacked = [obj for obj in game.stack if obj.owner is player]  # An ability's owner is its controller.
    cards = [obj for zone in PLAYER_ZONES for obj in player.cards(zone)]
    # A plane goes on working, and a designation such as the monarch's has yet to be handed on.
    game.remove([*owned, *stacked, *(obj for obj in cards if not (obj.is_a("Plane") or obj.is_a("Emblem")))])
    game.watchful = tuple(obj for obj in game.watchful if obj.owner is not player or obj.is_a("Plane"))
    game.phased_out = tuple(obj for obj in game.phased_out if obj.owner is not player)
    announce(game, departures, foreseen)
    release(game, owned)
    move(game, [going(obj, "exile") for obj in (*game.battlefield, *game.stack) if obj.controller is player])
