"""`judge quiz` and `judge run --step`."""

import re
from pathlib import Path

import pytest
from rich.console import Console

from judge.render import prose
from judge.render.catalogue import Catalogue
from judge.render.classroom import step_through
from judge.render.page import Page

pytestmark = pytest.mark.usefixtures("classroom")


def replies(lesson, shift=0):
    letters = (prose.LETTERS[(each.answer + shift) % len(each.options)] for each in lesson.questions)
    return "".join(f"{letter}\n" for letter in letters)


@pytest.mark.parametrize("name", ["duel.yaml", "leonin-arbiter", "baton", "sample-game"])
def test_the_score(judge, lesson, name):
    made = lesson(name)
    count = len(made.questions)
    assert judge("quiz", name, input=replies(made)).stdout.endswith(f"Score: {count} out of {count}.\n")
    wrong = judge("quiz", name, input=replies(made, 1)).stdout
    assert wrong.endswith(f"Score: 0 out of {count}.\n") and wrong.count("✗ No. The answer is") == count


def test_the_answer_is_told_after_the_question_and_once(judge):
    before, after = judge("quiz", "duel.yaml", input="b\n").stdout.split("Your answer")[:2]
    assert "Is that legal?" in before and "ILLEGAL" not in before
    assert "✓ Right." in after and after.count("Bob needs priority") == 1


def test_the_card_that_a_question_is_about_is_shown(judge):
    assert re.search(
        r"The cards\n  Lightning Bolt · {R} · Instant · red\n.*3 damage", judge("quiz", "duel.yaml").stdout
    )


def test_an_answer_may_be_typed_out_and_a_slip_costs_nothing(judge):
    printed = judge("quiz", "duel.yaml", input="z\n\nNo\n YES \nq\n").stdout
    assert printed.count("Type one letter") == 2
    assert printed.endswith("Score: 2 out of 2.\n")


def test_the_end_of_input_ends_the_quiz(judge):
    result = judge("quiz", "duel.yaml", "beguiler", input="a\n")
    assert result.exit_code == 0 and result.stdout.endswith("Score: 0 out of 1.\n")


def test_the_quiz_in_french(judge):
    printed = judge("quiz", "duel.yaml", "--lang", "fr", input="b\n").stdout
    assert "Est-ce légal" in printed and printed.endswith("1 sur 1.\n")


def test_an_undecided_quiz_says_so(judge):
    assert "UNDECIDED" in judge("quiz", "undecided.yaml", input="a\n" * 9).stdout


@pytest.mark.parametrize(("name", "cause"), [("-", "standard input"), ("begiler", '"beguiler"')])
def test_a_quiz_needs_a_scenario(judge, name, cause):
    result = judge("quiz", name)
    assert (result.exit_code, result.stdout) == (2, "") and cause in result.stderr


def test_stepping_shows_one_moment_for_each_key(lesson):
    made, console, screens = lesson("duel.yaml"), Console(width=100, record=True), []

    def wait():
        screens.append(console.export_text())
        return True

    step_through(made.record, made.moments, Page(console), Catalogue(), wait)
    assert len(screens) == len(made.moments) - 1
    assert "At the start" in screens[0] and "priority" not in screens[0]
    assert "ILLEGAL" in screens[2] and "Shock" not in screens[2]
    assert "Ann casts Shock" in screens[3] and "Bob casts" not in screens[3]
    assert "Clean" in console.export_text()


def test_q_plays_to_the_end_without_waiting(judge, monkeypatch):
    from judge.cli import stepping

    waits, wait = [], stepping._wait
    monkeypatch.setattr(stepping, "_wait", lambda hint: waits.append(wait(hint)) or waits[-1])
    assert "Clean" in judge("run", "--step", "duel.yaml", input="\n\nq\n\n").stdout
    assert waits == [True, True, False]


@pytest.mark.parametrize(
    ("name", "code"), [("fireball", 0), ("illegal-plays", 0), ("bad.yaml", 2), ("undecided.yaml", 3)]
)
def test_stepping_ends_as_a_run_does(judge, name, code):
    Path("bad.yaml").write_text("players: 3")
    stepped, whole = judge("run", "--step", name), judge("run", name)
    assert stepped.exit_code == whole.exit_code == code
    assert stepped.output.partition("At the end")[2] == whole.output.partition("At the end")[2]


@pytest.mark.parametrize("name", ["leonin-arbiter", "suspend"])
def test_the_title_and_the_notes_wait_for_the_last_answer(judge, lesson, name):
    made = lesson(name)
    before, _, after = judge("quiz", name, input=replies(made)).stdout.rpartition("Your answer")
    title = Catalogue().text(made.title)
    assert "Note:" not in before and title not in before
    assert "Note:" in after and title in after


def test_the_result_lists_what_was_missed_and_a_wrong_option_is_explained(judge, lesson):
    made = lesson("beguiler")
    mistaken = (prose.LETTERS[next(iter(each.mistakes), each.answer)] for each in made.questions)
    story, result = judge("quiz", "beguiler", input="\n".join(mistaken)).stdout.split("To look at again")
    assert "That choice would be right if targets were not checked again" in story
    assert result.count("The answer:") == 1 and "How many creatures" in " ".join(result.split())
