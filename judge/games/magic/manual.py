"""Manual steps: the players say what a card did, and the judge takes their word as an assumption.

They are real events: replacement effects apply to them, and abilities trigger on them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from judge.games.magic import by_hand
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.card import Card
from judge.games.magic.rules.actions import life, permanents, zones
from judge.games.magic.rules.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.state import PLAYER_ZONES, State
from judge.kernel.errors import Illegal, Invalid
from judge.kernel.setup import Action
from judge.kernel.things import T, named
from judge.names import fold
from judge.record import CardName, say

_SEARCHED = ("battlefield", "stack", "graveyard", "exile", "command", "hand", "library")
"""Where a card to be moved is looked for, in order."""


def take(game: State, catalog: Catalog, action: Action, line: int) -> None:
    if action.verb == "by_hand":
        by_hand.hand_over(game, catalog, action.subject)
    elif action.verb == "make_token":
        _make_tokens(game, action, card := _token(catalog, action.subject, line))
        for notice in catalog.notices.get(card.name, ()):
            game.tell("assumption", notice)
    else:
        _STEPS[action.verb](game, action)


def _player(game: State, action: Action) -> Player:
    return game.seat(action.player) if action.player else game.active


def _find(game: State, action: Action, name: str, among: Sequence[T], zone: str = "battlefield") -> T:
    found = game.refer(_player(game, action), name, among)
    if found is None:
        raise Illegal((), "manual.not_there", card=CardName(name), zone=zone)
    return found


def _move(game: State, action: Action) -> None:
    name, written = action.subject, action.details["to"]
    to, position = written.removesuffix("_bottom"), -1 if written.endswith("_bottom") else 0
    places = (zone for zone in _SEARCHED if zone != to and named(name, _cards(game, zone)))
    origin = action.details.get("from") or next(places, None)
    if origin is None or origin == to:
        raise Illegal((), "manual.nowhere_else", card=CardName(name), zone=to)
    cards = _cards(game, origin)
    own = [card for card in named(name, cards) if card.owner.name == action.player]
    card = _find(game, action, name, own if own and origin in PLAYER_ZONES else cards, origin)
    game.log("assumption", "manual.move", card=card, origin=origin, to=to)
    if to == "battlefield":
        controller = game.seat(action.player) if action.player else card.owner
        move = zones.arriving(card, controller, tapped=action.details.get("tapped", False))
    else:
        move = zones.going(card, to, position=position)
    if not zones.move(game, [move]):
        game.log("warning", "manual.did_not_move", card=card, zone=to)


def _cards(game: State, zone: str) -> list[Obj]:
    return [obj for obj in game.objects(zone) if not isinstance(obj, AbilityObj)]


def _life(game: State, action: Action) -> None:
    player, amount = _player(game, action), int(action.subject)
    change = {"set_life": amount - player.team.life, "gain_life": amount, "lose_life": -amount}[action.verb]
    game.log("assumption", f"manual.{action.verb}", player, amount=amount)
    life.gain_or_lose(game, player, change)  # 119.5


def _draw(game: State, action: Action) -> None:
    game.log("assumption", "manual.draw_cards", _player(game, action), amount=int(action.subject))
    zones.draw(game, _player(game, action), int(action.subject))


def _counters(game: State, action: Action) -> None:
    amount, kind = int(action.subject), action.details.get("kind", "+1/+1").lower().replace("−", "-")
    holders: list[Thing] = [*game.in_order(), *game.battlefield]
    name = action.details["to"]
    holder = _find(game, action, name, holders if named(name, holders) else list(game.objects("exile")))
    key = "manual.add_counters" if amount >= 0 else "manual.remove_counters"
    game.log("assumption", key, amount=abs(amount), kind=kind, holder=holder)
    if amount >= 0:
        permanents.put_counters(game, holder, kind, amount, _player(game, action))
    else:
        permanents.remove_counters(game, holder, kind, -amount)


def _turn_sideways(game: State, action: Action) -> None:
    tapping = action.verb == "tap"
    for name, _ in action.pairs:
        alike = named(name, game.battlefield)
        alike = [obj for obj in alike if obj.controller.name == action.player] or alike
        permanent = _find(game, action, name, [obj for obj in alike if obj.tapped != tapping] or alike)
        game.log("assumption", f"manual.{action.verb}", card=permanent)
        permanents.set_tapped(game, [permanent], tapping)


def _make_tokens(game: State, action: Action, card: Card) -> None:
    player, count = _player(game, action), action.details.get("count", 1)
    game.log("assumption", "manual.make_token", player, count=count, card=CardName(card.name))
    zones.create_tokens(game, card, player, count, tapped=action.details.get("tapped", False))


def _token(catalog: Catalog, written: str, line: int) -> Card:
    """A token as a card would describe it, or else a copy of the card of that name."""
    from judge.games.magic.cards.defined import read_token

    if card := catalog.own.get(fold(written)) or read_token(written):
        return card
    if found := catalog.find(written):
        return found[0]
    raise Invalid(say("manual.which_token", text=written), line, say("manual.which_token_fix"))


def _track_mana(game: State, action: Action) -> None:
    _player(game, action).mana_tracked = action.details[action.verb]


_STEPS: dict[str, Callable[[State, Action], None]] = {
    "move": _move,
    "track_mana": _track_mana,
    **dict.fromkeys(("set_life", "gain_life", "lose_life"), _life),
    "draw_cards": _draw,
    "add_counters": _counters,
    **dict.fromkeys(("tap", "untap"), _turn_sideways),
}
