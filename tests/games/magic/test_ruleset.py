"""Whatever the reader can produce, the engine has a meaning for."""

import ast
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

import judge.games.magic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Condition, Effect, Filter, Quantity, Ref
from judge.games.magic.model.continuous import Change, CopyOf, Outcome, Retain
from judge.games.magic.oracle import grammar
from judge.games.magic.rules.evaluate.core import CONDITIONS, EFFECTS, FILTERS, QUANTITIES, REFS
from judge.games.magic.rules.keywords import MEANINGS
from judge.games.magic.rules.layers.changes import CHANGES, LAYER_OF
from judge.games.magic.rules.replacement import OUTCOMES

for module in walk_packages(judge.games.magic.__path__, "judge.games.magic."):
    import_module(module.name)

REGISTRIES = {
    Effect: EFFECTS,
    Filter: FILTERS,
    Ref: REFS,
    Quantity: QUANTITIES,
    Condition: CONDITIONS,
    Change: CHANGES,
    Outcome: OUTCOMES,
}
SETTLED_EARLIER = {CopyOf}
"""Turned into another part before the registry could see it."""
ONLY_IN_COPIES = {Retain}


def kinds_of(base):
    """The reader's own placeholders never leave it."""
    for kind in base.__subclasses__():
        if kind.__module__.startswith("judge.games") and ".oracle" not in kind.__module__:
            yield kind
        yield from kinds_of(kind)


def keywords_in_tables():
    for symbol in ("keyword", "keyword_name", "costed_keyword", "numbered_keyword"):
        for entries in grammar.GRAMMAR.tables[symbol].values():
            for _, value in entries:
                yield value.name if isinstance(value, Keyword) else value


def keywords_in_code():
    for file in Path(judge.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Keyword"), [ast.Constant(name), *_]):
                    yield name


@pytest.mark.parametrize("base", REGISTRIES, ids=lambda base: base.__name__)
def test_every_kind_of_part_has_its_case(base):
    kinds = set(kinds_of(base))
    assert len(kinds) > 5
    assert kinds - SETTLED_EARLIER - REGISTRIES[base].cases.keys() == set()


def test_every_change_has_its_layer():
    assert CHANGES.cases.keys() - LAYER_OF.keys() - ONLY_IN_COPIES == set()


def test_every_keyword_has_a_meaning():
    names = {*keywords_in_tables(), *keywords_in_code()}
    assert len(names) > 100
    assert names - MEANINGS.keys() == set()
