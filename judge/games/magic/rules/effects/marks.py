"""Designations of permanents: monstrous, renowned, saddled, suspected, paired, a Class's level."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model import designations as d
from judge.games.magic.model.abilities import Keyword, static
from judge.games.magic.model.continuous import Cant, Gain, Modify
from judge.games.magic.model.events import On
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.refs import ITSELF, THIS, That
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS, execute, permanents
from judge.games.magic.rules.evaluate.core import CONDITIONS, QUANTITIES
from judge.games.magic.rules.evaluate.filters import STATUSES
from judge.games.magic.rules.evaluate.refs import ROLES
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import CONSEQUENCES, DOOMS
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided

RULES |= {
    "mark.monstrous": ("701.37b", "701.28b"),
    "mark.suspected": ("701.60c", None),
    "mark.paid tribute": ("702.104a", "702.103a"),
    "mark.renowned": ("702.112b", None),
    "mark.saddled": ("702.171b", None),
    "mark.solved": ("719.3b", None),
    "keyword.soulbond": ("702.95a", "702.94a"),
    "keyword.unpaired": ("702.95e", "702.94e"),
    "class.level": ("716.2a", None),
    "state.role": ("704.5y", None),
}
STATUSES |= {mark: lambda obj, mark=mark: mark in obj.marks for mark in d.MARKS}
_SUSPICION = (Gain(Keyword("menace")), Gain(static(Cant(On("block", ITSELF)))))


@EFFECTS.case(d.Designate)
def _designate(effect: d.Designate, ctx: Context) -> None:
    mark = effect.mark
    marked = [obj for obj in permanents(effect.what, ctx) if mark not in obj.marks]
    for obj in marked:
        obj.marks |= {mark}
        ctx.game.log("effect", f"mechanic.{mark.replace(' ', '_')}", rule=f"mark.{mark}", card=obj)
        if mark == "suspected":
            execute(Apply(Modify(That("suspect"), _SUSPICION), "forever"), ctx.fork(suspect=obj))
    _tell_of(ctx.game, marked, mark, ctx.x)
    ctx.mention("marked", marked)


def _tell_of(game: State, marked: list[Obj], mark: str, x: int = 0) -> None:
    wording = "mechanic.did_designate"
    announce(
        game, [Happening("designate", obj, None, obj.controller, mark, x, wording=wording) for obj in marked]
    )


@EFFECTS.case(d.GainLevel)
def _gain_level(effect: d.GainLevel, ctx: Context) -> None:
    for obj in permanents(THIS, ctx):
        obj.level = effect.level
        ctx.game.log("effect", "mechanic.level", rule="class.level", card=obj, level=effect.level)
        _tell_of(ctx.game, [obj], f"level {effect.level}")


@QUANTITIES.case(d.Level)
def _level(amount: d.Level, ctx: Context) -> int:
    return ctx.source.level


def partner_of(obj: Obj) -> Obj | None:
    """A pair ends the moment that it stops being two creatures of one player (rule 702.95e)."""
    other = obj.paired_with
    if other is None or other.gone or other.paired_with is not obj:
        return None
    together = obj.controller is other.controller and obj.is_a("Creature") and other.is_a("Creature")
    return other if together else None


STATUSES["paired"] = partner_of
ROLES["paired creature"] = lambda ctx: list(filter(None, [partner_of(ctx.source)]))


@EFFECTS.case(d.Pair)
def _pair(effect: d.Pair, ctx: Context) -> None:
    pair = [*permanents(THIS, ctx), *permanents(effect.other, ctx)]
    ctx.done = len(pair) == 2 and all(
        obj.is_a("Creature") and obj.controller is ctx.controller and not partner_of(obj) for obj in pair
    )
    if ctx.done:
        pair[0].paired_with, pair[1].paired_with = pair[::-1]
        ctx.game.log("effect", "mechanic.paired", rule="keyword.soulbond", cards=pair)


@CONSEQUENCES.append
def _unpair(game: State) -> None:
    for obj in game.battlefield:
        other = obj.paired_with
        if other and (not partner_of(obj) or obj.last_controller is not obj.controller):
            obj.paired_with = None
            game.log("rule", "mechanic.unpaired", rule="keyword.unpaired", card=obj)


@CONDITIONS.case(d.NewlyControlled)
def _newly_controlled(condition: d.NewlyControlled, ctx: Context) -> bool:
    obj, upkeeps = ctx.source, ctx.controller.upkeeps
    if obj.last_controller is None:
        return True
    if len(upkeeps) > 1:
        return obj.controlled_since > upkeeps[-2]
    if not obj.controlled_since:
        raise Undecided("mechanic.echo_unknown", card=obj)
    return True


@DOOMS.append
def _older_roles(game: State) -> Iterator[Obj]:
    roles = [obj for obj in game.battlefield if obj.attached_to and obj.is_a("Role")]
    for role in roles:
        alike = (each for each in roles if each.attached_to is role.attached_to)
        if any(each.controller is role.controller and each.timestamp > role.timestamp for each in alike):
            game.log("state", "mechanic.older_role", rule="state.role", card=role)
            yield role
