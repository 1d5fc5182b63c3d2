import tomllib
from pathlib import Path

import pytest

import judge
from judge import plain_toml


def test_every_file_of_the_package_is_read_as_tomllib_reads_it():
    for path in Path(judge.__file__).parent.rglob("*.toml"):
        assert plain_toml.load(path) == tomllib.loads(path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize(
    "text",
    ['a = "b" # "c"', 'a.b = "c"', '"a = b" = "c"', r'a = "b\\"', r'a = "\"b\n"', 'a = ""', '[a]\nb = "c"'],
)
def test_so_are_other_forms(tmp_path, text):
    (path := tmp_path / "texts.toml").write_text(text)
    assert plain_toml.load(path) == tomllib.loads(text)


def test_a_key_that_stands_twice_is_refused(tmp_path):
    (path := tmp_path / "texts.toml").write_text('a = "b"\na = "c"')
    with pytest.raises(tomllib.TOMLDecodeError):
        plain_toml.load(path)
