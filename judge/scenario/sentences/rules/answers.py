"""Answers to what the rules or a card ask."""

from __future__ import annotations

from typing import Any

from judge.scenario.sentences.grammar import rule, words
from judge.scenario.sentences.scope import Scope
from judge.scenario.stand_ins import COLORS


def _choice(_: Scope, player: str, reply: Any, asker: str | None = None) -> dict[str, Any]:
    return {"player": player, "choose": reply} | ({"for": asker} if asker else {})


_FOR = "[(for|with|to|pour|avec) {asker:thing}]"

words("color", COLORS)
words("reply", {True: "yes|oui|to pay|de payer", False: "no|non|not to [pay]|de ne pas payer"})
words("decision", {True: "pays|accepts|paie|accepte"})
words("decision", {False: "declines|refuses|(does not|doesn't) pay|refuse|ne paie pas"})
rule("reply", "(nothing|none|rien)", to=lambda _: [])
rule("reply", "[le] {color}", to=lambda _, color: color)
rule("reply", "{number}", to=lambda _, number: number)
rule("reply", "{things}", to=lambda _, things: things if len(things) > 1 else things[0])
rule(
    "step",
    "{player} (chooses|picks|names|targets|answers|choisit|nomme|cible) {reply} " + _FOR,
    "{player} (says|dit|répond) {reply:yes_or_no} " + _FOR,
    "{player} {reply:decision} " + _FOR,
    to=_choice,
)
words("yes_or_no", {True: "yes|oui", False: "no|non"})
rule(
    "step",
    "{player} (orders|stacks|ordonne|empile) {sequence}",
    to=lambda _, player, sequence: {"player": player, "order": sequence},
)
rule(
    "sequence",
    "{things} [[,] [and|et] (then|puis) {rest:sequence}]",
    to=lambda _, things, rest=(): [*things, *rest],
)
rule("bare_reply", "({reply}|{reply:decision})", to=lambda _, reply: {"choose": reply})
rule("bare_reply", "{shares}", to=lambda _, shares: {"assign": shares})
