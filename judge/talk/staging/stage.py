"""A game in step with a story: adds script steps, and finds the story's cards in the game."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from judge.kernel.errors import Undecided
from judge.kernel.game import AnyGame
from judge.names import fold
from judge.record import CardView, Event, Message, Occurrence, Ruling, StackView
from judge.record import Table as Snapshot
from judge.referee.answers import Unanswered
from judge.scenario.data import to_pairs
from judge.scenario.model import Answer
from judge.talk.draft import Data, Draft, Line
from judge.talk.guesses import Guesses
from judge.talk.staging.budget import REFUSAL, Budget
from judge.talk.staging.setup import Layout
from judge.talk.story import Ability, Card, Party, Story
from judge.talk.table import Table

_LEAPS = ("loop.skipped", "flow.loop", "flow.growing_loop")
MOST_ANSWERS = 60
"""To the questions of one step."""


class Stage:
    def __init__(
        self, story: Story, guesses: Guesses, table: Table, answer: Callable[[Stage, Unanswered], list[Data]]
    ) -> None:
        """`answer` gives the steps that settle a question of the game's."""
        self.story, self.guesses, self.table, self._answer = story, guesses, table, answer
        self._budget = Budget(guesses)
        self.layout = Layout(story, guesses)
        self.draft = table.show(Draft(self.layout.head()))
        self.assumed: list[Message] = []
        self._keys = dict(self._set_up_keys())
        self.settle()

    @property
    def game(self) -> AnyGame:
        return self.table.game

    @property
    def now(self) -> Snapshot:
        return self.table.snapshot()

    def assume(self, message: Message) -> None:
        self.assumed += [message] * (message not in self.assumed)

    # The script.

    def push(self, *steps: Data) -> Ruling | None:
        """Gives the ruling on the first. Raises `Undecided` if the judge cannot rule."""
        for step in steps:
            self._budget.spend_on(step, len(self.table.events))
        return self._go_on_to(self.draft.then(*steps))

    def repeat(self, place: int, times: int) -> Ruling | None:
        """The steps from that place on."""
        return self._go_on_to(self.draft.repeating(place, times))

    def _go_on_to(self, draft: Draft) -> Ruling | None:
        place = len(self.draft.lines)
        self.draft = self.table.show(draft)
        self.settle()
        ruling = next(
            (
                each.ruling
                for each in reversed(self.table.events)
                if each.ruling and each.ruling.index == place
            ),
            None,
        )
        if ruling and ruling.refused:
            self._budget.spend(REFUSAL)
        return ruling

    @property
    def leap(self) -> Event | None:
        """A loop's skipped rounds, or its being ruled endless. Nothing can be counted across either."""
        return next((each for each in reversed(self.table.events) if each.message.key in _LEAPS), None)

    def back_to(self, draft: Draft) -> None:
        self.draft = self.table.show(draft)

    def settle(self) -> None:
        for _ in range(MOST_ANSWERS):
            if not (stuck := self.table.stepper.stuck):
                return
            if not isinstance(stuck.doubt, Unanswered):
                raise stuck.doubt
            self._budget.spend(len(self.table.events))
            lines, place = self.draft.lines, stuck.place + 1
            while place < len(lines) and isinstance(lines[place].step, Answer):
                place += 1
            answers = [Line(to_pairs(each, 0)) for each in self._answer(self, stuck.doubt)]
            self.back_to(Draft(self.draft.head, (*lines[:place], *answers, *lines[place:])))
            if any(each.index == place for each in self.table.stepper.referee.answers.left_over()):
                raise stuck.doubt
        raise Undecided("talk.too_many_choices")

    def occurrences(self, since: int = 0) -> list[Occurrence]:
        """In order, from the moment when so many events had been narrated."""
        found = []
        for each in self.game.occurrences():
            if each.told < since:
                break
            found.append(each)
        return found[::-1]

    # The story's cards.

    def _set_up_keys(self) -> Iterator[tuple[Card, int]]:
        views = sorted(_views(self.table.stepper.opening), key=lambda each: each.key)
        for card in (each for each in self.layout.cards if not each.supplied):
            name, owner = fold(self.layout.ids.get(card, card.name)), card.owner or card.holder
            if view := next(
                (
                    each
                    for each in views
                    if name in each.references and (each.zone, each.owner) == (card.zone, owner)
                ),
                None,
            ):
                views.remove(view)
                yield card, view.key

    def bind(self, card: Card) -> None:
        """Find a card that has just been supplied."""
        taken, name = set(self._keys.values()), fold(card.name)
        found = [
            each.key
            for each in _views(self.now)
            if name in each.references and each.owner == card.holder and not each.token
        ]
        if card not in self._keys and (fresh := [each for each in found if each not in taken] or found):
            self._keys[card] = max(fresh)

    def keys(self, party: Party) -> list[int]:
        if isinstance(party, str):
            return []
        card = party.source if isinstance(party, Ability) else party
        if not card.made:
            return [self._keys[card]] if card in self._keys else []
        made = [
            each.subject for each in self.occurrences() if each.kind in ("create", "copy") and each.subject
        ]
        made = [
            each
            for each in made
            if card.name in ("", each.name) and (not card.sure or each.player == card.holder)
        ]
        keys = [each.key for each in made if each.key is not None]
        there = {each.key for each in _views(self.now)}
        return keys if card.count is None else sorted(keys, key=lambda key: key not in there)[: card.count]

    def views(self, party: Party) -> list[CardView]:
        keys = self.keys(party)
        return [each for each in _views(self.now) if each.key in keys] if keys else []

    def zone(self, party: Party) -> str:
        return next((each.zone for each in self.views(party)), "")

    def waiting(self, party: Party) -> list[StackView]:
        """It as a spell on the stack, or its abilities there."""
        if isinstance(party, str):
            return []
        spells = {each.key for player in self.now.players for each in player.zones.get("stack", ())}
        card = party.source if isinstance(party, Ability) else party
        own = [each for each in self.now.stack if each.key in self.keys(card)]
        abilities = [
            each for each in self.now.stack if each.key not in spells and fold(card.name) in each.references
        ]
        return abilities if isinstance(party, Ability) else own

    def references(self, party: Party) -> list[str]:
        """What a script calls it now: one name for each object."""
        if isinstance(party, str):
            return [party]
        card = party.source if isinstance(party, Ability) else party
        if card in self.layout.ids:
            name = self.layout.ids[card]
        elif card.made:
            return [self._called(each, each.name) for each in self.views(card)] or [card.name or "Copy Token"]
        else:
            name = next((self._called(each, card.name) for each in self.views(card)), card.name)
        power = party.power if isinstance(party, Ability) else None
        if power and power.kind == "triggered" and power.place and len(self.waiting(party)) > 1:
            return [f"{name}#{power.place}"]
        return [name]

    def _called(self, view: CardView, name: str) -> str:
        folded = fold(name)
        shared = any(
            folded in each.references and each.controller != view.controller for each in _views(self.now)
        )
        name = (
            f"{name} Token"
            if view.token
            and not folded.endswith(" token")
            and fold(f"{name} token") in view.references
            and "/" not in name
            else name
        )
        return f"{view.controller}'s {name}" if shared else name


def _views(table: Snapshot) -> Iterator[CardView]:
    return (
        card
        for player in table.players
        for cards in player.zones.values()
        for card in cards
        if card.name != "unknown"
    )
