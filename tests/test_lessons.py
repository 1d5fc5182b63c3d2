"""What must hold of every scenario that ships with the package, whatever its game."""

import io
import json
import tomllib

import pytest
from msgspec.structs import replace
from rich.console import Console

from judge import batch, lessons
from judge.record import Translated
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_json
from judge.render.page import Page
from judge.render.terminal import Terminal

FILES = sorted(lessons.FOLDER.glob("*/*.yaml"))
every_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def test_names_are_unique_across_games():
    assert len(lessons.bundled()) == len(FILES) > 0


@every_file
def test_it_is_clean_and_gives_no_warning(path):
    for record in batch.run_file(path.stem):
        answer = json.loads(to_json(record, Catalogue(game=record.game)))
        assert answer["outcome"] == "clean", (answer["error"], answer["failed_expectations"])
        assert answer["warnings"] == []


@every_file
def test_annotations_do_not_change_the_verdicts(path):
    for scenario in batch.load(str(path)):
        script = tuple(replace(step, ruling=None, rules=()) for step in scenario.script)
        bare = replace(scenario, script=script)
        with_them, without = run_scenario(scenario), run_scenario(bare)
        assert refusals(without) == refusals(with_them)
        assert without.end == with_them.end
        assert without.outcome == ("flagged" if refusals(without) else "clean")


@every_file
def test_each_illegal_step_names_its_rule(path):
    for scenario in batch.load(str(path)):
        assert [step.line for step in scenario.script if step.ruling == "illegal" and not step.rules] == []


def refusals(record):
    return [(each.index, each.verdict, each.rules) for each in record.rulings if each.refused]


@every_file
@pytest.mark.parametrize("verbose", [False, True])
def test_the_narration_fits_80_columns(path, verbose):
    for record in batch.run_file(str(path)):
        screen = io.StringIO()
        Terminal(Page(Console(file=screen, width=80)), Catalogue(game=record.game)).run(record, verbose)
        lines = screen.getvalue().splitlines()
        assert max(map(len, lines)) <= 80
        assert not [line for line in lines if line.endswith("×") or line.lstrip().startswith("×")]


@every_file
def test_its_prose_is_in_both_languages(path):
    for scenario in batch.load(str(path)):
        notes = [step.note for step in scenario.script if step.note]
        for prose in filter(None, (scenario.title or "no title", scenario.about, *notes)):
            assert isinstance(prose, Translated) and {"en", "fr"} <= prose.texts.keys(), prose


def test_the_course_places_every_lesson_once_under_a_titled_chapter():
    chapters = tomllib.loads((lessons.FOLDER / "course.toml").read_text(encoding="utf-8"))
    assert sorted(name for names in chapters.values() for name in names) == sorted(lessons.bundled())
    assert len(FILES) >= 110
    assert [name for name in chapters if not Catalogue().template(f"course.{name}")] == []


@every_file
def test_it_states_its_level(path):
    assert path.read_text(encoding="utf-8").count("\nlevel: ") == len(batch.load(str(path)))


@pytest.mark.parametrize("path", sorted(lessons.FOLDER.glob("magic/*.yaml")), ids=lambda path: path.stem)
def test_under_the_other_edition_it_holds_or_says_that_it_does_not_fit(path):
    (own,) = batch.load(str(path))
    other = "current" if own.setup.options.get("rules") == "2014" else "2014"
    (record,) = batch.run_file(str(path), other)
    answer = json.loads(to_json(record, Catalogue()))
    assert answer["outcome"] == "clean"
    assert ["fits only" in warning for warning in answer["warnings"]] == [True] * own.fixed_rules
