"""Clash (rule 701.30)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import Effect
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.events import On
from judge.games.magic.model.flow import If, seq, steps_of
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import value
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.keyword_actions import DOER, begin
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"action.clash": ("701.30a", "701.20a")})
CLASH = MECHANIC.event("clash", cause="clash.cause")


class Clash(Effect, frozen=True):
    """With an opponent. It counts as `Done` for the player who wins."""


@MECHANIC.effect(Clash)
def _clash(effect: Clash, ctx: Context) -> None:
    game, player = ctx.game, ctx.actor
    begin(CLASH, player, ctx)
    rival = game.chooser.pick(ctx.question("clash.ask_rival"), game.opponents(player))[0]
    cards = {each: top_of(game, each, 1) for each in game.in_order() if each in (player, rival)}
    sizes = {}
    for each, top in cards.items():
        game.log("effect", "move.revealed", each, cards=top)
        sizes[each] = value(Stat("mana value", DOER), ctx.fork(doer=top[0])) if top else -1
    for each, top in cards.items():
        if away := game.chooser.pick(ctx.question("choice.scry", each), top, 0, 1, usual=()):
            zones.arrange(each, away, -1)
            game.log("move", "move.library_bottom", each, cards=away)
    winners = [each for each in cards if sizes[each] > min(sizes.values())]
    game.log("effect", "clash.clash_won" if winners else "clash.clash_tied", players=winners)
    announce(game, [Event(CLASH, player=each, detail="won" if each in winners else None) for each in cards])
    ctx.done = player in winners


@MECHANIC.rule("instructions", "<instructions> if you win , <sentence> .")
def _if_you_win(earlier: Effect, effect: Effect) -> Effect | None:
    last = steps_of(earlier)[-1]
    return seq(earlier, If(Done(), effect)) if last == Clash() else None


MECHANIC.phrases("player_does", {"clash": On(CLASH), "(win a clash|clash and win)": On(CLASH, detail="won")})


MECHANIC.phrases("action", {"clash with an opponent": Clash()})
