"""Level up (rule 702.87), and the leveler cards that have it (711)."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import as_a_sorcery
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Static
from judge.games.magic.model.amounts import CountersOn
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import AllTrue, Compare
from judge.games.magic.model.continuous import Modify, SetPT
from judge.games.magic.model.effects import PutCounters
from judge.games.magic.model.refs import THIS
from judge.games.magic.oracle.phrasebook import Paragraph, Section

MECHANIC = Mechanic()
MECHANIC.layouts.append("leveler")


@MECHANIC.keyword_with_cost("level up")
def _level_up(level_up: Keyword) -> Iterator[Ability]:
    yield as_a_sorcery(level_up, PutCounters("level", 1, THIS))


@MECHANIC.sections.append
def _level_symbol(paragraph: Paragraph) -> Section | None:  # 711.2
    if found := re.fullmatch(r"LEVEL (\d+)(?:-(\d+)|\+)", paragraph.text):
        level = CountersOn("level", THIS)
        most = [Compare(level, "<=", int(found[2]))] if found[2] else []
        return Section((), AllTrue((Compare(level, ">=", int(found[1])), *most)))
    if paragraph.condition and (found := re.fullmatch(r"(\d+)/(\d+)", paragraph.text)):
        size = SetPT(int(found[1]), int(found[2]))
        return Section((Static((Modify(THIS, (size,)),), paragraph.condition),))
    return None
