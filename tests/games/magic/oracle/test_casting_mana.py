"""Making mana and paying with it, or with what stands in for it."""

import pytest
from casting import ALL, check, doubt, elf, gain, land, zone


@pytest.mark.parametrize(
    ("text", "others", "ruling"),
    [
        ("{W/G}, {T}: Add {W}{W}, {W}{G}, or {G}{G}.", "Plains", "legal"),
        ("{W/G}, {T}: Add {W}{W}, {W}{G}, or {G}{G}.", "Island", "illegal"),
        ("{T}: Add two mana in any combination of colors.", "", "legal"),
        (
            "{T}: Add one mana of any color that a basic land an opponent controls could produce.",
            "Island",
            "legal",
        ),
        ("{T}: Add one mana of any type that a basic land you control could produce.", "Island", "illegal"),
        ("{T}: Add {G}{G}. Spend this mana only to cast Bear spells.", "", "legal"),
        (
            "{T}: Add {G}{G}. Spend this mana only to cast Elf spells or activate abilities of Bears.",
            "",
            "illegal",
        ),
        ("{T}: Add {G}{G}. Activate only as an instant.", "", "illegal"),
        ("{1}: Add one mana of any color.", "Island", "illegal"),
        ("{1}: Add one mana of any color.", "2 Island", "legal"),
        ("If you tap a land for mana, it produces twice as much of that mana instead.", "Forest", "legal"),
        ("You may spend mana as though it were mana of any color.", "2 Island", "legal"),
    ],
)
def test_paying_for_a_bear(text, others, ruling):
    check(
        land(text),
        f"battlefield: [It, {others}], hand: [Bear]",
        f"cast: Bear, ruling: {ruling}",
        bob="battlefield: [Forest]",
    )


def test_mana_from_the_hand_is_a_last_resort():
    guide = elf("{5}", "Exile this card from your hand: Add {G}.")
    assert check(guide, "battlefield: [Island], hand: [It, Bear]", "cast: Bear", zone("It", "exile"))[
        "assumptions"
    ]
    check(guide, "battlefield: [2 Forest], hand: [It, Bear]", "cast: Bear", zone("It", "hand"))


def test_a_commander_is_asked_for_only_when_it_matters():
    tower = land("{T}: Add one mana of any color in your commander's color identity.")
    check(tower, "battlefield: [It, 2 Forest], hand: [Bear]", "cast: Bear, ruling: legal")
    assert "commander" in doubt(tower, "battlefield: [It, Island], hand: [Bear]", "cast: Bear")


def test_a_source_with_choices_is_not_written_off():
    store = land("{T}, Remove X storage counters from this land: Add X {G}.")
    doubt(store, "battlefield: [{card: It, counters: {storage: 2}}], hand: [Bear]", "cast: Bear")


def test_mana_can_protect_the_spell_it_pays_for():
    cave = land(
        "{T}: Add {C}.\\n{T}: Add one mana of any color. Spend this mana only to cast a "
        "Bear spell, and that spell can't be countered."
    )
    check(
        cave,
        "battlefield: [2 Forest, It], hand: [Bear, Nope]",
        "cast: Bear",
        "cast: Nope, targets: [Bear]",
        ALL,
        zone("Bear", "battlefield"),
    )


def test_an_unpaid_special_action_cites_no_rule_of_casting():
    answer = check(
        elf("{5}", "Morph {3}"), "battlefield: [{card: It, face_down: true}]", "turn_up: It, ruling: illegal"
    )
    assert answer["rulings"][0]["rules"] == ["118.3"]


def test_convoke():
    spell, ann = gain("{1}{G}", "Convoke"), "battlefield: [Bear, Island], hand: [It]"
    tapped = "expect: {cards: {Bear: {tapped: true}}}"
    assert not check(spell, ann, "cast: It, paying: [Bear]", tapped)["assumptions"]
    assert check(spell, ann, "cast: It", tapped)["assumptions"]
    check(
        gain("{W}", "Convoke"), ann, "cast: It, paying: [Bear], ruling: illegal", "cast: It, ruling: illegal"
    )


def test_delve_pays_only_generic_mana():
    ann = "battlefield: [Island], graveyard: [3 Zap], hand: [It]"
    check(
        gain("{2}{U}", "Delve"),
        ann,
        "cast: It, paying: [Zap, Zap, Zap], ruling: illegal",
        "cast: It",
        "expect: {zones: {Ann: {exile: 2}}}",
    )
    check(gain("{U}{U}", "Delve"), ann, "cast: It, ruling: illegal")


GROWS = "This creature enters with a +1/+1 counter on it for each instant card exiled with it."


@pytest.mark.parametrize(
    ("cost", "text"),
    [
        ("{3}", "Delve"),
        ("{0}", "As an additional cost to cast this spell, exile three cards from your graveyard."),
    ],
)
def test_cards_exiled_to_cast_a_permanent_are_exiled_with_it(cost, text):  # 607.2q
    check(
        elf(cost, f"{text}\\n{GROWS}"),
        "graveyard: [2 Zap, Bear], hand: [It]",
        "cast: It, paying: [Zap, Zap, Bear]",
        ALL,
        "expect: {cards: {It: {power: 5}}}",
    )


def test_cards_exiled_to_escape_are_exiled_with_it():
    check(
        elf("{9}", f"Escape—{{0}}, Exile two other cards from your graveyard.\\n{GROWS}"),
        "graveyard: [2 Zap, It]",
        "cast: It, using: escape, paying: [Zap, Zap]",
        ALL,
        "expect: {cards: {It: {power: 5}}}",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Affinity for Bears",
        "This spell costs {1} less to cast for each creature you control.",
        "This spell costs {2} less to cast if you control a Bear.",
        "This spell costs {X} less to cast, where X is the greatest power among Bears you control.",
    ],
)
def test_reductions_leave_colored_mana(text):
    check(gain("{2}{U}", text), "battlefield: [2 Bear, Island], hand: [It]", "cast: It, ruling: legal")
    check(gain("{U}{U}", text), "battlefield: [2 Bear, Island], hand: [It]", "cast: It, ruling: illegal")


def test_a_floor_applies_to_free_spells():
    orb = land("Each spell that would cost less than three mana to cast costs three mana to cast.")
    check(
        orb,
        "battlefield: [It, 5 Island], hand: [2 Zap]",
        "cast: Zap, targets: [It]",
        "cast: Zap, targets: [It], ruling: illegal",
    )


def test_any_mana_for_an_exiled_card():
    text = "{T}: Exile the top card of your library. You may cast it this turn, "
    thief = land(text + "and mana of any type can be spent to cast that spell.")
    check(
        thief,
        "battlefield: [It, 2 Island], library: [Bear]",
        "activate: It",
        ALL,
        "cast: Bear, ruling: legal",
    )


def test_paying_can_name_the_lands():
    ann = "battlefield: [2 Forest, Island, Swamp], hand: [Bear]"
    check(
        "type: Land",
        ann,
        "cast: Bear, paying: [Swamp, Forest]",
        "expect: {cards: {Swamp: {tapped: true}, Island: {tapped: false}}}",
    )


@pytest.mark.parametrize("lands", ["Swamp, Mountain", "Mountain, Swamp"])
@pytest.mark.parametrize("made", ["{B}{G}", "{R}{G}"])
def test_a_filter_is_paid_with_the_land_that_can_be_spared(lands, made):
    rock = f'cost: "{{B}}{{R}}{{G}}", type: Artifact, text: "{{1}}, {{T}}: Add {made}."'
    check(rock, f"battlefield: [It, {lands}], hand: [It]", "cast: It, ruling: legal")


def test_filters_do_not_eat_each_others_mana():
    text = "{1}: Add one mana of any color. Activate only once each turn."
    rock = f'cost: "{{R}}{{R}}{{G}}", type: Artifact, text: "{text}"'
    check(rock, "battlefield: [3 It, 3 Swamp], hand: [It]", "cast: It, ruling: legal")
    check(rock, "battlefield: [2 It, 3 Swamp], hand: [It]", "cast: It, ruling: illegal")


def test_many_filters_still_get_a_ruling():
    rock = 'cost: "{12}{U}", type: Artifact, text: "{1}, {T}: Add {U}{U}, {U}{B}, or {B}{B}."'
    check(
        rock,
        "battlefield: [6 It, 6 Swamp], hand: [It, Bear]",
        "cast: It, ruling: illegal",
        "cast: Bear, ruling: illegal",
    )


@pytest.mark.parametrize(("kind", "ruling"), [("Elves", "legal"), ("Bears", "illegal")])
def test_mana_for_spells_or_abilities_pays_for_such_an_ability(kind, ruling):
    mana = f"{{T}}: Add {{G}}. Spend this mana only to cast Bear spells or activate abilities of {kind}."
    check(
        elf("{5}", mana + "\\n{G}: You gain 1 life."),
        "battlefield: [It]",
        "activate: It, ability: 1",
        f"activate: It, ability: 2, ruling: {ruling}",
    )
