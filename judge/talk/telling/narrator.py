"""What the parts of the teller call back on."""

from __future__ import annotations

from typing import Protocol

from judge.talk import frames as f
from judge.talk.phrases import Mention
from judge.talk.story import Story
from judge.talk.telling.scene import Scene


class Narrator(Protocol):
    scene: Scene
    story: Story
    subject: str
    previous: f.Frame | None
    taken: list[f.Frame]

    def usual(self, frame: f.Frame) -> str: ...

    def turn_to(self, player: Mention | None) -> None: ...

    def holding(self, frame: f.Holding) -> None: ...

    def checked(self, frame: f.Frame, number: int, alone: bool = False, asked: bool = False) -> None: ...

    def actor(self, frame: f.Action | f.Choice | f.Flow) -> str: ...

    def action(self, frame: f.Action, asked: bool) -> None: ...

    def outcome(self, frame: f.Outcome) -> None: ...

    def put_on_the_stack(self, things: Mention, player: Mention | None) -> bool: ...
