"""The narration gives the cause of an outcome that would otherwise come out of nowhere."""

import json

import pytest
from duel import creature, instant, scenario
from loading import load_text

from judge.record import CardName, say
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_json

CARDS = {
    "Fence": creature("Whenever you commit a crime, you gain 1 life."),
    "Jab": instant("Tap target creature."),
    "Feed": instant("Put a +1/+1 counter on a creature you control."),
    "Blink": instant("Exile target creature, then return it to the battlefield under its owner's control."),
    "Stow": instant(
        "The owner of target creature puts it on their choice of the top or bottom of their library."
    ),
    "Borrow": instant("Gain control of target creature until end of turn."),
    "Fade": instant("Target creature phases out."),
    "Drain": instant("Target player loses 20 life."),
}


def cast(card, *targets, by="Ann"):
    return f"player: {by}, cast: {card}, targets: [{', '.join(targets)}]\n"


def run(text, language="en"):
    (loaded,) = load_text(text)
    return json.loads(to_json(run_scenario(loaded), Catalogue(language)))


def rules_of(words, answer):
    (rules,) = [each.get("rules", []) for each in answer["events"] if words in each["text"]]
    return rules


CASES = [
    ("battlefield: [Fence], hand: [Jab]", "battlefield: [Cub]", cast("Jab", "Cub"),
     "Ann committed a crime by targeting Cub", "a commis un crime", ["603.3"]),
    ("battlefield: [Cub], hand: [Feed]", "", cast("Feed"),
     "Feed does not target", "ne cible pas", ["608.2d"]),
    ("battlefield: [{card: Cub, counters: {+1/+1: 2}}], hand: [Blink]", "", cast("Blink", "Cub"),
     "Cub comes back as a new object", "nouvel objet", ["400.7"]),
    ("hand: [Stow]", "battlefield: [Cub]", cast("Stow", "Cub") + "player: Bob, choose: bottom",
     "Stow has Bob choose the place", "laisse à Bob le choix", ["608.2d"]),
]  # fmt: skip


@pytest.mark.parametrize(
    ("ann", "bob", "script", "english", "french", "rules"), CASES, ids=[c[3] for c in CASES]
)
def test_the_cause_is_told_with_its_rule(ann, bob, script, english, french, rules):
    text = scenario(CARDS, ann, bob, script)
    assert rules_of(english, run(text)) == rules
    assert rules_of(french, run(text, "fr")) == rules


def test_what_phased_out_under_a_player_who_left_returns_by_its_own_rule():
    players = {
        "Ann": {"battlefield": ["Fence"], "hand": ["Drain"]},
        "Bob": {"hand": ["Borrow", "Fade"]},
        "Cat": {},
    }
    script = [{"player": "Ann", "cast": "Drain", "targets": ["Bob"]}]
    for card in ("Fade", "Borrow"):
        script.append({"player": "Bob", "cast": card, "targets": ["Fence"]})
    script += [{"resolve": "all"}, {"go_to": {"player": "Cat", "step": "upkeep"}}]
    script[1:1] = [{"player": "Ann", "pass": True}]
    answer = run(json.dumps({"cards": CARDS, "mana": "assumed", "players": players, "script": script}))
    assert rules_of("Fence phases in: Bob has left", answer) == ["702.26n"]
    assert rules_of("comes back under Ann's control", answer) == ["800.4a"]


def test_acting_without_a_pass_is_no_shortcut():
    script = cast("Jab", "Cub", by="Bob").replace("\n", ", at: precombat_main\n")
    script += "player: Ann, cast: Feed, before: Jab"
    answer = run(scenario(CARDS, "battlefield: [Cub], hand: [Feed]", "hand: [Jab]", script))
    assert [each["rules"] for each in answer["rulings"] if each["verdict"] == "illegal"] == [
        ["117.1", "117.3d"]
    ]


@pytest.mark.parametrize(
    ("message", "french"),
    [
        (say("name.ability", source=CardName("The Ring")), "la capacité de l'Anneau"),
        (say("name.ability", source=CardName("The Monarch")), "la capacité du monarque"),
        (say("change.gains", abilities=[say("why.mana_abilities")]), "a plusieurs capacités de mana"),
        (say("move.draw", player="Ann", card=CardName("Hop!")), "Ann pioche Hop!"),
    ],
)
def test_french_names_and_articles(message, french):
    assert Catalogue("fr").text(message) == french
