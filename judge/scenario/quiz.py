"""The author's own questions."""

from __future__ import annotations

from judge.kernel.errors import Invalid
from judge.record import Prose, say
from judge.scenario import scalars
from judge.scenario.model import OwnQuestion
from judge.scenario.nodes import Items, Node, is_empty
from judge.scenario.reader import Reader, required

MOST_OPTIONS = 9
MOST_QUESTIONS = 50
_KEYS = ("ask", "options", "answer", "why", "after")


def read_quiz(reader: Reader, node: Node | None, steps: int) -> tuple[OwnQuestion, ...]:
    if node is None or is_empty(node):
        return ()
    items = node.items if isinstance(node, Items) else (node,)
    if len(items) > MOST_QUESTIONS:
        raise Invalid(say("quiz.too_many", most=MOST_QUESTIONS), node.line, say("load.fix_limit_entries"))
    return tuple(_question(reader, item, steps) for item in items)


def _question(reader: Reader, node: Node, steps: int) -> OwnQuestion:
    fields = reader.fields(node, _KEYS, "question")
    ask = _prose(required(fields, "ask", node.line, "question"))
    options = _options(fields["options"]) if "options" in fields else ()
    after = scalars.count(fields["after"]) if "after" in fields else None
    if after is not None and after > steps:
        cause = say("quiz.after_the_end", after=after, steps=steps)
        raise Invalid(cause, fields["after"].line, say("quiz.fix_after"))
    answer = _answer(required(fields, "answer", node.line, "question"), len(options))
    return OwnQuestion(
        ask=ask, options=options, answer=answer, why=scalars.prose(fields.get("why")), after=after
    )


def _options(node: Node) -> tuple[Prose, ...]:
    if not isinstance(node, Items) or not 2 <= len(node.items) <= MOST_OPTIONS:
        raise Invalid(say("quiz.options", most=MOST_OPTIONS), node.line, say("quiz.fix_options"))
    return tuple(map(_prose, node.items))


def _answer(node: Node, options: int) -> int:
    """A letter, since a number could be an option's place as well as its text."""
    if not options:
        return 0 if scalars.flag(node) else 1
    letters = [chr(ord("A") + place) for place in range(options)]
    written = scalars.text(node).upper()
    if written not in letters:
        raise Invalid(say("quiz.no_such_option"), node.line, say("load.one_of", words=letters))
    return letters.index(written)


def _prose(node: Node) -> Prose:
    if prose := scalars.prose(node):
        return prose
    raise scalars.wrong(node, "prose")
