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
    as_though,
    becoming,
    casting_keywords,
    choices,
    combat_rules,
    conditions,
    copying,
    cost_changes,
    costs,
    damage,
    delayed,
    differences,
    entering,
    events,
    everywhere,
    harm,
    keyword_actions,
    keywords,
    lasting,
    libraries,
    linked,
    loops,
    making,
    mana,
    modes,
    moments,
    multiplying,
    naming,
    nouns,
    origins,
    permanents,
    permissions,
    player_events,
    player_rules,
    players,
    prevention,
    qualifiers,
    recasting,
    references,
    replacing,
    restrictions,
    reused_x,
    sentences,
    sequels,
    spent,
    stack,
    statics,
    this_turn,
    this_way,
    timing,
    triggering,
    turns,
    words,
    zones,
)

_GENERAL = (
    checks, abilities, amounts, as_though, becoming, casting_keywords, choices, combat_rules, conditions,
    copying, cost_changes, costs, damage, delayed, differences, entering, events, everywhere, harm,
    keyword_actions, keywords, lasting, libraries, linked, loops, making, mana, modes, moments,
    multiplying, naming, nouns, origins, permanents, permissions, player_events, player_rules, players,
    prevention, qualifiers, recasting, references, replacing, restrictions, reused_x, sentences, sequels,
    spent, stack, statics, this_turn, this_way, timing, triggering, turns, words, zones,
)  # fmt: skip


def assemble(mechanics: Iterable[Phrasebook], one_offs: Path) -> Phrasebook:
    book = Phrasebook([*(module.PHRASES for module in _GENERAL), *mechanics])
    book.terminal("quoted")(partial(keywords.quoted, book))
    book.one_off = OneOffs(one_offs).of
    return book
