"""A loop is a draw only where it certainly is one."""

import pytest
from playing import play


def looping(text):
    return play(f"""
        cards:
          Wheel: {{type: Artifact, text: "{text}"}}
        players: {{Ann: {{battlefield: [Wheel]}}, Bob: {{}}}}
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


@pytest.mark.parametrize("rest", ["you may tap it", "tap it and you gain 1 life"])
def test_a_loop_with_a_choice_or_that_changes_the_position_is_undecided(rest):
    answer = looping(f"{UNTAP}Whenever Wheel becomes untapped, {rest}.")
    assert (answer["outcome"], answer["state"]["draw"]) == ("undecided", False)
    assert "never comes to rest" in answer["error"]


def test_a_long_run_that_ends_is_played_out():
    answer = looping(UNTAP + "Whenever Wheel becomes untapped, tap it and each opponent loses 1 life.")
    assert (answer["state"]["players"]["Bob"]["lost"], answer["state"]["draw"]) == (True, False)
