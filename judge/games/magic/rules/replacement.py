"""Replacement and prevention effects (rules 614 to 616): what becomes of an event before it happens."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.amounts import THAT_MUCH, Half
from judge.games.magic.model.base import Effect, walk
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, execute, matches, select, value
from judge.games.magic.rules.evaluate.patterns import about
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.in_force import Active, active, forbidding, used
from judge.games.magic.rules.layers.derive import KEYWORD_COUNTERS
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.registry import Registry
from judge.games.magic.rules.state import InForce, State
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.kernel.things import Word
from judge.record import say

RULES["prevention.cant"] = ("615.12", "615.11")

OUTCOMES: Registry[list[Happening]] = Registry()
Replacement = Active[c.Replace]


def propose(game: State, happening: Happening, spent: list[Replacement] | None = None) -> list[Happening]:
    """What really happens in its place: nothing, the same, something changed, or two halves of it.

    With `spent`, effects that work only once are listed there, for the caller to end after its whole batch.
    """
    if forbidden := forbidding(game, happening):
        game.log("rule", "effect.cant", rule="cant", source=forbidden.source, what=happening.kind)
        return []
    subject = happening.subject
    if happening.result in game.entering and isinstance(subject, Obj) and subject is not happening.result:
        subject.became = happening.result  # What is said of a spell holds for the permanent that it becomes.
    applicable = replacements(game, happening)
    if not applicable:
        if happening.kind == "counters" and isinstance(subject, Obj) and happening.detail in KEYWORD_COUNTERS:
            subject.memory = subject.memory | {f"{happening.detail} counter": game.tick()}  # 613.7c
        return [happening]
    chosen = _first(game, happening, applicable)
    happening.replaced_by |= {chosen.key}
    ctx = about(chosen.effect.on, [happening], chosen.context)
    if chosen.effect.optional and not game.chooser.confirm(
        ctx.question("choice.replace", card=chosen.source), lambda: [chosen.source]
    ):
        return propose(game, happening, spent)
    per_source = chosen.effect.on.other is not None
    again = spent is not None and not per_source and any(each.key == chosen.key for each in spent)
    if isinstance(chosen.effect.outcome, c.Prevent) and not preventable(game, happening):
        game.log("rule", "limit.unpreventable", rule="prevention.cant", source=chosen.source)
    elif spent is None:
        used(game, chosen)
    else:
        spent.append(chosen)
    results = OUTCOMES(chosen.effect.outcome, happening, ctx, chosen)
    # What does not grow with the amount is done once for damage dealt together, or once for each source.
    if chosen.effect.also and (not again or THAT_MUCH in walk(chosen.effect.also)):
        _also(chosen.effect.also, happening, ctx)
    return [final for result in results if result.amount > 0 for final in propose(game, result, spent)]


def _also(effect: Effect, happening: Happening, ctx: Context) -> None:
    """It is done before the event, which shows only if a creature that sees it is about to leave."""
    waiting = ctx.game.waiting
    carry_out(effect, happening, ctx)
    for item in ctx.game.waiting if happening.kind == "move" else ():
        if item not in waiting and item.source.is_a("Creature"):
            raise Undecided(
                "limit.order_with_move", source=ctx.source, card=happening.subject, other=item.source
            )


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


def replacements(game: State, happening: Happening) -> list[Replacement]:
    """Those that apply to it and have not had their chance yet."""
    spent = happening.replaced_by | game.inherited_replacements
    return [
        each
        for each in active(game, c.Replace)
        if each.key not in spent
        and matches(each.effect.on, happening, each.context)
        and not _ruled_out(game, each, happening)
    ]


def _ruled_out(game: State, each: Replacement, happening: Happening) -> bool:
    subject, outcome = happening.subject, each.effect.outcome
    if each.effect.on.detail == "regenerable":  # 701.19c
        return forbidding(game, replace(happening, kind="regenerate")) is not None
    # The counters that a permanent enters with are one event, put on in several lots: "plus one" is once.
    adds = isinstance(outcome, c.Scale) and outcome.plus != 0 and happening.kind == "counters"
    return (
        adds
        and isinstance(subject, Obj)
        and subject in game.entering
        and happening.detail in subject.counters
    )


def _first(game: State, happening: Happening, applicable: list[Replacement]) -> Replacement:
    """The affected player chooses which applies first (rule 616.1), where that can matter."""
    outcomes = [each.effect.outcome for each in applicable]
    for kind in (c.EntersUnder, c.CopyOf):  # 616.1b, 616.1c
        for each in applicable:
            if any(isinstance(part, kind) for part in walk(each.effect.outcome)):
                return each
    if all(isinstance(outcome, c.AsItEnters | c.EntersOnlyIf) for outcome in outcomes) or _commute(
        applicable
    ):
        return applicable[0]
    question = order_question(game, happening, [each.source for each in applicable])
    if all(each.effect.optional for each in applicable):  # Each is asked about in its turn.
        wanted = (each for each in applicable if game.chooser.names_one_of(question, [each.source]))
        return next(wanted, applicable[0])
    options: dict[Word, Replacement] = {}
    for each in applicable:
        targets = [target.references for target in each.context.own_targets()]
        likeness = f"{each.source.name} {hash((each.effect, *targets))}"
        options[Word(likeness, each.source.label, each.source.references)] = each
    return options[game.chooser.pick(question, list(options))[0]]


def order_question(game: State, happening: Happening, sources: list[Obj]) -> Question:
    """Which effect applies first. An answer's `for` may name any card that has a part in it."""
    subject = happening.subject
    affected = subject.controller if isinstance(subject, Obj) else subject or happening.player or game.active
    involved = (subject, happening.other, *game.stack[-1:], *sources)
    names = [name for thing in involved if thing for name in thing.references]
    asker = Word("", (subject or affected).label, names)
    return Question(affected, asker, say("choice.replacement"), "replacement.order")


def _commute(applicable: list[Replacement]) -> bool:
    if any(each.effect.also or isinstance(each.origin, InForce) for each in applicable):
        return False
    outcomes = [each.effect.outcome for each in applicable]
    scales = [outcome for outcome in outcomes if isinstance(outcome, c.Scale)]
    if len(scales) == len(outcomes):
        if any(scale.halved or not isinstance(scale.plus, int) or scale.plus < 0 for scale in scales):
            return len(set(scales)) == 1
        return all(scale.plus == 0 for scale in scales) or all(scale.times == 1 for scale in scales)
    halving = any(isinstance(part, Half) for part in walk(tuple(outcomes)))
    return (all(isinstance(outcome, c.Prevent) for outcome in outcomes) and not halving) or (
        len(set(outcomes)) == 1 and (isinstance(outcomes[0], c.Divert) or outcomes[0] == c.Instead())
    )


def carry_out(effect: Effect, happening: Happening, ctx: Context) -> None:
    """The effects that led here get no second chance at what this one does (rule 614.5)."""
    game = ctx.game
    outer = game.inherited_replacements
    game.inherited_replacements = outer | happening.replaced_by
    execute(effect, ctx)
    game.inherited_replacements = outer


@OUTCOMES.case(c.Instead)
def _instead(outcome: c.Instead, happening: Happening, ctx: Context, _: Replacement) -> list[Happening]:
    what = happening.detail if happening.kind == "step" else happening.kind
    key = "effect.skipped" if happening.kind == "step" else "effect.replaced"
    ctx.game.log("rule", key, rule="replacement", source=ctx.source, what=what)
    if outcome.effect:
        carry_out(outcome.effect, happening, ctx)
    return []


@OUTCOMES.case(c.Scale)
def _scale(outcome: c.Scale, happening: Happening, ctx: Context, _: Replacement) -> list[Happening]:
    amount = max(0, happening.amount * outcome.times + value(outcome.plus, ctx)) // (1 + outcome.halved)
    ctx.game.log(
        "rule", "effect.scaled", rule="replacement", source=ctx.source, old=happening.amount, new=amount
    )
    return [replace(happening, amount=amount)]


@OUTCOMES.case(c.AsItEnters)
def _as_it_enters(
    outcome: c.AsItEnters, happening: Happening, ctx: Context, _: Replacement
) -> list[Happening]:
    carry_out(outcome.effect, happening, ctx)
    return [happening]


@OUTCOMES.case(c.Prevent)
def _prevent(outcome: c.Prevent, happening: Happening, ctx: Context, each: Replacement) -> list[Happening]:
    if not preventable(ctx.game, happening):
        ctx.that_much = 0
        return [happening]
    most = happening.amount if outcome.amount is None else min(happening.amount, count(outcome.amount, ctx))
    ctx.that_much = amount = _absorb(ctx.game, each, most)
    facts = {"source": ctx.source, "amount": amount, "to": happening.subject}
    ctx.game.log("rule", "effect.prevented", rule="prevention", **facts)
    return [replace(happening, amount=happening.amount - amount)]


@OUTCOMES.case(c.Redirect)
def _redirect(outcome: c.Redirect, happening: Happening, ctx: Context, each: Replacement) -> list[Happening]:
    from judge.games.magic.rules.actions.damage import can_be_damaged

    to = next(filter(can_be_damaged, select(outcome.to, ctx)), None)
    if to is None:  # 614.9
        return [happening]
    ctx.that_much = amount = _absorb(ctx.game, each, happening.amount)
    ctx.game.log("rule", "effect.redirected", rule="redirection", source=ctx.source, amount=amount, to=to)
    player = to if isinstance(to, Player) else to.controller
    return [
        replace(happening, amount=happening.amount - amount),
        replace(happening, subject=to, player=player, amount=amount),
    ]


def preventable(game: State, damage: Happening) -> bool:
    return forbidding(game, replace(damage, kind="prevent")) is None


def _absorb(game: State, each: Replacement, amount: int) -> int:
    """How much of the amount a shield takes, which uses it up by as much (rule 615.7)."""
    shield = each.origin
    if not isinstance(shield, InForce) or shield.shield is None:
        return amount
    amount = min(amount, shield.shield)
    shield.shield -= amount
    game.end_effects(lambda effect: effect.shield == 0)
    return amount
