"""Verbs about players: life, choices, winning and losing."""

from __future__ import annotations

from judge.cards.model.effects import ChooseWord, GainLife, LoseGame, LoseLife, PayLife, WinGame
from judge.cards.reader.grammar import phrases, rule, same
from judge.cards.reader.rules.amounts import times

same("life", "<quantity> life", "life equal to <amount>")
rule("life", "<count> life <for_each>")(times)
rule("action", "gain[s] <life>")(GainLife)
rule("action", "lose[s] <life>")(LoseLife)
rule("action", "pay[s] <life>")(PayLife)
phrases("action", {"win[s] the game": WinGame(), "lose[s] the game": LoseGame()})
phrases(
    "action",
    {"choose[s] a color": ChooseWord("color"), "choose[s] a creature type": ChooseWord("creature type")},
)
