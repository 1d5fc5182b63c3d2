"""Commanders: "a commander you control", "if you control your commander"."""

from __future__ import annotations

from judge.cards.model.events import On
from judge.cards.model.filters import SPELL, Is, OwnedBy, all_of
from judge.cards.model.refs import YOU
from judge.cards.reader.grammar import phrases, rule
from judge.cards.reader.rules.events import about
from judge.cards.reader.rules.nouns import Noun

COMMANDER = Is("commander")
YOURS = all_of(COMMANDER, OwnedBy(YOU))

phrases("head", {"commander": Noun(COMMANDER), "commanders": Noun(COMMANDER, True)})
phrases("adjective", {"commander": COMMANDER})
phrases("described", {"your commander": YOURS})
phrases("so_many", {"your commander": ((">=", 1), YOURS)})

_CAST = all_of(SPELL, YOURS)
rule("player_does", "cast[s] your commander", spanned=True)(
    lambda span: about(span, "subject", _CAST, On("cast", _CAST))
)
