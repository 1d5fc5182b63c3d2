"""Puts the grammar of card text together. Loading this loads all of the general phrases."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from judge.games.magic.oracle import checks
from judge.games.magic.oracle.one_offs import OneOffs
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases import (
    abilities,
    amounts,
    becoming,
    choices,
    conditions,
    copying,
    cost_changes,
    costs,
    damage,
    entering,
    events,
    how_cast,
    keywords,
    lasting,
    libraries,
    making,
    mana,
    modes,
    nouns,
    permanents,
    permissions,
    player_events,
    player_rules,
    players,
    prevention,
    qualifiers,
    references,
    replacing,
    restrictions,
    sentences,
    sequels,
    stack,
    statics,
    this_turn,
    this_way,
    timing,
    words,
    zones,
)

_GENERAL = (
    checks, abilities, amounts, becoming, how_cast, choices, conditions, copying, cost_changes, costs, damage,
    entering, events, keywords, lasting, libraries, making, mana, modes, nouns, permanents, permissions,
    player_events, player_rules, players, prevention, qualifiers, references, replacing, restrictions,
    sentences, sequels, stack, statics, this_turn, this_way, timing, words, zones,
)  # fmt: skip


def assemble(mechanics: Iterable[Phrasebook], one_offs: Path) -> Phrasebook:
    book = Phrasebook([*(module.PHRASES for module in _GENERAL), *mechanics])
    book.terminal("quoted")(partial(keywords.quoted, book))
    book.one_off = OneOffs(one_offs).of
    return book
