"""Special actions (rule 116). Each needs priority, and none uses the stack."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Cost
from judge.games.magic.model.continuous import ExtraLands
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import EventKind, Kind
from judge.games.magic.rules import unread
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting import costs, exiled, permissions, timing
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import recall
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import (
    explained,
    misplaced,
    refused,
)
from judge.games.magic.rules.state import InForce, State
from judge.games.magic.rules.traits import printed
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.kernel.things import Word
from judge.record import CardName, say


def play_land(player: Player, card: Obj, request: Request, face: int | None) -> None:
    game = card.game
    if "Land" not in printed(card.card, face).types:
        raise Illegal("land.play", "special.not_a_land", card=card)
    if card.zone not in ("hand", "battlefield"):
        unread.require_read(card, None, face)  # What is unread may let it be played from there.
    if (card.zone != "hand" or card.owner is not player) and not permissions.use_for_land(player, card, face):
        refusal = misplaced("land.play", "special.land_zone", player, card)
        raise explained(refusal, *permissions.near_misses(player, card))
    why = say("special.land_timing", player=player)
    timing.require_sorcery_timing(game, player, ("land.play", "special.land"), why)
    put_land(player, card, face)


def put_land(player: Player, card: Obj, face: int | None) -> None:
    """Play a land, if the player has one left to play. An effect may waive the rest (rule 305.2b)."""
    game = card.game
    extra = [each for each in active(game, ExtraLands) if player in recall(each.effect.player, each.context)]
    allowed, played = 1 + sum(each.effect.count for each in extra), game.times_used((player, "land"))
    if played >= allowed:
        facts = {"player": player, "played": played, "allowed": allowed}
        why = [say("why.extra_lands", sources=[each.source for each in extra])] if extra else []
        raise refused(("land.limit", "land.count"), say("special.land_limit", **facts), *why)
    with permissions.as_played(card, face):  # 712.12
        timing.require_allowed(game, Event(Kind.PLAY, card, player=player, origin=card.zone), "land.play")
    unread.require_read(card, "battlefield", face)
    game.use((player, "land"))
    name = CardName(printed(card.card, face).name)
    game.log("special", "special.plays", player, rule="special.land", card=name)
    moves = zones.move(game, [zones.arriving(card, player, face=face)], quietly=True)
    for land in zones.arrived(moves, "battlefield"):
        if land.tapped:
            game.log("move", "move.enters_tapped", player, cards=[land])
        announce(game, [Event(Kind.PLAY, land, player=player, origin=card.zone)])


def require_in_hand(player: Player, card: Obj, name: str, rule: str) -> None:
    if card.zone != "hand" or card.owner is not player:
        raise misplaced(rule, "special.not_in_hand", player, card)
    unread.require_read(card)
    if not card.has(name):
        raise Illegal(rule, "ways.lacks", card=card, name=name)


def one_instance(player: Player, card: Obj, name: str) -> Keyword:
    """Of a keyword that the card may have twice, with different costs."""
    words = {}
    for place, keyword in enumerate(dict.fromkeys(card.kit.keyword(name)), 1):
        mana = "".join(part.mana for part in keyword.cost if isinstance(part, PayMana))
        words[Word(str(place), say("ways.instance", number=place, name=name, mana=mana), [mana])] = keyword
    question = Question(player, card, say("ways.which_instance", name=name))
    return words[card.game.chooser.pick(question, list(words))[0]]


def set_aside(player: Player, card: Obj, how: EventKind, cost: Cost, request: Request) -> None:
    costs.pay(Context(card.game, card, player), cost, request)
    for new in exiled.set_aside(card, how, player):
        announce(card.game, [Event(how, new, player=player)])


def ignore(player: Player, source: Obj, request: Request, face: int | None) -> None:
    game = source.game
    ability = next((ability for ability in source.kit.static if ability.ignorable), None)
    if not source.on_battlefield or not ability or not ability.ignorable:
        raise Illegal("special.ignore", "special.nothing_to_ignore", card=source)
    if player not in recall(ability.ignorable.by, Context(game, source)):
        raise Illegal("special.ignore", "special.not_yours_to_ignore", player=player, card=source)
    game.log("special", "special.ignores", player, rule="special.ignore", card=source)
    try:
        costs.pay(Context(game, source, player), ability.ignorable.cost, request)
    except Illegal as refusal:
        raise explained(refusal, say("why.price_of_ignoring", card=source), "special.ignore") from None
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
