"""Ways to cast that are not what they seem, and what a scenario's start implies."""

from duel import creature, enchantment, holds, instant, outcome

WORN = {"type": "Artifact Creature — Golem", "cost": "{7}", "power": 7, "toughness": 7}
CARDS = {
    "Taunt": instant("Cast this spell only before attackers are declared.\nYou gain 1 life."),
    "Again": instant(
        "After this main phase, there is an additional combat phase followed by an additional main phase."
    ),
    "Egg": creature("Suspend 2—{G}\nSuspend 5—{1}"),
    "Golem": WORN | {"text": "Prototype {1}{G} — 2/3"},
    "Gift": instant("You may cast a spell from your hand without paying its mana cost."),
    "Plenty": enchantment("You may cast spells from your hand without paying their mana costs."),
    "Mask": creature("Disguise {G}"),
    "Mimic": creature("You may have Mimic enter as a copy of any creature on the battlefield."),
    "Hush": enchantment("All creatures lose all abilities."),
    "Wonder": instant("You gain 1 life.\nMiracle {W}"),
    "Peek": instant("Draw a card."),
}


def test_a_scenario_that_starts_after_combat_has_had_its_declaration_of_attackers():
    script = """
        player: Ann, cast: Again
        resolve: all
        go_to: beginning_of_combat
        player: Ann, cast: Taunt, ruling: illegal
    """
    holds(CARDS, "hand: [Again, Taunt]", "", script, start={"step": "postcombat_main"})


def test_the_player_says_which_of_two_suspend_costs_is_paid():
    script = "player: Ann, suspend: Egg\n"
    assert outcome(CARDS, "hand: [Egg]", "", script) == "undecided"
    holds(
        CARDS,
        "hand: [Egg]",
        "",
        script + "player: Ann, choose: 2\nexpect: {cards: {Egg: {counters: {time: 5}}}}",
    )


def test_a_prototype_with_an_alternative_cost_is_not_refused():
    script = 'player: Ann, cast: Golem, using: "prototype, free"'
    assert outcome(CARDS, "hand: [Golem], battlefield: [Plenty]", "", script) == "undecided"


def test_a_card_that_an_effect_casts_for_free_may_be_prototyped():
    script = """
        player: Ann, cast: Gift
        resolve: all
        player: Ann, choose: Golem
        player: Ann, choose: yes
        expect: {cards: {Golem: {power: 2, zone: battlefield}}}
    """
    holds(CARDS, "hand: [Gift, Golem]", "", script)


def test_a_copy_of_a_disguised_creature_has_ward():
    script = """
        player: Ann, cast: Mimic
        resolve: all
        player: Ann, choose: Mask
        expect: {cards: {Mimic: {has: [ward]}}}
    """
    holds(CARDS, "hand: [Mimic]", "battlefield: [{card: Mask, face_down: true}]", script)


def test_an_older_effect_takes_ward_from_a_disguised_creature():
    script = """
        player: Ann, cast: Mask, using: disguise
        resolve: all
        player: Ann, pass: true
        player: Bob, cast: Zap, targets: [Mask]
        expect: {stack: [Zap]}
    """
    holds(CARDS, "hand: [Mask], battlefield: [Hush]", "hand: [Zap]", script)


def test_revealing_a_miracle_is_a_listed_assumption():
    script = """
        player: Ann, pass: true
        player: Bob, cast: Peek
        resolve: top
        expect: {stack: [Wonder]}
        stop: true
    """
    answer = holds(CARDS, "", "hand: [Peek], library: [Wonder]", script)
    assert "reveals Wonder for its miracle" in str(answer["assumptions"])
