"""Questions about how things turn out. A wrong option is what the engine gives with a rule ignored."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from judge.games.magic.game import Magic
from judge.kernel.budget import Budget
from judge.names import fold
from judge.record import CardView, Event, Message, Table, Value, say
from judge.referee.evidence import names_in
from judge.referee.referee import Referee
from judge.render.lesson import Moment, Question
from judge.scenario import model
from judge.scenario.model import Act, Answer, Claim, Expect, GoTo, Resolve, Scenario, Step, Stop
from judge.teaching.measures import Measure, measures
from judge.teaching.misconceptions import likely, permanents
from judge.teaching.own_questions import script_up_to

MOST_STRETCHES = 6
MOST_MOMENTS = 200
"""Each misconception plays the game again from its start."""
FEWEST_OPTIONS, MOST_OPTIONS = 3, 4
MOST_REASONS = 5
_DAMAGE = say("misconception.damage")
_ACTIONS = ("cast", "activate", "special", "attack", "block")
_BEFORE_DAMAGE = ("declare_attackers", "declare_blockers", "first_strike_damage")
_UNFORESEEABLE = ("choice", "assumption", "backup", "call", "loop", "shortcut")
_EXPLAINING = ("rule", "state", "damage", "life", "move", "effect", "draw", "trigger", "resolve", "game")


def outcomes(moments: Sequence[Moment], scenario: Scenario) -> Iterator[Question]:
    """Each is asked after an action, about where the game comes to rest if everyone passes."""
    if scenario.game != "magic":
        return
    for start, end, steps in list(_stretches(moments[:MOST_MOMENTS], scenario.script))[:MOST_STRETCHES]:
        if question := _ask(moments[start : end + 1], start, scenario, script_up_to(steps, scenario)):
            yield question


def _ask(
    stretch: Sequence[Moment], start: int, scenario: Scenario, script: Sequence[Step]
) -> Question | None:
    first, last = stretch[0].table, stretch[-1].table
    onward = [GoTo(moment=model.Moment(last.step))] if last.step != first.step else []
    whole = [*script, *onward, Resolve(what="all")]
    wrongs = []
    for belief, rules in likely(stretch):
        game = _played(rules, scenario, whole)
        if game and _standing(table := game.snapshot()) != _standing(last):
            # It must lead astray from here, and not have done so earlier in the lesson.
            before = _played(rules, scenario, [*script, Stop()])
            wrongs += [(belief, table)] if before and _standing(before.snapshot()) == _standing(first) else []
    # Every survivor of a combat has damage on it, and is seldom what a lesson is about.
    if not onward and (shrunk := _with_damage_as_shrinking(first, last)) != last:
        wrongs.append((_DAMAGE, shrunk))
    if not wrongs:
        return None
    measure, mistakes = max(
        ((each, _mistakes(each, last, wrongs)) for each in measures(first)),
        key=lambda each: sum(1 if belief == _DAMAGE else 2 for _, belief in each[1]),
    )
    # The lesson may have come there by more than passes, such as a change made by hand.
    game = _played(Magic, scenario, whole) if mistakes else None
    if not game or measure.of(game.snapshot()) != measure.of(last):
        return None
    question = _question(stretch, start, measure, mistakes)
    told = _reasons(stretch, measure)
    parts = [*(each.message for each in told), *_through_the_layers(game, measure)]
    parts += [say("quiz.damage_is_marked")] if _DAMAGE in question.mistakes.values() else []
    return replace(
        question,
        reason=say("word.sentences", parts=parts or [say("quiz.unchanged")]),
        rules=tuple(dict.fromkeys(rule for each in told if each.kind != "resolve" for rule in each.rules)),
    )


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
        rests = [at for at in rests if moments[at].table.step not in _BEFORE_DAMAGE] or rests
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
    """All that a measure can tell of it."""
    cards = [
        (card.name, card.power, card.toughness, card.damage, card.counters) for card in permanents(table)
    ]
    return cards, [(each.life, each.poison, *map(len, each.zones.values())) for each in table.players]


def _played(rules: type[Magic], scenario: Scenario, steps: Sequence[Step]) -> Magic | None:
    """None if the players could not have done, under those rules, what they did."""
    kept = (step for step in steps if not isinstance(step, Expect | Claim))
    script = tuple(replace(step, index=at) for at, step in enumerate(kept))
    try:
        game = rules(scenario.setup)
        game.journal.budget = Budget()
        referee = Referee(replace(scenario, script=script, choices="assume"), game)
        referee.searches = 0
        referee.play()
    except Exception:  # With a rule taken out, the engine may meet what it has no reason to expect.
        return None
    return None if any(event.ruling and event.ruling.flagged for event in game.journal.events) else game


def _with_damage_as_shrinking(first: Table, last: Table) -> Table:  # 120.6
    before = {card.key: card.damage for card in permanents(first)}

    def shrunk(card: CardView) -> CardView:
        hurt = before.get(card.key, 0) < card.damage < (card.toughness or 0)
        return replace(card, toughness=(card.toughness or 0) - card.damage) if hurt else card

    players = (
        replace(each, zones=each.zones | {"battlefield": tuple(map(shrunk, each.zones["battlefield"]))})
        for each in last.players
    )
    return replace(last, players=tuple(players))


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
    return Question(
        kind="outcome",
        moment=start,
        told=len(stretch[0].beats),
        until=start + len(stretch) - 1,
        table=first,
        prompt=_prompt(first, last, measure),
        options=tuple(options),
        answer=options.index(right),
        reason=None,
        mistakes={options.index(value): belief for value, belief in mistakes},
    )


def _prompt(first: Table, last: Table, measure: Measure) -> Message:
    if last.step == first.step:
        return say("quiz.outcome", asking=measure.asking)
    if last.step == "combat_damage":  # 510.4: there may be two steps of that name.
        return say("quiz.outcome_of_combat", asking=measure.asking)
    return say("quiz.outcome_later", step=last.step, asking=measure.asking)


def _reasons(stretch: Sequence[Moment], measure: Measure) -> list[Event]:
    """The last few events that name what is asked about or point out a rule. If none names it, any."""
    names = set(map(fold, measure.subjects))
    events = [event for moment in stretch[1:] for event in moment.events if event.kind in _EXPLAINING]
    naming = [bool(names.intersection(names_in(event.message))) for event in events]
    if any(naming):
        pairs = zip(events, naming, strict=True)
        events = [event for event, named in pairs if named or event.kind in ("rule", "resolve", "game")]
    return events[-MOST_REASONS:]


def _through_the_layers(game: Magic, measure: Measure) -> Iterator[Message]:
    explained = game.explain(measure.layered) if measure.layered else []
    for effect in explained[0].effects if len(explained) == 1 else ():
        if effect.changes and effect.layer.startswith("7"):
            key, source = ("layer", effect.source) if effect.source else ("layer_counters", "")
            yield say(
                f"quiz.{key}",
                layer=effect.layer,
                source=source,
                card=explained[0].card,
                changes=effect.changes,
            )
