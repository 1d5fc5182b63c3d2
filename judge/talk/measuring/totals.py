"""The numbers that a player or a permanent ends up with."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.games.magic.model.mana import mana_value
from judge.record import Occurrence, say
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.measuring.ledger import Finding, Ledger, is_death
from judge.talk.measuring.traits import size_of
from judge.talk.story import Party, Query


def total(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(query, partial(_total, ledger))


def _total(ledger: Ledger, query: Query, party: Party) -> Finding:
    unit = query.detail
    if isinstance(party, str):
        return _of_player(ledger, party, unit)
    if unit in ("life", "hand", "cards", "commander_damage"):
        raise NotFollowed
    if unit == "mana_value":
        view = next(iter(ledger.stage.views(party)), None)
        if view is None or "X" in view.cost or not (view.cost or view.token):
            raise Impossible(say("talk.what_effect", card=ledger.name(party)))
        return Finding(
            mana_value(view.cost),
            say("answer.mana_value", what=ledger.name(party), amount=mana_value(view.cost)),
        )
    if unit == "loyalty" and _ran_out_of_loyalty(ledger.moves(party)):
        return Finding(0, say("answer.dies", what=ledger.name(party)), ledger.moves(party))
    view = ledger.permanents(party)[0]
    if unit in ("power", "toughness"):
        return Finding(getattr(view, unit) or 0, size_of(ledger, query, party).text)
    value = sum(view.counters.values()) if unit == "counters" else view.counters.get(unit, 0)
    kind = next(iter(view.counters), "") if unit == "counters" else unit
    return Finding(
        value,
        say("answer.has_counters", what=ledger.name(party), amount=value, kind=kind),
        ledger.of("counters", [party]),
    )


def _of_player(ledger: Ledger, party: str, unit: str) -> Finding:
    player = ledger.player(party)
    if unit in ("life", "poison"):
        value: int = getattr(player, unit)
        about = [
            each
            for each in ledger.happened
            if each.player == party and each.kind in ("gain_life", "lose_life", "counters")
        ]
        return Finding(value, say(f"fact.{unit}", player=party, value=value), about)
    if unit == "commander_damage":
        value = max(player.commander_damage.values(), default=0)
        return Finding(
            value,
            say("answer.commander_damage", who=party, amount=value),
            ledger.of("damage", [party]),
        )
    zone = "hand" if unit == "cards" else unit
    if zone not in player.zones or (
        zone in ("hand", "library") and zone not in ledger.stage.story.totals.get(party, {})
    ):
        raise Impossible(say("talk.what_hand", player=party))
    return Finding(
        len(player.zones[zone]),
        say("fact.zone_size", player=party, zone=zone, count=len(player.zones[zone])),
    )


def _ran_out_of_loyalty(moves: Sequence[Occurrence]) -> bool:
    return any(map(is_death, moves)) and not any(each.detail in ("destroy", "sacrifice") for each in moves)
