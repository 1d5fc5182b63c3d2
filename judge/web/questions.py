"""A live quiz's question, in words. What may be shown at once is apart from what waits for the reveal."""

from __future__ import annotations

from typing import Any

from msgspec import Struct


class Situation(Struct, frozen=True):
    premises: str
    story: list[str]
    facts: list[str]
    seats: list[dict[str, Any]]
    cards: list[dict[str, str]]
    prompt: str
    options: list[str]


class Solution(Struct, frozen=True):
    answer: int
    reason: str
    lesson: str
    """Its title. That may state the point, so only its last question has it."""
    topic: str


class Question(Struct, frozen=True):
    situation: Situation
    solution: Solution
    board: str
    """A self-contained page, or nothing."""
