import pytest
from platformdirs import user_data_path

from judge.home import store_path


@pytest.mark.parametrize("xdg", [None, "", " ", "/somewhere/else", "relative"])
def test_the_store_is_where_platformdirs_puts_it(monkeypatch, xdg):
    monkeypatch.delenv("JUDGE_HOME", raising=False)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    if xdg is not None:
        monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert store_path() == user_data_path("judge", appauthor=False) / "cards.sqlite"
