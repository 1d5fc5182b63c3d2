"""Shorter ways to say common arrangements of parts: "you control", "there is no...", "that creature".

These parts are for `wording` alone. Each says the same as what it stands for, and the engine never sees one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import astuple, replace

from judge.games.magic.mechanics import saga
from judge.games.magic.mechanics.predefined_tokens import PREDEFINED, predefined
from judge.games.magic.model.abilities import Activated, Spell, Static, Triggered, entering
from judge.games.magic.model.amounts import Count, TimesPaid
from judge.games.magic.model.base import (
    Ability,
    Amount,
    Condition,
    Continuous,
    Effect,
    Filter,
    Node,
    Ref,
    has,
    rebuilt,
    walk,
)
from judge.games.magic.model.conditions import Compare, Done, Fits
from judge.games.magic.model.continuous import AsItEnters, Boost, Cant, Change, Control, Replace
from judge.games.magic.model.effects import AddMana, Create, Discard, Sacrifice
from judge.games.magic.model.events import Kind, On, beginning_of, dies
from judge.games.magic.model.filters import (
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    In,
    Is,
    Not,
    OwnedBy,
    all_of,
    conjuncts,
)
from judge.games.magic.model.flow import If, Reflexive, seq, steps_of
from judge.games.magic.model.mana import ANY_COLOR
from judge.games.magic.model.piles import PILE, Rest
from judge.games.magic.model.refs import (
    ACTOR,
    ITSELF,
    THIS,
    YOU,
    YOURS,
    Chosen,
    Each,
    Only,
    Remembered,
    Target,
    That,
    Top,
)
from judge.games.magic.model.types import CREATURE_TYPES, PERMANENT_TYPES


class Earlier(Ref, frozen=True):
    """The one thing of that kind that the ability has spoken of."""

    noun: str


class Those(Ref, frozen=True):
    """The one group that the ability has spoken of."""


class ThisFrom(Ref, frozen=True):
    zone: str


class Yours(Filter, frozen=True):
    denied: bool = False


class InYour(Filter, frozen=True):
    zone: str


class InPile(Filter, frozen=True):
    left: bool = False


class ThereAre(Condition, frozen=True):
    filter: Filter
    comparison: str
    count: Amount


class Being(Condition, frozen=True):
    ref: Ref
    word: str


class YourTop(Ref, frozen=True):
    count: Amount


class CostPaid(Condition, frozen=True):
    name: str


class Gets(Change, frozen=True):
    boost: str


class AddSymbols(Effect, frozen=True):
    symbols: tuple[str, ...]


class AddAnyColor(Effect, frozen=True):
    pass


class MakeStock(Effect, frozen=True):
    """Tokens that the rules define."""

    kind: str
    count: Amount


class WhenDone(Effect, frozen=True):
    effect: Effect
    condition: Condition | None = None


class WhileEntering(Ability, frozen=True):
    effect: Effect


class Unable(Continuous, frozen=True):
    who: Filter
    deed: str


class Dying(Node, frozen=True):
    subject: Filter


class Chapter(Node, frozen=True):
    number: str


class YourStep(Node, frozen=True):
    step: str


def plainly(node: Node) -> Any:
    return rebuilt(rebuilt(node, _with_pronouns), _idiom)


def _idiom(node: Node) -> Node:
    if node in _FIXED:
        return _FIXED[node]
    match node:
        case AllOf(parts):
            return _located(parts)
        case Only(ref, In(zone)) if ref == THIS:
            return ThisFrom(zone)
        case Compare(Count(Each(AllOf((first, *rest)))), ">=", 1) if first == ITSELF and rest:
            return _idiom(Fits(THIS, all_of(*rest)))
        case Fits(ref, Is(word)) if word in _STATES:
            return Being(ref, word)
        case Top(count, player) if player == YOU:
            return YourTop(count)
        case Compare(Count(Each(filter)), comparison, count):
            return ThereAre(filter, comparison, count)
        case Compare(TimesPaid(name), ">=", 1):
            return CostPaid(name)
        case Boost(int(power), int(toughness)):
            return Gets(f"{power:+}/{toughness:+}")
        case AddMana(options) if node == AddMana(options):
            return AddSymbols(tuple("".join(f"{{{letter}}}" for letter in option) for option in options))
        case Create(token, count) if node == Create(token, count) and token.name in _STOCK:
            return MakeStock(token.subtypes[0], count) if token == _stock(token.name) else node
        case Discard(Chosen(AllOf(parts)) as what) if set(parts) > _OWN_HAND:
            return replace(node, what=_without(what, parts, _OWN_HAND))
        case Sacrifice(Chosen(AllOf(parts)) as what) if ControlledBy(ACTOR) in parts:
            return replace(node, what=_without(what, parts, {ControlledBy(ACTOR)}))
        case If(Done(), Reflexive(Triggered((), effect, condition)), None):
            return WhenDone(effect, condition)
        case Static((Replace(_, AsItEnters(effect)),)) if node == entering(effect):
            return WhileEntering(effect)
        case Cant(On(kind, Filter() as who) as on) if kind in (Kind.ATTACK, Kind.BLOCK) and on == On(
            kind, who
        ):
            return Unable(who, kind)
        case Cant(On(Kind.BLOCK, None, Filter() as who) as on) if on == On(Kind.BLOCK, other=who):
            return Unable(who, "blocked")
        case On(Kind.MOVE, Filter() as subject) if node == dies(subject):
            return Dying(subject)
        case On(saga.CHAPTER, detail=str(number)) if node == On(saga.CHAPTER, ITSELF, detail=number):
            return Chapter(number)
        case On(Kind.STEP, detail=str(step)) if node == beginning_of(step, YOU):
            return YourStep(step)
    return node


_FIXED: dict[Node, Node] = {
    YOURS: Yours(),
    Not(Yours()): Yours(denied=True),
    Among(PILE): InPile(),
    Among(Rest()): InPile(left=True),
    AddMana(ANY_COLOR): AddAnyColor(),
}
_STATES = ("tapped", "untapped", "attacking", "blocking", "enchanted", "equipped", "kicked", "monstrous")
_OWN_HAND: set[Filter] = {In("hand"), OwnedBy(ACTOR)}
_HAND = all_of("card", In("hand"), OwnedBy(ACTOR))
_STOCK = {f"{name} Token": name for name in PREDEFINED}


def _stock(name: str) -> Any:
    return plainly(predefined(_STOCK[name]))


def _without(what: Chosen, parts: tuple[Filter, ...], implied: set[Filter]) -> Chosen:
    return replace(what, filter=all_of(*(part for part in parts if part not in implied)))


def _located(parts: tuple[Filter, ...]) -> Filter:
    place = next((part for part in parts if isinstance(part, In) and part.zone in _OWNED_ZONES), None)
    if place is None or OwnedBy(YOU) not in parts:
        return AllOf(parts)
    return AllOf(
        tuple(InYour(place.zone) if part == place else part for part in parts if part != OwnedBy(YOU))
    )


_OWNED_ZONES = ("hand", "graveyard", "library")


def _with_pronouns(node: Node) -> Node:
    """Calls a thing "that creature" once it has been introduced, if no other could be meant."""
    if not isinstance(node, Spell | Activated | Triggered) or getattr(node, "on", None) == ():
        return node
    nouns = dict(_introduced(node))
    uses = Counter(nouns.values())
    short = {
        ref: Earlier(noun) if noun else Those()
        for ref, noun in nouns.items()
        if uses[noun] == 1 and noun != "?"
    }
    known: dict[Node, Node] = {ref: words for ref, words in short.items() if not isinstance(ref, Target)}

    def shorten(part: Node) -> Node:
        if isinstance(part, Remembered) and (That(part.name) in known or part.ref == Rest()):
            return part.ref if That(part.name) in known or That(part.name) not in everything else part
        return known.get(part, part)

    everything = set(walk(node))
    only_you = all(getattr(part, "by", None) in (None, ACTOR) for part in everything) and not has(
        everything, Reflexive
    )
    known |= (
        {Control(ACTOR): Control(YOU), Each(_HAND): Each(all_of("card", InYour("hand")))} if only_you else {}
    )
    steps = []
    for step in steps_of(node.effect):
        steps.append(_outermost_first(step, shorten))
        known |= {part: short[part] for part in walk(step) if isinstance(part, Target) and part in short}
    if isinstance(node, Triggered):
        node = replace(node, condition=_outermost_first(node.condition, shorten))
    return replace(node, effect=seq(*steps))


def _outermost_first(part: Any, change: Callable[[Node], Node]) -> Any:
    """An ability within has things of its own, unless it is a "when you do"."""
    if isinstance(part, tuple):
        return tuple(_outermost_first(each, change) for each in part)
    if not isinstance(part, Node) or (isinstance(part, Ability) and getattr(part, "on", None) != ()):
        return part
    part = change(part)
    return type(part)(*_outermost_first(astuple(part), change))


def _introduced(ability: Spell | Activated | Triggered) -> Iterator[tuple[Ref, str]]:
    """Each thing that can be referred back to, with its noun: empty for a group, `?` for none."""
    parts = list(walk(ability))
    parts += [each for part in parts if isinstance(part, Reflexive) for each in walk(part.ability)]
    for part in parts:
        if isinstance(part, Target):
            yield part, _noun(part.filter) if part.count == 1 else ""
        elif isinstance(part, Remembered) and That(part.name) in parts:
            one = isinstance(part.ref, Chosen | Top) and part.ref.count == 1
            yield That(part.name), _noun(getattr(part.ref, "filter", Is("card"))) if one else ""
    events = [part for part in parts if isinstance(part, On) and part.kind != Kind.STEP]
    if That("player") in parts and len(events) < 2:
        yield That("player"), "player"
    for on in events if len(events) == 1 else ():
        for role, filter in zip(
            ("subject", "other"), (on.subject, on.other)[:: -1 if on.swapped else 1], strict=True
        ):
            if That(role) in parts:
                yield That(role), "" if on.batch and on.per != role else _noun(filter)


def _noun(filter: Filter | None) -> str:
    if isinstance(filter, AnyOf):
        nouns = {_noun(part) for part in filter.filters if part != ITSELF}
        return nouns.pop() if len(nouns) == 1 else "?"
    own = conjuncts(filter) if filter else ()
    words = {part.word for part in own if isinstance(part, Is)}
    return next((noun for noun, heads in _NOUNS.items() if words & heads), "?")


_NOUNS = {
    "spell": {"spell"},
    "card": {"card"},
    "player": {"player", "opponent"},
    "creature": {"Creature", *CREATURE_TYPES},
    "permanent": {"permanent", "token", *PERMANENT_TYPES},
}
