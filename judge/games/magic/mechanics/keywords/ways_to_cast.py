"""Keywords that are other ways to cast a card, or extra costs for it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics.commander import IsCommander
from judge.games.magic.mechanics.definitions import THIS_IS_CAST, YOUR_CREATURE
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import (
    AdditionalCost,
    AlternativeCost,
    Keyword,
    Static,
    Triggered,
    Unread,
    when,
)
from judge.games.magic.model.amounts import Count, Sum, Times, TimesPaid, TimesThisTurn
from judge.games.magic.model.base import Ability, Continuous, Quantity
from judge.games.magic.model.card import Face
from judge.games.magic.model.casting import CastFor, ModesChosen, PayManaCost
from judge.games.magic.model.conditions import Compare, Done, Fits, Untrue, happened, was_paid
from judge.games.magic.model.continuous import CostChange, Divert, Gain, MayPlay, Modify, Replace, SetPT
from judge.games.magic.model.effects import CopySpell, Discard, Draw, Move, PayMana, Sacrifice, Tap
from judge.games.magic.model.events import Kind, On, dies, enters
from judge.games.magic.model.filters import LAND, PLAYER, Among, Shares, Such, With, all_of, any_of
from judge.games.magic.model.flow import If, seq
from judge.games.magic.model.history import Involved
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import (
    CARD_IN_HAND,
    ITSELF,
    OPPONENTS,
    THIS,
    YOU,
    YOUR_TEAM,
    YOURS,
    Chosen,
    ControllerOf,
    Each,
)
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import value
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import AbilityObj
from judge.games.magic.rules.state import State
from judge.kernel.errors import Undecided

MECHANIC = Mechanic({"keyword.madness": ("702.35a", "702.34a"), "keyword.miracle": ("702.94a", "702.93a")})


_SACRIFICE = Sacrifice(THIS, ControllerOf(THIS))

MECHANIC.asked_by_name("convoke", "delve", "improvise", "fuse", "spree")


def _on_the_stack(effect: Continuous) -> Ability:
    return Static((effect,), zones=("stack",))


class PaidForThis(Quantity, frozen=True):
    """How often the cost of this instance of the keyword was paid (rules 702.56b, 702.78b)."""

    name: str


@MECHANIC.quantity(PaidForThis)
def _paid_for_this(amount: PaidForThis, ctx: Context) -> int:
    """A casting does not say which instance it paid for, which is no matter if it was all or none."""
    paid, instances = value(TimesPaid(amount.name), ctx), len(ctx.source.kit.keyword(amount.name))
    if instances < 2 or not paid:
        return paid
    if paid < instances or amount.name in ("replicate", "squad"):
        raise Undecided("ways_to_cast.which_instance", card=ctx.source, name=amount.name)
    return 1


def _copied_if(name: str) -> Ability:
    return Triggered((THIS_IS_CAST,), CopySpell(THIS, PaidForThis(name)), was_paid(name), zones=("stack",))


def _gains_if(name: str, *abilities: Ability) -> Ability:
    return Static((Modify(THIS, tuple(map(Gain, abilities))),), was_paid(name))


# Additional costs.


@MECHANIC.keyword_with_cost("kicker", "multikicker")
def _kicker(kicker: Keyword) -> Iterator[Ability]:  # 702.33
    yield AdditionalCost(kicker.cost, "kicker", repeatable=kicker.name == "multikicker")


MECHANIC.keyword_with_cost("entwine")(lambda entwine: [AdditionalCost(entwine.cost, "entwine")])  # 702.42


@MECHANIC.keyword_with_cost("replicate")
def _replicate(replicate: Keyword) -> Iterator[Ability]:  # 702.56
    yield AdditionalCost(replicate.cost, "replicate", repeatable=True)
    yield _copied_if("replicate")


_PAIR = Chosen(all_of(YOUR_CREATURE, "untapped", Shares("color", THIS)), 2)
MECHANIC.plain_keyword(  # 702.78
    "conspire", AdditionalCost((Tap(_PAIR),), "conspire"), _copied_if("conspire")
)


@MECHANIC.keyword_with_number("casualty")
def _casualty(casualty: Keyword) -> Iterator[Ability]:  # 702.153
    victim = Chosen(all_of(YOUR_CREATURE, With("power", ">=", casualty.amount or 0)))
    yield AdditionalCost((Sacrifice(victim),), "casualty")
    yield _copied_if("casualty")


MECHANIC.plain_keyword(  # 702.166
    "bargain",
    AdditionalCost(
        (Sacrifice(Chosen(all_of(any_of("Artifact", "Enchantment", "token"), YOURS))),), "bargain"
    ),
)


@MECHANIC.keyword_with_cost("escalate")
def _escalate(escalate: Keyword) -> Iterator[Ability]:  # 702.120
    yield AdditionalCost(escalate.cost, times=Sum((ModesChosen(), -1)))


@MECHANIC.keyword_with_cost("offspring")
def _offspring(offspring: Keyword) -> Iterator[Ability]:  # 702.175
    yield AdditionalCost(offspring.cost, "offspring")
    yield when(
        enters(ITSELF),
        CreateCopy(THIS, PaidForThis("offspring"), exceptions=(SetPT(1, 1),)),
        was_paid("offspring"),
    )


@MECHANIC.keyword_with_cost("squad")
def _squad(squad: Keyword) -> Iterator[Ability]:  # 702.157
    yield AdditionalCost(squad.cost, "squad", repeatable=True)
    yield when(enters(ITSELF), CreateCopy(THIS, PaidForThis("squad")), was_paid("squad"))


# Reductions.


@MECHANIC.keyword("affinity")
def _affinity(affinity: Keyword) -> Iterator[Ability]:  # 702.41
    assert affinity.quality
    yield _on_the_stack(
        CostChange(THIS_IS_CAST, "{1}", Times(-1, Count(Each(all_of(affinity.quality, YOURS)))))
    )


MECHANIC.plain_keyword(  # 702.125
    "undaunted", _on_the_stack(CostChange(THIS_IS_CAST, "{1}", Times(-1, Count(OPPONENTS))))
)


# Alternative costs.


_RAID = On(Kind.DAMAGE, PLAYER, all_of(YOURS, any_of("Assassin", IsCommander())), detail="combat")


_JUST_DISCARDED = Among(Involved(On(Kind.MOVE, detail="discard"), "result"))
_UNTAPPED_CREATURE = Chosen(all_of(YOUR_CREATURE, "untapped"), 1, 0)
_WAYS = {
    way.name: way
    for way in (
        AlternativeCost("flashback", (), zone="graveyard", exiled_after=True),  # 702.34
        AlternativeCost("overload", ()),  # 702.96
        AlternativeCost("surge", (), happened(On(Kind.CAST, player=YOUR_TEAM))),  # 702.117
        AlternativeCost("emerge", (Sacrifice(Chosen(YOUR_CREATURE)),), less_by="mana value"),  # 702.119
        AlternativeCost("spectacle", (), happened(On(Kind.LOSE_LIFE, player=OPPONENTS))),  # 702.137
        AlternativeCost("escape", (), zone="graveyard"),  # 702.138
        AlternativeCost("disturb", (), zone="graveyard", transformed=True),  # 702.146
        AlternativeCost("more than meets the eye", (), transformed=True),  # 702.162
        AlternativeCost("freerunning", (), happened(_RAID)),  # 702.173
        AlternativeCost(
            "harmonize", (Tap(_UNTAPPED_CREATURE),), zone="graveyard", exiled_after=True, less_by="power"
        ),  # 702.180
        AlternativeCost("mayhem", (), Fits(THIS, _JUST_DISCARDED), "graveyard"),  # 702.187
        AlternativeCost("web-slinging", (Move(Chosen(all_of(YOUR_CREATURE, "tapped")), "hand"),)),  # 702.188
    )
}
"""Each is paid for with the cost after the keyword, and then with its own."""


@MECHANIC.keyword_with_cost(*_WAYS)
def _way_to_cast(keyword: Keyword) -> Iterator[Ability]:
    way = _WAYS[keyword.name]
    yield replace(way, cost=keyword.cost + way.cost)


MECHANIC.plain_keyword(  # 702.81
    "retrace",
    AlternativeCost(
        "retrace", (PayManaCost(), Discard(Chosen(all_of(LAND, CARD_IN_HAND)))), zone="graveyard"
    ),
)


_COST = (PayManaCost(), Discard(Chosen(CARD_IN_HAND)))
MECHANIC.plain_keyword(  # 702.133
    "jump-start", AlternativeCost("jump-start", _COST, zone="graveyard", exiled_after=True)
)


MECHANIC.plain_keyword(  # 702.127
    "aftermath", AlternativeCost("aftermath", (PayManaCost(),), zone="graveyard", exiled_after=True)
)


@MECHANIC.keyword_with_cost("evoke")
def _evoke(evoke: Keyword) -> Iterator[Ability]:  # 702.74
    yield AlternativeCost("evoke", evoke.cost)
    yield when(enters(ITSELF), _SACRIFICE, was_paid("evoke"))


@MECHANIC.keyword_with_cost("dash")
def _dash(dash: Keyword) -> Iterator[Ability]:  # 702.109
    yield AlternativeCost("dash", dash.cost)
    yield _gains_if("dash", Keyword("haste"))


@MECHANIC.keyword_with_cost("blitz")
def _blitz(blitz: Keyword) -> Iterator[Ability]:  # 702.152
    yield AlternativeCost("blitz", blitz.cost)
    yield _gains_if("blitz", Keyword("haste"), when(dies(ITSELF), Draw()))


MECHANIC.leaves_at_end_step("dash", Move(THIS, "hand"))
MECHANIC.leaves_at_end_step("blitz", Sacrifice(THIS))


# By way of exile, or as it is drawn.


@MECHANIC.keyword_with_cost("madness")
def _madness(madness: Keyword) -> Iterator[Ability]:  # 702.35
    discarded = On(Kind.MOVE, ITSELF, detail="discard", destination="graveyard")
    yield AlternativeCost("madness", madness.cost, zone="effect")
    yield Static((Replace(discarded, Divert("exile")),), zones=("hand",))
    offer = seq(CastFor("madness"), If(Untrue(Done()), Move(THIS, "graveyard")))
    yield Triggered((On(Kind.MOVE, ITSELF, detail="discard", destination="exile"),), offer, zones=("exile",))


@MECHANIC.keyword_with_cost("miracle")
def _miracle(miracle: Keyword) -> Iterator[Ability]:  # 702.94
    yield AlternativeCost("miracle", miracle.cost, zone="effect")
    first = Compare(TimesThisTurn(On(Kind.DRAW, player=YOU)), "=", 1)
    yield Triggered((On(Kind.DRAW, all_of(ITSELF, Such(first))),), CastFor("miracle"), zones=("hand",))


@MECHANIC.after(Kind.DRAW)
def _note_reveal(game: State, draws: Sequence[Event]) -> None:
    """Revealing it is a choice, which only the trigger on the stack would show."""
    for item in game.waiting:
        if (
            isinstance(item, AbilityObj)
            and item.context.event in draws
            and item.ability.effect == CastFor("miracle")
        ):
            game.log("assumption", "ways.miracle_revealed", item.controller, card=item.source)


MECHANIC.rule("keyword", "affinity for <plural>")(lambda kind: Keyword("affinity", quality=kind))
MECHANIC.rule("line", "kicker <mana> and/or <mana>")(
    lambda *costs: tuple(Keyword("kicker", (PayMana(mana),)) for mana in costs)
)

MECHANIC.phrases(  # 702.187c
    "line", {"mayhem": Static((MayPlay(all_of(ITSELF, _JUST_DISCARDED)),), zones=("graveyard",))}
)
MECHANIC.phrases("plain_way", {name: name for name in ("blitz", "mutate", "warp")})
MECHANIC.rule("line", "you may cast this card from your graveyard using its <plain_way> ability .")(
    lambda name: AlternativeCost(name, (), zone="graveyard")
)


@MECHANIC.finishers.append
def _for_the_keywords_cost(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:
    if " using its " not in printed.text:
        return face
    costs = {each.name: each.cost for each in face.abilities if isinstance(each, Keyword)}

    def priced(ability: Ability) -> Ability:
        if not isinstance(ability, AlternativeCost) or ability.zone != "graveyard" or ability.cost:
            return ability
        return replace(ability, cost=costs[ability.name]) if ability.name in costs else Unread(ability.name)

    return replace(face, abilities=tuple(map(priced, face.abilities)))
