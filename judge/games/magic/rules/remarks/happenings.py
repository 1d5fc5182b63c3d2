"""Remarks on what has just happened, where something else was to be expected."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.amounts import TimesThisTurn
from judge.games.magic.model.base import every, has
from judge.games.magic.model.combat import Fighting
from judge.games.magic.model.effects import GainLife
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import all_of, conjuncts
from judge.games.magic.model.refs import THIS, Each
from judge.games.magic.rules.actions.life import forbidding_team
from judge.games.magic.rules.combat.block import why_not_now
from judge.games.magic.rules.evaluate import fits, matches
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.remarks.occasions import Remark, is_heard, observing, remark, tell
from judge.games.magic.rules.remarks.statics import shrinking
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import listeners, matching

RULES = Rules()


def _set_off_by(game: State, events: Sequence[Event]) -> list[AbilityObj]:
    return [item for item in game.waiting if isinstance(item, AbilityObj) and item.context.event in events]


@observing(RULES, Kind.CAST, Kind.DRAW)
def _not_the_nth(game: State, events: Sequence[Event]) -> Iterator[Remark]:
    for each in listeners(game, events[0].kind):
        if each.on.nth and each.source.on_battlefield and not matching(each, events):
            any_such = replace(each, on=replace(each.on, nth=None))
            if matching(any_such, events) and matching(each, list(game.history)):
                key = "not_the_first" if each.on.nth == 1 else "not_the_nth"
                yield remark(key, rule="trigger.condition", source=each.source, nth=each.on.nth)


@observing(RULES, Kind.DRAW)
def _the_draw_for_the_turn(game: State, draws: Sequence[Event]) -> Iterator[Remark]:
    for each in listeners(game, Kind.DRAW) if game.step == "draw" else ():
        excepts = any(part.this_step for part in every(each.on, TimesThisTurn)) and not matching(each, draws)
        if excepts and matching(replace(each, on=replace(each.on, whilst=None)), draws):
            yield remark("first_draw", rule="trigger.condition", source=each.source)


@observing(RULES, Kind.ATTACK, Kind.UNBLOCKED)
def _not_attacking_you(game: State, events: Sequence[Event]) -> Iterator[Remark]:
    """To attack a planeswalker is not to attack its controller."""
    aside = [each for each in events if isinstance(each.obj.attacking, Obj)]
    for each in listeners(game, events[0].kind) if aside else ():
        parts = conjuncts(each.on.subject) if each.on.subject else ()
        rest = all_of(*(part for part in parts if not isinstance(part, Fighting)))
        anyone = replace(each, on=replace(each.on, subject=rest, other=None))
        for event in matching(anyone, aside)[:1] if not matching(each, events) else ():
            walker = event.obj.attacking
            event.obj.attacking = each.controller
            at_player = replace(event, other=each.controller if event.other else None)
            if (
                isinstance(walker, Obj)
                and walker.controller is each.controller
                and matching(each, [at_player])
            ):
                facts = {
                    "source": each.source,
                    "card": event.obj,
                    "walker": walker,
                    "player": each.controller,
                }
                yield remark("attacks_a_permanent", rule="trigger.condition", **facts)
            event.obj.attacking = walker


@observing(RULES, Kind.MOVE)
def _moves(game: State, moves: Sequence[Event]) -> Iterator[Remark]:
    items = _set_off_by(game, moves)
    leaving = subjects(each for each in moves if each.origin == "battlefield")
    witnesses = (
        item.source for item in items if item.context.event and item.context.event.subject is not item.source
    )
    for source in dict.fromkeys(each for each in witnesses if each in leaving):
        yield remark("looks_back", rule="trigger.looks_back", source=source)
    for ban in active(game, c.CausesNoTriggers) if items else ():
        for item in items:
            event, source = item.context.event, item.source
            caused = event and any(matches(cause, event, ban.context) for cause in ban.effect.causes)
            if caused and source.zone != "battlefield" and not fits(ban.effect.source, source, ban.context):
                yield remark("not_a_permanent", source=ban.source, card=source, zone=source.zone)
    yield from _stamped_together(game, moves)
    for move in moves:
        if move.destination == "battlefield" and move.result:
            yield from _on_arrival(game, move, move.result)
        elif move.destination == "exile" and move.replaced_by and move.result:
            for kind in move.result.counters:
                yield remark("exiled_with_counter", card=move.result, kind=kind)


def _stamped_together(game: State, moves: Sequence[Event]) -> Iterator[Remark]:
    """Where effects that override others begin at once, on both sides. In 2014 the order was a choice."""
    arrivals = [each.result for each in moves if each.destination == "battlefield" and each.result]
    if len(arrivals) < 2 or game.edition == "2014":
        return
    overriding = (c.SetPT, c.SetTypes, c.SetColors, c.Lose, c.LoseAllAbilities)
    rivals = [
        obj
        for obj in arrivals
        if any(
            effect.what != THIS and has(effect.changes, *overriding) for _, effect in obj.base_kit.modifying
        )
    ]
    older = [obj for obj in rivals if obj.controller is game.active]
    if 0 < len(older) < len(rivals):
        yield remark(
            "stamped_together", rule="layers.together", cards=rivals, older=older, player=game.active
        )


def _on_arrival(game: State, move: Event, obj: Obj) -> Iterator[Remark]:
    for effect in game.effects:
        what = effect.effect.what if isinstance(effect.effect, c.Modify) else None
        missed = isinstance(what, Each) and obj not in effect.affected and effect.until == "turn"
        if missed and isinstance(what, Each) and fits(what.filter, obj, effect.context):
            yield remark("too_late", rule="layers.fixed_set", source=effect.context.source, card=obj)
    if move.origin and move.origin != "stack" and (lost := move.obj.traits.types - obj.traits.types):
        for each in active(game, c.Replace):
            on = each.effect.on
            as_it_was = on.destination == "battlefield" and matches(
                on, replace(move, result=None), each.context
            )
            if as_it_was and not matches(on, move, each.context):
                facts = {"source": each.source, "card": obj, "types": sorted(lost)}
                yield remark("as_it_will_be", rule="entering.as_it_will_be", **facts)
    if move.origin in ("exile", "graveyard") and not move.obj.counters:
        left = (each for each in game.history if each.result is move.obj and each.origin == "battlefield")
        if any(each.obj.counters.keys() - obj.counters.keys() for each in left):
            yield remark("new_object", rule="target.gone", card=obj)
    if obj.face_down and obj.has("ward") and obj.cast_as and "disguise" in obj.cast_as.paid:
        yield remark("disguised", rule="disguise.ward", card=obj)
    undeclared = not any(each.kind == Kind.ATTACK for each in game.history)
    first = [each for each in game.battlefield if each.attacking][:1] == [obj]
    if first and undeclared and game.step == "declare_attackers":
        yield remark("combat_goes_on", rule="attack.none", card=obj)


@observing(RULES, Kind.CHANGE)
def _changes(game: State, events: Sequence[Event]) -> Iterator[Remark]:
    changed = subjects(events)
    if game.step in ("declare_blockers", "first_strike_damage") and not game.due:
        for attacker in (obj for obj in game.battlefield if obj.attacking and obj.blocked):
            blockers = [obj for obj in game.battlefield if attacker in obj.blocking]
            declared = {
                each.subject for each in game.history if each.kind == Kind.BLOCK and each.other is attacker
            }
            intact = (
                blockers
                and declared == set(blockers)
                and any(each in changed for each in (attacker, *blockers))
            )
            if intact and (why := why_not_now(attacker, blockers)):
                yield remark("block_stands", rule="block.restrictions", card=attacker, why=why)
    for player in dict.fromkeys(obj.controller for obj in changed if not obj.name and obj.is_a("Legendary")):
        if len(cards := [obj for obj in game.permanents(player, "Legendary") if not obj.name]) > 1:
            yield remark("nameless_legends", rule="name.none", cards=cards)


@observing(RULES, Kind.DAMAGE)
def _from_a_source_that_left(game: State, hits: Sequence[Event]) -> Iterator[Remark]:
    for source in dict.fromkeys(each.source for each in hits):
        kept = [word for word in ("deathtouch", "lifelink", "infect", "wither") if source.has(word)]
        if kept and source.gone and source.zone == "battlefield":
            yield remark("as_it_last_was", rule="damage.last_known", source=source, abilities=kept)


@observing(RULES, Kind.COUNTERS)
def _saved_in_time(game: State, events: Sequence[Event]) -> Iterator[Remark]:
    arrived = {each.result for each in game.history if each.kind == Kind.MOVE}
    for each in events if game.resolving and game.resolving.traits.types & {"Instant", "Sorcery"} else ():
        obj = each.subject
        grown = isinstance(obj, Obj) and each.detail == "+1/+1" and obj in arrived and obj.base.toughness
        if grown and isinstance(obj, Obj) and 0 < (obj.traits.toughness or 0) <= each.amount:
            key = "shrunk_but_saved" if (sources := shrinking(obj)) else "saved_in_time"
            yield remark(
                key, rule="state.not_while_resolving", card=obj, item=game.resolving, sources=sources
            )


@observing(RULES, Kind.COPY)
def _targets_of_a_copy(game: State, events: Sequence[Event]) -> Iterator[Remark]:
    for copy in subjects(events):
        alike = [
            item for item in game.stack if item is not copy and item.card is copy.card and not item.is_copy
        ]
        if alike and all(item.targets != copy.targets for item in alike):
            yield remark("new_targets", rule="copy.not_cast", targets=copy.targets)


@RULES.state_based_actions.append
def _life_comes_too_late(game: State) -> Iterator[None]:
    for item in game.waiting if is_heard(game) else ():
        player = item.controller
        hopeful = (
            player.team.life <= 0 and isinstance(item, AbilityObj) and has(item.ability.effect, GainLife)
        )
        if hopeful and not forbidding_team(game, Event(Kind.LOSE, player=player, detail="life")):
            tell(game, [remark("life_too_late", rule="state.when", item=item, player=player)])
    yield from ()
