"""An effect on its way through the layers: whether it exists, what it applies to, and what it does."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import EVERYWHERE, Static
from judge.games.magic.model.base import Condition, Node, Quantity, Ref, has, walk
from judge.games.magic.model.refs import HOST, ITSELF, THIS, Each, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import holds, recall
from judge.games.magic.rules.evaluate.filters import fitting, places
from judge.games.magic.rules.layers.changes import with_change, with_numbers
from judge.games.magic.rules.layers.reads import Reads, reads
from judge.games.magic.rules.objects import Obj, spell_or_permanent
from judge.games.magic.rules.registry import Ruleset
from judge.games.magic.rules.state import InForce
from judge.games.magic.rules.traits import NO_TRAITS, Traits

Zones = Callable[[str], Sequence[Obj]]
"""The objects in a zone that are being derived."""


class Shape:
    """What an effect's words alone tell. `fixed`: what it applies to was settled as it began."""

    def __init__(
        self, effect: c.Modify, condition: Condition | None, defining: bool, fixed: bool, ruleset: Ruleset
    ) -> None:
        def read(*parts: Node | None) -> Reads:
            return reads(parts, frozenset(ruleset.designations))

        self.changes: dict[str, tuple[c.Change, ...]] = {}
        for change in effect.changes:
            layer = ruleset.layers[type(change)]
            layer = "7a" if defining and layer == "7b" else layer
            self.changes[layer] = (*self.changes.get(layer, ()), change)
        self.denials = [change for change in effect.changes if isinstance(change, c.CantHave)]
        what = THIS if fixed else effect.what
        self.filter = what.filter if isinstance(what, Each) else None
        self.zones = (places(self.filter) or ("battlefield",)) if self.filter else ()
        self.broad = what not in (THIS, HOST)
        """It can apply to objects that have no tie to its source."""
        self.condition, self.choosing = read(condition), read(self.filter or what)
        self.varying = {
            layer: read(*changes)
            for layer, changes in self.changes.items()
            if has(changes, Quantity, Ref) or read(*changes).names
        }
        """What the changes read, in the layers where they are not always the same."""
        self.each_its_own = {layer for layer in self.varying if That("each") in walk(self.changes[layer])}
        self.names = self.condition.names.union(
            *(each.names for each in (self.choosing, *self.varying.values()))
        )
        self.constant = what == THIS and condition is None and not self.varying
        self.brings_effects = {"1", "3"}
        """The layers in which it can give an object static abilities that change characteristics."""
        if ruleset.kit(tuple(each.ability for each in effect.changes if isinstance(each, c.Gain))).modifying:
            self.brings_effects.add("6")

        of_each = (
            self.filter or what,
            *(part for layer in self.each_its_own for part in self.changes[layer]),
        )
        self.of_each = read(*of_each) if self.broad else read()
        """What it reads to tell whether it applies to an object, and what it does to that one."""
        self.wide = self.broad and (self.filter is None or self.of_each.far or _looks_at_source(of_each))
        """For that, it looks beyond the object and what is attached, and not just at who "you" are."""
        first = min(self.changes, default="1")
        far = [(layer, each) for layer, each in ((first, self.condition), *self.varying.items()) if each.far]
        beyond = [*far, (first, self.of_each)] if self.wide else far
        self.separable = all(each.settled_before(layer) for layer, each in beyond)
        """What it does to some objects can be worked out while all others are seen as they end up."""


shape_of = cache(Shape)


def _looks_at_source(parts: tuple[Node, ...]) -> bool:
    """Other than to tell it from the rest."""
    within = walk(parts)
    return HOST in within or within.count(THIS) > within.count(ITSELF)


def of_face_down(changes: tuple[c.Change, ...]) -> tuple[c.Change, ...]:
    """Being face down undoes every copy effect, but may list values of its own (rules 613.2b, 708.2)."""
    return tuple(each for each in changes if getattr(each, "when_face_down", False))


class Entry:
    def __init__(
        self, key: Hashable, effect: c.Modify, ctx: Context, origin: Static | InForce, timestamp: int
    ) -> None:
        self.key, self.effect, self.ctx, self.origin = key, effect, ctx, origin
        fixed = isinstance(origin, InForce)
        self.condition = origin.as_long_as if isinstance(origin, InForce) else origin.condition
        self.defining = isinstance(origin, Static) and origin.zones == EVERYWHERE and effect.what == THIS
        self.shape = shape_of(effect, self.condition, self.defining, fixed, ctx.game.ruleset)
        self.rank = (not self.defining, timestamp, ctx.source.key)  # 613.3, 613.7
        self.affected: Sequence[Obj] | None = None
        """Fixed in the first layer in which it applies (rule 613.6)."""

    def exists(self) -> bool:
        if self.affected is not None:
            return True
        origin, ctx = self.origin, self.ctx
        return (isinstance(origin, InForce) or origin in ctx.source.kit.static) and holds(self.condition, ctx)

    def would_affect(self, zones: Zones) -> Sequence[Obj] | None:
        """None if the effect does not exist, as things stand."""
        if self.affected is not None:
            return self.affected
        if not self.exists():
            return None
        ctx, shape = self.ctx, self.shape
        if isinstance(self.origin, InForce):
            now = (spell_or_permanent(obj) if obj.zone == "stack" else obj for obj in self.origin.affected)
            return [obj for obj in dict.fromkeys(now) if not obj.gone]  # 400.7a
        entering = ctx.source in ctx.game.entering
        if shape.filter is None:
            found = [obj for obj in recall(self.effect.what, ctx) if isinstance(obj, Obj) and not obj.gone]
            return [obj for obj in found if obj is ctx.source] if entering else found
        if entering:  # 614.12
            among: Sequence[Obj] = [ctx.source] if "battlefield" in shape.zones else []
        else:
            foreseen = "battlefield" in shape.zones and ctx.game.edition != "2014"
            where = (*shape.zones, "entering") if foreseen else shape.zones
            among = [obj for zone in where if zone != "players" for obj in zones(zone)]
        return [obj for obj in fitting(shape.filter, among, ctx) if obj.last_known is None]

    def results(self, layer: str, affected: Sequence[Obj], blank: bool = False) -> list[Traits]:
        """What it makes of each of them, or of a `blank` object in its place."""
        ctx, changes = self.ctx, self.shape.changes[layer]
        its_own = layer in self.shape.each_its_own
        if affected and layer in self.shape.varying and not its_own:
            changes = tuple(with_numbers(change, ctx) for change in changes)
        found = []
        for obj in affected:
            traits = NO_TRAITS if blank else obj.traits
            for change in of_face_down(changes) if layer == "1" and obj.face_down else changes:
                traits = with_change(change, traits, ctx.fork(each=obj) if its_own else ctx)
            found.append(traits)
        return found
