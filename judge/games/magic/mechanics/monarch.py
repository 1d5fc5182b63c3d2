"""The monarch (rule 725)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import when
from judge.games.magic.model.amounts import Count
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.conditions import Compare, Fits, Untrue
from judge.games.magic.model.effects import Draw, Move
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import CREATURE, OPPONENT, Among
from judge.games.magic.model.refs import ACTOR, YOU, ControllerOf, Role, That
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import grant, held
from judge.games.magic.rules.evaluate import actors, objects, perform
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"monarch": ("725.2", None)})
CROWNED = MECHANIC.event("monarch", cause="monarch.cause")


class BecomeMonarch(Effect, frozen=True):
    by: Ref = ACTOR


class ExileUntilCrowned(Effect, frozen=True):
    """Exiles a permanent until an opponent becomes the monarch, whatever becomes of the source."""

    what: Ref


_JAILED: Memory[tuple[tuple[Player, Obj], ...]] = Memory(())
MONARCH = Role("monarch")


_MONARCH = MECHANIC.marker(
    "The Monarch",
    when(beginning_of("end", YOU), Draw()),
    when(On(Kind.DAMAGE, Among(YOU), CREATURE, detail="combat"), BecomeMonarch(ControllerOf(That("other")))),
)
MECHANIC.roles["monarch"] = lambda ctx: [player for player in ctx.game.in_order() if held(player, _MONARCH)]

MECHANIC.phrases("action", {"become[s] the monarch": BecomeMonarch()})
MECHANIC.phrases("player_does", {"become[s] the monarch": On(CROWNED)})
MECHANIC.phrases(
    "condition",
    {
        "you 're the monarch": Fits(MONARCH, Among(YOU)),
        "you 're not the monarch": Untrue(Fits(MONARCH, Among(YOU))),
        "an opponent is the monarch": Fits(MONARCH, OPPONENT),
        "there is no monarch": Compare(Count(MONARCH), "=", 0),
    },
)
MECHANIC.phrases("one_player", {"the monarch": MONARCH})
MECHANIC.rule("condition", "<one_player> is the monarch")(lambda player: Fits(MONARCH, Among(player)))
MECHANIC.rule("action", "exile <object_target> until an opponent becomes the monarch")(ExileUntilCrowned)


@MECHANIC.effect(ExileUntilCrowned)
def _exile_until_crowned(effect: ExileUntilCrowned, ctx: Context) -> None:
    game, since = ctx.game, ctx.item.key if ctx.item else 0
    if any(
        crown.timestamp > since for each in game.opponents(ctx.controller) if (crown := held(each, _MONARCH))
    ):
        game.log("rule", "monarch.too_late", rule="exile.until")  # 610.3b
        return
    perform(Move(effect.what, "exile"), ctx)
    _JAILED[game] += tuple((ctx.controller, card) for card in objects(That("result"), ctx))


def _release(game: State, monarch: Player) -> None:  # 610.3
    due = [card for jailer, card in _JAILED[game] if jailer.team is not monarch.team and not card.gone]
    if due:
        game.log("rule", "monarch.released", monarch, rule="exile.until", cards=due)
        zones.move(game, [zones.going(card, "battlefield", card.owner) for card in due])


def _crown(game: State, player: Player) -> None:
    if held(player, _MONARCH):
        return
    game.remove([crown for seat in game.seats if (crown := held(seat, _MONARCH))])
    grant(game, player, _MONARCH)
    game.log("effect", "monarch.becomes", player, rule="monarch")
    announce(game, [Event(CROWNED, player=player)])
    _release(game, player)


@MECHANIC.effect(BecomeMonarch)
def _become_monarch(effect: BecomeMonarch, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        _crown(ctx.game, player)


@MECHANIC.after(Kind.LOSE)
def _hand_on(game: State, losses: Sequence[Event]) -> None:  # 725.4
    if any(each.player and held(each.player, _MONARCH) for each in losses):
        _crown(game, game.in_order()[0])
