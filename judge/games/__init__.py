"""The games. Each is a package here with a `vocabulary.VOCABULARY` and a `game.new_game`."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from judge.kernel.vocabulary import Vocabulary

if TYPE_CHECKING:
    from judge.kernel.game import AnyGame
    from judge.kernel.guide import Guide
    from judge.kernel.setup import Setup
    from judge.record import Translated


def names() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/vocabulary.py"))


def vocabulary(game: str) -> Vocabulary:
    found: Vocabulary = import_module(f"{__name__}.{game}.vocabulary").VOCABULARY
    return found


def guide(game: str, setup: Setup) -> Guide:
    """The game's own `guide.Guide`, if it has one."""
    module = f"{__name__}.{game}.guide"
    made: Guide = import_module(module if find_spec(module) else "judge.kernel.guide").Guide(setup)
    return made


def new_game(game: str, setup: Setup) -> AnyGame:
    """The position laid out, before its first step begins. Raises `Invalid`."""
    made: AnyGame = import_module(f"{__name__}.{game}.game").new_game(setup)
    return made


def plain_text(game: str, name: str) -> Translated | None:
    """What a bundled card's face does, in our own words, a paragraph a line. None if it has no text."""
    from judge.record import Translated

    texts = _plain_texts(game).get(name)
    return Translated(texts) if texts else None


@cache
def _plain_texts(game: str) -> dict[str, dict[str, str]]:
    import tomllib

    path = Path(__file__).parent / game / "plain_texts.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
