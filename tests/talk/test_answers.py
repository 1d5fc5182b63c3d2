"""What an answer says, and the stories that must not get a confident one. With the bundled cards."""

import json

import pytest
from asking import answered, says
from typer.testing import CliRunner

from judge import api
from judge.cli import app

PROWESS = "I have a 2/2 with prowess."


@pytest.mark.parametrize(
    ("call", "value"),
    [
        (f"{PROWESS} I cast Shock on my opponent. Does prowess trigger?", True),  # 702.108a
        (f"{PROWESS} I cast Grizzly Bears. Does prowess trigger?", False),
        ("I cast Shock on his 3/3 with ward. I don't pay. Does ward trigger?", True),  # 702.21a
        ("I cast Shock on my 3/3 with ward. Does ward trigger?", False),
        ("I have a 3/3 with prowess and ward. I cast Shock on my opponent. Does ward trigger?", False),
    ],
)
def test_a_keyword_names_its_own_trigger(call, value):
    says(call, value)


@pytest.mark.parametrize(
    "call",
    [
        "I activate Sliver Queen 999 times. How many tokens do I get?",
        "I cast Shock on him 999 times. What happens?",
    ],
)
def test_too_long_a_story_is_undecided(call):
    answer = api.ask(call)
    assert answer.outcome == "undecided"
    assert "too many steps" in answer.text


def test_a_story_that_repeats_within_reason_is_played():
    says("I activate Sliver Queen 20 times. How many tokens do I get?", 20)


@pytest.mark.parametrize("call", ["Shock's trigger targets blue", "Something triggers. What happens?"])
def test_a_trigger_of_nothing_is_not_followed(call):
    answer = api.ask(call)
    assert answer.outcome in ("unclear", "needs")
    assert not answer.data.get("internal")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("It's his turn. I cast Wrath of God. What happens?", "is not an instant"),
        (
            "I attack with Exalted Angel and he blocks with Grizzly Bears. The Bears die. What happens?",
            "does not come about",
        ),
    ],
)
def test_an_illegal_step_leads_what_happens(call, cause):
    text = answered(call).text
    assert text.split(". ")[1] == "That is illegal, and is undone"
    assert cause in text


def test_a_lost_ability_is_put_down_to_what_took_it():
    answer = answered(
        "He has Humility. I have Blood Artist. I Shock his Grizzly Bears. Does Blood Artist trigger?"
    )
    assert answer.text.startswith("No. Because of Humility, Blood Artist has lost abilities.")


def test_a_mana_ability_that_was_replaced_is_not_called_legal(tmp_path, monkeypatch):  # 305.7
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path))
    cards = [
        {
            "name": "Rust Comet",
            "type": "Enchantment",
            "manaCost": "{R}",
            "text": "Nonbasic lands are Mountains.",
        },
        {"name": "Salt Quarry", "type": "Land", "text": "{T}: Add {C}{C}."},
    ]
    data = {each["name"]: [{"layout": "normal", "types": [each["type"]], **each}] for each in cards}
    (file := tmp_path / "cards.json").write_text(json.dumps({"data": data}))
    assert CliRunner().invoke(app, ["cards", "import", str(file)]).exit_code == 0
    says("Can I use Salt Quarry's ability?", True)
    answer = api.ask("He has Rust Comet. Can I use Salt Quarry's ability?")
    assert answer.outcome == "needs"
    assert "Because of Rust Comet" in answer.text


@pytest.mark.parametrize(
    ("call", "text"),
    [
        (
            "He has Thalia, Guardian of Thraben. How much does my Shock cost?",
            "2. Thalia, Guardian of Thraben makes it cost {1} more: {1}{R}. You pay {1}{R}.",
        ),
        (
            "I have Blood Artist. I Shock his Grizzly Bears. Does Blood Artist trigger?",
            "Yes. Blood Artist triggers: Grizzly Bears died.",
        ),
        (
            "I attack with a 3/3 with double strike and he doesn't block. How much damage does he take?",
            "6. Your 3/3 creature with double strike deals 3 damage to your opponent. That happens 2 times.",
        ),
        (
            "I Shock his 3/3. Does it die?",
            "No. Shock deals 2 damage to your opponent's 3/3 creature."
            " Your opponent's 3/3 creature survives with 2 damage, since its toughness is 3.",
        ),
        ("I Path his Grizzly Bears. Where does it go?", "Exile. Grizzly Bears is exiled."),
        ("I activate Sliver Queen. How many tokens do I get?", "1. You create a Sliver Token."),
        (
            "I cast Doom Blade on his Blood Artist. Is that legal?",
            'No. Doom Blade needs a "target creature that is not black", and Blood Artist is black.',
        ),
    ],
)
def test_the_cause_comes_first_and_nothing_is_said_twice(call, text):
    assert answered(call).text == text


def test_a_french_answer_does_not_use_the_scripts_names():
    text = answered(
        "J'ai deux 2/2. J'attaque avec une 2/2 et il bloque avec une 3/3. Il se passe quoi ?"
    ).text
    assert "otre créature 2/2" in text
    assert not {"first", "second", "creature"} & set(text.split())
