"""Questions that each stand alone, for other programs: a Moodle question bank (GIFT), and an Anki deck."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from judge.record import Value, say
from judge.render import handout
from judge.render.catalogue import Catalogue
from judge.render.html import fragment
from judge.render.lesson import Lesson

_ANKI_MODEL = 1_873_402_115
"""Any number will do, as long as it never changes."""
_ANKI_STYLE = ".card { max-width: 44em; margin: auto; font: 17px/1.35 sans-serif; text-align: left; }"


def gift(lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue]) -> str:
    """A category for each chapter. A question's name is neutral, since Moodle may show it."""
    blocks, category = [], None
    for number, (lesson, sheet, words) in enumerate(_one_by_one(lessons, words_of), 1):
        (exercise,) = sheet.exercises
        names = (" ".join(words.text(each).split()) for each in (title, lesson.chapter or ""))
        if category != (category := "/".join(name.replace("/", "//") for name in names if name)):
            blocks.append(f"$CATEGORY: {category}")
        lines = [f"::{_gift(f'{number:03} {lesson.name}')}::[html]{_gift(fragment('front', sheet, words))}{{"]
        for place, (letter, text) in enumerate(exercise.options):
            mark = "=" if place == lesson.questions[0].answer else "~"
            belief = exercise.mistakes.get(letter)
            lines.append(f"{mark}{_gift_text(text)}" + (f"#{_gift_text(belief)}" if belief else ""))
        lines += [f"####{_gift_text(exercise.reason)}"] if exercise.reason else []
        blocks.append("\n".join([*lines, "}"]))
    return "\n\n".join(blocks) + "\n"


def anki(lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue]) -> bytes:
    """A subdeck for each chapter. Importing a later export updates the notes, and keeps their progress."""
    import genanki

    model = genanki.Model(
        _ANKI_MODEL,
        "judge",
        fields=[{"name": "Front"}, {"name": "Back"}],
        templates=[{"name": "Card", "qfmt": "{{Front}}", "afmt": '{{FrontSide}}<hr id="answer">{{Back}}'}],
        css=_ANKI_STYLE,
    )
    decks: dict[str, genanki.Deck] = {}
    for lesson, sheet, words in _one_by_one(lessons, words_of):
        name = "::".join(filter(None, (words.text(title), words.text(lesson.chapter or ""))))
        if name not in decks:
            decks[name] = genanki.Deck(int(sha256(name.encode()).hexdigest()[:10], 16), name)
        options = fragment("options", sheet, words)
        tags = [lesson.topic, words.text(say("exam.level", level=lesson.level))]
        note = genanki.Note(
            model,
            fields=[fragment("front", sheet, words) + options, fragment("back", sheet, words)],
            tags=["_".join(tag.split()) for tag in tags if tag.strip()],
            guid=genanki.guid_for(lesson.name, lesson.questions[0].moment, sheet.exercises[0].prompt),
        )
        decks[name].add_note(note)
    with TemporaryDirectory() as folder:
        path = Path(folder, "deck.apkg")
        genanki.Package(list(decks.values()) or [genanki.Deck(1, "judge")]).write_to_file(path)
        return path.read_bytes()


def _one_by_one(
    lessons: Sequence[Lesson], words_of: Callable[[str], Catalogue]
) -> Iterator[tuple[Lesson, handout.Sheet, Catalogue]]:
    for lesson in lessons:
        words = words_of(lesson.record.game)
        for question in lesson.questions:
            alone = replace(lesson, questions=(question,))
            yield alone, handout.sheet(alone, words), words


def _gift(html: str) -> str:
    """On one line, since a blank one ends a question."""
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", re.sub(r"\s*[\r\n]\s*", " ", html).strip())


def _gift_text(text: str) -> str:
    """An option that begins with % or [ would be read as a weight or a format."""
    return "[html]" + _gift(escape(text, quote=False))
