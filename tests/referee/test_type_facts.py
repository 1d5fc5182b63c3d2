"""`expect` and `claim` on loyalty and types."""

import pytest

from judge import batch
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue


@pytest.mark.parametrize(
    ("facts", "truth"),
    [
        ("Nissa Revane: {loyalty: 2, types: planeswalker}", None),
        ("Nissa Revane: {types: Legendary Planeswalker}", None),
        ("Leonin Arbiter: {types: [creature], subtypes: [cleric, Cat]}", None),
        ("Nissa Revane: {loyalty: 3}", "Nissa Revane has 2 loyalty counters"),
        ("Leonin Arbiter: {types: [artifact, creature]}", "Leonin Arbiter has the type Creature"),
        ("Leonin Arbiter: {types: Legendary Creature}", "Leonin Arbiter has the type Creature"),
        ("Leonin Arbiter: {subtypes: Cat}", "Leonin Arbiter has the subtypes"),
    ],
)
def test_a_claim_is_ruled_on(facts, truth):
    (scenario,) = batch.load_text(
        "players: {Ann: {battlefield: [Nissa Revane, Leonin Arbiter]}, Bob: {}}\n"
        f"script: [{{player: Ann, claim: {{cards: {{{facts}}}}}}}]"
    )
    (ruling,) = run_scenario(scenario).rulings
    assert ruling.verdict == ("rejected" if truth else "upheld")
    assert (truth or "That is so") in Catalogue().text(ruling.reason)
