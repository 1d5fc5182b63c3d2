"""Extra turns, additional combat phases, and phasing out."""

from __future__ import annotations

from judge.cards.model.base import Effect
from judge.cards.model.events import On
from judge.cards.model.flow import Repeat, Seq, seq
from judge.cards.model.turns import EndTurn, ExtraCombat, ExtraTurn, LoseAfterExtraTurn, PhaseOut, SkipTurn
from judge.cards.reader.grammar import phrases, rule
from judge.cards.reader.rules.events import ROLE

rule("action", "take[s] <count> extra turn[s] after this one")(ExtraTurn)
rule(
    "statement",
    "after this [?main] phase , there (is|'s) an additional combat phase"
    " [?followed by an additional main phase]",
)(lambda in_main, then_main: ExtraCombat(then_main, in_main))
rule("statement", "there (is|'s) an additional combat phase after this phase")(ExtraCombat)
rule("statement", "<objects> phase[s] out")(PhaseOut)
rule("statement", "after this [?main] phase , there are <number> additional combat phases")(
    lambda in_main, number: Repeat(number, ExtraCombat(after_main_only=in_main))
)
rule(
    "statement",
    "there (is|'s) an additional combat phase after this phase [,] followed by an additional main phase",
)(lambda: ExtraCombat(then_main=True))
rule("action", "skip[s] (your|their) next [<number>] turn[s]")(lambda number: SkipTurn(number or 1))
rule("action", "end the turn")(EndTurn)
phrases("does", {"phase[s] out": (On("phase_out", ROLE),), "phase[s] in": (On("phase_in", ROLE),)})


@rule("instructions", "<instructions> at the beginning of that turn 's end step , you lose the game .")
def _(earlier: Effect) -> Effect | None:
    last = earlier.effects[-1] if isinstance(earlier, Seq) else earlier
    return seq(earlier, LoseAfterExtraTurn()) if last == ExtraTurn() else None
