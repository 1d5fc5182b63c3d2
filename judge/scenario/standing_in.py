"""Defines the stand-ins that a scenario names, and puts on the table those that only its script does."""

from __future__ import annotations

from msgspec.structs import replace

from judge import games
from judge.kernel.setup import CardSetup, Entry, Setup
from judge.names import fold
from judge.record import CardName, say
from judge.scenario.data import to_pairs
from judge.scenario.mentions import mentions
from judge.scenario.model import Scenario, written
from judge.scenario.reader import Reader
from judge.scenario.shapes import read_details
from judge.scenario.stand_ins import stand_in


def with_stand_ins(reader: Reader, scenario: Scenario) -> Scenario:
    setup, assumed = scenario.setup, []
    players = [player.name for player in setup.players]
    for step in written(scenario.script):
        named = [each for each in mentions(step, players) if stand_in(each.name)]
        for name, player, sure, action in named:
            needed = sum(each[:3] == (name, player, sure) for each in named)
            missing = needed - _held(setup, name, player if sure else None)
            if missing > 0:
                zone = games.guide(reader.game, setup).zone(name, action)
                setup = _with_entry(setup, player, zone, Entry(card=name, count=missing, line=step.line))
                assumed.append(say("sentence.assumed_card", player=player, card=CardName(name), zone=zone))
    return replace(scenario, setup=define_stand_ins(reader, setup), assumed=tuple(assumed))


def define_stand_ins(reader: Reader, setup: Setup) -> Setup:
    cards = {fold(card.name): card for card in setup.cards}
    for entry in (entry for player in setup.players for zone in player.zones.values() for entry in zone):
        if (creature := stand_in(entry.card)) and fold(entry.card) not in cards:
            guide = games.guide(reader.game, setup)
            keys = guide.stand_in(creature.power, creature.toughness) if creature.power else {}
            shapes = reader.vocabulary.card_keys
            fields = reader.fields(to_pairs(keys | creature.details, entry.line), shapes, "card")
            details = read_details(reader, fields, shapes)
            cards[fold(entry.card)] = CardSetup(name=entry.card, line=entry.line, details=details)
    players = (
        replace(player, zones={zone: tuple(map(_as_token, there)) for zone, there in player.zones.items()})
        for player in setup.players
    )
    return replace(setup, cards=tuple(cards.values()), players=tuple(players))


def _as_token(entry: Entry) -> Entry:
    return replace(entry, token=True) if (card := stand_in(entry.card)) and card.token else entry


def _with_entry(setup: Setup, name: str, zone: str, entry: Entry) -> Setup:
    players = [
        replace(each, zones=each.zones | {zone: (*each.zones.get(zone, ()), entry)})
        if each.name == name
        else each
        for each in setup.players
    ]
    return replace(setup, players=tuple(players))


def _held(setup: Setup, name: str, player: str | None) -> int:
    return sum(
        entry.count
        for each in setup.players
        for zone in each.zones.values()
        for entry in zone
        if player in (None, each.name) and fold(entry.card) == fold(name)
    )
