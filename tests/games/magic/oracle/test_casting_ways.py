"""The keywords that change how a spell is cast, or what becomes of it."""

import pytest
from casting import ALL, check, elf, gain, land, life, zone


def test_storm_counts_earlier_spells():
    check(gain("{0}", "Storm"), "hand: [2 It]", "cast: It", ALL, "cast: It", ALL, life(29))


def test_cascade():
    check(
        gain("{3}", "Cascade"),
        "battlefield: [3 Island], hand: [It], library: [Forest, Bear, Zap]",
        "cast: It",
        "choose: yes",
        ALL,
        zone("Bear", "battlefield"),
        "expect: {zones: {Ann: {library: [Zap, Forest]}}}",
    )


@pytest.mark.parametrize(("answer", "where"), [("yes", "battlefield"), ("no", "graveyard")])
def test_madness(answer, where):
    check(
        elf("{5}", "Madness {U}"),
        "battlefield: [Island], hand: [Toss, It]",
        "cast: It, using: madness, ruling: illegal",
        "cast: Toss",
        "resolve: top",
        zone("It", "exile"),
        f"choose: {answer}",
        ALL,
        zone("It", where),
    )


def test_miracle():
    check(
        gain("{5}", "Miracle {0}"),
        "library: [It, Zap]",
        "go_to: {turn: 3, step: draw}",
        "choose: yes",
        ALL,
        life(23),
    )


def test_rebound():
    check(
        gain("{0}", "Rebound"),
        "hand: [It]",
        "cast: It",
        ALL,
        zone("It", "exile"),
        "go_to: {turn: 3, step: upkeep}",
        "choose: yes",
        ALL,
        life(26),
        zone("It", "graveyard"),
    )


@pytest.mark.parametrize(
    ("word", "where"), [("Dash", "hand"), ("Blitz", "graveyard"), ("Warp", "exile"), ("Evoke", "graveyard")]
)
def test_permanents_that_do_not_stay(word, where):
    check(
        elf("{5}", f"{word} {{0}}"),
        "hand: [It]",
        f"cast: It, using: {word}",
        ALL,
        "go_to: end",
        ALL,
        zone("It", where),
    )


@pytest.mark.parametrize(("verb", "text"), [("foretell", "Foretell {0}"), ("plot", "Plot {2}")])
def test_cards_set_aside_wait_a_turn(verb, text):
    check(
        gain("{9}", text),
        "battlefield: [2 Island], hand: [It]",
        f"{verb}: It",
        "cast: It, ruling: illegal",
        "go_to: {turn: 3, step: precombat_main}",
        "cast: It",
        ALL,
        life(23),
    )


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("Retrace", "graveyard"),
        ("Jump-start", "exile"),
        ("Escape—{0}, Exile a card from your graveyard.", "graveyard"),
        ("You may cast this card from your graveyard.", "graveyard"),
    ],
)
def test_from_the_graveyard(text, after):
    check(
        gain("{0}", text),
        "graveyard: [It, Zap], hand: [Forest]",
        "cast: It",
        ALL,
        life(23),
        zone("It", after),
    )


def test_emerge_is_reduced_by_what_is_sacrificed():
    check(
        elf("{9}", "Emerge {3}"),
        "battlefield: [Bear, Island], hand: [It]",
        "cast: It, using: emerge",
        ALL,
        zone("Bear", "graveyard"),
        zone("It", "battlefield"),
    )


BESTOW = (
    'cost: "{5}", type: Enchantment Creature — Nymph, power: 1, toughness: 1, text: '
    '"Bestow {0}\\nEnchanted creature gets +1/+1."'
)


def test_a_bestowed_aura_outlives_its_host():
    check(
        BESTOW,
        "battlefield: [Bear], hand: [It, Zap]",
        "cast: It, using: bestow, targets: [Bear]",
        ALL,
        "expect: {cards: {Bear: {power: 3}}}",
        "cast: Zap, targets: [Bear]",
        ALL,
        "expect: {cards: {It: {zone: battlefield, power: 1}}}",
    )


def test_disguise_has_ward_until_it_is_face_up():
    has = "expect: {cards: {It: {has: [ward]}}}"
    zap = "player: Bob, cast: Zap, targets: [It], at: end"
    check(
        elf("{5}", "Disguise {0}"),
        "battlefield: [3 Island], hand: [It]",
        "cast: It, using: disguise",
        ALL,
        has,
        "turn_up: It",
        zap,
        ALL,
        zone("It", "graveyard"),
        bob="hand: [Zap]",
    )
    check(
        elf("{5}", "Disguise {0}"),
        "battlefield: [{card: It, face_down: true}]",
        zap,
        ALL,
        zone("It", "battlefield"),
        bob="hand: [Zap]",
    )


def test_prototype():
    check(
        elf("{7}", "Prototype {U} — 1/2"),
        "battlefield: [Island], hand: [It]",
        "cast: It, using: prototype",
        ALL,
        "expect: {cards: {It: {power: 1, colors: [blue]}}}",
    )


def test_flashback_can_be_granted():
    giver = land(
        "{T}: Target creature card in your graveyard gains flashback until end of turn. The "
        "flashback cost is equal to its mana cost."
    )
    check(
        giver,
        "battlefield: [It, 2 Forest], graveyard: [Bear]",
        "cast: Bear, ruling: illegal",
        "activate: It, targets: [Bear]",
        ALL,
        "cast: Bear, ruling: legal",
    )


def test_discover_keeps_what_is_not_cast():
    check(
        land("{T}: Discover 2."),
        "battlefield: [It], library: [Forest, Bear]",
        "activate: It",
        "choose: no",
        ALL,
        zone("Bear", "hand"),
    )


def test_cleave():
    spell = 'cost: "{0}", type: Instant, text: "Cleave {0}\\nDestroy target [blue] creature."'
    check(
        spell,
        "battlefield: [Bear], hand: [It]",
        "cast: It, targets: [Bear], ruling: illegal",
        "cast: It, targets: [Bear], using: cleave",
        ALL,
        zone("Bear", "graveyard"),
    )


def test_teamwork():
    spell = gain("{0}", "Teamwork 2")
    check(
        spell,
        "battlefield: [Bear], hand: [It]",
        "cast: It, paying: [Bear]",
        "expect: {cards: {Bear: {tapped: true}}}",
    )


def test_keywords_given_to_spells():
    check(
        land("Creature spells you cast have convoke."),
        "battlefield: [It, Bear, Island], hand: [Bear]",
        "cast: Bear, ruling: legal",
    )


def test_sneak():
    steps = ("attack: [Bear]", "cast: It, using: sneak, at: declare_blockers", ALL, "go_to: end")
    check(
        elf("{5}", "Sneak {0}"),
        "battlefield: [Bear], hand: [It]",
        *steps,
        zone("Bear", "hand"),
        "expect: {life: {Bob: 17}}",
    )


def test_no_miracle_after_the_draw_for_the_turn():
    spell = 'cost: "{0}", type: Sorcery, text: "Miracle {0}\\nDraw a card."'
    check(spell, "hand: [It], library: [It, Zap]", "cast: It", "resolve: top", "expect: {stack: []}")


def test_splicing_can_be_an_answer():
    spell = 'cost: "{0}", type: Instant — Arcane, text: "You gain 3 life.\\nSplice onto Arcane {0}"'
    check(spell, "hand: [2 It]", "cast: It", "choose: yes", ALL, life(26))
