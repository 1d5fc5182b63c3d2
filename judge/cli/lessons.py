"""`judge list`."""

from __future__ import annotations

from judge.cli import language


def list_lessons() -> None:
    """Show the bundled scenarios, in teaching order. `judge run NAME` plays one."""
    from rich.console import Console

    from judge import batch, lessons
    from judge.record import say
    from judge.render.page import Page

    page, words = Page(Console()), language.words()
    paths = lessons.bundled()
    width = max(map(len, paths)) + 2
    for chapter, names in lessons.course().items():
        page.gap()
        page.write(words.text(say("course.chapter", name=chapter)), "bold")
        for name in names:
            title = batch.load(str(paths[name]))[0].title or ""
            page.write(words.text(title), indent=2, lead=name.ljust(width), lead_style="cyan")
    page.flush()
