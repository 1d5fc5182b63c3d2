"""Kinds of call that are easily taken for another. Each is answered as it was meant, or not at all."""

import pytest
from asking import answered, says

from judge import api


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("Can Forest tap for blue?", False),
        ("I have Steam Vents. Can it tap for red?", True),
        ("He attacks with a 3/3. I block with both my Grizzly Bears. Does the 3/3 die?", True),
        ("I topdeck Shock and throw it at his face. What is his life total?", 18),
        ("He has a 4/4. I Shock it, then I Shock it again. Does it die?", True),
        ("My opponent, who has Grizzly Bears, casts Shock on me. What is my life total?", 18),
        ("I cast Grizzly Bears. It resolves. Who has priority?", "Player"),
        ("I cast Shock on him. Then Lightning Bolt on him. How much life has he got?", 15),
        ("Path to Exile takes out my Grizzly Bears. Where do the Bears end up?", "exile"),
        ("He has Thalia, Guardian of Thraben. All my lands are tapped. Can I cast Gut Shot on him?", False),
        ("Across from me is Leonin Arbiter. Who controls Leonin Arbiter?", "Opponent"),
        ("I'm at 2 with Grizzly Bears untapped. He Shocks me. Do I lose?", True),
        ("I cast Grizzly Bears, then a second Grizzly Bears. How many creatures do I have?", 2),
        ("He attacks with a 6/6 with trample. I block with a 2/2. Most damage he can trample over?", 4),
        ("He has Nissa Revane. Can I send my Grizzly Bears at Nissa?", True),
        ("He has Humility. Will my Forest still make green?", True),
        ("My Forest is tapped. I pass the turn. It's now his upkeep. Is the Forest untapped?", False),
        ("I made a 1/1 Soldier token earlier. He Shocks it. Does it die?", True),
        ("I Shock his Grizzly Bears. Do they die, or am I being silly?", True),
        ("I Shock him. What is his life total? Not sure if he takes 1 or 2", 18),
        ("He Shocks my Grizzly Bears. I don't get this game. Do the Bears die?", True),
        ("He has a 4/4. I have two Shocks. I cast one and then the other at the 4/4. Does it die?", True),
        ("I Doom Blade his Grizzly Bears. He says they survive. Do they?", False),
        ("They start with Leonin Arbiter in play. Who controls Leonin Arbiter?", "Opponent"),
        ("I have Blood Artist and two 1/1 Goblin tokens. I sacrifice both. How much life do I gain?", 2),
        ("I attack with Grizzly Bears, a 2/2. He blocks with a 1/1. How much damage does he take?", 0),
        ("He is at 9. I Shock him. Where does that put him?", 7),
        ("I have Blood Artist. I Shock his Grizzly Bears. Does Blood Artist go off from that?", True),
        ("Mes Grizzlis bloquent son 2/1. Est-ce qu'il meurt, son 2/1 ?", True),
        ("I Shock him and attack with Grizzly Bears. How much damage does he take, counting the Shock?", 4),
        ("During his declare attackers step I Shock him. Does he have a creature?", True),
        ("I Shock (it is an instant) his Grizzly Bears. Do they die?", True),
        ("J'ai un 4/4 et je lance Grizzlis. Il est de quelle taille ?", "4/4"),
        ("He swung Grizzly Bears at me. What is my life total?", 18),
        ("He Shocks me. I respond with Lightning Bolt at him. Bolt resolves, then Shock. What am I at?", 18),
        ("I have Blood Artist, a 1/1 and a 2/2. I sacrifice the 1/1 and then the 2/2. What am I at?", 22),
        ("My Grizzly Bears was tapped when the Bear got Shocked. Where does Grizzly Bears go?", "graveyard"),
        ("My graveyard has Shock. Theirs has Grizzly Bears. Does he control Grizzly Bears?", False),
        ("I Shock him. Then my unblocked 2/2 connects. Total damage to him this turn?", 4),
        ("Leonin Arbiter started in play for my opponent. Who controls Leonin Arbiter?", "Opponent"),
        ("I have instant, land and artifact in my graveyard. Do I control an artifact?", False),
        ("He Shocks my Grizzly Bears. Do they go back in my hand or where?", "graveyard"),
        ("Mon 3/3 attaque et personne ne bloque. Il inflige combien de blessures ?", 3),
        ("I Shock his Grizzly Bears. Gone for good?", True),
        ("Où finissent mes Grizzlis si je leur lance Foudre ?", "graveyard"),
    ],
)
def test_it_is_answered_as_it_was_meant(call, value):
    says(call, value)


def test_a_spell_as_a_verb_is_cast_once():
    answer = answered("I have Blood Artist, my opp wraths. what happens?")
    assert answer.data["scenario"].count("cast: Wrath of God") == 1


def test_a_clause_that_opens_with_when_is_no_question():
    says("Does Blood Artist trigger when I cast Shock on his Grizzly Bears?", True)


def test_a_permanent_that_is_only_said_to_be_around_is_on_the_table():
    says("His stupid Thalia, Guardian of Thraben is lying around. How much does my Shock cost?", 2)


@pytest.mark.parametrize(
    "call",
    [
        "He Shocks my Grizzly Bears. I have Healing Salve. Do the Bears die?",
        "I Shock his Grizzly Bears. Is the game over yet again?",
        "I have three Grizzly Bears. Actually sorry, only two. He casts Wrath of God. How many die?",
        "I Shock his Grizzly Bears. What is my life total?",
        "I play a Forest. There's one more in my hand, is playing that legal?",
        "I Shock his Grizzly Bears. Do they die, or are they zorbled?",
        "I cast Grizzly Bears. How many cards do I draw?",
        "I have Grizzly Bears and Volrath's Curse. He has Wild Mongrel. Can the Mongrel attack?",
    ],
)
def test_a_story_with_a_loose_end_is_not_answered(call):
    assert api.ask(call).outcome == "unclear"


def test_a_commander_on_the_battlefield_has_been_cast_once():
    says(
        "My commander Sliver Queen is out. He casts Wrath of God. How much does Sliver Queen cost now?",
        7,
    )


def test_a_card_that_plays_no_part_where_it_was_put_may_be_on_the_other_side():
    answer = api.ask("Teferi, Mage of Zhalfir is out. It's his turn. Can I cast Shock on my opponent?")
    assert answer.outcome == "needs"
    assert "Who has Teferi" in answer.text


def test_the_side_can_be_given_as_a_bare_answer():
    says(["Teferi, Mage of Zhalfir is out. It's his turn. Can I cast Shock on my opponent?", "him"], False)


def test_a_general_question_keeps_to_the_format_that_was_named():
    assert api.ask(["We are playing Commander.", "How much life does each player start with?"]).value == 40


@pytest.mark.parametrize(
    "call",
    [
        "I attack with Grizzly Bears, unblocked. How much damage does he take, counting the Shock?",
        "I attack with Grizzly Bears, unblocked. Counting the Shock, how much damage does he take?",
        "J'attaque avec Grizzly Bears. Il ne bloque pas. Il prend combien de dégâts, Shock compris ?",
    ],
)
def test_a_card_that_is_to_be_counted_is_not_passed_over(call):
    assert api.ask(call).outcome == "unclear"


@pytest.mark.parametrize(
    "call",
    [
        "I Shock him. Before the end step I sacrifice Grizzly Bears. Where do the Bears go?",
        "I have Grizzly Bears. I pay. How many creatures do I have?",
        "I have Blood Artist. I draw two cards and put one back. How many creatures do I have?",
        "Grizzly Bears hit Nissa Revane rather than him, so is there a Treasure for me?",
        "I cast Shock on him, 5 damage to everything. What is his life total?",
    ],
)
def test_words_that_nothing_bears_out_are_not_passed_over(call):
    assert api.ask(call).outcome != "answered"


def test_him_may_be_the_player_when_a_legend_is_one_of_a_list():
    answer = api.ask(
        "My opponent has Thalia, Guardian of Thraben and a Forest. I Shock him. Does Thalia die?"
    )
    assert answer.outcome == "needs"
