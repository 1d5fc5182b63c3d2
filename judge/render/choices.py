"""What a player might say to the judge's question, where that is one of a few things."""

from __future__ import annotations

from judge.record import Message, Reply, Value, say
from judge.render.catalogue import Catalogue

_LISTED_IN = {"talk.which_choice": "options", "talk.which_card": "cards", "talk.which_player": "players"}
_SIZES = ("1/1", "2/2", "3/3", "4/4", "5/5")


def choices(reply: Reply, words: Catalogue) -> list[str]:
    """Each can be sent as the next message, so it is in the player's voice."""
    if reply.outcome != "needs" or not reply.text:
        return []
    asked = reply.text[0]
    answers: list[Value] = []
    if isinstance(listed := asked.values.get(_LISTED_IN.get(asked.key, "")), tuple):
        answers = [_as_a_player_says(each, reply) for each in listed]
    elif asked.key == "talk.whose_turn":
        answers = [say("web.say_my_turn"), say("web.say_their_turn")]
    elif asked.key == "talk.whose_card":
        answers = [say("web.say_me"), say("web.say_opponent")]
    elif asked.key == "talk.what_size":
        answers = [say("web.say_size", size=size) for size in _SIZES]
    return list(dict.fromkeys(map(words.text, answers)))


def _as_a_player_says(option: Value, reply: Reply) -> Value:
    seats = dict(zip(reply.seats, ("me", "opponent"), strict=False))
    if isinstance(option, Message) and option.key == "name.whose":
        if seat := seats.get(str(option.values["player"])):
            return say(f"web.say_card_of_{seat}", card=option.values["card"])
    elif isinstance(option, str) and option in seats:
        return say(f"web.say_{seats[option]}")
    elif isinstance(option, str) and option in reply.stand_ins:
        return say("web.say_the", card=option)
    return option
