"""Which half of a split card a script means."""

import pytest
from playing import clean

from judge.games.magic.cards import bundled
from judge.games.magic.model.printed import PrintedCard, PrintedFace
from judge.games.magic.oracle.faces import read_card
from judge.games.magic.ruleset import grammar
from judge.names import fold


@pytest.mark.parametrize(
    ("cast", "life", "tapped"),
    [
        ("Nip // Tuck, targets: [Bob, Forest]", 19, "true"),
        ("Nip, targets: [Bob, Forest]", 19, "true"),
        ("Nip // Tuck, targets: [Bob], using: fuse", 19, "true"),
        ("Nip // Tuck, targets: [Forest]", 20, "true"),
        ("Nip, targets: [Bob]", 19, "false"),
    ],
)
def test_the_targets_tell_the_halves(monkeypatch, cast, life, tapped):
    halves = {"Nip": "Target opponent loses 1 life.", "Tuck": "Tap target Forest."}
    faces = tuple(
        PrintedFace(name=name, cost="{0}", types=("Instant",), text=f"{text}\nFuse")
        for name, text in halves.items()
    )
    card = read_card(grammar(), PrintedCard(faces=faces, layout="split"))
    known = dict(bundled.cards()) | {fold(name): card for name in (*halves, card.name)}
    monkeypatch.setattr(bundled, "cards", lambda: known)
    clean(f"""
        players: {{Ann: {{hand: [Nip // Tuck]}}, Bob: {{battlefield: [Forest]}}}}
        script:
          - {{player: Ann, cast: {cast}}}
          - resolve: all
          - expect: {{life: {{Bob: {life}}}, cards: {{Forest: {{tapped: {tapped}}}}}}}
    """)
