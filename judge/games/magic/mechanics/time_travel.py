"""Time travel (rule 701.56)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect
from judge.games.magic.model.flow import Repeat
from judge.games.magic.rules.actions.permanents import put_counters, remove_counters
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.keyword_actions import begin
from judge.kernel.things import Word
from judge.record import say

MECHANIC = Mechanic({"action.time_travel": ("701.56a", None)})


class TimeTravel(Effect, frozen=True):
    pass


MECHANIC.rule("action", "time travel [<how_often>]")(
    lambda times: Repeat(times, TimeTravel()) if times else TimeTravel()
)


@MECHANIC.effect(TimeTravel)
def _time_travel(effect: TimeTravel, ctx: Context) -> None:
    game, player = ctx.game, ctx.actor
    begin("time_travel", player, ctx)
    own = (*game.permanents(player), *(card for card in player.exile if card.has("suspend")))
    ways = [Word(word, say(f"time_travel.{word}")) for word in ("add", "remove", "neither")]
    chosen = {
        obj: game.chooser.pick(ctx.question("time_travel.ask", card=obj), ways)[0].word
        for obj in own
        if "time" in obj.counters
    }
    for obj, way in chosen.items():
        if way == "add":
            put_counters(game, obj, "time", 1, player)
        elif way == "remove":
            remove_counters(game, obj, "time", 1)
