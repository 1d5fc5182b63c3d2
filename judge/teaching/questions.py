"""Questions that any run supplies. Every answer and reason is read from the record."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, takewhile
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from judge.record import Event, Message, Ruling, StackView, Table, Value, say
from judge.referee.facts import untrue
from judge.render.lesson import Moment, Question
from judge.scenario.model import (
    QUESTION_KINDS,
    Act,
    Answer,
    Claim,
    Expect,
    GoTo,
    Missed,
    Noticed,
    Pass,
    Resolve,
    Scenario,
    Step,
)
from judge.teaching.giveaways import is_about_priority, is_answered_already, make_the_same_point
from judge.teaching.outcomes import outcomes

ENOUGH = 4
MOST_REFUSALS = 4
MOST_FORECASTS = 2
MOST_OPTIONS = 4
TALLEST_PILE = 3
"""Four orders of a taller stack are more than a screen holds."""
_ACTIONS = ("cast", "activate", "special")
_DECLARATIONS = ("attack", "block")
_YES_OR_NO = (say("word.yes"), say("word.no"))

T = TypeVar("T")


def questions(moments: Sequence[Moment], scenario: Scenario, own: Sequence[Question] = ()) -> list[Question]:
    """The author's, and a handful more. The same run always gives the same ones, in no order."""
    chosen = list(own)

    def pick(kind: str, candidates: Iterable[Question], most: int) -> int:
        before = len(chosen)
        for question in candidates if kind in scenario.auto_questions else ():
            clashes = any(_clash(question, each, moments) for each in chosen)
            if not clashes and not is_answered_already(question, moments):
                chosen.append(question)
                if len(chosen) - before == most:
                    break
        return len(chosen) - before

    script, wanted = scenario.script, scenario.auto_questions != QUESTION_KINDS
    ruled = list(_ruled(moments, script))
    refused = [each for each in ruled if each.kind == "legal"]
    retries = pick("legal", _second_tries(refused, moments, script), 1)
    refusals = pick("legal", refused, MOST_REFUSALS)
    pick("outcome", outcomes(moments, scenario), MOST_FORECASTS)
    pick("claim", (each for each in ruled if each.kind == "claim"), MOST_FORECASTS)
    # Any game has a stack and a player with priority. They are seldom the point that a title announces.
    routine = wanted or not scenario.title
    if routine:
        pick("stack", _orders(moments), 1)
        pick("next", _tops(moments), 1)
    if refusals > retries or wanted or not chosen or (routine and len(chosen) < ENOUGH):
        allowed = _allowed(moments, script, anything=bool(refusals or wanted or not chosen))
        # On paper, the story after a legal action shows it done. So those that come last are of more use.
        last = max((each.moment for each in chosen if each.is_a_refusal and not routine), default=0)
        allowed = iter(sorted(allowed, key=lambda each: each.moment < last))
        pick("legal", allowed, max(1, refusals - retries))  # or the answer would always be no
    # A refusal that the line before it settles is asked as "Who has priority now?" instead.
    about_priority = any(is_answered_already(each, moments) for each in refused)
    anywhere = wanted or about_priority or not chosen
    if anywhere or (routine and (len(chosen) < ENOUGH or len(scenario.setup.players) > 2)):
        holders = [_holders(moments, why, anywhere) for why in ("resolved", "kept", "passed", "first")]
        pick("priority", chain(_pauses(moments), *holders), 1)
    return chosen


def _second_tries(
    refused: Sequence[Question], moments: Sequence[Moment], script: Sequence[Step]
) -> Iterator[Question]:
    """A refusal and a notable second try answer each other. Half the time, the latter is asked."""
    tried = {each.deed: each.moment for each in refused if Random(str(each.deed)).random() < 0.5}
    for question in _allowed(moments, script, anything=False) if tried else ():
        if question.moment > tried.get(question.deed, len(moments)):
            yield question


def _clash(one: Question, other: Question, moments: Sequence[Moment]) -> bool:
    """Whether they ask the same, or one would show the other's answer."""
    if one.prompt == other.prompt or make_the_same_point(one, other):
        return True
    if one.until is not None and (other.until is not None or other.kind == "own"):
        last = other.moment if other.until is None else other.until - 1
        if other.moment <= one.until and one.moment <= last:
            return True
    ends = [each.told >= len(moments[each.moment].beats) - 1 for each in (one, other)]
    return one.moment == other.moment and (one.kind == other.kind or ends[0] == ends[1])


def _ruled(moments: Sequence[Moment], script: Sequence[Step]) -> Iterator[Question]:
    """Refused actions, and claims."""
    for place, moment in enumerate(moments):
        ruling = next((beat for beat in moment.beats if isinstance(beat, Ruling)), None)
        if not ruling or ruling.verdict in ("legal", "undecided") or _is_taken_back(moments[place + 1 :]):
            continue
        step = script[ruling.index]
        if isinstance(step, Missed | Noticed | Pass):  # calls about an earlier error, or a pass out of turn
            continue
        passing = _implied_passes(ruling, moments[: place + 1]) if isinstance(step, Act) else []
        question = Question(
            kind="legal",
            moment=place,
            told=moment.beats.index(ruling),
            table=replace(moment.table, priority=ruling.player) if passing else moment.table,
            prompt=_is_it_legal(ruling.attempt, passing),
            options=_YES_OR_NO,
            answer=int(ruling.refused),
            reason=say(
                "word.sentences", parts=[ruling.reason, *([ruling.earlier.message] if ruling.earlier else [])]
            ),
            rules=ruling.rules,
            deed=_deed(step),
        )
        if not isinstance(step, Claim):
            yield question
        elif (start := _foreseeable_from(moments[: place + 1], script, step)) is not None:
            yield _about_a_claim(moments, start, place, ruling, step)


def _is_it_legal(attempt: Message, passed: Sequence[str]) -> Message:
    if passed:
        return say("quiz.legal_after_passes", players=passed, attempt=attempt)
    return say("quiz.legal", attempt=attempt)


def _implied_passes(ruling: Ruling, moments: Sequence[Moment]) -> list[str]:
    """Who passed so that the player could try it. A refusal takes those passes back with the action."""
    table, player = moments[-1].table, ruling.player
    players = _players(table)
    if not player or not table.priority or not {player, table.priority} <= {*players}:
        return []
    if is_about_priority(ruling) or player in _passed(moments):
        return []
    first = players.index(table.priority)
    return list(takewhile(player.__ne__, players[first:] + players[:first]))


def _passed(moments: Sequence[Moment]) -> list[str]:
    """Who has passed in a row by the end of them."""
    latest = (event for moment in reversed(moments) for event in reversed(moment.events))
    row = takewhile(lambda event: event.kind in ("pass", "priority", "ruling", "note"), latest)
    return [event.player for event in row if event.kind == "pass" and event.player][::-1]


def _about_a_claim(moments: Sequence[Moment], start: int, end: int, ruling: Ruling, claim: Claim) -> Question:
    """Authors mostly write down the claims that are wrong, so half of those are put right."""
    table, attempt, holds = moments[end].table, ruling.attempt, not ruling.refused
    if not holds and Random(str(claim.facts)).random() < 0.5 and _can_be_put_right(claim):
        truth = untrue(claim.facts, table)
        if all(each.key != "fact.nowhere" for each in truth):
            attempt, holds = Message(attempt.key, attempt.values | {"facts": tuple(truth)}), True
    return Question(
        kind="claim",
        moment=start,
        told=len(moments[start].beats),
        until=end,
        table=moments[start].table,
        prompt=say("quiz.claim", step=table.step, attempt=attempt),
        options=_YES_OR_NO,
        answer=int(not holds),
        reason=ruling.reason,
        rules=ruling.rules,
    )


def _can_be_put_right(claim: Claim) -> bool:
    """Not where the truth would be a whole list, which no player would say."""
    return all(fact.path[0] != "zones" and fact.path[-1] != "has" for fact in claim.facts)


def _foreseeable_from(moments: Sequence[Moment], script: Sequence[Step], claim: Claim) -> int | None:
    """The moment of the last action, if only passes lead from it to the claim, which ends `moments`.

    A claim is asked about beforehand, since by the time it is made the table shows the answer.
    """
    since = takewhile(lambda step: not isinstance(step, Act), reversed(script[: claim.index]))
    answers = takewhile(lambda step: isinstance(step, Answer), script[claim.index + 1 :])
    if any(answers) or not all(isinstance(step, Resolve | GoTo | Pass | Expect | Claim) for step in since):
        return None
    acted = (
        place
        for place in reversed(range(len(moments)))
        if any(event.kind in (*_ACTIONS, *_DECLARATIONS) and event.player for event in moments[place].events)
    )
    start, end = next(acted, None), moments[-1].table
    if start is None or end.stack or any(fact.path[0] in ("step", "turn") for fact in claim.facts):
        return None
    table = moments[start].table
    assumed = any(event.kind == "assumption" for each in moments[start + 1 :] for event in each.events)
    return start if table.turn == end.turn and table.players != end.players and not assumed else None


def _is_taken_back(later: Sequence[Moment]) -> bool:
    """A ruling that leads to a back-up rests on an objection that the reader has not heard yet."""
    kinds = (event.kind for moment in later for event in moment.events)
    return next((kind for kind in kinds if kind not in ("ruling", "note")), None) == "backup"


def _allowed(moments: Sequence[Moment], script: Sequence[Step], anything: bool) -> Iterator[Question]:
    """Legal actions that may surprise: annotated ones, then unusual ones. Then perhaps `anything`."""
    found, foretold, done = [], [], set()
    for place, moment in enumerate(moments[1:], 1):
        refused = (beat for beat in moment.beats if isinstance(beat, Ruling) and beat.later)
        foretold += [_gist(script[each.index]) for each in refused]
        events = [event for event in moment.events if event.kind not in ("note", "ruling", "assumption")]
        action = next((event for event in events if event.kind in (*_ACTIONS, *_DECLARATIONS)), None)
        ruling = _ruling_after(moments[place + 1 :], moment)
        if not action or not ruling or ruling.player != action.player:
            continue
        step = script[ruling.index]
        if (deed := _deed(step)) and deed in done:
            continue  # It has been seen to be done.
        done.add(deed)
        if _gist(step) in foretold:
            continue  # An earlier ruling has said when it would be legal.
        if action.kind == "activate" and not moment.table.stack and ruling.annotation is None:
            continue  # Nobody doubts a mana ability.
        table, attempt = moments[place - 1].table, ruling.attempt
        lead = [event.kind for event in takewhile(action.__ne__, events)]
        if attempt.key.removeprefix("attempt.") == action.kind and action.kind in _DECLARATIONS:
            if lead != ["pass", "step"]:
                continue
            attempt = say("attempt.at", action=attempt, step=action.step)
        elif action.kind in _DECLARATIONS or table.priority != action.player or {"pass", "backup"} & {*lead}:
            continue
        costs = [event.message for event in events if event.kind in ("cost", "life", "rule")]
        given = next(filter(None, map(_priority, reversed(moments[:place]))), None)
        grounds = [given] if given and given.player == action.player and action.kind in _ACTIONS else []
        details = step.action.details.keys() if isinstance(step, Act) else set()
        question = Question(
            kind="legal",
            moment=place,
            told=0,
            table=table,
            # Worded as a refusal would be, or the wording would tell them apart.
            prompt=_is_it_legal(attempt, _passed(moments[:place]) if grounds else []),
            options=_YES_OR_NO,
            answer=0,
            reason=say(
                "word.sentences", parts=[*(each.message for each in grounds), say("quiz.allowed"), *costs]
            ),
            rules=tuple(rule for each in (*grounds, action) for rule in each.rules),
            deed=deed,
            manner=f"{action.player} {step.action.verb} {'targets' in details}"
            if isinstance(step, Act)
            else None,
        )
        usual = details <= {"targets", "paying"}
        rank = (ruling.annotation is None, usual, not table.stack, action.player == table.active)
        if anything or not all(rank[:2]):
            found.append((rank, question))
    return (question for _, question in sorted(found, key=lambda each: each[0]))


def _gist(step: Step) -> object:
    return (step.action.player, step.action.verb, step.action.subject) if isinstance(step, Act) else step


def _deed(step: Step) -> str | None:
    return f"{step.action.verb} {step.action.subject}" if isinstance(step, Act) else None


def _ruling_after(later: Sequence[Moment], moment: Moment) -> Ruling | None:
    """An action is ruled legal once it is over, so just after the priority that ends its moment."""
    event = later[0].events[0] if later and later[0].events and _priority(moment) else None
    return event.ruling if event and event.ruling and event.ruling.verdict == "legal" else None


def _priority(moment: Moment) -> Event | None:
    return moment.events[-1] if moment.events and moment.events[-1].kind == "priority" else None


def _holders(moments: Sequence[Moment], why: str, anywhere: bool) -> Iterator[Question]:
    """Who has priority, where it is not the player whom a beginner would name; then perhaps `anywhere`."""

    def expected(place: int) -> bool:
        table, before = moments[place].table, moments[place - 1].table
        if why == "resolved":
            return not before.stack or before.stack[0].controller == table.priority
        return table.priority == table.active

    for place in sorted(range(1, len(moments)), key=expected):
        event = _priority(moments[place])
        players = _players(moments[place].table)
        if not event or event.message.key != f"priority.{why}" or event.player not in players:
            continue
        if (anywhere or not expected(place)) and (why != "passed" or len(players) > 2):
            yield _about_priority(moments, place, say(f"priority.because_{why}"), event.rules)


def _pauses(moments: Sequence[Moment]) -> Iterator[Question]:
    """Nobody has priority while triggers wait."""
    for place, (moment, following) in enumerate(pairwise(moments)):
        waiting = [event for event in moment.events if event.message.key == "trigger.waits"]
        if waiting and not moment.table.priority and any(each.kind == "stacked" for each in following.events):
            yield _about_priority(moments, place, say("quiz.nobody_yet"), waiting[0].rules)


def _about_priority(
    moments: Sequence[Moment], place: int, reason: Message, rules: tuple[str, ...]
) -> Question:
    moment = moments[place]
    players = _players(moment.table)
    return Question(
        kind="priority",
        moment=place,
        told=len(moment.beats) - bool(_priority(moment)),
        table=moment.table,
        prompt=say("quiz.priority"),
        options=(*players, say("word.nobody")),
        answer=[*players, None].index(moment.table.priority),
        reason=reason,
        rules=rules,
    )


def _players(table: Table) -> list[str]:
    return [player.name for player in table.players if not player.lost]


def _piles(moments: Sequence[Moment]) -> Iterator[tuple[int, Table, list[Message]]]:
    """Moments at which the stack has just changed and holds different things, the tallest first."""
    for place in sorted(range(1, len(moments)), key=lambda place: -len(moments[place].table.stack)):
        table = moments[place].table
        items = [_item(each) for each in table.stack]
        changed = _priority(moments[place]) and table.stack != moments[place - 1].table.stack
        if changed and any(item != items[0] for item in items):
            yield place, table, items


def _orders(moments: Sequence[Moment]) -> Iterator[Question]:
    for place, table, items in _piles(moments):
        if len(items) > TALLEST_PILE:
            continue
        piles = _distinct([items, items[::-1], items[1:], items[:-1]])
        options = [say("quiz.pile", items=pile) for pile in piles]
        yield _about_the_stack(
            moments, place, "stack", options, say("quiz.because_stack", top=table.stack[0])
        )


def _tops(moments: Sequence[Moment]) -> Iterator[Question]:
    for place, table, items in _piles(moments):
        options = _distinct([items[0], *reversed(items)])[:MOST_OPTIONS]
        yield _about_the_stack(moments, place, "next", options, say("quiz.because_next", top=table.stack[0]))


def _about_the_stack(
    moments: Sequence[Moment], place: int, kind: str, options: Sequence[Value], reason: Message
) -> Question:
    """The first of the options is the right one."""
    order = Random(f"{place} {options}").sample(range(len(options)), len(options))
    return Question(
        kind="stack" if kind == "stack" else "next",
        moment=place,
        told=len(moments[place].beats),
        table=moments[place].table,
        prompt=say(f"quiz.{kind}"),
        options=tuple(options[each] for each in order),
        answer=order.index(0),
        reason=reason,
    )


def _item(item: StackView) -> Message:
    return say("quiz.item", item=item, player=item.controller)


def _distinct(values: Sequence[T]) -> list[T]:
    return [value for place, value in enumerate(values) if value not in values[:place]]
