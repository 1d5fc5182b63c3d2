"""The cards that a player may blame for a question or an ability, besides its own source."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.state import State
from judge.games.magic.ruleset import RULESET
from judge.kernel.things import Thing, Word


def parties_to(game: State, asker: Thing | None) -> Iterator[Thing]:
    if game.resolving:
        yield from (game.resolving, *game.resolving.targets, *game.stack[-1:])
    if isinstance(asker, AbilityObj):
        source = asker.source
        yield from asker.about()
        if source.is_a("Emblem"):
            yield Word(source.name.removesuffix(" Emblem"))
        elif asker.ability not in source.base_kit.all:
            yield from _granters(game, asker)


def _granters(game: State, item: AbilityObj) -> Iterator[Obj]:
    effects = [(effect, obj) for obj in game.battlefield for _, effect in obj.kit.modifying]
    effects += [(effect, obj) for obj in item.source.last_wore for _, effect in obj.kit.modifying]
    effects += [
        (each.effect, each.context.source) for each in game.effects if isinstance(each.effect, Modify)
    ]
    for effect, source in effects:
        given = tuple(change.ability for change in effect.changes if isinstance(change, Gain))
        if item.ability in RULESET.kit(given).all:
            yield source
