"""Calamyths, with each house rule under each of its readings."""

import pytest
from playing import clean, play

CARDS = """cards:
  Land: {type: land}
  Star: {type: land, mana: astral}
  Lava: {type: land, mana: elemental}
  Cub: {type: creature, cost: 1, attack: 1, health: 1}
  Bear: {type: creature, cost: 2, attack: 2, health: 2}
  Giant: {type: creature, cost: 1 + 1 astral, additional_cost: 1 life, attack: 5, health: 5}
  Bolt: {type: preste, cost: 1, damage: 2}
  Ray: {type: preste, cost: 1 astral, damage: 1}
  Growth: {type: preste, boost: +2/+2}
  Banish: {type: preste, exile: permanent}
  Recall: {type: preste, revive: true}
  Banner: {type: demeurant, aura: +1/+1}
  Wand: {type: demeurant, damage: 1, activation_cost: 1}
  Well: {type: demeurant, mana: 2}"""


def table(script, ann="", bob="", top=""):
    steps = "".join(f"\n- {step.strip()}" for step in script.strip().splitlines())
    players = f"players:\n  Ann: {{life: 20, {ann}}}\n  Bob: {{life: 20, {bob}}}"
    return f"game: calamyths\n{CARDS}\n{players}\n{top}\nscript: {steps or '[]'}"


def under(name, reading, script, ann="", bob=""):
    """Play under a house rule, which the narration has to mention."""
    answer = clean(table(script, ann, bob, f"{name}: {reading}"))
    said = [each["text"] for each in answer["events"]] + [each["reason"] for each in answer["rulings"]]
    assert any(f"{name}: {reading}" in text for text in said)


@pytest.mark.parametrize(
    ("reading", "zone"), [("above_health", "battlefield"), ("equal_to_health", "graveyard")]
)
def test_lethal_damage(reading, zone):
    script = f"""{{player: Ann, play: Bolt, targets: Bear}}
        resolve: all
        expect: {{cards: {{Bear: {{zone: {zone}}}}}}}"""
    under("lethal_damage", reading, script, "in_play: [Land], hand: [Bolt]", "in_play: [Bear]")


@pytest.mark.parametrize(("reading", "zone"), [("last_first", "battlefield"), ("first_first", "graveyard")])
def test_response_order(reading, zone):
    script = f"""{{player: Ann, play: Bolt, targets: Cub}}
        {{player: Bob, play: Growth, targets: Cub}}
        resolve: all
        expect: {{cards: {{Cub: {{zone: {zone}}}, Growth: {{zone: graveyard}}}}}}"""
    under(
        "response_order", reading, script, "in_play: [Land], hand: [Bolt]", "in_play: [Cub], hand: [Growth]"
    )


@pytest.mark.parametrize(
    ("reading", "verdict", "life"), [("waives_nothing", "illegal", 20), ("waives_mana", "legal", 19)]
)
def test_free_summon(reading, verdict, life):
    script = f"{{player: Ann, play: Giant, ruling: {verdict}}}\nexpect: {{life: {{Ann: {life}}}}}"
    under("free_summon", reading, script, "in_play: [2 Lava], hand: [Giant]")


@pytest.mark.parametrize(("reading", "verdict"), [("paid", "legal"), ("forbidden", "illegal")])
def test_further_permanents(reading, verdict):
    script = f"{{player: Ann, play: Well}}\n{{player: Ann, play: Bear, ruling: {verdict}}}"
    under("further_permanents", reading, script, "hand: [Well, Bear]")


@pytest.mark.parametrize(
    ("reading", "verdict"), [("arrive_at_once", "legal"), ("wait_for_responses", "illegal")]
)
def test_summons(reading, verdict):
    script = f"""{{player: Ann, play: Bear}}
        {{player: Bob, play: Bolt, targets: Bear, ruling: {verdict}}}
        resolve: all
        expect: {{cards: {{Bear: {{zone: battlefield}}}}}}"""
    under("summons", reading, script, "in_play: [Well], hand: [Bear]", "in_play: [Land], hand: [Bolt]")


@pytest.mark.parametrize(("reading", "library"), [("draw_and_discard", 39), ("skip_draw", 40)])
def test_full_hand(reading, library):
    script = f"go_to: draw\nexpect: {{zones: {{Bob: {{hand: [5 Cub], library: {library}}}}}}}"
    under("full_hand", reading, script, bob="hand: [5 Cub]")


@pytest.mark.parametrize(("reading", "damage"), [("one_turn", 0), ("forever", 1)])
def test_damage_lasts(reading, damage):
    script = f"go_to: draw\nexpect: {{cards: {{Bear: {{damage: {damage}}}}}}}"
    under("damage_lasts", reading, script, "in_play: [{card: Bear, damage: 1}]")


@pytest.mark.parametrize(("reading", "verdict"), [("no_prestes", "illegal"), ("prestes_allowed", "legal")])
def test_draw_phase(reading, verdict):
    script = f"{{player: Ann, play: Bolt, targets: Bob, at: draw, ruling: {verdict}}}"
    under("draw_phase", reading, script, "in_play: [Land], hand: [Bolt]")


@pytest.mark.parametrize(("reading", "lost"), [("skip_draw", ""), ("loses", "Bob")])
def test_empty_library(reading, lost):
    under("empty_library", reading, f"go_to: draw\nexpect: {{lost: [{lost}]}}", bob="library: []")


def test_a_default_that_decides_something_is_an_assumption():
    script = "{player: Ann, play: Bolt, targets: %s}"
    sides = ("in_play: [Land], hand: [Bolt]", "in_play: [Bear, Cub]")
    assert "lethal_damage" in play(table(script % "Bear", *sides))["assumptions"][0]
    assert play(table(script % "Cub", *sides))["assumptions"] == []


def test_the_loser_of_the_toss_starts_and_mulligans_shrink():
    script = """expect: {active: Bob, step: draw, zones: {Ann: {hand: 5}, Bob: {hand: 5}}}
        {player: Ann, mulligan: true}
        {player: Bob, mulligan: true, times: 2}
        expect: {zones: {Ann: {hand: 5}, Bob: {hand: 4, library: 26}}}
        {player: Bob, mulligan: true, times: 4}
        {player: Bob, mulligan: true, ruling: illegal}
        {player: Ann, mulligan: true, at: main, ruling: illegal}
        expect: {zones: {Bob: {hand: 0}}}"""
    clean(table(script, top="toss_winner: Ann\ndeck_size: 30"))


def test_payment_spares_the_color_that_a_later_play_needs():
    script = """{player: Ann, play: Bolt, targets: Bob}
        {player: Ann, play: Ray, targets: Bob}
        resolve: all
        expect: {life: {Bob: 17}}"""
    clean(table(script, "in_play: [Star, Lava], hand: [Bolt, Ray]"))


def test_unspent_mana_lasts_for_the_phase():
    script = """{player: Ann, activate: Well}
        {player: Ann, play: Bolt, targets: Bob}
        {player: Ann, play: Bolt, targets: Bob, at: end, ruling: illegal}"""
    clean(table(script, "in_play: [Well], hand: [2 Bolt]"))


def test_demeurants_and_effects_that_end():
    script = """{player: Ann, activate: Wand, targets: Bob}
        {player: Ann, activate: Wand, targets: Bob, ruling: illegal}
        {player: Ann, play: Growth, targets: Cub}
        resolve: all
        expect: {life: {Bob: 19}, cards: {Cub: {attack: 4}, Bear: {attack: 2}}}
        {player: Bob, play: Banish, targets: Banner, at: {turn: 2, step: main}}
        resolve: all
        expect: {cards: {Cub: {attack: 1, health: 1}, Banner: {zone: exile}}}"""
    clean(
        table(
            script, "in_play: [2 Land, Wand, Banner, Cub], hand: [Growth]", "in_play: [Bear], hand: [Banish]"
        )
    )


def test_nothing_comes_back_from_exile():
    script = """{player: Ann, play: Recall, targets: Bear, ruling: illegal}
        {player: Ann, play: Recall, targets: Cub}
        resolve: all
        expect: {cards: {Cub: {zone: battlefield}}}"""
    answer = clean(table(script, "exile: [Bear], graveyard: [Cub], hand: [Recall]"))
    assert answer["rulings"][0]["rules"] == ["Exil"]


def test_the_attacker_divides_damage_among_blockers():
    script = """{player: Ann, attack: [Giant]}
        {player: Bob, block: {Cub: Giant, Bear: Giant}}
        {player: Ann, assign: {Giant: {Cub: 3, Bear: 3}}, ruling: illegal}
        {player: Ann, assign: {Giant: {Cub: 1, Bear: 4}}}
        go_to: end
        expect: {life: {Bob: 20}, zones: {Bob: {graveyard: [Bear]}}, cards: {Giant: {damage: 3}}}"""
    clean(table(script, "in_play: [Giant]", "in_play: [Cub, Bear]"))


def test_a_creature_that_attacked_defends_again_after_a_quiet_turn():
    script = """{player: Ann, attack: [Giant]}
        {player: Ann, attack: [Giant], ruling: illegal}
        {player: Bob, attack: [Cub], at: {turn: 4, step: attack}}
        {player: Ann, block: {Giant: Cub}}
        go_to: end
        expect: {life: {Ann: 20, Bob: 15}, cards: {Cub: {zone: graveyard}}}"""
    clean(table(script, "in_play: [Giant]", "in_play: [Cub]"))


def test_an_attacker_stays_blocked():
    script = """{player: Ann, play: Bolt, targets: Cub}
        go_to: end
        expect: {life: {Bob: 20}, cards: {Giant: {damage: 0}}}"""
    ann = "in_play: [Land, {card: Giant, attacking: Bob}], hand: [Bolt]"
    clean(table(script, ann, "in_play: [{card: Cub, blocking: Giant}]", "start: {step: attack}"))


@pytest.mark.parametrize(
    ("card", "outcome", "words"),
    [
        ("{type: creature, attack: 1}", "invalid", "`health`"),
        ("{type: land, damage: 1}", "invalid", "cannot have `damage`"),
        ("{type: preste, cost: 1 +}", "invalid", "not an amount"),
        ("{type: preste, boost: big}", "invalid", "+1/+2"),
        ("{type: preste, damage: 1, revive: true}", "invalid", "only one of"),
        ("{type: land, mana: astral + elemental}", "invalid", "one color"),
        ("{type: preste, text: Swap hands.}", "undecided", "Swap hands."),
    ],
)
def test_a_card_that_cannot_be_used_says_why(card, outcome, words):
    answer = play(
        f"game: calamyths\ncards: {{Odd: {card}}}\nplayers: {{Ann: {{hand: [Odd]}}, Bob: }}\nscript: []"
    )
    assert answer["outcome"] == outcome and words in answer["error"]
