"""Manual steps, and cards whose unread text is handled by hand."""

import pytest
from loading import load_text
from playing import clean, play

from judge.kernel.errors import Invalid

CARDS = """
mana: assumed
cards:
  Ox: {power: 2, toughness: 2}
  Mourner: {power: 1, toughness: 1, text: "Whenever another creature dies, you gain 1 life."}
  Riddle: {type: Instant, text: Target creature frobnicates.}
  Slow Riddle: {type: Sorcery, text: Everyone frobnicates.}
  Idol: {power: 1, toughness: 3, text: "Flying\\nCreatures frobnicate."}
  Gadget: {type: Artifact, text: "{T}: Frobnicate target creature."}
  Blob: {power: "*", toughness: "*", text: Blob's size frobnicates.}
"""


def table(ann, *script):
    steps = "".join(f"\n  - {step}" for step in script)
    return f"{CARDS}players:\n  Ann: {ann}\n  Bob: {{battlefield: [Ox, Mourner]}}\nscript:{steps}"


@pytest.mark.parametrize(
    ("spellings", "facts"),
    [
        (
            ("{move: Ox, to: graveyard}", "move Ox to the graveyard", "Ox va au cimetière"),
            "{cards: {Ox: {zone: graveyard}}, life: {Bob: 21}}",
        ),
        (
            ("{move: Ox, to: library_bottom}", "put Ox on the bottom of its owner's library"),
            "{zones: {Bob: {library: 41}}}",
        ),
        (
            (
                "{player: Ann, set_life: 7}",
                "set Ann's life to 7",
                "Ann loses 13 life",
                "Ann passe à 7 points de vie",
            ),
            "{life: {Ann: 7}}",
        ),
        (("{player: Ann, draw_cards: 2}", "Ann pioche deux cartes"), "{zones: {Ann: {hand: 2}}}"),
        (
            ("{add_counters: 2, to: Ox}", "put two +1/+1 counters on Ox", "Ox reçoit 2 marqueurs +1/+1"),
            "{cards: {Ox: {power: 4}}}",
        ),
        (("{add_counters: 1, kind: poison, to: Bob}", "Bob gets a poison counter"), "{poison: {Bob: 1}}"),
        (
            (
                "{player: Ann, make_token: 1/1 white Bird with flying, count: 2}",
                "Ann creates two 1/1 white Bird creature tokens with flying",
                "Ann crée 2 jetons 1/1 Bird with flying",
            ),
            "{zones: {Ann: {battlefield: 2}}, cards: {Bird Token: {power: 1, has: flying}}}",
        ),
        (("Ann creates a Treasure token",), "{zones: {Ann: {battlefield: [Treasure Token]}}}"),
        (("{tap: Ox}", "tap Ox", "engager Ox"), "{cards: {Ox: {tapped: true}}}"),
    ],
)
def test_a_manual_step_changes_the_table_and_is_an_assumption(spellings, facts):
    for step in spellings:
        answer = clean(table("{}", step, "resolve: all", f"expect: {facts}"))
        assert [each[:8] for each in answer["assumptions"]] == ["By hand:"]


def test_a_run_of_manual_steps_is_checked_only_at_its_end():
    clean(table("{}", "{player: Bob, set_life: 0}", "{player: Bob, gain_life: 3}", "expect: {lost: []}"))
    clean(table("{}", "{player: Bob, set_life: 0}", "expect: {lost: [Bob]}"))


def test_a_card_that_is_not_there_is_refused():
    answer = play(table("{}", "{move: Ox, from: hand, to: exile}"))
    assert (answer["outcome"], answer["rulings"][0]["verdict"]) == ("flagged", "illegal")


@pytest.mark.parametrize("step", ["{move: Ox}", "{set_life: 3}", "{add_counters: 1}", "{move: Ox, to: moon}"])
def test_an_incomplete_manual_step_is_invalid(step):
    assert isinstance(load_text(table("{}", step))[0], Invalid)


def test_a_token_that_cannot_be_read_is_invalid():
    answer = play(table("{}", "{player: Ann, make_token: frobnicator}"))
    assert answer["outcome"] == "invalid"
    assert "what token" in answer["error"]


def test_unread_text_says_how_to_go_on():
    answer = play(table("{battlefield: [Idol]}", "go_to: end"))
    assert answer["outcome"] == "undecided"
    assert "`by_hand: Idol`" in answer["error"]


def test_the_rest_of_a_card_by_hand_still_works():
    answer = clean(
        table(
            "{battlefield: [Idol]}",
            "{player: Ann, attack: Idol}",
            "{player: Bob, block: {Ox: Idol}, ruling: illegal}",
            "handle Idol by hand",
        )
    )
    assert "Creatures frobnicate" in answer["assumptions"][0]


@pytest.mark.parametrize(
    ("ann", "action"), [("{hand: [Riddle]}", "cast: Riddle"), ("{battlefield: [Gadget]}", "activate: Gadget")]
)
def test_an_action_by_hand_uses_the_stack_and_resolves_with_its_manual_steps(ann, action):
    name = action.split()[1]
    clean(
        table(
            ann,
            f"by_hand: {name}",
            f"{{player: Ann, {action}, targets: Ox}}",
            f"expect: {{stack: [{name}]}}",
            "{move: Ox, to: exile}",
            "expect: {stack: [], cards: {Ox: {zone: exile}}}",
        )
    )


def test_what_unread_text_might_allow_is_not_ruled_illegal():
    answer = play(
        table("{hand: [Slow Riddle]}", "by_hand: Slow Riddle", "{player: Ann, cast: Slow Riddle, at: end}")
    )
    assert answer["outcome"] == "undecided"
    assert "might allow" in answer["error"]


def test_a_creature_of_unread_size_is_not_taken_for_a_zero_zero():
    answer = play(table("{battlefield: [Blob]}", "by_hand: Blob"))
    assert answer["outcome"] == "undecided"
    assert "Define it under `cards`" in answer["error"]


def test_a_manual_step_hands_priority_out_again_only_if_something_came_of_it():
    def priorities(*script):
        return sum(
            event["kind"] == "priority" for event in play(table("{}", *script, "stop: true"))["events"]
        )

    assert priorities("tap Ox") == 1
    assert priorities("move Ox to the graveyard") == 2


@pytest.mark.parametrize(("lands", "verdict"), [("[]", "illegal"), ("[Mountain]", "legal")])
def test_tracking_mana_makes_one_player_pay_from_then_on(lands, verdict):
    clean(f"""
        mana: assumed
        players:
          Ann: {{hand: [Shock, Lightning Bolt], battlefield: {lands}}}
          Bob: {{hand: [Shock]}}
        script:
          - {{player: Ann, cast: Shock, targets: [Bob], ruling: legal}}
          - {{player: Ann, track_mana: true}}
          - {{player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: {verdict}}}
          - {{player: Bob, cast: Shock, targets: [Ann], ruling: legal}}
    """)


def test_tracking_mana_can_be_turned_off_again():
    clean(
        table(
            "{hand: [Shock]}",
            "{player: Ann, track_mana: true}",
            "{player: Ann, track_mana: false}",
            "{player: Ann, cast: Shock, targets: [Bob], ruling: legal}",
        )
    )


def test_tracking_mana_needs_a_player():
    (problem,) = load_text(table("{}", "track_mana: true"))
    assert isinstance(problem, Invalid)


def in_part(text, *script, kind="Instant"):
    steps = "".join(f"\n  - {{{step}}}" for step in ("by_hand: Riddle", *script))
    return play(
        f'cards:\n  Riddle: {{type: {kind}, text: "{text}"}}\n  Elk: {{power: 2, toughness: 2}}\n'
        "  Ghost: {power: 1, toughness: 1, keywords: [hexproof]}\nchoices: assume\n"
        f"players:\n  Ann: {{hand: [Riddle]}}\n  Bob: {{battlefield: [Elk, Ghost]}}\nscript:{steps}"
    )


@pytest.mark.parametrize(
    ("kind", "text", "cast", "life", "dead", "handed_over"),
    [
        ("Instant", "Destroy target creature. Its owner is puzzled.", "targets: Elk", 20, ["Elk"], 1),
        ("Instant", "Target creature is puzzled. You gain 2 life.", "targets: Elk", 22, [], 1),
        ("Instant", "Puzzle a creature. If you do, you gain 2 life. You gain 1 life.", "", 21, [], 2),
        ("Instant", "Puzzle target creature. Destroy target creature.", "targets: [Elk, Elk]", 20, [], 1),
        ("Instant", "You gain 1 life. You gain 2 life. If puzzled, you gain 5 life instead.", "", 21, [], 2),
        ("Instant", r"Choose one —\n• Be puzzled.\n• You gain 3 life.", "modes: 2", 23, [], 1),
        ("Instant", r"Choose one —\n• Be puzzled.\n• You gain 3 life.", "modes: 1", 20, [], 1),
        ("Artifact", "When Riddle enters, you are puzzled. You gain 2 life.", "", 22, [], 1),
        ("Artifact", "When Riddle enters, you gain 2 life. Be puzzled.", "", 22, [], 1),
        ("Artifact", "When Riddle enters, if you are puzzled, draw a card. You gain 2 life.", "", 20, [], 1),
    ],
)
def test_the_sentences_that_are_read_still_work(kind, text, cast, life, dead, handed_over):
    answer = in_part(text, f"player: Ann, cast: Riddle, {cast}", kind=kind)
    players = answer["state"]["players"]
    assert (answer["outcome"], players["Ann"]["life"], players["Bob"]["graveyard"]) == ("clean", life, dead)
    assert sum("by hand" in each for each in answer["assumptions"]) == handed_over


def test_so_do_those_of_an_activated_ability():
    script = ("player: Ann, cast: Riddle", "resolve: all", "player: Ann, activate: Riddle")
    answer = in_part("{T}: You gain 2 life. Be puzzled.", *script, kind="Artifact")
    ann = answer["state"]["players"]["Ann"]
    assert (ann["life"], ann["battlefield"][0]["tapped"]) == (22, True)


def test_no_other_target_is_picked_for_one_that_a_read_sentence_refuses():
    answer = in_part("Destroy target creature. Be puzzled.", "player: Ann, cast: Riddle, targets: Ghost")
    assert (answer["outcome"], answer["state"]["players"]["Bob"]["graveyard"]) == ("undecided", [])
    assert "hexproof" in answer["error"]
