"""Modal spells and abilities (rule 700.2)."""

from __future__ import annotations

from judge.games.magic.model.abilities import AdditionalCost, Spell, Triggered
from judge.games.magic.model.base import Ability, Condition, Effect, every
from judge.games.magic.model.casting import ModesChosen
from judge.games.magic.model.effects import Move, PayMana
from judge.games.magic.model.flow import Modal
from judge.games.magic.model.refs import Target
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


phrases(
    "mode_count",
    {
        "one": (1, 1), "two": (2, 2), "three": (3, 3), "one or both": (1, 2), "one or more": (1, None),
        "up to one": (0, 1), "up to two": (0, 2), "up to three": (0, 3), "any number": (0, None),
    },
)  # fmt: skip
rule("modes", "• [<flavor_word>] <instructions>")(lambda _, effect: (effect,))
rule("modes", "<modes> • [<flavor_word>] <instructions>")(lambda earlier, _, effect: (*earlier, effect))


@rule("modal", "choose <mode_count> — <modes>")
def _choose_modes(count: tuple[int, int | None], modes: tuple[Effect, ...]) -> Effect:
    return Modal(modes, count[0], count[1] or len(modes))


phrases(
    "mode_limit",
    {
        "that hasn't been chosen": "once",
        "that hasn't been chosen this turn": "once a turn",
        "at random": "at random",
    },
)
rule("modal", "choose one <mode_limit> — <modes>")(lambda limit, modes: Modal(modes, limit=limit))


@PHRASES.checks.append
def _limits_are_for_triggers(ability: Ability, everything: Parts) -> bool:
    limited = any(isinstance(part, Modal) and part.limit for part in everything)
    return not limited or isinstance(ability, Triggered)


rule("modal", "choose <number> . you may choose the same mode more than once . <modes>")(
    lambda number, modes: Modal(modes, number, number, repeats=True)
)


@PHRASES.checks.append
def _repeated_modes_are_the_whole_spell(ability: Ability, everything: Parts) -> bool:
    """And none brings its target back, which the next use of the mode would have to take for a new object."""
    repeated = [part for part in everything if isinstance(part, Modal) and part.repeats]
    moves = every(tuple(repeated), Move)
    if any(move.to == "battlefield" and isinstance(move.what, Target) for move in moves):
        return False
    return not repeated or (isinstance(ability, Spell) and repeated == [ability.effect])


# Modes with costs of their own (rule 700.2h).
rule("priced_mode", "+ <mana> — <instructions>")(lambda mana, effect: ((mana, effect),))
rule("priced_mode", "<priced_mode> + <mana> — <instructions>")(lambda earlier, *one: (*earlier, one))


@rule("spell", "<priced_mode>")
def _priced(modes: tuple[tuple[str, Effect], ...], most: int | None = None) -> tuple[Ability, ...]:
    costs = (AdditionalCost((PayMana(mana),), times=ModesChosen(n)) for n, (mana, _) in enumerate(modes, 1))
    return (*costs, Spell(Modal(tuple(effect for _, effect in modes), 1, most or len(modes))))


@rule(
    "modal",
    "choose one . if <condition> [as you cast this spell] , [?you may] choose <wider> instead . <modes>",
)
def _wider_choice_of_modes(
    condition: Condition, optional: bool, wider: tuple[int, int | None], modes: tuple[Effect, ...]
) -> Effect:
    least, most = wider
    return Modal(modes, wider_if=condition, wider=(min(1, least) if optional else least, most or len(modes)))


phrases("wider", {"(both|two)": (2, 2), "any number": (0, None), "one or more": (1, None)})
rule("tiers", "• <mana> — <instructions>")(lambda mana, effect: ((mana, effect),))
rule("tiers", "<tiers> • <mana> — <instructions>")(lambda earlier, *one: (*earlier, one))
rule("spell", "tiered <tiers>")(lambda modes: _priced(modes, 1))
