"""The one value that a mechanic's module exports."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from judge.games.magic.model.abilities import Keyword, conditional
from judge.games.magic.model.base import Ability, Condition, Continuous, Effect
from judge.games.magic.model.card import Card
from judge.games.magic.model.events import Kind, beginning_of
from judge.games.magic.model.flow import Later
from judge.games.magic.oracle.phrasebook import Paragraph, Phrasebook, Section
from judge.games.magic.rules.actions.zones import arrived
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import marker
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.registry import Meaning, Numbers, Register, Rules
from judge.games.magic.rules.state import State


class Mechanic(Rules, Phrasebook):
    """What it adds to the rules, and to the grammar of card text."""

    def __init__(self, citations: Mapping[str, Numbers] = {}) -> None:
        Rules.__init__(self, citations)
        Phrasebook.__init__(self)

    def plain_keyword(self, name: str, *abilities: Ability) -> None:
        """One that is written as just its name, with the abilities that it stands for."""
        self.phrases("keyword", {name.replace("!", " !").replace("'s", " 's"): Keyword(name)})
        self._named((name,))(lambda _: abilities)

    def asked_by_name(self, *names: str) -> None:
        """Plain keywords that stand for no other ability: the rules ask for them where they matter."""
        for name in names:
            self.plain_keyword(name)

    def keyword_with_cost(self, *names: str) -> Register[Meaning]:
        self.phrases("costed_keyword", {name: name for name in names})
        return self._named(names)

    def keyword_with_number(self, *names: str) -> Register[Meaning]:
        self.phrases("numbered_keyword", {name: name for name in names})
        return self._named(names)

    def counter(self, kind: str, *effects: Continuous) -> None:
        """A kind of counter whose effects are in force for as long as a permanent has one."""
        self.phrases("counter_kind", {kind: kind})
        self.derived_effects.append(lambda permanent: effects if kind in permanent.counters else ())

    def labelled(self, label: str, condition: Condition) -> None:
        """The ability after "Label —" is there only while the condition holds."""

        @self.sections.append
        def section(paragraph: Paragraph) -> Section | None:
            before, _, text = paragraph.text.partition(" — ")
            return Section(conditional(paragraph.read(text, "line"), condition)) if before == label else None

    def marker(self, name: str, *abilities: Ability) -> Card:
        """A designation of players, which a scenario can list in a command zone."""
        return self.markers.setdefault(name, marker(name, *abilities))

    def leaves_at_end_step(self, way: str, effect: Effect) -> None:
        """For a permanent cast that way. It is the spell's doing, so losing abilities does not stop it."""

        @self.after(Kind.MOVE)
        def await_end_step(game: State, moves: Sequence[Event]) -> None:
            for obj in arrived(moves, "battlefield"):
                if obj.cast_as and way in obj.cast_as.paid:
                    execute(Later(beginning_of("end"), effect), Context(game, obj, obj.cast_as.controller))

    def _named(self, names: tuple[str, ...]) -> Register[Meaning]:
        self.phrases("keyword_name", {name: name for name in names})
        return self.keyword(*names)
