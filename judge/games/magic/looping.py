"""The numbers in a game of Magic that could change the course of a loop (rules 104.4b, 732)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import astuple

from judge.games.magic.model.base import Node, walk_all
from judge.games.magic.model.continuous import Modify
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.state import PLAYER_ZONES, State
from judge.kernel.drift import Gauges, Levels

_IN_THE_RULES = (0, 10)
"""No life, cards or loyalty left; poison, and the city's blessing."""


def levels(game: State) -> Levels:
    gauges: Gauges = {"stack": len(game.stack), "effects": len(game.effects)}
    thresholds: Gauges = {}
    for player in game.seats:
        counts = {zone: len(player.cards(zone)) for zone in PLAYER_ZONES} | player.counters
        counts |= {"life": player.team.life, "poison": player.team.poison, "mana": len(player.pool)}
        gauges |= {(player, what): number for what, number in counts.items()}
        gauges[player, tuple(card.card for card in player.library)] = 0  # No change of order is steady.
    gauges |= Counter((obj.name, obj.controller, obj.tapped) for obj in game.battlefield)
    for place, obj in enumerate(game.battlefield):
        traits, which = obj.traits, (place, obj.name, obj.controller, obj.tapped, *obj.counters)
        sizes = {"power": traits.power or 0, "toughness": traits.toughness or 0, "damage": obj.damage}
        gauges |= {(which, what): number for what, number in (sizes | obj.counters).items()}
        gauges[which, "left"] = sizes["toughness"] - obj.damage
    gauges |= {each: each.shield for each in game.effects if each.shield is not None}
    printed = [_numbers_on(part) for part in set(_texts(game))]
    for number in {*_IN_THE_RULES, *(number for numbers, _ in printed for number in numbers)}:
        thresholds |= {number: number, 2 * number: 2 * number}  # An amount may be half of a gauge.
        thresholds |= {(seat, number): seat.team.starting_life + number for seat in game.seats}
    return Levels(gauges, thresholds | gauges if any(compares for _, compares in printed) else thresholds)


def _texts(game: State) -> Iterator[Node]:
    for thing in game.things():
        if isinstance(thing, AbilityObj):
            yield thing.ability
        elif isinstance(thing, Obj):
            yield from thing.kit.all
            yield from (ability for face in thing.card.faces for ability in face.abilities)
    yield from (each.effect for each in game.effects if not isinstance(each.effect, Modify))


@lru_cache(maxsize=4096)
def _numbers_on(text: Node) -> tuple[frozenset[int], bool]:
    """Its numbers, and whether it compares something with an amount that is not one of them."""
    parts = list(walk_all(text))
    numbers = frozenset(each for part in parts for each in astuple(part) if type(each) is int)
    comparisons = (astuple(part) for part in parts if hasattr(part, "comparison"))
    return numbers, any(all(type(each) is not int for each in fields) for fields in comparisons)
