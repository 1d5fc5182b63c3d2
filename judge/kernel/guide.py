"""What a game knows of its cards that helps to make sense of plain talk. It decides no ruling."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from judge.kernel.profile import Profile
from judge.kernel.setup import Action, Setup
from judge.names import fold, nearest
from judge.record import Message, say

if TYPE_CHECKING:
    from judge.kernel.game import AnyGame
    from judge.kernel.things import Seat


class Guide:
    """A game may refine this in a module `guide`, as a class of the same name."""

    bundled: tuple[str, ...] = ()
    """The names of the cards that come with the game."""
    supplies = False
    """Whether the game can put a card in a hand in the course of play (`Game.supply`)."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def card(self, written: str) -> str | None:
        """The name under which the game knows this card, if it does."""
        return next((name for name in self.names(written) if fold(name) == fold(written)), None)

    def names(self, start: str) -> list[str]:
        """Some of the card names that start so."""
        known = (*(card.name for card in self.setup.cards), *self.bundled)
        return [name for name in known if fold(name).startswith(fold(start))]

    def suggestion(self, written: str) -> Message | None:
        close = nearest(written, self.names(""))
        return say("setup.did_you_mean", name=close) if close else None

    def profile(self, card: str) -> Profile:
        return Profile(name=card)

    def verb(self, said: str, card: str, in_play: bool) -> str:
        """The game's verb for someone who says that they `play` or `use` a card."""
        return "play"

    def zone(self, card: str, action: Action | None = None) -> str:
        """Where a card usually is, or has to be for the action that it is the subject of."""
        return "hand" if action and action.verb in ("play", "resource") else "battlefield"

    def nickname(self, written: str) -> str | None:
        """The card that players mean by a word that is not its name."""
        return None

    def helps(self, card: str) -> bool:
        """Whether it is usually aimed at its player's own cards."""
        return False

    def hinders(self, card: str) -> bool:
        """Whether it is usually aimed at another player's."""
        return False

    def attaches(self, card: str) -> bool:
        return False

    def sacrifices_itself(self, card: str) -> bool:
        """Whether "sacrifices it" may be said for activating it."""
        return False

    def takes_payment(self, card: str) -> bool:
        """Whether a card is sacrificed or discarded to pay for it."""
        return False

    def loyalty_costs(self, card: str) -> list[int]:
        return []

    def targets_players(self, card: str) -> bool:
        """False only if it surely does not."""
        return True

    def aims_later(self, card: str) -> str | None:
        """For a card that has targets only once it is in play: the zone that they are in."""
        return None

    def has_x(self, card: str) -> bool:
        return True

    def from_graveyard(self, card: str) -> str:
        """The `using` with which it is played from there."""
        return "flashback"

    def starting_life(self) -> int | None:
        return None

    def stand_in(self, power: str, toughness: str) -> dict[str, Any]:
        """The keys under `cards` that define a plain creature."""
        return {"type": "creature", "power": power, "toughness": toughness}

    def empty_seat(self, place: int) -> dict[str, Any]:
        """The least set-up that the player in that seat, from 0, must have."""
        return {}

    def candidates(self, game: AnyGame, seat: Seat) -> Iterator[Action]:
        """Actions that might be legal for the player now. The caller tries them."""
        zones = game.player_view(seat).zones
        for name in dict.fromkeys(card.name for card in zones.get("hand", ()) if card.name != "unknown"):
            yield Action(player=seat.name, verb="play", subject=name)
