"""Applies the continuous effects, layer by layer, to every object or to some (rule 613)."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from functools import cache

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import Keyword, Static
from judge.games.magic.model.counters import KEYWORD_COUNTERS
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.in_force import works_in
from judge.games.magic.rules.layers.changes import with_change
from judge.games.magic.rules.layers.dependency import Order, is_open
from judge.games.magic.rules.layers.entries import Entry, Zones
from judge.games.magic.rules.layers.reads import WRITTEN
from judge.games.magic.rules.layers.unchosen import yet_to_choose
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import InForce, State, spells_of
from judge.games.magic.rules.traits import Traits
from judge.kernel.budget import WORK

Watcher = Callable[[str, Obj | None, Obj, Traits], None]
"""Told of each change: the layer, the effect's source (None for counters), the object, its new traits."""

SOURCE_ZONES = ("battlefield", "stack", "watchful", "entering")
"""Where static abilities work from."""
_A_COUNTER = Static(())


class Application:
    """One pass through the layers, which writes to `traits`. Given a `scope`, it leaves all else alone."""

    def __init__(
        self,
        game: State,
        traits: dict[Obj, Traits],
        zones: Zones,
        scope: Container[Obj] | None = None,
        watcher: Watcher | None = None,
    ) -> None:
        self.game, self.traits, self.zones, self.scope, self.watcher = game, traits, zones, scope, watcher
        self.entries: dict[Hashable, Entry] = {}
        self.course: list[Hashable] = []
        """All that decides what the broad effects do to an object, besides that object itself."""
        self.samples: set[Obj] = set()
        self.witnesses: set[Obj] = set()
        """With these two in its scope, another pass takes the same `course`."""

    def run(self, effects: Iterable[InForce]) -> None:
        with self.game.seen_as(self.traits):
            for each in effects:
                if isinstance(each.effect, c.Modify):
                    self.entries[each] = Entry(each, each.effect, each.context, each, each.timestamp)
            self.game.journal.spend(WORK["effect"] * len(self.entries))
            self._add_static(
                [obj for zone in SOURCE_ZONES for obj in self.zones(zone) if obj.base_kit.modifying]
            )
            counted = [
                obj for zone in ("battlefield", "entering") for obj in self.zones(zone) if obj.counters
            ]
            self._add_keyword_counters(counted)
            for layer in WRITTEN if self.entries else ("7c",):
                due = [entry for entry in self.entries.values() if layer in entry.shape.changes]
                # An effect that looks at sizes depends on counters as on any other change to them (613.8a).
                counters_first = layer == "7c" and any(is_open(entry, layer) for entry in due)
                if counters_first:
                    self._apply_counters(counted)
                if due:
                    self._apply_layer(layer, due)
                if layer == "7c" and not counters_first:
                    self._apply_counters(counted)
                if layer == "6":
                    self._deny()

    def _add_static(self, sources: Iterable[Obj], granted: int = 0) -> list[Entry]:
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
                if key not in self.entries and works_in(ability.zones, obj):
                    timestamp = max(obj.timestamp, granted)
                    self.entries[key] = Entry(key, effect, Context(self.game, obj), ability, timestamp)
                    new.append(self.entries[key])
        return new

    def _add_keyword_counters(self, counted: Iterable[Obj]) -> None:
        """They take their turn among the effects, by when the last of a kind was put on (rule 613.7c)."""
        for obj in counted:
            for kind in sorted(KEYWORD_COUNTERS.intersection(obj.counters)):
                timestamp = obj.counter_timestamps.get(kind, obj.timestamp)
                gain = c.Modify(THIS, (c.Gain(Keyword(kind)),))
                entry = Entry((obj, kind), gain, Context(self.game, obj), _A_COUNTER, timestamp)
                entry.affected = (obj,)
                self.entries[entry.key] = entry

    def _apply_layer(self, layer: str, due: list[Entry]) -> None:
        order = Order(layer, self.traits, self.zones, self.witnesses)
        order.add(due)
        reached = order.pending[0].rank
        while order.pending:
            entry = order.take()
            reached = max(reached, entry.rank)
            found = entry.would_affect(self.zones)
            entry.affected = affected = [
                obj for obj in found or () if self.scope is None or obj in self.scope
            ]
            self.game.journal.spend(2 * len(affected))
            if entry.shape.broad:
                self._note_course(entry, layer, reached if found is not None else None)
            for obj, traits in zip(affected, entry.results(layer, affected), strict=True):
                self._set(obj, traits, layer, None if entry.origin is _A_COUNTER else entry.ctx.source)
            if layer in entry.shape.brings_effects:  # for this layer too
                order.add(self._add_static(affected, 0 if layer == "3" else entry.rank[1]))

    def _note_course(self, entry: Entry, layer: str, place: Hashable) -> None:
        shape, source = entry.shape, entry.ctx.source
        shared = layer in shape.varying and layer not in shape.each_its_own
        sample = (entry.affected or ())[:1] if shared else ()
        self.samples.update(sample)
        does = tuple(entry.results(layer, sample, blank=True))
        self.course.append(
            (entry.key, entry.rank, place, source.controller, source in self.game.entering, does)
        )

    def _deny(self) -> None:
        """What something "can't have" goes, whichever effect or counter gave it."""
        for entry in self.entries.values():
            for change in entry.shape.denials:
                for obj in entry.affected or ():
                    if obj.has(change.keyword):
                        self._set(obj, with_change(change, obj.traits, entry.ctx), "6", entry.ctx.source)

    def _apply_counters(self, counted: Iterable[Obj]) -> None:
        for obj in counted:
            for kind, number in obj.counters.items():
                if boost := _boost_of(kind):
                    traits = obj.traits
                    power = (traits.power or 0) + boost[0] * number
                    toughness = (traits.toughness or 0) + boost[1] * number
                    self._set(obj, traits.resized(power, toughness), "7c", None)

    def _set(self, obj: Obj, traits: Traits, layer: str, source: Obj | None) -> None:
        self.traits[obj] = traits
        if self.watcher:
            self.watcher(layer, source, obj, traits)


@cache
def _boost_of(counter: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"([+-]\d+)/([+-]\d+)", counter)
    return (int(found[1]), int(found[2])) if found else None


def whole_zones(game: State) -> Zones:
    def objects(zone: str) -> Sequence[Obj]:
        if zone == "stack":
            return spells_of(game)
        return getattr(game, zone) if zone in SOURCE_ZONES else game.objects(zone)

    return objects
