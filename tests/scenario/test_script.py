import pytest

from judge.kernel.setup import Action
from judge.scenario import model
from judge.scenario.model import Fact, Moment

AT = {"index": 0, "line": 3}


def test_cast(step):
    written = (
        "{player: bob, cast: Shock, targets: [Ann, 2 Ox], x: 3, modes: [1, 2], kicker: true, times: 2,"
        " at: {turn: 2, step: end}, before: Attack, hold: yes, ruling: illegal, note: Too late.}"
    )
    details = {"targets": ("Ann", "Ox", "Ox"), "x": 3, "modes": (1, 2), "kicker": 1}
    assert step(written) == model.Act(
        action=Action(player="Bob", verb="cast", subject="Shock", details=details),
        at=Moment("end", 2),
        before="attack",
        hold=True,
        times=2,
        ruling="illegal",
        note="Too late.",
        **AT,
    )


@pytest.mark.parametrize(("written", "cost"), [("+1", 1), ("-3", -3), ("−3", -3), ("0", 0)])
def test_loyalty(step, written, cost):
    assert step(f"{{player: Ann, activate: Jace, loyalty: {written}}}").action.details == {"loyalty": cost}


@pytest.mark.parametrize(
    ("written", "pairs"),
    [
        ("attack: [2 Ox, Elf]", (("Ox", None), ("Ox", None), ("Elf", None))),
        ("attack: Ox", (("Ox", None),)),
        ("attack: {Ox: Bob, Elf: Jace}", (("Ox", "Bob"), ("Elf", "Jace"))),
        ("attack: []", ()),
        ("block: {}", ()),
        ("block: [{Ox: Elf}, {Ox: Bear}]", (("Ox", "Elf"), ("Ox", "Bear"))),
        ("block: {Wall: [Elf, Bear]}", (("Wall", "Elf"), ("Wall", "Bear"))),
    ],
)
def test_declarations(step, written, pairs):
    assert step(f"{{player: Ann, {written}}}").action.pairs == pairs


@pytest.mark.parametrize(
    ("written", "reply"),
    [
        ("Yes", True),
        ("OUI", True),
        ("non", False),
        ("false", False),
        ("1", 1),
        ("0", 0),
        ("black", "black"),
        ("[Forest]", ("Forest",)),
        ("[2 Island, 3]", ("Island", "Island", "3")),
        ("[]", ()),
    ],
)
def test_replies(step, written, reply):
    found = step(f"{{player: Ann, choose: {written}, for: Ox}}")
    assert (found.reply, type(found.reply), found.asker) == (reply, type(reply), "Ox")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("pass: [ann, Bob]", model.Pass(players=("Ann", "Bob"), **AT)),
        ("{pass: Bob, ruling: illegal}", model.Pass(players=("Bob",), ruling="illegal", **AT)),
        ("{player: Bob, pass: true}", model.Pass(players=("Bob",), **AT)),
        ("resolve: ALL", model.Resolve(what="all", **AT)),
        ("resolve: Megrim#2", model.Resolve(what="Megrim#2", **AT)),
        ("go_to: end", model.GoTo(moment=Moment("end"), **AT)),
        ("stop: true", model.Stop(**AT)),
        ("stop: false", model.Step(**AT)),
        ("note: Think first.", model.Step(note="Think first.", **AT)),
        ("{player: Ann, propose: End Turn}", model.Propose(player="Ann", shortcut="end_turn", **AT)),
        ("{player: Ann, order: [Ox, Elf]}", model.Order(player="Ann", triggers=("Ox", "Elf"), **AT)),
        (
            "{player: Ann, assign: {Ox: {Bob: 2}}}",
            model.Assign(player="Ann", damage={"Ox": {"Bob": 2}}, **AT),
        ),
    ],
)
def test_shared_steps(step, written, expected):
    assert step(written) == expected


def test_facts(step):
    claim = step(
        """player: Ann
  ruling: upheld
  claim:
    priority: nobody
    step: end of turn
    stack: []
    life: {bob: -2}
    lost: bob
    zones: {ann: {hand: 3, graveyard: [2 Island], exile: {Forest: 1}}}
    cards: {Ox: {zone: Graveyard, controller: bob, colors: Green, attacking: no, blocking: Elf}}"""
    )
    assert claim.ruling == "upheld"
    assert claim.facts == (
        Fact(("priority",), None),
        Fact(("step",), "end"),
        Fact(("stack",), ()),
        Fact(("life", "Bob"), -2),
        Fact(("lost",), ("Bob",)),
        Fact(("zones", "Ann", "hand"), 3),
        Fact(("zones", "Ann", "graveyard"), ("Island", "Island")),
        Fact(("zones", "Ann", "exile"), {"Forest": 1}),
        Fact(("cards", "Ox", "zone"), "graveyard"),
        Fact(("cards", "Ox", "controller"), "Bob"),
        Fact(("cards", "Ox", "colors"), ("green",)),
        Fact(("cards", "Ox", "attacking"), False),
        Fact(("cards", "Ox", "blocking"), "Elf"),
    )
