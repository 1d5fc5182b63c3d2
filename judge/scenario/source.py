"""From a path to text, whatever program saved the file."""

from __future__ import annotations

import codecs
import os
import sys
from contextlib import suppress

from judge.kernel.errors import Invalid
from judge.names import nearest
from judge.record import Message, say
from judge.scenario.limits import BYTES, exceeded

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read(path: str) -> str:
    data = _bytes(path)
    if len(data) > BYTES:
        raise exceeded("megabytes", None)
    return decode(data)


def decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    for half, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if half.count(0) > len(half) / 2:
            return encoding
    return None


def _decode_line(line: bytes) -> str:
    """A file that two editors have saved may be UTF-8 on some lines and Windows-1252 on others."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _bytes(path: str) -> bytes:
    if os.path.isdir(path):
        raise Invalid(say("load.folder", path=path), fix=say("load.fix_folder"))
    try:
        if path == "-":
            return sys.stdin.buffer.read(BYTES + 1) if sys.stdin else b""
        with open(path, "rb") as file:
            return file.read(BYTES + 1)
    except FileNotFoundError:
        raise Invalid(say("load.no_file", path=path), fix=_similar_file(path)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        cause = say("load.unreadable", path=path, reason=reason)
        raise Invalid(cause, fix=say("load.fix_unreadable")) from None


def _similar_file(path: str) -> Message:
    folder, name = os.path.split(path)
    with suppress(OSError):
        files = sorted(each for each in os.listdir(folder or ".") if each.lower().endswith((".yaml", ".yml")))
        by_stem = {os.path.splitext(each)[0]: each for each in files}
        if stem := nearest(os.path.splitext(name)[0], by_stem):
            return say("load.did_you_mean", word=os.path.join(folder, by_stem[stem]))
    return say("load.fix_no_file")
