"""Why a rejected claim is wrong: the rule behind the true fact, where the game so far shows one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.game import AnyGame
from judge.names import fold
from judge.record import CardName, Message, Table, Value, say
from judge.referee.facts import untrue
from judge.scenario.model import Fact


class Ground(NamedTuple):
    rules: tuple[str, ...]
    """Numbers, not stable names."""
    reason: Message | None = None


def grounds(game: AnyGame, claimed: Sequence[Fact], table: Table) -> Iterator[Ground]:
    for fact in claimed:
        if untrue([fact], table):
            yield from _grounds(game, fact, table)


def _grounds(game: AnyGame, fact: Fact, table: Table) -> Iterator[Ground]:
    match fact.path:
        case ("priority",) if game.priority:
            yield Ground(game.numbers(f"priority.{game.why}"), say(f"priority.because_{game.why}"))
        case ("step" | "turn" | "active",):
            yield Ground(game.numbers("turn.order"))
        case ("stack",) if table.stack:
            top = table.stack[0]
            if not untrue([fact], _without_top(table, len(fact.value))):
                yield Ground(game.numbers("priority.all_pass"), say("fact.not_resolved", top=top.label))
            elif not any(fold(name) in top.references for name in fact.value):
                yield from _latest(game, "trigger", top.name)
        case ("cards", reference, "zone"):
            yield from _latest(game, "state", reference)


def _without_top(table: Table, keeping: int) -> Table:
    return replace(table, stack=table.stack[max(0, len(table.stack) - keeping) :])


def _latest(game: AnyGame, kind: str, name: str) -> Iterator[Ground]:
    """The last event of that kind about that card, if it was in this step."""
    for event in reversed(game.journal.events):
        if event.kind == "step":
            return
        values = event.message.values
        if event.kind == kind and fold(name) in _names(values.get("source", values.get("card", ()))):
            yield Ground(event.rules, say("fact.earlier", event=event.message))
            return


def _names(label: Value) -> set[str]:
    if isinstance(label, Message):
        return {name for value in label.values.values() for name in _names(value)}
    return {fold(label)} if isinstance(label, CardName) else set()
