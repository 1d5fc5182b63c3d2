"""Keywords, designations and frames: each scenario in `mechanics/` asserts its own outcome."""

import re
from pathlib import Path

import pytest
from playing import clean

SCENARIOS = {
    re.match(r"title: (.*)", text)[1]: text
    for file in sorted(Path(__file__).with_name("mechanics").glob("*.yaml"))
    for text in file.read_text(encoding="utf-8").split("---\n")
}
BEAR = "cards:\n  Bear: {power: 2, toughness: 2}\n  Zap: {type: Instant, text: Destroy target permanent.}\n"


@pytest.mark.parametrize("title", SCENARIOS)
def test_mechanic(title):
    """Every scenario may use a plain `Bear`, and `Zap` to destroy something."""
    clean("mana: assumed\n" + SCENARIOS[title].replace("cards:\n", BEAR, 1))


def test_firebent_mana_lasts_through_combat_only():
    clean("""
        cards:
          Adept: {power: 1, toughness: 1, keywords: [firebending 2], text: "{R}: You gain 1 life."}
        players: {Ann: {battlefield: [Adept]}, Bob: {}}
        script:
          - {player: Ann, attack: [Adept]}
          - {player: Ann, activate: Adept, at: end_of_combat}
          - {player: Ann, activate: Adept, at: postcombat_main, ruling: illegal}
    """)


def test_sunburst_and_increment_count_the_mana_spent():
    clean("""
        cards:
          Prism: {cost: "{2}", type: Artifact, keywords: [sunburst]}
          Clerk: {power: 1, toughness: 3, keywords: [increment]}
        players: {Ann: {battlefield: [Clerk, Island, Swamp], hand: [Prism]}, Bob: {}}
        script:
          - {player: Ann, cast: Prism}
          - resolve: all
          - expect: {cards: {Prism: {counters: {charge: 2}}, Clerk: {power: 2}}}
    """)
