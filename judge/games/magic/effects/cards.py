"""Instructions that move cards, or look at them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from judge.cards.model import effects as e
from judge.cards.model.base import Ref
from judge.cards.model.refs import Chosen, Each
from judge.games.magic.actions import zones
from judge.games.magic.actions.permanents import put_counters
from judge.games.magic.combat.attack import defender_for
from judge.games.magic.context import Context
from judge.games.magic.evaluate import EFFECTS, actors, count, fits, objects, permanents, players
from judge.games.magic.evaluate.refs import top_of
from judge.games.magic.happening import Happening
from judge.games.magic.in_force import forbidding
from judge.games.magic.objects import AbilityObj, Obj, Player
from judge.games.magic.replacement import propose
from judge.games.magic.triggers import announce
from judge.kernel.errors import Undecided


def gathered(what: Ref, by: Ref, verb: str, ctx: Context) -> dict[Obj, Player]:
    """What each player acts on. All choose in turn order before anything happens (rule 101.4)."""
    ctx.notes["verb"] = verb
    found: dict[Obj, Player] = {}
    for player in actors(by, ctx):
        for obj in objects(what, ctx):
            found.setdefault(obj, player)
    del ctx.notes["verb"]
    return found


def carry_out(moves: Sequence[Happening], verb: str, ctx: Context, zone: str | None = None) -> list[Obj]:
    """Make the moves, and let the rest of the ability find the cards where they went."""
    made = zones.move(ctx.game, moves)
    old = [cast(Obj, each.subject) for each in made]
    ctx.followed |= set(old)
    ctx.mention(verb, (obj for obj, each in zip(old, made, strict=True) if zone in (None, each.destination)))
    return zones.arrived(made, zone)


@EFFECTS.case(e.Move)
def _move(effect: e.Move, ctx: Context) -> None:
    game, cause = ctx.game, ctx.item
    chosen = gathered(effect.what, effect.by, effect.to, ctx)
    ctx.require(chosen or not _is_definite(effect.what), "cost.gone", card=ctx.source)
    for ability in [obj for obj in chosen if isinstance(obj, AbilityObj)]:
        zones.leave_stack(game, ability)
        del chosen[ability]
    if effect.to == "library":
        chosen = _into_libraries(effect, chosen, ctx)
    if effect.to == "battlefield":
        able = [obj for obj in chosen if not obj.on_battlefield and len(obj.card.faces) > effect.transformed]
        moves = [_arrival(effect, obj, chosen[obj], ctx) for obj in able]
    else:
        moves = [
            zones.going(obj, _destination(obj, effect.to), player, cause=cause, position=effect.position)
            for obj, player in chosen.items()
            if obj.zone != effect.to
        ]
    new = carry_out(moves, "exiled" if effect.to == "exile" else "moved", ctx, effect.to)
    ctx.done = ctx.done or (effect.to == "library" and not moves)
    if effect.to == "exile":  # 607.2a
        earlier = cast(tuple[Obj, ...], ctx.source.memory.get("exiled", ()))
        ctx.source.memory = ctx.source.memory | {"exiled": (*earlier, *new)}
    for obj in new:
        for kind, number in effect.counters if effect.to != "battlefield" else ():
            put_counters(game, obj, kind, count(number, ctx), ctx.actor)


def _destination(obj: Obj, zone: str) -> str:
    return "exile" if obj.zone == "stack" and obj.cast_as and obj.cast_as.notes.get("exiled after") else zone


def _arrival(effect: e.Move, obj: Obj, player: Player, ctx: Context) -> Happening:
    if obj.unknown:
        raise Undecided("doubt.unknown_card", owner=obj.owner, zone=obj.zone, asker=ctx.source)
    named = players(effect.controller, ctx.fork(each=obj)) if effect.controller else []
    controller = named[0] if named else player
    happening = zones.arriving(
        obj,
        controller,
        ctx.item,
        tapped=effect.tapped,
        face=1 if effect.transformed else None,
        attacking=defender_for(ctx.game, controller, obj) if effect.attacking else None,
    )
    happening.counters = tuple((kind, count(number, ctx)) for kind, number in effect.counters)
    return happening


def _into_libraries(effect: e.Move, chosen: dict[Obj, Player], ctx: Context) -> dict[Obj, Player]:
    """Settle the order, rearrange cards that are there already, and give those that have to move."""
    game = ctx.game
    moving: dict[Obj, Player] = {}
    for owner in game.in_order():
        cards = [obj for obj in chosen if obj.owner is owner]
        if len(cards) > 1:
            arranger = chosen[cards[0]] if cards[0].zone == "library" else owner  # 401.4
            if effect.random_order:
                game.random().shuffle(cards)
            else:
                question = ctx.question("choice.library_order", arranger)
                cards = game.chooser.pick(question, cards, len(cards), len(cards), usual=cards, ordered=True)
        if inside := [card for card in cards if card.zone == "library"]:
            zones.arrange(owner, inside, effect.position)
            game.log(
                "move", "move.library_bottom" if effect.position < 0 else "move.library", owner, cards=inside
            )
            for card in inside if effect.random_order and len(inside) > 1 else ():
                card.shuffled = True
        moving |= {card: chosen[card] for card in cards if card.zone != "library"}
    return moving


@EFFECTS.case(e.Destroy)
def _destroy(effect: e.Destroy, ctx: Context) -> None:
    doomed = permanents(effect.what, ctx)
    carry_out(zones.destruction(ctx.game, doomed, ctx.item, effect.regenerable), "destroyed", ctx)


@EFFECTS.case(e.Sacrifice)
def _sacrifice(effect: e.Sacrifice, ctx: Context) -> None:
    chosen = gathered(effect.what, effect.by, "sacrifice", ctx)
    able = {obj: by for obj, by in chosen.items() if obj.on_battlefield and zones.can_sacrifice(obj, by)}
    ctx.require(
        len(able) == len(chosen) and (chosen or not _is_definite(effect.what)), "cost.cannot_sacrifice"
    )
    carry_out(
        [zones.going(obj, "graveyard", by, "sacrifice", ctx.item) for obj, by in able.items()],
        "sacrificed",
        ctx,
    )


@EFFECTS.case(e.Discard)
def _discard(effect: e.Discard, ctx: Context) -> None:
    chosen = {
        obj: by for obj, by in gathered(effect.what, effect.by, "discard", ctx).items() if obj.zone == "hand"
    }
    ctx.require(chosen or not _is_definite(effect.what), "cost.gone", card=ctx.source)
    cause = None if ctx.paying else ctx.item
    carry_out(
        [zones.going(obj, "graveyard", obj.owner, "discard", cause) for obj in chosen], "discarded", ctx
    )


def _is_definite(ref: Ref) -> bool:
    """ "Discard your hand" can be paid with no cards; "discard this card" cannot."""
    return not isinstance(ref, Each | Chosen)


@EFFECTS.case(e.Draw)
def _draw(effect: e.Draw, ctx: Context) -> None:
    drawn: list[Obj] = []
    for player in actors(effect.by, ctx):
        drawn += zones.draw(ctx.game, player, count(effect.count, ctx))
    ctx.mention("drawn", drawn)


@EFFECTS.case(e.Mill)
def _mill(effect: e.Mill, ctx: Context) -> None:
    moves: list[Happening] = []
    for player in actors(effect.by, ctx):
        number = count(effect.count, ctx)
        ctx.require(len(player.library) >= number, "cost.library", count=number)
        moves += [
            zones.going(card, "graveyard", player, "mill", ctx.item)
            for card in top_of(ctx.game, player, number)
        ]
    carry_out(moves, "milled", ctx)


@EFFECTS.case(e.Search)
def _search(effect: e.Search, ctx: Context) -> None:
    game = ctx.game
    found: list[Obj] = []
    for player in actors(effect.by, ctx):
        searching = Happening("search", player=player)
        ctx.require(not forbidding(game, searching), "cost.cannot_search")
        if not propose(game, searching):
            continue
        for owner in players(effect.library, ctx):
            cards = _find(effect, owner, ctx)
            game.log("effect", "move.search", player, rule="search", cards=cards)
            found += cards
        announce(game, [searching])
    ctx.mentioned["found"] = ()
    ctx.mention("found", found)


def _find(effect: e.Search, owner: Player, ctx: Context) -> list[Obj]:
    """A search for a quality may find fewer cards than there are (rule 701.23b)."""
    options = [card for card in owner.library if not card.unknown and fits(effect.filter, card, ctx)]
    if not options:
        options = [card for card in owner.library if card.unknown and fits(effect.filter, card, ctx)]
    most = len(options) if effect.count is None else count(effect.count, ctx)
    least = most if effect.filter is None and effect.count == 1 else 0
    alike = len({card.card for card in options}) == 1
    question = ctx.question("choice.search")._replace(rule="search")
    return ctx.game.chooser.pick(question, options, least, most, usual=options[:most] if alike else None)


@EFFECTS.case(e.Shuffle)
def _shuffle(effect: e.Shuffle, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        zones.shuffle(ctx.game, player)


@EFFECTS.case(e.Look, e.Reveal)
def _look(effect: e.Look | e.Reveal, ctx: Context) -> None:
    verb = "looked" if isinstance(effect, e.Look) else "revealed"
    shown = gathered(effect.what, effect.by, "reveal", ctx)
    for player in dict.fromkeys(shown.values()):
        ctx.game.log(
            "effect", f"move.{verb}", player, cards=[card for card in shown if shown[card] is player]
        )
    ctx.mention(verb, shown)


@EFFECTS.case(e.Scry, e.Surveil)
def _scry(effect: e.Scry | e.Surveil, ctx: Context) -> None:
    game, kind = ctx.game, "scry" if isinstance(effect, e.Scry) else "surveil"
    for player in actors(effect.by, ctx):
        number = count(effect.count, ctx)
        cards = top_of(game, player, number)
        game.log("effect", f"move.{kind}", player, count=number)
        away = game.chooser.pick(ctx.question(f"choice.{kind}"), cards, 0, len(cards), usual=())
        if kind == "surveil":
            zones.move(game, [zones.going(card, "graveyard", player) for card in away])
        elif away:
            zones.arrange(player, away, -1)
            game.log("move", "move.library_bottom", player, cards=away)
        if number:
            announce(game, [Happening(kind, player=player)])
