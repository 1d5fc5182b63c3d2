"""Additional and alternative costs, and what changes a cost."""

import pytest
from casting import ALL, check, gain, land, life, scenario, zone
from playing import clean, play


def test_either_of_two_costs():
    spell = gain("{0}", "As an additional cost to cast this spell, sacrifice a creature or pay {2}.")
    check(spell, "battlefield: [Bear], hand: [It]", "cast: It", zone("Bear", "graveyard"))
    check(
        spell,
        "battlefield: [Bear, 2 Island], hand: [It]",
        "cast: It, paying: [Bear]",
        zone("Bear", "graveyard"),
    )
    check(spell, "battlefield: [Island], hand: [It]", "cast: It, ruling: illegal")


def test_an_additional_cost_can_define_x():
    spell = (
        'cost: "{0}", type: Sorcery, text: "As an additional cost to cast this spell, pay X '
        'life.\\nCreatures get -X/-X until end of turn."'
    )
    check(
        spell, "battlefield: [Bear], hand: [It]", "cast: It, x: 2", ALL, life(18), zone("Bear", "graveyard")
    )


@pytest.mark.parametrize("how", ["", ", using: alternative", ", paying: [Bear]", ", using: pitch"])
def test_a_nameless_alternative_cost(how):
    spell = gain(
        "{7}",
        "You may pay 2 life and exile a green card from your hand rather than pay this spell's mana cost.",
    )
    check(spell, "hand: [It, Bear]", f"cast: It{how}", ALL, life(21), zone("Bear", "exile"))


def test_a_cost_offered_to_other_spells():
    check(
        land("You may cast creature spells from your hand without paying their mana costs."),
        "battlefield: [It], hand: [Bear]",
        "cast: Bear, ruling: legal",
    )


def test_a_kicked_target_is_needed_only_when_kicked():
    spell = (
        'cost: "{0}", type: Sorcery, text: "Kicker {1}\\nYou gain 3 life. If this spell was '
        'kicked, destroy target artifact."'
    )
    check(
        spell,
        "battlefield: [Island], hand: [It]",
        "cast: It, kicker: 1, ruling: illegal",
        "cast: It",
        ALL,
        life(23),
    )


@pytest.mark.parametrize("how", ["kicker: 1000000000", "x: 1000000000"])
def test_huge_numbers_end(how):
    spell = 'cost: "{X}", type: Sorcery, text: "Multikicker {G}\\nDraw X cards."'
    text = scenario(spell, "hand: [It]", f"cast: It, {how}{'' if 'x' in how else ', x: 0'}")
    assert play("mana: assumed\n" + text)["outcome"] == "undecided"
    assert play(text)["outcome"] in ("undecided", "flagged")


MODES = "\\n• You gain 1 life.\\n• You gain 2 life."


@pytest.mark.parametrize(
    "text",
    [
        f"Choose one —{MODES}\\nEntwine {{2}}",
        f"Escalate {{2}}\\nChoose one or both —{MODES}",
        "Spree\\n+ {1} — You gain 1 life.\\n+ {1} — You gain 2 life.",
    ],
)
def test_modes_that_cost_more(text):
    spell = f'cost: "{{0}}", type: Sorcery, text: "{text}"'
    check(spell, "battlefield: [2 Island], hand: [It]", "cast: It, modes: [1, 2]", ALL, life(23))
    check(
        spell,
        "battlefield: [Island], hand: [It]",
        "cast: It, modes: [1, 2], ruling: illegal",
        "cast: It, modes: [2]",
        ALL,
        life(22),
    )


def test_buyback_needs_the_spell_to_resolve():
    spell = gain("{0}", "Buyback {0}")
    check(
        spell,
        "hand: [It, Nope]",
        "cast: It, using: buyback",
        ALL,
        zone("It", "hand"),
        "cast: It, using: buyback",
        "cast: Nope, targets: [It]",
        ALL,
        zone("It", "graveyard"),
    )


def test_gift():
    check(
        gain("{0}", "Gift a card"),
        "hand: [It]",
        "cast: It, using: gift",
        ALL,
        "expect: {zones: {Bob: {hand: 1}, Ann: {hand: 0}}}",
    )


def test_a_reduction_that_depends_on_the_target():
    spell = (
        'cost: "{2}", type: Instant, text: "This spell costs {2} less to cast if it targets a '
        'creature.\\nTap target permanent."'
    )
    check(
        spell,
        "battlefield: [Bear, Island], hand: [It]",
        "cast: It, targets: [Island], ruling: illegal",
        "cast: It, targets: [Bear], ruling: legal",
    )


@pytest.mark.parametrize(
    ("cost", "ruling"),
    [
        ("Waterbend {1}", "legal"),
        ("Waterbend {2}", "illegal"),
        ("Collect evidence 2", "legal"),
        ("Collect evidence 3", "illegal"),
        ("Forage", "illegal"),
        ("Behold a Bear", "legal"),
    ],
)
def test_keyword_actions_as_costs(cost, ruling):
    ann = "battlefield: [It, Bear], graveyard: [Bear]"
    clean(
        "choices: assume\n"
        + scenario(land(f"{cost}: You gain 1 life."), ann, f"activate: It, ruling: {ruling}")
    )


def test_x_that_cannot_be_zero():
    check(
        land("{X}: You gain X life. X can't be 0."),
        "battlefield: [It, Island]",
        "activate: It, x: 0, ruling: illegal",
        "activate: It, x: 1",
    )


def test_the_next_spell_only():
    cave = land("{T}: The next spell you cast this turn can't be countered.")
    countering = ("cast: Bear", "cast: Nope, targets: [Bear]", ALL)
    sizes = "expect: {zones: {Ann: {graveyard: {Bear: 1, Nope: 2}}}}"
    check(
        cave,
        "battlefield: [It, 4 Forest], hand: [2 Bear, 2 Nope]",
        "activate: It",
        ALL,
        *countering,
        *countering,
        sizes,
    )


@pytest.mark.parametrize(("board", "ruling"), [("Bear", "legal"), ("Island", "illegal")])
def test_more_modes_on_a_condition(board, ruling):
    text = f"Choose one. If you control a Bear as you cast this spell, you may choose both instead.{MODES}"
    check(
        f'cost: "{{0}}", type: Sorcery, text: "{text}"',
        f"battlefield: [{board}], hand: [It]",
        f"cast: It, modes: [1, 2], ruling: {ruling}",
    )


def test_a_reduction_by_origin():
    text = (
        "You may cast spells from your graveyard.\\nSpells you cast from your graveyard cost "
        "{1} less to cast."
    )
    check(land(text), "battlefield: [It, Forest], graveyard: [Bear]", "cast: Bear, ruling: legal")
    check(land(text), "battlefield: [It, Forest], hand: [Bear]", "cast: Bear, ruling: illegal")
