"""Picks, from all that was narrated, the few events that explain an answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from judge.record import Event, Message, Value, say
from judge.referee.evidence import names_in

MOST_CAUSES = 3
DECISIVE = 7
"""An event that weighs this much settles the question, and is told first."""
_EXCEPTIONS = {"rule": 6, "resolve": 6}
"""A rule that changed the course of things, or a spell that did nothing, matters whoever it names."""
_ANYTHING = {
    **_EXCEPTIONS, "state": 4, "damage": 3, "trigger": 3, "choice": 3, "life": 2, "effect": 2, "move": 2,
    "order": 2, "game": 1, "draw": 1,
}  # fmt: skip
_WHEREABOUTS = {**_EXCEPTIONS, "state": 8, "move": 7, "effect": 2, "choice": 3}
_LIFE = {**_EXCEPTIONS, "life": 4, "damage": 4, "effect": 2, "state": 3}
_WEIGHTS = {
    "cost": {"cost": 7},
    "legal": {"rule": 6, "cost": 3},
    "triggers": {"rule": 7, "trigger": 6},
    "first": {"order": 7, "stacked": 3, "cast": 3, "activate": 3},
    "dies": {**_WHEREABOUTS, "damage": 4, "effect": 3, "life": 1},
    "damage": {**_EXCEPTIONS, "damage": 5, "life": 1},
    "makes": {**_EXCEPTIONS, "trigger": 4, "move": 2, "effect": 1},
    "draws": {**_EXCEPTIONS, "trigger": 4, "effect": 1},
    "turns": {**_EXCEPTIONS, "effect": 4, "trigger": 3},
    "counters_put": {**_EXCEPTIONS, "effect": 4, "damage": 3, "trigger": 3},
    **dict.fromkeys(("total", "gain", "lose"), _LIFE),
    **dict.fromkeys(("zone", "owner", "moved", "enters", "leaves", "returns", "gives_up"), _WHEREABOUTS),
}
"""By measure, how much an event of each kind explains. Other kinds explain nothing."""
_ROUTINE = (
    "resolve.resolves",
    "cost.taps",
    "cost.pays_with",
    "commander.no_tax",
    "move.draw_unknown",
    "move.shuffle",
    "move.search",
    "move.search_fails",
    "state.tokens_vanish",
    "effect.tap",
    "effect.untap",
)
_COUNTERED = "effect.countered"
_ABOUT_ARRIVAL = ("", "zone", "owner", "enters", "returns", "resolves", "control")
"""The measures for which it is news that a permanent enters."""


def causes(
    events: Sequence[Event],
    about: Collection[str],
    measure: str,
    most: int = MOST_CAUSES,
    counts: Callable[[Event], bool] = lambda _: True,
) -> list[Event]:
    """`about` are the folded names that the question is about. `counts` rules out more."""
    weights = _WEIGHTS.get(measure, _ANYTHING)
    told = [each for each in events if each.kind in weights and _is_news(each, measure) and counts(each)]
    told = _with_life_summed(told)
    repeats = Counter(repr(each.message) for each in told)
    scored: dict[str, tuple[int, int, Event]] = {}
    for place, event in enumerate(told):
        concerns = not about or names_any(event.message, about)
        if concerns or event.kind in (*_EXCEPTIONS, "cost", "order") or event.message.key == _COUNTERED:
            weight = weights[event.kind] - 2 * (not concerns)
            scored[repr(event.message)] = (weight, place, _repeated(event, repeats[repr(event.message)]))
    best = sorted(scored.values(), key=lambda each: each[:2], reverse=True)[:most]
    lead = best[:1] if measure and best and best[0][0] >= DECISIVE and measure != "cost" else []
    rest = sorted(best[len(lead) :], key=lambda each: each[1])
    if lead and lead[0][2].kind == "move":  # After its last move, earlier ones would read as later.
        rest = [each for each in rest if each[2].kind != "move"]
    return [event for _, _, event in (*lead, *rest)]


def names_any(value: Value, names: Collection[str]) -> bool:
    return any(name in names for name in names_in(value))


def _is_news(event: Event, measure: str) -> bool:
    key = event.message.key
    if key.startswith("move.enters"):
        return measure in _ABOUT_ARRIVAL
    if measure == "makes" and event.kind == "move":
        return key.startswith("move.created")
    if _WEIGHTS.get(measure) is _WHEREABOUTS and event.kind == "effect":
        return key == _COUNTERED
    return key not in _ROUTINE and (event.kind != "cost" or measure == "cost" or bool(event.rules))


def _with_life_summed(events: Sequence[Event]) -> list[Event]:
    """A player's gains in a row are one gain, and so are losses."""
    summed: list[Event] = []
    for event in events:
        now = event.message
        if summed and now.key in ("effect.gain_life", "effect.lose_life"):
            before = summed[-1].message
            match before.values.get("amount"), now.values["amount"]:
                case int(first), int(second) if before.key == now.key and _player(before) == _player(now):
                    event = replace(
                        summed.pop(), message=Message(now.key, now.values | {"amount": first + second})
                    )
        summed.append(event)
    return summed


def _player(message: Message) -> Value:
    return message.values["player"]


def _repeated(event: Event, times: int) -> Event:
    if times == 1 or event.kind not in ("damage", "trigger", "move"):
        return event
    return replace(event, message=say("answer.repeated", event=event.message, times=times))
