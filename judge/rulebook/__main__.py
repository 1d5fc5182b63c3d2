"""`python -m judge.rulebook BOOK.txt...` takes the fingerprints of the books that the judge follows."""

import sys
from pathlib import Path

from judge.rulebook import fingerprints, official

if __name__ == "__main__":
    for name in sys.argv[1:]:
        book = official.parse(Path(name).read_text("utf-8-sig"), name)
        rows = fingerprints.lines(fingerprints.of_book(book.rules))
        (fingerprints.FOLDER / f"{book.edition}.txt").write_text("".join(rows), "ascii")
