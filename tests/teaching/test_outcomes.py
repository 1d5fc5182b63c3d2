"""Questions about how things turn out, and the misconceptions behind their wrong options."""

import pytest

from judge import batch
from judge.referee import run_scenario
from judge.render import prose
from judge.render.catalogue import Catalogue
from judge.teaching.lesson import prepare

WORDS = Catalogue()
CARDS = """
mana: assumed
cards:
  Ox: {power: 4, toughness: 4, keywords: [trample]}
  Imp: {power: 1, toughness: 1, text: "Sacrifice Imp: You gain 3 life."}
  Elk: {power: 2, toughness: 3}
  Adder: {power: 1, toughness: 1, keywords: [deathtouch]}
  Bee: {power: 1, toughness: 1, text: "{T}: Bee deals 2 damage to any target."}
  Monk: {power: 1, toughness: 1, text: "Whenever another creature dies, you gain 2 life."}
  Grow: {type: Instant, text: Target creature gets +3/+3 until end of turn.}
  Wane: {type: Instant, text: Target creature gets -3/-3 until end of turn.}
  Hide: {type: Instant, text: Target creature gains shroud until end of turn.}
  Frog: {type: Instant, text: Target creature has base power and toughness 1/1 until end of turn.}
  Echo: {type: Enchantment, text: "If you would gain life, you gain twice that much life instead."}
"""


def played(ann, bob, *script):
    steps = "".join(f"  - {step}\n" for step in script)
    hand = "hand: [Grow, Wane, Hide, Frog, Shock]"
    players = f"players: {{Ann: {{battlefield: [{ann}], {hand}}}, Bob: {{battlefield: [{bob}], {hand}}}}}"
    return batch.load_text(f"{CARDS}{players}\nscript:\n{steps}")[0]


def cast(player, spell, target):
    return f"{{player: {player}, cast: {spell}, targets: [{target}]}}"


def block(attacker, blocker):
    return f"{{player: Ann, attack: [{attacker}]}}", f"{{player: Bob, block: {{{blocker}: {attacker}}}}}"


END, LATER = "resolve: all", "go_to: postcombat_main"
CASES = {
    "deathtouch": (("Elk", "Adder", *block("Elk", "Adder"), LATER), ("Elk and Adder", "Adder", "keyword")),
    "order": (
        ("Imp", "", cast("Ann", "Shock", "Imp"), cast("Bob", "Grow", "Imp"), END),
        ("on the battlefield", "in a graveyard", "order"),
    ),
    "targets": (
        ("Elk", "", cast("Ann", "Grow", "Elk"), cast("Bob", "Hide", "Elk"), END),
        ("2/3", "5/6", "targets"),
    ),
    "layers": (
        ("Elk", "", cast("Ann", "Grow", "Elk"), END, cast("Ann", "Frog", "Elk"), END),
        ("4/4", "1/1", "layers"),
    ),
    "source": (
        ("Bee", "", "{player: Ann, activate: Bee, targets: [Bob]}", cast("Bob", "Shock", "Bee"), END),
        ("18", "20", "source"),
    ),
    "blocker": (
        ("Elk", "Imp", *block("Elk", "Imp"), cast("Ann", "Shock", "Imp"), LATER),
        ("20", "18", "blocker"),
    ),
    "replacement": (("Imp, Echo", "", "{player: Ann, activate: Imp}", END), ("26", "23", "replacement")),
    "trigger": (("Monk", "Imp", cast("Ann", "Shock", "Imp"), END), ("22", "20", "trigger")),
    "state": (
        ("Elk", "", cast("Ann", "Wane", "Elk"), END),
        ("in a graveyard", "on the battlefield", "state"),
    ),
    "damage": (("Elk", "", cast("Ann", "Shock", "Elk"), END), ("2/3", "2/1", "damage")),
}


def outcomes(scenario):
    return [each for each in prepare(scenario).questions if each.kind == "outcome"]


@pytest.mark.parametrize(("game", "wanted"), CASES.values(), ids=CASES)
def test_a_wrong_option_is_what_the_engine_gives_without_the_rule(game, wanted):
    right, wrong, belief = wanted
    scenario = played(*game)
    before = run_scenario(scenario)
    (question,) = outcomes(scenario)
    options = [WORDS.text(each) for each in question.options]
    assert options[question.answer] == right
    assert question.mistakes[options.index(wrong)].key == f"misconception.{belief}"
    assert run_scenario(scenario).end == before.end, "the misconception has outlived its question"


def test_it_is_asked_before_the_table_shows_the_answer_and_explained_by_the_layers():
    (question,) = outcomes(played(*CASES["layers"][0]))
    assert [each.name for each in question.table.stack] == ["Frog"]
    assert "Layer 7b, Frog: Elk is 1/1. Layer 7c, Grow: Elk is 4/4." in prose.reason(question, WORDS)


def test_nothing_is_asked_that_turns_on_a_choice_or_that_nobody_gets_wrong():
    assign = "{player: Ann, assign: {Ox: {Imp: 2, Bob: 2}}}"
    assert outcomes(played("Ox", "Imp", *block("Ox", "Imp"), assign, LATER)) == []
    assert outcomes(played("", "", cast("Ann", "Shock", "Bob"), END)) == []
