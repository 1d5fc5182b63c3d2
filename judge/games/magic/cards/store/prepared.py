"""Keeps what is slow to make from the package's own data files beside the store, for the next process."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, msgpack

from judge.home import store_path

T = TypeVar("T")


def prepared(name: str, sources: Sequence[Path], make: Callable[[], T], kind: type[T]) -> T:
    """What `make` gives. It is made again when a source changes, and is kept only where there is a store."""
    path = store_path().with_name(f"{name}.cache")
    stamp = repr([(str(each), (status := each.stat()).st_mtime_ns, status.st_size) for each in sources])
    heading = f"{stamp}\n".encode(errors="replace")
    with suppress(OSError, DecodeError, UnicodeDecodeError):
        if (kept := path.read_bytes()).startswith(heading):
            return msgpack.decode(kept[len(heading) :], type=kind)
    made = make()
    if os.path.exists(store_path()):
        from judge.writing import write_bytes

        with suppress(OSError):
            write_bytes(path, heading + msgpack.encode(made))
    return made
