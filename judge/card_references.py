"""Puts a scenario's references to cards into English, the language in which the game matches them."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.types import CARD_TYPES, SUBTYPES_OF
from judge.games.magic.vocabulary import VOCABULARY
from judge.kernel.errors import Invalid
from judge.kernel.setup import Action, Entry, PlayerSetup, Setup
from judge.names import fold
from judge.scenario.model import (
    Act,
    Assign,
    Choose,
    Claim,
    Expect,
    Fact,
    Manual,
    Missed,
    Noticed,
    Order,
    Resolve,
    Scenario,
    Step,
    rewritten,
)

_TIES = ("attached_to", "paired_with", "attacking", "blocking")
_NAMING_ATTRIBUTES = ("attacking", "blocking")


def in_english(scenario: Scenario, catalog: Catalog) -> Scenario:
    """`cast: Choc` becomes `cast: Shock`. An unknown or ambiguous name is left for the game to refuse."""
    if scenario.game != "magic":
        return scenario
    names = _Names(scenario.setup, catalog)
    setup = replace(scenario.setup, players=tuple(map(names.player, scenario.setup.players)))
    return replace(scenario, setup=setup, script=rewritten(scenario.script, names.step))


class _Names:
    def __init__(self, setup: Setup, catalog: Catalog) -> None:
        self.catalog = catalog
        entries = [entry for each in setup.players for zone in each.zones.values() for entry in zone]
        self.owners = [f"{fold(player.name)}'s " for player in setup.players]
        named = [each.name for group in (setup.players, setup.teams, setup.cards) for each in group]
        self.taken = {fold(name) for name in (*named, *(entry.id for entry in entries if entry.id))}
        self.tokens = {fold(entry.card) for entry in entries if fold(entry.card).endswith(" token")}

    def reference(self, written: str) -> str:
        name, mark, number = written.partition("#")
        if fold(name) in self.taken:
            return written
        owner = next((each for each in self.owners if fold(name).startswith(each)), "")
        *whose, card = name.split(maxsplit=owner.count(" ")) or [name]
        english = self._english(card)
        return written if english == card else " ".join([*whose, english]) + mark + number

    def _english(self, name: str) -> str:
        folded = fold(name)
        if folded in self.taken or folded.endswith(" token") or f"{folded} token" in self.tokens:
            return name
        try:
            return self.catalog.canonical(name) or name
        except Invalid:
            return name  # the game reports a store that cannot be used, if it needs the card

    def answer(self, written: str) -> str:
        """An answer may be a plain word, such as a colour or a type, that is also a card's French name."""
        if fold(written) in self._plain_words:
            return written
        return self.reference(written)

    @cached_property
    def _plain_words(self) -> set[str]:
        subtypes = (word for words in SUBTYPES_OF.values() for word in words)
        return {word.lower() for word in (*COLORS.values(), *CARD_TYPES, *subtypes, "top", "bottom")}

    def references(self, value: Any) -> Any:
        """A reference, a tuple of them, or counts by reference. Any other value is kept."""
        if isinstance(value, str):
            return self.reference(value)
        if isinstance(value, tuple):
            return tuple(map(self.references, value))
        if isinstance(value, dict):
            counts: dict[str, int] = {}
            for name, count in value.items():
                english = self.reference(name)
                counts[english] = counts.get(english, 0) + count
            return counts
        return value

    def player(self, player: PlayerSetup) -> PlayerSetup:
        return replace(
            player, zones={zone: tuple(map(self.entry, each)) for zone, each in player.zones.items()}
        )

    def entry(self, entry: Entry) -> Entry:
        chosen = tuple(map(self.answer, entry.chosen))
        return replace(entry, chosen=chosen, **{tie: self.references(getattr(entry, tie)) for tie in _TIES})

    def step(self, step: Step) -> Step:
        match step:
            case Act() | Manual():
                return replace(step, action=self.action(step.action))
            case Missed():
                return replace(step, source=self.reference(step.source))
            case Noticed() if step.what not in VOCABULARY.verbs:
                return replace(step, what=self.reference(step.what))
            case Choose(reply=reply):
                if isinstance(reply, str | tuple):
                    reply = self.answer(reply) if isinstance(reply, str) else tuple(map(self.answer, reply))
                return replace(step, reply=reply, asker=self.references(step.asker))
            case Order():
                return replace(step, triggers=self.references(step.triggers))
            case Assign():
                damage = {self.reference(name): self.references(each) for name, each in step.damage.items()}
                return replace(step, damage=damage)
            case Resolve() if step.what not in ("top", "all"):
                return replace(step, what=self.reference(step.what))
            case Claim() | Expect():
                return replace(step, facts=tuple(map(self.fact, step.facts)))
        return step

    def action(self, action: Action) -> Action:
        verb = VOCABULARY.verbs.get(action.verb) or VOCABULARY.manual[action.verb]
        return replace(
            action,
            subject=self.reference(action.subject) if verb.value == "reference" else action.subject,
            pairs=self.references(action.pairs),
            details={
                key: self.references(value) if verb.keys.get(key) in ("reference", "references") else value
                for key, value in action.details.items()
            },
        )

    def fact(self, fact: Fact) -> Fact:
        match fact.path:
            case ("cards", name, attribute, *rest):
                value = self.references(fact.value) if attribute in _NAMING_ATTRIBUTES else fact.value
                return Fact(("cards", self.reference(name), attribute, *rest), value)
            case ("stack" | "zones", *_):
                return Fact(fact.path, self.references(fact.value))
        return fact
