"""The draft that a call starts from: an empty table, or a scenario file."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from judge import batch, games, lessons
from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid
from judge.kernel.setup import Setup
from judge.record import Record, say
from judge.scenario import documents, scalars, source, words
from judge.scenario.compose import compose
from judge.scenario.data import to_pairs
from judge.scenario.limits import Expansion
from judge.scenario.model import Stop
from judge.scenario.nodes import Items, Pairs, Scalar, is_empty
from judge.scenario.script import spelled_out
from judge.talk.draft import Draft, Head, Line, players_of
from judge.talk.sentences import reading
from judge.talk.sentences.scope import Scope
from judge.talk.table import reader_for

_OWN_KEYS = ("players", "start", "script")


def empty(game: str, seats: tuple[str, ...]) -> Draft:
    """`seats` name the two players until someone does."""
    others = to_pairs({"game": game, "mana": "assumed"}, 0).pairs
    guide = games.guide(scalars.word(others[0][1], games.names()), Setup(players=(), active="", step=""))
    players = {name: guide.empty_seat(place) for place, name in enumerate(seats)}
    return Draft(Head(others, players, unnamed=seats, me=seats[0]))


def from_file(name: str) -> Draft:
    """A file's scenario, up to its `stop`. Raises `Invalid`."""
    scenario, *others = batch.load(name)
    if isinstance(scenario, Record):
        assert scenario.problem
        raise Invalid(scenario.problem.cause, scenario.problem.line, scenario.problem.fix)
    if others:
        raise Invalid(say("play.several_scenarios", count=len(others) + 1))
    path = name if Path(name).exists() else str(lessons.bundled()[Path(name).stem])
    first_line, text = documents.split(source.read(path))[0]
    root = compose(text, first_line, Expansion())
    assert isinstance(root, Pairs)
    setup = scenario.setup
    kept = tuple(pair for pair in root.pairs if not words.match(pair[0].text, _OWN_KEYS))
    start = {"player": setup.active, "step": setup.step, "turn": setup.turn}
    head = Head(kept, players_of(setup), start | ({"first_turn": True} if setup.first_turn else {}))

    script = next(value for key, value in root.pairs if words.match(key.text, ("script",)))
    nodes = script.items if isinstance(script, Items) else () if is_empty(script) else (script,)
    scope = Scope(reader_for(scenario, Catalog().knows), setup, ())
    lines = []
    for node, step in zip(nodes, scenario.script, strict=True):
        if isinstance(step, Stop):
            break
        scope.earlier = scenario.script[: step.index]
        said = " ".join(node.text.split()) if isinstance(node, Scalar) else ""
        lines.append(Line(spelled_out(node, partial(reading.read, scope)), said))
    return Draft(head, tuple(lines))
