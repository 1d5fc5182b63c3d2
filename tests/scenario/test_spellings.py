"""Files as people write and save them load as the clean file does."""

import io

import pytest
from loading import load_file, load_text

from judge.kernel.errors import Invalid

THALIA = "Thalia, Guardian of Thraben"
CLEAN = """\
title: Zoé’s duel — part one
players:
  Zoé:
    hand: [2 Forest, "Mogis, God of Slaughter"]
  Bob: {}
script:
  - {player: Zoé, cast: Shock, targets: [Bob]}
  - go_to: end
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding, newline):
    path = tmp_path / "duel.yaml"
    path.write_bytes(CLEAN.replace("\n", newline).encode(encoding))
    [scenario] = load_file(path)
    assert scenario.title == "Zoé’s duel — part one"
    assert [scenario] == load_text(CLEAN, str(path))


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode("utf-16"))))
    assert load_file("-") == load_text(CLEAN, "-")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("players", "PLAYERS"),
        ("go_to: end", "Go To: End Step"),
        ("go_to: end", "goto:\tend of turn"),
        ("player: Zoé", "Player: zoe"),
        ("2 Forest", "2x Forest"),
        ("2 Forest", "2 × Forest"),
        ("2 Forest", "Forest x2"),
        ("2 Forest", "{Forest: 2}"),
        ("targets: [Bob]", "target: Bob"),
        ('"Mogis, God of Slaughter"', "“Mogis, God of Slaughter”"),
        ('"Mogis, God of Slaughter"', "‘Mogis, God of Slaughter’"),
        ("  Bob: {}", "\xa0\xa0Bob:\xa0{}"),
        ("title:", "--- \ntitle:"),
        ("title:", "```yaml\ntitle:"),
    ],
)
def test_spellings(load, clean, typed):
    padding = "\n" * typed.count("\n")
    assert load(CLEAN.replace(clean, typed)) == load(padding + CLEAN)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("main phase", "precombat_main"),
        ("Main Phase 2", "postcombat_main"),
        ("post-combat main", "postcombat_main"),
        ("the declare attackers step", "declare_attackers"),
        ("clean-up", "cleanup"),
    ],
)
def test_step_names(step, written, name):
    assert step(f"go_to: {written}").moment.step == name


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        (f"[Forest, 2 {THALIA}, Island]", [(1, "Forest"), (2, THALIA), (1, "Island")]),
        (f"[{{card: {THALIA}, count: 2}}]", [(2, THALIA)]),
        (f"{THALIA}, 3 Forest", [(1, THALIA), (3, "Forest")]),
        ("Nobody, the Unknown", [(1, "Nobody, the Unknown")]),
        ("[Rex, the Dog]", [(1, "Rex, the Dog")]),
        ('["Thalia", Guardian of Thraben]', [(1, "Thalia"), (1, "Guardian of Thraben")]),
        ("[Circle of Protection: Red]", [(1, "Circle of Protection: Red")]),
        ("[Borrowing 100,000 Arrows]", [(1, "Borrowing 100,000 Arrows")]),
        ("[1996 World Champion]", [(1, "1996 World Champion")]),
    ],
)
def test_names_with_punctuation(load, written, cards):
    text = (
        f"cards: {{Rex, the Dog: {{type: Creature}}}}\nplayers:\n  Bob:\n  Ann:\n    hand: {written}\nscript:"
    )
    assert [(entry.count, entry.card) for entry in load(text).setup.players[1].zones["hand"]] == cards


def test_commas_in_a_step(step):
    cast = step(f"{{player: Ann, cast: {THALIA}, targets: [Bob's {THALIA}, Bob], note: Wait, not yet}}")
    assert (cast.action.subject, cast.note) == (THALIA, "Wait, not yet")
    assert cast.action.details == {"targets": (f"Bob's {THALIA}", "Bob")}
    block = step(f"{{player: Ann, block: {{Ox: {THALIA}, {THALIA}: Elf}}}}")
    assert block.action.pairs == (("Ox", THALIA), (THALIA, "Elf"))
    assert step(f"{{player: Ann, block: [{THALIA}: Elf]}}").action.pairs == ((THALIA, "Elf"),)


@pytest.mark.parametrize(
    "written",
    [
        """
    cost: {2}{G/W}
    text: {T}, Pay 1 life: Add {G}.
    keywords: [suspend 2—{G}]
    power: *""",
        " {cost: {2}{G/W}, text: {T}, Pay 1 life: Add {G}., keywords: suspend 2—{G}, power: *}",
    ],
)
def test_unquoted_symbols(load, written):
    [card] = load(f"cards:\n  Ox:{written}\nplayers: [Ann, Bob]\nscript: []").setup.cards
    assert card.details == {
        "cost": "{2}{G/W}",
        "text": "{T}, Pay 1 life: Add {G}.",
        "keywords": ("suspend 2—{G}",),
        "power": "*",
    }


@pytest.mark.parametrize("note", ["She said, “wait, no”, and passed.", "The rule: pass first."])
def test_prose_is_kept(step, note):
    assert step(f"note: {note}").note == note
    assert step(f'note: "{note}"').note == note


def test_a_broken_document_spoils_no_other():
    first, broken, last = load_text(f"# Three duels\n---\n{CLEAN}---\nplayers: [\n---\n{CLEAN}...\n")
    assert isinstance(broken, Invalid)
    assert broken.problem.line == 12
    assert (first.document, last.document, last.script[0].line) == (0, 2, 20)
