"""The symbols that every sentence is made of.

| symbol | value |
| --- | --- |
| `player`, `players`, `whose` | a name; a list of names; the name in "Ann's" |
| `thing`, `things` | a reference to a player or card; a list of them, with "two Islands" repeated |
| `number`, `signed` | an integer |
| `zone`, `moment` | a zone; what `at` and `go_to` take |
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from judge.names import fold
from judge.scenario.sentences.grammar import Reading, rule, terminal, words
from judge.scenario.sentences.scope import SPEAKER, Scope
from judge.scenario.stand_ins import stand_in
from judge.scenario.words import match_step

LOOSE = 1
"""The cost of a name that is shortened, or has an article before it."""
UNKNOWN = 10
"""The cost of each word of a name that nobody knows. Checking the step then says what is wrong."""
MOST_REPEATS = 5000

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_NOMBRES = "zero un deux trois quatre cinq six sept huit neuf dix onze douze"
_SPELT = {word: n for spelt in (_NUMBERS, _NOMBRES) for n, word in enumerate(spelt.split())} | {"une": 1}
_QUOTED = re.compile(r'"([^"]+)"|« ?([^«»]+?) ?»')
_NAME = re.compile(r"[^\W\d][\w.-]*")
_FRENCH_STEPS = {
    "untap": "dégagement",
    "upkeep": "entretien",
    "draw": "pioche",
    "main": "principale|première phase principale",
    "second_main": "(seconde|deuxième) phase principale",
    "combat": "début (du|de) combat",
    "declare_attackers": "déclaration des attaquants",
    "declare_blockers": "déclaration des bloqueurs",
    "first_strike_damage": "blessures d'initiative",
    "combat_damage": "blessures [de combat]",
    "end_of_combat": "fin (du|de) combat",
    "end": "fin [(du|de) tour]|end of the turn",
    "cleanup": "nettoyage",
    "attack": "attaque",
}


@terminal("player", longest=4)
def _player(scope: Scope, written: str) -> Iterator[Reading]:
    if name := scope.reader.players.get(fold(written)) or scope.reader.teams.get(fold(written)):
        yield Reading(name)
    elif _NAME.fullmatch(written):
        yield Reading(written, UNKNOWN)


@terminal("whose", longest=4)
def _whose(scope: Scope, written: str) -> Iterator[Reading]:
    if written.lower().endswith(("'s", "s'")):
        yield from _player(scope, written[: written.rindex("'")])


@terminal("name", longest=14)
def _name(scope: Scope, written: str) -> Iterator[Reading]:
    if written[0] in ",:;=" or written[-1] in ",:;=":
        return
    if quoted := _QUOTED.fullmatch(written):
        yield from (Reading(each.value) for each in _name(scope, quoted[1] or quoted[2]))
        return
    name, mark, number = written.partition("#")
    if exact := _exact(scope, name):
        yield Reading(exact + mark + number)
    elif loose := _shortened(scope, fold(name)):
        yield from (Reading(each + mark + number, LOOSE) for each in loose)
    elif stand_in(name):
        yield Reading(name)
    else:
        yield Reading(written, UNKNOWN * len(written.split()) + LOOSE)


def _exact(scope: Scope, name: str) -> str | None:
    folded = fold(name)
    known = scope.reader.players.get(folded) or scope.ids.get(folded) or scope.on_table.get(folded)
    if known or stand_in(name):
        return known
    if token := re.fullmatch(r"([^\W\d]+(?: [A-Z]\w+)?) (?i:token)", name):
        first = fold(name.split()[0])
        return (
            None
            if first in ("a", "an", "the", "her", "his", "their", *_SPELT)
            else f"{token[1].title()} Token"
        )
    return scope.card(name) or (name if scope.reader.is_card(name) else None)


def _shortened(scope: Scope, part: str) -> list[str]:
    """The cards on the table whose names start or end so: "Lawkeeper", "Liliana", "2/2"."""
    if len(part) < 3 or part == "the":
        return []
    return [
        name
        for folded, name in scope.on_table.items()
        if folded.startswith((f"{part} ", f"{part},")) or folded.endswith(f" {part}") or _is_size(part, name)
    ]


def _is_size(part: str, name: str) -> bool:
    creature = stand_in(name)
    return creature is not None and part == f"{creature.power}/{creature.toughness}"


@terminal("plural", longest=8)
def _plural(scope: Scope, written: str) -> Iterator[Reading]:
    spellings = (written[:-1], written[:-2], re.sub(r"(?<=\d)s\b", "", written))
    for singular in spellings if written.endswith("s") or spellings[2] != written else ():
        if singular.strip() and (name := _exact(scope, singular) or (stand_in(singular) and singular)):
            yield Reading(name, LOOSE)


@terminal("number", longest=1)
def _number(_: Scope, written: str) -> Iterator[Reading]:
    if re.fullmatch(r"[0-9]{1,12}[x×]?", written):
        yield Reading(int(written.rstrip("x×")))
    elif fold(written) in _SPELT:
        yield Reading(_SPELT[fold(written)])


@terminal("signed", longest=1)
def _signed(_: Scope, written: str) -> Iterator[Reading]:
    if found := re.fullmatch(r"([+\-−–])([0-9]{1,12})|0", written):
        yield Reading(int(found[2] or 0) * (1 if found[1] == "+" else -1))


@terminal("word", longest=1)
def _word(_: Scope, written: str) -> Iterator[Reading]:
    yield Reading(written, LOOSE)


@terminal("step_name", longest=6)
def _step(scope: Scope, written: str) -> Iterator[Reading]:
    if not fold(written).startswith("the ") and (step := match_step(written, scope.vocabulary)):
        yield Reading(step)


def _french_step(scope: Scope, step: str) -> str | None:
    return match_step(step, scope.vocabulary)


def _moment(_: Scope, step: str, whose: str | None = None, turn: int | None = None) -> Any:
    details = {key: value for key, value in (("player", whose), ("turn", turn)) if value is not None}
    return details | {"step": step} if details else step


def _owned(_: Scope, whose: str, name: str) -> str:
    return f"{whose}'s {name}"


words("article", {"": "a|an|the|le|la|les|l'|un|une"})
words("and", {"": "[,] (and|et)|,"})
words("whose", {SPEAKER: "(her|his|their|son|sa|ses) [own|propre]"})
words("thing", {SPEAKER: "herself|himself|themselves|themself|elle-même|lui-même"})
rule("players", "{player} [{:and} {rest:players}]", to=lambda _, player, rest=(): [player, *rest])

rule("name", "[le|un] jeton {word}", to=lambda _, word: f"{word.title()} Token")
rule("thing", "[{:article}] {name}", to=lambda _, name: name)
rule("thing", "{whose} {name}", to=_owned)
rule(
    "thing",
    "[{:article}] {name} (de|d'|of) {whose:player}",
    to=lambda _, name, whose: _owned(_, whose, name),
)
rule("some", "{thing}", to=lambda _, thing: [thing])
rule(
    "some",
    "{number} ({name}|{name:plural})",
    to=lambda _, number, name: [name] * number if 0 < number <= MOST_REPEATS else None,
)
rule("things", "{some} [{:and} {rest:things}]", to=lambda _, some, rest=(): [*some, *rest])

words(
    "zone",
    {
        "battlefield": "battlefield|play|champ de bataille|jeu",
        "hand": "hand|main",
        "graveyard": "graveyard|cimetière",
        "exile": "exile|exil",
        "library": "library|deck|bibliothèque",
        "stack": "stack|chain|pile",
        "command": "command zone|zone de commandement",
    },
)

words("french_step", _FRENCH_STEPS)
rule("step_name", "[(étape|phase) [de|d'|des|du]] {step:french_step}", to=_french_step)
rule(
    "moment",
    "[the|le|la|l'|{whose}] [next|prochain|prochaine] {step:step_name} [(of|du) (turn|tour) {turn:number}]",
    "[le|la|l'] {step:step_name} (de|d') {whose:player}",
    to=_moment,
)
rule(
    "moment",
    "[the] end of {whose} turn",
    "[la] fin du tour (de|d') {whose:player}",
    to=lambda _, whose: _moment(_, "end", whose),
)
