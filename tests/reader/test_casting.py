"""Costs, mana and the ways to cast, on made-up cards. Ann has the turn, and mana is tracked."""

import pytest
from playing import clean, play

CARDS = """
  Bear: {cost: "{1}{G}", type: Creature — Bear, power: 2, toughness: 2}
  Zap: {cost: "{0}", type: Instant, text: Destroy target permanent.}
  Nope: {cost: "{0}", type: Instant, text: Counter target spell.}
  Toss: {cost: "{0}", type: Instant, text: Discard a card.}
"""
BODY = "type: Creature — Elf, power: 3, toughness: 3"


def scenario(card, ann, *script, bob=""):
    """`card` defines `It`. A step that begins with a verb is Ann's."""
    steps = [
        step if step.startswith(("expect", "resolve", "go_to", "player")) else f"player: Ann, {step}"
        for step in script
    ]
    lines = "".join(f"  - {{{step}}}\n" for step in steps)
    return f"cards:{CARDS}  It: {{{card}}}\nplayers:\n  Ann: {{{ann}}}\n  Bob: {{{bob}}}\nscript:\n{lines}"


def check(*arguments, **more):
    return clean(scenario(*arguments, **more))


def doubt(*arguments, **more):
    answer = play(scenario(*arguments, **more))
    assert answer["outcome"] == "undecided" and not answer.get("internal")
    return str(answer["error"]) + str(answer["rulings"])


def zone(name, where):
    return f"expect: {{cards: {{{name}: {{zone: {where}}}}}}}"


def gain(cost, text=""):
    return f'cost: "{cost}", type: Sorcery, text: "{text}\\nYou gain 3 life."'


def land(text):
    return f'type: Land, text: "{text}"'


def elf(cost, text):
    return f'cost: "{cost}", {BODY}, text: "{text}"'


def life(total):
    return f"expect: {{life: {{Ann: {total}}}}}"


ALL = "resolve: all"


# Mana.


@pytest.mark.parametrize(
    ("text", "others", "ruling"),
    [
        ("{W/G}, {T}: Add {W}{W}, {W}{G}, or {G}{G}.", "Plains", "legal"),
        ("{W/G}, {T}: Add {W}{W}, {W}{G}, or {G}{G}.", "Island", "illegal"),
        ("{T}: Add two mana in any combination of colors.", "", "legal"),
        ("{T}: Add one mana of any color that a land an opponent controls could produce.", "Island", "legal"),
        ("{T}: Add one mana of any type that a land you control could produce.", "Island", "illegal"),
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
        "creature spell, and that spell can't be countered."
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


# What stands in for mana.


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


@pytest.mark.parametrize(
    "text",
    [
        "Affinity for Bears",
        "This spell costs {1} less to cast for each creature you control.",
        "This spell costs {2} less to cast if you control a Bear.",
        "This spell costs {X} less to cast, where X is the greatest power among creatures you control.",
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


# Additional and alternative costs.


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


# Keywords.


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


# Permissions and prohibitions.


def test_the_top_of_the_library():
    check(
        land("You may play lands and cast creature spells from the top of your library."),
        "battlefield: [It, Forest], library: [Forest, Bear, Toss]",
        "cast: Bear, ruling: illegal",
        "play: Forest",
        "cast: Bear",
        ALL,
        "cast: Toss, ruling: illegal",
    )


def test_a_permission_for_once_a_turn():
    check(
        land("Once during each of your turns, you may cast a creature spell from your graveyard."),
        "battlefield: [It, 4 Forest], graveyard: [2 Bear]",
        "cast: Bear",
        ALL,
        "cast: Bear, ruling: illegal",
    )


@pytest.mark.parametrize(
    ("text", "second"),
    [
        ("Each player can't cast more than one spell each turn.", "illegal"),
        ("Each player can't cast more than one creature spell each turn.", "legal"),
        ("Your opponents can't cast spells during your turn.", "legal"),
    ],
)
def test_prohibitions(text, second):
    check(land(text), "battlefield: [It], hand: [2 Toss]", "cast: Toss", f"cast: Toss, ruling: {second}")


@pytest.mark.parametrize(("rider", "ruling"), [("", "illegal"), (" unless they're mana abilities", "legal")])
def test_abilities_that_cannot_be_activated(rider, ruling):
    check(
        land(f"Activated abilities of lands can't be activated{rider}."),
        "battlefield: [It, 2 Forest], hand: [Bear]",
        f"cast: Bear, ruling: {ruling}",
    )


def test_exhaust_is_once_for_good():
    check(
        land("Exhaust — {0}: You gain 1 life."),
        "battlefield: [It]",
        "activate: It",
        "go_to: {turn: 3, step: upkeep}",
        "activate: It, ruling: illegal",
    )


def test_split_second_stops_other_spells_only():
    check(
        gain("{0}", "Split second"),
        "hand: [It, Toss]",
        "cast: It, ruling: legal",
        "cast: Toss, ruling: illegal",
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


def test_discover_keeps_what_is_not_cast():
    check(
        land("{T}: Discover 2."),
        "battlefield: [It], library: [Forest, Bear]",
        "activate: It",
        "choose: no",
        ALL,
        zone("Bear", "hand"),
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


def test_x_counts_for_a_permission():
    tomb = "You may cast spells with mana value 1 or less from your graveyard."
    spell = f'cost: "{{X}}", type: Artifact, text: "{tomb}"'
    check(
        spell,
        "battlefield: [It, 2 Island], graveyard: [It]",
        "cast: It, x: 2, ruling: illegal",
        "cast: It, x: 1",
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


def test_a_reduction_by_origin():
    text = (
        "You may cast spells from your graveyard.\\nSpells you cast from your graveyard cost "
        "{1} less to cast."
    )
    check(land(text), "battlefield: [It, Forest], graveyard: [Bear]", "cast: Bear, ruling: legal")
    check(land(text), "battlefield: [It, Forest], hand: [Bear]", "cast: Bear, ruling: illegal")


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


def test_splicing_can_be_an_answer():
    spell = 'cost: "{0}", type: Instant — Arcane, text: "You gain 3 life.\\nSplice onto Arcane {0}"'
    check(spell, "hand: [2 It]", "cast: It", "choose: yes", ALL, life(26))


def test_unread_text_may_be_the_way_to_play_it():
    doubt(land("Frobnicate"), "graveyard: [It]", "play: It")
    doubt(elf("{0}", "Escape—Frobnicate."), "graveyard: [It]", "cast: It, using: escape")


def test_many_filters_still_get_a_ruling():
    rock = 'cost: "{12}{U}", type: Artifact, text: "{1}, {T}: Add {U}{U}, {U}{B}, or {B}{B}."'
    check(
        rock,
        "battlefield: [6 It, 6 Swamp], hand: [It, Bear]",
        "cast: It, ruling: illegal",
        "cast: Bear, ruling: illegal",
    )
