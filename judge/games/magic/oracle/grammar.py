"""The grammar of card text, whose rules build the ability model. `judge.parser` gives the pattern syntax."""

from judge.parser import Grammar, Noted, Span

__all__ = ["GRAMMAR", "Noted", "Span", "phrases", "rule", "same", "series", "terminal"]

GRAMMAR = Grammar()
rule, same, phrases = GRAMMAR.rule, GRAMMAR.same, GRAMMAR.phrases
terminal, series = GRAMMAR.terminal, GRAMMAR.series
