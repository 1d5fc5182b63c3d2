"""The World of Warcraft TCG on the kernel: ties the kernel's hooks to the rules."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.games.wow import cards, checks, combat, effects, plays, triggers, turn
from judge.games.wow import setup as position
from judge.games.wow.citations import RULES
from judge.games.wow.model import Card
from judge.games.wow.state import Obj, Player, Proposal, State, Trigger
from judge.games.wow.vocabulary import VOCABULARY
from judge.kernel.errors import Illegal
from judge.kernel.pieces import Link
from judge.kernel.setup import Action, Setup
from judge.kernel.things import references_to
from judge.names import fold
from judge.record import CardView, PlayerView, say

_WITH_THE_BATON = {
    "play": plays.play,
    "resource": plays.place_resource,
    "attack": combat.propose,
    "strike": combat.strike,
}


class Wow(State):
    vocabulary = VOCABULARY

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, [*cards.BUNDLED, *map(cards.defined, setup.cards)])
        in_french = {fold(french): self.printed[fold(name)] for name, french in cards.FRENCH_NAMES.items()}
        self.printed = in_french | self.printed
        position.lay_out(self, setup)

    def new_piece(self, card: Card, seat: Player, zone: str, **fields: Any) -> Obj:
        french = cards.FRENCH_NAMES.get(card.name)
        if french and self.printed[fold(french)] is card:
            fields = {"aliases": tuple(references_to((french,), seat.name))} | fields
        return super().new_piece(card, seat, zone, **fields)

    def begin_turn(self) -> None:
        super().begin_turn()
        self.resource_placed = False
        for piece in self.active.cards("battlefield"):
            piece.fresh = False

    def skips(self, step: str) -> bool:
        return turn.skips(self, step)

    def begin_step(self) -> bool:
        return turn.begin_step(self)

    def end_step(self) -> None:
        turn.end_step(self)

    def check_state(self) -> bool:
        return checks.check(self)

    def stack_trigger(self, trigger: Link[Card]) -> None:
        assert isinstance(trigger, Trigger)
        triggers.add_to_chain(self, trigger)

    def resolve(self, item: Link[Card]) -> None:
        if isinstance(item, Proposal):
            combat.resolve(self, item)
        else:
            effects.resolve(self, item)

    def act(self, action: Action) -> None:
        player = self.seat(action.player)
        if self.over:
            raise Illegal("game.over", "priority.game_over")
        if action.verb == "protect":
            combat.protect(self, player, action)
            return
        self.require_priority(player, "priority.act")
        _WITH_THE_BATON[action.verb](self, player, action)
        self.give_priority(player, "kept")

    def can_reach(self, verb: str) -> bool:
        return self.step == "attack" or any(isinstance(link, Proposal) for link in self.stack)

    def declare_nothing(self) -> None:
        assert self.combat
        self.log("rule", "wow.nobody_protects", defender=self.combat.defender)
        self.due = None
        self.give_priority(self.active, "first")

    def cite(self, rule: str) -> str | None:
        return RULES.get(rule)

    def player_view(self, seat: Player) -> PlayerView:
        hero = self.heroes[seat]
        return replace(super().player_view(seat), life=self.health(hero) - hero.damage)

    def card_view(self, piece: Obj) -> CardView:
        card, fight = piece.card, self.combat
        if piece.face_down:
            return self.plain_view(piece, name="resource", label=say("wow.resource"), types=())
        return self.plain_view(
            piece,
            cost=str(card.cost) if card.type not in ("hero", "") else "",
            keywords=card.keywords,
            power=self.atk(piece) if card.is_character else None,
            toughness=self.health(piece) if card.is_character else None,
            attacking=fight.defender.label if fight and fight.attacker is piece else None,
        )


new_game = Wow
