"""Calamyths on the kernel: ties the kernel's hooks to the rules."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.calamyths import cards, combat, effects, mana, opening, plays, turn
from judge.games.calamyths.cards import Card
from judge.games.calamyths.citations import RULES
from judge.games.calamyths.state import Obj, Player, State
from judge.games.calamyths.vocabulary import VOCABULARY
from judge.kernel.errors import Illegal
from judge.kernel.pieces import UNKNOWN, Link
from judge.kernel.setup import Action, Setup
from judge.record import CardView, PlayerView

_WITH_PRIORITY = {"play": plays.play, "activate": plays.activate}
_DECLARATIONS = {"attack": combat.attack, "block": combat.block, "mulligan": opening.mulligan}


class Calamyths(State):
    vocabulary = VOCABULARY
    _unopened: Setup | None

    def __init__(self, setup: Setup) -> None:
        setup = opening.after_the_toss(setup)
        super().__init__(setup, [Card(UNKNOWN), *map(cards.defined, setup.cards)])
        self.options, self.pools, self.mulligans, self._unopened = setup.options, {}, {}, setup
        opening.lay_out(self, setup)

    def begin_turn(self) -> None:
        super().begin_turn()
        turn.begin_turn(self)

    def begin_step(self) -> bool:
        if setup := self._unopened:
            self._unopened = None
            opening.begin(self, setup)
        if self.step == "draw":
            turn.untap_and_draw(self, self.active)
        elif self.step == "attack" and not self.attackers:
            self.due = "attack"
        return True

    def close_window(self) -> None:
        if self.can_reach("block") and self.step == "attack":
            self.due = "block"
            return
        if self.attackers:
            combat.deal_damage(self)
            self.settle()
        super().close_window()

    def end_step(self) -> None:
        turn.end_phase(self)

    def can_reach(self, verb: str) -> bool:
        if verb == "block" and self.step == "attack":
            return self.due == "attack" or (self.blocks is None and bool(combat.still_attacking(self)))
        return super().can_reach(verb)

    def declare_nothing(self) -> None:
        if self.due == "block":
            self.blocks = ()
            self.log("block", "calamyths.no_blocks", self.after(self.active))
        self.declared()

    def check_state(self) -> bool:
        return effects.check(self)

    def stack_trigger(self, trigger: Link[Card]) -> None:
        raise AssertionError("no Calamyths card has a trigger")

    def resolve(self, item: Link[Card]) -> None:
        effects.resolve(self, item)

    def act(self, action: Action) -> None:
        player = self.seat(action.player)
        if self.over:
            raise Illegal("game.over", "priority.game_over")
        if action.verb in _DECLARATIONS:
            _DECLARATIONS[action.verb](self, player, action)
            return
        self.require_priority(player, "priority.act")
        _WITH_PRIORITY[action.verb](self, player, action)
        self.mulligans = {}
        self.give_priority(player, "kept")

    def cite(self, rule: str) -> str | None:
        return RULES.get(rule)

    def player_view(self, seat: Player) -> PlayerView:
        return replace(super().player_view(seat), mana=mana.written(mana.pool(self, seat)))

    def card_view(self, piece: Obj) -> CardView:
        card, blocks = piece.card, self.blocks or ()
        attack, health = self.size(piece) if card.type == "creature" else (None, None)
        return self.plain_view(
            piece,
            cost=mana.written(card.cost),
            subtypes=(card.lineage,) if card.lineage else (),
            power=attack,
            toughness=health,
            attacking=self.after(self.active).label if piece in self.attackers else None,
            blocking=tuple(attacker.label for blocker, attacker in blocks if blocker is piece),
            blocked=any(attacker is piece for _, attacker in blocks),
        )


new_game = Calamyths
