"""The planar die and the planar deck (rule 901). All players share one deck."""

from __future__ import annotations

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Effect
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce, trigger
from judge.kernel.errors import Undecided
from judge.kernel.things import Word
from judge.record import say

FACES = ("blank", "chaos", "planeswalk")


class Planeswalk(Effect, frozen=True):
    """What the planeswalking ability does (rule 901.8)."""


def current_plane(game: State) -> Obj | None:
    return next((obj for obj in game.objects("command") if obj.is_a("Plane")), None)


def roll(ctx: Context) -> None:
    game, player = ctx.game, ctx.actor
    plane = current_plane(game)
    if plane is None:
        game.log("effect", "special.rolls_without_plane", player)
        return
    result = ctx.notes.get("result")
    if result not in FACES:
        result = game.chooser.pick(ctx.question("choice.die"), [Word(face) for face in FACES])[0].word
    game.log("effect", f"special.rolls_{result}", player, rule="planar.die")
    if result == "chaos":
        announce(game, [Happening("chaos", player=player)])
    elif result == "planeswalk":
        trigger(Triggered((), Planeswalk()), Context(game, plane, player), say("cause.planar_die"))


@EFFECTS.case(Planeswalk)
def _planeswalk(effect: Planeswalk, ctx: Context) -> None:
    game = ctx.game
    old = current_plane(game)
    if not old or not game.planes:
        raise Undecided("doubt.no_planar_deck")
    game.remove([old])
    new = game.new_object(game.planes[0], game.active, "command")
    game.planes = (*game.planes[1:], old.card)
    game.add([new])
    game.log("effect", "special.planeswalks", ctx.controller, plane=new)
    announce(game, [Happening("planeswalk", new, player=ctx.controller)])
