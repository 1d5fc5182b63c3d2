"""Verbs about players: life, choices, coins and dice, winning and losing."""

from __future__ import annotations

from judge.cards.model.amounts import Stat, Times
from judge.cards.model.base import Ability
from judge.cards.model.chance import ROLLED, FlipCoin, RollDie, WonFlip
from judge.cards.model.conditions import Untrue
from judge.cards.model.effects import Choose, ChooseWord, GainLife, LoseGame, LoseLife, PayLife, WinGame
from judge.cards.model.exchanges import ExchangeLife, SetLife
from judge.cards.model.refs import YOU, Both, Chosen, That
from judge.cards.model.scope import Remembered
from judge.cards.reader.checks import CHECKS, parts
from judge.cards.reader.discourse import mentioned
from judge.cards.reader.grammar import phrases, rule, same
from judge.cards.reader.rules.amounts import times
from judge.cards.reader.rules.references import A_PLAYER

same("life", "<quantity> life", "life equal to <amount>")
rule("life", "<count> life <for_each>")(times)
rule("action", "gain[s] <life>")(GainLife)
rule("action", "lose[s] <life>")(LoseLife)
rule("action", "pay[s] <life>")(PayLife)
rule("statement", "<whose> life total becomes <number>")(lambda player, life: SetLife(life, player))
rule("statement", "your life total becomes [equal to] <amount>")(lambda life: SetLife(life, YOU))
rule("action", "double your life total")(lambda: SetLife(Times(2, Stat("life", YOU)), YOU))
rule("action", "exchange life totals with <player_target>")(lambda other: ExchangeLife(Both((YOU, other))))
rule("statement", "<player_target> exchange life totals")(ExchangeLife)
phrases("action", {"win[s] the game": WinGame(), "lose[s] the game": LoseGame()})
phrases(
    "action",
    {
        "choose[s] a color": ChooseWord("color"),
        "choose[s] a creature type": ChooseWord("creature type"),
        "choose[s] a basic land type": ChooseWord("basic land type"),
    },
)
rule("action", "choose (a|an) <player_noun>", spanned=True)(
    lambda span, players: mentioned(
        span, That("chosen player"), A_PLAYER, Choose(Remembered(Chosen(players), "chosen player"))
    )
)

phrases("action", {"flip[s] a coin": FlipCoin()})
phrases("condition", {"you win the flip": WonFlip(), "you lose the flip": Untrue(WonFlip())})
phrases("die", {"six-sided die": 6, **{f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)}})
rule("action", "roll a <die>")(RollDie)
phrases("bare_amount", {"the result": ROLLED})


@CHECKS.append
def _chance_has_spoken(ability: Ability, x_in_cost: bool) -> bool:
    everything = list(parts(ability))
    flips = WonFlip() not in everything or FlipCoin() in everything
    return flips and (ROLLED not in everything or any(isinstance(part, RollDie) for part in everything))
