"""Opens a card file, and tells its compression and its provider from its contents."""

from __future__ import annotations

import bz2
import gzip
import lzma
import zipfile
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Any

from msgspec import DecodeError, Raw, Struct, ValidationError
from msgspec.json import Decoder, decode

from judge.games.magic.cards.store import mtgjson, scryfall
from judge.games.magic.cards.store.rows import LooseRuling, Row
from judge.kernel.errors import Invalid
from judge.record import say

_OPENERS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_DAMAGED = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, OSError, RuntimeError)


class _Envelope(Struct):
    object: str | None = None
    data: Raw = Raw()


def read(path: Path, shown: str) -> Iterator[Row | LooseRuling]:
    """`shown` is what to call the file in an error."""
    try:
        with path.open("rb") as file:
            magic = file.read(6)
    except OSError as error:
        raise Invalid(say("store.cannot_open", file=shown, reason=error.strerror or "")) from error
    try:
        for stream in _streams(path, magic):
            with stream:
                yield from _contents(stream)
    except ValidationError as error:
        raise Invalid(
            say("store.not_cards", file=shown, reason=str(error)), fix=say("store.formats")
        ) from error
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Invalid(
            say("store.not_json", file=shown, reason=str(error)), fix=say("store.formats")
        ) from error
    except _DAMAGED as error:
        raise Invalid(
            say("store.damaged_file", file=shown, reason=str(error)), fix=say("store.fetch_again")
        ) from error


def _streams(path: Path, magic: bytes) -> Iterator[IO[bytes]]:
    if magic.startswith(b"PK"):
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                if name.endswith((".json", ".jsonl")) and not name.startswith("__MACOSX/"):
                    yield archive.open(name)
    else:
        yield next((opener for start, opener in _OPENERS.items() if magic.startswith(start)), open)(
            path, "rb"
        )


def _contents(stream: IO[bytes]) -> Iterator[Row | LooseRuling]:
    """JSON Lines are taken one at a time, since the largest such file is over 2 GB."""
    lines = (line for line in stream if not line.isspace())
    first, second = next(lines, b"").removeprefix(BOM_UTF8), next(lines, b"")
    if first.rstrip().endswith(b"}") and second.lstrip().startswith(b"{"):
        return scryfall.rows(map(Decoder(scryfall.Object).decode, chain((first, second), lines)))
    return _document(first + second + stream.read())


def _document(text: bytes) -> Iterator[Row | LooseRuling]:
    if text.lstrip().startswith(b"["):
        if any(each.object for each in decode(text, type=list[_Envelope])):
            return scryfall.rows(decode(text, type=list[scryfall.Object]))
        return mtgjson.rows(decode(text, type=list[mtgjson.Side]))
    envelope = decode(text, type=_Envelope)
    if envelope.object == "list":
        return scryfall.rows(decode(envelope.data, type=list[scryfall.Object]))
    if envelope.object:
        return scryfall.rows([Decoder(scryfall.Object).decode(text)])
    if not len(envelope.data):
        return mtgjson.rows([decode(text, type=mtgjson.Side)])
    return _mtgjson(envelope.data)


def _mtgjson(data: Raw) -> Iterator[Row]:
    parts = decode(data, type=dict[str, Raw])
    if "cards" in parts:
        yield from mtgjson.set_rows(decode(data, type=mtgjson.Set))
        return
    decoder = Decoder(list[mtgjson.Side] | mtgjson.Set)  # AtomicCards by name, AllPrintings by set
    for part in map(decoder.decode, parts.values()):
        yield from mtgjson.rows(part) if isinstance(part, list) else mtgjson.set_rows(part)
