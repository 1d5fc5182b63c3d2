import os
import select
import subprocess
import sys
import time

import pytest
from calling import Call
from playing import play
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from typer.testing import CliRunner

from judge import batch, lessons
from judge.cli import app
from judge.play.prompt import Names
from judge.referee.referee import Referee
from judge.talk.draft import Draft, as_yaml

SHOCK = "Ann casts Shock on Bob\nit resolves"


def test_players_and_cards_come_when_mentioned_and_are_shown_as_assumptions():
    call = Call("ann activates gideon's lawkeeper on bob's grizzly bears")
    for assumed in (
        "Ann is a player",
        "Bob is a player",
        "Ann has Gideon's Lawkeeper",
        "Bob has Grizzly Bears",
    ):
        assert f"Assumed: {assumed}" in call.said
    assert call.verdicts == ["legal"]
    call.replayed()


def test_it_is_the_turn_of_whoever_acts_first_unless_that_was_said():
    lines = "Bob has Grizzly Bears\nAnn casts Shock on the Bears"
    assert Call(lines).verdicts == ["legal"]
    assert Call(lines).table.active == "Ann"
    assert Call(f"It is Bob's turn\n{lines}").table.active == "Bob"
    assert Call("It is Bob's turn\nAnn casts Grizzly Bears").verdicts == ["illegal"]


def test_a_guess_at_whose_card_it_is_gives_way_to_one_that_makes_the_action_legal():
    call = Call("""
        cards: {Brace: {type: Instant, text: "Target creature you control gets +0/+3 until end of turn."}}
        Ann casts Brace on Grizzly Bears
    """)
    assert call.verdicts == ["legal"]
    assert "Ann has Grizzly Bears" in call.said


def test_a_guess_can_be_corrected():
    call = Call("Ann casts Shock on Grizzly Bears\nBob joins\nGrizzly Bears belongs to Ann")
    assert [len(player.zones["battlefield"]) for player in call.table.players] == [1, 0]


def test_saying_what_was_assumed_adds_no_second_card():
    call = Call("Ann casts Shock on Bob's Grizzly Bears\nBob has Grizzly Bears\nAnn has two Forests")
    assert [len(player.zones["battlefield"]) for player in call.table.players] == [2, 1]


def test_a_permanent_that_is_mentioned_late_was_there_all_along():
    call = Call("""
        cards: {Greeter: {power: 1, toughness: 1, text: "Whenever another creature enters, you gain 1 life."}}
        Ann casts Grizzly Bears
        the stack resolves
    """)
    assert "That changes" not in call.said
    assert "That changes what came before" in call.say("Bob has Greeter")
    assert call.life() == {"Ann": 20, "Bob": 21}


@pytest.mark.parametrize(
    ("slip", "part"),
    [
        ("Ann casts Shokc on Bob", 'Did you mean "Shock"?'),
        ("Ann csats Shock", "a slip for “casts”"),
        ("Bbo casts Shock on Ann", "Did you mean Bob?"),
        ("Ann casts Shock on Grizly Bears", "Grizzly Bears"),
        ("Ann casts Shock right now", "does not understand “right now”"),
        ("Ann has Blorp the Unreal", "no card"),
        ("Ann attacks with Bird token", "No Bird Token has been made"),
        ("Grizzly Bears has flying", "cannot be set up"),
        ("{player: Ann, cast: Shock", "closing }"),
        ("rules: 1993", "2014"),
        ("save /", "cannot be written"),
        ("[bold]\x1b[2J", "not a sentence"),
    ],
)
def test_where_only_exact_sentences_go_a_slip_is_explained_and_costs_nothing(slip, part):
    call = Call(f"choices: ask\n{SHOCK}")
    before = (as_yaml(call.session.draft), call.table)
    assert part in call.say(slip)
    assert (as_yaml(call.session.draft), call.table) == before
    call.say(SHOCK)
    assert call.life() == {"Ann": 20, "Bob": 16}


def test_a_question_is_asked_and_its_answer_is_saved():
    call = Call("Ann casts Shock on Bob\nAnn casts Shock")
    assert "? Ann has to choose" in call.said
    assert "waiting for an answer" in call.say("Bob passes")
    assert "does not answer" in call.say("purple")
    call.say("Ann\nthe stack resolves")
    assert call.life() == {"Ann": 18, "Bob": 18}
    assert "choose: Ann, for: Shock" in as_yaml(call.session.draft)
    call.replayed()


def test_what_the_judge_cannot_rule_on_is_left_out():
    call = Call("cards: {Riddle: {type: Instant, text: Sing the moon to sleep.}}\n" + SHOCK)
    before = call.table
    assert "UNDECIDED" in call.say("Ann casts Riddle")
    assert call.table == before
    call.say("handle Riddle by hand\nAnn casts Riddle\nBob loses 3 life")
    assert call.verdicts == ["legal", "legal"]
    assert call.life()["Bob"] == 15
    call.replayed()


def test_undo_takes_back_lines_one_by_one_even_past_an_objection():
    call = Call()
    tables = []
    for line in (
        "Ann attacks with a 2/2",
        "Before that, Bob casts Shock on the 2/2",
        "it resolves",
        "Bob is at 5",
    ):
        tables.append(call.table)
        call.say(line)
    assert call.verdicts == ["illegal", "legal"]
    call.replayed()
    for table in reversed(tables):
        call.say("undo")
        assert call.table == table
    assert "nothing to undo" in call.say("undo")


def test_what_if_shows_the_outcome_and_keeps_nothing():
    call = Call(SHOCK)
    before = as_yaml(call.session.draft)
    assert "now 16" in call.say("what if Ann casts Shock on Bob?")
    assert as_yaml(call.session.draft) == before
    assert call.life()["Bob"] == 18


def test_options_lists_only_what_is_legal():
    call = Call("Ann has Grizzly Bears and Shock in hand\nBob has Shock in hand")
    said = call.say("options")
    assert "Ann casts Grizzly Bears" in said
    assert "Bob casts" not in said
    said = call.say("Ann casts Shock on Bob\noptions")
    assert "Ann casts Grizzly Bears" not in said
    assert "- Bob casts Shock" in said


def test_why_board_and_stack():
    call = Call("Ann casts Shock on Grizzly Bears\nBob responds with Shock on Ann")
    assert "Ann passes" in call.say("why")
    assert "Grizzly Bears 2/2" in call.say("board")
    assert "Shock → Ann" in call.say("stack")


def test_save_replaces_someone_elses_file_only_when_asked_twice(tmp_path):
    path = tmp_path / "call.yaml"
    path.write_text("mine")
    call = Call(SHOCK)
    assert "already exists" in call.say(f"save {path}")
    assert path.read_text() == "mine"
    call.say(f"save {path}")
    assert Call(SHOCK, file=str(path)).life()["Bob"] == 16


def test_one_more_line_plays_only_itself(monkeypatch):
    call = Call("Bob is at 900\n" + "Ann casts Shock on Bob\nit resolves\n" * 20)
    taken, take = [], Referee.take
    monkeypatch.setattr(Referee, "take", lambda self, step: (taken.append(step.index), take(self, step)))
    call.say("Ann casts Shock on Ann\nit resolves\nundo\nwhat if Bob casts Shock on Ann")
    assert set(taken) == {40, 41, 42}


@pytest.mark.parametrize("game", ["wow", "calamyths"])
def test_the_other_games(game):
    call = Call("Ann attacks Bob with a 2/2\ngo to the end step", game=game)
    assert call.verdicts == ["legal"]
    call.replayed()


ONE_SCENARIO = [name for name, path in lessons.bundled().items() if "\n---" not in path.read_text("utf-8")]


@pytest.mark.parametrize("name", ONE_SCENARIO)
def test_a_lesson_taken_step_by_step_and_saved_is_ruled_the_same(name):
    (record,) = batch.run_file(name)
    wanted = {ruling.index: ruling.verdict for ruling in record.rulings}
    call = Call(file=name, game=record.game)
    whole, table = call.session.draft, call.session.table
    for count in range(len(whole.lines) + 1):
        table.show(Draft(whole.head, whole.lines[:count]))
    stepwise = {index: ruling.verdict for index, ruling in table.rulings().items()}
    assert stepwise.items() <= wanted.items()
    saved = play(as_yaml(whole))
    assert {each["index"]: each["verdict"] for each in saved["rulings"]} == stepwise
    assert not saved["failed_expectations"]


def test_completion_goes_by_the_longest_stretch_that_starts_a_name():
    names = Names(Call(SHOCK).session)

    def completed(text):
        found = names.get_completions(Document(text), CompleteEvent())
        return [text[: len(text) + each.start_position] + each.text for each in found]

    assert completed("Ann casts swords to p") == ["Ann casts Swords to Plowshares"]
    assert "Ann activates" in completed("Ann activ")
    assert "undo" in completed("un")


def test_a_pipe_and_a_file_that_cannot_be_used():
    result = CliRunner().invoke(app, ["play"], input=f"\ufeff{SHOCK}\r\nquit\nAnn casts Shock on Ann\n")
    assert (result.exit_code, result.output.count("LEGAL")) == (0, 1)
    assert CliRunner().invoke(app, ["play", "nowhere/nothing.yaml"]).exit_code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_has_completion_and_history(tmp_path):
    ours, theirs = os.openpty()
    environment = os.environ | {"JUDGE_HOME": str(tmp_path), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    command = [sys.executable, "-m", "judge", "play", "--lang", "en"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)

    def type_and_await(keys, *texts):
        os.write(ours, keys)
        seen, deadline = b"", time.monotonic() + 60
        for text in texts:
            while text not in seen:
                assert time.monotonic() < deadline, seen
                seen += os.read(ours, 4096) if select.select([ours], [], [], 1)[0] else b""
            seen = seen.partition(text)[2]

    try:
        prompt = b"\x1b[?2004h"
        type_and_await(b"", prompt)
        type_and_await(b"Ann casts Grizzly B\t", b"ears")
        type_and_await(b"\r", b"LEGAL", prompt)
        type_and_await(b"\x1b[A", b"Bears")
        type_and_await(b"\r", b"LEGAL", prompt)
        os.write(ours, b"\x04")
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
