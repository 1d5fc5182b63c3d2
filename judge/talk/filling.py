"""Works a bare answer to the judge's question, such as "yes", "3" or "my turn", into the story."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.names import fold, plain
from judge.record import Message
from judge.talk import signals
from judge.talk.frames import Attack, Choice, Deed, Frame, Holding, Moment, Question, Total
from judge.talk.phrases import FOE, ME, Amount, CardWord, Mention, When
from judge.talk.telling.seats import mentions
from judge.talk.transcript import Line, Lines, Listener

LONGEST_ANSWER = 8
"""In words."""
_FRAMING = re.compile(r"its?|is|s|the|on|to|at|turn|c|est|le|l|a|au|de|du|tour")
_PLAYERS = {
    **dict.fromkeys(("me", "my", "mine", "i do", "myself", "moi", "mon", "mien"), ME),
    **dict.fromkeys(
        ("him", "her", "them", "his", "hers", "their", "theirs", "lui", "elle", "son", "sien"), FOE
    ),
    **{f"{my}{foe}{s}": FOE for my in ("", "my ") for foe in ("opponent", "opp") for s in ("", "s")},
    **dict.fromkeys(("adversaire", "mon adversaire"), FOE),
}


class Bare(NamedTuple):
    """A message that makes sense only as an answer."""

    text: str
    value: bool | int | tuple[int, int] | Mention


def bare(message: str, listener: Listener, lines: Lines) -> Bare | None:
    if len(message.split()) > LONGEST_ANSWER or "?" in message:
        return None
    for value in (signals.yes_or_no(message), signals.number(message)):
        if value is not None:
            return Bare(message, value)
    words = " ".join(each for each in plain(message).split() if not _FRAMING.fullmatch(each))
    named = {
        fold(name) + s: Mention(kind="player", word=name)
        for name in lines[-1].known.players
        for s in ("", "s")
    }
    if player := (_PLAYERS | named).get(words):
        return Bare(message, player)
    if not (terms := listener.terms(message, lines)):
        return None
    *leading, last = terms
    if not all(each.meanings.keys() & {"det", "whose"} for each in leading):
        return None
    if size := last.meanings.get("size"):
        return Bare(message, size[:2])
    whose = next((each.meanings["whose"] for each in leading if "whose" in each.meanings), None)
    owner = None if whose is None else ME if whose == "me" else FOE
    card = last.meanings.get("card")
    return Bare(message, Mention(kind="card", card=card, owner=owner)) if card else None


def filled(lines: Lines, asked: Message, answer: Bare, listener: Listener, speaker: str) -> Iterator[Lines]:
    """The ways in which the call could go with that answer, the likeliest first."""
    value, text, facts = answer.value, answer.text, asked.values
    player = _player(str(facts.get("player", "")), speaker, lines)
    match asked.key.removeprefix("talk."), value:
        case "which_choice", bool():
            for topic in ("", "pay", "command"):
                yield _at_the_end(lines, Choice(actor=player, reply=value, topic=topic, text=text))
        case "which_choice", int() | Mention():
            yield _at_the_end(lines, Choice(actor=player, reply=value, text=text))
        case "whose_turn", Mention(kind="player"):
            yield _at_the_start(lines, Moment(when=When(whose=value), text=text))
        case "whose_card", Mention(kind="player"):
            card = Mention(kind="card", card=CardWord((str(facts["card"]),), text), det="the")
            yield _at_the_start(lines, Holding(things=card, holder=value, text=text))
        case _, bool():
            return
        case "what_hand", int():
            yield _at_the_start(
                lines, Total(subject=player, amount=Amount("cards", value), zone="hand", text=text)
            )
        case "which_x", int():
            name, x = facts["card"], ("x", value)
            yield from _changed(
                lines,
                lambda each: isinstance(each, Deed) and _names(each.card, name) and {"hows": (*each.hows, x)},
            )
        case "whom_attacked", Mention():
            yield from _changed(
                lines, lambda each: isinstance(each, Attack) and not each.defender and {"defender": value}
            )
        case "with_what", Mention(kind="card"):
            yield from _changed(
                lines, lambda each: isinstance(each, Deed) and not each.card and {"card": value}
            )
        case "which_card", Mention(card=CardWord(names=(name,))):
            yield from _renamed(lines, str(facts["words"]), name, listener)
        case "what_size", (int(power), int(toughness)):
            yield from _sized(lines, f"{power}/{toughness}", listener)


def _player(name: str, speaker: str, lines: Lines) -> Mention:
    return (
        ME
        if name == speaker
        else Mention(kind="player", word=name)
        if name in lines[-1].known.players
        else FOE
    )


def _names(mention: Mention | None, name: object) -> bool:
    return bool(mention and mention.card and name in mention.card.names)


def _with(lines: Lines, place: int, frames: Sequence[Frame]) -> Lines:
    line = lines[place]
    edited = Line(line.heard._replace(frames=tuple(frames)), line.known, edited=True)
    return (*lines[:place], edited, *lines[place + 1 :])


def _at_the_start(lines: Lines, frame: Frame) -> Lines:
    return _with(lines, 0, (frame, *lines[0].heard.frames))


def _at_the_end(lines: Lines, frame: Frame) -> Lines:
    return _with(lines, len(lines) - 1, (*lines[-1].heard.frames, frame))


def _changed(lines: Lines, change: Callable[[Frame], dict[str, object] | bool]) -> Iterator[Lines]:
    """With the one frame changed that it applies to. If there are several, the answer does not say which."""
    found = []
    for place, line in enumerate(lines):
        for at, frame in enumerate(frames := line.heard.frames):
            inner = frame.about if isinstance(frame, Question) and frame.about else frame
            if isinstance(fields := change(inner), dict):
                new = replace(inner, **fields)
                new = new if inner is frame else replace(frame, about=new)
                found.append(_with(lines, place, (*frames[:at], new, *frames[at + 1 :])))
    yield from found if len(found) == 1 else ()


def _renamed(lines: Lines, written: str, name: str, listener: Listener) -> Iterator[Lines]:
    for place, line in enumerate(lines):
        text = line.heard.text
        if any(each.card and each.card.written == written for each in mentions(line.heard.frames)):
            for term in listener.terms(text, lines[:place]):
                if (card := term.meanings.get("card")) and card.written == written and name in card.names:
                    yield listener.reworded(lines, place, text[: term.start] + name + text[term.end :])
            return


def _sized(lines: Lines, size: str, listener: Listener) -> Iterator[Lines]:
    """With the size beside the first word for a creature that has none."""
    for place, line in enumerate(lines):
        text, terms = line.heard.text, listener.terms(line.heard.text, lines)
        for at, term in enumerate(terms):
            sized = any("size" in each.meanings for each in terms[max(at - 2, 0) : at + 2])
            if (
                term.meanings.get("noun", ("",))[0] in ("creature", "token", "attacker", "blocker")
                and not sized
            ):
                noun = text[term.start : term.end]
                both = f"{noun} {size}" if line.heard.language == "fr" else f"{size} {noun}"
                yield listener.reworded(lines, place, text[: term.start] + both + text[term.end :])
                return
