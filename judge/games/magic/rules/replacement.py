"""Replacement and prevention effects (rules 614 to 616): what becomes of an event before it happens."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.amounts import THAT_MUCH, Half
from judge.games.magic.model.base import Effect, has, walk
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, matches
from judge.games.magic.rules.evaluate.patterns import about
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import Active, active, forbidding, used
from judge.games.magic.rules.links import refers_to_exiled
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import InForce, State
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.kernel.things import Word
from judge.record import Value, say

Replacement = Active[c.Replace]
_TOLD_IN_FULL = frozenset({
    "enter", "counters", "counter", "draw", "gain_life", "lose_life", "lose", "win", "untap", "search",
})  # fmt: skip
_FOREMOST = {c.EntersUnder: "control", c.CopyOf: "copy"}
"""What has to apply before any other effect, in this order (rules 616.1b, 616.1c)."""


class Batch:
    """Damage that is dealt at once. An effect works on all of it before it is used up or does the rest."""

    def __init__(self) -> None:
        self.spent: list[Replacement] = []
        self.afterwards: dict[object, tuple[Effect, Event, Context]] = {}

    def finish(self, game: State) -> None:
        for shield in self.spent:
            used(game, shield)
        for rest in self.afterwards.values():  # 615.5
            carry_out(*rest)


def propose(game: State, event: Event, batch: Batch | None = None) -> list[Event]:
    """What really happens in its place: nothing, the same, something changed, or two halves of it."""
    if forbidden := forbidding(game, event):
        tell_forbidden(game, event, forbidden)
        return []
    subject = event.subject
    if event.result in game.entering and isinstance(subject, Obj) and subject is not event.result:
        subject.became = event.result  # What is said of a spell holds for the permanent that it becomes.
    applicable = replacements(game, event)
    if not applicable:
        return [event]
    chosen = _first(game, event, applicable)
    event.replaced_by |= {chosen.key}
    ctx = about(chosen.effect.on, [event], chosen.context)
    if chosen.effect.optional and not game.chooser.confirm(
        ctx.question("choice.replace", card=chosen.source), lambda: [chosen.source]
    ):
        return propose(game, event, batch)
    if isinstance(chosen.effect.outcome, c.Prevent) and not preventable(game, event):
        game.log("rule", "limit.unpreventable", rule="prevention.cant", source=chosen.source)
    elif batch is None:
        used(game, chosen)
    else:
        batch.spent.append(chosen)
    results = ctx.meanings[type(chosen.effect.outcome)](chosen.effect.outcome, event, ctx, chosen)
    if isinstance(chosen.effect.outcome, c.Prevent):  # The rest of its effect is a new event (rule 615.5).
        event = replace(event, replaced_by=frozenset({chosen.key}))
    if (also := chosen.effect.also) and batch:
        # What does not grow with the amount is done once for each recipient, or once for each source.
        each_time = chosen.effect.on.other is not None or THAT_MUCH in walk(also)
        batch.afterwards.setdefault((chosen.key, event if each_time else subject), (also, event, ctx))
    elif also:
        _also(also, event, ctx)
    return [final for result in results if result.amount > 0 for final in propose(game, result, batch)]


def tell_forbidden(game: State, event: Event, ban: Active[c.Cant]) -> None:
    what = "enter" if event.destination == "battlefield" else event.kind
    if what in _TOLD_IN_FULL:
        facts = {"who": event.subject or event.player, "kind": event.detail or ""}
        source = say("not_done.own_ability") if ban.source in (event.subject, event.result) else ban.source
        game.log("rule", f"not_done.cant_{what}", rule="cant", source=source, **facts)
    else:
        game.log("rule", "effect.cant", rule="cant", source=ban.source, what=event.kind)


def _also(effect: Effect, event: Event, ctx: Context) -> None:
    """It is done before the event, which shows only if a creature that sees it is about to leave."""
    waiting = ctx.game.waiting
    carry_out(effect, event, ctx)
    for item in ctx.game.waiting if event.kind == Kind.MOVE else ():
        if item not in waiting and item.source.is_a("Creature"):
            raise Undecided("limit.order_with_move", source=ctx.source, card=event.subject, other=item.source)


@contextmanager
def no_effect(game: State, really: bool = True) -> Iterator[None]:
    """What happens within is the work of the rules, which "if an effect would" does not see."""
    outer = game.inherited_replacements
    if really:
        game.inherited_replacements |= {
            each.key for each in active(game, c.Replace) if each.effect.effects_only
        }
    yield
    game.inherited_replacements = outer


def replacements(game: State, event: Event) -> list[Replacement]:
    """Those that apply to it and have not had their chance yet."""
    spent = event.replaced_by | game.inherited_replacements
    untried = (each for each in active(game, c.Replace) if each.key not in spent)
    return [
        each
        for each in untried
        if matches(each.effect.on, event, each.context) and not _ruled_out(game, each, event)
    ]


def _ruled_out(game: State, each: Replacement, event: Event) -> bool:
    subject, outcome = event.subject, each.effect.outcome
    if each.effect.on.detail == "regenerable":  # 701.19c
        return forbidding(game, replace(event, kind=Kind.REGENERATE)) is not None
    # The counters that a permanent enters with are one event, put on in several lots: "plus one" is once.
    adds = isinstance(outcome, c.Scale) and outcome.plus != 0 and event.kind == Kind.COUNTERS
    return adds and isinstance(subject, Obj) and subject in game.entering and event.detail in subject.counters


def _first(game: State, event: Event, applicable: list[Replacement]) -> Replacement:
    """The affected player chooses which applies first (rule 616.1), where that can matter."""
    foremost = False
    for kind, word in _FOREMOST.items():
        if ranked := [each for each in applicable if has(each.effect.outcome, kind)]:
            if len(ranked) < len(applicable):
                sources = [each.source for each in ranked]
                game.log("rule", f"effect.{word}_first", rule=f"replacement.{word}_first", sources=sources)
            applicable, foremost = ranked, True
            break
    if len(applicable) == 1 or (not foremost and _commute(applicable)):
        return applicable[0]
    question = order_question(game, event, [each.source for each in applicable])
    if all(each.effect.optional for each in applicable):  # Each is asked about in its turn.
        wanted = (each for each in applicable if game.chooser.names_one_of(question, [each.source]))
        return next(wanted, applicable[0])
    options: dict[Word, Replacement] = {}
    for each in applicable:
        targets = [target.references for target in each.context.own_targets()]
        yours = each.context.controller.name if foremost or each.effect.also else ""
        likeness = f"{each.source.name} {hash((each.effect, yours, *targets))}"
        if kind_of_counter := _counter_behind(game, each):
            label = say("choice.counter", kind=kind_of_counter, card=each.source)
            names = [kind_of_counter, f"{kind_of_counter} counter"]
            alone = [other.source for other in applicable].count(each.source) == 1
            options[Word(likeness, label, [*names, *(each.source.references if alone else ())])] = each
        else:
            options[Word(likeness, each.source.label, each.source.references)] = each
    first = game.chooser.pick(question, list(options))[0]
    if len({word.word for word in options}) > 1:
        key = "effect.controller_applies" if isinstance(event.subject, Obj) else "effect.applies_first"
        facts = {"effect": first, "card": event.subject or ""}
        game.log("rule", key, question.player, rule="replacement.order", **facts)
    return options[first]


def label_of(game: State, replacement: Replacement) -> Value:
    source, kind = replacement.source, _counter_behind(game, replacement)
    return say("choice.counter", kind=kind, card=source) if kind else source.label


def _counter_behind(game: State, replacement: Replacement) -> str | None:
    """The kind of counter that it comes from, if it comes from one and not from an ability."""
    source = replacement.source
    for kind in source.counters if replacement.origin not in source.kit.static else ():
        with game.trial():
            source.counters = {kind: 1}
            if any(replacement.effect in derive(source) for derive in game.ruleset.derived_effects):
                return kind
    return None


def order_question(game: State, event: Event, sources: list[Obj]) -> Question:
    """Which effect applies first. An answer's `for` may name any card that has a part in it."""
    subject = event.result if event.result in game.entering else event.subject
    affected = subject.controller if isinstance(subject, Obj) else subject or event.player or game.active
    involved = (subject, event.other, *game.stack[-1:], *sources)
    names = [name for thing in involved if thing for name in thing.references]
    asker = Word("", (subject or affected).label, names)
    return Question(affected, asker, say("choice.replacement"), "replacement.order")


def _commute(applicable: list[Replacement]) -> bool:
    outcomes = tuple(each.effect.outcome for each in applicable)
    if all(isinstance(outcome, c.AsItEnters | c.EntersOnlyIf) for outcome in outcomes):
        return True
    if any(each.effect.also or isinstance(each.origin, InForce) for each in applicable):
        return False
    scales = [outcome for outcome in outcomes if isinstance(outcome, c.Scale)]
    if len(scales) == len(outcomes):
        if any(scale.halved or not isinstance(scale.plus, int) or scale.plus < 0 for scale in scales):
            return len(set(scales)) == 1
        return all(scale.plus == 0 for scale in scales) or all(scale.times == 1 for scale in scales)
    if all(isinstance(outcome, c.Prevent) for outcome in outcomes):
        return not has(outcomes, Half)
    if len(set(outcomes)) == 1 and isinstance(outcomes[0], c.Divert):
        return not any(refers_to_exiled(each.source.kit.all) for each in applicable)  # 614.14
    return set(outcomes) == {c.Instead()}


def carry_out(effect: Effect, event: Event, ctx: Context) -> None:
    """The effects that led here get no second chance at what this one does (rule 614.5)."""
    game = ctx.game
    outer = game.inherited_replacements
    game.inherited_replacements = outer | event.replaced_by
    execute(effect, ctx)
    game.inherited_replacements = outer


def preventable(game: State, damage: Event) -> bool:
    return forbidding(game, replace(damage, kind=Kind.PREVENT)) is None
