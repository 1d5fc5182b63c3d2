"""Sagas (rule 714): lore counters, chapter abilities, and read ahead (702.155)."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import triggers_pending
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Unread, UnreadTrigger, entering, when
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.card import Face
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF
from judge.games.magic.oracle.phrasebook import Paragraph, Phrasebook, Section
from judge.games.magic.rules.actions.permanents import put_counters
from judge.games.magic.rules.actions.zones import can_sacrifice, going
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.replacement import no_effect
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic(
    {"saga.lore": ("714.3c", None), "state.saga": ("714.4", None), "saga.read_ahead": ("702.155a", None)}
)
CHAPTER = MECHANIC.event("chapter", cause="saga.cause")


class BeginSaga(Effect, frozen=True):
    """This Saga enters with its lore counters (rule 714.3)."""


# Reading the card.
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_CHAPTER_SYMBOLS = r"(?s)((?:I{1,3}|IV|VI?)(?:, (?:I{1,3}|IV|VI?))*) — (.*)"

MECHANIC.layouts.append("saga")
MECHANIC.asked_by_name("read ahead")
MECHANIC.rule("chapter", "<whole_effect>")(lambda effect: when(On(CHAPTER, ITSELF), effect))


@MECHANIC.sections.append
def _chapter_ability(paragraph: Paragraph) -> Section | None:  # 714.2
    found = "Saga" in paragraph.face.subtypes and re.fullmatch(_CHAPTER_SYMBOLS, paragraph.text)
    if not found:
        return None
    events = [On(CHAPTER, ITSELF, detail=str(_NUMERALS.index(each) + 1)) for each in found[1].split(", ")]
    (ability,) = paragraph.read(found[2], "chapter")
    if isinstance(ability, Unread):
        return Section((UnreadTrigger(ability.clause, (), tuple(events)),))
    return Section(tuple(replace(ability, on=(on,)) for on in events))


@MECHANIC.finishers.append
def _enters_with_lore(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:  # 714.3a
    return (
        replace(face, abilities=(*face.abilities, entering(BeginSaga()))) if "Saga" in face.subtypes else face
    )


# Playing it.
def _chapters(ability: Ability) -> list[int]:
    return [int(on.detail or 0) for on in getattr(ability, "on", ()) if on.kind == CHAPTER]


def _final_chapter(saga: Obj) -> int:
    return max((number for ability in saga.kit.triggered for number in _chapters(ability)), default=0)


@MECHANIC.effect(BeginSaga)
def _begin(effect: BeginSaga, ctx: Context) -> None:
    saga, number = ctx.source, 1
    if saga.has("read ahead"):  # 702.155b
        number = ctx.game.chooser.number(ctx.question("saga.ask_chapter"), 1, _final_chapter(saga))
    put_counters(ctx.game, saga, "lore", number, ctx.controller)


@MECHANIC.at("precombat_main")
def _add_lore(game: State) -> None:
    for saga in filter(_final_chapter, game.permanents(game.active, "Saga")):
        game.log("turn_action", "saga.lore", game.active, rule="saga.lore", card=saga)
        with no_effect(game):
            put_counters(game, saga, "lore", 1, game.active)


@MECHANIC.after(Kind.COUNTERS)
def _reach_chapters(game: State, events: Sequence[Event]) -> None:  # 714.2b
    lore = [each for each in events if each.detail == "lore"]
    for saga in subjects(lore):
        now, added = saga.counters.get("lore", 0), sum(each.amount for each in lore if each.subject is saga)
        reached = range(now - added + 1, now + 1)
        if saga.has("read ahead") and any(past.result is saga for past in game.history):  # 702.155a
            if len(reached) > 1:
                game.log("rule", "saga.reads_ahead", rule="saga.read_ahead", card=saga, count=now)
            reached = reached[-1:]
        announce(game, [Event(CHAPTER, saga, detail=str(number)) for number in reached])


@MECHANIC.after(Kind.REMOVE_COUNTERS)
def _tell_of_reprieve(game: State, events: Sequence[Event]) -> None:
    for each in events:
        if (
            each.detail == "lore"
            and (now := each.obj.counters.get("lore", 0)) < _final_chapter(each.obj) <= now + each.amount
        ):
            game.log("rule", "saga.goes_on", rule="state.saga", card=each.obj)


@MECHANIC.state_based_actions.append
def _sacrifice_after_final_chapter(game: State) -> Iterator[Event]:
    for saga in game.permanents_with("Saga"):
        if not 0 < _final_chapter(saga) <= saga.counters.get("lore", 0):
            continue
        telling = any(map(_chapters, triggers_pending(saga)))
        if not telling and can_sacrifice(saga, saga.controller):
            facts = {"card": saga, "count": saga.counters["lore"], "final": _final_chapter(saga)}
            game.log("state", "saga.ends", saga.controller, rule="state.saga", **facts)
            yield going(saga, "graveyard", how="sacrifice")
