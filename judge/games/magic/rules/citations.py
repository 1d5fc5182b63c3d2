"""The numbers of the general rules, which `citations.toml` lists."""

from pathlib import Path

from judge import plain_toml
from judge.games.magic.rules.registry import Numbers, Rules


def _numbers(written: str) -> Numbers:
    today, then = (None if number == "-" else number for number in written.split(", "))
    return today, then


_LISTED = plain_toml.load(Path(__file__).with_suffix(".toml"))
RULES = Rules({name: _numbers(written) for name, written in _LISTED.items()})
