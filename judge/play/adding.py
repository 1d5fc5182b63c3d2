"""Adds a step to the draft, with what its teller leaves unsaid."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play import outlook, placing, twins
from judge.play.draft import Data, Draft, Line
from judge.play.position import Position
from judge.play.table import Table
from judge.record import Message, Ruling, say
from judge.scenario.mentions import mentions
from judge.scenario.model import (
    Act,
    Answer,
    Choose,
    Fact,
    GoTo,
    Manual,
    Pass,
    Propose,
    Resolve,
    Step,
    Stop,
)
from judge.scenario.sentences import reading
from judge.scenario.sentences.scope import Described, Scope

_AT_ONCE = re.compile(r"(?i)respon|r[ée]pon|answer|holding|keeping|before|avant|while|on the stack|priorit")
_BY_HAND = re.compile(r"(?i)by hand|manually|à la main|set ")
MOST_UNSAID = 6
"""How many resolutions may go without saying."""


class Heard(NamedTuple):
    draft: Draft
    assumed: list[Message]
    step: Step | None = None
    """None if the line was about the table."""
    names: tuple[tuple[str, str], ...] = ()
    """The seats that it named: the stand-by name, and the real one."""
    subject: str | None = None
    """The player that it is about."""
    remarks: tuple[Message, ...] = ()
    asks: tuple[Fact, ...] = ()
    """What it wants to know, if it changes nothing."""


class Adding:
    """It starts with the table at the end of `draft`, and leaves it at what it gives."""

    def __init__(self, table: Table, draft: Draft) -> None:
        self.table, self.draft = table, draft

    def told(self, scope: Scope, said: Data, text: str) -> Heard:
        """A step that came as a sentence."""
        self._refuse_echo(said, text)
        said = self._timed(dict(said))
        plays_on = "claim" in said and outlook.OUTCOME.search(text) and outlook.is_under_way(self.table)
        line = Line(reading.to_pairs(said, 0), text)
        heard = self.step(scope, line)
        if plays_on:
            head, lines = heard.draft
            earlier = outlook.finished(self.table, self.table.show(Draft(head, lines[:-1])))
            draft = self.table.show(Draft(head, (*earlier.lines, lines[-1])))
            heard = Heard(draft, [*heard.assumed, say("play.played_out")], draft.lines[-1].step)
        elif not _AT_ONCE.search(text):
            heard = self._after_the_stack(heard, line)
        heard = self._with_descriptions(heard, said)
        return heard._replace(remarks=tuple(self._hints(heard.step)))

    def _timed(self, said: Data) -> Data:
        """Heed "On Bob's turn". The first action of a call comes when its player has priority."""
        game, head = self.table.game, self.draft.head
        if whose := said.pop("turn_of", None):
            if not self._begun():
                self.draft = Draft(replace(head, start=head.start | {"player": whose}), self.draft.lines)
            elif whose != game.active.name:
                said.setdefault("at", {"player": whose, "step": game.vocabulary.default_step})
        active = self.draft.head.start.get("player")
        verb = next((game.vocabulary.verbs[key] for key in said if key in game.vocabulary.verbs), None)
        opens = verb and not verb.step and not self._begun() and not said.keys() & {"at", "before"}
        if opens and active not in (None, said["player"]) and not game.stack and game.priority:
            said["at"] = game.step
        return said

    def _with_descriptions(self, heard: Heard, said: Data) -> Heard:
        described = [each for each in twins.strings(said) if isinstance(each, Described)]
        if not described:
            return heard
        position = Position(self.table, self.table.scope(), heard.draft.head)
        for reference in described:
            own = reference not in twins.strings([said.get(key) for key in ("targets", "against", "block")])
            position.describe(reference, said.get("player") if own else None)
        draft = self.table.show(Draft(position.head, heard.draft.lines))
        return heard._replace(draft=draft, assumed=heard.assumed + position.assumed)

    def _hints(self, step: Step | None) -> Iterator[Message]:
        """For an action that may be illegal only for what was left untold."""
        game, ruling = self.table.game, self.table.rulings().get(step.index) if step else None
        if not isinstance(step, Act) or not ruling or ruling.verdict != "illegal" or step.before:
            return
        if _lacks_a_target(ruling) and "targets" not in step.action.details:
            yield say("play.name_a_target")
        elif (
            game.priority
            and not game.stack
            and {"117.1a", "117.1b"} & set(ruling.rules)
            and game.priority.name != step.action.player
        ):
            yield say("play.if_passed", player=game.priority)

    def _after_the_stack(self, heard: Heard, line: Line) -> Heard:
        """Players do not say that their own spell resolved before they went on, nor one that they aim at."""
        table, step, (head, lines) = self.table, heard.step, heard.draft
        ruling = table.rulings().get(step.index) if step else None
        if not isinstance(step, Act) or not ruling or ruling.verdict != "illegal" or step.at or step.before:
            return heard
        stack = table.snapshot().stack
        named = {fold(each.name) for each in mentions(step, list(head.players))}
        named -= set() if step.action.verb == "activate" else {fold(step.action.subject)}
        aimed = stack and named & stack[0].references and table.scope().guide.zone(stack[0].name) != "hand"
        if not stack or not (aimed or stack[0].controller == step.action.player):
            return heard
        earlier = self.draft
        items: list[object] = []
        while len(items) < MOST_UNSAID:
            earlier = table.show(earlier)
            if table.stepper.stuck or not table.game.stack:
                break
            items.append(table.snapshot().stack[0].label)
            earlier = table.show(earlier.then({"resolve": "top"}))
            if table.stepper.stuck:  # The line waits, and is ruled on after the answer.
                later = heard._replace(draft=table.show(Draft(head, (*earlier.lines, lines[-1]))))
            else:
                later = Adding(table, earlier).step(table.scope(), line)
            ruling = table.rulings().get(len(earlier.lines))
            if table.stepper.stuck or aimed or (ruling and ruling.verdict == "legal"):
                return later._replace(assumed=[*later.assumed, say("play.resolved_first", items=items)])
        return heard._replace(draft=table.show(heard.draft))

    def _refuse_echo(self, said: Data, text: str) -> None:
        """ "Ann gains 3 life", after a spell that gains it, would count twice as a manual step."""
        game, steps = self.table.game, [line.step for line in self.draft.lines]
        manual = said.keys() & game.vocabulary.manual.keys() and "by_hand" not in said
        narrated = "player" in said or re.search(r"(?i)\b(goes|gets|va|reçoit)\b", text)
        if (
            not manual
            or not narrated
            or _BY_HAND.match(text)
            or any(isinstance(each, Manual) for each in steps)
        ):
            return
        if (steps and isinstance(steps[-1], Resolve | GoTo)) or outlook.is_under_way(self.table):
            raise Invalid(say("play.echo"), fix=say("play.fix_echo", text=text))

    def reply(self, scope: Scope, said: Data) -> Heard:
        """A bare answer to the question that is waiting."""
        return self.step(scope, Line(reading.to_pairs(self._as_answer(scope, said), 0)))

    def _as_answer(self, scope: Scope, said: Data) -> Data:
        assert self.table.question
        question = self.table.question.question
        player = {"player": question.player.name}
        if said.get("player", question.player.name) != question.player.name:
            raise Invalid(say("play.no_answer"))
        names = sorted(
            question.asker.references if question.asker else (), key=lambda name: (-len(name), name)
        )
        asker = next(filter(None, map(scope.card, names)), None)
        if "assign" in said:
            return player | {"assign": {asker or min(names, key=len, default=""): said["assign"]}}
        return player | said | ({"for": asker} if asker else {})

    def step(self, scope: Scope, line: Line) -> Heard:
        table, lines = self.table, self.draft.lines
        line = table.read(Draft(self.draft.head, (line,)), table.stepper.scenario).lines[0]
        if isinstance(line.step, Stop):
            raise Invalid(say("play.no_stop"))
        place = self._place(line)
        self._start_at(line)
        ways = list(placing.placements(table, scope, self.draft, line))
        for way in (*ways, ways[0]):  # If it is illegal every way, the likeliest stands.
            draft = table.show(Draft(way.head, (*lines[:place], way.line, *lines[place:])))
            ruling = table.rulings().get(place) if len(ways) > 1 else None
            if isinstance(line.step, Choose):
                if len(ways) == 1 or (
                    not (ruling and ruling.refused) and self._is_taken_up(place, way.cards)
                ):
                    break
                continue
            if not ruling or ruling.verdict != "illegal":
                break
            placed_wrong = _lacks_a_target(ruling) or any(
                repr(card) in repr(ruling.reason) for card in way.cards
            )
            if way is ways[0] and not placed_wrong:
                break  # It is illegal for some other reason than where the cards were put.
        return Heard(draft, way.assumed, draft.lines[place].step)

    def _is_taken_up(self, place: int, cards: tuple[str, ...]) -> bool:
        """Whether the answer there was used, or its cards were chosen for want of any other."""
        stepper = self.table.stepper
        if all(each.index != place for each in stepper.referee.answers.left_over()):
            return True
        told = repr([event.message for event in self.table.events[-40:]])
        return bool(cards) and not stepper.stuck and all(repr(card) in told for card in cards)

    def _begun(self) -> bool:
        return any(isinstance(each.step, Act | Propose | Pass | GoTo) for each in self.draft.lines)

    def _place(self, line: Line) -> int:
        """An answer goes right after the step that asked."""
        lines, stuck = self.draft.lines, self.table.stepper.stuck
        if stuck is None or (not self.table.question and not isinstance(line.step, Act | Answer)):
            return len(lines)
        if not self.table.question:
            raise Invalid(stuck.doubt.reason, fix=say("play.mend_first"))
        if not isinstance(line.step, Answer):
            raise Invalid(say("play.answer_first"))
        place = stuck.place + 1
        while place < len(lines) and isinstance(lines[place].step, Answer):
            place += 1
        return place

    def _start_at(self, line: Line) -> None:
        """Unless it is said otherwise, it is the turn of whoever acts first, and no later than they say."""
        head, step, game = self.draft.head, line.step, self.table.game
        if self._begun():
            return
        if isinstance(step, GoTo) and step.moment.player and "player" not in head.start:
            self.draft = Draft(
                replace(head, start=head.start | {"player": step.moment.player}), self.draft.lines
            )
        if not isinstance(step, Act | Propose):
            return
        at = step.at if isinstance(step, Act) else None
        start: Data = {"player": step.action.player if isinstance(step, Act) else step.player}
        if at and not head.start:
            early = game.vocabulary.steps.index(at.step) < game.vocabulary.steps.index(game.step)
            said = {"player": at.player, "step": early and at.step, "turn": at.turn}
            start |= {key: each for key, each in said.items() if each}
        if "player" not in head.start:
            self.draft = Draft(replace(head, start=start | head.start), self.draft.lines)


def _lacks_a_target(ruling: Ruling) -> bool:
    return "601.2c" in ruling.rules
