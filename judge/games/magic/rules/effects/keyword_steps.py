"""The parts that keyword abilities (rule 702) need of their own."""

from __future__ import annotations

from itertools import accumulate, takewhile

from msgspec.structs import replace

from judge.games.magic.model import keyword_actions as k
from judge.games.magic.model.effects import Move
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.filters import CREATURE, all_of
from judge.games.magic.model.flow import Later
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import OTHER, THIS, YOURS, Chosen, ControllerOf, Each, That
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import set_tapped
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.combat.attack import defenders
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.keyword_actions import finished
from judge.games.magic.rules.effects.making import _copied as blueprint_of
from judge.games.magic.rules.evaluate import EFFECTS, count, execute, fits, permanents, recall
from judge.games.magic.rules.evaluate.core import FILTERS, QUANTITIES
from judge.games.magic.rules.evaluate.filters import STATUSES
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.in_force import active, forbidding
from judge.games.magic.rules.keywords.arrival import EXPLOIT
from judge.games.magic.rules.layers.changes import CHANGES, LAYER_OF
from judge.games.magic.rules.layers.derive import copiable
from judge.games.magic.rules.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import CONSEQUENCES
from judge.games.magic.rules.traits import Traits
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal, Undecided

RULES |= {
    "keyword.crew": ("702.122a", None),
    "keyword.saddle": ("702.171a", None),
    "flip": ("710.2", "709.2"),
}
STATUSES["about to enter"] = lambda obj: any(each.key == obj.key for each in obj.game.entering)
STATUSES["printed creature"] = lambda obj: "Creature" in copiable(obj).types
STATUSES["exerted"] = lambda obj: any(
    past.kind == "exert" and past.subject is obj for past in obj.game.history
)
_HELPER = all_of(OTHER, "untapped", CREATURE, YOURS)


@EFFECTS.case(k.TapForPower)
def _tap_for_power(effect: k.TapForPower, ctx: Context) -> None:
    game, needed = ctx.game, count(effect.power, ctx)

    def deed(obj: Obj) -> Happening:
        return Happening(effect.purpose, obj, ctx.source, ctx.actor, wording=f"mechanic.did_{effect.purpose}")

    offered = bool(ctx.offered)
    able = permanents(Chosen(_HELPER, None) if offered else Each(_HELPER), ctx)
    able = [obj for obj in able if not forbidding(game, deed(obj))]
    powers = {obj: obj.traits.power or 0 for obj in able}
    for each in active(game, k.CrewsBetter):
        if each.source in powers and effect.purpose in each.effect.purposes:
            powers[each.source] += each.effect.bonus
    chosen = able if offered else _pick_crew(powers, needed, ctx)
    if (power := sum(powers[obj] for obj in chosen)) < needed:
        rules = (f"keyword.{effect.purpose}", "cost.resources")
        raise Illegal(rules, "mechanic.too_weak", card=ctx.source, needed=needed, power=power)
    ctx.mention("tapped", set_tapped(game, chosen, True))
    announce(game, [deed(obj) for obj in chosen])


def _pick_crew(powers: dict[Obj, int], needed: int, ctx: Context) -> list[Obj]:
    """Unanswered, the judge takes the fewest creatures if it may assume, or if there is no other way."""
    useful = sorted((obj for obj in powers if powers[obj] > 0), key=lambda obj: -powers[obj])
    totals = accumulate((powers[obj] for obj in useful), initial=0)
    fewest = next((useful[:size] for size, total in enumerate(totals) if total >= needed), None)
    if fewest is None:
        return useful
    obvious = len(fewest) == len(useful) or len({obj.likeness() for obj in useful}) == 1
    usual = fewest if obvious or ctx.game.chooser.assuming else None
    question = ctx.question("mechanic.ask_crew", needed=needed)
    return ctx.game.chooser.pick(question, list(powers), min(needed, 1), len(powers), usual=usual)


@EFFECTS.case(k.Cycled)
def _cycled(effect: k.Cycled, ctx: Context) -> None:
    announce(ctx.game, [replace(finished("cycle", ctx.actor, ctx.source.became), amount=ctx.x)])


@EFFECTS.case(k.TakeItsPlace)
def _take_its_place(effect: k.TakeItsPlace, ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    returned = ctx.mentioned["chosen"][0]
    assert isinstance(returned, Obj)
    defender = returned.attacking if returned.attacking in defenders(game, player) else None  # 506.3c
    zones.move(game, [zones.arriving(ctx.source, player, ctx.item, tapped=True, attacking=defender)])


@FILTERS.case(k.Exploiting)
def _exploiting(filter: k.Exploiting, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, AbilityObj) or thing.ability is not EXPLOIT:
        return False
    return fits(filter.creature, thing.source, ctx)


@QUANTITIES.case(k.ExtraBlockers)
def _extra_blockers(amount: k.ExtraBlockers, ctx: Context) -> int:
    return max(0, sum(ctx.source in obj.blocking for obj in ctx.game.battlefield) - 1)


@QUANTITIES.case(k.OpponentsAttacked)
def _opponents_attacked(amount: k.OpponentsAttacked, ctx: Context) -> int:
    combat = takewhile(lambda past: past.detail != "beginning_of_combat", reversed(ctx.game.history))
    attacked = {past.other for past in combat if past.kind == "attack" and past.player is ctx.controller}
    return sum(isinstance(defender, Player) for defender in attacked)


@EFFECTS.case(k.Myriad)
def _myriad(effect: k.Myriad, ctx: Context) -> None:
    game, you = ctx.game, ctx.controller
    defending = recall(ControllerOf(That("other")), ctx)
    card, face = blueprint_of(ctx.source, CreateCopy(THIS), ctx)
    moves = []
    for opponent in game.opponents(you):
        question = ctx.question("mechanic.ask_myriad", opponent=opponent)
        if opponent not in defending and game.chooser.confirm(question):
            own = zones.token_moves(game, card, you, 1, tapped=True, face=face)
            for token in zones.arrived(own):
                options: list[Thing] = [opponent, *game.permanents(opponent, "Planeswalker")]
                question = ctx.question("choice.defender", card=token)
                token.attacking = game.chooser.pick(question, options, usual=[opponent])[0]
            moves += own
    ctx.mention("created", zones.enter_as_tokens(game, moves))
    if moves:
        execute(Later(beginning_of("end_of_combat"), Move(That("created"), "exile")), ctx)


@CHANGES.case(k.NoManaCost)
def _no_mana_cost(change: k.NoManaCost, traits: Traits, ctx: Context) -> Traits:
    return replace(traits, cost=None, mana_value=0)


LAYER_OF[k.NoManaCost] = "1"


@EFFECTS.case(k.KeptMana)
def _kept_mana(effect: k.KeptMana, ctx: Context) -> None:
    before = {player: len(player.pool) for player in ctx.game.seats}
    execute(effect.effect, ctx)
    for player, had in before.items():
        player.kept_mana += tuple((mana, effect.until) for mana in player.pool[had:])


@EFFECTS.case(k.ComeOff)
def _come_off(effect: k.ComeOff, ctx: Context) -> None:
    for obj in permanents(THIS, ctx):
        obj.attached_to = None
        ctx.game.log("effect", "mechanic.comes_off", card=obj)


@EFFECTS.case(k.Flip)
def _flip(effect: k.Flip, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        if obj.card.layout != "flip":
            raise Undecided("mechanic.copy_flips", card=obj)
        if not obj.face:  # 710.4
            old, obj.face = obj.label, 1
            ctx.game.log("effect", "mechanic.flips", rule="flip", old=old, new=obj)


@CONSEQUENCES.append
def _optional_attack_costs(game: State) -> None:
    """They are paid right after the declaration, before any attack trigger goes on the stack."""
    if game.step != "declare_attackers" or not game.just_declared:
        return
    for each in list(active(game, k.AsItAttacks)):
        for past in game.history:
            if past.kind == "attack" and past.subject is each.source and game.once((past, each.key)):
                execute(each.effect.effect, each.context.fork(each.source.controller))
