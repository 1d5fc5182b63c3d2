"""Puts the grammar of card text together. Loading this loads all of the general phrases."""

from collections.abc import Iterable
from functools import partial
from importlib import import_module
from pathlib import Path

from judge.games.magic.oracle import checks, inserts
from judge.games.magic.oracle.one_offs import OneOffs
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.keywords import quoted

_GENERAL = """
    abilities amounts becoming how_cast choices conditions copying cost_changes costs damage entering events
    keywords lasting libraries making mana nouns permanents permissions player_events
    players prevention qualifiers references replacing restrictions sentences sequels stack statics this_turn
    this_way timing words zones announcing spending terms ability_costs
"""


def assemble(mechanics: Iterable[Phrasebook], one_offs: Path | None) -> Phrasebook:
    general = (import_module(f"{__package__}.phrases.{name}").PHRASES for name in _GENERAL.split())
    book = Phrasebook([checks.PHRASES, *general, *mechanics])
    book.terminal("quoted")(partial(quoted, book))
    if one_offs:
        inserts.teach(book)
        book.one_off = OneOffs(one_offs).of
    return book
