import pytest
from msgspec.structs import astuple, replace

from judge.card_wording.parts import word
from judge.games.magic.cards import bundled
from judge.games.magic.model.base import Amount, Effect, Node, Ref
from judge.games.magic.model.effects import Destroy, Draw, Move, Tap
from judge.games.magic.model.filters import CREATURE, AllOf, Has, Is, Not, all_of
from judge.games.magic.model.flow import May, seq
from judge.games.magic.model.refs import ACTOR, OPPONENTS, OTHER, THIS, YOURS, Each, Target
from judge.games.magic.oracle import lines
from judge.games.magic.ruleset import grammar
from judge.render.catalogue import Catalogue


def words(node):
    return Catalogue().text(word(node))


def parts(value):
    if isinstance(value, Node):
        yield value
        yield from parts(astuple(value))
    elif isinstance(value, tuple):
        for each in value:
            yield from parts(each)


PARTS = {part for card in bundled.cards().values() for face in card.faces for part in parts(face.abilities)}


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        (Draw(), "draw 1 card"),
        (Draw(3, OPPONENTS), "have every opponent draw 3 cards"),
        (Destroy(Target(CREATURE), False), "destroy the targeted creature, with no regeneration allowed"),
        (Move(THIS, "library", position=-1), "move this to the bottom of the owner's library"),
        (
            Tap(Each(all_of(YOURS, CREATURE, "Elf", Not(Is("black")), OTHER, Not(Has("flying"))))),
            "tap every other non-black Elf creature you control, except any thing that has flying",
        ),
        (May(seq(Draw(), Tap(THIS))), "optionally [draw 1 card; then tap this]"),
        (seq(May(Draw()), Tap(THIS)), "optionally draw 1 card; then tap this"),
    ],
)
def test_plain_words(node, expected):
    assert words(node) == expected


def test_a_part_with_no_template_is_worded_from_its_names():
    class JuggleThings(Effect, frozen=True):
        what: Ref
        how_high: Amount = 1
        blindfolded: bool = False
        by: Ref = ACTOR

    assert words(JuggleThings(THIS)) == "juggle things (what: this)"
    assert words(JuggleThings(THIS, 4, True, OPPONENTS)) == (
        "have every opponent juggle things (what: this; how high: 4; blindfolded)"
    )


def test_no_field_is_hidden():
    """Each field of each bundled part takes each other value that it has anywhere, and the words change."""
    values = {}
    for part in PARTS:
        for field in part.__struct_fields__:
            value = getattr(part, field)
            values.setdefault((type(part), field), set()).update(
                (True, False) if isinstance(value, bool) else (value,)
            )
    for part in PARTS:
        if isinstance(part, AllOf):
            continue  # the order of its parts means nothing
        own = words(part)
        for field in part.__struct_fields__:
            for value in sorted(values[type(part), field] - {getattr(part, field)}, key=repr)[:4]:
                assert words(replace(part, **{field: value})) != own, (part, field, value)


@pytest.mark.parametrize(
    ("text", "english", "french"),
    [
        (
            "{7}: Tap target Ox. It gets -7/+0 until end of turn.",
            "that creature gets -7/+0",
            "cette créature",
        ),
        ("Whenever an Ox you control dies, exile it.", "any Ox you control dies", "que vous contrôlez meurt"),
        ("{7}: Mill a card if you control no Oxen.", "if there is no Ox you control", "il n'y a pas"),
        ("{7}: Create seven Food tokens.", "make 7 Food tokens", "créer 7 jetons"),
        ("{7}: Target Ox fights target Elf. Untap that Ox.", "untap the targeted Ox", "dégager la cible"),
    ],
)
def test_common_arrangements_are_said_briefly(text, english, french):
    (ability,) = lines.read(grammar(), text, "line").abilities
    assert english in words(ability)
    assert french in Catalogue("fr").text(word(ability))
