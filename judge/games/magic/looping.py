"""What the kernel needs to know of Magic to see where a loop is going (rules 104.4b, 732)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import astuple, replace

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Node, every, walk_all
from judge.games.magic.model.continuous import Boost, Change, Gain, GainActivated, Modify, SwitchPT
from judge.games.magic.rules.casting import bulk
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import AbilityObj, Obj, Player
from judge.games.magic.rules.state import PLAYER_ZONES, InForce, State
from judge.kernel.drift import Gauges, Levels
from judge.kernel.errors import Undecided
from judge.kernel.journal import Tracked
from judge.kernel.survey import Dial, tally

_IN_THE_RULES = (0, 10)
"""No life, cards or loyalty left; poison, and the city's blessing."""
_NOT_COMPARED = frozenset({"chronicle", "last_turn", "checked", "unseen", "chooser", "plans", "last_seen"})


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


class MagicSurveyor:
    def dial(self, owner: Tracked, name: str) -> Dial | None:
        if name in _NOT_COMPARED:
            return Dial()
        if isinstance(owner, Player) and name == "pool":
            return _pool(owner)
        if isinstance(owner, State) and name == "uses":
            return tally(owner, name, [what for what in owner.uses if not _is_about_the_past(what)])
        if isinstance(owner, State) and name == "effects":
            return _effects(owner)
        if isinstance(owner, State) and name == "history":
            return Dial(None, [sum(event.times for event in owner.history)], partial(_remember, owner))
        return None

    def in_brief(self, value: object) -> object:
        if isinstance(value, Obj) and value.gone:
            return value.card
        if isinstance(value, Context):
            made = (value.targets, value.shares, value.modes, value.paid, value.x, value.that_much)
            return (value.source, value.controller, value.mentioned, value.notes.chosen, made)
        return value


def _is_about_the_past(what: object) -> bool:
    return isinstance(what, tuple) and any(isinstance(each, Obj) and each.gone for each in what)


def _remember(game: State, paces: Sequence[int], laps: int) -> None:
    """The events of the last lap stand for those of the laps that are skipped."""
    lap: list[Event] = []
    (left,) = paces
    for event in reversed(game.history):
        if left <= 0:
            break
        lap.append(replace(event, times=event.times * laps))
        left -= event.times
    game.history += tuple(reversed(lap))


def _pool(player: Player) -> Dial:
    counts = bulk.kinds(player.pool)

    def turn(paces: Sequence[int], laps: int) -> None:
        runs = ((mana, counts[mana] + pace * laps) for mana, pace in zip(counts, paces, strict=True))
        if (size := sum(counts.values()) + sum(paces) * laps) > bulk.MOST:
            raise Undecided("instruction.too_many", count=size, what="mana", most=bulk.MOST)
        player.pool = bulk.pool_of(runs)

    return Dial([(each.color, each.source.card, each.only_for) for each in counts], [*counts.values()], turn)


def _effects(game: State) -> Dial:
    """Like effects on the same objects count as one, whose bonus is the sum of theirs."""
    others: list[InForce] = []
    groups: dict[Hashable, list[InForce]] = {}
    for each in game.effects:
        plain = not (each.as_long_as or each.once or each.way_out)
        if not (isinstance(each.effect, Modify) and each.affected and plain):
            others.append(each)
        elif there := tuple(obj for obj in each.affected if not obj.gone):
            rest = tuple(change for change in each.effect.changes if not isinstance(change, Boost))
            if all(_is_redundant_twice(game, change) for change in rest):
                kind = (there, rest, each.until, each.context.source.card, each.context.controller)
                groups[kind] = [*groups.pop(kind, ()), each]  # The latest decides its place (rule 613.7).
            else:
                others.append(each)

    def turn(paces: Sequence[int], laps: int) -> None:
        for (*_, last), power, toughness in zip(groups.values(), paces[::2], paces[1::2], strict=True):
            if (power or toughness) and isinstance(last.effect, Modify):
                rest = (change for change in last.effect.changes if not isinstance(change, Boost))
                whole = replace(last.effect, changes=(*rest, Boost(power * laps, toughness * laps)))
                fields: dict[str, Any] = vars(last) | {"effect": whole}
                game.effects += (InForce(**fields),)

    return Dial((others, list(groups)), [n for group in groups.values() for n in _bonus(group)], turn)


def _bonus(effects: Sequence[InForce]) -> tuple[int, int]:
    """The amounts in a resolved effect are plain numbers (rule 608.2h)."""
    boosts = [astuple(part) for each in effects for part in every(each.effect, Boost)]
    return sum(power for power, _ in boosts), sum(toughness for _, toughness in boosts)


def _is_redundant_twice(game: State, change: Change) -> bool:
    if isinstance(change, Gain):
        keyword = change.ability
        bare = isinstance(keyword, Keyword) and keyword.amount is None
        return bare and not game.ruleset.kit((keyword,)).triggered
    return not isinstance(change, SwitchPT | GainActivated)
