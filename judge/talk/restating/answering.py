"""Puts the typed question to one game: the value first, then its cause and rules."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from judge.names import fold
from judge.record import CardName, Event, Message, Ruling, say
from judge.talk.answering.causes import causes
from judge.talk.restating.form import Question
from judge.talk.restating.ledger import Ledger, Subject, unfit, views
from judge.talk.restating.measures import Finding, Measures
from judge.talk.restating.playing import Run
from judge.talk.restating.scripting import Script
from judge.talk.restating.stand_ins import FILLERS
from judge.talk.restating.vetting import ZONES

Value = bool | int | str | None
_LAYERED = ("size", "power", "toughness", "has")
_EXPLAINED_AS = {"life": "total", "life_gained": "gain", "life_lost": "lose", "created": "makes"}
_YES_OR_NO = ("legal", "dies", "survives", "has", "resolves", "countered", "loses")


class Answer(NamedTuple):
    value: Value
    text: tuple[Message, ...]
    rules: tuple[str, ...]
    upshot: Hashable
    """What has to be the same for two games to give one answer."""


class IllegalStep(Exception):
    """The story does not go as it was told, so no value can be read off it."""

    def __init__(self, ruling: Ruling) -> None:
        super().__init__(ruling.reason.key)
        self.ruling = ruling


def is_yes_or_no(question: Question) -> bool:
    tested = any(each is not None for each in (question.equals, question.at_least, question.at_most))
    return tested or question.kind in _YES_OR_NO or (question.kind == "wins" and bool(question.of))


def answer(question: Question, run: Run, script: Script) -> Answer:
    """Raises `IllegalStep`, `Refused`, or the `Undecided` that cut the game short."""
    refused = [each for _, each in sorted(run.rulings.items()) if each.refused]
    asked = [run.rulings[each] for each in sorted(script.asked) if each in run.rulings]
    settled = question.kind == "legal" and len(asked) == len(script.asked)
    refused = [each for each in refused if not settled or each.index <= max(script.asked, default=0)]
    if refused and refused[0].index in script.asked and is_yes_or_no(question) and not question.pick:
        moments = [each.message for each in (refused[0].later or refused[0].earlier,) if each]
        return _headed(question, run, False, (refused[0].reason, *moments), refused[0].rules)
    if told := [
        each for each in refused if each.index not in script.asked or question.kind != "what_happens"
    ]:
        raise IllegalStep(told[0])
    if run.doubt and not settled:
        raise run.doubt
    if question.kind == "what_happens":
        return _what_happens(question, run, script, refused)
    if question.kind != "legal":
        return _measured(question, run)
    if not asked or not settled:
        raise unfit('`legal` needs a step with `"asked": true` that the game comes to.')
    ends = [at for at, each in enumerate(run.events) if each.ruling]
    last = max(at for at in ends if run.events[at].ruling is asked[-1])
    first = max((at for at in ends if at < last), default=0)
    notes = causes([each for each in run.events[first:last] if each.kind in ("rule", "cost")], (), "")
    text = [*(say("answer.legal", attempt=each.attempt) for each in asked), *(each.message for each in notes)]
    return _headed(question, run, True, text, _rules(notes))


def _measured(question: Question, run: Run) -> Answer:
    ledger = Ledger(run)
    of = [ledger.subject(each) for each in question.of]
    found = _picked(question, ledger, of) if question.pick else _tested(question, ledger, of)
    about = {fold(each.name) for each in (*of, *map(ledger.subject, question.by))}
    events = causes(run.events[run.since :], about, _EXPLAINED_AS.get(question.kind, question.kind))
    text, rules = [each.message for each in events], _rules(events)
    for explained in run.game.explain(question.of[0])[:1] if question.kind in _LAYERED and of else ():
        effects = [
            say("explain.effect", source=each.source or say("explain.counters"), changes=each.changes)
            for each in explained.effects
            if each.changes
        ]
        text, rules = (effects[-4:], explained.rules) if effects else (text, rules)
    return _headed(question, run, found.value, (found.text, *text), rules)


def _tested(question: Question, ledger: Ledger, of: Sequence[Subject]) -> Finding:
    found = Measures(ledger, question, of).find()
    value, equals = found.value, question.equals
    least, most = question.at_least, question.at_most
    if (equals, least, most) == (None, None, None):
        return found
    if isinstance(value, bool) or isinstance(value, str) != isinstance(equals, str):
        raise unfit(f"`{question.kind}` does not give the sort of value that it is compared with.")
    if isinstance(value, int):
        within = (least is None or value >= least) and (most is None or value <= most)
        return found._replace(value=within and equals in (None, value))
    if question.kind == "zone" and equals not in (*ZONES, "stack"):
        raise unfit(f"A zone is one of {', '.join(ZONES)}.")
    wanted = str(equals) if question.kind in ("zone", "size") else ledger.subject(str(equals)).name
    return found._replace(value=value == wanted)


def _picked(question: Question, ledger: Ledger, of: Sequence[Subject]) -> Finding:
    """The one subject of which it holds, or for which it is not zero."""
    tried = [(each, _tested(question, ledger, [each])) for each in of]
    true = [(each, found) for each, found in tried if bool(found.value) != question.negate]
    if len(true) != 1:
        raise unfit("It does not hold of exactly one of `of`. Ask `what_happens`.")
    return true[0][1]._replace(value=true[0][0].name)


def _headed(
    question: Question, run: Run, value: Value, text: Sequence[Message], rules: Iterable[str]
) -> Answer:
    if isinstance(value, bool):
        value = value != question.negate
        head = say("answer.yes" if value else "answer.no")
    elif (question.negate and not question.pick) or question.sides:
        raise unfit("`negate` and `sides` go with a yes or no. Compare the value with something.")
    elif question.kind == "zone" and not question.pick:
        head = say("answer.in_zone", zone=value)
    else:
        head = say("answer.value", value=value)
    if question.sides:
        if len(set(question.sides) & {each.name for each in run.end.players}) != 2:
            raise unfit("`sides` are two of the players.")
        value = question.sides[not value]
        head = say("answer.is_right", who=value)
    plain = str(value) if isinstance(value, CardName) else value
    return Answer(plain, (head, *text), tuple(rules), plain)


def _what_happens(question: Question, run: Run, script: Script, refused: Sequence[Ruling]) -> Answer:
    about = {fold(Ledger(run).subject(each).name) for each in question.of}
    events = run.events[run.since :]
    told = causes(events, about, "", most=6)
    text = [part for each in refused for part in (say("answer.illegal", attempt=each.attempt), each.reason)]
    text += [each.message for each in told] or [each.message for each in events if each.kind == "resolve"][
        -3:
    ]
    rules = (*(number for each in refused for number in each.rules), *_rules(told))
    at_first = {each.key for each in views(run.opening) if each.zone != "library"}
    cards = sorted(
        (
            each.name,
            each.zone,
            each.controller,
            "" if each.name in script.unsized else f"{each.power}/{each.toughness}",
        )
        for each in views(run.end)
        if each.key in at_first and each.name not in ("unknown", *FILLERS)
    )
    totals = tuple((each.life, each.poison, each.lost) for each in run.end.players)
    return Answer(None, tuple(text) or (say("answer.nothing"),), rules, (totals, tuple(cards)))


def _rules(events: Sequence[Event]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(number for each in events for number in each.rules))
