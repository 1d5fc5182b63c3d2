"""Epic (rule 702.50) and paradigm (702.192): spells that come back as copies for the rest of the game."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.base import Effect
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.effects import CopySpell, Move
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.flow import Later, seq
from judge.games.magic.model.refs import THIS, YOU, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.casting import cast_some
from judge.games.magic.rules.evaluate import execute, objects
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.keyword_actions import afresh
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Player

MECHANIC = Mechanic({"keyword.epic": ("702.50a", "702.49a"), "keyword.paradigm": ("702.192a", None)})
_PARADIGMS: Memory[frozenset[tuple[Player, str]]] = Memory(frozenset())
_NO_LONGER_EPIC = "epic original"


class Epic(Effect, frozen=True):
    pass


class CopyWithoutEpic(Effect, frozen=True):
    pass


class Paradigm(Effect, frozen=True):
    pass


class CastACopy(Effect, frozen=True):
    """Of this spell, made in exile."""


MECHANIC.plain_keyword("epic", Spell(Epic()))
MECHANIC.plain_keyword("paradigm", Spell(seq(Paradigm(), Move(THIS, "exile"))))


@MECHANIC.effect(Epic)
def _epic(effect: Epic, ctx: Context) -> None:
    if _NO_LONGER_EPIC not in ctx.mentioned:
        ctx.game.log("effect", "epic.begins", ctx.controller, rule="keyword.epic", card=ctx.source)
        put_in_force(Cant(On(Kind.CAST, player=YOU)), ctx, "forever")
        put_in_force(Later(beginning_of("upkeep", YOU), CopyWithoutEpic(), once=False), ctx, "forever")


@MECHANIC.effect(CopyWithoutEpic)
def _copy_without_epic(effect: CopyWithoutEpic, ctx: Context) -> None:
    own = afresh(ctx, ctx.controller)
    execute(CopySpell(THIS), own)
    for copy in objects(That("created"), own):
        for part in copy.parts:  # Copies of the copy take this with them.
            part.context.mentioned[_NO_LONGER_EPIC] = (ctx.source,)


@MECHANIC.effect(Paradigm)
def _paradigm(effect: Paradigm, ctx: Context) -> None:
    game, this = ctx.game, (ctx.controller, ctx.source.name)
    if this not in _PARADIGMS[game]:
        _PARADIGMS[game] |= {this}
        game.log("effect", "epic.paradigm", ctx.controller, rule="keyword.paradigm", card=ctx.source)
        put_in_force(Later(beginning_of("precombat_main", YOU), CastACopy(), once=False), ctx, "forever")


@MECHANIC.effect(CastACopy)
def _cast_a_copy(effect: CastACopy, ctx: Context) -> None:
    copy = ctx.game.new_object(ctx.source.card, ctx.controller, "exile", is_copy=True)
    ctx.game.add([copy])
    cast_some([copy], CastOneOf(THIS), ctx)
