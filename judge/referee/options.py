"""What a player may do now, found by trying each thing that the game suggests."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.kernel.errors import Illegal, Undecided
from judge.kernel.setup import Action
from judge.kernel.things import Seat
from judge.referee.referee import Referee


class Option(NamedTuple):
    action: Action
    sure: bool
    """False if the judge could not rule on it."""


def legal(referee: Referee, seat: Seat, candidates: Iterable[Action]) -> Iterator[Option]:
    game = referee.game
    for action in list(candidates):
        option = None
        with game.trial():
            try:
                if game.vocabulary.verbs[action.verb].step is None:
                    referee.clock.close_declaration()
                    if referee.passes != "explicit" and (game.stack or game.just_declared):
                        referee.clock.hand_to(seat)
                game.act(action)
                option = Option(action, sure=True)
            except Undecided:
                option = Option(action, sure=False)
            except Illegal:
                pass
        if option:
            yield option
