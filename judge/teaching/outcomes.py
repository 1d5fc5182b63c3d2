"""Questions about how things turn out. A wrong option is what the engine gives with a rule ignored."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from judge.games.magic.game import Magic
from judge.kernel.budget import Budget
from judge.names import fold
from judge.record import Event, Message, Table, Value, say
from judge.referee.evidence import names_in
from judge.referee.referee import Referee
from judge.render.lesson import Moment, Question
from judge.scenario import model
from judge.scenario.model import Act, Answer, Claim, Expect, GoTo, Resolve, Scenario, Step
from judge.teaching.measures import Measure, measures
from judge.teaching.misconceptions import likely, permanents
from judge.teaching.own_questions import script_up_to

MOST_STRETCHES = 6
MOST_MOMENTS = 200
"""Each misconception plays the game again from its start."""
FEWEST_OPTIONS, MOST_OPTIONS = 3, 4
MOST_REASONS = 5
_ACTIONS = ("cast", "activate", "special", "attack", "block")
_UNFORESEEABLE = ("choice", "assumption", "backup", "call", "loop", "shortcut")
_EXPLAINING = ("rule", "state", "damage", "life", "move", "effect", "draw", "trigger", "resolve")


def outcomes(moments: Sequence[Moment], scenario: Scenario) -> Iterator[Question]:
    """Each is asked after an action, about where the game comes to rest if everyone passes."""
    if scenario.game != "magic":
        return
    for start, end, steps in list(_stretches(moments[:MOST_MOMENTS], scenario.script))[:MOST_STRETCHES]:
        stretch = moments[start : end + 1]
        first, last = stretch[0].table, stretch[-1].table
        script = script_up_to(steps, scenario)
        onward = [GoTo(moment=model.Moment(last.step))] if last.step != first.step else []
        more = enumerate([*onward, Resolve(what="all")], len(script))
        passing = replace(scenario, script=(*script, *(replace(step, index=at) for at, step in more)))
        mistaken = [(each.belief, _played(each.game, passing)) for each in likely(stretch)]
        mistaken.append((say("misconception.damage"), _with_damage_as_shrinking(last)))
        wrongs = [(belief, table) for belief, table in mistaken if table and table.players != last.players]
        if not wrongs:
            continue
        measure, mistakes = max(
            ((each, _mistakes(each, last, wrongs)) for each in measures(first)), key=lambda each: len(each[1])
        )
        # The lesson may have come there by more than passes: by a choice, or a change made by hand.
        if mistakes and (table := _played(Magic, passing)) and measure.of(table) == measure.of(last):
            yield _question(stretch, start, measure, mistakes)


def _stretches(moments: Sequence[Moment], script: Sequence[Step]) -> Iterator[tuple[int, int, int]]:
    """From an action to the last change before the next, with how many steps of the script lead up to it."""
    starts = [at for at, moment in enumerate(moments) if at == 1 or any(map(_is_action, moment.events))]
    for start, following in pairwise([*starts, len(moments)]):
        first = moments[start].table
        rests = [
            at
            for at in range(start + 1, following)
            if (table := moments[at].table).turn == first.turn and not table.stack and table.step != "cleanup"
        ]
        if not rests or not first.priority:
            continue
        end = next(at for at in rests if _standing(moments[at].table) == _standing(moments[rests[-1]].table))
        events = [event for moment in moments[start + 1 : end + 1] for event in moment.events]
        acted = any(map(_is_action, moments[start].events))
        ruling = events[0].ruling if events else None
        if acted and not (ruling and isinstance(script[ruling.index], Act)):
            continue
        steps = ruling.index + 1 if acted and ruling else 0
        if not any(event.kind in _UNFORESEEABLE for event in events) and not _is_answered(script[steps:]):
            yield start, end, steps


def _is_action(event: Event) -> bool:
    return event.kind in _ACTIONS and event.player is not None and event.message.key != "combat.no_block"


def _is_answered(rest: Sequence[Step]) -> bool:
    """Whether the script makes a choice before its next action."""
    return isinstance(next((step for step in rest if isinstance(step, Act | Answer)), None), Answer)


def _standing(table: Table) -> object:
    cards = [(card.key, card.power, card.toughness, card.damage, card.counters) for card in permanents(table)]
    return cards, [(each.life, each.poison, len(each.zones["hand"])) for each in table.players]


def _played(rules: type[Magic], scenario: Scenario) -> Table | None:
    """None if the players could not have done, under those rules, what they did."""
    script = tuple(step for step in scenario.script if not isinstance(step, Expect | Claim))
    script = tuple(replace(step, index=at) for at, step in enumerate(script))
    try:
        game = rules(scenario.setup)
        game.journal.budget = Budget()
        Referee(replace(scenario, script=script, choices="assume"), game).play()
    except Exception:  # With a rule taken out, the engine may meet what it has no reason to expect.
        return None
    rulings = (event.ruling for event in game.journal.events if event.ruling)
    return None if any(each.flagged for each in rulings) else game.snapshot()


def _with_damage_as_shrinking(table: Table) -> Table:  # 120.6
    players = []
    for player in table.players:
        cards = tuple(
            replace(card, toughness=card.toughness - card.damage)
            if card.toughness and card.toughness > card.damage
            else card
            for card in player.zones["battlefield"]
        )
        players.append(replace(player, zones=player.zones | {"battlefield": cards}))
    return replace(table, players=tuple(players))


def _mistakes(
    measure: Measure, truth: Table, wrongs: Sequence[tuple[Message, Table]]
) -> list[tuple[Value, Message]]:
    """Each wrong value, with the first belief that leads to it."""
    seen, found = [measure.of(truth)], []
    for belief, table in wrongs if seen[0] is not None else ():
        if (value := measure.of(table)) is not None and value not in seen:
            seen.append(value)
            found.append((value, belief))
    return found[: MOST_OPTIONS - 1]


def _question(
    stretch: Sequence[Moment], start: int, measure: Measure, mistakes: Sequence[tuple[Value, Message]]
) -> Question:
    first, last = stretch[0].table, stretch[-1].table
    right = measure.of(last)
    assert right is not None
    options = [right, *(value for value, _ in mistakes)]
    chance = Random(f"{measure.asking} {options}")
    near = [each for each in (right - 1, right + 1, right + 2) if each >= 0] if isinstance(right, int) else []
    for spare in (measure.of(first), *chance.sample(near, len(near)), *measure.spares):
        if spare is not None and spare not in options and len(options) < FEWEST_OPTIONS:
            options.append(spare)
    chance.shuffle(options)
    if isinstance(right, int):
        options.sort(key=lambda each: each if isinstance(each, int) else 0)
    reasons = _reasons(stretch, measure)
    return Question(
        kind="outcome",
        moment=start,
        told=len(stretch[0].beats),
        until=start + len(stretch) - 1,
        table=first,
        prompt=say(
            "quiz.outcome" if last.step == first.step else "quiz.outcome_later",
            step=last.step,
            asking=measure.asking,
        ),
        options=tuple(options),
        answer=options.index(right),
        reason=say("word.sentences", parts=[each.message for each in reasons] or [say("quiz.unchanged")]),
        rules=tuple(dict.fromkeys(rule for each in reasons if each.kind != "resolve" for rule in each.rules)),
        mistakes={options.index(value): belief for value, belief in mistakes},
    )


def _reasons(stretch: Sequence[Moment], measure: Measure) -> list[Event]:
    """The last few events that name what is asked about, or that point out a rule."""
    names = set(map(fold, measure.subjects))
    return [
        event
        for moment in stretch[1:]
        for event in moment.events
        if event.kind in _EXPLAINING
        and (event.kind in ("rule", "resolve") or names.intersection(names_in(event.message)))
    ][-MOST_REASONS:]
