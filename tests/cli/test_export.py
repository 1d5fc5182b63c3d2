"""`judge export`: Markdown, the worksheet, the course and what is refused."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from judge import lessons

pytestmark = pytest.mark.usefixtures("classroom")

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def export(judge):
    def run(*arguments, to):
        result = judge("export", *arguments, "-o", to)
        assert result.exit_code == 0, result.output
        return Path(to).read_text(encoding="utf-8")

    return run


def film(page):
    return json.loads(re.search(r'id="film">(.*?)</script>', page)[1])


def test_markdown_has_the_story_then_the_questions_then_the_key(export):
    story, questions, key = re.split(r"## (?:Questions|Answer key)\n", export("duel.yaml", to="a.md"))
    assert "> **✗ Illegal** · Bob casts Lightning Bolt" in story and "- **Ann casts Shock" in story
    assert re.findall(r"^\*\*(\d)\. ", questions, re.M) == re.findall(r"^(\d)\. ", key, re.M) == list("1234")
    assert "117." not in questions
    assert "4. **A. Ann** · The active player gets it after each resolution. Rule 117.3b." in key


def test_markup_in_markdown_stays_text(export, extend):
    text = "<b>a</b> *b* [c](d) `e` &amp; # f"
    extend("duel.yaml", f"  - note: '{text}'\ntitle: '{text}'\nabout: '1. {text}'\n")
    html = MarkdownIt().render(export("duel.yaml", to="a.md"))
    assert html.count("&lt;b&gt;a&lt;/b&gt; *b* [c](d) `e` &amp;amp; # f") == 4
    assert "<p>1. &lt;b" in html


def test_the_worksheet_keeps_its_answers_for_the_key(export):
    sheet, key = export("duel.yaml", "baton", to="a.worksheet.html").split('<section id="key">')
    numbers = re.findall(r'class="number">(\d+)', sheet)
    assert numbers == [str(each + 1) for each in range(key.count("<li>"))] and len(numbers) > 2
    assert "117." in key and "Rule " not in sheet and "<script" not in sheet


def test_the_worksheet_tells_each_action_once_before_the_question_that_needs_it(export):
    articles = export("playing-lands", to="a.worksheet.html").split("<article>")
    second_land = next(each for each in articles if "Maya plays Swamp. Is that legal?" in each)
    assert "Maya plays Island. A land" in second_land
    assert sum("Maya plays Island. A land" in each for each in articles) == 1


def test_the_worksheet_tells_the_pass_that_gave_priority(export):
    Path("reply.yaml").write_text(
        "players: {Maya: {}, Theo: {hand: [Shock]}}\n"
        "script: [pass: Maya, {player: Theo, cast: Shock, targets: [Maya], ruling: illegal}]"
    )
    articles = export("reply.yaml", to="a.worksheet.html").split("<article>")
    assert "Maya passes" in next(each for each in articles if "Theo casts Shock" in each)


def test_the_course_lists_no_lesson_twice_and_none_that_is_gone():
    chapters = tomllib.loads((lessons.FOLDER / "course.toml").read_text(encoding="utf-8"))
    listed = [name for names in chapters.values() for name in names]
    assert len(set(listed)) == len(listed) and set(listed) <= set(lessons.bundled())


def test_the_course_is_every_lesson_in_teaching_order(export):
    """In French, where a message that cannot be worded would show."""
    made = film(export("--course", "duel.yaml", "--lang", "fr", to="course.html"))["lessons"]
    slugs = [each["slug"] for each in made]
    assert slugs[0] == "wild-mongrel" and slugs[-1] == "duel"
    assert set(lessons.bundled()) <= set(slugs) and len(set(slugs)) == len(slugs)
    assert slugs.index("beguiler") < slugs.index("living-death") < slugs.index("baton")
    assert made[0]["chapter"].startswith("La priorité")


def test_a_card_frame_is_in_french_down_to_its_subtypes(export):
    parts = film(export("living-death", "--lang", "fr", to="a.html"))["parts"]
    assert "Créature — Guivre" in [part.get("line") for part in parts]


def test_files_of_one_name_get_links_of_their_own(export):
    page = export("duel.yaml", "duel.yaml", "--title", "Twice", to="a.html")
    assert [each["slug"] for each in film(page)["lessons"]] == ["duel", "duel-2"]
    assert "<title>Twice</title>" in page


@pytest.mark.parametrize("ending", [".html", ".md", ".worksheet.html"])
@pytest.mark.parametrize(
    ("name", "term"), [("baton", "the baton"), ("sample-game", "Nothing is left to resolve")]
)
def test_the_other_games_keep_their_own_terms(export, name, term, ending):
    assert term in export(name, to="a" + ending)


def test_standard_output_gets_the_export_alone(judge, export):
    printed = judge("export", "-", "-o", "-", "--format", "markdown", input=Path("duel.yaml").read_text())
    assert printed.stdout.partition("\n")[2] == export("duel.yaml", to="a.md").partition("\n")[2]


@pytest.mark.parametrize("to", ["a.html", "a.md"])
def test_an_undecided_scenario_is_exported_with_the_reason(judge, to):
    result = judge("export", "undecided.yaml", "-o", to)
    assert result.exit_code == 0 and "undecided.yaml is undecided" in result.stderr
    assert "Ann has to choose" in Path(to).read_text(encoding="utf-8")


def test_so_is_one_that_is_undecided_before_its_first_step(export):
    Path("early.yaml").write_text(
        "cards: {Ogre: {type: Creature, power: 1, toughness: 0}}\n"
        "players: {Ann: {battlefield: [Ogre, Blood Artist]}, Bob: {}}\nscript: []\n"
    )
    assert "Ann has to choose" in export("early.yaml", to="a.md")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("duel.yaml -o missing/a.html", "Cannot write missing/a.html"),
        ("duel.yaml -o . --format html", "Cannot write ."),
        ("duel.yaml -o a.pdf", "does not tell which format"),
        ("duel.yaml -o duel.yaml --format html", "would be overwritten"),
        ("-o old.html", "No scenario is named"),
        ("duel.yaml lving-death -o old.html", '"living-death"'),
        ("duel.yaml bad.yaml -o old.html", "bad.yaml:1:"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_no_file(judge, arguments, cause):
    Path("bad.yaml").write_text("players: 3")
    Path("old.html").write_text("last week's")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = judge("export", *arguments.split())
    assert result.exit_code == 2 and cause in result.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_manuals_own_question_is_asked(export):
    example = re.search(r"```yaml\n(.*?)```", (DOCS / "teaching.md").read_text(encoding="utf-8"), re.S)[1]
    Path("example.yaml").write_text(example, encoding="utf-8")
    assert "**B. 3**" in export("example.yaml", to="a.md")


def test_the_workshops_commands_run_and_its_links_lead_to_what_it_says(judge):
    guide = (DOCS / "workshop.md").read_text(encoding="utf-8")
    for command in re.findall(r"^judge (export .*)", guide.replace("\\\n", ""), re.M):
        assert judge(*shlex.split(command)).exit_code == 0
    data = film(Path("priority.html").read_text(encoding="utf-8"))
    moments = {each["slug"]: each["moments"] for each in data["lessons"]}
    stops = re.findall(r'`#([a-z-]+)/(\d+)` \| "([^"]+)"', guide)
    assert len(stops) == guide.count("| `#") > 5
    for slug, place, quoted in stops:
        told = [data["parts"][each] for each in moments[slug][int(place)]["told"]]
        assert quoted in " ".join(each["text"] for each in told), (slug, place)


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (b"<svg/>", "--pictures . -o a.html", "Shock.png is not a picture"),
        (b"\x89PNG" + bytes(2**21), "--pictures . -o a.html", "over 2 MB"),
        (b"", "--pictures gone -o a.html", "Cannot read gone"),
        (b"", "--pictures . -o a.md", "Only the replay"),
    ],
    ids=["no picture", "large", "no folder", "no page"],
)
def test_pictures_that_cannot_be_used_are_refused(judge, content, arguments, cause):
    Path("Shock.png").write_bytes(content)
    result = judge("export", "duel.yaml", *arguments.split())
    assert result.exit_code == 2 and cause in result.stderr
