"""What "it", "that creature" and "they" stand for.

A rule that mentions something leaves a `Mention` among its notes, and a pronoun is read as a `Pronoun`.
Once the whole ability is read, each pronoun takes the latest mention that suits it. Where that is in
doubt, the text is not read.
"""

from __future__ import annotations

from collections.abc import Callable
from operator import is_
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.amounts import THAT_MUCH, X
from judge.games.magic.model.base import Ability, Effect, Filter, Node, Ref, has, walk
from judge.games.magic.model.effects import Move, PayMana
from judge.games.magic.model.filters import (
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    In,
    Is,
    KindOfCreature,
    Not,
    OwnedBy,
    all_of,
)
from judge.games.magic.model.flow import SetX
from judge.games.magic.model.refs import (
    HOST,
    OPPONENTS,
    THIS,
    Both,
    Chosen,
    ControllerOf,
    Each,
    Only,
    OwnerOf,
    Remembered,
    Target,
    That,
    Top,
)
from judge.games.magic.model.types import PERMANENT_TYPES, SUBTYPES_OF
from judge.games.magic.oracle.apart import Unfit, pairs, unfit
from judge.parser import Noted, Span

N = TypeVar("N")


A_PLAYER = frozenset({"player", "opponent"})
EITHER = "player or permanent"
"""The noun of a pronoun for something that may be either."""
A_CHARACTER = "the card itself"
"""The noun of "he" and "she", which only a card that speaks of itself by name uses."""
WHAT_WAS_CAST = "what was cast"
"""The noun of the "it" in "if it was kicked", which passes over the permanents that a spell acts on."""

CHOSEN_ONES = Only(That("chosen"), Is("object"))
"""What the ability's one instruction to choose settled on."""


class Unclear(Exception):
    """The words parse, but the reading cannot be trusted."""


class Mention(Struct, frozen=True):
    ref: Ref
    at: int
    """The position after the words that mention it."""
    nouns: frozenset[str]
    """What "that ..." may call it: `Creature`, `card`, `player`..."""
    plural: bool = False
    it: Literal["yes", "no", "unclear"] = "yes"
    """Whether a bare pronoun means it, passes over it, or cannot be told."""
    each: Ref | None = None
    """For "each player": what a singular pronoun means while the clause lasts."""
    until: int | None = None
    """Where that clause ends."""


class Pronoun(Ref, frozen=True):
    at: int
    noun: str | None = None
    """None for "it" and "them"."""
    plural: bool = False
    or_player: bool = False
    """ "They", which may be one player or several objects."""
    having: Filter | None = None
    """For "the creature you control": what the target's description must have said."""
    reflexive: bool = False
    unless_alone: Ref | None = None
    """What it does not mean while anything else will do: the subject of its own clause."""


class Another(Filter, frozen=True):
    """ "Other" than an earlier target or the event's subject if there is one, or else than this."""

    at: int
    nouns: frozenset[str] = frozenset()
    aside: bool = False
    """In a count, a condition or a choice, where an earlier target may or may not be meant."""


def other_than_before(span: Span, filter: Filter, aside: bool = False) -> Filter:
    return all_of(Another(span.start, nouns_of(filter), aside), filter)


def mentioned(span: Span, ref: Ref, nouns: Filter | frozenset[str], value: Any = None, **facts: Any) -> Noted:
    """`value` (by default the ref itself), with the ref noted as something that later words can refer to."""
    names = nouns if isinstance(nouns, frozenset) else nouns_of(nouns)
    mention = Mention(ref, span.end, names, **facts)
    theirs = () if isinstance(nouns, frozenset) else whose(mention, nouns)
    return Noted(ref if value is None else value, (*span.notes, *theirs, mention))


def whose(mention: Mention, filter: Filter) -> tuple[Mention, ...]:
    """After "a creature an opponent controls", "that player" is that opponent."""
    outer = filter.filters if isinstance(filter, AllOf) and not mention.plural else ()
    parts = getattr(all_of(*outer), "filters", ())
    if ControlledBy(OPPONENTS) in parts:
        return (Mention(ControllerOf(mention.ref), mention.at, A_PLAYER),)
    return (Mention(OwnerOf(mention.ref), mention.at, A_PLAYER),) if OwnedBy(OPPONENTS) in parts else ()


def in_passing(span: Span, value: Any) -> Noted:
    """The phrase's mentions are there for "that creature", but not for "it"."""
    return Noted(value, tuple(replace(note, it="no") for note in span.notes))


def clause_ends(span: Span, value: Any) -> Noted:
    return Noted(
        value,
        tuple(replace(note, until=note.until or span.end) if note.each else note for note in span.notes),
    )


def nouns_of(filter: Filter) -> frozenset[str]:
    match filter:
        case Is("any target"):
            return frozenset({"Creature", "Planeswalker", "permanent", "player"})
        case Is("player" | "opponent"):
            return frozenset({"player", "opponent"})
        case Is("outlaw") | KindOfCreature():
            return frozenset({"Creature", "permanent", "card"})
        case Is("token"):
            return frozenset({"token", "permanent"})
        case Is(word):
            kinds = {kind for kind in PERMANENT_TYPES if word == kind or word in SUBTYPES_OF[kind]}
            return frozenset({word, *kinds, *(("permanent", "card") if kinds or word == "permanent" else ())})
        case In():
            return frozenset({"card"})
        case AllOf(parts) | AnyOf(parts):
            return frozenset().union(*map(nouns_of, parts))
    return frozenset()


def transform(part: N, change: Callable[[Node], Node | None], top: bool = True) -> N:
    """Rebuild a tree with some nodes changed (None: look inside). Abilities within it are left alone."""
    if isinstance(part, tuple):
        items = tuple([each and transform(each, change, top=False) for each in part])
        return part if all(map(is_, items, part)) else items  # type: ignore[return-value]
    if not isinstance(part, Node) or (isinstance(part, Ability) and not top and not _is_reflexive(part)):
        return part
    if (changed := change(part)) is not None:
        return changed  # type: ignore[return-value]
    fields = astuple(part)
    rebuilt = transform(fields, change, top=False)
    return part if rebuilt is fields else type(part)(*rebuilt)


def _is_reflexive(ability: Ability) -> bool:
    """A "when you do" belongs to the sentence around it: it is the one trigger with no event."""
    return getattr(ability, "on", None) == ()


def resolve(tree: N, mentions: tuple[Mention, ...]) -> N:
    tree = _keep_apart(tree)
    ruled_out = _ruled_out(tree, mentions)
    remembered: dict[int, str] = {}

    def antecedent(node: Node) -> Node | None:
        if isinstance(node, Another):
            than = _other_than(node, mentions)
            made = any(each.ref == That("created") and each.at <= node.at for each in mentions)
            if than == THIS and made and isinstance(tree, Spell):
                than = That("created")
            return Not(Among(transform(than, antecedent)))
        if not isinstance(node, Pronoun):
            return None
        ref = _antecedent(node, tuple(each for each in mentions if (node.at, each.ref) not in ruled_out))
        if not isinstance(ref, Both | Each | Chosen | Top) or not has(ref, Each, Chosen, Top):
            return transform(ref, antecedent)
        return That(remembered.setdefault(id(ref), f"group {len(remembered) + 1}"))

    found: set[int] = set()

    def remember(node: Node) -> Node | None:
        if id(node) not in remembered or id(node) in inside:
            return antecedent(node)
        found.add(id(node))
        inside.add(id(node))
        inner = transform(node, remember)
        inside.discard(id(node))
        assert isinstance(inner, Ref)
        return Remembered(inner, remembered[id(node)])

    inside: set[int] = set()
    resolved = transform(tree, antecedent)
    if remembered:  # A group is worked out once, where it is first mentioned.
        resolved = transform(tree, remember)
        if found != remembered.keys():
            raise Unclear
    return resolved


def _ruled_out(tree: object, mentions: tuple[Mention, ...]) -> set[tuple[int, Ref]]:
    """The position of a pronoun, with something that it cannot mean."""
    nodes: list[Node] = []
    transform(tree, nodes.append)
    events = getattr(tree, "on", ())
    died = bool(events) and all(on.origin == "battlefield" for on in events)
    stays = not any(isinstance(node, Move) for node in nodes)
    things: dict[Unfit, list[Ref]] = {
        "token": [That("created")],
        "group": [each.ref for each in mentions if each.each],
        "top card": [each.ref for each in mentions if isinstance(each.ref, Top)],
        "no permanent": [That("subject")] if stays and (died or any(map(_is_the_spell, mentions))) else [],
    }
    return {
        (pronoun.at, ref)
        for node in nodes
        for part, kind in unfit(node)
        for pronoun in walk(part)
        if isinstance(pronoun, Pronoun) and pronoun.noun != "player"
        for ref in things[kind]
    }


def _is_the_spell(mention: Mention) -> bool:
    return mention.ref == That("subject") and "spell" in mention.nouns and "ability" not in mention.nouns


def _keep_apart(tree: N) -> N:
    """In "this deals 2 damage to it", or "to its controller", the pronoun is about something else."""
    subjects: dict[int, Ref] = {}

    def note(node: Node) -> None:
        for subject, rest in pairs(node):
            for part in walk(rest):
                if isinstance(part, Each | Target | Chosen):
                    break
                if isinstance(part, Pronoun) and (subject == THIS or part is rest):
                    subjects[part.at] = subject

    def mark(node: Node) -> Node | None:
        if not isinstance(node, Pronoun) or node.noun or node.reflexive or node.plural:
            return None
        return replace(node, unless_alone=subjects[node.at]) if node.at in subjects else None

    transform(tree, note)
    subjects = {at: ref for at, ref in subjects.items() if not isinstance(ref, Pronoun)}
    return transform(tree, mark) if subjects else tree


def _antecedent(pronoun: Pronoun, mentions: tuple[Mention, ...]) -> Ref:
    if pronoun.unless_alone:
        others = tuple(each for each in mentions if each.ref != pronoun.unless_alone)
        if any(each.at <= pronoun.at and not _is_player(each) for each in others):
            mentions = others
    for mention in sorted(mentions, key=lambda mention: mention.at)[::-1]:
        if mention.at > pronoun.at or not _suits(pronoun, mention):
            continue
        is_player = "player" in mention.nouns and "permanent" not in mention.nouns
        plural = pronoun.plural and not (pronoun.or_player and is_player)
        if pronoun.noun is None and mention.it == "unclear":
            raise Unclear
        if mention.each and not plural:
            if mention.until is not None and mention.until <= pronoun.at:
                raise Unclear
            return mention.each
        if mention.plural == plural:
            return mention.ref
        if plural and pronoun.noun:
            raise Unclear
    singular = (each for each in mentions if each.at <= pronoun.at and not each.plural)
    aside = {each.ref for each in singular if not _is_player(each) and not isinstance(each.ref, Pronoun)}
    if len(aside) == 1 and pronoun.noun is None and not pronoun.plural:
        return aside.pop()  # Mentioned only in passing, but there is nothing else that "it" could be.
    raise Unclear


def _is_player(mention: Mention) -> bool:
    return bool(mention.nouns) and mention.nouns <= A_PLAYER


def _other_than(another: Another, mentions: tuple[Mention, ...]) -> Ref:
    before = [each for each in mentions if each.at <= another.at and not _is_the_spell(each)]
    if another.nouns == {"card"} and any(isinstance(each.ref, Each) for each in before):
        raise Unclear
    kinds = another.nouns & PERMANENT_TYPES
    earlier = [
        each
        for each in before
        if "permanent" in each.nouns and (not kinds or not each.nouns & PERMANENT_TYPES or each.nouns & kinds)
    ]
    if another.aside:
        going_on = [each for each in earlier if each.each and (each.until is None or each.until > another.at)]
        if going_on and going_on[-1].each:
            return going_on[-1].each
        if any(isinstance(each.ref, Target) for each in earlier):
            raise Unclear
    if any("chosen" in each.nouns and not isinstance(each.ref, Target) for each in earlier):
        if another.aside or len({each.ref for each in earlier}) > 1:
            raise Unclear
        return CHOSEN_ONES
    if "token" in another.nouns and any(each.ref == That("created") for each in before):
        return That("created")
    targets = [each.ref for each in earlier if isinstance(each.ref, Target)]
    rest = {each.ref for each in earlier if each.ref in (HOST, That("subject"), That("other"))}
    if rest == {HOST} and kinds == {"Creature"} and not targets:
        return HOST
    if len(targets) > 1 and not rest and all(has(each, Another) for each in targets[1:]):
        return Both(tuple(targets))  # "A third target" is neither of the first two.
    if len(targets) > 1 or len(rest) > 1 or (rest and (targets or any(each.ref == THIS for each in before))):
        raise Unclear
    return next(iter(targets or rest), THIS)


_NOT_THAT_CARD = ((That("created"), "yes"), (That("sacrificed"), "no"))
"""A token, and a sacrifice that only an amount speaks of."""


def _suits(pronoun: Pronoun, mention: Mention) -> bool:
    if pronoun.having and pronoun.having not in getattr(getattr(mention.ref, "filter", None), "filters", ()):
        return False
    if pronoun.noun == A_CHARACTER:
        return mention.ref == THIS
    if pronoun.noun == WHAT_WAS_CAST:
        return mention.ref in (THIS, That("subject")) or "spell" in mention.nouns
    if pronoun.noun == EITHER:
        return {"player", "permanent"} <= mention.nouns
    if pronoun.noun == "player" and {"player", "permanent"} <= mention.nouns:
        raise Unclear
    if pronoun.noun == "card" and (mention.ref, mention.it) in _NOT_THAT_CARD:
        return False
    if pronoun.noun:
        return pronoun.noun in mention.nouns
    if _is_player(mention):
        return pronoun.or_player
    return mention.it != "no"


def again(span: Span, noun: str) -> Noted:
    """ "That creature" brings it to the fore again, for a later "it"."""
    pronoun = Pronoun(span.start, noun)
    return Noted(pronoun, (Mention(pronoun, span.end, frozenset()),))


def about(span: Span, role: str, filter: Filter, value: Any, **facts: Any) -> Noted:
    """From here on, pronouns can mean what had that role in the event."""
    if isinstance(filter, Among):
        return Noted(value, span.notes)
    return mentioned(span, That(role), filter, value, **facts)


class Noun(Struct, frozen=True):
    filter: Filter
    plural: bool = False

    def narrowed(self, *more: Filter) -> Noun:
        return Noun(all_of(self.filter, *more), self.plural)


def x_of_the_event(effect: Effect) -> Effect:
    """An X that the effect does not define is the one paid for what triggered it (rules 107.3e, 701.37c)."""
    defined = any(
        isinstance(part, SetX) or (isinstance(part, PayMana) and "X" in part.mana) for part in walk(effect)
    )
    return effect if defined else transform(effect, lambda node: THAT_MUCH if node == X else None)


# What something does, as events that lack their subject. `ROLE` marks where the subject goes.
ROLE = Is("the subject")
