"""The script: which kind of step each entry is, and the steps that every game shares."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.kernel.setup import Setup
from judge.kernel.vocabulary import Vocabulary
from judge.record import say
from judge.scenario import model, scalars, words
from judge.scenario.actions import action_keys, read_act, read_moment
from judge.scenario.annotations import annotated, read_expect
from judge.scenario.data import to_pairs
from judge.scenario.facts import read_facts
from judge.scenario.limits import within
from judge.scenario.nodes import Items, Node, Pairs, Scalar, is_empty
from judge.scenario.reader import Fields, Reader, required, unknown_key
from judge.scenario.table_steps import read_table_step, table_keys

ReadSentence = Callable[[Scalar], dict[str, Any]]
"""Gives the mapping that a sentence stands for, or raises `Invalid`."""
SentenceReader = Callable[[Reader, Setup, Sequence[model.Step]], ReadSentence]
"""Called at a script's first sentence. The steps are those read so far, and grow as the script is read."""

_TIMES = re.compile(r"(?<!kicked)(?<!replicated) ([0-9]+) (?:times|fois)\b")
_NUMBER = re.compile(r"(?i)(\b(?:turn|tour) )?\b([0-9]{4,})\b")
# Each shared verb, and the keys that may go with it besides `note`.
_SHARED = {
    "propose": ("player", "ruling", "rule"),
    "choose": ("player", "for", "ruling", "rule"),
    "order": ("player", "ruling", "rule"),
    "assign": ("player", "ruling", "rule"),
    "claim": ("player", "ruling", "rule"),
    "pass": ("player", "ruling", "rule"),
    "resolve": (),
    "go_to": (),
    "repeat": ("steps", "ruling", "rule"),
    "expect": (),
    "stop": (),
}
_ONCE_ONLY = {model.Stop: "stop", model.Missed: "missed", model.Noticed: "noticed"}


def verbs_of(vocabulary: Vocabulary) -> dict[str, tuple[str, ...]]:
    """Every verb of a game's scripts, and the keys that may go with it besides `note`."""
    own = {name: action_keys(verb) for name, verb in vocabulary.verbs.items()}
    return own | _SHARED | table_keys(vocabulary)


def read_script(
    reader: Reader, node: Node, setup: Setup, sentences: SentenceReader | None
) -> tuple[model.Step, ...]:
    items = _items(node)
    _check_repeats(items)
    keys = step_keys(reader)
    steps: list[model.Step] = []
    earlier: list[model.Step] = []
    total = 0
    read_sentence = None

    def read(item: Node) -> model.Step:
        nonlocal read_sentence, total
        if isinstance(item, Scalar):
            if is_empty(item) or not item.text.strip():
                raise Invalid(say("load.empty_step"), item.line, say("load.fix_step"))
            if sentences is None:
                raise TypeError(f"line {item.line} is a sentence, and the loader was given no `sentences`")
            read_sentence = read_sentence or sentences(reader, setup, earlier)
            item = to_pairs(read_sentence(item), item.line)
        step = replace(read_step(reader, item, keys, read), index=len(steps), line=item.line)
        total = within("steps", total + (step.times if isinstance(step, model.Act) else 1), item.line)
        if not isinstance(step, model.Repeat):
            earlier.append(step)
        return step

    for item in items:
        steps.append(read(item))
    return tuple(steps)


def spelled_out(node: Node, read: ReadSentence) -> Items | Pairs:
    """A step that has been loaded, with a mapping for each sentence: itself, or those that it repeats."""
    if isinstance(node, Scalar):
        return to_pairs(read(node), node.line)
    if isinstance(node, Items):
        return node

    def inner(steps: Node) -> Node:
        return Items(steps.line, steps.key, tuple(spelled_out(each, read) for each in _items(steps)))

    pairs = ((key, inner(value) if words.match(key.text, ("steps",)) else value) for key, value in node.pairs)
    return replace(node, pairs=tuple(pairs))


def _items(node: Node) -> tuple[Node, ...]:
    return node.items if isinstance(node, Items) else () if is_empty(node) else (node,)


def _check_repeats(items: tuple[Node, ...]) -> None:
    """Refuse too many steps or too great a number at once: a long script of sentences takes seconds."""
    total = 0
    for item in items:
        written = (
            [value for key, value in item.pairs if key.text == "times"] if isinstance(item, Pairs) else []
        )
        if isinstance(item, Scalar):
            for turn, number in _NUMBER.findall(item.text):
                within("turn" if turn else "number", scalars.digits(number, item.line), item.line)
        if isinstance(item, Scalar) and (found := _TIMES.search(item.text)):
            written = [replace(item, text=found[1])]
        times = (scalars.as_integer(written[0]) if written else None) or 1
        total = within("steps", total + within("times", times, (*written, item)[0].line), item.line)


def step_keys(reader: Reader) -> dict[str, tuple[str, ...]]:
    """Each verb of the game, and the keys that may go with it."""
    return verbs_of(reader.vocabulary)


def read_step(
    reader: Reader,
    node: Items | Pairs,
    keys: dict[str, tuple[str, ...]],
    read_inner: Callable[[Node], model.Step] | None = None,
) -> model.Step:
    """`read_inner` reads the steps of a `repeat`. Without it they must be mappings."""

    def mapping(item: Node) -> model.Step:
        if isinstance(item, Scalar):
            raise scalars.wrong(item, "mapping")
        return replace(read_step(reader, item, keys), line=item.line)

    if isinstance(node, Items):
        raise Invalid(say("load.list_as_step"), node.line, say("load.fix_sentence"))
    verb = _verb(reader, node, keys)
    if verb is None:
        return model.Step(note=scalars.prose(reader.fields(node, ("note",), "step")["note"]))
    _check_strays(reader, node, verb, keys)
    fields = reader.fields(node, (verb, *keys[verb], "note"), "step")
    if verb == "repeat":
        step = _repeat(fields, node.line, read_inner or mapping)
    else:
        step = _step(reader, verb, fields, node.line)
    return annotated(replace(step, note=scalars.prose(fields.get("note"))), verb, fields)


def _repeat(fields: Fields, line: int, read: Callable[[Node], model.Step]) -> model.Step:
    times = scalars.positive(fields["repeat"], "number")
    steps = tuple(map(read, _items(fields["steps"]))) if "steps" in fields else ()
    if not steps:
        raise Invalid(say("loop.no_steps"), line, say("loop.fix_no_steps"))
    for step in steps:
        key = "before" if isinstance(step, model.Act) and step.before else _ONCE_ONLY.get(type(step))
        if key:
            raise Invalid(say("loop.once_only", word=key), step.line, say("loop.fix_once_only"))
    repeat = model.Repeat(times=times, steps=steps)
    if all(isinstance(step, model.Answer) for step in model.written(steps)):  # All are on offer at once.
        within("steps", repeat.length, line)
    return repeat


def _verb(reader: Reader, node: Pairs, keys: dict[str, tuple[str, ...]]) -> str | None:
    """The step's one verb, or None if it is only a note."""
    pairs = reader.pairs(node)
    written = [key for key, _ in pairs]
    verbs = [(verb, key) for key in written if (verb := _as_verb(reader, key, keys))]
    if len(verbs) > 1:
        verbs = [(verb, key) for verb, key in verbs if not any(verb in keys[other] for other, _ in verbs)]
    if len({verb for verb, _ in verbs}) > 1:
        cause = say("load.two_verbs", first=verbs[0][0], second=verbs[1][0])
        raise Invalid(cause, verbs[1][1].line, say("load.fix_two_verbs"))
    if verbs:
        return verbs[0][0]
    valued = [key for key, value in pairs if not is_empty(value)] or written
    if valued and all(reader.key(key.text, ("note",)) for key in valued):
        return None
    raise _no_verb(reader, node, keys)


def _as_verb(reader: Reader, key: Scalar, keys: dict[str, tuple[str, ...]]) -> str | None:
    return None if key.text in ("player", "targets", "at", "note") else reader.key(key.text, keys)


def _no_verb(reader: Reader, node: Pairs, keys: dict[str, tuple[str, ...]]) -> Invalid:
    extras = {"note"}.union(*keys.values())
    key = next((key for key, _ in node.pairs if not reader.key(key.text, extras)), None)
    if key is None:
        return Invalid(say("load.no_verb"), node.line, say("load.fix_no_verb", words=keys))
    if ":" in key.text:
        return unknown_key(key, (*keys, *sorted(extras)), "step", loose=False)
    return words.foreign(
        "verb", key, reader.game, keys, lambda other: words.match(key.text, verbs_of(other))
    ) or words.unknown("verb", key, keys)


def _check_strays(reader: Reader, node: Pairs, verb: str, keys: dict[str, tuple[str, ...]]) -> None:
    """A real key on the wrong verb is not a slip of the pen, so say where it does belong."""
    for key, _ in node.pairs:
        if not reader.key(key.text, (verb, *keys[verb], "note")):
            homes = [other for other in keys if reader.key(key.text, keys[other])]
            if homes:
                cause = say("load.stray_key", word=key.text, verb=verb)
                raise Invalid(cause, key.line, say("load.fix_stray_key", verbs=homes))


def _step(reader: Reader, verb: str, fields: Fields, line: int) -> model.Step:
    if verb not in _SHARED and verb not in reader.vocabulary.verbs:
        return read_table_step(reader, verb, fields, line)
    node = fields[verb]
    match verb:
        case "pass":
            return model.Pass(players=_passers(reader, fields))
        case "resolve":
            what = scalars.name(scalars.scalar(node, "resolution"))
            return model.Resolve(what=words.match(what, ("top", "all")) or what)
        case "go_to":
            return model.GoTo(moment=read_moment(reader, node))
        case "expect":
            return read_expect(reader, node)
        case "stop":
            return model.Stop() if scalars.flag(node) else model.Step()
    player = reader.player(required(fields, "player", line, "step"))
    match verb:
        case "propose":
            return model.Propose(player=player, shortcut=_shortcut(reader, node))
        case "choose":
            asker = scalars.name(fields["for"]) if "for" in fields else None
            return model.Choose(player=player, reply=_reply(reader, node), asker=asker)
        case "order":
            return model.Order(player=player, triggers=reader.references(node))
        case "assign":
            return model.Assign(player=player, damage=_damage(reader, node))
        case "claim":
            return model.Claim(player=player, facts=read_facts(reader, node))
    return read_act(reader, verb, fields, player)


def _passers(reader: Reader, fields: Fields) -> tuple[str, ...]:
    node = fields["pass"]
    if "player" not in fields:
        if players := reader.player_list(node):
            return players
        raise scalars.wrong(node, "player")
    if not (is_empty(node) or scalars.as_flag(node)):
        raise Invalid(say("load.pass_with_player"), node.line, say("load.fix_pass_with_player"))
    return (reader.player(fields["player"]),)


def _shortcut(reader: Reader, node: Node) -> str:
    if not reader.vocabulary.shortcuts:
        raise Invalid(say("load.no_shortcuts", game=reader.game), node.line, say("load.fix_no_shortcuts"))
    return scalars.word(node, reader.vocabulary.shortcuts)


def _reply(reader: Reader, node: Node) -> model.Reply:
    if isinstance(node, Items):
        return reader.references(node)
    scalars.scalar(node, "reply")
    for value in (scalars.as_flag(node), scalars.as_integer(node)):
        if value is not None:
            return value
    names = reader.references(node)
    return names[0] if len(names) == 1 else names


def _damage(reader: Reader, node: Node) -> dict[str, dict[str, int]]:
    if is_empty(node):
        raise scalars.wrong(node, "mapping")
    return {
        scalars.name(attacker): {scalars.name(to): scalars.count(n) for to, n in reader.named(shares)}
        for attacker, shares in reader.named(node)
    }
