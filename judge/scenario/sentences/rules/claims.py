"""Claims and expectations. A `fact` has the value that `claim` and `expect` take."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from judge.scenario.sentences.grammar import Reading, rule, terminal, words
from judge.scenario.sentences.scope import SPEAKER, Scope
from judge.scenario.stand_ins import KEYWORDS

Facts = dict[str, Any]
IS = "(is|are|est|sont) [still|now|already|encore|toujours]"
IS_NOT = "(is not|isn't|are not|aren't|is no longer|n'est pas|n'est plus|ne sont pas)"
HAS = "[still] (has|have|a|ont) [encore]"
IN = "(in|on|en|au|dans|sur) [the|a|her|his|their|le|la|l'|son|sa]"


def together(first: Facts, second: Facts) -> Facts | None:
    """None if they contradict each other."""
    whole = dict(first)
    for key, value in second.items():
        if isinstance(value, dict) and key in whole:
            value = together(whole[key], value)
        if value is None or (not isinstance(value, dict) and whole.get(key, value) != value):
            return None
        whole[key] = value
    return whole


def _state(*patterns: str, to: Callable[..., Facts]) -> None:
    rule("state", *patterns, to=lambda _, **slots: to(**slots))


def _of_card(scope: Scope, thing: str, state: Facts, more: Facts | None = None) -> Facts | None:
    if thing in scope.reader.players.values():
        return None
    if thing.endswith(" Token") and state == {"zone": "graveyard"}:  # A token that dies ceases to exist.
        owner, _, name = thing.rpartition("'s ")
        players = [owner] if owner else scope.reader.players.values()
        return {"zones": {player: {"battlefield": {name: 0}} for player in players}}
    return {"cards": {thing: whole}} if (whole := together(state, more or {})) else None


@terminal("size", longest=1)
def _size(_: Scope, written: str) -> Iterator[Reading]:
    if found := re.fullmatch(r"(-?[0-9]{1,9})/(-?[0-9]{1,9})", written):
        yield Reading({"power": int(found[1]), "toughness": int(found[2])})


rule(
    "step",
    "{player} (claims|says|thinks|insists|argues|affirme|dit|prétend|pense) [that|que|qu'] {facts}",
    to=lambda _, player, facts: {"player": player, "claim": facts},
)
rule(
    "step",
    "(expect|check|vérifier|on attend) [that|que|qu'] {facts}",
    to=lambda _, facts: {"expect": facts},
)
rule("facts", "{fact} [{:and} {facts}]", to=lambda _, fact, facts=None: together(fact, facts or {}))

words("subject", {SPEAKER: "she|he|they|elle|il"})
rule("subject", "{player}", to=lambda _, player: player)
rule(
    "fact",
    f"{{subject}} ({HAS}|holds|gets) [la] (priority|priorité)",
    to=lambda _, subject: {"priority": subject},
)
rule("fact", "(nobody has priority|personne n'a la priorité)", to=lambda _: {"priority": "nobody"})
rule(
    "fact",
    f"{{subject}} ({HAS}|{IS} (at|on|à)) ({{life:number}}|{{life:signed}}) [life|(point|points) de vie|pv]",
    to=lambda _, subject, life: {"life": {subject: life}},
)
rule(
    "fact",
    f"{{subject}} {HAS} {{number}} [marqueur|marqueurs] poison [counter|counters]",
    to=lambda _, subject, number: {"poison": {subject: number}},
)
rule(
    "fact",
    "{players} ([has|have] lost|loses|lose|(a|ont) perdu|perd) [the game|la partie]",
    to=lambda _, players: {"lost": players},
)
rule(
    "fact",
    "{subject} (is dead|est (mort|morte)|[has] lost|loses|a perdu) [the game|la partie]",
    to=lambda scope, subject: (
        {"lost": [subject]} if subject in (SPEAKER, *scope.reader.players.values()) else None
    ),
)
rule("fact", "(nobody [has] lost|personne n'a perdu)", to=lambda _: {"lost": []})
rule(
    "fact",
    "(it is|it's) [still] {whose} turn",
    "c'est [encore] (le|au) tour (de|d') {whose:player}",
    to=lambda _, whose: {"active": whose},
)
rule("fact", "(it is turn|it's turn|c'est le tour) {number}", to=lambda _, number: {"turn": number})
rule(
    "fact",
    "(it is|it's|we are in|c'est|on est (à|au|en|dans)) [still|encore] {moment}",
    to=lambda _, moment: (
        {"step": moment}
        if isinstance(moment, str)
        else {"active" if key == "player" else key: value for key, value in moment.items()}
    ),
)
rule("fact", "(the (stack|chain) is empty|la pile est vide)", to=lambda _: {"stack": []})
rule("fact", "(the (stack|chain) is|la pile contient) {things}", to=lambda _, things: {"stack": things})
rule(
    "fact",
    f"{{subject}} {HAS} ({{number}}|no) (card|cards|carte|cartes) {IN} {{zone}}",
    to=lambda _, subject, zone, number=0: {"zones": {subject: {zone: number}}},
)
rule(
    "fact",
    "{subject} [still] (controls|contrôle) {thing}",
    to=lambda _, subject, thing: {"cards": {thing: {"zone": "battlefield", "controller": subject}}},
)
rule(
    "fact",
    f"{{subject}} {HAS} {{name:thing}} {IN} {{zone}}",
    to=lambda _, subject, name, zone: {"cards": {f"{subject}'s {name}": {"zone": zone}}},
)
rule("fact", "{thing} {state} [(and|et) {more:state}]", to=_of_card)

words("keyword", KEYWORDS)
rule(
    "keywords",
    "[le|la|l'] {keyword} [{:and} {rest:keywords}]",
    to=lambda _, keyword, rest=(): [keyword, *rest],
)
words("dead", {"": "dead|destroyed|killed|countered|mort|morte|morts|détruit|détruite|détruits"})
words(
    "tapped",
    {True: "tapped|exhausted|engagé|engagée|engagés", False: "untapped|ready|dégagé|dégagée|dégagés"},
)
words(
    "role",
    {
        "attacking": "attacking|attaquant|attaquante",
        "blocking": "blocking",
        "blocked": "blocked|bloqué|bloquée",
    },
)
_state(f"({IS} {{:dead}}|dies|die|[has] died|meurt|meurent)", to=lambda: {"zone": "graveyard"})
_state(
    f"({IS_NOT} {{:dead}}|{IS} (alive|vivant|vivante|en vie)|survives|survived|survive|lives|survit)",
    to=lambda: {"zone": "battlefield"},
)
_state(f"{IS} (exiled|exilé|exilée|exilés)", to=lambda: {"zone": "exile"})
_state(f"{IS} {IN} {{zone}}", to=lambda zone: {"zone": zone})
_state(f"{IS} {{tapped}}", to=lambda tapped: {"tapped": tapped})
_state(f"{IS_NOT} {{tapped}}", to=lambda tapped: {"tapped": not tapped})
_state(f"{IS} {{role}} [{{thing}}]", to=lambda role, thing=True: {role: thing})
_state(f"{IS_NOT} {{role}}", to=lambda role: {role: False})
_state(f"{IS} unblocked", to=lambda: {"blocked": False})
_state(f"{IS} [a|an|un|une] {{size}}", to=lambda size: size)
_state(f"{IS} {{color}}", to=lambda color: {"colors": [color]})
_state(f"{HAS} {{keywords}}", to=lambda keywords: {"has": keywords})
_state(f"{HAS} (power|une force de) {{number}}", to=lambda number: {"power": number})
_state(f"{HAS} (toughness|une endurance de) {{number}}", to=lambda number: {"toughness": number})
_state(f"{HAS} {{number}} (damage|blessure|blessures) [on it]", to=lambda number: {"damage": number})
_state(
    f"({HAS}|{IS} (at|à)) {{number}} (loyalty|[de] loyauté)",
    to=lambda number: {"counters": {"loyalty": number}},
)
_state(
    f"{HAS} ({{number}}|a|an) ({{word}} (counter|counters)|(marqueur|marqueurs) {{word}}) [on it]",
    to=lambda word, number=1: {"counters": {word: number}},
)
