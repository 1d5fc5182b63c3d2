"""Whether something that happens matches an `On`."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PLAYER
from judge.games.magic.model.refs import Each
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import fits, holds, recall
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.limits import playable
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.state import State
from judge.kernel.budget import WORK


def looks_back(on: On) -> bool:
    """Whether the pattern is about an object as it was before it moved (rule 603.10a)."""
    if on.kind != Kind.MOVE or on.destination == "battlefield":
        return False
    return on.origin in ("battlefield", "graveyard") or on.detail == "sacrifice"


def subject_of(on: On, event: Event) -> Thing | None:
    return event.subject if looks_back(on) else event.result or event.subject


def matches(on: On, event: Event, ctx: Context) -> bool:
    ctx.game.journal.spend(WORK["pattern"])
    if not _same_sort(on, event, ctx):
        return False
    if on.whilst and not holds(on.whilst, about(on, [event], ctx)):
        return False
    if on.nth is None:
        return True
    earlier = 0
    for past in this_turn(on, ctx):
        if past is event:
            break
        earlier += on.player is None or past.player is event.player
    return earlier + 1 == on.nth


def this_turn(on: On, ctx: Context) -> list[Event]:
    """What has matched this turn, judging each object as it was then."""
    game = ctx.game
    ctx = ctx.fork(ctx.controller)  # Who "you" are is not judged by the past.
    found = []
    for past in (*_draw_before_the_script(game), *game.history) if on.kind == Kind.DRAW else game.history:
        if past.kind == on.kind:
            with game.seen_as(past.traits_then):
                if _same_sort(on, past, ctx):
                    found.append(past)
    return found


def _draw_before_the_script(game: State) -> tuple[Event, ...]:
    """A scenario that begins after the draw step has had the turn's usual draw."""
    seen = any(past.kind == Kind.STEP and past.detail in ("upkeep", "draw") for past in game.history)
    if seen or game.step in ("untap", "upkeep") or (game.turn == game.first_turn and len(game.seats) == 2):
        return ()
    return (Event(Kind.DRAW, player=game.active),)


def _same_sort(on: On, event: Event, ctx: Context) -> bool:
    return (
        on.kind == event.kind
        and on.detail in (None, event.detail)
        and on.origin in (None, event.origin)
        and on.destination in (None, event.destination)
        and (on.player is None or event.player in recall(on.player, ctx) or _any_step(on))
        and fits(on.subject, subject_of(on, event), ctx)
        and fits(on.other, event.other, ctx)
    )


def _any_step(on: On) -> bool:
    """ "Each end step" includes that of a turn whose player has left the game (rule 800.4j)."""
    return on.kind == Kind.STEP and on.player == Each(PLAYER)


def about(on: On, events: list[Event], ctx: Context) -> Context:
    """The context in which "it", "that player" and "that much" mean these events."""
    ctx = ctx.fork()
    ctx.event = events[0]
    ctx.that_much = sum(event.amount for event in events)
    roles: dict[str, list[Thing | None]] = {
        "subject": [subject_of(on, event) for event in events],
        "other": [event.other for event in events],
        "player": [event.player for event in events],
    }
    if on.swapped:
        roles["subject"], roles["other"] = roles["other"], roles["subject"]
    for role, things in roles.items():
        ctx.mentioned[role] = tuple(dict.fromkeys(thing for thing in things if thing))
    moved = (each.subject for each in events if each.kind == Kind.MOVE)
    ctx.followed |= {obj for obj in moved if isinstance(obj, Obj)}  # 400.7e
    return ctx


def batches(on: On, heard: list[Event]) -> list[list[Event]]:
    """Of some events that all match, those that each triggering is about (rule 603.2c)."""
    if on.per == "amount":
        return [[replace(each, amount=1)] for each in heard for _ in range(playable(each.amount, "repeats"))]
    groups: dict[object, list[Event]] = {}
    for each in heard:
        key = each if not on.batch else getattr(each, on.per) if on.per else None
        groups.setdefault(key, []).append(each)
    return [group for group in groups.values() if sum(each.amount for each in group) >= on.least]
