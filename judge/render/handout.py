"""Questions for paper: the game runs on from each one to the next, and every fact that they need is there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.record import CardName, Message, Table, Value, say
from judge.render import position, prose
from judge.render.board import Board, card_name
from judge.render.catalogue import Catalogue
from judge.render.lesson import CardText, Lesson, Question
from judge.render.story import HEADLINES, Heading, Line

_UNTOLD = frozenset({"priority", "quiet", "note", "order", "edition", "cost", "mana", "mismatch"})
"""These kinds of line explain the rules, or say what the position shows."""
_WORTH = {"own": 6, "outcome": 4, "claim": 4, "legal": 2}
"""How likely a kind of question is to be the lesson's point."""


class Seat(NamedTuple):
    name: str
    standing: str
    zones: dict[str, str]


class Card(NamedTuple):
    name: str
    frame: str
    """Its cost, type line, colours and size."""
    text: str
    oracle: str
    """The text that governs, where `text` is a translation."""


class Exercise(NamedTuple):
    number: int
    story: list[prose.Paragraph]
    """What has happened since the question before."""
    seats: list[Seat]
    """Empty where the question is not about the position."""
    facts: list[str]
    prompt: str
    options: list[tuple[str, str]]
    answer: str
    reason: str
    mistakes: dict[str, str]
    """What leads to a wrong option, by its letter."""


class Sheet(NamedTuple):
    """One lesson's questions."""

    title: str
    """It may state the point, so it belongs with the answers."""
    chapter: str
    level: int
    premises: str
    cards: list[Card]
    exercises: list[Exercise]


def for_one_sheet(lessons: Iterable[Lesson]) -> list[Lesson]:
    """With their best questions that can be read side by side: no later story shows an earlier answer."""
    made: list[Lesson] = []
    lean = 0

    def worth(questions: Sequence[Question]) -> float:
        """Only a refusal can be followed by more story, so without care the answer would mostly be no."""
        merit = sum(_WORTH.get(each.kind, 1) + each.is_a_refusal for each in questions)
        return merit - 3.5 * max(0, abs(lean + _lean(questions)) - 1)

    for lesson in lessons:
        kept = max(_side_by_side(lesson), key=worth, default=())
        lean = max(-2, min(2, lean + _lean(kept)))
        made.append(replace(lesson, questions=kept))
    return made


def _lean(questions: Iterable[Question]) -> int:
    """By how many the illegal actions outnumber the legal ones."""
    return sum(1 if each.is_a_refusal else -1 for each in questions if each.kind == "legal")


def _side_by_side(lesson: Lesson) -> Iterator[tuple[Question, ...]]:
    """Each question, with the earlier ones that its story does not answer, and with fewer of them."""
    for place, last in enumerate(lesson.questions):
        earlier = [each for each in lesson.questions[:place] if not _shows(lesson, last, each)]
        yield from ((*earlier[start:], last) for start in range(len(earlier) + 1))


def _shows(lesson: Lesson, later: Question, earlier: Question) -> bool:
    """A refused action leaves no trace, unless it is tried again. All else is seen as the game goes on."""
    if not earlier.is_a_refusal:
        return not earlier.needs_the_position or any(lesson.between(earlier, later))
    tried = next(cards_in(earlier.prompt), None)
    lines = (beat for beat in story(lesson, earlier, later) if isinstance(beat, Line))
    return any(line.kind in HEADLINES and tried == next(cards_in(line.message), "") for line in lines)


def sheets(lessons: Iterable[Lesson], words_of: Callable[[str], Catalogue]) -> list[Sheet]:
    """With their questions numbered through."""
    made: list[Sheet] = []
    for lesson in lessons:
        first = 1 + sum(len(each.exercises) for each in made)
        made.append(sheet(lesson, words_of(lesson.record.game), first))
    return made


def sheet(lesson: Lesson, words: Catalogue, first: int = 1) -> Sheet:
    return Sheet(
        title=words.text(lesson.title),
        chapter=words.text(lesson.chapter or lesson.topic),
        level=lesson.level,
        premises=" ".join(map(words.sentence, (*_basics(lesson), *lesson.premises))),
        cards=cards(lesson, lesson.questions, words),
        exercises=list(_exercises(lesson, words, first)),
    )


def _basics(lesson: Lesson) -> list[Message]:
    """A class is taken to know the rules of Magic, and not those of the other games."""
    return [] if lesson.record.game == "magic" else [say(f"quiz.basics_{lesson.record.game}")]


def _explanation(lesson: Lesson, question: Question, words: Catalogue) -> str:
    """The engine says why the answer is right. The lesson's introduction says where the trap was."""
    is_last = question is lesson.questions[-1] and question.kind != "own"
    point = words.text(lesson.record.about or "") if is_last else ""
    return " ".join(filter(None, (prose.reason(question, words), point)))


def _for_paper(line: Line) -> Line:
    """With no rule numbers, and a house rule without the name of its setting."""
    if line.message.key.endswith("house_rule"):
        return Line("rule", say("quiz.house_rule", meaning=line.message.values["meaning"]))
    return replace(line, rules=())


def _exercises(lesson: Lesson, words: Catalogue, first: int) -> Iterator[Exercise]:
    for place, question in enumerate(lesson.questions):
        earlier = lesson.questions[place - 1] if place else None
        options = list(zip(prose.LETTERS, map(words.sentence, question.options), strict=False))
        told = list(story(lesson, earlier, question))
        if told and isinstance(told[-1], Heading):  # The facts say which step it is.
            told.pop()
        again = earlier and earlier.needs_the_position and earlier.table == question.table and not told
        yield Exercise(
            number=first + place,
            story=[
                prose.paragraph(_for_paper(beat) if isinstance(beat, Line) else beat, words) for beat in told
            ],
            seats=seats(question.table, words) if question.needs_the_position and not again else [],
            facts=[words.text(say("quiz.same_position", number=first + place - 1))]
            if again and question.needs_the_position
            else list(facts(question, words)),
            prompt=words.sentence(question.prompt),
            options=options,
            answer=". ".join(options[question.answer]),
            reason=_explanation(lesson, question, words),
            mistakes={
                prose.LETTERS[option]: words.sentence(belief)
                for option, belief in sorted(question.mistakes.items())
            },
        )


def seats(table: Table, words: Catalogue) -> list[Seat]:
    board = Board(table)
    return [
        Seat(words.text(each.name), position.standing(each, words), position.zones(each, words, board.status))
        for each in board.players
    ]


def facts(question: Question, words: Catalogue) -> Iterator[str]:
    """The moment of the game, but for what is being asked."""
    table = question.table
    yield words.text(say("view.heading", turn=table.turn, player=table.active, step=table.step)) + "."
    if len(table.players) > 2 or not question.needs_the_position:
        names = [each.name for each in table.players if not each.lost]
        first = names.index(table.active) if table.active in names else 0
        yield words.text(say("quiz.seating", players=names[first:] + names[:first]))
    if question.hides_stack:
        return
    if table.stack:
        stack = words.series(prose.stack_item(item, words) for item in table.stack)
        yield words.text(say("replay.labelled", label=say("view.stack"), text=stack)) + "."
    else:
        yield words.text(say("view.stack_empty"))
    if question.kind in ("own", "outcome", "claim"):  # The position lists no empty zone.
        empty = [each.name for each in table.players if not each.lost and not each.zones.get("hand")]
        yield from [words.text(say("quiz.empty_hands", players=empty))] if empty else []
        bare = [each.name for each in table.players if not each.lost and each.zones.get("library") == ()]
        yield from [words.text(say("quiz.empty_libraries", players=bare))] if bare else []
    if question.hides_priority and not table.priority:
        yield words.text(say("quiz.still_waiting"))
    if table.priority and not question.hides_priority:
        yield words.text(say("view.holder", player=table.priority))


def cards(lesson: Lesson, questions: Iterable[Question], words: Catalogue) -> list[Card]:
    """Those that these questions may turn on, in alphabetical order."""
    names = {name for question in questions for name in at_stake(lesson, question)}
    names |= {face for name in names for face in lesson.cards[name].other_faces} & lesson.cards.keys()
    return described(lesson, names, words)


def described(lesson: Lesson, names: Iterable[str], words: Catalogue) -> list[Card]:
    return sorted(_card(name, lesson.cards[name], words) for name in names)


def at_stake(lesson: Lesson, question: Question) -> set[str]:
    """The cards that it names and all that have been seen by then, but for libraries and basic lands."""
    tables = [*(moment.table for moment in lesson.moments[: question.moment]), question.table]
    seen = {
        card_name(card)
        for table in tables
        for player in table.players
        for zone, held in player.zones.items()
        for card in (held if zone != "library" else held[:1] if question.until else ())
    }
    names = seen.union(cards_in(question.prompt)) & lesson.cards.keys()
    return {name for name in names if "Basic" not in lesson.cards[name].supertypes}


def cards_in(value: Value) -> Iterator[str]:
    if isinstance(value, CardName):
        yield value
    elif isinstance(value, Message | tuple):
        for each in value.values.values() if isinstance(value, Message) else value:
            yield from cards_in(each)


def type_line(text: CardText, words: Catalogue) -> str:
    french = text.french_type_line if words.language == "fr" else ""
    return words.text(french) or position.type_line(words, text.supertypes, text.types, text.subtypes)


def _card(name: str, text: CardText, words: Catalogue) -> Card:
    wording = text.wording(words.language)
    frame: list[Value] = [
        text.cost
        if "{" in text.cost
        else text.cost and say("replay.cost", cost=say("own_card.words", words=text.cost.split())),
        say("replay.no_cost")
        if not text.cost and {"Instant", "Sorcery"} & {*text.types} and text.colors
        else "",
        type_line(text, words),
        say("replay.colors", colors=text.colors) if text.colors else "",
        text.size,
        "" if text.loyalty is None else say("replay.loyalty", loyalty=text.loyalty),
        say("replay.other_face", cards=map(CardName, text.other_faces)) if text.other_faces else "",
    ]
    oracle = " / ".join(wording.oracle)
    return Card(
        name=words.text(CardName(name)),
        frame=" · ".join(filter(None, map(words.text, frame))),
        text=" / ".join(map(words.sentence, wording.paragraphs)),
        oracle=oracle and words.text(say("replay.oracle", text=oracle)),
    )


def story(lesson: Lesson, earlier: Question | None, question: Question) -> Iterator[Heading | Line]:
    """What happened. Of the passes, only those that lead up to the question, unless each must be said."""
    every_pass = say("quiz.premise_explicit") in lesson.premises
    passes: list[Line] = []
    for beat in lesson.between(earlier, question):
        if isinstance(beat, Heading):
            passes = []
            yield beat
        elif isinstance(beat, Line) and beat.kind == "pass":
            # A whole round is told once, by the line that sums it up.
            passes = [beat] if beat.message.key in ("view.all_pass", "view.step_ends") else [*passes, beat]
        elif isinstance(beat, Line) and beat.kind not in _UNTOLD and not lesson.gives_away(beat):
            yield from () if beat.kind in HEADLINES and not every_pass else passes
            passes = []
            yield beat
    yield from passes
