"""Finds the effects that change the rules right now, from abilities, resolved spells and the position."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from judge.games.magic.model import flow as f
from judge.games.magic.model.abilities import Static
from judge.games.magic.model.base import Continuous, Filter
from judge.games.magic.model.casting import CantPayWith
from judge.games.magic.model.combat import Despite
from judge.games.magic.model.continuous import Cant, Modify, OnEvent
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import ITSELF
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, holds, matches
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import PERMANENTS, Obj
from judge.games.magic.rules.state import InForce, State

C = TypeVar("C", bound=Continuous)
E = TypeVar("E", bound=OnEvent)


class Active(Struct, Generic[C], frozen=True):
    effect: C
    context: Context
    origin: Static | InForce
    key: object
    """Tells it from every other effect, identical ones too."""

    @property
    def source(self) -> Obj:
        return self.context.source

    @property
    def timestamp(self) -> int:
        return (self.origin if isinstance(self.origin, InForce) else self.source).timestamp


ByKind = dict[type[Continuous], list[Active[Continuous]]]
ABILITY_SOURCES = (*PERMANENTS, "entering", "spells", "watchful", "cast_as")
"""For `State.derived`: the objects whose abilities can work, and what those are."""
_ALL_SOURCES = (*ABILITY_SOURCES, "permanents", "other effects")


def active(game: State, kind: type[C]) -> Iterator[Active[C]]:
    for each in game.derived("rules", _gather, _ALL_SOURCES).get(kind, ()):
        origin = each.origin
        if holds(origin.condition if isinstance(origin, Static) else origin.as_long_as, each.context):
            yield each  # type: ignore[misc]


def applying(game: State, kind: type[E], event: Event) -> list[Active[E]]:
    """Those of the effects in force that are about this event."""
    return [each for each in active(game, kind) if matches(each.effect.on, event, each.context)]


def forbidding(game: State, event: Event) -> Active[Cant] | None:
    """The effect that says this can't happen, if there is one (rule 101.2)."""
    for each in active(game, Cant):
        ignored = (event.player, each.source, each.origin) in game.ignoring
        if not ignored and matches(each.effect.on, _as_judged(each.effect.on, event), each.context):
            return each
    return None


def _as_judged(on: On, event: Event) -> Event:
    """A card that can't enter from some zone is judged as it is there, unless it would enter face down."""
    arriving = event.result
    return replace(event, result=None) if on.origin and arriving and not arriving.face_down else event


def used(game: State, each: Active[C]) -> None:
    """An effect that works only once has now worked."""
    if isinstance(each.origin, InForce) and each.origin.once:
        game.end_effects(lambda effect: effect is each.origin)


def works_in(zones: tuple[str, ...], obj: Obj) -> bool:
    """Planes and emblems work from the command zone as permanents do from the battlefield."""
    if obj.zone == "command" and (obj.is_a("Plane") or obj.is_a("Emblem")):
        return "battlefield" in zones
    return obj.zone in zones


def _gather(game: State) -> ByKind:
    found: ByKind = {}
    for part in (
        game.derived("static rules", _from_abilities, ABILITY_SOURCES),
        game.derived("derived rules", _from_the_position, ("permanents",)),
        game.derived("lasting rules", _from_resolutions, ("other effects",)),
    ):
        for kind, each in part.items():
            found[kind] = [*found.get(kind, ()), *each]
    return found


def _from_abilities(game: State) -> ByKind:
    entering = (each for each in game.collect(_of_abilities, game.entering) if _about_itself(each.effect))
    return _by_kind((*game.collect(_of_abilities, game.ability_sources()), *entering))


def _of_abilities(obj: Obj) -> Iterator[Active[Continuous]]:
    for place, ability in enumerate(obj.kit.static):
        for effect in ability.effects if works_in(ability.zones, obj) else ():
            if not isinstance(effect, Modify):
                context = Context(obj.game, obj)
                context.x = obj.cast_as.x if obj.cast_as else 0  # 107.3m
                yield Active(effect, context, ability, (obj, place, effect))


def _from_the_position(game: State) -> ByKind:
    return _by_kind(game.collect(_of_how_it_is, game.battlefield))


def _of_how_it_is(obj: Obj) -> Iterator[Active[Continuous]]:
    for derive in obj.game.ruleset.derived_effects:
        for effect in derive(obj):
            yield Active(effect, Context(obj.game, obj), Static((effect,)), (obj, effect))


def _from_resolutions(game: State) -> ByKind:
    lasting = ((each, each.effect) for each in game.effects if not isinstance(each.effect, Modify))
    return _by_kind(
        Active(effect, each.context, each, each) for each, effect in lasting if isinstance(effect, Continuous)
    )


def _by_kind(effects: Iterable[Active[Continuous]]) -> ByKind:
    found: ByKind = {}
    for each in effects:
        found.setdefault(type(each.effect), []).append(each)
    return found


def _about_itself(effect: Continuous) -> bool:
    """Of an entering permanent's abilities, only those about itself already work (rule 614.12)."""
    return getattr(getattr(effect, "on", None), "subject", None) == ITSELF


def put_in_force(effect: Continuous | f.Later, ctx: Context, until: str, **fields: object) -> None:
    game = ctx.game
    kept = ctx.fork(controller=ctx.controller)
    kept.paying = False
    kept.notes.chosen = ctx.notes.chosen | {
        aspect: word for aspect, word in ctx.source.chosen.items() if isinstance(word, str)
    }
    game.effects += (
        InForce(
            game.journal,
            effect=effect,
            context=kept,
            timestamp=game.tick(),
            created_in=game.turn,
            until=until,
            **fields,
        ),
    )


def require_payable_with(permanents: Iterable[Obj] | None, ctx: Context) -> None:
    """By sacrificing these; with None, by paying life."""
    if not ctx.notes.purpose:
        return
    for each in active(ctx.game, CantPayWith):
        if permanents is None or any(fits(each.effect.permanents, obj, each.context) for obj in permanents):
            ctx.require(False, "instruction.cant_pay_with", source=each.source)


def waived(game: State, event: Event, obstacle: str, quality: Filter | None = None) -> bool:
    lifting = (each.effect for each in applying(game, Despite, event))
    return any(each.obstacle == obstacle and each.quality in (None, quality) for each in lifting)
