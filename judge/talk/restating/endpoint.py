"""Which model is asked, and where."""

from __future__ import annotations

import math
import os
from dataclasses import dataclass, field

USUAL_SECONDS = 60.0
MOST_SECONDS = 3600.0


@dataclass(frozen=True)
class Endpoint:
    model: str
    url: str = field(default="", repr=False)
    """It may hold a password."""
    key: str = field(default="", repr=False)
    seconds: float = USUAL_SECONDS
    """For one request."""


def configured(model: str | None) -> Endpoint | None:
    """None leaves the name to `JUDGE_MODEL`, and an empty one turns the model off."""
    name = (os.environ.get("JUDGE_MODEL", "") if model is None else model).strip()
    if not name:
        return None
    url, key = (os.environ.get(each, "").strip() for each in ("JUDGE_MODEL_URL", "JUDGE_MODEL_KEY"))
    return Endpoint(name, url, key, _seconds(os.environ.get("JUDGE_MODEL_TIMEOUT", "")))


def _seconds(written: str) -> float:
    try:
        seconds = float(written)
    except ValueError:
        return USUAL_SECONDS
    return min(seconds, MOST_SECONDS) if math.isfinite(seconds) and seconds > 0 else USUAL_SECONDS
