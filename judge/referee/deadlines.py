"""Whether the time to show a trigger has run out (IPG 2.1). Until it has, the trigger is not missed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from judge.kernel.game import AnyGame
from judge.kernel.incidents import Deadline, MissedTrigger
from judge.record import CardView, Event


def has_passed(
    deadline: Deadline, missed: MissedTrigger, since: int, forgotten: AnyGame, remembered: AnyGame
) -> bool:
    """The two games have played the same script, without the trigger and with it.

    `since` counts the events of the first up to the moment when it triggered.
    """
    if deadline == "unseen":
        return _visible(forgotten) != _visible(remembered)
    events = forgotten.journal.events[since:]
    own = [event for event in events if event.player == missed.player.name]
    if deadline == "choices" and any(event.kind == "pass" for event in own):
        return True
    moved_on = (forgotten.turn, forgotten.step) != (missed.turn, missed.step) or forgotten.over
    if not (moved_on or _resolved_from_under(events)):
        return False
    # An opponent cannot make a trigger be missed by hurrying on.
    began = next(event for event in reversed(forgotten.journal.events[:since]) if event.kind == "step")
    has_had_the_turn = any(e.kind == "step" and e.player == missed.player.name for e in (began, *events))
    return has_had_the_turn or any(map(_takes_part, own))


def _takes_part(event: Event) -> bool:
    return event.message.key == "priority.pass" or bool(event.ruling and event.ruling.verdict == "legal")


def _resolved_from_under(events: Sequence[Event]) -> bool:
    """Whether what lay on the stack when it triggered has come to resolve, as it could not have first."""
    stacks = [event.stack or () for event in events if event.kind == "priority"]
    stacked_with_it = 0
    for event in events:
        if event.kind == "priority":
            break
        stacked_with_it += event.kind == "stacked"
    under = {item.key for item in stacks[0][stacked_with_it:]} if stacks else set()
    return any(
        before and before[0].key in under and all(item.key != before[0].key for item in after)
        for before, after in pairwise(stacks)
    )


def _visible(game: AnyGame) -> object:
    """The verdicts, and what an onlooker sees: not sizes, abilities or the stack."""
    verdicts = {event.ruling.index: event.ruling.verdict for event in game.journal.events if event.ruling}
    players = [
        (
            each.life,
            each.poison,
            each.lost,
            {zone: list(map(_card, cards)) for zone, cards in each.zones.items()},
        )
        for each in game.snapshot().players
    ]
    return verdicts, players


def _card(card: CardView) -> object:
    return card.name, card.tapped, card.counters
