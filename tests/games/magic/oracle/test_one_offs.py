"""The readings that are kept as data."""

import pytest

from judge.games.magic.model.abilities import Activated, Unread
from judge.games.magic.model.base import Ability
from judge.games.magic.model.effects import TAP, Draw
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.oracle.faces import one_offs_of, read_face
from judge.games.magic.oracle.grammar import assemble
from judge.games.magic.oracle.one_offs import OneOff, OneOffs, digest
from judge.games.magic.ruleset import ONE_OFFS, mechanics

KEPT = OneOffs(ONE_OFFS).by_digest


def relic(text):
    return PrintedFace(name="Relic", types=("Artifact",), text=text)


@pytest.fixture(params=['parts = "Activated((TAP,), Draw(2))"', 'wording = "{T}: Draw two cards."'])
def book(request, tmp_path):
    file = tmp_path / "one_offs.toml"
    file.write_text(f'[{digest("Glorp ~.")}]\ncard = "Some other name"\n{request.param}\n')
    return assemble(mechanics(), file)


def test_a_paragraph_is_read_by_its_digest(book):
    assert read_face(book, relic("Glorp Relic.")).abilities == (Activated((TAP,), Draw(2)),)
    assert one_offs_of(book, relic("Flash\nGlorp Relic.")) == ["Glorp ~."]


def test_an_erratum_makes_it_unread_again(book):
    (ability,) = read_face(book, relic("Glorp Relic twice.")).abilities
    assert isinstance(ability, Unread)
    assert one_offs_of(book, relic("Glorp Relic twice.")) == []


@pytest.mark.parametrize("parts", ["print(1)", "Draw.__class__", "[each for each in ()]"])
def test_only_parts_can_be_written(parts):
    with pytest.raises((KeyError, ValueError)):
        OneOff("Relic", parts=parts).abilities()


@pytest.mark.parametrize("one_off", KEPT.values(), ids=lambda each: each.card)
def test_each_has_either_parts_or_a_wording(one_off):
    assert bool(one_off.parts) != bool(one_off.wording)
    assert one_off.wording or all(isinstance(each, Ability) for each in one_off.abilities())
