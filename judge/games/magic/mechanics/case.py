"""Case cards (rule 719), and the solved ability (702.169)."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Static, conditional, when
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import AllTrue, Fits, Untrue
from judge.games.magic.model.effects import Designate
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import Is
from judge.games.magic.model.refs import THIS, YOU
from judge.games.magic.oracle.phrasebook import Paragraph, Section

MECHANIC = Mechanic({"designation.solved": ("719.3b", None)})
MECHANIC.layouts.append("case")
MECHANIC.designation("solved", "case.solved")


_SOLVED = Fits(THIS, Is("solved"))
MECHANIC.phrases("player_does", {"solve a case": On(Kind.DESIGNATE, Is("Case"), detail="solved")})
MECHANIC.rule("line", "to solve — <condition> .")(
    lambda met: when(beginning_of("end", YOU), Designate(THIS, "solved"), AllTrue((met, Untrue(_SOLVED))))
)


def _once_solved(ability: Ability) -> tuple[Ability, ...]:
    """A static one is not gained, which would be too late to change a type (rule 702.169b)."""
    if not isinstance(ability, Static):
        return conditional((ability,), _SOLVED)
    return (replace(ability, condition=AllTrue((_SOLVED, *filter(None, [ability.condition])))),)


@MECHANIC.sections.append
def _solved_ability(paragraph: Paragraph) -> Section | None:
    label, _, text = paragraph.text.partition(" — ")
    if label != "Solved":
        return None
    return Section(tuple(each for ability in paragraph.read(text, "line") for each in _once_solved(ability)))
