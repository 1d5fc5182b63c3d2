"""`judge card` for World of Warcraft and Calamyths."""

import pytest
from typer.testing import CliRunner

from judge.cli import app


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["Crazy Igvand"], 0, ["World of Warcraft", "Cost 2", "0 ATK, 6 health", "Protector"]),
        (["boule de feu", "--game", "wow", "--lang", "fr"], 0, ["Boule de Feu", "4 dommages de feu"]),
        (["Counterspell"], 0, ["{U}{U}", "--game wow"]),
        (["Counterspell", "--game", "wow"], 0, ["Interrupts"]),
        (["Crazy Igvand", "--game", "magic"], 2, ["Crazy Igvand"]),
        (["Firebal", "--game", "wow"], 2, ["Fireball"]),
        (["Wolf", "--game", "calamyths"], 2, ["each scenario defines its own"]),
    ],
)
def test_a_card_of_another_game(arguments, code, words):
    result = CliRunner().invoke(app, ["card", *arguments])
    shown = " ".join(result.output.split())
    assert result.exit_code == code
    assert [each for each in words if each not in shown] == []
