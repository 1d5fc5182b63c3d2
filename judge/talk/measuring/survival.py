"""Whether a creature dies, and whether a player loses or wins."""

from __future__ import annotations

from functools import partial

from judge.record import say
from judge.talk.guesses import Impossible
from judge.talk.measuring.ledger import Finding, Ledger, is_death, is_of_sort
from judge.talk.measuring.zones import whereabouts
from judge.talk.story import Party, Query


def dies(ledger: Ledger, query: Query) -> Finding:
    if query.sort:
        dead = [each for each in ledger.of("move") if is_death(each) and is_of_sort(each.subject, query.sort)]
        return ledger.counted("so_many_die", (), dead)
    return ledger.for_each(query, partial(_dies, ledger))


def _dies(ledger: Ledger, query: Query, party: Party) -> Finding:
    if isinstance(party, str):
        return ledger.said("loses", ledger.player(party).lost, party, ledger.of("damage", [party]))
    deaths = [each for each in ledger.moves(party) if is_death(each)]
    hurt = [each for each in ledger.stage.views(party) if 0 < each.damage < (each.toughness or 0)]
    if hurt and not deaths:
        text = say(
            "answer.withstands", what=ledger.name(party), damage=hurt[0].damage, toughness=hurt[0].toughness
        )
        return Finding(False, text, ledger.moves(party))
    return ledger.said("dies", bool(deaths), party, ledger.moves(party))


def survives(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(query, partial(_survives, ledger))


def _survives(ledger: Ledger, query: Query, party: Party) -> Finding:
    if isinstance(party, str):
        found = _dies(ledger, query, party)
        return found._replace(value=not found.value)
    zone, died = ledger.stage.zone(party), _dies(ledger, query, party)
    if died.value and zone == "battlefield":
        raise Impossible(say("talk.dies_and_returns", card=ledger.name(party)))
    moves = ledger.moves(party)
    rescued = zone == "hand" and any(
        each.cause and each.subject and each.cause.player == each.subject.player for each in moves[-1:]
    )
    safe = zone in ("battlefield", "phased_out") or rescued or (not moves and bool(zone))
    return Finding(
        safe and not died.value,
        died.text if died.value or zone == "battlefield" else whereabouts(ledger, party),
        died.occurrences,
    )


def wins(ledger: Ledger, query: Query) -> Finding:
    left = [each.name for each in ledger.stage.now.players if not each.lost]
    return ledger.for_each(query, lambda _, party: ledger.said("wins", left == [party], party))
