"""Whether an ability triggers, and how often."""

from __future__ import annotations

from judge.kernel.profile import Power
from judge.record import Occurrence, say
from judge.talk.guesses import Impossible
from judge.talk.measuring.ledger import Finding, Ledger, source_of
from judge.talk.story import Ability, Card, Party, Query


def triggers(ledger: Ledger, query: Query) -> Finding:
    by_subject = [
        [
            each
            for each in ledger.of("trigger", [party])
            if _is_meant(each, party) and _is_set_off(ledger, each, query)
        ]
        for party in query.subjects
    ]
    found = [
        each
        for each in ledger.of("trigger")
        if (any(each in own for own in by_subject) if by_subject else _is_set_off(ledger, each, query))
    ]
    cards = [source_of(each) for each in query.subjects]
    if not found and any(map(_has_none, query.subjects)):
        raise Impossible(say("talk.no_trigger", card=ledger.names(cards)))
    if query.all and query.value is None and not all(by_subject):
        found = []
    key = {0: "not_triggers", 1: "triggers"}.get(len(found), "triggers_times")
    match query.subjects:
        case [Ability(power=Power(name=str(keyword)))]:
            text = say(f"answer.keyword_{key}", what=ledger.names(cards), keyword=keyword, amount=len(found))
        case _:
            text = say(f"answer.{key}", what=ledger.names(cards), amount=len(found))
    return Finding(len(found), text, found)


def _is_meant(trigger: Occurrence, party: Party) -> bool:
    """A trigger's detail is the keyword that it comes from, or else its place among those printed."""
    power = party.power if isinstance(party, Ability) else None
    if power is None or power.kind != "triggered":
        return True
    if power.place:
        return trigger.detail == (power.name or str(power.place))
    return power.name is None or trigger.detail in (power.name, None)


def _is_set_off(ledger: Ledger, trigger: Occurrence, query: Query) -> bool:
    """Whether it comes from what the question says that it triggers off."""
    if not query.sources or not trigger.other:
        return True
    return ledger.is_among(trigger.other, query.sources) or ledger.is_among(trigger.cause, query.sources)


def _has_none(party: Party) -> bool:
    card = source_of(party)
    return isinstance(card, Card) and not (card.sketch or card.made or card.profile.of_kind("triggered"))
