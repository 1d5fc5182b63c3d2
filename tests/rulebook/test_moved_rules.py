"""Quoting from a book that is older, newer or numbered otherwise than the one that the judge follows."""

import json
import re

import pytest
from places import SHARED
from playing import play
from typer.testing import CliRunner

from judge.cli import app
from judge.games.magic.ruleset import RULESET
from judge.rulebook import fingerprints, official

REAL = SHARED / "data" / "rules" / "comprehensive-current.txt"
real_book = pytest.mark.skipif(not REAL.is_file(), reason="the rule book is not here")
HOST = "The host pours the first cup for the oldest guest, and then fills the other cups from left to right."
GUEST = "A guest who has been served may ask for milk, but never for a second biscuit before the cake is cut."
URN = "An urn is any vessel that holds water, has a tap, stands on the sideboard and is not a kettle."
OWN = {
    "117": "Priority",
    "117.3": "Who goes.",
    "117.3a": HOST,
    "117.3b": GUEST,
    "605": "Vessels",
    "605.1": "Some vessels are urns.",
    "605.1a": URN,
}
TOO_SOON = """
players: {Ann: {}, Bob: {hand: [Lightning Bolt]}}
script: [{player: Bob, cast: Lightning Bolt, targets: Ann}]
"""


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))


@pytest.fixture
def _tea_party(tmp_path, monkeypatch):
    """The judge follows a made-up book."""

    def forget():
        fingerprints._stored.cache_clear()
        fingerprints.digests.cache_clear()

    (tmp_path / "current.txt").write_text("".join(fingerprints.lines(fingerprints.of_book(OWN))))
    monkeypatch.setattr(fingerprints, "FOLDER", tmp_path)
    forget()
    yield
    forget()


def judge(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def keep(date, changes):
    rules = {number: text for number, text in (OWN | changes).items() if text}
    official.save(official.Book("current", date, rules, {}))


def looked_up(number):
    return json.loads(judge("rule", number, "--format", "json"))


@pytest.mark.usefixtures("_tea_party")
@pytest.mark.parametrize(
    ("date", "changes", "quoted", "note"),
    [
        ("June 19, 2026", {}, HOST, ""),
        ("June 19, 2026", {"117.3a": GUEST, "117.3b": HOST}, HOST, "numbered 117.3b"),
        ("June 19, 2026", {"117.3a": GUEST, "117.3b": None}, None, "no rule"),
        (
            "March 5, 2027",
            {"117.3a": "Nobody may sing.", "117.3c": HOST + " Always."},
            HOST + " Always.",
            "117.3c",
        ),
        ("March 5, 2027", {"117.3a": "Nobody may sing."}, None, "no rule"),
        ("March 7, 2025", {}, HOST, ""),
        ("March 7, 2025", {"117.3a": HOST + " Always."}, None, "older"),
    ],
)
def test_a_rule_is_quoted_only_where_its_wording_is_found(date, changes, quoted, note):
    keep(date, changes)
    (ruling,) = play(TOO_SOON)["rulings"]
    assert ruling.get("quotes", {}).get("117.3a") == quoted
    said = ruling.get("quote_notes", {}).get("117.3a", "")
    assert note in said and bool(said) == bool(note)
    assert list(looked_up("117.3a")["official"].values()) == ([quoted] if quoted else [])


@pytest.mark.usefixtures("_tea_party")
def test_a_rule_that_has_changed_is_quoted_only_from_a_book_that_has_the_change():
    keep("June 19, 2026", {})
    old = looked_up("605")
    assert "605.1a" not in old["official"] and "August 7, 2026" in old["notes"]["605.1a"]
    assert "plus ancien" in judge("rule", "605.1a", "--lang", "fr")
    keep("September 25, 2026", {"605.1a": "Urns are round."})
    assert looked_up("605.1a")["official"] == {"605.1a": "Urns are round."}


def test_the_date_of_the_current_rules_is_given():
    assert looked_up("117")["applied"] == "September 25, 2026"
    assert "September 25, 2026" in judge("rule", "117.3a")


@real_book
def test_every_rule_is_found_in_a_renumbered_copy(tmp_path):
    def shifted(text):
        return re.sub(
            r"\b([1-9]\d\d)(?:\.(\d+))?",
            lambda at: f"{int(at[1]) + 1}" + (f".{int(at[2]) + 2}" if at[2] else ""),
            text,
        )

    text = REAL.read_text("utf-8-sig")
    (copy := tmp_path / "book.txt").write_text(
        shifted(text).replace("June 19, 2026", "June 18, 2027"), "utf-8"
    )
    assert "newer" in judge("rules", "import", copy)
    own, book = official.parse(text, "own"), official.load("current")
    sample = [*own.rules][::7]
    found = {number: fingerprints.find("current", number, book.rules) for number in sample}
    assert {number: there for number, there in found.items() if there not in (None, shifted(number))} == {}
    assert sum(there is None for there in found.values()) < len(sample) / 50
    assert play(TOO_SOON)["rulings"][0]["quotes"]["117.3a"] == shifted(own.rules["117.3a"])


@real_book
def test_the_role_rule_is_found_under_its_old_number():
    judge("rules", "import", REAL)
    ((number, text),) = looked_up("704.5z")["official"].items()
    assert number == "704.5y" and "Role" in text


@real_book
def test_the_2014_number_for_monstrous_is_the_rule_that_defines_it():
    judge("rules", "import", REAL.with_name("comprehensive-2014.txt"))
    number = RULESET.number("designation.monstrous", "2014")
    assert "Monstrous is" in official.quotes("2014", (number,))[number]
