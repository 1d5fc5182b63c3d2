"""Plays a story under its likeliest reading, and under the others where they could change the answer."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from judge.kernel.errors import Invalid, Undecided
from judge.names import fold
from judge.record import CardName, say
from judge.referee.answers import Unanswered
from judge.referee.evidence import names_in
from judge.talk.answering.answer import Answer, Answering
from judge.talk.directing import Director, Recalibrate
from judge.talk.guesses import HOW_MANY, WHICH, WHOSE, Guesses, Impossible, NotFollowed
from judge.talk.story import Card, Story
from judge.talk.table import Table

MOST_REPAIRS = 12
MOST_ALTERNATIVES = 24
Taken = dict[Hashable, int]
Failure = Impossible | NotFollowed | Undecided | Invalid


class Reading(NamedTuple):
    guesses: Guesses
    story: Story | None = None
    director: Director | None = None
    answer: Answer | None = None
    failure: Failure | None = None


def best_reading(tell: Callable[[Guesses], Story]) -> Reading:
    """One that has an answer only if every reading that could be meant has the same."""
    first = reading = _read(tell, {})
    if isinstance(first.failure, Impossible) or (first.director and first.director.refused):
        tried = (
            _read(tell, each) for _, each in zip(range(MOST_REPAIRS), _repairs(first.guesses), strict=False)
        )
        reading = next(
            (each for each in tried if each.answer and each.director and not each.director.refused), first
        )
    if reading.answer is None:
        return reading
    question = reading.story.question if reading.story else None
    if question and HOW_MANY in reading.guesses.met:
        return _how_many(tell, reading, question.extreme or "least")
    if question and WHICH in reading.guesses.met:
        return _which(tell, reading)
    alternatives = [
        (key, option, guess.ask)
        for key, guess in reading.guesses.met.items()
        if guess.ask and not _is_borne_out(key, reading)
        for option in range(guess.options)
        if option != reading.guesses.taken.get(key, 0)
    ]
    if len(alternatives) > MOST_ALTERNATIVES:
        return reading._replace(answer=None, failure=Impossible(alternatives[0][2]))
    best = reading
    for key, option, ask in alternatives:
        other = _read(tell, reading.guesses.taken | {key: option})
        if other.answer is None or (
            other.director
            and reading.director
            and len(other.director.refused) > len(reading.director.refused)
        ):
            continue
        assert best.answer
        if (
            question
            and question.extreme
            and isinstance(key, tuple)
            and key[0] == "choice"
            and type(other.answer.value) is type(best.answer.value) is int
        ):
            pick = max if question.extreme == "most" else min
            best = pick(best, other, key=lambda each: each.answer.value)  # type: ignore[arg-type, union-attr, return-value]
        elif other.answer.upshot != reading.answer.upshot:
            return reading._replace(answer=None, failure=Impossible(ask))
    return best


def _is_borne_out(key: Hashable, reading: Reading) -> bool:
    """A card is on the side where it was put, if it plays a part there: people name only what matters."""
    if not (isinstance(key, tuple) and key[0] == WHOSE and reading.director and reading.answer):
        return False
    events = reading.director.stage.table.events
    told = (*reading.answer.text, *(each.message for each in events if each.kind != "assumption"))
    return any(fold(key[1]) in names_in(each) for each in told)


def _how_many(tell: Callable[[Guesses], Story], reading: Reading, extreme: str) -> Reading:
    """The fewest, or the most, with which the action is legal."""
    options = range(reading.guesses.met[HOW_MANY].options)
    tried = {option + 1: _read(tell, reading.guesses.taken | {HOW_MANY: option}) for option in options}
    legal = [count for count, each in tried.items() if each.answer and each.answer.upshot is True]
    if not legal or (extreme == "most" and max(legal) == len(options)):
        return reading._replace(answer=None, failure=Impossible(say("talk.no_such_number")))
    count = max(legal) if extreme == "most" else min(legal)
    telling = (
        count if reading.director and not reading.director.asked else count + (1 if extreme == "most" else -1)
    )
    beyond = tried.get(telling, tried[count]).answer
    assert beyond
    text = (say("answer.value", value=count), *beyond.text[1:2])
    return tried[count]._replace(answer=Answer(count, text, beyond.rules, count))


def _which(tell: Callable[[Guesses], Story], reading: Reading) -> Reading:
    """The one card with which the action is legal."""
    options = range(reading.guesses.met[WHICH].options)
    tried = [_read(tell, reading.guesses.taken | {WHICH: option}) for option in options]
    legal = [each for each in tried if each.answer and each.answer.upshot is True]
    if len(legal) != 1 or not all(each.answer for each in tried):
        found = say("word.sentences", parts=[each.answer.text[1] for each in tried if each.answer])
        return reading._replace(answer=None, failure=Impossible(say("talk.not_just_one", found=found)))
    (only,) = legal
    assert only.answer and only.story and only.story.question
    (card,) = only.story.question.subjects
    assert isinstance(card, Card)
    refusals = (each.answer.text[1] for each in tried if each.answer and each is not only)
    text = (say("answer.value", value=CardName(card.name)), *refusals)
    return only._replace(answer=Answer(card.name, text, only.answer.rules, card.name))


def _repairs(guesses: Guesses) -> Iterator[Taken]:
    """The latest guess is the likeliest to be at fault."""
    for key, guess in reversed(guesses.met.items()):
        yield from ({key: option} for option in range(1, guess.options))


def _read(tell: Callable[[Guesses], Story], taken: Taken) -> Reading:
    totals: dict[tuple[str, str], int] = {}
    filled = False
    while True:
        reading = Reading(Guesses(taken))
        try:
            story = tell(reading.guesses)
            reading = reading._replace(story=story)
            for (player, unit), value in totals.items():
                story.totals.setdefault(player, {})[unit] = value
            story.filled = filled
            director = Director(story, reading.guesses, Table())
            reading = reading._replace(director=director)
            return reading._replace(answer=Answering(director).answer())
        except Recalibrate as found:
            totals[found.player, found.unit] = found.value
        except Unanswered as asked:
            facts = asked.reason.values
            ask = say(
                "talk.which_choice",
                player=facts["player"],
                what=facts["what"],
                options=facts.get("options", facts.get("to", ())),
            )
            return reading._replace(failure=Impossible(ask))
        except (Impossible, NotFollowed, Undecided, Invalid) as failure:
            if isinstance(failure, Undecided) and failure.reason.key == "doubt.unknown_card" and not filled:
                filled = True
                continue
            return reading._replace(failure=failure)
