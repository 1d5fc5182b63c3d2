"""Verbs about permanents and spells: damage, tap, counters, tokens, countering."""

from __future__ import annotations

from judge.cards.model.base import Ability, Amount, Effect, Ref
from judge.cards.model.card import Face, token
from judge.cards.model.effects import (
    Attach,
    Counter,
    Create,
    Damage,
    Fight,
    PutCounters,
    Regenerate,
    RemoveCounters,
    Tap,
    Transform,
    Untap,
)
from judge.cards.model.filters import all_of
from judge.cards.model.mana import COLORS
from judge.cards.model.refs import That
from judge.cards.model.types import CARD_TYPES
from judge.cards.reader.discourse import (
    mentioned,
)
from judge.cards.reader.grammar import Noted, Span, phrases, rule
from judge.cards.reader.rules.amounts import times
from judge.cards.reader.rules.references import picked

rule("statement", "<one_object> deal[s] <quantity> damage to <recipients>")(
    lambda source, amount, to: Damage(amount, to, source)
)
rule("statement", "<one_object> deal[s] damage equal to <amount> to <recipients>")(
    lambda source, amount, to: Damage(amount, to, source)
)
rule("statement", "<one_object> deal[s] damage to <recipients> equal to <amount>")(
    lambda source, to, amount: Damage(amount, to, source)
)
rule("statement", "<one_object> fight[s] <one_object>")(Fight)


@rule(
    "statement",
    "<one_object> deal[s] <count> damage divided as you choose among (<mixed_target>|<object_target>)",
)
def _(source: Ref, amount: Amount, to: Ref) -> Effect:
    return Damage(amount, to, source, divided=True)


rule("action", "tap[s] <objects>")(Tap)
rule("action", "untap[s] <objects>")(Untap)
rule("action", "tap[s] <some>", spanned=True)(lambda span, some: picked(span, some, Tap))
rule("action", "untap[s] <some>", spanned=True)(lambda span, some: picked(span, some, Untap))
rule("action", "regenerate <objects>")(Regenerate)
rule("action", "transform <one_object>")(Transform)
rule("action", "attach <one_object> to <one_object>")(Attach)
rule("action", "counter <one_object>")(Counter)
rule("action", "put[s] <quantity> <counter_kind> counter[s] on <objects>")(
    lambda count, kind, on: PutCounters(kind, count, on)
)
rule("action", "put[s] <count> <counter_kind> counter[s] on <objects> <for_each>")(
    lambda count, kind, on, each: PutCounters(kind, times(count, each), on)
)
rule("action", "remove[s] <count> <counter_kind> counter[s] from <one_object>")(
    lambda count, kind, on: RemoveCounters(kind, count, on)
)

phrases("token_colors", {"colorless": ()})
rule("token_colors", "<color> [and <color>]")(
    lambda *colors: tuple(color for color in COLORS.values() if color in colors)
)
rule("type_words", "<subtype>", "<card_type>")(lambda word: (word,))
rule("type_words", "<type_words> (<subtype>|<card_type>)")(lambda earlier, word: (*earlier, word))


@rule("token", "[<size>] <token_colors> <type_words> token[s] [with <abilities>]")
def _(
    size: tuple[Amount, Amount] | None,
    colors: tuple[str, ...],
    words: tuple[str, ...],
    abilities: tuple[Ability, ...] | None,
) -> Face | None:
    types = " ".join(word for word in words if word in CARD_TYPES)
    subtypes = " ".join(word for word in words if word not in CARD_TYPES)
    if not types or ("Creature" in words) != (size is not None):
        return None
    if size is None:
        return token(f"{types} — {subtypes}", *(abilities or ()), colors=colors)
    power, toughness = size
    if not isinstance(power, int) or not isinstance(toughness, int):
        return None
    return token(f"{types} — {subtypes}", *(abilities or ()), pt=(power, toughness), colors=colors)


@rule("action", "create[s] <quantity> [?tapped] <token> [<for_each>]", spanned=True)
def _(span: Span, count: Amount, tapped: bool, face: Face, each: Amount | None) -> Noted:
    number = times(count, each) if each else count
    nouns = all_of("token", *face.types, *face.subtypes)
    return mentioned(span, That("created"), nouns, Create(face, number, tapped=tapped), plural=number != 1)
