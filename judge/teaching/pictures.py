"""Card pictures from a teacher's folder, each in a file that is named after its card."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import plain
from judge.record import say
from judge.render.lesson import Lesson, Picture

MOST_MEGABYTES = 2
_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_SIGNATURES = {"png": rb"\x89PNG", "jpeg": rb"\xff\xd8\xff", "gif": rb"GIF8", "webp": rb"(?s)RIFF....WEBP"}


def with_pictures(lessons: Sequence[Lesson], folder: Path, translated: Callable[[str], str]) -> list[Lesson]:
    """A file may have the card's `translated` name. Only those that are needed are read. Raises `Invalid`."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in _ENDINGS)
        files = {plain(path.stem): path for path in paths}
        pictures = {
            name: _read(path)
            for name in {name for lesson in lessons for name in lesson.cards}
            if (path := files.get(plain(translated(name))) or files.get(plain(name)))
        }
    except OSError as error:
        cause = say("export.cannot_read", path=str(error.filename or folder), reason=error.strerror or "")
        raise Invalid(cause, fix=say("export.fix_pictures", endings=_ENDINGS)) from None
    return [
        replace(
            each, cards={name: replace(text, picture=pictures.get(name)) for name, text in each.cards.items()}
        )
        for each in lessons
    ]


def _read(path: Path) -> Picture:
    if path.stat().st_size > MOST_MEGABYTES * 2**20:
        raise Invalid(say("export.large_picture", path=str(path), most=MOST_MEGABYTES))
    content = path.read_bytes()
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, content):
            return Picture(f"image/{kind}", content)
    raise Invalid(say("export.no_picture", path=str(path)), fix=say("export.fix_pictures", endings=_ENDINGS))
