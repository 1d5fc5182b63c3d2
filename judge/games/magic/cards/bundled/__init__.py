"""The cards that the lessons use: a table of their frames, and their texts in the ability model."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from msgspec.structs import replace

from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Card, Face, face
from judge.names import fold

_Frame = tuple[str, ...]
_BACK = "// "
_SHELVES = {"frames.txt": ("creatures", "permanents", "spells"), "interactions.txt": ("interactions",)}
"""Each table of frames, and the modules that hold its cards' texts."""


class _Cards(Mapping[str, Card]):
    """Makes a card when it is first asked for, so that a run imports only the texts that it needs."""

    def __init__(self) -> None:
        self._places: dict[str, tuple[str, tuple[_Frame, ...]]] = {}
        for shelf in _SHELVES:
            faces: tuple[_Frame, ...] = ()
            for frame in _frames(shelf):
                faces = (*faces, frame) if frame[0].startswith(_BACK) else (frame,)
                names = [each[0].removeprefix(_BACK) for each in faces]
                self._places |= {fold(name): (shelf, faces) for name in (*names, " // ".join(names))}

    def __getitem__(self, name: str) -> Card:
        return _card(*self._places[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


@cache
def cards() -> Mapping[str, Card]:
    """By the folded name of the card and of each face."""
    return _Cards()


@cache
def french_names() -> dict[str, str]:
    """By English name, for the faces that were printed in French."""
    frames = (frame for shelf in _SHELVES for frame in _frames(shelf))
    return {name.removeprefix(_BACK): french for name, *_, french in frames if french}


@cache
def _frames(shelf: str) -> list[_Frame]:
    lines = Path(__file__).with_name(shelf).read_text(encoding="utf-8").splitlines()
    return [tuple(cell.strip() for cell in line.split("|")) for line in lines if not line.startswith("#")]


@cache
def _card(shelf: str, frames: tuple[_Frame, ...]) -> Card:
    texts = ChainMap(*(import_module(f"{__name__}.{module}").TEXTS for module in _SHELVES[shelf]))
    faces = []
    for written, cost, type_line, size, _ in frames:
        name = written.removeprefix(_BACK)
        faces.append(_face(name, cost, type_line, size, texts.get(name, ())))
    return Card(tuple(faces), "transform" if faces[1:] else "normal")


def _face(name: str, cost: str, type_line: str, size: str, text: Ability | tuple[Ability, ...]) -> Face:
    power, _, toughness = size.partition("/")
    made = face(
        name,
        cost if "{" in cost else None,
        type_line,
        *(text if isinstance(text, tuple) else (text,)),
        loyalty=int(size) if size.isdigit() else None,
        colors=None if "{" in cost else tuple(cost.split()),
    )
    return replace(made, power=_number(power), toughness=_number(toughness)) if toughness else made


def _number(printed: str) -> int | None:
    """A `*` is left to the card's text (208.2a)."""
    digits = printed.rstrip("+*")
    return int(digits) if digits else None
