"""The prompt on a terminal: line editing, history and completion."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from judge.home import store_path
from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play.commands import COMMANDS
from judge.play.session import Session
from judge.talk.sentences.grammar import known_words

LONGEST_NAME = 8
"""In words."""
BETWEEN_PIECES = 0.001
"""In seconds."""


class Names(Completer):
    """Completes the longest stretch before the cursor that starts a name. The table's names come first."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text, scope = document.text_before_cursor, self.session.table.scope()
        starts = [word.start() for word in re.finditer(r"\S+", text)][-LONGEST_NAME:]
        for start in starts:
            part = text[start:]
            near = [*scope.reader.players.values(), *scope.on_table.values()]
            if start == 0:
                near += [word for spellings in COMMANDS.values() for word in spellings]
            elif part.islower():
                near += sorted(word for word in known_words() if len(word) > 3)
            wanted = fold(part) + " " * part.endswith(" ")
            found = [name for name in near if fold(name).startswith(wanted)]
            with suppress(Invalid):
                found += scope.guide.names(part) if len(part) > 1 else []
            if found := [name for name in dict.fromkeys(found) if fold(name).startswith(wanted)]:
                yield from (Completion(name, -len(part)) for name in found)
                return


def lines(session: Session) -> Iterator[str]:
    prompt: PromptSession[str] = PromptSession(
        "> ", history=_history(), completer=Names(session), complete_while_typing=False
    )
    pieces = session.warm_up()

    async def warm_up() -> None:
        """Keys are seen to between the pieces. Those left when a line is entered wait for the next prompt."""
        await asyncio.sleep(BETWEEN_PIECES)
        for _ in pieces:
            await asyncio.sleep(BETWEEN_PIECES)

    def when_waiting() -> None:
        prompt.app.create_background_task(warm_up())

    while True:
        try:
            yield prompt.prompt(pre_run=when_waiting)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _history() -> History:
    path = store_path().with_name("history")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)
