"""Writes a call out as a scenario file."""

from __future__ import annotations

from pathlib import Path

from judge.kernel.errors import Invalid
from judge.record import say
from judge.writing import write_text


class Saver:
    def __init__(self) -> None:
        self._ours: set[Path] = set()
        """The files that were written, or asked for once already."""

    def save(self, scenario: str, name: str) -> Path:
        """Raises `Invalid` the first time that it would replace a file of somebody else's."""
        path = Path(name.strip("\"'") or "table-call.yaml").expanduser()
        path = path if path.suffix or path.is_dir() else path.with_name(f"{path.name}.yaml")
        if not name:
            numbered = (Path(f"table-call-{number}.yaml") for number in range(2, 10_000))
            path = next(each for each in (path, *numbered) if each in self._ours or not each.exists())
        elif path.is_file() and path.stat().st_size and path not in self._ours:
            self._ours.add(path)
            raise Invalid(say("play.file_exists", path=str(path)))
        try:
            write_text(path, scenario)
        except OSError as error:
            raise Invalid(say("play.cannot_save", path=str(path), reason=error.strerror or "")) from error
        self._ours.add(path)
        return path
