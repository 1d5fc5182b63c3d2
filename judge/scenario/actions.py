"""A script step whose verb is the game's own."""

from __future__ import annotations

from collections.abc import Iterator

from judge.kernel.setup import Action
from judge.kernel.vocabulary import Verb
from judge.scenario import scalars, words
from judge.scenario.model import Act, Moment
from judge.scenario.nodes import Node, Pairs, is_empty
from judge.scenario.reader import Fields, Reader, required
from judge.scenario.shapes import read_shape

_OBJECTIONS = ("attack", "block", "draw")


def action_keys(verb: Verb) -> tuple[str, ...]:
    fitting = {"times": verb.repeatable, "assumed": verb.value == "reference"}
    return ("player", *verb.keys, *filter(fitting.get, fitting), "at", "before", "hold", "ruling", "rule")


def read_act(reader: Reader, name: str, fields: Fields, player: str) -> Act:
    before = scalars.name(fields["before"]) if "before" in fields else None
    return Act(
        action=read_action(reader, name, reader.vocabulary.verbs[name], fields, player),
        at=read_moment(reader, fields["at"]) if "at" in fields else None,
        before=before and (words.match(before, _OBJECTIONS) or before),
        hold="hold" in fields and scalars.flag(fields["hold"]),
        assumed="assumed" in fields and scalars.flag(fields["assumed"]),
        times=scalars.positive(fields["times"], "times") if "times" in fields else 1,
    )


def read_moment(reader: Reader, node: Node) -> Moment:
    if not isinstance(node, Pairs):
        return Moment(reader.step(node))
    fields = reader.fields(node, ("turn", "step", "player"), "moment")
    turn = scalars.positive(fields["turn"], "turn") if "turn" in fields else None
    player = reader.player(fields["player"]) if "player" in fields else None
    return Moment(reader.step(required(fields, "step", node.line, "moment")), turn, player)


def read_action(reader: Reader, name: str, verb: Verb, fields: Fields, player: str) -> Action:
    node = fields[name]
    details = {}
    for key, value in fields.items():
        if key in verb.keys:
            shape = verb.keys[key]
            paid = scalars.as_flag(value) if shape == "count" else None  # `kicker: true` is once.
            details[key] = read_shape(reader, value, shape) if paid is None else int(paid)
    subject = ""
    pairs: tuple[tuple[str, str | None], ...] = ()
    if verb.value == "pairs":
        pairs = tuple(_pairs(reader, node))
    elif verb.value in ("references", "texts", "counts"):
        pairs = tuple((str(each), None) for each in read_shape(reader, node, verb.value))
    elif verb.value in ("flag", "entry", "any"):
        details[name] = read_shape(reader, node, verb.value)
    else:
        subject = str(read_shape(reader, node, verb.value))
    return Action(player=player, verb=name, subject=subject, pairs=pairs, details=details)


def _pairs(reader: Reader, node: Node) -> Iterator[tuple[str, str | None]]:
    for item in reader.items(node):
        if not isinstance(item, Pairs):
            yield from ((name, None) for name in reader.repeat(item))
            continue
        for key, value in reader.named(item):
            names = reader.repeat(key)
            others = (None,) if is_empty(value) else reader.references(value)
            reader.expansion.add(max(len(names) - 1, 0) * max(len(others) - 1, 0), key.line)
            yield from ((name, other) for name in names for other in others)
