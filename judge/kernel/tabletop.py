"""A ready-made table for a game whose cards are what is printed on them: zones, names and targets."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from judge.kernel.errors import Illegal, Invalid
from judge.kernel.game import Game
from judge.kernel.journal import Journal
from judge.kernel.pieces import C, Holder, Link, Piece
from judge.kernel.questions import Question
from judge.kernel.setup import Setup
from judge.kernel.things import T, Thing, named
from judge.names import fold, nearest
from judge.record import CardName, CardView, Message, PlayerView, say


class Tabletop(Game[Holder[C], Link[C]]):
    printed: dict[str, C]
    """Every card that this scenario may name, by folded name."""
    keys = 0

    def __init__(self, setup: Setup, cards: Iterable[C]) -> None:
        journal = Journal()
        super().__init__(
            journal, [Holder(journal, name=each.name, zones={}) for each in setup.players], setup
        )
        self.printed = {fold(card.name): card for card in cards}
        self.first_turn = setup.turn if setup.first_turn else None
        self.costs_assumed = setup.options.get("mana") == "assumed"

    @abstractmethod
    def card_view(self, piece: Piece[C]) -> CardView:
        """`plain_view`, with what only the game knows."""

    # Zones.

    def new_key(self) -> int:
        self.keys += 1
        return self.keys

    def new_piece(self, card: C, seat: Holder[C], zone: str, **fields: Any) -> Piece[C]:
        usual = {"key": self.new_key(), "owner": seat, "controller": seat, "counters": {}}
        return Piece(self.journal, game=self, card=card, zone=zone, **(usual | fields))

    def put(self, seat: Holder[C], zone: str, pieces: Iterable[Piece[C]]) -> None:
        seat.zones = seat.zones | {zone: (*seat.cards(zone), *pieces)}

    def remove(self, piece: Piece[C]) -> None:
        seat, zone = piece.controller, piece.zone
        seat.zones = seat.zones | {zone: tuple(each for each in seat.cards(zone) if each is not piece)}
        piece.gone = True

    def move(self, piece: Piece[C], zone: str, **fields: Any) -> Piece[C]:
        self.remove(piece)
        kept = {"key": piece.key, "id": piece.id, "token": piece.token}
        piece.successor = moved = self.new_piece(piece.card, piece.owner, zone, **(kept | fields))
        self.put(piece.owner, zone, [moved])
        return moved

    def in_play(self) -> list[Piece[C]]:
        return [piece for seat in self.seats for piece in seat.cards("battlefield")]

    def pieces(self) -> list[Piece[C]]:
        return [piece for seat in self.seats for zone in seat.zones.values() for piece in zone]

    def take_off(self, link: Link[C]) -> None:
        self.stack = tuple(each for each in self.stack if each is not link)

    def end_if_decided(self) -> None:
        left = self.in_order()
        self.over = len(left) < 2
        if self.over:
            self.log("state", "state.winners" if left else "state.draw", players=left)

    # Names.

    def things(self) -> Iterable[Thing]:
        return [*self.seats, *self.pieces(), *self.stack]

    def singles_out(self, piece: Piece[C]) -> bool:
        """Whether something points at this card, so that another of the same name would not do as well."""
        return any(piece is link.source or piece in link.targets for link in self.stack) or any(
            other.attached_to is piece for other in self.in_play()
        )

    def card_named(self, name: str, line: int, also: Iterable[str] = ()) -> C:
        if card := self.printed.get(fold(name)):
            return card
        close = nearest(name, [*(each.name for each in self.printed.values()), *also])
        fix = say("setup.did_you_mean", name=close) if close else say("setup.define_it")
        raise Invalid(say("setup.unknown_card", name=name), line, fix)

    def check_reference(self, reference: str, line: int) -> None:
        name = reference.partition("#")[0]
        if named(name, self.things()):
            return
        owner, _, owned = name.replace("’", "'").partition("'s ")
        ids = [piece.id for piece in self.pieces() if piece.id]
        self.card_named(
            owned if named(owner, self.seats) else name, line, [*ids, *(s.name for s in self.seats)]
        )

    def obstacle(self, player: Holder[C], step: str) -> Message | None:
        """Why it is not that step of the player's own turn with nothing on the stack, if it is not."""
        if player is not self.active:
            return say("tabletop.other_turn", active=self.active)
        if self.step != step:
            return say("tabletop.other_step", step=self.step)
        return say("tabletop.still_waiting", item=self.stack[-1]) if self.stack else None

    def own(
        self,
        seat: Holder[C],
        reference: str,
        zone: str,
        rule: str,
        check: Callable[[Piece[C]], object] | None = None,
    ) -> Piece[C]:
        """The card that a player means among their own in a zone."""
        if piece := self.refer(seat, reference, seat.cards(zone), check):
            return piece
        raise Illegal(rule, f"tabletop.not_in_{zone}", player=seat, card=CardName(reference))

    def aim(self, question: Question, written: Sequence[str], options: Sequence[T], wanted: Message) -> T:
        """The one target that was written, or else the one that the player is asked for."""
        facts = {"card": question.asker, "wanted": wanted}
        if len(written) > 1:
            raise Illegal(question.rule, "tabletop.one_target", **facts)
        if not written and not options:
            raise Illegal(question.rule, "tabletop.no_target", **facts)
        if not written:
            return self.chooser.pick(question, options)[0]
        if target := self.refer(self.seat(question.player.name), written[0], options):
            return target
        raise Illegal(question.rule, "tabletop.wrong_target", name=CardName(written[0]), **facts)

    # Snapshots.

    def player_view(self, seat: Holder[C]) -> PlayerView:
        zones = {
            zone: tuple(map(self.card_view, seat.cards(zone))) for zone in (*self.vocabulary.zones, "stack")
        }
        return PlayerView(name=seat.name, life=seat.life, lost=seat.lost, zones=zones)

    def plain_view(self, piece: Piece[C], **more: Any) -> CardView:
        fields: dict[str, Any] = {
            "key": piece.key,
            "name": piece.card.name,
            "label": piece.bare_label,
            "references": piece.references,
            "zone": piece.zone,
            "owner": piece.owner.name,
            "controller": piece.controller.name,
            "types": (piece.card.type.capitalize(),) if piece.card.type else (),
            "counters": piece.counters,
            "damage": piece.damage,
            "tapped": piece.tapped,
            "face_down": piece.face_down,
            "token": piece.token,
            "attached_to": piece.attached_to.label if piece.attached_to else None,
        }
        return CardView(**(fields | more))
