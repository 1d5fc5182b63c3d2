"""The rarer things that a replacement effect makes of a move."""

from __future__ import annotations

from typing import cast

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.rules.actions.zones import shuffle, successor
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.replacement import OUTCOMES, Replacement, carry_out


@OUTCOMES.case(c.Divert)
def _divert(outcome: c.Divert, happening: Happening, ctx: Context, _: Replacement) -> list[Happening]:
    ctx.game.log("rule", "effect.diverted", rule="replacement", source=ctx.source, card=happening.subject)
    diverted = replace(happening, destination=outcome.zone, position=outcome.position, result=None)
    diverted.counters = outcome.counters
    if outcome.zone == "exile":
        counters = dict(outcome.counters)
        diverted.result = card = successor(diverted, counters=counters)
        exiled = cast(tuple[Obj, ...], ctx.source.memory.get("exiled", ()))
        ctx.source.memory = ctx.source.memory | {"exiled": (*exiled, card)}  # 607.2b
    return [diverted]


@OUTCOMES.case(c.ShuffledIn)
def _shuffled_in(
    outcome: c.ShuffledIn, happening: Happening, ctx: Context, _: Replacement
) -> list[Happening]:
    """The card moves with the rest of the event, so it goes to a random place in a shuffled library."""
    game, card = ctx.game, happening.subject
    assert isinstance(card, Obj)
    game.log("rule", "limit.shuffled_in", card.owner, rule="replacement", card=card)
    shuffle(game, card.owner)
    for each in card.owner.library:
        each.shuffled = True
    place = game.random().randint(0, len(card.owner.library))
    diverted = replace(happening, destination="library", position=place)
    diverted.result = successor(diverted, shuffled=True)
    return [diverted]


@OUTCOMES.case(c.EntersOnlyIf)
def _enters_only_if(
    outcome: c.EntersOnlyIf, happening: Happening, ctx: Context, _: Replacement
) -> list[Happening]:
    carry_out(outcome.effect, happening, ctx)
    if ctx.done:
        return [happening]
    ctx.game.log("rule", "effect.diverted", rule="replacement", source=ctx.source, card=happening.subject)
    return (
        [] if happening.origin == "graveyard" else [replace(happening, destination="graveyard", result=None)]
    )


@OUTCOMES.case(c.EntersUnder)
def _enters_under(
    outcome: c.EntersUnder, happening: Happening, ctx: Context, _: Replacement
) -> list[Happening]:
    assert happening.result
    happening.result.default_controller = happening.player = ctx.controller
    ctx.game.log(
        "rule",
        "limit.enters_under",
        ctx.controller,
        rule="replacement",
        source=ctx.source,
        card=happening.result,
    )
    return [happening]
