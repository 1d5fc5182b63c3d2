"""Copies and bestowed spells: what they keep of the original, and what they are aimed at."""

from duel import creature, holds, instant

SATYR = creature("Bestow {3}\nEnchanted creature gets +2/+2.", type="Enchantment Creature — Satyr")


def test_a_bestowed_spell_that_loses_its_target_arrives_as_a_creature():
    holds(
        {"Satyr": SATYR},
        "battlefield: [Cub], hand: [Satyr]",
        "hand: [Zap]",
        """
        player: Ann, cast: Satyr, using: bestow, targets: [Cub]
        player: Bob, cast: Zap, targets: [Cub]
        resolve: all
        expect: {cards: {Satyr: {zone: battlefield, power: 2}}}
        """,
    )


def test_a_copy_of_a_prototype_is_as_small():
    cards = {
        "Engine": creature("Prototype {1}{R} — 1/1", cost="{7}", power=7, toughness=7),
        "Mimic": creature("You may have Mimic enter as a copy of any creature on the battlefield."),
    }
    holds(
        cards,
        "hand: [Engine, Mimic]",
        "",
        """
        player: Ann, cast: Engine, using: prototype
        resolve: all
        player: Ann, cast: Mimic
        player: Ann, choose: yes
        resolve: all
        expect: {cards: {Mimic: {power: 1, colors: [red]}}}
        """,
    )


def test_the_judge_does_not_aim_a_copy_elsewhere_unasked():
    holds(
        {"Twin": instant("Copy target instant spell. You may choose new targets for the copy.")},
        "hand: [Zap, Twin]",
        "battlefield: [Ox]",
        """
        player: Ann, cast: Zap, targets: [Bob]
        player: Ann, cast: Twin, targets: [Zap]
        resolve: all
        expect: {life: {Bob: 14}}
        """,
        choices="assume",
    )


def test_a_token_copy_can_be_told_from_its_original():
    holds(
        {"Double": instant("Create a token that's a copy of target creature.")},
        "battlefield: [Cub], hand: [Double, Doom]",
        "",
        """
        player: Ann, cast: Double, targets: [Cub]
        resolve: all
        player: Ann, cast: Doom, targets: [Cub Token]
        resolve: all
        expect: {zones: {Ann: {battlefield: [Cub], graveyard: [Double, Doom]}}}
        """,
    )


def test_a_copy_of_a_bestowed_spell_is_bestowed():
    holds(
        {"Satyr": SATYR, "Twin": instant("Copy target permanent spell you control.")},
        "battlefield: [Cub], hand: [Satyr, Twin]",
        "",
        """
        player: Ann, cast: Satyr, using: bestow, targets: [Cub]
        player: Ann, cast: Twin, targets: [Satyr]
        resolve: all
        expect: {cards: {Cub: {power: 6}}}
        """,
    )


def test_naming_a_new_target_is_answer_enough():
    holds(
        {"Swerve": instant("You may choose new targets for target spell.")},
        "hand: [Zap]",
        "hand: [Swerve]",
        """
        player: Ann, cast: Zap, targets: [Bob]
        player: Bob, cast: Swerve, targets: [Zap]
        player: Bob, choose: Ann
        resolve: all
        expect: {life: {Ann: 17}}
        """,
    )
