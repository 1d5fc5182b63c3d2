"""When something happens: "in response", "during my upkeep", "at the end of her turn"."""

from __future__ import annotations

from judge.talk.grammar.base import rule, same
from judge.talk.phrases import Mention, Place, When


@rule("time", "<when>")
def adverb(meaning: str) -> When:
    key, _, value = meaning.partition("=")
    return When(**{key: value})  # type: ignore[arg-type]


@rule("period", "<owner> [<which_turn>] turn [<which_turn>]")
def turn_of(whose: Mention, before: str | None, after: str | None) -> When:
    which = before or after
    return When(whose=whose, turn="" if which in (None, "own") else which or "")


@rule("period", "[<det>] turn (prep:of <player>|<whose_after>)")
def turn_after(_: str | None, whose: Mention | str) -> When:
    return When(whose=whose if isinstance(whose, Mention) else Mention(kind="player", word=whose))


@rule("period", "[<det>] [<which_turn>] <step>")
def step(_: str | None, which: str | None, name: str) -> When:
    return When(step=name, turn="next" if which == "next" and name not in ("end", "cleanup") else "")


@rule("period", "<owner> [<which_turn>] <step>")
def step_of(whose: Mention, which: str | None, name: str) -> When:
    return step(None, which, name) | When(whose=whose)


@rule("period", "<period> prep:of <player>")
def step_after(period: When, whose: Mention) -> When | None:
    return period | When(whose=whose) if period.step and not period.whose else None


@rule("period", "<end_of> <period>")
def edge(name: str, period: When) -> When | None:
    if period.step:
        return period if name == "upkeep" and period.step != "combat" else None
    return period | When(step=name)


@rule("period", "<end_of> [<det>] turn")
def edge_of_turn(name: str, _: str | None) -> When:
    return When(step=name)


same("time", "prep:during <period>")
same("time", "<period>", cost=2)
rule("time", "prep:during <when>")(lambda meaning: adverb(meaning) if meaning.startswith("turn") else None)


@rule("time", "response_to <thing>")
def response(thing: Mention) -> When:
    return When(order="response", to=thing)


@rule("time", "prep:with <things> [<filler>] <where>")
def while_waiting(thing: Mention, _: str | None, place: Place) -> When | None:
    """ "With the trigger on the stack"."""
    return response(thing.members[-1]) if place.zone == "stack" and thing.word != "nothing" else None


@rule("time", "prep:before [<det>|<whose>] <step>")
def before_combat(_: str | None, step: str) -> When | None:
    return When(step="precombat_main") if step == "combat" else None


@rule("time", "prep:after <thing>", cost=2)
def after(thing: Mention) -> When | None:
    return When(order="after", to=thing) if thing.card or thing.word == "trigger" else None
