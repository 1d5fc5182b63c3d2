import json
import os
import pkgutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import judge
from judge import lessons
from judge.cli import app

HEAD = "mana: assumed\nplayers:\n  Ann: {hand: [Shock]}\n  Bob: {hand: [Shock]}\nscript:\n"
BY_EXIT_CODE = [
    HEAD + "  - {player: Ann, cast: Shock, targets: [Bob]}\n",
    HEAD + "  - {player: Bob, cast: Shock, targets: [Ann]}\n",
    HEAD + "  - {player: Cy, cast: Shock}\n",
    HEAD + "  - {player: Ann, cast: Shock}\n",
]
OUTCOMES = ["clean", "flagged", "invalid", "undecided"]


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for code, text in enumerate(BY_EXIT_CODE):
        Path(f"{code}.yaml").write_text(text)


def invoke(*arguments, **options):
    return CliRunner().invoke(app, arguments, catch_exceptions=False, env={"COLUMNS": "80"}, **options)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def environment(**more):
    unwanted = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "TTY_COMPATIBLE")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {"PYTHONPATH": str(Path(judge.__file__).parent.parent), "TERM": "xterm"} | more


def piped(*arguments, **more):
    command = [sys.executable, "-m", "judge", *arguments]
    return subprocess.run(command, env=environment(**more), capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("code", range(4))
@pytest.mark.parametrize("format", ["text", "json"])
def test_exit_codes(code, format):
    assert invoke("run", f"{code}.yaml", "--format", format).exit_code == code


def test_several_files_all_run_in_order_and_the_highest_code_wins():
    result = invoke("run", "2.yaml", "3.yaml", "0.yaml", "1.yaml", "--format", "json")
    assert result.exit_code == 3
    assert [(each["format"], each["file"], each["outcome"]) for each in answers(result)] == [
        (1, f"{code}.yaml", OUTCOMES[code]) for code in (2, 3, 0, 1)
    ]


def test_a_folder_stands_for_its_files():
    assert [each["outcome"] for each in answers(invoke("run", ".", "--format", "json"))] == OUTCOMES


def test_documents_on_standard_input_are_numbered():
    result = invoke("run", "-", "--format", "json", input="---\n".join(BY_EXIT_CODE))
    assert [(each["document"], each["outcome"]) for each in answers(result)] == list(enumerate(OUTCOMES))


@pytest.mark.parametrize(
    ("step", "cause", "fix"),
    [
        ("{player: Ann, cast: Shock, tragets: [Bob]}", "tragets", "targets"),
        ("{player: Anne, cast: Shock}", "Anne", "Ann"),
        ("{player: Ann, cast: Shok}", "Shok", "Shock"),
        ("{go_to: upkep}", "upkep", "upkeep"),
        ("{player: Ann, cast: [Shock}", "", ""),
    ],
)
def test_bad_input_gives_the_file_the_line_the_cause_and_a_fix(step, cause, fix):
    Path("bad.yaml").write_text(f"{HEAD}  - {step}\n")
    result = invoke("run", "bad.yaml")
    problem, _, advice = result.output.partition("fix:")
    assert result.exit_code == 2
    assert "bad.yaml:6" in problem and step in problem
    assert cause in problem.partition("-->")[0]
    assert fix in advice and advice.strip()
    assert answers(invoke("run", "bad.yaml", "--format", "json"))[0]["error"].startswith("bad.yaml:6: ")


@pytest.mark.parametrize(("name", "fix"), [("living-deth", "living-death"), ("no/such.yaml", "fix:")])
def test_a_missing_file(name, fix):
    result = piped("run", name)
    assert (result.returncode, result.stdout) == (2, "")
    assert name in result.stderr and fix in result.stderr and "Traceback" not in result.stderr


def test_a_lesson_runs_by_name_through_a_pipe_in_80_plain_columns():
    result = piped("run", "leonin-arbiter", LC_ALL="C")
    assert (result.returncode, result.stderr) == (0, "")
    assert "✗ ILLEGAL" in result.stdout and "\x1b" not in result.stdout
    assert max(map(len, result.stdout.splitlines())) == 80


def test_no_color_removes_the_colours():
    red = "31m"
    assert red in piped("run", "beguiler", FORCE_COLOR="1").stdout
    plain = piped("run", "beguiler", FORCE_COLOR="1", NO_COLOR="1").stdout
    assert "ILLEGAL" in plain and red not in plain


def test_the_edition_can_be_overridden():
    (answer,) = answers(invoke("run", "1.yaml", "--rules", "2014", "--format", "json"))
    assert "116.3a" in answer["rulings"][0]["rules"]


def test_list_shows_every_lesson_with_its_title():
    result = invoke("list")
    assert result.exit_code == 0
    assert set(lessons.bundled()) <= {line.split()[0] for line in result.stdout.splitlines() if line.strip()}
    assert "Living Death: five triggers" in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_a_large_batch_keeps_its_order_and_its_language():
    names = [*list(lessons.bundled())[3:33], "no/such.yaml"]
    result = piped("run", *names, "--format", "json", "--lang", "fr")
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [each["file"] for each in found] == names
    assert (result.returncode, found[-1]["outcome"]) == (2, "invalid")
    assert found[5] == json.loads(piped("run", names[5], "--format", "json", "--lang", "fr").stdout)


@pytest.mark.parametrize("part", ["judge.batch.in_english", "judge.render.json.state_data"])
def test_a_fault_in_loading_or_wording_costs_only_that_file(part, monkeypatch):
    real, calls = pkgutil.resolve_name(part), []

    def once_faulty(*arguments):
        calls.append(arguments)
        return real(*arguments) if len(calls) > 1 else 1 / 0

    monkeypatch.delenv("JUDGE_DEBUG", raising=False)
    monkeypatch.setattr(part, once_faulty)
    first, second = answers(invoke("run", "beguiler", "megrim", "--format", "json"))
    assert (first["outcome"], first["internal"], second["outcome"]) == ("undecided", True, "clean")
    assert "report" in first["error"]


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
@pytest.mark.parametrize("options", [[], ["--brief"]])
def test_ctrl_c_ends_a_batch_quietly(options):
    command = [sys.executable, "-m", "judge", "run", *options, *["living-death"] * 500]
    with subprocess.Popen(
        command,
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell's `&` starts pytest with SIGINT ignored, and a child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_the_version_and_shell_completion():
    assert piped("--version").stdout == f"judge {judge.__version__}\n"
    shell = {"_JUDGE_COMPLETE": "complete_bash", "COMP_WORDS": "judge run liv", "COMP_CWORD": "2"}
    assert CliRunner().invoke(app, env=shell, prog_name="judge").stdout == "living-death\n"
