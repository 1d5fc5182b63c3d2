"""Magic as players get it wrong: each misconception is the engine with one rule ignored."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from judge.games.magic.game import Magic
from judge.games.magic.model import continuous
from judge.games.magic.model.abilities import Keyword, Triggered
from judge.games.magic.model.base import Ability
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.registry import Ruleset
from judge.games.magic.ruleset import RULESET
from judge.record import CardView, Message, Table, say
from judge.render.lesson import Moment

_ONLY_PERMISSIONS = {"flying", "reach", "haste", "vigilance", "flash", "defender", "menace", "enchant"}
"""These keywords decide what a player may do, and never what comes of it."""
_REPLACEMENTS = (
    continuous.Instead, continuous.Divert, continuous.Prevent, continuous.Redirect, continuous.Scale,
)  # fmt: skip


class Misconception(NamedTuple):
    belief: Message
    game: type[Magic]


def likely(stretch: Sequence[Moment]) -> Iterator[Misconception]:
    """Those that bear on what happens after the first of these moments, the most telling first."""
    events = [event for moment in stretch[1:] for event in moment.events]
    keys = {event.message.key for event in events}
    chapters = {rule[:3] for event in events for rule in event.rules}
    tables = [moment.table for moment in stretch]
    cards = [card for table in tables for card in permanents(table)]
    sizes = {(card.key, card.power, card.toughness) for card in cards}
    bearing: dict[str, tuple[object, Callable[[], type[Magic]]]] = {
        "source": ("resolve.outlives_source" in keys, lambda: _AbilityNeedsItsSource),
        "targets": (keys & {"resolve.no_targets", "resolve.countered_by_rules", "resolve.some_targets"},
                    lambda: _TargetsStayLegal),
        "condition": ("resolve.condition_false" in keys, lambda: _ConditionIsCheckedOnce),
        "blocker": (any(card.blocked for card in cards), lambda: _BlockNeedsItsBlocker),
        "order": (any(len(table.stack) > 1 for table in tables), lambda: _FirstInFirstOut),
        "layers": (len(sizes) > len({card.key for card in cards}), _without_sublayers),
        "replacement": (chapters & {"614", "615", "616", "701"}, _without_replacement),
        "state": (keys & {"state.toughness", "state.legend", "state.aura"}, _without_state_based_actions),
    }  # fmt: skip
    for name, (bears, game) in bearing.items():
        if bears:
            yield Misconception(say(f"misconception.{name}"), game())
    keywords = {keyword.partition(" from ")[0] for card in cards for keyword in card.keywords}
    for keyword in sorted(keywords - _ONLY_PERMISSIONS):
        yield Misconception(say("misconception.keyword", keyword=keyword), _without_keyword(keyword))
    if any(event.kind == "trigger" for event in events):
        yield Misconception(say("misconception.trigger"), _without_triggers())


def permanents(table: Table) -> list[CardView]:
    return [card for player in table.players for card in player.zones.get("battlefield", ())]


class _FirstInFirstOut(Magic):  # 405.5
    def resolve(self, item: Obj) -> None:
        super().resolve(self.stack[0])


class _AbilityNeedsItsSource(Magic):  # 113.7a
    def resolve(self, item: Obj) -> None:
        if isinstance(item, AbilityObj) and item.source.gone:
            zones.leave_stack(self, item)
        else:
            super().resolve(item)


class _TargetsStayLegal(Magic):  # 608.2b
    def resolve(self, item: Obj) -> None:
        item.targets_unchecked = True
        super().resolve(item)


class _ConditionIsCheckedOnce(Magic):  # 603.4
    def resolve(self, item: Obj) -> None:
        if isinstance(item, AbilityObj) and isinstance(item.ability, Triggered):
            item.ability = replace(item.ability, condition=None)
        super().resolve(item)


class _BlockNeedsItsBlocker(Magic):  # 509.1h
    def check_state(self) -> bool:
        for attacker in self.battlefield:
            if attacker.blocked and not any(attacker in each.blocking for each in self.battlefield):
                attacker.blocked = False
        return super().check_state()


class _Amended:
    """The rules in play, with some of their tables replaced."""

    def __init__(self, **tables: object) -> None:
        vars(self).update(tables)

    def __getattr__(self, name: str) -> Any:
        return getattr(RULESET, name)


def _playing_by(**amend: Callable[[Any], object]) -> type[Magic]:
    """Each table is amended anew for each game, since mechanics join the rules as cards call for them."""

    class Mistaken(Magic):
        @cached_property
        def ruleset(self) -> Ruleset:  # type: ignore[override]
            tables = {name: change(getattr(RULESET, name)) for name, change in amend.items()}
            return cast(Ruleset, _Amended(**tables))

    return Mistaken


def _overlooking(overlooked: Callable[[Ability], bool]) -> type[Magic]:
    return _playing_by(
        kit=lambda kit: cache(lambda abilities: kit(tuple(one for one in abilities if not overlooked(one))))
    )


@cache
def _without_keyword(name: str) -> type[Magic]:
    return _overlooking(lambda ability: isinstance(ability, Keyword) and ability.name == name)


@cache
def _without_triggers() -> type[Magic]:  # 603.2
    return _overlooking(lambda ability: isinstance(ability, Triggered))


@cache
def _without_sublayers() -> type[Magic]:  # 613.4
    return _playing_by(
        layers=lambda layers: {part: "7b" if layer[0] == "7" else layer for part, layer in layers.items()}
    )


@cache
def _without_replacement() -> type[Magic]:  # 614.1
    unchanged = dict.fromkeys(_REPLACEMENTS, lambda outcome, event, *_: [event])
    return _playing_by(meanings=lambda meanings: meanings | unchanged)


@cache
def _without_state_based_actions() -> type[Magic]:  # 704.5, but for lethal damage and losing the game
    return _playing_by(state_based_actions=lambda _: [])
