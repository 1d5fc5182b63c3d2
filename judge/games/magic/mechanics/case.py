"""Case cards (rule 719), and the solved ability (702.169)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import when
from judge.games.magic.model.conditions import AllTrue, Fits, Untrue
from judge.games.magic.model.effects import Designate
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.filters import Is
from judge.games.magic.model.refs import THIS, YOU

MECHANIC = Mechanic({"designation.solved": ("719.3b", None)})
MECHANIC.layouts.append("case")
MECHANIC.designation("solved", "case.solved")


_SOLVED = Fits(THIS, Is("solved"))
MECHANIC.labelled("Solved", _SOLVED)
MECHANIC.rule("line", "to solve — <condition> .")(
    lambda met: when(beginning_of("end", YOU), Designate(THIS, "solved"), AllTrue((met, Untrue(_SOLVED))))
)
