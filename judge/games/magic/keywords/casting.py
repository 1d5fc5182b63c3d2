"""Keywords that are other ways to cast a card, or extra costs for it."""

from __future__ import annotations

from collections.abc import Iterator

from judge.cards.model.abilities import AdditionalCost, AlternativeCost, Keyword, Triggered
from judge.cards.model.amounts import TimesPaid
from judge.cards.model.base import Ability, Effect
from judge.cards.model.conditions import Fits, was_paid
from judge.cards.model.effects import CopySpell, PayMana, RemoveCounters
from judge.cards.model.events import On, beginning_of
from judge.cards.model.filters import HasCounter, In, Not, all_of
from judge.cards.model.refs import ITSELF, THIS, YOU
from judge.games.magic.keywords.table import keyword


class CastSuspended(Effect, frozen=True):
    """Casting a card whose last time counter is gone: optional today, compulsory in 2014."""


@keyword("kicker", "multikicker")
def _kicker(kicker: Keyword) -> Iterator[Ability]:  # 702.33
    yield AdditionalCost(kicker.cost, "kicker", repeatable=kicker.name == "multikicker")


@keyword("flashback")
def _flashback(flashback: Keyword) -> Iterator[Ability]:  # 702.34
    yield AlternativeCost("flashback", flashback.cost, zone="graveyard", exiled_after=True)


@keyword("overload")
def _overload(overload: Keyword) -> Iterator[Ability]:  # 702.96
    yield AlternativeCost("overload", overload.cost)


@keyword("morph", "megamorph")
def _morph(_: Keyword) -> Iterator[Ability]:  # 702.37
    yield AlternativeCost("morph", (PayMana("{3}"),), face_down=True)


@keyword("replicate")
def _replicate(replicate: Keyword) -> Iterator[Ability]:  # 702.56
    yield AdditionalCost(replicate.cost, "replicate", repeatable=True)
    copies = CopySpell(THIS, TimesPaid("replicate"))
    yield Triggered((On("cast", ITSELF),), copies, was_paid("replicate"), zones=("stack",))


@keyword("suspend")
def _suspend(_: Keyword) -> Iterator[Ability]:  # 702.62
    counting = HasCounter("time")
    yield Triggered(
        (beginning_of("upkeep", YOU),),
        RemoveCounters("time", 1, THIS),
        Fits(THIS, counting),
        zones=("exile",),
    )
    last_removed = On("remove_counters", all_of(ITSELF, Not(counting)), detail="time")
    yield Triggered((last_removed,), CastSuspended(), Fits(THIS, In("exile")), zones=("exile",))
