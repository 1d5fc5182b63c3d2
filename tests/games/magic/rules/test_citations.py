"""Rule names in the code are defined, and their numbers are in the rule books."""

import ast
import re

import pytest
from places import ROOT, SHARED

from judge.games.magic.rules.combat.evasion import CAN_BLOCK
from judge.games.magic.rules.refusals import STAGES
from judge.games.magic.ruleset import RULESET
from judge.games.magic.verbs import HANDLERS

BOOKS = SHARED / "data" / "rules"
EDITIONS = ("current", "2014")
RULE_ARGUMENT = {
    "Illegal": 0,
    "Question": 3,
    "by_keyword": 2,
    "combatant": 5,
    "misplaced": 0,
    "numbers": None,
    "refused": 0,
    "require_allowed": 2,
    "require_condition": 2,
    "require_priority": 1,
    "require_sorcery_timing": 2,
    "require_untapped_creature": 1,
    "tell": 3,
}
"""Where each function takes rule names, besides a `rule` or `rules` keyword. None: everywhere."""
BUILT_AT_RUN_TIME = {
    *(f"keyword.{keyword}" for keyword in CAN_BLOCK),
    *(f"priority.{why}" for why in ("first", "resolved", "kept", "passed")),
    *(f"quiet.{step}" for step in ("untap", "cleanup")),
    *(f"state.{why}" for why in ("toughness", "loyalty", "aura", "legend")),
    *(f"state.{why}" for why in RULESET.complete().losses),
    *(f"designation.{word}" for word in RULESET.complete().designations),
    *(rule for rules in STAGES.values() for rule in rules),
    *(rule for _, _, rule in HANDLERS.values()),
}


def numbers_in(book):
    if not BOOKS.is_dir():
        pytest.skip("the rule books are not here")
    text = (BOOKS / book).read_text(encoding="utf-8", errors="replace")
    return set(re.findall(r"^\s*(\d+\.\d+[a-z]?)\.? ", text, re.M))


def literals(node):
    match node:
        case ast.Constant(str() as name) if name:
            yield name
        case ast.Tuple(parts) | ast.List(parts):
            for part in parts:
                yield from literals(part)
        case ast.IfExp(_, one, other):
            yield from (*literals(one), *literals(other))


def cited(source):
    for node in ast.walk(ast.parse(source)):
        places = []
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in ("rule", "rules"):
            places = [node.value]
        elif isinstance(node, ast.Call):
            places = [keyword.value for keyword in node.keywords if keyword.arg in ("rule", "rules")]
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            if name in RULE_ARGUMENT:
                at = RULE_ARGUMENT[name]
                places += node.args if at is None else node.args[at : at + 1]
        for place in places:
            yield from literals(place)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_number_is_in_its_book(edition):
    known = numbers_in(f"comprehensive-{edition}.txt")
    known |= {f"MTR {section}" for section in numbers_in("tournament-rules.txt")}
    known |= {f"IPG {section}" for section in numbers_in("infraction-procedure-guide.txt")}
    numbers = {name: RULESET.number(name, edition) for name in RULESET.citations}
    assert {name: each for name, each in numbers.items() if each and each not in known} == {}


def test_every_name_has_a_number_in_some_edition():
    assert [name for name, numbers in RULESET.citations.items() if not any(numbers)] == []


def test_every_name_that_the_code_cites_is_defined():
    folders = ("games/magic", "kernel", "referee")
    files = [file for folder in folders for file in (ROOT / "judge" / folder).rglob("*.py")]
    used = {name for file in files for name in cited(file.read_text(encoding="utf-8"))}
    assert len(used) > 100
    assert (used | BUILT_AT_RUN_TIME) - RULESET.citations.keys() == set()


def test_the_scan_sees_each_way_of_citing():
    source = 'Illegal(("a", "b"), "key"); game.log("kind", "key", rule="c" if x else "d"); rule = "e"'
    assert set(cited(source)) == set("abcde")
