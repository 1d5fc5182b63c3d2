"""Designations of players: the monarch, the city's blessing, speed, the Ring.

Each is held as an emblem-like marker in the player's command zone, with the abilities that the rules give it.
"""

from __future__ import annotations

from functools import cache

from judge.games.magic.model import designations as d
from judge.games.magic.model.abilities import Static, Triggered, static, when
from judge.games.magic.model.amounts import CountersOn, Stat
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.card import Card, face
from judge.games.magic.model.conditions import AllTrue, Compare, During
from judge.games.magic.model.continuous import AddTypes, Cant, Gain, Modify
from judge.games.magic.model.effects import Discard, Draw, LoseLife, Sacrifice
from judge.games.magic.model.events import On, beginning_of
from judge.games.magic.model.filters import CREATURE, PLAYER, Among, In, OwnedBy, With, all_of
from judge.games.magic.model.flow import Later, seq
from judge.games.magic.model.refs import ACTOR, OPPONENTS, THIS, YOU, YOURS, Chosen, ControllerOf, That
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.keyword_actions import finished
from judge.games.magic.rules.evaluate import EFFECTS, actors, permanents
from judge.games.magic.rules.evaluate.core import CONDITIONS, QUANTITIES
from judge.games.magic.rules.evaluate.refs import ROLES
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import CONSEQUENCES
from judge.games.magic.rules.triggers import announce
from judge.names import fold

RULES |= {
    "monarch": ("725.2", None),
    "blessing": ("702.131c", None),
    "speed": ("702.179d", None),
    "ring": ("701.54a", None),
}
MONARCH, BLESSING, SPEED, RING = "The Monarch", "City's Blessing", "Speed", "The Ring"
PERMANENTS_FOR_BLESSING = 10
MAX_SPEED = 4


@cache
def _card(title: str) -> Card:
    bearer = Among(d.RING_BEARER)

    def tempted(times: int, on: On, effect: Effect) -> Ability:
        return Static(
            (Modify(THIS, (Gain(when(on, effect)),)),), Compare(CountersOn("temptation", THIS), ">=", times)
        )

    loot = seq(Draw(), Discard(Chosen(all_of("card", In("hand"), OwnedBy(ACTOR)))))
    doom = Later(beginning_of("end_of_combat"), Sacrifice(That("subject"), ControllerOf(That("subject"))))
    hurt = On("lose_life", player=OPPONENTS, batch=True)
    abilities: dict[str, tuple[Ability, ...]] = {
        MONARCH: (
            when(beginning_of("end", YOU), Draw()),
            when(
                On("damage", Among(YOU), CREATURE, detail="combat"),
                d.BecomeMonarch(ControllerOf(That("other"))),
            ),
        ),
        BLESSING: (),
        SPEED: (
            Triggered(
                (hurt,),
                d.SpeedUp(),
                AllTrue((During((), YOU), Compare(d.Speed(), "<", MAX_SPEED))),
                per_turn=1,
            ),
        ),
        RING: (
            static(
                Modify(d.RING_BEARER, (AddTypes(("Legendary",)),)),
                Cant(On("block", With("power", ">", Stat("power", d.RING_BEARER)), bearer)),
            ),
            tempted(2, On("attack", bearer), loot),
            tempted(3, On("block", other=bearer), doom),
            tempted(4, On("damage", PLAYER, bearer, detail="combat"), LoseLife(3, OPPONENTS)),
        ),
    }
    return Card((face(title, None, "Emblem", *abilities[title]),))


def title_card(name: str) -> Card | None:
    """The marker that a set-up means by that name."""
    return next(
        (_card(title) for title in (MONARCH, BLESSING, SPEED, RING) if fold(title) == fold(name)), None
    )


def marker(player: Player, title: str) -> Obj | None:
    return next((obj for obj in player.command if obj.card.name == title and obj.card is _card(title)), None)


def _grant(game: State, player: Player, title: str) -> Obj:
    held = marker(player, title)
    if held is None:
        held = game.new_object(_card(title), player, "command")
        game.add([held])
    return held


def _has_one_with(game: State, player: Player, keyword: str) -> bool:
    return any(obj.has(keyword) for obj in game.permanents(player))


ROLES["monarch"] = lambda ctx: [player for player in ctx.game.in_order() if marker(player, MONARCH)]


def _crown(game: State, player: Player) -> None:
    if marker(player, MONARCH):
        return
    game.remove([held for seat in game.seats if (held := marker(seat, MONARCH))])
    _grant(game, player, MONARCH)
    game.log("effect", "mechanic.monarch", player, rule="monarch")
    announce(game, [finished("monarch", player)])


@EFFECTS.case(d.BecomeMonarch)
def _become_monarch(effect: d.BecomeMonarch, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        _crown(ctx.game, player)


def _bless(game: State, player: Player) -> None:
    if len(game.permanents(player)) >= PERMANENTS_FOR_BLESSING and not marker(player, BLESSING):
        _grant(game, player, BLESSING)
        game.log("effect", "mechanic.blessing", player, rule="blessing")


@EFFECTS.case(d.Ascend)
def _ascend(effect: d.Ascend, ctx: Context) -> None:
    _bless(ctx.game, ctx.controller)


@CONDITIONS.case(d.Blessed)
def _blessed(condition: d.Blessed, ctx: Context) -> bool:
    """A permanent gives it at once, even while something resolves (rule 702.131b)."""
    game, player = ctx.game, ctx.controller
    if marker(player, BLESSING):
        return True
    return len(game.permanents(player)) >= PERMANENTS_FOR_BLESSING and _has_one_with(game, player, "ascend")


def _speed_up(game: State, player: Player) -> None:
    speed = _speed_of(player) + 1
    gauge = _grant(game, player, SPEED)
    gauge.counters = {"speed": speed}
    game.log("effect", "mechanic.speed", player, rule="speed", speed=gauge.counters["speed"])


@EFFECTS.case(d.SpeedUp)
def _faster(effect: d.SpeedUp, ctx: Context) -> None:
    _speed_up(ctx.game, ctx.controller)


@QUANTITIES.case(d.Speed)
def _speed(amount: d.Speed, ctx: Context) -> int:
    return _speed_of(ctx.controller)


def _speed_of(player: Player) -> int:
    gauge = marker(player, SPEED)
    return gauge.counters.get("speed", 1) if gauge else 0


def _ring_bearer(player: Player) -> list[Obj]:
    ring = marker(player, RING)
    bearer = ring.memory.get("bearer") if ring else None
    return [bearer] if isinstance(bearer, Obj) and not bearer.gone and bearer.controller is player else []


ROLES["ring-bearer"] = lambda ctx: _ring_bearer(ctx.controller)


@EFFECTS.case(d.RingTempts)
def _ring_tempts(effect: d.RingTempts, ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    ring = _grant(game, player, RING)
    ring.counters = {"temptation": ring.counters.get("temptation", 0) + 1}
    game.log("effect", "mechanic.ring", player, rule="ring", count=ring.counters["temptation"])
    for bearer in permanents(Chosen(all_of(CREATURE, YOURS), by=YOU), ctx.fork()):
        ring.memory = {"bearer": bearer}
        game.log("effect", "mechanic.ring_bearer", player, card=bearer)
    announce(game, [finished("ring", player)])


@CONSEQUENCES.append
def _keep_titles(game: State) -> None:
    for obj in game.battlefield:
        if obj.has("ascend"):
            _bless(game, obj.controller)
        if obj.has("start your engines!") and not marker(obj.controller, SPEED):  # 704.5z
            _speed_up(game, obj.controller)
    for player in (seat for seat in game.seats if seat.command):
        if player.lost and marker(player, MONARCH) and not game.over:  # 725.4
            _crown(game, game.in_order()[0])
        if (ring := marker(player, RING)) and ring.memory and not _ring_bearer(player):
            ring.memory = {}
