"""What a starting position implies, and what it cannot say."""

import pytest
from duel import aura, creature, holds, instant, outcome

BLOCKS = {"start": {"step": "declare_blockers"}}
UNDO = instant("Destroy target enchantment.")


def test_a_creature_that_an_aura_holds_goes_back_to_its_owner():
    holds(
        {"Leash": aura("You control enchanted creature."), "Undo": UNDO},
        "hand: [Undo]",
        "battlefield: [{card: Leash, attached_to: Cub}, {card: Cub, owner: Ann}]",
        """
        player: Ann, cast: Undo, targets: [Leash]
        resolve: all
        expect: {cards: {Cub: {controller: Ann}}}
        """,
    )


def test_an_attached_creature_with_bestow_is_an_aura():
    spirit = creature("Bestow {3}\nEnchanted creature gets +1/+1.", type="Enchantment Creature")
    holds(
        {"Spirit": spirit},
        "battlefield: [Cub, {card: Spirit, attached_to: Cub}], hand: [Doom]",
        "",
        """
        expect: {cards: {Cub: {power: 3}}}
        player: Ann, cast: Doom, targets: [Cub]
        resolve: all
        expect: {cards: {Spirit: {zone: battlefield, power: 2}}}
        """,
    )


def test_a_stand_in_aura_need_not_say_what_it_enchants():
    boon = {"type": "Enchantment — Aura", "text": "Enchanted creature gets +1/+1."}
    table = "battlefield: [Cub, {card: Boon, attached_to: Cub}]"
    holds({"Boon": boon}, table, "", "expect: {cards: {Cub: {power: 3}}}")


@pytest.mark.parametrize(
    ("table", "step"),
    [
        ("battlefield: [Cub, {card: Ox, attached_to: Cub}]", "end"),
        ("battlefield: [{card: Forest, attacking: Bob}]", "declare_blockers"),
        ("battlefield: [Thief, {card: Cub, owner: Bob}], hand: [Doom]", "end"),
    ],
)
def test_a_past_that_the_set_up_does_not_show_is_not_guessed(table, step):
    thief = creature(
        "When Thief enters, gain control of target creature for as long as Thief remains on the battlefield."
    )
    script = "player: Ann, cast: Doom, targets: [Thief]"
    assert outcome({"Thief": thief}, table, "", script, start={"step": step}) == "undecided"


def test_a_block_in_the_set_up_triggers_nothing():
    holds(
        {"Monk": creature("Bushido 2")},
        "battlefield: [{card: Ox, attacking: Bob}]",
        "battlefield: [{card: Monk, blocking: Ox}]",
        """
        go_to: end
        expect: {cards: {Monk: {zone: graveyard}, Ox: {damage: 2}}}
        """,
        **BLOCKS,
    )


def test_a_block_in_the_set_up_is_part_of_the_declaration():
    cards = {"Brute": creature("Menace"), "Lure": creature("All creatures able to block Lure do so.")}
    holds(
        cards,
        "battlefield: [{card: Brute, attacking: Bob}]",
        "battlefield: [{card: Cub, blocking: Brute}, Ox]",
        "player: Bob, block: {Ox: Brute}, ruling: legal",
        **BLOCKS,
    )
    holds(
        cards,
        "battlefield: [{card: Lure, attacking: Bob}]",
        "battlefield: [{card: Ox, blocking: Lure}]",
        "go_to: end\nexpect: {cards: {Ox: {damage: 2}}}",
        **BLOCKS,
    )
