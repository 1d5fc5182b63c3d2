"""One thing that happens in a game, or is about to. `On` is the pattern that cards match against it."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from judge.games.magic.model.events import EventKind
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.traits import Traits


class Event(Struct, eq=False):
    kind: EventKind
    subject: Thing | None = None
    other: Thing | None = None
    player: Player | None = None
    detail: str | None = None
    amount: int = 1
    origin: str | None = None
    destination: str | None = None
    position: int = 0
    """Where in a library a card goes."""
    result: Obj | None = None
    """The new object that a move makes."""
    counters: tuple[tuple[str, int], ...] = ()
    """What a permanent is put onto the battlefield with."""
    replaced_by: frozenset[object] = frozenset()
    """The replacement effects that have had their one chance at it (rule 614.5)."""
    traits_then: dict[Obj, Traits] = {}
    """What its objects were like, for effects that look back at the turn (rule 608.2i)."""
    times: int = 1
    """How many like events it stands for: more than one in the rounds of a loop that a shortcut skipped."""

    @property
    def obj(self) -> Obj:
        """The subject, of a kind of event that only happens to objects."""
        assert isinstance(self.subject, Obj)
        return self.subject

    @property
    def source(self) -> Obj:
        """What deals the damage."""
        assert isinstance(self.other, Obj)
        return self.other


def subjects(events: Iterable[Event]) -> list[Obj]:
    """The objects that the events happened to, once each."""
    return list(dict.fromkeys(each.subject for each in events if isinstance(each.subject, Obj)))
