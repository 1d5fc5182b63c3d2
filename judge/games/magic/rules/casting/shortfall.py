"""Why a player cannot pay a mana cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.base import has
from judge.games.magic.model.effects import TAP, AddMana
from judge.games.magic.model.refs import Target
from judge.games.magic.model.spending import OnlyOnX
from judge.games.magic.rules.casting import bulk, sources
from judge.games.magic.rules.casting.convoke import Help
from judge.games.magic.rules.casting.price import Bill, Price, written
from judge.games.magic.rules.casting.spending import can_spend, limits_on_sources
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.refusals import (
    Ground,
    Line,
    deprived,
    how_they_were_tapped,
    lines_of,
    refused,
)
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import distinct
from judge.record import say


def shortfall(
    ctx: Context, price: Price, bills: Sequence[Bill], help: Help, spared: Sequence[Obj]
) -> Illegal | Undecided:
    game, player = ctx.game, ctx.actor
    if ctx.notes.mana_option is not None:  # The search for a larger payment goes on, and needs no reason.
        return Illegal("cost.resources", "cost.no_mana", player=player, cost=price.written)
    if source := sources.unexplored(ctx):
        return Undecided("paying.unexplored", player=player, cost=price.written, card=source)
    everything = sources.ways(ctx, spared=spared)
    filters = [obj for obj, _, _ in sources.options(ctx, single_use=False)]
    available = dict.fromkeys((*(ways[0].source for ways in everything), *filters))
    key = ("cost.mana" if available else "cost.no_mana") + ("_with_pool" if player.pool else "")
    pool = bulk.written(player.pool)
    grounds: list[Ground] = []
    every_mana = (
        *bulk.kinds(player.pool),
        *(mana for ways in everything for way in ways for mana in way.mana),
    )
    helpers = help.named or help.spare
    if limits := limits_on_sources(ctx):
        said = say("paying.only_from", card=ctx.source, kind=describe(limits[0].sources))
        grounds += [said, Line(ctx.source, limits[0])]
    elif barred := dict.fromkeys(mana.source for mana in every_mana if not can_spend(mana, ctx)):
        lines = (Line(obj, None, lambda part: bool(getattr(part, "only_for", None))) for obj in barred)
        grounds += [say("paying.restricted", sources=barred), "mana.restricted", *lines]
    elif every_mana and not filters and not helpers:
        most = len(player.pool) + sum(max(len(way.mana) for way in ways) for ways in everything)
        grounds += _what_is_missing(bills, most, {mana.color for mana in every_mana})
    if busy := [obj for obj in spared if any(_is_spent_for_mana(obj, each) for each in obj.kit.activated)]:
        grounds += [say("paying.tapped_for_it", cards=busy), "cast.mana"]
    if ctx.item and any(has(part.effect, OnlyOnX) for part in ctx.item.parts):
        grounds.append(Line(ctx.source, None, lambda part: isinstance(part, OnlyOnX)))
    own = game.permanents(player)
    if tapped := [obj for obj in own if obj.tapped and obj not in spared and _taps_for_mana(obj)]:
        grounds.append(say("paying.already_tapped", cards=tapped))
        grounds += how_they_were_tapped(tapped)
    for obj in distinct([obj for obj in own if not obj.tapped]):
        grounds += _why_not_its_mana(obj)
    if (life := max(bill.life for bill in bills)) > player.team.life and life:
        grounds += [say("cost.life", player=player, amount=life, life=player.team.life), "cost.life"]
    if helpers:
        said = say("paying.help_not_enough", cards=[each.card for each in helpers], how=helpers[0].how)
        grounds += [said, f"keyword.{helpers[0].how}"]
    rules = ("cast.pay", "cost.resources") if ctx.notes.purpose else ("cost.resources",)
    return refused(rules, say(key, player=player, cost=price.written, sources=available, pool=pool), *grounds)


def _what_is_missing(bills: Sequence[Bill], most: int, letters: set[str]) -> list[Ground]:
    """A colour that every way of paying needs and nothing makes, or else the amount."""
    absent = [pip for pip in bills[0].pips if pip != "S" and letters.isdisjoint(pip)]
    for pip in absent:
        if all(pip in bill.pips for bill in bills):
            return [say("paying.no_such_mana", kinds=[written(letter) for letter in pip])]
    return [say("paying.only_so_much", count=most)] if all(most < bill.size for bill in bills) else []


def _is_spent_for_mana(obj: Obj, ability: Activated) -> bool:
    usable = obj.zone in ability.zones and sources.is_mana_ability(ability, obj.game)
    return usable and sources.is_single_use(ability)


def _taps_for_mana(obj: Obj) -> bool:
    return any(TAP in each.cost and sources.is_mana_ability(each, obj.game) for each in obj.kit.activated)


def _why_not_its_mana(obj: Obj) -> Iterator[Ground]:
    """What has taken away one of its mana abilities, or keeps one from being activated."""
    game = obj.game
    if any(sources.is_slowed_by_library(each, game) for each in obj.kit.activated):
        yield from (say("paying.no_mana_ability", card=obj), "mana.ability")
    elif any(has(each.effect, AddMana) and has(each.effect, Target) for each in obj.kit.activated):
        yield from (say("paying.has_a_target", card=obj), "mana.ability")
    printed = (each for each in obj.base_kit.activated if sources.is_mana_ability(each, game))
    if lost := [each for each in printed if each not in obj.kit.activated]:
        yield from deprived(obj, lost[:1], "why.other_mana")
        return
    for ability in obj.kit.activated:
        if _is_spent_for_mana(obj, ability):
            try:
                with game.trial(), suppress(Undecided):
                    sources.use(obj, ability, 0)
            except Illegal as refusal:
                yield say("paying.source_fails", card=obj, reason=refusal.reason)
                yield from (rule for rule in refusal.rules if rule != "cast.pay")
                yield from lines_of(refusal)
                return
