"""Types lines at `judge play`, without a terminal."""

import io
import textwrap

from playing import play
from rich.console import Console

from judge.play import opening
from judge.play.screen import Screen
from judge.play.session import Session
from judge.render.catalogue import Catalogue
from judge.render.page import Page
from judge.talk.draft import as_yaml


class Call:
    def __init__(self, lines="", file=None, game="magic"):
        self.output = io.StringIO()
        screen = Screen(Page(Console(file=self.output, width=100)), Catalogue(game=game))
        draft = opening.from_file(file) if file else opening.empty(game, ("Player", "Opponent"))
        self.session = Session(draft, screen)
        self.session.begin()
        self.said = self.say(lines)

    def say(self, lines):
        """What the judge prints for these lines, with its line breaks taken out."""
        start = len(self.output.getvalue())
        for line in textwrap.dedent(lines).strip().splitlines():
            self.session.take(line)
        said = " ".join(self.output.getvalue()[start:].split())
        assert "itself failed" not in said
        return said

    @property
    def verdicts(self):
        return [ruling.verdict for _, ruling in sorted(self.session.table.rulings().items())]

    @property
    def table(self):
        return self.session.table.game.snapshot()

    def life(self):
        return {player.name: player.life for player in self.table.players}

    def replayed(self):
        """The JSON answer for the saved scenario, which has to rule as the call did."""
        answer = play(as_yaml(self.session.draft))
        assert [each["verdict"] for each in answer["rulings"]] == self.verdicts
        assert {name: each["life"] for name, each in answer["state"]["players"].items()} == self.life()
        return answer
