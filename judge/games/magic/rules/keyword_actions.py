"""The steps that keyword actions (rule 701) have in common."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.base import Ref
from judge.games.magic.model.events import EventKind
from judge.games.magic.model.refs import That
from judge.games.magic.rules.actions.permanents import put_counters
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import inspect
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.triggers import announce


def begin(action: str, doer: Thing, ctx: Context) -> None:
    """It needs the message `<action>.begins` and the rule `action.<action>`."""
    ctx.game.log("effect", f"{action}.begins", rule=f"action.{action}", subject=doer)


def afresh(ctx: Context, player: Player, **mentions: Thing) -> Context:
    """A context in which the action's own steps do not count as those of the ability."""
    own = ctx.fork(player, **mentions)
    own.mentioned = {name: (thing,) for name, thing in mentions.items()}
    return own


def one_by_one(action: EventKind, what: Ref, ctx: Context) -> Iterator[tuple[Obj, Context]]:
    """A permanent that has left still does it, for its last controller (rules 701.44c, 701.44d)."""
    doers = [thing for thing in inspect(what, ctx) if isinstance(thing, Obj)]
    for player in ctx.game.in_order():
        own = [obj for obj in doers if obj.controller is player]
        question = ctx.question("instruction.ask_order", player)
        for obj in ctx.game.chooser.pick(question, own, len(own), len(own), ordered=True):
            begin(action, obj, ctx)
            yield obj, afresh(ctx, player, doer=obj)
            announce(ctx.game, [Event(action, obj, player=player)])


def grow(obj: Obj, number: int, ctx: Context) -> None:
    if obj.on_battlefield:
        put_counters(ctx.game, obj, "+1/+1", number, ctx.actor)


DOER = That("doer")
