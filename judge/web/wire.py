"""What the server and a worker say to each other, and what a refused client is told."""

from __future__ import annotations

from typing import Any

import msgspec

from judge.render.catalogue import Catalogue
from judge.web.limits import Refusal


class Task(msgspec.Struct, frozen=True):
    job: str
    arguments: dict[str, Any]
    language: str
    """Of a refusal."""
    seconds: float


class Outcome(msgspec.Struct, frozen=True):
    status: int
    body: msgspec.Raw
    """JSON, which the server passes on unread."""
    swollen: bool


def refusal_body(refusal: Refusal, language: str) -> bytes:
    return msgspec.json.encode({"error": Catalogue(language).sentence(refusal.reason)})
