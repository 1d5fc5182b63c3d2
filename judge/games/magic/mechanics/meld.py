"""Meld (rules 701.42 and 712.4)."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.merged import merge
from judge.games.magic.model.abilities import Activated, Triggered
from judge.games.magic.model.base import Ability, Condition, Effect, Filter, Node, Ref
from judge.games.magic.model.card import Face
from judge.games.magic.model.conditions import AllTrue, Done, there_is
from judge.games.magic.model.effects import Move, PayMana
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import Is, Named, OwnedBy, all_of
from judge.games.magic.model.flow import If, May, seq
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, YOU, YOURS, Chosen, That
from judge.games.magic.oracle.discourse import transform
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.combat.attack import defender_for
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.evaluate import execute, permanents
from judge.games.magic.rules.traits import printed
from judge.kernel.errors import Undecided
from judge.record import CardName

MECHANIC = Mechanic({"action.meld": ("701.42a", None), "meld.fails": ("701.42c", None)})


class Meld(Effect, frozen=True):
    """Exiles this and the other permanent, and melds them into the card of that name."""

    other: Ref
    into: str
    attacking: bool = False


_OWN = all_of(YOURS, OwnedBy(YOU))
_COUNTERPART = That("counterpart")
"""Stands in for the permanent that the ability's condition describes."""

MECHANIC.rule("meld_pair", "<self> and (a|an) <type> named <whole_name>")(
    lambda _, kind, name: all_of(kind, Named(name), _OWN)
)
MECHANIC.same("melded_name", "<whole_name>")
MECHANIC.rule("melded_name", "~ , <whole_name>")(lambda rest: f"~, {rest}")
MECHANIC.rule("melding", "exile them , then meld them into <melded_name> .")(partial(Meld, _COUNTERPART))
MECHANIC.rule("melding", "<melding> it enters tapped and attacking .")(
    lambda meld: replace(meld, attacking=True)
)
MECHANIC.rule("melding", "you may pay <mana> . if you do , <melding>")(
    lambda mana, meld: seq(May(PayMana(mana)), If(Done(), meld))
)


def _with_both(other: Filter, effect: Effect, *more: Filter) -> tuple[Condition, Effect]:
    other = all_of(other, *more)
    condition = AllTrue((there_is(all_of(ITSELF, _OWN, *more)), there_is(other)))
    return condition, transform(effect, lambda node: Chosen(other) if node == _COUNTERPART else None)


@MECHANIC.rule("line", "<trigger> , if [<condition> and] you both own and control <meld_pair> , <melding>")
def _when_it_melds(events: tuple[On, ...], also: Condition | None, other: Filter, effect: Effect) -> Ability:
    condition, effect = _with_both(other, effect)
    return Triggered(events, effect, AllTrue((also, condition)) if also else condition)


MECHANIC.rule("activated", "<cost> : if you both own and control <meld_pair> , <melding>")(
    lambda cost, other, effect: Activated(cost, If(*_with_both(other, effect)))
)
MECHANIC.rule(
    "line", "<triggered> if <meld_pair> are attacking , and you both own and control them , <melding>"
)(
    lambda ability, other, effect: replace(
        ability, effect=seq(ability.effect, If(*_with_both(other, effect, Is("attacking"))))
    )
)


@MECHANIC.finishers.append
def _spell_out_the_name(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:
    """A result that shares this card's first name has been read as if it spoke of this card."""

    def spelled_out(part: Node) -> Node | None:
        first_name = face.name.partition(",")[0]
        return replace(part, into=part.into.replace("~", first_name)) if isinstance(part, Meld) else None

    if "meld them" not in printed.text:
        return face
    return replace(face, abilities=tuple(transform(each, spelled_out) for each in face.abilities))


@MECHANIC.effect(Meld)
def _meld(effect: Meld, ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    pair = (ctx.source, *permanents(effect.other, ctx))
    genuine = all(obj.card.layout == "meld" and obj.card.name == obj.name and not obj.token for obj in pair)
    execute(Move(These(pair), "exile"), ctx)
    cards = [obj.became for obj in pair if obj.became and obj.became.zone == "exile"]
    if not genuine or len(cards) < 2:
        game.log("rule", "meld.fails", rule="meld.fails", cards=pair)
        return
    result = game.card_called(effect.into)
    if result is None:
        raise Undecided("meld.unknown", name=CardName(effect.into))
    back = printed(result)
    abilities = tuple(each for each in back.abilities if getattr(each, "clause", None) != "(meld)")
    value = sum(card.traits.mana_value for card in cards)  # 712.8g
    game.log("effect", "meld.melds", player, rule="action.meld", cards=cards, name=CardName(back.name))
    arrival = zones.arriving(cards[0], player, ctx.item, tapped=effect.attacking)
    assert arrival.result
    merge(arrival.result, cards[1], replace(back, abilities=abilities, mana_value=value))
    if effect.attacking:
        arrival.result.attacking = defender_for(game, player, arrival.result)
    if not zones.arrived(zones.move(game, [arrival]), "battlefield"):
        raise Undecided("merged.parts_ways", card=CardName(back.name))
