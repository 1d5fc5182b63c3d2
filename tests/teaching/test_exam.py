"""`judge exam`, a teacher's course file, and the exports for other programs."""

import re
import sqlite3
import zipfile
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from judge.render import handout
from judge.teaching.course_file import bundled_course
from judge.teaching.exam import draw

pytestmark = pytest.mark.usefixtures("classroom")

COURSE = """
title = {en = "Club night", fr = "Soirée du club"}
[[chapter]]
title = "The stack"
topic = "stack"
lessons = ["beguiler", "../duel.yaml"]
[[chapter]]
title = "Paying"
lessons = ["x-and-kicker", "hybrid-and-phyrexian"]
"""


@pytest.fixture
def club(classroom):
    Path("club").mkdir()
    Path("club/night.toml").write_text(COURSE, encoding="utf-8")
    return "club/night.toml"


@pytest.fixture
def pool(lesson):
    """Four topics of the bundled course, with the three levels dealt round."""
    course, topics = bundled_course(), ("turn", "casting", "special", "combat")
    listed = [each for topic in topics for each in [one for one in course if one.topic == topic][:6]]
    return [
        replace(lesson(Path(each.file).stem), topic=each.topic, level=place % 3 + 1)
        for place, each in enumerate(listed)
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_paper_is_balanced_and_no_question_gives_away_another(pool, seed):
    paper = draw(pool, 12, seed)
    assert set(Counter(each.topic for each in paper).values()) == {3}
    levels = [each.level for each in paper]
    assert levels == sorted(levels) and set(Counter(levels).values()) <= {3, 4, 5}
    for one, other in combinations(paper, 2):
        (first,), (second,) = one.questions, other.questions
        assert one.name != other.name and first.prompt != second.prompt
        assert handout.at_stake(one, first) != handout.at_stake(other, second)


def test_the_seed_decides_the_paper(pool):
    def drawn(seed):
        return [(each.name, each.questions[0].prompt) for each in draw(pool, 8, seed)]

    assert drawn(1) == drawn(1) != drawn(2)


@pytest.mark.parametrize("ending", ["html", "md"])
def test_the_key_can_be_kept_apart(judge, club, ending):
    result = judge("exam", club, "--questions", 3, "-o", f"a.{ending}", "--key", f"key.{ending}")
    assert result.exit_code == 0 and "3 questions on 2 topics" in result.stdout
    paper, key = (Path(f"{name}.{ending}").read_text(encoding="utf-8") for name in ("a", "key"))
    assert "Club night · paper 1" in paper and "Club night · paper 1" in key
    assert "Answer key" in key and "Answer key" not in paper
    assert "battlefield" in paper and not re.search(r"Rules? \d", paper) and "Is that legal" not in key


def test_topics_and_levels_narrow_the_paper(judge, club, extend):
    extend("duel.yaml", "level: 3\ntopic: Burn")
    for narrowing in (["--topic", "burn"], ["--level", 3]):
        printed = judge("exam", club, "--questions", 1, *narrowing, "-o", "-", "--format", "markdown").stdout
        assert "Lightning Bolt" in printed and "Ann" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-o a.html", "of the 20 questions"),
        ("-o a.html --topic layers", "stack"),
        ("-o a.html --key a.html", "would overwrite the paper"),
        ("-o a.gift --key b.html", "holds its own answers"),
        ("-o club/night.toml --format html", "would be overwritten"),
    ],
)
def test_a_refusal_names_the_cause(judge, club, arguments, cause):
    result = judge("exam", club, *arguments.split())
    assert result.exit_code == 2 and cause in result.stderr and not Path("a.html").exists()


def test_a_course_file_gives_the_title_and_the_chapters(judge, club):
    assert judge("export", club, "-o", "a.html", "--lang", "fr").exit_code == 0
    page = Path("a.html").read_text(encoding="utf-8")
    assert "<title>Soirée du club" in page and re.findall("<h2>(.*?)</h2>", page) == ["The stack", "Paying"]
    assert re.findall(r'href="#([a-z-]+)/0', page)[:3] == ["beguiler", "duel", "x-and-kicker"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "Cannot read bad.toml"),
        ("title = ", "at end of document"),
        ("[[chapter]]\ntitle = 'A'\nlesson = []", "`lesson`"),
        ("[[chapter]]\ntitle = 'A'\nlessons = ['begiler']", '"beguiler"'),
        ("[[chapter]]\ntitle = 'A'\nlessons = ['gone.yaml']", "gone.yaml"),
    ],
)
def test_a_faulty_course_file_is_refused(judge, text, cause):
    if text:
        Path("bad.toml").write_text(text)
    result = judge("export", "bad.toml", "-o", "a.html")
    assert result.exit_code == 2 and cause in result.stderr


def test_gift_has_one_right_option_a_question_and_escapes_its_marks(judge, club, extend):
    extend(
        "duel.yaml", "quiz: {ask: 'a=b {c}?', options: ['%50% ~x', '<b>#1'], answer: B, why: \"d:\\n\\ne\"}"
    )
    result = judge("export", club, "-o", "a.gift")
    blocks = Path("a.gift").read_text(encoding="utf-8").strip().split("\n\n")
    questions = [each for each in blocks if not each.startswith("$CATEGORY: Club night/")]
    assert len(blocks) - len(questions) == 2 and f" {len(questions)} questions" in result.stdout
    for each in questions:
        bare = re.sub(r"\\.", "", each)
        assert re.fullmatch(r"::[^:]+::\[html\][^~=#{}:\n]+\{(\n[=~][^~={}:\n]+)+(\n####.*)?\n\}", bare), each
        assert bare.count("\n=") == 1 and "Now</b>" in bare
    (own,) = (each for each in questions if r"A\=b \{c\}?" in each)
    assert own.endswith("\n~[html]%50% \\~x\n=[html]&lt;b&gt;\\#1\n####[html]D\\: e\n}")
    assert "#[html]That choice would be right if targets" in "".join(questions)


def test_an_anki_deck_has_a_note_for_each_question(judge, club):
    pytest.importorskip("genanki")
    result = judge("export", club, "-o", "a.apkg")
    database = sqlite3.connect(zipfile.ZipFile("a.apkg").extract("collection.anki2"))
    notes = database.execute("SELECT guid, flds, tags FROM notes").fetchall()
    (decks,) = database.execute("SELECT decks FROM col").fetchone()
    database.close()
    assert (
        f" {len({guid for guid, _, _ in notes})} questions" in result.stdout and "Club night::Paying" in decks
    )
    front, back = next(fields for _, fields, _ in notes if "(kicked)" in fields).split("\x1f")
    assert "{R}" in front and "4 × Mountain" in front and "<b>B. No</b>" in back and "Rule" not in front
    assert "stack" in notes[0][2].split()


def test_anki_without_its_package_says_what_to_install(judge, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name, package=None: None)
    result = judge("export", "duel.yaml", "-o", "a.apkg")
    assert result.exit_code == 2 and "pip install genanki" in result.stderr
