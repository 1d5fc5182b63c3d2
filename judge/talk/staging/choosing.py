"""Answers the game's questions: from what the story says, or else as a player would, or else each way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.kernel.things import Seat, Thing, Word
from judge.names import fold
from judge.record import CardView, Message, say
from judge.referee.answers import Unanswered
from judge.referee.evidence import names_in
from judge.talk.draft import Data
from judge.talk.guesses import Impossible
from judge.talk.staging.stage import Stage
from judge.talk.story import Ability, Card, Hint, Party

MOST_OPTIONS = 5
SOME_NUMBERS = (1, 3, 15)
_FREE_GAINS = (
    "Attach", "Cast", "Counter", "Create", "Damage", "Destroy", "Draw", "GainLife", "Move", "PutCounters",
    "Reveal", "Search", "Shuffle", "Tap", "Transform", "Untap", "other",
)  # fmt: skip
_HARMS = frozenset(
    {
        "destroy",
        "damage",
        "counter",
        "shrink",
        "steal",
        "forbid",
        "exile",
        "tap",
        "drain",
        "discard",
        "sacrifice",
        "mill",
    }
)


class Chooser:
    def __init__(self) -> None:
        self.used: set[Hint] = set()
        self.indifferent = False
        """The question has been settled, so any answer will do from here on."""

    def __call__(self, stage: Stage, asked: Unanswered) -> list[Data]:
        choice = _Choice(self, stage, asked)
        step: Data = {"player": choice.player}
        if asked.reason.key == "ask.needs_assign":
            return [step | {"assign": {choice.name_of(asked.question.asker, ()): choice.division()}}]
        if isinstance(asked.guess, Message):
            return [step | {"choose": choice.yes_or_no()}]
        if isinstance(asked.guess, int):
            return [step | {"choose": choice.number()}]
        names = [choice.name_of(each, asked.among) for each in choice.things()]
        return [step | {"choose": names[0] if len(names) == 1 else names}]


class _Choice:
    def __init__(self, chooser: Chooser, stage: Stage, asked: Unanswered) -> None:
        self.chooser, self.stage, self.asked = chooser, stage, asked
        self.player, self.prompt = asked.question.player.name, asked.question.prompt
        self.asker = self._card(getattr(asked.question.asker, "source", None))
        hints = [each for each in stage.story.beats if isinstance(each, Hint) and each not in chooser.used]
        self.hints = [
            each
            for each in hints
            if each.player == self.player
            and (each.asker in (None, self.asker) or each.topic in ("copy", "command"))
        ]

    def _card(self, thing: object) -> Card | None:
        key = getattr(thing, "key", None)
        return (
            next((each for each in self.stage.story.cards if key in self.stage.keys(each)), None)
            if key
            else None
        )

    def _use(self, hint: Hint) -> Any:
        self.chooser.used.add(hint)
        return hint.reply

    def _either(self, options: Sequence[Any]) -> Any:
        """It has to make no difference."""
        facts = self.asked.reason.values
        ask = say(
            "talk.which_choice",
            player=self.player,
            what=facts["what"],
            options=facts.get("options", facts.get("to", ())),
        )
        asker = self.asker.name if self.asker else ""
        return self.stage.guesses.pick(
            ("choice", self.player, self.prompt.key, asker),
            options,
            None if self.chooser.indifferent else ask,
        )

    def _assume(self, answer: object) -> None:
        if not self.chooser.indifferent:
            self.stage.assume(
                say("ask.assumed", player=self.player, what=self.asked.reason.values["what"], answer=answer)
            )

    def yes_or_no(self) -> bool:
        key, what = self.prompt.key, self.prompt.values.get("what")
        action = what.values.get("what") if isinstance(what, Message) and what.key == "choice.action" else ""
        topics = (
            ("command",)
            if key.startswith("commander.")
            else ("pay", "life")
            if key in ("choice.whether", "choice.use_cost") and not action
            else ("search", "")
            if action == "Search"
            else ("",)
        )
        if said := next(
            (each for each in self.hints if each.topic in topics and isinstance(each.reply, bool)), None
        ):
            return bool(self._use(said))
        if "pay" in topics and any(
            each.player == self.player and each.topic == "pay" and each.reply is False
            for each in self.chooser.used
        ):
            return False
        named = [
            each
            for each in self.hints
            if isinstance(each.reply, list) and each.topic not in ("assign", "order", "last")
        ]
        if named and self.asker and "cascade" in self.asker.profile.keywords:
            return True
        if key == "choice.new_target":
            return self._changes_target(next((each for each in named if each.topic == "copies"), None))
        question = self.stage.story.question
        recast = (
            key.startswith("commander.")
            and question
            and (
                question.kind == "may"
                or (
                    question.query
                    and (
                        question.query.measure == "cost"
                        or (question.query.detail, question.query.value) == ("choice", "command")
                    )
                )
            )
        )
        if recast or action in _FREE_GAINS or key == "choice.replace" or (named and action):
            if not named:
                self._assume(say("word.yes"))
            return True
        return bool(self._either([True, False] if key.startswith("commander.") else [False, True]))

    def _changes_target(self, told: Hint | None) -> bool:
        if told is None:
            self._assume(say("word.no"))
            return False
        new = fold(self.stage.references(_parties(told)[0])[0]).split("'s ")[-1]
        return not any(new in each for each in names_in(self.prompt.values["old"]))

    def number(self) -> int:
        if said := next((each for each in self.hints if type(each.reply) is int), None):
            return int(self._use(said))
        return int(self._either(self.asked.answers[::-1][:MOST_OPTIONS] or SOME_NUMBERS))

    def things(self) -> list[Any]:
        asked = self.asked
        among: list[Any] = list(asked.among)
        guess: list[Any] = asked.guess if isinstance(asked.guess, list) else [asked.guess]
        ordering = self.prompt.key == "choice.replacement"
        for hint in self.hints:
            if hint.topic == "assign" or (hint.topic in ("order", "last") and not ordering):
                continue
            if found := [option for party in _parties(hint) for option in self._matching(party, among)[:1]]:
                if hint.topic not in ("copies", "order"):
                    self._use(hint)
                least = min((len(each) for each in asked.answers if isinstance(each, list)), default=1)
                return [*found, *(each for each in guess if each not in found)][
                    : max(least, min(len(found), len(guess)))
                ]
        if self.prompt.key == "choice.search":
            found = [each for each in among if each.name != "unknown"]
            return [*found, *found][: len(guess)] if found else guess
        options = [each if isinstance(each, list) else [each] for each in asked.answers] or [
            guess,
            among[::-1][: len(guess)],
        ]
        options = self._sensible(options) if self.prompt.key == "choice.target" else options
        if len(options) == 1:
            self._assume(options[0])
        return list(self._either(options[:MOST_OPTIONS]))

    def _matching(self, party: Party, among: Sequence[Any]) -> list[Any]:
        if isinstance(party, str):
            return [each for each in among if fold(party) in each.references]
        keys, name = (
            self.stage.keys(party),
            fold((party.source if isinstance(party, Ability) else party).name),
        )
        same = [each for each in among if getattr(getattr(each, "source", None), "key", None) in keys]
        holder = next((each.controller for each in self.stage.views(party)), "")
        alike = [
            each
            for each in among
            if name in each.references and (isinstance(each, Word) or each.controller.name == holder)
        ]
        return same or alike

    def _sensible(self, options: list[list[Any]]) -> list[list[Any]]:
        """Nobody aims harm at their own side, or help at the other."""
        powers = [each for each in self.asker.profile.powers if each.aims] if self.asker else []
        effects = frozenset().union(*(each.effects for each in powers))
        harms = bool(effects & _HARMS) and "blink" not in effects
        if not harms and not effects & {"pump", "give", "draw", "gain", "return"}:
            return options

        def is_own(thing: Any) -> bool:
            return str((thing if isinstance(thing, Seat) else thing.controller).name) == self.player

        return [each for each in options if each and all(is_own(thing) != harms for thing in each)] or options

    def division(self) -> dict[str, int]:
        usual, among = self.asked.guess, list[Any](self.asked.among)
        assert isinstance(usual, dict)
        total = sum(usual.values())
        blockers = [
            each for each in among if getattr(each, "is_blocker", False) or getattr(each, "attacking", None)
        ]
        shares = {
            option: hint.amount or 0
            for hint in self.hints
            if hint.topic == "assign"
            for party in _parties(hint)
            for option in self._matching(party, among)[:1]
        }
        if shares:
            rest = [each for each in among if each not in shares]
            if len(rest) == 1 and (left := total - sum(shares.values())) > 0:
                shares[rest[0]] = left
        elif len(blockers) < 2 or all(self._is_lethal(usual.get(each, 0), each) for each in blockers):
            shares = usual
            self._assume(
                [say("attempt.share", amount=amount, recipient=thing) for thing, amount in usual.items()]
            )
        else:
            shares = self._either([usual, *({each: total} for each in blockers[::-1][:MOST_OPTIONS])])
        names = {self.name_of(thing, among): amount for thing, amount in shares.items()}
        if len(names) < len(shares):
            raise Impossible(say("talk.cannot_divide"))
        return names

    def _is_lethal(self, amount: int, blocker: Thing) -> bool:
        victim, dealer = self._view(blocker), self._view(self.asked.question.asker)
        deadly = amount > 0 and "deathtouch" in dealer.keywords
        return deadly or amount >= (victim.toughness or 0) - victim.damage

    def _view(self, permanent: Thing | None) -> CardView:
        views = (each for player in self.stage.now.players for each in player.zones["battlefield"])
        return next(each for each in views if each.key == getattr(permanent, "key", None))

    def name_of(self, thing: Thing | None, among: Sequence[Any]) -> str:
        """The plainest reference that fits it and none of the other options."""
        assert thing
        name = getattr(thing, "name", None) or getattr(thing, "word", "")
        name = getattr(getattr(thing, "source", None), "name", name)
        holder = getattr(getattr(thing, "controller", None), "name", "")
        spellings = [getattr(thing, "id", None), name, f"{holder}'s {name}", f"{name} Token"]
        if isinstance(thing, Word) and isinstance(thing.label, str):
            spellings.insert(0, str(thing.label))
        fitting = [
            each
            for each in (*spellings, *sorted(thing.references))
            if each and fold(each) in thing.references
        ]
        others = [each for each in among if each is not thing and each.likeness() != thing.likeness()]
        return str(
            next(
                (each for each in fitting if not any(fold(each) in other.references for other in others)),
                fitting[0],
            )
        )


def _parties(hint: Hint) -> list[Party]:
    if isinstance(hint.reply, str):
        return [hint.reply]
    return hint.reply if isinstance(hint.reply, list) else []
