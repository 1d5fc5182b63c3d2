"""Sagas (rule 714): lore counters, chapter abilities, and the end of the story."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.base import Ability
from judge.games.magic.model.designations import BeginSaga
from judge.games.magic.rules.actions.permanents import put_counters
from judge.games.magic.rules.actions.zones import can_sacrifice
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import AbilityObj, Obj
from judge.games.magic.rules.replacement import no_effect
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import CONSEQUENCES, SACRIFICES
from judge.games.magic.rules.triggers import announce
from judge.games.magic.rules.turn import TURN_ACTIONS

RULES |= {"saga.lore": ("714.3c", None), "state.saga": ("714.4", None)}


def _chapters(ability: Ability) -> list[int]:
    return [int(on.detail or 0) for on in getattr(ability, "on", ()) if on.kind == "chapter"]


def _final_chapter(saga: Obj) -> int:
    return max((number for ability in saga.kit.triggered for number in _chapters(ability)), default=0)


def _sagas(game: State) -> list[Obj]:
    return [obj for obj in game.battlefield if obj.is_a("Saga")]


@EFFECTS.case(BeginSaga)
def _begin(effect: BeginSaga, ctx: Context) -> None:
    saga, number = ctx.source, 1
    if saga.has("read ahead"):  # 702.155b
        number = ctx.game.chooser.number(ctx.question("mechanic.ask_chapter"), 1, _final_chapter(saga))
    put_counters(ctx.game, saga, "lore", number, ctx.controller)


@CONSEQUENCES.append
def _turn_pages(game: State) -> None:
    """Each chapter that the lore counters have reached since the last look triggers (rule 714.2b)."""
    for saga in game.battlefield:
        lore = saga.counters.get("lore", 0)
        if lore == saga.lore_told:
            continue
        reached = range(saga.lore_told + 1, lore + 1)
        if saga.has("read ahead") and any(past.result is saga for past in game.history):  # 702.155a
            reached = reached[-1:]
        saga.lore_told = lore
        wording = "mechanic.did_chapter"
        announce(
            game, [Happening("chapter", saga, detail=str(number), wording=wording) for number in reached]
        )


def _add_lore(game: State) -> None:
    for saga in _sagas(game):
        if saga.controller is not game.active or not _final_chapter(saga):
            continue
        game.log("turn_action", "mechanic.lore", game.active, rule="saga.lore", card=saga)
        with no_effect(game):
            put_counters(game, saga, "lore", 1, game.active)


TURN_ACTIONS["precombat_main"].append(_add_lore)


@SACRIFICES.append
def _told_to_the_end(game: State) -> Iterator[Obj]:
    for saga in _sagas(game):
        pending = (item for item in (*game.stack, *game.waiting) if item.source is saga)
        telling = any(isinstance(item, AbilityObj) and _chapters(item.ability) for item in pending)
        if (
            0 < _final_chapter(saga) <= saga.counters.get("lore", 0)
            and not telling
            and can_sacrifice(saga, saga.controller)
        ):
            game.log("state", "mechanic.saga_ends", saga.controller, rule="state.saga", card=saga)
            yield saga
