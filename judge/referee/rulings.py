"""Writes verdicts and the author's notes into the game's log."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from judge.kernel.errors import Illegal
from judge.kernel.game import AnyGame
from judge.kernel.setup import Action
from judge.record import Advice, CardName, Event, Message, Ruling, Value, Verdict, say
from judge.referee.facts import describe
from judge.scenario.model import (
    Act,
    Assign,
    Choose,
    Claim,
    Expect,
    Manual,
    Missed,
    Noticed,
    Pass,
    Propose,
    Repeat,
    Reply,
    Step,
    written,
)

_ANNOUNCED = (
    "using", "ability", "loyalty", "modes", "x", "kicker", "replicate", "splice", "divide",
    "against", "paying", "pay_life", "free",
)  # fmt: skip
_CARDS = ("splice", "against", "paying")


def rule(game: AnyGame, step: Step, verdict: Verdict, reason: Message, rules: tuple[str, ...] = ()) -> None:
    """What is legal within a `repeat` is covered by the ruling on the whole."""
    if step.tick is None or verdict != "legal":
        enter(game, ruling_on(game, step, verdict, reason, rules))


def ruling_on(
    game: AnyGame, step: Step, verdict: Verdict, reason: Message, rules: tuple[str, ...] = ()
) -> Ruling:
    return Ruling(
        index=step.index,
        line=step.line,
        player=_player(step),
        verdict=verdict,
        attempt=attempt(step),
        reason=reason,
        rules=game.numbers(*rules),
        annotation=step.ruling,
        annotated_rules=step.rules,
    )


def _player(step: Step) -> str | None:
    match step:
        case Act():
            return step.action.player
        case Pass():
            return step.players[0] if step.players else None
        case Repeat():
            return next(filter(None, map(_player, written(step.steps))), None)
    return getattr(step, "player", None)


def enter(game: AnyGame, ruling: Ruling) -> None:
    if ruling.refused and ruling.rules:
        ruling = replace(ruling, quotes=game.quote(ruling.rules), quote_notes=game.quote_notes(ruling.rules))
    game.journal.events.append(
        Event(
            kind="ruling",
            turn=game.turn,
            step=game.step,
            player=ruling.player,
            message=say("referee.ruling", attempt=ruling.attempt, verdict=ruling.verdict),
            rules=ruling.rules,
            ruling=ruling,
            table=game.frame() if ruling.verdict != "legal" else None,
        )
    )


def refuse(game: AnyGame, step: Step, refusal: Illegal, advice: tuple[Advice, ...] = ()) -> None:
    enter(game, replace(ruling_on(game, step, "illegal", refusal.reason, refusal.rules), advice=advice))
    show_note(game, step)


def check_cited(game: AnyGame, step: Expect) -> None:
    """The `rule` of an `expect` is about the nearest step above it that has been ruled on."""
    game.journal.spend(len(game.journal.events) // 4)
    made = {event.ruling.index: event.ruling for event in game.journal.events if event.ruling}
    last = made.get(max((index for index in made if index < step.index), default=-1))
    if last is None or not last.refused:
        game.log("mismatch", "referee.nothing_refused", line=step.line, rules=step.rules)
    elif uncited := last.uncited(step.rules):
        key = "referee.other_rule" if last.rules else "referee.no_rule"
        game.log("mismatch", key, line=step.line, refused=last.line, rules=uncited, cited=last.rules)


def show_note(game: AnyGame, step: Step) -> None:
    if step.note:
        game.log("note", "word.verbatim", text=step.note)


def attempt(step: Step) -> Message:
    """What the step says, in the player's terms."""
    match step:
        case Act():
            said = _action(step.action)
            if step.at:
                said = say("attempt.at", action=said, step=step.at.step)
            if step.before:
                said = say("attempt.before", action=said, what=CardName(step.before))
            return said
        case Repeat():
            first = next((each for each in written(step.steps) if isinstance(each, Act)), None)
            key = "loop.attempt_with" if first else "loop.attempt"
            return say(key, count=step.times, action=attempt(first) if first else "")
        case Manual():
            return say("manual.attempt", verb=step.action.verb)
        case Missed():
            return say("call.attempt_missed", player=step.player, card=CardName(step.source))
        case Noticed():
            key = "call.attempt_noticed_by" if step.player else "call.attempt_noticed"
            return say(key, player=step.player or "", what=CardName(step.what))
        case Pass():
            return say("attempt.pass", players=step.players)
        case Propose():
            return say("attempt.propose", player=step.player, shortcut=step.shortcut)
        case Claim():
            return say("attempt.claim", player=step.player, facts=[describe(fact) for fact in step.facts])
        case Choose():
            return say("attempt.choose", player=step.player, reply=_reply(step.reply))
        case Assign():
            shares = [
                say("attempt.share", amount=amount, recipient=CardName(recipient))
                for division in step.damage.values()
                for recipient, amount in division.items()
            ]
            return say("attempt.assign", player=step.player, shares=shares)
    return say("attempt.go_on")


def _action(action: Action) -> Message:
    listed = [
        say(f"attempt.{action.verb}_pair", first=CardName(first), second=CardName(second))
        if second
        else CardName(first)
        for first, second in action.pairs
    ]
    subject = CardName(action.subject) if action.subject else listed
    nothing = "_nothing" if not subject and action.verb in ("attack", "block") else ""
    said = say(f"attempt.{action.verb}{nothing}", player=action.player, subject=subject)
    if particulars := list(_particulars(action)):
        said = say("attempt.in_full", attempt=said, particulars=particulars)
    if targets := action.details.get("targets"):
        said = say("attempt.targeting", action=said, targets=map(CardName, targets))
    return said


def _particulars(action: Action) -> Iterator[Message]:
    for key in filter(action.details.__contains__, _ANNOUNCED):
        value = action.details[key]
        if not value and key not in ("x", "loyalty"):
            continue
        if key in _CARDS:
            value = CardName(value) if isinstance(value, str) else [CardName(each) for each in value]
        elif key == "loyalty" and value:
            value = f"{value:+}".replace("-", "−")
        elif key == "kicker" and value > 1:
            key = "multikicker"
        yield say(f"attempt.with_{key}", value=value)


def _reply(reply: Reply) -> Value:
    if isinstance(reply, bool):
        return say("word.yes" if reply else "word.no")
    if isinstance(reply, tuple):
        return tuple(map(CardName, reply))
    return CardName(reply) if isinstance(reply, str) else reply
