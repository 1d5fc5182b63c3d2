"""What may be cast or activated, and what may not."""

import pytest
from casting import ALL, check, doubt, elf, gain, land


def test_the_top_of_the_library():
    check(
        land("You may play lands and cast Bear spells from the top of your library."),
        "battlefield: [It, Forest], library: [Forest, Bear, Toss]",
        "cast: Bear, ruling: illegal",
        "play: Forest",
        "cast: Bear",
        ALL,
        "cast: Toss, ruling: illegal",
    )


def test_a_permission_for_once_a_turn():
    check(
        land("Once during each of your turns, you may cast a Bear spell from your graveyard."),
        "battlefield: [It, 4 Forest], graveyard: [2 Bear]",
        "cast: Bear",
        ALL,
        "cast: Bear, ruling: illegal",
    )


@pytest.mark.parametrize(
    ("text", "second"),
    [
        ("Each player can't cast more than one spell each turn.", "illegal"),
        ("Each player can't cast more than one creature spell each turn.", "legal"),
        ("Your opponents can't cast spells during your turn.", "legal"),
    ],
)
def test_prohibitions(text, second):
    check(land(text), "battlefield: [It], hand: [2 Toss]", "cast: Toss", f"cast: Toss, ruling: {second}")


@pytest.mark.parametrize(("rider", "ruling"), [("", "illegal"), (" unless they're mana abilities", "legal")])
def test_abilities_that_cannot_be_activated(rider, ruling):
    check(
        land(f"Activated abilities of lands can't be activated{rider}."),
        "battlefield: [It, 2 Forest], hand: [Bear]",
        f"cast: Bear, ruling: {ruling}",
    )


def test_exhaust_is_once_for_good():
    check(
        land("Exhaust — {0}: You gain 1 life."),
        "battlefield: [It]",
        "activate: It",
        "go_to: {turn: 3, step: upkeep}",
        "activate: It, ruling: illegal",
    )


def test_split_second_stops_other_spells_only():
    check(
        gain("{0}", "Split second"),
        "hand: [It, Toss]",
        "cast: It, ruling: legal",
        "cast: Toss, ruling: illegal",
    )


def test_x_counts_for_a_permission():
    tomb = "You may cast spells with mana value 1 or less from your graveyard."
    spell = f'cost: "{{X}}", type: Artifact, text: "{tomb}"'
    check(
        spell,
        "battlefield: [It, 2 Island], graveyard: [It]",
        "cast: It, x: 2, ruling: illegal",
        "cast: It, x: 1",
    )


def test_unread_text_may_be_the_way_to_play_it():
    doubt(land("Frobnicate"), "graveyard: [It]", "play: It")
    doubt(elf("{0}", "Escape—Frobnicate."), "graveyard: [It]", "cast: It, using: escape")
