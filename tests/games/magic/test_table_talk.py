"""Shortcuts and answers as players give them."""

import pytest
from duel import aura, creature, enchantment, holds, instant, outcome

BOAR = creature("Trample", power=4, toughness=4)


@pytest.mark.parametrize("attacker", ["Boar", "Cub"])
def test_a_wrong_division_is_refused_though_only_one_is_possible(attacker):
    script = f"""
        player: Ann, attack: [{attacker}]
        player: Bob, block: {{Ox: {attacker}}}
        player: Ann, assign: {{{attacker}: {{Ox: 1, Bob: 1}}}}
        go_to: end
        """
    assert outcome({"Boar": BOAR}, f"battlefield: [{attacker}]", "battlefield: [Ox]", script) == "flagged"


@pytest.mark.parametrize("first", ["", "player: Ann, assign: {Boar: {Ox: 4}}\n"])
def test_the_forced_first_strike_may_be_written_or_left_out(first):
    holds(
        {"Boar": BOAR | {"text": "Trample, double strike"}},
        "battlefield: [Boar]",
        "battlefield: [Ox]",
        f"""
        player: Ann, attack: [Boar]
        player: Bob, block: {{Ox: Boar}}
        {first}player: Ann, assign: {{Boar: {{Ox: 1, Bob: 3}}}}
        go_to: end
        expect: {{life: {{Bob: 17}}}}
        """,
    )


def test_an_unheld_spell_stays_resolved_when_the_next_action_fails():
    holds(
        {"Echo": instant("Copy target instant or sorcery spell.")},
        "hand: [Zap, Echo]",
        "",
        """
        player: Ann, cast: Zap, targets: [Bob]
        player: Ann, cast: Echo, targets: [Zap], ruling: illegal
        expect: {life: {Bob: 17}, stack: []}
        """,
        passes="tournament",
    )


def test_after_a_shortcut_to_attacks_it_is_too_late_for_anything_else():
    holds(
        {},
        "battlefield: [Cub], hand: [Zap]",
        "",
        """
        player: Ann, propose: attack
        player: Ann, cast: Zap, targets: [Bob], ruling: illegal
        player: Ann, attack: [Cub]
        player: Ann, cast: Zap, targets: [Bob]
        """,
    )


@pytest.mark.parametrize(("answer", "drawn"), [("bottom", "Ox"), ("top", "Cub"), ("Cub", "Ox")])
def test_a_scry_takes_a_place_or_a_card(answer, drawn):
    holds(
        {"Peek": instant("Scry 1, then draw a card.")},
        "hand: [Peek], library: [Cub, Ox]",
        "",
        f"""
        player: Ann, cast: Peek
        player: Ann, choose: {answer}
        resolve: all
        expect: {{zones: {{Ann: {{hand: [{drawn}]}}}}}}
        """,
    )


def test_naming_an_optional_replacement_says_yes_to_it():
    holds(
        {"Imp": creature("Dredge 5"), "Thug": creature("Dredge 4")},
        "graveyard: [Imp, Thug]",
        "",
        """
        player: Ann, choose: Thug
        go_to: precombat_main
        expect: {zones: {Ann: {hand: [Thug]}}}
        """,
        start={"step": "upkeep"},
    )


def test_yes_takes_the_only_optional_target():
    holds(
        {"Ghost": creature("When Ghost enters, exile up to one target creature an opponent controls.")},
        "hand: [Ghost]",
        "battlefield: [Cub]",
        """
        player: Ann, cast: Ghost
        player: Ann, choose: yes
        resolve: all
        expect: {cards: {Cub: {zone: exile}}}
        """,
    )


def test_a_possessive_finds_a_stolen_permanent():
    holds(
        {},
        "battlefield: [{card: Cub, owner: Bob}], hand: [Zap]",
        "",
        "player: Ann, cast: Zap, targets: [Bob's Cub], ruling: legal",
    )


@pytest.mark.parametrize(
    ("printed", "claimed", "result"),
    [
        ("Protection from Demons", "protection from Demons", "clean"),
        ("Protection from everything", "protection from everything", "clean"),
        ("Protection from red", "protection from blue", "flagged"),
        ("Toxic 1", "toxic 2", "undecided"),
    ],
)
def test_a_claim_about_a_keyword(printed, claimed, result):
    script = f"player: Ann, claim: {{cards: {{Angel: {{has: [{claimed}]}}}}}}"
    assert outcome({"Angel": creature(printed)}, "battlefield: [Angel]", "", script) == result


@pytest.mark.parametrize(
    ("which", "result"),
    [
        ("loyalty: +1", "clean"),
        ("ability: 3", "clean"),
        ("loyalty: -2", "undecided"),
        ("ability: 2", "undecided"),
    ],
)
def test_a_read_ability_works_beside_an_unread_one(which, result):
    text = "[+1]: You gain 1 life.\n[-2]: Sing a song of sixpence.\n[-3]: You gain 3 life."
    cards = {"Sage": {"type": "Planeswalker", "loyalty": 4, "text": text}}
    assert outcome(cards, "battlefield: [Sage]", "", f"player: Ann, activate: Sage, {which}") == result


def test_a_card_that_is_not_in_the_game_can_be_named():
    holds(
        {
            "Guess": instant(
                "Choose a nonland card name. Target opponent reveals their hand "
                "and discards all cards with that name."
            )
        },
        "hand: [Guess]",
        "hand: [Cub]",
        """
        player: Ann, cast: Guess, targets: [Bob]
        player: Ann, choose: Doom, for: Guess
        resolve: all
        expect: {zones: {Bob: {hand: [Cub]}}}
        """,
    )


def test_a_wrong_object_for_an_option_is_refused_and_the_next_answer_taken():
    lure = instant("You may put a Bear card from your hand onto the battlefield.")
    script = """
        player: Ann, cast: Lure
        player: Ann, choose: Ox, for: Lure, ruling: illegal
        player: Ann, choose: Cub, for: Lure
        resolve: all
        expect: {zones: {Ann: {hand: [Ox]}}}
        """
    holds({"Lure": lure}, "hand: [Lure, Ox, Cub]", "", script)


def test_a_second_attack_waits_for_the_extra_combat_that_is_on_the_stack():
    again = instant(
        "Untap all creatures you control. After this main phase, there is an additional combat "
        "phase followed by an additional main phase."
    )
    holds(
        {"Again": again},
        "battlefield: [Cub], hand: [Again]",
        "",
        """
        player: Ann, attack: [Cub]
        player: Ann, cast: Again, at: postcombat_main
        player: Ann, attack: [Cub]
        go_to: end
        expect: {life: {Bob: 16}}
        """,
    )


def test_removing_its_target_does_not_stop_a_combat_trigger():
    holds(
        {
            "Smith": creature(
                "At the beginning of combat on your turn, target Ox gets +2/+0 until end of turn."
            )
        },
        "battlefield: [Smith, Ox]",
        "hand: [Doom]",
        """
        player: Ann, propose: combat
        player: Bob, cast: Doom, targets: [Ox]
        expect: {step: beginning_of_combat, stack: [Doom, Smith]}
        """,
    )


def test_an_answer_may_be_for_the_card_that_granted_the_ability():
    charm = aura('Enchanted creature has "Whenever this creature attacks, you may gain 2 life."')
    holds(
        {"Charm": charm, "Drum": enchantment("Whenever a creature attacks, you gain 1 life.")},
        "battlefield: [Cub, {card: Charm, attached_to: Cub}, Drum]",
        "",
        """
        player: Ann, attack: [Cub]
        player: Ann, order: [Drum, Charm]
        player: Ann, choose: yes, for: Charm
        resolve: top
        expect: {life: {Ann: 22}, stack: [Drum]}
        """,
    )


def test_an_answer_may_be_for_the_spell_that_is_copied():
    holds(
        {"Echo": instant("Copy target noncreature spell. You may choose new targets for the copy.")},
        "hand: [Zap, Echo]",
        "battlefield: [Cub]",
        """
        player: Ann, cast: Zap, targets: [Bob]
        player: Ann, cast: Echo, targets: [Zap]
        player: Ann, choose: Cub, for: Zap
        resolve: all
        expect: {life: {Bob: 17}, cards: {Cub: {zone: graveyard}}}
        """,
    )


@pytest.mark.parametrize("which", ["", "ability: 1, "])
def test_a_lost_ability_is_not_taken_for_the_one_in_its_place(which):
    cards = {
        "Moon": enchantment("Nonbasic lands are Mountains."),
        "Spring": {"type": "Land", "text": "{T}: You gain 1 life."},
    }
    holds(cards, "battlefield: [Moon, Spring]", "", f"player: Ann, activate: Spring, {which}ruling: illegal")


@pytest.mark.parametrize("cost", ["{T}", "Sacrifice Monk"])
def test_paying_may_list_the_source_itself(cost):
    monk = creature(f"{cost}: You gain 1 life.")
    holds(
        {"Monk": monk},
        "battlefield: [Monk]",
        "",
        "player: Ann, activate: Monk, paying: [Monk], ruling: legal",
    )


def test_targets_may_follow_the_modes_as_they_are_written():
    holds(
        {"Order": instant("Choose two —\n• Destroy target Bear.\n• You gain 1 life.\n• Exile target Ox.")},
        "hand: [Order]",
        "battlefield: [Cub, Ox]",
        """
        player: Ann, cast: Order, modes: [3, 1], targets: [Ox, Cub]
        resolve: all
        expect: {cards: {Cub: {zone: graveyard}, Ox: {zone: exile}}}
        """,
    )


def test_one_list_answers_for_all_of_a_triggers_targets():
    holds(
        {"Witch": creature("When Witch enters, destroy target creature and target player loses 1 life.")},
        "hand: [Witch]",
        "battlefield: [Cub, Ox]",
        """
        player: Ann, cast: Witch
        player: Ann, choose: [Ox, Bob], for: Witch
        resolve: all
        expect: {life: {Bob: 19}, cards: {Ox: {zone: graveyard}}}
        """,
    )


def test_naming_what_an_option_acts_on_says_yes():
    holds(
        {"Shade": creature("When Shade dies, you may return it to its owner's hand.")},
        "battlefield: [Shade], hand: [Doom]",
        "",
        """
        player: Ann, cast: Doom, targets: [Shade]
        player: Ann, choose: Shade
        resolve: all
        expect: {cards: {Shade: {zone: hand}}}
        """,
    )


@pytest.mark.parametrize(
    ("text", "step", "facts"),
    [
        ("Pay 2 life: Draw a card.", "activate: Imp, pay_life: 2", "life: {Ann: 18}"),
        (
            "Discard your hand: Draw a card.",
            "activate: Imp, paying: [Zap, Imp]",
            "cards: {Zap: {zone: graveyard}}",
        ),
        (
            "Sacrifice three creatures: Draw a card.",
            "activate: Imp, paying: [Cub, Ox]",
            "zones: {Ann: {battlefield: 0}}",
        ),
        (
            "Sacrifice a creature: Draw a card.",
            "activate: Imp, times: 2, paying: [Cub, Ox]",
            "zones: {Ann: {battlefield: [Imp]}}",
        ),
        (
            "Sacrifice Imp: Add {R}.",
            "cast: Zap, targets: [Bob], paying: [Imp]",
            "zones: {Ann: {graveyard: [Imp]}}",
        ),
        ("Cycling {2}", "cast: Imp, using: cycling", "zones: {Ann: {graveyard: [Imp]}}"),
        ("Suspend 2—{1}", "cast: Imp, using: suspend", "zones: {Ann: {exile: [Imp]}}"),
        ("Bestow {2}", "cast: Imp, targets: [Cub]", "stack: [Imp]"),
    ],
)
def test_an_action_that_says_more_or_less_than_it_need(text, step, facts):
    script = f"player: Ann, {step}\nexpect: {{{facts}}}"
    holds({"Imp": creature(text)}, "battlefield: [Imp, Cub, Ox], hand: [Zap, Imp]", "", script)


def test_a_loyalty_cost_gives_the_x():
    sage = {"type": "Planeswalker", "loyalty": 4, "text": "[-X]: You gain X life."}
    script = "player: Ann, activate: Sage, loyalty: -3\nresolve: all\nexpect: {life: {Ann: 23}}"
    holds({"Sage": sage}, "battlefield: [Sage]", "", script)


def test_an_even_division_is_not_chosen():
    ball = instant("Ball deals 4 damage divided evenly, rounded down, among any number of targets.")
    script = "player: Ann, cast: Ball, targets: [Bob, Ann], divide: [3, 1], ruling: illegal"
    holds({"Ball": ball}, "hand: [Ball]", "", script)


@pytest.mark.parametrize(
    "text",
    [
        "When Priest enters, return target creature card from your graveyard to the battlefield.",
        "When Priest enters, you may return a creature card from your graveyard to the battlefield.",
    ],
)
def test_unknown_cards_do_not_matter_beside_one_that_is_named(text):
    table, script = "hand: [Priest], graveyard: [Cub, 3 unknown]", "player: Ann, cast: Priest\n"
    answered = script + "player: Ann, choose: Cub\nresolve: all\nexpect: {cards: {Cub: {zone: battlefield}}}"
    holds({"Priest": creature(text)}, table, "", answered)
    assert outcome({"Priest": creature(text)}, table, "", script) == "undecided"


def test_a_plain_cast_is_from_the_hand():
    script = "player: Ann, cast: Muse\nresolve: all\nexpect: {zones: {Ann: {graveyard: 2}}}"
    holds({"Muse": instant("You gain 1 life.\nFlashback {1}")}, "hand: [Muse], graveyard: [Muse]", "", script)


@pytest.mark.parametrize(
    ("level", "place", "ruling"), [(1, 2, "legal"), (1, 3, "illegal"), (3, 2, "illegal"), (3, 3, "legal")]
)
def test_abilities_of_every_level_have_their_printed_places(level, place, ruling):
    mage = creature(
        "Level up {1}\nLEVEL 1-2\n2/3\n{T}: You gain 1 life.\nLEVEL 3+\n2/4\n{T}: You gain 3 life."
    )
    table = f"battlefield: [{{card: Mage, counters: {{level: {level}}}}}]"
    holds({"Mage": mage}, table, "", f"player: Ann, activate: Mage, ability: {place}, ruling: {ruling}")


def test_two_tramplers_that_share_lethal_damage_are_not_ruled_apart():
    cards = {
        "Boar": BOAR,
        "Hog": BOAR,
        "Guard": creature("Guard can block any number of creatures.", power=0),
    }
    script = """
        player: Ann, attack: [Boar, Hog]
        player: Bob, block: [{Guard: Boar}, {Guard: Hog}]
        player: Ann, assign: {Boar: {Guard: 1, Bob: 3}, Hog: {Bob: 4}}
        go_to: end
        """
    assert (
        outcome(cards, "battlefield: [Boar, Hog]", "battlefield: [Guard]", script, choices="assume")
        == "undecided"
    )


def test_fodder_for_a_mana_ability_is_not_refused():
    altar = enchantment("Sacrifice a creature: Add {R}.")
    script = "player: Ann, cast: Zap, targets: [Bob], paying: [Cub]"
    assert outcome({"Altar": altar}, "battlefield: [Altar, Cub], hand: [Zap]", "", script) == "undecided"
