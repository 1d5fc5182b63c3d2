"""Walks a script through a game: implied passes, shortcuts, objections, answers, claims and verdicts."""

from judge.referee.run import run_scenario

__all__ = ["run_scenario"]
