"""Where imported data is kept: the card store, and the rule books beside it."""

from __future__ import annotations

import os
import sys
from pathlib import Path


def store_path() -> Path:
    if home := os.environ.get("JUDGE_HOME"):
        return Path(home).expanduser() / "cards.sqlite"
    return _user_data() / "cards.sqlite"


def _user_data() -> Path:
    """Every run asks, and the usual answer on Linux is known without loading platformdirs."""
    base = os.environ.get("XDG_DATA_HOME", os.path.expanduser("~/.local/share"))
    if sys.platform == "linux" and base.startswith("/") and "ANDROID_DATA" not in os.environ:
        return Path(base.strip(), "judge")
    from platformdirs import user_data_path

    return user_data_path("judge", appauthor=False)


def book_path(edition: str) -> Path:
    return store_path().with_name(f"rules-{edition}.json")
