"""A scenario's starting position: heroes, resources, and a combat that is already under way."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.wow.combat import AFTER_THE_ATTACK_WINDOW
from judge.games.wow.state import Combat, Obj, State
from judge.kernel import layout
from judge.kernel.errors import Invalid, Undecided
from judge.kernel.pieces import UNKNOWN
from judge.kernel.setup import Entry, PlayerSetup, Setup
from judge.record import say

DECK = 40
MOST_RESOURCES = 1000


def lay_out(game: State, setup: Setup) -> None:
    seated = replace(setup, players=tuple(map(_with_hero_in_play, setup.players)))
    placed = layout.lay_out(game, seated, DECK, ("attached_to", "attacking"))
    game.heroes = {game.seat(player.name): _hero(game, player) for player in setup.players}
    for player in setup.players:
        _resources(game, player)
    for piece, entry in placed:
        if piece.card.unread:
            raise Undecided("doubt.unread", card=piece, clause=piece.card.unread)
        if entry.attached_to and not (piece.in_play and piece.card.attaches):
            raise Invalid(say("wow.no_attachment", card=piece), entry.line)
        if entry.attached_to:
            piece.attached_to = layout.find(game, entry.attached_to, entry.line)
        if entry.attacking:
            _start_combat(game, piece, entry.attacking, entry)
    if game.step in ("attack", "defend") and game.combat is None:
        raise Invalid(say("wow.needs_combat", step=game.step), None, say("wow.needs_combat_fix"))


def _with_hero_in_play(player: PlayerSetup) -> PlayerSetup:
    if "hero" not in player.details:
        return player
    in_play = (player.details["hero"], *player.zones.get("battlefield", ()))
    return replace(player, zones=player.zones | {"battlefield": in_play})


def _hero(game: State, player: PlayerSetup) -> Obj:
    heroes = [piece for piece in game.seat(player.name).cards("battlefield") if piece.card.type == "hero"]
    if len(heroes) != 1:
        known = [card.name for card in game.printed.values() if card.type == "hero"]
        raise Invalid(
            say("wow.needs_hero", player=player.name), player.line, say("wow.needs_hero_fix", heroes=known)
        )
    hero = heroes[0]
    hero.aliases = (player.name,)
    if "life" in player.details:
        damage = game.health(hero) - player.details["life"]
        if damage < 0 or hero.damage not in (0, damage):
            raise Invalid(say("wow.wrong_life", hero=hero, health=game.health(hero)), player.line)
        hero.damage = damage
    return hero


def _resources(game: State, player: PlayerSetup) -> None:
    seat = game.seat(player.name)
    count, spent = player.details.get("resources", 0), player.details.get("exhausted_resources", 0)
    if not spent <= count <= MOST_RESOURCES:
        raise Invalid(say("wow.wrong_resources", most=MOST_RESOURCES), player.line)
    card = game.printed[UNKNOWN]
    row = [game.new_piece(card, seat, "resources", face_down=True, tapped=n < spent) for n in range(count)]
    game.put(seat, "resources", row)


def _start_combat(game: State, attacker: Obj, against: str, entry: Entry) -> None:
    defender = layout.find(game, against, entry.line)
    combat = Combat(attacker, defender)
    sides = attacker.controller is game.active and defender.controller is not game.active
    fighters = combat.intact and attacker.card.type in ("hero", "ally") and defender.card.is_character
    if game.combat or game.step not in ("attack", "defend") or not (sides and fighters):
        raise Invalid(say("wow.wrong_combat", card=attacker), entry.line, say("wow.needs_combat_fix"))
    game.combat, attacker.tapped = combat, True
    game.agenda = ("attack", *AFTER_THE_ATTACK_WINDOW) if game.step == "attack" else AFTER_THE_ATTACK_WINDOW
