"""Text that cannot be read stops a run when it could matter, and not before. "Glorp" is never a word."""

import json

import pytest
from playing import play


def outcome(text, zone, *script, mana="assumed", kind="Creature"):
    answer = play(
        json.dumps(
            {
                "mana": mana,
                "cards": {
                    "Odd": {"type": kind, "power": 1, "toughness": 1, "text": text},
                    "Zap": {"type": "Instant", "text": "Destroy target permanent."},
                },
                "players": {"Ann": {zone: ["Odd"]}, "Bob": {"hand": ["Zap"]}},
                "script": [*script, {"go_to": "end"}],
            }
        )
    )
    assert answer["outcome"] == "clean" or "cannot read" in json.dumps(answer["error"]), answer["error"]
    return answer["outcome"]


ZONES = ("battlefield", "hand", "graveyard", "exile", "library")
STOPS_IN = {
    "Creatures you control glorp.": {"battlefield"},
    "{2}: Glorp.": set(),
    "When this creature enters, draw a card, then glorp.": set(),
    "At the beginning of combat on your turn, you glorp.": {"battlefield"},
    "Whenever you glorp, draw a card.": {"battlefield"},
    "Whenever you draw a card, discard a card, or glorp, you gain 1 life.": {"battlefield"},
    "Whenever you glorp, return this card from your graveyard to your hand.": {"battlefield", "graveyard"},
    "As long as this card is in your hand, you glorp.": {"battlefield", "hand"},
    "When this card is put into your hand from your glorp, draw a card.": {"battlefield", "hand"},
    "Whenever you glorp, if this card is suspended, draw a card.": {"battlefield", "exile"},
    "You may cast this card from your graveyard by glorping.": {"battlefield"},
    "This creature's power is equal to your glorp.": set(ZONES),
    "Companion — Your starting deck glorps.": set(),
}


@pytest.mark.parametrize("text", STOPS_IN)
def test_the_zones_in_which_it_stops_a_run(text):
    assert {zone for zone in ZONES if outcome(text, zone) == "undecided"} == STOPS_IN[text]


@pytest.mark.parametrize(
    ("text", "zone", "step"),
    [
        ("When this creature enters, draw a card, then glorp.", "hand", {"player": "Ann", "cast": "Odd"}),
        ("When you cast this spell, you glorp.", "hand", {"player": "Ann", "cast": "Odd"}),
        (
            "You may cast this card from your graveyard by glorping.",
            "graveyard",
            {"player": "Ann", "cast": "Odd"},
        ),
        ("{2}: Glorp.", "battlefield", {"player": "Ann", "activate": "Odd"}),
        ("Whenever this creature attacks, you glorp.", "battlefield", {"player": "Ann", "attack": ["Odd"]}),
        (
            "When this creature dies, you glorp.",
            "battlefield",
            {"player": "Bob", "cast": "Zap", "targets": ["Odd"], "at": "precombat_main"},
        ),
    ],
)
def test_it_stops_the_run_once_it_is_used(text, zone, step):
    assert outcome(text, zone) == "clean"
    assert outcome(text, zone, step) == "undecided"


@pytest.mark.parametrize(
    "text",
    ["{2}, Discard this card: Glorp.\nYou gain 1 life.", "At the beginning of your upkeep, you glorp."],
)
def test_a_spell_with_unread_text_is_never_resolved(text):
    assert outcome(text, "hand", kind="Sorcery") == "clean"
    assert outcome(text, "hand", {"player": "Ann", "cast": "Odd"}, kind="Sorcery") == "undecided"


def test_a_mana_ability_matters_only_where_mana_is_tracked():
    assert outcome("{T}: Add a glorp.", "battlefield") == "clean"
    assert outcome("{T}: Add a glorp.", "battlefield", mana="tracked") == "undecided"


@pytest.mark.parametrize("effect", ['create a 1/1 red Imp creature token with "Glorp."', 'it gains "Glorp."'])
def test_an_unread_ability_in_quotes_makes_what_grants_it_unread(effect):
    text = f"Whenever this creature attacks, {effect}"
    assert outcome(text, "battlefield", {"player": "Ann", "attack": ["Odd"]}) == "undecided"
