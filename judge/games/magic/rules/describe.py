"""Puts a description or a condition into words, for the reason of a refusal."""

from __future__ import annotations

from collections.abc import Iterator

from judge.colors import COLORS
from judge.games.magic.model import conditions as c
from judge.games.magic.model import filters as f
from judge.games.magic.model.abilities import Activated, Keyword, Static, Triggered
from judge.games.magic.model.amounts import Count, CountersOn, Stat, TimesThisTurn, Variety
from judge.games.magic.model.announcing import ChosenBy
from judge.games.magic.model.base import Ability, Amount, Condition, Filter, Ref, has
from judge.games.magic.model.combat import Fighting
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.events import Kind
from judge.games.magic.model.history import Involved
from judge.games.magic.model.refs import OPPONENTS, THIS, YOU, Each, Target
from judge.games.magic.model.types import CARD_TYPES, CREATURE_TYPES, SUPERTYPES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, holds, value
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.traits import Traits
from judge.record import CardName, Message, say

_BOUNDS = {"<": "low", ">": "high"}
_CLASSES = frozenset(("permanent", "spell", "ability", "card", "player", "opponent", "token", "source"))
_KINDS = {Activated: "activated", Triggered: "triggered", Static: "static"}
_AFTER_THE_NOUN = 3
_DONE = {"attack": "attacked", "block": "blocked", "damage": "was_damaged", "move": "arrived"}


def describe(filter: Filter) -> Message:
    """The description as a card would put it after "target": "tapped creature you control"."""
    match filter:
        case f.Is(word):
            return say("filter.word", word=word)
        case f.AllOf(parts):
            return say("filter.phrase", parts=_in_order(parts))
        case f.AnyOf(parts):
            return say("filter.any_of", parts=map(describe, parts))
        case f.Not(inner):
            return _opposite(inner)
        case f.In(zone):
            return say("filter.in", zone=zone)
        case f.ControlledBy(player) if pinned := getattr(player, "things", ()):
            return say("why.controlled_by", players=pinned)
        case f.ControlledBy(player) | f.OwnedBy(player):
            verb = "controlled" if isinstance(filter, f.ControlledBy) else "owned"
            return say(f"filter.{verb}_by_{_who(player)}")
        case f.Named(name):
            return say("filter.named", name=CardName(name))
        case f.Has(keyword):
            return say("filter.has", keyword=keyword)
        case f.HasCounter(kind):
            return say("filter.has_counter", kind=kind) if kind else say("filter.has_any_counter")
        case f.With(stat, comparison, int(amount)):
            return say("filter.with", stat=stat, comparison=comparison, amount=amount)
        case f.With(stat, comparison, _):
            return say(f"filter.with_{_BOUNDS.get(comparison[0], 'right')}", stat=stat)
        case f.AttachedTo(f.Is() | f.AllOf() as host):
            return say("filter.attached_to", host=describe(host))
        case f.Targeting(f.AllOf(()), True):
            return say("filter.single_target")
        case f.OfChosen(aspect) if aspect != "card name":
            return say("filter.of_chosen", aspect=aspect)
        case f.Among(Involved(on, "subject")) if on.kind in _DONE and not on.other:
            return say(f"filter.{_DONE[on.kind]}")
        case Fighting("attacking", f.Among(whom)) if whom == YOU:
            return say("filter.attacking_you")
        case Fighting(relation, f.Among(whom)) if whom == THIS:
            return say(f"filter.{relation.replace(' ', '_')}_it")
    return say("filter.as_printed")


def _who(player: Ref) -> str:
    return "you" if player == YOU else "opponent" if player == OPPONENTS else "player"


def _opposite(filter: Filter) -> Message:
    match filter:
        case f.Is(word):
            return say(f"filter.non{_article(word)}", word=word)
        case f.Has(keyword):
            return say("filter.lacks", keyword=keyword)
        case f.ControlledBy(player) if player == YOU:
            return say("filter.not_yours")
        case f.Among(ref) if not isinstance(ref, Involved):
            return say("filter.other" if ref == THIS else "filter.different")
        case f.HasCounter(kind):
            return say("filter.lacks_counter", kind=kind) if kind else say("filter.lacks_any_counter")
    return say("filter.as_printed")


def _in_order(parts: tuple[Filter, ...]) -> Iterator[Message]:
    """ "In a graveyard" and "you own" are said as one."""
    zone = next((part for part in parts if isinstance(part, f.In)), None)
    owner = next((part for part in parts if isinstance(part, f.OwnedBy)), None)
    joined = (zone, owner) if zone and owner and zone.zone in ("hand", "graveyard", "library") else ()
    said = [part for part in parts if part not in joined and not isinstance(part, ChosenBy)]
    if sum(isinstance(part, f.Is) for part in said) > 1:
        said = [part for part in said if part != f.Is("object")]
    yield from map(describe, sorted(said, key=_place_in_phrase))
    if zone and owner and joined:
        yield say(f"filter.in_zone_of_{_who(owner.player)}", zone=zone.zone)


def _place_in_phrase(filter: Filter) -> int:
    """Adjectives, then card types, then a word such as "card", then whatever follows a noun."""
    match filter:
        case f.Is(word):
            return 2 if word in _CLASSES else int(word in CARD_TYPES)
        case f.Not(f.Is()):
            return _AFTER_THE_NOUN + 1
        case f.AnyOf(parts) | f.AllOf(parts):
            return min(map(_place_in_phrase, parts), default=_AFTER_THE_NOUN)
    return _AFTER_THE_NOUN


def misfit(filter: Filter, thing: Thing, ctx: Context) -> Message:
    """The part of a description that the thing fails."""
    parts = f.conjuncts(filter)
    failed = next(part for part in parts if not fits(part, thing, ctx))
    match failed:
        case f.With(stat, comparison, amount):
            facts = {"stat": stat, "comparison": comparison, "amount": value(amount, ctx)}
            return say("filter.misfit_number", thing=thing, actual=stat_of(stat, thing), **facts)
        case f.Is("unblocked") if isinstance(thing, Obj) and thing.attacking and not thing.blocked:
            return say("why.not_yet_unblocked", thing=thing)
        case f.Not(f.Is(word)):
            return say(f"filter.misfit_is{_article(word)}", thing=thing, word=word)
        case f.Is(word) if word != "any target":
            return say(f"filter.misfit_is_not{_article(word)}", thing=thing, word=word)
        case f.Has(keyword) | f.Not(f.Has(keyword)):
            key = "filter.misfit_lacks" if isinstance(failed, f.Has) else "filter.misfit_has"
            return say(key, thing=thing, keyword=keyword)
        case f.ControlledBy() | f.Not(f.ControlledBy()) if isinstance(thing, Obj):
            return say("filter.misfit_controller", thing=thing, player=thing.controller)
        case f.OwnedBy() | f.Not(f.OwnedBy()) if isinstance(thing, Obj):
            return say("filter.misfit_owner", thing=thing, player=thing.owner)
        case f.Not(f.Among(ref)) if not isinstance(ref, Involved):
            return say("filter.misfit_source" if ref == THIS else "filter.misfit_same", thing=thing)
        case f.AnyOf(options) if all(isinstance(option, f.Is) for option in options):
            return say("filter.misfit_none", thing=thing)
    key = "filter.misfit" if is_plain(failed) else "filter.misfit_printed"
    return say(key, thing=thing, part=describe(failed))


def _article(word: str) -> str:
    """The ending of a message's key: a noun takes an article, and an adjective does not."""
    is_noun = word in _CLASSES or (word[0].isupper() and word not in ("Basic", "Legendary", "Snow"))
    return "" if not is_noun else "_an" if word[0].lower() in "aeiou" else "_a"


def describe_timing(condition: Condition) -> Message:
    match condition:
        case c.SorceryTiming():
            return say("filter.as_a_sorcery")
        case c.During(steps, player):
            whose = "any" if player is None else "your" if player == YOU else "opponent"
            return say(f"filter.during_{whose}_{'steps' if steps else 'turn'}", steps=steps)
        case c.AllTrue(parts) | c.AnyTrue(parts):
            said = [describe_timing(part) for part in parts if not _counts_steps(part)]
            return say("filter.both" if isinstance(condition, c.AllTrue) else "filter.any_of", parts=said)
        case c.Compare(Count(Each(filter)), comparison, int(number)) if is_plain(filter):
            how = {(">=", 1): "some", ("=", 0): "none"}.get((comparison, number), "so_many")
            return say(f"filter.if_{how}", what=describe(filter), comparison=comparison, number=number)
        case c.Compare(amount, comparison, int(number)) if measure := _measure(amount):
            return say("filter.if_number", measure=measure, comparison=comparison, number=number)
        case c.Fits(ref, f.Is(word)) if ref == THIS:
            return say("filter.if_it_is", word=word)
    return say("filter.when_printed")


def shortfalls(condition: Condition, ctx: Context) -> Iterator[Message]:
    """The numbers that keep a condition from holding, where its description speaks of a number."""
    for part in condition.conditions if isinstance(condition, c.AllTrue) else (condition,):
        counts = describe_timing(part).key in ("filter.if_number", "filter.if_so_many")
        if counts and isinstance(part, c.Compare) and not holds(part, ctx):
            yield say("why.number_is", number=value(part.left, ctx))


def _counts_steps(condition: Condition) -> bool:
    """A guard against extra and skipped steps, which the steps that are named already explain."""
    left = getattr(condition, "left", None)
    return isinstance(left, TimesThisTurn) and left.on.kind == Kind.STEP


def is_plain(filter: Filter) -> bool:
    parts = (part for part in f.conjuncts(filter) if not isinstance(part, ChosenBy))
    return all(
        all(map(is_plain, part.filters))
        if isinstance(part, f.AnyOf)
        else describe(part).key != "filter.as_printed"
        for part in parts
    )


def _measure(amount: Amount) -> Message | None:
    match amount:
        case Stat(stat, ref, "total") if ref in (YOU, THIS):
            return say("filter.your_stat" if ref == YOU else "filter.its_stat", stat=stat)
        case Stat(stat, Each(filter), "total") if is_plain(filter):
            return say("filter.total_stat", stat=stat, what=describe(filter))
        case CountersOn(str(kind), ref) if ref == THIS:
            return say("filter.its_counters", kind=kind)
        case Variety(aspect, Each(filter)) if is_plain(filter):
            return say("filter.variety", aspect=aspect, what=describe(filter))
    return None


def differences(old: Traits, new: Traits) -> list[Message]:
    found = []
    if new.name != old.name:
        found.append(say("change.name", name=new.name))
    if new.subtypes == old.subtypes and new.types > old.types and new.types - old.types <= set(SUPERTYPES):
        found.append(say("why.supertypes", words=sorted(new.types - old.types)))
    elif (new.types, new.subtypes) != (old.types, old.subtypes):
        every = new.subtypes >= CREATURE_TYPES
        subtypes = sorted(new.subtypes - CREATURE_TYPES if every else new.subtypes)
        types = [word for word in CARD_TYPES if word in new.types]
        found.append(say("change.types", words=types + subtypes))
        found += [say("limit.every_creature_type")] if every else []
    if (new.power, new.toughness) != (old.power, old.toughness) and "Creature" in new.types:
        found.append(say("change.size", power=new.power or 0, toughness=new.toughness or 0))
    if new.colors != old.colors:
        colors = [color for color in COLORS.values() if color in new.colors]
        found.append(say("change.colors", colors=colors or ["colorless"]))
    for key, more, fewer in (("change.gains", new, old), ("change.loses", old, new)):
        extra = (ability for ability in more.abilities if ability not in fewer.abilities)
        names = [_called(each, gained=more is new) for each in extra]
        names = [_several(each) if names.count(each) > 1 else each for each in names]
        if names := [each for place, each in enumerate(names) if each not in names[:place]]:
            found.append(say(key, abilities=names))
    return found


def _several(name: Message | str) -> Message | str:
    if isinstance(name, Message) and name.key.endswith("_ability"):
        return say(name.key.replace("_ability", "_abilities"))
    return name


def _called(ability: Ability, gained: bool) -> Message | str:
    if not isinstance(ability, Keyword):
        kind = (
            "mana"
            if isinstance(ability, Activated) and has(ability, AddMana) and not has(ability, Target)
            else _KINDS.get(type(ability))
        )
        return say(f"why.{kind}_ability") if kind and gained else "ability"
    if ability.name in ("protection", "hexproof") and ability.quality and is_plain(ability.quality):
        colored = isinstance(ability.quality, f.Is) and ability.quality.word in COLORS.values()
        key = "why.from_color" if colored else "why.from_kind"
        return say(key, keyword=ability.name, quality=describe(ability.quality))
    return ability.name
