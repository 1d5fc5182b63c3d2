"""Rooms (rule 709.5): split permanents whose halves are doors, each locked until it is paid for."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Static, Triggered, UnreadTrigger, static
from judge.games.magic.model.base import Ability, Effect, Quantity, Ref, every
from judge.games.magic.model.card import Face
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.continuous import Change, Modify
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Is, all_of
from judge.games.magic.model.mana import colors_of, mana_value
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, THIS, YOURS, Chosen, Each
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules.actions.zones import arrived
from judge.games.magic.rules.casting import costs, timing
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.layers.derive import copiable
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal
from judge.kernel.things import Word
from judge.names import fold
from judge.record import CardName, say

MECHANIC = Mechanic({"room.unlock": ("709.5e", None), "room.door": ("709.5c", None)})
MECHANIC.layouts.append("Room")
UNLOCK = MECHANIC.event("unlock", cause="room.cause")
FULLY_UNLOCK = MECHANIC.event("fully_unlock", cause="room.cause_fully")
_SIDES = ("left half unlocked", "right half unlocked")


class Door(Change, frozen=True):
    """One half: what the permanent lacks while that half is locked."""

    reads = "designations"

    name: str
    cost: str
    size: int
    """How many abilities it has. They stand just before the one that has this change."""


class TurnKey(Effect, frozen=True):
    """Unlocks a locked door of the Room; with `either_way`, it may lock an unlocked one instead."""

    room: Ref
    either_way: bool = False


class UnlockedDoors(Quantity, frozen=True):
    rooms: Ref


# Reading the card.


@MECHANIC.finishers.append
def _hang_the_door(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:
    if "Room" not in face.subtypes:
        return face
    abilities = tuple(_of_this_door(each, face.name) for each in face.abilities)
    door = Door(face.name, face.cost or "", len(abilities))
    return replace(face, abilities=(*abilities, static(Modify(THIS, (door,)))))


def _of_this_door(ability: Ability, name: str) -> Ability:
    if not isinstance(ability, Triggered | UnreadTrigger):
        return ability
    return replace(
        ability, on=tuple(replace(on, detail=name) if on.kind == UNLOCK else on for on in ability.on)
    )


MECHANIC.rule("self", "this room", spanned=True)(lambda span: mentioned(span, THIS, frozenset()))
MECHANIC.phrases(
    "player_does",
    {"unlock this door": On(UNLOCK, ITSELF), "fully unlock a room": On(FULLY_UNLOCK, Is("Room"))},
)
MECHANIC.same("one_room", "<object_target>")
MECHANIC.phrases("one_room", {"a room you control": Chosen(all_of("Room", YOURS, "with a locked door"))})
MECHANIC.rule("action", "unlock a locked door of <one_room>")(TurnKey)
MECHANIC.rule("action", "lock or unlock a door of <object_target>")(lambda room: TurnKey(room, True))
MECHANIC.countable("unlocked door# among <plural>")(lambda rooms: UnlockedDoors(Each(rooms)))
MECHANIC.rule("condition", "there are <threshold> unlocked doors among <plural>")(
    lambda threshold, rooms: Compare(UnlockedDoors(Each(rooms)), *threshold)
)


# Playing it.


def _doors(traits: Traits) -> dict[str, Door]:
    """By designation. A spell has only the half that was cast, which is not locked."""
    doors = every(tuple(each.effects for each in traits.abilities if isinstance(each, Static)), Door)
    return dict(zip(_SIDES, doors, strict=True)) if len(doors) == len(_SIDES) else {}


def _locked(room: Obj) -> dict[str, Door]:
    return {side: door for side, door in _doors(copiable(room)).items() if side not in room.designations}


MECHANIC.statuses["with a locked door"] = _locked


@MECHANIC.change(Door, layer="1")
def _without_a_locked_half(door: Door, traits: Traits, ctx: Context) -> Traits:
    doors = _doors(traits)
    unlocked = [each for side, each in doors.items() if side in ctx.source.designations]
    if not doors or door in unlocked:
        return traits
    end = traits.abilities.index(static(Modify(THIS, (door,))))
    cost = "".join(each.cost for each in unlocked)
    return replace(
        traits,
        name=" // ".join(each.name for each in unlocked),
        cost=cost or None,
        mana_value=mana_value(cost),
        colors=frozenset(colors_of(cost)),
        abilities=traits.abilities[: end - door.size] + traits.abilities[end:],
    )


def _unlock(room: Obj, side: str, player: Player) -> None:
    room.designations |= {side}
    name = _doors(copiable(room))[side].name
    room.game.log("effect", "room.unlocked", rule="room.door", door=CardName(name))
    fully = [] if _locked(room) else [Event(FULLY_UNLOCK, room, player=player)]  # 709.5i
    announce(room.game, [Event(UNLOCK, room, player=player, detail=name), *fully])


def _is_room_card(obj: Obj) -> bool:
    return obj.card.layout == "split" and "Room" in obj.base.subtypes


@MECHANIC.after(Kind.MOVE)
def _unlock_the_half_that_was_cast(game: State, moves: Sequence[Event]) -> None:  # 709.5d
    for room in filter(_is_room_card, arrived(moves, "battlefield")):
        if room.face is not None:
            side, room.face = _SIDES[room.face], None
            _unlock(room, side, room.controller)


@MECHANIC.placings.append
def _unlock_the_halves_that_are_named(room: Obj, name: str) -> None:
    if _is_room_card(room):
        room.face = None
        card = [fold(face.name) for face in room.card.faces]
        room.designations |= {_SIDES[card.index(fold(name))]} if fold(name) in card else set(_SIDES)


def _which(doors: dict[str, Door], ctx: Context) -> list[str]:
    words = {Word(door.name, CardName(door.name)): side for side, door in doors.items()}
    return [words[word] for word in ctx.game.chooser.pick(ctx.question("room.ask_door"), list(words))]


@MECHANIC.effect(TurnKey)
def _turn_key(effect: TurnKey, ctx: Context) -> None:  # 709.5f, 709.5g
    for room in permanents(effect.room, ctx):
        doors = _doors(copiable(room))
        for side in _which(doors if effect.either_way else _locked(room), ctx):
            if side in room.designations:
                room.designations -= {side}
                ctx.game.log("effect", "room.locked", rule="room.door", door=CardName(doors[side].name))
            else:
                _unlock(room, side, ctx.actor)


@MECHANIC.quantity(UnlockedDoors)
def _unlocked_doors(amount: UnlockedDoors, ctx: Context) -> int:
    return sum(side in room.designations for room in permanents(amount.rooms, ctx) for side in _SIDES)


def unlock(player: Player, room: Obj, request: Request, face: int | None) -> None:
    game, locked = room.game, _locked(room)
    if not room.on_battlefield or room.controller is not player or not _doors(copiable(room)):
        raise Illegal("room.unlock", "room.not_your_room", player=player, card=room)
    meant = {side: door for side, door in locked.items() if face is None or side == _SIDES[face]}
    if not meant:
        raise Illegal("room.unlock", "room.not_locked", card=room)
    timing.require_sorcery_timing(game, player, ("room.unlock",), say("room.timing", player=player))
    ctx = Context(game, room, player)
    (side,) = _which(meant, ctx)
    game.log("special", "room.unlocks", player, rule="room.unlock", door=CardName(meant[side].name))
    costs.pay(ctx, (PayMana(meant[side].cost),), request)
    _unlock(room, side, player)


MECHANIC.special_actions["unlock"] = unlock
