"""How senses make up phrases, in any language. `judge.parser` gives the pattern syntax.

A pattern's words are the lexicon's labels, and `prep:on` is one preposition. The symbol `phrase` is any piece
of a clause. The order of those pieces is left to `judge.talk.clauses`.
"""

from judge.talk.grammar import amounts, nouns, pieces, qualifiers, time
from judge.talk.grammar.base import GRAMMAR

__all__ = ["GRAMMAR", "amounts", "nouns", "pieces", "qualifiers", "time"]
