"""The ruleset lists every module, and has a meaning for whatever the reader can produce."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

import judge.games.magic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Condition, Effect, Filter, Quantity, Ref
from judge.games.magic.model.continuous import Change, CopyOf, Outcome
from judge.games.magic.model.effects import Draw
from judge.games.magic.model.filters import KindOfCreature
from judge.games.magic.model.stacking import OwnTargets
from judge.games.magic.rules.registry import Rules, Ruleset
from judge.games.magic.ruleset import RULESET, grammar, mechanics

MODULES = [
    import_module(each.name) for each in walk_packages(judge.games.magic.__path__, "judge.games.magic.")
]
NEVER_MET = {CopyOf, KindOfCreature, OwnTargets}
"""Each is turned into another part first, or is only a base."""


def exported(name):
    return {module.__name__: vars(module)[name] for module in MODULES if name in vars(module)}


def kinds_of(base):
    """The reader's own placeholders never leave it."""
    for kind in base.__subclasses__():
        if kind.__module__.startswith("judge.games") and ".oracle" not in kind.__module__:
            yield kind
        yield from kinds_of(kind)


def keywords_in_tables():
    for symbol in ("keyword", "keyword_name", "costed_keyword", "numbered_keyword"):
        for entries in grammar().tables[symbol].values():
            for _, value in entries:
                yield value.name if isinstance(value, Keyword) else value


def keywords_in_code():
    for file in Path(judge.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Keyword"), [ast.Constant(name), *_]):
                    yield name


@pytest.mark.parametrize("base", [Effect, Filter, Ref, Quantity, Condition, Change, Outcome])
def test_every_kind_of_part_has_a_meaning(base):
    kinds = set(kinds_of(base))
    assert len(kinds) > 5
    assert kinds - NEVER_MET - RULESET.complete().meanings.keys() == set()


def test_every_keyword_has_a_meaning():
    names = {*keywords_in_tables(), *keywords_in_code()}
    assert len(names) > 100
    assert names - RULESET.keywords.keys() == set()


def test_every_mechanic_is_listed():
    assert [name for name, mechanic in exported("MECHANIC").items() if mechanic not in mechanics()] == []


def test_every_module_of_rules_is_listed():
    for name, rules in exported("RULES").items():
        for table, added in vars(rules).items():
            assert all(each in getattr(RULESET.complete(), table) for each in added), name


def test_every_module_of_phrases_is_listed():
    for name, book in exported("PHRASES").items():
        assert all(
            each in grammar().rules[symbol] for symbol, rules in book.rules.items() for each in rules
        ), name
        assert all(check in grammar().checks for check in book.checks), name


def test_a_ruleset_takes_the_rest_when_it_is_asked_for_a_keyword_or_a_rule_that_it_lacks():
    first, later = Rules({"early": ("1", None)}), Rules({"late": ("2", None)})
    later.keyword("resting")(lambda keyword: ())
    later.effect(Draw)(lambda effect, ctx: None)
    for asking in (lambda rules: rules.meaning(Keyword("resting")), lambda rules: rules.number("late", "")):
        rules = Ruleset(first, whole=lambda: Ruleset(first, later))
        held = rules.meanings
        assert rules.number("early", "current") == "1" and not rules.is_whole
        assert asking(rules) in ((), "2") and rules.is_whole and Draw in held


def test_two_modules_cannot_define_one_thing():
    one, other = Rules(), Rules()
    for rules in (one, other):
        rules.effect(Draw)(lambda effect, ctx: None)
    with pytest.raises(ValueError, match="Draw"):
        Ruleset(one, other)


def test_the_general_rules_load_no_mechanic():
    code = (
        "import sys, judge.games.magic.rules.turn, judge.games.magic.oracle.grammar;"
        "print([name for name in sys.modules if '.mechanics' in name])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
