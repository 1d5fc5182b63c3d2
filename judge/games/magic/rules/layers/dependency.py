"""Which effect in a layer applies next (rule 613.8).

Whether one effect depends on another is found by trial, and only where the other writes what the one reads.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import Static
from judge.games.magic.rules.layers.entries import Entry, Zones
from judge.games.magic.rules.layers.reads import ATTACHMENTS, WRITTEN
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.traits import Traits

_TAKE_NO_ABILITY = (c.AddTypes, c.AllCreatureTypes, c.RemoveTypes, c.Gain, c.GainActivated)


def is_open(entry: Entry, layer: str) -> bool:
    """Whether its condition, what it applies to or what it does turns on what this layer changes."""
    shape = entry.shape
    if layer in shape.varying and shape.varying[layer].changed_in(layer):
        return True
    return entry.affected is None and (shape.condition.changed_in(layer) or shape.choosing.changed_in(layer))


def decides_existence(entry: Entry, layer: str) -> bool:
    """Whether it could take away, or give back, an ability that has an effect of its own."""
    return "abilities" in WRITTEN[layer] and (
        layer in entry.shape.brings_effects
        or not all(isinstance(change, _TAKE_NO_ABILITY) for change in entry.shape.changes[layer])
    )


class Order:
    """Of the effects that have yet to apply in one layer."""

    def __init__(self, layer: str, traits: dict[Obj, Traits], zones: Zones, witnesses: set[Obj]) -> None:
        self.layer, self.traits, self.zones = layer, traits, zones
        self.witnesses = witnesses
        """For each dependency that is found of an effect on many objects, one object that shows it."""
        self.pending: list[Entry] = []
        self._deciding: list[Entry] = []
        self._awaited: dict[Entry, list[Entry]] = {}
        self._reach: dict[Entry, Sequence[Obj]] = {}

    def add(self, entries: Sequence[Entry]) -> None:
        if due := [entry for entry in entries if self.layer in entry.shape.changes]:
            self.pending = sorted(self.pending + due, key=lambda entry: entry.rank)
            self._deciding += [entry for entry in due if decides_existence(entry, self.layer)]

    def take(self) -> Entry:
        """The earliest effect that waits for no other. In a loop, timestamps decide (rule 613.8b)."""
        self._awaited, self._reach = {}, {}  # 613.8c
        entry = next(
            entry
            for entry in self.pending
            if all(self._waits(other, entry, set()) for other in self._awaits(entry))
        )
        self.pending.remove(entry)
        if entry in self._deciding:
            self._deciding.remove(entry)
        return entry

    def _waits(self, entry: Entry, goal: Entry, seen: set[Entry]) -> bool:
        seen.add(entry)
        return entry is goal or any(
            other not in seen and self._waits(other, goal, seen) for other in self._awaits(entry)
        )

    def _awaits(self, entry: Entry) -> list[Entry]:
        if entry not in self._awaited:
            if is_open(entry, self.layer):
                suspects, depends = self.pending, self._changes_outlook
            elif entry.affected is None and isinstance(entry.origin, Static):
                suspects, depends = self._deciding, self._changes_existence
            else:
                return []
            self._awaited[entry] = [
                other
                for other in suspects
                if other is not entry and other.defining == entry.defining and depends(entry, other)
            ]
        return self._awaited[entry]

    def _changes_existence(self, entry: Entry, other: Entry) -> bool:
        source = entry.ctx.source
        if source not in (other.would_affect(_only(self.zones, {source})) or ()):
            return False
        existed = entry.exists()
        with self._applied(other, [source]):
            return entry.exists() != existed

    def _changes_outlook(self, entry: Entry, other: Entry) -> bool:
        if other not in self._reach:
            self._reach[other] = other.would_affect(self.zones) or ()
        if not (changed := self._reach[other]):
            return False
        zones, shape = self.zones, entry.shape
        local = not shape.wide and ATTACHMENTS not in shape.names
        if local and entry.ctx.source not in changed and self.layer not in shape.varying:
            zones = _only(zones, set(changed) if shape.choosing.changed_in(self.layer) else set())
        before = self._outlook(entry, zones)
        with self._applied(other, changed):
            after = self._outlook(entry, zones)
        if before != after and shape.broad:
            old, new = before or {}, after or {}
            self.witnesses.update([obj for obj in old | new if old.get(obj) != new.get(obj)][:1])
        return before != after

    def _outlook(self, entry: Entry, zones: Zones) -> dict[Obj, object] | None:
        """Whether it exists, what it applies to, and what it does to each (rule 613.8a)."""
        affected = entry.would_affect(zones)
        if affected is None:
            return None
        if self.layer not in entry.shape.varying:
            return dict.fromkeys(affected, True)
        return dict(zip(affected, entry.results(self.layer, affected, blank=True), strict=True))

    @contextmanager
    def _applied(self, entry: Entry, affected: Sequence[Obj]) -> Iterator[None]:
        saved = {obj: obj.traits for obj in affected}
        unchanged = [obj for obj in saved if obj not in self.traits]
        self.traits.update(zip(affected, entry.results(self.layer, affected), strict=True))
        yield
        self.traits.update(saved)
        for obj in unchanged:
            del self.traits[obj]


def _only(zones: Zones, wanted: set[Obj]) -> Zones:
    return lambda zone: list(filter(wanted.__contains__, zones(zone)))
