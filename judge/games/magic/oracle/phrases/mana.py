"""Adding mana, and what it may be spent on."""

from __future__ import annotations

from itertools import combinations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Keyword, Triggered, static
from judge.games.magic.model.amounts import Devotion
from judge.games.magic.model.base import Ability, Amount, Effect, Filter, Palette, every, has
from judge.games.magic.model.casting import AbilityKind, AnyManaWillDo
from judge.games.magic.model.continuous import CHOSEN, Cant, Gain, Modify
from judge.games.magic.model.effects import AddMana, Draw, GainLife, Reveal, Scry
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among, FromSource, In, Is, Not, all_of, any_of
from judge.games.magic.model.flow import Apply, ForEach, Reflexive
from judge.games.magic.model.mana import ANY_COLOR, symbols
from judge.games.magic.model.mana_making import (
    ChosenColor,
    ColorsAmong,
    CouldProduce,
    JustProduced,
    MoreMana,
    Strings,
)
from judge.games.magic.model.refs import EXILED_WITH_THIS, YOU, Each, That
from judge.games.magic.oracle.discourse import transform
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.cost_changes import is_spell

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


ANY_TYPE = (*ANY_COLOR, "C")


@rule("mana_option", "<mana>")
def _mana_option(mana: str) -> str | None:
    letters = "".join(symbols(mana))
    return letters if set(letters) <= set("WUBRGC") else None


PHRASES.series("mana_options", "mana_option", "or")
PHRASES.series("mana_mixture", "mana_option", "and/or")

# Which kind, as an instruction that adds one of it.
phrases(
    "mana_kind",
    {
        "of any one color": AddMana(ANY_COLOR),
        "in any combination of colors": AddMana(ANY_COLOR, mixed=True),
        "of (the chosen|that) color": AddMana(ANY_COLOR, palette=ChosenColor()),
    },
)
rule("mana_kind", "in any combination of <mana_mixture>")(lambda options: AddMana(options, mixed=True))
phrases("color_or_type", {"color": ANY_COLOR, "type": ANY_TYPE})
phrases(
    "one_mana",
    {
        "of any color": AddMana(ANY_COLOR),
        "of any type that (land|permanent) produced": AddMana(ANY_TYPE, palette=JustProduced()),
        "of any of the exiled card 's colors": AddMana(ANY_COLOR, palette=ColorsAmong(EXILED_WITH_THIS)),
    },
)
rule("one_mana", "of any <color_or_type> [that] (a|an) <singular> could produce")(
    lambda options, sources: AddMana(options, palette=CouldProduce(Each(sources)))
)
rule("one_mana", "of any color among <group>")(lambda group: AddMana(ANY_COLOR, palette=ColorsAmong(group)))


def _amount_of(kind: AddMana, amount: Amount) -> AddMana:
    return replace(kind, times=amount)


same("mana_added", "one mana <one_mana>")
rule("mana_added", "<mana_option> [<for_each>]")(lambda option, each: AddMana((option,), each or 1))
rule("mana_added", "<mana_options>")(AddMana)
rule("mana_added", "<quantity> <mana_option>")(lambda amount, option: AddMana((option,), amount))
rule("mana_added", "an amount of <mana_option> equal to <amount>")(
    lambda option, amount: AddMana((option,), amount)
)
rule("mana_added", "<quantity> mana <mana_kind>")(lambda amount, kind: _amount_of(kind, amount))
rule("mana_added", "<count> mana <mana_kind> <for_each>")(
    lambda amount, kind, each: _amount_of(kind, times(amount, each)) if not kind.is_fixed else None
)
rule("mana_added", "an amount of mana <mana_kind> equal to <amount>")(_amount_of)
rule("mana_added", "<mana_option> or one mana of the chosen color")(
    lambda letter: AddMana(ANY_TYPE, palette=ChosenColor(letter)) if len(letter) == 1 else None
)
same("action", "add[s] [an additional] <mana_added>")
rule("clause", "for each color among <group> , add one mana of that color", cost=-2)(
    lambda group: AddMana(ANY_COLOR, palette=ColorsAmong(group), one_of_each=True)
)
phrases("bare_amount", {"your devotion to (that|the chosen) color": Devotion((CHOSEN,))})


@PHRASES.checks.append
def _mana_has_its_kind(ability: Ability, everything: Parts) -> bool:
    """ "That land produced" needs the land; "that color" cannot be one that a loop has reached."""
    palettes = {type(part) for part in every(ability, Palette)}
    if JustProduced in palettes and not any(on.kind == Kind.MANA for on in every(ability, On)):
        return False
    return ChosenColor not in palettes or not has(ability, ForEach, Reveal)


# What it may be spent on.
rule("spent_on", "<plural>", "(a|an) <singular>")(lambda spell: spell if is_spell(spell) else None)
rule("spent_on", "<spent_on> (or|and) <spent_on>", cost=2)(any_of)
rule("ability_source", "<plural>", "(a|an) <singular>")(lambda filter: all_of(filter, In("battlefield")))
rule("ability_source", "[(a|an)] (<types>|<adjectives>) source[s] [<qualifier>]", cost=-1)(
    lambda kind, more: all_of(kind, more) if more else kind
)
same("mana_use", "cast <spent_on>")
rule("mana_use", "activate (abilities|an ability) [of <ability_source>]")(
    lambda source: all_of("ability", FromSource(source)) if source else Is("ability")
)
rule("mana_use", "activate (an equip ability|equip abilities)")(
    lambda: all_of("ability", AbilityKind("equip"))
)
rule("mana_use", "<mana_use> (or|and) [to] <mana_use>")(any_of)


def _restricted(earlier: Effect, only_for: Filter) -> Effect | None:
    adding = every(earlier, AddMana)
    if not adding or any(part.only_for for part in adding):
        return None
    return transform(
        earlier, lambda node: replace(node, only_for=only_for) if isinstance(node, AddMana) else None
    )


_PAID_FOR = That("paid for")
_UNCOUNTERABLE = Apply(Cant(On(Kind.COUNTER, Among(_PAID_FOR))))
rule("instructions", "<instructions> spend this mana only to <mana_use> .")(_restricted)
rule("instructions", "<instructions> spend this mana only on costs that contain <cost_symbol> .")(_restricted)
rule("instructions", "<instructions> this mana can't be spent to cast <spent_on> .")(
    lambda earlier, spells: _restricted(earlier, Not(spells))
)
rule(
    "instructions",
    "<instructions> spend this mana only to cast <spent_on> , and that spell can't be countered .",
)(lambda earlier, spells: _restricted(earlier, Strings(spells, None, _UNCOUNTERABLE)))
phrases(
    "mana_bonus",
    {
        "that spell can't be countered": _UNCOUNTERABLE,
        "(it|that creature) gains haste until end of turn": Apply(
            Modify(_PAID_FOR, (Gain(Keyword("haste")),))
        ),
    },
)
rule(
    "instructions",
    "<instructions> if (that|this) mana is spent (on|to cast) <spent_on> , <mana_bonus> .",
    cost=-2,
)(lambda earlier, spells, bonus: _restricted(earlier, Strings(None, spells, bonus)))


@rule(
    "instructions",
    "<instructions> when ((that|this) mana is spent|you spend this mana) to cast <spent_on> , <action> .",
)
def _when_that_mana_is_spent(earlier: Effect, spells: Filter, effect: Effect) -> Effect | None:
    if not isinstance(effect, Scry | Draw | GainLife):
        return None
    return _restricted(earlier, Strings(None, spells, Reflexive(Triggered((), effect))))


rule("lasting", "you may spend mana as though it were mana of any color to cast <spells>")(
    lambda spells: (AnyManaWillDo(On(Kind.CAST, spells, player=YOU)),)
)
rule("mana_added", "<mana_options> <for_each>")(lambda options, each: AddMana(options, each, mixed=True))
phrases(
    "mana_added", {"two mana of different colors": AddMana(tuple(map("".join, combinations(ANY_COLOR, 2))))}
)
rule("mana_use", "cast <spent_on> from <cast_origin>", cost=-1)(all_of)
phrases("how_much_more", {"twice": 2, "three times": 3})
rule(
    "line",
    "if you tap (a|an) <singular> for mana , it produces <how_much_more> as much of that mana instead .",
)(lambda source, factor: static(MoreMana(On(Kind.MANA, source, player=YOU), factor)))
phrases(
    "lasting",
    {
        "you may spend mana as though it were mana of any color": (AnyManaWillDo(),),
        "players may spend mana as though it were mana of any color": (AnyManaWillDo(everyone=True),),
    },
)
