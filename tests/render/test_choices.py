"""The answers that are offered to the judge's questions are ones that it follows."""

import pytest

from judge import api


@pytest.mark.parametrize(
    ("call", "count"),
    [
        ("I attack with a creature and he blocks with Grizzly Bears. Does Grizzly Bears die?", 5),
        ("J'attaque avec une créature et il bloque avec Grizzlis. Est-ce que Grizzlis meurt ?", 5),
        ("I have Grizzly Bears. He has Grizzly Bears. I cast Lightning Bolt. What happens?", 4),
        ("J'ai Grizzlis. Il a Grizzlis. Je lance Foudre. Que se passe-t-il ?", 4),
        ("I have a 2/2 and a 3/3. I cast Giant Growth. How big is the 2/2?", 2),
        ("J'ai une 2/2 et une 3/3. Je lance Croissance gigantesque. Quelle est la taille de la 2/2 ?", 2),
        ("Teferi, Mage of Zhalfir is out. It's his turn. Can I cast Shock on my opponent?", 2),
    ],
)
def test_each_choice_settles_the_question(call, count):
    choices = api.ask(call).data["choices"]
    answers = {choice: api.ask([call, choice]) for choice in choices}
    assert {choice: each.outcome for choice, each in answers.items()} == dict.fromkeys(choices, "answered")
    assert len({each.text for each in answers.values()}) == count
