"""How a call may name a card: whole, short, misspelt, in brackets, in French."""

import json

import pytest
from typer.testing import CliRunner

from judge import api
from judge.cli import app


def creature(name, french, toughness, rank):
    return {
        "name": name,
        "layout": "normal",
        "manaCost": "{G}",
        "type": "Creature — Bear",
        "power": "1",
        "toughness": str(toughness),
        "edhrecRank": rank,
        "legalities": {"vintage": "Legal"},
        "foreignData": [{"language": "French", "name": french}],
    }


CARDS = [
    creature("Ulna, Mother of Cubs", "Ulna, mère des oursons", 5, 100),
    creature("Ulna, Lost Cub", "Ulna, oursonne égarée", 1, 8000),
    creature("Vorrak the Tall", "Vorrak le Grand", 6, 500),
    creature("Vorrak the Small", "Vorrak le Petit", 2, 600),
    creature("Jötun's Moss-Eater", "Mange-mousse du jötun", 3, 700),
    creature("Brindle, Who Attacks and Blocks", "Brindle, l'éternelle", 4, 800),
    {
        "name": "Shock",
        "layout": "normal",
        "manaCost": "{R}",
        "type": "Instant",
        "text": "Shock deals 2 damage to any target.",
        "legalities": {"vintage": "Legal"},
        "foreignData": [{"language": "French", "name": "Choc"}],
    },
]


@pytest.fixture(scope="module")
def home_with_cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    file = folder / "cards.json"
    file.write_text(json.dumps({"meta": {}, "data": {each["name"]: [each] for each in CARDS}}))
    result = CliRunner().invoke(app, ["cards", "import", str(file)], env={"JUDGE_HOME": str(folder / "home")})
    assert result.exit_code == 0
    return folder / "home"


@pytest.fixture
def imported(home_with_cards, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(home_with_cards))


def cards(call):
    """All that the call put in the game."""
    answer = api.ask(call)
    assert answer.outcome == "answered", answer.text
    players = answer.data["state"]["players"].values()
    found = [
        card for each in players for zone in ("battlefield", "graveyard", "exile") for card in each[zone]
    ]
    return sorted(card if isinstance(card, str) else card["name"] for card in found)


@pytest.mark.parametrize(
    "call",
    [
        "I cast Lightning Bolt on his Grizzly Bears",
        "i cast lightning bolt on his grizzly bears",
        "I CAST LIGHTNING BOLT ON HIS GRIZZLY BEARS",
        "I cast [[Lightning Bolt]] on his [[Grizzly Bears]]",
        "I cast Bolt on his Grizzly",
        "I bolt his Grizzly Bears",
        "I bolted his Grizzly Bears",
        "I cast ligthning bolt on his grizzly baers",
        "I cast Lightnin Bolt on his Grizly Bears",
        "I cast Foudre on his Grizzlis",
        "je lance Foudre sur ses Grizzlis",
        "je lance [[Foudre]] sur ses [[Grizzlis]]",
        "je lance Lightning Bolt sur son Grizzly Bears",
    ],
)
def test_ways_to_name_the_same_two_cards(call):
    assert cards(call) == ["Grizzly Bears", "Lightning Bolt"]


@pytest.mark.parametrize(
    ("call", "names"),
    [
        ("je lance eclair explosif sur son ange exalte", ["Burst Lightning", "Exalted Angel"]),
        ("il a un Bâtard sauvage et je lance colere de dieu", ["Wild Mongrel", "Wrath of God"]),
        ("I cast Swords on his Thalia", ["Swords to Plowshares", "Thalia, Guardian of Thraben"]),
        ("I Shock his thalia guardian of thraben", ["Shock", "Thalia, Guardian of Thraben"]),
        ("I Shock his gideons lawkeeper", ["Gideon's Lawkeeper", "Shock"]),
        ("He has Exalted Angel. I Shock the Angel", ["Exalted Angel", "Shock"]),
    ],
)
def test_accents_signs_and_the_rest_of_a_name_can_be_left_out(call, names):
    assert cards(call) == names


@pytest.mark.parametrize("name", ["Glorp Beast", "[[Glorp Beast]]", "Grozzlo Boors"])
def test_an_unknown_card_is_not_taken_for_a_known_one(name):
    answer = api.ask(f"I cast Shock on his {name}. Does it die?")
    assert answer.outcome == "unclear"
    assert "judge cards update" in answer.text


@pytest.mark.usefixtures("imported")
@pytest.mark.parametrize(
    ("call", "name"),
    [
        ("I Shock his Ulna, Lost Cub", "Ulna, Lost Cub"),
        ("I Shock his Ulna", "Ulna, Mother of Cubs"),
        ("He has Ulna, Lost Cub. I Shock Ulna", "Ulna, Lost Cub"),
        ("I Shock his jotuns moss eater", "Jötun's Moss-Eater"),
        ("I Shock his Brindle, Who Attacks and Blocks", "Brindle, Who Attacks and Blocks"),
        ("I Shock his Vorak the Tall", "Vorrak the Tall"),
        ("je lance Choc sur son ulna oursonne egaree", "Ulna, Lost Cub"),
        ("je lance Choc sur son mange mousse du jotun", "Jötun's Moss-Eater"),
    ],
)
def test_a_short_name_is_the_card_on_the_table_or_else_the_most_played(call, name):
    assert cards(call) == sorted([name, "Shock"])


@pytest.mark.usefixtures("imported")
def test_a_short_name_for_two_cards_alike_in_rank_is_asked_about():
    call = "I Shock his Vorrak. Does it die?"
    answer = api.ask(call)
    assert answer.outcome == "needs"
    assert "Vorrak the Tall" in answer.text and "Vorrak the Small" in answer.text
    assert api.ask([call, "Vorrak the Small"]).value is True
    assert api.ask([call, "Vorrak the Tall"]).value is False
