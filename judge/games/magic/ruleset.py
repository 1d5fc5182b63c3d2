"""What is in play, and in what order. This is the only place that lists it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from judge.games.magic.mechanics import (
    adventure,
    amass,
    amplify,
    ascend,
    awaken,
    backup,
    bestow,
    buyback,
    cascade,
    case,
    champion,
    cipher,
    clash,
    class_card,
    cleave,
    commander,
    connive,
    crew,
    cycling,
    day_and_night,
    echo,
    embalm,
    endure,
    exert,
    exploit,
    explore,
    finality_counter,
    flip_card,
    foretell,
    gift,
    incubate,
    investigate,
    learn,
    level_up,
    manifest,
    melee,
    monarch,
    monstrosity,
    morph,
    myriad,
    ninjutsu,
    partner,
    phasing,
    planechase,
    plot,
    predefined_tokens,
    preparation,
    proliferate,
    prototype,
    prowl,
    rampage,
    rebound,
    reconfigure,
    renown,
    role,
    saga,
    shield_counter,
    sneak,
    soulbond,
    speed,
    splice,
    station,
    storm,
    stun_counter,
    sunburst,
    suspect,
    suspend,
    the_ring,
    tribute,
    warp,
)
from judge.games.magic.mechanics.keywords import (
    actions,
    battlefield,
    combat,
    entering,
    evergreen,
    hand_and_graveyard,
    leaving,
    ways_to_cast,
)
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Ability
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.rules import citations, state_based, unread
from judge.games.magic.rules.casting import exiled, palettes, sources
from judge.games.magic.rules.effects import (
    cards,
    casting,
    choices,
    counters,
    designations,
    exchanges,
    flow,
    lasting,
    libraries,
    making,
    mana,
    permanents,
    piles,
    pinning,
    players,
    replacements,
    scope,
    stack,
    turns,
)
from judge.games.magic.rules.evaluate import amounts, conditions, filters, history, how_cast, refs
from judge.games.magic.rules.layers import changes
from judge.games.magic.rules.registry import Ruleset

_GENERAL = (
    citations, unread, changes, exiled, palettes, sources,
    amounts, conditions, filters, history, how_cast, refs,
    cards, casting, choices, counters, designations, exchanges, flow, lasting, libraries, making, mana,
    permanents, piles, pinning, players, replacements, scope, stack, turns,
)  # fmt: skip
_MECHANICS = (
    evergreen, ways_to_cast, entering, battlefield, combat, leaving, hand_and_graveyard, actions,
    phasing, day_and_night,  # In the order of rules 502.1 and 502.2.
    awaken, splice, adventure, buyback, rebound,  # In the order in which their text resolves.
    amass, amplify, ascend, backup, bestow, cascade, case, champion, cipher, clash, class_card, cleave,
    commander, connive, crew, cycling, echo, embalm, endure, exert, exploit, explore, finality_counter,
    flip_card, foretell, gift, incubate, investigate, learn, level_up, manifest, melee, monarch,
    monstrosity, morph, myriad, ninjutsu, partner, planechase, plot, predefined_tokens, preparation,
    proliferate, prototype, prowl, rampage, reconfigure, renown, role, saga, shield_counter, sneak, soulbond,
    speed, station, storm, stun_counter, sunburst, suspect, suspend, the_ring, tribute, warp,
)  # fmt: skip

ONE_OFFS = Path(__file__).with_name("cards") / "one_offs.toml"
MECHANICS = tuple(module.MECHANIC for module in _MECHANICS)


def with_mechanics(mechanics: Iterable[Mechanic]) -> Ruleset:
    """The general state-based actions come last, so that a mechanic such as bestow can make an exception."""
    return Ruleset(*(module.RULES for module in _GENERAL), *mechanics, state_based.RULES)


RULESET = with_mechanics(MECHANICS)


@cache
def grammar() -> Phrasebook:
    """Made when a card's text is first read, which a scenario of bundled cards never does."""
    from judge.games.magic.oracle.grammar import assemble

    return assemble(MECHANICS, ONE_OFFS)


def meaning(keyword: Keyword) -> Iterable[Ability]:
    return RULESET.meaning(keyword)
