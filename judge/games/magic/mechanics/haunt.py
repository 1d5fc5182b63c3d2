"""Haunt (rule 702.55)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered, when
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.effects import Move
from judge.games.magic.model.events import Kind, On, dies, enters
from judge.games.magic.model.filters import CREATURE, Among, In, all_of
from judge.games.magic.model.refs import ITSELF, THIS, Only, Role, Target, That
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, objects, permanents
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Addition

MECHANIC = Mechanic({"keyword.haunt": ("702.55a", "702.54a")})
_HAUNTS: Memory[Obj | None] = Memory(None)
_FINISHED = Memory(False)


class Haunt(Effect, frozen=True):
    """Exiles this card from the graveyard, haunting the creature."""

    creature: Ref


class Finish(Effect, frozen=True):
    """Notes that the spell has resolved, and was neither countered nor left without targets."""


HAUNTED = Role("haunted creature")
_HAUNTING = Haunt(Target(CREATURE))
_RESOLVED = On(Kind.MOVE, all_of(ITSELF, "just resolved"), origin="stack", destination="graveyard")

MECHANIC.plain_keyword(
    "haunt", when(dies(ITSELF), _HAUNTING), Triggered((_RESOLVED,), _HAUNTING, zones=("graveyard",))
)
MECHANIC.roles[HAUNTED.name] = lambda ctx: list(filter(None, [_HAUNTS[ctx.source]]))
MECHANIC.rule("line", "when the creature <self> haunts dies , <whole_effect>")(
    lambda _, effect: Triggered((dies(Among(HAUNTED)),), effect, zones=("exile",))
)
MECHANIC.rule("line", "when <self> enters or the creature it haunts dies , <whole_effect>")(
    lambda _, effect: Triggered(
        (enters(ITSELF), dies(Among(HAUNTED))), effect, zones=("battlefield", "exile")
    )
)


def _has_just_resolved(card: Obj) -> bool:
    spell = card.game.resolving
    return spell is not None and spell.became is card and _FINISHED[spell]


MECHANIC.statuses["just resolved"] = _has_just_resolved


@MECHANIC.additions.append
def _last_step(ctx: Context, request: Request) -> Iterator[Addition]:
    if ctx.source.has("haunt"):
        yield Addition(Finish())


@MECHANIC.effect(Finish)
def _finish(effect: Finish, ctx: Context) -> None:
    _FINISHED[ctx.source] = True


@MECHANIC.effect(Haunt)
def _haunt(effect: Haunt, ctx: Context) -> None:
    for creature in permanents(effect.creature, ctx):
        execute(Move(Only(THIS, In("graveyard")), "exile"), ctx)
        for card in objects(That("exiled"), ctx):
            _HAUNTS[card] = creature
            ctx.game.log("effect", "haunt.haunts", rule="keyword.haunt", card=card, creature=creature)
