"""Proliferate (rule 701.34)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import static
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.continuous import Replace, Scale
from judge.games.magic.model.events import On
from judge.games.magic.model.flow import Repeat
from judge.games.magic.model.refs import ACTOR, YOU
from judge.games.magic.rules.actions.permanents import counters, put_together
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.keyword_actions import begin
from judge.games.magic.rules.objects import Player, Thing
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.triggers import announce
from judge.kernel.things import Word

MECHANIC = Mechanic({"action.proliferate": ("701.34a", "701.24a")})
PROLIFERATE = MECHANIC.event("proliferate", cause="proliferate.cause")


class Proliferate(Effect, frozen=True):
    by: Ref = ACTOR


@MECHANIC.effect(Proliferate)
def _proliferate(effect: Proliferate, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        for _ in range(sum(each.amount for each in propose(ctx.game, Event(PROLIFERATE, player=player)))):
            _proliferate_once(player, ctx)


def _proliferate_once(player: Player, ctx: Context) -> None:
    game = ctx.game
    begin(PROLIFERATE, player, ctx)
    everything: list[Thing] = [*game.battlefield, *game.in_order()]
    options = [thing for thing in everything if _kinds(thing)]
    poisoned, meant = set(), []
    for thing in game.chooser.pick(ctx.question("proliferate.ask_proliferate"), options, 0, len(options)):
        kinds = _kinds(thing)
        if game.edition == "2014":  # One counter, of one of the kinds.
            question = ctx.question("proliferate.ask_kind", thing=thing)
            kinds = [game.chooser.pick(question, list(map(Word, kinds)))[0].word]
        for kind in kinds:
            if isinstance(thing, Player) and kind == "poison":
                if thing.team in poisoned:  # 701.34b
                    continue
                poisoned.add(thing.team)
            meant.append(counters(thing, kind, 1, player))
    put_together(game, meant)
    announce(game, [Event(PROLIFERATE, player=player)])


def _kinds(thing: Thing) -> list[str]:
    return [*thing.counters, *(["poison"] if isinstance(thing, Player) and thing.team.poison else [])]


MECHANIC.rule("action", "proliferate [again] [<how_often>]")(
    lambda times: Repeat(times, Proliferate()) if times else Proliferate()
)


MECHANIC.phrases("player_does", {"proliferate": On(PROLIFERATE)})
MECHANIC.phrases(
    "line",
    {
        "if you would proliferate , proliferate twice instead .": static(
            Replace(On(PROLIFERATE, player=YOU), Scale(2))
        )
    },
)
