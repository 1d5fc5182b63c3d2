"""What an outcome comes to in a staged game. A measure is a function, and has the name that a query gives."""

from __future__ import annotations

from collections.abc import Callable

from judge.talk.guesses import Impossible
from judge.talk.measuring import (
    costs,
    damage,
    effects,
    gains,
    stack,
    survival,
    totals,
    traits,
    triggering,
    zones,
)
from judge.talk.measuring.ledger import Finding, Ledger
from judge.talk.story import Query

MEASURES: dict[str, Callable[[Ledger, Query], Finding]] = {
    "dies": survival.dies,
    "wins": survival.wins,
    "zone": zones.zone,
    "owner": zones.owner,
    "moved": zones.moved,
    "enters": zones.enters,
    "leaves": zones.leaves,
    "returns": zones.returns,
    "gives_up": zones.gives_up,
    "control": zones.control,
    "count": zones.count,
    "resolves": stack.resolves,
    "is_cast": stack.is_cast,
    "countered": stack.countered,
    "fizzles": stack.fizzles,
    "first": stack.first,
    "triggers": triggering.triggers,
    "works": effects.works,
    "affects": effects.affects,
    "performs": effects.performs,
    "damage": damage.damage,
    "gain": gains.gain,
    "lose": gains.lose,
    "draws": gains.draws,
    "makes": gains.makes,
    "counters_put": gains.counters_put,
    "mana": costs.mana,
    "cost": costs.cost,
    "printed_cost": costs.printed_cost,
    "total": totals.total,
    "size": traits.size,
    "turns": traits.turns,
    "traits": traits.traits,
}


def find(ledger: Ledger, query: Query) -> Finding:
    return MEASURES[query.measure](ledger, query)


def verdict(ledger: Ledger, query: Query) -> Finding:
    """Whether it is as the query says."""
    if query.measure == "dies" and query.negated:
        return survival.survives(ledger, query)
    found = find(ledger, query)
    said = query.value if query.measure != "traits" else None
    true = bool(found.value) if said is None else found.value == said
    if true and query.measure == "zone" and query.others and said not in (None, "battlefield"):
        true = all(
            each.owner in query.others for party in query.subjects for each in ledger.stage.views(party)
        )
    return found._replace(value=true != query.negated)


def holds(ledger: Ledger, query: Query) -> bool:
    try:
        return verdict(ledger, query).value is True
    except Impossible:
        return False
