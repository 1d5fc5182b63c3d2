"""The World of Warcraft TCG, rule by rule."""

import pytest
from playing import clean, play


def table(script, ann="", bob="", top=""):
    """Ann's turn, with resources to spare on both sides."""
    steps = "".join(f"\n- {step.strip()}" for step in script.strip().splitlines())
    return f"""game: wow
players:
  Ann: {{hero: Warrax, resources: 9, {ann}}}
  Bob: {{hero: Ta'zo, resources: 9, {bob}}}
{top}
script: {steps or "[]"}"""


def windows(answer):
    return [event["step"] for event in answer["events"] if event["kind"] == "step"]


def test_each_combat_has_two_windows_and_a_new_action_window():
    script = """{player: Ann, attack: Warrax, against: Bob}
        {player: Ann, attack: Kagra of the Crossroads, against: Bob, at: defend, ruling: illegal}
        go_to: action
        {player: Ann, attack: {Kagra of the Crossroads: Ta'zo}}
        go_to: {turn: 2, step: ready}
        expect: {life: {Bob: 24}}"""
    answer = clean(table(script, ann="in_play: [Kagra of the Crossroads]"))
    combat = ["attack", "defend", "action"]
    assert windows(answer) == ["action", *combat, *combat, "end", "wrap_up", "ready"]


def test_the_baton_rule_that_was_broken_is_cited():
    script = """{player: Bob, play: Fire Blast, targets: Warrax}
        {player: Ann, play: Fire Blast, targets: Ta'zo}
        {player: Bob, play: Fire Blast, targets: Warrax}"""
    answer = play(table(script, "hand: [Fire Blast]", "hand: [Fire Blast]", "passes: explicit"))
    assert [each["rules"] for each in answer["rulings"]] == [["I", "I.1"], [], ["I", "I.2"]]


def test_one_resource_a_turn_in_ones_own_action_phase():
    script = """{player: Ann, resource: Vanquish}
        {player: Ann, resource: Vanquish, ruling: illegal}
        expect: {zones: {Ann: {resources: 10, hand: 1}}, stack: []}
        {player: Bob, resource: Vanquish, at: action, ruling: illegal}
        {player: Ann, resource: Vanquish, at: {turn: 3, step: draw}, ruling: illegal}
        {player: Ann, resource: Vanquish, at: action}"""
    clean(table(script, "hand: [2 Vanquish]", "hand: [Vanquish]"))


def test_resources_ready_only_in_their_players_turn():
    script = """{player: Ann, play: Fire Blast, targets: Bob}
        {player: Ann, play: Fire Blast, targets: Bob, at: {turn: 2, step: action}, ruling: illegal}
        {player: Ann, play: Fire Blast, targets: Bob, at: {turn: 3, step: ready}}"""
    clean(table(script, "exhausted_resources: 8, hand: [2 Fire Blast]"))


@pytest.mark.parametrize(
    ("attacker", "defender", "reason"),
    [
        ("{card: Voss Treebender, summoning_sick: true}", "Ta'zo", "ferocity"),
        ("{card: Voss Treebender, exhausted: true}", "Ta'zo", "exhausted"),
        ("Searing Totem", "Ta'zo", "totem"),
        ("Krol Blade", "Ta'zo", "not a hero or an ally"),
        ("Voss Treebender", "Apprentice Teep", "elusive"),
        ("Voss Treebender", "Warrax", "own side"),
    ],
)
def test_illegal_proposals(attacker, defender, reason):
    name = attacker.removeprefix("{card: ").partition(",")[0]
    script = f"{{player: Ann, attack: {name}, against: {defender}}}"
    (ruling,) = play(table(script, f"in_play: [{attacker}]", "in_play: [Apprentice Teep]"))["rulings"]
    assert ruling["verdict"] == "illegal" and reason in ruling["reason"]


def test_ferocity_attacks_at_once_and_both_sides_deal_damage():
    script = """{player: Ann, play: Kagra of the Crossroads}
        resolve: all
        {player: Ann, attack: Kagra of the Crossroads, against: Voss Treebender}
        go_to: end
        expect: {cards: {Kagra of the Crossroads: {zone: graveyard}, Voss Treebender: {zone: graveyard}}}"""
    clean(table(script, "hand: [Kagra of the Crossroads]", "in_play: [Voss Treebender]"))


def test_jaina_stops_opposing_allies_but_not_heroes():
    script = """{player: Ann, attack: Crazy Igvand, against: Bob, ruling: illegal}
        {player: Ann, attack: Warrax, against: Bob, ruling: legal}"""
    clean(table(script, "in_play: [Crazy Igvand]", "in_play: [Lady Jaina Proudmoore]"))


def test_a_proposal_is_checked_again_as_it_resolves():
    script = """{player: Ann, attack: Warrax, against: Voss Treebender}
        {player: Bob, play: Fire Blast, targets: Voss Treebender}
        resolve: all
        expect: {step: action, cards: {Warrax: {exhausted: false}}}"""
    assert windows(clean(table(script, bob="in_play: [Voss Treebender], hand: [Fire Blast]"))) == ["action"]


def test_a_combat_that_loses_its_attacker_has_its_second_window_but_no_damage():
    script = """{player: Ann, attack: Apprentice Teep, against: Bob}
        {player: Bob, play: Fire Blast, targets: Apprentice Teep, at: attack}
        {player: Bob, protect: Crazy Igvand, ruling: illegal}
        go_to: end
        expect: {life: {Bob: 25}}"""
    assert "defend" in windows(
        clean(table(script, "in_play: [Apprentice Teep]", "in_play: [Crazy Igvand], hand: [Fire Blast]"))
    )


@pytest.mark.parametrize(("answer", "verdict"), [("Crazy Igvand", "illegal"), ("no", "legal")])
def test_voss_may_exhaust_a_protector_first(answer, verdict):
    script = f"""{{player: Ann, attack: Voss Treebender, against: Bob}}
        {{player: Ann, choose: {answer}}}
        {{player: Bob, protect: Crazy Igvand, ruling: {verdict}}}"""
    clean(table(script, "in_play: [Voss Treebender]", "in_play: [Crazy Igvand]"))


def test_donna_readies_in_time_to_protect_again():
    script = """{player: Ann, attack: Apprentice Teep, against: Bob}
        {player: Bob, protect: Donna Calister}
        {player: Bob, protect: Donna Calister, ruling: illegal}
        {player: Ann, attack: Warrax, against: Bob, at: action}
        {player: Bob, protect: Donna Calister}
        go_to: end
        expect: {life: {Ann: 29, Bob: 25}, cards: {Donna Calister: {damage: 2}}}"""
    clean(table(script, "in_play: [Apprentice Teep]", "in_play: [Donna Calister]"))


def test_only_a_hero_in_combat_strikes_and_only_for_that_combat():
    script = """{player: Ann, attack: Kagra of the Crossroads, against: Bob}
        {player: Ann, strike: Krol Blade, at: defend, ruling: illegal}
        {player: Bob, strike: Krol Blade, at: defend}
        {player: Bob, strike: Krol Blade, ruling: illegal}
        go_to: end
        expect: {cards: {Kagra of the Crossroads: {zone: graveyard}, Ta'zo: {atk: 0, damage: 1}}}"""
    clean(table(script, "in_play: [Kagra of the Crossroads, Krol Blade]", "in_play: [Krol Blade]"))


def test_a_scenario_may_start_in_a_combat():
    ann = "in_play: [{card: Masten Everspirit, attacking: Bob}]"
    clean(table("go_to: end\nexpect: {life: {Bob: 21}}", ann, top="start: {step: defend}"))


def test_counterspell_interrupts_ability_cards_only():
    script = """{player: Ann, play: Crazy Igvand}
        {player: Bob, play: Counterspell, targets: Crazy Igvand, ruling: illegal}
        {player: Ann, play: Searing Totem}
        {player: Bob, play: Counterspell, targets: Searing Totem}
        resolve: all
        expect: {zones: {Ann: {graveyard: [Searing Totem], in_play: [Warrax, Crazy Igvand]}}}"""
    clean(table(script, "hand: [Crazy Igvand, Searing Totem]", "hand: [Counterspell]"))


def test_a_card_whose_target_is_gone_is_interrupted():
    script = """{player: Ann, play: Vanquish, targets: Ta'zo, ruling: illegal}
        {player: Ann, play: Fireball, targets: Apprentice Teep}
        {player: Bob, play: Fire Blast, targets: Apprentice Teep}
        resolve: all
        expect: {zones: {Ann: {graveyard: [Fireball]}}}"""
    answer = clean(
        table(script, "hand: [Vanquish, Fireball]", "in_play: [Apprentice Teep], hand: [Fire Blast]")
    )
    assert any("Fireball is interrupted" in event["text"] for event in answer["events"])


def test_an_effect_outlives_its_source():
    script = """{player: Ann, choose: Ta'zo}
        {player: Bob, play: Fire Blast, targets: Searing Totem}
        resolve: all
        expect: {life: {Bob: 24}, cards: {Searing Totem: {zone: graveyard}}}"""
    clean(table(script, "in_play: [Searing Totem]", "hand: [Fire Blast]", "start: {step: ready}"))


def test_triggers_go_on_clockwise_and_a_loser_leaves():
    clean("""
        game: wow
        players:
          Ann: {hero: Warrax, in_play: [{card: Searing Totem, id: a}]}
          Bob: {hero: Warrax, life: 1, in_play: [{card: Searing Totem, id: b}]}
          Cleo: {hero: Ta'zo, in_play: [{card: Searing Totem, id: c}]}
        start: {player: Bob, step: ready}
        script:
        - {player: Ann, choose: Bob}
        - {player: Bob, choose: Ann}
        - {player: Cleo, choose: Ann}
        - expect: {chain: [a, c, b]}
        - resolve: top
        - expect: {lost: [Bob], chain: [c], baton: Cleo}
        - go_to: {turn: 2, step: ready}
        - {player: Ann, choose: Cleo}
        - {player: Cleo, choose: Ann}
        - expect: {active: Cleo, life: {Ann: 29}}
    """)


def test_the_checks_are_made_at_once():
    answer = play(table("", "life: 0", "life: 0"))
    assert answer["state"]["draw"]


def test_no_health_tokens_and_counters():
    ann = "in_play: [Wisp], hand: [{card: Wisp, token: true}], "
    ann += "graveyard: [{card: Fireball, counters: {ash: 2}}]"
    script = (
        "expect: {zones: {Ann: {hand: 0, graveyard: [Wisp, Fireball]}}, cards: {Fireball: {counters: {}}}}"
    )
    clean(table(script, ann, top="cards: {Wisp: {type: ally, health: 0}}"))


def test_limits_count_each_side_by_itself():
    top = "cards: {Ring: {type: equipment, keywords: [Ring (2)]}}"
    script = "expect: {zones: {Ann: {graveyard: [Ring]}, Bob: {graveyard: []}}}"
    clean(table(script, "in_play: [3 Ring, Lady Jaina Proudmoore]", "in_play: [Lady Jaina Proudmoore]", top))


def test_only_the_first_draw_is_skipped():
    script = "go_to: {turn: 2, step: action}\nexpect: {zones: {Ann: {hand: 0}, Bob: {hand: 1}}}"
    clean(table(script, top="start: {step: untap, first_turn: true}"))


@pytest.mark.parametrize(
    ("scenario", "outcome", "words"),
    [
        (table("", "hand: [Fire Blsat]"), "invalid", 'Did you mean "Fire Blast"'),
        (table("", "in_play: [Vanquish]"), "invalid", "cannot start in play"),
        (table("", "in_play: [Ta'zo]"), "invalid", "exactly one hero"),
        (table("", "life: 31"), "invalid", "30"),
        (table("", top="start: {step: defend}"), "invalid", "nobody is attacking"),
        (table("", top="cards: {Imp: {type: ally}}"), "invalid", "`health`"),
        (
            table("", "hand: [Imp]", top="cards: {Imp: {type: ally, health: 1, keywords: [stealth]}}"),
            "undecided",
            "stealth",
        ),
        (table("{player: Ann, play: Fire Blast}", "hand: [Fire Blast]"), "undecided", "which target"),
    ],
)
def test_what_cannot_be_ruled_on_says_why(scenario, outcome, words):
    answer = play(scenario)
    assert answer["outcome"] == outcome and words in answer["error"]
