"""Day and night (rules 731 and 702.145), and what was cast last turn."""

from __future__ import annotations

from judge.games.magic.model.designations import Daytime, EnterBackFaceUp, SetDaytime
from judge.games.magic.model.turns import SpellsLastTurn
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS
from judge.games.magic.rules.evaluate.core import CONDITIONS, QUANTITIES
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import CONSEQUENCES
from judge.games.magic.rules.triggers import announce
from judge.games.magic.rules.turn import TURN_ACTIONS
from judge.kernel.errors import Undecided

RULES |= {"daytime": ("731.1", None), "keyword.daybound": ("702.145a", None)}


@QUANTITIES.case(SpellsLastTurn)
def _most_spells(amount: SpellsLastTurn, ctx: Context) -> int:
    if ctx.game.last_turn is None:
        raise Undecided("mechanic.last_turn_unknown", card=ctx.source)
    casters = [past.player for past in ctx.game.last_turn if past.kind == "cast"]
    return max(map(casters.count, casters), default=0)


def _become(game: State, time: str) -> None:
    before, game.daytime = game.daytime, time
    if before == time:
        return
    game.log("rule", f"mechanic.{time}", rule="daytime")
    _follow_the_sun(game)
    if before != "neither":
        announce(game, [Happening("daytime", detail=time, wording="mechanic.did_daytime")])


def _two_faced(obj: Obj) -> bool:
    return obj.card.layout == "transform"


def _follow_the_sun(game: State) -> None:
    diurnal = [obj for obj in game.battlefield if obj.has("daybound")]
    nocturnal = [obj for obj in game.battlefield if obj.has("nightbound")]
    if game.daytime == "neither":
        if diurnal or nocturnal:
            _become(game, "day" if diurnal else "night")
        return
    night = game.daytime == "night"
    turning = [
        obj for obj in (diurnal if night else nocturnal) if _two_faced(obj) and bool(obj.face) != night
    ]
    for obj in turning:
        old = obj.label
        obj.face, obj.timestamp = int(night), game.tick()
        game.log("effect", "effect.transform", rule="keyword.daybound", old=old, new=obj)
    announce(game, [Happening("transform", obj, player=obj.controller) for obj in turning])


def _check_the_sky(game: State) -> None:  # 502.2
    if game.daytime == "neither" or game.last_turn is None:
        return
    spells = sum(past.kind == "cast" and past.player is game.last_active for past in game.last_turn)
    if spells != 1:
        _become(game, "day" if spells else "night")


CONSEQUENCES.append(_follow_the_sun)
TURN_ACTIONS["untap"].append(_check_the_sky)


@EFFECTS.case(SetDaytime)
def _set_daytime(effect: SetDaytime, ctx: Context) -> None:
    _become(ctx.game, effect.time)


@CONDITIONS.case(Daytime)
def _daytime(condition: Daytime, ctx: Context) -> bool:
    return ctx.game.daytime == condition.time


@EFFECTS.case(EnterBackFaceUp)
def _enter_back_face_up(effect: EnterBackFaceUp, ctx: Context) -> None:
    if _two_faced(ctx.source):
        ctx.source.face = 1
