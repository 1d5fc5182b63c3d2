"""Says in plain words what a part of the ability model means, leaving out nothing but defaults.

The words for a class are in the catalogue `reading_<its module>.toml`, or else in `reading.toml`. Those for a
mechanic's are with its other messages, in `<its module>.toml`.

| key | is |
| --- | --- |
| `Draw` | the template, whose values are the fields |
| `"Draw: count=1, by"` | the template when `count` is 1 and `by` is not its default; the most exact wins |
| `"Move.tapped"` | adds a field that the template did not show to `{it}`, the words so far |
| `"Move.position=-1"` | the same, for that one value |
| `"On.player is None"` | the words for that value, wherever it is shown |

The last three are also looked for under each base class, such as `"Effect.by"`. The prefix `any_` on a
field, as in `{any_subject}`, makes "any creature" of a filter or of an `Each`. Without a template, a part is
worded from the names of its class and fields. `idioms` first puts common arrangements of parts more briefly.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from typing import Any, NamedTuple

from judge.card_wording.idioms import plainly
from judge.games.magic.model import filters as f
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Ability, Condition, Effect, Filter, Node, Quantity, walk
from judge.games.magic.model.effects import Create
from judge.games.magic.model.flow import Modal, OneOf, Seq
from judge.games.magic.model.refs import ITSELF, OTHER, Each
from judge.games.magic.model.types import CARD_TYPES, SUPERTYPES
from judge.record import Message, Value, say
from judge.render.catalogue import PLACEHOLDER, entries

_NOUNS = ("permanent", "spell", "ability", "card", "token", "object", "player", "opponent", "any target")


class _Template(NamedTuple):
    key: str
    conditions: dict[str, str | None]
    """By field: the value that it must have, or None for any but its default."""
    shows: frozenset[str]


def word(node: Node) -> Message:
    return _word(plainly(node))


def _word(node: Node) -> Message:
    if isinstance(node, Filter):
        return _noun_phrase(node)
    if isinstance(node, Seq) and node.effects:
        return _chain("reading.then", map(_word, node.effects))
    return _from_template(node)


def _from_template(node: Node) -> Message:
    kind, given = type(node), list(_given(node))
    values: dict[str, Value] = {}
    for field in kind.__struct_fields__:
        value = getattr(node, field)
        own = _find(kind, f"{field} is {value}") if _is_plain(value) else None
        values[field] = Message(own.key) if own else _value(value, node)
        values[f"any_{field}"] = _any(value) if isinstance(value, Filter | Each) else values[field]
    fitting = (each for each in _templates(kind) if _fits(each, node, given))
    if template := max(fitting, key=_exactness, default=None):
        message = Message(template.key, values)
        shown = template.shows | {field for field, value in template.conditions.items() if value is not None}
    else:
        message, shown = say("word.verbatim", text=_spaced(kind.__name__)), frozenset()
    unnamed: list[Message] = []
    for field in given:
        if field in shown:
            continue
        value = getattr(node, field)
        if rider := _rider(kind, field, value):
            message = Message(rider.key, values | {"it": message})
        else:
            key = "flag" if value is True else "no_flag" if value is False else "field"
            unnamed.append(say(f"reading.{key}", field=_spaced(field), value=values[field]))
    return (
        say("reading.with_fields", it=message, fields=_chain("reading.fields", unnamed))
        if unnamed
        else message
    )


def _exactness(template: _Template) -> tuple[int, int]:
    return len(template.conditions), sum(value is not None for value in template.conditions.values())


def _given(node: Node) -> Iterator[str]:
    """The fields that do not have their default value."""
    defaults = dict(zip(reversed(node.__struct_fields__), reversed(node.__struct_defaults__), strict=False))
    return (
        name
        for name in node.__struct_fields__
        if name not in defaults or getattr(node, name) != defaults[name]
    )


def _fits(template: _Template, node: Node, given: list[str]) -> bool:
    return all(
        field in given if value is None else _is_plain(own := getattr(node, field)) and str(own) == value
        for field, value in template.conditions.items()
    )


def _rider(kind: type[Node], field: str, value: object) -> _Template | None:
    if _is_plain(value) and (exact := _find(kind, f"{field}={value}")):
        return exact
    rider = _find(kind, field)
    return rider if rider and (field in rider.shows or isinstance(value, bool)) else None


def _is_plain(value: object) -> bool:
    return value is None or value == () or isinstance(value, str | int)


def _value(value: Any, parent: Node) -> Value:
    if value is None:
        return say("word.nothing")
    if isinstance(value, bool):
        return say("word.yes" if value else "word.no")
    if isinstance(value, str | int):
        return value
    if isinstance(parent, Create) and parent.size and value is parent.size:
        power, toughness = (_value(each, parent) for each in parent.size)
        return say("reading.size", power=power, toughness=toughness)
    if isinstance(value, tuple | frozenset):
        items = value if isinstance(value, tuple) else sorted(value, key=str)
        return tuple(
            _chain("reading.pair", _values(each, parent))
            if each and isinstance(each, tuple)
            else _value(each, parent)
            for each in items
        )
    if not isinstance(value, Node):
        return str(value)
    if isinstance(value, Ability) and not isinstance(value, Keyword):
        return say("reading.quoted", it=_word(value))
    return say("reading.bracketed", it=_word(value)) if _needs_brackets(value, parent) else _word(value)


def _values(items: Iterable[object], parent: Node) -> Iterator[Message]:
    return (say("word.verbatim", text=_value(each, parent)) for each in items)


def _needs_brackets(node: Node, parent: Node) -> bool:
    """Whether a reader could otherwise mistake where the part ends."""
    inner = list(walk(node))[1:]
    if isinstance(node, Quantity):
        return bool(inner) and not isinstance(parent, Condition)
    if isinstance(node, Effect):
        compound = any(isinstance(each, Effect) for each in inner)
        return isinstance(parent, Modal | OneOf) or (compound and not isinstance(parent, Ability))
    return (
        isinstance(node, Condition)
        and isinstance(parent, Condition)
        and any(isinstance(each, Condition) for each in inner)
    )


def _noun_phrase(filter: Filter) -> Message:
    """Adjectives, then nouns, then the other qualities: "tapped creature controlled by you"."""
    if isinstance(filter, f.AnyOf):
        return say("reading.bracketed", it=say("reading.either", parts=map(_noun_phrase, filter.filters)))
    parts = _conjuncts(filter)
    before = sorted((part for part in parts if _place(part) is not None), key=lambda part: _place(part) or 0)
    words = [_one_word(part) for part in before]
    if not any((_place(part) or 0) >= 2 for part in before):
        words.append(say("reading.thing"))
    after = [_quality(part) for part in parts if _place(part) is None]
    return say("filter.phrase", parts=[*words, _chain("reading.list", after)] if after else words)


def _conjuncts(filter: Filter) -> tuple[Filter, ...]:
    if not isinstance(filter, f.AllOf):
        return (filter,)
    return tuple(each for part in filter.filters for each in _conjuncts(part))


def _place(part: Filter) -> int | None:
    """Where a one-word quality stands in its phrase: from 2 on it is a noun. None: it follows them."""
    match part:
        case f.Is(text):
            if text in _NOUNS:
                return 4
            return 3 if text in CARD_TYPES else 2 if text[:1].isupper() and text not in SUPERTYPES else 1
        case f.AnyOf(options) if options and all(isinstance(each, f.Is) for each in options):
            return max(_place(each) or 0 for each in options)
        case f.Not(f.Is()):
            return 1
    return 0 if part == OTHER else None


def _one_word(part: Filter) -> Message:
    if part == OTHER:
        return say("reading.other")
    if isinstance(part, f.AnyOf):
        return say("reading.bracketed", it=say("reading.either", parts=map(_one_word, part.filters)))
    return say("reading.non", it=_one_word(part.filter)) if isinstance(part, f.Not) else _from_template(part)


def _quality(part: Filter) -> Message:
    if isinstance(part, f.AllOf | f.AnyOf):
        return say("reading.that_is", it=_any(part))
    if isinstance(part, f.Not):
        return say("reading.except", it=_noun_phrase(part.filter))
    return _from_template(part)


def _any(filter: Filter | Each) -> Message:
    if isinstance(filter, Each):
        return _any(filter.filter)
    if isinstance(filter, f.AnyOf) and any(isinstance(part, f.Among) for part in filter.filters):
        return say("reading.bracketed", it=say("reading.either", parts=map(_any, filter.filters)))
    if isinstance(filter, f.Among):
        return _word(filter.ref)
    if isinstance(filter, f.AllOf) and ITSELF in filter.filters and len(filter.filters) > 1:
        rest = f.AllOf(tuple(part for part in filter.filters if part != ITSELF))
        return say("reading.this_as", it=_any(rest))
    return say("reading.any", it=_noun_phrase(filter))


def _chain(key: str, messages: Iterable[Message]) -> Message:
    return reduce(lambda first, last: say(key, first=first, last=last), messages)


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def _entries(kind: type) -> Iterator[tuple[str, str, str]]:
    """The file, name and English text of each entry that could be about a class."""
    package, _, module = kind.__module__.rpartition(".")
    for file in (module if package.endswith("mechanics") else f"reading_{module}", "reading"):
        for name, text in entries("en", file).items():
            if isinstance(text, str) and name.startswith(kind.__name__):
                yield file, name, text


@cache
def _templates(kind: type[Node]) -> list[_Template]:
    found = []
    for file, name, text in _entries(kind):
        owner, _, listed = name.partition(": ")
        pairs = (each.partition("=") for each in listed.split(", ") if each)
        conditions = {field: value if equals else None for field, equals, value in pairs}
        if owner == kind.__name__ and _uses_only(kind, text, conditions):
            found.append(_Template(f"{file}.{name}", conditions, _shown_by(text)))
    return found


@cache
def _find(kind: type[Node], suffix: str) -> _Template | None:
    for base in kind.__mro__:
        for file, name, text in _entries(base):
            if name == f"{base.__name__}.{suffix}" and _uses_only(kind, text.replace("{it}", ""), ()):
                return _Template(f"{file}.{name}", {}, _shown_by(text))
    return None


def _uses_only(kind: type[Node], text: str, also: Iterable[str]) -> bool:
    """An entry that names a field which the class lacks is passed over."""
    fields = {*kind.__struct_fields__, *(f"any_{field}" for field in kind.__struct_fields__)}
    return fields.issuperset([*also, *(name for name, _ in PLACEHOLDER.findall(text))])


def _shown_by(text: str) -> frozenset[str]:
    """The fields whose value is in the words. Picking a plural does not show one."""
    names = [name for name, style in PLACEHOLDER.findall(text) if "|" not in style]
    return frozenset(names + [name.removeprefix("any_") for name in names])
