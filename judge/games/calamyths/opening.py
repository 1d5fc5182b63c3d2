"""Before the first turn: the position, the toss, the opening hands and mulligans."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.calamyths.state import HAND_SIZE, Obj, Player, State
from judge.kernel import layout
from judge.kernel.errors import Illegal, Invalid, Undecided
from judge.kernel.pieces import UNKNOWN
from judge.kernel.setup import Action, Entry, Setup
from judge.kernel.things import named
from judge.names import fold
from judge.record import say

LARGEST_DECK = 1000


def after_the_toss(setup: Setup) -> Setup:
    """With `toss_winner`, the game starts at its very beginning, and the loser goes first."""
    if len(setup.players) != 2:
        raise Invalid(say("calamyths.two_players"), setup.players[-1].line)
    if "toss_winner" not in setup.options:
        return setup
    names, line = [player.name for player in setup.players], setup.lines.get("toss_winner")
    losers = [name for name in names if fold(name) != fold(setup.options["toss_winner"])]
    if len(losers) != 1:
        raise Invalid(say("calamyths.toss_by_whom"), line, say("setup.one_of", options=names))
    if setup.turn != 1 or setup.step not in ("draw", "main") or setup.active not in (names[0], losers[0]):
        raise Invalid(say("calamyths.toss_and_start"), line, say("tabletop.remove_key", key="start"))
    return replace(setup, active=losers[0], step="draw", first_turn=True)


def lay_out(game: State, setup: Setup) -> None:
    if game.house("deck_size") > LARGEST_DECK:
        raise Invalid(say("calamyths.deck_too_large", most=LARGEST_DECK), setup.lines.get("deck_size"))
    placed = layout.lay_out(game, setup, game.house("deck_size"), ("attacking", "blocking"))
    for piece, _ in placed:
        if piece.card.unread:
            raise Undecided("doubt.unread", card=piece, clause=piece.card.unread)
    for player in setup.players:
        game.seat(player.name).life = player.details.get("life", game.house("starting_life"))
    _start_combat(game, placed)


def _start_combat(game: State, placed: list[tuple[Obj, Entry]]) -> None:
    opponent = game.after(game.active)

    def require(piece: Obj, entry: Entry, side: Player, fitting: object) -> None:
        if not (fitting and game.step == "attack" and piece in game.creatures() and piece.controller is side):
            raise Invalid(
                say("calamyths.wrong_combat", card=piece), entry.line, say("calamyths.wrong_combat_fix")
            )

    for piece, entry in placed:
        if entry.attacking:
            require(piece, entry, game.active, named(entry.attacking, [opponent]))
            piece.tapped = True
            game.attackers += (piece,)
    game.spent = frozenset(game.attackers)
    for piece, entry in placed:
        if entry.blocking:
            attackers = named(entry.blocking, game.attackers)
            require(piece, entry, opponent, attackers)
            game.blocks = (*(game.blocks or ()), (piece, attackers[0]))


def begin(game: State, setup: Setup) -> None:
    """What the reader is told, and the players are dealt, as the scenario's first phase begins."""
    if any("life" not in player.details for player in setup.players):
        game.rely_on("starting_life")
    tossed = "toss_winner" in setup.options
    if tossed:
        game.log("rule", "calamyths.toss", game.active, rule="setup", winner=game.after(game.active))
    if tossed and any("library" not in player.zones for player in setup.players):
        game.rely_on("deck_size")
    for player in setup.players:
        seat = game.seat(player.name)
        if tossed and "hand" not in player.zones:
            _deal(game, seat, HAND_SIZE)
        if len(seat.cards("hand")) > HAND_SIZE:
            game.log("warning", "calamyths.hand_too_large", seat, most=HAND_SIZE)
    if setup.first_turn and setup.step in ("draw", "main"):
        game.mulligans = dict.fromkeys(game.seats, 0)


def mulligan(game: State, player: Player, action: Action) -> None:
    if player not in game.mulligans:
        raise Illegal("draw", "calamyths.mulligan_too_late", player=player)
    taken = game.mulligans[player]
    if not action.details["mulligan"]:
        game.mulligans = {seat: count for seat, count in game.mulligans.items() if seat is not player}
        game.log("special", "calamyths.keeps", player)
        return
    if taken > HAND_SIZE:
        raise Illegal("draw", "calamyths.no_hand_left", player=player)
    game.mulligans = game.mulligans | {player: taken + 1}
    game.log("special", "calamyths.mulligan", player, rule="draw", number=taken + 1, count=HAND_SIZE - taken)
    for piece in player.cards("hand"):
        game.move(piece, "library")
    _shuffle(game, player, seed=taken)
    _deal(game, player, HAND_SIZE - taken)


def _shuffle(game: State, player: Player, seed: int) -> None:
    from random import Random

    library = list(player.cards("library"))
    Random(seed).shuffle(library)
    player.zones = player.zones | {"library": tuple(library)}
    if len({piece.card.name for piece in library} | {UNKNOWN}) > 1:
        game.log("assumption", "doubt.shuffled", player)


def _deal(game: State, player: Player, count: int) -> None:
    cards = [game.move(piece, "hand") for piece in player.cards("library")[:count]]
    game.log("move", "tabletop.draws", player, cards=cards)
