"""The engine's reply to a restatement. It has a value only if nothing that is left open could change it."""

from __future__ import annotations

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Undecided
from judge.record import Message, Reply, Value, say
from judge.referee.answers import Unanswered
from judge.scenario.model import Scenario as Loaded
from judge.talk.restating import playing, scripting, stand_ins
from judge.talk.restating.answering import Answer, IllegalStep, answer, is_yes_or_no
from judge.talk.restating.faults import Refused
from judge.talk.restating.form import Question, Scenario
from judge.talk.restating.ledger import unfit
from judge.talk.restating.narrating import Restated
from judge.talk.restating.scripting import Trial
from judge.wording import words_in

MOST_TRIED = 30
"""The highest number that `search` tries."""
_SLIPS = {
    "cast.nowhere", "cast.wrong_zone", "cast.is_land", "cast.no_such_cost", "cast.no_x", "cast.no_modes",
    "cast.modes", "cast.modes_range", "cast.no_such_ability", "cast.no_such_loyalty", "target.none_wanted",
    "target.count", "target.range", "target.nowhere", "cost.not_needed", "cost.too_few", "ways.lacks",
}  # fmt: skip
"""Faults that are as likely the model's as the player's. The model has to stand by such a step."""
_UNKNOWN = "doubt.unknown_card"
_UNLESS_UNSAID = "If the call does not say, send the same again."


class _Game(NamedTuple):
    scenario: Loaded
    script: scripting.Script
    run: playing.Run


class Ruler:
    def __init__(self, question: Question, catalog: Catalog, blank: Reply) -> None:
        """`blank` has the language and the seats."""
        self.question, self.catalog, self.blank = question, catalog, blank

    def reply(self, scenario: Scenario) -> Reply:
        """Raises `Refused`."""
        if self.question.search:
            return self._search(scenario)
        game = first = self._play(scenario, Trial())
        try:
            try:
                found, fillers = self._answer(game), ["unknown"]
            except Undecided as doubt:
                if doubt.reason.key != _UNKNOWN:
                    raise
                fillers = list(stand_ins.FILLERS)
                game = self._play(scenario, Trial(filler=fillers[0]))
                found = self._answer(game)
            trials = [(Trial(filler=each), "talk.what_cards", "unknown cards") for each in fillers[1:]]
            sizes = stand_ins.SIZES[1:] if game.script.unsized else ()
            trials += [(Trial(each, fillers[0]), "talk.what_size", "size of a creature") for each in sizes]
            for trial, ask, what in trials:
                if self._answer(self._play(scenario, trial)).upshot != found.upshot:
                    raise self._lacking(
                        first, say(ask), f"The answer depends on the {what}. {_UNLESS_UNSAID}"
                    )
        except Undecided as doubt:
            return replace(self._told(game), outcome="undecided", text=(doubt.reason,))
        reply = replace(self._told(game), value=found.value, text=found.text, rules=found.rules)
        for ruling in game.run.rulings.values():
            if ruling.index in game.script.asked and ruling.refused and _keys(ruling.reason) & _SLIPS:
                step, reason = game.script.numbers[ruling.index], _english(ruling.reason)
                advice = (
                    f"Step {step} may be written wrongly: {reason} If it is as meant, send the same again."
                )
                raise Refused(ruling.reason, advice, reply)
        return reply

    def _play(self, scenario: Scenario, trial: Trial) -> _Game:
        script = scripting.write(scenario, trial, self.question.kind == "legal")
        loaded = playing.load(script, self.catalog)
        return _Game(loaded, script, playing.play(loaded, script))

    def _answer(self, game: _Game) -> Answer:
        question, script = self.question, game.script
        try:
            found = answer(question, game.run, script)
        except IllegalStep as illegal:
            raise self._illegal(game, illegal) from None
        refused = [
            each for each in script.asked if each in game.run.rulings and game.run.rulings[each].refused
        ]
        settled = refused if refused and is_yes_or_no(question) else None
        last = min(settled) if settled else max(script.asked) if question.kind == "legal" else None
        for run, choice in playing.every_way(game.scenario, script, last):
            if choice is None and not run.doubt and run.end == game.run.end:
                continue
            try:
                other = answer(question, run, script)
                if other.upshot == found.upshot or _is_less(question, other, found):
                    continue
            except (IllegalStep, Refused, Unanswered):
                pass
            raise self._open(game, choice) if choice else unfit("It depends on what the judge assumes.")
        return found

    def _search(self, scenario: Scenario) -> Reply:
        """The fewest, or the most, for which the answer is yes."""
        question, written = self.question, msgspec.json.encode(scenario)
        if b"$N" not in written or not is_yes_or_no(question) or question.sides or question.pick:
            raise unfit("`search` needs `$N` in the scenario, and a question that gives yes or no.")
        ruler, best = Ruler(replace(question, search=None), self.catalog, self.blank), None
        for number in range(1, MOST_TRIED + 1):
            filled = written.replace(b'"$N"', b"%d" % number).replace(b"$N", b"%d" % number)
            try:
                reply = ruler.reply(msgspec.json.decode(filled, type=Scenario))
            except msgspec.ValidationError:
                raise unfit("`$N` stands where no number can.") from None
            except Refused as refusal:
                if not refusal.reply or refusal.reply.outcome != "answered":
                    raise
                reply = refusal.reply
            if reply.outcome != "answered":
                return reply
            if reply.value:
                best = replace(reply, value=number, text=(say("answer.value", value=number), *reply.text[1:]))
            if best and reply.value == (question.search == "fewest"):
                return replace(best, rules=best.rules or reply.rules)
        raise unfit(f"No number from 1 to {MOST_TRIED} is the {question.search}.")

    def _told(self, game: _Game) -> Reply:
        story = Restated(*game)
        return replace(
            self.blank,
            understood=tuple(story.sentences()),
            assumptions=tuple(story.assumptions()),
            stand_ins=story.names(),
            scenario=game.script.text,
            state=game.run.end,
            events=game.run.events,
        )

    def _lacking(self, game: _Game, ask: Message, advice: str, rules: tuple[str, ...] = ()) -> Refused:
        told = self._told(game)
        assumptions = tuple(
            each for each in told.assumptions if each.key not in ("reply.any_size", "ask.assumed")
        )
        reply = replace(told, outcome="needs", text=(ask,), rules=rules, assumptions=assumptions)
        return Refused(ask, advice, replace(reply, hints=(say("restated.how_to_answer"),)))

    def _illegal(self, game: _Game, illegal: IllegalStep) -> Refused:
        ruling = illegal.ruling
        assumed = [_english(each.message) for each in game.run.events if each.message.key == "ask.assumed"]
        advice = [
            f"Step {game.script.numbers.get(ruling.index, '?')} is illegal: {_english(ruling.reason)}",
            *assumed,
            "Mend the timing or the set-up if the slip is yours. If the call does tell it so, keep the step,",
            'mark it `"asked": true`, and ask a yes-or-no question or `what_happens`.',
        ]
        ask = say("talk.illegal_step", attempt=ruling.attempt, reason=ruling.reason)
        return self._lacking(game, ask, " ".join(advice), ruling.rules)

    def _open(self, game: _Game, choice: Unanswered) -> Refused:
        facts = choice.reason.values
        options = facts.get("options", facts.get("to", ()))
        ask = say("talk.which_choice", player=facts["player"], what=facts["what"], options=options)
        verb = "assign" if "to" in facts else "choose"
        advice = f"A choice is open: {_english(ask)} Add the `{verb}` step. {_UNLESS_UNSAID}"
        return self._lacking(game, ask, advice)


def _is_less(question: Question, other: Answer, found: Answer) -> bool:
    """Where the most is asked for, a choice that gives less is of no account."""
    numbers = type(other.value) is int and type(found.value) is int
    return question.kind == "most_damage" and numbers and int(other.value or 0) < int(found.value or 0)


def _keys(value: Value) -> set[str]:
    if isinstance(value, Message):
        return {value.key} | _keys(tuple(value.values.values()))
    return {key for each in value for key in _keys(each)} if isinstance(value, tuple) else set()


def _english(message: Message) -> str:
    return words_in("en").sentence(message)
