"""Battles (rule 310): defense counters, the protector, and what becomes of a defeated Siege."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import triggers_pending
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Unread, entering, when
from judge.games.magic.model.amounts import CountersOn
from judge.games.magic.model.base import Continuous, Effect, every
from judge.games.magic.model.card import Face
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.effects import Move, PutCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, THIS, That
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules.actions.zones import arrived, going
from judge.games.magic.rules.casting import spells
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, objects
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import fate_of
from judge.kernel.questions import Question
from judge.record import say

MECHANIC = Mechanic(
    {
        "battle.protector": ("310.8a", None),
        "battle.defeated": ("310.11b", None),
        "state.defense": ("704.5v", None),
    }
)
MECHANIC.layouts.append("Battle")


class Defeated(Effect, frozen=True):
    """Exile this Siege; then you may cast it transformed, without paying its mana cost."""


_LAST_COUNTER = On(
    Kind.REMOVE_COUNTERS, ITSELF, detail="defense", whilst=Compare(CountersOn("defense", THIS), "=", 0)
)
_TRANSFORMED = AlternativeCost("", (), transformed=True)
_STAYS_OUT_OF_COMBAT = (Cant(On(Kind.ATTACK, ITSELF)), Cant(On(Kind.BLOCK, ITSELF)))

MECHANIC.rule("self", "this (siege|battle)", spanned=True)(lambda span: mentioned(span, THIS, frozenset()))
MECHANIC.phrases("counter_kind", {"defense": "defense"})


@MECHANIC.finishers.append
def _intrinsic_abilities(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:  # 310.4b, 310.11b
    if "Battle" not in face.types:
        return face
    defense = printed.defense or ""
    counters = (
        entering(PutCounters("defense", int(defense), THIS)) if defense.isdigit() else Unread("(defense)")
    )
    siege = [when(_LAST_COUNTER, Defeated())] if "Siege" in face.subtypes else []
    return replace(face, abilities=(*face.abilities, counters, *siege))


@MECHANIC.derived_effects.append
def _neither_attacks_nor_blocks(permanent: Obj) -> tuple[Continuous, ...]:  # 508.1a, 509.1a
    return _STAYS_OUT_OF_COMBAT if permanent.protector and permanent.is_a("Battle") else ()


def _possible_protectors(battle: Obj) -> list[Player]:
    return battle.game.opponents(battle.controller) if battle.is_a("Siege") else [battle.controller]


def _choose_protector(battle: Obj) -> None:
    question = Question(battle.controller, battle, say("battle.ask_protector"), "battle.protector")
    (battle.protector,) = battle.game.chooser.pick(question, _possible_protectors(battle))
    battle.game.log("rule", "battle.protects", battle.protector, rule="battle.protector", card=battle)


@MECHANIC.after(Kind.MOVE)
def _enters_protected(game: State, moves: Sequence[Event]) -> None:
    for obj in arrived(moves, "battlefield"):
        if obj.is_a("Battle"):
            _choose_protector(obj)


@MECHANIC.placings.append
def _starts_with_its_defense(battle: Obj, name: str) -> None:
    """With several opponents, its protector is asked for when the game begins."""
    if "Battle" not in battle.base.types:
        return
    for part in every(tuple(each.effects for each in battle.base_kit.static), PutCounters):
        if part.kind == "defense" and isinstance(part.count, int):
            battle.counters = {"defense": part.count} | battle.counters
    if len(players := _possible_protectors(battle)) == 1:
        (battle.protector,) = players


@MECHANIC.state_based_actions.append
def _no_defense_or_no_protector(game: State) -> Iterator[Event | None]:  # 704.5v to 704.5x
    for battle in game.permanents_with("Battle"):
        attacked = any(obj.attacking is battle for obj in game.battlefield)
        if not battle.counters.get("defense") and not triggers_pending(battle):
            game.log("state", "battle.no_defense", rule="state.defense", card=battle, fate=fate_of(battle))
            yield going(battle, "graveyard")
        elif battle.protector not in _possible_protectors(battle) and not attacked:
            _choose_protector(battle)
            yield None


@MECHANIC.effect(Defeated)
def _defeated(effect: Defeated, ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    game.log("rule", "battle.defeated", rule="battle.defeated", card=ctx.source)
    execute(Move(THIS, "exile"), ctx)
    for card in objects(That("exiled"), ctx):
        cast = partial(spells.cast, player, card, {}, 1, by_effect=True, way=_TRANSFORMED)
        able = card.card.layout == "transform" and not card.token and game.could(cast)
        if able and game.chooser.confirm(ctx.question("ways.whether", cards=[card]), [card].copy):
            cast()
