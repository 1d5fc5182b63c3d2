"""One table as the page draws it, with what has just changed marked."""

from __future__ import annotations

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Hashable

from msgspec.structs import replace

from judge.record import CardName, CardView, PlayerView, StackView, Table, say
from judge.render import handout, position
from judge.render.board import Board, card_name
from judge.render.catalogue import Catalogue
from judge.render.html.pool import Pool
from judge.render.lesson import CardText, Lesson

IN_PLAY = ("battlefield", "resources")
_SYMBOL = re.compile(r"\{([^{}]+)\}")


class Scenes:
    def __init__(self, lesson: Lesson, words: Catalogue, pool: Pool) -> None:
        self.lesson, self.words, self.pool = lesson, words, pool
        self._faces: dict[Hashable, int] = {}
        self._latest: tuple[object, object, Board, list[int]] | None = None
        """Most moments are passes, which leave the seats as they were."""

    def add(self, table: Table, before: Table) -> int:
        words, steps = self.words, self.lesson.record.steps
        names = [player.name for player in table.players]
        if self._latest is None or self._latest[:2] != (table.players, before.players):
            self._latest = (table.players, before.players, *self._seats(table, before))
        board, seats = self._latest[2:]
        return self.pool.add(
            turn=words.text(say("replay.turn", turn=table.turn, player=table.active)),
            step=steps.index(table.step) + 1 if table.step in steps else 0,
            active=names.index(table.active) + 1,
            priority=names.index(table.priority) + 1 if table.priority else 0,
            seats=seats,
            stack=[
                self._item(item, board, all(item.key != each.key for each in before.stack))
                for item in table.stack
            ],
        )

    def _seats(self, table: Table, before: Table) -> tuple[Board, list[int]]:
        board, known, now = Board(table), _cards(before), _cards(table)

        def changed(card: CardView) -> bool:
            return known.get(card.key) != now[card.key]

        pairs = zip(board.players, before.players, strict=True)
        return board, [self._seat(player, earlier, board, changed) for player, earlier in pairs]

    def _seat(
        self, player: PlayerView, before: PlayerView, board: Board, changed: Callable[[CardView], bool]
    ) -> int:
        words = self.words
        life, *facts = map(words.text, position.facts(player))
        zones = [
            self._zone(zone, cards, board, changed)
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

    def _zone(
        self, zone: str, cards: tuple[CardView, ...], board: Board, changed: Callable[[CardView], bool]
    ) -> int:
        words = self.words
        name = words.sentence(say(f"zone.{zone}"))
        if zone == "library":
            return self.pool.add(name=name, summary=words.text(say("view.cards", count=len(cards))))
        if zone in IN_PLAY:
            cards = tuple(sorted(cards, key=lambda card: ("Land" in card.types, card.power is None)))
        known = [card for card in cards if zone in IN_PLAY or card.name != "unknown"]
        unknown = len(cards) - len(known)
        # Each blocker stands alone, so that a double block looks like one.
        piles = Counter(
            (
                self._card(card, board),
                changed(card),
                self._worn(card, board, changed),
                card.blocking and card.key,
            )
            for card in known
            if not _is_on_its_host(card, board)
        )
        return self.pool.add(
            name=name,
            inPlay=zone in IN_PLAY,
            main=zone == "battlefield",
            summary=words.text(say("view.unknown_cards", count=unknown)) if unknown else "",
            piles=[[card, size, int(fresh), *worn] for (card, fresh, worn, _), size in piles.items()],
        )

    def _worn(self, host: CardView, board: Board, changed: Callable[[CardView], bool]) -> tuple[int, ...]:
        parts = []
        for card in (board.cards[key] for key in board.worn.get(host.key, ()) if host.host_key is None):
            remarks = board.status(replace(card, attached_to=None))
            if card.controller != host.controller:
                remarks.insert(0, say("replay.controller", player=card.controller))
            text = ", ".join(map(self.words.text, remarks))
            parts.append(self.pool.add(card=[self._card(card, board)], fresh=changed(card), remarks=text))
        return tuple(parts)

    def _card(self, card: CardView, board: Board) -> int:
        words = self.words
        likeness = (repr(card.label), card.cost, card.supertypes, card.types, card.subtypes, card.colors)
        if likeness not in self._faces:
            self._faces[likeness] = self._face(card)
        return self.pool.add(
            face=[self._faces[likeness]],
            size=f"{card.power}/{card.toughness}" if card.power is not None else "",
            keywords=[words.text(say("replay.keyword", name=each)) for each in card.keywords],
            status=[words.text(each) for each in board.status(card)],
            tapped=card.tapped,
            fighting=bool(card.attacking or card.blocking),
        )

    def _face(self, card: CardView) -> int:
        words, known = self.words, self.lesson.cards.get(card_name(card), CardText())
        wording = known.wording(words.language)
        cost = "" if card.token and card.cost == "{0}" and not known.cost else card.cost
        cost = words.text(say("own_card.words", words=cost.split()))
        text = [words.sentence(each) for each in wording.paragraphs]
        if card.face_down and known.types:
            (face_up,) = handout.described(self.lesson, [card_name(card)], words)
            text.insert(0, f"{words.text(say('replay.face_up'))} {face_up.name} · {face_up.frame}")
        picture = None if card.face_down else known.picture
        return self.pool.add(
            name=words.sentence(card.label),
            cost=_SYMBOL.findall(cost) or ([cost] if cost else []),
            line=self._type_line(card, known),
            frame=_frame(card),
            text=text,
            oracle=words.text(say("replay.oracle", text=" / ".join(wording.oracle)))
            if wording.oracle
            else "",
            source=words.text(wording.source or ""),
            picture=picture
            and [
                self.pool.add(src=f"data:{picture.media_type};base64,{b64encode(picture.content).decode()}")
            ],
        )

    def _type_line(self, card: CardView, known: CardText) -> str:
        """Subtypes are in their printed order, and those that it has gained come last."""
        printed = {*known.supertypes, *known.types, *known.subtypes}
        if printed == {*card.supertypes, *card.types, *card.subtypes}:
            return handout.type_line(known, self.words)
        kept = (word for word in known.subtypes if word in card.subtypes)
        return position.type_line(
            self.words, card.supertypes, card.types, dict.fromkeys((*kept, *card.subtypes))
        )

    def _item(self, item: StackView, board: Board, fresh: bool) -> int:
        """A spell shows its own card, and an ability that of its source."""
        words = self.words
        sources = (card for card in board.cards.values() if card.name == item.name)
        card = board.cards.get(item.key) if isinstance(item.label, CardName) else None
        card = card or next(sources, None)
        return self.pool.add(
            name=words.sentence(item.label),
            controller=words.text(say("replay.controller", player=item.controller)),
            targets=words.text(item.targets) if item.targets else "",
            card=[self._card(card, board)] if card else [],
            fresh=fresh,
        )


def _is_on_its_host(card: CardView, board: Board) -> bool:
    """What is attached to an attachment has a place of its own."""
    return card.host_key in board.worn and board.cards[card.host_key].host_key is None


def _cards(table: Table) -> dict[int, CardView]:
    return {card.key: card for player in table.players for zone in player.zones.values() for card in zone}


def _frame(card: CardView) -> str:
    if card.face_down or card.name == "unknown":
        return "back"
    if card.colors:
        return card.colors[0] if len(card.colors) == 1 else "gold"
    return "land" if "Land" in card.types else "plain"
