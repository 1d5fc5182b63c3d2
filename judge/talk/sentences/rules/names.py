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
from judge.scenario.stand_ins import NOUNS, stand_in
from judge.scenario.words import match_step
from judge.talk.sentences.grammar import Meaning, SentenceParser, known_words, rule, terminal, words
from judge.talk.sentences.scope import SPEAKER, Scope

LOOSE = 1
"""The cost of a name that is shortened, or has an article before it."""
UNKNOWN = 10
"""The cost of each word of a name that nobody knows. Checking the step then says what is wrong."""
MOST_REPEATS = 5000
MOST_APOSTROPHES = 3
"""As in "Ann's Gideon's Lawkeeper's"."""
NOT = "((does|do|did|will) not|doesn't|don't|didn't|won't|doesnt|dont)"
OF = "(de|d'|du)"

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_NOMBRES = "zero un deux trois quatre cinq six sept huit neuf dix onze douze"
_SPELT = {word: n for spelt in (_NUMBERS, _NOMBRES) for n, word in enumerate(spelt.split())} | {"une": 1}
_QUOTED = re.compile(r'"([^"]+)"|« ?([^«»]+?) ?»')
_NAME = re.compile(r"[^\W\d][\w.-]*")
_SMALL_WORDS = """i me my you he she they him her his them their it its we the a an and then that this who
what nobody everyone both all no not je j' moi tu il elle ils lui on le la les l' un une et que qu' qui ca
commander commandant"""
NO_NAMES = frozenset(_SMALL_WORDS.split())
"""No player is called so."""
_OPEN_ENDS = ("the", "a", "an", "and", "et", "with", "avec", "qu'", "l'", "d'")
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
    "combat_damage": "(blessures|dégâts) [de combat]",
    "end_of_combat": "fin (du|de) combat",
    "end": "fin [(du|de) tour]|end of the turn",
    "cleanup": "nettoyage",
    "attack": "attaque",
}


class Theirs(str):
    """A reference made with "her", "his" or "their", and without "own"."""


@terminal("player", longest=4)
def _player(scope: Scope, written: str) -> Iterator[Meaning]:
    folded, reader = fold(written), scope.reader
    if name := reader.players.get(folded) or reader.teams.get(folded) or scope.persons.get(folded):
        yield Meaning(name)
    elif folded in NO_NAMES or folded in scope.on_table or (written.islower() and folded in known_words()):
        return
    elif _NAME.fullmatch(written):
        yield Meaning(written, UNKNOWN)


@terminal("whose", longest=4)
def _whose(scope: Scope, written: str) -> Iterator[Meaning]:
    if written.lower().endswith(("'s", "s'")):
        yield from _player(scope, written[: written.rindex("'")])
    elif fold(written) in ("my", "mon", "ma", "mes"):
        yield from _player(scope, "I")


@terminal("source's", longest=14)
def _sources(scope: Scope, written: str) -> Iterator[Meaning]:
    """ "Dark Confidant's", which is read again without its ending."""
    if written.lower().endswith(("'s", "s'")) and written.count("'") <= MOST_APOSTROPHES:
        yield from SentenceParser(scope, written[: written.rindex("'")]).meanings("plain_thing")


@terminal("name", longest=14)
def _name(scope: Scope, written: str) -> Iterator[Meaning]:
    if written[0] in ",:;=" or written[-1] in ",:;=":
        return
    if quoted := _QUOTED.fullmatch(written):
        yield from (Meaning(each.value) for each in _name(scope, quoted[1] or quoted[2]))
        return
    name, mark, number = written.partition("#")
    if exact := _exact(scope, name):
        yield Meaning(exact + mark + number, LOOSE * (fold(name) in scope.meant))
    elif loose := _shortened(scope, fold(name)):
        yield from (Meaning(each + mark + number, LOOSE) for each in loose)
    elif stand_in(name):
        yield Meaning(name)
    elif fold(written.split()[-1]) not in _OPEN_ENDS and not written.lower().startswith("l'"):
        yield Meaning(written, UNKNOWN * len(written.split()) + LOOSE)


def _exact(scope: Scope, name: str) -> str | None:
    folded = fold(name)
    known = scope.reader.players.get(folded) or scope.ids.get(folded) or scope.on_table.get(folded)
    known = known or scope.meant.get(folded) or scope.persons.get(folded)
    if known or stand_in(name) or folded in NO_NAMES:
        return known
    if token := re.fullmatch(r"([^\W\d]+(?: [A-Z]\w+)?) (?i:token)", name):
        first = fold(name.split()[0])
        return (
            None
            if first in ("a", "an", "the", "her", "his", "their", "my", "other", *_SPELT)
            else f"{token[1].title()} Token"
        )
    if name.islower() and folded in known_words() and fold(scope.card(name) or "") != folded:
        return None  # "Commander" is also a card's French name.
    return scope.card(name) or (name if scope.reader.is_card(name) else None)


def _shortened(scope: Scope, part: str) -> list[str]:
    """The cards on the table whose names start or end so: "Lawkeeper", "Liliana", "2/2"."""
    if len(part) < 3 or part in NO_NAMES:
        return []
    return [
        name
        for folded, name in scope.on_table.items()
        if folded.startswith((f"{part} ", f"{part},"))
        or folded.endswith(f" {part}")
        or _describes(part, name)
    ]


def _describes(part: str, name: str) -> bool:
    """Whether a stand-in goes by that size, or by "flier"."""
    if (creature := stand_in(name)) is None:
        return False
    size = f"{creature.power}/{creature.toughness}"
    return part in (size, f"{size} token" if creature.token else size) or (
        NOUNS.get(part) in creature.details.get("keywords", ())
    )


@terminal("plural", longest=8)
def _plural(scope: Scope, written: str) -> Iterator[Meaning]:
    spellings = (written[:-1], written[:-2], re.sub(r"(?<=\d)s\b", "", written))
    for singular in spellings if written.endswith("s") or spellings[2] != written else ():
        if singular.strip():
            yield from (
                Meaning(name, LOOSE + cost) for name, cost in _name(scope, singular) if cost < UNKNOWN
            )


@terminal("number", longest=1)
def _number(_: Scope, written: str) -> Iterator[Meaning]:
    if re.fullmatch(r"[0-9]{1,12}[x×]?", written):
        yield Meaning(int(written.rstrip("x×")))
    elif fold(written) in _SPELT:
        yield Meaning(_SPELT[fold(written)])


@terminal("signed", longest=1)
def _signed(_: Scope, written: str) -> Iterator[Meaning]:
    if found := re.fullmatch(r"([+\-−–])([0-9]{1,12})|0", written):
        yield Meaning(int(found[2] or 0) * (1 if found[1] == "+" else -1))


@terminal("word", longest=1)
def _word(_: Scope, written: str) -> Iterator[Meaning]:
    yield Meaning(written, LOOSE)


@terminal("step_name", longest=6)
def _step(scope: Scope, written: str) -> Iterator[Meaning]:
    if not fold(written).startswith("the ") and (step := match_step(written, scope.vocabulary)):
        yield Meaning(step)


def _french_step(scope: Scope, step: str) -> str | None:
    return match_step(step, scope.vocabulary)


def _moment(scope: Scope, step: str, whose: str | None = None, turn: int | None = None) -> Any:
    if whose == SPEAKER and step == "end" and scope.earlier:
        whose = None  # "At the end of her turn" may be said of either player, and means the turn under way.
    details = {key: value for key, value in (("player", whose), ("turn", turn)) if value is not None}
    return details | {"step": step} if details else step


def _owned(_: Scope, whose: str, name: str) -> str:
    return f"{whose}'s {name}"


def _theirs(scope: Scope, whose: str, name: str) -> str:
    return (Theirs if whose == SPEAKER else str)(_owned(scope, whose, name))


def _counted(_: Scope, number: int, name: str) -> list[str] | None:
    """ "2 life" is not two of the card Life."""
    is_a_thing = fold(name) not in known_words() or stand_in(name)
    return [name] * number if is_a_thing and 0 < number <= MOST_REPEATS else None


words("article", {"": "a|an|the|le|la|les|l'|un|une"})
words("and", {"": "[,] (and|et)|,"})
words("whose", {SPEAKER: "her|his|their|son|sa|ses"})
words("thing", {SPEAKER: "herself|himself|themselves|themself|elle-même|lui-même"})
rule("players", "{player} [{:and} {rest:players}]", to=lambda _, player, rest=(): [player, *rest])

rule("name", "[le|un] jeton {word}", to=lambda _, word: f"{word.title()} Token")
rule("plain_thing", "[{:article}] {name}", to=lambda _, name: name)
rule("plain_thing", "{whose} {name}", "[{:article}] {name} (de|d') {whose:player}", to=_theirs)
rule("plain_thing", "{whose} (own|propre) {name}", to=_owned)
rule(
    "plain_thing",
    "[{:article}] {name} of {whose:player}",
    to=lambda scope, name, whose: _owned(scope, whose, name) if whose in scope.players else None,
)
rule("thing", "{plain_thing}", to=lambda _, plain_thing: plain_thing)
rule("some", "{thing}", to=lambda _, thing: [thing])
rule("some", "[her|his|their|my|the|ses|mes|les] {number} ({name}|{name:plural})", to=_counted)
rule("some", "both [the] ({name}|{name:plural})", to=lambda scope, name: _counted(scope, 2, name))
rule("things", "{some} [{:and} {rest:things}]", to=lambda _, some, rest=(): [*some, *rest])

words(
    "zone",
    {
        "battlefield": "battlefield|play|board|table|champ de bataille|jeu",
        "hand": "hand|main",
        "graveyard": "graveyard|graveyards|yard|cimetière",
        "exile": "exile|exil",
        "library": "library|deck|bibliothèque",
        "stack": "stack|chain|pile",
        "command": "command zone|zone de commandement",
    },
)

words("french_step", _FRENCH_STEPS)
rule("step_name", "(eot|end of turn)", to=lambda scope: _french_step(scope, "end"))
rule("step_name", "[(étape|phase) [de|d'|des|du]] {step:french_step}", to=_french_step)
rule(
    "moment",
    "[the|le|la|l'|{whose} [own]] [next|prochain|prochaine] {step:step_name} [(of|du) (turn|tour)"
    " {turn:number}]",
    "[le|la|l'] {step:step_name} (de|d') {whose:player}",
    to=_moment,
)
rule(
    "moment",
    "[the] end of {whose} turn",
    "[la] fin (du tour (de|d') {whose:player}|de {whose} tour)",
    to=lambda scope, whose: _moment(scope, "end", whose),
)
