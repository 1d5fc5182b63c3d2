"""Corners of the rules that players argue about, each on made-up cards."""

import pytest
from duel import aura, creature, enchantment, holds, instant, outcome, scenario
from playing import clean, play

CELL = enchantment("When Cell enters, exile target creature until Cell leaves the battlefield.")
SWEEP = instant("Destroy all creatures.")


def test_a_death_trigger_judges_the_position_before_the_death():
    hunter = creature(
        "Whenever a creature an opponent controls with the greatest power among creatures that player "
        "controls dies, you gain 1 life."
    )
    holds(
        {"Hunter": hunter, "Sweep": SWEEP},
        "battlefield: [Hunter], hand: [Sweep]",
        "battlefield: [Cub, Ox]",
        """
        player: Ann, cast: Sweep
        resolve: all
        expect: {life: {Ann: 21}}
        """,
    )


def test_the_first_time_counts_every_card_discarded_together():
    sage = creature(
        "Whenever you discard one or more nonland cards for the first time each turn, draw that many cards."
    )
    holds(
        {"Sage": sage, "Shed": instant("Discard your hand.")},
        "battlefield: [Sage], hand: [Shed, 3 Cub]",
        "",
        """
        player: Ann, cast: Shed
        resolve: all
        expect: {zones: {Ann: {hand: 3}}}
        """,
    )


def test_each_look_alike_has_its_own_once_a_turn():
    holds(
        {"Lizard": creature("{1}: You gain 1 life. Activate only once each turn.")},
        "battlefield: [2 Lizard]",
        "",
        """
        player: Ann, activate: Lizard, times: 2, ruling: legal
        player: Ann, activate: Lizard, ruling: illegal
        """,
    )


def test_a_card_that_has_lost_flashback_stays_in_the_graveyard():
    holds(
        {
            "Warden": creature("Cards in graveyards lose all abilities."),
            "Echo": instant("You gain 1 life.\nFlashback {1}"),
        },
        "battlefield: [Warden], graveyard: [Echo]",
        "",
        "player: Ann, cast: Echo, using: flashback, ruling: illegal",
    )


def test_the_first_draw_of_a_game_can_be_a_miracle():
    holds(
        {"Wonder": instant("You gain 5 life.\nMiracle {W}"), "Peek": instant("Draw a card.")},
        "hand: [Peek], library: [Wonder]",
        "",
        """
        player: Ann, cast: Peek
        player: Ann, choose: yes
        resolve: all
        expect: {life: {Ann: 25}}
        """,
        start={"first_turn": True},
    )


def test_a_player_who_leaves_takes_the_cards_in_every_zone():
    clean("""
mana: assumed
cards:
  Cell:
    type: Enchantment
    cost: "{W}"
    text: When Cell enters, exile target creature an opponent controls until Cell leaves the battlefield.
  Free: {type: Instant, cost: "{W}", text: Destroy target enchantment.}
players:
  Ann: {hand: [Cell, Free, Shock]}
  Bob: {life: 2, battlefield: [Grizzly Bears], graveyard: [Forest]}
  Cy: {}
script:
  - {player: Ann, cast: Cell}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Free, targets: [Cell]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0, graveyard: 0, exile: 0}}}
""")


def test_a_script_can_name_a_token_that_has_a_name_of_its_own():
    holds(
        {"Call": instant("Create Old Gloom, a legendary 3/3 black Horror creature token.")},
        "hand: [Call, Doom]",
        "",
        """
        player: Ann, cast: Call
        resolve: all
        player: Ann, cast: Doom, targets: [Old Gloom], ruling: legal
        """,
    )


def test_look_alikes_that_exiled_different_cards_are_told_apart():
    script = """
        player: Ann, cast: Cell
        player: Ann, choose: Ox
        resolve: all
        player: Ann, cast: Cell
        resolve: all
        player: Ann, cast: Free, targets: [Cell]
        """
    cards = {"Cell": CELL, "Free": instant("Destroy target enchantment.")}
    assert outcome(cards, "hand: [2 Cell, Free]", "battlefield: [Cub, Ox]", script) == "undecided"


def test_a_permanent_that_has_left_cannot_be_tapped_to_avoid_a_penalty():
    toll = enchantment(
        "Whenever a creature an opponent controls enters, they may tap that creature. If they don't, you "
        "gain 2 life."
    )
    holds(
        {"Toll": toll},
        "hand: [Cub, Doom]",
        "battlefield: [Toll]",
        """
        player: Ann, cast: Cub
        resolve: top
        player: Ann, cast: Doom, targets: [Cub]
        resolve: all
        expect: {life: {Bob: 22}}
        """,
    )


def test_a_spell_aimed_at_a_spell_has_a_single_target():
    cards = {
        "Nix": instant("Counter target spell."),
        "Swerve": instant("Change the target of target spell with a single target."),
    }
    holds(
        cards,
        "hand: [Zap, Swerve]",
        "hand: [Nix]",
        """
        player: Ann, cast: Zap, targets: [Bob]
        player: Bob, cast: Nix, targets: [Zap]
        player: Ann, cast: Swerve, targets: [Nix]
        resolve: all
        expect: {life: {Bob: 17}}
        """,
    )


def test_what_a_dead_creature_wore_is_remembered():
    rust = creature(
        "Whenever Rust becomes blocked by a creature, destroy all Equipment attached to that creature at end "
        "of combat."
    )
    holds(
        {"Rust": rust, "Club": {"type": "Artifact — Equipment", "cost": "{1}", "text": "Equip {1}"}},
        "battlefield: [Rust]",
        "battlefield: [Cub, {card: Club, attached_to: Cub}]",
        """
        player: Ann, attack: [Rust]
        player: Bob, block: {Cub: Rust}
        go_to: end
        expect: {cards: {Club: {zone: graveyard}}}
        """,
    )


def test_a_set_up_does_not_say_what_a_permanent_holds_in_exile():
    cards = {"Cell": CELL, "Free": instant("Destroy target enchantment.")}
    script = "player: Ann, cast: Free, targets: [Cell]"
    assert outcome(cards, "battlefield: [Cell], hand: [Free]", "exile: [Cub]", script) == "undecided"


def test_a_creature_that_has_died_was_still_enchanted():
    smith = creature("Whenever another creature you control dies, if it was enchanted, you gain 3 life.")
    holds(
        {"Smith": smith, "Charm": aura("Enchanted creature has flying.")},
        "battlefield: [Smith, Cub, {card: Charm, attached_to: Cub}], hand: [Doom]",
        "",
        """
        player: Ann, cast: Doom, targets: [Cub]
        resolve: all
        expect: {life: {Ann: 23}}
        """,
    )


def test_the_order_of_replacements_can_be_given_for_any_card_involved():
    cards = {
        "Forge": enchantment("If a source would deal damage to you, it deals double that damage instead."),
        "Wall": enchantment("If a source would deal damage to you, prevent 1 of that damage."),
    }
    for asker in ("Zap", "Wall"):
        script = f"""
            player: Ann, cast: Zap, targets: [Ann]
            player: Ann, choose: Wall, for: {asker}
            resolve: all
            expect: {{life: {{Ann: 16}}}}
            """
        holds(cards, "battlefield: [Forge, Wall], hand: [Zap]", "", script)


def test_whoever_takes_a_controlling_aura_takes_the_creature_with_it():
    theft = aura("") | {"text": "Enchant enchantment\nYou control enchanted enchantment."}
    holds(
        {"Leash": aura("You control enchanted creature."), "Theft": theft},
        "battlefield: [{card: Leash, attached_to: Cub}]",
        "battlefield: [Cub, {card: Theft, attached_to: Leash}]",
        "expect: {cards: {Cub: {controller: Bob}}}",
    )


def test_counters_from_two_sources_are_one_event_as_a_creature_enters():
    cards = {
        "Tutor": creature("Each other creature you control enters with an additional +1/+1 counter on it."),
        "Seed": creature("Seed enters with two +1/+1 counters on it."),
        "Bell": enchantment("Whenever one or more +1/+1 counters are put on a creature, you gain 1 life."),
    }
    script = "player: Ann, cast: Seed\nresolve: all\nexpect: {life: {Ann: 21}, cards: {Seed: {power: 5}}}"
    holds(cards, "battlefield: [Tutor, Bell], hand: [Seed]", "", script)


def test_targets_that_no_longer_go_together_are_all_illegal():
    cards = {
        "Elope": instant(
            "Choose two target creatures controlled by different players. Destroy those creatures."
        ),
        "Steal": instant("Gain control of target creature until end of turn."),
    }
    holds(
        cards,
        "battlefield: [Cub], hand: [Elope, Steal]",
        "battlefield: [Ox]",
        """
        player: Ann, cast: Elope, targets: [Cub, Ox]
        player: Ann, cast: Steal, targets: [Ox]
        resolve: all
        expect: {zones: {Ann: {battlefield: [Cub, Ox]}}}
        """,
    )


def test_a_token_on_a_library_is_not_its_top_card():
    holds(
        {"Fade": instant("Put target creature on top of its owner's library. Draw a card.")},
        "battlefield: [{card: Cub, token: true}], hand: [Fade], library: [Ox]",
        "",
        """
        player: Ann, cast: Fade, targets: [Cub]
        resolve: all
        expect: {zones: {Ann: {hand: [Ox]}}}
        """,
    )


@pytest.mark.parametrize(
    "text, rules, power",
    [
        ("Target creature gets +X/+0 until end of turn, where X is its power.", "current", -1),
        ("Target creature gets +X/+0 until end of turn, where X is its power.", "2014", -2),
        ("Double the power of target creature until end of turn.", "current", -2),
    ],
)
def test_a_negative_power_is_no_bonus_unless_it_is_doubled(text, rules, power):
    holds(
        {"Weaken": instant("Target creature gets -3/-0 until end of turn."), "Swell": instant(text)},
        "battlefield: [Cub], hand: [Weaken, Swell]",
        "",
        f"""
        player: Ann, cast: Swell, targets: [Cub]
        player: Ann, cast: Weaken, targets: [Cub]
        resolve: all
        expect: {{cards: {{Cub: {{power: {power}}}}}}}
        """,
        rules=rules,
    )


def test_a_card_that_cannot_leave_a_graveyard_is_judged_as_it_is_there():
    cards = {
        "Bars": enchantment("Creature cards in graveyards and libraries can't enter the battlefield."),
        "Idol": creature(
            "As long as your devotion to red is less than five, Idol isn't a creature.",
            type="Enchantment Creature — God",
        ),
        "Raise": instant("Return target creature card from your graveyard to the battlefield."),
    }
    script = (
        "player: Ann, cast: Raise, targets: [Idol]\nresolve: all\nexpect: {cards: {Idol: {zone: graveyard}}}"
    )
    holds(cards, "battlefield: [Bars], hand: [Raise], graveyard: [Idol]", "", script)


def test_a_size_that_rests_on_unknown_cards_is_listed_as_assumed():
    ghoul = creature("Ghoul gets +1/+1 for each creature card in your graveyard.")
    answer = play(scenario({"Ghoul": ghoul}, "battlefield: [Ghoul], graveyard: [unknown]", "", "go_to: end"))
    assert ["Ghoul" in str(each) for each in answer["assumptions"]] == [True]


@pytest.mark.parametrize(("answer", "power"), [("Nurse", 5), ("protection", 2)])
def test_protection_takes_its_turn_among_prevention_effects(answer, power):
    nurse = creature(
        "If damage would be dealt to another nontoken creature you control, prevent that damage. "
        "Put a +1/+1 counter "
        "on that creature for each 1 damage prevented this way."
    )
    holds(
        {
            "Nurse": nurse,
            "Knight": creature("Protection from red"),
            "Blaze": instant("Blaze deals 3 damage to each creature.") | {"cost": "{R}"},
        },
        "hand: [Blaze]",
        "battlefield: [Nurse, Knight]",
        f"""
        player: Ann, cast: Blaze
        player: Bob, choose: {answer}
        resolve: all
        expect: {{cards: {{Knight: {{power: {power}, damage: 0}}}}}}
        """,
    )


@pytest.mark.parametrize(("rules", "tapped"), [("current", "false"), ("2014", "true")])
def test_in_2014_other_permanents_do_not_change_how_one_enters(rules, tapped):
    holds(
        {
            "Moon": enchantment("Nonbasic lands are Mountains."),
            "Gate": {"type": "Land", "text": "Gate enters tapped."},
        },
        "battlefield: [Moon], hand: [Gate]",
        "",
        f"player: Ann, play: Gate\nexpect: {{cards: {{Gate: {{tapped: {tapped}}}}}}}",
        rules=rules,
    )


@pytest.mark.parametrize(
    ("first", "zone"), [("resolve: all", "battlefield"), ("player: Ann, play: Island", "exile")]
)
def test_a_land_played_during_a_resolution_needs_the_land_drop(first, zone):
    cache = enchantment("Hideaway 1\n{1}: You may play the exiled card without paying its mana cost.")
    holds(
        {"Cache": cache},
        "hand: [Cache, Island], library: [Forest]",
        "",
        f"""
        {first}
        player: Ann, cast: Cache
        resolve: all
        player: Ann, activate: Cache
        resolve: all
        expect: {{cards: {{Forest: {{zone: {zone}}}}}}}
        """,
        choices="assume",
    )


def test_counters_that_each_player_gets_are_put_by_the_effects_controller():
    titan = creature(
        "If you would put one or more counters on a creature or player, put twice that many of each of "
        "those kinds of counters on that permanent or player instead."
    )
    holds(
        {"Titan": titan, "Plague": instant("Each player gets a poison counter.")},
        "battlefield: [Titan], hand: [Plague]",
        "",
        """
        player: Ann, cast: Plague
        resolve: all
        expect: {poison: {Ann: 2, Bob: 2}}
        """,
    )


@pytest.mark.parametrize(("rules", "zone"), [("current", "battlefield"), ("2014", "graveyard")])
def test_in_2014_a_back_face_has_no_mana_value(rules, zone):
    holds(
        {"Bomb": instant("Destroy each creature with mana value 0.")},
        "battlefield: [Insectile Aberration], hand: [Bomb]",
        "",
        f"""
        player: Ann, cast: Bomb
        resolve: all
        expect: {{cards: {{Insectile Aberration: {{zone: {zone}}}}}}}
        """,
        rules=rules,
    )
