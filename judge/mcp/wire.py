"""What the server and its worker say to each other. An empty `Response` says that the worker is ready."""

from __future__ import annotations

from typing import Any

from msgspec import Struct


class Request(Struct, frozen=True):
    tool: str
    arguments: dict[str, Any]
    seconds: float


class Response(Struct, frozen=True):
    result: dict[str, Any] | None = None
    error: str = ""
