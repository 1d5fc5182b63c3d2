"""Station (rule 702.184), and the cards that have it (721)."""

from __future__ import annotations

import re

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import YOUR_CREATURE
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import BATTLEFIELD, Activated, Keyword, Static, Unread, conditional
from judge.games.magic.model.amounts import CountersOn, Stat
from judge.games.magic.model.base import Ability, Condition
from judge.games.magic.model.card import Face
from judge.games.magic.model.conditions import Compare, SorceryTiming
from judge.games.magic.model.continuous import AddTypes, Modify, SetPT
from judge.games.magic.model.effects import PutCounters, Tap
from judge.games.magic.model.filters import all_of
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import OTHER, THIS, Chosen, That
from judge.games.magic.oracle.phrasebook import Paragraph, Phrasebook, Section

MECHANIC = Mechanic()


_CHARGE = PutCounters("charge", Stat("power", That("tapped")), THIS)
_CREW = Tap(Chosen(all_of("untapped", OTHER, YOUR_CREATURE)))
MECHANIC.plain_keyword("station", Activated((_CREW,), _CHARGE, SorceryTiming(), name="station"))


_SYMBOL = r"(?s)(\d+)\+ \| (.*)"


@MECHANIC.sections.append
def _station_symbol(paragraph: Paragraph) -> Section | None:  # 721.2
    if not (found := re.fullmatch(_SYMBOL, paragraph.text)):
        return None
    condition = Compare(CountersOn("charge", THIS), ">=", int(found[1]))
    last = re.findall(r"(?m)^(\d+)\+ \| ", paragraph.face.text)[-1:] == [found[1]]
    body = _body(paragraph.face, condition) if last else ()
    return Section((*conditional(paragraph.read(found[2], "line"), condition), *body), condition)


def _body(face: PrintedFace, condition: Condition) -> tuple[Ability, ...]:
    """A station card's power and toughness belong to its last section."""
    size = re.fullmatch(r"(\d+)/(\d+)", f"{face.power}/{face.toughness}")
    if not size:
        return (Unread(f"{face.power}/{face.toughness}", BATTLEFIELD),) if face.power else ()
    return (Static((Modify(THIS, (AddTypes(("Creature",)), SetPT(int(size[1]), int(size[2])))),), condition),)


@MECHANIC.finishers.append
def _no_size_of_its_own(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:  # 721.2c
    return replace(face, power=None, toughness=None) if Keyword("station") in face.abilities else face
