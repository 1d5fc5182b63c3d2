"""What a permanent has chosen as it entered: a name, a player, one of the card's own options."""

from __future__ import annotations

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.abilities import Static, Triggered
from judge.games.magic.model.base import Ability, Ref, walk
from judge.games.magic.model.conditions import AllTrue
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import ChooseWord
from judge.games.magic.model.filters import ControlledBy, With
from judge.games.magic.model.naming import CHOSEN_PLAYER, ChoosePlayer, ChosenNumber, WasChosen
from judge.games.magic.model.refs import THIS
from judge.games.magic.model.types import CREATURE_TYPES
from judge.games.magic.oracle.discourse import A_PLAYER, mentioned
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.entering import as_it_enters

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


rule("action", "choose a color other than <color>", cost=1)(
    lambda color: ChooseWord("color", tuple(each for each in COLORS.values() if each != color))
)
rule("action", "choose a creature type other than <subtype>", cost=1)(
    lambda word: ChooseWord("creature type", tuple(sorted(CREATURE_TYPES - {word})))
)
rule("statics", "<as_entering> choose (a|an) <player_noun> .")(
    lambda _, kind: (as_it_enters(ChoosePlayer(kind)),)
)
rule("one_player", "the chosen (player|opponent)", cost=1, spanned=True)(
    lambda span: mentioned(span, CHOSEN_PLAYER, A_PLAYER)
)

# Anchor words (rule 614.12c).
PHRASES.terminal("anchor")(
    lambda token: token.written if token.written.istitle() and token.word.isalpha() else None
)
rule("anchored", "• <anchor> — <line>")(
    lambda word, found: (word, found if isinstance(found, tuple) else (found,))
)


@rule("line", "<as_entering> choose <anchor> or <anchor> . <anchored> <anchored>")
def _anchor_words(
    _: Ref, first: str, second: str, *options: tuple[str, tuple[Ability, ...]]
) -> tuple[Ability, ...] | None:
    if (first, second) != tuple(word for word, _ in options):
        return None
    found: list[Ability] = [as_it_enters(ChooseWord("word", (first, second)))]
    for word, abilities in options:
        for ability in abilities:
            if not isinstance(ability, Static | Triggered):
                return None
            condition = (
                AllTrue((WasChosen(word), ability.condition)) if ability.condition else WasChosen(word)
            )
            found.append(replace(ability, condition=condition))
    return tuple(found)


phrases("quality", {"the chosen player": ControlledBy(CHOSEN_PLAYER)})  # 702.16k


@PHRASES.checks.append
def _protection_is_its_own(ability: Ability, everything: Parts) -> bool:
    """Granted to something else, it would ask that permanent which player it chose."""
    granted = (
        change.ability
        for part in walk(ability)
        if isinstance(part, Modify) and part.what != THIS
        for change in part.changes
        if isinstance(change, Gain)
    )
    return not any(CHOSEN_PLAYER in walk(each) for each in granted)


_NUMBERS = tuple(map(str, range(17)))
"""No card has a higher mana value than these, and an answer that is not among them is not taken."""
rule("statics", "<as_entering> choose a number .")(lambda _: (as_it_enters(ChooseWord("number", _NUMBERS)),))
phrases("possession", {"mana value equal to the chosen number": With("mana value", "=", ChosenNumber())})
