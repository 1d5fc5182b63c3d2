"""The turn so far, how a spell was cast, and the variety in a group."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations, takewhile

from judge.games.magic.model import measures as m
from judge.games.magic.model.base import Ref
from judge.games.magic.model.events import On
from judge.games.magic.model.mana import COLORS, symbols
from judge.games.magic.model.piles import Exiled
from judge.games.magic.model.types import BASIC_LAND_TYPES, PERMANENT_TYPES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.amounts import stat_of
from judge.games.magic.rules.evaluate.core import EFFECTS, FILTERS, QUANTITIES, REFS, fits, inspect, recall
from judge.games.magic.rules.evaluate.filters import QUALITIES, STATUSES, aspect_of, known
from judge.games.magic.rules.evaluate.patterns import subject_of, this_turn
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing

_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")


def _is_modified(obj: Obj) -> bool:  # 700.9
    return bool(obj.counters) or any(
        other.is_a("Equipment") or (other.is_a("Aura") and other.controller is obj.controller)
        for other in obj.game.attachments(obj)
    )


STATUSES["still there"] = lambda obj: not obj.gone
STATUSES["modified"] = _is_modified
STATUSES["kicked"] = lambda obj: obj.cast_as and obj.cast_as.paid.get("kicker")
STATUSES["damaged"] = lambda obj: obj.damage
STATUSES["face-up"] = lambda obj: not obj.face_down
STATUSES["source"] = lambda obj: True
QUALITIES["with a basic land type"] = lambda obj: any(map(obj.is_a, BASIC_LAND_TYPES))
QUALITIES["with an Adventure"] = lambda obj: (
    not (obj.face_down or obj.face) and any("Adventure" in face.subtypes for face in obj.card.faces)
)
QUALITIES["outlaw"] = lambda obj: any(map(obj.is_a, _OUTLAWS))  # 700.12
QUALITIES["with X in its cost"] = lambda obj: "X" in symbols(obj.traits.cost or "")
QUALITIES["of odd mana value"] = lambda obj: stat_of("mana value", obj) % 2
QUALITIES["of even mana value"] = lambda obj: stat_of("mana value", obj) % 2 == 0


@REFS.case(m.Involved)
def _involved(ref: m.Involved, ctx: Context) -> Sequence[Thing]:
    found = (
        subject_of(ref.on, past) if ref.role == "subject" else getattr(past, ref.role)
        for past in this_turn(ref.on, ctx)
    )
    return [thing for thing in dict.fromkeys((*found, *_entered_unseen(ref, ctx))) if thing]


def _entered_unseen(ref: m.Involved, ctx: Context) -> Iterable[Obj]:
    """In its controller's own turn, a permanent that the scenario calls summoning sick came this turn."""
    game = ctx.game
    if ref != m.Involved(On("move", destination="battlefield")):
        return ()
    return (obj for obj in game.permanents(game.active) if obj.summoning_sick and obj.owner is game.active)


def casting_of(thing: Thing) -> Context | None:
    """A copy of a spell shares the choices made for the original, but was not cast (rule 707.10)."""
    if not isinstance(thing, Obj) or not thing.cast_as or "cast from" not in thing.cast_as.notes:
        return None
    spell = thing.cast_as.source
    was_cast = any(past.kind == "cast" and past.subject is spell for past in thing.game.history)
    return thing.cast_as if spell.key == thing.key and (was_cast or not spell.is_copy) else None


@FILTERS.case(m.WasCast)
def _was_cast(filter: m.WasCast, thing: Thing, ctx: Context) -> bool:
    casting = casting_of(thing)
    return (
        casting is not None
        and filter.origin in (None, casting.notes["cast from"])
        and (filter.by is None or casting.controller in recall(filter.by, ctx))
    )


@FILTERS.case(m.Became)
def _became(filter: m.Became, thing: Thing, ctx: Context) -> bool:
    later = thing.became if isinstance(thing, Obj) else None
    return any(other is thing or other is later for other in recall(filter.ref, ctx))


@FILTERS.case(m.ExiledWith)
def _exiled_with(filter: m.ExiledWith, thing: Thing, ctx: Context) -> bool:
    sources = (source for source in recall(filter.source, ctx) if isinstance(source, Obj))
    return any(thing in recall(Exiled(), Context(ctx.game, source)) for source in sources)


@FILTERS.case(m.FromSource)
def _from_source(filter: m.FromSource, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, AbilityObj) and fits(filter.source, thing.source, ctx)


@QUANTITIES.case(m.TimesThisStep)
def _times_this_step(amount: m.TimesThisStep, ctx: Context) -> int:
    recent = list(takewhile(lambda past: past.kind != "step", reversed(ctx.game.history)))
    return sum(past in recent for past in this_turn(amount.on, ctx))


@FILTERS.case(m.Fighting)
def _fighting(filter: m.Fighting, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, Obj):
        return False
    others: Iterable[Thing | None] = (thing.attacking,)
    if filter.relation == "blocking":
        others = (attacker for attacker in thing.blocking if attacker.attacking)
    elif filter.relation == "blocked by":
        blockers = (*ctx.game.battlefield, ctx.source)
        others = (blocker for blocker in blockers if thing.attacking and thing in blocker.blocking)
    return any(fits(filter.other, other, ctx) for other in others)


@REFS.case(m.AttackedBy)
def _attacked_by(ref: m.AttackedBy, ctx: Context) -> Sequence[Thing]:
    return [obj.attacking for obj in inspect(ref.attacker, ctx) if isinstance(obj, Obj) and obj.attacking]


def _known_objects(ref: Ref, ctx: Context) -> list[Obj]:
    return [thing for thing in inspect(ref, ctx) if isinstance(thing, Obj) and known(thing, ctx)]


def _kinds(aspect: m.Aspect, obj: Obj) -> Iterable[object]:
    match aspect:
        case "permanent type":
            return obj.traits.types & PERMANENT_TYPES
        case "basic land type":
            return filter(obj.is_a, BASIC_LAND_TYPES)
        case "power" | "mana value":
            return (stat_of(aspect, obj),)
        case "name":
            return (obj.name,) if obj.name else ()
    return aspect_of(aspect, obj)


@QUANTITIES.case(m.Variety)
def _variety(amount: m.Variety, ctx: Context) -> int:
    return len({kind for obj in _known_objects(amount.ref, ctx) for kind in _kinds(amount.aspect, obj)})


@QUANTITIES.case(m.PartySize)
def _party_size(_: m.PartySize, ctx: Context) -> int:
    """Each creature fills one place (rule 700.8): the places, less the worst shortage among any of them."""
    creatures = ctx.game.permanents(ctx.controller, "Creature")
    return len(_PARTY) - max(
        size - sum(any(map(obj.is_a, places)) for obj in creatures)
        for size in range(len(_PARTY) + 1)
        for places in combinations(_PARTY, size)
    )


@QUANTITIES.case(m.ColorSymbols)
def _color_symbols(amount: m.ColorSymbols, ctx: Context) -> int:
    letter = next(letter for letter, color in COLORS.items() if color == amount.color)
    costs = (obj.traits.cost or "" for obj in _known_objects(amount.ref, ctx))
    return sum(letter in symbol for cost in costs for symbol in symbols(cost))


@EFFECTS.case(m.NoteResolution)
def _note_resolution(_: m.NoteResolution, ctx: Context) -> None:
    ctx.game.use((ctx.source, ctx.ability, "resolved"))


@QUANTITIES.case(m.TimesResolved)
def _times_resolved(_: m.TimesResolved, ctx: Context) -> int:
    return ctx.game.times_used((ctx.source, ctx.ability, "resolved"))


@FILTERS.case(m.NthThisTurn)
def _nth_this_turn(filter: m.NthThisTurn, thing: Thing, ctx: Context) -> bool:
    """A permanent answers for the spell that it was."""
    nth = [past.subject for past in this_turn(filter.on, ctx)[filter.nth - 1 : filter.nth]]
    was = thing.cast_as.source if isinstance(thing, Obj) and thing.cast_as and casting_of(thing) else None
    return thing in nth or (was is not None and was in nth)


@FILTERS.case(m.Costing)
def _costing(filter: m.Costing, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and known(thing, ctx) and thing.traits.cost == filter.mana
