"""Lessons as Markdown: the narration, the questions, and the answer key at the end."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from judge.record import Table, Value, say
from judge.render import handout, prose
from judge.render.catalogue import Catalogue
from judge.render.lesson import Lesson
from judge.render.story import story

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def markdown(lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue]) -> str:
    words = words_of(lessons[0].record.game)
    level = "##" if len(lessons) > 1 else "#"
    blocks = [f"# {_plain(words.text(title))}"]
    sheets = handout.sheets(lessons, words_of)
    for lesson, sheet in zip(lessons, sheets, strict=True):
        own = words_of(lesson.record.game)
        if len(lessons) > 1:
            blocks.append(f"## {_plain(sheet.title)}")
        blocks += _narration(lesson, own, f"{level}#")
        if sheet.exercises:
            blocks.append(f"{level}# {own.text(say('replay.questions'))}")
            blocks += [own.text(say("replay.runs_on")), *_sheet(sheet)]
    return "\n\n".join([*blocks, *_key(sheets, words)]) + "\n"


def exam(
    lessons: Sequence[Lesson],
    title: Value,
    words_of: Callable[[str], Catalogue],
    questions: bool = True,
    key: bool = True,
) -> str:
    """Each lesson has one question, which stands alone."""
    words, sheets = words_of(lessons[0].record.game), handout.sheets(lessons, words_of)
    blocks = [f"# {_plain(words.text(title))}"]
    for number, sheet in enumerate(sheets if questions else (), 1):
        blocks += [f"## {words.text(say('exam.question', number=number))}", *_sheet(sheet, ruled=False)]
    return "\n\n".join([*blocks, *(_key(sheets, words) if key else ())]) + "\n"


def _sheet(sheet: handout.Sheet, ruled: bool = True) -> Iterator[str]:
    if sheet.premises:
        yield _plain(sheet.premises)
    if sheet.cards:
        yield "\n".join(
            " · ".join([f"- **{_plain(name)}**", *map(_plain, filter(None, rest))])
            for name, *rest in sheet.cards
        )
    for exercise in sheet.exercises:
        yield from ["---"] if ruled else []
        yield from _exercise(exercise)


def _key(sheets: Sequence[handout.Sheet], words: Catalogue) -> Iterator[str]:
    lines = []
    for each in (exercise for sheet in sheets for exercise in sheet.exercises):
        lines.append(f"{each.number}. **{_plain(each.answer)}**{each.reason and ' · '}{_plain(each.reason)}")
        lines += [f"    - {letter}. {_plain(belief)}" for letter, belief in each.mistakes.items()]
    if lines:
        yield f"## {words.text(say('replay.answer_key'))}"
        yield "\n".join(lines)


def _narration(lesson: Lesson, words: Catalogue, level: str) -> Iterator[str]:
    def position(key: str, table: Table) -> Iterator[str]:
        yield f"{level} {words.text(say(key))}"
        yield _seats(handout.seats(table, words))

    if lesson.record.about:
        yield _plain(words.text(lesson.record.about))
    yield from position("view.start", lesson.moments[0].table)
    items: list[str] = []
    for each in (prose.paragraph(beat, words) for beat in story(lesson.record.events)):
        text = _plain(each.text)
        if each.kind in ("heading", "note", "ruling"):
            yield from ["\n".join(items)] if items else []
            items = []
            detail = f"\n>\n> {_plain(each.detail)}" if each.detail else ""
            yield f"{level} {text}" if each.kind == "heading" else f"> **{each.label}** · {text}{detail}"
        elif each.kind == "stack":
            items.append(f"- *{words.text(say('replay.labelled', label=each.label, text=text))}*")
        else:
            indent = "  " if each.nested and items else ""
            items.append(f"{indent}- **{text}**" if each.kind == "action" else f"{indent}- {text}")
    yield from ["\n".join(items)] if items else []
    yield from position("view.end", lesson.moments[-1].table)


def _exercise(exercise: handout.Exercise) -> Iterator[str]:
    if exercise.story:
        yield " ".join(
            f"*{_plain(line.text)}.*" if line.kind == "heading" else _plain(line.text)
            for line in exercise.story
        )
    if exercise.seats:
        yield _seats(exercise.seats)
    yield _plain(" ".join(exercise.facts))
    yield f"**{exercise.number}. {_plain(exercise.prompt)}**"
    yield "\n".join(f"- {letter}. {_plain(text)}" for letter, text in exercise.options)


def _seats(seats: Iterable[handout.Seat]) -> str:
    lines = []
    for seat in seats:
        lines.append(f"- **{_plain(seat.name)}** · {_plain(seat.standing)}")
        lines += [f"  - *{zone}* · {_plain(cards)}" for zone, cards in seat.zones.items()]
    return "\n".join(lines)


def _plain(text: str) -> str:
    """On one line, and with nothing that Markdown would read as markup or as HTML."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(filter(None, re.split(r"[ \t\n]+", text))))
