"""What has happened in a staged game, in terms of the story's own parties."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from judge.record import CardName, CardView, Message, Occurrence, PlayerView, Value, say
from judge.record import Party as Involved
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.story import Ability, Card, Party, Query, Sort

if TYPE_CHECKING:
    from judge.talk.staging.stage import Stage


class Finding(NamedTuple):
    value: bool | int | str
    text: Message
    """What is so, as a sentence."""
    occurrences: Sequence[Occurrence] = ()


class Ledger:
    def __init__(self, stage: Stage, since: int) -> None:
        """It counts what has happened since so many events had been narrated."""
        self.stage, self.since = stage, since

    @cached_property
    def happened(self) -> list[Occurrence]:
        return self.stage.occurrences(self.since)

    def is_among(self, involved: Involved | None, parties: Iterable[Party]) -> bool:
        if involved is None:
            return False
        return any(
            involved.name == each and involved.key is None
            if isinstance(each, str)
            else involved.key in self.stage.keys(each)
            for each in parties
        )

    def is_by(self, each: Occurrence, sources: Sequence[Party]) -> bool:
        """Whether one of these brought it about. A player stands for all that they control."""
        cause = each.other if each.kind == "damage" else each.cause
        spells = [each.name for each in sources if isinstance(each, Card) and each.is_spell]
        copied = (
            cause
            and cause.name in spells
            and any(one.subject and one.subject.key == cause.key for one in self.of("copy"))
        )
        return (
            not sources
            or self.is_among(cause, sources)
            or bool(cause and (copied or cause.player in sources))
        )

    def of(self, kind: str, subjects: Sequence[Party] = ()) -> list[Occurrence]:
        return [
            each
            for each in self.happened
            if each.kind == kind and (not subjects or self.is_among(each.subject, subjects))
        ]

    def moves(self, party: Party) -> list[Occurrence]:
        return self.of("move", [party])

    def was_used(self, parties: Sequence[Party]) -> bool:
        """Whether one of them was cast, was activated or triggered."""
        return any(self.of(kind, parties) for kind in ("cast", "activate", "trigger"))

    def name(self, party: Party) -> Value:
        if isinstance(party, str):
            return party
        card = party.source if isinstance(party, Ability) else party
        name = CardName(card.name or next((each.name for each in self.stage.views(card)), ""))
        return (
            say("name.trigger" if party.kind else "name.ability", source=name)
            if isinstance(party, Ability)
            else name
        )

    def names(self, parties: Sequence[Party], otherwise: Iterable[str] = ()) -> tuple[Value, ...]:
        return tuple(map(self.name, parties)) or tuple(dict.fromkeys(otherwise)) or (say("talk.nobody"),)

    def player(self, name: Party) -> PlayerView:
        return next(each for each in self.stage.now.players if each.name == name)

    def permanents(self, party: Party) -> list[CardView]:
        views = [each for each in self.stage.views(party) if each.zone in ("battlefield", "phased_out")]
        if not views:
            raise Impossible(say("talk.not_there", card=self.name(party)))
        return views

    def for_each(self, query: Query, find: Callable[[Query, Party], Finding]) -> Finding:
        """One answer has to do for all the subjects."""
        found = [find(query, each) for each in query.subjects]
        if not found:
            raise NotFollowed
        text = say("word.sentences", parts=list({repr(each.text): each.text for each in found}.values()))
        occurrences = [one for each in found for one in each.occurrences]
        if len({each.value for each in found}) == 1:
            return Finding(found[0].value, text, occurrences)
        if query.all and isinstance(found[0].value, bool):
            return Finding(False, text, occurrences)
        raise Impossible(say("talk.differs", found=text))

    def said(self, key: str, true: bool, party: Party, found: Sequence[Occurrence] = ()) -> Finding:
        return Finding(
            true, say(f"answer.{key}" if true else f"answer.not_{key}", what=self.name(party)), found
        )

    def counted(
        self, key: str, who: tuple[Value, ...], found: Sequence[Occurrence], **facts: object
    ) -> Finding:
        amount = sum(each.amount for each in found)
        return Finding(amount, say(f"answer.{key}", who=who, amount=amount, **facts), found)


def is_death(move: Occurrence) -> bool:
    return (move.origin, move.destination) == ("battlefield", "graveyard")


def is_of_sort(party: Involved | None, sort: Sort | None) -> bool:
    if party is None or sort is None:
        return party is not None
    named = not sort.names or party.name in sort.names
    return (
        named
        and sort.kinds <= party.kinds
        and sort.size in (None, (party.power, party.toughness))
        and sort.player in ("", party.player)
    )


def source_of(party: Party) -> str | Card:
    return party.source if isinstance(party, Ability) else party
