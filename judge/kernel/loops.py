"""Tells a loop of mandatory actions from play that is merely long, or that someone could stop."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from judge.kernel.questions import Chooser, Question, Shares
from judge.kernel.things import Seat, T, Thing, distinct
from judge.record import CardView, Table

PATIENCE = 12
"""How many rounds go by before anyone watches."""
WATCHED = 240
"""How many rounds must then repeat. One repetition is not enough: a card may count how often it has acted."""
LONGEST_CYCLE = WATCHED // 6


class Witness(Chooser):
    """Passes each question on, and notes whether any left a player a choice."""

    def __init__(self, chooser: Chooser) -> None:
        self.chooser, self.assuming = chooser, chooser.assuming
        self.free = False

    def confirm(
        self, question: Question, objects: Callable[[], Sequence[Thing]] = tuple, usual: bool | None = None
    ) -> bool:
        self.free = True
        return self.chooser.confirm(question, objects, usual)

    def pick(
        self,
        question: Question,
        options: Sequence[T],
        least: int = 1,
        most: int = 1,
        *,
        usual: Sequence[T] | None = None,
        ordered: bool = False,
    ) -> list[T]:
        takes_all = least >= len(options) and not (ordered and len(distinct(options)) > 1)
        self.free |= not (takes_all or (least == most and len(distinct(options)) == 1))
        return self.chooser.pick(question, options, least, most, usual=usual, ordered=ordered)

    def number(self, question: Question, least: int, most: int | None, usual: int | None = None) -> int:
        self.free |= least != most
        return self.chooser.number(question, least, most, usual)

    def order(self, player: Seat, triggers: Sequence[T]) -> list[T]:
        self.free |= len(distinct(triggers)) > 1
        return self.chooser.order(player, triggers)

    def assign(
        self, question: Question, recipients: Sequence[Thing], check: Callable[[Shares], None], usual: Shares
    ) -> Shares:
        self.free = True
        return self.chooser.assign(question, recipients, check, usual)

    def one_of(self, question: Question, matches: Sequence[T]) -> T:
        self.free |= len(distinct(matches)) > 1
        return self.chooser.one_of(question, matches)


def position(table: Table) -> Hashable:
    """The same for two tables that differ only in which object is which."""
    players = tuple(
        (
            each.life,
            each.poison,
            each.lost,
            each.mana,
            *(tuple(map(_card, cards)) for cards in each.zones.values()),
        )
        for each in table.players
    )
    stack = tuple((item.name, item.controller, repr(item.targets)) for item in table.stack)
    return (table.turn, table.step, table.priority, stack, players)


def _card(card: CardView) -> Hashable:
    return (card.name, card.tapped, card.damage, card.power, card.toughness, *card.counters.items())


def worth_watching(positions: Sequence[object]) -> bool:
    """Until there are enough to judge by, unless the first has failed to come back in time."""
    if len(positions) == LONGEST_CYCLE + 1:
        return positions[0] in positions[1:]
    return len(positions) < WATCHED


def cycle(positions: Sequence[object]) -> int | None:
    """After how many rounds the positions repeat, if they do throughout."""
    lengths = range(1, min(LONGEST_CYCLE, len(positions) // 2) + 1)
    return next((length for length in lengths if positions[length:] == positions[:-length]), None)
