"""Keeps characteristics up to date, by applying the layers again to only what a change can touch.

The journal says which attributes were set. If no effect reads them, all stands. Otherwise the layers are
applied to the objects that were touched, together with a *core*: the sources of the effects that read
anything, and enough objects to show each dependency. That is enough if every broad effect takes the same
course as before, since it then does to all other objects what it did. If not, they are applied to everything.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import TypeVar

from judge.games.magic.model import continuous as c
from judge.games.magic.rules.layers.application import SOURCE_ZONES, Application, Watcher, whole_zones
from judge.games.magic.rules.layers.changes import Copied, with_change
from judge.games.magic.rules.layers.entries import of_face_down
from judge.games.magic.rules.layers.reads import ANYTHING, ATTACHMENTS, FIELDS
from judge.games.magic.rules.layers.unchosen import being_set_up
from judge.games.magic.rules.objects import AbilityObj, Obj, Player
from judge.games.magic.rules.state import InForce, Layered, State
from judge.games.magic.rules.traits import Traits, printed
from judge.kernel.journal import Change

T = TypeVar("T")
_OF_AN_OBJECT = frozenset({
    "base", "default_controller", "face_down", "timestamp", "counters", "counter_timestamps", "chosen",
    "last_known", "became",
})  # fmt: skip
"""What the layers themselves read, whatever the effects say."""
_PARTS = {name: attrgetter(*fields) for name, fields in FIELDS.items()}


def derive(game: State, watcher: Watcher | None = None) -> Layered:
    """With a watcher, it is all done afresh for that to see."""
    if watcher:
        Application(game, (seen := Layered()).traits, whole_zones(game), watcher=watcher).run(game.effects)
        return seen
    kept = game.layered if isinstance(game.layered, Kept) else Kept(game)
    kept.catch_up()
    return kept


class Kept(Layered):
    """Characteristics, with what they were derived from."""

    def __init__(self, game: State) -> None:
        super().__init__()
        self.game, self.objects = game, whole_zones(game)
        self.sound = False
        """False until a derivation has come to its end."""
        self.touches = 0
        self.setting_up = True
        self.history = game.history
        self.zones: dict[str, Sequence[Obj]] = {}
        self.members: dict[str, set[Obj]] = {}
        self.effects: Sequence[InForce] = ()
        self.modifying: dict[InForce, None] = {}
        # What the last pass came to, and what its effects read.
        self.course: list[Hashable] = []
        self.core: set[Obj] = set()
        self.witnesses: set[Obj] = set()
        self.broad_sources: set[Obj] = set()
        self.reads: set[str] = set()
        self.reads_of_each: set[str] = set()
        self.reads_widely: set[str] = set()
        self.looked_in: set[str] = set()
        self.separable = True
        self.unseen: dict[tuple[Obj, Player, str], None] = {}

    def catch_up(self) -> None:
        game, journal = self.game, self.game.journal
        changes = journal.touched_since(self.touches) if self.sound else None
        self.touches, self.sound = journal.touches, False
        self.now += 1
        setting_up, self.setting_up = self.setting_up, being_set_up(game)
        if changes is None or setting_up != self.setting_up:
            self.stamps, self.everything, self.stirred, self.of_each = {}, self.now, None, {}
            self._derive_all()
        else:
            self._follow(changes)
        if self.unseen:  # What was narrated of them may have been undone since.
            game.unseen.update(self.unseen)
        self.version, self.sound = journal.version, True

    def _follow(self, changes: list[Change]) -> None:
        game, names = self.game, {name for _, name, _ in changes}
        if self.history is not game.history:  # which is bookkeeping
            self.history = game.history
            names.add("history")
        self.stamps.update(dict.fromkeys(names, self.now))
        if "lost" in names:
            self.stirred = None
        self._stir({fields["_self"] for fields, _, _ in changes if "_self" in fields})
        touched = self._moved(names)
        everything = ANYTHING in self.reads or not names.isdisjoint(self.reads_widely)
        for fields, name, _ in changes:
            obj = fields.get("_self")
            if obj is None:
                everything |= name in self.reads_of_each or isinstance(fields.get("effect"), c.Modify)
            elif (name in _OF_AN_OBJECT or name in self.reads) and self._concerns(obj):
                touched.add(obj)
                everything |= obj in self.broad_sources and name in self.reads_of_each
        if "cast_as" in self.reads and "history" in names:  # A copy may now count as cast.
            touched.update(obj for obj in game.stack if obj.is_copy)
        everything |= bool(self.unseen) and any(obj.unknown for obj in touched)  # It may have been the last.
        stale = touched or not names.isdisjoint(self.reads)
        if everything or (stale and not (self.separable and self._derive_some(touched))):
            self._derive_all()

    def _stir(self, objects: Collection[Obj]) -> None:
        if self.stirred is not None:
            self.stirred.update(objects)
        for obj in objects:
            if obj.zone == "battlefield":
                self.stamps["permanents"] = self.now
            for known in self.of_each.values():
                known.pop(obj, None)

    def _concerns(self, obj: Obj) -> bool:
        return not isinstance(obj, AbilityObj) and (
            obj.zone in self.looked_in
            or obj in self.traits
            or obj in self.core
            or bool(obj.base_kit.modifying)
        )

    def _moved(self, names: set[str]) -> set[Obj]:
        """Those that have come or gone, and those on which an effect has begun or ended."""
        found: set[Obj] = set()
        for zone in names.intersection(self.zones):
            moved = _difference(self.zones[zone], now := self._raw(zone))
            if zone == "stack":
                moved = {obj for obj in moved if not isinstance(obj, AbilityObj)}
                self.stamps.update({"spells": self.now} if moved else {})
            self._stir(moved)
            self.zones[zone] = now
            self.members[zone] ^= moved
            found.update(filter(self._concerns, moved))
        if "effects" in names:
            for effect in _difference(self.effects, self.game.effects):
                if isinstance(effect.effect, c.Modify):
                    found.update(effect.affected)
                    if self.modifying.pop(effect, True):
                        self.modifying[effect] = None
                else:
                    self.stamps["other effects"] = self.now
            self.effects = self.game.effects
        return found

    def _raw(self, zone: str) -> Sequence[Obj]:
        """With the abilities on the stack, which no effect changes."""
        return self.game.stack if zone == "stack" else self.objects(zone)

    def _derive_all(self) -> None:
        game, before = self.game, self.traits
        self.traits, self.witnesses, self.unseen = {}, set(), {}
        self.effects, self.history = game.effects, game.history
        self.modifying = dict.fromkeys(each for each in game.effects if isinstance(each.effect, c.Modify))
        self._apply(Application(game, self.traits, self.objects), self.modifying)
        self.zones = {zone: self._raw(zone) for zone in self.looked_in.union(SOURCE_ZONES)}
        self.members = {zone: set(self.objects(zone)) for zone in self.zones}
        self._note_changes({obj: before.get(obj) for obj in before | self.traits})

    def _derive_some(self, touched: set[Obj]) -> bool:
        """False if that turns out not to be enough."""
        scope = _with_ties(touched | self.core | self.members["stack"])
        in_order = sorted(scope, key=attrgetter("key"))
        zones = {zone: [obj for obj in in_order if obj in members] for zone, members in self.members.items()}
        before = {obj: self.traits.pop(obj, None) for obj in scope}
        course, witnesses = self.course, set(self.witnesses)
        self._apply(
            Application(self.game, self.traits, lambda zone: zones.get(zone, ()), scope),
            [effect for effect in self.modifying if not scope.isdisjoint(effect.affected)],
        )
        changed = self._note_changes(before)
        return (
            self.separable
            and self.course == course
            and witnesses.isdisjoint(touched.union(changed))
            and all(self.reads_widely.isdisjoint(each) for each in changed.values())
        )

    def _apply(self, application: Application, effects: Iterable[InForce]) -> None:
        untold = self.game.unseen.copy()
        self.game.unseen.clear()
        application.run(effects)
        self.unseen |= self.game.unseen
        self.game.unseen.update(untold)
        self.course = application.course
        self.witnesses |= application.witnesses
        self.core = self.witnesses | application.samples
        self.reads, self.reads_of_each, self.broad_sources = set(), {"chosen"}, set()
        self.reads_widely, self.looked_in, self.separable = {"edition", "lost"}, {"battlefield"}, True
        for entry in application.entries.values():
            shape = entry.shape
            fixed = entry.origin.affected if isinstance(entry.origin, InForce) else ()
            if shape.constant and all(obj.zone == "battlefield" for obj in fixed):
                continue
            self.core.update(fixed, [entry.ctx.source], () if shape.broad else entry.affected or ())
            self.looked_in.update(zone for zone in shape.zones if zone != "players")
            if shape.zones == ("stack",) and not application.zones("stack"):
                continue  # It has nothing to look at.
            self.reads |= shape.names
            self.separable &= shape.separable
            if shape.broad:
                (self.reads_widely if shape.wide else self.reads_of_each).update(shape.of_each.names)
                self.broad_sources.add(entry.ctx.source)
        if ATTACHMENTS in self.reads:
            self.core |= _with_ties({obj for obj in self.game.battlefield if obj.attached_to})

    def _note_changes(self, before: dict[Obj, Traits | None]) -> dict[Obj, list[str]]:
        """Gives the characteristics that have changed, of each object that has any."""
        changed = {}
        for obj, traits in before.items():
            old, new = traits or obj.base, self.traits.get(obj, obj.base)
            if old is not new and old != new:
                changed[obj] = [name for name, part in _PARTS.items() if part(old) != part(new)]
                self.stamps["size" if changed[obj] == ["size"] else "traits"] = self.now
        self._stir(changed)
        return changed


def _with_ties(objects: set[Obj]) -> set[Obj]:
    """With what they are attached to, and the permanents that spells among them became."""
    queue = list(objects)
    for obj in queue:
        tied = obj.became if obj.zone == "stack" else obj.attached_to
        if isinstance(tied, Obj) and tied not in objects:
            objects.add(tied)
            queue.append(tied)
    return objects


def _difference(old: Sequence[T], new: Sequence[T]) -> set[T]:
    """What is in only one of them. Most often one begins with the other."""
    shared = min(len(old), len(new))
    if old[:shared] == new[:shared]:
        return {*old[shared:], *new[shared:]}
    return set(old).symmetric_difference(new)


def forbidder(obj: Obj, keyword: str) -> Obj | None:
    """The source of an effect that says it can't have the keyword."""
    application = Application(obj.game, {}, whole_zones(obj.game))
    application.run(obj.game.effects)
    denying = (each for each in application.entries.values() if c.CantHave(keyword) in each.shape.denials)
    return next((each.ctx.source for each in denying if obj in (each.affected or ())), None)


def copiable(obj: Obj) -> Traits:
    """What a copy of it gets (rule 707.2)."""
    flipped = obj.card.layout == "flip" and not obj.face_down  # That is a status, which is not copied.
    return _changed_in("1", obj, printed(obj.card) if flipped else obj.base)


def as_written(obj: Obj) -> Traits:
    """With the abilities that are its own: printed or copied, and as reworded (rule 612.3)."""
    return _changed_in("3", obj, _changed_in("1", obj, obj.base))


def _changed_in(layer: str, obj: Obj, traits: Traits) -> Traits:
    """By what spells and abilities have left on it."""
    for effect in obj.game.effects:
        if obj in effect.affected and isinstance(effect.effect, c.Modify):
            for change in of_face_down(effect.effect.changes) if obj.face_down else effect.effect.changes:
                if isinstance(change, Copied) and layer == "1":
                    traits = change.traits
                elif obj.game.ruleset.layers[type(change)] == layer:
                    traits = with_change(change, traits, effect.context)
    return traits
