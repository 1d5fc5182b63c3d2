"""Where imported data is kept: the card store, and the rule books beside it."""

from __future__ import annotations

import os
from pathlib import Path


def store_path() -> Path:
    if home := os.environ.get("JUDGE_HOME"):
        return Path(home).expanduser() / "cards.sqlite"
    from platformdirs import user_data_path

    return user_data_path("judge", appauthor=False) / "cards.sqlite"
