"""Stories as players tell them, with the bundled cards. A comment gives the rule that settles the answer."""

import pytest
from asking import answered, says

from judge import api

BLOCKED = "I attack with Grizzly Bears and he blocks with his 3/3."
QUEEN_ATTACKS = "He attacks me with Sliver Queen and I don't block."


@pytest.mark.parametrize(
    "call",
    [
        "I Shocked his Grizzly Bears. Did it die?",
        "If I Shock his Grizzly Bears, does it die?",
        "My Grizzly Bears was Shocked by my opponent. Does it die?",
        "my opp has grizzly bears, i shock it, does it die",
        "She has Grizzly Bears. I cast Shock targeting it. Does it die?",
        "We argued for ages. I Shock his Grizzly Bears. Does it die? Thanks!",
        ["He has Grizzly Bears", "I cast Shock on it", "does it die?"],
        "Si je lance Choc sur ses Grizzlis, ils meurent ?",
        "J'ai lancé Choc sur ses Grizzlis. Ils meurent ?",
    ],
)
def test_one_story_told_in_many_ways(call):
    says(call, True)


@pytest.mark.parametrize(
    ("call", "mine", "theirs"),
    [
        ("I cast Lightning Bolt at his face", 20, 17),
        ("I Shock her face", 20, 18),
        ("He bolts my face", 17, 20),
        ("I Shock myself", 18, 20),
        ("Je lance Foudre sur lui", 20, 17),
        ("I'm at 7 and he is at 9. He Shocks me", 5, 9),
    ],
)
def test_who_is_hit(call, mine, theirs):
    players = answered(call).data["state"]["players"]
    assert {name: each["life"] for name, each in players.items()} == {"Player": mine, "Opponent": theirs}


@pytest.mark.parametrize(
    ("call", "value"),
    [
        (f"{BLOCKED} Does my Grizzly Bears die?", True),
        (f"{BLOCKED} Does his creature die?", False),
        (f"{BLOCKED} How much damage does he take?", 0),  # 510.1c
        (f"{BLOCKED} I cast Lightning Bolt on the blocker. How much damage does he take?", 0),  # 509.1h
        ("J'attaque avec Grizzlis et il bloque avec sa 3/3. Mes Grizzlis meurent ?", True),
        ("I attack with Grizzly Bears and he blocks with his 1/1. Does the blocker die?", True),
        ("He attacks with Grizzly Bears and I block with my 3/3. Does my creature survive?", True),
        (
            "I attack with a 2/2 first striker and he blocks with a 2/2. Does my creature die?",
            False,
        ),  # 702.7b
        ("I attack with a 1/1 with deathtouch and he blocks with a 6/6. Does his creature die?", True),
        ("Tom attacks Priya with Grizzly Bears. She doesn't block. What is Priya's life total?", 18),
    ],
)
def test_combat(call, value):
    says(call, value)


def test_a_creature_type_is_no_player():
    answer = answered("He attacks with a 1/1 Elf. I block with Grizzly Bears. Does the Elf die?")
    assert answer.value is True
    assert set(answer.data["state"]["players"]) == {"Player", "Opponent"}


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("I Shock his Grizzly Bears and it dies. Then I Doom Blade the Grizzly Bears. Is that legal?", False),
        ("He kills my Grizzly Bears with Shock. Can I attack with Grizzly Bears?", False),
        ("He Paths my Grizzly Bears. Then I cast Wrath of God. Where is my Grizzly Bears?", "exile"),
        ("I cast Shock on his Exalted Angel, then Lightning Bolt on it. Does it die?", True),
        ("His Exalted Angel has 2 damage on it. I Bolt it. Does it die?", True),
        ("I Shock his Exalted Angel. Next turn I Bolt it. Does it die?", False),  # 514.2
    ],
)
def test_a_card_is_where_and_how_the_story_left_it(call, value):
    says(call, value)


def test_an_outcome_that_does_not_follow_is_not_taken_as_fact():
    answer = api.ask("I Shock his Exalted Angel and it dies. What is his life total?")
    assert answer.outcome == "unclear"
    assert "it dies" in answer.text


@pytest.mark.parametrize(
    "call",
    [
        "I cast Shock on his creature. Does it die?",
        "Je lance Choc sur sa créature. Elle meurt ?",
        "I attack with a creature and he doesn't block. How much damage does he take?",
        "I attack with Grizzly Bears and he blocks with a token. Does my Grizzly Bears die?",
    ],
)
def test_a_size_that_matters_is_asked_for(call):
    answer = api.ask(call)
    assert answer.outcome == "needs"
    assert "2/2" in answer.text


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("I cast Shock on his 2/2. Does it die?", True),
        ("I cast Shock on his 2/3. Does it die?", False),
        ("He has a creature and I cast Wrath of God. Does it die?", True),
        ("I cast Path to Exile on his creature. Where does it go?", "exile"),
    ],
)
def test_a_stand_in_serves_if_its_size_is_given_or_makes_no_difference(call, value):
    says(call, value)


def test_an_x_that_matters_is_asked_for():
    call = "I cast Earthquake. Does his Grizzly Bears die?"
    assert api.ask(call).outcome == "needs"
    says([call, "X = 1"], False)
    says([call, "X = 2"], True)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("Can I cast Shock on him?", True),
        ("I have one untapped Mountain. Can I cast Shock on him?", True),
        ("I have one untapped Forest. Can I cast Shock on him?", False),
        ("I am tapped out. Can I cast Shock on him?", False),
        ("He is tapped out. Can I cast Shock on him?", True),
        ("He has Thalia. I have one untapped Mountain. Can I cast Shock on him?", False),
    ],
)
def test_mana_counts_as_paid_unless_the_call_is_about_it(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("In Commander, he casts Lightning Bolt on me. What is my life total?", 37),  # 903.7
        # 903.8
        ("Sliver Queen is my commander. I have cast her once from the command zone. What does she cost?", 7),
        ("Sliver Queen is my commander. I have cast her twice already. How much does she cost now?", 9),
        ("Reine des slivoïdes est mon commandant. Je l'ai lancée deux fois. Elle coûte combien ?", 9),
        # 903.10a
        (f"I have taken 14 commander damage from his Sliver Queen. {QUEEN_ATTACKS} Do I lose?", True),
        (f"I have taken 13 commander damage from his Sliver Queen. {QUEEN_ATTACKS} Do I lose?", False),
        ("I have taken 20 commander damage from his Sliver Queen. He casts Shock on me. Do I lose?", False),
    ],
)
def test_commander(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "word"),
    [
        ("I frobnicate his Grizzly Bears. Does it die?", "frobnicate"),
        ("I cast Shock on his Grizzly Bears. Does it die during the snarfle?", "snarfle"),
        ("I cast Shock on his Grizzly Bears unless it snarfles. Does it die?", "snarfles"),
        (["I cast Shock on his Grizzly Bears", "he quuxes it", "does it die?"], "quuxes"),
        ("Je lance Choc sur ses Grizzlis et il les chnoufe. Ils meurent ?", "chnoufe"),
    ],
)
def test_an_unknown_word_is_quoted_and_leaves_the_call_unclear(call, word):
    answer = api.ask(call)
    assert (answer.outcome, answer.data["answer"]) == ("unclear", None)
    assert word in answer.text
