"""Applies every continuous effect, layer by layer, in timestamp and dependency order."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import EVERYWHERE, Keyword, Static
from judge.games.magic.model.base import Node, Quantity, has, walk
from judge.games.magic.model.counters import KEYWORD_COUNTERS
from judge.games.magic.model.filters import Has, Is
from judge.games.magic.model.refs import THIS, Each
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, holds, recall
from judge.games.magic.rules.evaluate.filters import places
from judge.games.magic.rules.in_force import works_in
from judge.games.magic.rules.layers.changes import LAYERS, Copied, with_change
from judge.games.magic.rules.layers.steady import is_steady
from judge.games.magic.rules.layers.unchosen import being_set_up, yet_to_choose
from judge.games.magic.rules.objects import Obj, spell_or_permanent
from judge.games.magic.rules.registry import Ruleset
from judge.games.magic.rules.state import InForce, Layered, State
from judge.games.magic.rules.traits import NO_TRAITS, Traits

Watcher = Callable[[str, Obj | None, Obj, Traits], None]
"""Told of each change: the layer, the effect's source (None for counters), the object, its new traits."""

_PT_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_A_COUNTER = Static(())


class Entry:
    """One effect on its way through the layers."""

    def __init__(self, effect: c.Modify, ctx: Context, origin: Static | InForce, timestamp: int) -> None:
        self.effect, self.ctx, self.origin, self.timestamp = effect, ctx, origin, timestamp
        self.defining = isinstance(origin, Static) and origin.zones == EVERYWHERE and effect.what == THIS
        self.changes = _by_layer(effect, self.defining, ctx.game.ruleset)
        self.affected: Sequence[Obj] | None = None
        """Fixed in the first layer in which it applies (rule 613.6)."""

    def is_steady(self) -> bool:
        origin = self.origin
        condition = origin.as_long_as if isinstance(origin, InForce) else origin.condition
        return condition is None and is_steady(self.effect, isinstance(origin, InForce))

    def would_affect(self) -> Sequence[Obj] | None:
        """None if the effect does not exist, as things stand."""
        if self.affected is not None:
            return self.affected
        ctx, origin, what = self.ctx, self.origin, self.effect.what
        if isinstance(origin, InForce):
            now = dict.fromkeys(  # 400.7a
                spell_or_permanent(obj) if obj.zone == "stack" else obj for obj in origin.affected
            )
            return [obj for obj in now if not obj.gone] if holds(origin.as_long_as, ctx) else None
        if origin not in ctx.source.kit.static or not holds(origin.condition, ctx):
            return None
        found = [thing for thing in recall(what, ctx) if isinstance(thing, Obj) and not thing.gone]
        foreseen = ctx.game.edition != "2014" or ctx.source in ctx.game.entering
        if foreseen and isinstance(what, Each) and "battlefield" in (places(what.filter) or ("battlefield",)):
            found += [obj for obj in ctx.game.entering if fits(what.filter, obj, ctx)]  # 614.12
        return [obj for obj in found if obj is ctx.source] if ctx.source in ctx.game.entering else found


def derive(game: State, watcher: Watcher | None = None) -> Layered:
    traits: dict[Obj, Traits] = {}
    with game.seen_as(traits):
        entries: dict[object, Entry] = {
            effect: Entry(effect.effect, effect.context, effect, effect.timestamp)
            for effect in game.effects
            if isinstance(effect.effect, c.Modify)
        }
        sources = (*game.ability_sources(), *game.entering)
        _add_static_entries([obj for obj in sources if obj.base_kit.modifying], entries)
        if entries or any(obj.counters for obj in sources):
            _apply_layers(game, entries, traits, watcher)
    steady = not being_set_up(game) and all(entry.is_steady() for entry in entries.values())
    return Layered(traits, steady, game.journal.deep_version if steady else game.journal.version)


def _apply_layers(
    game: State, entries: dict[object, Entry], traits: dict[Obj, Traits], watcher: Watcher | None
) -> None:
    entries |= _keyword_counters(game)
    for layer in LAYERS:
        pending = [entry for entry in entries.values() if layer in entry.changes]
        # An effect that looks at sizes depends on the counters as on any other change to them (613.8a).
        counters_first = layer == "7c" and any(_can_matter_to_size(entry) for entry in pending)
        if counters_first:
            _apply_counters(game, traits, watcher)
        _apply_layer(layer, pending, entries, traits, watcher)
        if layer == "7c" and not counters_first:
            _apply_counters(game, traits, watcher)
        if layer == "6":
            _deny(entries.values(), traits)


def copiable(obj: Obj) -> Traits:
    """What a copy of it gets (rule 707.2)."""
    traits = obj.base
    for effect in () if obj.face_down else obj.game.effects:
        if isinstance(effect.effect, c.Modify) and obj in effect.affected:
            for change in _by_layer(effect.effect, False, effect.context.game.ruleset).get("1", ()):
                traits = (
                    change.traits
                    if isinstance(change, Copied)
                    else with_change(change, traits, effect.context)
                )
    return traits


def _add_static_entries(
    sources: Sequence[Obj], entries: dict[object, Entry], granted: int = 0
) -> list[Entry]:
    """`granted` is the timestamp of the effect that has just given them abilities (rule 613.7a)."""
    new = []
    for obj in sources:
        modifying = obj.kit.modifying
        if not modifying or yet_to_choose(obj):
            continue
        seen: list[c.Modify] = []
        for ability, effect in modifying:
            key = (obj, ability, effect, seen.count(effect))
            seen.append(effect)
            if key not in entries and works_in(ability.zones, obj):
                entries[key] = Entry(effect, Context(obj.game, obj), ability, max(obj.timestamp, granted))
                new.append(entries[key])
    return new


def _apply_layer(
    layer: str,
    pending: list[Entry],
    entries: dict[object, Entry],
    traits: dict[Obj, Traits],
    watcher: Watcher | None,
) -> None:
    new = pending
    while pending:
        if new:
            pending.sort(key=lambda entry: (not entry.defining, entry.timestamp))  # 613.3, 613.7
            may_depend = any(_can_matter(entry, layer, pending) for entry in pending)
        entry = _independent(layer, pending, traits) if may_depend else pending[0]
        pending.remove(entry)
        entry.affected = entry.would_affect() or ()
        for obj in _apply(entry, entry.affected, layer, traits):
            if watcher:
                watcher(layer, None if entry.origin is _A_COUNTER else entry.ctx.source, obj, traits[obj])
        # A copy or a granted ability can bring new effects, for this layer too.
        new = (
            _add_static_entries(entry.affected, entries, entry.timestamp)
            if _brings_effects(entry, layer)
            else []
        )
        pending += [each for each in new if layer in each.changes]


def _brings_effects(entry: Entry, layer: str) -> bool:
    gained = tuple(each.ability for each in entry.changes[layer] if isinstance(each, c.Gain))
    return layer == "1" or bool(gained and entry.ctx.game.ruleset.kit(gained).modifying)


def _apply(entry: Entry, affected: Sequence[Obj], layer: str, traits: dict[Obj, Traits]) -> Sequence[Obj]:
    measured = layer >= "7" and _has_quantities(entry.effect)
    for obj in affected:
        if layer == "1" and obj.face_down:  # 613.2b
            traits[obj] = obj.traits
            continue
        ctx = entry.ctx.fork(each=obj) if measured else entry.ctx
        for change in entry.changes[layer]:
            traits[obj] = with_change(change, obj.traits, ctx)
    return affected


def _deny(entries: Iterable[Entry], traits: dict[Obj, Traits]) -> None:
    """What something "can't have" goes, whichever effect or counter gave it."""
    for entry in entries:
        for change in entry.changes.get("6", ()):
            for obj in entry.affected or () if isinstance(change, c.CantHave) else ():
                traits[obj] = with_change(change, obj.traits, entry.ctx)


def _independent(layer: str, pending: list[Entry], traits: dict[Obj, Traits]) -> Entry:
    """The earliest effect that waits for no other. In a loop, timestamps decide (rule 613.8)."""
    outlook = {entry: _outlook(entry, layer) for entry in pending}
    awaits: dict[Entry, set[Entry]] = {entry: set() for entry in pending}
    for other in pending:
        saved = dict(traits)
        _apply(other, outlook[other][0] or (), layer, traits)
        for entry in pending:
            if (
                entry is not other
                and entry.defining == other.defining
                and _outlook(entry, layer) != outlook[entry]
            ):
                awaits[entry].add(other)
        traits.clear()
        traits.update(saved)

    def reaches(start: Entry, goal: Entry, seen: set[Entry]) -> bool:
        return start is goal or any(reaches(step, goal, seen | {start}) for step in awaits[start] - seen)

    return next(entry for entry in pending if all(reaches(other, entry, set()) for other in awaits[entry]))


def _outlook(entry: Entry, layer: str) -> tuple[Sequence[Obj] | None, list[Traits]]:
    """Whether it exists, what it applies to, and what it does, shown on a blank object (rule 613.8a)."""
    affected = entry.would_affect()
    if layer >= "7" and _asks_about_size(entry.effect.changes):
        sized = product(affected or (), entry.changes[layer])
        return affected, [with_change(change, NO_TRAITS, entry.ctx.fork(each=obj)) for obj, change in sized]
    varying = (each for each in entry.changes[layer] if isinstance(each, c.Control | c.GainActivated))
    return affected, [with_change(change, NO_TRAITS, entry.ctx) for change in varying if affected]


def _can_matter(entry: Entry, layer: str, pending: list[Entry]) -> bool:
    """A cheap test that spares the trials: could any effect in this layer depend on another?"""
    if len(pending) < 2 or isinstance(entry.origin, InForce):
        return False
    if layer >= "7":
        return _can_matter_to_size(entry)
    if entry.affected is not None or entry.defining:
        return False
    if layer != "6":
        return True
    removing = any(not isinstance(change, c.Gain) for other in pending for change in other.changes[layer])
    return removing or _asks_about_abilities(entry.origin)


def _can_matter_to_size(entry: Entry) -> bool:
    """Whether it exists, what it applies to, or its amount is still open and turns on a size."""
    origin = entry.origin
    if isinstance(origin, InForce):
        return False
    sizing = tuple(each for each in entry.effect.changes if isinstance(each, c.Boost | c.SetPT))
    return _asks_about_size(
        sizing if entry.affected is not None else (*sizing, origin.condition, entry.effect.what)
    )


@cache
def _asks_about_size(parts: tuple[Node | None, ...]) -> bool:
    return any(getattr(part, "stat", None) in ("power", "toughness") for part in walk(parts))


@cache
def _asks_about_abilities(ability: Node) -> bool:
    return any(isinstance(part, Has) or part == Is("without abilities") for part in walk(ability))


@cache
def _has_quantities(effect: c.Modify) -> bool:
    return has(effect.changes, Quantity)


@cache
def _by_layer(effect: c.Modify, defining: bool, ruleset: Ruleset) -> dict[str, list[c.Change]]:
    layers: dict[str, list[c.Change]] = {}
    for change in effect.changes:
        layer = ruleset.layers[type(change)]
        layers.setdefault("7a" if defining and layer == "7b" else layer, []).append(change)
    return layers


def _keyword_counters(game: State) -> dict[object, Entry]:
    """They take their turn among the effects, by when the last of a kind was put on (rule 613.7c)."""
    entries: dict[object, Entry] = {}
    for obj in (*game.battlefield, *game.entering):
        for kind in sorted(KEYWORD_COUNTERS.intersection(obj.counters)) if obj.counters else ():
            timestamp = obj.counter_timestamps.get(kind, obj.timestamp)
            gain = c.Modify(THIS, (c.Gain(Keyword(kind)),))
            entry = entries[obj, kind] = Entry(gain, Context(game, obj), _A_COUNTER, timestamp)
            entry.affected = (obj,)
    return entries


def _apply_counters(game: State, traits: dict[Obj, Traits], watcher: Watcher | None) -> None:
    for obj in (*game.battlefield, *game.entering):
        for kind, number in obj.counters.items():
            if found := _PT_COUNTER.fullmatch(kind):
                boost = c.Boost(int(found[1]) * number, int(found[2]) * number)
                traits[obj] = with_change(boost, obj.traits, Context(game, obj))
                if watcher:
                    watcher("7c", None, obj, traits[obj])
