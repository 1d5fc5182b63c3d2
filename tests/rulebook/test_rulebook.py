"""`judge rule` and `judge rules`, with a made-up rule book."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from places import SHARED
from playing import play
from typer.testing import CliRunner

from judge.cli import app
from judge.games.magic.policy import SECTIONS
from judge.games.magic.ruleset import RULESET
from judge.games.wow import citations as wow
from judge.rulebook import editions, official
from judge.rulebook.summaries import Summaries

BOOKS = SHARED / "data" / "rules"
TOO_SOON = """
players: {Ann: {}, Bob: {hand: [Lightning Bolt]}}
script: [{player: Bob, cast: Lightning Bolt, targets: Ann}]
"""


def book(date="June 19, 2026", section="117"):
    filler = "\n\n".join(f"100.{place}. Filler." for place in range(1, 12))
    return (
        f"A book, effective as of {date}.\n\n1. Ideas\n100. First\n{section}. Priority\nGlossary\nCredits\n\n"
        f"1. Ideas\n\n100. First\n\n{filler}\n\n{section}. Priority\n\n{section}.3. Who goes.\n\n"
        f"{section}.3a The “host” goes first.\nExample: A tea party.\n\n2. More\n\n"
        "Glossary\n\nTeapot\nA vessel.\n\nCredits\n\nNobody\nat all\n"
    )


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))


def judge(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def looked_up(*query):
    return json.loads(judge("rule", *query, "--format", "json").stdout)


def imported(tmp_path, text, encoding="utf-8"):
    (file := tmp_path / "book.txt").write_bytes(text.encode(encoding))
    return judge("rules", "import", file)


@pytest.mark.parametrize(
    ("query", "last", "words"),
    [
        ("117.3a", "117.3a", "active player has priority first"),
        ("116.3a --rules 2014", "116.3a", "active player has priority first"),
        ("601.2d", "601", "name targets"),
        ("CR 702.19b", "702.19", "lethal damage"),
        ("ipg 2.1", "IPG 2.1", "no penalty"),
        ("summoning sickness", "302.6", "Summoning sickness"),
        ("piétinement --lang fr", "702.19", "blessures mortelles"),
    ],
)
def test_a_rule_is_found_by_number_or_by_word(query, last, words):
    found = {each["number"]: each["text"] for each in looked_up(*query.split())["summaries"]}
    assert words in found[last]


def test_a_word_finds_its_section_with_the_rules_in_it():
    output = judge("rule", "priority").stdout
    assert "117.3a" in output
    assert "judge rules update" in output


@pytest.mark.parametrize("query", ["999.1", "priorrity"])
def test_an_unknown_rule_exits_2(query):
    assert judge("rule", query).exit_code == 2


@pytest.mark.parametrize("edition", ["current", "2014"])
def test_every_number_that_can_be_cited_has_a_summary(edition):
    ours = Summaries(RULESET.citations, edition)
    cited = {numbers[edition == "2014"] for numbers in RULESET.citations.values()} - {None}
    cited |= {*SECTIONS.values(), *wow.RULES.values()} - {wow.FILLED_IN}
    assert len(cited) > 150
    assert [each for each in cited if not ours.by_number(each)] == []


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("cp1252", "\r"), ("utf-16", "\n")])
def test_imported_text_is_looked_up_and_quoted(tmp_path, encoding, ending):
    assert "quotes" not in play(TOO_SOON)["rulings"][0]
    assert imported(tmp_path, book().replace("\n", ending), encoding).exit_code == 0
    assert looked_up("117.3a")["official"] == {"117.3a": "The “host” goes first.\nExample: A tea party."}
    assert looked_up("teapot")["official"] == {"Teapot": "A vessel."}
    assert play(TOO_SOON)["rulings"][0]["quotes"] == {"117.3a": "The “host” goes first."}
    (file := tmp_path / "call.yaml").write_text(TOO_SOON)
    assert "The “host” goes first." in judge("run", file).stdout


def test_each_edition_quotes_only_its_own_book(tmp_path):
    imported(tmp_path, book("May 1, 2014", "116"))
    assert "quotes" not in play(TOO_SOON)["rulings"][0]
    assert list(play(TOO_SOON + "rules: 2014")["rulings"][0]["quotes"]) == ["116.3a"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("%PDF-1.7", "not the Comprehensive Rules"),
        (book("May 3, 2017", "116"), "numbered unlike"),
        (book().rpartition("Glossary")[0], "part of it is missing"),
    ],
)
def test_a_wrong_file_is_refused_and_the_earlier_book_stays(tmp_path, text, words):
    imported(tmp_path, book())
    result = imported(tmp_path, text)
    assert result.exit_code == 2
    assert words in result.stderr
    assert official.load("current").effective == "June 19, 2026"


def test_a_book_of_another_date_comes_with_a_warning(tmp_path):
    assert "renumbered" in imported(tmp_path, book("March 1, 2027")).stdout


def test_a_damaged_copy_only_loses_the_quotes(tmp_path):
    imported(tmp_path, book())
    official.path_of("current").write_text("{")
    assert play(TOO_SOON)["rulings"][0]["verdict"] == "illegal"


@pytest.fixture
def server():
    pages = {
        "/rules": '<a href="/files/MagicCompRules 1.txt">TXT</a>',
        "/files/MagicCompRules%201.txt": book(),
    }

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in pages else 404)
            self.end_headers()
            self.wfile.write(pages.get(self.path, "").encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.mark.parametrize(
    ("path", "code"), [("/rules", 0), ("/files/MagicCompRules%201.txt", 0), ("/gone", 2)]
)
def test_update_takes_the_file_or_a_page_that_links_to_it(server, monkeypatch, path, code):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert judge("rules", "update", "--url", server + path).exit_code == code
    assert (official.load("current") is None) == bool(code)


@pytest.mark.skipif(not BOOKS.is_dir(), reason="the rule books are not here")
@pytest.mark.parametrize("edition", ["current", "2014"])
def test_the_real_books_have_every_rule_that_is_summarised(edition):
    assert judge("rules", "import", BOOKS / f"comprehensive-{edition}.txt").exit_code == 0
    real = official.load(edition)
    assert real.effective == editions.NUMBERED_AS_OF[edition]
    numbers = {*Summaries(RULESET.citations, edition).numbers()}
    numbers |= {each[edition == "2014"] or "" for each in RULESET.citations.values()}
    lost = {each for each in numbers if each[:1].isdigit() and not official.locate(real, each).number}
    assert lost == set(editions.REVISED[edition])
    assert "Priority" in real.glossary
