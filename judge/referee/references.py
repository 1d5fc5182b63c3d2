"""Before anything is played: every name in the script must be one that could exist in the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.kernel.game import AnyGame
from judge.scenario.model import (
    Act,
    Assign,
    Choose,
    Claim,
    Expect,
    Fact,
    Manual,
    Missed,
    Order,
    Resolve,
    Step,
    written,
)


def check(game: AnyGame, script: Sequence[Step]) -> None:
    seen: set[str] = set()
    for step in written(script):
        for reference in _in_step(game, step):
            if reference not in seen:
                seen.add(reference)
                game.check_reference(reference, step.line)


def _in_step(game: AnyGame, step: Step) -> Iterator[str]:
    match step:
        case Missed():
            yield step.source
        case Act(action=action) | Manual(action=action):
            verb = game.vocabulary.verbs.get(action.verb) or game.vocabulary.manual[action.verb]
            if verb.value == "reference":
                yield action.subject
            yield from (name for pair in action.pairs for name in pair if name)
            for key, value in action.details.items():
                if verb.keys.get(key) in ("reference", "references"):
                    yield from [value] if isinstance(value, str) else value
        case Choose(asker=str(asker)):
            yield asker
        case Order():
            yield from step.triggers
        case Assign():
            for source, shares in step.damage.items():
                yield from (source, *shares)
        case Resolve() if step.what not in ("top", "all"):
            yield step.what
        case Claim() | Expect():
            for fact in step.facts:
                yield from _in_fact(fact)


def _in_fact(fact: Fact) -> Iterator[str]:
    if fact.path[0] == "cards":
        yield fact.path[1]
    elif fact.path[0] in ("stack", "zones") and not isinstance(fact.value, int):
        yield from fact.value
