"""What a Calamyths table holds besides its cards, and the house rules that it plays by."""

from __future__ import annotations

from typing import Any, TypeAlias

from judge.games.calamyths.cards import Card
from judge.games.calamyths.vocabulary import HOUSE_NUMBERS, HOUSE_RULES
from judge.kernel.errors import Illegal
from judge.kernel.pieces import Holder, Piece, Size
from judge.kernel.tabletop import Tabletop
from judge.record import Message, say

Obj: TypeAlias = Piece[Card]
Player: TypeAlias = Holder[Card]

HAND_SIZE = 5
_DEFAULTS = {name: readings[0] for name, readings in HOUSE_RULES.items()} | HOUSE_NUMBERS


class State(Tabletop[Card]):
    options: dict[str, Any]
    pools: dict[Player, dict[str, int]]
    """Mana made and not spent, by color. It lasts until the phase ends."""
    mulligans: dict[Player, int]
    """How many each player has taken, for those who may still take one."""
    boosts: tuple[tuple[Obj, Size], ...] = ()
    """Until the end of the turn."""
    land_played = False
    free_summon_used = False
    attackers: tuple[Obj, ...] = ()
    blocks: tuple[tuple[Obj, Obj], ...] | None = None
    """Each blocker with its attacker; None until blocks are declared."""
    spent: frozenset[Obj] = frozenset()
    """The creatures that attacked in their controller's latest turn."""
    decked: frozenset[Player] = frozenset()
    level: frozenset[Obj] = frozenset()
    """The creatures whose damage equals their health, which only a house rule settles."""

    def house(self, name: str) -> Any:
        return self.options.get(name, _DEFAULTS[name])

    def rely_on(self, name: str) -> Any:
        """A house rule's reading, told to the reader. One that the scenario did not set is an assumption."""
        self.tell("rule" if name in self.options else "assumption", self._house_rule(name), rules=[name])
        return self.house(name)

    def refusal(self, name: str, heading: str, reason: Message) -> Illegal:
        """A refusal that rests on a house rule."""
        return Illegal((heading, name), "word.sentences", parts=[reason, self._house_rule(name)])

    def _house_rule(self, name: str) -> Message:
        value = self.house(name)
        key = f"calamyths.{name}" if name in HOUSE_NUMBERS else f"calamyths.{name}_{value}"
        return say("calamyths.house_rule", name=name, value=value, meaning=say(key, value=value))

    def creatures(self) -> list[Obj]:
        return [piece for piece in self.in_play() if piece.card.type == "creature"]

    def size(self, piece: Obj) -> Size:
        bonuses = [bonus for boosted, bonus in self.boosts if boosted is piece]
        if piece.in_play:
            bonuses += [each.card.aura for each in piece.controller.cards("battlefield") if each.card.aura]
        attack, health = piece.with_counters((piece.card.attack, piece.card.health))
        return max(0, attack + sum(each[0] for each in bonuses)), health + sum(each[1] for each in bonuses)

    def lethal(self, piece: Obj) -> int:
        """How much more damage would destroy it."""
        margin = 1 if self.house("lethal_damage") == "above_health" else 0
        return self.size(piece)[1] + margin - piece.damage

    def singles_out(self, piece: Obj) -> bool:
        marked = any(piece in pair for pair in (*(self.blocks or ()), *self.boosts))
        return marked or super().singles_out(piece)
