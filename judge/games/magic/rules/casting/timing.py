"""When things may be done, beyond holding priority."""

from __future__ import annotations

from judge.games.magic.model.abilities import CastOnly
from judge.games.magic.model.base import Condition, has
from judge.games.magic.model.conditions import During, SorceryTiming
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe_timing, shortfalls
from judge.games.magic.rules.evaluate import holds
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import (
    Ground,
    Line,
    because,
    refused,
)
from judge.games.magic.rules.state import State
from judge.games.magic.vocabulary import MAIN_PHASES
from judge.kernel.errors import Illegal
from judge.record import Message, say


def require_sorcery_timing(
    game: State, player: Player, rules: str | tuple[str, ...], why: Message, *more: Ground
) -> None:
    if "timing" in game.waived:
        return
    if game.active is not player:
        fact = say("cast.not_your_turn", active=game.active)
    elif game.step not in MAIN_PHASES:
        fact = say("cast.not_main_phase", step=game.step)
    elif game.stack:
        fact = say("cast.stack_not_empty", top=game.stack[-1])
    else:
        return
    raise refused(rules, why, fact, *more)


def require_condition(condition: Condition | None, ctx: Context, rule: str, key: str) -> None:
    """A restriction in the card's own text."""
    if condition is None or "timing" in ctx.game.waived or holds(condition, ctx):
        return
    game, why = ctx.game, say(key, card=ctx.source, when=describe_timing(condition))
    if condition == SorceryTiming():
        require_sorcery_timing(game, ctx.controller, (rule, "timing.sorcery"), why)
    now = [say("cast.it_is_now", step=game.step, active=game.active)] if has(condition, During) else []
    line = Line(ctx.source, condition, lambda part: isinstance(part, CastOnly) and key == "cast.only")
    raise refused(rule, why, *now, *shortfalls(condition, ctx), line)


def require_allowed(game: State, event: Event, rule: str) -> None:
    """Nothing says that it can't be done."""
    if "timing" not in game.waived and (forbidden := forbidding(game, event)):
        facts = {"source": forbidden.source, "card": event.subject, "player": event.player}
        way_out = [say("cast.could_ignore", **facts)] if getattr(forbidden.origin, "ignorable", None) else []
        raise refused(
            (rule, "cant"), say(f"cast.forbidden_{event.kind}", **facts), *way_out, *because(forbidden)
        )


def require_no_split_second(game: State, besides: Obj | None = None) -> None:
    for item in game.stack:
        if item is not besides and item.has("split second") and "timing" not in game.waived:
            raise Illegal("keyword.split second", "cast.split_second", item=item)
