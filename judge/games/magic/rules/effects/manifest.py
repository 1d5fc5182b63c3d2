"""Manifest and cloak (rules 701.40, 701.58, 701.62), and turning such permanents face up."""

from __future__ import annotations

from judge.games.magic import verbs
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.filters import Is
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.keyword_actions import Manifest, ManifestDread
from judge.games.magic.model.refs import That
from judge.games.magic.rules import unread
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting import costs
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.keyword_actions import finished
from judge.games.magic.rules.evaluate import EFFECTS, actors, execute, objects
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.special_actions import MORPHS
from judge.games.magic.rules.traits import kit_of, printed
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal, Undecided
from judge.record import CardName

RULES |= {"action.manifest": ("701.40a", None), "manifest.turn_up": ("701.40b", None)}
_CLOAKED = That("cloaked")
_WARD = Apply(
    Modify(_CLOAKED, (Gain(Keyword("ward", (PayMana("{2}"),))),)), "forever", Fits(_CLOAKED, Is("face-down"))
)


def _manifest_one(card: Obj, player: Player, ctx: Context) -> list[Obj]:
    ctx.game.log("effect", "mechanic.manifest", player, rule="action.manifest", card=card)
    arrival = zones.arriving(card, player, ctx.item, face_down=True, marks=frozenset({"manifested"}))
    return zones.arrived(zones.move(ctx.game, [arrival]), "battlefield")


@EFFECTS.case(Manifest)
def _manifest(effect: Manifest, ctx: Context) -> None:
    made: list[Obj] = []
    for player in actors(effect.by, ctx):
        for card in objects(effect.what, ctx):  # 701.40e
            made += _manifest_one(card, player, ctx)
    for obj in made if effect.cloak else ():
        execute(_WARD, ctx.fork(cloaked=obj))
    ctx.mention("manifested", made)


@EFFECTS.case(ManifestDread)
def _manifest_dread(effect: ManifestDread, ctx: Context) -> None:
    game, made = ctx.game, []
    for player in actors(effect.by, ctx):
        cards = top_of(game, player, 2)
        for card in game.chooser.pick(ctx.question("mechanic.ask_manifest"), cards):
            made += _manifest_one(card, player, ctx)
        zones.move(game, [zones.going(card, "graveyard", player) for card in cards if not card.gone])
        announce(game, [finished("manifest_dread", player)])
    ctx.mention("manifested", made)


_turn_up_by_morph, _zone, _rule = verbs.HANDLERS["turn_up"]


def _turn_up(player: Player, permanent: Obj, request: Request, face: int | None) -> None:
    game, card = permanent.game, printed(permanent.card)
    manifested = permanent.face_down and "manifested" in permanent.marks and permanent.controller is player
    if manifested and permanent.unknown:
        raise Undecided("doubt.unknown_card", owner=permanent.owner, zone="library", asker=permanent)
    ctx = Context(game, permanent, player)
    has_morph = not kit_of(card.abilities).keywords.isdisjoint(MORPHS)
    payable = "Creature" in card.types and card.cost
    if not manifested or (
        has_morph and (not payable or game.chooser.confirm(ctx.question("mechanic.ask_morph")))
    ):
        _turn_up_by_morph(player, permanent, request, face)
    else:
        unread.require_read(permanent)
        if not payable:
            raise Illegal(
                ("special.turn_up", "manifest.turn_up"), "mechanic.stays_manifested", card=permanent
            )
        game.log("special", "special.turns_up", player, rule="manifest.turn_up", card=CardName(card.name))
        costs.pay(ctx, (PayMana(card.cost or ""),), request)
        permanent.face_down, permanent.timestamp = False, game.tick()
        announce(game, [Happening("turn_up", permanent, player=player)])
    permanent.marks -= {"manifested"}


verbs.HANDLERS["turn_up"] = (_turn_up, _zone, _rule)
