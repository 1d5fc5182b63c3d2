"""Readings that a user supplies, in a scenario or in the folder beside the store."""

import pytest
from playing import clean, play

TABLE = """
mana: assumed
cards:
  Glorper: {power: 1, toughness: 1, text: "Flying\\nWhen Glorper enters, glorp twice."}
  Hunch: {type: Sorcery, text: Draw a card.}
players: {Ann: {hand: [Glorper]}, Bob: {}}
script:
  - {player: Ann, cast: Glorper}
  - resolve: all
  - expect: {life: {Ann: 22}, cards: {Glorper: {has: [flying]}}}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path))
    (tmp_path / "readings").mkdir()
    return tmp_path / "readings"


@pytest.mark.parametrize(
    "amendment",
    [
        "glorp twice: you gain 2 life",
        "glorp twice: '`GainLife(1 + 1)`'",
        "'When Glorper ...': 'When Glorper enters, you gain 2 life.'",
    ],
)
def test_a_scenario_supplies_one_and_the_answer_says_so(amendment):
    assert play(TABLE)["outcome"] == "undecided"
    (said,) = clean(f"readings: {{Glorper: {{{amendment}}}}}{TABLE}")["assumptions"]
    assert "Glorper is played by the reading in this scenario" in said
    assert play(TABLE)["outcome"] == "undecided"


def test_a_folder_supplies_one_and_the_scenario_comes_first(folder):
    (folder / "new.toml").write_text('[Glorper]\n"glorp twice" = "you gain 2 life"\n')
    assert "new.toml" in clean(TABLE)["assumptions"][0]
    own = play("readings: {Glorper: {glorp twice: you gain 5 life}}" + TABLE)
    assert own["state"]["players"]["Ann"]["life"] == 25


def test_a_reading_of_a_card_that_is_understood_is_not_used():
    readings = "readings: {Glorper: {glorp twice: you gain 2 life}, Hunch: {a card: two cards}}"
    assert len(clean(readings + TABLE)["assumptions"]) == 1


@pytest.mark.parametrize(
    ("readings", "cause"),
    [
        ("[Glorper]", "not in the form"),
        ("{Glorper: draw}", "not in the form"),
        ("{Glorpr: {a: b}}", "Glorpr"),
        ("{Glorper: {glorp thrice: draw a card}}", 'does not have the words "glorp thrice"'),
        ("{Glorper: {glorp twice: blorp}}", "cannot read this either"),
        ("{Glorper: {glorp twice: '`Drow(2)`'}}", "Did you mean `Draw`?"),
        ("{Glorper: {glorp twice: '`Draw(THIS)`'}}", "`THIS` stands where"),
        ("{Glorper: {glorp twice: '`open(1)`'}}", "no part is called `open`"),
        ("{Glorper: {glorp twice: '`Tap(TARGET_2)`'}}", "TARGET_2 stands for nothing"),
        ("""{Glorper: {glorp twice: '`Move(THIS, "moon")`'}}""", "'moon' stands for nothing"),
        ("""{Glorper: {glorp twice: '`Tap(Each(Is("shiny")))`'}}""", "'shiny' stands for nothing"),
    ],
)
def test_a_faulty_one_is_refused_with_its_cause(readings, cause):
    answer = play(f"readings: {readings}{TABLE}")
    assert answer["outcome"] == "invalid"
    assert cause in str(answer["error"])


def test_a_damaged_file_stops_only_a_scenario_that_needs_a_reading(folder):
    (folder / "bad.toml").write_text("[Glorper")
    assert "bad.toml" in str(play(TABLE)["error"])
    assert play("players: {Ann: {battlefield: [Forest]}, Bob: {}}\nscript: [pass: Ann]")["outcome"] == "clean"
