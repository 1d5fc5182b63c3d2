"""Preparation cards (rule 722): while one is prepared, a copy of its inset spell waits in exile."""

from __future__ import annotations

from judge.games.magic.model.card import Card
from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.designations import Prepare
from judge.games.magic.model.filters import Among
from judge.games.magic.model.refs import THIS, ControllerOf, That
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.lasting import put_in_force
from judge.games.magic.rules.evaluate import EFFECTS, permanents
from judge.games.magic.rules.evaluate.filters import STATUSES
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import CONSEQUENCES
from judge.kernel.errors import Undecided

RULES["prepared"] = ("722.3c", None)
STATUSES["prepared"] = lambda obj: "prepared" in obj.marks
_CASTABLE = MayPlay(Among(That("copy")), ControllerOf(THIS), lands=False)


@EFFECTS.case(Prepare)
def _prepare(effect: Prepare, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        if effect.undo:
            _unprepare(obj)
        elif obj.name != obj.card.name and not obj.face_down:
            raise Undecided("mechanic.copy_prepared", card=obj)
        elif obj.card.layout == "prepare" and not obj.face_down:
            obj.marks |= {"prepared"}


def _unprepare(obj: Obj) -> None:
    if "prepared" in obj.marks:
        obj.marks -= {"prepared"}
        obj.game.log("effect", "mechanic.unprepared", rule="prepared", card=obj)


@CONSEQUENCES.append
def _keep_copies(game: State) -> None:
    for obj in (*game.battlefield, *game.phased_out):
        copy = obj.memory.get("prepared copy")
        if isinstance(copy, Obj) and (copy.gone or copy.kept_by is None):
            obj.memory = obj.memory | {"prepared copy": None}
            if copy.became and copy.became.zone == "stack":
                _unprepare(obj)
        if not obj.memory.get("prepared copy") and "prepared" in obj.marks and not obj.gone:
            copy = game.new_object(
                Card(obj.card.faces[1:]), obj.controller, "exile", is_copy=True, kept_by=obj
            )
            obj.memory = obj.memory | {"prepared copy": copy}
            game.add([copy])
            put_in_force(_CASTABLE, Context(game, obj).fork(copy=copy), "forever")
            game.log("effect", "mechanic.prepared", rule="prepared", card=obj, spell=copy)
    for copy in game.objects("exile"):
        if copy.kept_by and (copy.kept_by.gone or "prepared" not in copy.kept_by.marks):
            copy.kept_by = None
