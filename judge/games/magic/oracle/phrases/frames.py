"""Sagas, Classes, Cases, levelers, station, flip and preparation cards. `sections` divides their text."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Keyword, when
from judge.games.magic.model.card import Face
from judge.games.magic.model.conditions import AllTrue, Fits, Untrue
from judge.games.magic.model.designations import BeginSaga, Designate, Prepare
from judge.games.magic.model.events import On, beginning_of
from judge.games.magic.model.filters import Is
from judge.games.magic.model.keyword_actions import entering
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, THIS, YOU
from judge.games.magic.oracle.faces import FINISHERS, LAYOUTS
from judge.games.magic.oracle.grammar import phrases, rule

LAYOUTS.update(("saga", "class", "case", "leveler", "flip", "prepare"))
_SOLVED = Fits(THIS, Is("solved"))


rule("chapter", "<whole_effect>")(lambda effect: when(On("chapter", ITSELF), effect))
rule("line", "<self> enters prepared .")(lambda this: entering(Prepare(this)))
rule("statement", "<objects> become[s] prepared")(Prepare)
rule("statement", "<objects> become[s] unprepared")(lambda what: Prepare(what, undo=True))
phrases("adjective", {"prepared": Is("prepared")})
rule("line", "to solve — <condition> .")(
    lambda met: when(beginning_of("end", YOU), Designate(THIS, "solved"), AllTrue((met, Untrue(_SOLVED))))
)


@FINISHERS.append
def _frame(face: Face, printed: PrintedFace) -> Face:
    if "Saga" in face.subtypes:  # 714.3a
        return replace(face, abilities=(*face.abilities, entering(BeginSaga())))
    if Keyword("station") in face.abilities:  # 721.2c
        return replace(face, power=None, toughness=None)
    return face
