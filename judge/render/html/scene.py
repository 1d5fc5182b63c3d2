"""One table as the page draws it, with what has just changed marked."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable

from judge.record import CardName, CardView, PlayerView, StackView, Table, say
from judge.render import position
from judge.render.catalogue import Catalogue
from judge.render.html.pool import Pool
from judge.render.lesson import Lesson

IN_PLAY = ("battlefield", "resources")
_SYMBOL = re.compile(r"\{([^{}]+)\}")


class Scenes:
    def __init__(self, lesson: Lesson, words: Catalogue, pool: Pool) -> None:
        self.lesson, self.words, self.pool = lesson, words, pool

    def add(self, table: Table, before: Table) -> int:
        words, steps = self.words, self.lesson.record.steps
        known = _cards(before)
        earlier = {player.name: player for player in before.players}
        cards = _cards(table)
        names = [player.name for player in table.players]

        def changed(card: CardView) -> bool:
            return known.get(card.key) != card

        return self.pool.add(
            turn=words.text(say("replay.turn", turn=table.turn, player=table.active)),
            step=steps.index(table.step) + 1 if table.step in steps else 0,
            active=names.index(table.active) + 1,
            priority=names.index(table.priority) + 1 if table.priority else 0,
            seats=[self._seat(player, earlier[player.name], changed) for player in table.players],
            stack=[
                self._item(item, cards, all(item.key != each.key for each in before.stack))
                for item in table.stack
            ],
        )

    def _seat(self, player: PlayerView, before: PlayerView, changed: Callable[[CardView], bool]) -> int:
        words = self.words
        life, *facts = map(words.text, position.facts(player))
        zones = [
            self._zone(zone, cards, changed)
            for zone, cards in player.zones.items()
            if zone != "stack" and (cards or zone == "battlefield")
        ]
        gain = player.life - before.life
        return self.pool.add(
            name=words.text(player.name),
            life=life,
            gain=f"{gain:+}".replace("-", "−") if gain else "",
            facts=facts,
            lost=player.lost,
            zones=zones,
        )

    def _zone(self, zone: str, cards: tuple[CardView, ...], changed: Callable[[CardView], bool]) -> int:
        words = self.words
        name = words.sentence(say(f"zone.{zone}"))
        if zone == "library":
            return self.pool.add(name=name, summary=words.text(say("view.cards", count=len(cards))))
        if zone in IN_PLAY:
            cards = tuple(sorted(cards, key=lambda card: ("Land" in card.types, card.power is None)))
        known = [card for card in cards if zone in IN_PLAY or card.name != "unknown"]
        piles = Counter((self._card(card), changed(card)) for card in known)
        unknown = len(cards) - len(known)
        return self.pool.add(
            name=name,
            inPlay=zone in IN_PLAY,
            main=zone == "battlefield",
            summary=words.text(say("view.unknown_cards", count=unknown)) if unknown else "",
            piles=[[card, size, int(fresh)] for (card, fresh), size in piles.items()],
        )

    def _card(self, card: CardView) -> int:
        words = self.words
        status = [*position.status(card), *([say("view.token")] if card.token else [])]
        known = self.lesson.cards.get(card.name)
        text = known.paragraphs(words.language) if known else ()
        face = self.pool.add(
            name=words.sentence(card.label),
            cost=_SYMBOL.findall(card.cost) or ([card.cost] if card.cost else []),
            line=position.type_line(self.words, card.supertypes, card.types, card.subtypes),
            frame=_frame(card),
            text=[words.sentence(each) for each in text],
            source=words.text(say("replay.reading")) if known and text is known.reading else "",
        )
        return self.pool.add(
            face=[face],
            size=f"{card.power}/{card.toughness}" if card.power is not None else "",
            keywords=[words.text(say("replay.keyword", name=each)) for each in card.keywords],
            status=[words.text(each) for each in status],
            tapped=card.tapped,
            fighting=bool(card.attacking or card.blocking),
        )

    def _item(self, item: StackView, cards: dict[int, CardView], fresh: bool) -> int:
        """A spell shows its own card, and an ability that of its source."""
        words = self.words
        sources = (card for card in cards.values() if card.name == item.name)
        card = cards.get(item.key) if isinstance(item.label, CardName) else None
        card = card or next(sources, None)
        return self.pool.add(
            name=words.sentence(item.label),
            controller=words.text(say("replay.controller", player=item.controller)),
            targets=words.text(item.targets) if item.targets else "",
            card=[self._card(card)] if card else [],
            fresh=fresh,
        )


def _cards(table: Table) -> dict[int, CardView]:
    return {card.key: card for player in table.players for zone in player.zones.values() for card in zone}


def _frame(card: CardView) -> str:
    if card.face_down or card.name == "unknown":
        return "back"
    if card.colors:
        return card.colors[0] if len(card.colors) == 1 else "gold"
    return "land" if "Land" in card.types else "plain"
