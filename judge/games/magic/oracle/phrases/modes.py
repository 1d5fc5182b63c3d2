"""Modal spells and abilities (rule 700.2)."""

from __future__ import annotations

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.flow import Modal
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
