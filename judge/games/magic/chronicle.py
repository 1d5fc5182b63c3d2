"""The happenings of the whole game, as plain data for the record."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing
from judge.games.magic.rules.state import State
from judge.record import Occurrence, Party


def latest_first(game: State) -> Iterator[Occurrence]:
    page = game.chronicle
    while page:
        for happening in reversed(page.happenings):
            yield Occurrence(
                kind=happening.kind,
                subject=_party(happening.result or happening.subject, happening),
                other=_party(happening.other, happening),
                player=happening.player.name if happening.player else None,
                detail=happening.detail,
                amount=happening.amount,
                origin=happening.origin,
                destination=happening.destination,
                cause=_party(page.resolving, happening),
                told=page.told,
            )
        page = page.earlier


def _party(thing: Thing | None, happening: Happening) -> Party | None:
    if not isinstance(thing, Obj):
        return Party(thing.name, thing.name) if thing else None
    if happening.origin == "battlefield" and thing is happening.result and isinstance(happening.subject, Obj):
        thing = happening.subject
    source = thing.source
    traits = happening.traits_then.get(source, source.traits)
    marks = {"token": source.token, "copy": thing.is_copy, "ability": isinstance(thing, AbilityObj)}
    kinds = traits.types | traits.subtypes | {word for word, holds in marks.items() if holds}
    controller = thing.controller if marks["ability"] else traits.controller or thing.default_controller
    return Party(traits.name, controller.name, source.key, kinds, traits.power, traits.toughness)
