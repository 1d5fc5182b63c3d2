"""Scenarios from a chat, a word processor or a deck builder."""

import pytest

from judge.kernel.errors import Invalid
from judge.scenario import load_text

KNOWN = {"Island", "Mind Stone", "Fire // Ice", "Erase (UNH)"}
PLAIN = "players: [Ann, Bob]\nscript:\n  - pass: Ann\n  - resolve: all\n"


def read(text):
    (scenario,) = load_text(text, "pasted.yaml", is_card=KNOWN.__contains__)
    assert not isinstance(scenario, Invalid), scenario
    return scenario


def with_hand(header, *lines):
    listed = "".join(f"      {line}\n" for line in lines)
    return read(f"players:\n  Ann:\n    hand:{header}\n{listed}  Bob: {{}}\nscript: []\n")


def hand(scenario):
    return [(entry.count, entry.card) for entry in scenario.setup.players[0].zones["hand"]]


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("2 Mind Stone (WTH) 153", "Mind Stone"),
        ("2x Mind Stone (wth) 153 *F*", "Mind Stone"),
        ("2 Mind Stone (PLST) WTH-153 *E*", "Mind Stone"),
        ("2 Mind Stone [WTH]", "Mind Stone"),
        ("2 Fire/Ice", "Fire // Ice"),
        ("2 Erase (UNH)", "Erase (UNH)"),
        ("2 Island (foil)", "Island (foil)"),
        ("2 Island (tapped)", "Island (tapped)"),
    ],
)
def test_a_deck_list_line(line, card):
    assert hand(with_hand("", f"- {line}")) == [(2, card)]


@pytest.mark.parametrize("header", [" |", ""])
def test_a_deck_list_as_a_block(header):
    lines = ("Deck", "1 Mind Stone (WTH) 153", "", "Lands (3)", "3 Island", "", "SIDEBOARD:", "4 Island")
    scenario = with_hand(header, *lines)
    assert hand(scenario) == [(1, "Mind Stone"), (3, "Island")]
    assert [entry.line for entry in scenario.setup.players[0].zones["hand"]] == [5, 8]
    assert [each.key for each in scenario.warnings] == ["load.left_out_section"]


def test_prose_around_a_fence_moves_no_line():
    assert read(f"Try this:\n```yaml\n{PLAIN}```\nIt says:\n```text\nClean\n```\n") == read(f"\n\n{PLAIN}")


def test_a_key_after_its_fence_is_not_taken_for_prose():
    _, stray = load_text(f"```yaml\n{PLAIN}```\nstart: {{step: upkeep}}\n", "cut.yaml")
    assert isinstance(stray, Invalid)


@pytest.mark.parametrize(
    "rest",
    [
        "  - pass: Bob",
        "- pass: Bob",
        "\n- Bob passes",
        "Then:\n- {player: Bob, pass: true}",
        "So\n- resolve: all",
    ],
)
def test_a_step_after_its_fence_is_an_error_on_its_line(rest):
    text = f"```yaml\n{PLAIN}```\n{rest}"
    (stray,) = load_text(text, "cut.yaml")
    assert (stray.problem.cause.key, stray.problem.line) == ("load.step_after_fence", text.count("\n") + 1)


def test_a_list_within_the_prose_after_a_fence_is_prose():
    assert read(f"```yaml\n{PLAIN}```\nNotes:\n- Bob was late.\n- Ruling: legal\n") == read(f"\n{PLAIN}")


def test_a_scenario_outside_the_fence_is_kept():
    assert len(load_text(f"{PLAIN}```\n{PLAIN}```\n", "two.yaml")) == 2


@pytest.mark.parametrize("bullet", ["• ", "•\t", "◦ ", "\uf0b7 ", "– "])
def test_bullets(bullet):
    assert read(PLAIN.replace("- ", bullet)) == read(PLAIN)


def test_bullets_in_prose_stay():
    assert read(f"about: |\n  • one\n  • two\n{PLAIN}").about == "• one\n• two"


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("title: Round #4", True),
        ("title: Round # 4", True),
        ("title: Round 4  # see #5", False),
        ('title: "Round #4"', False),
        ("title: “Round #4”", False),
        ("about: |\n  note: Round #4", False),
    ],
)
def test_a_hash_that_cuts_prose(line, warned):
    assert bool(read(f"{line}\n{PLAIN}").warnings) == warned
