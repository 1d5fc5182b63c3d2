"""Cascade (rule 702.85) and discover (701.57)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.definitions import THIS_IS_CAST
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import THAT_MUCH
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.effects import Move
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import With
from judge.games.magic.model.refs import THIS, That
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.casting import cast_some
from judge.games.magic.rules.evaluate import count, execute, fits
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.evaluate.filters import known
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided

MECHANIC = Mechanic({"keyword.cascade": ("702.85a", "702.84a"), "discover": ("701.57a", None)})
DISCOVER = MECHANIC.event("discover", cause="cascade.cause_discover")


class Cascade(Effect, frozen=True):
    moves_library_cards = True


class Discover(Effect, frozen=True):
    moves_library_cards = True
    amount: Amount


class Discovered(Ref, frozen=True):
    pass


MECHANIC.plain_keyword("cascade", Triggered((THIS_IS_CAST,), Cascade(), zones=("stack",)))  # 702.85


@MECHANIC.effect(Cascade, Discover)
def _dig_and_cast(effect: Cascade | Discover, ctx: Context) -> None:
    game, player = ctx.game, ctx.actor
    if isinstance(effect, Cascade):
        limit, rule = stat_of("mana value", ctx.source), "keyword.cascade"
    else:
        limit, rule = count(effect.amount, ctx) + 1, "discover"
    game.log("rule", "cascade.cascade", player, rule=rule, limit=limit)
    cheaper = With("mana value", "<", limit)
    cards: list[Obj] = []
    for _ in range(len(player.library)):
        (top,) = top_of(game, player, 1)
        found = known(top, ctx) and not top.is_a("Land") and fits(cheaper, top, ctx)
        cards += zones.arrived(zones.move(game, [zones.going(top, "exile", player)]), "exile")
        if found:
            ctx.mentioned["discovered"] = tuple(cards[-1:])  # 701.57c
            cast_some(cards[-1:], CastOneOf(THIS, None if game.edition == "2014" else cheaper), ctx)
            if isinstance(effect, Discover):
                zones.move(game, [zones.going(card, "hand", player) for card in cards[-1:]])
            break
    ctx.mentioned["passed over"] = tuple(cards)
    execute(Move(That("passed over"), "library", position=-1, random_order=True), ctx)
    if isinstance(effect, Discover):  # 701.57b
        announce(game, [Event(DISCOVER, player=player, amount=limit - 1)])


@MECHANIC.ref(Discovered)
def _discovered(ref: Discovered, ctx: Context) -> Sequence[Thing]:
    if "discovered" not in ctx.mentioned:
        raise Undecided("cascade.none_discovered", card=ctx.source)
    return ctx.mentioned["discovered"]


MECHANIC.rule("action", "discover[s] <count>")(Discover)
MECHANIC.phrases("player_does", {"discover": On(DISCOVER, batch=True)})
MECHANIC.phrases("action", {"discover again for the same value": Discover(THAT_MUCH)})
MECHANIC.phrases("pronoun", {"the discovered card": Discovered()})
