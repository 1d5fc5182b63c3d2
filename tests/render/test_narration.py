import io
import textwrap

import pytest
from loading import load_text
from rich.console import Console

from judge import batch
from judge.record import CardName, say
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.page import Page
from judge.render.terminal import Terminal


def narrate(source, verbose=False):
    """The narration of a lesson or of a scenario's text, as one line."""
    if "\n" in source:
        record = run_scenario(load_text(textwrap.dedent(source))[0])
    else:
        (record,) = batch.run_file(source)
    screen = io.StringIO()
    Terminal(Page(Console(file=screen, width=80)), Catalogue()).run(record, verbose)
    return " ".join(screen.getvalue().split())


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        ("beguiler", "Turn 1 · Alexander · Nobody gets priority in the untap step."),
        ("beguiler", "Beguiler of Wills' ability → Gideon's Lawkeeper"),
        ("beguiler", "priority: Caesar, who just acted"),
        ("living-death", "Viridian Emissary triggers: it died."),
        ("living-death", "Blood Artist triggers: Viridian Emissary died."),
        ("living-death", 'needs a "target player"'),
        ("wild-mongrel", '"target creature that is not black", and Wild Mongrel is black'),
        ("megrim", "Turn 1 · Alexander · another cleanup step"),
        ("pillory-cleanup-loop", "Megrim triggers: Alexander discarded Forest. Rule 603.3."),
        ("ancestral-recall", "Everyone passes, from the first main phase through the second main phase."),
        ("ancestral-recall", "Caesar draws a card. (3 times)"),
        ("dispatch", "backs up to the beginning of combat step. Caesar passes (implied). Alexander casts"),
    ],
)
def test_a_lesson_says(lesson, words):
    assert words in narrate(lesson)


def test_a_priority_rule_is_spelled_out_once_and_passes_fold():
    short, long = narrate("living-death"), narrate("living-death", verbose=True)
    assert short.count("acting does not give it up") == 1 < long.count("acting does not give it up")
    assert "Alexander and Caesar pass in a row" in short and "Caesar passes." not in short
    assert "Alexander passes. Caesar has priority. (117.3d) Caesar passes." in long


def test_floating_mana_is_announced_at_a_pass():
    text = narrate("""
        players: {Ann: {battlefield: [Forest]}, Bob: {}}
        script: [{player: Ann, activate: Forest}, {pass: [Ann, Bob]}]
    """)
    assert "Ann announces {G} floating." in text
    assert "Ann loses the floating {G}" in text


def test_an_id_is_shown_only_where_the_name_is_not_enough():
    text = narrate("""
        players:
          Ann: {battlefield: [{card: Forest, id: left}, Forest, {card: Island, id: only}]}
          Bob: {}
        script: []
    """)
    assert "Forest (left); Forest; Island library" in text


@pytest.mark.parametrize("width", range(20, 40))
def test_a_count_stays_beside_its_name(width):
    lines = Page(Console()).wrap("Forest; 12 × Island; 3 × Swamp; 8 × Plains; 2 × Mountain", width)
    assert (
        sum(any(each in line for line in lines) for each in ("12 × Island", "3 × Swamp", "8 × Plains")) == 3
    )


def test_markup_and_control_characters_in_a_file_are_only_text():
    text = narrate("""
        title: "[bold]Hello[/bold] \\e[31m"
        players: [Ann, Bob]
        script: []
    """)
    assert text.startswith("[bold]Hello[/bold]") and "\x1b" not in text


def test_possessives():
    words = [Catalogue().text(say("name.ability", source=CardName(name))) for name in ("Ox", "Claws")]
    assert words == ["Ox's ability", "Claws' ability"]


def test_namesakes_on_both_sides_are_told_apart():
    text = narrate("""
        mana: assumed
        players:
          Ann: {battlefield: [Grizzly Bears], hand: [Shock]}
          Bob: {battlefield: [Grizzly Bears]}
        script:
          - {player: Ann, cast: Shock, targets: [Bob's Grizzly Bears]}
        """)
    assert "Shock deals 2 damage to Bob's Grizzly Bears." in text
    assert "battlefield Grizzly Bears 2/2" in " ".join(text.split())
