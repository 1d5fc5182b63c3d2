"""The events of the whole game, as plain data for the record."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing
from judge.games.magic.rules.state import State
from judge.record import Occurrence, Party


def latest_first(game: State) -> Iterator[Occurrence]:
    page = game.chronicle
    while page:
        for event in reversed(page.events):
            yield Occurrence(
                kind=event.kind,
                subject=_party(event.result or event.subject, event),
                other=_party(event.other, event),
                player=event.player.name if event.player else None,
                detail=event.detail,
                amount=event.amount,
                origin=event.origin,
                destination=event.destination,
                cause=_party(page.resolving, event),
                told=page.told,
            )
        page = page.earlier


def _party(thing: Thing | None, event: Event) -> Party | None:
    if not isinstance(thing, Obj):
        return Party(thing.name, thing.name) if thing else None
    if event.origin == "battlefield" and thing is event.result and isinstance(event.subject, Obj):
        thing = event.subject
    source = thing.source
    traits = event.traits_then.get(source, source.traits)
    marks = {"token": source.token, "copy": thing.is_copy, "ability": isinstance(thing, AbilityObj)}
    kinds = traits.types | traits.subtypes | {word for word, holds in marks.items() if holds}
    controller = thing.controller if marks["ability"] else traits.controller or thing.default_controller
    return Party(traits.name, controller.name, source.key, kinds, traits.power, traits.toughness)
