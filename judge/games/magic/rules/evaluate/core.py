"""Reading the parts of an ability against the game. The sibling modules give each its meaning."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence

from judge.games.magic.model.base import Amount, Condition, Effect, Filter, Ref
from judge.games.magic.model.mana import symbols
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj, Player, Thing

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def fits(filter: Filter | None, thing: Thing | None, ctx: Context) -> bool:
    return filter is None or (thing is not None and ctx.meanings[type(filter)](filter, thing, ctx))


def recall(ref: Ref, ctx: Context) -> Sequence[Thing]:
    """The things as the ability knows them: one that has left its zone gives last known information."""
    things: Sequence[Thing] = ctx.meanings[type(ref)](ref, ctx)
    return things


def select(ref: Ref, ctx: Context) -> list[Thing]:
    """The things that can still be acted on."""
    found: dict[Thing, None] = {}
    for thing in recall(ref, ctx):
        now = ctx.follow(thing)
        found[now] = None
        if now is not thing and isinstance(thing, Obj) and thing.became:  # 730.3c
            found |= dict.fromkeys(map(ctx.follow, thing.became.came_with))
    return [thing for thing in found if not (thing.gone if isinstance(thing, Obj) else thing.lost)]


def inspect(ref: Ref, ctx: Context, stat: str | None = None) -> list[Thing]:
    """The things to take information from: a permanent as it last was, anything else as it is (608.2h)."""
    return [_informative(thing, ctx.follow(thing), stat) for thing in recall(ref, ctx)]


def _informative(then: Thing, now: Thing, stat: str | None) -> Thing:
    if not (isinstance(then, Obj) and isinstance(now, Obj)):
        return now
    in_play = now.zone in ("battlefield", "stack")
    if then.zone == "graveyard" and stat:  # The card is measured there, and not what it may enter as.
        return then if not in_play or (stat == "mana value" and now.zone != "stack") else now
    if then.zone == "battlefield":  # Unless the same effect has brought it back.
        return now if in_play else then
    return then if then.zone == "stack" else now


def objects(ref: Ref, ctx: Context) -> list[Obj]:
    return [thing for thing in select(ref, ctx) if isinstance(thing, Obj)]


def permanents(ref: Ref, ctx: Context) -> list[Obj]:
    return [obj for obj in objects(ref, ctx) if obj.zone == "battlefield"]


def players(ref: Ref, ctx: Context) -> list[Player]:
    """In turn order from the active player (rule 101.4)."""
    found = recall(ref, ctx)
    return [player for player in ctx.game.in_order() if player in found]


def actors(ref: Ref, ctx: Context) -> Iterator[Player]:
    """Each of the players, who is the context's actor until the next one is taken."""
    before = ctx.mentioned.get("actor", ())
    try:
        for player in players(ref, ctx):
            ctx.mentioned["actor"] = (player,)
            yield player
    finally:
        ctx.mentioned["actor"] = before


def value(amount: Amount, ctx: Context) -> int:
    return amount if isinstance(amount, int) else ctx.meanings[type(amount)](amount, ctx)


def count(amount: Amount, ctx: Context) -> int:
    """An amount where a negative number counts as zero (rule 107.1b)."""
    return max(0, value(amount, ctx))


def holds(condition: Condition | None, ctx: Context) -> bool:
    return condition is None or ctx.meanings[type(condition)](condition, ctx)


def execute(effect: Effect, ctx: Context) -> None:
    if not ctx.game.over:
        ctx.was_done, ctx.done = ctx.done, True
        perform(effect, ctx)


def perform(effect: Effect, ctx: Context) -> None:
    """As the instruction that is under way, and not as a further one."""
    ctx.meanings[type(effect)](effect, ctx)


def stat_of(stat: str, thing: Thing) -> int:
    if isinstance(thing, Player):
        return {"life": thing.team.life, "poison": thing.team.poison, "hand size": len(thing.hand)}.get(
            stat, 0
        )
    traits = thing.traits
    if stat == "mana value":  # 202.3e
        x = thing.cast_as.x if thing.cast_as and thing.zone == "stack" else 0
        return traits.mana_value + x * symbols(traits.cost or "").count("X")
    if stat != "loyalty" and thing.zone == "battlefield" and "Creature" not in traits.types:  # 208.3
        return 0
    if stat in ("base power", "base toughness"):
        return (traits.base_size or (traits.power, traits.toughness))[stat == "base toughness"] or 0
    if stat == "loyalty":
        return thing.counters.get("loyalty", 0)
    return {"power": traits.power, "toughness": traits.toughness}.get(stat) or 0
