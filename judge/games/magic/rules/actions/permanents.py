"""Changing a permanent's status: tapping, counters, attachments, transforming, leaving combat."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.model.continuous import LeavesAttached
from judge.games.magic.model.counters import KEYWORD_COUNTERS
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import CREATURE
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import misfit
from judge.games.magic.rules.evaluate import fits
from judge.games.magic.rules.evaluate.filters import places
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, forbidding
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.state import State
from judge.games.magic.rules.targeting import protected_from
from judge.games.magic.rules.triggers import announce
from judge.games.magic.rules.unmet import is_plain
from judge.record import Message, say

TWO_FACED = ("transform", "modal_dfc")
"""The layouts with a back face to turn to (rule 712.9)."""
_MOST_TOLD_SINGLY = 2


def set_tapped(
    game: State, objects: Sequence[Obj], tapped: bool, detail: str | None = None, by: Player | None = None
) -> list[Obj]:
    """Gives those that changed. One that is about to enter just enters that way (rule 603.2e)."""
    kind = Kind.TAP if tapped else Kind.UNTAP
    events = []
    for obj in objects:
        if obj in game.entering:
            obj.tapped = tapped
        elif obj.tapped != tapped:
            events += propose(game, Event(kind, obj, by, obj.controller, detail))
    changed = [each.obj for each in events]
    for obj in changed:
        obj.tapped, obj.tapped_by_judge = tapped, False
    if changed and detail is None:
        game.log("effect", f"effect.{kind}", cards=changed)
    announce(game, events)
    return changed


def put_counters(game: State, thing: Thing, kind: str, number: int, by: Player) -> int:
    return sum(each.amount for each in put_together(game, [counters(thing, kind, number, by)]))


def counters(thing: Thing, kind: str, number: int, by: Player) -> Event:
    """A putting of counters that `put_together` can make."""
    return Event(Kind.COUNTERS, thing, player=by, detail=kind, amount=number)


def put_together(game: State, meant: Sequence[Event]) -> list[Event]:
    """One instruction's counters are put on all at once (rule 608.2f). Gives what really was."""
    events = [final for each in meant if each.amount > 0 for final in propose(game, each)]
    alike: dict[tuple[str, int], list[Thing]] = {}
    for each in events:
        thing, kind = each.subject, each.detail
        assert thing and kind
        _count(thing, kind, each.amount)
        if isinstance(thing, Obj) and kind in KEYWORD_COUNTERS:  # 613.7c
            thing.counter_timestamps = thing.counter_timestamps | {kind: game.tick()}
        alike.setdefault((kind, each.amount), []).append(thing)
    for (kind, number), things in alike.items():
        if len(things) > _MOST_TOLD_SINGLY:
            game.log("effect", "effect.counters_each", on=things, count=number, kind=kind)
            continue
        for thing in things:
            game.log(
                "effect", "effect.counters", on=thing, count=number, kind=kind, now=counters_on(thing, kind)
            )
    announce(game, [each for each in events if each.subject not in game.entering])  # Those wait until it has.
    return events


def remove_counters(game: State, thing: Thing, kind: str, number: int) -> int:
    number = min(number, counters_on(thing, kind))
    if number > 0:
        now = _count(thing, kind, -number)
        game.log("effect", "effect.remove_counters", on=thing, count=number, kind=kind, now=now)
        announce(game, [Event(Kind.REMOVE_COUNTERS, thing, detail=kind, amount=number)])
    return number


def counters_on(thing: Thing, kind: str) -> int:
    if isinstance(thing, Player) and kind == "poison":
        return thing.team.poison
    return thing.counters.get(kind, 0)


def _count(thing: Thing, kind: str, change: int) -> int:
    now = counters_on(thing, kind) + change
    if isinstance(thing, Player) and kind == "poison":
        thing.team.poison = now
    else:
        thing.counters = {name: number for name, number in (thing.counters | {kind: now}).items() if number}
    return now


def can_attach(obj: Obj, host: Thing) -> bool:
    """Whether an Aura, Equipment or Fortification may be on that host (rules 301.5, 301.6, 303.4)."""
    if host is obj or (host.gone if isinstance(host, Obj) else host.lost) or _kept_off(obj, host):
        return False
    animated = obj.is_a("Creature") and not obj.has("reconfigure")
    if animated or forbidding(obj.game, Event(Kind.ATTACH, obj, host)):
        return False
    if obj.is_a("Aura"):
        place = host.zone if isinstance(host, Obj) else "players"
        kinds = [keyword.quality for keyword in obj.kit.keyword("enchant") if keyword.quality]
        ctx = Context(obj.game, obj)
        if "Aura" in obj.base.subtypes and not obj.base_kit.keyword("enchant"):  # A stand-in need not say.
            return place in ("battlefield", "players")
        return bool(kinds) and all(
            place in (places(kind) or ("battlefield",)) and fits(kind, host, ctx) for kind in kinds
        )
    wanted = "Creature" if obj.is_a("Equipment") else "Land" if obj.is_a("Fortification") else ""
    return isinstance(host, Obj) and host.zone == "battlefield" and host.is_a(wanted)


def why_detached(obj: Obj, host: Thing | None) -> Message:
    """Why it cannot be on that host, as a sentence to follow another. It may be empty."""
    if host is None or host is obj:
        return say("not_done.no_reason")
    if host.gone if isinstance(host, Obj) else host.lost:
        return say("not_done.host_gone", host=host)
    if _kept_off(obj, host):
        return say("not_done.host_protected", host=host, card=obj)
    if barred := forbidding(obj.game, Event(Kind.ATTACH, obj, host)):
        return say("not_done.host_barred", source=barred.source)
    if obj.is_a("Creature") and not obj.has("reconfigure"):
        return say("not_done.animated", card=obj)
    ctx = Context(obj.game, obj)
    kinds = [CREATURE] if obj.is_a("Equipment") else [each.quality for each in obj.kit.keyword("enchant")]
    unfit = [misfit(kind, host, ctx) for kind in kinds if kind and not fits(kind, host, ctx)]
    return (
        say("not_done.host_unfit", reason=unfit[0])
        if unfit and is_plain(unfit[0])
        else say("not_done.no_reason")
    )


def _kept_off(obj: Obj, host: Thing) -> bool:
    """By an instance of protection that makes no exception for it (rule 702.16n)."""
    if not isinstance(host, Obj) or not protected_from(host, obj):
        return False
    own = Context(obj.game, host)
    instances = sum(fits(keyword.quality, obj, own) for keyword in host.kit.keyword("protection"))
    return instances > sum(
        each.source.attached_to is obj.attached_to is host
        and fits(each.effect.quality, obj, each.context)
        and fits(each.effect.attachments, obj, each.context)
        for each in active(obj.game, LeavesAttached)
    )


def attach(game: State, obj: Obj, host: Thing) -> bool:
    if obj.attached_to is host:
        return False
    if not can_attach(obj, host):
        game.log("rule", "not_done.attach", rule="attach", card=obj, host=host, why=why_detached(obj, host))
        return False
    obj.attached_to = host
    obj.timestamp = game.tick()  # 613.7e
    game.log("effect", "effect.attach", card=obj, host=host)
    return True


def transform(game: State, obj: Obj) -> bool:
    if obj.card.layout not in TWO_FACED or obj.face_down:
        game.log("rule", "not_done.one_face", rule="transform.one_face", card=obj)
        return False
    if obj.token and game.edition == "2014":  # Only cards had two faces then.
        return False
    if {"Instant", "Sorcery"}.intersection(obj.card.faces[0 if obj.face else 1].types):
        game.log("rule", "effect.no_spell_face", rule="transform.spell_face", card=obj)
        return False
    if not propose(game, Event(Kind.TRANSFORM, obj, player=obj.controller)):
        return False
    old = obj.label
    obj.face = 0 if obj.face else 1
    obj.timestamp = obj.transformed_at = game.tick()  # 613.7g
    game.log("effect", "effect.transform", rule="transform", old=old, new=obj)
    announce(game, [Event(Kind.TRANSFORM, obj, player=obj.controller)])
    return True


def remove_from_combat(obj: Obj) -> None:
    if obj.attacking or obj.is_blocker:
        obj.attacking, obj.blocking, obj.is_blocker, obj.blocked = None, (), False, False
