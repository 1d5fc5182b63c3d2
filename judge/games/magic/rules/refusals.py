"""Builds a refusal's reason: what is wrong, which effect made it so, and where the attempt broke down."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from judge.games.magic.model.abilities import Keyword, Static
from judge.games.magic.model.base import Ability, Node
from judge.games.magic.model.continuous import Control, Gain, Modify
from judge.games.magic.model.events import EventKind, Kind
from judge.games.magic.model.types import BASIC_LAND_TYPES
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import Active
from judge.games.magic.rules.layers.derive import derive
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits
from judge.kernel.errors import Illegal
from judge.record import Message, say

STAGES = {
    "choices": ("cast.choices", "cost.alternative", "cost.phyrexian", "keyword.splice"),
    "targets": ("cast.targets", "target.twice", "target.itself", "target.gone"),
    "division": ("cast.divide",),
    "payment": ("cast.pay", "cost.unpayable", "cost.resources", "activate.sick", "loyalty.enough"),
}
"""The rules that each step of casting (rule 601.2) can break. Any other refusal comes before the first."""

History = dict[Obj, list[tuple[Obj | None, Traits]]]


class Line(NamedTuple):
    """The line of a card that decides: the one that has this part, or else the only one with its `kind`."""

    card: Obj
    part: Node | None
    kind: Callable[[Node], bool] = lambda _: False


Ground: TypeAlias = Message | Line | str
"""A sentence, a line to quote, or the name of a rule."""


class Refusal(Illegal):
    lines: tuple[Line, ...] = ()
    """They are looked up only if the refusal ends the action: most are raised in trials."""


def refused(rules: str | tuple[str, ...], first: Message, *more: Ground) -> Refusal:
    refusal = Refusal(rules, first.key, **first.values)
    if sentences := [each for each in more if isinstance(each, Message)]:
        refusal.reason = say("word.sentences", parts=[first, *sentences])
    refusal.rules = tuple(dict.fromkeys((*refusal.rules, *(each for each in more if isinstance(each, str)))))
    refusal.lines = tuple(each for each in more if isinstance(each, Line))
    return refusal


def explained(refusal: Illegal, *more: Ground) -> Refusal:
    fuller = refused(refusal.rules, refusal.reason, *lines_of(refusal), *more)
    fuller.hopeless = refusal.hopeless
    return fuller


def lines_of(refusal: Illegal) -> tuple[Line, ...]:
    return refusal.lines if isinstance(refusal, Refusal) else ()


def with_stage(refusal: Illegal) -> Illegal:
    stages = [stage for stage, rules in STAGES.items() if set(rules) & set(refusal.rules)]
    return explained(refusal, *(say(f"cast.fails_at_{stage}") for stage in stages[:1]))


def misplaced(rule: str, key: str, player: Player, card: Obj, needed: str = "hand") -> Illegal:
    holder = card.controller if card.zone in ("battlefield", "stack") else card.owner
    said = say(key, player=player, card=card, owner=holder, zone=card.zone, needed=needed)
    return refused(rule, said, *how_it_moved(card))


def because(effect: Active[Any]) -> list[Ground]:
    """The line behind an effect in force, and what gave its source that ability."""
    source, origin, own = effect.source, effect.origin, effect.effect
    if isinstance(origin, Static) and origin in source.kit.static and origin not in source.base_kit.static:
        giver = cause(source, lambda traits: origin in source.game.ruleset.kit(traits.abilities).static)
        if any(isinstance(each, Message) for each in giver) or not source.designations:
            return giver
        marks = sorted(source.designations)
        return [say("why.designated", card=source, words=marks), *(f"designation.{each}" for each in marks)]
    return [Line(source, own, lambda part: type(part) is type(own) and _event_of(part) == _event_of(own))]


def _event_of(part: Node) -> EventKind | None:
    return getattr(getattr(part, "on", None), "kind", None)


def by_keyword(obj: Obj, keyword: str, rule: str, reason: Message) -> Illegal:
    """The keyword's own rule forbids it, and with it the general `rule`."""
    giver = granted(obj, keyword, lambda traits: keyword in obj.game.ruleset.kit(traits.abilities).keywords)
    return refused((f"keyword.{keyword}", rule), reason, *giver)


def granted(obj: Obj, keyword: str, fact: Callable[[Traits], object]) -> list[Ground]:
    def gives(part: Node) -> bool:
        return isinstance(part, Gain) and isinstance(part.ability, Keyword) and part.ability.name == keyword

    return cause(obj, fact, "why.granted", gives)


def deprived(obj: Obj, abilities: Sequence[Ability], key: str = "why.deprived") -> list[Ground]:
    """What has taken the last of these from it."""
    kit = obj.game.ruleset.kit
    found = cause(obj, lambda traits: set(abilities).isdisjoint(kit(traits.abilities).all), key)
    types = sorted(obj.traits.subtypes.intersection(BASIC_LAND_TYPES))
    retyped = cause(obj, lambda traits: traits.subtypes == obj.traits.subtypes)
    for line in (each for each in found if isinstance(each, Line)):
        if types and line in retyped:
            return [say("why.land_type", source=line.card, card=obj, types=types), line, "land.type_set"]
    return found


def _modifies(part: Node) -> bool:
    return isinstance(part, Modify)


def cause(
    obj: Obj,
    fact: Callable[[Traits], object],
    key: str = "why.granted",
    kind: Callable[[Node], bool] = _modifies,
) -> list[Ground]:
    """What last made the fact true of it. Nothing, if it always was; just the line, if its own."""
    if obj.traits == obj.base:
        return []
    found, held = list[Ground](), fact(obj.base)
    for source, traits in obj.game.derived("stages", _history).get(obj, ()):
        if not held and fact(traits):
            found = [Line(source, None, kind)] if source else [say("why.counter", card=obj)]
            if source and source is not obj:
                found.insert(0, say(key, card=obj, source=source))
        held = fact(traits)
    return found if held else []


def _history(game: State) -> History:
    found: History = {}
    derive(game, lambda _, source, obj, traits: found.setdefault(obj, []).append((source, traits)))
    return found


def how_control_changed(obj: Obj) -> list[Ground]:
    return cause(obj, lambda traits: traits.controller is obj.controller, "why.control", _gives_control)


def _gives_control(part: Node) -> bool:
    return isinstance(part, Control)


def how_it_moved(card: Obj) -> list[Ground]:
    """How it came to be where it is, if that was in this turn."""
    for event, resolving in _this_turn(card.game):
        if event.kind == Kind.MOVE and event.result is card and card.zone != "stack":
            if event.detail in ("sacrifice", "discard"):
                return [say(f"why.{event.detail}", card=card)]
            own = resolving is None or resolving is event.subject
            return [] if own else [say("why.moved", card=card, item=resolving)]
    return []


def how_they_were_tapped(permanents: Sequence[Obj]) -> list[Ground]:
    """The spells and abilities that did it, in this turn."""
    by_item: dict[Obj | None, list[Obj]] = {}
    unexplained = set(permanents)
    for event, resolving in _this_turn(permanents[0].game):
        if event.kind == Kind.TAP and event.subject in unexplained:
            unexplained.remove(event.obj)
            by_item.setdefault(resolving, []).insert(0, event.obj)
    return [say("why.tapped", cards=cards, item=item) for item, cards in by_item.items() if item]


def _this_turn(game: State) -> Iterator[tuple[Event, Obj | None]]:
    """The latest event first, each with what was resolving."""
    page, recent = game.chronicle, set(game.history)
    while page and recent:
        for event in filter(recent.__contains__, reversed(page.events)):
            recent.remove(event)
            yield event, page.resolving
        page = page.earlier
