"""Effects that a spell or ability leaves behind: when they begin, and what is told of them."""

from playing import clean, play

CARDS = """
    mana: assumed
    cards:
      Ox: {power: 2, toughness: 2}
      Charmer:
        power: 1
        toughness: 1
        text: "{T}: Gain control of target creature for as long as Charmer remains tapped."
      Rouse: {type: Instant, text: Untap target creature.}
      Lull: {type: Instant, text: Tap target creature.}
      Hop: {type: Instant, text: Target creature gains flying until end of turn.}
      Swell: {type: Instant, text: Target creature gets +1/+1 until your next turn.}
      Low Roof:
        type: Enchantment
        text: Creatures your opponents control lose flying and can't have or gain flying.
      Drill: {type: Artifact, text: "{1}: Target creature gains haste until end of turn."}
      Drums: {type: Artifact, text: "{1}: Target creature gains exalted until end of turn."}
      Herald:
        power: 1
        toughness: 1
        text: |
          Whenever Herald attacks, you gain 1 life.
          Whenever Herald attacks, draw a card.
"""


def told(text):
    return [event["text"] for event in clean(CARDS + text)["events"]]


def test_a_duration_that_ended_on_the_stack_does_not_begin_again():
    lines = told("""
    players: {Ann: {battlefield: [Charmer], hand: [Lull]}, Bob: {battlefield: [Ox], hand: [Rouse]}}
    script:
      - {player: Ann, activate: Charmer, targets: [Ox]}
      - {player: Bob, cast: Rouse, targets: [Charmer]}
      - resolve: top
      - {player: Ann, cast: Lull, targets: [Charmer]}
      - resolve: all
      - expect: {cards: {Ox: {controller: Bob}, Charmer: {tapped: true}}}
    """)
    assert any(line.startswith("The effect of Charmer does not begin") for line in lines)


def test_an_unbroken_duration_begins():
    told("""
    players: {Ann: {battlefield: [Charmer]}, Bob: {battlefield: [Ox]}}
    script:
      - {player: Ann, activate: Charmer, targets: [Ox]}
      - resolve: all
      - expect: {cards: {Ox: {controller: Ann}}}
    """)


HOP = """
    players: {Ann: {battlefield: [Ox], hand: [Hop, Swell]}, Bob: {battlefield: [%s]}}
    script:
      - {player: Ann, cast: %s, targets: [Ox]}
      - resolve: all
      - expect: {cards: {Ox: {power: %s}}}
"""


def test_a_newer_effect_is_said_to_win_only_where_the_order_tells():
    assert "The effect of Hop is newer, so it applies after that of Humility." in told(
        HOP % ("Humility", "Hop", 1)
    )
    assert not any("newer" in line for line in told(HOP % ("Humility", "Swell", 2)))


def test_what_forbids_a_keyword_is_named():
    said = "Ox does not gain flying, now or later: Low Roof says that it cannot have it."
    assert said in told(HOP % ("Low Roof", "Hop", 2))


def test_a_duration_names_its_player():
    assert "Ox is 3/3 until Ann's next turn." in told(HOP % ("", "Swell", 3))


def test_a_repeated_effect_still_counts_where_twice_is_more_than_once():
    told("""
    players: {Ann: {battlefield: [Ox, Drill, Drums]}, Bob: {}}
    script:
      - {player: Ann, activate: Drill, targets: [Ox], times: 3}
      - {player: Ann, activate: Drums, targets: [Ox], times: 3}
      - resolve: all
      - {player: Ann, attack: [Ox]}
      - resolve: all
      - expect: {cards: {Ox: {power: 5, has: [haste]}}}
    """)


def test_two_triggers_on_one_event_are_told_apart():
    lines = told("""
    choices: assume
    players: {Ann: {battlefield: [Herald]}, Bob: {}}
    script:
      - {player: Ann, attack: [Herald]}
      - resolve: all
      - expect: {life: {Ann: 21}}
    """)
    assert {"Herald's trigger #1 resolves.", "Herald's trigger #2 resolves."} <= set(lines)


def test_a_copy_of_a_face_down_creature_has_words():
    lines = told("""
      Mimic:
        power: 0
        toughness: 0
        text: You may have Mimic enter as a copy of any creature on the battlefield.
    players: {Ann: {hand: [Mimic]}, Bob: {battlefield: [{card: Ox, face_down: true}]}}
    script:
      - {player: Ann, cast: Mimic}
      - {player: Ann, choose: Ox}
      - resolve: all
      - expect: {cards: {Mimic: {power: 2}}}
    """)
    assert "Mimic is a copy of a face-down creature and is 2/2 from now on." in lines
    assert any("Mimic (no name) enters" in line for line in lines)


def test_a_duration_that_is_broken_within_one_resolution_is_over():
    told("""
      Jog: {type: Instant, text: Untap target creature. Tap that creature.}
    players: {Ann: {battlefield: [Charmer], hand: [Jog]}, Bob: {battlefield: [Ox]}}
    script:
      - {player: Ann, activate: Charmer, targets: [Ox]}
      - resolve: all
      - {player: Ann, cast: Jog, targets: [Charmer]}
      - resolve: all
      - expect: {cards: {Ox: {controller: Bob}, Charmer: {tapped: true}}}
    """)


def test_control_that_is_lost_and_regained_at_once_is_not_continuous():
    told("""
      Lend:
        type: Sorcery
        text: Target opponent gains control of target creature. Gain control of that creature.
    players: {Ann: {battlefield: [Ox], hand: [Lend]}, Bob: {}}
    script:
      - {player: Ann, cast: Lend, targets: [Bob, Ox]}
      - resolve: all
      - {player: Ann, attack: [Ox], ruling: illegal}
    """)


def test_a_permanent_that_is_no_creature_has_no_power():
    told("""
      Cart: {type: Artifact — Vehicle, power: 3, toughness: 3, text: Crew 1}
      Sap: {type: Sorcery, text: Destroy target artifact. You gain life equal to its power.}
    players: {Ann: {battlefield: [Cart], hand: [Sap]}, Bob: {}}
    script:
      - {player: Ann, cast: Sap, targets: [Cart]}
      - resolve: all
      - expect: {life: {Ann: 20}, zones: {Ann: {battlefield: 0}}}
    """)


def test_a_second_copy_effect_after_one_with_extras_is_not_ruled_on():
    answer = play(
        CARDS
        + """
      Mimic:
        power: 0
        toughness: 1
        text: You may have Mimic enter as a copy of any creature on the battlefield.
      Double:
        power: 0
        toughness: 0
        text: >-
          You may have Double enter as a copy of a creature you control, except it enters with
          an additional +1/+1 counter on it if it's a creature.
    players: {Ann: {battlefield: [Mimic, Ox], hand: [Double]}, Bob: {}}
    script:
      - {player: Ann, cast: Double}
      - {player: Ann, choose: Mimic}
      - {player: Ann, choose: Ox}
    """
    )
    assert answer["outcome"] == "undecided" and "copies a second thing" in answer["error"]


def test_an_earlier_choice_does_not_serve_a_copied_ability():
    answer = play(
        CARDS
        + """
      Chief:
        power: 1
        toughness: 1
        text: |
          As Chief enters, choose a creature type.
          Other creatures you control of the chosen type get +1/+1.
      Ape:
        type: Instant
        text: Each other creature becomes a copy of target nonlegendary creature until end of turn.
    players: {Ann: {battlefield: [{card: Chief, id: one}, {card: Chief, id: two}], hand: [Ape]}, Bob: {}}
    script:
      - {player: Ann, choose: Elf, for: one}
      - {player: Ann, choose: Ox, for: two}
      - {player: Ann, cast: Ape, targets: [one]}
    """
    )
    assert answer["outcome"] == "undecided" and "chosen for it earlier" in answer["error"]
