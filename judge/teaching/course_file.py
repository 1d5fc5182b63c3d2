"""Lessons in chapters: the bundled course, and a teacher's own, which is a TOML file."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from judge import lessons
from judge.kernel.errors import Invalid
from judge.record import Prose, Translated, Value, say


class Listed(NamedTuple):
    file: str
    """Or a folder, or a bundled lesson's name."""
    chapter: Value | None = None
    topic: str = ""


class Course(NamedTuple):
    title: Value | None
    lessons: list[Listed]


class _Chapter(msgspec.Struct, forbid_unknown_fields=True):
    title: str | dict[str, str]
    lessons: Annotated[list[str], msgspec.Meta(min_length=1)]
    topic: str = ""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    chapter: Annotated[list[_Chapter], msgspec.Meta(min_length=1)]
    title: str | dict[str, str] = ""


def bundled_course() -> list[Listed]:
    paths = lessons.bundled()
    return [
        Listed(str(paths[name]), say("course.chapter", name=chapter), chapter)
        for chapter, names in lessons.course().items()
        for name in names
    ]


def read_course(path: Path) -> Course:
    """Its lessons are files or folders beside it, or else bundled names. Raises `Invalid`."""
    try:
        written = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), _File)
    except OSError as error:
        raise Invalid(say("export.cannot_read", path=str(path), reason=error.strerror or "")) from None
    except (ValueError, msgspec.ValidationError) as error:
        cause = say("export.bad_course", path=str(path), reason=str(error))
        raise Invalid(cause, fix=say("export.fix_course")) from None
    listed = []
    for chapter in written.chapter:
        title = _prose(chapter.title)
        topic = chapter.topic or (title if isinstance(title, str) else next(iter(title.texts.values())))
        listed += [Listed(_found(name, path.parent), title, topic) for name in chapter.lessons]
    return Course(_prose(written.title) or None, listed)


def _found(name: str, folder: Path) -> str:
    is_file = (folder / name).exists() or Path(name).name != name or Path(name).suffix
    return str((folder / name).absolute()) if is_file else name


def _prose(text: str | dict[str, str]) -> Prose:
    return text if isinstance(text, str) else Translated(text) if text else ""
