"""A Magic game as plain data for the record: snapshots of its table, and its events."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.mechanics import commander
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.filters import Is
from judge.games.magic.model.types import CARD_TYPES, SUPERTYPES
from judge.games.magic.rules.casting.bulk import written
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.state import PLAYER_ZONES, State
from judge.record import CardView, Occurrence, Party, PlayerView


def player_view(game: State, player: Player) -> PlayerView:
    zones = {zone: player.cards(zone) for zone in PLAYER_ZONES}
    spells = [obj for obj in game.stack if obj.controller is player and not isinstance(obj, AbilityObj)]
    everything = {"battlefield": game.permanents(player), **zones, "stack": spells}
    if phased_out := [obj for obj in game.phased_out if obj.controller is player]:
        everything["phased_out"] = phased_out
    return PlayerView(
        name=player.name,
        life=player.team.life,
        poison=player.team.poison,
        lost=player.lost,
        team=player.team.name,
        mana=written(player.pool),
        commander_damage=commander.damage_to(game, player),
        zones={
            zone: _library(game, player) if zone == "library" else tuple(_views(cards))
            for zone, cards in everything.items()
        },
    )


def _library(game: State, player: Player) -> tuple[CardView, ...]:
    """It is most of a table, and seldom changes."""
    until = ("library", "base", "traits", "size", "counters")
    return game.derived(f"library of {player.name}", lambda _: tuple(_views(player.library)), until)


def _views(cards: Iterable[Obj]) -> Iterator[CardView]:
    """A library is mostly runs of one card, each of which need be looked at only once."""
    known, view = None, None
    for obj in cards:
        plain = obj.zone == "library" and not (obj.id or obj.counters or commander.of(obj))
        if view and plain and known == (obj.card, obj.traits):
            yield replace(view, key=obj.key)
        else:
            view, known = card_view(obj), (obj.card, obj.traits) if plain else None
            yield view


def card_view(obj: Obj) -> CardView:
    traits = obj.traits
    creature = "Creature" in traits.types
    host = None if isinstance(obj.attached_to, Obj) and obj.attached_to.gone else obj.attached_to
    return CardView(
        key=obj.key,
        name=traits.name,
        label=obj.bare_label,
        references=obj.references,
        zone=obj.zone,
        owner=obj.owner.name,
        controller=obj.controller.name,
        cost=traits.cost or "",
        types=_in_order(CARD_TYPES, traits.types),
        supertypes=_in_order(SUPERTYPES, traits.types),
        subtypes=tuple(sorted(traits.subtypes)),
        colors=_in_order(tuple(COLORS.values()), traits.colors),
        keywords=tuple(dict.fromkeys(map(_keyword, obj.kit.of(Keyword)))) if obj.kit.keywords else (),
        power=(traits.power or 0) if creature else None,
        toughness=(traits.toughness or 0) if creature else None,
        counters=obj.counters,
        damage=obj.damage,
        tapped=obj.tapped,
        summoning_sick=obj.summoning_sick,
        face_down=obj.face_down,
        token=obj.token,
        attached_to=host.label if host else None,
        attacking=obj.attacking.label if obj.attacking else None,
        blocking=tuple(attacker.label for attacker in obj.blocking),
        blocked=obj.blocked,
        host_key=host.key if isinstance(host, Obj) else None,
        blocking_keys=tuple(attacker.key for attacker in obj.blocking),
        commander_casts=leader.casts if (leader := commander.of(obj)) else None,
    )


@cache
def _in_order(order: tuple[str, ...], words: frozenset[str]) -> tuple[str, ...]:
    return tuple(word for word in order if word in words)


def _keyword(keyword: Keyword) -> str:
    if isinstance(keyword.quality, Is) and keyword.name in ("landwalk", "protection"):
        word = keyword.quality.word.lower().replace("object", "everything")
        return f"{word}walk" if keyword.name == "landwalk" else f"protection from {word}"
    return keyword.name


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
