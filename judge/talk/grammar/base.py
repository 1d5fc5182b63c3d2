"""The grammar that the modules beside this one add to."""

from judge.parser import Grammar

_WITH_A_VALUE = """card name person relation pronoun whose whose_after det number signed size boost symbols
    noun subtype bearer color keyword ability_word way state quality unit counter_kind zone place across
    step which_turn end_of when aux verb wh how query format thereon being_right particle idiom filler
    payoff condition
    ordinal"""

GRAMMAR = Grammar(given=_WITH_A_VALUE.split())
rule, same = GRAMMAR.rule, GRAMMAR.same
