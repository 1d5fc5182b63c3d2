"""The notation in which a reading gives parts: `May(Draw(2), by=EACH_PLAYER)`.

It looks like Python, but nothing in it is run. It can only name parts, and each field is checked against
its type. What a field expects also gives a meaning to these:

| written | where this is expected | is |
| --- | --- | --- |
| `'nonland permanent'` | a part | those words, as the grammar reads them |
| `[a, b]` | an instruction | one after the other |
| `a and b`, `a or b`, `not a` | a description or a condition | |
| `a + b`, `a - b`, `a * b`, `-a`; `a >= b` | an amount; a condition | |
| a reference | a description | `Among` it |
| one thing | several | a list of one |
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from inspect import Parameter, isfunction, signature
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import Sum, Times
from judge.games.magic.model.base import (
    Ability,
    Amount,
    Condition,
    Continuous,
    Effect,
    Filter,
    Node,
    Quantity,
    Ref,
)
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Untrue
from judge.games.magic.model.continuous import Change
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import Among, Comparison, Not, all_of, any_of
from judge.games.magic.model.flow import Note, Reflexive, seq
from judge.games.magic.model.refs import Remembered, That
from judge.games.magic.model.stacking import OwnTargets
from judge.games.magic.oracle import lines
from judge.games.magic.oracle.discourse import Pronoun, Unclear, resolve
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.tokens import tokenize
from judge.names import nearest
from judge.parser import Parser, TooAmbiguous
from judge.record import say

TARGETS = tuple(That(f"target {place}") for place in range(1, 5))
"""`TARGET_1`, `TARGET_2`...: a target that the ability has already, by its place."""
_PRONOUNS = {"IT": Pronoun(0), "THEM": Pronoun(0, plural=True), "THAT_PLAYER": Pronoun(0, "player")}
_MENTIONS = {
    name.upper().replace(" ", "_"): That(name) for name in ("each", "item", "subject", "kept", "kept too")
}
_MODULES = "abilities amounts card choices conditions effects events filters flow piles refs"
_SYMBOLS: dict[type, tuple[str, ...]] = {
    Filter: ("either_number", "player_noun", "qualifier", "adjective"),
    Ref: ("objects", "player", "mixed_target"),
    Quantity: ("amount",),
    Condition: ("condition",),
    Effect: ("sentence", "instructions", "cost"),
    On: ("trigger",),
    Change: ("traits",),
    Continuous: ("static_effect",),
}
_COMPARISONS: dict[type, Comparison] = {ast.Lt: "<", ast.LtE: "<=", ast.Eq: "=", ast.GtE: ">=", ast.Gt: ">"}


class Miswritten(ValueError):
    """A reading that cannot be used, and why."""

    def __init__(self, key: str, **facts: object) -> None:
        super().__init__(key, facts)
        self.reason = say(f"supplied.{key}", **facts)


def build(book: Phrasebook, source: str, expected: Any = Node) -> Any:
    try:
        return _Builder(book).build(ast.parse(f"({source}\n)", mode="eval").body, expected)
    except Miswritten:
        raise
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Miswritten("syntax", text=source) from error


class _Builder:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book

    def build(self, node: ast.expr, expected: Any) -> Any:
        options = _options(expected)
        several = next((each for each in options if get_origin(each) is tuple), None)
        if isinstance(node, ast.Tuple | ast.List) and several:
            return self._several(node, get_args(several))
        if several and not (isinstance(node, ast.Constant) and node.value is None):
            options += _options(get_args(several)[0])
        value = self._value(node, options)
        if Filter in options and isinstance(value, Ref):
            value = Among(value)
        for each in (value, (value,)):
            if _fits(each, expected):
                return each
        raise Miswritten("wrong_kind", text=ast.unparse(node), kinds=[_called(each) for each in options])

    def _several(self, node: ast.Tuple | ast.List, kinds: tuple[Any, ...]) -> tuple[Any, ...]:
        if kinds[-1] is Ellipsis:
            if isinstance(kinds[0], type) and issubclass(kinds[0], Node):
                return tuple(each for item in node.elts for each in self._items(item, kinds[0]))
            kinds = kinds[:1] * len(node.elts)
        return tuple(self.build(item, kind) for item, kind in zip(node.elts, kinds, strict=True))

    def _items(self, node: ast.expr, kind: type[Node]) -> Any:
        """Words may give more than one. A list of instructions inside a list, such as a mode, stays one."""
        if kind is Effect and isinstance(node, ast.List):
            return (self.build(node, Effect),)
        return self.build(node, tuple[kind, ...])  # type: ignore[valid-type]

    def _value(self, node: ast.expr, options: list[Any]) -> Any:
        match node:
            case ast.Constant(str(words)) if not any(_fits(words, each) for each in options):
                return self._read(words, options)
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return _named(name)
            case ast.Call(ast.Name(name), arguments, keywords):
                return self._made(name, arguments, keywords)
            case ast.List(items):
                return seq(*(self.build(each, Effect) for each in items))
            case ast.BoolOp(operator, items):
                return self._joined(isinstance(operator, ast.And), items, options)
            case ast.UnaryOp(ast.Not(), inner):
                part = self.build(inner, _logical(options))
                return Untrue(part) if isinstance(part, Condition) else Not(part)
            case ast.UnaryOp(ast.USub(), inner):
                return _negative(self.build(inner, Amount))
            case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() as operator, right):
                first, second = self.build(left, Amount), self.build(right, Amount)
                if isinstance(operator, ast.Mult):
                    return Times(first, second)
                return Sum((first, second if isinstance(operator, ast.Add) else _negative(second)))
            case ast.Compare(left, [comparison], [right]) if type(comparison) in _COMPARISONS:
                return Compare(
                    self.build(left, Amount), _COMPARISONS[type(comparison)], self.build(right, Amount)
                )
        raise Miswritten("syntax", text=ast.unparse(node))

    def _joined(self, both: bool, items: list[ast.expr], options: list[Any]) -> Filter | Condition:
        first = self.build(items[0], _logical(options))
        kind = Condition if isinstance(first, Condition) else Filter
        parts = (first, *(self.build(each, kind) for each in items[1:]))
        if kind is Condition:
            return AllTrue(parts) if both else AnyTrue(parts)
        return all_of(*parts) if both else any_of(*parts)

    def _made(self, name: str, arguments: list[ast.expr], keywords: list[ast.keyword]) -> Any:
        maker = _named(name)
        if not callable(maker):
            raise Miswritten("takes_nothing", name=name)
        fields, types = signature(maker), _types(maker)
        try:
            given = fields.bind(*arguments, **{str(each.arg): each.value for each in keywords})
        except TypeError as error:
            raise Miswritten("fields", name=name, fields=list(fields.parameters)) from error
        for field, written in given.arguments.items():
            if fields.parameters[field].kind is Parameter.VAR_POSITIONAL:
                given.arguments[field] = tuple(self.build(each, types[field]) for each in written)
            else:
                given.arguments[field] = self.build(written, types[field])
        return maker(*given.args, **given.kwargs)

    def _read(self, words: str, options: list[Any]) -> Any:
        """Words stand alone: a pronoun in them cannot reach outside."""
        if Ability in options and (abilities := lines.read(self.book, words, "line").abilities):
            return _unwrapped(abilities)
        tokens = tokenize(words)
        parser = Parser(self.book, [token.word for token in tokens], tokens)
        for symbol in (symbol for kind in options for symbol in _SYMBOLS.get(kind, ())):
            found: dict[int, set[Any]] = {}
            with suppress(TooAmbiguous):
                for reading in parser.whole(symbol):
                    with suppress(Unclear):
                        found.setdefault(reading.cost, set()).add(resolve((reading.value,), reading.notes)[0])
            if len(best := next((found[cost] for cost in sorted(found) if found[cost]), set())) == 1:
                return _unwrapped(best.pop())
        if not any(kind in _SYMBOLS or kind is Ability for kind in options):
            return words
        raise Miswritten("words", text=words)


def _unwrapped(value: Any) -> Any:
    return value[0] if isinstance(value, tuple) and len(value) == 1 else value


def _logical(options: list[Any]) -> Any:
    kinds = [kind for kind in (Filter, Condition) if kind in options]
    return kinds[0] if len(kinds) == 1 else Filter | Condition


def _negative(amount: Amount) -> Amount:
    return -amount if isinstance(amount, int) else Times(-1, amount)


def _options(expected: Any) -> list[Any]:
    union = get_origin(expected) in (Union, UnionType)
    return [getattr(each, "__supertype__", each) for each in (get_args(expected) if union else [expected])]


def _fits(value: object, expected: Any) -> bool:
    for kind in _options(expected):
        inner = get_args(kind)
        if get_origin(kind) is Literal:
            fits = value in inner
        elif get_origin(kind) is tuple:
            fits = isinstance(value, tuple) and (inner[-1] is Ellipsis or len(value) == len(inner))
            fits = fits and all(_fits(each, inner[0]) for each in value)  # type: ignore[attr-defined]
        else:
            fits = isinstance(value, kind)
        if fits:
            return True
    return False


def _called(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return " | ".join(map(repr, get_args(kind)))
    return "None" if kind is NoneType else "[...]" if get_origin(kind) is tuple else str(kind.__name__)


@cache
def _types(maker: Any) -> dict[str, Any]:
    return get_type_hints(maker)


def _named(name: str) -> Any:
    if name not in names():
        names.cache_clear()  # More mechanics may have been loaded since.
    if name not in names():
        close = nearest(name, list(names()))
        raise Miswritten("near_name" if close else "no_name", name=name, close=close or "")
    return names()[name]


@cache
def names() -> dict[str, Any]:
    """The kinds of part, and the model's constants and shorthand for parts."""
    found: dict[str, Any] = {}
    for module in (import_module(f"judge.games.magic.model.{name}") for name in _MODULES.split()):
        for name, each in vars(module).items():
            if not name.startswith("_") and (name.isupper() or _is_shorthand(each)):
                found[name] = each
    places = {f"TARGET_{place}": each for place, each in enumerate(TARGETS, 1)}
    return (
        found
        | {kind.__name__: kind for kind in _kinds(Node)}
        | places
        | _PRONOUNS
        | _MENTIONS
        | {"keep": keep, "reflexive": reflexive, "own_targets": own_targets}
    )


def keep(things: Ref, name: That = _MENTIONS["KEPT"]) -> Effect:
    """Settles on the things now. They are `KEPT` from here on, or `KEPT_TOO`."""
    return Note(Remembered(things, name.name))


def reflexive(effect: Effect) -> Effect:
    """What follows "when you do" (rule 603.12)."""
    return Reflexive(Triggered((), effect))


def own_targets(effect: Effect) -> Effect:
    """What a delayed trigger does, if its targets are chosen only when it triggers."""
    return OwnTargets(Triggered((), effect))


def _is_shorthand(function: object) -> bool:
    if not isfunction(function) or ".magic.model." not in function.__module__:
        return False
    made = function.__annotations__.get("return")
    return made in ("Filter", "Effect", "Condition", "On", "Static", "Triggered", "Face", "Amount")


def _kinds(base: type[Node]) -> Iterator[type[Node]]:
    for kind in base.__subclasses__():
        if not {"model", "mechanics"}.isdisjoint(kind.__module__.split(".")):
            yield kind
        yield from _kinds(kind)
