"""Puts a permanent into the whole past of a game of Magic, or takes it out, if nothing turned on it.

The result is that of playing the script again from the other set-up, but for the numbers in `Obj.key` and in
timestamps, which keep their order. That is known only where the permanent did nothing, and nothing looked for
it. The lists here are of what is known to be harmless, so anything else means playing it again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import takewhile
from operator import eq, is_
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from judge.games.magic.game import Magic
from judge.games.magic.model import continuous, effects, filters, flow, refs
from judge.games.magic.model.abilities import Activated, Keyword, Spell, Static, Triggered
from judge.games.magic.model.base import Ability, Node, walk
from judge.games.magic.model.events import On
from judge.games.magic.rules import events
from judge.games.magic.rules.evaluate.filters import places
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.traits import Kit
from judge.kernel.setup import Entry
from judge.kernel.things import named
from judge.names import fold
from judge.record import Event
from judge.referee.stepper import Stepper
from judge.scenario.model import Act, Answer, Claim, Expect, GoTo, Pass, Propose, Resolve, Scenario, Step

_KEYWORDS = frozenset({
    "deathtouch", "defender", "double strike", "enchant", "equip", "first strike", "flash", "flying", "haste",
    "hexproof", "indestructible", "lifelink", "menace", "protection", "reach", "shroud", "trample",
    "vigilance",
})  # fmt: skip
_PARTS = frozenset({
    Activated, Spell, Static, Triggered, On,
    refs.ControllerOf, refs.OwnerOf, refs.Role, refs.That,
    filters.AllOf, filters.Among, filters.AnyOf, filters.ControlledBy, filters.Has, filters.In, filters.Is,
    filters.Not, filters.OwnedBy,
    effects.Attach, effects.Counter, effects.Damage, effects.Destroy, effects.Draw, effects.GainLife,
    effects.LoseLife, effects.Mill, effects.PayLife, effects.PayMana, effects.PutCounters, effects.Regenerate,
    effects.Sacrifice, effects.Tap, effects.TapSymbol, effects.Untap,
    flow.May, flow.Modal, flow.Seq,
    continuous.Boost, continuous.Cant, continuous.Modify, continuous.Prevent,
    continuous.Replace, continuous.SetPT,
})  # fmt: skip
"""Each concerns only the things that it is given, and uses no chance."""
_TYPES = frozenset({"Artifact", "Basic", "Creature", "Enchantment", "Land", "Legendary", "Snow"})
_ACTIVE_SUBTYPES = frozenset({"Aura", "Case", "Class", "Role", "Saga"})
_ANNOUNCED = frozenset({"ability", "against", "modes", "targets"})
_EVENTS = frozenset({"attack", "block", "cast", "damage", "draw", "gain_life", "lose_life", "move", "step"})
"""Those that the chronicle is known to have, whenever they could trigger something."""

Latecomers = dict[Obj, list[Event]]
"""The permanents that were put in, each with what had been narrated by then."""


class Change(NamedTuple):
    """Each permanent as its player's name and its own."""

    added: list[tuple[str, str]]
    removed: list[tuple[str, str]]


def difference(old: Scenario, new: Scenario) -> Change | None:
    """None unless they differ only by untouched permanents, at the ends of the players' lists."""
    change = Change([], [])
    for one, other in zip(old.setup.players, new.setup.players, strict=False):
        was, now = (each.zones.get("battlefield", ()) for each in (one, other))
        same = sum(takewhile(bool, map(eq, was, now)))
        for entries, listed in ((now[same:], change.added), (was[same:], change.removed)):
            if any(each != Entry(card=each.card) for each in entries):
                return None
            listed += [(one.name, each.card) for each in entries]
    return change if _without(old, change.removed) == _without(new, change.added) else None


def _without(scenario: Scenario, last: Sequence[tuple[str, str]]) -> object:
    """What else there is to it. The order of the zones counts, since it is that of their timestamps."""
    players = []
    for player in scenario.setup.players:
        permanents, count = player.zones.get("battlefield", ()), sum(name == player.name for name, _ in last)
        zones = player.zones | {"battlefield": permanents[: len(permanents) - count]}
        if not zones["battlefield"]:
            del zones["battlefield"]
        players.append((replace(player, zones={}), list(zones.items())))
    used = {entry.card for _, zones in players for _, entries in zones for entry in entries}
    unused = {card for _, card in last} - used
    cards = {each.name: each for each in scenario.setup.cards if each.name not in unused}
    return replace(scenario, script=(), setup=replace(scenario.setup, players=(), cards=())), players, cards


def rearrange(stepper: Stepper, scenario: Scenario, change: Change, latecomers: Latecomers) -> bool:
    """False, with nothing changed, if it has to be played again. Raises as `games.new_game` does."""
    game, script = stepper.game, scenario.script
    assert isinstance(game, Magic)
    if stepper.stuck or scenario.passes == "tournament" or not _is_plain(game):
        return False
    with stepper.at_the_start():
        before = _objects(game)
    leaving = _last(before, change.removed)
    if not all(_no_stamp_since(game, latecomers.get(obj, [])) for obj in leaving):
        return False
    others = [obj for obj in (*before, *_objects(game)) if obj not in leaving]
    if not all(_is_quiet(obj, game) for obj in others) or not _are_blind(script, others):
        return False
    twin = Magic(scenario.setup)
    after = _objects(twin)
    arriving = _last(after, change.added)
    if not _stood_by([*arriving, *leaving], game, script, others):
        return False
    game.catalog.own = twin.catalog.own
    for obj in leaving:
        _take_out(game, obj)
    there = [obj for obj in before if obj not in leaving]
    for place, obj in enumerate(after):
        if obj in arriving:
            there.insert(place, _put_in(game, obj, there[:place], there[place:]))
            latecomers[there[place]] = list(game.journal.events)
    stepper.restate(scenario, twin.snapshot())
    return True


def _objects(game: Magic) -> list[Obj]:
    """The oldest first."""
    cards = (each for each in game.things() if isinstance(each, Obj) and not isinstance(each, AbilityObj))
    return sorted(cards, key=lambda obj: obj.timestamp)


def _last(objects: Sequence[Obj], wanted: Sequence[tuple[str, str]]) -> list[Obj]:
    """Each player's last permanents, as many as are wanted of theirs."""
    found = []
    for player, count in Counter(player for player, _ in wanted).items():
        theirs = [
            obj for obj in objects if obj.zone == "battlefield" and obj.default_controller.name == player
        ]
        found += theirs[-count:]
    return found


# Whether anything looked for it.


def _is_plain(game: Magic) -> bool:
    """No payment has looked for lands, and no player has left with their cards."""
    return game.mana_assumed and not (game.planes or any(seat.lost for seat in game.seats))


def _are_blind(script: Sequence[Step], objects: Sequence[Obj]) -> bool:
    @cache
    def kits(reference: str) -> set[Kit]:
        return {obj.base_kit for obj in named(reference, objects)}

    return all(_is_blind(step, kits) for step in script)


def _is_blind(step: Step, kits_of: Callable[[str], set[Kit]]) -> bool:
    """Whether it concerns only what it names."""
    if isinstance(step, Claim | Expect):
        return not any("battlefield" in fact.path for fact in step.facts)
    if not isinstance(step, Act):
        return isinstance(step, Answer | GoTo | Pass | Propose | Resolve)
    verb, details = step.action.verb, step.action.details
    if step.before or not details.keys() <= _ANNOUNCED:
        return False
    if verb not in ("cast", "activate"):
        return verb in ("attack", "block", "play")
    written, modes = len(details.get("targets", ())), tuple(details.get("modes", ()))
    kits = kits_of(step.action.subject)
    return bool(kits) and all(_is_aimed(kit, verb, written, modes) for kit in kits)


@lru_cache(maxsize=1024)
def _is_aimed(kit: Kit, verb: str, written: int, modes: tuple[int, ...]) -> bool:
    """Whether the step leaves no target to be looked for."""
    if verb == "cast" and kit.keyword("enchant") and not written:
        return False
    abilities: Sequence[Spell | Activated] = kit.of(Spell) if verb == "cast" else kit.activated
    for ability in abilities:
        parts = list(walk(ability))
        for modal in (each for each in parts if isinstance(each, flow.Modal)):
            if modal is not ability.effect or not modes:
                return False
            parts = list(walk(tuple(mode for at, mode in enumerate(modal.modes, 1) if at in modes)))
        slots = {each.slot for each in parts if isinstance(each, refs.Target)}
        if len(slots) > written or not _is_local(ability):
            return False
    return True


def _is_quiet(obj: Obj, game: Magic) -> bool:
    """Whether what it has done without being used concerned only what it was given."""
    if obj.card.layout != "normal" or obj.zone == "command":
        return False
    return all(
        isinstance(each, Triggered) and _lay_idle(each, obj, game) for each in _far_reaching(obj.base_kit)
    )


@lru_cache(maxsize=1024)
def _far_reaching(kit: Kit) -> tuple[Ability, ...]:
    """Of the abilities that no step announces, those that could look for a permanent."""
    unasked = (each for each in kit.all if not isinstance(each, Spell | Activated))
    return tuple(
        each
        for each in unasked
        if not _is_local(each) or any(isinstance(part, refs.Target) for part in walk(each))
    )


def _is_local(part: object) -> bool:
    if isinstance(part, tuple):
        return all(map(_is_local, part))
    match part:
        case Keyword():
            known = part.name in _KEYWORDS
        case continuous.Gain():
            known = isinstance(part.ability, Keyword) and part.ability.name not in ("enchant", "equip")
        case flow.Apply():
            known = part.until == "turn"
        case refs.Target():
            known = part.count == 1 and part.least is None
        case refs.Each():
            known = places(part.filter) == ("players",)
        case effects.Move():
            known = part.to in ("hand", "graveyard", "exile")
        case Node():
            known = type(part) in _PARTS
        case _:
            return True
    return known and _is_local(astuple(part))


# Whether it did anything.


def _stood_by(permanents: Sequence[Obj], game: Magic, script: Sequence[Step], others: Sequence[Obj]) -> bool:
    """Nothing names them or has their names, and they neither change the game nor would have triggered."""
    said = fold("\n".join(set(_words(script))))
    for obj in permanents:
        traits, references = obj.base, obj.references
        if obj.card.layout != "normal" or obj.unknown or any(each in said for each in references):
            return False
        if not traits.types <= _TYPES or traits.subtypes & _ACTIVE_SUBTYPES:
            return False
        if "Creature" in traits.types and (traits.toughness or 0) <= 0:
            return False
        if _has_a_namesake(obj, permanents, others):
            return False
        if not all(_lay_idle(ability, obj, game) for ability in obj.base_kit.all):
            return False
    return True


def _has_a_namesake(obj: Obj, permanents: Sequence[Obj], others: Sequence[Obj]) -> bool:
    """One that the narration, or the legend rule, has to tell it from."""
    alike = [each for each in (*permanents, *others) if each is not obj and each.base.name == obj.base.name]
    if "Legendary" in obj.base.types:
        return any(each in others or each.game is obj.game for each in alike)
    return any(each.id or "Land" not in obj.base.types for each in alike if each in others)


def _lay_idle(ability: Ability, obj: Obj, game: Magic) -> bool:
    if not isinstance(ability, Triggered):
        return isinstance(ability, Activated) or (isinstance(ability, Keyword) and ability.name in _KEYWORDS)
    if any(event.ruling and event.ruling.refused for event in game.journal.events):
        return False  # To explain a refusal, the referee tries what might have happened.
    return not any(_may_have_happened(on, obj, game) for on in ability.on)


def _past(game: Magic) -> Iterator[events.Event]:
    page = game.chronicle
    while page:
        yield from page.events
        page = page.earlier


def _may_have_happened(on: On, obj: Obj, game: Magic) -> bool:
    return on.kind not in _EVENTS or any(
        on.kind == past.kind
        and on.detail in (None, past.detail)
        and on.origin in (None, past.origin)
        and on.destination in (None, past.destination)
        and (on.subject != refs.ITSELF or getattr(past.subject, "card", obj.card) == obj.card)
        for past in _past(game)
    )


def _words(parts: Iterable[object]) -> Iterator[str]:
    for part in filter(None, parts):
        if isinstance(part, str):
            yield part
        elif isinstance(part, Struct):
            yield from _words(astuple(part))
        elif isinstance(part, tuple | list | dict):
            yield from _words(part.items() if isinstance(part, dict) else part)


# The change itself. The clock seeds shuffles, so it has to count the set-up's objects as a new game would.


def _put_in(game: Magic, twin: Obj, older: Sequence[Obj], newer: Sequence[Obj]) -> Obj:
    since = older[-1].timestamp if older else 0
    until = min([since // 1 + 1, *(each.timestamp for each in newer[:1])])
    player = game.seat(twin.owner.name)
    seats = dict.fromkeys(("owner", "default_controller", "last_controller"), player)
    stamps = {
        "key": min([0, *(each.key for each in (*older, *newer))]) - 1,
        "timestamp": Fraction(since + until, 2),
    }
    fields = vars(twin) | seats | stamps | {"game": game}
    del fields["journal"]
    obj, ahead = Obj(game.journal, **fields), set(older)

    def with_it(there: tuple[Obj, ...]) -> tuple[Obj, ...]:
        place = len(list(takewhile(ahead.__contains__, there)))
        return (*there[:place], obj, *there[place:])

    game.journal.amend(game, "battlefield", with_it)
    game.journal.amend(game, "clock", lambda clock: clock + 1)
    return obj


def _take_out(game: Magic, obj: Obj) -> None:
    game.journal.amend(game, "battlefield", lambda there: tuple(each for each in there if each is not obj))
    game.journal.amend(game, "clock", lambda clock: clock - 1)


def _no_stamp_since(game: Magic, told: Sequence[Event]) -> bool:
    """Whether only claims have come since these events, so that the clock can be put back by one."""
    events = game.journal.events
    same = sum(takewhile(bool, map(is_, events, told)))
    return all(each.ruling and each.ruling.verdict in ("upheld", "rejected") for each in events[same:])
