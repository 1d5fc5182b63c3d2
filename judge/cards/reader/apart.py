"""Pairs of things that a sentence keeps apart: what damages, blocks, fights or copies "it" is not "it"."""

from __future__ import annotations

from collections.abc import Iterator

from judge.cards.model.base import Node, Ref
from judge.cards.model.conditions import Fits
from judge.cards.model.continuous import CopyOf, Modify
from judge.cards.model.effects import Attach, Damage, Fight, Move
from judge.cards.model.events import On
from judge.cards.model.filters import Among, Shares


def pairs(node: Node) -> Iterator[tuple[Ref, object]]:
    """The subject, and the part of the node that speaks of something else."""
    match node:
        case Damage(source=source, to=to):
            yield source, to
        case Fight(first, second):
            yield first, second
        case Attach(what, to):
            yield what, to
        case Modify(what, changes):
            yield from ((what, change.original) for change in changes if isinstance(change, CopyOf))
        case On("block", Among(blocker), Among(attacker)):
            yield blocker, attacker
        case Fits(ref, Shares(_, other)):
            yield ref, other
        case Move(what=what, attached_to=host) if host:
            yield what, host
