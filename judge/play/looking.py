"""The commands that look at the game and change nothing."""

from __future__ import annotations

from collections.abc import Callable

from judge.kernel.errors import Invalid
from judge.kernel.things import named
from judge.play.call import Call
from judge.play.screen import Screen
from judge.record import say
from judge.referee import options as trying
from judge.referee import rulings
from judge.render import explanation
from judge.render.story import Stack
from judge.scenario.model import Act
from judge.talk.sentences.grammar import SentenceParser
from judge.talk.table import Table


def look(call: Call, command: str, argument: str = "") -> None:
    """At the table; or, in a story, at the game where it stops."""
    table = call.story.table(call.messages) if call.is_a_story else call.dictation.table
    if table is None:
        raise Invalid(say("play.no_table"))
    _LOOKS[command](table, call.screen, argument)
    call.remind()


def board(table: Table, screen: Screen, _: str) -> None:
    screen.table(table.game.snapshot(), "play.board")
    _moment(table, screen)


def stack(table: Table, screen: Screen, _: str) -> None:
    if items := table.game.stack_views():
        screen.stack(Stack(items))
    else:
        screen.line("view.stack_empty")
    _moment(table, screen)


def _moment(table: Table, screen: Screen) -> None:
    game = table.game
    key = "play.over" if game.over else "play.now" if game.priority else "play.now_nobody"
    screen.line(key, turn=game.turn, active=game.active, step=game.step, holder=game.priority or "")


def options(table: Table, screen: Screen, whose: str) -> None:
    game, guide = table.game, table.scope().guide
    if table.stepper.stuck:
        raise Invalid(say("play.answer_first"))
    seats = named(whose, game.seats) if whose else game.in_order(game.priority)
    if whose and not seats:
        raise Invalid(say("play.no_such_player", name=whose, players=game.seats))
    _moment(table, screen)
    for seat in seats:
        found = list(trying.legal(table.stepper.referee, seat, guide.candidates(game, seat)))
        for option in found:
            attempt = rulings.attempt(Act(action=option.action))
            attempt = attempt if option.sure else say("play.perhaps", action=attempt)
            screen.page.write(screen.words.sentence(attempt), indent=2, lead="- ")
        if game.priority is seat:
            screen.page.write(screen.words.sentence(say("attempt.pass", players=[seat])), indent=2, lead="- ")
        elif not found:
            screen.line("play.nothing_to_do", "dim", player=seat)


def why(table: Table, screen: Screen, card: str) -> None:
    """How a permanent came to be what it is."""
    names = [reading.value for reading in SentenceParser(table.scope(), card.rstrip("?. ")).whole("thing")]
    found = [each for name in names for each in table.game.explain(name)]
    if not found:
        raise Invalid(say("explain.not_found", card=card))
    for each in found:
        explanation.write(each, screen.page, screen.words)


_LOOKS: dict[str, Callable[[Table, Screen, str], None]] = {
    "board": board,
    "stack": stack,
    "options": options,
    "why": why,
}
