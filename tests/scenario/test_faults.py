"""Bad input comes back with its line, its cause and a fix."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from loading import load_file, load_text

import judge.scenario
from judge.kernel.errors import Invalid
from judge.render.catalogue import Catalogue

SCRIPT = "players: [Ann, Bob]\nscript:\n- "
HAND = "script: []\nplayers:\n  Bob:\n  Ann:\n    hand: "


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("# Nothing here\n", 1, "holds no scenario"),
        ("Dear judge", 1, "not a scenario"),
        ("PK\x03\x04\0\0", 1, "not a text file"),
        ("players:\n\tAnn: {}\n", 2, "indented with a tab"),
        ("players:\n  Ann:\n    hand: [Forest\nscript:\n- pass: Ann", 3, "closing ]"),
        ("title: 'Duel\nplayers:\n", 1, "never closes"),
        ("players:\n    Ann: {}\n  Bob: {}", 3, "does not fit"),
        ("title: !!python/object:os.system x", 1, "YAML tag"),
        ("title: x\nplayres: {}", 2, "Did you mean “players”?"),
        ("players: [Ann, Bob]", 1, "`script` is missing"),
        ("players: [Ann]\nscript: []", 1, "at least two players"),
        ("players:\n  Ann:\n  ann:\nscript: []", 3, "“ann” is written twice"),
        ("players:\n  Ann:\n  hand: [Forest]\nscript: []", 3, "Indent it further"),
        ("players:\n  Ann: {life:20}", 2, "space after the colon"),
        ("players:\n  Ann: {life: lots}", 2, "`life` takes a whole number, but here it has “lots”"),
        ("players: [Ann, Bob]\nrules: 1999", 2, "current, 2014"),
        ("players: [Ann, Bob]\nteams: {A: [Ann], B: [ann]}", 2, "Ann is already in the team “A”"),
        (HAND + "7", 5, "`7 unknown`"),
        (HAND + "[{card: Ox, id: a}, {card: Elf, id: A}]", 5, "already used on line 5"),
        (HAND + "[{card: 2 Ox, id: a}]", 5, "given to 2 cards"),
        (HAND + "[{card: Ox, owner: Bobb}]", 5, "Did you mean “Bob”?"),
        (SCRIPT + "{player: Anne, cast: Shock}", 3, "no player called “Anne”. Did you mean “Ann”?"),
        (SCRIPT + "{player: Ann, csat: Shock}", 3, "Did you mean “cast”?"),
        (SCRIPT + "player: Ann\n  cast: Shock\n  targts: Bob", 5, "Did you mean “targets”?"),
        (SCRIPT + "{player: Ann, cast: Mogis, God of Slaughter}", 3, "put it in quotes"),
        (SCRIPT + "{player: Ann, play: Forest, times: 2}", 3, "It goes with cast or activate"),
        (SCRIPT + "{player: Ann, play: Forest, cast: Shock}", 3, "both `play` and `cast`"),
        (SCRIPT + "{player: Ann, play: Forest, ruling: upheld}", 3, "legal, illegal"),
        (SCRIPT + "{cast: Shock}", 3, "`player` is missing"),
        (SCRIPT + "{player: Ann}", 3, "does not say what happens"),
        (SCRIPT + "go_to: upkep", 3, "Did you mean “upkeep”?"),
        (SCRIPT + "expect: {life: {Zed: 3}}", 3, "Ann, Bob"),
        (SCRIPT + "expect: {}", 3, "states nothing"),
        (SCRIPT + "Ann ponders Shock", 3, "is not a sentence"),
    ],
)
def test_faults(refusal, text, line, said):
    found_line, message = refusal(text)
    assert said in message
    assert found_line == line


def test_missing_file_and_folder(tmp_path):
    (tmp_path / "duel.yaml").touch()
    [missing] = load_file(tmp_path / "dule.yaml")
    assert missing.problem.cause.key == "load.no_file"
    assert missing.problem.fix.values == {"word": str(tmp_path / "duel.yaml")}
    assert load_file(tmp_path)[0].problem.cause.key == "load.folder"


def test_every_message_is_in_the_catalogue():
    source = "".join(path.read_text("utf-8") for path in Path(judge.scenario.__file__).parent.glob("*.py"))
    assert [key for key in re.findall(r'"(load\.\w+)"', source) if not Catalogue().template(key)] == []


SAMPLE = re.findall(
    r"\w+|\W",
    """\
title: {en: Duel}
cards: {Ox: {cost: {G}, keywords: [haste]}}
players:
  Ann: &a {life: 3, hand: [2 Ox, {card: Ox, counters: {time: 1}}]}
  Bob: *a
teams: {T: {players: [Ann]}}
start: {step: end, turn: 2}
script:
  - {player: Ann, cast: Ox, targets: [Bob], at: {turn: 2, step: end}, note: a, b}
  - {player: Bob, block: {Ox: [Ox]}}
  - {player: Bob, assign: {Ox: {Ann: 1}}}
  - {player: Bob, choose: [Ox]}
  - pass: Ann
  - expect: {zones: {Ann: {hand: 2}}, cards: {Ox: {has: [haste]}}}
""",
)
SLIPS = st.sampled_from([*SAMPLE, "", "[]", "{}", "~", '"', "\t", "? ", "<<", "\n---\n", "!", "“"])


@settings(max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE) - 1), SLIPS), max_size=3))
def test_no_slip_raises(slips):
    tokens = list(SAMPLE)
    for place, token in slips:
        tokens[place] = token
    for result in load_text("".join(tokens)):
        if isinstance(result, Invalid):
            assert result.problem.line >= 1
            assert Catalogue().text(result.problem.cause)
            assert Catalogue().text(result.problem.fix)
