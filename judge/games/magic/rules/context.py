"""What an ability's text is read against: its source, controller, targets, and what it has done so far."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from judge.games.magic.model.abilities import AlternativeCost
from judge.games.magic.model.base import Ability
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.kernel.budget import WORK
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.kernel.things import T
from judge.record import say

if TYPE_CHECKING:
    from judge.games.magic.rules.events import Event
    from judge.games.magic.rules.state import State


class Notes(Struct):
    """What was announced for a spell or ability, and what it has come to. A field is replaced whole."""

    # How it was cast or activated.
    cast_from: str | None = None
    exiled_after: bool = False
    foretold: bool = False
    flash_permissions: int = 0
    """If it was cast when a sorcery could not have been: how many things allowed that."""
    x_announced: bool = False
    early: dict[str, Any] = {}
    """The targets and modes that were named with it, for its trigger."""
    die_result: str | None = None
    """What the script says that a die will show."""

    # Paying.
    purpose: Event | None = None
    """The casting or activating that is being paid for."""
    preferred: tuple[Obj, ...] = ()
    """The mana sources that the script names."""
    helped: bool = False
    """Something stood in for mana, as with convoke."""
    delved: tuple[Obj, ...] = ()
    mana_spent: str = ""
    life_for_mana: int = 0

    # A mana ability.
    mana_option: int | None = None
    """Which kind to make, if an automatic payment activated it."""
    mana_named: str = ""
    """The colour by which its player named the ability."""
    sparing: tuple[str, ...] = ()
    """The symbols that this payment has yet to pay."""
    mana_added: str = ""

    # Resolving.
    verb: str = "choose"
    """What is to be done with the things that are being chosen."""
    chosen: dict[str, str | Player] = {}
    """By aspect, such as `color`."""
    tallies: dict[str, int] = {}
    """By the name of the `Tally`."""
    agreed: bool = False
    """The player took up the last "may"."""
    again: bool = False
    several_act: bool = False
    won_flip: bool | None = None
    extra_turn: int | None = None
    """The timestamp of the one that it created."""
    set_up_at: int | None = None
    """The timestamp at which a delayed trigger was created."""


class Context:
    """Not journalled: one that is stored in the game is only ever used through a `fork`."""

    item: Obj | None = None
    """The spell or ability on the stack."""
    ability: Ability | None = None
    way: AlternativeCost | None = None
    """The alternative cost that the spell was cast for."""
    x = 0
    event: Event | None = None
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
        game.journal.spend(WORK["context"])
        self.game = game
        self.meanings = game.ruleset.meanings
        self.source = source
        self._controller = controller
        self.targets: dict[int, tuple[Thing, ...]] = {}
        self.shares: dict[tuple[int, Thing], int] = {}
        """How an amount is divided, by slot and target."""
        self.modes: tuple[int, ...] = ()
        self.paid: dict[str, int] = {}
        """The named costs that were paid, and how often."""
        self.notes = Notes()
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
        self.game.journal.spend(WORK["context"])
        forked = Context.__new__(Context)
        vars(forked).update(vars(self))
        forked.mentioned = self.mentioned | {name: (thing,) for name, thing in mentions.items()}
        forked.targets = dict(self.targets)
        forked.notes = replace(self.notes)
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

    def note_tally(self, name: str, number: int) -> None:
        self.notes.tallies = self.notes.tallies | {name: number}

    def note_choice(self, aspect: str, choice: str | Player) -> None:
        """The source remembers it too, for its linked abilities (rule 607.2d)."""
        self.notes.chosen = self.notes.chosen | {aspect: choice}
        self.source.chosen = self.source.chosen | {aspect: choice}

    def choice(self, aspect: str) -> str | Player | None:
        return self.notes.chosen.get(aspect) or self.source.chosen.get(aspect)

    def require(self, possible: object, key: str, /, **facts: object) -> None:
        """An effect does as much as it can, but a cost is paid in full or not at all (rule 118.3)."""
        if self.paying and not possible:
            raise Illegal(("cost.resources", "cast.pay"), key, player=self.actor, **facts)

    def question(self, key: str, /, player: Player | None = None, **facts: object) -> Question:
        return Question(player or self.actor, self.item or self.source, say(key, **facts))

    def only_one(self, key: str, things: Sequence[T]) -> list[T]:
        """Where the text means one thing and there are several, as with doubled tokens, the actor picks."""
        return self.game.chooser.pick(self.question(key), things) if len(things) > 1 else list(things)

    def in_order(self, key: str, things: Sequence[T], player: Player | None = None) -> list[T]:
        """As the player arranges them. With no answer, they are assumed to stay as they are."""
        question, size = self.question(key, player), len(things)
        return self.game.chooser.pick(question, things, size, size, usual=things, ordered=True)
