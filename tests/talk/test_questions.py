"""Each kind of question, with the bundled cards. A comment gives the rule that settles the answer."""

import pytest
from asking import answered, says

from judge import api

SHOCK_BEARS = "I cast Shock on his Grizzly Bears."
SHOCK_ANGEL = "I cast Shock on his Exalted Angel."
TWO_SPELLS = "I cast Shock on him. In response he casts Lightning Bolt on me."


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("It's my main phase. Can I cast Wrath of God?", True),  # 307.1
        ("It's his turn. Can I cast Wrath of God?", False),
        ("C'est mon tour. Je peux lancer Colère de Dieu ?", True),
        ("C'est son tour. Je peux lancer Colère de Dieu ?", False),
        ("He has Grizzly Bears with Lightning Greaves on it. Can I Shock the Bears?", False),  # 702.18a
        ("I cast Doom Blade on his Grizzly Bears. Is that legal?", True),
        ("I cast Doom Blade on his Blood Artist. Is that legal?", False),  # It is black.
        ("I just cast Grizzly Bears. Can it attack?", False),  # 302.6
        ("I attack with Phantom Warrior. Can he block with Grizzly Bears?", False),
        ("He attacks with a 3/3 with menace. Can I block it with Grizzly Bears?", False),  # 702.111b
        ("He attacks with a 3/3 with menace. Can I block it with two 2/2s?", True),
        ("I already played a land this turn. Can I play another land?", False),  # 305.2
    ],
)
def test_may_i(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        (f"{SHOCK_BEARS} Does it die?", True),  # 704.5g
        (f"{SHOCK_ANGEL} Does it die?", False),
        (f"{SHOCK_ANGEL} Does it survive?", True),
        ("Je lance Choc sur ses Grizzlis. Est-ce qu'ils meurent ?", True),
        ("je lance choc sur son ange exalte, il meurt ?", False),
        (f"I have Blood Artist. {SHOCK_BEARS} Does Blood Artist trigger?", True),
        ("I have Blood Artist. I Path his Grizzly Bears. Does Blood Artist trigger?", False),  # 700.4
        (f"{SHOCK_BEARS} Does Shock resolve?", True),
        ("He Shocks my Grizzly Bears. In response I Path the Bears. Does Shock resolve?", False),  # 608.2b
    ],
)
def test_does_it(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("I attack with Exalted Angel and he doesn't block. How much damage does he take?", 4),
        ("I attack with a 3/3 with double strike and he doesn't block. How much damage does he take?", 6),
        ("I attack with a 3/3 with lifelink. He doesn't block. How much life do I gain?", 3),  # 702.15b
        ("I cast Ancestral Recall on myself. How many cards do I draw?", 3),
        ("I have 2 cards in hand. He casts Ancestral Recall on me. How many cards do I have in hand?", 5),
        ("I activate Sliver Queen twice. How many tokens do I get?", 2),
        ("I have three creatures and he casts Wrath of God. How many creatures die?", 3),
        ("I'm at 10 life. He casts Swords to Plowshares on my Exalted Angel. What is my life total?", 14),
        ("Je suis à 10 points de vie. Il lance Foudre sur moi. Il me reste combien de points de vie ?", 7),
        (  # 603.10a
            "I have Blood Artist and two Grizzly Bears. He casts Wrath of God."
            " How many times does Blood Artist trigger?",
            3,
        ),
        ("He has Thalia, Guardian of Thraben. How much does my Shock cost?", 2),  # 601.2f
        ("I have Goblin Electromancer. How much does Wrath of God cost me?", 3),
        (  # 702.19b
            "I attack with a 6/6 trampler and he blocks with a 2/2."
            " What is the most damage that can trample over?",
            4,
        ),
    ],
)
def test_how_much(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("I have Muraganda Petroglyphs and Grizzly Bears. How big is my Grizzly Bears?", "4/4"),
        ("I have Exalted Angel and he has Humility. How big is the Angel?", "1/1"),
    ],
)
def test_how_big(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("I cast Doom Blade on his Grizzly Bears. Where does it go?", "graveyard"),
        ("I cast Path to Exile on his Grizzly Bears. Where does it go?", "exile"),
        ("Je lance Chemin vers l'exil sur ses Grizzlis. Où vont-ils ?", "exile"),
        (f"{SHOCK_ANGEL} Where does the Angel end up?", "battlefield"),
        ("I flashback Think Twice. Where does it go?", "exile"),  # 702.34a
        (
            "Sliver Queen is my commander. He Paths her and I put her in the command zone. Where is she?",
            "command",
        ),
    ],
)
def test_where(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("He is at 3 life. I cast Lightning Bolt on him. Who wins?", "Player"),  # 704.5a
        ("I'm at 2 life. He casts Shock on me. Who wins?", "Opponent"),
        ("Il est à 2. Je lance Choc sur lui. Qui gagne ?", "Player"),
        ("Tom is at 2 life. Priya casts Shock on Tom. Who loses?", "Tom"),
        (f"{TWO_SPELLS} Which spell resolves first?", "Lightning Bolt"),  # 405.5
        (f"{TWO_SPELLS} Which spell resolves last?", "Shock"),
    ],
)
def test_who_and_which(call, value):
    says(call, value)


@pytest.mark.parametrize("question", ["What happens?", "Why does it die?", ""])
def test_the_text_answers_what_and_why(question):
    answer = answered(f"{SHOCK_BEARS} {question}")
    assert answer.value is None
    assert "Shock deals 2 damage to Grizzly Bears" in answer.text
    assert "704.5g" in answer.rules


def test_when_could_i():
    assert "main phase" in answered("It's his turn. When can I cast Wrath of God?").text


def test_the_last_question_is_the_one_answered():
    says([SHOCK_ANGEL, "Does it die?", "I Bolt it", "Does it die?"], True)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        (f"{SHOCK_BEARS} He says it dies. Is he right?", True),
        (f"{SHOCK_ANGEL} He says it dies. Is he right?", False),
        (f"{SHOCK_BEARS} He says it survives. Does it die?", True),
        (f"{SHOCK_ANGEL} He says it dies. Where does it go?", "battlefield"),
        (f"{SHOCK_BEARS} I say it dies, he says it survives. Who is right?", "Player"),
        (f"{SHOCK_ANGEL} I say it dies, he says it survives. Who is right?", "Opponent"),
        (f"I have Blood Artist and I'm at 5. {SHOCK_BEARS} He says I gain 3 life. What is my life total?", 6),
    ],
)
def test_a_claim_is_checked_and_not_believed(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("Can a summoning sick creature block?", True),  # 302.6
        ("Can a summoning sick creature attack?", False),
        ("Can a tapped creature block?", False),  # 509.1a
        ("Une créature engagée peut bloquer ?", False),
        ("Can a creature without flying block a creature with flying?", False),  # 702.9b
        ("Can a creature with reach block a flier?", True),
        ("Does a creature with vigilance tap to attack?", False),  # 702.20b
        ("Can I cast a sorcery on my opponent's turn?", False),  # 307.1
    ],
)
def test_a_general_question_is_answered_by_playing_an_example(call, value):
    says(call, value)


@pytest.mark.parametrize(
    ("call", "start"),
    [
        (f"{SHOCK_BEARS} Does it die?", "Yes. Grizzly Bears has 2 damage and toughness 2"),
        ("He Shocks me. How much damage do I take?", "2. Shock deals 2 damage to you."),
        ("I Shock him. How much damage does he take?", "2. Shock deals 2 damage to your opponent."),
        (
            "I cast Ancestral Recall on myself. How many cards do I have in hand?",
            "How many cards do you have",
        ),
        ("I cast Ancestral Recall on him. How many cards does he have in hand?", "How many cards does your"),
        ("Il lance Choc sur moi. Je prends combien de blessures ?", "2. Choc vous inflige 2 blessures."),
        ("Je lance Ancestral Recall sur moi. Je pioche combien de cartes ?", "3. Vous piochez 3 cartes."),
        (
            "Je lance Ancestral Recall sur moi. J'ai combien de cartes en main ?",
            "Combien de cartes y a-t-il dans votre main",
        ),
    ],
)
def test_the_answer_comes_first_and_is_addressed_to_the_asker(call, start):
    assert api.ask(call).text.startswith(start)
