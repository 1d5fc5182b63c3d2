"""An effect that sets hexproof aside covers players too, and leaves shroud alone."""

import pytest
from playing import clean

from judge.games.magic.cards import bundled
from judge.games.magic.model.abilities import static
from judge.games.magic.model.card import Card, face
from judge.games.magic.model.combat import Despite
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import OPPONENT
from judge.games.magic.model.refs import YOU


@pytest.mark.parametrize(("wards", "ruling"), [("Veil", "legal"), ("Veil, Mask", "illegal")])
def test_a_player_is_exposed(monkeypatch, wards, ruling):
    exposing = static(Despite(On(Kind.TARGET, OPPONENT, player=YOU), "hexproof"))
    known = dict(bundled.cards()) | {"lantern": Card((face("Lantern", None, "Artifact", exposing),))}
    monkeypatch.setattr(bundled, "cards", lambda: known)
    clean(f"""
        mana: assumed
        cards:
          Veil: {{type: Artifact, text: You have hexproof.}}
          Mask: {{type: Artifact, text: You have shroud.}}
        players: {{Ann: {{battlefield: [Lantern], hand: [Shock]}}, Bob: {{battlefield: [{wards}]}}}}
        script: [{{player: Ann, cast: Shock, targets: [Bob], ruling: {ruling}}}]
    """)
