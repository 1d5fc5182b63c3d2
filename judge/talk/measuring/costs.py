"""Mana: what is made, and what is paid."""

from __future__ import annotations

from judge.colors import COLORS
from judge.games.magic.model.mana import mana_value
from judge.record import Party as Involved
from judge.record import say
from judge.talk.guesses import Impossible
from judge.talk.measuring.ledger import Finding, Ledger
from judge.talk.story import Card, Query

_SYMBOLS = {name: f"{{{letter}}}" for letter, name in (COLORS | {"C": "colorless"}).items()}


def mana(ledger: Ledger, query: Query) -> Finding:
    players = [each for each in query.subjects if isinstance(each, str)]
    cards = [each for each in (*query.subjects, *query.sources) if not isinstance(each, str)]
    pools = [each for each in ledger.stage.now.players if each.mana and (not players or each.name in players)]
    if not pools and not any(ledger.of("activate", [each]) or ledger.of("cast", [each]) for each in cards):
        raise Impossible(say("talk.no_mana_made"))
    amount = sum(each.mana_count(_SYMBOLS.get(query.detail, "{")) for each in pools)
    return Finding(amount, say("answer.mana", mana="".join(each.mana for each in pools) or "0"))


def cost(ledger: Ledger, query: Query) -> Finding:
    paid = [each for each in ledger.of("pay") if each.player in query.subjects]
    amount = sum(each.amount for each in paid)
    text = say(
        "answer.costs",
        who=ledger.names(query.subjects),
        amount=amount,
        cost="".join(each.detail or "" for each in paid) or "{0}",
    )
    if query.detail == "extra" and paid and ledger.of("cast"):
        printed = _mana_value_of(ledger, paid[0].subject)
        amount -= printed if amount >= printed else 0
    return Finding(amount, text, paid)


def _mana_value_of(ledger: Ledger, spell: Involved | None) -> int:
    views = (each for player in ledger.stage.now.players for cards in player.zones.values() for each in cards)
    return next((mana_value(each.cost) for each in views if spell and each.key == spell.key), 0)


def printed_cost(ledger: Ledger, query: Query) -> Finding:
    costs = {each.profile.mana_value for each in query.others if isinstance(each, Card)}
    return Finding(
        min(costs, default=0),
        say("answer.mana_value", what=ledger.names(query.others), amount=min(costs, default=0)),
    )
