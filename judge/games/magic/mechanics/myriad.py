"""Myriad (rule 702.116)."""

from __future__ import annotations

from judge.games.magic.mechanics.definitions import THIS_ATTACKS
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import when
from judge.games.magic.model.base import Effect
from judge.games.magic.model.effects import Move
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.flow import Later
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import DEFENDING_PLAYER, THIS, That
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.making import _copied as blueprint_of
from judge.games.magic.rules.evaluate import execute, recall
from judge.games.magic.rules.objects import Thing

MECHANIC = Mechanic()


class Myriad(Effect, frozen=True):
    pass


MECHANIC.plain_keyword("myriad", when(THIS_ATTACKS, Myriad()))


@MECHANIC.effect(Myriad)
def _copy_for_each_opponent(effect: Myriad, ctx: Context) -> None:
    game, you = ctx.game, ctx.controller
    defending = recall(DEFENDING_PLAYER, ctx)
    card, face = blueprint_of(ctx.source, CreateCopy(THIS), ctx)
    moves = []
    for opponent in game.opponents(you):
        question = ctx.question("myriad.ask_myriad", opponent=opponent)
        if opponent not in defending and game.chooser.confirm(question):
            own = zones.token_moves(game, card, you, 1, tapped=True, face=face)
            for token in zones.arrived(own):
                options: list[Thing] = [opponent, *game.permanents(opponent, "Planeswalker")]
                question = ctx.question("choice.defender", card=token)
                token.attacking = game.chooser.pick(question, options, usual=[opponent])[0]
            moves += own
    ctx.mention("created", zones.enter_as_tokens(game, moves))
    if moves:
        execute(Later(beginning_of("end_of_combat"), Move(That("created"), "exile")), ctx)
