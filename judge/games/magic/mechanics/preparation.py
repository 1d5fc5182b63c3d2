"""Preparation cards (rule 722): while one is prepared, a copy of its inset spell waits in exile."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.phasing import PHASE_IN
from judge.games.magic.model.abilities import entering
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.card import Card
from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import Among, Is
from judge.games.magic.model.refs import THIS, ControllerOf, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.kernel.errors import Undecided

MECHANIC = Mechanic({"prepared": ("722.3c", None)})
MECHANIC.layouts.append("prepare")
_COPY: Memory[Obj | None] = Memory(None)


class Prepare(Effect, frozen=True):
    """The permanents become prepared, or with `undo` unprepared (rule 722.3)."""

    what: Ref
    undo: bool = False


MECHANIC.statuses["prepared"] = lambda obj: "prepared" in obj.designations
_CASTABLE = MayPlay(Among(That("copy")), ControllerOf(THIS), lands=False)


@MECHANIC.effect(Prepare)
def _prepare(effect: Prepare, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        if effect.undo:
            _unprepare(obj)
        elif obj.name != obj.card.name and not obj.face_down:
            raise Undecided("preparation.copy_prepared", card=obj)
        elif obj.card.layout == "prepare" and not obj.face_down:
            obj.designations |= {"prepared"}
            _keep_copy(obj)


def _keep_copy(obj: Obj) -> None:
    game, copy = obj.game, _COPY[obj]
    if "prepared" in obj.designations and obj in game.battlefield and (copy is None or copy.gone):
        copy = game.new_object(Card(obj.card.faces[1:]), obj.controller, "exile", is_copy=True, kept_by=obj)
        _COPY[obj] = copy
        game.add([copy])
        put_in_force(_CASTABLE, Context(game, obj).fork(copy=copy), "forever")
        game.log("effect", "preparation.prepared", rule="prepared", card=obj, spell=copy)


@MECHANIC.after(Kind.MOVE, PHASE_IN)
def _follow_moves(game: State, events: Sequence[Event]) -> None:
    for event in events:
        moved, there = event.subject, event.result or event.subject
        if isinstance(moved, Obj) and moved.kept_by:
            (_unprepare if event.destination == "stack" else _keep_copy)(moved.kept_by)
        elif isinstance(there, Obj):
            _keep_copy(there)


def _unprepare(obj: Obj) -> None:
    if "prepared" in obj.designations:
        obj.designations -= {"prepared"}
        if copy := _COPY[obj]:
            copy.kept_by, _COPY[obj] = None, None
        obj.game.log("effect", "preparation.unprepared", rule="prepared", card=obj)


MECHANIC.rule("line", "<self> enters prepared .")(lambda this: entering(Prepare(this)))
MECHANIC.rule("statement", "<objects> become[s] prepared")(Prepare)
MECHANIC.phrases("adjective", {"prepared": Is("prepared")})
