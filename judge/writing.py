"""Writes a file whole or not at all."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.replace("\n", os.linesep).encode(errors="replace"))


def write_bytes(path: Path, content: bytes) -> None:
    """Write beside `path`, then rename. A link is followed, and the file keeps its permissions."""
    if path.exists() and not path.is_file():  # A pipe or a device has nothing to lose, and must stay one.
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))
    if replacing := os.path.lexists(path):
        os.close(os.open(path, os.O_WRONLY))  # A rename alone would replace a read-only file.
    draft = path.with_name(f".judge-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if replacing:
                with suppress(OSError):  # Not every file system has permissions.
                    draft.chmod(path.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def create_text(path: Path, text: str) -> None:
    """Raises `FileExistsError` rather than replace anything."""
    path.touch(exist_ok=False)
    try:
        write_text(path, text)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
