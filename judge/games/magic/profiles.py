"""Sums up a card's abilities as a `Profile`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple, replace

from judge.games.magic.mechanics.connive import Connive
from judge.games.magic.mechanics.explore import Explore
from judge.games.magic.mechanics.investigate import Investigate
from judge.games.magic.mechanics.predefined_tokens import predefined
from judge.games.magic.mechanics.proliferate import Proliferate
from judge.games.magic.model import continuous as c
from judge.games.magic.model import effects as e
from judge.games.magic.model import filters as f
from judge.games.magic.model.abilities import (
    Activated,
    AdditionalCost,
    AlternativeCost,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from judge.games.magic.model.amounts import Sum, Times, Variety, X
from judge.games.magic.model.base import Amount, Cost, Filter, every, walk
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.conditions import SorceryTiming
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.flow import Modal
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.mana import mana_value
from judge.games.magic.model.piles import Dig, ExileUntil
from judge.games.magic.model.refs import THIS, YOU, Target
from judge.games.magic.model.types import CARD_TYPES, PERMANENT_TYPES, SUBTYPES_OF
from judge.games.magic.rules.traits import Kit, land_abilities
from judge.games.magic.ruleset import RULESET
from judge.kernel.profile import Aim, Power, Profile

_EFFECTS: dict[type, str] = {
    e.Destroy: "destroy", e.Damage: "damage", e.Fight: "fight", e.Counter: "counter", e.Draw: "draw",
    e.Create: "token", Investigate: "token", CreateCopy: "copy", e.CopySpell: "copy", c.CopyOf: "copy",
    e.GainLife: "gain", e.LoseLife: "drain", e.AddMana: "mana", e.Search: "search", Dig: "search",
    e.Discard: "discard", e.Sacrifice: "sacrifice", e.Tap: "tap", e.Untap: "untap", e.Mill: "mill",
    e.Attach: "attach", e.Regenerate: "regenerate", e.Scry: "scry", e.Surveil: "scry", e.Cast: "cast",
    e.PutCounters: "counters", ExileUntil: "exile", c.Control: "steal", c.Prevent: "prevent", c.Gain: "give",
    c.Cant: "forbid", c.SetPT: "resize", c.AddTypes: "animate", c.SetTypes: "animate", c.MayPlay: "cast",
    c.LoseAllAbilities: "shrink", e.ChangeTarget: "redirect", e.Transform: "transform", Connive: "connive",
    Explore: "explore", Proliferate: "proliferate", e.ChooseWord: "choose",
    c.AsThoughFlash: "flash",
}  # fmt: skip
_MOVES = {"exile": "exile", "hand": "bounce", "library": "bounce", "battlefield": "return"}
_COSTS: dict[type, str] = {
    e.TapSymbol: "tap", e.Tap: "crew", e.TapForPower: "crew", e.Sacrifice: "sacrifice", e.Discard: "discard",
    e.PayLife: "life", e.PayMana: "mana", e.Move: "move", e.RemoveCounters: "counters",
}  # fmt: skip
_BOONS = frozenset({"pump", "give", "prevent", "regenerate", "blink", "untap", "attach", "copy", "draw"})
_HARMS = frozenset({"destroy", "damage", "counter", "shrink", "steal", "forbid", "exile", "bounce", "tap"})
_ANY = frozenset({*CARD_TYPES, "player", "spell", "ability"})
_PLAIN = {"player": {"player"}, "opponent": {"player"}, "any target": {"player", "Creature", "Planeswalker"}}


@lru_cache(maxsize=1024)
def profile(card: Card, place: int = 0) -> Profile:
    face = card.faces[place]
    kit = RULESET.kit(land_abilities(face.subtypes) + face.abilities)
    powers = tuple(_powers(face))
    parts = list(_parts(kit.all))
    made = [part.token for part in parts if isinstance(part, e.Create)]
    made += [predefined("Clue")] * any(isinstance(part, Investigate) for part in parts)
    aimed = (each for each in powers if each.aims or ("Aura" in face.subtypes and each.kind == "static"))
    effects = frozenset().union(*(each.effects for each in aimed))
    harms = effects & _HARMS - ({"exile"} if "blink" in effects else set())
    seen = {part.zone for part in parts if isinstance(part, f.In)}
    return Profile(
        name=face.name,
        faces=tuple(each.name for each in card.faces),
        kinds=frozenset((*face.types, *face.subtypes)),
        colors=face.colors,
        keywords=kit.keywords,
        size=None if face.power is None or face.toughness is None else (face.power, face.toughness),
        powers=powers,
        tokens=tuple(profile(Card((each,))) for each in made),
        ways=frozenset(each.name or "" for each in _other_costs(kit)),
        has_x="X" in (face.cost or "") or any("x" in each.costs for each in powers if each.kind == "spell"),
        xs=(face.cost or "").count("X"),
        mana_value=mana_value(face.cost or ""),
        phyrexian="/P" in (face.cost or ""),
        boon=False if harms else True if effects & _BOONS or "Equipment" in face.subtypes else None,
        looks_at=frozenset(
            seen
            | ({"hand"} if any(isinstance(p, e.Discard) for p in parts) else set())
            | {"mana value" for part in parts if part == "mana value"}
            | {"card types" for part in parts if isinstance(part, Variety) and part.aspect == "card type"}
        ),
    )


def _other_costs(kit: Kit) -> tuple[AdditionalCost | AlternativeCost, ...]:
    return (*kit.of(AdditionalCost), *kit.of(AlternativeCost))


def _powers(face: Face) -> Iterator[Power]:
    kit = RULESET.kit(land_abilities(face.subtypes) + face.abilities)
    extra = tuple(part for each in _other_costs(kit) for part in each.cost)
    spell = _power("spell", 0, tuple(each.effect for each in kit.of(Spell)), extra)
    hosts = tuple(_aim(Target(each.quality)) for each in kit.keyword("enchant") if each.quality)
    slow = "Instant" not in face.types and "flash" not in kit.keywords
    yield replace(spell, aims=spell.aims or hosts, slow=slow, zone="hand")
    for place, each in enumerate(kit.of(Activated), 1):
        slow = each.loyalty is not None or SorceryTiming() in walk(each.only)
        loyalty = each.loyalty if isinstance(each.loyalty, int) else None
        found = _power("activated", place, each.effect, each.cost)
        yield replace(found, name=each.name, loyalty=loyalty, zone=each.zones[0], slow=slow)
    for place, trigger in enumerate(kit.of(Triggered), 1):
        found = _power("triggered", place, trigger.effect)
        on = frozenset(map(_occasion, trigger.on))
        yield replace(found, name=kit.keyword_behind(trigger), on=on, zone=trigger.zones[0])
    for place, static in enumerate(kit.of(Static), 1):
        yield _power("static", place, static.effects)


def _power(kind: str, place: int, effect: object, cost: Cost = ()) -> Power:
    parts = list(walk(effect))
    targets = sorted({part.slot: part for part in parts if isinstance(part, Target)}.items())
    effects = {word for part in parts for word in _effects(part)}
    effects |= {"blink"} if {"exile", "return"} <= effects and "search" not in effects else set()
    modes = next((part.modes for part in parts if isinstance(part, Modal)), ())
    return Power(
        kind=kind,
        place=place,
        aims=tuple(_aim(target) for _, target in targets),
        mana=sum(mana_value(part.mana) for part in every(cost, e.PayMana)),
        effects=frozenset(effects),
        about=frozenset(part.word.lower() for part in parts if isinstance(part, f.Is)),
        costs=frozenset(word for part in walk(cost) for word in _costs(part)),
        modes=tuple(_power(kind, number, mode) for number, mode in enumerate(modes, 1)),
    )


def _effects(part: object) -> Iterator[str]:
    if word := _EFFECTS.get(type(part)):
        yield word
    if isinstance(part, e.Move) and part.to in _MOVES:
        yield _MOVES[part.to]
    elif isinstance(part, c.Boost):
        yield "shrink" if any(map(_is_negative, (part.power, part.toughness))) else "pump"
    elif isinstance(part, e.PutCounters) and "/" in part.kind:
        yield "shrink" if "-" in part.kind else "pump"
    elif isinstance(part, c.Gain) and isinstance(part.ability, Keyword):
        yield part.ability.name


def _costs(part: object) -> Iterator[str]:
    if word := _COSTS.get(type(part)):
        yield word
    if isinstance(part, e.Sacrifice | e.Discard | e.Move):
        yield "itself" if part.what == THIS else "another"
    if part == X or (isinstance(part, e.PayMana) and "X" in part.mana):
        yield "x"


def _occasion(on: On) -> str:
    if on.kind == Kind.MOVE and "battlefield" in (on.origin, on.destination):
        return "enters" if on.destination == "battlefield" else "dies"
    return (on.detail or on.kind) if on.kind == Kind.STEP else on.kind


def _aim(target: Target) -> Aim:
    parts = list(walk(target.filter))
    kinds = _kinds(target.filter)
    zone = next((part.zone for part in parts if isinstance(part, f.In)), "battlefield")
    if on_stack := {part.word for part in parts if isinstance(part, f.Is)} & {"spell", "ability"}:
        zone, kinds = "stack", kinds - {"spell", "ability", "player"} | on_stack
    elif kinds == _ANY:
        kinds = frozenset(CARD_TYPES) if zone != "battlefield" else PERMANENT_TYPES
    count = target.count if isinstance(target.count, int) else None
    return Aim(frozenset(kinds), zone, _own(target.filter), count, target.least == 0 or count is None)


def _kinds(filter: Filter) -> frozenset[str]:
    """Those that might fit it."""
    match filter:
        case f.AllOf(filters):
            return _ANY.intersection(*map(_kinds, filters))
        case f.AnyOf(filters):
            return frozenset().union(*map(_kinds, filters))
        case f.Not(f.Is(word)) if word in CARD_TYPES:
            return frozenset(CARD_TYPES) - {word}
        case f.Is(word):
            homes = {kind for kind, words in SUBTYPES_OF.items() if word in words}
            return frozenset(_PLAIN.get(word) or homes or ([word] if word in CARD_TYPES else _ANY))
    return _ANY


def _own(filter: Filter) -> bool | None:
    match filter:
        case f.AllOf(filters):
            return next((own for own in map(_own, filters) if own is not None), None)
        case f.Not(inner):
            return False if _own(inner) else None
        case f.ControlledBy(player) | f.OwnedBy(player):
            return True if player == YOU else False if f.OPPONENT in walk(player) else None
    return False if filter == f.OPPONENT else None


def _parts(whole: object) -> Iterator[object]:
    """With those of the abilities that it grants."""
    yield whole
    if not isinstance(whole, Face):
        for part in (
            astuple(whole) if isinstance(whole, Struct) else whole if isinstance(whole, tuple) else ()
        ):
            yield from _parts(part)


def _is_negative(amount: Amount) -> bool:
    match amount:
        case Times(factor, other):
            return _is_negative(factor) != _is_negative(other)
        case Sum(terms):
            return all(map(_is_negative, terms))
    return isinstance(amount, int) and amount < 0
