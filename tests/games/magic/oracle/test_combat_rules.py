"""Restrictions, requirements and costs in combat."""

from duel import creature, enchantment, holds, instant, outcome


def test_an_attack_can_depend_on_the_defending_player():
    cards = {"Eel": creature("This creature can't attack unless defending player controls an Island.")}
    holds(cards, "battlefield: [Eel, Island]", "", "player: Ann, attack: [Eel], ruling: illegal")
    holds(cards, "battlefield: [Eel]", "battlefield: [Island]", "player: Ann, attack: [Eel], ruling: legal")


def test_a_creature_that_cannot_attack_alone():
    holds(
        {"Imp": creature("This creature can't attack or block alone.")},
        "battlefield: [Imp, Cub]",
        "",
        """player: Ann, attack: [Imp], ruling: illegal
        player: Ann, attack: [Imp, Cub], ruling: legal""",
    )


def test_a_requirement_that_depends_on_other_attackers():
    cards = {"Imp": creature("This creature can't attack alone.\nThis creature attacks each combat if able.")}
    assert outcome(cards, "battlefield: [Imp, Cub]", "", "player: Ann, attack: [Cub]") == "flagged"


def test_limits_on_the_number_of_blockers():
    holds(
        {"Elk": creature("This creature can't be blocked by more than one creature.")},
        "battlefield: [Elk]",
        "battlefield: [Cub, Ox]",
        """player: Ann, attack: [Elk]
        player: Bob, block: {Cub: Elk, Ox: Elk}, ruling: illegal
        player: Bob, block: {Cub: Elk}, ruling: legal""",
    )


def test_blocking_an_additional_creature():
    holds(
        {"Guard": creature("This creature can block an additional creature each combat.", power=0)},
        "battlefield: [Cub, Ox, Guard]",
        "battlefield: [{card: Guard, id: wall}]",
        """player: Ann, attack: [Cub, Ox, Guard]
        player: Bob, block: [{wall: Cub}, {wall: Ox}, {wall: Guard}], ruling: illegal
        player: Bob, block: [{wall: Cub}, {wall: Ox}]
        go_to: end
        expect: {life: {Bob: 20}}""",
    )


def test_an_attack_cost_is_paid_for_each_attacker_and_lifts_requirements():
    cards = {
        "Gate": enchantment(
            "Creatures can't attack you unless their controller pays {1} for each of those creatures."
        ),
        "Imp": creature("This creature attacks each combat if able."),
    }
    table = (cards, "battlefield: [Imp, Cub, Plains]", "battlefield: [Gate]")
    holds(
        *table,
        """player: Ann, attack: [Imp, Cub], ruling: illegal
        player: Ann, attack: [Cub]
        expect: {cards: {Plains: {tapped: true}}}""",
        mana="tracked",
    )
    holds(*table, "go_to: end\nexpect: {life: {Bob: 20}}", mana="tracked")


def test_defender_can_be_waived_for_a_turn():
    holds(
        {
            "Hedge": creature(
                "Defender\n{1}: This creature gets +1/+0 until end of turn and can attack this"
                " turn as though it didn't have defender."
            )
        },
        "battlefield: [Hedge]",
        "",
        """player: Ann, activate: Hedge
        resolve: all
        player: Ann, attack: [Hedge]
        go_to: end
        expect: {life: {Bob: 17}}""",
    )


def test_a_lure_draws_every_blocker():
    holds(
        {"Call": instant("All creatures able to block target creature this turn do so.")},
        "battlefield: [Cub], hand: [Call]",
        "battlefield: [2 Ox]",
        """player: Ann, cast: Call, targets: [Cub]
        resolve: all
        player: Ann, attack: [Cub]
        player: Bob, block: {Ox: Cub}, ruling: illegal
        player: Bob, block: [{Ox: Cub}, {Ox: Cub}]
        stop: true""",
    )


def test_a_goaded_creature_attacks():
    holds(
        {"Jeer": instant("Goad all creatures you don't control.")},
        "hand: [Jeer]",
        "battlefield: [Ox]",
        """player: Ann, cast: Jeer
        go_to: {turn: 2, step: end}
        expect: {life: {Ann: 17}}
        go_to: {turn: 4, step: end}
        expect: {life: {Ann: 17}}""",
    )


def test_damage_by_toughness_and_as_though_unblocked():
    holds(
        {
            "Bark": enchantment(
                "Each nontoken creature you control assigns combat damage equal to its toughness"
                " rather than its power."
            ),
            "Boar": creature(
                "You may have Boar assign its combat damage as though it weren't blocked.",
                toughness=7,
            ),
        },
        "battlefield: [Bark, Boar]",
        "battlefield: [Ox]",
        """player: Ann, attack: [Boar]
        player: Bob, block: {Ox: Boar}
        player: Ann, choose: yes
        go_to: end
        expect: {life: {Bob: 13}, cards: {Ox: {damage: 0}}}""",
    )


def test_each_frozen_creature_misses_its_own_untap_step():
    holds(
        {
            "Chill": instant(
                "Tap two target creatures. Those creatures don't untap during their controllers'"
                " next untap steps."
            )
        },
        "battlefield: [Cub], hand: [Chill]",
        "battlefield: [Ox]",
        """player: Ann, cast: Chill, targets: [Cub, Ox]
        go_to: {turn: 3, step: upkeep}
        expect: {cards: {Cub: {tapped: true}, Ox: {tapped: true}}}
        go_to: {turn: 5, step: upkeep}
        expect: {cards: {Cub: {tapped: false}, Ox: {tapped: false}}}""",
    )


def test_an_effect_lasts_while_its_source_is_left_tapped():
    text = (
        "You may choose not to untap this creature during your untap step.\n{T}: Target"
        " creature gets +1/+1 for as long as this creature remains tapped."
    )
    holds(
        {"Aide": creature(text)},
        "battlefield: [Aide, Cub]",
        "",
        """player: Ann, activate: Aide, targets: [Cub]
        go_to: {turn: 3, step: upkeep}
        player: Ann, choose: yes
        expect: {cards: {Cub: {power: 3}}}
        go_to: {turn: 5, step: upkeep}
        player: Ann, choose: no
        expect: {cards: {Cub: {power: 2}}}""",
    )


def test_untapping_in_the_untap_step_of_another_player():
    holds(
        {"Spring": enchantment("Untap all creatures you control during each other player's untap step.")},
        "battlefield: [Spring, {card: Cub, tapped: true}]",
        "",
        """go_to: {turn: 2, step: upkeep}
        expect: {cards: {Cub: {tapped: false}}}""",
    )


def test_a_limit_on_untapping_lets_the_player_choose():
    holds(
        {"Frost": enchantment("Players can't untap more than one creature during their untap steps.")},
        "battlefield: [Frost]",
        "battlefield: [{card: Cub, tapped: true}, {card: Ox, tapped: true}, {card: Forest, tapped: true}]",
        """go_to: {turn: 2, step: upkeep}
        player: Bob, choose: Ox
        expect: {cards: {Cub: {tapped: true}, Ox: {tapped: false}, Forest: {tapped: false}}}""",
    )


def test_a_next_untap_step_passes_even_with_nothing_to_hold_down():
    holds(
        {
            "Late": creature("This creature enters tapped."),
            "Lull": instant("Bears target player controls don't untap during that player's next untap step."),
        },
        "hand: [Lull]",
        "hand: [Late]",
        """player: Ann, cast: Lull, targets: [Bob]
        player: Bob, cast: Late, at: {turn: 2, step: precombat_main}
        go_to: {turn: 4, step: upkeep}
        expect: {cards: {Late: {tapped: false}}}""",
    )


def test_a_rule_can_wait_for_the_next_turn_of_a_player():
    holds(
        {"Dare": instant("During target opponent's next turn, Oxen that player controls attack if able.")},
        "hand: [Dare]",
        "battlefield: [Ox, Cub]",
        """player: Ann, cast: Dare, targets: [Bob]
        go_to: {turn: 4, step: end}
        expect: {life: {Ann: 17}}""",
    )


def test_one_combat_phase_is_skipped():
    holds(
        {
            "Truce": instant("Target opponent skips their next combat phase."),
            "Imp": creature("This creature attacks each combat if able."),
        },
        "hand: [Truce]",
        "battlefield: [Imp]",
        """player: Ann, cast: Truce, targets: [Bob]
        go_to: {turn: 4, step: end}
        expect: {life: {Ann: 18}}""",
    )
