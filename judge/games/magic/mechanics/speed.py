"""Start your engines! (rule 702.179), a player's speed, and max speed (702.178)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Effect, Quantity, Ref
from judge.games.magic.model.conditions import AllTrue, Compare, During
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.refs import OPPONENTS, YOU
from judge.games.magic.oracle.phrases.references import SOMEONE
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import grant, held
from judge.games.magic.rules.evaluate import players
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.state import State

MECHANIC = Mechanic({"speed": ("702.179d", None)})


class Speed(Quantity, frozen=True):
    reads = "controller command counters"
    player: Ref = YOU


class SpeedUp(Effect, frozen=True):
    pass


MECHANIC.phrases("bare_amount", {"your speed": Speed()})


MAX_SPEED = 4
_AT_MAX_SPEED = Compare(Speed(), ">=", MAX_SPEED)
_GAUGE = MECHANIC.marker(
    "Speed",
    Triggered(
        (On(Kind.LOSE_LIFE, player=OPPONENTS, batch=True),),
        SpeedUp(),
        AllTrue((During((), YOU), Compare(Speed(), "<", MAX_SPEED))),
        per_turn=1,
    ),
)
MECHANIC.asked_by_name("start your engines!")
MECHANIC.labelled("Max speed", _AT_MAX_SPEED)  # 702.178
MECHANIC.phrases(
    "player_state",
    {
        "(has|have) max speed": Compare(Speed(SOMEONE), ">=", MAX_SPEED),
        "(doesn't|don't) have max speed": Compare(Speed(SOMEONE), "<", MAX_SPEED),
    },
)


def _speed_of(player: Player) -> int:
    gauge = held(player, _GAUGE)
    return gauge.counters.get("speed", 1) if gauge else 0


def _increase(game: State, player: Player) -> None:
    speed = _speed_of(player) + 1
    grant(game, player, _GAUGE).counters = {"speed": speed}
    game.log("effect", "speed.increases", player, rule="speed", speed=speed)


@MECHANIC.effect(SpeedUp)
def _speed_up(effect: SpeedUp, ctx: Context) -> None:
    _increase(ctx.game, ctx.controller)


@MECHANIC.quantity(Speed)
def _speed(amount: Speed, ctx: Context) -> int:
    return sum(map(_speed_of, players(amount.player, ctx)))


@MECHANIC.state_based_actions.append
def _start_engines(game: State) -> Iterator[None]:  # 704.5z
    for obj in game.permanents_with("start your engines!"):
        if not held(obj.controller, _GAUGE):
            _increase(game, obj.controller)
            yield None
