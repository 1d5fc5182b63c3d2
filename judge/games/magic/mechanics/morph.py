"""Morph (rule 702.37) and disguise (702.168): casting a card face down, and turning it up."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword, entering
from judge.games.magic.model.base import Ability, Condition, Cost, Effect
from judge.games.magic.model.continuous import Change, Modify
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.refs import THIS
from judge.games.magic.oracle.discourse import about
from judge.games.magic.rules import unread
from judge.games.magic.rules.actions.permanents import put_counters
from judge.games.magic.rules.casting import costs
from judge.games.magic.rules.casting.announce import choose_x
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding, put_in_force
from judge.games.magic.rules.objects import Obj, Player, spell_or_permanent
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits, printed
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal
from judge.record import CardName

MECHANIC = Mechanic({"keyword.morph": ("702.37e", "702.36d")})


class StillFaceDown(Condition, frozen=True):
    pass


class FaceDownWard(Change, frozen=True):
    """Ward {2} as one of the values of being face down, which a copy gets too (rule 708.2)."""

    when_face_down = True
    reads = ""


@MECHANIC.change(FaceDownWard, layer="1")
def _face_down_ward(change: FaceDownWard, traits: Traits, ctx: Context) -> Traits:
    return replace(traits, abilities=(*traits.abilities, Keyword("ward", (PayMana("{2}"),))))


class AsTurnedUp(Ability, frozen=True):
    effect: Effect


@MECHANIC.keyword_with_cost("morph", "megamorph")
def _morph(_: Keyword) -> Iterator[Ability]:  # 702.37
    yield AlternativeCost("morph", (PayMana("{3}"),), face_down=True)


@MECHANIC.keyword_with_cost("disguise")
def _disguise(_: Keyword) -> Iterator[Ability]:  # 702.168
    yield AlternativeCost(
        "disguise", (PayMana("{3}"),), face_down=True, changes=(FaceDownWard(),), while_=StillFaceDown()
    )


@MECHANIC.condition(StillFaceDown)
def _still_face_down(condition: StillFaceDown, ctx: Context) -> bool:
    return spell_or_permanent(ctx.source).face_down


@MECHANIC.set_up.append
def _disguised_from_the_start(game: State) -> None:
    """A card with disguise that the set-up has face down was cast that way."""
    for obj in (obj for obj in game.battlefield if obj.face_down):
        for way in game.ruleset.kit(printed(obj.card).abilities).of(AlternativeCost):
            if way.face_down and way.changes:
                effect = Modify(THIS, way.changes)
                put_in_force(effect, Context(game, obj), "forever", affected=(obj,), as_long_as=way.while_)


MORPHS = ("morph", "megamorph", "disguise")


def turn_up(player: Player, permanent: Obj, request: Request, face: int | None) -> None:
    game = permanent.game
    if not permanent.on_battlefield or not permanent.face_down or permanent.controller is not player:
        raise Illegal("special.turn_up", "morph.not_face_down", player=player, card=permanent)
    unread.require_read(permanent)
    with game.trial():
        permanent.face_down = False  # It needs the ability as it would be face up (702.37e).
        morphs = [keyword for name in MORPHS for keyword in permanent.kit.keyword(name)]
    if not morphs:
        raise Illegal(("special.turn_up", "keyword.morph"), "morph.no_morph", card=permanent)
    turn_up_for(morphs[0].cost, permanent, request, "special.turn_up", morphs[0].name == "megamorph")


def turn_up_for(cost: Cost, permanent: Obj, request: Request, rule: str, megamorph: bool = False) -> None:
    game, player = permanent.game, permanent.controller
    ctx = Context(game, permanent, player)
    if ban := forbidding(game, Event(Kind.TURN_UP, permanent, player=player)):
        raise Illegal(("special.turn_up", "cant"), "morph.cannot", card=permanent, source=ban.source)
    game.log("special", "special.turns_up", player, rule=rule, card=CardName(printed(permanent.card).name))
    choose_x(ctx, cost, request)
    costs.pay(ctx, cost, request)
    show_face(permanent, ctx)
    put_counters(game, permanent, "+1/+1", int(megamorph), player)
    announce(game, [Event(Kind.TURN_UP, permanent, player=player)])


def show_face(permanent: Obj, paid: Context | None = None) -> None:
    game = permanent.game
    permanent.face_down, permanent.timestamp, permanent.cast_as = False, game.tick(), paid
    permanent.designations -= {"manifested"}
    for ability in permanent.kit.of(AsTurnedUp):  # 708.11
        execute(ability.effect, Context(game, permanent, permanent.controller))


MECHANIC.rule("line", "as <self> is turned face up , <instructions>")(lambda _, effect: AsTurnedUp(effect))
MECHANIC.rule("line", "as <self> enters or is turned face up , <instructions>")(
    lambda _, effect: (entering(effect), AsTurnedUp(effect))
)
MECHANIC.rule("player_does", "turn[s] <described> face up", spanned=True)(
    lambda span, what: about(span, "subject", what, On(Kind.TURN_UP, what))
)
