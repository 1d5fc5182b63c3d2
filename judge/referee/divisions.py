"""How combat damage is divided, from the script's `assign` steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from judge.kernel.errors import Illegal
from judge.kernel.questions import Question, Shares
from judge.kernel.things import Thing, named
from judge.record import CardName, say
from judge.referee import rulings, wrong_answers
from judge.referee.offers import Offers
from judge.referee.slips import Slip
from judge.scenario.model import Assign

Match = Callable[[Question, Sequence[str], Sequence[Thing]], list[Thing] | None]


class Divisions:
    def __init__(self, offers: Offers, match: Match) -> None:
        """`match` finds the things that some references mean."""
        self.offers, self.match = offers, match

    def written(
        self, question: Question, recipients: Sequence[Thing], check: Callable[[Shares], None]
    ) -> Shares | None:
        """The first legal division on offer. Those before it are ruled illegal."""
        wrong_answers.object_to_divisions(self.offers, question)
        return self._assigned(question, recipients, check)

    def check_forced(
        self, question: Question, check: Callable[[Shares], None], only: Shares, last: bool
    ) -> None:
        """A division that is written anyway is ruled on, unless it may be meant for the next damage step."""
        if last:
            self.written(question, list(only), check)
        elif len(written := list(self._divisions(question))) > 1:
            slip, answer, key = written[0]
            with suppress(Illegal):
                check(self._shares(question, answer.damage[key], list(only)))
                self._accept(slip, answer, key)

    def _divisions(self, question: Question) -> Iterator[tuple[Slip, Assign, str]]:
        """The answers on offer for the asker's damage, each with the name that it gives the asker."""
        assert question.asker is not None
        for slip, answer in self.offers.of_kind(Assign, question.player):
            keys = [key for key in answer.damage if key not in slip.assigned and named(key, [question.asker])]
            if keys:
                yield slip, answer, keys[0]

    def _assigned(
        self, question: Question, recipients: Sequence[Thing], check: Callable[[Shares], None]
    ) -> Shares | None:
        for slip, answer, key in self._divisions(question):
            try:
                shares = self._shares(question, answer.damage[key], recipients)
                check(shares)
            except Illegal as refusal:
                self.offers.refuse(slip, refusal)
                continue
            self._accept(slip, answer, key)
            return shares
        return None

    def _accept(self, slip: Slip, answer: Assign, key: str) -> None:
        slip.assigned |= {key}
        if len(slip.assigned) == len(answer.damage):
            self.offers.use(slip)
            rulings.rule(self.offers.game, answer, "legal", say("referee.legal"))

    def _shares(self, question: Question, written: dict[str, int], recipients: Sequence[Thing]) -> Shares:
        shares: Shares = {}
        for reference, amount in written.items():
            found = self.match(question, (reference,), recipients)
            if found:
                shares[found[0]] = shares.get(found[0], 0) + amount
            elif amount:
                raise Illegal(
                    question.rule, "ask.not_a_recipient", name=CardName(reference), options=recipients
                )
        return shares
