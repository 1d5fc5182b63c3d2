"""The notation in which readings give parts."""

import pytest

from judge.games.magic.oracle.notation import Miswritten, build
from judge.games.magic.ruleset import grammar


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("May([Draw(), 'you gain 2 life'])", "May(Seq((Draw(1), GainLife(2))))"),
        ("Modal([[Draw(), Mill(1)], Draw(2)])", "Modal((Seq((Draw(1), Mill(1))), Draw(2)))"),
        ("Each('creature' and not THIS)", "Each(AllOf((Is('Creature'), Not(Among(THIS)))))"),
        ("Each(LAND or CREATURE)", "Each(AnyOf((LAND, CREATURE)))"),
        ("If(not Done() or X >= 2, Draw())", "If(AnyTrue((Untrue(Done()), Compare(X, '>=', 2))), Draw())"),
        ("Draw(2 * X - 1)", "Draw(Sum((Times(2, X), -1)))"),
        ("Activated('{1}, {T}', Draw())", "Activated((PayMana('{1}'), TAP), Draw())"),
        ("Modify(THIS, Gain('flying'))", "Modify(THIS, (Gain(Keyword('flying')),))"),
        ("Later('when ~ dies', Draw())", "Later(dies(ITSELF), Draw())"),
    ],
)
def test_shorthand(short, long):
    assert build(grammar(), short) == build(grammar(), long)


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("print(1)", "no_name"),
        ("Drow(1)", "near_name"),
        ("Draw.__class__", "syntax"),
        ("[each for each in ()]", "syntax"),
        ("Draw(*[1])", "syntax"),
        ("Draw(", "syntax"),
        ("THIS(1)", "takes_nothing"),
        ("Draw(cards=1)", "fields"),
        ("Destroy()", "fields"),
        ("Destroy(3)", "wrong_kind"),
        ("Draw(1.5)", "wrong_kind"),
        ("Apply(ExtraLands(), 'a while')", "wrong_kind"),
        ("May('glorp twice')", "words"),
        ("May('destroy it')", "words"),
    ],
)
def test_only_parts_of_the_right_kind_can_be_written(source, why):
    with pytest.raises(Miswritten) as refusal:
        build(grammar(), source)
    assert refusal.value.reason.key == f"supplied.{why}"
