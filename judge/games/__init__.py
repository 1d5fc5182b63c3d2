"""The games. Each is a package here with a `vocabulary.VOCABULARY` and a `game.new_game`."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from judge.kernel.vocabulary import Vocabulary

if TYPE_CHECKING:
    from judge.kernel.game import AnyGame
    from judge.kernel.guide import Guide
    from judge.kernel.setup import Setup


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
