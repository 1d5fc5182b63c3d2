"""Special actions (rule 116). Each needs priority, and none uses the stack."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Cost
from judge.games.magic.model.continuous import ExtraLands
from judge.games.magic.model.effects import Move, PayMana
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules import planechase, unread
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import put_counters
from judge.games.magic.rules.casting import costs, exiled, permissions, spells, timing
from judge.games.magic.rules.casting.announce import choose_x
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, execute, recall
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import InForce, State
from judge.games.magic.rules.traits import printed
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal
from judge.record import CardName, say

MORPHS = ("morph", "megamorph", "disguise")


def play_land(player: Player, card: Obj, request: Request, face: int | None) -> None:
    game = card.game
    if "Land" not in printed(card.card, face).types:
        raise Illegal("land.play", "special.not_a_land", card=card)
    if card.zone not in ("hand", "battlefield"):
        unread.require_read(card, None, face)  # What is unread may let it be played from there.
    if (card.zone != "hand" or card.owner is not player) and not permissions.use_for_land(player, card, face):
        raise Illegal(
            "land.play", "special.land_zone", player=player, card=card, owner=card.owner, zone=card.zone
        )
    timing.require_sorcery_timing(
        game, player, ("land.play", "special.land"), say("special.land_timing", player=player)
    )
    put_land(player, card, face)


def put_land(player: Player, card: Obj, face: int | None) -> None:
    """Play a land, if the player has one left to play. An effect may waive the rest (rule 305.2b)."""
    game = card.game
    extra = [each for each in active(game, ExtraLands) if player in recall(each.effect.player, each.context)]
    allowed, played = 1 + sum(each.effect.count for each in extra), game.times_used((player, "land"))
    if played >= allowed:
        raise Illegal(
            ("land.limit", "land.count"), "special.land_limit", player=player, played=played, allowed=allowed
        )
    timing.require_allowed(game, Happening("play", card, player=player, origin=card.zone), "land.play")
    unread.require_read(card, "battlefield", face)
    game.use((player, "land"))
    game.log("special", "special.plays", player, rule="special.land", card=printed_label(card, face))
    moves = zones.move(game, [zones.arriving(card, player, face=face)], quietly=True)
    for land in zones.arrived(moves, "battlefield"):
        if land.tapped:
            game.log("move", "move.enters_tapped", player, cards=[land])
        announce(game, [Happening("play", land, player=player, origin=card.zone)])


def printed_label(card: Obj, face: int | None) -> CardName:
    return CardName(printed(card.card, face).name)


def turn_up(player: Player, permanent: Obj, request: Request, face: int | None) -> None:
    game = permanent.game
    if not permanent.on_battlefield or not permanent.face_down or permanent.controller is not player:
        raise Illegal("special.turn_up", "special.not_face_down", player=player, card=permanent)
    unread.require_read(permanent)
    with game.trial():
        permanent.face_down = False  # It needs the ability as it would be face up (702.37e).
        morphs = [keyword for name in MORPHS for keyword in permanent.kit.keyword(name)]
    if not morphs:
        raise Illegal(("special.turn_up", "keyword.morph"), "special.no_morph", card=permanent)
    ctx = Context(game, permanent, player)
    game.log(
        "special", "special.turns_up", player, rule="special.turn_up", card=printed_label(permanent, None)
    )
    choose_x(ctx, morphs[0].cost, request)
    costs.pay(ctx, morphs[0].cost, request)
    permanent.face_down, permanent.timestamp, permanent.cast_as = False, game.tick(), ctx
    if morphs[0].name == "megamorph":
        put_counters(game, permanent, "+1/+1", 1, player)
    announce(game, [Happening("turn_up", permanent, player=player)])


def suspend(player: Player, card: Obj, request: Request, face: int | None) -> None:
    game = card.game
    keyword = _keyword_in_hand(player, card, "suspend", "special.suspend")
    try:
        spells.require_could_begin(player, card)
    except Illegal as refusal:
        parts = [say("special.suspend_timing"), refusal.reason]
        raise Illegal(
            ("special.suspend", "keyword.suspend", *refusal.rules), "word.sentences", parts=parts
        ) from None
    ctx = Context(game, card, player)
    game.log("special", "special.suspends", player, rule="special.suspend", card=card)
    choose_x(ctx, keyword.cost, request)
    if keyword.amount == X and not ctx.x:
        raise Illegal("special.suspend", "ways.x_not_zero", card=card)
    costs.pay(ctx, keyword.cost, request)
    execute(Move(THIS, "exile", counters=(("time", count(keyword.amount or 0, ctx)),)), ctx)


def foretell(player: Player, card: Obj, request: Request, face: int | None) -> None:
    _keyword_in_hand(player, card, "foretell", "special.foretell")
    if card.game.active is not player:
        raise Illegal("special.foretell", "ways.foretell_timing", player=player, active=card.game.active)
    card.game.log("special", "ways.foretells", player, rule="special.foretell", card=card)
    _set_aside(player, card, "foretell", (PayMana("{2}"),), request)


def plot(player: Player, card: Obj, request: Request, face: int | None) -> None:
    keyword = _keyword_in_hand(player, card, "plot", "special.plot")
    timing.require_sorcery_timing(
        card.game, player, ("special.plot",), say("ways.plot_timing", player=player)
    )
    card.game.log("special", "ways.plots", player, rule="special.plot", card=card)
    _set_aside(player, card, "plot", keyword.cost, request)


def _keyword_in_hand(player: Player, card: Obj, name: str, rule: str) -> Keyword:
    if card.zone != "hand" or card.owner is not player:
        raise Illegal(rule, "special.not_in_hand", player=player, card=card, zone=card.zone)
    unread.require_read(card)
    if not card.has(name):
        raise Illegal(rule, "ways.lacks", card=card, name=name)
    return card.kit.keyword(name)[0]


def _set_aside(player: Player, card: Obj, how: str, cost: Cost, request: Request) -> None:
    costs.pay(Context(card.game, card, player), cost, request)
    for new in exiled.set_aside(card, how, player):
        announce(card.game, [Happening(how, new, player=player, wording=f"ways.cause_{how}")])


def ignore(player: Player, source: Obj, request: Request, face: int | None) -> None:
    game = source.game
    ability = next((ability for ability in source.kit.static if ability.ignorable), None)
    if not source.on_battlefield or not ability or not ability.ignorable:
        raise Illegal("special.ignore", "special.nothing_to_ignore", card=source)
    allowed = recall(ability.ignorable.by, Context(game, source))
    if player not in allowed:
        raise Illegal(
            "special.ignore", "special.not_yours_to_ignore", player=player, card=source, allowed=allowed
        )
    game.log("special", "special.ignores", player, rule="special.ignore", card=source)
    costs.pay(Context(game, source, player), ability.ignorable.cost, request)
    game.ignoring |= {(player, source, ability)}


def endable(game: State, player: Player) -> dict[Obj, InForce]:
    """The effects that the player may pay to end, by their sources: the oldest of each."""
    own = [effect for effect in game.effects if effect.way_out and effect.way_out[0] is player]
    return {effect.context.source: effect for effect in reversed(own)}


def end_effect(player: Player, source: Obj, request: Request, face: int | None) -> None:
    game = source.game
    effect = endable(game, player).get(source)
    if not effect or not effect.way_out:
        raise Illegal("special.end_effect", "special.nothing_to_end", player=player, card=source)
    game.log("special", "special.ends_effect", player, rule="special.end_effect", card=source)
    costs.pay(Context(game, source, player), effect.way_out[1], request)
    game.end_effects(lambda each: each is effect)


def worth_paying_for(verb: str, player: Player, cards: list[Obj]) -> list[Obj]:
    """Of several sources with one name, those that the player can mean by `ignore` or `end_effect`."""
    game = cards[0].game
    if verb == "ignore":
        ignored = {source for payer, source, _ in game.ignoring if payer is player}
        return [card for card in cards if card.on_battlefield and card not in ignored] or cards
    if verb == "end_effect":
        effects = endable(game, player)
        alike = {(effects[card].effect, effects[card].affected): card for card in cards if card in effects}
        return list(alike.values()) or cards
    return cards


def roll(game: State, player: Player, request: Request) -> None:
    plane = planechase.current_plane(game)
    if plane is None:
        raise Illegal("special.roll", "special.not_planechase")
    timing.require_sorcery_timing(
        game, player, ("special.roll", "planar.die"), say("special.roll_timing", player=player)
    )
    ctx = Context(game, plane, player)
    ctx.notes["result"] = request.get("result")
    earlier = game.times_used((player, "roll"))
    game.log("special", "special.rolls", player, rule="special.roll", count=earlier)
    costs.pay(ctx, (PayMana("{1}", earlier),), request)
    game.use((player, "roll"))
    planechase.roll(ctx)
