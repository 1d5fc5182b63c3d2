"""The narration says why an outcome differs from what a player would expect, and is quiet otherwise."""

import json

import pytest
from duel import aura, creature, enchantment, instant, scenario
from loading import load_text

from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_json

CARDS = {
    "Banner": enchantment("Creatures you control get +1/+1."),
    "Hush": enchantment("All creatures lose all abilities."),
    "Ground": enchantment("Creatures your opponents control lose flying."),
    "Fame": enchantment("All creatures are legendary."),
    "Study": enchantment("You have no maximum hand size."),
    "Plenty": enchantment(
        "If an effect would put one or more counters on a permanent you control, "
        "it puts twice that many of those counters on that permanent instead."
    ),
    "Gate": enchantment("No more than one creature can attack each combat."),
    "Toll": enchantment("Whenever an opponent casts their first spell each turn, you gain 1 life."),
    "Alarm": enchantment("Whenever a creature attacks you, you gain 1 life."),
    "Leech": aura("Whenever enchanted creature deals damage, you gain that much life."),
    "Mould": creature(
        "Mould's power and toughness are each equal to the number of cards in all graveyards.",
        power="*",
        toughness="*",
    ),
    "Chief": creature("Other creatures you control get +X/+0, where X is Chief's power."),
    "Mourner": creature("Whenever another creature dies, you gain 1 life."),
    "Hothead": creature("Hothead attacks each combat if able."),
    "Zealot": creature("Zealot attacks each combat if able."),
    "Boar": creature("Trample, deathtouch", power=4, toughness=4),
    "Monk": creature("Protection from green"),
    "Saint": creature("Protection from white"),
    "Nurse": creature("Lifelink"),
    "Fencer": creature("First strike"),
    "Adder": creature("Deathtouch\nSacrifice Adder: It deals 1 damage to any target."),
    "Lump": creature("Lump enters with X +1/+1 counters on it.", cost="{X}{G}"),
    "Sage": {"type": "Planeswalker — Jace", "cost": "{U}", "loyalty": 3, "text": "+1: You gain 1 life."},
    "Drum": {"type": "Artifact", "cost": "{1}", "text": "Tap an untapped creature you control: Add {G}."},
    "Tale": {
        "type": "Enchantment — Saga",
        "cost": "{W}",
        "text": "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.",
    },
    "Wings": instant("Target creature gains flying until end of turn."),
    "Fury": instant("Target creature gains double strike until end of turn."),
    "Veil": instant("Target creature gains hexproof from red until end of turn."),
    "Rally": instant("Creatures you control get +1/+1 until end of turn."),
    "Blight": instant("Non-Ox creatures get -1/-1 until end of turn."),
    "Sweep": instant("Destroy all creatures."),
    "Feast": instant("You gain life equal to the number of creatures you control."),
    "Test": instant("Tap target creature. If it's green, draw a card."),
    "Edict": instant("Target player sacrifices a creature."),
    "Raise": instant("Return target creature card from your graveyard to the battlefield."),
    "Lease": instant("Untap target creature. Sacrifice it at the beginning of the next end step."),
    "Mirror": instant("Target creature you control becomes a copy of another target creature."),
    "Herald": creature("When Herald enters, you gain 2 life."),
    "Prick": instant("You gain 1 life.") | {"cost": "{R/P}"},
}
ALL = "resolve: all\n"
FIGHT = "go_to: end_of_combat\n"


def cast(card, *targets, by="Ann"):
    aimed = f", targets: [{', '.join(targets)}]" if targets else ""
    return f"player: {by}, cast: {card}{aimed}\n"


def combat(attacker, blocker):
    return f"player: Ann, attack: [{attacker}]\nplayer: Bob, block: {{{blocker}: {attacker}}}\n"


def told(ann, bob, script, language="en", **settings):
    (loaded,) = load_text(scenario(CARDS, ann, bob, script, **{"choices": "assume"} | settings))
    answer = json.loads(to_json(run_scenario(loaded), Catalogue(language)))
    assert not answer["error"], answer["error"]
    return json.dumps(answer, ensure_ascii=False)


REMARKS = {
    "Hush takes every ability from Mould, even one that defines a size": (
        "battlefield: [Mould, Hush, Banner], graveyard: [Zap]", "", "go_to: end"),
    "By then Mould has toughness 4, and survives 3 damage": (
        "hand: [Zap], graveyard: [3 Doom]", "battlefield: [Mould]", cast("Zap", "Mould") + ALL),
    "The effect of Chief depends on that of Banner": ("battlefield: [Chief, Cub, Banner]", "", "go_to: end"),
    "Ground does not take flying from Cub: the effect of Wings is newer": (
        "battlefield: [Cub], hand: [Wings]", "battlefield: [Ground]", cast("Wings", "Cub") + ALL),
    "Fame makes Cub legendary": ("battlefield: [Cub], hand: [Fame]", "", cast("Fame") + ALL),
    "Cub stays blocked: restrictions count only as blockers are declared": (
        "battlefield: [Cub], hand: [Wings]", "battlefield: [Ox]",
        combat("Cub", "Ox") + cast("Wings", "Cub") + ALL),
    "Boar has deathtouch, so 1 damage counts as lethal": (
        "battlefield: [Boar]", "battlefield: [Ox]", combat("Boar", "Ox") + FIGHT),
    "lethal damage be assigned to Monk, whether or not it is then prevented": (
        "battlefield: [Boar]", "battlefield: [Monk]", combat("Boar", "Monk") + FIGHT),
    "has trample and no blocker left": (
        "battlefield: [Boar], hand: [Zap]", "battlefield: [Cub]",
        combat("Boar", "Cub") + cast("Zap", "Cub") + ALL + FIGHT),
    "has double strike now, so it deals damage again": (
        "battlefield: [Fencer], hand: [Fury]", "",
        "player: Ann, attack: [Fencer]\ngo_to: first_strike_damage\n" + cast("Fury", "Fencer") + ALL + FIGHT),
    "Zealot has to attack if it can, but cannot join this attack. Gate": (
        "battlefield: [Hothead, Zealot, Gate]", "", "player: Ann, attack: [Hothead]"),
    "Alarm does not trigger: Cub is attacking Sage": (
        "battlefield: [Cub]", "battlefield: [Alarm, Sage]", "player: Ann, attack: {Cub: Sage}"),
    "Bob loses 3 life and gains 2 from lifelink, both at once (now 2)": (
        "battlefield: [Cub, Ox]", "life: 3, battlefield: [Nurse]",
        "player: Ann, attack: [Cub, Ox]\nplayer: Bob, block: {Nurse: Cub}\n" + FIGHT),
    "Leech's trigger cannot save Bob": (
        "battlefield: [Cub, Ox]", "life: 3, battlefield: [Mourner, {card: Leech, attached_to: Mourner}]",
        "player: Ann, attack: [Cub, Ox]\nplayer: Bob, block: {Mourner: Cub}\n" + FIGHT),
    "Toll does not trigger: it does so only the first time each turn": (
        "hand: [2 Zap]", "battlefield: [Toll]", (cast("Zap", "Bob") + ALL) * 2),
    "Mourner left at the same time, but still triggers": (
        "battlefield: [Mourner, Cub], hand: [Sweep]", "", cast("Sweep") + ALL),
    "Adder had deathtouch when it left the battlefield": (
        "battlefield: [Adder]", "battlefield: [Ox]", "player: Ann, activate: Adder, targets: [Ox]\n" + ALL),
    "The effect of Rally does not reach Ox": (
        "battlefield: [Cub], hand: [Rally, Ox]", "", cast("Rally") + ALL + cast("Ox") + ALL),
    "Blight makes exceptions: Ox is an Ox": (
        "hand: [Blight]", "battlefield: [Ox, Cub]", cast("Blight") + ALL),
    "Protection does not help Saint": ("hand: [Sweep]", "battlefield: [Saint]", cast("Sweep") + ALL),
    "is 2 (Cub and Ox)": ("battlefield: [Cub, Ox], hand: [Feast]", "", cast("Feast") + ALL),
    "is checked now, and is met: Cub is green": (
        "battlefield: [Cub], hand: [Test]", "", cast("Test", "Cub") + ALL),
    "Edict asks for one creature, and Cub is the only one that Bob has": (
        "hand: [Edict]", "battlefield: [Cub, Banner]", cast("Edict", "Bob") + ALL),
    "Lump enters without having been cast, so its X is 0": (
        "hand: [Raise], graveyard: [Lump]", "", cast("Raise", "Lump") + ALL),
    "Becoming a copy is not entering the battlefield": (
        "battlefield: [Cub, Herald], hand: [Mirror]", "", cast("Mirror", "Cub", "Herald") + ALL),
    "This end step has already begun": (
        "battlefield: [Cub], hand: [Lease]", "", "go_to: end\n" + cast("Lease", "Cub") + ALL),
    "Ann keeps all 9 cards, because Study": (
        "battlefield: [Study], hand: [9 Cub]", "", "go_to: {turn: 2, step: upkeep}"),
    "Plenty applies only to counters that an effect puts on": (
        "battlefield: [Plenty, Sage]", "", "player: Ann, activate: Sage"),
    "Cub can be tapped for this in spite of summoning sickness": (
        "battlefield: [Drum], hand: [Cub]", "", cast("Cub") + ALL + "player: Ann, activate: Drum"),
    "exactly that of the lore counters, 2": (
        "hand: [Tale]", "", cast("Tale") + "player: Ann, choose: 2\n" + ALL),
    "Cub has hexproof from red until end of turn": (
        "battlefield: [Cub], hand: [Veil]", "", cast("Veil", "Cub") + ALL),
    "there is no legal one. Saint has protection from Wings": (
        "hand: [Wings]", "battlefield: [Saint]", cast("Wings")),
}  # fmt: skip


@pytest.mark.parametrize("remark", REMARKS)
def test_the_cause_is_told_and_has_its_french(remark):
    assert remark in told(*REMARKS[remark])
    assert remark not in told(*REMARKS[remark], language="fr")


@pytest.mark.parametrize(
    ("unsaid", "position"),
    [
        ("Banner gives", ("battlefield: [Banner, Cub], hand: [Ox]", "", cast("Ox") + ALL)),
        ("stays blocked", ("battlefield: [Cub], hand: [Rally]", "battlefield: [Ox]",
                           combat("Cub", "Ox") + cast("Rally") + ALL)),
        ("does not trigger", ("hand: [Zap]", "battlefield: [Toll]", cast("Zap", "Bob") + ALL)),
        ("keeps all", ("battlefield: [Study], hand: [7 Cub]", "", "go_to: {turn: 2, step: upkeep}")),
        ("only one that", ("hand: [Edict]", "battlefield: [Cub]", cast("Edict", "Bob") + ALL)),
    ],
)  # fmt: skip
def test_what_is_expected_goes_without_saying(unsaid, position):
    assert unsaid not in told(*position)


def test_a_rejected_claim_is_given_what_did_not_happen():
    script = cast("Zap", "Cub") + cast("Doom", "Cub") + ALL + "player: Ann, claim: {life: {Bob: 17}}"
    assert "Earlier: Zap does not resolve" in told("hand: [Zap, Doom]", "battlefield: [Cub]", script)


def test_a_phyrexian_cost_is_not_called_unpayable_when_life_was_declined():
    said = told("hand: [Prick]", "", "player: Ann, cast: Prick, pay_life: 0", mana="tracked")
    assert "chose to pay {R/P} with mana alone. Ann cannot pay {R}," in said


def test_an_objection_is_not_told_that_it_passed_on_what_came_after_a_resolution():
    script = cast("Sage") + "resolve: top\nplayer: Ann, activate: Sage\n"
    said = told(
        "hand: [Sage]", "hand: [Zap]", script + "player: Bob, cast: Zap, targets: [Sage], before: Sage"
    )
    assert "Bob last had priority while Sage was still on the stack" in said
