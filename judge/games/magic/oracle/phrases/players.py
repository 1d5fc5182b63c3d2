"""Verbs about players: life, coins and dice, turns, winning and losing."""

from __future__ import annotations

from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.amounts import Half, Stat, Times, X
from judge.games.magic.model.base import Ability, Amount, Effect, Quantity, Ref, has, walk
from judge.games.magic.model.choices import ROLLED, FlipCoin, RollDie, WonFlip
from judge.games.magic.model.conditions import AllTrue, Compare
from judge.games.magic.model.effects import (
    AddMana,
    Create,
    ExchangeLife,
    ExchangeLifeWithStat,
    GainLife,
    LoseGame,
    LoseLife,
    PayLife,
    PayMana,
    Search,
    SetLife,
    WinGame,
)
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PLAYER, OpponentOf, all_of
from judge.games.magic.model.flow import If, Later, seq, steps_of
from judge.games.magic.model.mana import letters_of
from judge.games.magic.model.mana_making import KeepsMana, KeptMana
from judge.games.magic.model.refs import ACTOR, EACH_PLAYER, YOU, Both, Chosen, Each, Target, Top
from judge.games.magic.model.turns import EndTurn, ExtraCombat, ExtraTurn, InExtraTurn, SkipTurn
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, mentioned, transform
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


same("life", "<quantity> life", "life equal to <amount>")
rule("life", "<count> life <for_each>")(times)
rule("life", "half (your|their) life , <rounding>")(lambda up: Half(Stat("life", ACTOR), up))

rule("quantity", "<number> times x")(lambda factor: Times(factor, X))
rule("action", "gain[s] <life>")(GainLife)
rule("action", "lose[s] <life>")(LoseLife)
rule("action", "pay[s] <life>")(PayLife)
rule("statement", "<whose> life total becomes <number>")(lambda player, life: SetLife(life, player))

rule("action", "double your life total")(lambda: SetLife(Times(2, Stat("life", YOU)), YOU))
rule("action", "exchange life totals with <player_target>")(lambda other: ExchangeLife(Both((YOU, other))))
rule("statement", "<player_target> exchange life totals")(ExchangeLife)
phrases("action", {"win[s] the game": WinGame(), "lose[s] the game": LoseGame()})
phrases("action", {"flip[s] a coin": FlipCoin()})
phrases("condition", {"(you|they) win the flip": WonFlip(), "(you|they) lose the flip": WonFlip(lost=True)})
phrases("die", {"six-sided die": 6, **{f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)}})
rule("action", "roll a <die>")(RollDie)
rule("results", "<number> [— <number>] <bar> <instructions>")(
    lambda least, most, _, effect: (
        If(AllTrue((Compare(ROLLED, ">=", least), Compare(ROLLED, "<=", most or least))), effect),
    )
)
rule("results", "<results> <results>")(lambda earlier, more: earlier + more if len(more) == 1 else None)
PHRASES.terminal("bar")(lambda token: True if token.word == "|" else None)


@rule("instructions", "<instructions> <results>")
def _table_of_results(earlier: Effect, results: tuple[If, ...]) -> Effect | None:
    """A table has a row for every result, so its last row ends the ability."""
    roll = steps_of(earlier)[-1]
    complete = isinstance(roll, RollDie) and Compare(ROLLED, "<=", roll.sides) in walk(results[-1].condition)
    tangled = any(
        has(row, Pronoun) and has(results[:place], Create, Search, Top, Chosen, Each)
        for place, row in enumerate(results)
    )
    return seq(earlier, *results) if complete and not tangled and not has(results, Target) else None


phrases("bare_amount", {"the result": ROLLED})


PHRASES.needs(WonFlip(), FlipCoin)
PHRASES.needs(WonFlip(lost=True), FlipCoin)
PHRASES.needs(ROLLED, RollDie)


@rule("subject", "each of <one_player> 's opponents", spanned=True)
def _opponents_of_a_player(span: Span, player: Ref) -> Noted:
    return mentioned(span, Each(all_of(PLAYER, OpponentOf(player))), A_PLAYER, plural=True, each=ACTOR)


phrases("life_holder", {"your": YOU})
same("life_holder", "<player_target> 's")
rule("action", "exchange <life_holder> life total with <self> 's <stat>")(
    lambda player, this, stat: ExchangeLifeWithStat(player, stat, this) if stat != "mana value" else None
)
rule("statement", "each player 's life total becomes <bare_amount>")(
    lambda life: None if has(life, Pronoun) else SetLife(life, EACH_PLAYER)
)
rule("action", "pay[s] <mana> and <number> life")(lambda mana, life: seq(PayMana(mana), PayLife(life)))


@rule("instructions", "<sentence> . round <direction> each time .")
def _round_each_time(effect: Effect, up: bool) -> Effect | None:
    rounded: Effect = transform(
        effect, lambda node: Half(node.amount, up) if isinstance(node, _Halved) else None
    )
    return rounded if rounded != effect else None


class _Halved(Quantity, frozen=True):
    """Until a later sentence says which way to round."""

    amount: Amount


phrases("direction", {"up": True, "down": False})
phrases("quantity", {"half x": _Halved(X)})

# Turns and phases, and mana that outlasts a step.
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
