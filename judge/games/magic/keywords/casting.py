"""Keywords that are other ways to cast a card, or extra costs for it."""

from __future__ import annotations

from collections.abc import Iterator

from judge.cards.model.abilities import AdditionalCost, AlternativeCost, Keyword, Triggered
from judge.cards.model.amounts import TimesPaid
from judge.cards.model.base import Ability
from judge.cards.model.conditions import Fits, was_paid
from judge.cards.model.continuous import Gain, Modify
from judge.cards.model.effects import Cast, CopySpell, PayMana, RemoveCounters
from judge.cards.model.events import On, beginning_of
from judge.cards.model.filters import CREATURE, HasCounter, In, Not, all_of
from judge.cards.model.flow import Apply, May, seq
from judge.cards.model.refs import ITSELF, THIS, YOU, Only, That
from judge.games.magic.keywords.table import keyword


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
    haste = Apply(Modify(Only(That("cast"), CREATURE), (Gain(Keyword("haste")),)), "forever")
    last_removed = On("remove_counters", all_of(ITSELF, Not(counting)), detail="time")
    yield Triggered((last_removed,), May(seq(Cast(THIS), haste)), Fits(THIS, In("exile")), zones=("exile",))
