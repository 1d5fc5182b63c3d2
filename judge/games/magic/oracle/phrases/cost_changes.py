"""What makes spells and abilities cost more or less."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Static, static
from judge.games.magic.model.amounts import Times
from judge.games.magic.model.base import Amount, Condition, Continuous, Cost, Effect, Filter, Ref, has, walk
from judge.games.magic.model.casting import AbilityKind, CostsAtLeast, Surcharge, TargetsBeyondFirst
from judge.games.magic.model.continuous import CostChange
from judge.games.magic.model.effects import PayLife, PayMana
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import SPELL, AllOf, Among, AnyOf, In, Not, Such, Targeting, all_of
from judge.games.magic.model.flow import Apply, If
from judge.games.magic.model.refs import EACH_PLAYER, ITSELF, OPPONENTS, THIS, YOU
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.amounts import times

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


phrases("more_or_less", {"more": 1, "less": -1})
phrases(
    "caster",
    {"you cast": YOU, "(your opponents cast|an opponent casts)": OPPONENTS, "a player casts": EACH_PLAYER},
)


def is_spell(filter: Filter) -> bool:
    """Whether the head of the description is "spell", wherever else the word is in it."""
    if isinstance(filter, AllOf | AnyOf):
        return (any if isinstance(filter, AllOf) else all)(map(is_spell, filter.filters))
    return filter == SPELL


rule("spells", "<plural>", "each <singular>")(lambda filter: filter if is_spell(filter) else None)

rule("one_spell", "<singular>")(lambda filter: filter if is_spell(filter) else None)
rule("castings", "<spells>")(lambda spells: On(Kind.CAST, spells))


@rule("castings", "<spells> <caster> [from <cast_origin>] [<qualifier>]", cost=-1)
def _castings(spells: Filter, player: Ref, origin: Filter | None, more: Filter | None) -> On | None:
    if any(isinstance(part, In) for part in getattr(more, "filters", (more,))):
        return None
    return On(Kind.CAST, all_of(spells, *filter(None, (origin, more))), player=player)


rule("castings", "<castings> during <part_of_turn>")(
    lambda on, when: None if on.nth else replace(on, subject=all_of(on.subject, Such(when)))
)
rule("castings", "the <ordinal> <one_spell> you cast [from <cast_origin>] each turn")(
    lambda nth, spell, origin: On(Kind.CAST, all_of(spell, origin) if origin else spell, player=YOU, nth=nth)
)


# By how much: the mana, and how many times over, which is negative for a reduction.
Delta = tuple[str, Amount]


def _change(mana: str, sign: int, each: Amount | None = None) -> Delta | None:
    if "X" in mana or "/" in mana:
        return None
    return mana, sign if each is None else times(sign, each)


for _verb in ("cast", "activate"):
    rule(f"to_{_verb}", f"cost[s] <mana> <more_or_less> to {_verb} [<for_each>]")(_change)
    rule(f"to_{_verb}", f"cost[s] {{x}} <more_or_less> to {_verb} , where x is <amount>")(
        lambda sign, amount: _change("{1}", sign, amount)
    )
rule("to_cast", "cost[s] <mana> <more_or_less> to cast for each target beyond the first")(
    lambda mana, sign: _change(mana, sign, TargetsBeyondFirst())
)


def _of_others(on: On, change: Delta) -> tuple[Continuous, ...] | None:
    return None if TargetsBeyondFirst() in walk(change) else (CostChange(on, *change),)


rule("lasting", "<castings> <to_cast>")(_of_others)


@rule("statement", "[?the next] (<spells>|<one_spell>) <caster> this turn <to_cast>")
def _for_the_turn(once: bool, spells: Filter, player: Ref, change: Delta) -> Effect | None:
    effect = CostChange(On(Kind.CAST, spells, player=player), *change)
    return Apply(effect, once=once) if isinstance(change[1], int) else None


rule("line", "<castings> <to_cast> . this effect reduces only the amount of colored mana you pay .")(
    lambda on, change: static(CostChange(on, change[0], change[1], "colored only"))
)
rule("lasting", "each spell that would cost less than <number> mana to cast costs <number> mana to cast")(
    lambda below, mana: (CostsAtLeast(On(Kind.CAST), mana),) if below == mana else None
)

rule("this_spell", "this spell", "~", spanned=True)(lambda span: mentioned(span, THIS, frozenset()))


def _own(change: Delta, condition: Condition | None = None) -> Static:
    itself = all_of(ITSELF, Such(condition)) if condition else ITSELF
    return Static((CostChange(On(Kind.CAST, itself), *change),), zones=("stack",))


rule("own_change", "<this_spell> <to_cast> [(if|as long as) <condition>] .")(lambda _, *rest: _own(*rest))
rule("own_change", "<this_spell> <to_cast> during <part_of_turn> .")(lambda _, *rest: _own(*rest))
rule("own_change", "(if|as long as) <condition> , <this_spell> <to_cast> .")(
    lambda condition, _, change: _own(change, condition)
)
same("line", "<own_change>")

# Abilities.
phrases(
    "ability_kind",
    {name: AbilityKind(name) for name in ("equip", "loyalty", "boast", "exhaust", "power-up")},
)
rule("activations", "<ability_kind> (abilities|costs) you (activate|pay)")(
    lambda kind: On(Kind.ACTIVATE, other=kind, player=YOU)
)
rule("activations", "<ability_kind> abilities you activate that target <described>")(
    lambda kind, target: On(Kind.ACTIVATE, other=all_of(kind, Targeting(target)), player=YOU)
)


@rule("activations", "activated abilities of <plural>")
def of_sources(sources: Filter) -> On:
    """With no zone named, these are permanents (rule 109.2)."""
    placed = has(sources, In)
    return On(Kind.ACTIVATE, sources if placed else all_of(sources, In("battlefield")))


rule("activations", "<its> activated abilities")(lambda source: On(Kind.ACTIVATE, Among(source)))
rule("lasting", "<activations> <to_activate>")(_of_others)
rule("lasting", "<activations> <to_activate> unless they 're mana abilities")(
    lambda on, change: None if on.other else _of_others(replace(on, other=Not(AbilityKind("mana"))), change)
)
rule(
    "line",
    "<activations> <to_activate> . this effect can't reduce the mana in that cost to less than one mana .",
)(lambda on, change: static(CostChange(on, change[0], change[1], "leaves one")))


@rule("discount", "this ability <to_activate> [if <condition>] .")
def _own_discount(change: Delta, condition: Condition | None) -> Cost | None:
    mana, amount = change
    if amount != -1 and not (isinstance(amount, Times) and amount.factor == -1):
        return None
    less = PayMana(mana, amount.amount if isinstance(amount, Times) else 1)
    return (If(condition, less) if condition else less,)


rule("activated", "<activated> <discount>")(
    lambda ability, discount: None if ability.discount else replace(ability, discount=discount)
)

phrases("activations", {"activated abilities": On(Kind.ACTIVATE)})
rule("activations", "activated abilities of sources <qualifier>")(lambda sources: On(Kind.ACTIVATE, sources))
rule("activations", "activated abilities of (<host>|<pronoun>)")(lambda its: On(Kind.ACTIVATE, Among(its)))

rule("lasting", "<activations> cost <mana> <more_or_less>")(
    lambda on, mana, sign: (change := _change(mana, sign)) and _of_others(on, change)
)

rule("activations", "<ability_kind> abilities of <plural>")(
    lambda kind, sources: replace(of_sources(sources), other=kind)
)

rule("lasting", "<castings> cost an additional <number> life to cast")(
    lambda on, life: (Surcharge(on, (PayLife(life),)),)
)
