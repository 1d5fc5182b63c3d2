"""Players, and objects in zones. An object that changes zones becomes a new one (rule 400.7)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from judge.games.magic.model.abilities import Activated, Triggered
from judge.games.magic.model.base import Effect, Filter, walk
from judge.games.magic.model.card import UNKNOWN, Card
from judge.games.magic.model.refs import That
from judge.games.magic.rules.memory import Remembering
from judge.games.magic.rules.traits import FACE_DOWN, Kit, Traits, printed
from judge.kernel.journal import Journal, Tracked
from judge.kernel.things import Seat, references_to
from judge.record import CardName, StackView, Value, say

if TYPE_CHECKING:
    from judge.games.magic.rules.context import Context
    from judge.games.magic.rules.state import State


PERMANENTS = ("battlefield", "base", "default_controller", "traits")
"""For `State.derived`: which permanents there are, and all their characteristics but their sizes."""
_CARDS = ("battlefield", "spells", "base", "hand", "library", "graveyard", "exile", "command")


class Team(Tracked):
    """Whoever shares a life total. A player on no team is a team of one."""

    name: str | None = None
    life = starting_life = 20
    poison = 0


class Mana(Struct, frozen=True):
    color: str
    """A letter of WUBRGC."""
    source: Obj
    only_for: Filter | None = None


class Player(Seat):
    team: Team
    pool: tuple[Mana, ...] = ()
    counters: dict[str, int] = {}  # noqa: RUF012 (replaced whole, like all tracked values)
    hand: tuple[Obj, ...] = ()
    library: tuple[Obj, ...] = ()
    """Top first."""
    graveyard: tuple[Obj, ...] = ()
    exile: tuple[Obj, ...] = ()
    command: tuple[Obj, ...] = ()
    kept_mana: tuple[tuple[Mana, str], ...] = ()
    """Mana that stays in the pool until the end of the `combat` or the `turn`."""
    mana_tracked = False
    """They pay with what they have, even under `mana: assumed`."""
    drew_from_nothing = False
    turns_to_skip = 0
    upkeeps: tuple[int, ...] = ()
    """The timestamps at which their two latest upkeeps began."""

    def cards(self, zone: str) -> tuple[Obj, ...]:
        found: tuple[Obj, ...] = getattr(self, zone)
        return found


class Part(NamedTuple):
    """Some of a spell's or ability's text, with the choices made for it. Spliced text is a further part."""

    effect: Effect
    context: Context


class Obj(Remembering):
    bookkeeping = frozenset({"last_controller", "last_seen", "last_told"})

    game: State
    card: Card
    key: int
    """The same for every object that one physical card becomes."""
    owner: Player
    default_controller: Player
    zone: str
    timestamp = 0
    id: str | None = None
    face: int | None = None
    """The face that is up or was cast. None: as the card is in a hand."""
    face_down = False
    token = False
    is_copy = False
    """A copy of a spell or card, with no card of its own."""
    from_set_up = False
    """The scenario put it where it is."""
    tapped = False
    tapped_by_judge = False
    counters: dict[str, int] = {}  # noqa: RUF012
    damage = 0
    deathtouched = False
    summoning_sick = False
    last_controller: Player | None = None
    last_seen: Traits | None = None
    """Its characteristics when the rules last looked for a change."""
    last_told: tuple[tuple[Obj, Value], ...] | None = None
    """What static abilities did to it, each with its source, when the narration last looked."""
    controlled_since = 0
    """A timestamp; 0 if it was before the scenario."""
    designations: frozenset[str] = frozenset()
    """Such as `monstrous`."""
    kept_by: Obj | None = None
    """For a copy in exile: the permanent that keeps it from ceasing to exist."""
    attached_to: Thing | None = None
    protector: Player | None = None
    """Of a battle (rule 310.8)."""
    attacking: Thing | None = None
    blocking: tuple[Obj, ...] = ()
    is_blocker = False
    blocked = False
    shuffled = False
    """Its place in the library comes from the judge's own shuffle."""
    chosen: dict[str, str | Player] = {}  # noqa: RUF012
    """What was chosen for it, by aspect, such as `color` (rule 607.2d)."""
    exiled: tuple[Obj, ...] | None = None
    """The cards that it exiled (rule 607.2a). None: it has not tried to in this scenario."""
    holds: tuple[tuple[Obj, str], ...] | None = None
    """The same, of those that return when it leaves, each with its zone (rule 610.3)."""
    brought: frozenset[Obj] = frozenset()
    """What an Aura put onto the battlefield."""
    transformed_at = 0
    """A timestamp."""
    counter_timestamps: dict[str, int] = {}  # noqa: RUF012
    """When a keyword counter of each kind was last put on it (rule 613.7c)."""
    targets_unchecked = False
    """It was cast or activated illegally, and that stood."""
    parts: tuple[Part, ...] = ()
    """On the stack: what it will do."""
    cast_as: Context | None = None
    """How it was cast. A permanent keeps this from the spell that it was."""
    last_known: Traits | None = None
    """Set when it leaves its zone."""
    last_wore: tuple[Obj, ...] = ()
    """What was attached to it when it left the battlefield."""
    became: Obj | None = None
    came_with: tuple[Obj, ...] = ()
    """The other cards that the melded or merged permanent which it was has become (rule 730.3)."""
    base: Traits
    """Its characteristics before the layers, kept in step with `card`, `face` and `face_down`."""
    base_kit: Kit

    def __init__(self, journal: Journal, **fields: object) -> None:
        self.__dict__.update(fields, journal=journal, _self=self)  # The journal knows only the attributes.
        self.__dict__.update(self._as_printed())

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if name in ("card", "face", "face_down"):
            for field, printing in self._as_printed().items():
                super().__setattr__(field, printing)

    def _as_printed(self) -> dict[str, object]:
        base = FACE_DOWN if self.face_down else printed(self.card, self.face)
        if self.face and base.cost is None and (self.token or self.game.edition == "2014"):  # 202.3b
            base = replace(base, mana_value=0)
        return {"base": base, "base_kit": self.game.ruleset.kit(base.abilities)}

    @property
    def traits(self) -> Traits:
        return self.last_known or self.game.changed_traits().get(self, self.base)

    @property
    def kit(self) -> Kit:
        traits = self.last_known or self.game.changed_traits().get(self)
        if traits is None or traits.abilities is self.base.abilities:
            return self.base_kit
        return self.game.ruleset.kit(traits.abilities)

    @property
    def controller(self) -> Player:
        return self.traits.controller or self.default_controller

    @property
    def gone(self) -> bool:
        return self.last_known is not None

    @property
    def on_battlefield(self) -> bool:
        return self.zone == "battlefield" and not self.gone

    @property
    def unknown(self) -> bool:
        return self.card is UNKNOWN

    @property
    def name(self) -> str:
        return self.traits.name

    @property
    def source(self) -> Obj:
        return self

    @property
    def targets(self) -> list[Thing]:
        return [thing for part in self.parts for thing in part.context.own_targets()]

    def is_a(self, word: str) -> bool:
        traits = self.traits
        return word in traits.types or word in traits.subtypes

    def has(self, keyword: str) -> bool:
        return keyword in self.kit.keywords

    @property
    def label(self) -> Value:
        """Says whose a permanent is, where another player has one of that name. Lands are left alone."""
        label = self.bare_label
        if self.zone != "battlefield" or self.id or self.face_down or self.is_a("Land"):
            return label
        controllers = self.game.derived("controllers", _controllers_by_name, PERMANENTS).get(self.name, ())
        if any(each is not self.controller for each in controllers):
            return say("name.whose", card=label, player=self.controller)
        return label

    @property
    def bare_label(self) -> Value:
        if self.unknown and not self.face_down:
            return say("name.unknown")
        if self.face_down:
            return say("name.face_down", card=CardName(self.card.name))
        name = CardName(self.name or self.card.name)  # A Room with both doors locked has none.
        if not self.name and self.is_a("Creature"):  # a copy of a face-down one
            return say("name.nameless", card=name) if name else say("name.nameless_token")
        if self.is_copy:
            return say("name.copy", card=name)
        return say("name.with_id", card=name, id=self.id) if self.id and self._has_namesake() else name

    def _has_namesake(self) -> bool:
        return (
            self.name != self.card.name or self.game.derived("namesakes", _count_names, _CARDS)[self.name] > 1
        )

    @property
    def references(self) -> frozenset[str]:
        traits = self.traits
        controller = traits.controller or self.default_controller
        return _references(traits.name, self.card, self.id, self.token, controller.name)

    def likeness(self, roughly: bool = False) -> Hashable:
        if self.zone == "stack":
            return (self.name, self.id, self.controller, self.is_copy, tuple(self.targets))
        if self.zone != "battlefield":
            return (self.card, self.id, self.owner, self.zone, *self.counters.items())
        traits, involved = self.traits, self in self.game.involved()
        sick = self.summoning_sick and not roughly
        tapped = self.tapped and not (roughly and self.tapped_by_judge)
        status = (tapped, sick, self.damage, self.token, self.face_down, *self.counters.items())
        ties = (self.attached_to, self.attacking, self.blocking, self.blocked, self if involved else None)
        linked = (*self.chosen.values(), self.exiled or (), self.holds or (), frozenset(self.memory.items()))
        marks = (self.designations, self.protector, linked)
        return (self.card, traits, self.id, self.owner, self.controller, status, marks, ties)

    def stack_view(self) -> StackView:
        return StackView(
            key=self.key,
            name=self.source.name,
            label=self.label,
            references=self.references,
            controller=self.controller.name,
            targets=tuple(thing.label for thing in self.targets),
        )


class AbilityObj(Obj):
    """An activated or triggered ability, on the stack or waiting to go there."""

    ability: Activated | Triggered
    context: Context
    delayed = False

    @property
    def source(self) -> Obj:
        return self.context.source

    @property
    def label(self) -> Value:
        kind = "delayed" if self.delayed else "trigger" if isinstance(self.ability, Triggered) else "ability"
        source = self.source
        if kind == "trigger" and (place := _place_among_rivals(self.ability, source.base_kit)):
            keyword = source.base_kit.keyword_behind(self.ability)
            which = say("name.keyword_trigger", source=source, keyword=keyword or "")
            return which if keyword else say("name.nth_trigger", source=source, place=place)
        return say(f"name.{kind}", source=source)

    @property
    def references(self) -> frozenset[str]:
        source = self.source
        printed = source.base_kit.triggered
        triggers = printed if self.ability in printed else source.kit.triggered
        numbered = [f"#{place}" for place, each in enumerate(triggers, 1) if each == self.ability]
        suffixes = ("", "#delayed") if self.delayed else ("", *numbered)
        return frozenset(name + suffix for name in source.references for suffix in suffixes)

    def likeness(self, roughly: bool = False) -> Hashable:
        about = () if roughly else tuple(thing.likeness() for thing in self.about())
        return (self.source.name, self.source.id, self.ability, self.controller, tuple(self.targets), about)

    def about(self) -> list[Thing]:
        """The things in a trigger's event that its text goes on to speak of."""
        mentioned = self.context.mentioned
        return [thing for role in _roles_in(self.ability) for thing in mentioned.get(role, ())]


@lru_cache(maxsize=4096)
def _place_among_rivals(ability: Triggered, kit: Kit) -> int | None:
    """Among the printed triggers, from 1, if one event could set off another of them too."""
    awaited = {each: {(on.kind, on.destination, on.detail) for on in each.on} for each in kit.triggered}
    own = awaited.pop(ability, set())
    return kit.triggered.index(ability) + 1 if any(own & other for other in awaited.values()) else None


@lru_cache(maxsize=4096)
def _roles_in(ability: Activated | Triggered) -> tuple[str, ...]:
    parts = list(walk(ability)) if isinstance(ability, Triggered) else []
    return tuple(role for role in ("subject", "other") if That(role) in parts)


@lru_cache(maxsize=4096)
def _references(name: str, card: Card, id: str | None, token: bool, controller: str) -> frozenset[str]:
    names = {name, card.name, *(face.name for face in card.faces), id or ""}
    if card.layout == "prepare":  # That name means the copy which can be cast.
        names.discard(card.faces[-1].name)
    names.add(" // ".join(face.name for face in card.faces))
    if token:
        names |= {bare := name.removesuffix(" Token"), f"{bare} Token"}
        names.add(f"{bare.removeprefix('Phyrexian ')} Token")  # As older cards call it.
    return references_to(tuple(filter(None, names)), controller)


def _controllers_by_name(game: State) -> dict[str, set[Player]]:
    found: dict[str, set[Player]] = {}
    for obj in game.battlefield:
        found.setdefault(obj.name, set()).add(obj.controller)
    return found


def _count_names(game: State) -> Counter[str]:
    return Counter(thing.card.name for thing in game.things() if isinstance(thing, Obj))


Thing: TypeAlias = Obj | Player


def spell_or_permanent(spell: Obj) -> Obj:
    """The spell, or the permanent that it became."""
    return spell.became if spell.became and spell.became.zone == "battlefield" else spell
