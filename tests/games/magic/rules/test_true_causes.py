"""The narration names the very thing that decides, and does not tell as done what is about to be replaced."""

import json

import pytest
from duel import creature, enchantment, instant, scenario
from loading import load_text

from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_json


def artifact(text, **more):
    return {"type": "Artifact", "cost": "{1}", "text": text} | more


CARDS = {
    "Void": enchantment("If a creature would die, exile it instead."),
    "Meek": enchantment("Creatures with no abilities get +2/+2."),
    "Small": enchantment("All creatures have base power and toughness 1/1."),
    "Large": enchantment("All creatures have base power and toughness 5/5."),
    "Gloom": enchantment("Creatures your opponents control get -2/-2."),
    "Wither": instant("Target creature gets -9/-9 until end of turn."),
    "Mend": instant("Regenerate target creature."),
    "Smash": instant("Destroy target artifact."),
    "Purge": instant("Exile target creature and all other creatures with the same name as that creature."),
    "Quiet": instant("Your opponents can't cast spells this turn."),
    "Snap": instant("Split second\nYou gain 1 life."),
    "Dawn": instant(
        "Return all enchantment cards from all graveyards to the battlefield under their owners' control."
    ),
    "Rise": instant(
        "Return target creature card from your graveyard to the battlefield. Put a +1/+1 counter on it."
    ),
    "Gift": instant("You may cast a creature spell from your hand without paying its mana cost."),
    "Flood": instant("Put any number of creature cards from your hand onto the battlefield."),
    "Urn": artifact("When Urn is put into a graveyard from the battlefield, you gain 1 life."),
    "Stone": artifact("{T}: Add {G}."),
    "Hook": artifact("{T}: Target creature gets +1/+1 for as long as Hook remains tapped."),
    "Ghost": creature("When Ghost leaves the battlefield, you gain 1 life."),
    "Kite": creature("Flying"),
    "Monk": creature("Protection from red"),
    "Patron": creature("Instant spells you cast have casualty 1."),
    "Priest": creature("When Priest enters, you may pay 1 life. When you do, draw a card."),
    "Newt": creature("{1}: Newt gains hexproof until end of turn."),
    "Show": creature(
        "As Show enters, you may reveal any number of other artifact cards from your hand. "
        "Show enters with a +1/+1 counter on it for each card revealed this way."
    ),
    "Cog": creature("Vigilance", type="Artifact Creature — Construct"),
}
ALL = "resolve: all\n"


def cast(card, *targets, by="Ann"):
    aimed = f", targets: [{', '.join(targets)}]" if targets else ""
    return f"player: {by}, cast: {card}{aimed}\n"


def told(ann, bob, script, language="en"):
    (loaded,) = load_text(scenario(CARDS, ann, bob, script, choices="assume"))
    answer = json.loads(to_json(run_scenario(loaded), Catalogue(language)))
    assert not answer["error"], answer["error"]
    return json.dumps(answer, ensure_ascii=False)


CAUSES = {
    "no toughness left and goes to": ("hand: [Wither]", "battlefield: [Cub]", cast("Wither", "Cub") + ALL),
    "no toughness left and would go to": (
        "hand: [Wither]",
        "battlefield: [Cub, Void]",
        cast("Wither", "Cub") + ALL,
    ),
    "lethal, and would destroy it": (
        "hand: [Zap, Mend]",
        "battlefield: [Cub]",
        cast("Zap", "Cub") + cast("Mend", "Cub") + ALL,
    ),
    "it went from the battlefield to a graveyard": (
        "hand: [Smash]",
        "battlefield: [Urn]",
        cast("Smash", "Urn") + ALL,
    ),
    "Ghost triggers: it left the battlefield": (
        "hand: [Doom]",
        "battlefield: [Ghost]",
        cast("Doom", "Ghost") + ALL,
    ),
    "the action that its text asks for has just been taken": ("hand: [Priest]", "", cast("Priest") + ALL),
    "for as long as Hook stays tapped": (
        "battlefield: [Hook, Cub]",
        "",
        "player: Ann, activate: Hook, targets: [Cub]\n" + ALL,
    ),
    "Because of Quiet, Bob cannot cast spells": ("hand: [Quiet]", "", cast("Quiet") + ALL),
    "Purge reaches Ann's Cub without targeting it": (
        "hand: [Purge], battlefield: [Cub]",
        "battlefield: [{card: Cub, id: his}]",
        cast("Purge", "his") + ALL,
    ),
    "Because of Gloom, Cub had no toughness": (
        "hand: [Rise], graveyard: [Cub]",
        "battlefield: [Gloom]",
        cast("Rise", "Cub") + ALL,
    ),
    "Small counts as older, because Ann is the active player": (
        "hand: [Dawn], graveyard: [Small]",
        "graveyard: [Large]",
        cast("Dawn") + ALL,
    ),
    "Gift allows that without paying": ("hand: [Gift, Cub]", "", cast("Gift") + ALL),
    "Meek does not apply: Kite has an ability": (
        "battlefield: [Meek, Kite]",
        "",
        "player: Ann, claim: {cards: {Kite: {power: 4}}}",
    ),
    "Snap has split second, but": (
        "hand: [Snap], battlefield: [Stone]",
        "",
        cast("Snap") + "player: Ann, activate: Stone",
    ),
    "Zap had casualty from Patron, but has lost it": (
        "hand: [Zap], battlefield: [Patron]",
        "",
        "player: Ann, cast: Zap, targets: [Bob], using: casualty, paying: [Patron]\n" + ALL,
    ),
    "protection is from red, and Zap is red": ("hand: [Zap]", "battlefield: [Monk]", cast("Zap", "Monk")),
    "(number 1 of the 2 that resolved)": (
        "battlefield: [Newt]",
        "hand: [Zap]",
        ("player: Ann, activate: Newt\n" + ALL) * 2
        + "player: Bob, cast: Zap, targets: [Newt], at: precombat_main",
    ),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_the_cause_is_told_and_has_its_french(cause):
    assert cause in told(*CAUSES[cause])
    assert cause not in told(*CAUSES[cause], language="fr")


def test_a_card_that_enters_at_the_same_time_can_be_revealed():  # 614.13a bars only moving it.
    choices = "player: Ann, choose: [Show, Cog]\nplayer: Ann, choose: Cog\n"
    assert "Ann reveals Cog" in told("hand: [Flood, Show, Cog]", "", cast("Flood") + ALL + choices)
