"""The narration says what did not happen, and why."""

import json

import pytest
from duel import aura, creature, enchantment, instant, scenario
from loading import load_text

from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_json

CARDS = {
    "Mourner": creature("Whenever another creature dies, you gain 1 life."),
    "Greeter": creature("When Greeter enters, if you control three or more creatures, you gain 2 life."),
    "Herald": creature("When Herald enters, you gain 2 life."),
    "Raider": creature("Whenever Raider deals combat damage to a player, you gain 1 life."),
    "Scholar": creature("Whenever you cast an instant spell, you gain 1 life."),
    "Guard": creature("Spells and abilities your opponents control can't cause you to sacrifice permanents."),
    "Pillar": creature("Indestructible"),
    "Void": enchantment("If a creature would die, exile it instead."),
    "Hush": enchantment("All creatures lose all abilities."),
    "Drought": enchantment("Players can't gain life."),
    "Refuge": enchantment("You can't lose the game."),
    "Charm": aura("Enchanted creature gets +1/+1."),
    "Edict": instant("Target player sacrifices a creature."),
    "Mist": instant("Prevent all combat damage that would be dealt this turn."),
    "Echo": instant("Copy target instant spell."),
    "Salve": instant("You gain 3 life."),
    "Test": instant("Tap target creature. If it's blue, draw a card."),
    "Lease": instant("Untap target creature. Sacrifice it at the beginning of the next end step."),
    "Blink": instant("Exile target creature, then return it to the battlefield under its owner's control."),
    "Tithe": instant("Counter target spell unless its controller pays {X}.") | {"cost": "{X}{U}"},
    "Tuck": instant("Put target creature into its owner's library second from the top."),
    "Twin": instant("Create a token that's a copy of target creature."),
}


def cast(card, *targets, by="Ann"):
    return f"player: {by}, cast: {card}, targets: [{', '.join(targets)}]\n"


def told(ann, bob, script, language="en"):
    (loaded,) = load_text(scenario(CARDS, ann, bob, script))
    answer = json.loads(to_json(run_scenario(loaded), Catalogue(language)))
    assert answer["outcome"] == "clean", answer["error"]
    return {each["text"]: each.get("rules", []) for each in answer["events"]}


def rules_of(words, lines):
    (rules,) = [rules for text, rules in lines.items() if words in text]
    return rules


CASES = [
    ("battlefield: [Void, Mourner, Cub], hand: [Doom]", "", cast("Doom", "Cub"),
     "Mourner does not trigger: Cub does not die", "Cub ne meurt pas", ["603.2g"]),
    ("battlefield: [Void, Cub], hand: [Doom]", "", cast("Doom", "Cub"),
     "Because of Void, Cub goes into exile instead of to the graveyard", "Cub va en exil", ["614.1"]),
    ("hand: [Greeter]", "", cast("Greeter"),
     '"creature you control" is 1, where it would take at least 3', "faudrait au moins 3", ["603.4"]),
    ("battlefield: [Hush], hand: [Herald]", "", cast("Herald"),
     "Herald does not trigger: it has lost that ability. Hush", "elle a été perdue", ["603.2"]),
    ("battlefield: [Raider], hand: [Mist]", "",
     cast("Mist") + "resolve: all\nplayer: Ann, attack: [Raider]\ngo_to: end",
     "the damage from Raider is never dealt", "jamais infligées", ["603.2g"]),
    ("battlefield: [Scholar], hand: [Salve, Echo]", "", cast("Salve") + cast("Echo", "Salve"),
     "Scholar does not trigger: a copy", "sur la pile n'est pas lancée", ["707.10"]),
    ("hand: [Edict]", "", cast("Edict", "Bob"),
     "Bob sacrifices nothing, having no creature", "n'ayant aucune créature", ["609.3"]),
    ("hand: [Edict]", "battlefield: [Guard]", cast("Edict", "Bob"),
     "Bob cannot sacrifice Guard, because of its own ability", "ne peut pas sacrifier Guard", ["101.2"]),
    ("hand: [Lease]", "battlefield: [Cub]", cast("Lease", "Cub") + "go_to: end",
     "Ann cannot sacrifice Cub, which Bob controls", "que Bob contrôle", ["701.21a"]),
    ("battlefield: [Cub], hand: [Lease, Blink]", "",
     cast("Lease", "Cub") + "resolve: all\n" + cast("Blink", "Cub") + "resolve: all\ngo_to: end",
     "nothing to Cub, which is no longer there", "nouvel objet", ["400.7"]),
    ("battlefield: [Cub], hand: [Test]", "", cast("Test", "Cub"),
     "its condition is not met: Cub is not blue", "condition n'est pas remplie", ["608.2c"]),
    ("battlefield: [Pillar], hand: [Zap]", "", cast("Zap", "Pillar"),
     "lethal damage, but is indestructible", "blessures mortelles", ["702.12b"]),
    ("battlefield: [Drought], hand: [Salve]", "", cast("Salve"),
     "Ann cannot gain life, because of Drought", "à cause de Drought", ["101.2"]),
    ("hand: [Zap]", "life: 2, battlefield: [Refuge]", cast("Zap", "Bob"),
     "Bob would lose the game now, but cannot, because of Refuge", "Refuge l'en empêche", ["101.2"]),
    ("battlefield: [Cub, {card: Charm, attached_to: Cub}], hand: [Doom]", "", cast("Doom", "Cub"),
     "goes to the graveyard. Cub is gone", "Cub n'est plus là", ["704.5m"]),
    ("battlefield: [{card: Ox, counters: {shield: 1}}], hand: [Zap]", "", cast("Zap", "Ox"),
     "The shield counter on Ox prevents 3", "sur Ox prévient 3", ["615.1"]),
    ("hand: [Salve]", "hand: [Tithe]",
     cast("Salve") + "player: Bob, cast: Tithe, x: 4, targets: [Salve]\nplayer: Ann, choose: no",
     "Ann chooses not to pay {4}", "de ne pas payer {4}", []),
    ("battlefield: [Cub], hand: [Tuck]", "", cast("Tuck", "Cub"),
     "second from the top", "en deuxième position", []),
    ("battlefield: [Cub], hand: [Twin]", "", cast("Twin", "Cub"),
     "Ann creates Cub (token)", "Cub (jeton)", []),
]  # fmt: skip


@pytest.mark.parametrize(
    ("ann", "bob", "script", "english", "french", "rules"), CASES, ids=[c[3] for c in CASES]
)
def test_it_is_told_with_its_rule(ann, bob, script, english, french, rules):
    assert rules_of(english, told(ann, bob, script)) == rules
    assert rules_of(french, told(ann, bob, script, "fr")) == rules


def test_nothing_is_said_of_a_trigger_that_did_fire():
    lines = told("battlefield: [Mourner, Cub], hand: [Doom]", "", cast("Doom", "Cub"))
    assert [text for text in lines if "trigger" in text and "not" in text] == []
