"""The position in a game of Magic. The rules that change it are in the modules around this one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from judge.games.magic.model.abilities import Activated, Static
from judge.games.magic.model.base import Condition, Continuous, Cost
from judge.games.magic.model.card import Card
from judge.games.magic.model.flow import Later
from judge.games.magic.rules.context import Context, Notes
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Remembering
from judge.games.magic.rules.objects import PERMANENTS, AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.traits import Traits
from judge.kernel.errors import Illegal
from judge.kernel.game import Game
from judge.kernel.journal import Tracked
from judge.kernel.trail import Trail
from judge.record import Message, say

if TYPE_CHECKING:
    from random import Random

    from judge.games.magic.rules.registry import Ruleset

V = TypeVar("V")
PLAYER_ZONES = ("hand", "library", "graveyard", "exile", "command")


class InForce(Tracked):
    """A continuous effect or delayed trigger that a resolved spell or ability left behind."""

    effect: Continuous | Later
    context: Context
    timestamp: int
    created_in: int
    """The turn."""
    until: str
    as_long_as: Condition | None = None
    once = False
    shield: int | None = None
    affected: tuple[Obj, ...] = ()
    """What a change to characteristics applies to, fixed when it began (rule 611.2c)."""
    way_out: tuple[Player, Cost] | None = None
    """Who may end it with a special action, and at what cost."""


class Layered:
    """What the layers came to, and when each thing last changed."""

    def __init__(self) -> None:
        self.traits: dict[Obj, Traits] = {}
        """Of each object that some effect or counter changes."""
        self.version = -1
        """The journal's, as of which all this holds."""
        self.now = self.everything = 0
        self.stamps: dict[str, int] = {}
        """What `now` was when an attribute of that name last changed, if that was later than `everything`."""
        self.stirred: set[Obj] | None = None
        """The objects that have changed in any way since `State.note_calm`. None: any may have."""
        self.of_each: dict[object, _OfEach[Any]] = {}


class _OfEach(dict[Obj, tuple[V, ...]]):
    def __init__(self, compute: Callable[[Obj], Iterable[V]]) -> None:
        self.compute = compute

    def __missing__(self, obj: Obj) -> tuple[V, ...]:
        found = self[obj] = tuple(self.compute(obj))
        return found


class Page(Struct, frozen=True):
    """Some events, and all those before them."""

    events: Sequence[Event]
    resolving: Obj | None
    told: int
    """How many events had been narrated."""
    earlier: Page | None


class State(Game[Player, Obj], Remembering):
    bookkeeping = Game.bookkeeping | {
        "clock",
        "history",
        "chronicle",
        "uses",
        "checked",
        "inherited_replacements",
        "resolving",
    }

    ruleset: Ruleset
    edition = "current"
    rel = "regular"
    by_hand: frozenset[Card] = frozenset()
    """What is left of the cards whose unread text the players handle themselves."""
    mana_assumed = False
    first_turn: int | None = None
    """The number of the game's very first turn, if the scenario includes it."""
    battlefield: tuple[Obj, ...] = ()
    entering: tuple[Obj, ...] = ()
    """Permanents-to-be, while replacement effects work on how they enter."""
    phased_out: tuple[Obj, ...] = ()
    watchful: tuple[Obj, ...] = ()
    """Cards in players' zones with abilities that may work from there."""
    planes: tuple[Card, ...] = ()
    """The planar deck, top first."""
    effects: tuple[InForce, ...] = ()
    ignoring: frozenset[tuple[Player, Obj, Static]] = frozenset()
    history: Trail[Event] = Trail()
    """This turn's."""
    chronicle: Page | None = None
    """The whole game's, for the record. No rule looks at it."""
    last_turn: Trail[Event] | None = None
    """The turn before's, if the scenario includes it."""
    last_active: Player | None = None
    uses: dict[object, int] = {}  # noqa: RUF012
    """How often things that are limited per turn have been done."""
    extra_turns: tuple[tuple[Player, int], ...] = ()
    """The next one first, each with the timestamp that tells it from the others."""
    this_extra_turn: int | None = None
    ending_turn = False
    """An effect has ended the turn, and the game has yet to go to the cleanup step."""
    regular_turn: Player | None = None
    """Whose turn the extra turns came after."""
    passed_over: frozenset[Player] = frozenset()
    """Players who have left the game, and whose next turn would have begun by now."""
    struck_first: frozenset[Obj] = frozenset()
    attack_happened = False
    undeclared: tuple[Player, ...] = ()
    """Defending players who have yet to declare blockers."""
    new_blocks: tuple[tuple[Obj, Obj], ...] = ()
    """The blockers and attackers of those who have, which trigger nothing until all have."""
    inherited_replacements: frozenset[object] = frozenset()
    resolving: Obj | None = None
    clock = 0
    checked = -1
    _derived: dict[str, tuple[int, int, Any]]
    _layered = Layered()
    _overlay: list[dict[Obj, Traits]]
    unseen: dict[tuple[Obj, Player, str], None]
    """What has asked about whose unknown cards, and where, at a time when nothing could be narrated."""

    def tick(self) -> int:
        """A new timestamp."""
        self.clock += 1
        return self.clock

    def note(self, *events: Event) -> None:
        self.chronicle = Page(events, self.resolving, len(self.journal.events), self.chronicle)

    def random(self) -> Random:
        """Seeded by the position's own clock, so that a replay shuffles alike."""
        from random import Random

        return Random(self.tick())

    def derived(self, name: str, compute: Callable[[State], V], until: Iterable[str] | None = None) -> V:
        """Something computed from the position, kept until that changes, or `until` what it names does."""
        if self._overlay and until is not None:
            return compute(self)
        version, stamp, value = self._derived.get(name, (-1, -1, None))
        if version != (version := self.journal.version):
            now = version if until is None else self.last_change(until)
            value = value if now == stamp else compute(self)
            self._derived[name] = (version, now, value)
        return value  # type: ignore[no-any-return]

    def collect(self, compute: Callable[[Obj], Iterable[V]], among: Iterable[Obj]) -> list[V]:
        """What it gives for each object, which is kept until that changes: it may look at no other."""
        self.changed_traits()
        self.journal.spend(len(among := tuple(among)) // 4)
        kept = {} if self._overlay else self._layered.of_each
        if compute not in kept:
            kept[compute] = _OfEach(compute)
        return list(chain.from_iterable(map(kept[compute].__getitem__, among)))

    def last_change(self, names: Iterable[str]) -> int:
        """A number that grows whenever a tracked attribute with one of these names is set, on anything.

        Five more names are for what the layers know: `size`, for any power or toughness that they change;
        `traits`, for any other characteristic, or control; `permanents`, for anything about any permanent;
        `spells`, for the stack without its abilities; and `other effects`, for those outside the layers.
        """
        self.changed_traits()
        known = self._layered
        return max(map(known.stamps.get, names, repeat(known.everything)))

    def could(self, action: Callable[..., object], *arguments: object) -> bool:
        """Whether it would be legal. It is tried, and undone."""
        with self.trial():
            return passes(action, *arguments)

    def derive_traits(self) -> Layered:
        raise NotImplementedError

    def card_called(self, name: str) -> Card | None:
        """Any card that the judge knows, whether or not it is in this game."""
        raise NotImplementedError

    def activate_to_pay(
        self, player: Player, source: Obj, ability: Activated, notes: Notes | None = None
    ) -> None:
        """A payment can activate a mana ability, whose own cost is paid in turn (rule 605.3a)."""
        raise NotImplementedError

    @property
    def layered(self) -> Layered:
        """As last derived, which may be out of date."""
        return self._layered

    def changed_traits(self) -> dict[Obj, Traits]:
        """`derive_traits` as of now. Every look at a characteristic comes here, so it has its own cache."""
        journal = self.journal
        journal.credit -= 1
        if journal.credit < 0:
            journal.audit()
        if self._overlay:
            return self._overlay[-1]
        known = self._layered
        if known.version != journal.version:
            known = self.__dict__["_layered"] = self.derive_traits()
        return known.traits

    @contextmanager
    def seen_as(self, traits: dict[Obj, Traits]) -> Iterator[None]:
        """Read characteristics from `traits`: those that the layers have got to, or those of the past."""
        self._overlay.append(traits)
        try:
            yield
        finally:
            self._overlay.pop()

    @property
    def reading_layers(self) -> bool:
        return bool(self._overlay)

    def objects(self, zone: str) -> Sequence[Obj]:
        if zone in PLAYER_ZONES:
            return [card for player in self.seats for card in player.cards(zone)]
        return self.battlefield if zone == "battlefield" else self.stack

    def things(self) -> list[Thing]:
        found: list[Thing] = [*self.seats, *self.battlefield, *self.stack]
        for zone in PLAYER_ZONES:
            for player in self.seats:
                found += player.cards(zone)
        return found

    def ability_sources(self) -> Sequence[Obj]:
        return (*self.battlefield, *self.derived("spells", spells_of, ("spells",)), *self.watchful)

    def stirred(self, among: Sequence[Obj]) -> Sequence[Obj]:
        """Those of them that have arrived or changed, in an attribute or by the layers, since `note_calm`."""
        self.changed_traits()
        stirred = self._layered.stirred
        return among if stirred is None else list(filter(stirred.__contains__, among)) if stirred else ()

    def note_calm(self) -> None:
        """The state-based actions have found nothing to do."""
        self.changed_traits()
        self._layered.stirred = set()
        self.checked = self.journal.version

    def permanents_with(self, word: str) -> Sequence[Obj]:
        """With that word on their type line, or that keyword."""
        return self.derived(
            f"with {word}", lambda _: self.collect(_having(word), self.battlefield), PERMANENTS
        )

    def permanents(self, player: Player, word: str | None = None) -> list[Obj]:
        return [obj for obj in self.battlefield if obj.controller is player and (not word or obj.is_a(word))]

    def opponents(self, player: Player) -> list[Player]:
        return [other for other in self.in_order() if other.team is not player.team]

    def attachments(self, host: Thing) -> list[Obj]:
        """Of a permanent that has left, those that it last had (rule 608.2h)."""
        if isinstance(host, Obj) and host.gone:
            return list(host.last_wore)
        return [obj for obj in self.battlefield if obj.attached_to is host]

    def involved(self) -> frozenset[Thing | None]:
        """Permanents that something points at, which sets them apart from their look-alikes."""
        return self.derived("involved", _involved)

    def times_used(self, what: object) -> int:
        return self.uses.get(what, 0)

    def use(self, what: object) -> None:
        self.uses = self.uses | {what: self.times_used(what) + 1}

    def once(self, what: object) -> bool:
        """True the first time in a turn that it is asked about this."""
        first = not self.times_used(what)
        if first:
            self.use(what)
        return first

    def new_object(self, card: Card, owner: Player, zone: str, /, **fields: object) -> Obj:
        """An object that is in no zone's list yet."""
        stamp = self.tick()
        defaults = {"key": stamp, "default_controller": owner, "timestamp": stamp}
        return Obj(self.journal, game=self, card=card, owner=owner, zone=zone, **(defaults | fields))

    def add(self, objects: Sequence[Obj], position: int = -1) -> None:
        """Put objects in their zones' lists; in a library at `position` from the top, -1 being the bottom."""
        for obj in objects:
            if obj.became is obj:  # A new token arrives as itself: there is no earlier object to follow.
                obj.became = None
        for (holder, zone), added in self._by_zone(objects).items():
            there = getattr(holder, zone)
            cut = position if zone == "library" and position >= 0 else len(there)
            setattr(holder, zone, (*there[:cut], *added, *there[cut:]))
        if watchful := [obj for obj in objects if obj.zone in PLAYER_ZONES and _watches(obj)]:
            self.watchful += tuple(watchful)

    def remove(self, objects: Sequence[Obj]) -> None:
        """Take objects out of the game's zones, keeping their last known information."""
        last = [obj.traits for obj in objects]
        for obj, traits in zip(objects, last, strict=True):
            obj.last_known = traits
        for holder, zone in self._by_zone(objects):
            setattr(holder, zone, tuple(obj for obj in getattr(holder, zone) if obj.last_known is None))
        if any(obj.gone for obj in self.watchful):
            self.watchful = tuple(obj for obj in self.watchful if not obj.gone)

    def conditional_effects(self) -> Sequence[InForce]:
        """Those that last "for as long as"."""
        return self.derived(
            "conditional", lambda _: [each for each in self.effects if each.as_long_as], ("effects",)
        )

    def end_effects(self, ending: Callable[[InForce], object]) -> bool:
        kept = tuple(effect for effect in self.effects if not ending(effect))
        if len(kept) == len(self.effects):
            return False
        self.effects = kept
        return True

    def edition_differs(self, topic: str) -> None:
        """Say how the other edition of the rules would have it."""
        self.tell("edition", self.other_edition(topic))

    def other_edition(self, topic: str) -> Message:
        """The same line, to end a refusal with: what is narrated during an illegal action is undone."""
        return say(f"edition.{topic}_{'today' if self.edition == '2014' else 'then'}")

    def _by_zone(self, objects: Sequence[Obj]) -> dict[tuple[object, str], list[Obj]]:
        groups: dict[tuple[object, str], list[Obj]] = {}
        for obj in objects:
            groups.setdefault((obj.owner if obj.zone in PLAYER_ZONES else self, obj.zone), []).append(obj)
        return groups


@cache
def _having(word: str) -> Callable[[Obj], tuple[Obj, ...]]:
    return lambda obj: (obj,) if obj.is_a(word) or obj.has(word) else ()


def spells_of(game: State) -> list[Obj]:
    return [obj for obj in game.stack if not isinstance(obj, AbilityObj)]


def passes(check: Callable[..., object], *arguments: object) -> bool:
    try:
        check(*arguments)
    except Illegal:
        return False
    return True


def _watches(obj: Obj) -> bool:
    return obj.zone == "command" or obj.base_kit.works_elsewhere


def _involved(game: State) -> frozenset[Thing | None]:
    pointed_at: list[Thing | None] = [thing for item in game.stack for thing in item.targets]
    for obj in game.battlefield:
        pointed_at += (obj.attached_to, *obj.blocking)
    for effect in game.effects:
        pointed_at += effect.affected or (*effect.context.own_targets(), effect.context.source)
    return frozenset(pointed_at)
