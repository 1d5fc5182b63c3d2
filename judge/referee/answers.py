"""Answers the game's questions from the script's `choose`, `order` and `assign` steps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, count, islice
from typing import TypeVar

from msgspec.structs import replace

from judge.kernel.budget import WORK
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.game import AnyGame
from judge.kernel.journal import Tracked
from judge.kernel.questions import Chooser, Question, Shares
from judge.kernel.things import Seat, T, Thing, Word, all_alike, distinct, named
from judge.record import CardName, Message, say
from judge.referee import wrong_answers
from judge.referee.divisions import Divisions
from judge.referee.moot import Fork, Guesses
from judge.referee.offers import Offers, Parties
from judge.referee.slips import Row, Slip, fitting, meant, opening, references
from judge.scenario.model import Answer, Choose, Order

V = TypeVar("V")
MOST_ANSWERS_TRIED = 8


class Unanswered(Undecided):
    """A doubt that one more answer in the script would settle."""

    fork: Fork | None = None
    guess: object = None
    """What `choices: assume` would have answered."""
    answers: Sequence[object] = ()
    """The first few of all that are possible."""

    def __init__(self, key: str, question: Question, among: Sequence[object], /, **facts: object) -> None:
        super().__init__(key, player=question.player, **facts)
        self.question, self.among = question, among


class Answers(Tracked, Chooser):
    bookkeeping = frozenset({"_promised", "_last_named"})
    game: AnyGame
    offers: Offers
    guesses: Guesses
    _promised: tuple[Slip, Choose] | None = None
    """An answer that said yes by naming an object, kept for the question that picks the object."""
    _last_named: frozenset[tuple[Thing | None, Thing]] = frozenset()
    """Who asked for what, among the things that answers named since the stack was last empty."""
    _ordinals: Iterator[int]
    """Numbers the unanswered questions, and does not go back when the game does."""

    def __init__(
        self,
        game: AnyGame,
        assuming: bool,
        guesses: Guesses | None = None,
        shares_out: Callable[[Choose], bool] | None = None,
    ) -> None:
        offers = Offers(game.journal, game=game, slips=[], shares_out=shares_out)
        fields = {"assuming": assuming, "guesses": guesses or {}, "offers": offers}
        super().__init__(game.journal, game=game, _ordinals=count(), **fields)

    def left_over(self) -> list[Answer]:
        return self.offers.left_over()

    def confirm(
        self, question: Question, objects: Callable[[], Sequence[Thing]] = tuple, usual: bool | None = None
    ) -> bool:
        self._promised = None
        wrong_answers.object_to_others(
            self.offers, question, lambda answer: isinstance(answer.reply, bool) or _names(answer, objects())
        )
        if (said := self._answered_yes(question, objects)) is not None:
            return said
        if any((question.asker, thing) in self._last_named for thing in objects()):
            return True
        if usual is not None:
            return usual
        if (said := self._answered_yes(self._widened(question, objects()), objects)) is not None:
            return said
        words = [say("word.yes"), say("word.no")]
        return self._guess(question, words[not question.guess], words, every=words) is words[0]

    def _widened(self, question: Question, more: Sequence[Thing] = ()) -> Question:
        """For a question that would go unanswered: the same, asked by every card that has a part in it."""
        return question._replace(asker=Parties([*self.game.parties_to(question.asker), *more]))

    def _answered_yes(self, question: Question, objects: Callable[[], Sequence[Thing]]) -> bool | None:
        passed_over: list[tuple[Slip, Choose]] = []
        for slip, answer in self.offers.choices(question):
            plain = isinstance(answer.reply, bool)
            if not plain and not _names(answer, objects()):
                first = opening(answer)
                fits = isinstance(first, bool) or (isinstance(first, str) and named(first, objects()))
                if fits and self.offers.use_part(slip, answer, question, 1):
                    self._promised = (slip, replace(answer, reply=first)) if isinstance(first, str) else None
                    return first is not False
                passed_over.append((slip, answer))
                continue
            if slip.needless and (no := self._no_after(answer, question)):
                self.offers.use(slip)
                self.offers.use(no)
                return False
            for each in passed_over if passed_over and objects() else ():  # This answer corrects those.
                wrong_answers.object_to(self.offers, *each, question, objects(), 1, len(objects()))
            self.offers.use(slip, for_now=len(references(answer)) > 1)
            self._promised = None if plain else (slip, answer)
            if isinstance(answer.reply, tuple):  # The question that picks the object may leave some of it.
                slip.row = Row((), question, frozenset({question.prompt.key}))
            return answer.reply is not False
        return None

    def _no_after(self, answer: Choose, question: Question) -> Slip | None:
        """The "no" that follows the naming of a forced target, unless it may be for a second such ability."""
        if len(named(answer.asker or "", self.game.stack)) > 1:
            return None
        for slip, later in self.offers.choices(question):
            if later.follows(answer) and later.asker and later.reply is False:
                return slip
        return None

    def pick(
        self,
        question: Question,
        options: Sequence[T],
        least: int = 1,
        most: int = 1,
        *,
        usual: Sequence[T] | None = None,
        ordered: bool = False,
    ) -> list[T]:
        least, most = min(least, len(options)), min(most, len(options))
        promised, self._promised = self._promised, None
        forced = least == most and (all_alike(options) or (most == len(options) and not ordered))
        wrong_answers.object_to_others(self.offers, question, lambda answer: _names(answer, options))
        if forced or most == 0:
            self._forced(question, options, most, promised)
            return list(options[:most])
        chosen = self._kept_promise(*promised, question, options, least, most) if promised else None
        if chosen is None:
            chosen = self._answered_pick(question, options, least, most)
        if chosen is None and usual is None:
            chosen = self._answered_pick(self._widened(question), options, least, most)
        if chosen is not None:
            earlier = self._last_named if self.game.stack else frozenset()
            self._last_named = earlier | {(question.asker, thing) for thing in chosen}
            return chosen
        if usual is None and least == most and all_alike(options, roughly=True):
            usual = options[:most]
        chosen = list(options[:most] if usual is None else usual)
        every = () if ordered else _selections(options, least, most)
        return self._guess(question, chosen, distinct(options), safe=usual is not None, every=every)

    def _forced(
        self, question: Question, options: Sequence[Thing], size: int, promised: tuple[Slip, Choose] | None
    ) -> None:
        """A forced question takes only an answer whose `for` names its asker, or the next entry of a list."""
        if promised:
            self._kept_promise(*promised, question, options, size, size, settle=False)
        wanted = 0 if promised else size
        for slip, answer in self.offers.choices(question):
            names = references(answer)
            if not (answer.asker or slip.row):
                continue
            if (
                wanted
                and fitting(names, options) >= size
                and self.offers.use_part(slip, answer, question, size)
            ):
                wanted = 0
            elif slip.row:
                if wanted and fitting(names, options) == len(names):
                    self.offers.use(slip)
                    wanted = 0
            elif all(named(each, options) for each in names):
                slip.needless = True
                if 0 < len(names) <= wanted and not slip.taken_by:
                    slip.taken_by, wanted = question, wanted - len(names)
                    self.offers.rule_legal(slip)
            elif wanted and not slip.needless and self._of_a_kind(names, options):
                self.offers.note_objection(
                    slip, wrong_answers.refusal(question, len(names), options, size, size)
                )

    def _of_a_kind(self, names: Sequence[str], options: Sequence[Thing]) -> bool:
        """Whether they name players where players are offered, and objects where objects are."""
        kinds = {isinstance(each, Seat) for each in options if not isinstance(each, Word)}
        things = [each for each in self.game.things() if isinstance(each, Seat) in kinds]
        return all(named(name, things) for name in names)

    def _kept_promise(
        self,
        slip: Slip,
        answer: Choose,
        question: Question,
        options: Sequence[T],
        least: int,
        most: int,
        settle: bool = True,
    ) -> list[T] | None:
        """What was named to say yes. The end of a list that is too long goes back on offer."""
        names = references(answer)
        if len(names) > most and fitting(names, options) >= most > 0:
            names = names[:most] if self.offers.use_part(slip, answer, question, most) else names
        chosen = self._match(question, names, options) if settle else None
        if chosen is not None and len(chosen) > most:  # It named too many.
            slip.row, slip.lapsed, slip.unruled = None, not answer.asker, False
            wrong_answers.object_to(self.offers, slip, answer, question, options, least, most)
        return chosen if chosen is not None and least <= len(chosen) <= most else None

    def _answered_pick(
        self, question: Question, options: Sequence[T], least: int, most: int
    ) -> list[T] | None:
        """One answer that lists the things, or a run of answers that name one each."""
        chosen: list[T] = []
        run: list[Slip] = []
        yes: Slip | None = None
        for slip, answer in self.offers.choices(question):
            if run and len(chosen) >= least and not answer.follows(run[-1].step):
                break
            if answer.reply is False and least == 0 and not run:
                self.offers.use(slip)
                return []
            if isinstance(answer.reply, bool):
                yes = yes or (
                    slip if answer.reply and not self.offers.is_stale(slip, answer, question) else None
                )
                continue
            names, rest = references(answer), [o for o in options if o not in chosen]
            part = None if run else self._part_of_list(slip, answer, question, options, least, most)
            if part is not None:
                return part
            found = _group_named(names, rest) or self._match(question, names, rest)
            whole = isinstance(answer.reply, tuple) and (len(names) != 1 or (least <= 1 and not run))
            if found is None or (whole and (run or not least <= len(found) <= most)):
                if not run:
                    wrong_answers.object_to(self.offers, slip, answer, question, options, least, most)
                continue
            chosen += found
            run.append(slip)
            if whole or len(chosen) == most:
                break
        if yes and not run and least == 0 and len(options) == 1 and not self.assuming:
            chosen, run = list(options), [yes]  # There is only one thing to say yes to.
        if not run or len(chosen) < least:
            return None
        for slip in run:
            self.offers.use(slip)
        return chosen

    def _part_of_list(
        self, slip: Slip, answer: Choose, question: Question, options: Sequence[T], least: int, most: int
    ) -> list[T] | None:
        """What the first entries of a list choose, if the others are for the like questions that follow."""
        names = references(answer)
        if len(names) < 2 or _group_named(names, options):
            return None
        if opening(answer) is False and least == 0 and self.offers.use_part(slip, answer, question, 1):
            return []
        size = min(most, fitting(names, options))
        if size >= max(least, 1) and self.offers.use_part(slip, answer, question, size):
            return self._match(question, names[:size], options) or []
        return None

    def number(self, question: Question, least: int, most: int | None, usual: int | None = None) -> int:
        if least == most:
            return least
        span = say("ask.at_least", least=least) if most is None else say("ask.range", least=least, most=most)
        wrong_answers.object_to_others(self.offers, question, lambda answer: type(answer.reply) is int)
        for slip, answer in self.offers.choices(question):
            said = opening(answer)
            if isinstance(said, bool) or not isinstance(said, int):
                continue
            allowed = said >= least and (most is None or said <= most)
            if allowed and self.offers.use_part(slip, answer, question, 1):
                return said
            if len(references(answer)) > 1:
                continue
            if allowed:
                self.offers.use(slip)
                return said
            if answer.asker:
                self.offers.refuse(
                    slip, Illegal(question.rule, "ask.not_an_option", what=question.prompt, options=span)
                )
        if usual is not None:
            return usual
        guess = least if most is None else most
        return self._guess(question, guess, [span], every=() if most is None else range(least, most + 1))

    def order(self, player: Seat, triggers: Sequence[T]) -> list[T]:
        if all_alike(triggers):
            return list(triggers)
        for slip, answer in self.offers.of_kind(Order, player):
            rest, first, open_ = list(triggers), [], False
            for reference in answer.triggers:
                self.journal.spend(WORK["view"] * len(rest))
                granted = (each for each in rest if named(reference, self.game.parties_to(each)))
                if found := named(reference, rest) or list(granted):
                    open_ |= not all_alike(found)
                    first.append(found[0])
                    rest.remove(found[0])
            if len(first) == len(answer.triggers):
                self.offers.use(slip)
                if open_:
                    self.game.log("assumption", "ask.trigger_order", player, triggers=first + rest)
                return first + rest
        self.game.log("assumption", "ask.trigger_order", player, triggers=triggers)
        return list(triggers)

    def assign(
        self, question: Question, recipients: Sequence[Thing], check: Callable[[Shares], None], usual: Shares
    ) -> Shares:
        if (shares := Divisions(self.offers, self._match).written(question, recipients, check)) is not None:
            return shares
        division = [say("attempt.share", amount=amount, recipient=thing) for thing, amount in usual.items()]
        if not self.assuming:
            doubt = Unanswered("ask.needs_assign", question, recipients, what=question.prompt, to=recipients)
            doubt.guess = usual
            raise doubt
        self.game.log("assumption", "ask.assumed", question.player, what=question.prompt, answer=division)
        return usual

    def forced_assign(
        self, question: Question, check: Callable[[Shares], None], only: Shares, last: bool
    ) -> None:
        Divisions(self.offers, self._match).check_forced(question, check, only, last)

    def listed(self, question: Question, fits: Callable[[Sequence[str]], bool]) -> Sequence[str] | None:
        for slip, answer in self.offers.choices(question):
            if isinstance(answer.reply, tuple) and len(answer.reply) > 1 and fits(answer.reply):
                self.offers.use(slip)
                return answer.reply
        return None

    def has_more_to_say(self) -> bool:
        return any(self.offers.unused())

    def names_waiting(self, question: Question) -> list[str]:
        waiting = [answer for _, answer in (*filter(None, [self._promised]), *self.offers.choices(question))]
        named_ones = (answer for answer in waiting if isinstance(answer.reply, str | tuple))
        return [name for answer in named_ones for name in references(answer)]

    def one_of(self, question: Question, matches: Sequence[T]) -> T:
        return self.pick(question, matches)[0]

    def _match(self, question: Question, names: Sequence[str], options: Sequence[T]) -> list[T] | None:
        chosen: list[T] = []
        self.journal.spend(len(names) * len(options))
        for place, reference in enumerate(names):
            taken = set(chosen)
            found = meant(reference, [option for option in options if option not in taken])
            if not found:
                return None
            kinds = distinct(found)
            if len(kinds) > 1 and names[place:].count(reference) < len(found):
                unclear = question._replace(prompt=say("ask.which", name=CardName(reference)))
                alike = all_alike(found, roughly=True)
                found = [self._guess(unclear, found[0], kinds, safe=alike, every=kinds)]
            chosen.append(found[0])
        return chosen

    def _guess(
        self, question: Question, guess: V, options: Sequence[object], every: Iterable[V], safe: bool = False
    ) -> V:
        """List a guess as an assumption, or stop the run if the judge may not guess.

        `every` is all the possible answers, for `moot` to try; none if they cannot be listed.
        """
        what: Message = question.prompt
        if question.asker:
            what = say("ask.for", what=what, asker=question.asker)
        if safe or self.assuming:
            self.game.log("assumption", "ask.assumed", question.player, what=what, answer=guess)
            return guess
        ordinal, answers = next(self._ordinals), list(islice(every, MOST_ANSWERS_TRIED + 1))
        if ordinal in self.guesses:
            self.game.log("assumption", "ask.moot", question.player, what=what)
            return answers[self.guesses[ordinal]]
        doubt = Unanswered(
            "ask.needs_answer", question, options, what=what, options=wrong_answers.shown(options)
        )
        doubt.guess, doubt.answers = guess, answers
        doubt.fork = Fork(ordinal, len(answers) if len(answers) <= MOST_ANSWERS_TRIED else 0)
        raise doubt


def _names(answer: Choose, things: Sequence[Thing]) -> bool:
    names = references(answer)
    return bool(names) and all(meant(name, things) for name in names)


def _group_named(names: Sequence[str], options: Sequence[T]) -> list[T]:
    """The one option that a list of different names all belong to, as cards do to a pile."""
    if len(set(names)) < 2:
        return []
    words = (option for option in options if isinstance(option, Word))
    found: list[T] = [word for word in words if all(named(each, [word]) for each in names)]
    return found if len(found) == 1 else []


def _selections(options: Sequence[T], least: int, most: int) -> Iterator[list[T]]:
    for size in range(least, most + 1):
        yield from map(list, combinations(distinct(options) if size == 1 else options, size))
