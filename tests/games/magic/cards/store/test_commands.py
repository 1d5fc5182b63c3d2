"""`judge card` and `judge cards coverage`."""

import json

import pytest

from judge.games.magic.cards.coverage import unread
from judge.games.magic.model.abilities import Keyword, Unread, static
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.refs import THIS
from judge.games.magic.ruleset import meaning


def coverage(judge, *options):
    return json.loads(judge("cards", "coverage", "--format", "json", *options).stdout)


def test_a_card_shows_its_text_reading_and_rulings(stocked, judge):
    shown = judge("card", "ours", "de", "mousse").stdout
    for part in ("Moss Bear  {G}", "  Trample\n", "The keyword trample.", "understands all", "It is damp."):
        assert part in shown


def test_a_card_shows_what_cannot_be_read(stocked, judge):
    shown = judge("card", "Odd Bear").stdout
    assert "The keyword flying." in shown
    assert "bagpipes" in shown.partition("cannot read")[2]
    assert "understands all" not in shown


def test_a_bundled_card_is_shown_as_it_is_played_with_or_without_a_store(judge, importing, atomic):
    assert "deal 2 damage" in judge("card", "Shock").stdout
    importing(atomic())
    shown = judge("card", "Choc").stdout
    assert all(part in shown for part in ("Made-up words.", "deal 2 damage", "understands all"))


@pytest.mark.parametrize(
    ("name", "advice"), [("Mos Bear", '"Moss Bear"'), ("Ours gris", '"Ash Bear"'), ("unknown", "no card")]
)
def test_a_name_that_is_not_one_card(stocked, judge, name, advice):
    result = judge("card", name)
    assert (result.exit_code, advice in result.stderr, result.stdout) == (2, True, "")


def test_coverage_counts_vintage_cards_and_groups_like_clauses(stocked, judge):
    result = coverage(judge)
    assert result["total"] == 12
    blocker = next(each for each in result["blockers"] if "bagpipes" in each["clause"])
    assert (blocker["cards"], blocker["alone"], blocker["example"]) == (2, 1, "Odd Bear")
    assert "of 12 cards" in judge("cards", "coverage").stdout


def test_coverage_of_a_list_of_names(stocked, judge, tmp_path):
    (names := tmp_path / "names").write_text("Moss Bear\n\nShock\nHumility\nOdd Bear\nZzyzx\nShock\n")
    result = coverage(judge, "--names", names)
    assert (result["total"], result["understood"], result["missing"]) == (5, 3, ["Zzyzx"])


def test_coverage_of_enough_cards_for_several_processes(importing, atomic, judge):
    importing(atomic(*({"name": f"Cub {n}", "text": "Flying" if n % 4 else "Yodel."} for n in range(1200))))
    result = coverage(judge)
    assert (result["total"], result["understood"]) == (1200, 900)


def test_coverage_with_nothing_to_count(judge, tmp_path):
    (empty := tmp_path / "empty").write_text("\n")
    assert "judge cards update" in judge("cards", "coverage").stderr
    assert "has no card names" in judge("cards", "coverage", "--names", empty).stderr
    assert "cannot be opened" in judge("cards", "coverage", "--names", tmp_path / "absent").stderr


def test_unread_text_is_found_inside_abilities_and_in_keywords_unknown_to_the_engine():
    gains = tuple(map(Gain, (Unread("Yodel."), Keyword("juggling"), Keyword("flying"))))
    assert list(unread(static(Modify(THIS, gains)), meaning)) == ["Yodel.", "juggling"]


def test_a_scenario_file_may_name_its_cards_in_french(stocked, judge, tmp_path):
    (file := tmp_path / "choc.yaml").write_text(
        "mana: assumed\n"
        "players: {Ann: {hand: [Shock]}, Bob: {}}\n"
        "script: [{player: Ann, cast: Choc, targets: [Bob]}, {resolve: all}, {expect: {life: {Bob: 18}}}]"
    )
    assert judge("run", file).exit_code == 0
