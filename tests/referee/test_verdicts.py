"""Claims, expectations, annotations, outcomes and the JSON answer."""

import pytest
from referee.table import ANN_SHOCKS, BOB_SHOCKS, holds, run, verdicts

from judge import batch
from judge.record import Record
from judge.referee import run_scenario
from judge.referee.referee import Referee

FACTS = [
    ("priority: Ann", "priority: Bob"),
    ("active: Ann", "active: Bob"),
    ("turn: 1", "turn: 2"),
    ("step: precombat_main", "step: end"),
    ("stack: [Shock]", "stack: []"),
    ("life: {Bob: 20}", "life: {Bob: 18}"),
    ("poison: {Bob: 0}", "poison: {Bob: 1}"),
    ("lost: []", "lost: [Bob]"),
    ("zones: {Bob: {hand: 4}}", "zones: {Bob: {hand: 3}}"),
    ("zones: {Ann: {battlefield: [Wild Mongrel, Ox]}}", "zones: {Ann: {battlefield: [Ox]}}"),
    ("zones: {Ann: {hand: {Shock: 2}}}", "zones: {Ann: {hand: {Shock: 3}}}"),
    *(
        (f"cards: {{Ox: {{{key}: {true}}}}}", f"cards: {{Ox: {{{key}: {false}}}}}")
        for key, true, false in [
            ("zone", "battlefield", "exile"),
            ("controller", "Ann", "Bob"),
            ("tapped", "false", "true"),
            ("power", 3, 2),
            ("toughness", 3, 2),
            ("colors", "[]", "[red]"),
            ("counters", "{}", "{+1/+1: 1}"),
            ("damage", 0, 1),
            ("attacking", "false", "Bob"),
            ("blocking", "false", "Wall"),
            ("blocked", "false", "true"),
            ("has", "[trample]", "[flying]"),
        ]
    ),
]


@pytest.mark.parametrize(("true", "false"), FACTS)
def test_each_kind_of_fact(true, false):
    answer = run(ANN_SHOCKS, f"player: Bob, claim: {{{true}}}", f"player: Bob, claim: {{{false}}}")
    assert verdicts(answer) == ["legal", "upheld", "rejected"]
    assert answer["rulings"][2]["reason"].startswith("In fact ")


@pytest.mark.parametrize(
    ("claim", "rules"), [("priority: Bob", ["117.3c"]), ("stack: []", ["117.4"]), ("step: end", ["500.1"])]
)
def test_a_rejected_claim_cites_the_rule(claim, rules):
    assert run(ANN_SHOCKS, f"player: Bob, claim: {{{claim}}}")["rulings"][1]["rules"] == rules


def test_a_claim_that_a_creature_survived_is_told_what_killed_it():
    shock, claim = (
        "player: Ann, cast: Shock, targets: [Wall]",
        "player: Bob, claim: {cards: {Wall: {zone: battlefield}}}",
    )
    ruling = run(shock, "resolve: top", claim)["rulings"][1]
    assert ruling["rules"] == ["704.5g"]
    assert "lethal" in ruling["reason"]


def test_a_card_on_the_stack_is_in_that_zone():
    holds("player: Ann, cast: Wrath of God", "expect: {cards: {Wrath of God: {zone: stack}}}")


@pytest.mark.parametrize(
    ("step", "outcome", "verdict"),
    [
        (ANN_SHOCKS, "clean", ["legal"]),
        (BOB_SHOCKS, "flagged", ["illegal"]),
        (f"{BOB_SHOCKS}, ruling: illegal", "clean", ["illegal"]),
        (f"{BOB_SHOCKS}, ruling: legal", "flagged", ["illegal"]),
        (f"{ANN_SHOCKS}, ruling: illegal", "flagged", ["legal"]),
        ("player: Bob, claim: {turn: 2}", "flagged", ["rejected"]),
        ("player: Bob, claim: {turn: 2}, ruling: rejected", "clean", ["rejected"]),
        ("player: Bob, claim: {turn: 1}, ruling: rejected", "flagged", ["upheld"]),
        ("expect: {turn: 2}", "flagged", []),
        ("player: Ann, activate: Wild Mongrel", "undecided", ["undecided"]),
        ("player: Ann, cast: Shok", "invalid", []),
    ],
)
def test_outcomes(step, outcome, verdict):
    answer = run(step)
    assert (answer["outcome"], verdicts(answer)) == (outcome, verdict)
    assert (answer["error"] is None) == (outcome in ("clean", "flagged"))


def test_actions_passes_and_claims_have_rulings_with_their_place():
    answer = run(
        ANN_SHOCKS, "expect: {turn: 1}", "pass: Ann", "resolve: top", "player: Bob, claim: {turn: 1}"
    )
    rulings = answer["rulings"]
    assert [(each["index"], each["player"]) for each in rulings] == [(0, "Ann"), (2, "Ann"), (4, "Bob")]
    assert [each["line"] - rulings[0]["line"] for each in rulings] == [0, 2, 4]


def test_an_event_for_each_priority_and_each_step():
    events = run(ANN_SHOCKS, "go_to: beginning_of_combat")["events"]
    assert [each["step"] for each in events if each["kind"] == "step"] == [
        "precombat_main",
        "beginning_of_combat",
    ]
    assert [(each["player"], each["stack"]) for each in events if each["kind"] == "priority"] == [
        ("Ann", []), ("Ann", ["Shock"]), ("Bob", ["Shock"]), ("Ann", []), ("Bob", []), ("Ann", []),
    ]  # fmt: skip


def test_the_state_lists_permanents_by_controller_and_other_cards_by_owner():
    table = """
    mana: assumed
    players:
      Ann: {battlefield: [{card: Wild Mongrel, owner: Bob}, {card: Blood Artist, owner: Bob}], hand: [Shock]}
      Bob: {library: [Forest, unknown]}
    """
    steps = ("player: Ann, cast: Shock, targets: [Blood Artist]", "player: Ann, choose: Bob")
    ann, bob = run(*steps, table=table)["state"]["players"].values()
    assert ann["battlefield"] == [
        {"name": "Wild Mongrel", "tapped": False, "power": 2, "toughness": 2, "colors": ["green"],
         "types": ["Creature"], "counters": {}, "damage": 0},
    ]  # fmt: skip
    assert (ann["graveyard"], bob["graveyard"]) == (["Shock"], ["Blood Artist"])
    assert bob["library"] == ["Forest", "unknown"]


@pytest.mark.parametrize(("poison", "lost"), [(9, False), (10, True)])
def test_a_team_shares_its_life_and_loses_at_ten_poison(poison, lost):
    table = f"""
    players: [Ann, Bob, Cy, Di]
    teams:
      North: {{players: [Ann, Cy], life: 30}}
      South: {{players: [Bob, Di], life: 7, poison: {poison}}}
    """
    players = run("stop: true", table=table)["state"]["players"].values()
    assert [(each["life"], each["lost"]) for each in players] == [(30, False), (7, lost)] * 2


def test_a_fault_in_the_judge_is_undecided_and_internal(monkeypatch):
    monkeypatch.delenv("JUDGE_DEBUG")
    monkeypatch.setattr(Referee, "take", lambda self, step: 1 / 0)
    answer = run(ANN_SHOCKS)
    assert (answer["outcome"], answer["internal"]) == ("undecided", True)
    assert "ZeroDivisionError" in answer["error"]


def test_a_claim_does_not_use_up_the_declaration_that_follows_it():
    claim, top = "player: Bob, claim: {priority: Ann}", "start: {step: declare_attackers}"
    assert verdicts(run(claim, "player: Ann, attack: [Ox]", top=top)) == ["rejected", "legal"]
    assert verdicts(run(claim, top=top)) == ["upheld"]


@pytest.mark.parametrize(
    ("colors", "outcome"),
    [("G", "clean"), ("vert", "clean"), ("B", "flagged"), ("colourless", "flagged"), ("gren", "invalid")],
)
def test_a_claim_about_colours_is_never_rejected_for_its_spelling(colors, outcome):
    claim = f"{{player: Ann, claim: {{cards: {{Grizzly Bears: {{colors: [{colors}]}}}}}}}}"
    (loaded,) = batch.load_text(
        f"players: {{Ann: {{battlefield: [Grizzly Bears]}}, Bob: {{}}}}\nscript: [{claim}]"
    )
    assert (loaded if isinstance(loaded, Record) else run_scenario(loaded)).outcome == outcome
