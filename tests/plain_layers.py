"""Rule 613 as plainly as it can be put, as an oracle: nothing is kept, and every pair of effects is tried."""

import re

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import EVERYWHERE, Keyword
from judge.games.magic.model.counters import KEYWORD_COUNTERS
from judge.games.magic.model.refs import THIS, Each
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, holds, recall
from judge.games.magic.rules.evaluate.filters import places
from judge.games.magic.rules.in_force import works_in
from judge.games.magic.rules.layers.changes import with_change
from judge.games.magic.rules.layers.entries import of_face_down
from judge.games.magic.rules.layers.unchosen import yet_to_choose
from judge.games.magic.rules.objects import Obj, spell_or_permanent
from judge.games.magic.rules.traits import NO_TRAITS

LAYERS = ("1", "2", "3", "4", "5", "6", "7a", "7b", "7c", "7d")


class Effect:
    def __init__(self, modify, ctx, timestamp, static=None, lasting=None):
        self.modify, self.ctx, self.timestamp, self.static, self.lasting = (
            modify,
            ctx,
            timestamp,
            static,
            lasting,
        )
        self.defining = bool(static) and static.zones == EVERYWHERE and modify.what == THIS
        self.affected = None

    def changes(self, layer):
        layers = self.ctx.game.ruleset.layers
        own = {"7b": "7a"} if self.defining else {}
        return [
            each for each in self.modify.changes if own.get(layers[type(each)], layers[type(each)]) == layer
        ]

    def applies_to(self):
        ctx, game, what = self.ctx, self.ctx.game, self.modify.what
        if self.affected is not None:
            return self.affected
        if self.lasting:
            now = {spell_or_permanent(obj) if obj.zone == "stack" else obj for obj in self.lasting.affected}
            return {obj for obj in now if not obj.gone} if holds(self.lasting.as_long_as, ctx) else None
        if self.static and (
            self.static not in ctx.source.kit.static or not holds(self.static.condition, ctx)
        ):
            return None
        found = {thing for thing in recall(what, ctx) if isinstance(thing, Obj) and not thing.gone}
        foreseen = game.edition != "2014" or ctx.source in game.entering
        if foreseen and isinstance(what, Each) and "battlefield" in (places(what.filter) or ("battlefield",)):
            found |= {obj for obj in game.entering if fits(what.filter, obj, ctx) and not obj.gone}
        return found & {ctx.source} if ctx.source in game.entering and self.static else found

    def outcome(self, layer, blank=False):
        if (affected := self.applies_to()) is None:
            return None
        found = {}
        for obj in affected:
            found[obj] = NO_TRAITS if blank else obj.traits
            changes = self.changes(layer)
            for change in of_face_down(tuple(changes)) if layer == "1" and obj.face_down else changes:
                found[obj] = with_change(change, found[obj], self.ctx.fork(each=obj))
        return found


def characteristics(game):
    """Of each object that is not as printed."""
    traits = {}
    with game.seen_as(traits):
        effects = {
            each: Effect(each.effect, each.context, each.timestamp, lasting=each)
            for each in game.effects
            if isinstance(each.effect, c.Modify)
        }
        _add_static((*game.ability_sources(), *game.entering), effects, 0)
        for obj in (*game.battlefield, *game.entering):
            for kind in sorted(KEYWORD_COUNTERS.intersection(obj.counters)):
                gain = c.Modify(THIS, (c.Gain(Keyword(kind)),))
                effects[obj, kind] = Effect(
                    gain, Context(game, obj), obj.counter_timestamps.get(kind, obj.timestamp)
                )
        for layer in LAYERS:
            if layer == "7c":
                _add_counters(game, traits)
            done = set()
            while pending := [each for each in effects.values() if each.changes(layer) and each not in done]:
                pending.sort(key=lambda each: (not each.defining, each.timestamp, each.ctx.source.key))
                done.add(effect := _next(pending, layer, traits))
                effect.affected = effect.applies_to() or set()
                traits.update(effect.outcome(layer))
                _add_static(effect.affected, effects, 0 if layer == "3" else effect.timestamp)
            for effect in effects.values():
                for change in effect.changes(layer):
                    for obj in effect.affected if isinstance(change, c.CantHave) else ():
                        traits[obj] = with_change(change, obj.traits, effect.ctx)
    return changed(traits)


def changed(traits):
    return {obj: each for obj, each in traits.items() if each != obj.base}


def _add_static(sources, effects, granted):
    for obj in sources:
        modifying = () if yet_to_choose(obj) else obj.kit.modifying
        for place, (ability, modify) in enumerate(modifying):
            key = (obj, ability, modify, [each for _, each in modifying[:place]].count(modify))
            if works_in(ability.zones, obj) and key not in effects:
                effects[key] = Effect(
                    modify, Context(obj.game, obj), max(obj.timestamp, granted), static=ability
                )


def _add_counters(game, traits):
    for obj in (*game.battlefield, *game.entering):
        for kind, number in obj.counters.items():
            if found := re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind):
                boost = c.Boost(int(found[1]) * number, int(found[2]) * number)
                traits[obj] = with_change(boost, obj.traits, Context(game, obj))


def _next(pending, layer, traits):
    outlook = {each: each.outcome(layer, blank=True) for each in pending}
    awaits = {each: set() for each in pending}
    for other in pending:
        saved = dict(traits)
        traits.update(other.outcome(layer) or {})
        for each in pending:
            peers = each is not other and each.defining == other.defining
            if peers and each.outcome(layer, blank=True) != outlook[each]:
                awaits[each].add(other)
        traits.clear()
        traits.update(saved)

    def reaches(start, goal, seen):
        return start is goal or any(reaches(step, goal, seen | {start}) for step in awaits[start] - seen)

    return next(each for each in pending if all(reaches(other, each, set()) for other in awaits[each]))
