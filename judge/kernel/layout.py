"""Lays a scenario's starting position out on a `Tabletop`. Nothing triggers from it."""

from __future__ import annotations

from collections.abc import Collection

from judge.kernel.errors import Invalid
from judge.kernel.pieces import UNKNOWN, C, Holder, Piece
from judge.kernel.setup import Entry, Setup
from judge.kernel.tabletop import Tabletop
from judge.kernel.things import all_alike, distinct, named
from judge.record import CardName, say

_OPTIONAL = ("attached_to", "face_down", "paired_with", "attacking", "blocking", "chosen")


def lay_out(
    game: Tabletop[C], setup: Setup, library: int, understood: Collection[str] = ()
) -> list[tuple[Piece[C], Entry]]:
    """`library` is the size of an unlisted one. The game itself applies the keys that are `understood`."""
    if setup.teams:
        raise Invalid(
            say("tabletop.no_teams"), setup.players[0].line, say("tabletop.remove_key", key="teams")
        )
    placed = []
    for player in setup.players:
        seat = game.seat(player.name)
        for zone, entries in ({"library": (Entry(card=UNKNOWN, count=library),)} | player.zones).items():
            for entry in entries:
                _check_keys(entry, understood)
                placed += [(piece, entry) for piece in _place(game, seat, zone, entry)]
    return placed


def find(game: Tabletop[C], reference: str, line: int) -> Piece[C]:
    """The card that a set-up entry points to, in play if possible."""
    matches = named(reference, game.in_play()) or named(reference, game.pieces())
    if not matches:
        raise Invalid(
            say("setup.not_on_battlefield", name=reference), line, say("setup.not_on_battlefield_fix")
        )
    if len({piece.controller for piece in distinct(matches)}) > 1:
        raise Invalid(say("setup.ambiguous", name=reference), line, say("setup.ambiguous_fix"))
    if not all_alike(matches):
        game.log("assumption", "setup.first_listed", line=line, name=CardName(reference))
    return matches[0]


def _check_keys(entry: Entry, understood: Collection[str]) -> None:
    for key in _OPTIONAL:
        if getattr(entry, key) and key not in understood:
            raise Invalid(
                say("tabletop.no_such_key", key=key), entry.line, say("tabletop.remove_key", key=key)
            )


def _place(game: Tabletop[C], seat: Holder[C], zone: str, entry: Entry) -> list[Piece[C]]:
    card, in_play = game.card_named(entry.card, entry.line), zone == "battlefield"
    if in_play and not card.permanent:
        raise Invalid(
            say("tabletop.not_permanent", card=card.name), entry.line, say("setup.not_a_permanent_fix")
        )
    fields = {
        "id": entry.id,
        "owner": game.seat(entry.owner) if entry.owner and in_play else seat,
        "token": entry.token,
        "tapped": entry.tapped,
        "damage": entry.damage,
        "fresh": entry.summoning_sick,
        "counters": {kind: count for kind, count in entry.counters.items() if count},
    }
    pieces = [game.new_piece(card, seat, zone, **fields) for _ in range(entry.count)]
    game.put(seat, zone, pieces)
    return pieces
