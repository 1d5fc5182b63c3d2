"""Whether an object or player fits a description."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import attrgetter

from judge.colors import COLORS
from judge.games.magic.model import filters as f
from judge.games.magic.model.abilities import Activated, Triggered
from judge.games.magic.model.base import Filter
from judge.games.magic.model.card import UNKNOWN
from judge.games.magic.model.combat import Fighting
from judge.games.magic.model.mana import mana_value, symbols
from judge.games.magic.model.piles import Exiled
from judge.games.magic.model.refs import THIS, YOU, YOURS, That
from judge.games.magic.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, PERMANENT_TYPES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import COMPARISONS, fits, holds, inspect, recall, stat_of, value
from judge.games.magic.rules.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.traits import Traits
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.record import say

RULES = Rules()
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")


RULES.statuses |= {
    "spell": lambda obj: obj.zone == "stack" and not isinstance(obj, AbilityObj),
    "ability": lambda obj: isinstance(obj, AbilityObj),
    "activated": lambda obj: isinstance(obj, AbilityObj) and isinstance(obj.ability, Activated),
    "triggered": lambda obj: isinstance(obj, AbilityObj) and isinstance(obj.ability, Triggered),
    "card": lambda obj: not (obj.token or obj.is_copy or isinstance(obj, AbilityObj)),
    "object": lambda obj: True,
    "token": lambda obj: obj.token,
    "tapped": lambda obj: obj.tapped,
    "untapped": lambda obj: not obj.tapped,
    "face-down": lambda obj: obj.face_down,
    "attacking": lambda obj: obj.attacking,
    "blocking": lambda obj: obj.is_blocker,
    "blocked": lambda obj: obj.attacking and obj.blocked,
    "unblocked": lambda obj: obj.attacking and not obj.blocked and _blockers_are_declared(obj),
    "enchanted": lambda obj: any(other.is_a("Aura") for other in obj.game.attachments(obj)),
    "equipped": lambda obj: any(other.is_a("Equipment") for other in obj.game.attachments(obj)),
    "summoning sick": lambda obj: obj.summoning_sick,
    "still there": lambda obj: not obj.gone,
    "modified": lambda obj: _is_modified(obj),
    "kicked": lambda obj: obj.cast_as and obj.cast_as.paid.get("kicker"),
    "damaged": lambda obj: obj.damage,
    "face-up": lambda obj: not obj.face_down,
    "source": lambda obj: True,
}

RULES.qualities |= {
    **{color: lambda obj, color=color: color in obj.traits.colors for color in COLORS.values()},
    "permanent": lambda obj: obj.zone == "battlefield" or obj.traits.types & PERMANENT_TYPES,
    "colorless": lambda obj: not obj.traits.colors,
    "monocolored": lambda obj: len(obj.traits.colors) == 1,
    "multicolored": lambda obj: len(obj.traits.colors) > 1,
    "historic": lambda obj: any(map(obj.is_a, ("Artifact", "Legendary", "Saga"))),
    "without abilities": lambda obj: not obj.traits.abilities,
    "any target": lambda obj: any(map(obj.is_a, _damageable(obj))),
    "with a basic land type": lambda obj: any(map(obj.is_a, BASIC_LAND_TYPES)),
    "with an Adventure": lambda obj: (
        not (obj.face_down or obj.face) and any("Adventure" in face.subtypes for face in obj.card.faces)
    ),
    "outlaw": lambda obj: any(map(obj.is_a, _OUTLAWS)),  # 700.12
    "with X in its cost": lambda obj: "X" in symbols(obj.traits.cost or ""),
    "of odd mana value": lambda obj: stat_of("mana value", obj) % 2,
    "of even mana value": lambda obj: stat_of("mana value", obj) % 2 == 0,
}
_ANY_OBJECT = f.Is("object")
_A_FEW = 8
_WORDS_OF: dict[str, Callable[[Traits], Iterable[str]]] = {
    "name": lambda traits: traits.name.split(" // "),
    "color": attrgetter("colors"),
    "card type": attrgetter("types"),
    "creature type": attrgetter("subtypes"),
}
"""Where the words of each aspect are, among others."""


def find(filter: Filter, ctx: Context) -> list[Thing]:
    """Everything that fits, in the places that the filter says to look."""
    if (places(filter) or ("battlefield",)) == ("battlefield",):
        return [*fitting(filter, ctx.game.battlefield, ctx)]
    return [thing for thing in candidates(filter, ctx) if fits(filter, thing, ctx)]


def fitting(filter: Filter, objects: Sequence[Obj], ctx: Context) -> list[Obj]:
    """Of many objects, most are ruled out by a type, a controller or a likeness, which is quick to see."""
    word, yours, shares, rest = _at_a_glance(filter)
    if len(objects) > _A_FEW and not [obj for obj in objects if obj.card is UNKNOWN]:
        changed = ctx.game.changed_traits()
        seen = [(obj, obj.last_known or changed.get(obj) or obj.base) for obj in objects]
        if shares:
            others = (other for other in inspect(shares.ref, ctx) if isinstance(other, Obj))
            wanted = frozenset().union(*(aspect_of(shares.aspect, other) for other in others))
            words = _WORDS_OF[shares.aspect]
            seen = [each for each in seen if not wanted.isdisjoint(words(each[1]))]
        if word:
            seen = [(obj, traits) for obj, traits in seen if word in traits.types or word in traits.subtypes]
        you, filter = ctx.controller if yours else None, rest
        objects = [
            obj for obj, traits in seen if not you or (traits.controller or obj.default_controller) is you
        ]
    meaning = ctx.meanings[type(filter)]
    return [obj for obj in objects if meaning(filter, obj, ctx)]


@cache
def _at_a_glance(filter: Filter) -> tuple[str | None, bool, f.Shares | None, Filter]:
    """The parts that are quick to see, and the rest."""
    parts = f.conjuncts(filter)
    kind = next((part for part in parts if isinstance(part, f.Is) and part.word[0].isupper()), None)
    likenesses = (part for part in parts if isinstance(part, f.Shares) and part.ref in (THIS, That("each")))
    shares = next(likenesses, None)
    rest = f.all_of(*(part for part in parts if part not in (kind, YOURS, shares)))
    return kind.word if kind else None, YOURS in parts, shares, rest


def candidates(filter: Filter, ctx: Context) -> list[Thing]:
    found: list[Thing] = []
    for place in places(filter) or ("battlefield",):
        found += ctx.game.in_order() if place == "players" else ctx.game.objects(place)
    return found


@cache
def places(filter: Filter) -> tuple[str, ...]:
    match filter:
        case f.In(zone):
            return (zone,)
        case f.Is("player" | "opponent"):
            return ("players",)
        case f.Is("spell" | "ability"):
            return ("stack",)
        case f.Is("any target"):
            return ("players", "battlefield")
        case f.AllOf(parts):
            return next((found for found in map(places, parts) if found), ())
        case f.AnyOf(parts) if any(map(places, parts)):
            return tuple(dict.fromkeys(place for part in parts for place in places(part) or ("battlefield",)))
    return ()


def known(obj: Obj, ctx: Context) -> bool:
    """Whether the card's characteristics are known. If not, the run stops unless the judge may assume."""
    if not obj.unknown or obj.face_down:
        return True
    if ctx.game.reading_layers:
        ctx.game.unseen[ctx.source, obj.owner, obj.zone] = None
        return False
    facts = {"owner": obj.owner, "zone": obj.zone, "asker": ctx.source}
    if not ctx.game.chooser.assuming:
        raise Undecided("doubt.unknown_card", **facts)
    ctx.game.tell("assumption", say("doubt.unknown_card_assumed", **facts))
    return False


def to_choose_from(
    pool: Sequence[Thing], suits: Callable[[Thing], bool], question: Question | None, ctx: Context
) -> list[Thing]:
    """Those that suit. What the unknown cards are does not matter if an answer names one of the others."""
    hidden = [thing for thing in pool if isinstance(thing, Obj) and thing.unknown]
    options = [thing for thing in pool if not (isinstance(thing, Obj) and thing.unknown) and suits(thing)]
    if options and hidden and ctx.offered:
        return options
    try:
        return options + list(filter(suits, hidden))
    except Undecided:
        if question and ctx.game.chooser.names_one_of(question, options):
            return options + hidden[:1]  # So that the question is not a forced one, and takes its answer.
        raise


def _damageable(obj: Obj) -> tuple[str, ...]:
    return ("Creature",) if obj.game.edition == "2014" else ("Creature", "Planeswalker", "Battle")


def _blockers_are_declared(obj: Obj) -> bool:
    return obj.game.step != "declare_attackers" and obj.game.due != "block"


@RULES.filter(f.Is)
def _is(filter: f.Is, thing: Thing, ctx: Context) -> bool:
    word = filter.word
    if isinstance(thing, Player):
        return word in ("player", "any target") or (
            word == "opponent" and thing.team is not ctx.controller.team
        )
    if word[0].isupper():
        return (thing.card is not UNKNOWN or known(thing, ctx)) and thing.is_a(word)
    ruleset = ctx.game.ruleset
    if word in ruleset.statuses:
        return bool(ruleset.statuses[word](thing))
    return word not in ("player", "opponent") and known(thing, ctx) and bool(ruleset.qualities[word](thing))


@RULES.filter(f.Not)
def _not(filter: f.Not, thing: Thing, ctx: Context) -> bool:
    return not fits(filter.filter, thing, ctx)


@RULES.filter(f.AllOf)
def _all_of(filter: f.AllOf, thing: Thing, ctx: Context) -> bool:
    meanings = ctx.meanings
    for part in _whereabouts_first(filter):  # noqa: SIM110 (a large table spends much of its time here)
        if not meanings[type(part)](part, thing, ctx):
            return False
    return True


@cache
def _whereabouts_first(filter: f.AllOf) -> list[Filter]:
    """So that an unknown card is ruled out by where it is, before anyone asks what it is."""
    return sorted(filter.filters, key=lambda part: not isinstance(part, f.In | f.OwnedBy | f.Among))


@RULES.filter(f.AnyOf)
def _any_of(filter: f.AnyOf, thing: Thing, ctx: Context) -> bool:
    parts: Iterable[Filter] = filter.filters
    if len(places(filter)) > 1:  # "spell or creature" does not mean a creature card in some other place
        here = thing.zone if isinstance(thing, Obj) else "players"
        parts = (part for part in parts if here in (places(part) or ("battlefield",)) or part == _ANY_OBJECT)
    return any(fits(part, thing, ctx) for part in parts)


@RULES.filter(f.In)
def _in(filter: f.In, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and thing.zone == filter.zone


@RULES.filter(f.Among)
def _among(filter: f.Among, thing: Thing, ctx: Context) -> bool:
    others = recall(filter.ref, ctx)
    return thing in others or (bool(ctx.followed) and thing in map(ctx.follow, others))


@RULES.filter(f.ControlledBy)
def _controlled_by(filter: f.ControlledBy, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, Obj):
        return False
    if filter.player == YOU:
        return thing.controller is ctx.controller
    return thing.controller in recall(filter.player, ctx)


@RULES.filter(f.OwnedBy)
def _owned_by(filter: f.OwnedBy, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and thing.owner in recall(filter.player, ctx)


@RULES.filter(f.Named)
def _named(filter: f.Named, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and known(thing, ctx) and filter.name in thing.name.split(" // ")


@RULES.filter(f.Has)
def _has(filter: f.Has, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and known(thing, ctx) and thing.has(filter.keyword)


@RULES.filter(f.HasCounter)
def _has_counter(filter: f.HasCounter, thing: Thing, ctx: Context) -> bool:
    return filter.kind in thing.counters if filter.kind else bool(thing.counters)


@RULES.filter(f.With)
def _with(filter: f.With, thing: Thing, ctx: Context) -> bool:
    if isinstance(thing, Obj) and not known(thing, ctx):
        return False
    values = [stat_of(filter.stat, thing)]
    by_halves = filter.stat == "mana value" and ctx.game.edition == "2014"
    if by_halves and isinstance(thing, Obj) and thing.zone != "stack" and " // " in thing.name:
        values = [mana_value(half.cost or "") for half in thing.card.faces]  # Either half will do (708.6a).
    return any(COMPARISONS[filter.comparison](each, value(filter.amount, ctx)) for each in values)


@RULES.filter(f.AttachedTo)
def _attached_to(filter: f.AttachedTo, thing: Thing, ctx: Context) -> bool:
    """What is attached to a permanent that has left is what it last wore (rule 608.2h)."""
    hosts = recall(filter.host.ref, ctx) if isinstance(filter.host, f.Among) else ()
    if any(isinstance(host, Obj) and thing in host.last_wore for host in hosts):
        return True
    return isinstance(thing, Obj) and fits(filter.host, thing.attached_to, ctx)


@RULES.filter(f.Targeting)
def _targeting(filter: f.Targeting, thing: Thing, ctx: Context) -> bool:
    targets = thing.targets if isinstance(thing, Obj) else []
    if (filter.single and len(targets) != 1) or (filter.only and len(set(targets)) != 1):
        return False
    return any(fits(filter.target, target, ctx) for target in targets)


@RULES.filter(f.Shares)
def _shares(filter: f.Shares, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, Obj) or not known(thing, ctx):
        return False
    own = aspect_of(filter.aspect, thing)
    others = inspect(filter.ref, ctx) if own else ()
    return any(own & aspect_of(filter.aspect, other) for other in others if isinstance(other, Obj))


def aspect_of(aspect: str, obj: Obj) -> frozenset[str]:
    traits = obj.traits
    if aspect == "name":
        return frozenset(traits.name.split(" // ")) - {""}
    if aspect == "color":
        return traits.colors
    return (
        traits.types.intersection(CARD_TYPES) if aspect == "card type" else traits.subtypes & CREATURE_TYPES
    )


@RULES.filter(f.OfChosen)
def _of_chosen(filter: f.OfChosen, thing: Thing, ctx: Context) -> bool:
    word = chosen_word(filter.aspect, ctx)
    return fits(f.Named(word) if filter.aspect == "card name" else f.Is(word), thing, ctx)


def chosen_word(aspect: str, ctx: Context) -> str:
    """What was chosen for the source. A permanent that the scenario set up has not said."""
    word = ctx.choice(aspect)
    if not isinstance(word, str):
        raise Undecided("doubt.never_chosen", card=ctx.source, aspect=aspect)
    return word


@RULES.filter(f.Such)
def _such(filter: f.Such, thing: Thing, ctx: Context) -> bool:
    return holds(filter.condition, ctx.fork(each=thing))


@RULES.filter(f.Leads)
def _leads(filter: f.Leads, thing: Thing, ctx: Context) -> bool:
    own = value(filter.amount, ctx.fork(each=thing))
    others = [
        value(filter.amount, ctx.fork(each=other)) for other in ctx.game.in_order() if other is not thing
    ]
    return all(own > other if filter.alone else own >= other for other in others)


def _is_modified(obj: Obj) -> bool:  # 700.9
    return bool(obj.counters) or any(
        other.is_a("Equipment") or (other.is_a("Aura") and other.controller is obj.controller)
        for other in obj.game.attachments(obj)
    )


@RULES.filter(f.Became)
def _became(filter: f.Became, thing: Thing, ctx: Context) -> bool:
    later = thing.became if isinstance(thing, Obj) else None
    return any(other is thing or other is later for other in recall(filter.ref, ctx))


@RULES.filter(f.ExiledWith)
def _exiled_with(filter: f.ExiledWith, thing: Thing, ctx: Context) -> bool:
    sources = (source for source in recall(filter.source, ctx) if isinstance(source, Obj))
    return any(thing in recall(Exiled(), Context(ctx.game, source)) for source in sources)


@RULES.filter(Fighting)
def _fighting(filter: Fighting, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, Obj):
        return False
    others: Iterable[Thing | None] = (thing.attacking,)
    if filter.relation == "blocking":
        others = (attacker for attacker in thing.blocking if attacker.attacking)
    elif filter.relation == "blocked by":
        blockers = (*ctx.game.battlefield, ctx.source)
        others = (blocker for blocker in blockers if thing.attacking and thing in blocker.blocking)
    return any(fits(filter.other, other, ctx) for other in others)


@RULES.filter(f.Costing)
def _costing(filter: f.Costing, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and known(thing, ctx) and thing.traits.cost == filter.mana


@RULES.filter(f.BroughtByThis)
def _brought_by_this(_: f.BroughtByThis, thing: Thing, ctx: Context) -> bool:
    return thing in ctx.source.brought


@RULES.filter(f.FromSource)
def _from_source(filter: f.FromSource, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and fits(filter.source, thing.source, ctx)
