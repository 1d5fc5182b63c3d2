"""When an action happens: "Before that", "At end of turn", "After blocks"."""

from __future__ import annotations

from typing import Any

from judge.names import fold
from judge.scenario.words import match_step
from judge.talk.sentences.grammar import rule, words
from judge.talk.sentences.scope import Scope

Mapping = dict[str, Any]
_THAT = ("that", "this", "it", "cela", "ca")


def _at(scope: Scope, step: str) -> Mapping | None:
    found = match_step(step, scope.vocabulary)
    return {"at": found} if found else None


def _before_that(scope: Scope) -> Mapping | None:
    return {"before": that} if (that := scope.that()) else None


def _before(scope: Scope, what: str) -> Mapping | None:
    """Before a declaration that nobody has told of, it is a moment and no objection."""
    if what == "block" and not scope.latest("block") and scope.latest("attack"):
        return _at(scope, "declare_attackers")
    if what == "attack" and scope.table and not scope.earlier:
        return _at(scope, "beginning_of_combat")
    return {"before": what}


def _in_response_to(scope: Scope, thing: str) -> Mapping:
    """To answer what is not on the stack, such as a land, is to ask to go first."""
    answerable = scope.table is None or any(fold(thing) in item.references for item in scope.table.stack)
    return {} if answerable else {"before": thing}


rule("lead", "{timing}", to=lambda _, timing: timing)
rule(
    "lead",
    "(then|next|now|wait|so|but|and|ok|after that|hold on|puis|ensuite|attends|alors|mais|et|après ça)",
    to=lambda _: {},
)
words("the_trigger", {"": "(the|that) (trigger|ability|spell)|(le|au) déclenchement|[à] la capacité"})
rule(
    "timing",
    "(in response|en réponse) [to (it|that|this|the attack|the block)|[to] {:the_trigger}|à ça]",
    "in response to {:source's} (trigger|ability)",
    "(with|while) ({:the_trigger}|it) [is] [still] on the stack",
    "(before (it|that|{:the_trigger}) resolves|avant (la résolution|qu'il [ne] se résolve))",
    to=lambda _: {},
)
rule(
    "timing",
    "(in response to|en réponse (à|au)) {thing}",
    "before {thing} resolves",
    to=lambda scope, thing: None if fold(thing) in _THAT else _in_response_to(scope, thing),
)
rule(
    "timing",
    "(at|in|during|on|à|au|en|pendant|durant|lors de) {moment}",
    to=lambda _, moment: {"at": moment},
)
rule(
    "timing",
    "(on|in|during|pendant|à) {whose} (turn|tour)",
    "(pendant le|au) tour (de|d') {whose:player}",
    to=lambda scope, whose: {"turn_of": whose} if scope.table else None,
)
words(
    "between",
    {
        "declare_attackers": "after [the] (attack|attacks|attackers) [are declared]|après l'attaque",
        "declare_blockers": "after [the] (block|blocks|blockers) [are declared]|before [combat] damage"
        "|après (le blocage|les bloqueurs|les blocages)|avant les (blessures|dégâts)",
        "combat_damage": "after [combat] damage|après les (blessures|dégâts)",
        "postcombat_main": "after combat|après le combat",
    },
)
rule("timing", "{step:between}", to=_at)
rule(
    "timing",
    "(before (that|this)|avant (cela|ça))",
    "before it (is|gets|can be) (sacrificed|tapped|discarded|cast|activated)",
    to=_before_that,
)
rule("timing", "(before|avant) {what:objected}", to=_before)
words(
    "objected",
    {
        "attack": "[the] (attack|attacks|attackers)|l'attaque",
        "block": "[the] (block|blocks|blockers)|le blocage|les bloqueurs",
        "draw": "[the] draw|la pioche",
    },
)
rule("objected", "{thing}", to=lambda _, thing: None if thing.lower() in _THAT else thing)
