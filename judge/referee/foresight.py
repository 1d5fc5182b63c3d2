"""What only the rest of a script can show about a step. The referee learns it by rehearsing the script."""

from __future__ import annotations

from msgspec import Struct

from judge.kernel.incidents import Deadline
from judge.record import Message


class Foresight(Struct, frozen=True):
    rehearsing: bool = False
    """A rehearsal holds no rehearsals of its own."""
    lists: dict[tuple[int, int], bool] = {}
    """For a `choose` that is too long for one question: whether the like questions after it use it up."""
    in_time: dict[int, Deadline] = {}
    """The `missed` steps that come before their trigger's deadline. Such a trigger goes on the stack."""
    several: dict[int, tuple[Message, ...]] = {}
    """The `missed` steps that could mean more than one ability, with how to name each."""
