"""Why a rejected claim is wrong: the rule behind the true fact, where the game so far shows one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.game import AnyGame
from judge.names import fold
from judge.record import Event, Message, Table, say
from judge.referee.evidence import LOOK_BACK, battlefield, events_against, names_in
from judge.referee.facts import untrue
from judge.scenario.model import Fact

MOST_EFFECTS = 3
_SETBACKS = (
    "resolve.no_targets",
    "resolve.countered_by_rules",
    "resolve.condition_false",
    "effect.countered",
    "effect.prevented",
    "state.leaves",
)
_CHANGES = {
    "power": ("change.size", "change.types"),
    "toughness": ("change.size", "change.types"),
    "colors": ("change.colors",),
    "has": ("change.gains", "change.loses"),
    "controller": ("change.controller",),
}
"""For each characteristic, the changes that can decide it."""


class Ground(NamedTuple):
    rules: tuple[str, ...]
    """Numbers, not stable names."""
    reason: Message | None = None


def grounds(game: AnyGame, claimed: Sequence[Fact], table: Table) -> Iterator[Ground]:
    found = [each for fact in claimed if untrue([fact], table) for each in _grounds(game, fact, table)]
    return (each for place, each in enumerate(found) if each not in found[:place])


def _grounds(game: AnyGame, fact: Fact, table: Table) -> Iterator[Ground]:
    match fact.path:
        case ("priority",) if game.priority:
            yield Ground(game.numbers(f"priority.{game.why}"), say(f"priority.because_{game.why}"))
        case ("step" | "turn" | "active",):
            yield Ground(game.numbers("turn.order"))
        case ("stack",):
            yield from _of_the_stack(game, fact, table)
        case ("lost",):
            yield from _of_losing(game, fact, table)
        case ("cards", reference, attribute):
            yield from _of_a_card(game, reference, attribute, fact, table)
        case _:
            yield from _latest(game, fact, table, number=2)


def _of_the_stack(game: AnyGame, fact: Fact, table: Table) -> Iterator[Ground]:
    top = table.stack[0] if table.stack else None
    if top and not untrue([fact], _without_top(table, len(fact.value))):
        yield Ground(game.numbers("priority.all_pass"), say("fact.not_resolved", top=top.label))
    elif top and not any(fold(name) in top.references for name in fact.value):
        triggers = (event for event in _this_step(game) if event.kind == "trigger")
        own = [each for each in triggers if fold(top.name) in names_in(each.message.values.get("source", ""))]
        yield from _retold(game, own[:1]) if own else _latest(game, fact, table)
    else:
        yield from _latest(game, fact, table)


def _of_losing(game: AnyGame, fact: Fact, table: Table) -> Iterator[Ground]:
    for player in table.players:
        if player.name in fact.value and not player.lost and player.life > 0:
            said = say("fact.still_alive", player=player.name, life=player.life)
            yield Ground(game.numbers("state.life"), said)
            totals = [
                event.message.values.get("life")
                for event in _this_step(game)
                if event.kind == "life" and event.player == player.name
            ]
            if any(isinstance(total, int) and total <= 0 for total in totals):
                yield Ground(game.numbers("state.when"), say("fact.checked_later"))
    yield from _latest(game, fact, table)


def _of_a_card(game: AnyGame, reference: str, attribute: str, fact: Fact, table: Table) -> Iterator[Ground]:
    cards = [card for card in battlefield(table) if fold(reference) in card.references]
    if attribute in _CHANGES and len(cards) == 1 and (explanations := game.explain(reference)):
        unchanged = Ground(game.numbers("layers"), say("fact.unchanged"))
        yield from _from_effects(game, reference, attribute) or [unchanged]
        for said in explanations[0].passed_by[:MOST_EFFECTS] if attribute in ("power", "toughness") else ():
            yield Ground(game.numbers("layers"), said)
    elif attribute == "tapped":
        yield from _latest(game, fact, table, _is_about_tapping)
    elif attribute == "zone" and cards and fact.value != "battlefield":
        saved = list(_latest(game, fact, table, lambda event: event.kind in ("rule", "state", "move")))
        yield from saved or _latest(game, fact, table)
        if any(0 < card.damage < (card.toughness or 0) for card in cards):
            yield Ground(game.numbers("state.damage"))
            yield from _from_effects(game, reference, "toughness")
    elif attribute == "zone":
        yield from _latest(game, fact, table, lambda event: event.kind in ("move", "state", "cast"))
    else:
        yield from _latest(game, fact, table)


def _is_about_tapping(event: Event) -> bool:
    key = event.message.key
    return event.kind == "attack" or key == "cost.pays_with" or ("tap" in key and "already" not in key)


def _from_effects(game: AnyGame, reference: str, attribute: str) -> list[Ground]:
    """The last effects that changed that characteristic."""
    found = []
    for explanation in game.explain(reference)[:1]:
        for effect in explanation.effects:
            if changes := [each for each in effect.changes if each.key in _CHANGES[attribute]]:
                by = "own" if effect.source == explanation.card else "effect" if effect.source else "counters"
                said = say(
                    f"fact.by_{by}", source=effect.source or "", card=explanation.card, changes=changes
                )
                found.append(Ground(game.numbers("layers"), said))
    return found[-MOST_EFFECTS:]


def _without_top(table: Table, keeping: int) -> Table:
    return replace(table, stack=table.stack[max(0, len(table.stack) - keeping) :])


def _this_step(game: AnyGame) -> Iterator[Event]:
    """The latest first."""
    return takewhile(lambda event: event.kind != "step", reversed(game.journal.events))


def _latest(
    game: AnyGame, fact: Fact, table: Table, wanted: Callable[[Event], bool] | None = None, number: int = 1
) -> Iterator[Ground]:
    """The last of the events that bear on the fact."""
    bearing = events_against(game.journal.events, [fact], table, most=LOOK_BACK)
    events = list(filter(wanted, bearing))[-number:]
    if wanted is not _is_about_tapping and all(event.kind == "cast" for event in events):
        events = list(islice(filter(_is_a_setback, _this_step(game)), 1)) or events
    return _retold(game, events)


def _is_a_setback(event: Event) -> bool:
    """Whether it tells of something that did not happen, which is most likely what a claim counted on."""
    return event.message.key.startswith("not_done.") or event.message.key in _SETBACKS


def _retold(game: AnyGame, events: Sequence[Event]) -> Iterator[Ground]:
    """With the spell or ability whose resolution brought the last of them about."""
    for event in events:
        rules = () if event.message.key == "resolve.resolves" else event.rules
        rules = rules or (game.numbers("cast.pay") if event.kind == "cost" else ())
        yield Ground(rules, say("fact.earlier", event=event.message))
    if not events or events[-1].kind == "resolve":
        return
    earlier = dropwhile(lambda event: event is not events[-1], reversed(game.journal.events))
    over = False
    for event in takewhile(lambda event: event.kind not in ("priority", "step"), earlier):
        over |= event.kind == "state"
        if event.message.key == "resolve.resolves":
            key = "fact.after" if over or events[-1].kind in ("trigger", "stacked") else "fact.during"
            item = event.message.values["item"]
            if item not in events[-1].message.values.values() or key == "fact.after":
                yield Ground((), say(key, item=item))
            return
