"""An additional combat phase that its ability speaks of again: "that combat" (rule 500.8)."""

from __future__ import annotations

from typing import NamedTuple

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Condition, Effect
from judge.games.magic.model.turns import ExtraCombat
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import perform
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.state import State

MECHANIC = Mechanic()
_STAMP = "added combat"


class _Added(NamedTuple):
    stamp: int
    turn: int
    followed_by: int
    """How many combats come after it. Whatever is added before it begins goes ahead of it."""


_WAITING: Memory[tuple[_Added, ...]] = Memory(())
_LATEST: Memory[int | None] = Memory(None)
"""The stamp of the last combat that began, if it has one."""


class AddCombat(Effect, frozen=True):
    """An additional combat phase after this phase, for `InAddedCombat`."""


class InAddedCombat(Condition, frozen=True):
    """The last combat that began is the one that this ability added."""


def _combats_to_come(game: State) -> int:
    return game.agenda.count("beginning_of_combat")


@MECHANIC.effect(AddCombat)
def _add_combat(_: AddCombat, ctx: Context) -> None:
    game = ctx.game
    added = _Added(game.tick(), game.turn, _combats_to_come(game))
    _WAITING[game] += (added,)
    ctx.note_tally(_STAMP, added.stamp)
    perform(ExtraCombat(), ctx)


@MECHANIC.at("beginning_of_combat")
def _tell_which_begins(game: State) -> None:
    if not (_WAITING[game] or _LATEST[game]):
        return
    waiting, left = [each for each in _WAITING[game] if each.turn == game.turn], _combats_to_come(game)
    _LATEST[game] = next((each.stamp for each in waiting if each.followed_by == left), None)
    _WAITING[game] = tuple(each for each in waiting if each.followed_by < left)


@MECHANIC.condition(InAddedCombat)
def _in_added_combat(_: InAddedCombat, ctx: Context) -> bool:
    return _LATEST[ctx.game] == ctx.notes.tallies.get(_STAMP, 0)
