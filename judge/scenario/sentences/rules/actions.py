"""What a player does. Register an `action` to get "Before that", "At end of turn" and the like with it."""

from __future__ import annotations

from typing import Any

from judge.scenario.sentences.grammar import rule, words
from judge.scenario.sentences.scope import Scope

Mapping = dict[str, Any]
_LISTS = ("targets", "paying", "splice")


def merged(*parts: Mapping | None) -> Mapping | None:
    """None if two parts say different things under one key."""
    whole: Mapping = {}
    for key, value in (pair for part in parts if part for pair in part.items()):
        if key in whole and key not in _LISTS and whole[key] != value:
            return None
        whole[key] = whole[key] + value if key in whole and key in _LISTS else value
    return whole


def _with_card(scope: Scope, player: str, verb: str, thing: str, clauses: Mapping | None = None) -> Any:
    if verb in ("play", "use"):
        verb = scope.verb(verb, player, thing)
    return merged({"player": player, verb: thing}, clauses)


def _verb(name: str, *patterns: str) -> None:
    rule(
        "action",
        *(f"{{player}} {pattern} [{{clauses}}]" for pattern in patterns),
        to=lambda scope, **slots: _with_card(scope, verb=name, **slots),
    )


def _clauses(_: Scope, clause: Mapping, clauses: Mapping | None = None) -> Mapping | None:
    if clause.get("kicker") is True and next(iter(clauses or ()), None) == "times":
        return None  # "Kicked twice" counts the kicks.
    return merged(clause, clauses)


def _clause(key: str, *patterns: str) -> None:
    rule("clause", *patterns, to=lambda _, value: {key: value})


rule(
    "step",
    "[{lead} [,]] [{more:lead} [,]] {action} [[,] {tail:timing}]",
    to=lambda _, action, lead=None, more=None, tail=None: merged(action, lead, more, tail),
)
rule("lead", "{timing}", to=lambda _, timing: timing)
rule("lead", "(then|next|now|wait|puis|ensuite|attends)", to=lambda _: {})
rule("timing", "(in response|en réponse)", to=lambda _: {})
rule(
    "timing",
    "(at|in|during|on|à|au|en|pendant|durant|lors de) {moment}",
    to=lambda _, moment: {"at": moment},
)
rule(
    "timing",
    "(before that|before this|avant cela|avant ça)",
    to=lambda scope: {"before": that} if (that := scope.that()) else None,
)
rule("timing", "(before|avant) {what:objected}", to=lambda _, what: {"before": what})
words(
    "objected",
    {
        "attack": "[the] (attack|attacks)|l'attaque",
        "block": "[the] (block|blocks)|le blocage",
        "draw": "[the] draw|la pioche",
    },
)
rule("objected", "{thing}", to=lambda _, thing: None if thing.lower() in ("that", "cela") else thing)

_verb("cast", "(casts|cast|lance|invoque|summons) {thing}")
_verb("play", "(plays|played|joue|pose) {thing}")
_verb("use", "(uses|used|utilise|responds with|answers with|répond avec|répond par) {thing}")
_verb("cast", "(responds by casting|répond en lançant) {thing}")
_verb(
    "activate",
    "(activates|activated|active|responds by activating|répond en activant) {thing}",
    "(activates the ability of|active la capacité (de|d'|du)) {thing}",
)
_verb("turn_up", "(turns|retourne) {thing} (face up|face visible)", "(turns up|unmorphs) {thing}")
_verb("suspend", "(suspends|suspend) {thing}")
_verb("ignore", "([pays to] (ignore|ignores)|paie pour ignorer) {thing}")
_verb(
    "end_effect",
    "(pays to end|ends) the effect of {thing}",
    "(paie pour mettre|met) fin à l'effet (de|d'|du) {thing}",
)
_verb("resource", "(places|plays|puts|place|pose|joue) {thing} (as a resource|(comme|en) ressource)")
_verb("protect", "(protects with|protège avec) {thing}")
_verb("strike", "(strikes with|frappe avec) {thing}")
rule(
    "action",
    "{player} (equips {thing} (to|on) {host:thing}|(equips|équipe) {host:thing} (with|avec|de) {thing})",
    to=lambda _, player, thing, host: {"player": player, "activate": thing, "targets": [host]},
)
rule(
    "action",
    "{player} (taps {thing} for mana|engage {thing} pour du mana)",
    to=lambda _, player, thing: {"player": player, "activate": thing},
)
rule(
    "action",
    "{player} (flashes back|flashbacks) {thing} [{clauses}]",
    to=lambda _, player, thing, clauses=None: merged(
        {"player": player, "cast": thing, "using": "flashback"}, clauses
    ),
)
rule(
    "action",
    "{player} (counters|contrecarre) {spell:thing} (with|avec) {thing} [{clauses}]",
    to=lambda scope, player, spell, thing, clauses=None: _with_card(
        scope, player, "use", thing, merged({"targets": [spell]}, clauses)
    ),
)
rule(
    "action",
    "{player} (rolls the planar die|lance le dé planaire) [{clauses}]",
    to=lambda _, player, clauses=None: merged({"player": player, "roll": "planar"}, clauses),
)
rule(
    "action",
    "{player} (mulligans|takes a mulligan|(fait|prend) un mulligan) [{clauses}]",
    to=lambda _, player, clauses=None: merged({"player": player, "mulligan": True}, clauses),
)

rule(
    "clauses",
    "[{:and}] {clause} [{clauses}]",
    to=_clauses,
)
_clause("targets", "(targeting|targetting|on|at|en ciblant|ciblant|sur|contre) {value:things}")
_clause("x", "[with|for|avec|pour] x (=|is|égal à) {value:number}", "(for|pour) {value:number}")
_clause("modes", "[with|choosing|in|avec|en choisissant] [le|les] (mode|modes) {value:numbers}")
_clause("ability", "[with|using|avec] [sa|la] (ability|capacité) {value:number}")
_clause("loyalty", "[with|for|at|using|avec|pour|à] [the|its|son|le] {value:signed} [ability|loyalty]")
_clause(
    "paying",
    "[by] (sacrificing|discarding|tapping|exiling|paying [with]) {value:things}",
    "en (sacrifiant|engageant|exilant|payant [avec]|(défaussant|se défaussant (de|d'))) {value:things}",
)
_clause("pay_life", "(paying {value:number} life|en payant {value:number} (point|points) de vie)")
_clause("using", "(using|with|via|avec|en utilisant|en|par) [le|la|l'] {value:way}")
_clause("splice", "(splicing|en imprégnant) {value:things}")
_clause("divide", "(divided|dividing|en répartissant) [as] {value:numbers}")
_clause("times", "{value:times}")
_clause("kicker", "(kicked|kické|kickée) {value:times}")
_clause("replicate", "(replicated|replicating|dupliqué|en dupliquant) {value:times}")
_clause("result", "(getting|gets|rolling|en obtenant|obtient) {value:result}")
rule("clause", "(kicked|with kicker|kické|kickée|avec [le] kick)", to=lambda _: {"kicker": True})
rule("clause", "(face down|face cachée)", to=lambda _: {"using": "morph"})
rule("clause", "(for free|gratuitement)", to=lambda _: {"free": True})
rule(
    "clause",
    "(holding|keeping|holds|keeps|retaining) priority",
    "(en (gardant|conservant)|garde|conserve) la priorité",
    to=lambda _: {"hold": True},
)
rule("numbers", "{number} [{:and} {rest:numbers}]", to=lambda _, number, rest=(): [number, *rest])
rule("times", "{number} (times|fois)", to=lambda _, number: number)
words("times", {1: "once", 2: "twice"})
words(
    "result",
    {"blank": "[a] blank|une face vierge", "chaos": "[le] chaos", "planeswalk": "planeswalk|transplanement"},
)
rule("result", "[a|un] {number}", to=lambda _, number: number)
words(
    "way",
    {"morph": "mue", "overload": "surcharge", "evoke": "évocation", "madness": "folie", "buyback": "rappel"},
)
rule("way", "{word}", to=lambda _, word: word.lower() if word.isalpha() and word.islower() else None)
