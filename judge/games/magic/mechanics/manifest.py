"""Manifest and cloak (rules 701.40, 701.58, 701.62), and turning such permanents face up."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.mechanics import morph
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.morph import MORPHS, FaceDownWard
from judge.games.magic.model.base import Amount, Effect, Ref, walk
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import Modify
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE, Is, all_of
from judge.games.magic.model.flow import Apply, Repeat
from judge.games.magic.model.refs import ACTOR, CARD_IN_HAND, YOURS, Chosen, That, Top
from judge.games.magic.model.types import PERMANENT_TYPES
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrases.lasting import WHO
from judge.games.magic.rules import unread
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import TWO_FACED
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, execute, objects
from judge.games.magic.rules.evaluate.core import permanents
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.traits import printed
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal, Undecided
from judge.parser import Noted, Span
from judge.record import CardName

MECHANIC = Mechanic(
    {
        "action.manifest": ("701.40a", None),
        "manifest.turn_up": ("701.40b", None),
        "action.cloak": ("701.58a", None),
        "manifest.no_permanent": ("701.40g", None),
    }
)
MANIFEST_DREAD = MECHANIC.event("manifest_dread", cause="manifest.cause_manifest_dread")


class Manifest(Effect, frozen=True):
    """The permanents become `That("manifested")`."""

    moves_library_cards = True

    what: Ref
    cloak: bool = False
    by: Ref = ACTOR


class ManifestDread(Effect, frozen=True):
    moves_library_cards = True
    by: Ref = ACTOR


class TurnFaceUp(Effect, frozen=True):
    what: Ref


class TurnFaceDown(Effect, frozen=True):
    what: Ref


_CLOAKED = That("cloaked")
_WARD = Apply(Modify(_CLOAKED, (FaceDownWard(),)), "forever", Fits(_CLOAKED, Is("face-down")))


def _manifest_one(card: Obj, player: Player, ctx: Context, cloak: bool = False) -> list[Obj]:
    key = "manifest.cloaks" if cloak else "manifest.manifests"
    ctx.game.log("effect", key, player, rule="action.cloak" if cloak else "action.manifest", card=card)
    arrival = zones.arriving(card, player, ctx.item, face_down=True, designations=frozenset({"manifested"}))
    return zones.arrived(zones.move(ctx.game, [arrival]), "battlefield")


@MECHANIC.effect(Manifest)
def _manifest(effect: Manifest, ctx: Context) -> None:
    made: list[Obj] = []
    for player in actors(effect.by, ctx):
        for card in objects(effect.what, ctx):  # 701.40e
            made += _manifest_one(card, player, ctx, effect.cloak)
    for obj in made if effect.cloak else ():
        execute(_WARD, ctx.fork(cloaked=obj))
    ctx.mention("manifested", made)


@MECHANIC.effect(ManifestDread)
def _manifest_dread(effect: ManifestDread, ctx: Context) -> None:
    game, made = ctx.game, []
    for player in actors(effect.by, ctx):
        cards = top_of(game, player, 2)
        for card in game.chooser.pick(ctx.question("manifest.ask_manifest"), cards):
            made += _manifest_one(card, player, ctx)
        zones.move(game, [zones.going(card, "graveyard", player) for card in cards if not card.gone])
        announce(game, [Event(MANIFEST_DREAD, player=player)])
    ctx.mention("manifested", made)


def turn_up(player: Player, permanent: Obj, request: Request, face: int | None) -> None:
    game, card = permanent.game, printed(permanent.card)
    manifested = (
        permanent.face_down and "manifested" in permanent.designations and permanent.controller is player
    )
    if manifested and permanent.unknown:
        raise Undecided("doubt.unknown_card", owner=permanent.owner, zone="library", asker=permanent)
    ctx = Context(game, permanent, player)
    has_morph = not game.ruleset.kit(card.abilities).keywords.isdisjoint(MORPHS)
    payable = "Creature" in card.types and card.cost
    if not manifested or (
        has_morph and (not payable or game.chooser.confirm(ctx.question("manifest.ask_morph")))
    ):
        morph.turn_up(player, permanent, request, face)
    else:
        unread.require_read(permanent)
        if not payable:
            raise Illegal(
                ("special.turn_up", "manifest.turn_up"), "manifest.stays_manifested", card=permanent
            )
        cost = PayMana((card.cost or "").replace("{X}", ""))  # 107.3h
        morph.turn_up_for((cost,), permanent, request, "manifest.turn_up")


@MECHANIC.effect(TurnFaceUp)
def _turn_face_up(effect: TurnFaceUp, ctx: Context) -> None:
    game, turned = ctx.game, []
    for obj in objects(effect.what, ctx):
        if not obj.on_battlefield or (obj.face_down and obj.unknown):
            raise Undecided("manifest.cannot_tell", card=obj)
        if not obj.face_down or not propose(game, Event(Kind.TURN_UP, obj, player=obj.controller)):
            continue
        if printed(obj.card).types & PERMANENT_TYPES:
            game.log("effect", "manifest.turned_up", card=CardName(printed(obj.card).name))
            morph.show_face(obj)
            turned.append(obj)
        else:
            game.log("rule", "manifest.stays_down", rule="manifest.no_permanent", card=obj)
    announce(game, [Event(Kind.TURN_UP, obj, player=ctx.actor) for obj in turned])
    ctx.mention("turned face up", turned)


@MECHANIC.effect(TurnFaceDown)
def _turn_face_down(effect: TurnFaceDown, ctx: Context) -> None:
    """Rules 708.2a, 708.2b, 712.16 and 613.7f."""
    able = [
        obj for obj in permanents(effect.what, ctx) if not obj.face_down and obj.card.layout not in TWO_FACED
    ]
    for obj in able:
        ctx.game.log("effect", "manifest.turned_down", card=CardName(obj.name))
        obj.face_down, obj.timestamp = True, ctx.game.tick()
    ctx.mention("turned face down", able)


MECHANIC.rule("action", "turn (<object_target>|<self>) face down")(TurnFaceDown)


MECHANIC.rule("action", "turn (<object_target>|<self>|<host>|<group>) face up")(TurnFaceUp)
MECHANIC.rule("action", "turn (a|an) <singular> face up")(
    lambda kind: TurnFaceUp(Chosen(all_of(kind, Is("face-down")))) if YOURS in walk(kind) else None
)
MECHANIC.phrases("deed", {"be turned face up": (On(Kind.TURN_UP, WHO),)})


def _manifested(span: Span, effect: Effect, plural: bool = False) -> Noted:
    return mentioned(replace(span, notes=()), That("manifested"), CREATURE, effect, plural=plural)


MECHANIC.phrases("manifesting", {"manifest[s]": False, "cloak[s]": True})
MECHANIC.rule("action", "manifest[s] dread", spanned=True)(lambda span: _manifested(span, ManifestDread()))


@MECHANIC.rule("action", "<manifesting> the top [<count>] card[s] of (your|their) library", spanned=True)
def _manifest_the_top(span: Span, cloak: bool, count: Amount | None) -> Noted:
    return _manifested(span, Manifest(Top(count or 1, ACTOR), cloak), plural=count is not None)


MECHANIC.rule("action", "<manifesting> the top card of <one_player> 's library")(
    lambda cloak, player: Manifest(Top(1, player), cloak)
)
MECHANIC.rule("action", "<manifesting> a card from your hand")(
    lambda cloak: Manifest(Chosen(CARD_IN_HAND), cloak)
)
MECHANIC.rule("action", "manifest[s] dread <how_often>", spanned=True)(
    lambda span, times: _manifested(span, Repeat(times, ManifestDread()), plural=True)
)


MECHANIC.phrases("player_does", {"manifest dread": On(MANIFEST_DREAD)})


MECHANIC.special_actions["turn_up"] = turn_up
