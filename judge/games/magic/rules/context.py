"""What an ability's text is read against: its source, controller, targets, and what it has done so far."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING

from judge.games.magic.model.abilities import AlternativeCost
from judge.games.magic.model.base import Ability
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.record import say

if TYPE_CHECKING:
    from judge.games.magic.rules.happening import Happening
    from judge.games.magic.rules.state import State


class Context:
    """Not journalled: one that is stored in the game is only ever used through a `fork`."""

    item: Obj | None = None
    """The spell or ability on the stack."""
    ability: Ability | None = None
    way: AlternativeCost | None = None
    """The alternative cost that the spell was cast for."""
    x = 0
    event: Happening | None = None
    that_much = 0
    result = 0
    """The number that the last instruction came to."""
    done = False
    """Whether the instruction under way has been carried out."""
    was_done = False
    """The same, of the instruction before it."""
    paying = False
    """Instructions are costs now: one that cannot be done in full is illegal."""
    inherited_slots: frozenset[int] = frozenset()
    """Targets of the ability that created this one, which it mentions but does not target."""

    def __init__(self, game: State, source: Obj, controller: Player | None = None) -> None:
        self.game = game
        self.source = source
        self._controller = controller
        self.targets: dict[int, tuple[Thing, ...]] = {}
        self.shares: dict[tuple[int, Thing], int] = {}
        """How an amount is divided, by slot and target."""
        self.modes: tuple[int, ...] = ()
        self.paid: dict[str, int] = {}
        """The named costs that were paid, and how often."""
        self.notes: dict[str, object] = {}
        """Other announcements: where it was cast from, the mana spent, a die's result."""
        self.mentioned: dict[str, tuple[Thing, ...]] = {}
        """What `That` stands for."""
        self.followed: frozenset[Obj] = frozenset()
        """Objects that this ability can still find after their next move (rule 400.7)."""
        self.offered: list[str] = []
        """The script's `paying`, less what has been used."""

    @property
    def controller(self) -> Player:
        """Fixed for a spell or ability; for a static ability, whoever controls its source now."""
        return self._controller or self.source.controller

    @property
    def actor(self) -> Player:
        actor = self.mentioned.get("actor")
        return actor[0] if actor and isinstance(actor[0], Player) else self.controller

    def fork(self, controller: Player | None = None, **mentions: Thing) -> Context:
        forked = copy(self)
        forked.mentioned = self.mentioned | {name: (thing,) for name, thing in mentions.items()}
        forked.targets = dict(self.targets)
        forked.notes = dict(self.notes)
        forked.offered = list(self.offered)
        forked._controller = controller or self._controller
        return forked

    def own_targets(self) -> list[Thing]:
        slots = sorted(self.targets.keys() - self.inherited_slots)
        return [thing for slot in slots for thing in self.targets[slot]]

    def follow(self, thing: Thing) -> Thing:
        while isinstance(thing, Obj) and thing.became and thing in self.followed:
            thing = thing.became
        return thing

    def mention(self, verb: str, things: Iterable[Thing]) -> None:
        """Note what the instruction acted on, and count it as carried out if there was anything."""
        acted_on = tuple(things)
        self.mentioned[verb] = self.mentioned.get(verb, ()) + acted_on
        self.mentioned["result"] = acted_on
        self.result = len(acted_on)
        self.done = bool(acted_on)

    def require(self, possible: object, key: str, /, **facts: object) -> None:
        """An effect does as much as it can, but a cost is paid in full or not at all (rule 118.3)."""
        if self.paying and not possible:
            raise Illegal(("cost.resources", "cast.pay"), key, player=self.actor, **facts)

    def question(self, key: str, /, player: Player | None = None, **facts: object) -> Question:
        return Question(player or self.actor, self.item or self.source, say(key, **facts))
