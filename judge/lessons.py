"""The scenarios that ship with the package."""

from __future__ import annotations

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
FOLDER = _PACKAGE / "scenarios" if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent / "scenarios"
"""Inside the package once it is installed; beside it in a checkout."""


def bundled() -> dict[str, Path]:
    """By short name, such as `living-death`, grouped by game."""
    return {path.stem: path for path in sorted(FOLDER.glob("*/*.yaml"))}


def find(name: str) -> Path | None:
    """The lesson of that short name, without listing them all."""
    places = (folder / f"{name}.yaml" for folder in FOLDER.iterdir())
    return next((path for path in places if os.path.isfile(path)), None)


def course() -> dict[str, list[str]]:
    """Every bundled lesson's name, by chapter, in teaching order."""
    import tomllib

    chapters: dict[str, list[str]] = tomllib.loads((FOLDER / "course.toml").read_text(encoding="utf-8"))
    placed = {name for names in chapters.values() for name in names}
    for name, path in bundled().items():
        if name not in placed:
            chapters.setdefault(path.parent.name, []).append(name)
    return {chapter: names for chapter, names in chapters.items() if names}


def french_names(game: str) -> dict[str, str]:
    """Those of the cards that the lessons invent, by English name."""
    import tomllib

    by_game = tomllib.loads((FOLDER / "french_names.toml").read_text(encoding="utf-8"))
    names: dict[str, str] = by_game.get(game, {})
    return names
