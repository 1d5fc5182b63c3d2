"""Claims and expectations. A `fact` has the value that `claim` and `expect` take."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from judge.scenario.stand_ins import KEYWORDS
from judge.talk.sentences.grammar import Meaning, rule, terminal, words
from judge.talk.sentences.rules.names import NOT
from judge.talk.sentences.scope import SPEAKER, Scope

Facts = dict[str, Any]
IS = "(is|are|am|est|sont|suis) [still|now|already|encore|toujours]"
IS_NOT = "(is not|isn't|are not|aren't|is no longer|n'est pas|n'est plus|ne sont pas)"
HAS = "[still|also|only] (has|have|a|ai|ont) [got|encore|aussi]"
IN = "(in|on|en|au|dans|sur) [the|a|her|his|their|my|le|la|l'|son|sa|mon|ma]"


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
    if thing.lower().endswith(" token") and state == {
        "zone": "graveyard"
    }:  # A token that dies ceases to exist.
        owner, _, name = thing.rpartition("'s ")
        players = [owner] if owner else scope.reader.players.values()
        return {"zones": {player: {"battlefield": {name: 0}} for player in players}}
    return {"cards": {thing: whole}} if (whole := together(state, more or {})) else None


def _of_cards(scope: Scope, things: list[str], state: Facts, more: Facts | None = None) -> Facts | None:
    whole: Facts | None = {}
    for thing in things:
        said = _of_card(scope, thing, state, more)
        whole = None if said is None or whole is None else together(whole, said)
    return whole if len(set(things)) == len(things) else None


def _is_player(scope: Scope, subject: str) -> bool:
    return subject in (SPEAKER, *scope.players)


def _life_after(scope: Scope, subject: str, change: int) -> Facts | None:
    """Counted from the start of the script."""
    setup = scope.setup
    start = {each.name: each.details.get("life", scope.guide.starting_life()) for each in setup.players}
    life = start.get(subject, next(iter(start.values())) if len(set(start.values())) == 1 else None)
    known = not setup.teams and _is_player(scope, subject)
    return {"life": {subject: life + change}} if known and life is not None else None


def _countered(scope: Scope, thing: str) -> Facts | None:
    """An instant ends in the graveyard whether it is countered or not, so its zone would not tell."""
    permanent = scope.guide.zone(scope.parts(thing)[1]) == "battlefield"
    return _of_card(scope, thing, {"zone": "graveyard"}) if permanent else None


def _wins(scope: Scope, subject: str) -> Facts | None:
    if subject == SPEAKER:
        return {"won": subject}
    return {"lost": [each for each in scope.players if each != subject]} if subject in scope.players else None


def _claim(scope: Scope, player: str, facts: Facts) -> Facts | None:
    if "won" in facts:
        rest = {key: value for key, value in facts.items() if key != "won"}
        facts = rest | {"lost": [each for each in scope.players if each != player]}
    return {"player": player, "claim": facts}


@terminal("size", longest=1)
def _size(_: Scope, written: str) -> Iterator[Meaning]:
    if found := re.fullmatch(r"(-?[0-9]{1,9})/(-?[0-9]{1,9})", written):
        yield Meaning({"power": int(found[1]), "toughness": int(found[2])})


rule(
    "step",
    "[but|mais] {player} (claim~|say|says|said|think|thinks|insist~|argue~|believe~|affirm~er|dit|dis|prétend"
    "|pens~er|soutient) [that|que|qu'] {facts}"
    " [[,] (because|since|parce (que|qu')|car) {:token_words}]",
    to=_claim,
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
    f"{{subject}} ({HAS}|{IS} [down] (at|on|to|à)) ({{life:number}}|{{life:signed}}) [life|(point"
    f"|points) de vie|pv]",
    to=lambda _, subject, life: {"life": {subject: life}},
)
rule(
    "fact",
    f"{{subject}} ({HAS}|get|gets|{IS} (at|on)) ({{so_many}}|no) [marqueur|marqueurs] poison"
    f" [counter|counters]",
    to=lambda _, subject, so_many=0: {"poison": {subject: so_many}},
)
rule(
    "fact",
    "{players} ([has|have] lost|loses|lose|(a|ont) perdu|perd) [the game|la partie]",
    to=lambda _, players: {"lost": players},
)
rule(
    "fact",
    f"{{subject}} ({IS} (dead|mort|morte)|die|dies|meurt|[has] lost|lose|loses|a perdu) [the game|la partie]",
    to=lambda scope, subject: {"lost": [subject]} if subject in scope.players else None,
)
rule(
    "fact",
    f"{{subject}} ({IS} (alive|en vie|vivant|vivante)|{IS_NOT} (dead|mort|morte)|survive~|lives|survit"
    f"|{NOT} (die|lose))",
    to=lambda scope, subject: (
        {"lost": []} if _is_player(scope, subject) and len(scope.players) == 2 else None
    ),
)
rule(
    "fact",
    "{subject} (win|wins|[has|have] won|gagn~er) [the game|la partie]",
    to=_wins,
)
rule(
    "fact",
    "{subject} [only] (take|takes|took|prend|prends|subit) ({number}|no) [damage|blessure|blessures|dégâts]",
    f"{{subject}} {NOT} take [any] damage",
    to=lambda scope, subject, number=0: _life_after(scope, subject, -number),
)
rule(
    "fact",
    "{subject} [still] {life_change} ({number}|no) (life|(point|points) de vie)",
    to=lambda scope, subject, life_change, number=0: _life_after(
        scope, subject, number if life_change == "gain_life" else -number
    ),
)
rule(
    "fact",
    "{subject} (go|goes|went) [down|up] to {number}",
    to=lambda _, subject, number: {"life": {subject: number}},
)
rule(
    "fact",
    "{subject} (get|gets|got) {so_many} ({name}|{name:plural})",
    to=lambda _, subject, so_many, name: (
        {"zones": {subject: {"battlefield": {name: so_many}}}} if name.endswith(" Token") else None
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
    "{subject} [still] (control|controls|contrôle) {thing}",
    to=lambda _, subject, thing: {"cards": {thing: {"zone": "battlefield", "controller": subject}}},
)
rule(
    "fact",
    f"{{subject}} {HAS} {{name:thing}} {IN} {{zone}}",
    to=lambda _, subject, name, zone: {"cards": {f"{subject}'s {name}": {"zone": zone}}},
)
rule("fact", "{things} [both] {state} [(and|et) {more:state}]", to=_of_cards)
rule("fact", f"{{thing}} ({IS}|was|gets) (countered|contrecarré|contrecarrée|contré)", to=_countered)

words("keyword", KEYWORDS)
rule(
    "keywords",
    "[le|la|l'] {keyword} [{:and} {rest:keywords}]",
    to=lambda _, keyword, rest=(): [keyword, *rest],
)
words("dead", {"": "dead|destroyed|killed|mort|morte|morts|détruit|détruite|détruits"})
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
_state(
    f"({IS} {{:dead}}|dies|die|[has] died|(falls|fall) off|meurt|meurent)", to=lambda: {"zone": "graveyard"}
)
_state(
    f"({IS_NOT} {{:dead}}|{IS} (alive|vivant|vivante|en vie)|survive~|live|lives|survit"
    f"|({NOT}|can't|cannot) (die|fall off)|(stay~|remain~|reste) [on|{IN} (battlefield|play|jeu)]"
    f"|ne meurt pas)",
    to=lambda: {"zone": "battlefield"},
)
_state(f"{IS} (exiled|exilé|exilée|exilés)", to=lambda: {"zone": "exile"})
_state(f"({IS} {IN}|(go|goes|went) to [the|her|his|their]|va au) {{zone}}", to=lambda zone: {"zone": zone})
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
