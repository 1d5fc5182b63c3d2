"""`before`: "wait, before that I...". It stands only where a pass of the objector's was taken for granted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from judge.kernel.errors import Illegal, Invalid
from judge.kernel.game import AnyGame
from judge.kernel.things import Seat
from judge.names import fold
from judge.record import CardName, Event, Value, say
from judge.referee import rulings
from judge.referee.calls import last_action
from judge.referee.clock import Clock, Window
from judge.scenario.model import Act, Propose, Step


def back_up(clock: Clock, script: Sequence[Step], objection: Act, act: Callable[[], None]) -> None:
    """Go back to the objector's window and `act` there. On `Illegal`, nothing has changed."""
    game, journal = clock.game, clock.journal
    seat = game.seat(objection.action.player)
    journal.spend(len(journal.events) // 4)
    hasty, windows = _hasty_step(clock, script, objection)
    window = _window(seat, hasty, windows, clock, objection)
    undone = journal.rewind(window.mark)
    try:
        clock.index = objection.index
        _rule_again(game, script, undone.events, hasty, window)
        game.log("backup", "referee.backs_up", seat, step=window.step)
        act()
    except Illegal:
        journal.rewind(window.mark)
        journal.redo(undone)
        raise


def _hasty_step(clock: Clock, script: Sequence[Step], objection: Act) -> tuple[Step | None, list[Window]]:
    """The step that is objected to, and the passes that it made on the way, latest first."""
    game = clock.game
    what = fold(objection.before or "")
    windows = list(clock.windows())
    if what in game.vocabulary.steps and what not in game.vocabulary.verbs:
        begun = [
            n for n, event in enumerate(clock.journal.events) if (event.kind, event.step) == ("step", what)
        ]
        windows = [window for window in windows if begun and window.mark.events <= begun[-1]]
        if not windows:
            return None, []
        hasty: Step = script[windows[0].cause]
    else:
        hasty = _last_action(game, script[: objection.index], what, objection)
    accepted = hasty.index and isinstance(script[hasty.index - 1], Propose)
    first = hasty.index - 1 if accepted else hasty.index
    return hasty, [window for window in windows if first <= window.cause <= hasty.index]


def _last_action(game: AnyGame, earlier: Sequence[Step], what: str, objection: Act) -> Act:
    if found := last_action(game, earlier, what):
        return found
    raise Invalid(
        say("referee.before_what", what=objection.before), objection.line, say("referee.before_what_fix")
    )


def _window(seat: Seat, hasty: Step | None, windows: list[Window], clock: Clock, objection: Act) -> Window:
    game, at = clock.game, objection.at
    what = CardName(objection.before or "")
    own = [window for window in windows if window.seat is seat and window.implied]
    if at:
        own = [window for window in own if window.step == at.step and at.turn in (None, window.turn)]
    passes = [window for window in clock.windows() if window.seat is seat and window.turn == game.turn]
    if own and not any(not later.implied and later.mark > own[0].mark for later in passes):
        return own[0]
    if passes and not windows and isinstance(hasty, Act) and (item := _resolved_since(game, passes[0])):
        facts = {"player": seat, "actor": hasty.action.player, "item": item, "what": what}
        if hasty.action.player == game.active.name:
            raise Illegal(("priority.resolved", "priority.act"), "referee.passed_before_resolution", **facts)
    if passes and not passes[0].implied:
        raise Illegal(("priority.passed", "priority.act"), "referee.pass_was_written", player=seat, what=what)
    if at and any(window.seat is seat and window.implied for window in windows):
        raise Illegal("priority.act", "referee.no_window_there", player=seat, step=at.step)
    actor = hasty.action.player if isinstance(hasty, Act) else game.active.name
    key = "referee.no_pass_needed" if passes else "referee.never_held"
    raise Illegal(("priority.act", "priority.first"), key, player=seat, actor=actor, what=what)


def _resolved_since(game: AnyGame, window: Window) -> Value | None:
    """What that pass let resolve, if nobody has passed since."""
    since = game.journal.events[window.mark.events :]
    latest = next((each for each in reversed(since) if each.kind in ("resolve", "pass", "step")), None)
    return latest.message.values.get("item") if latest and latest.kind == "resolve" else None


def _skipped(game: AnyGame, step: Act | Propose, undone: Sequence[Event]) -> tuple[str, ...]:
    """The rules that a premature step ran ahead of: it needed one pass, or the game to move on."""
    if isinstance(step, Propose):
        return ("priority.all_pass", "shortcut")
    before = takewhile(lambda event: not event.ruling or event.ruling.index != step.index, undone)
    if not any(event.kind in ("resolve", "step") for event in before):
        return ("priority.act", "priority.passed")
    leads = game.seat(step.action.player) is game.active
    return ("priority.all_pass", "shortcut" if leads else "priority.act")


def _rule_again(
    game: AnyGame, script: Sequence[Step], undone: Sequence[Event], hasty: Step | None, window: Window
) -> None:
    """Restore the rulings that backing up took out of the log; what was legal is now premature."""
    assert hasty is not None
    made = {event.ruling.index: event.ruling for event in undone if event.ruling}
    if isinstance(hasty, Propose):  # Its ruling was made before the passes that accepted it.
        made.setdefault(hasty.index, rulings.ruling_on(game, hasty, "legal", say("referee.legal")))
    for index, ruling in sorted(made.items()):
        step = script[index]
        if ruling.verdict == "legal" and index >= hasty.index and isinstance(step, Act | Propose):
            reason = say("referee.premature", player=window.seat, step=window.step)
            rules = game.numbers(*_skipped(game, step, undone))
            ruling = replace(ruling, verdict="illegal", reason=reason, rules=rules)
        rulings.enter(game, ruling)
        rulings.show_note(game, step)
