"""From a document's nodes to a `Scenario`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge import games
from judge.kernel.errors import Invalid
from judge.record import Message, say
from judge.scenario import scalars, words
from judge.scenario.lesson_keys import read_lesson_keys
from judge.scenario.limits import Expansion
from judge.scenario.model import Scenario
from judge.scenario.nodes import Node, Pairs
from judge.scenario.position import read_setup, too_few_players
from judge.scenario.quiz import read_quiz
from judge.scenario.reader import Reader, required
from judge.scenario.script import SentenceReader, read_script
from judge.scenario.standing_in import with_stand_ins

DEFAULT_GAME = "magic"
MODES = {"passes": ("implied", "explicit", "tournament"), "choices": ("ask", "assume")}
_TEACHING = ("quiz", "auto_questions", "topic", "level", "fixed_rules")
KEYS = ("title", "about", "game", *MODES, "players", "teams", "cards", "start", "script", *_TEACHING)


def build(
    root: Node,
    file: str,
    document: int | None,
    is_card: Callable[[str], bool] | None,
    expansion: Expansion,
    sentences: SentenceReader | None = None,
    warnings: tuple[Message, ...] = (),
) -> Scenario:
    if not isinstance(root, Pairs):
        raise Invalid(say("load.not_a_scenario"), root.line, say("load.fix_outline"))
    reader = Reader(_game(root), is_card, expansion)
    top = reader.fields(root, (*KEYS, *reader.vocabulary.options), "scenario")
    modes: dict[str, Any] = {key: scalars.word(top[key], MODES[key]) for key in MODES if key in top}
    setup = read_setup(reader, top, root.line)
    script = read_script(reader, required(top, "script", root.line, "scenario"), setup, sentences)
    if len(setup.players) < 2:
        raise too_few_players(setup.players[0].line)
    scenario = Scenario(
        file=file,
        document=document,
        game=reader.game,
        title=scalars.prose(top.get("title")),
        about=scalars.prose(top.get("about")),
        setup=setup,
        script=script,
        quiz=read_quiz(reader, top.get("quiz"), len(script)),
        fixed_rules="fixed_rules" in top and scalars.flag(top["fixed_rules"]),
        **read_lesson_keys(reader, top),
        warnings=(*warnings, *reader.warnings),
        **modes,
    )
    return with_stand_ins(reader, scenario)


def _game(root: Pairs) -> str:
    for key, value in root.pairs:
        if words.squash(key.text) == "game":
            return scalars.word(value, games.names())
    return DEFAULT_GAME
