"""Every understood card can be played, and each of its abilities used, without a fault in the judge."""

import json
import signal
import traceback
from collections import Counter
from functools import cache

from loading import load_text
from msgspec.structs import replace

from judge.games.magic.model.abilities import AdditionalCost, AlternativeCost
from judge.games.magic.rules.traits import printed
from judge.games.magic.ruleset import RULESET
from judge.kernel.setup import Entry
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_data

LANDS = ["3 Plains", "3 Island", "3 Swamp", "3 Mountain", "3 Forest"]
LIBRARY = ["Forest", "Grizzly Bears", "Shock", "Island", "Lightning Greaves", "Exploration", "9 Plains"]
SIDE = {
    "battlefield": [
        "Grizzly Bears",
        "Phantom Warrior",
        "Fractured Powerstone",
        "Exploration",
        "Nissa Revane",
    ],
    "hand": ["Shock", "Forest", "Wild Mongrel", "Wrath of God"],
    "graveyard": ["Dauthi Slayer", "Lightning Bolt", "Swamp", "Crucible of Worlds"],
    "library": LIBRARY,
}
COMBAT = [{"player": "Ann", "attack": ["Ann's Grizzly Bears"]}, {"go_to": "postcombat_main"}]
AFTERMATH = [
    {"resolve": "all"},
    {"player": "Ann", "play": "Ann's Forest"},
    {"player": "Bob", "cast": "Shock", "targets": ["Ann"], "at": "upkeep"},
    {"go_to": "precombat_main"},
    {"player": "Bob", "cast": "Wrath of God"},
    {"go_to": {"turn": 3, "step": "precombat_main"}},
]
PATIENCE = 30
"""Seconds after which a position counts as hanging."""


def position(name, zone, script, paid=False):
    scenario = _loaded(zone, json.dumps(script), paid)
    ann, bob = scenario.setup.players
    ann = replace(ann, zones=ann.zones | {zone: (*ann.zones[zone], Entry(card=name, id="subject"))})
    return replace(scenario, setup=replace(scenario.setup, players=(ann, bob)))


@cache
def _loaded(zone, script, paid):
    """Parsing YAML would take most of the sweep's time, so cards share what they can of it."""
    ann = SIDE | {"battlefield": SIDE["battlefield"] + (LANDS if paid else LANDS[-1:]), "exile": []}
    bob = SIDE | {"battlefield": [*SIDE["battlefield"], "Mountain", "4 Plains"]}
    mana = "tracked" if paid else "assumed"
    players = {"Ann": ann, "Bob": bob}
    (scenario,) = load_text(
        json.dumps({"choices": "assume", "mana": mana, "players": players, "script": json.loads(script)})
    )
    return scenario


def positions(card):
    for place, face in enumerate(card.faces):
        kit = RULESET.kit(printed(card, place).abilities)
        verb = "play" if "Land" in face.types else "cast"
        action = {"player": "Ann", verb: face.name if len(card.faces) > 1 else "subject"} | (
            {"x": 2} if "X" in (face.cost or "") else {}
        )
        if place == 0 or card.layout not in ("transform", "flip", "meld"):
            yield position(card.name, "hand", [action, {"resolve": "all"}, *COMBAT, *AFTERMATH], paid=True)
            if "Instant" in face.types:
                answered = {"player": "Bob", "cast": "Shock", "targets": ["Ann"], "at": "precombat_main"}
                yield position(card.name, "hand", [answered, action])
        for way in (*kit.of(AlternativeCost), *kit.of(AdditionalCost)):
            if way.name and verb == "cast" and (zone := getattr(way, "zone", "hand")) in SIDE:
                yield position(card.name, zone, [action | {"using": way.name}, *AFTERMATH])
        if "Creature" in face.types:
            attack = {"player": "Ann", "attack": ["subject"], "against": "Bob"}
            block = {"player": "Bob", "block": {"Bob's Grizzly Bears": "subject"}}
            yield position(face.name, "battlefield", [attack, block, {"go_to": "end"}])
            yield position(face.name, "battlefield", [attack, {"go_to": "end"}])
        for number, ability in enumerate(kit.activated, 1):
            use = {"player": "Ann", "activate": "subject", "ability": number}
            if ability.zones[0] in ("battlefield", "hand", "graveyard", "exile"):
                yield position(face.name, ability.zones[0], [use, {"resolve": "all"}, *COMBAT])


def _hang(*_):
    raise TimeoutError


def test_understood_cards_play_without_a_fault(understood):
    faults, verdicts = {}, Counter()
    timed = hasattr(signal, "SIGALRM")
    if timed:
        signal.signal(signal.SIGALRM, _hang)
    for _, card in understood(125):
        for scenario in positions(card):
            try:
                timed and signal.alarm(PATIENCE)
                record = run_scenario(scenario)
                to_data(record, Catalogue())
                verdicts[record.outcome] += 1
                verdicts[record.rulings[0].verdict if record.rulings else "none"] += 1
            except Exception as fault:
                place = traceback.extract_tb(fault.__traceback__)[-1]
                faults.setdefault(f"{place.filename}:{place.lineno} {fault!r}", []).append(card.name)
            finally:
                timed and signal.alarm(0)
    print(verdicts)
    assert not faults, "\n".join(f"{fault}: {len(names)}, {names[:3]}" for fault, names in faults.items())
    assert verdicts["legal"] > 4 * verdicts["illegal"], "the positions must let most cards be used"
