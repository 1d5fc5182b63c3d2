"""What the place of a pronoun rules out: what damages "it" is not "it", and what is cast is no token."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import astuple

from judge.games.magic.model.base import Node, Ref, every, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import Boost, CopyOf, MayPlay, Modify
from judge.games.magic.model.effects import Attach, Create, Damage, Fight, Move, PutCounters, Tap, Untap
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among, Is, Shares
from judge.games.magic.model.flow import If, Unless
from judge.games.magic.model.making import CreateCopy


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
        case On(Kind.BLOCK, Among(blocker), Among(attacker)):
            yield blocker, attacker
        case Fits(ref, Shares(_, other)):
            yield ref, other
        case Move(what=what, attached_to=host) if host:
            yield what, host


Unfit = Literal["token", "group", "no permanent", "top card"]


def unfit(node: Node) -> Iterator[tuple[object, Unfit]]:
    """Parts of the node, each with a kind of thing that a pronoun in it cannot mean."""
    match node:
        case Fits(ref, filter) if Is("card") in walk(filter):
            yield ref, "token"
        case MayPlay(cards):
            yield cards, "token"
        case CastOneOf(cards, spells):
            yield cards, "token"
            yield spells, "top card"  # "If it's a spell with lesser mana value" is not less than itself.
        case Unless(effect, cost, by) if _creates(effect):
            yield (cost, by), "token"
        case If(condition, then, otherwise) if _creates(otherwise):  # Those were never made.
            yield (condition, *(part for part in every(then, CreateCopy))), "token"
        case PutCounters(on=what) | Tap(what) | Untap(what) | Damage(to=what) if not any(walk(astuple(what))):
            yield what, "no permanent"
        case CopyOf(original):
            yield original, "group"
        case Create(size=size) if size:
            yield size, "token"
        case Modify(what, changes) if any(isinstance(change, Boost) for change in changes):
            yield what, "no permanent"


def _creates(effect: object) -> bool:
    return has(effect, Create, CreateCopy)
