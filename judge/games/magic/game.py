"""Magic on the kernel: ties the kernel's hooks to the rules."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from judge.games.magic import setup as position
from judge.games.magic import verbs, views
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.mechanics.phasing import with_phasing
from judge.games.magic.model.abilities import Activated, Unread
from judge.games.magic.model.base import walk
from judge.games.magic.model.card import Card
from judge.games.magic.model.effects import Create
from judge.games.magic.rules import resolution, state_based, turn
from judge.games.magic.rules.casting.abilities import activate
from judge.games.magic.rules.casting.bulk import written
from judge.games.magic.rules.combat import attack, block
from judge.games.magic.rules.context import Notes
from judge.games.magic.rules.layers.derive import derive
from judge.games.magic.rules.objects import AbilityObj, Obj, Player
from judge.games.magic.rules.state import PLAYER_ZONES, Layered, State
from judge.games.magic.ruleset import RULESET
from judge.games.magic.vocabulary import VOCABULARY
from judge.home import book_path
from judge.kernel.errors import Illegal
from judge.kernel.incidents import Deadline, Incident
from judge.kernel.journal import Journal
from judge.kernel.setup import Action, Setup
from judge.kernel.things import Thing, distinct, named
from judge.kernel.vocabulary import Shortcut
from judge.names import fold
from judge.record import Advice, Explanation, Message, Occurrence, PlayerView

if TYPE_CHECKING:
    from judge.kernel.drift import Levels
    from judge.kernel.survey import Surveyor


class Magic(State):
    vocabulary = VOCABULARY
    ruleset = RULESET
    catalog: Catalog

    def __init__(self, setup: Setup) -> None:
        journal, catalog = (
            Journal(),
            Catalog(setup.cards, setup.options.get("readings"), setup.lines.get("readings")),
        )
        super().__init__(journal, position.seat_players(journal, setup, catalog), setup)
        self._derived, self._overlay, self.unseen = {}, [], {}
        self.edition = setup.options.get("rules", "current")
        self.mana_assumed = setup.options.get("mana") == "assumed"
        self.rel = setup.options.get("rel", "regular")
        self.first_turn = setup.turn if setup.first_turn else None
        self.catalog = catalog
        position.lay_out(self, setup, self.catalog)
        for name in catalog.notices:
            self.tell_of_readings(name)

    def tell_of_readings(self, name: str) -> None:
        """Say so if the card is played by a reading that the user supplied."""
        for notice in self.catalog.notices.get(name, ()):
            self.tell("assumption", notice)

    def derive_traits(self) -> Layered:
        return derive(self)

    def card_called(self, name: str) -> Card | None:
        found = self.catalog.find(name)
        return found[0] if found else None

    def activate_to_pay(
        self, player: Player, source: Obj, ability: Activated, notes: Notes | None = None
    ) -> None:
        activate(player, source, ability, {}, notes)

    def begin_turn(self) -> None:
        turn.begin_turn(self)

    def skips(self, step: str) -> bool:
        return turn.skips(self, step)

    def begin_step(self) -> bool:
        return turn.begin_step(self)

    def end_step(self) -> None:
        turn.end_step(self)

    def give_priority(self, seat: Player, why: str) -> None:
        if self.ending_turn:
            turn.skip_to_cleanup(self)
        else:
            super().give_priority(seat, why)

    def check_state(self) -> bool:
        return state_based.check(self)

    def stack_trigger(self, trigger: Obj) -> None:
        assert isinstance(trigger, AbilityObj)
        resolution.stack_trigger(self, trigger)

    def resolve(self, item: Obj) -> None:
        self.resolving = item
        resolution.resolve(self, item)
        self.resolving = None

    def parties_to(self, asker: Thing | None) -> Iterable[Thing]:
        from judge.games.magic.parties import parties_to

        return parties_to(self, asker)

    def act(self, action: Action) -> None:
        if self.by_hand:
            from judge.games.magic import by_hand

            if by_hand.concerns(self, action):
                return by_hand.act(self, action, verbs.take)
        try:
            return verbs.take(self, action)
        except Illegal as refusal:
            raise with_phasing(self, action, refusal) from None

    def adjust(self, action: Action, line: int) -> None:
        from judge.games.magic import manual

        manual.take(self, self.catalog, action, line)

    def is_handled_by_hand(self, item: Obj) -> bool:
        return item.source.card in self.by_hand

    def force(self, action: Action) -> None:
        from judge.games.magic.forcing import force

        force(self, action)

    def has_trigger(self, seat: Player, reference: str) -> bool:
        cards = named(reference.partition("#")[0], (*self.permanents(seat), *seat.graveyard, *seat.exile))
        return any(card.kit.triggered or card.kit.unread or card.card in self.by_hand for card in cards)

    def deadline(self, trigger: Obj) -> Deadline:
        from judge.games.magic.policy import deadline

        return deadline(trigger)

    def advise(self, incident: Incident) -> tuple[Advice, ...]:
        from judge.games.magic.policy import advise

        return advise(self, incident)

    def declare_nothing(self) -> None:
        (attack if self.due == "attack" else block).declare_nothing(self)

    def passed(self, seat: Player) -> None:
        if seat.pool:
            pool = written(seat.pool)
            self.log("mana", "turn.floating", seat, rule="priority.passed", mana=pool)

    def shortcut(self, name: str) -> Shortcut:
        if name == "combat" and self.edition == "2014":
            return super().shortcut("attack")
        return super().shortcut(name)

    def supply(self, seat: Player, card: str, count: int) -> bool:
        found = self.catalog.require(card, None)[0]
        self.tell_of_readings(found.name)
        return position.supply(self, seat, found, count)

    def proposed(self, shortcut: str) -> None:
        if shortcut == "combat":
            self.edition_differs("combat")

    def explain(self, reference: str) -> list[Explanation]:
        from judge.games.magic.rules.layers.explain import explain

        return [explain(permanent) for permanent in distinct(named(reference, self.battlefield))]

    def population(self) -> int:
        cards = sum(len(seat.cards(zone)) for seat in self.seats for zone in PLAYER_ZONES)
        return len(self.seats) + len(self.battlefield) + len(self.stack) + cards

    def levels(self) -> Levels:
        from judge.games.magic.looping import levels

        return levels(self)

    def surveyor(self, first: Surveyor | None) -> Surveyor:
        from judge.games.magic.surveying import MagicSurveyor

        return MagicSurveyor(self, first if isinstance(first, MagicSurveyor) else None)

    def occurrences(self) -> Iterator[Occurrence]:
        return views.latest_first(self)

    def check_reference(self, reference: str, line: int) -> None:
        name = reference.partition("#")[0]
        if named(name, self.things()):
            return
        for player in self.seats:
            if fold(name).startswith(owner := f"{fold(player.name)}'s "):
                name = name[len(owner) :]
        if (
            not fold(name).endswith(" token")
            and not named(name, self.things())
            and not self._may_create(name)
        ):
            known = [*(player.name for player in self.seats), *(obj.id for obj in self.battlefield if obj.id)]
            self.catalog.require(name, line, also=known)

    def _may_create(self, name: str) -> bool:
        """Whether a card in the game makes a token of that name, or may in the text that is unread."""
        cards = {thing.card for thing in self.things() if isinstance(thing, Obj)}
        cards |= set(self.ruleset.markers.values()) if self.ruleset.is_whole else set()
        if any(fold(card.name) == fold(name) for card in cards):  # A designation or a dungeon.
            return True
        abilities = (
            each for card in cards for face in card.faces for each in self.ruleset.kit(face.abilities).all
        )
        for part in (part for ability in abilities for part in walk(ability)):
            if isinstance(part, Create) and fold(part.token.name.removesuffix(" Token")) == fold(name):
                return True
            if isinstance(part, Unread) and "token" in part.clause and fold(name) in fold(part.clause):
                return True
        return False

    def player_view(self, seat: Player) -> PlayerView:
        return views.player_view(self, seat)

    def quote(self, numbers: tuple[str, ...]) -> dict[str, str]:
        if not self._has_book():
            return {}
        from judge.rulebook.official import quotes

        return quotes(self.edition, numbers)

    def quote_notes(self, numbers: tuple[str, ...]) -> dict[str, Message]:
        if not self._has_book():
            return {}
        from judge.rulebook.official import notes

        return notes(self.edition, numbers)

    def _has_book(self) -> bool:
        """Without an imported rule book, the code that reads one is not loaded."""
        return os.path.exists(book_path(self.edition))

    def cite(self, rule: str) -> str | None:
        return self.ruleset.number(rule, self.edition)


new_game = Magic
