"""The players of a story, and which of them a word means."""

from __future__ import annotations

from collections.abc import Sequence

from judge.record import say
from judge.talk.guesses import Guesses, NotFollowed
from judge.talk.phrases import Mention, mentions
from judge.talk.senses import gender

__all__ = ["Seats", "is_name", "mentions"]

MOST_SEATS = 12
_SPEAKER = ("me", "me_object", "you", "starter")


def is_name(mention: Mention) -> bool:
    return mention.kind == "player" and mention.word[0].isupper()


class Seats:
    def __init__(
        self, said: Sequence[Mention], usual: tuple[str, str], guesses: Guesses, given: Sequence[str] = ()
    ) -> None:
        """`usual` are the names of the speaker and of an unnamed other. `given` are a file's players."""
        self.guesses, (self.me, self.unnamed) = guesses, usual
        self.named = list(dict.fromkeys([*given, *(each.word for each in said if is_name(each))]))
        self.speaks = (
            any(each.kind == "player" and each.word in (*_SPEAKER, "foe") for each in said) or not self.named
        )
        self.order = list(dict.fromkeys([self.me] * self.speaks + self.named))
        self.least = 2
        self.recent: list[str] = []
        """The players who have been mentioned, the latest last."""
        self.sexes: set[str] = set()
        """Those of the pronouns that have been used for another player."""
        self.actor = ""
        """Who acted last."""
        self.holder = ""
        """Who was last said to have something."""

    @property
    def all(self) -> list[str]:
        """In turn order, with as many unnamed ones as it takes."""
        while len(self.order) < min(self.least, MOST_SEATS):
            self._add()
        return self.order

    def _add(self) -> str:
        names = (self.unnamed, *(f"{self.unnamed} {number}" for number in range(2, MOST_SEATS + 2)))
        self.order.append(next(name for name in names if name not in self.order))
        return self.order[-1]

    def sit(self, names: Sequence[str]) -> None:
        """In this order."""
        self.order = list(dict.fromkeys([*names, *self.order])) if self.me in names else self.order

    @property
    def usual_actor(self) -> str:
        return self.me if self.speaks else self.actor or self.order[0]

    def other_than(self, player: str) -> str:
        """The player who is most likely on the other side."""
        others = [each for each in self.all if each != player]
        if self.me in others:
            return self.me
        return next((each for each in reversed(self.recent) if each in others), others[0])

    def players(self, mention: Mention, key: object, besides: str = "") -> list[str]:
        """`besides` is who it is unlikely to be."""
        found = [player for each in mention.members for player in self._players(each, key, besides)]
        self.recent = [*(each for each in self.recent if each not in found), *found]
        return found

    def _players(self, mention: Mention, key: object, besides: str) -> list[str]:
        word = mention.word
        if is_name(mention):
            self.sexes.add(gender(word))
            return [word]
        if word in (*_SPEAKER, "mine"):
            return [self.me]
        if word in ("everyone", "both"):
            return list(self.all)
        if word == "foes":
            return [each for each in self.all if each != (besides or self.usual_actor)]
        if word in ("face", "anyone", "owner"):
            return [self.other_than(besides or self.actor or self.usual_actor)]
        if word == "self":
            return [besides or self.usual_actor]
        if word == "third":
            self.least = max(self.least, 3)
            return [[each for each in self.all if each != self.me][1]]
        if word in ("foe", "stranger", "theirs"):
            return [self._foe()]
        if mention.kind == "pronoun":
            self.sexes.add(word.partition(":")[2])
            return [self._pronoun(word.partition(":")[2], key, besides)]
        raise NotFollowed

    def _foe(self) -> str:
        if self.unnamed in self.order:
            return self.unnamed
        if len(self.named) == 1 and self.least == 2:
            return self.named[0]
        return self.other_than(self.me) if self.named and len(self.order) >= self.least else self._add()

    def _pronoun(self, sex: str, key: object, besides: str) -> str:
        others = [each for each in self.all if each != self.me or not self.speaks]
        if len(others) == 1:
            return others[0]
        fitting = [each for each in others if sex not in ("m", "f") or gender(each) in (sex, "n")] or others
        fitting = [each for each in fitting if each != besides] or fitting
        fitting = [each for each in fitting if each in self.recent] or fitting[:1]
        fitting.sort(
            key=lambda each: (each != self.actor, -self.recent.index(each) if each in self.recent else 0)
        )
        return self.guesses.pick(("player", key), fitting, say("talk.which_player", players=fitting))
