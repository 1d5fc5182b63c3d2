"""Manual steps, and the calls at an event."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from judge.talk.sentences.grammar import Meaning, rule, terminal, words
from judge.talk.sentences.rules.names import OF
from judge.talk.sentences.scope import Scope

Mapping = dict[str, Any]
_POINTS = "(life|(point|points) de vie)"
_THE = "[the|a|her|his|their|its owner's|le|la|l'|son|sa]"
_FROM = f"[(from|depuis|{OF}) {_THE} {{origin:zone}}]"
_TO = f"(to|into|onto|on|in|dans|sur|au|en|à|vers) {_THE} {{destination}} [{{tapped}}]"
_COUNTERS = "({kind:counter_kind} (counter|counters)|(marqueur|marqueurs) {kind:counter_kind})"
_TURN = "[(in|on|au) (turn|tour) {turn:number}]"


def _written(**keys: Any) -> Mapping:
    return {key: value for key, value in keys.items() if value is not None}


def _moved(_: Scope, thing: str, destination: str, origin: str | None = None, **more: Any) -> Mapping:
    return _written(move=thing, to=destination, **{"from": origin}, **more)


@terminal("counter_kind", longest=1)
def _counter_kind(_: Scope, written: str) -> Iterator[Meaning]:
    if re.fullmatch(r"[+\-−]\d+/[+\-−]\d+|[^\W\d]+", written):
        yield Meaning({"loyauté": "loyalty", "temps": "time"}.get(written.lower(), written))


@terminal("token_words", longest=16)
def _token_words(_: Scope, written: str) -> Iterator[Meaning]:
    """Anything: the game reads it. Each word costs, so that a count is not taken for part of it."""
    yield Meaning(written, len(written.split()))


words("tapped", {True: "tapped|engagé|engagée"})
words("so_many", {1: "a|an"})
rule("so_many", "{number}", to=lambda _, number: number)
rule("destination", "{zone}", to=lambda _, zone: zone)
words(
    "destination",
    {
        "library": f"top of {_THE} library|dessus de {_THE} bibliothèque",
        "library_bottom": f"bottom of {_THE} library|dessous de {_THE} bibliothèque",
    },
)

rule("step", "[(by hand|manually|à la main) [,|:]] {change}", to=lambda _, change: change)
rule(
    "change",
    f"(move|put|return|déplacer|mettre|renvoyer) {{thing}} {_FROM} {_TO}",
    f"{{player}} (moves|puts|returns|déplace|met|renvoie) {{thing}} {_FROM} {_TO}",
    f"{{thing}} (goes|va) {_FROM} {_TO}",
    to=_moved,
)
rule("change", "(exile|exiler) {thing}", to=lambda _, thing: _moved(_, thing, "exile"))
rule(
    "change",
    "set {player:whose} life [total] to {number}",
    f"{{player}} (goes|passe) (to|à) {{number}} {_POINTS}",
    to=lambda _, player, number: {"player": player, "set_life": number},
)
words("life_change", {"gain_life": "gain~|gagn~er", "lose_life": "lose|loses|lost|perd|perds"})
rule(
    "change",
    f"{{player}} {{life_change}} {{number}} {_POINTS}",
    to=lambda _, player, life_change, number: {"player": player, life_change: number},
)
rule(
    "change",
    "{player} (draw|draws|drew|pioch~er) {so_many} (card|cards|carte|cartes)",
    to=lambda _, player, so_many: {"player": player, "draw_cards": so_many},
)
rule(
    "change",
    f"(put|add|mettre|ajouter|{{player}} (puts|adds|met|ajoute)) {{so_many}} {_COUNTERS}"
    " (on|to|sur|à) {thing}",
    f"{{thing}} (gets|reçoit) {{so_many}} {_COUNTERS}",
    to=lambda _, so_many, kind, thing, player=None: _written(
        player=player, add_counters=so_many, kind=kind, to=thing
    ),
)
rule(
    "change",
    f"(remove|retirer) {{so_many}} {_COUNTERS} (from|{OF}) {{thing}}",
    to=lambda _, so_many, kind, thing: {"add_counters": -so_many, "kind": kind, "to": thing},
)
rule(
    "change",
    "{player} (create~|make|makes|made|cré~er) {so_many} [jeton|jetons] {token_words}",
    to=lambda _, player, so_many, token_words: {
        "player": player,
        "make_token": token_words,
        "count": so_many,
    },
)
words("sideways", {"tap": "tap|engager", "untap": "untap|dégager"})
rule("change", "{sideways} {things}", to=lambda _, sideways, things: {sideways: things})
rule(
    "step",
    "(handle {thing}|{thing} is handled) by hand",
    "(gérer {thing}|{thing} (est géré|est gérée|se gère)) à la main",
    to=lambda _, thing: {"by_hand": thing},
)


rule(
    "step",
    "{player} (miss~|forget|forgets|forgot) ({thing:source's} trigger|{thing} trigger"
    f"|the trigger (of|from|on) {{thing}}) {_TURN}",
    f"{{player}} (oublie|manque|rate|a (oublié|manqué|raté)) (le déclenchement|la capacité [déclenchée]) {OF}"
    f" {{thing}} {_TURN}",
    to=lambda _, player, thing, turn=None: _written(player=player, missed=thing, turn=turn),
)
rule("suspect", "{objected}", to=lambda _, objected: objected)
rule("suspect", "(that|it|cela|ça|c')", to=lambda scope: scope.that())
rule(
    "step",
    "[later [,]] {player} (notices|noticed|realizes|realises) [that] {suspect} was illegal",
    "[plus tard [,]] {player} (remarque|s'aperçoit) (que|qu') {suspect} était (illégal|illégale)",
    "{suspect} (was illegal (and|but) [it] stood|était (illégal|illégale) (et|mais) la partie a continué)",
    to=lambda _, suspect, player=None: _written(player=player, noticed=suspect),
)
