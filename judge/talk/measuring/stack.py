"""What is cast, resolves or is countered, and in which order."""

from __future__ import annotations

from judge.record import CardName, Occurrence, say
from judge.talk.guesses import Impossible
from judge.talk.measuring.ledger import Finding, Ledger, is_of_sort
from judge.talk.story import Ability, Card, Party, Query


def resolves(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(
        query,
        lambda _, party: ledger.said(
            "resolves", bool(_on_stack(ledger, "resolve", party)), party, _on_stack(ledger, "fizzle", party)
        ),
    )


def is_cast(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(
        query, lambda _, party: ledger.said("cast", bool(ledger.of("cast", [party])), party)
    )


def countered(ledger: Ledger, query: Query) -> Finding:
    return _fails(ledger, query, "countered", "counter")


def fizzles(ledger: Ledger, query: Query) -> Finding:
    return _fails(ledger, query, "fizzles", "fizzle")


def _fails(ledger: Ledger, query: Query, measure: str, kind: str) -> Finding:
    def finding(_: object, party: Party) -> Finding:
        found = _on_stack(ledger, kind, party)
        return ledger.said(measure, bool(found), party, found)

    return ledger.for_each(query, finding)


def first(ledger: Ledger, query: Query) -> Finding:
    resolved = [
        each
        for each in ledger.happened
        if each.kind in ("resolve", "fizzle") and each.subject and is_of_sort(each.subject, query.sort)
    ]
    if query.sort and query.sort.kinds == {"trigger"}:
        resolved = [each for each in ledger.of("resolve") if each.subject and "ability" in each.subject.kinds]
    if query.sort and query.sort.kinds == {"spell"}:
        ended = (each for each in ledger.happened if each.kind in ("resolve", "fizzle"))
        resolved = [each for each in ended if each.subject and "ability" not in each.subject.kinds]
    if query.others:
        resolved = [
            each
            for each in resolved
            if any(each in _on_stack(ledger, each.kind, party) for party in query.others)
        ]
    if not resolved:
        raise Impossible(say("talk.nothing_resolves"))
    item = resolved[-1 if query.detail == "last" else 0].subject
    assert item
    text = say(
        f"answer.{query.detail}",
        what=say("name.ability", source=CardName(item.name))
        if "ability" in item.kinds
        else CardName(item.name),
    )
    return Finding(ledger.is_among(item, query.subjects) if query.subjects else item.name, text, resolved[:2])


def _on_stack(ledger: Ledger, kind: str, party: Party) -> list[Occurrence]:
    ability = isinstance(party, Ability) or (isinstance(party, Card) and not party.played and not party.made)
    return [
        each
        for each in ledger.of(kind, [party])
        if each.subject and ("ability" in each.subject.kinds) == ability
    ]
