"""Class cards (rule 716): levels that are gained one after another."""

from __future__ import annotations

import re

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.base import Effect, Quantity
from judge.games.magic.model.conditions import AllTrue, Compare, SorceryTiming
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import Kind
from judge.games.magic.model.mana import MANA_SYMBOL
from judge.games.magic.model.refs import THIS
from judge.games.magic.oracle.phrasebook import Paragraph, Section
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"class.level": ("716.2a", None)})
MECHANIC.layouts.append("class")
_LEVEL = Memory(1)


class GainLevel(Effect, frozen=True):
    """This Class's level becomes the number."""

    level: int


class Level(Quantity, frozen=True):
    """This Class's level."""

    reads = "memory"


@MECHANIC.effect(GainLevel)
def _gain_level(effect: GainLevel, ctx: Context) -> None:
    for obj in permanents(THIS, ctx):
        _LEVEL[obj] = effect.level
        ctx.game.log("effect", "class_card.level", rule="class.level", card=obj, level=effect.level)
        announce(ctx.game, [Event(Kind.DESIGNATE, obj, None, obj.controller, f"level {effect.level}", 0)])


@MECHANIC.quantity(Level)
def _level(amount: Level, ctx: Context) -> int:
    return _LEVEL[ctx.source]


MECHANIC.rule("designation", "level <number>")(lambda number: f"level {number}")


@MECHANIC.sections.append
def _level_bar(paragraph: Paragraph) -> Section | None:  # 716.2a
    pattern = rf"((?:{MANA_SYMBOL})+): Level (\d)"
    found = "Class" in paragraph.face.subtypes and re.fullmatch(pattern, paragraph.text)
    if not found:
        return None
    level = int(found[2])
    only = AllTrue((SorceryTiming(), Compare(Level(), "=", level - 1)))
    return Section((Activated((PayMana(found[1]),), GainLevel(level), only),), Compare(Level(), ">=", level))


@MECHANIC.set_up.append
def _level_from_counters(game: State) -> None:
    """A scenario gives a Class's level as so many `level` counters."""
    for obj in game.battlefield:
        if "Class" in obj.card.faces[obj.face or 0].subtypes and "level" in obj.counters:
            _LEVEL[obj] = obj.counters["level"]
            obj.counters = {kind: number for kind, number in obj.counters.items() if kind != "level"}
