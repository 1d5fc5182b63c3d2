"""Extra turns, additional combat phases, and phasing out."""

from __future__ import annotations

from judge.cards.model.turns import ExtraCombat, ExtraTurn, PhaseOut
from judge.cards.reader.grammar import rule

rule("action", "take[s] <count> extra turn[s] after this one")(ExtraTurn)
rule(
    "statement",
    "after this [?main] phase , there (is|'s) an additional combat phase"
    " [?followed by an additional main phase]",
)(lambda in_main, then_main: ExtraCombat(then_main, in_main))
rule("statement", "there (is|'s) an additional combat phase after this phase")(ExtraCombat)
rule("statement", "<objects> phase[s] out")(PhaseOut)
