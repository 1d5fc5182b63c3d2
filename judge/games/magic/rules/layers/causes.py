"""Which effect made a permanent what it is, for a refusal to name."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.magic.rules.layers.derive import derive
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits
from judge.kernel.errors import Illegal
from judge.record import Message, say

Stages = dict[Obj, list[tuple[Obj | None, Traits]]]


def _stages(game: State) -> Stages:
    found: Stages = {}
    derive(game, lambda _, source, obj, traits: found.setdefault(obj, []).append((source, traits)))
    return found


def cause(obj: Obj, fact: Callable[[Traits], object], key: str) -> list[Message]:
    """What last made the fact true of it. Nothing, if it always was or is its own doing."""
    found, held = [], fact(obj.base)
    for source, traits in obj.game.derived("stages", _stages).get(obj, ()) if obj.traits != obj.base else ():
        if fact(traits) and not held:
            found = (
                []
                if source is obj
                else [say(key if source else "target.from_counter", card=obj, source=source or "")]
            )
        held = fact(traits)
    return found if held else []


def granted(obj: Obj, keyword: str) -> list[Message]:
    return cause(
        obj, lambda traits: keyword in obj.game.ruleset.kit(traits.abilities).keywords, "target.granted"
    )


def unmade(obj: Obj) -> list[Message]:
    return cause(obj, lambda traits: "Creature" not in traits.types, "target.unmade")


def explained(refusal: Illegal, causes: list[Message]) -> Illegal:
    if causes:
        refusal.reason = say("word.sentences", parts=[refusal.reason, *causes])
    return refusal
