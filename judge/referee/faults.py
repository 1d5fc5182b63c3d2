"""A fault in the judge itself ends one scenario as undecided, and no other."""

from __future__ import annotations

import os

from judge.record import Message, Problem, Record, say


def cause_of(fault: Exception) -> Message:
    """`JUDGE_DEBUG` lets the traceback through instead."""
    if os.environ.get("JUDGE_DEBUG"):
        raise fault
    return say("referee.internal", error=f"{type(fault).__name__}: {fault}")


def internal(record: Record, fault: Exception) -> Record:
    """What is left of a record after the fault."""
    return Record(
        file=record.file,
        document=record.document,
        outcome="undecided",
        game=record.game,
        title=record.title,
        internal=True,
        problem=Problem(cause=cause_of(fault), fix=say("referee.internal_fix")),
    )
