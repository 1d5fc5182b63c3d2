"""Venturing into a dungeon (rules 309 and 701.49). The dungeons themselves are in `dungeon_maps.py`."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import triggers_pending
from judge.games.magic.mechanics.dungeon_maps import DUNGEONS, UNDERCITY
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import static, when
from judge.games.magic.model.base import Effect, Quantity, Ref
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.continuous import TriggersAgain
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import OwnedBy, all_of
from judge.games.magic.model.refs import ACTOR, ITSELF, YOU
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import grant, held
from judge.games.magic.rules.evaluate import actors
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided
from judge.kernel.things import Word

MECHANIC = Mechanic(
    {
        "action.venture": ("701.49a", None),
        "venture.on": ("701.49b", None),
        "dungeon.completed": ("309.7", None),
    }
)
VENTURE = MECHANIC.event("venture", cause="dungeon.cause")
COMPLETE = MECHANIC.event("complete_dungeon", cause="dungeon.cause_completed")
_COMPLETED: Memory[frozenset[tuple[Player, str]]] = Memory(frozenset())
_CARDS = {
    name: MECHANIC.marker(name, *(when(On(VENTURE, ITSELF, detail=room.name), room.effect) for room in rooms))
    for name, rooms in DUNGEONS.items()
}
"""A dungeon's `room` counters are the venture marker: 1 is the topmost room."""


class Venture(Effect, frozen=True):
    undercity: bool = False
    by: Ref = ACTOR


class DungeonsCompleted(Quantity, frozen=True):
    """How many different ones you have completed; with `name`, 1 or 0 for that one."""

    name: str | None = None


MECHANIC.phrases("action", {"venture[s] into the dungeon": Venture()})
MECHANIC.phrases("player_does", {"complete[s] a dungeon": On(COMPLETE)})
MECHANIC.phrases("dungeon", {"a dungeon": DungeonsCompleted()})
MECHANIC.phrases("dungeon", {name.lower(): DungeonsCompleted(name) for name in DUNGEONS})
MECHANIC.rule("condition", "you 've completed <dungeon>")(lambda number: Compare(number, ">=", 1))
MECHANIC.rule("condition", "you haven't completed <dungeon>")(lambda number: Compare(number, "=", 0))
MECHANIC.countable("differently named dungeon# you 've completed")(DungeonsCompleted)
MECHANIC.phrases(
    "line",
    {
        "room abilities of dungeons you own trigger an additional time .": static(
            TriggersAgain(all_of("dungeon", OwnedBy(YOU)))
        )
    },
)
MECHANIC.statuses["dungeon"] = lambda obj: _CARDS.get(obj.card.name) is obj.card


def _under_way(player: Player) -> Obj | None:
    return next(filter(None, (held(player, card) for card in _CARDS.values())), None)


def _exits(dungeon: Obj) -> dict[Word, int]:
    rooms = DUNGEONS[dungeon.card.name]
    place = dungeon.counters.get("room", 1)
    if place > len(rooms):
        raise Undecided("dungeon.no_such_room", card=dungeon, count=len(rooms))
    return {Word(rooms[number - 1].name): number for number in rooms[place - 1].exits}


def _complete(dungeon: Obj) -> None:
    game, player = dungeon.game, dungeon.owner
    game.remove([dungeon])
    _COMPLETED[game] |= {(player, dungeon.card.name)}
    game.log("state", "dungeon.completes", player, rule="dungeon.completed", card=dungeon)
    announce(game, [Event(COMPLETE, dungeon, player=player)])


@MECHANIC.effect(Venture)
def _venture(effect: Venture, ctx: Context) -> None:
    game = ctx.game
    for player in actors(effect.by, ctx):
        dungeon = _under_way(player)
        if dungeon and (exits := _exits(dungeon)):
            place, rule = (
                exits[game.chooser.pick(ctx.question("dungeon.ask_room"), list(exits))[0]],
                "venture.on",
            )
        else:
            if dungeon:  # 701.49c
                _complete(dungeon)
            names = [Word(name) for name in DUNGEONS if (name == UNDERCITY) == effect.undercity]
            (chosen,) = game.chooser.pick(ctx.question("dungeon.ask_dungeon"), names)
            dungeon, place, rule = grant(game, player, _CARDS[chosen.word]), 1, "action.venture"
        dungeon.counters, room = {"room": place}, DUNGEONS[dungeon.card.name][place - 1].name
        game.log("effect", "dungeon.enters", player, rule=rule, card=dungeon, room=room)
        announce(game, [Event(VENTURE, dungeon, player=player, detail=room)])


@MECHANIC.state_based_actions.append
def _leave_by_the_last_room(game: State) -> Iterator[None]:  # 704.5t
    for player in game.in_order():
        dungeon = _under_way(player) if player.command else None
        if dungeon and not _exits(dungeon) and not triggers_pending(dungeon):
            _complete(dungeon)
            yield None


@MECHANIC.quantity(DungeonsCompleted)
def _dungeons_completed(amount: DungeonsCompleted, ctx: Context) -> int:
    return sum(
        player is ctx.controller and amount.name in (None, name) for player, name in _COMPLETED[ctx.game]
    )
