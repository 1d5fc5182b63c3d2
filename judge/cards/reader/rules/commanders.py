"""Casting a commander, as an event."""

from __future__ import annotations

from judge.cards.model.casting import IsCommander
from judge.cards.model.events import On
from judge.cards.model.filters import SPELL, OwnedBy, all_of
from judge.cards.model.refs import YOU
from judge.cards.reader.grammar import rule
from judge.cards.reader.rules.events import about

_YOURS = all_of(SPELL, IsCommander(), OwnedBy(YOU))
rule("player_does", "cast[s] your commander", spanned=True)(
    lambda span: about(span, "subject", _YOURS, On("cast", _YOURS))
)
