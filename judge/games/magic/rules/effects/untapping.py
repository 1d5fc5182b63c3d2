"""What effects add to the untap step (rule 502.3)."""

from __future__ import annotations

from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.turns import MayStayTapped, UntapsAtMost, UntapsWithOthers
from judge.games.magic.rules.actions.permanents import set_tapped
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.effects.pinning import Pinned
from judge.games.magic.rules.evaluate import fits, permanents, recall
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, forbidding, put_in_force
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.kernel.errors import Undecided


def before_untapping(game: State) -> None:
    for effect in game.effects:
        whose = getattr(getattr(effect.effect, "on", None), "player", None)
        if effect.until == "next untap step" and whose and game.active in recall(whose, effect.context):
            effect.until = "turn"  # This is that step, whether or not there is anything to hold down.
    for each in list(active(game, MayStayTapped)):
        question = each.context.question("limit.leave_tapped", card=each.source)
        if each.source in _due(game) and game.chooser.confirm(question):
            _hold([each.source], each.context)
    _limit(game)
    others = [each for each in active(game, UntapsWithOthers) if each.context.controller is not game.active]
    untapping = (obj for each in others for obj in permanents(each.effect.what, each.context))
    set_tapped(game, list(dict.fromkeys(untapping)), False)


def _limit(game: State) -> None:
    player = game.active
    groups = {
        each.effect: ([obj for obj in _due(game) if fits(each.effect.kind, obj, each.context)], each)
        for each in active(game, UntapsAtMost)
        if player in recall(each.effect.player, each.context)
    }
    binding = [(group, each) for group, each in groups.values() if len(group) > each.effect.most]
    limited = [obj for group, _ in binding for obj in group]
    if len(limited) > len(set(limited)):
        raise Undecided("limit.untap_limits_overlap", sources=[each.source for _, each in binding])
    for group, each in binding:
        most, kind = each.effect.most, describe(each.effect.kind)
        question = each.context.question("limit.which_untap", player, count=most, kind=kind)
        chosen = game.chooser.pick(question, group, most, most)
        _hold([obj for obj in group if obj not in chosen], each.context)


def _due(game: State) -> list[Obj]:
    """What would untap, as things stand."""
    player = game.active
    return [
        obj
        for obj in game.permanents(player)
        if obj.tapped and not forbidding(game, Event(Kind.UNTAP, obj, player=player, detail="untap step"))
    ]


def _hold(held: list[Obj], ctx: Context) -> None:
    put_in_force(Cant(On(Kind.UNTAP, Pinned(tuple(held)), detail="untap step")), ctx, "next untap step")
