"""How things will stand once what is under way has finished."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.record import Message, say
from judge.referee import facts as checking
from judge.scenario.model import Fact
from judge.talk.draft import Data, Draft
from judge.talk.table import Table

OUTCOME = re.compile(
    r"(?i)\b(die[sd]?|takes?|took|g[eo]ts?|goes|went|falls?|survives?|lives|stays?|gains?|loses?|wins?"
    r"|meur(en)?t|prend|subit|survit|reste|gagne|perd)\b"
)
"""A fact that is told with one of these is about how things end, and not how they stand or started."""
_OF_THE_MOMENT = ("priority", "stack", "step", "turn", "active")
_DAMAGE = "combat_damage"
MOST_PASSES = 20
"""In a game with no step for combat damage, players pass until nothing is attacking."""


def finished(table: Table, draft: Draft) -> Draft:
    """The draft with the stack resolved and the combat damage dealt. The table is at its end, and follows."""
    for _ in range(MOST_PASSES):
        if not is_under_way(table):
            break
        game = table.game
        steps: list[Data] = [{"resolve": "all"}] if game.stack else []
        if _DAMAGE in game.vocabulary.steps:  # All at once, so that a question on the way does not end it.
            steps += [{"go_to": _DAMAGE}, {"resolve": "all"}] if _damage_is_due(table) else []
            return table.show(draft.then(*steps))
        draft = table.show(draft.then(*steps or [{"pass": (game.priority or game.active).name}]))
    return draft


def is_under_way(table: Table) -> bool:
    return not (table.stepper.stuck or table.game.over) and bool(table.game.stack or _damage_is_due(table))


def _damage_is_due(table: Table) -> bool:
    steps, now = table.game.vocabulary.steps, table.snapshot()
    cards = (card for player in now.players for card in player.zones["battlefield"])
    early = _DAMAGE not in steps or steps.index(now.step) < steps.index(_DAMAGE)
    return early and any(card.attacking for card in cards)


def as_sentences(table: Table) -> tuple[str, ...]:
    """What `finished` would do, as a story has it."""
    return ("the stack resolves",) * bool(table.game.stack) + ("damage is dealt",) * _damage_is_due(table)


class _End(NamedTuple):
    when: Message
    truths: Sequence[Message] | None
    """How things are instead, for each fact that does not hold. None if the judge has to ask first."""


def _at_the_end(table: Table, draft: Draft, facts: Sequence[Fact]) -> _End | None:
    """None if nothing is under way. It leaves the table at the draft's end."""
    if table.stepper.stuck or any(fact.path[0] in _OF_THE_MOMENT for fact in facts):
        return None
    when = say("play.after_damage" if _damage_is_due(table) else "play.after_stack")
    try:
        if finished(table, draft) is draft:
            return None
        return _End(when, None if table.stepper.stuck else checking.untrue(facts, table.snapshot()))
    finally:
        table.show(draft)


def later(table: Table, draft: Draft, facts: Sequence[Fact]) -> Message | None:
    """Whether a claim about now will hold. None if nothing is under way."""
    if not (end := _at_the_end(table, draft, facts)):
        return None
    if end.truths is None:
        return say("play.later_unknown", when=end.when)
    return say("play.later_false" if end.truths else "play.later_true", when=end.when, facts=end.truths)


def answer(table: Table, draft: Draft, facts: Sequence[Fact]) -> tuple[bool | None, list[Message]]:
    """To a question of fact, which is about the moment when all that is under way has finished."""
    now = checking.untrue(facts, table.snapshot())
    if not (end := _at_the_end(table, draft, facts)):
        return not now, [say("play.no", facts=now) if now else say("play.yes")]
    if end.truths is None:
        return None, [say("play.later_unknown", when=end.when)]
    if end.truths:
        return False, [
            say("play.no_later", when=end.when, facts=end.truths),
            *[say("play.true_now")] * (not now),
        ]
    return True, [say("play.yes_later", when=end.when), *[say("play.until_then", facts=now)] * bool(now)]
