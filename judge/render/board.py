"""A table as a class must see it: which card is on which, who blocks whom, and what has only just come."""

from __future__ import annotations

from collections import defaultdict

from msgspec.structs import replace

from judge.record import CardName, CardView, Message, PlayerView, Table, Value, say
from judge.render import position


class Board:
    """Namesakes are numbered where one of them wears something or is blocked."""

    def __init__(self, table: Table) -> None:
        self.cards = {
            card.key: card for player in table.players for zone in player.zones.values() for card in zone
        }
        self.worn: dict[int, list[int]] = defaultdict(list)
        self.blockers: dict[int, list[int]] = defaultdict(list)
        """These two give the keys of cards, by the key of their host or attacker."""
        in_play = [card for card in self.cards.values() if card.zone == "battlefield"]
        present = {card.key for card in in_play}
        for card in in_play:
            if card.host_key in present:
                self.worn[card.host_key].append(card.key)
            for key in present.intersection(card.blocking_keys):
                self.blockers[key].append(card.key)
        if self.worn or self.blockers:
            self._number_namesakes(in_play)
        self.players = [self._relabelled(player) for player in table.players]

    def status(self, card: CardView) -> list[Message]:
        blockers = [self.cards[key].label for key in self.blockers.get(card.key, ())]
        facts = [
            (blockers, say("replay.blocked_by", blockers=blockers)),
            (card.blocked and not blockers, say("replay.blocked")),
            (_is_held_back(card), say("replay.sick" if "Creature" in card.types else "replay.new")),
            (card.token and not card.name.endswith(" Token"), say("view.token")),
        ]
        return [*position.status(card), *(message for shown, message in facts if shown)]

    def _number_namesakes(self, in_play: list[CardView]) -> None:
        groups = defaultdict(list)
        for card in in_play:
            groups[card.controller, repr(card.label)].append(card)
        numbered = set()
        for group in groups.values():
            if len(group) > 1 and any(card.key in self.worn or card.key in self.blockers for card in group):
                for number, card in enumerate(group, 1):
                    label = say("replay.numbered", card=card.label, number=number)
                    self.cards[card.key] = replace(card, label=label)
                    numbered.add(card.key)

        def label_of(key: int | None, otherwise: Value) -> Value:
            return self.cards[key].label if key in numbered else otherwise

        for key in (card.key for card in in_play if card.host_key in numbered or card.blocking_keys):
            card = self.cards[key]
            self.cards[key] = replace(
                card,
                attached_to=card.attached_to and label_of(card.host_key, card.attached_to),
                blocking=tuple(map(label_of, card.blocking_keys, card.blocking)),
            )

    def _relabelled(self, player: PlayerView) -> PlayerView:
        cards = tuple(self.cards[card.key] for card in player.zones.get("battlefield", ()))
        return replace(player, zones=player.zones | {"battlefield": cards})


def card_name(card: CardView) -> str:
    """Of the card whose text it has: a face-down one has none, but the class is told which it is."""
    hidden = card.label.values.get("card") if card.face_down and isinstance(card.label, Message) else None
    return hidden if isinstance(hidden, CardName) else card.name


def _is_held_back(card: CardView) -> bool:  # 302.6
    fighter = card.zone == "battlefield" and card.power is not None
    return fighter and card.summoning_sick and "haste" not in card.keywords
