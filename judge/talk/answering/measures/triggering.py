"""Whether an ability triggers, and how often."""

from __future__ import annotations

from judge.record import say
from judge.talk.answering.ledger import Finding, Ledger
from judge.talk.guesses import Impossible
from judge.talk.story import Ability, Card, Query


def triggers(ledger: Ledger, query: Query) -> Finding:
    found = ledger.of("trigger", query.subjects)
    powers = [each.power for each in query.subjects if isinstance(each, Ability)]
    if powers and all(each and each.place for each in powers):
        found = [each for each in found if each.detail in {str(power.place) for power in powers if power}]
    elif powers and all(each and each.name for each in powers):
        found = [
            each
            for each in found
            if each.detail in {power.name for power in powers if power} or not each.detail
        ]
    found = [
        each
        for each in found
        if not query.sources
        or ledger.is_among(each.other, query.sources)
        or ledger.is_among(each.cause, query.sources)
        or not each.other
    ]
    cards = [each.source if isinstance(each, Ability) else each for each in query.subjects]
    if any(
        isinstance(each, Card)
        and not each.sketch
        and not each.profile.of_kind("triggered")
        and not each.made
        and not found
        for each in cards
    ):
        raise Impossible(say("talk.no_trigger", card=ledger.names(cards)))
    names = ledger.names(cards)
    if (
        query.all
        and query.value is None
        and len(cards) > 1
        and any(not ledger.of("trigger", [each]) for each in cards)
    ):
        found = []
    key = (
        "answer.not_triggers"
        if not found
        else "answer.triggers"
        if len(found) == 1
        else "answer.triggers_times"
    )
    return Finding(len(found), say(key, what=names, amount=len(found)), found)
