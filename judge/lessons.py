"""The scenarios that ship with the package."""

from __future__ import annotations

from pathlib import Path

_PACKAGE = Path(__file__).parent
FOLDER = _PACKAGE / "scenarios" if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent / "scenarios"
"""Inside the package once it is installed; beside it in a checkout."""


def bundled() -> dict[str, Path]:
    """By short name, such as `living-death`, grouped by game."""
    return {path.stem: path for path in sorted(FOLDER.glob("*/*.yaml"))}
