"""Follows one permanent through the layers, for `judge run --explain`."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import has
from judge.games.magic.model.continuous import Boost, SetPT
from judge.games.magic.model.filters import Is, conjuncts
from judge.games.magic.model.refs import Each
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import differences, misfit
from judge.games.magic.rules.evaluate import fits
from judge.games.magic.rules.layers.derive import derive
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.traits import NO_TRAITS, Traits
from judge.record import Explanation, LayerEffect, Message, say


def explain(permanent: Obj) -> Explanation:
    game, base = permanent.game, permanent.base
    stages: list[tuple[str, Obj | None, Traits]] = []

    def watch(layer: str, source: Obj | None, obj: Obj, traits: Traits) -> None:
        if obj is permanent:
            stages.append((layer, source, traits))

    derive(game, watcher=watch)
    effects, before = [], base
    for layer, source, after in stages:
        changes = differences(before, after)
        if after.controller and after.controller is not (before.controller or permanent.default_controller):
            changes.append(say("change.controller", player=after.controller))
        label = source.label if source else None
        effects.append(LayerEffect(layer=layer, source=label, changes=tuple(changes)))
        before = after
    return Explanation(
        card=permanent.label,
        controller=permanent.controller.name,
        base=_portrait(base),
        effects=tuple(effects),
        result=_portrait(permanent.traits),
        passed_by=tuple(_passed_by(permanent)),
        rules=game.numbers("layers", "layers.timestamp", "layers.dependency"),
    )


def _portrait(traits: Traits) -> tuple[Message, ...]:
    keywords = tuple(ability for ability in traits.abilities if isinstance(ability, Keyword))
    parts = differences(replace(NO_TRAITS, name=traits.name), replace(traits, abilities=keywords))
    if others := len(traits.abilities) - len(keywords):
        parts.append(say("explain.other_abilities" if keywords else "explain.abilities", count=others))
    elif not keywords:
        parts.append(say("explain.no_abilities"))
    return tuple(parts)


def _passed_by(permanent: Obj) -> Iterator[Message]:
    """Why each static ability that resizes other creatures does not reach it."""
    game = permanent.game
    for source in game.battlefield:
        for _, effect in source.kit.modifying if source is not permanent else ():
            what, ctx = effect.what, Context(game, source)
            if not isinstance(what, Each) or not has(effect.changes, Boost, SetPT):
                continue
            failed = [part for part in conjuncts(what.filter) if not fits(part, permanent, ctx)]
            if failed == [Is("without abilities")]:
                why = say("fact.has_an_ability", card=permanent)
                yield say("fact.passed_by", source=source, why=why)
            elif len(failed) == 1:
                yield say("fact.passed_by", source=source, why=misfit(what.filter, permanent, ctx))
