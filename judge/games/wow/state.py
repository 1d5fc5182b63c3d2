"""What a World of Warcraft table holds besides its cards, and the kinds of link on its chain."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeAlias

from judge.games.wow.model import Card, Power, Target
from judge.kernel.pieces import Holder, Link, Piece
from judge.kernel.tabletop import Tabletop
from judge.kernel.things import Thing
from judge.record import Value, say

Obj: TypeAlias = Piece[Card]
Player: TypeAlias = Holder[Card]


class Trigger(Link[Card]):
    def __init__(self, source: Obj, power: Power, targets: tuple[Thing, ...] = ()) -> None:
        super().__init__(source, source.controller, targets)
        self.power = power
        self.asker: Trigger = self
        """The same before and after it is aimed, so that naming its target can also say yes to it."""

    def aimed_at(self, targets: Iterable[Thing]) -> Trigger:
        aimed = Trigger(self.source, self.power, tuple(targets))
        aimed.asker = self
        return aimed

    @property
    def label(self) -> Value:
        return say("name.trigger", source=self.source)

    @property
    def references(self) -> frozenset[str]:
        names, number = self.source.references, self.source.card.powers.index(self.power) + 1
        return names | {f"{name}#{number}" for name in names}

    def likeness(self, roughly: bool = False) -> Hashable:
        return (super().likeness(roughly), self.power)


class Proposal(Link[Card]):
    def __init__(self, attacker: Obj, defender: Obj) -> None:
        super().__init__(attacker, attacker.controller, (defender,))
        self.defender = defender

    @property
    def label(self) -> Value:
        return say("wow.proposal", attacker=self.source)


class Combat(NamedTuple):
    attacker: Obj
    defender: Obj
    strikes: tuple[Obj, ...] = ()
    """The weapons struck with."""

    @property
    def intact(self) -> bool:
        return self.attacker.in_play and self.defender.in_play


class State(Tabletop[Card]):
    heroes: dict[Player, Obj]
    combat: Combat | None = None
    resource_placed = False
    decked: frozenset[Player] = frozenset()
    """Who had to draw from an empty deck."""

    def atk(self, piece: Obj) -> int:
        strikes = self.combat.strikes if self.combat and piece.card.type == "hero" else ()
        gained = sum(self.atk(weapon) for weapon in strikes if weapon.controller is piece.controller)
        return max(0, piece.with_counters((piece.card.atk + gained, 0))[0])

    def health(self, piece: Obj) -> int:
        return piece.with_counters((0, piece.card.health))[1]

    def characters(self) -> list[Obj]:
        return [piece for piece in self.in_play() if piece.card.is_character]

    def targets(self, kind: Target, chooser: Player) -> list[Thing]:
        """What may be targeted now, other players' things first. A totem is both an ally and an ability."""
        found: list[Obj | Link[Card]]
        if kind == "ability":
            cards = [link for link in reversed(self.stack) if link.is_card]
            found = [link for link in cards if link.source.card.type in ("ability", "totem")]
        else:
            found = [piece for piece in self.characters() if kind == "character" or piece.card.type != "hero"]
        return [*sorted(found, key=lambda thing: thing.controller is chooser)]

    def singles_out(self, piece: Obj) -> bool:
        fighting = self.combat is not None and piece in (self.combat.attacker, self.combat.defender)
        return fighting or super().singles_out(piece)
