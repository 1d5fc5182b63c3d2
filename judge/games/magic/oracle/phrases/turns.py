"""Turns and phases: extra ones, skipped ones, phasing, and mana that outlasts a step."""

from __future__ import annotations

from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.base import Ability, Effect, has
from judge.games.magic.model.effects import AddMana, LoseGame
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.flow import Later, seq, steps_of
from judge.games.magic.model.mana import letters_of
from judge.games.magic.model.mana_making import KeepsMana, KeptMana
from judge.games.magic.model.refs import YOU
from judge.games.magic.model.turns import EndTurn, ExtraCombat, ExtraTurn, InExtraTurn, SkipTurn
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


rule("action", "take[s] <count> extra turn[s] after this one")(ExtraTurn)
rule(
    "statement",
    "after this [?main] phase , there (is|'s) an additional combat phase"
    " [?followed by an additional main phase]",
)(lambda in_main, then_main: ExtraCombat(then_main, in_main))
rule("statement", "there (is|'s) an additional combat phase after this phase")(ExtraCombat)


rule("action", "skip[s] (your|their) next [<number>] turn[s]")(lambda number: SkipTurn(number or 1))
rule("action", "end the turn")(EndTurn)


@rule("instructions", "<instructions> at the beginning of that turn 's end step , you lose the game .")
def _lose_after_that_turn(earlier: Effect) -> Effect | None:
    last = steps_of(earlier)[-1]
    return (
        seq(earlier, Later(On(Kind.STEP, detail="end", whilst=InExtraTurn()), LoseGame(YOU)))
        if last == ExtraTurn()
        else None
    )


@rule(
    "instructions",
    "<instructions> until end of <mana_lasts> , (you|they) don't lose this mana as steps [and phases] end .",
)
def _mana_is_kept(earlier: Effect, until: str) -> Effect | None:
    *before, last = steps_of(earlier)
    return seq(*before, KeptMana(last, until)) if isinstance(last, AddMana) else None


phrases("mana_lasts", {"turn": "turn", "combat": "combat"})
rule("lasting", "<you_or_all> don't lose unspent [<color>] mana as steps and phases end")(
    lambda players, color: (KeepsMana(players, color and letters_of([color])[0]),)
)


@PHRASES.checks.append
def _kept_mana_is_not_for_payments(ability: Ability, everything: Parts) -> bool:
    """A payment uses mana abilities in ways of its own, which would lose track of what stays."""
    return not isinstance(ability, Activated) or not has(ability, KeptMana)
