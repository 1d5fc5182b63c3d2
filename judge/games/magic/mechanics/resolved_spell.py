"""Where a resolved spell goes in place of the graveyard: buyback, rebound, Adventures and Omens."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AdditionalCost
from judge.games.magic.model.base import Effect
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.flow import Later
from judge.games.magic.model.refs import THIS, YOU
from judge.games.magic.model.types import PERMANENT_TYPES
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting import exiled
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.text import bound_for_graveyard
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.registry import Addition
from judge.kernel.things import Word

MECHANIC = Mechanic(
    {
        "keyword.buyback": ("702.27a", "702.26a"),
        "keyword.rebound": ("702.88a", "702.87a"),
        "cast.adventure": ("715.3d", None),
        "cast.omen": ("720.3d", None),
    }
)
MECHANIC.keyword_with_cost("buyback")(lambda buyback: [AdditionalCost(buyback.cost, "buyback")])
MECHANIC.asked_by_name("rebound")


class PutAway(Effect, frozen=True):
    """The last step of resolving."""


@MECHANIC.additions.append
def _last_step(ctx: Context, request: Request) -> Iterator[Addition]:
    if not ctx.source.traits.types & PERMANENT_TYPES:  # It may yet gain rebound.
        yield Addition(PutAway())


@MECHANIC.effect(PutAway)
def _put_away(effect: PutAway, ctx: Context) -> None:
    game, spell, player = ctx.game, ctx.source, ctx.controller
    applies = {
        Word("adventure"): spell.is_a("Adventure"),
        Word("omen", also=["library"]): spell.is_a("Omen"),
        Word("buyback", also=["hand"]): "buyback" in ctx.paid,
        Word("rebound"): spell.has("rebound") and ctx.notes.cast_from == "hand" and spell.owner is player,
    }
    if spell.is_copy and spell.is_a("Omen"):  # 720.3c
        zones.shuffle(game, spell.owner)
    ways = [way for way in applies if applies[way] and bound_for_graveyard(ctx)]
    question = ctx.question("choice.replacement", player)._replace(rule="replacement.order")
    match [way.word for way in game.chooser.pick(question, ways, usual=ways[:1])]:
        case ["adventure"]:
            game.log("rule", "adventure.exiled", player, rule="cast.adventure", card=spell)
            exiled.set_aside(spell, "adventure", player)
        case ["omen"]:
            game.log("rule", "adventure.omen", rule="cast.omen", card=spell)
            zones.move(game, [zones.going(spell, "library")], quietly=True)
            zones.shuffle(game, spell.owner)
        case ["buyback"]:
            game.log("rule", "buyback.returns", rule="keyword.buyback", card=spell)
            zones.move(game, [zones.going(spell, "hand")], quietly=True)
        case ["rebound"]:
            game.log("rule", "rebound.exiled", rule="keyword.rebound", card=spell)
            for card in zones.arrived(zones.move(game, [zones.going(spell, "exile")], quietly=True), "exile"):
                execute(Later(beginning_of("upkeep", YOU), CastOneOf(THIS)), Context(game, card, player))
