"""One call, from its messages to the judge's reply."""

from __future__ import annotations

from collections.abc import Sequence

from judge import games
from judge.cards.catalog import Catalog
from judge.kernel.errors import Invalid, Undecided
from judge.kernel.setup import Setup
from judge.record import Reply, say
from judge.talk.clauses import Budget
from judge.talk.draft import as_yaml
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.hearing import Heard, hear
from judge.talk.names import Names
from judge.talk.readings import best_reading
from judge.talk.senses import Known
from judge.talk.telling.seats import is_name, mentions
from judge.talk.telling.teller import tell


def ask(messages: Sequence[str]) -> Reply:
    names, known, heard = Names(Catalog()), Known([], []), list[Heard]()
    from judge.talk.words import language_of

    language = language_of(" ".join(messages))
    for message in messages:
        heard.append(hear(message, names, known, language, Budget(10**6)))
        said = list(mentions(heard[-1].frames))
        known = Known(
            [*known.cards, *(each.card.names[0] for each in said if each.card)],
            [*known.players, *(each.word for each in said if is_name(each))],
        )
    unclear = [each for one in heard for each in one.unclear]
    if unclear:
        return Reply(
            outcome="unclear",
            language=language,
            text=tuple(
                say("talk.unclear", words=each.text + " " + str(each.words or "")) for each in unclear
            ),
        )
    guide = games.guide("magic", Setup(players=(), active="", step=""))
    reading = best_reading(
        lambda guesses: tell([each.frames for each in heard], guide, ("Player", "Opponent"), guesses)
    )
    failure, director = reading.failure, reading.director
    more = {"scenario": as_yaml(director.stage.draft), "state": director.stage.now} if director else {}
    if isinstance(failure, NotFollowed):
        import traceback

        tb = traceback.extract_tb((failure.__context__ or failure).__traceback__)[-1]
        return Reply(
            outcome="unclear",
            language=language,
            text=(say("talk.unclear", words=f"NF {failure.text} {tb.filename[-14:]}:{tb.lineno}"),),
        )
    if isinstance(failure, Impossible | Undecided):
        return Reply(
            outcome="needs" if isinstance(failure, Impossible) else "undecided",
            language=language,
            text=(failure.reason,),
            **more,
        )
    if isinstance(failure, Invalid):
        return Reply(outcome="undecided", language=language, text=(failure.problem.cause,))
    answer = reading.answer
    return Reply(
        outcome="answered",
        language=language,
        value=answer.value,
        text=answer.text,
        rules=answer.rules,
        **more,
    )
