"""What is kept beside the store is never needed, and never out of date."""

import pytest

from judge.games.magic.cards.store.prepared import prepared


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path))
    (tmp_path / "cards.sqlite").touch()
    (tmp_path / "source").write_text("one")
    return tmp_path


def words(folder, made):
    return prepared("words", [folder / "source"], lambda: [made], list[str])


def test_it_is_made_again_only_when_its_source_changes(folder):
    assert words(folder, "first") == words(folder, "second") == ["first"]
    (folder / "source").write_text("other")
    assert words(folder, "third") == ["third"]


def test_a_damaged_file_is_replaced(folder):
    words(folder, "first")
    kept = folder / "words.cache"
    kept.write_bytes(kept.read_bytes()[:-2])
    assert words(folder, "second") == words(folder, "third") == ["second"]


def test_a_place_that_cannot_be_written_is_left_as_it_was(folder):
    (folder / "words.cache").mkdir()
    assert words(folder, "first") == ["first"]
    assert {each.name for each in folder.iterdir()} == {"cards.sqlite", "source", "words.cache"}


def test_without_a_store_nothing_is_written(folder):
    (folder / "cards.sqlite").unlink()
    assert words(folder, "first") == ["first"]
    assert [each.name for each in folder.iterdir()] == ["source"]
