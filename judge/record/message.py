"""Prose as data: a catalogue key and its values. Only a renderer turns one into words."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct


class CardName(str):
    """A card's English name, marked so that a renderer may translate or highlight it."""

    __slots__ = ()


class Message(Struct, frozen=True):
    key: str
    values: dict[str, Value] = {}


class Translated(Struct, frozen=True):
    """An author's own prose, by language code."""

    texts: dict[str, str]


Value: TypeAlias = "str | int | Message | Translated | tuple[Value, ...]"
Prose: TypeAlias = str | Translated


_PLAIN = (str, int, Message, Translated)
_LONGEST_NUMBER = 1000
"""In bits: some 300 digits."""


class NumberTooLarge(OverflowError):
    """Play has come to a number that could not be shown, nor soon be worked with."""


def say(key: str, /, **values: object) -> Message:
    """Build a message. A player or game object stands for its `label` at this moment."""
    return Message(key, {name: _value(value) for name, value in values.items()})


def _value(value: object) -> Value:
    if isinstance(value, _PLAIN):
        if type(value) is int and value.bit_length() > _LONGEST_NUMBER:
            raise NumberTooLarge
        return value
    if hasattr(value, "__iter__"):
        return tuple(map(_value, value))
    return _value(value.label)  # type: ignore[attr-defined]
