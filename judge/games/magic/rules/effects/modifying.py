"""A resolving spell or ability changes characteristics or control (rule 611.2c), and what is told of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import UnionType

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import EVERYWHERE, Keyword
from judge.games.magic.model.base import Ability, walk_all
from judge.games.magic.model.choices import WasChosen
from judge.games.magic.model.filters import OfChosen
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import differences
from judge.games.magic.rules.evaluate import inspect, objects, players
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.layers.changes import Copied, Given, with_change, with_numbers
from judge.games.magic.rules.layers.derive import copiable, derive, forbidder
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import InForce, State
from judge.games.magic.rules.traits import Traits
from judge.kernel.errors import Undecided
from judge.kernel.things import T
from judge.record import CardName, Message, Value, say

Changes = tuple[c.Change, ...]


def modify(
    effect: c.Modify, ctx: Context, until: str, told_until: Value, fields: Mapping[str, object]
) -> None:
    game, affected = ctx.game, objects(effect.what, ctx)
    before = {obj: (obj.label, obj.traits, obj.controller) for obj in affected}
    already_changed = [obj for obj in affected if obj.traits != obj.base]
    earlier = game.effects

    def begin(changes: dict[Obj, Changes]) -> Sequence[InForce]:
        groups: dict[Changes, list[Obj]] = {}
        for obj, own in changes.items():
            groups.setdefault(own, []).append(obj)
        game.effects = earlier
        for own, group in groups.items():
            put_in_force(c.Modify(effect.what, own), ctx, until, affected=tuple(group), **fields)
        return game.effects[len(earlier) :]

    # The numbers are fixed now, and may differ from one object to the next (rule 608.2h).
    wanted = {obj: _fixed(effect.changes, obj, ctx.fork(each=obj)) for obj in affected}
    begun = begin(wanted)
    if (possible := {obj: _possible(own, obj) for obj, own in wanted.items()}) != wanted:
        begun = begin(possible)
    for new in begun:
        _end_what_it_repeats(game, new)
    for obj, (label, traits, controller) in before.items():
        changed = (_copy_of_what(effect, obj) if obj.traits != traits else []) or differences(
            traits, obj.traits
        )
        if obj.controller is not controller:
            changed.append(say("change.controller", player=obj.controller))
            obj.summoning_sick = True  # 302.6, even if it is back before anyone gets priority.
        if changed:
            game.log("effect", "effect.changed", card=label, changes=changed, until=told_until)
        elif obj in already_changed:
            already_changed.remove(obj)
    if affected and possible == wanted and all(obj.traits == was for obj, (_, was, _) in before.items()):
        game.log("effect", "lasting.no_difference", source=ctx.source, cards=affected)
    _tell_of_order(game, begun, already_changed)
    ctx.mention("changed", affected)


def _fixed(changes: Changes, obj: Obj, ctx: Context) -> Changes:
    found: list[c.Change] = []
    for change in changes:
        if isinstance(change, c.CopyOf):
            originals = [thing for thing in inspect(change.original, ctx) if isinstance(thing, Obj)]
            for original in _one_of(originals, ctx):
                found.append(Copied(copy_of(original, change.exceptions, ctx)))
                _require_plain_copy(obj, original)
        elif isinstance(change, c.Control):
            found += map(Given, _one_of(players(change.player, ctx), ctx))
        else:
            found.append(with_numbers(change, ctx))
    return tuple(found)


def _one_of(things: Sequence[T], ctx: Context) -> Sequence[T]:
    if len(things) < 2:
        return things
    return ctx.game.chooser.pick(ctx.question("choice.things", verb="choose", count=1), things)


def _require_plain_copy(obj: Obj, original: Obj) -> None:
    """Stops at the corners of copying that are not modelled."""
    if obj in obj.game.entering:
        if original is not obj and (obj.counters or obj.tapped) and copiable(obj) != obj.base:  # 707.9e
            raise Undecided("lasting.copies_twice", card=CardName(obj.card.name))
    elif obj.chosen and any(
        isinstance(part, OfChosen | WasChosen) for part in walk_all(copiable(original).abilities)
    ):
        raise Undecided("lasting.copies_a_choice", card=obj, original=original)  # 607.5a
    elif obj.face and obj.card.layout == original.card.layout == "flip":  # 707.3
        raise Undecided("lasting.copies_flipped", card=obj, original=original)


def _possible(changes: Changes, obj: Obj) -> Changes:
    """Without the keywords that it can't have, which do not come later either (rule 113.11)."""
    kept = []
    for change in changes:
        ability = change.ability if isinstance(change, c.Gain) else None
        if (
            isinstance(ability, Keyword)
            and not obj.has(ability.name)
            and (by := forbidder(obj, ability.name))
        ):
            facts = {"card": obj, "keyword": ability.name, "source": by}
            obj.game.log("rule", "lasting.cant_have", rule="layers.cant_have", **facts)
        else:
            kept.append(change)
    return tuple(kept)


def _end_what_it_repeats(game: State, new: InForce) -> None:
    """An effect that only does again what an earlier one does takes its place, so a loop piles none up."""

    def likeness(each: InForce) -> object:
        return (
            each.effect,
            each.until,
            each.created_in,
            each.context.controller,
            each.as_long_as,
            each.way_out,
        )

    def once_is_enough(change: c.Change) -> bool:
        if isinstance(change, c.Gain) and isinstance(keyword := change.ability, Keyword):
            return game.ruleset.kit((keyword,)).all == (Keyword(keyword.name),)
        return isinstance(change, Given)

    assert isinstance(new.effect, c.Modify)
    if not (new.as_long_as or new.way_out) and all(map(once_is_enough, new.effect.changes)):
        alike = [
            each for each in game.effects if each.affected == new.affected and likeness(each) == likeness(new)
        ]
        if len(alike) > 1:
            game.end_effects(alike[:-1].__contains__)


def _copy_of_what(effect: c.Modify, obj: Obj) -> list[Message]:
    """A copy differs in nearly everything, so it is told by its new name and size alone."""
    if not any(isinstance(change, c.CopyOf) for change in effect.changes) or obj.name == obj.card.name:
        return []
    size = say("change.size", power=obj.traits.power or 0, toughness=obj.traits.toughness or 0)
    what = say("change.name", name=obj.name) if obj.name else say("lasting.copy_of_nameless")
    return [what, *([size] if obj.is_a("Creature") else [])]


def _tell_of_order(game: State, begun: Sequence[InForce], objects: Sequence[Obj]) -> None:
    """Where they would be different if the new effect were the earliest, say which ones it comes after."""
    if not objects:
        return

    def outcome(obj: Obj) -> object:
        return replace(obj.traits, abilities=()), frozenset(obj.traits.abilities)

    now = {obj: outcome(obj) for obj in objects}
    with game.trial():
        earliest = (InForce(game.journal, **_as_earliest(each)) for each in begun)
        game.effects = (*earliest, *game.effects[: -len(begun)])
        rivals: dict[Obj, list[Obj]] = {obj: [] for obj in objects if outcome(obj) != now[obj]}
    changes = (
        change for each in begun if isinstance(each.effect, c.Modify) for change in each.effect.changes
    )
    layers, own = {game.ruleset.layers[type(change)] for change in changes}, begun[0].context.source

    def watch(layer: str, source: Obj | None, obj: Obj, _: Traits) -> None:
        if obj in rivals and layer in layers and source not in (None, own, *rivals[obj]) and source:
            rivals[obj].append(source)

    if rivals:
        derive(game, watch)
    for sources in dict.fromkeys(tuple(each) for each in rivals.values() if each):
        game.log("rule", "lasting.later", rule="layers.timestamp", source=own, others=sources)


def _as_earliest(effect: InForce) -> dict[str, object]:
    return {name: value for name, value in vars(effect).items() if name != "journal"} | {"timestamp": -1}


def copy_of(original: Obj, exceptions: Changes, ctx: Context) -> Traits:
    traits = copiable(original)
    for exception in exceptions:
        kept = tuple(each for each in traits.abilities if not _overridden(each, exception, ctx))
        traits = with_change(exception, replace(traits, abilities=kept), ctx)
    return replace(traits, controller=None)


def _overridden(ability: Ability, exception: c.Change, ctx: Context) -> bool:
    """An ability that defines a characteristic is not copied if the copy is given its own (rule 707.9d)."""
    match exception:
        case c.SetPT() | c.SetColors(keep_others=False):
            defined: type[c.Change] | UnionType = type(exception)
        case c.SetTypes():
            defined = c.SetTypes | c.AddTypes | c.AllCreatureTypes
        case _:
            return False
    return any(
        static.zones == EVERYWHERE and any(isinstance(change, defined) for change in effect.changes)
        for static, effect in ctx.game.ruleset.kit((ability,)).modifying
    )
