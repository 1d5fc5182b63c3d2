"""Heavy inputs for the benchmark: random Commander tables, swarms of tokens and triggers, and loops.

    python benchmark/tables.py FOLDER

writes the random tables there, from the imported cards.
"""

from __future__ import annotations

import json
import random
import sys
from pathlib import Path
from typing import Any

Scenario = dict[str, Any]
TABLES = 30
PERMANENTS = 150
LANDS = 12
"""Of each player's."""
MOST_PLAYED = 2000
PLAYERS = ("Ann", "Bob", "Cleo", "Dan")
LAYER_CARDS = ("Humility", "Blood Moon", "Opalescence")
_CHOSEN = {"creature type": ("Human",), "color": ("green",), "card type": ("Artifact",)}
_LOOSE = {"mana": "assumed", "choices": "assume"}


def swarm(watcher: str, tokens: int) -> Scenario:
    """So many tokens enter at once, and the watcher triggers for each."""
    players = {"Ann": {"battlefield": [watcher], "hand": ["Raise the Host"]}, "Bob": {}}
    text = "Create X 1/1 white Soldier creature tokens."
    cards = {"Raise the Host": {"type": "Sorcery", "cost": "{X}{W}", "text": text}}
    script = [{"player": "Ann", "cast": "Raise the Host", "x": tokens}]
    return _LOOSE | {"cards": cards, "players": players, "script": script}


def massacre(creatures: int) -> Scenario:
    """So many creatures die at once, and a trigger with a target follows each."""
    ann = {"battlefield": ["Blood Artist", f"{creatures} Grizzly Bears"], "hand": ["Day of Judgment"]}
    script = [{"player": "Ann", "cast": "Day of Judgment"}]
    return _LOOSE | {"players": {"Ann": ann, "Bob": {"life": 2 * creatures}}, "script": script}


def kiki_jiki(copies: int) -> Scenario:
    kiki = "Kiki-Jiki, Mirror Breaker"
    steps = [
        {"player": "Ann", "activate": kiki, "targets": ["first"]},
        {"player": "Ann", "choose": kiki},
        {"resolve": "all"},
    ]
    players = {"Ann": {"battlefield": [kiki, {"card": "Zealous Conscripts", "id": "first"}]}, "Bob": {}}
    made = {"expect": {"zones": {"Ann": {"battlefield": copies + 2}}}}
    return {"mana": "assumed", "players": players, "script": [{"repeat": copies, "steps": steps}, made]}


def polyraptor() -> Scenario:
    players = {"Ann": {"battlefield": ["Marauding Raptor"], "hand": ["Polyraptor"]}, "Bob": {}}
    return _LOOSE | {"players": players, "script": [{"player": "Ann", "cast": "Polyraptor"}]}


def _most_played() -> list[Any]:
    """The permanents among them whose every word the judge reads."""
    from judge.games.magic.cards.catalog import Catalog
    from judge.games.magic.cards.coverage import unread
    from judge.games.magic.ruleset import meaning

    catalog = Catalog()
    assert catalog.store, "no cards are imported"
    found = filter(None, map(catalog.find, catalog.store.most_played(MOST_PLAYED)))
    permanents = (card for card, _ in found if {"Instant", "Sorcery"}.isdisjoint(card.faces[0].types))
    return [card for card in permanents if not any(unread(card, meaning))]


def _chosen_for(card: Any) -> list[str]:
    """What was chosen as it entered, where that is a word."""
    from judge.games.magic.model.abilities import Static
    from judge.games.magic.model.base import every
    from judge.games.magic.model.effects import ChooseWord

    static = [ability for ability in card.faces[0].abilities if isinstance(ability, Static)]
    choices = (choice for ability in static for choice in every(ability, ChooseWord))
    return [word for each in choices for word in (each.words or _CHOSEN.get(each.aspect, ()))[:1]]


def _on_land(face: Any) -> bool:
    from judge.games.magic.model.abilities import Keyword
    from judge.games.magic.model.filters import LAND

    return Keyword("enchant", quality=LAND) in face.abilities


def _table(cards: list[Any], dice: random.Random, also: tuple[str, ...]) -> Scenario:
    """Auras and Equipment are on one of their controller's creatures or lands."""
    lands = [card for card in cards if "Land" in card.faces[0].types]
    others = [card for card in cards if "Land" not in card.faces[0].types]
    legends = [card for card in others if {"Legendary", "Creature"} <= set(card.faces[0].types)]
    players: dict[str, Any] = {}
    answers = []
    for seat, player in enumerate(PLAYERS):
        extra = list(also[seat :: len(PLAYERS)])
        size = len(range(seat, PERMANENTS, len(PLAYERS))) - len(extra)
        own = dice.sample(lands, LANDS) + dice.sample(others, size - LANDS)
        entries = [{"card": card.name, "id": f"{player}-{place}"} for place, card in enumerate(own)]
        creatures = [
            each for each, card in zip(entries, own, strict=True) if "Creature" in card.faces[0].types
        ]
        for entry, card in zip(entries, own, strict=True):
            face = card.faces[0]
            answers += [{"player": player, "choose": word, "for": entry["id"]} for word in _chosen_for(card)]
            if creatures and {"Aura", "Equipment"} & set(face.subtypes) and "Creature" not in face.types:
                entry["attached_to"] = dice.choice(entries[:LANDS] if _on_land(face) else creatures)["id"]
        for name in extra:
            entries.insert(dice.randrange(size), {"card": name})
        players[player] = {
            "battlefield": entries,
            "library": ["40 Forest"],
            "command": [dice.choice(legends).name],
        }
    players["Ann"]["hand"] = ["Lightning Bolt"]
    return _LOOSE | {"players": players, "script": answers}


def _with(table: Scenario, script: list[Any]) -> Scenario:
    return table | {"script": table["script"] + script}


def _played(table: Scenario, script: list[Any]) -> Any:
    """The last position, if the run is clean."""
    from judge import api
    from judge.referee import run_scenario

    (scenario,) = api.loads(json.dumps(_with(table, script)))
    record = run_scenario(scenario)
    return record.end if record.outcome == "clean" else None


def _combat(table: Scenario, state: Any) -> list[Any]:
    """Five creatures attack, and two of them are blocked, as far as there are any and that is legal."""

    def creatures(player: str, without: set[str]) -> list[str]:
        ids = {entry["card"]: entry.get("id") for entry in table["players"][player]["battlefield"]}
        own = state.players[PLAYERS.index(player)].zones["battlefield"]
        able = (each for each in own if "Creature" in each.types and without.isdisjoint(each.keywords))
        return [id for each in able if (id := ids.get(each.name))]

    attackers = creatures("Ann", {"defender"})[:5]
    on_foot = [each for each in creatures("Ann", {"flying", "menace"}) if each in attackers][:2]
    block = dict(zip(creatures("Bob", set()), on_foot, strict=False))
    attack, end = {"player": "Ann", "attack": attackers, "against": "Bob"}, {"go_to": "postcombat_main"}
    scripts = ([attack, {"player": "Bob", "block": block}, end], [attack, end]) if attackers else ()
    return next((script for script in scripts if _played(table, script)), [])


def write_tables(folder: Path) -> int:
    """A table that is not played to its end measures nothing, so it is dealt again. Gives how many were."""
    cards, dice, dealt, made = _most_played(), random.Random(15), 0, 0
    while made < TABLES:
        also = LAYER_CARDS if made % 5 == 0 else LAYER_CARDS[made % 5 - 1 :][:1]
        table, dealt = _table(cards, dice, also), dealt + 1
        action = [{"player": "Ann", "cast": "Lightning Bolt", "targets": ["Bob"]}]
        if (state := _played(table, action)) and (combat := _combat(table, state)):
            made += 1
            for name, script in (("action", action), ("combat", combat)):
                (folder / f"{name}-{made:02}.yaml").write_text(json.dumps(_with(table, script), indent=1))
    return dealt - made


if __name__ == "__main__":
    print(write_tables(Path(sys.argv[1])))
