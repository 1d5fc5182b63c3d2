"""Characteristics are kept while nothing that the effects look at has changed, and no longer."""

import pytest
from plain_layers import changed, characteristics

from judge import api, batch, lessons
from judge.games.magic.game import Magic


@pytest.fixture
def always_derived_again(monkeypatch):
    """Compares what was kept with what the plain derivation gives, each time a player gets priority."""
    compared = []
    give_priority = Magic.give_priority

    def checking(game, seat, why):
        compared.append(changed(game.changed_traits()) == characteristics(game))
        give_priority(game, seat, why)

    monkeypatch.setattr(Magic, "give_priority", checking)
    return compared


def test_the_lessons_never_see_stale_characteristics(always_derived_again):
    for path in (lessons.FOLDER / "magic").glob("*.yaml"):
        batch.run_file(str(path))
    assert len(always_derived_again) > 1000 and all(always_derived_again)


@pytest.mark.parametrize(
    "text",
    [
        "Attacking creatures you control get +2/+0.",
        "Tapped creatures you control get +2/+0.",
        "As long as you control a tapped creature, creatures you control get +2/+0.",
    ],
)
def test_an_effect_that_looks_at_status_follows_it(text):
    (scenario,) = api.loads(f"""
        cards:
          Banner: {{type: Enchantment, text: "{text}"}}
        players: {{Ann: {{battlefield: [Banner, Grizzly Bears]}}, Bob: {{}}}}
        script:
          - expect: {{cards: {{Grizzly Bears: {{power: 2}}}}}}
          - {{player: Ann, attack: [Grizzly Bears]}}
          - expect: {{cards: {{Grizzly Bears: {{power: 4}}}}}}
        """)
    assert api.run(scenario).outcome == "clean"


def test_an_unknown_card_that_is_drawn_only_in_a_trial_is_no_assumption():
    (scenario,) = api.loads("""
        mana: assumed
        cards:
          Sage: {type: Enchantment, text: Creature cards in your hand have flash.}
        players: {Ann: {hand: [Grizzly Bears, Shock]}, Bob: {battlefield: [Sage], hand: [Forest]}}
        start: {step: upkeep}
        script:
          - {player: Bob, play: Forest, ruling: illegal}
          - {player: Ann, cast: Shock, targets: [Bob]}
        """)
    result = api.run(scenario)
    assert result.outcome == "clean" and not result.assumptions
