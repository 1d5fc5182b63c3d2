"""Missed triggers, illegal actions that stood, and out-of-order sequencing."""

import pytest
from playing import clean, play
from typer.testing import CliRunner

from judge.cli import app

CARDS = """
cards:
  Ox: {cost: "{1}{G}", power: 2, toughness: 2}
  Crow: {power: 1, toughness: 1, keywords: [flying]}
  Ghost: {power: 1, toughness: 1, keywords: [hexproof]}
  Shade: {power: 1, toughness: 1, colors: [black]}
  Medic: {power: 1, toughness: 1, text: "{T}: You gain 1 life."}
  Shrine: {type: Enchantment, text: "At the beginning of your upkeep, you gain 2 life."}
  Sniper: {power: 1, toughness: 1, text: "When Sniper enters, it deals 1 damage to any target."}
  Bonds: {type: Enchantment — Aura, text: "Enchant creature\\nWhen Bonds enters, tap enchanted creature."}
  Slay: {type: Instant, text: Destroy target nonblack creature.}
  Flood: {type: Sorcery, text: Destroy all creatures.}
  Squire: {power: 2, toughness: 1, keywords: [exalted]}
  Bard: {power: 1, toughness: 1, text: "When Bard enters, you gain 1 life.\\nWhen Bard dies, draw a card."}
  Crier: {type: Enchantment, text: "Whenever a player casts a spell, you gain 1 life."}
  Haunt:
    power: 2
    toughness: 2
    text: Whenever Haunt attacks, create a 4/4 white Angel creature token. Exile that token at end of combat.
  Omen: {type: Artifact, text: "When Omen enters, you gain 1 life at the beginning of the next end step."}
  Loan:
    type: Sorcery
    text: Create a 3/3 red Imp creature token. Exile it at the beginning of the next end step.
"""


def table(ann, *script, bob="{}", top=""):
    steps = "".join(f"\n  - {step}" for step in script)
    return f"{CARDS}{top}\nplayers:\n  Ann: {ann}\n  Bob: {bob}\nscript:{steps}"


def advice(answer):
    return [each for ruling in answer["rulings"] for each in ruling.get("advice", ())]


@pytest.mark.parametrize(
    "report",
    [
        "{player: Ann, missed: Shrine}",
        "Ann missed Shrine's trigger",
        "Ann forgot the trigger of Shrine in turn 1",
        "Ann a oublié le déclenchement de Shrine",
    ],
)
def test_a_missed_trigger_never_resolves(report):
    answer = play(table("{battlefield: [Shrine]}", "go_to: end", report, top="start: upkeep"))
    assert (answer["outcome"], answer["state"]["players"]["Ann"]["life"]) == ("flagged", 20)
    (given,) = advice(answer)
    assert (given["infraction"], given["section"], given["penalty"]) == ("missed_trigger", "IPG 2.1", None)
    assert "does not govern store events" in given["standing"]


@pytest.mark.parametrize(
    ("noticed", "words"),
    [("{turn: 2, step: draw}", "decides whether"), ("{turn: 2, step: main}", "too long ago")],
)
def test_the_remedy_runs_out_after_the_same_phase_of_the_next_turn(noticed, words):
    script = (f"go_to: {noticed}", "{player: Ann, missed: Shrine}")
    (given,) = advice(play(table("{battlefield: [Shrine]}", *script, top="start: upkeep\nrel: competitive")))
    assert words in given["remedy"]
    assert "Warning" in given["penalty"]


@pytest.mark.parametrize(
    ("card", "cast", "words"),
    [("Sniper", "", "too long ago"), ("Bonds", ", targets: Ox", "at once"), ("Loan", "", "however late")],
)
def test_the_remedy_follows_the_kind_of_trigger(card, cast, words):
    script = (f"{{player: Ann, cast: {card}{cast}}}", "go_to: {turn: 3, step: main}")
    answer = play(table(f"{{hand: [{card}], battlefield: [Ox]}}", *script, f"Ann missed {card}'s trigger"))
    assert words in advice(answer)[0]["remedy"]


def test_of_two_turns_the_script_has_to_say_which():
    def run(more):
        script = ("go_to: {turn: 3, step: main}", f"{{player: Ann, missed: Shrine{more}}}")
        return play(table("{battlefield: [Shrine]}", *script, top="start: upkeep"))

    assert run("")["outcome"] == "undecided"
    assert run(", turn: 3")["state"]["players"]["Ann"]["life"] == 22


@pytest.mark.parametrize(
    ("since", "verdict", "life"),
    [
        ((), "rejected", 22),
        (("Ann casts Slay targeting Ox",), "rejected", 22),
        (("Ann casts Slay targeting Ox", "resolve: top"), "rejected", 22),
        (("go_to: draw",), "illegal", 20),
    ],
)
def test_a_visible_trigger_is_not_missed_while_it_could_be_on_the_stack(since, verdict, life):
    ann = "{battlefield: [Shrine, Ox], hand: [Slay]}"
    answer = play(table(ann, *since, "{player: Ann, missed: Shrine}", top="start: upkeep"))
    assert (answer["rulings"][-1]["verdict"], answer["state"]["players"]["Ann"]["life"]) == (verdict, life)
    assert bool(advice(answer)) == (verdict == "illegal")


@pytest.mark.parametrize(
    ("then", "ruling"), [("Ann plays Forest", "illegal"), ("Ann activates Medic", "rejected")]
)
def test_an_action_that_needs_an_empty_stack_shows_the_miss(then, ruling):
    script = ("Ann casts Bard", "resolve: top", then, f"{{player: Ann, missed: Bard, ruling: {ruling}}}")
    clean(table("{hand: [Bard, Forest], battlefield: [Medic]}", *script))


def test_resolving_the_spell_under_a_trigger_shows_the_miss():
    script = ("Ann casts Flood", "resolve: all", "{player: Ann, missed: Crier, ruling: illegal}")
    clean(table("{hand: [Flood], battlefield: [Crier]}", *script))


def test_an_opponent_cannot_hurry_a_player_into_missing_a_trigger():
    script = ("Ann casts Flood", "{player: Ann, cast: Slay, targets: Ox, at: end}")
    report = "{player: Bob, missed: Crier, ruling: rejected}"
    clean(table("{hand: [Flood]}", script[0], report, bob="{battlefield: [Crier]}"))
    answer = play(table("{hand: [Flood, Slay]}", *script, report, bob="{battlefield: [Crier]}"))
    assert answer["rulings"][-1]["verdict"] == "rejected"


def test_of_two_abilities_the_script_has_to_say_which():
    def run(name):
        script = ("Ann casts Bard", "resolve: all", "Ann casts Flood", "go_to: end")
        return play(table("{hand: [Bard, Flood]}", *script, f"{{player: Ann, missed: '{name}'}}"))

    assert "`Bard#1` (turn 1" in run("Bard")["error"] and "`Bard#2`" in run("Bard")["error"]
    assert [run(name)["state"]["players"]["Ann"]["life"] for name in ("Bard#1", "Bard#2")] == [20, 21]


def test_a_delayed_trigger_counts_as_another_ability():
    def run(name):
        script = ("Ann attacks with Haunt", "go_to: {turn: 3, step: end}", f"Ann missed {name} trigger")
        return play(table("{battlefield: [Haunt]}", *script))

    assert "`Haunt#delayed` (turn 1, end of combat" in run("Haunt")["error"]
    assert len(run("Haunt#1")["state"]["players"]["Ann"]["battlefield"]) == 1
    late = run("Haunt#delayed")
    assert len(late["state"]["players"]["Ann"]["battlefield"]) == 2
    assert "however late" in advice(late)[0]["remedy"]


@pytest.mark.parametrize(
    ("until", "ruling", "life"),
    [
        ("note: At once", "rejected", 20),
        ("go_to: declare_blockers", "rejected", 20),
        ("go_to: end", "illegal", 18),
    ],
)
def test_an_unseen_trigger_is_missed_only_when_it_would_have_shown(until, ruling, life):
    script = ("Ann attacks with Squire", until, f"{{player: Ann, missed: Squire, ruling: {ruling}}}")
    ann, bob = clean(table("{battlefield: [Squire]}", *script))["state"]["players"].values()
    assert (bob["life"], ann["battlefield"][0]["power"]) == (life, 3 if ruling == "rejected" else 2)


@pytest.mark.parametrize(
    ("then", "ruling"), [("note: At once", "rejected"), ("Bob casts Slay targeting Ox", "illegal")]
)
def test_targets_have_to_be_named_before_the_next_pass(then, ruling):
    script = ("Ann casts Sniper", "resolve: top", "Ann activates Medic", then)
    report = f"{{player: Ann, missed: Sniper, ruling: {ruling}}}"
    ann = "{hand: [Sniper], battlefield: [Medic, Ox]}"
    clean(table(ann, *script, report, bob="{hand: [Slay]}", top="choices: assume"))


@pytest.mark.parametrize(("until", "ruling"), [("postcombat_main", "rejected"), ("upkeep", "illegal")])
def test_a_trigger_that_only_sets_up_another_cannot_be_missed(until, ruling):
    script = ("Ann casts Omen", f"go_to: {until}", f"{{player: Ann, missed: Omen, ruling: {ruling}}}")
    clean(table("{hand: [Omen]}", *script))


def test_a_trigger_from_before_the_start_is_assumed_and_a_card_without_one_is_not():
    answer = clean(
        table(
            "{battlefield: [Shrine, Ox], hand: [Sniper]}",
            "{player: Ann, missed: Shrine, ruling: illegal}",
            "{player: Ann, missed: Ox, ruling: rejected}",
            "{player: Ann, missed: Sniper, ruling: rejected}",
        )
    )
    assert answer["assumptions"] == ["Shrine triggered before the scenario starts."]


@pytest.mark.parametrize(
    ("ann", "earlier", "action", "facts"),
    [
        ("{hand: [Ox], battlefield: [Forest]}", None, "cast: Ox", "{zones: {Ann: {battlefield: 2}}}"),
        ("{hand: [Flood]}", "go_to: combat", "cast: Flood", "{zones: {Bob: {battlefield: 0}}}"),
        ("{hand: [Slay]}", None, "cast: Slay, targets: Ghost", "{zones: {Bob: {graveyard: [Ghost]}}}"),
        ("{hand: [Slay]}", None, "cast: Slay, targets: Shade", "{zones: {Bob: {graveyard: [Shade]}}}"),
        ("{hand: [2 Forest]}", "Ann plays Forest", "play: Forest", "{zones: {Ann: {battlefield: 2}}}"),
        (
            "{battlefield: [{card: Medic, summoning_sick: true}]}",
            None,
            "activate: Medic",
            "{life: {Ann: 21}}",
        ),
        ("{battlefield: [{card: Ox, summoning_sick: true}]}", None, "attack: Ox", "{life: {Bob: 18}}"),
    ],
)
def test_play_goes_on_from_an_illegal_action_that_stood(ann, earlier, action, facts):
    verb, _, name = action.partition(",")[0].partition(": ")
    answer = clean(
        table(
            ann,
            earlier or "note: Nothing yet",
            f"{{player: Ann, {action}, ruling: illegal}}",
            "go_to: end",
            f"{{player: Bob, noticed: {verb if verb == 'attack' else name}, ruling: upheld}}",
            f"expect: {facts}",
            bob="{battlefield: [Ghost, Shade]}",
            top="rel: competitive",
        )
    )
    assert [(each["player"], each["section"]) for each in advice(answer)] == [
        ("Ann", "IPG 2.5"),
        ("Bob", "IPG 2.6"),
    ]
    assert "head judge allows a backup" in advice(answer)[0]["remedy"]


@pytest.mark.parametrize(
    "report", ["Ann notices that the block was illegal", "Ann remarque que le blocage était illégal"]
)
def test_an_illegal_block_stands_and_noticed_at_once_is_simply_taken_back(report):
    script = ("Ann attacks with Crow", "Bob blocks Crow with Ox (illegal)", report, "go_to: end")
    answer = clean(
        table("{battlefield: [Crow]}", *script, "expect: {life: {Bob: 20}}", bob="{battlefield: [Ox]}")
    )
    (given,) = advice(answer)
    assert given["player"] == "Bob"
    assert "simple backup" in given["remedy"]


def test_only_the_action_that_stood_is_let_off():
    script = ("Ann casts Ox (illegal)", "{noticed: Ox}", "resolve: all", "Ann casts Ox (illegal)")
    clean(table("{hand: [2 Ox]}", *script, "expect: {zones: {Ann: {hand: 1, battlefield: 1}}}"))


def test_a_legal_action_needs_no_remedy_and_an_unknown_one_is_invalid():
    answer = clean(table("{hand: [Crow]}", "Ann casts Crow", "{noticed: Crow, ruling: rejected}"))
    assert not advice(answer)
    assert play(table("{hand: [Crow]}", "{noticed: Crow}"))["outcome"] == "invalid"


@pytest.mark.parametrize(
    ("passes", "lands", "sections"),
    [("tournament", "[Forest]", ["MTR 4.3"]), ("implied", "[Forest]", []), ("tournament", "[]", [])],
)
def test_a_batch_that_is_legal_in_another_order_is_pointed_out(passes, lands, sections):
    ann = f"{{hand: [Ox, Forest], battlefield: {lands}}}"
    script = ("Ann casts Ox (illegal)", "Ann plays Forest", "expect: {zones: {Ann: {hand: [Ox]}}}")
    answer = clean(table(ann, *script, top=f"passes: {passes}"))
    assert [each["section"] for each in advice(answer)] == sections
    assert all("Ann plays Forest. Ann casts Ox." in each["remedy"] for each in advice(answer))


def test_blocks_declared_around_another_action_are_one_declaration():
    script = (
        "Ann attacks with Ox",
        "Bob blocks Ox with Shade",
        "Bob activates Medic",
        "Bob blocks Ox with Ghost",
    )
    bob = "{battlefield: [Shade, Ghost, Medic]}"
    answer = play(table("{battlefield: [Ox]}", *script, "stop: true", bob=bob, top="passes: tournament"))
    assert [each["section"] for each in advice(answer)] == ["MTR 4.3"]


def test_the_brief_output_keeps_the_advice():
    result = CliRunner().invoke(app, ["run", "noticed-too-late", "--brief"])
    assert "Game Rule Violation (IPG 2.5)" in result.stdout
