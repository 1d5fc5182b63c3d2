"""How a position in Magic is compared from lap to lap of a loop, and moved on by many laps (rule 732.2a)."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Reversible, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import every
from judge.games.magic.model.continuous import Boost, Change, Gain, GainActivated, Modify, SwitchPT
from judge.games.magic.rules.casting import bulk
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import InForce, State
from judge.kernel.errors import Undecided
from judge.kernel.journal import Tracked
from judge.kernel.survey import Dial, tally

_NOT_COMPARED = frozenset(
    {"chronicle", "last_turn", "checked", "unseen", "chooser", "plans", "last_seen", "last_told"}
)
Twins = dict[Tracked, Tracked]


class Brood(NamedTuple):
    """Tokens that a loop has made, and the effects that came with them."""

    battlefield: tuple[Obj, ...] = ()
    effects: tuple[InForce, ...] = ()

    def since(self, earlier: Brood) -> Brood | None:
        """What a whole table has gained. None unless that is only tokens, and nothing has left."""
        size, known = len(earlier.battlefield), set(earlier.effects)
        tokens = set(made := self.battlefield[size:])
        if self.battlefield[:size] != earlier.battlefield or not all(obj.token for obj in made):
            return None
        new = (each for each in self.effects if each not in known)
        return Brood(made, tuple(each for each in new if not each.affected or tokens & set(each.affected)))


class MagicSurveyor:
    """Made as a lap begins, and used once it has ended.

    If each lap adds tokens and leaves the earlier laps' alone, only the latest lap's are surveyed.
    """

    def __init__(self, game: State, first: MagicSurveyor | None) -> None:
        self.game = game
        self._before, self._mark = Brood(game.battlefield, game.effects), game.journal.mark()
        self._origin: Brood = first._origin if first else self._before
        self._twins: Sequence[Twins] = ()

    @cached_property
    def _growth(self) -> tuple[Brood, frozenset[Tracked]]:
        """What this lap has made, and what those before it did."""
        game = self.game
        new, older = (
            Brood(game.battlefield, game.effects).since(self._before),
            self._before.since(self._origin),
        )
        if new and older and new.battlefield and set(older.effects) <= set(game.effects):
            changes = game.journal.changes[self._mark.changes :]
            touched = {id(fields) for fields, name, _ in changes if name not in _NOT_COMPARED}
            settled = frozenset[Tracked]((*older.battlefield, *older.effects))
            if not any(id(vars(each)) in touched for each in settled):
                return new, settled
        return Brood(), frozenset()

    def newcomers(self) -> Sequence[Tracked]:
        new, _ = self._growth
        return (*new.battlefield, *new.effects)

    def dial(self, owner: Tracked, name: str) -> Dial | None:
        game, (new, settled) = self.game, self._growth
        if name in _NOT_COMPARED:
            return Dial()
        if isinstance(owner, Player) and name == "pool":
            return _pool(owner)
        if owner is not game:
            return None
        if name == "battlefield":
            return Dial([obj for obj in game.battlefield if obj not in settled])
        if name == "effects":
            rest = _effects(
                game, [each for each in game.effects if each not in settled and each not in new.effects]
            )
            return rest._replace(shape=(rest.shape, new.effects))
        if name == "uses":
            return tally(game, name, [what for what in game.uses if not _is_about_the_past(what)])
        if name == "history":
            return Dial(None, [_weight(game.history)], self._remember)
        if name == "memory":
            return _memory(game)
        return None

    def in_brief(self, value: object) -> object:
        if isinstance(value, Obj) and value.gone:
            return value.card
        if isinstance(value, Tracked) and value in self._growth[1]:
            return object()  # Like nothing in any other lap: it has not been left alone.
        if isinstance(value, Event):
            return (value.kind, value.subject, value.other, value.player, value.detail, value.amount)
        if isinstance(value, Context):
            made = (value.targets, value.shares, value.modes, value.paid, value.x, value.that_much)
            return (value.source, value.controller, value.mentioned, value.notes.chosen, made)
        return value

    def multiply(self, laps: int) -> Sequence[Twins]:
        game, (new, _) = self.game, self._growth
        self._twins = every_lap = [_twins_of(self.newcomers()) for _ in range(laps if new.battlefield else 0)]
        for name, added in zip(Brood._fields, new, strict=True):
            if added:
                there = getattr(game, name)
                place = there.index(added[0])
                more = (twins[each] for twins in every_lap for each in added)
                setattr(game, name, (*there[:place], *more, *there[place:]))
        return every_lap

    def _remember(self, paces: Sequence[int], laps: int) -> None:
        """The events of the last lap stand for those of the laps that are skipped."""
        lap = _latest(self.game.history, paces[0])
        new = set(self.newcomers())
        theirs = [event for event in lap if new & {event.subject, event.other, event.result}]
        self.game.history += (replace(each, times=each.times * laps) for each in lap if each not in theirs)
        self.game.history += (_among(twins, event) for twins in self._twins for event in theirs)


def _weight(events: Iterable[Event]) -> int:
    return sum(event.times for event in events)


def _latest(events: Reversible[Event], weight: int) -> list[Event]:
    found: list[Event] = []
    for event in reversed(events):
        if weight <= 0:
            break
        found.append(event)
        weight -= event.times
    return found[::-1]


def _memory(game: State) -> Dial:
    """A mechanic's own list of events grows as the turn's history does."""
    tuples = {key: each for key, each in game.memory.items() if isinstance(each, tuple) and each}
    logs = {key: each for key, each in tuples.items() if isinstance(each[0], Event)}

    def turn(paces: Sequence[int], laps: int) -> None:
        for (key, log), pace in zip(logs.items(), paces, strict=True):
            more = (replace(each, times=each.times * laps) for each in _latest(log, pace))
            game.memory = game.memory | {key: (*log, *more)}

    shape = {key: None if key in logs else each for key, each in game.memory.items()}
    return Dial(shape, [_weight(log) for log in logs.values()], turn)


def _twins_of(originals: Sequence[Tracked]) -> Twins:
    def fields(original: Tracked) -> dict[str, Any]:
        return {name: value for name, value in vars(original).items() if not name.startswith("_")}

    twins = {each: type(each)(**fields(each)) for each in originals}
    for twin in twins.values():
        vars(twin).update(_among(twins, fields(twin)))
    return twins


def _among(twins: Twins, value: Any) -> Any:
    """The same value, about the twins wherever it was about their originals."""
    if isinstance(value, Tracked):
        return twins.get(value, value)
    if type(value) in (tuple, frozenset):
        return type(value)(_among(twins, each) for each in value)
    if isinstance(value, dict):
        return {_among(twins, key): _among(twins, each) for key, each in value.items()}
    if isinstance(value, Event):
        return Event(*_among(twins, astuple(value)))
    if isinstance(value, Context):
        forked = value.fork()
        for name in ("source", "targets", "shares", "mentioned", "followed", "event"):
            setattr(forked, name, _among(twins, getattr(value, name)))
        return forked
    return value


def _is_about_the_past(what: object) -> bool:
    return isinstance(what, tuple) and any(isinstance(each, Obj) and each.gone for each in what)


def _pool(player: Player) -> Dial:
    counts = bulk.kinds(player.pool)

    def turn(paces: Sequence[int], laps: int) -> None:
        runs = ((mana, counts[mana] + pace * laps) for mana, pace in zip(counts, paces, strict=True))
        if (size := sum(counts.values()) + sum(paces) * laps) > bulk.MOST:
            raise Undecided("instruction.too_many", count=size, what="mana", most=bulk.MOST)
        player.pool = bulk.pool_of(runs)

    return Dial([(each.color, each.source.card, each.only_for) for each in counts], [*counts.values()], turn)


def _effects(game: State, effects: Sequence[InForce]) -> Dial:
    """Like effects on the same objects count as one, whose bonus is the sum of theirs."""
    others: list[InForce] = []
    groups: dict[Hashable, list[InForce]] = {}
    for each in effects:
        plain = not (each.as_long_as or each.once or each.way_out)
        if not (isinstance(each.effect, Modify) and each.affected and plain):
            others.append(each)
        elif there := tuple(obj for obj in each.affected if not obj.gone):
            rest = tuple(change for change in each.effect.changes if not isinstance(change, Boost))
            if all(_is_redundant_twice(game, change) for change in rest):
                kind = (there, rest, each.until, each.context.source.card, each.context.controller)
                groups[kind] = [*groups.pop(kind, ()), each]  # The latest decides its place (rule 613.7).
            else:
                others.append(each)

    def turn(paces: Sequence[int], laps: int) -> None:
        for (*_, last), power, toughness in zip(groups.values(), paces[::2], paces[1::2], strict=True):
            if (power or toughness) and isinstance(last.effect, Modify):
                rest = (change for change in last.effect.changes if not isinstance(change, Boost))
                whole = replace(last.effect, changes=(*rest, Boost(power * laps, toughness * laps)))
                fields: dict[str, Any] = vars(last) | {"effect": whole}
                game.effects += (InForce(**fields),)

    return Dial((others, list(groups)), [n for group in groups.values() for n in _bonus(group)], turn)


def _bonus(effects: Sequence[InForce]) -> tuple[int, int]:
    """The amounts in a resolved effect are plain numbers (rule 608.2h)."""
    boosts = [astuple(part) for each in effects for part in every(each.effect, Boost)]
    return sum(power for power, _ in boosts), sum(toughness for _, toughness in boosts)


def _is_redundant_twice(game: State, change: Change) -> bool:
    if isinstance(change, Gain):
        keyword = change.ability
        bare = isinstance(keyword, Keyword) and keyword.amount is None
        return bare and not game.ruleset.kit((keyword,)).triggered
    return not isinstance(change, SwitchPT | GainActivated)
