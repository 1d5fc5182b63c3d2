"""Out-of-order sequencing: finds an order in which a player's batch of actions would have been legal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations

from msgspec.structs import replace

from judge.scenario.model import Act, Step

LONGEST_BATCH = 4


def batch_around(script: Sequence[Step], step: Act) -> list[Act]:
    """The step with its neighbours, as far as they are the same player's actions with no pause between."""

    def joins(index: int) -> bool:
        """Whether that step follows straight on the one before."""
        pair = script[index - 1 : index + 1] if 0 < index < len(script) else ()
        acts = [each for each in pair if isinstance(each, Act) and not each.before]
        return len(acts) == 2 and not acts[1].at and acts[0].action.player == acts[1].action.player

    first = last = step.index
    while last - first + 1 < LONGEST_BATCH and (joins(first) or joins(last + 1)):
        if joins(last + 1) and (not joins(first) or last - step.index <= step.index - first):
            last += 1
        else:
            first -= 1
    return [each for each in script[first : last + 1] if isinstance(each, Act)]


def other_orders(batch: Sequence[Act], declarations: Sequence[str]) -> Iterator[list[Act]]:
    """Each starts when the batch did, and makes a declaration that was made piecemeal all at once."""
    for order in permutations(batch):
        steps: list[Act] = []
        for step in order:
            last, action = steps[-1].action if steps else None, step.action
            if last and last.verb == action.verb in declarations and last.details == action.details:
                steps[-1] = replace(steps[-1], action=replace(last, pairs=last.pairs + action.pairs))
            else:
                steps.append(replace(step, at=None if steps else batch[0].at))
        if len(steps) < len(batch) or list(order) != list(batch):
            yield steps
