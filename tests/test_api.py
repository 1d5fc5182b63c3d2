import doctest
from pathlib import Path

import pytest

from judge import api


def test_the_manuals_example_runs():
    result = doctest.testfile(str(Path(__file__).parents[1] / "docs/api.md"), module_relative=False)
    assert result.attempted and not result.failed


def test_a_broken_file_raises_with_its_place(tmp_path):
    path = tmp_path / "broken.yaml"
    path.write_text("players: {Ann: {}, Bob: {}}\nscript: [{player: Cleo, cast: Shock}]\n")
    with pytest.raises(api.InvalidScenario, match=r"broken\.yaml:2: .*Cleo"):
        api.load(path)


def test_an_unknown_card_is_an_outcome():
    (scenario,) = api.loads("players: {Ann: {hand: [Shokc]}, Bob: {}}\nscript: []")
    result = api.run(scenario)
    assert (result.outcome, result.exit_code) == ("invalid", 2)
    assert "Shock" in result.error


def test_french_names_the_cards_in_french():
    result = api.run(api.load("living-death")[0], "fr")
    assert "Griffes racleuses" in result.rulings[3].reason
