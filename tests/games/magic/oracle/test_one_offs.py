"""The readings that are kept as data."""

import pytest

from judge.games.magic.model.abilities import Activated, Unread
from judge.games.magic.model.effects import TAP, Draw
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.oracle.faces import one_offs_of, read_face
from judge.games.magic.oracle.grammar import assemble
from judge.games.magic.oracle.one_offs import OneOff, OneOffs, digest
from judge.games.magic.oracle.rereading import reread
from judge.games.magic.ruleset import ONE_OFFS, grammar, mechanics

KEPT = OneOffs(ONE_OFFS).by_digest
FORMS = [
    'parts = "Activated((TAP,), Draw(2))"',
    'wording = "{T}: Draw two cards."',
    'wording = "{T}: `Draw(2)`."',
    'amend."Glorp …" = "Draw two cards."',
]


def relic(text, kind="Artifact"):
    return PrintedFace(name="Relic", types=(kind,), text=text)


@pytest.fixture(params=FORMS)
def book(request, tmp_path):
    """The reading is in the folder, between two tables that could not be parsed."""
    (tmp_path / "one_offs.toml").write_text("")
    (tmp_path / "readings").mkdir()
    table = f'[{digest("{T}: Glorp ~.")}]\ncard = "Some other name"\n{request.param}\n'
    (tmp_path / "readings/r.toml").write_text(f"[{'0' * 12}]\n= =\n{table}[{'f' * 12}]\n= =\n")
    return assemble(mechanics(), tmp_path / "one_offs.toml")


def test_a_paragraph_is_read_by_its_digest_and_no_other_is_loaded(book):
    assert read_face(book, relic("{T}: Glorp Relic.")).abilities == (Activated((TAP,), Draw(2)),)
    assert one_offs_of(book, relic("Flash\n{T}: Glorp Relic.")) == ["{T}: Glorp ~."]


def test_an_erratum_makes_it_unread_again(book):
    (ability,) = read_face(book, relic("{T}: Glorp Relic twice.")).abilities
    assert isinstance(ability, Unread)
    assert one_offs_of(book, relic("{T}: Glorp Relic twice.")) == []


@pytest.mark.parametrize(
    ("wording", "plain"),
    [
        ("Tap target creature. `Untap(IT)`.", "Tap target creature. Untap it."),
        (
            "Tap target creature. Draw a card. `Untap(TARGET_1)`.",
            "Tap target creature. Draw a card. Untap it.",
        ),
        ("`Tap(Target('land'))`. Untap target creature.", "Tap target land. Untap target creature."),
        ("Tap target land. `Untap(Target('creature'))`.", "Tap target land. Untap target creature."),
        ("Destroy all creatures `Has('flying')`.", "Destroy all creatures with flying."),
        ("Target player `Draw(2)`.", "Target player draws two cards."),
        ("If `Stat('life', YOU) <= 5`, draw a card.", "If you have 5 or less life, draw a card."),
        ("This spell can't be countered.\n`Draw()`.", "This spell can't be countered.\nDraw a card."),
    ],
)
def test_an_insert_stands_for_a_phrase_of_its_kind(wording, plain):
    expected = read_face(grammar(), relic(plain, "Sorcery")).abilities
    assert reread(grammar(), OneOff("Relic", wording), "", "spell") == expected


def test_each_has_one_form_and_no_two_have_one_key():
    assert [
        each.card for each in KEPT.values() if sum(map(bool, (each.parts, each.wording, each.amend))) != 1
    ] == []
    assert sum(path.read_text("utf-8").count("\ncard = ") for path in OneOffs(ONE_OFFS).paths) == len(KEPT)


def test_all_parts_can_be_built():
    assert all(reread(grammar(), each, "") for each in KEPT.values() if each.parts)
