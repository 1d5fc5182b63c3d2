"""A rejected claim says what decided the true fact."""

import pytest
from playing import play

CAST = "{player: Ann, cast: Charm, targets: [Ox]}, resolve: all"


@pytest.mark.parametrize(
    ("charm", "claim", "words", "rule"),
    [
        ("Target creature gets +2/+2 until end of turn.", "power: 1", "Because of Charm, Ox is 3/4", "613.1"),
        ("Put a +1/+1 counter on target creature.", "power: 1", "With its counters, Ox is 2/3", "613.1"),
        ("Tap target creature.", "power: 5", "No effect or counter changes that", "613.1"),
        ("Tap target creature.", "tapped: false", "That was as Charm resolved", None),
        ("Exile target creature.", "zone: battlefield", "That was as Charm resolved", None),
        ("Charm deals 1 damage to target creature.", "zone: graveyard", "1 damage and toughness 2", "704.5g"),
        ("Charm deals 2 damage to target creature.", "zone: battlefield", "right after Charm", "704.5g"),
    ],
)
def test_about_a_card(charm, claim, words, rule):
    answer = play(f"""
        cards:
          Ox: {{power: 1, toughness: 2}}
          Charm: {{cost: "{{0}}", type: Instant, text: "{charm}"}}
        players: {{Ann: {{hand: [Charm]}}, Bob: {{battlefield: [Ox]}}}}
        script: [{CAST}, {{player: Bob, claim: {{cards: {{Ox: {{{claim}}}}}}}}}]
        """)
    ruling = answer["rulings"][-1]
    assert words in ruling["reason"]
    assert ruling["rules"] == ([rule] if rule else [])


def test_life_that_was_zero_only_during_a_resolution():
    answer = play("""
        cards:
          Dip: {cost: "{0}", type: Instant, text: You lose 3 life. You gain 2 life.}
        players: {Ann: {life: 3, hand: [Dip]}, Bob: {}}
        script: [{player: Ann, cast: Dip}, resolve: all, {player: Bob, claim: {lost: [Ann]}}]
        """)
    assert answer["rulings"][-1]["rules"] == ["704.5a", "704.3"]
