"""Limits on which mana pays a cost, and on which costs mana pays."""

from __future__ import annotations

from judge.games.magic.model.abilities import Spell, Static
from judge.games.magic.model.base import Effect
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.filters import Is, any_of
from judge.games.magic.model.flow import seq
from judge.games.magic.model.mana import letters_of
from judge.games.magic.model.spending import ForCost, OnlyManaFrom, OnlyOnX, SpentFrom
from judge.games.magic.oracle.phrasebook import Phrasebook

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases

phrases(
    "mana_use",
    {
        "turn (permanents|creatures|a permanent) face up": ForCost(action="turn_up"),
        "foretell (cards|a card from your hand)": ForCost(action="foretell"),
        "unlock (doors|a door)": ForCost(action="unlock"),
    },
)
rule("cost_symbol", "{x}")(lambda: ForCost("X"))
rule("cost_symbol", "{c}")(lambda: ForCost("C"))
same("mana_use", "pay a cost that contains <cost_symbol>")
rule("mana_use", "<mana_use> , <mana_use> , or [to] <mana_use>")(any_of)

rule("x_colors", "<color>")(lambda color: "".join(letters_of([color])))
rule("x_colors", "<x_colors> and/or <x_colors>")(lambda first, second: first + second)


@rule("instructions", "<instructions> spend only <x_colors> mana on x .")
def _only_on_x(effect: Effect, letters: str) -> Effect:
    return seq(effect, OnlyOnX(letters))


rule("spell", "spend only <x_colors> mana on x . <instructions>")(
    lambda letters, effect: Spell(_only_on_x(effect, letters))
)
rule("line", "spend only mana produced by <plural> to cast this spell .")(
    lambda sources: Static((OnlyManaFrom(sources),), zones=("stack",))
)

phrases("mana_from", {"{s}": Is("Snow")})
rule("mana_from", "mana from (a|an) <subtype>", "mana from <subtypes>")(Is)
rule("spent_to", "to cast <spell_in_question>")(lambda spell: (spell,))
phrases("spent_to", {"to activate this ability": (None,)})
rule("counted", "<mana_from> spent <spent_to>")(lambda sources, on: SpentFrom(sources, *on))
rule("bare_amount", "the amount of <mana_from> spent <spent_to>")(lambda sources, on: SpentFrom(sources, *on))
rule("condition", "<mana_from> was spent <spent_to>")(
    lambda sources, on: Compare(SpentFrom(sources, *on), ">=", 1)
)
