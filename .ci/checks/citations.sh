#!/usr/bin/env bash
# Every rule number that the judge can cite is in that edition's rule book.
# The tests skip without the books, so their absence is a failure here.
test -f "$SHARED/data/rules/comprehensive-current.txt"
python -m pytest -q tests/games/magic/rules/test_citations.py
