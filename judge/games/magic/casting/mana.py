"""Pays mana for a player: from the pool, then from sources that only tap, last from those that cost more."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import cast

from judge.cards.model.abilities import AdditionalCost
from judge.cards.model.base import Cost
from judge.cards.model.effects import TAP, PayLife, PayMana
from judge.games.magic.casting import planner, sources
from judge.games.magic.casting.price import Bill, Price
from judge.games.magic.casting.sources import Way
from judge.games.magic.context import Context
from judge.games.magic.evaluate import execute, fits
from judge.games.magic.objects import Mana, Obj, Player
from judge.games.magic.state import State
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import named

MOST_FILTERS = 6
"""How many abilities that themselves cost mana, or can be used again, one payment may go through."""
MOST_PIPS_SPARED = 12


def written(letters: Iterable[str]) -> str:
    return "".join(f"{{{letter}}}" for letter in letters)


def empty_pool(game: State, player: Player, key: str) -> None:
    if player.pool:
        game.log("mana", key, player, rule="mana.empties", mana=written(mana.color for mana in player.pool))
        player.pool = ()


def pay(ctx: Context, price: Price, life: int | None = None) -> None:
    """`life` is how much of it is paid with life, if the player has said."""
    game, player = ctx.game, ctx.actor
    bills = [bill for bill in price.bills() if life in (None, bill.life)]
    if not bills:
        raise Illegal("cost.phyrexian", "cost.phyrexian", life=life, cost=price.written)
    if game.mana_assumed or price == Price():
        execute(PayLife(bills[0].life), ctx)
        return
    for bill in bills:
        if (not bill.life or bill.life <= player.team.life) and _pay(ctx, bill, price, [MOST_FILTERS * 50]):
            if bill.life and life is None:
                game.log("assumption", "cost.life_assumed", player, amount=bill.life, card=ctx.source)
            execute(PayLife(bill.life), ctx)
            return
    available = [ways[0].source for ways in sources.ways(ctx)]
    raise Illegal(
        ("cast.pay", "cost.resources"),
        "cost.mana_with_pool" if player.pool else "cost.mana" if available else "cost.no_mana",
        player=player,
        cost=price.written,
        sources=available,
        pool=written(mana.color for mana in player.pool),
    )


def _pay(ctx: Context, bill: Bill, price: Price, tries: list[int], depth: int = 0) -> bool:
    game, player = ctx.game, ctx.actor
    later = (*cast(tuple[str, ...], ctx.notes.get("sparing", ())), *_later_pips(game, player))
    uses = _plan(ctx, bill, later)
    if uses is not None:
        for way in uses:
            sources.use(way.source, way.ability, way.option)
            way.source.tapped_by_judge = TAP in way.ability.cost
        _spend(ctx, bill, later)
        key = "cost.pays_with" if uses else "cost.pays_from_pool"
        if bill.pips or bill.generic:
            in_mana = Price(bill.pips, bill.generic) if bill.life else price
            game.log("cost", key, player, cost=in_mana.written, sources=[way.source for way in uses])
        return True
    if "option" in ctx.notes or depth == MOST_FILTERS:
        return False
    for obj, ability, option in list(sources.options(player, game.battlefield, single_use=False)):
        tries[0] -= 1
        if tries[0] < 0:
            raise Undecided("doubt.mana_too_involved", player=player, cost=price.written)
        mark = game.journal.mark()
        try:
            sources.use(obj, ability, option, sparing=bill.pips)
            game.log("cost", "cost.filter", player, card=obj)
            if _pay(ctx, bill, price, tries, depth + 1):
                return True
        except Illegal:
            pass
        game.journal.rewind(mark)
    return False


def _plan(ctx: Context, bill: Bill, later: Sequence[str]) -> list[Way] | None:
    pool = _units(ctx.actor.pool, ctx)
    if planner.plan(bill.pips, bill.generic, pool, ()) is not None:
        return []
    everything = sources.ways(ctx)
    spoken_for = _spoken_for(ctx, [ways[0].source for ways in everything])
    everything.sort(key=lambda ways: (not ways[0].free, ways[0].source in spoken_for))
    free = [[way for way in ways if way.free] for ways in everything if ways[0].free]
    for tier in ([ways for ways in free if ways[0].source not in spoken_for], free, everything):
        yields = [tuple(_units(way.mana, ctx) for way in ways) for ways in tier]
        uses = planner.plan(bill.pips, bill.generic, pool, yields, later)
        if uses is not None:
            return [tier[use.source][use.way] for use in uses]
    return None


def _usable(mana: Mana, ctx: Context) -> bool:
    return fits(mana.only_for, ctx.item if ctx.paying else None, Context(ctx.game, mana.source))


def _units(mana: Iterable[Mana], ctx: Context) -> tuple[planner.Unit, ...]:
    return tuple(each.color + "S" * each.source.is_a("Snow") for each in mana if _usable(each, ctx))


def _spend(ctx: Context, bill: Bill, later: Sequence[str]) -> None:
    player = ctx.actor
    usable = [place for place, mana in enumerate(player.pool) if _usable(mana, ctx)]
    usable.sort(key=lambda place: player.pool[place].only_for is None)
    yields = [(_units([player.pool[place]], ctx),) for place in usable]
    uses = planner.plan(bill.pips, bill.generic, (), yields, later)
    if uses is None:
        raise Undecided("doubt.mana_too_involved", player=player, cost=written(bill.pips))
    spent = {usable[use.source] for use in uses}
    ctx.notes["spent"] = "".join(player.pool[place].color for place in sorted(spent))
    player.pool = tuple(mana for place, mana in enumerate(player.pool) if place not in spent)


def _spoken_for(ctx: Context, candidates: Sequence[Obj]) -> set[Obj]:
    """Sources that this cost or the player's next actions name."""
    references = list(ctx.offered)
    for action in ctx.game.plans:
        if action.player == ctx.actor.name:
            references += [first for first, _ in action.pairs]
            references += action.details.get("paying", ())
            if action.verb == "activate":
                references.append(action.subject)
    spoken_for: set[Obj] = set()
    for reference in references:
        spoken_for.update(named(reference, (obj for obj in candidates if obj not in spoken_for))[-1:])
    return spoken_for


def _later_pips(game: State, player: Player) -> list[str]:
    """The coloured mana that the player's next actions look like needing."""
    pips: list[str] = []
    cards = [*player.hand, *game.battlefield, *player.graveyard, *player.exile, *player.command]
    for action in game.plans:
        if action.player != player.name or not action.subject or len(pips) >= MOST_PIPS_SPARED:
            continue
        for card in named(action.subject, cards)[:1]:
            pips += next(
                Price.of(_likely_cost(card, action.verb, action.subject, action.details)).bills()
            ).pips
        for spliced in action.details.get("splice", ()):
            for card in named(spliced, player.hand)[:1]:
                pips += next(Price.of(_likely_cost(card, "splice", spliced, {})).bills()).pips
    return pips


def _likely_cost(card: Obj, verb: str, subject: str, details: dict[str, object]) -> str:
    faces = [
        face for face in card.card.faces if face.name.casefold() == subject.casefold()
    ] or card.card.faces
    if verb == "cast" and not details.get("using"):
        times = {"kicker": details.get("kicker", 0), "replicate": details.get("replicate", 0)}
        extras = [
            extra.cost * cast(int, times.get(extra.name or "", 0)) for extra in card.kit.of(AdditionalCost)
        ]
        return (faces[0].cost or "") + "".join(map(_mana_in, extras))
    if verb == "activate":
        place = cast(int, details.get("ability", 0))
        abilities = card.kit.activated[place - 1 : place] if place else card.kit.activated
        costs = [ability.cost for ability in abilities]
    else:
        costs = [getattr(ability, "cost", ()) for ability in faces[0].abilities]
    return next(filter(None, map(_mana_in, costs)), "")


def _mana_in(cost: Cost) -> str:
    return "".join(part.mana for part in cost if isinstance(part, PayMana))
