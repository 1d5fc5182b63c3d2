"""Pre-priority processing (section III): five checks, all made on the same position."""

from __future__ import annotations

from judge.games.wow.effects import destroy
from judge.games.wow.state import Obj, Player, State
from judge.kernel.questions import Question
from judge.names import fold
from judge.record import CardName, say


def check(game: State) -> bool:
    fatal = [piece for piece in game.characters() if piece.damage >= game.health(piece)]
    losers = [seat for seat in game.in_order() if game.heroes[seat] in fatal or seat in game.decked]
    loose = [piece for piece in game.in_play() if piece.card.attaches and not _holds(piece.attached_to)]
    strays = [each for each in game.pieces() if (each.token or each.counters) and not each.in_play]
    for piece in fatal:
        key = "wow.fatal" if game.health(piece) > 0 else "wow.no_health"
        game.log("state", key, rule="check.fatal", card=piece, damage=piece.damage, health=game.health(piece))
    surplus = [piece for seat in game.in_order() for piece in _surplus(game, seat)]
    for piece in loose:
        host = piece.attached_to
        key = "wow.bad_host" if host and host.in_play else "wow.host_gone"
        game.log("state", key, rule="check.attached", card=piece, host=host or "")
    if watching := _watching(game, [piece for piece in surplus if piece not in fatal]):
        game.log("assumption", "wow.not_destroyed", cards=watching)
    destroy(game, fatal)
    for piece in (*surplus, *loose):
        if not piece.gone:
            game.move(piece, "graveyard")
    for piece in strays:
        _tidy(game, piece)
    if losers:
        _lose(game, losers)
    return bool(fatal or losers or surplus or loose or strays)


def _holds(host: Obj | None) -> bool:
    return host is not None and host.in_play and host.card.type in ("hero", "ally")


def _watching(game: State, pieces: list[Obj]) -> list[Obj]:
    """The cards that would trigger if these were destroyed."""
    return [
        each
        for each in game.in_play()
        for power in each.card.powers
        if {"destroyed": each, "host_destroyed": each.attached_to}.get(power.when) in pieces
    ]


def _surplus(game: State, player: Player) -> list[Obj]:
    """III.3: each side of the table is counted by itself, and its player picks what stays."""
    groups: dict[tuple[str, int], list[Obj]] = {}
    names: dict[str, str] = {}
    for piece in player.cards("battlefield"):
        card = piece.card
        limits = [(CardName(card.name), 1)] if "unique" in card.keywords else []
        for name, most in (*limits, *([(card.limit.tag, card.limit.most)] if card.limit else [])):
            groups.setdefault((names.setdefault(fold(name), name), most), []).append(piece)
    surplus = []
    for (name, most), group in groups.items():
        if len(group) > most:
            question = Question(player, group[-1], say("wow.which_stays", name=name), "check.unique")
            kept = game.chooser.pick(question, group, most, most)
            extra = [piece for piece in group if piece not in kept]
            game.log("state", "wow.too_many", player, rule="check.unique", name=name, most=most, cards=extra)
            surplus += extra
    return surplus


def _tidy(game: State, piece: Obj) -> None:
    game.log(
        "state",
        "wow.token_gone" if piece.token else "wow.counters_gone",
        rule="check.out_of_play",
        card=piece,
    )
    if piece.token:
        game.remove(piece)
    else:
        piece.counters = {}


def _lose(game: State, losers: list[Player]) -> None:
    for player in losers:
        player.lost = True
        cause = "fatal" if game.heroes[player].gone else "deck"
        game.log("state", f"wow.loses_{cause}", player, rule=f"check.{cause}")
    game.end_if_decided()
    if game.over:
        return
    for player in losers:
        game.log("state", "state.leaves", player)
    game.stack = tuple(link for link in game.stack if not link.controller.lost)
    for piece in game.pieces():
        if piece.owner.lost:
            game.remove(piece)
        elif piece.controller.lost:
            game.move(piece, "exile")
