"""Corners of flip cards, adventures and transforming that only real cards have the frames for."""

import pytest
from playing import clean

pytestmark = pytest.mark.usefixtures("store")


def test_a_token_copy_of_a_flipped_permanent_is_not_flipped():
    clean("""
        mana: assumed
        players: {Ann: {battlefield: [Jushi Apprentice], hand: [Cackling Counterpart, 9 Island]}, Bob: {}}
        script:
          - {player: Ann, activate: Jushi Apprentice}
          - resolve: all
          - {player: Ann, cast: Cackling Counterpart, targets: [Tomoya the Revealer]}
          - resolve: all
          - expect: {zones: {Ann: {battlefield: 2}}}
    """)


def test_an_adventurer_has_no_back_face_to_return_with():
    clean("""
        mana: assumed
        cards:
          Turn:
            type: Instant
            text: >-
              Exile target creature, then return it to the battlefield transformed
              under its owner's control.
        players: {Ann: {battlefield: [Lovestruck Beast], hand: [Turn]}, Bob: {}}
        script:
          - {player: Ann, cast: Turn, targets: [Lovestruck Beast]}
          - resolve: all
          - expect: {cards: {Lovestruck Beast: {zone: exile}}}
    """)
