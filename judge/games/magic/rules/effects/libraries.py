"""Instructions that mill, search, shuffle, look at and reveal cards."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from judge.games.magic.model import effects as e
from judge.games.magic.model.base import Filter
from judge.games.magic.model.events import Kind
from judge.games.magic.model.piles import PILE, SearchesTop, is_whole
from judge.games.magic.model.types import LAND_TYPES
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import carry_out, gathered, set_pile
from judge.games.magic.rules.effects.scope import in_turn, keep_share
from judge.games.magic.rules.evaluate import actors, count, fits, players, recall
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, forbidding
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.kernel.things import Word, distinct, named

RULES = Rules()
MOST_PARTS_REORDERED = 6


@RULES.effect(e.Mill)
def _mill(effect: e.Mill, ctx: Context) -> None:
    moves: list[Event] = []
    for player in in_turn(effect.by, ctx):
        number = count(effect.count, ctx)
        ctx.require(len(player.library) >= number, "cost.library", count=number)
        cards = top_of(ctx.game, player, number)
        keep_share(cards, ctx)
        moves += [zones.going(card, "graveyard", player, "mill", ctx.item) for card in cards]
    set_pile(carry_out(moves, "milled", ctx), ctx)


@RULES.effect(e.Search)
def _search(effect: e.Search, ctx: Context) -> None:
    game = ctx.game
    found: list[Obj] = []
    searched = False
    for player in in_turn(effect.by, ctx):
        searching = Event(Kind.SEARCH, player=player)
        elsewhere = tuple(zone for zone in effect.zones if zone != "library")
        ctx.require(elsewhere or not forbidding(game, searching), "cost.cannot_search")
        allowed = bool(propose(game, searching))
        for owner in players(effect.library, ctx) if allowed or elsewhere else ():
            pool = [card for zone in (effect.zones if allowed else elsewhere) for card in owner.cards(zone)]
            pool = _within_reach(pool, player, owner, ctx)
            cards: list[Obj] = []
            listed = bool(effect.also) and game.chooser.names_one_of(ctx.question("choice.search"), pool)
            for filter in _parts_as_answered(effect, pool, ctx):
                cards += _find(filter, effect, [card for card in pool if card not in cards], ctx, listed)
            game.log(
                "effect", "move.search" if cards else "move.search_fails", player, rule="search", cards=cards
            )
            keep_share(cards, ctx)
            found += cards
            searched = True
            if allowed and (effect.thorough or not cards or any(card.zone == "library" for card in cards)):
                ctx.mention("searched", [owner])
                announce(game, [replace(searching, subject=owner)])
    set_pile(found, ctx)
    if not ctx.notes.several_act:
        ctx.mentioned["found"] = ()
    ctx.mention("found", found)
    ctx.done = searched


def _parts_as_answered(effect: e.Search, pool: list[Obj], ctx: Context) -> Sequence[Filter | None]:
    """The parts of one search, in the order in which the player names a card for each."""
    parts = (effect.filter, *effect.also)
    if not 1 < len(parts) <= MOST_PARTS_REORDERED:
        return parts
    waiting = (named(name, pool) for name in ctx.game.chooser.names_waiting(ctx.question("choice.search")))
    suited = [{part for part in parts if fits(part, cards[0], ctx)} for cards in waiting if cards]
    return max(
        permutations(parts),
        key=lambda order: [part in suits for part, suits in zip(order, suited, strict=False)],
    )


def _within_reach(pool: list[Obj], searcher: Player, owner: Player, ctx: Context) -> list[Obj]:
    for each in active(ctx.game, SearchesTop):
        if searcher in recall(each.effect.players, each.context):
            most = each.effect.count
            top = top_of(ctx.game, owner, most)
            ctx.game.log("rule", "effect.search_limited", searcher, source=each.source, count=most)
            pool = [card for card in pool if card.zone != "library" or card in top]
    return pool


def _find(filter: Filter | None, effect: e.Search, pool: list[Obj], ctx: Context, listed: bool) -> list[Obj]:
    """It may find fewer cards than fit (rule 701.23b): if the player has `listed` some, just those."""
    options = [card for card in pool if not card.unknown and fits(filter, card, ctx)]
    if not options or filter is None:
        options += [card for card in pool if card.unknown and fits(filter, card, ctx)]
    if effect.all and (public := [card for card in options if card.zone == "graveyard"]):
        hidden = [card for card in pool if card.zone != "graveyard" and not card.unknown]
        return public + _find(filter, effect, hidden, ctx, listed)
    if effect.different_names:
        options = list({card.name: card for card in options}.values())
    most = len(options) if effect.count is None else count(effect.count, ctx)
    least = most if filter is None and effect.count is not None else 0
    known = [card for card in options if not card.unknown] or options
    alike = len({(card.card, effect.count and card.zone) for card in known}) == 1 and len(known) >= least
    question = ctx.question("choice.search")._replace(rule="search")
    usual = [] if listed and not least else known[:most] if alike else None
    found = ctx.game.chooser.pick(question, options, least, most, usual=usual)
    total = sum(stat_of("mana value", card) for card in found)
    if effect.budget is not None and total > effect.budget:
        raise Undecided("instruction.over_budget", cards=found, total=total, most=effect.budget)
    shared = LAND_TYPES.intersection(*(card.traits.subtypes for card in found))
    if effect.one_land_type and len(found) > 1 and not shared:
        raise Undecided("instruction.no_shared_type", cards=found)
    return found


@RULES.effect(e.Shuffle)
def _shuffle(effect: e.Shuffle, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        zones.shuffle(ctx.game, player)


@RULES.effect(e.Look, e.Reveal)
def _look(effect: e.Look | e.Reveal, ctx: Context) -> None:
    verb = "looked" if isinstance(effect, e.Look) else "revealed"
    has_pile = PILE.name in ctx.mentioned
    shown = gathered(effect.what, effect.by, "reveal", ctx)
    for player in dict.fromkeys(shown.values()):
        own = [card for card in shown if shown[card] is player]
        ctx.game.log("effect", f"move.{verb}", player, cards=own)
    if is_whole(effect.what) or (shown and all(card.zone == "hand" for card in shown) and not has_pile):
        set_pile(shown, ctx)
    if verb == "revealed":
        ctx.mentioned["last revealed"] = tuple(shown)
    ctx.mention(verb, shown)


def _put_away(question: Question, cards: Sequence[Obj], ctx: Context) -> list[Obj]:
    """An answer names the cards that do not stay on top, or says where all of them go, or each."""
    stay, go = Word("top"), Word("bottom", also=["graveyard"])

    def one_each(words: Sequence[str]) -> bool:
        return len(words) == len(cards) and all(named(word, [stay, go]) for word in words)

    if places := ctx.game.chooser.listed(question, one_each):
        return [card for card, place in zip(cards, places, strict=True) if named(place, [go])]
    if ctx.game.chooser.names_one_of(question, [stay, go]):
        return list(cards) if ctx.game.chooser.pick(question, [stay, go]) == [go] else []
    return ctx.game.chooser.pick(question, cards, 0, len(cards), usual=())


@RULES.effect(e.Scry, e.Surveil)
def _scry(effect: e.Scry | e.Surveil, ctx: Context) -> None:
    game, kind = ctx.game, Kind.SCRY if isinstance(effect, e.Scry) else Kind.SURVEIL
    for player in actors(effect.by, ctx):
        number = count(effect.count, ctx)
        cards = top_of(game, player, number)
        game.log("effect", f"move.{kind}", player, count=number)
        away = _put_away(ctx.question(f"choice.{kind}"), cards, ctx)
        if kind == Kind.SURVEIL:
            zones.move(game, [zones.going(card, "graveyard", player) for card in away])
        elif away:
            zones.arrange(player, away, -1)
            game.log("move", "move.library_bottom", player, cards=away)
        if len(distinct(kept := [card for card in cards if card not in away])) > 1:
            zones.arrange(player, ctx.in_order("instruction.order_on_top", kept), 0)
        if number:
            announce(game, [Event(kind, player=player)])
