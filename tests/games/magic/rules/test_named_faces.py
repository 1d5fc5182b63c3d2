"""A script that names a face which cannot be played is refused, and not taken to mean the other."""

import pytest
from playing import clean

from judge.games.magic.cards import bundled
from judge.games.magic.model.printed import PrintedCard, PrintedFace
from judge.games.magic.oracle.faces import read_card
from judge.games.magic.ruleset import grammar
from judge.names import fold


@pytest.mark.parametrize(
    ("layout", "back", "zone", "ruling"),
    [
        ("transform", "Enchantment", "hand", "illegal, rule: 712.8a"),
        ("transform", "Enchantment", "graveyard", "legal"),
        ("flip", "Enchantment", "hand", "illegal, rule: '710.2'"),
        ("modal_dfc", "Enchantment", "hand", "legal"),
        ("modal_dfc", "Land", "hand", "illegal, rule: '305.9'"),
    ],
)
def test_casting_by_the_name_of_the_back_face(monkeypatch, layout, back, zone, ruling):
    faces = (
        PrintedFace(name="Wick", cost="{0}", types=("Artifact",), text="Disturb {0}"),
        PrintedFace(name="Glow", cost="{0}" if layout == "modal_dfc" else "", types=(back,)),
    )
    card = read_card(grammar(), PrintedCard(faces=faces, layout=layout))
    known = dict(bundled.cards()) | {fold(name): card for name in ("Wick", "Glow", card.name)}
    monkeypatch.setattr(bundled, "cards", lambda: known)
    clean(f"""
        players: {{Ann: {{{zone}: [Wick]}}, Bob: {{}}}}
        script:
          - {{player: Ann, cast: Glow, ruling: {ruling}}}
    """)
