"""Answers to what the rules or a card ask."""

from __future__ import annotations

from typing import Any

from judge.colors import COLOR_WORDS
from judge.talk.sentences.grammar import rule, words
from judge.talk.sentences.rules.names import NOT
from judge.talk.sentences.scope import Scope


def _choice(_: Scope, player: str, reply: Any, asker: str | None = None) -> dict[str, Any]:
    return {"player": player, "choose": reply} | ({"for": asker} if asker else {})


_FOR = "[(for|with|to|pour|avec) {asker:thing}]"

words("color", COLOR_WORDS)
words(
    "reply", {True: "yes|y|yeah|yep|oui|to pay|de payer", False: "no|n|nope|non|not to [pay]|de ne pas payer"}
)
words("price", {"": "[the|les] {:number} [mana]|it|for it|the (cost|mana)"})
words("decision", {True: "(pay|pays|paid|paie|paye) [{:price}]|accept~|accepte"})
words(
    "decision",
    {
        False: f"decline~|refuse~ [to pay]|({NOT}|can't|cannot|cant) pay [{{:price}}]|ne (paie|paye"
        f"|peut) pas [payer]"
    },
)
rule("reply", "(nothing|none|rien)", to=lambda _: [])
rule("reply", "[le] {color}", to=lambda _, color: color)
rule("reply", "{number}", to=lambda _, number: number)
rule("reply", "{things}", to=lambda _, things: things if len(things) > 1 else things[0])
rule(
    "step",
    "{player} (choose~|chose|pick~|name~|copy|copies|copying|copi~er|target~|answer~|keep|keeps|choisit"
    "|choisis|en choisissant|nomm~er"
    "|cibl~er|gard~er) {reply} " + _FOR,
    "{player} (say|says|dit|dis|répond) {reply:yes_or_no} " + _FOR,
    "{player} {reply:decision} " + _FOR,
    to=_choice,
)
rule(
    "step",
    "{asker:thing} (triggers [,] targeting|trigger targets|se déclenche en ciblant) {reply}",
    "{asker:source's} (trigger|ability) targets {reply}",
    to=lambda scope, asker, reply: (
        _choice(scope, player, reply, asker) if (player := scope.holder(asker)) else None
    ),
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
rule(
    "bare_reply", "({whose} [one]|(celui|celle) (de|d') {whose:player})", to=lambda _, whose: {"whose": whose}
)
rule("bare_reply", "(on|at|targeting|sur) {reply}", to=lambda _, reply: {"choose": reply})
rule("bare_reply", "(ability|mode|capacité|x (=|is)) {reply:number}", to=lambda _, reply: {"choose": reply})

rule(
    "bare_reply",
    "{player} (put|puts|return~|exile~|take|takes|reveal~|destroy~|met|renvoie|exil~er|prend|révèle) {reply}"
    " [(to|into|onto|on|in|dans|sur|au|en) [the|her|his|their|my|le|la|son|sa] {:zone}]",
    to=_choice,
)

words(
    "taken_from",
    {
        "hand": "discard~|défauss~er|se défausse (de|d')",
        "battlefield": "sacrifice~|sac~|sacrifi~er",
        "library": "find|finds|found|fetch~|search~ for|tutor~ [for]|hit|hits|cherch~er|va chercher|trouv~er",
    },
)
rule(
    "deed",
    "[then|puis|in response|en réponse] [,] {player:actor} {zone:taken_from} {things}"
    " [in response|en réponse]",
    to=lambda _, player, zone, things: {"player": player, "from": zone, "cards_taken": things},
)
