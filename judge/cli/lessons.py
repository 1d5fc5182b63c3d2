"""`judge list`."""

from __future__ import annotations

from judge.cli import language


def list_lessons() -> None:
    """Show the bundled scenarios. `judge run NAME` plays one."""
    from rich.console import Console

    from judge import batch, lessons
    from judge.render.page import Page

    page, words = Page(Console()), language.words()
    found = lessons.bundled()
    folder = None
    for name, path in found.items():
        if path.parent != folder:
            folder = path.parent
            page.gap()
            page.write(folder.name, "bold")
        title = batch.load(str(path))[0].title or ""
        page.write(words.text(title), indent=2, lead=name.ljust(max(map(len, found)) + 2), lead_style="cyan")
    page.flush()
