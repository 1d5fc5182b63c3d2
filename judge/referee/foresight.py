"""What only the rest of a script can show about a step. The referee learns it by rehearsing the script."""

from __future__ import annotations

from msgspec import Struct


class Foresight(Struct, frozen=True):
    rehearsing: bool = False
    """A rehearsal holds no rehearsals of its own."""
    lists: dict[int, bool] = {}
    """For a `choose` that is too long for one question: whether the like questions after it use it up."""
