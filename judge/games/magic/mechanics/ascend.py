"""Ascend, and the city's blessing (rule 702.131)."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.phasing import PHASE_IN
from judge.games.magic.model.abilities import Keyword, Spell
from judge.games.magic.model.base import Condition, Effect
from judge.games.magic.model.card import Face
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import seq
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import grant, held
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.state import State

MECHANIC = Mechanic()


class Ascend(Effect, frozen=True):
    pass


class Blessed(Condition, frozen=True):
    """You have the city's blessing."""

    reads = "far battlefield controller abilities command"


@MECHANIC.finishers.append
def _ascend_as_it_resolves(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:  # 702.131a
    if Keyword("ascend") not in face.abilities:
        return face
    abilities = (
        replace(a, effect=seq(Ascend(), a.effect)) if isinstance(a, Spell) else a for a in face.abilities
    )
    return replace(face, abilities=tuple(abilities))


PERMANENTS_NEEDED = 10
_BLESSING = MECHANIC.marker("City's Blessing")

MECHANIC.asked_by_name("ascend")
MECHANIC.phrases("condition", {"you have the city 's blessing": Blessed()})


def _bless(game: State, player: Player) -> None:
    if len(game.permanents(player)) >= PERMANENTS_NEEDED and not held(player, _BLESSING):
        grant(game, player, _BLESSING)
        game.log("effect", "ascend.blessing", player, rule="blessing")


@MECHANIC.effect(Ascend)
def _ascend(effect: Ascend, ctx: Context) -> None:
    _bless(ctx.game, ctx.controller)


@MECHANIC.after(Kind.MOVE, Kind.CHANGE, PHASE_IN)
def _ascend_on_a_permanent(game: State, events: Sequence[Event]) -> None:  # 702.131b
    if len(game.battlefield) >= PERMANENTS_NEEDED and any(
        each.destination in (None, "battlefield") for each in events
    ):
        for player in dict.fromkeys(obj.controller for obj in game.permanents_with("ascend")):
            _bless(game, player)


@MECHANIC.condition(Blessed)
def _blessed(condition: Blessed, ctx: Context) -> bool:
    """The layers can give a player a tenth permanent, or ascend, before any event tells of it."""
    own = ctx.game.permanents(ctx.controller)
    due = len(own) >= PERMANENTS_NEEDED and any(obj.has("ascend") for obj in own)
    return due or held(ctx.controller, _BLESSING) is not None
