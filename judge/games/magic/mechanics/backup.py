"""Backup (rule 702.165)."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import built_in
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, when
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Face
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import plus_counters
from judge.games.magic.model.events import enters
from judge.games.magic.model.filters import CREATURE
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, OTHER, Only, Target
from judge.games.magic.oracle.phrasebook import Phrasebook

MECHANIC = Mechanic()


MECHANIC.rule("line", "backup <number>")(lambda number: Keyword("backup", amount=number))


def _is(ability: Ability, name: str) -> bool:
    return isinstance(ability, Keyword) and ability.name == name


@MECHANIC.finishers.append
def _spell_out_backup(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:
    abilities: list[Ability] = []
    for place, ability in enumerate(face.abilities):
        abilities.append(ability)
        if isinstance(ability, Keyword) and ability.name == "backup":
            helped = Target(CREATURE)
            lent = tuple(Gain(each) for each in face.abilities[place:] if not _is(each, "backup"))
            effect = seq(plus_counters(ability.amount or 0, helped), Apply(Modify(Only(helped, OTHER), lent)))
            abilities.append(when(enters(ITSELF), effect))
    return replace(face, abilities=tuple(abilities))


MECHANIC.keyword("backup")(built_in)
