"""Phrases about where something came from: reanimating Auras, champions, the sources of abilities."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword, Static
from judge.games.magic.model.amounts import Times
from judge.games.magic.model.base import Ability, Effect, Filter, has
from judge.games.magic.model.casting import LifeForMana
from judge.games.magic.model.conditions import Compare, any_in
from judge.games.magic.model.continuous import Lose, Replace, Scale
from judge.games.magic.model.effects import Attach
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among, BroughtByThis, In, Is, all_of
from judge.games.magic.model.flow import Later, seq
from judge.games.magic.model.refs import HOST, ITSELF, Only, SourceOf, Target, That
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Traits
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


phrases("qualifier", {"put onto the battlefield with (this aura|~)": BroughtByThis()})
rule("host", "enchanted <card_type> card", spanned=True)(lambda span, kind: mentioned(span, HOST, Is(kind)))


@rule("new_trait", "loses <quoted>")
def _loses_quoted_ability(abilities: tuple[Ability, ...]) -> Traits | None:
    """An Aura has one enchant ability, so the keyword's name is enough to tell which is meant."""
    match abilities:
        case (Keyword("enchant"),):
            return (Lose("enchant"),)
    return None


@rule("instructions", "<instructions> when this (aura|enchantment) leaves the battlefield , <sentence> .")
def _when_this_aura_leaves(earlier: Effect, effect: Effect) -> Effect | None:
    leaves = On(Kind.MOVE, ITSELF, origin="battlefield")
    return seq(earlier, Later(leaves, effect)) if has(earlier, Attach) and not has(effect, Target) else None


@rule("line", "compleated")
def _compleated() -> Ability:  # 702.150a
    fewer = Replace(On(Kind.COUNTERS, ITSELF, detail="loyalty"), Scale(plus=Times(-1, LifeForMana())))
    return Static((fewer,), Compare(LifeForMana(), ">=", 1))


@rule(
    "condition",
    "(an ability of (a|an) <singular>|a <singular> 's ability) is countered this way",
    spanned=True,
)
def _ability_of_a_source(span: Span, kind: Filter) -> Noted:
    source = Only(SourceOf(That("countered")), all_of(kind, In("battlefield")))
    return mentioned(span, source, kind, any_in(source))


rule("activations", "activated abilities of <pronoun>")(lambda source: On(Kind.ACTIVATE, Among(source)))
