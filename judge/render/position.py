"""The words for a player and their zones."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from judge.record import CardName, CardView, Message, PlayerView, say
from judge.render.catalogue import Catalogue

MOST_LIBRARY_CARDS_SHOWN = 8
_DESIGNATIONS = {
    "The Monarch": "view.monarch",
    "The Initiative": "view.initiative",
    "City's Blessing": "view.blessed",
}
"""A scenario writes these in the command zone, but they belong to the player, and are no objects."""


def standing(player: PlayerView, words: Catalogue) -> str:
    return " · ".join(map(words.text, facts(player)))


def facts(player: PlayerView) -> list[Message]:
    """Life comes first."""
    facts = [
        (True, say("view.life", life=player.life)),
        (player.poison, say("view.poison", count=player.poison)),
        *(
            (True, say("commander.taken", count=count, card=CardName(name)))
            for name, count in player.commander_damage.items()
        ),
        (player.team, say("view.team", name=player.team or "")),
        *((True, say(key)) for card in player.zones.get("command", ()) if (key := _designation(card))),
        (player.mana, say("view.floating", mana=player.mana)),
        (player.lost, say("view.lost")),
    ]
    return [message for shown, message in facts if shown]


def zones(
    player: PlayerView, words: Catalogue, remarks: Callable[[CardView], list[Message]] | None = None
) -> dict[str, str]:
    """What is in each zone that is not empty, by the zone's name. `remarks` stands in for `status`."""
    found = {}
    for zone, held in player.zones.items():
        cards = [card for card in held if not _designation(card)]
        if not cards or zone == "stack":
            continue
        known = [card for card in cards if card.name != "unknown"]
        texts = words.counted([_card(card, (remarks or status)(card), words) for card in known])
        if zone == "library" and (not known or len(texts) > MOST_LIBRARY_CARDS_SHOWN):
            texts = [words.text(say("view.cards", count=len(cards)))]
        elif len(known) < len(cards):
            texts.append(words.text(say("view.unknown_cards", count=len(cards) - len(known))))
        found[words.text(Message(f"zone.{zone}"))] = words.series(texts)
    return found


def _designation(card: CardView) -> str | None:
    return _DESIGNATIONS.get(card.name) if card.zone == "command" else None


def _counters(card: CardView, kind: str, count: int) -> Message:
    if (card.zone, kind) == ("command", "temptation"):  # The emblem has no counters (701.54c).
        return say("view.tempted", player=card.owner, count=count)
    return say("fact.counter", count=count, kind=kind)


def type_line(
    words: Catalogue, supertypes: Iterable[str], types: Iterable[str], subtypes: Iterable[str]
) -> str:
    upper, middle, lower = (
        " ".join(words.text(say("replay.kind", name=name)) for name in names)
        for names in (supertypes, types, subtypes)
    )
    kinds = words.text(say("replay.types", supertypes=upper, types=middle))
    return " — ".join(filter(None, (words.sentence(kinds.strip()), lower)))


def _card(card: CardView, facts: list[Message], words: Catalogue) -> str:
    text = words.text(card.label)
    if card.zone == "battlefield" and card.power is not None:
        text += f" {card.power}/{card.toughness}"
    remarks = ", ".join(map(words.text, facts))
    return f"{text} ({remarks})" if remarks else text


def status(card: CardView) -> list[Message]:
    facts = [
        (card.commander_casts == 0, say("commander.status")),
        (card.commander_casts, say("commander.status_cast", count=card.commander_casts or 0)),
        (card.tapped, say("view.tapped")),
        (card.damage, say("view.damage", count=card.damage)),
        *((True, _counters(card, kind, count)) for kind, count in card.counters.items()),
        (card.attached_to, say("view.attached", host=card.attached_to or "")),
        (card.attacking, say("view.attacking", defender=card.attacking or "")),
        (card.blocking, say("view.blocking", attackers=card.blocking)),
        (card.owner != card.controller, say("view.owned", player=card.owner)),
    ]
    return [message for shown, message in facts if shown]
