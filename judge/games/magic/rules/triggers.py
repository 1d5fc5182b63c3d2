"""Triggered abilities (rule 603): noticing what happens, and going on the stack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import astuple, replace

from judge.games.magic.model.abilities import Activated, Triggered
from judge.games.magic.model.amounts import THAT_MUCH, TimesPaid
from judge.games.magic.model.base import has, walk
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.events import EventKind, Kind, On
from judge.games.magic.model.filters import OwnedBy
from judge.games.magic.model.flow import Later
from judge.games.magic.model.refs import ITSELF, OPPONENTS, Target, That
from judge.games.magic.model.stacking import OwnTargets
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, holds, matches
from judge.games.magic.rules.evaluate.patterns import about, batches, looks_back, subject_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import ABILITY_SOURCES, works_in
from judge.games.magic.rules.layers.derive import as_written
from judge.games.magic.rules.objects import PERMANENTS, AbilityObj, Obj, Player
from judge.games.magic.rules.refusals import deprived
from judge.games.magic.rules.state import InForce, State
from judge.games.magic.rules.trigger_modifiers import TriggerModifiers, trigger_modifiers
from judge.games.magic.rules.unmet import unmet
from judge.kernel.questions import Question
from judge.record import Message, say

_NO_CARD = Card((Face(""),))
_OF_THE_EVENT = (That("subject"), That("other"), That("player"), THAT_MUCH)


class Listener(Struct, frozen=True):
    on: On
    ability: Triggered
    source: Obj
    controller: Player
    modifiers: TriggerModifiers
    delayed: InForce | None = None
    lost: tuple[Message, ...] | None = None
    """If it is only printed on its source, and listens just to say so: what has taken it away."""


Listeners = dict[EventKind, list[Listener]]
Heard = list[tuple[Listener, list[Event]]]


def listeners(game: State, kind: EventKind) -> list[Listener]:
    """The abilities that such an event could trigger now."""
    found = game.derived("listeners", _gather, (*ABILITY_SOURCES, "effects")).get(kind, [])
    if not found or (every := game.derived("trigger modifiers", trigger_modifiers)) == TriggerModifiers():
        return found
    return [replace(each, modifiers=every.of(None if each.delayed else each.source)) for each in found]


def _listening(game: State, kind: EventKind) -> list[Listener]:
    lost = game.derived("lost triggers", _gather_lost, PERMANENTS)
    still = (each for each in lost if each.on.kind == kind and each.ability not in each.source.kit.triggered)
    return [*listeners(game, kind), *still]


def foresee(game: State, moves: Sequence[Event]) -> Heard:
    """Abilities that look back in time judge these moves by the position before them (rule 603.10)."""
    looking = [each for each in _listening(game, Kind.MOVE) if looks_back(each.on)]
    return [(each, matching(each, moves)) for each in looking]


def announce(game: State, events: Sequence[Event], foreseen: Heard | None = None) -> None:
    """These have just happened together. Moves come with what `foresee` made of them."""
    if not events:
        return
    for event in events:
        involved = (event.subject, event.other, event.result)
        event.traits_then = {obj: obj.traits for obj in involved if isinstance(obj, Obj)}
    game.history += tuple(events)
    game.note(*events)
    game.journal.version += 1  # Conditions can ask about the turn's history.
    kinds = dict.fromkeys(event.kind for event in events)
    for listener in [each for kind in kinds for each in _listening(game, kind) if not looks_back(each.on)]:
        _hear(game, listener, matching(listener, events))
    for listener, heard in foreseen or ():
        _hear(game, listener, heard)
    notice_states(game)
    notify(game, events)


def notify(game: State, events: Sequence[Event]) -> None:
    """Tell the rules that listen for such events."""
    kinds = {event.kind for event in events}
    for kind, listener in game.ruleset.listeners:
        if kind in kinds:
            listener(game, [event for event in events if event.kind == kind])


def notice_states(game: State) -> None:
    """A state trigger does not trigger again while it is waiting or on the stack (rule 603.8)."""
    for on, ability, source, controller, modifiers, *_ in map(astuple, listeners(game, Kind.STATE)):
        pending = (item for item in (*game.waiting, *game.stack) if isinstance(item, AbilityObj))
        if any(item.source is source and item.ability == ability for item in pending):
            continue
        ctx = Context(game, source, controller)
        if holds(on.whilst, ctx) and holds(ability.condition, ctx):  # 603.4
            for _ in (None, *modifiers.repeating(on, ())):  # 603.2d
                trigger(ability, ctx.fork(), say("measure.state_came_about"))


def _context(listener: Listener) -> Context:
    source = listener.source
    return listener.delayed.context if listener.delayed else Context(source.game, source, listener.controller)


def matching(listener: Listener, events: Sequence[Event]) -> list[Event]:
    if listener.on.subject == ITSELF and not listener.delayed:  # Most are, and few events concern each.
        events = [each for each in events if subject_of(listener.on, each) is listener.source]
        if not events:
            return []
    base = _context(listener)

    def fitting(on: On) -> list[Event]:
        found = []
        for each in events:
            # A description may mention its own subject: "among creatures that its controller controls".
            subject = None if listener.delayed else subject_of(on, each)
            if each.kind == on.kind and matches(on, each, base.fork(subject=subject) if subject else base):
                found.append(each)
        return found

    heard = fitting(listener.on)
    if heard and listener.on.batch and listener.on.nth:  # "One or more, for the first time" is all of them.
        players = {each.player for each in heard}
        return [each for each in fitting(replace(listener.on, nth=None)) if each.player in players]
    return heard


def _hear(game: State, listener: Listener, heard: Sequence[Event]) -> None:
    if not heard:
        return
    on, ability, source, _, modifiers, delayed, lost = astuple(listener)
    if lost is not None:
        tell_untriggered(listener, "not_done.lost", "trigger.condition", causes=lost)
        return
    base = _context(listener)
    muted = {event: by for event in heard if (by := modifiers.muting(on, event))}
    for by in dict.fromkeys(muted.values()):
        game.log("rule", "measure.muted", rule="cant", card=source, source=by)
    for batch in _chosen_first(listener, batches(on, [event for event in heard if event not in muted])):
        if delayed and delayed not in game.effects:
            return
        ctx = about(on, batch, base)
        ctx.ability, ctx.notes.set_up_at = ability, delayed.timestamp if delayed else None
        ctx.followed -= {each.subject for each in batch if each.destination in ("hand", "library")}  # 400.7e
        if not delayed and source.cast_as and on.subject and source in ctx.mentioned["subject"]:
            ctx.x = source.cast_as.x  # 107.3m
        if ability.per_turn and game.times_used((source, ability)) >= ability.per_turn:
            tell_untriggered(listener, "not_done.used_up", "trigger.condition")
            return
        cause = _cause(on, batch[0], about(replace(on, swapped=False), batch, base))
        if not holds(ability.condition, ctx):  # 603.4
            _tell_if_false(listener, cause, ctx)
            continue
        if ability.per_turn:
            game.use((source, ability))
        if delayed and delayed.once:
            game.end_effects(lambda effect: effect is delayed)
        for by in (None, *(() if ability.per_turn else modifiers.repeating(on, batch))):
            if by:
                game.log("rule", "measure.triggers_again", rule="trigger.additional", card=source, source=by)
            if on.kind == Kind.MANA and adds_mana(ability):  # 605.4a
                execute(ability.effect, ctx.fork())
            else:
                trigger(ability, ctx.fork(), cause, delayed=delayed is not None)


def _chosen_first(listener: Listener, found: list[list[Event]]) -> list[list[Event]]:
    """If it can trigger for only one of several events, its controller says which (rule 603.7b)."""
    on, ability, source, controller, _, delayed, _ = astuple(listener)
    game, base = source.game, _context(listener)
    once = delayed.once if delayed else ability.per_turn == game.times_used((source, ability)) + 1
    if not once or len(found) < 2 or not any(part in _OF_THE_EVENT for part in walk(ability.effect)):
        return found
    able = [(batch, ctx) for batch in found if holds(ability.condition, ctx := about(on, batch, base))]
    for role in ("subject", "other", "player"):
        options = {thing: batch for batch, ctx in able for thing in ctx.mentioned[role][:1]}
        if len(options) > 1:
            question = Question(controller, source, say("trigger.for_which", source=source), "trigger.once")
            first = options[game.chooser.pick(question, list(options))[0]]
            return [first, *(batch for batch in found if batch is not first)]
    return found


def _tell_if_false(listener: Listener, cause: Message, ctx: Context) -> None:
    """A keyword's own bookkeeping, such as "if it was evoked", is no news."""
    ability = listener.ability
    by_keyword = listener.source.kit.keyword_behind(ability)
    if not (by_keyword and (listener.on.kind == Kind.STEP or has(ability.condition, TimesPaid))):
        why = unmet(ability.condition, ctx)
        tell_untriggered(listener, "not_done.if_false", "trigger.intervening_if", cause=cause, why=why)


def tell_untriggered(listener: Listener, key: str, rule: str, /, **facts: object) -> None:
    source = listener.source
    if source.zone not in ("hand", "library"):
        keyword = source.kit.keyword_behind(listener.ability)
        how = "keyword" if keyword else "one_of" if len(source.kit.triggered) > 1 else "source"
        what = say(f"not_done.{how}", source=source, keyword=keyword or "")
        source.game.log("rule", key, rule=rule, what=what, **facts)


def trigger(
    ability: Triggered, ctx: Context, cause: Message, delayed: bool = False, rule: str = "trigger.waits"
) -> None:
    game = ctx.game
    if ctx.controller.lost:
        game.log(
            "rule",
            "not_done.controller_left",
            ctx.controller,
            rule="game.left_no_triggers",
            source=ctx.source,
        )
        return
    ctx.inherited_slots = frozenset(ctx.targets)
    item = ability_object(ability, ctx, delayed=delayed)
    game.waiting += (item,)
    waits = "trigger.waits_for_upkeep" if game.step == "untap" else "trigger.waits"
    rule = "quiet.untap" if game.step == "untap" else rule
    game.log("trigger", waits, ctx.controller, rule=rule, source=ctx.source, cause=cause)
    printed = ctx.source.base_kit.triggered
    place = str(printed.index(ability) + 1) if ability in printed else None
    about = next(iter(ctx.mentioned.get("subject", ())), None)
    which = ctx.source.kit.keyword_behind(ability) or ctx.source.base_kit.keyword_behind(ability) or place
    game.note(Event(Kind.TRIGGER, item, about, ctx.controller, which))


def ability_object(ability: Activated | Triggered, ctx: Context, **fields: object) -> AbilityObj:
    game, player = ctx.game, ctx.controller
    ctx.ability = ability
    fields |= {"card": _NO_CARD, "key": game.tick(), "zone": "stack", "ability": ability, "context": ctx}
    ctx.item = item = AbilityObj(game.journal, game=game, owner=player, default_controller=player, **fields)
    return item


@cache
def adds_mana(ability: Activated | Triggered) -> bool:
    """Whether it could add mana and has no target, as a mana ability does (rule 605.1)."""
    return has(ability.effect, AddMana) and not has(ability.effect, Target, Later)


def _kind_of_move(on: On, move: Event) -> str:
    """Of all that is true of a move, what the ability was waiting for."""
    if on.detail in ("discard", "sacrifice"):
        return str(on.detail)
    if on.origin in ("battlefield", "graveyard") and not on.destination:
        return "leaves" if on.origin == "battlefield" else "left_graveyard"
    if (move.origin, move.destination) == ("battlefield", "graveyard") and on.origin:
        return "dies" if move.obj.is_a("Creature") else "battlefield_to_graveyard"
    if move.destination == "battlefield":
        return "enters"
    if move.destination in ("stack", "command"):
        return "move"
    return "exiled_instead" if move.destination == "exile" and move.replaced_by else f"to_{move.destination}"


def _cause(on: On, event: Event, ctx: Context) -> Message:
    kind = _kind_of_move(on, event) if event.kind == Kind.MOVE else event.kind
    if event.kind == Kind.TARGET and on.player and OwnedBy(OPPONENTS) in walk(on.subject):  # 700.13
        return say("cause.crime", player=ctx.mentioned["player"], subject=_called(ctx, "subject"))
    return say(
        ctx.game.ruleset.causes.get(event.kind, f"cause.{kind}"),
        subject=_called(ctx, "subject"),
        other=_called(ctx, "other"),
        player=ctx.mentioned["player"],
        detail=event.detail or "",
    )


def _called(ctx: Context, role: str) -> object:
    """What a trigger's cause calls the things in that role: its own source is "it"."""
    things = ctx.mentioned[role]
    if len(things) == 1 and isinstance(things[0], Obj) and things[0].key == ctx.source.key:
        return say("name.it", card=things[0])
    return things


def _listeners_of(obj: Obj) -> Iterator[Listener]:
    for ability in obj.kit.triggered:
        for on in ability.on if works_in(ability.zones, obj) else ():
            yield Listener(on, ability, obj, obj.controller, TriggerModifiers())


@lru_cache(maxsize=256)
def _as_ability(later: Later) -> Triggered:
    if isinstance(later.effect, OwnTargets) and isinstance(own := later.effect.ability, Triggered):
        return Triggered((later.on,), own.effect)
    return Triggered((later.on,), later.effect)


def _gather(game: State) -> Listeners:
    listening = game.collect(_listeners_of, game.ability_sources())
    for effect in game.effects:
        if isinstance(later := effect.effect, Later):
            ability, ctx = _as_ability(later), effect.context
            listening.append(
                Listener(later.on, ability, ctx.source, ctx.controller, TriggerModifiers(), effect)
            )
    found: Listeners = {}
    for listener in listening:
        found.setdefault(listener.on.kind, []).append(listener)
    return found


def _is_own(ability: Triggered, obj: Obj) -> bool:
    """It has not been reworded."""
    return ability in obj.game.ruleset.kit(as_written(obj).abilities).triggered


def _gather_lost(game: State) -> list[Listener]:
    found = []
    for obj, traits in game.changed_traits().items():
        if traits.abilities is obj.base.abilities or traits.name != obj.base.name or not obj.on_battlefield:
            continue
        for ability in obj.base_kit.triggered:
            if ability not in obj.kit.triggered and works_in(ability.zones, obj) and _is_own(ability, obj):
                lost = tuple(each for each in deprived(obj, [ability]) if isinstance(each, Message))
                own = (ability, obj, obj.controller, TriggerModifiers())
                found += [Listener(on, *own, lost=lost) for on in ability.on if lost]
    return found
