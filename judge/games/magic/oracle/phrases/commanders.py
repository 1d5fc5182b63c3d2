"""Casting a commander, as an event."""

from __future__ import annotations

from judge.games.magic.model.casting import IsCommander
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import SPELL, OwnedBy, all_of
from judge.games.magic.model.refs import YOU
from judge.games.magic.oracle.grammar import rule
from judge.games.magic.oracle.phrases.events import about

_YOURS = all_of(SPELL, IsCommander(), OwnedBy(YOU))
rule("player_does", "cast[s] your commander", spanned=True)(
    lambda span: about(span, "subject", _YOURS, On("cast", _YOURS))
)
