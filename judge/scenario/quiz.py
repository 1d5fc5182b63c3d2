"""The author's own questions."""

from __future__ import annotations

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import Prose, say
from judge.scenario import scalars
from judge.scenario.facts import read_facts
from judge.scenario.model import Fact, OwnQuestion
from judge.scenario.nodes import Items, Node, is_empty
from judge.scenario.reader import Fields, Reader, required

MOST_OPTIONS = 9
MOST_QUESTIONS = 50
_KEYS = ("ask", "options", "answer", "why", "after", "check", "check_after")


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
    answer = _answer(required(fields, "answer", node.line, "question"), options)
    if "check_after" in fields and "check" not in fields:
        raise Invalid(say("quiz.nothing_to_check"), fields["check_after"].line)
    return OwnQuestion(
        ask=ask,
        options=options,
        answer=answer,
        why=scalars.prose(fields.get("why")),
        after=_steps(fields, "after", steps),
        line=node.line,
        checks=_checks(reader, fields["check"], len(options), answer) if "check" in fields else {},
        check_after=_steps(fields, "check_after", steps),
    )


def _steps(fields: Fields, key: str, steps: int) -> int | None:
    after = scalars.count(fields[key]) if key in fields else None
    if after is not None and after > steps:
        cause = say("quiz.after_the_end", key=key, after=after, steps=steps)
        raise Invalid(cause, fields[key].line, say("quiz.fix_after", key=key))
    return after


def _checks(reader: Reader, node: Node, options: int, answer: int) -> dict[int, tuple[Fact, ...]]:
    """One set of facts is what the right option says, or what "yes" does. A list has one for each option."""
    if not isinstance(node, Items):
        return {answer if options else 0: read_facts(reader, node)}
    if len(node.items) != (options or 2):
        raise Invalid(say("quiz.checks", options=options or 2, count=len(node.items)), node.line)
    return {place: read_facts(reader, item) for place, item in enumerate(node.items)}


def _options(node: Node) -> tuple[Prose, ...]:
    if not isinstance(node, Items) or not 2 <= len(node.items) <= MOST_OPTIONS:
        raise Invalid(say("quiz.options", most=MOST_OPTIONS), node.line, say("quiz.fix_options"))
    return tuple(map(_prose, node.items))


def _answer(node: Node, options: tuple[Prose, ...]) -> int:
    """A letter, or else an option's own text in any of its languages. A number is never a place."""
    if not options:
        return 0 if scalars.flag(node) else 1
    letters = [chr(ord("A") + place) for place in range(len(options))]
    written = scalars.text(node)
    if written.upper() in letters:
        return letters.index(written.upper())
    texts = ((each,) if isinstance(each, str) else each.texts.values() for each in options)
    places = [place for place, each in enumerate(texts) if fold(written) in map(fold, each)]
    if len(places) != 1:
        raise Invalid(say("quiz.no_such_option"), node.line, say("load.one_of", words=letters))
    return places[0]


def _prose(node: Node) -> Prose:
    if prose := scalars.prose(node):
        return prose
    raise scalars.wrong(node, "prose")
