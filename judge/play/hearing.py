"""From a typed line to the next draft."""

from __future__ import annotations

import re
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play import placing, seating
from judge.play.draft import Data, Draft, Line
from judge.play.position import Position
from judge.play.table import Table
from judge.record import Message, say
from judge.referee.answers import Unanswered
from judge.scenario import scalars, words
from judge.scenario.compose import compose
from judge.scenario.limits import Expansion
from judge.scenario.model import Act, Answer, GoTo, Pass, Propose, Step, Stop
from judge.scenario.nodes import Node, Pairs, Scalar
from judge.scenario.sentences import reading
from judge.scenario.sentences.grammar import Parser
from judge.scenario.sentences.scope import Scope

_MAPPING = re.compile(r"\{|\w+: ")
_SETTINGS = ("title", "about", "passes", "choices", "cards", "teams")


class Heard(NamedTuple):
    draft: Draft
    assumed: list[Message]
    step: Step | None = None
    """None if the line was about the table."""


class Hearing:
    """One line, heard with the table at the end of `draft`. It leaves the table at what it gives."""

    def __init__(self, table: Table, draft: Draft) -> None:
        self.table, self.draft = table, draft
        self.assumed: list[Message] = []
        self.names: list[tuple[str, str]] = []
        """The seats that this line named: the stand-by name, and the real one."""

    def hear(self, text: str) -> Heard:
        if _MAPPING.match(text):
            return self._mapping(text)
        while True:
            scope = self.table.scope()
            symbol = self._symbol(scope, text)
            said = reading.read(scope, Scalar(0, "", text), symbol)
            name = seating.newcomer(scope, said, self.draft)
            if name is None:
                break
            self._seat(name, asked=list(said) == ["player"])
        if symbol == "step":
            return self._step(scope, Line(reading.to_pairs(said, 0), text))
        if symbol == "bare_reply":
            return self._step(scope, Line(reading.to_pairs(self._reply(scope, said), 0)))
        position = Position(scope, self.draft.head)
        position.state(said)
        return Heard(self.table.show(Draft(position.head, self.draft.lines)), self.assumed + position.assumed)

    def _symbol(self, scope: Scope, text: str) -> str:
        """Which kind of sentence this is: the one that reads it best."""
        parser = Parser(scope, text.replace("’", "'").rstrip(". "))
        if len(parser.words) > reading.MOST_WORDS:
            return "step"
        symbols = ["step", "position", "facts", *(["bare_reply"] if self.question else [])]
        costs = {symbol: found[0].cost for symbol in symbols if (found := parser.read(symbol))}
        return min(costs, key=costs.__getitem__, default="step")

    @property
    def question(self) -> Unanswered | None:
        stuck = self.table.stepper.stuck
        return stuck.doubt if stuck and isinstance(stuck.doubt, Unanswered) else None

    def _seat(self, name: str, asked: bool) -> None:
        head = self.draft.head
        self.draft = self.table.show(seating.seat(self.draft, name, asked))
        self.names += [(old, name) for old in head.unnamed[:1]]
        self.assumed.append(say("play.seated", player=name))
        given = [each for each in self.draft.head.players[name].values() if isinstance(each, str)]
        for card in given if head.unnamed else ():
            self.assumed.append(say("sentence.assumed_card", player=name, card=card, zone="battlefield"))

    def _reply(self, scope: Scope, said: Data) -> Data:
        assert self.question
        question = self.question.question
        player = {"player": question.player.name}
        names = sorted(
            question.asker.references if question.asker else (), key=lambda name: (-len(name), name)
        )
        asker = next(filter(None, map(scope.card, names)), None)
        if "assign" in said:
            return player | {"assign": {asker or min(names, key=len, default=""): said["assign"]}}
        return player | said | ({"for": asker} if asker else {})

    def _mapping(self, text: str) -> Heard:
        node = compose(text, 0, Expansion())
        scope = self.table.scope()
        if not isinstance(node, Pairs):
            raise Invalid(say("load.list_as_step"), fix=say("load.fix_sentence"))
        key, value = node.pairs[0] if node.pairs else (Scalar(0, "", ""), node)
        setting = words.match(key.text, (*_SETTINGS, *scope.vocabulary.options))
        if setting and len(node.pairs) == 1:
            return Heard(self.table.show(self._with_setting(setting, key, value)), [])
        for key, value in node.pairs:
            if key.text == "player" and fold(name := scalars.name(value)) not in scope.reader.players:
                self._seat(name, asked=False)
        return self._step(self.table.scope(), Line(node))

    def _with_setting(self, setting: str, key: Scalar, value: Node) -> Draft:
        head = self.draft.head
        old = next((pair for pair in head.others if words.match(pair[0].text, (setting,))), None)
        if old and isinstance(old[1], Pairs) and isinstance(value, Pairs):
            value = replace(value, pairs=old[1].pairs + value.pairs)
        others = (*(pair for pair in head.others if pair is not old), (key, value))
        return Draft(replace(head, others=others), self.draft.lines)

    def _step(self, scope: Scope, line: Line) -> Heard:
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
            if not ruling or ruling.verdict != "illegal":
                break
            if way is ways[0] and not any(repr(card) in repr(ruling.reason) for card in way.cards):
                break  # It is illegal for some other reason than where the cards were put.
        return Heard(draft, self.assumed + way.assumed, draft.lines[place].step)

    def _place(self, line: Line) -> int:
        """An answer goes right after the step that asked."""
        lines, stuck = self.draft.lines, self.table.stepper.stuck
        if stuck is None or (not self.question and not isinstance(line.step, Act | Answer)):
            return len(lines)
        if not self.question:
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
        begun = any(isinstance(each.step, Act | Propose | Pass | GoTo) for each in self.draft.lines)
        if begun or not isinstance(step, Act | Propose):
            return
        at = step.at if isinstance(step, Act) else None
        start: Data = {"player": step.action.player if isinstance(step, Act) else step.player}
        if at and not head.start:
            early = game.vocabulary.steps.index(at.step) < game.vocabulary.steps.index(game.step)
            said = {"player": at.player, "step": early and at.step, "turn": at.turn}
            start |= {key: each for key, each in said.items() if each}
        if "player" not in head.start:
            self.draft = Draft(replace(head, start=start | head.start), self.draft.lines)
