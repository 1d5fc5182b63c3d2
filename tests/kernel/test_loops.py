"""A loop is a draw only where it certainly is one."""

import pytest
from playing import play


def looping(text, life=20):
    return play(f"""
        cards:
          Wheel: {{type: Artifact, text: "{text}"}}
        players: {{Ann: {{battlefield: [Wheel]}}, Bob: {{life: {life}}}}}
        choices: assume
        script: [{{tap: Wheel}}]
    """)


UNTAP = "Whenever Wheel becomes tapped, untap it.\\n"


def test_a_loop_of_mandatory_actions_is_a_draw():
    answer = looping(UNTAP + "Whenever Wheel becomes untapped, tap it.")
    assert (answer["outcome"], answer["state"]["draw"]) == ("clean", True)
    assert not any(player["lost"] for player in answer["state"]["players"].values())
    assert answer["events"][-1]["rules"] == ["104.4b"]
    assert len(answer["events"]) < 200


def test_a_loop_with_a_choice_is_undecided():
    answer = looping(f"{UNTAP}Whenever Wheel becomes untapped, you may tap it.")
    assert (answer["outcome"], answer["state"]["draw"]) == ("undecided", False)
    assert "never comes to rest" in answer["error"]


def test_a_loop_with_a_choice_goes_on_for_as_long_as_the_script_says():
    answer = play(f"""
        cards:
          Wheel: {{type: Artifact, text: "{UNTAP}Whenever Wheel becomes untapped, you may tap it."}}
        players: {{Ann: {{battlefield: [Wheel]}}, Bob: {{}}}}
        script:
          - tap: Wheel
          - {{repeat: 150, steps: [{{player: Ann, choose: yes}}]}}
          - {{player: Ann, choose: no}}
    """)
    assert (answer["outcome"], answer["state"]["draw"], answer["warnings"]) == ("clean", False, [])


AGAIN = f"{UNTAP}Whenever Wheel becomes untapped, tap it and "
ELF = "create a 1/1 green Elf creature token."


@pytest.mark.parametrize("growth", ["you gain 1 life.", "put a charge counter on it.", ELF])
def test_a_mandatory_loop_that_only_grows_is_a_draw(growth):
    answer = looping(AGAIN + growth)
    assert (answer["outcome"], answer["state"]["draw"]) == ("clean", True)
    assert "only grows" in answer["events"][-1]["text"]


@pytest.mark.parametrize(
    "text",
    [
        "you gain 1 life.\\nWhen you have 200 or more life, sacrifice Wheel.",
        f"{ELF}\\nWhen you control 100 or more creatures, sacrifice Wheel.",
        "you gain 1 life.\\nWhenever you gain life, if you have exactly 150 life, you win the game.",
        "you gain 1 life.\\nWhenever you gain life, if you gained 120 or more life this turn, exile Wheel.",
    ],
)
def test_a_growing_loop_that_a_card_will_end_is_played_to_that_end(text):
    answer = looping(AGAIN + text)
    assert (answer["outcome"], answer["state"]["draw"]) == ("clean", False), answer["error"]


def test_a_long_run_that_ends_is_played_out():
    answer = looping(UNTAP + "Whenever Wheel becomes untapped, tap it and each opponent loses 1 life.", 1200)
    assert (answer["state"]["players"]["Bob"]["lost"], answer["state"]["draw"]) == (True, False)
