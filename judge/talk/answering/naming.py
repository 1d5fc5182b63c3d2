"""In an answer, a card that has no name is "your token" or "the second 2/2", not what the script calls it."""

from __future__ import annotations

from judge.record import CardName, Message, Value, say
from judge.talk.staging.setup import ORDINALS
from judge.talk.staging.stage import Stage

_FILLERS = ("land", "enchantment", "artifact", "sorcery", "instant")
_ONE_OF_MANY = {"move.created": "cards", "answer.makes": "cards"}
"""The values that name a thing for the first time."""


class Naming:
    def __init__(self, stage: Stage) -> None:
        self._players = stage.story.players
        self._ids = {name: card for card, name in stage.layout.ids.items()}
        self._holders: dict[str, set[str]] = {}
        for card in (each for each in stage.story.cards if each.sketch and each.name):
            self._holders.setdefault(card.name, set()).add(card.holder)

    def message(self, message: Message) -> Message:
        values = {key: self._value(each) for key, each in message.values.items()}
        match message.values.get(key := _ONE_OF_MANY.get(message.key, "")):
            case (CardName() as token,) if token.endswith(" Token"):
                values[key] = (say("reply.a", thing=token),)
        return Message(message.key, values)

    def _value(self, value: Value) -> Value:
        match value:
            case tuple():  # Those that are alike are counted, and then have no article.
                return tuple(each if value.count(each) > 1 else self._value(each) for each in value)
            case Message("name.with_id", {"card": CardName() as card, "id": str(id)}) if id in self._ids:
                return self._named(id) if card not in self._holders else self._named(card)
            case Message("name.whose", {"card": CardName() as card, "player": str(player)}):
                return _owned(player, card) if card in self._holders else value
            case Message():
                return self.message(value)
            case CardName():
                return self._named(value)
        return value

    def _named(self, name: str) -> Value:
        owner, _, rest = name.partition("'s ")
        if owner in self._players and rest in self._holders:
            return _owned(owner, rest)
        if card := self._ids.get(name):
            ordinal = name.split()[0]
            alike = [each for each in self._ids.values() if each.name == card.name]
            if ordinal in ORDINALS and len(alike) > 1:
                return say(
                    "answer.numbered", thing=self._named(card.name), number=ORDINALS.index(ordinal) + 1
                )
            name = card.name
        holders = self._holders.get(name) or self._holders.get(name.removesuffix(" Token"))
        if not holders:  # The set-up fills hands and libraries with cards that are named after their type.
            return say("reply.a", thing=say(f"reply.noun_{name}")) if name in _FILLERS else CardName(name)
        return _owned(min(holders), name) if len(holders) == 1 else say("reply.the", thing=CardName(name))


def _owned(player: str, stand_in: str) -> Message:
    return say("word.whose", player=player, thing=say("reply.own", thing=CardName(stand_in)))
