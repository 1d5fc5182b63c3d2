from judge.kernel.setup import Entry, TeamSetup
from judge.record import Translated

FULL = """\
title: {en: A duel, fr: Un duel}
about: Two against one.
rules: 2014
passes: tournament
choices: assume
plane: Panopticon
cards:
  Ox: {cost: "{1}{G}", type: Creature, power: 2, toughness: "*", keywords: [trample]}
players:
  Ann:
    life: 7
    battlefield:
      - 3 Forest
      - {card: Ox, id: big, tapped: true, counters: {+1/+1: 2}, owner: bob, attacking: Bob}
    library: []
  Bob: {}
  Cleo:
teams:
  North: {players: [ann, CLEO], life: 30}
start: {player: bob, step: upkeep, turn: 3}
script: []
"""


def test_defaults(load):
    scenario = load("players: {Ann: {}, Bob: {}}\nscript: []")
    setup = scenario.setup
    assert (scenario.game, scenario.passes, scenario.choices) == ("magic", "implied", "ask")
    assert (setup.active, setup.step, setup.turn, setup.first_turn) == ("Ann", "precombat_main", 1, False)
    assert (scenario.document, setup.options, setup.players[0].zones) == (None, {}, {})


def test_top_level(load):
    scenario = load(FULL)
    assert scenario.title == Translated({"en": "A duel", "fr": "Un duel"})
    assert (scenario.about, scenario.passes, scenario.choices) == ("Two against one.", "tournament", "assume")
    assert scenario.setup.options == {"rules": "2014", "plane": ("Panopticon",)}
    assert scenario.setup.lines == {"rules": 3, "plane": 6}


def test_position(load):
    setup = load(FULL).setup
    ann, bob, cleo = setup.players
    ox = Entry(card="Ox", line=14, id="big", tapped=True, counters={"+1/+1": 2}, owner="Bob", attacking="Bob")
    assert ann.zones == {"battlefield": (Entry(card="Forest", count=3, line=13), ox), "library": ()}
    assert (ann.details, bob.zones, cleo.zones) == ({"life": 7}, {}, {})
    assert setup.teams == (TeamSetup(name="North", players=("Ann", "Cleo"), life=30),)
    assert (setup.active, setup.step, setup.turn) == ("Bob", "upkeep", 3)


def test_defined_card(load):
    [ox] = load(FULL).setup.cards
    assert (ox.name, ox.line) == ("Ox", 8)
    assert ox.details == {
        "cost": "{1}{G}",
        "type": "Creature",
        "power": "2",
        "toughness": "*",
        "keywords": ("trample",),
    }


def test_aliases_and_merge_keys(load):
    text = "players:\n  Ann: &kit {life: 5, hand: [Forest]}\n  Bob: {<<: *kit, life: 9}\nscript: []"
    bob = load(text).setup.players[1]
    assert (bob.details, bob.zones["hand"][0].card) == ({"life": 9}, "Forest")
