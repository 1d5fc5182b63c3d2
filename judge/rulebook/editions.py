"""Which rule book each edition is, and what has changed since the book that its fingerprints come from."""

from __future__ import annotations

from datetime import date

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

APPLIED_AS_OF = {"current": "September 25, 2026", "2014": "May 1, 2014"}
"""The rules that the judge applies."""
NUMBERED_AS_OF = {"current": "June 19, 2026", "2014": "May 1, 2014"}
"""The whole books that it was checked against. Its numbers are theirs, but for those in `RENUMBERED`."""
RENUMBERED = {"current": {"704.5z": "704.5y"}, "2014": {}}
"""The number that a cited rule had in that book, by the one that it has now."""
REVISED = {"current": {"605.1a": "August 7, 2026"}, "2014": {}}
"""The rules that have changed since that book, each with the first book to have it as it is applied."""


def day(written: str) -> date | None:
    """A date as a rule book writes it. `strptime` would go by the user's locale."""
    try:
        month, number, year = written.replace(",", "").split()
        return date(int(year), _MONTHS.index(month.capitalize()) + 1, int(number))
    except ValueError:
        return None


def is_before(one: str, other: str) -> bool:
    first, second = day(one), day(other)
    return bool(first and second and first < second)
