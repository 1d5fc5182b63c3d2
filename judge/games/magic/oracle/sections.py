"""Text whose meaning comes from the frame: chapters, levels, station thresholds, "Solved", "Max speed"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from judge.games.magic.model.abilities import BATTLEFIELD, Activated, Static, Unread
from judge.games.magic.model.amounts import CountersOn
from judge.games.magic.model.base import Ability, Condition
from judge.games.magic.model.conditions import AllTrue, Compare, Fits, SorceryTiming
from judge.games.magic.model.continuous import AddTypes, Gain, Modify, SetPT
from judge.games.magic.model.designations import GainLevel, Level, Speed
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import Is
from judge.games.magic.model.mana import MANA_SYMBOL
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.model.unread import UnreadTrigger

Line = tuple[str, tuple[Ability, ...]]
Read = Callable[[str, str], tuple[Ability, ...]]
"""Reads some of the face's text as a symbol of the grammar."""

NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_CHAPTER = re.compile(r"((?:I{1,3}|IV|VI?)(?:, (?:I{1,3}|IV|VI?))*) — (.*)", re.DOTALL)
_LEVEL = re.compile(r"LEVEL (\d+)(?:-(\d+)|\+)")
_SIZE = re.compile(r"(\d+)/(\d+)")
_CLASS_LEVEL = re.compile(rf"((?:{MANA_SYMBOL})+): Level (\d)")
_STATION = re.compile(r"(\d+)\+ \| (.*)", re.DOTALL)
_LABELS = {"Solved": Fits(THIS, Is("solved")), "Max speed": Compare(Speed(), ">=", 4)}  # 702.169, 702.178


def conditional(abilities: tuple[Ability, ...], condition: Condition) -> tuple[Ability, ...]:
    """The object has the abilities as long as the condition holds, in the zones that they work from."""
    return tuple(
        each
        if isinstance(each, Unread)
        else Static((Modify(THIS, (Gain(each),)),), condition, getattr(each, "zones", BATTLEFIELD))
        for each in abilities
    )


def _at_least(kind: str, number: str) -> Condition:
    return Compare(CountersOn(kind, THIS), ">=", int(number))


def read_sections(face: PrintedFace, paragraphs: list[str], read: Read) -> Iterator[Line]:
    condition: Condition | None = None
    thresholds = [found[1] for text in paragraphs if (found := _STATION.fullmatch(text))]
    for text in paragraphs:
        if "Saga" in face.subtypes and (found := _CHAPTER.fullmatch(text)):
            yield text, _chapters(found[1].split(", "), read(found[2], "chapter"))
        elif "Class" in face.subtypes and (found := _CLASS_LEVEL.fullmatch(text)):  # 716.2a
            level = int(found[2])
            only = AllTrue((SorceryTiming(), Compare(Level(), "=", level - 1)))
            condition = Compare(Level(), ">=", level)
            yield text, (Activated((PayMana(found[1]),), GainLevel(level), only),)
        elif found := _LEVEL.fullmatch(text):  # 711.2
            most = [Compare(CountersOn("level", THIS), "<=", int(found[2]))] if found[2] else []
            condition = AllTrue((_at_least("level", found[1]), *most))
            yield text, ()
        elif condition and (found := _SIZE.fullmatch(text)):
            yield text, (Static((Modify(THIS, (SetPT(int(found[1]), int(found[2])),)),), condition),)
        elif found := _STATION.fullmatch(text):  # 721.2
            condition = _at_least("charge", found[1])
            body = _body(face, condition) if found[1] == thresholds[-1] else ()
            yield text, (*conditional(read(found[2], "line"), condition), *body)
        elif (label := text.partition(" — ")[0]) in _LABELS:
            yield text, conditional(read(text.partition(" — ")[2], "line"), _LABELS[label])
        else:
            abilities = read(text, "line")
            yield text, conditional(abilities, condition) if condition else abilities


def _chapters(numerals: list[str], told: tuple[Ability, ...]) -> tuple[Ability, ...]:
    events = [On("chapter", ITSELF, detail=str(NUMERALS.index(numeral) + 1)) for numeral in numerals]
    (ability,) = told
    if isinstance(ability, Unread):
        return (UnreadTrigger(ability.clause, (), tuple(events)),)
    return tuple(replace(ability, on=(on,)) for on in events)


def _body(face: PrintedFace, condition: Condition) -> tuple[Ability, ...]:
    """A station card's power and toughness belong to its last section."""
    size = _SIZE.fullmatch(f"{face.power}/{face.toughness}")
    if not size:
        return (Unread(f"{face.power}/{face.toughness}", BATTLEFIELD),) if face.power else ()
    return (Static((Modify(THIS, (AddTypes(("Creature",)), SetPT(int(size[1]), int(size[2])))),), condition),)
