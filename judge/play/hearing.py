"""From a typed line to the next draft."""

from __future__ import annotations

import re

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play import deeds, meaning, outlook, placing, seating, twins
from judge.play.adding import Adding, Heard
from judge.play.position import NoPosition, Position
from judge.play.telling import Telling
from judge.record import CardName, Message, say
from judge.referee.evidence import names_in
from judge.scenario import scalars, words
from judge.scenario.compose import compose
from judge.scenario.data import to_pairs
from judge.scenario.limits import Expansion
from judge.scenario.mentions import mentions
from judge.scenario.model import Expect
from judge.scenario.nodes import Node, Pairs, Scalar
from judge.scenario.script import step_keys
from judge.talk.draft import Data, Draft, Line
from judge.talk.sentences import reading
from judge.talk.sentences.grammar import SentenceParser
from judge.talk.sentences.scope import Scope, strings
from judge.talk.table import Table

_MAPPING = re.compile(r"\{|\w+: ")
_SETTINGS = ("title", "about", "passes", "choices", "cards", "teams")
MOST_NAMES = 250
_GUESSES = ("play.guessed_card", "play.lands_under_it")
_PRONOUN = re.compile(rf"(?i)\b({'|'.join(meaning.IT)}|ça|dessus)\b|\b(le|la) \w+ avec\b")


def is_mapping(text: str) -> bool:
    return bool(_MAPPING.match(text)) and not text.lower().startswith(("manually:", "main:"))


def is_written(table: Table, text: str) -> bool:
    """A mapping with a key of the file format, and not such as "question: does it die"."""
    if text.startswith("{") or not is_mapping(text):
        return text.startswith("{")
    scope = table.scope()
    keys = (*_SETTINGS, *scope.vocabulary.options, *step_keys(scope.reader))
    return text.partition(":")[0] in keys


class Hearing:
    """One sentence, heard with the table at the end of `draft`. It leaves the table at what it gives."""

    def __init__(self, table: Table, draft: Draft) -> None:
        self.table, self.draft = table, draft
        self.assumed: list[Message] = []
        self.names: list[tuple[str, str]] = []
        self.meant: dict[str, str] = {}

    def hear(self, text: str, asking: bool = False) -> Heard:
        """`asking` is for a question of fact."""
        heard = self._mapping(text) if is_mapping(text) else self._with_it(text, asking)
        assumed = self.assumed + heard.assumed
        loose = bool(self.meant) or any(each.key in _GUESSES for each in assumed)
        return heard._replace(assumed=assumed, names=tuple(self.names), loose=loose)

    def _with_it(self, text: str, asking: bool) -> Heard:
        """ "It" is the likeliest card with which the step is legal."""
        pronoun = _PRONOUN.search(text)
        cards = meaning.antecedents(self.table.scope()) if pronoun else []
        for card in cards + cards[:1] * (len(cards) > 1):
            self.meant |= dict.fromkeys(meaning.IT, card)
            self.draft = self.table.show(self.draft)
            heard = self._sentence(text, asking)
            ruling = self.table.rulings().get(heard.step.index) if heard.step else None
            if not ruling or ruling.verdict != "illegal" or fold(card) not in names_in(ruling.reason):
                break
        return heard if cards else self._sentence(text, asking)

    def _sentence(self, text: str, asking: bool) -> Heard:
        while True:
            scope, symbol, said = self._read(text, asking)
            try:
                heard = self._take(scope, symbol, said, text, asking)
            except placing.UnknownCard as unknown:
                name = unknown.name
                if fold(name) in self.meant or not (card := meaning.full_name(scope, name)):
                    raise
                self.meant[fold(name)] = card
                self.assumed.append(say("play.taken_for", word=name, card=CardName(card)))
                continue
            about = said.get("player") or next(iter(said.get("life") or said.get("pass") or ()), None)
            if "resolve" in said and scope.table and scope.table.stack:
                about = scope.table.stack[0].controller
            return heard._replace(subject=about)

    def _read(self, text: str, asking: bool) -> tuple[Scope, str, Data]:
        """Seat the players that it names, and tell apart the cards that it numbers."""
        while True:
            head = self.draft.head
            scope = self.table.scope()
            scope.meant, scope.persons = meaning.short_names(scope) | self.meant, meaning.persons(head)
            symbol = "facts" if asking else self._symbol(scope, text)
            said = reading.read(scope, Scalar(0, "", text), symbol)
            if sum(1 for _ in strings(said)) > MOST_NAMES:
                raise Invalid(say("play.too_many"), fix=say("play.use_a_file"))
            persons = set(scope.persons.values()) if meaning.speaks_of_self(text) else set()
            if head.me in head.unnamed and any(name in each for name in persons for each in strings(said)):
                unnamed = tuple(name for name in head.unnamed if name != head.me)
                self.draft = self.table.show(Draft(replace(head, unnamed=unnamed), self.draft.lines))
                self.assumed.append(say("play.me", player=head.me))
            elif name := seating.newcomer(scope, said, self.draft, text):
                self._seat(name, asked=list(said) == ["player"])
            elif name := twins.numbered(scope, said):
                self.draft = self.table.show(twins.tell_apart(self.draft, name))
                if twins.numbered(self.table.scope(), said) == name:
                    raise Invalid(say("play.no_twins", name=name), fix=say("play.fix_twins"))
            else:
                return scope, symbol, meaning.with_third_persons(scope, said, text)

    def _symbol(self, scope: Scope, text: str) -> str:
        """Which kind of sentence this is: the one that reads it best."""
        parser = SentenceParser(scope, text.replace("’", "'").rstrip(".! "))
        if len(parser.words) > reading.MOST_WORDS:
            return "step"
        symbols = ["step", "deed", "position", "facts", "bare_reply"]
        if self.table.question:
            symbols = ["deed", "bare_reply", "step", "position", "facts"]
        costs = {symbol: found[0].cost for symbol in symbols if (found := parser.whole(symbol))}
        if not self.table.question and costs.pop("bare_reply", None) == 0 and not costs:
            raise Invalid(say("play.nothing_asked"), fix=say("sentence.fix_examples"))
        return min(costs, key=costs.__getitem__, default="step")

    def _take(self, scope: Scope, symbol: str, said: Data, text: str, asking: bool) -> Heard:
        stack = self.table.game.stack
        fetched = said.get("to") == "battlefield" and said.keys() == {"player", "move", "to"}
        if fetched and stack and not self.table.game.is_handled_by_hand(stack[-1]) and "by hand" not in text:
            zones = (zone for zone in ("hand", "graveyard") if scope.has(said["player"], zone, said["move"]))
            symbol, said = "deed", said | {"from": next(zones, "library"), "cards_taken": [said["move"]]}
        if symbol == "step":
            return Telling(self.table, self.draft).told(scope, said, text)
        if symbol == "bare_reply":
            return Adding(self.table, self.draft).reply(scope, said)
        if symbol == "deed":
            return deeds.take(self.table, self.draft, scope, said)
        if symbol == "facts" and (asking or outlook.OUTCOME.search(text) or self._is_about_now(said)):
            return self._asks(scope, said)
        head = self.draft.head
        if any(zone == "command" for _, zone in said.get("has", ())):
            head = self._with_setting("format", *to_pairs({"format": "commander"}, 0).pairs[0]).head
        position = Position(self.table, scope, head)
        try:
            position.state(said)
        except NoPosition:
            if not self.draft.lines or any(
                fold(each) not in scope.on_table for each in said.get("cards", ())
            ):
                raise
            return self._asks(scope, said)
        return Heard(self.table.show(Draft(position.head, self.draft.lines)), position.assumed)

    def _is_about_now(self, facts: Data) -> bool:
        """A life total that has changed, or where a card in the story is, says nothing of the start."""
        script = self.table.stepper.referee.script
        if not script:
            return False
        start = self.table.stepper.opening
        life = {player.name: player.life for player in self.table.snapshot().players}
        changed = {player.name for player in start.players if player.life != life[player.name]}
        told = {each.name for step in script for each in mentions(step, list(life))}
        moved = (name for name, said in facts.get("cards", {}).items() if said.get("zone") and len(said) == 1)
        return bool(changed & facts.get("life", {}).keys()) or any(name in told for name in moved)

    def _asks(self, scope: Scope, facts: Data) -> Heard:
        line = Line(to_pairs({"expect": facts}, 0))
        step = self.table.read(Draft(self.draft.head, (line,)), self.table.stepper.scenario).lines[0].step
        assert isinstance(step, Expect)
        for mention in mentions(step, scope.players):
            if not mention.name.endswith(" Token"):
                placing.require_card(self.table, scope, mention.name)
        return Heard(self.draft, [], asks=step.facts)

    def _seat(self, name: str, asked: bool) -> None:
        head = self.draft.head
        self.draft = self.table.show(seating.seat(self.draft, name, asked))
        self.names += [(old, name) for old in head.unnamed[:1]]
        self.assumed.append(say("play.seated", player=name))
        given = [each for each in self.draft.head.players[name].values() if isinstance(each, str)]
        for card in given if head.unnamed else ():
            self.assumed.append(say("sentence.assumed_card", player=name, card=card, zone="battlefield"))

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
        return Adding(self.table, self.draft).step(self.table.scope(), Line(node))

    def _with_setting(self, setting: str, key: Scalar, value: Node) -> Draft:
        head = self.draft.head
        old = next((pair for pair in head.others if words.match(pair[0].text, (setting,))), None)
        if old and isinstance(old[1], Pairs) and isinstance(value, Pairs):
            value = replace(value, pairs=old[1].pairs + value.pairs)
        others = (*(pair for pair in head.others if pair is not old), (key, value))
        return Draft(replace(head, others=others), self.draft.lines)
