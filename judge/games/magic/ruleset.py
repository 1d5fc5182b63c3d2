"""What is in play, and in what order. This is the only place that lists it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Ability
from judge.games.magic.model.printed import PrintedCard
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules import state_based
from judge.games.magic.rules.registry import Rules, Ruleset
from judge.games.magic.rules.remarks.instructions import with_forewords

_GENERAL = """
    citations unread layers.changes casting.exiled casting.palettes casting.sources
    casting.spending casting.spreading
    evaluate.amounts evaluate.conditions evaluate.filters evaluate.history evaluate.how_cast evaluate.refs
    effects.cards effects.casting effects.choices effects.counters effects.designations effects.exchanges
    effects.flow effects.lasting effects.libraries effects.making effects.mana effects.permanents
    effects.piles effects.pinning effects.players effects.replacements effects.scope effects.stack
    effects.turns turn remarks.statics remarks.happenings
"""
# Phasing and day and night are in the order of rules 502.1 and 502.2; the next line, in that in which its
# texts resolve.
_MECHANICS = """
    keywords.evergreen keywords.ways_to_cast keywords.entering keywords.battlefield keywords.combat
    keywords.leaving keywords.hand_and_graveyard keywords.actions keywords.paying
    general.at_once general.enters_untapped general.hindsight general.reckoning
    general.selections general.unattach general.added_combat general.affected general.whose
    general.arithmetic general.giver general.groups general.looking_back
    phasing day_and_night
    awaken splice resolved_spell
    airbend amass ascend assist backup banding battle bestow cascade case cipher clash class_card cleave
    commander connive craft crew cycling dungeon echo endure energy epic evidence exert explore
    finality_counter flip_card foretell gift haunt incubate initiative investigate learn level_up manifest
    meld melee merged monarch monstrosity morph mutate myriad ninjutsu outside_the_game partner planechase
    plot predefined_tokens preparation proliferate prototype prowl rad_counter reconfigure role room saga
    shield_counter soulbond speed station storm stun_counter suspect suspend text_change the_ring time_travel
    villainous_choice vote warp
"""
_ALWAYS = """
    keywords.evergreen keywords.ways_to_cast phasing commander finality_counter monstrosity morph planechase
    shield_counter soulbond stun_counter
"""
"""The commonest keywords, and what a position or a bundled card can call for without a keyword. The other
mechanics are loaded for a keyword, a text or a token that needs more, or for a player's designation."""

_RARE = {
    "airbend": "airbend",
    "assist": "assist",
    "banding": "banding",
    "battle": r"battle\b|siege|defense",
    "craft": "craft",
    "dungeon": "dungeon",
    "energy": r"\{e\}",
    "epic": "epic|paradigm",
    "evidence": "evidence|forage|behold",
    "haunt": "haunt",
    "initiative": "initiative",
    "keywords.paying": "offering|emerge from|convoked",
    "learn": "learn",
    "meld": "meld",
    "merged": "meld|mutat",
    "mutate": "mutat",
    "outside_the_game": "outside the game",
    "rad_counter": "rad counter",
    "room": "room|door",
    "text_change": "change the text",
    "time_travel": "time travel",
    "villainous_choice": "villainous",
    "vote": "vot(e|ing)",
}
"""These wait longer still: for a card with one of their words in its type line or text, in lower case."""

ONE_OFFS = Path(__file__).with_name("cards") / "one_offs.toml"


def _exported(value: str, package: str, names: Iterable[str]) -> list[Any]:
    return [getattr(import_module(f"judge.games.magic.{package}.{name}"), value) for name in names]


def mechanics(among: str = _MECHANICS) -> list[Mechanic]:
    return _exported("MECHANIC", "mechanics", filter(set(among.split()).__contains__, _MECHANICS.split()))


def with_general_rules(added: Iterable[Mechanic]) -> list[Rules]:
    """The general state-based actions come last, so that a mechanic such as bestow can make an exception."""
    return [*map(with_forewords, _exported("RULES", "rules", _GENERAL.split())), *added, state_based.RULES]


_USUAL = " ".join(name for name in _MECHANICS.split() if name not in _RARE)


def _ruleset(names: str) -> Ruleset:
    return Ruleset(
        *with_general_rules(mechanics(names)), whole=lambda: Ruleset(*with_general_rules(mechanics()))
    )


RULESET = _ruleset(_ALWAYS)


@cache
def _take_the_usual() -> None:
    if not RULESET.is_whole:
        usual = _ruleset(_USUAL)
        RULESET.meanings |= usual.meanings  # In place, since each `Context` holds this table.
        vars(RULESET).update(vars(usual), meanings=RULESET.meanings, kit=RULESET.kit)


def load_for(card: PrintedCard) -> None:
    """The waiting mechanics that a card may need."""
    text = " ".join(" ".join((*face.types, *face.subtypes, face.text)) for face in card.faces)
    if re.search("|".join(_RARE.values()), text.lower()):
        RULESET.complete()
    else:
        _take_the_usual()


def grammar_for(card: PrintedCard) -> Phrasebook:
    """It reads that card as the whole grammar does."""
    load_for(card)
    return grammar() if RULESET.is_whole else _usual_grammar()


@cache
def _usual_grammar() -> Phrasebook:
    from judge.games.magic.oracle.grammar import assemble

    return assemble(mechanics(_USUAL), ONE_OFFS)


@cache
def grammar() -> Phrasebook:
    """Made when a card's text is first read, which a scenario of bundled cards never does."""
    from judge.games.magic.oracle.grammar import assemble

    RULESET.complete()
    return assemble(mechanics(), ONE_OFFS)


@cache
def common_grammar() -> Phrasebook:
    """Without the mechanics that wait. An ordinary card that it reads in full has no use for them."""
    from judge.games.magic.oracle.grammar import assemble

    return assemble(mechanics(_ALWAYS), None)


def meaning(keyword: Keyword) -> Iterable[Ability]:
    return RULESET.meaning(keyword)
