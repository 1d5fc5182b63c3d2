"""An ability that moves a card to or from a library is not a mana ability (rule 605.1a)."""

import pytest
from playing import play


def run(ability, *script, top=""):
    steps = "".join(f"\n  - {{{step}}}" for step in script)
    return play(f"""
{top}
cards:
  Urn: {{type: Artifact, text: "{ability}"}}
  Nap: {{cost: "{{1}}", type: Instant, text: You gain 1 life.}}
  Snap: {{type: Instant, keywords: [split second], text: You gain 1 life.}}
players:
  Ann: {{battlefield: [Urn], hand: [Nap, Snap], library: [3 Island]}}
  Bob: {{}}
script:{steps}""")


MILL = "{T}, Mill a card: Add {C}."
ACTIVATE = "player: Ann, activate: Urn"


@pytest.mark.parametrize(
    ("ability", "stacked"),
    [
        (MILL, True),
        ("{T}: Add {C}. Draw a card.", True),
        ("{T}: Add {C}. Surveil 1.", True),
        ("{T}, Exile the top card of your library: Add {C}.", True),
        ("{T}: Add {C}. Put Urn on top of its owner's library.", True),
        ("{T}: Add {C}. Scry 1.", False),
        ("{T}, Sacrifice Urn: Add {C}.", False),
    ],
)
def test_it_uses_the_stack_today_and_did_not_in_2014(ability, stacked):
    assert run(ability, ACTIVATE, "stop: true")["state"]["stack"] == ["Urn"] * stacked
    assert run(ability, ACTIVATE, "stop: true", top="rules: 2014")["state"]["stack"] == []


@pytest.mark.parametrize("script", [("player: Ann, cast: Nap",), ("player: Ann, cast: Snap", ACTIVATE)])
def test_it_serves_neither_in_a_payment_nor_under_split_second(script):
    last = run(MILL, *script)["rulings"][-1]
    assert last["verdict"] == "illegal" and "605.1a" in last["rules"] and "library" in last["reason"]


def test_its_mana_can_be_spent_once_it_has_resolved():
    answer = run(MILL, ACTIVATE, "resolve: top", "player: Ann, cast: Nap")
    assert (answer["outcome"], answer["state"]["players"]["Ann"]["life"]) == ("clean", 21)
