"""What stays with a permanent from the way that it was cast: bestow, disguise, sneak, warp."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.abilities import AlternativeCost
from judge.games.magic.model.continuous import Modify
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules import state_based
from judge.games.magic.rules.actions.permanents import can_attach
from judge.games.magic.rules.casting import exiled
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.lasting import put_in_force
from judge.games.magic.rules.evaluate import EFFECTS
from judge.games.magic.rules.evaluate.core import CONDITIONS
from judge.games.magic.rules.keywords.casting import JoinAttack, StillBestowed, StillFaceDown, WarpAway
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import kit_of, printed


@EFFECTS.case(WarpAway)
def _warp_away(effect: WarpAway, ctx: Context) -> None:
    if ctx.source.on_battlefield:
        exiled.set_aside(ctx.source, "warp", ctx.source.owner)


@EFFECTS.case(JoinAttack)
def _join_attack(effect: JoinAttack, ctx: Context) -> None:  # 702.190b
    permanent = ctx.source
    returned = permanent.cast_as.mentioned.get("moved", ()) if permanent.cast_as else ()
    permanent.tapped = True
    if permanent.is_a("Creature"):
        permanent.attacking = next((obj.attacking for obj in returned if isinstance(obj, Obj)), None)


def _as_it_is(spell: Obj) -> Obj:
    """The spell, or the permanent that it became."""
    return spell.became if spell.became and spell.became.zone == "battlefield" else spell


@CONDITIONS.case(StillFaceDown)
def _still_face_down(condition: StillFaceDown, ctx: Context) -> bool:
    return _as_it_is(ctx.source).face_down


@CONDITIONS.case(StillBestowed)
def _still_bestowed(condition: StillBestowed, ctx: Context) -> bool:
    obj = _as_it_is(ctx.source)
    return obj.zone == "stack" or obj.attached_to is not None


def _released(game: State) -> Iterator[Obj]:
    """A bestowed Aura with nothing to enchant stays, as a creature. It dooms nothing."""
    for effect in game.effects:
        if effect.as_long_as == StillBestowed():
            aura = _as_it_is(effect.context.source)
            if aura.on_battlefield and aura.attached_to and not can_attach(aura, aura.attached_to):
                game.log("state", "ways.bestow_ends", rule="keyword.bestow", card=aura)
                aura.attached_to = None
    yield from ()


def _disguised_from_the_start(game: State) -> Iterator[Obj]:
    """A card with disguise that the set-up has face down was cast that way. It dooms nothing."""
    for obj in game.battlefield:
        if obj.face_down and obj.from_set_up and "disguised" not in obj.memory:
            obj.memory = obj.memory | {"disguised": True}
            for way in kit_of(printed(obj.card).abilities).of(AlternativeCost):
                if way.face_down and way.changes:
                    fields = {"affected": (obj,), "as_long_as": way.while_}
                    put_in_force(Modify(THIS, way.changes), Context(game, obj), "forever", **fields)
    yield from ()


state_based.DOOMS[:0] = (_released, _disguised_from_the_start)
