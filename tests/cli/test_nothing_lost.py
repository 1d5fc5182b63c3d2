"""Writes that fail, and imports that meet."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from places import ROOT

from judge import writing
from judge.cli.rules import _LINK
from judge.games.magic.cards.store import importing
from judge.games.magic.cards.store.lookup import Store
from judge.home import store_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full and a limit on file size")


def judge(*words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([sys.executable, "-B", "-m", "judge", *words], cwd=ROOT, text=True, **options)


def small_files():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


def test_a_failed_write_leaves_what_was_there(tmp_path):
    (folder := tmp_path / "out").mkdir()
    (page := folder / "page.html").write_text("good")
    assert judge("export", "beguiler", "-o", page, preexec_fn=small_files).returncode == 2
    assert judge("new", folder / "new.yaml", preexec_fn=small_files).returncode == 2
    assert (list(folder.iterdir()), page.read_text()) == ([page], "good")


def test_links_and_permissions_are_kept(tmp_path):
    (file := tmp_path / "file").touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    writing.write_text(link, "new")
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.parametrize(
    ("words", "said"),
    [(["run", "beguiler", "--format", "json"], "No space left"), (["list", "--lang", "fr"], "est plein")],
)
def test_a_full_disk_is_no_outcome(words, said):
    with open("/dev/full", "w") as full:
        ended = judge(*words, stdout=full)
        assert judge(*words, stdout=full, stderr=full).returncode == 74
    assert ended.returncode == 74
    assert said in ended.stderr and "Traceback" not in ended.stderr


def test_a_file_name_that_is_not_text():
    ended = judge("run", os.fsdecode(b"caf\xe9.yaml"), "--format", "json")
    assert (ended.returncode, json.loads(ended.stdout)["file"]) == (2, "caf?.yaml")


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "cards"))

    def add(name, *sides):
        sides = [{"name": name, "type": "Land", "layout": "normal", **side} for side in sides or [{}]]
        (file := tmp_path / f"{name[:3]}.json").write_text(json.dumps({"meta": {}, "data": {name: sides}}))
        return importing.import_files({name: file})

    return add


def test_imports_take_turns(add):
    with ThreadPoolExecutor(4) as pool:
        assert sorted(each.stored for each in pool.map(add, ["Fen", "Tor", "Lea", "Dell"])) == [1, 2, 3, 4]


def test_a_killed_imports_folder_is_cleared(add):
    left, other = (store_path().with_name(name) for name in ("import-a1b2c3d4", "import-whatever"))
    for file in (left / store_path().name, other / "notes.txt"):
        file.parent.mkdir(parents=True)
        file.touch()
    add("Fen")
    assert (left.exists(), other.exists()) == (False, True)


def test_a_lands_adventure_has_the_colour_of_its_cost(add):
    trip = {"faceName": "Trip", "side": "b", "type": "Sorcery — Adventure", "manaCost": "{2}{U}"}
    add("Inn // Trip", {"faceName": "Inn", "side": "a", "layout": "adventure"}, trip)
    store = Store(store_path())
    assert [face.colors for face in store.printed(store.matches("Inn")[0].key).faces] == [(), ("blue",)]


@pytest.mark.parametrize("name", ["MagicCompRules%201", "MagicComp%20Rules%201", "Comprehensive Rules 1"])
def test_the_names_that_the_rules_have_had(name):
    assert _LINK.search(f'<a href="/{name}.pdf"></a><a href="/{name}.txt">')[1] == f"/{name}.txt"
