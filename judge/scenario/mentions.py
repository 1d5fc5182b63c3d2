"""The cards that a step takes to exist, and whose they would be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.kernel.setup import Action
from judge.names import fold
from judge.scenario.model import Act, Choose, Claim, Expect, Manual, Missed, Step, written


class Mention(NamedTuple):
    name: str
    player: str
    """Who has it: as the step says, or else most likely."""
    sure: bool
    """The step says whose it is."""
    action: Action | None = None
    """The action that it is the subject of."""


def mentions(step: Step, players: Sequence[str]) -> Iterator[Mention]:
    for mention in (each for inner in written([step]) for each in _mentions(inner, players)):
        name = mention.name.partition("#")[0]
        owner = next((each for each in players if fold(name).startswith(f"{fold(each)}'s ")), None)
        if owner:
            yield Mention(name[len(owner) + 3 :], owner, True, mention.action)
        elif fold(name) not in map(fold, players):
            yield mention._replace(name=name)


def _mentions(step: Step, players: Sequence[str]) -> Iterator[Mention]:
    def other(player: str) -> str:
        return players[(players.index(player) + 1) % len(players)]

    match step:
        case Act(action=action):
            player = action.player
            if action.subject and action.verb != "roll":
                own = action.verb not in ("ignore", "end_effect")
                yield Mention(action.subject, player if own else other(player), own, action)
            yield from (Mention(first, player, True) for first, _ in action.pairs)
            yield from (Mention(name, player, True) for name in action.details.get("paying", ()))
            for name in action.details.get("splice", ()):
                yield Mention(name, player, True, action)
            others = [*(second for _, second in action.pairs), action.details.get("against")]
            for name in dict.fromkeys([*others, *action.details.get("targets", ())]):
                if name:
                    yield Mention(name, other(player), False)
        case Missed():
            yield Mention(step.source, step.player, True)
        case Manual(action=action):
            whose = action.player or players[0]
            if action.verb in ("move", "add_counters"):
                yield Mention(action.subject if action.verb == "move" else action.details["to"], whose, False)
            yield from (Mention(name, whose, False) for name, _ in action.pairs)
        case Choose(asker=str(asker)):
            yield Mention(asker, step.player, False)
        case Claim() | Expect():
            speaker = step.player if isinstance(step, Claim) else players[-1]
            for name in dict.fromkeys(fact.path[1] for fact in step.facts if fact.path[0] == "cards"):
                yield Mention(name, other(speaker), False)
