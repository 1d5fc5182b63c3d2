import pytest
from referee.table import ANN_SHOCKS, holds, run, verdicts

MONGREL = "player: Ann, activate: Wild Mongrel, paying: [Forest]"
BLUE = "expect: {cards: {Wild Mongrel: {colors: [blue]}}}"
BLOCKED = ("player: Ann, attack: [Ox]", "player: Bob, block: {Wall: Ox}")
DEATHS = """
mana: assumed
players:
  Ann:
    battlefield: [Viridian Emissary, Veteran Explorer]
    hand: [Wrath of God, Shock]
    library: [Forest, Island]
  Bob: {library: []}
"""
WRATH = ("player: Ann, cast: Wrath of God", "resolve: top")


def test_an_answer_may_stand_before_or_right_after_its_resolve():
    holds(MONGREL, "player: Ann, choose: blue", "resolve: top", BLUE)
    holds(MONGREL, "resolve: top", "player: Ann, choose: blue", BLUE)


def test_an_answer_further_down_is_not_on_offer_yet():
    answer = run(MONGREL, "resolve: top", "go_to: end", "player: Ann, choose: blue")
    assert answer["outcome"] == "undecided"
    assert "Wild Mongrel" in answer["error"] and "`choose`" in answer["error"]


def test_a_question_takes_its_players_first_answer_that_fits():
    others = ("player: Bob, choose: red", "player: Ann, choose: 3", "player: Ann, choose: green, for: Ox")
    answer = run(MONGREL, *others, "player: Ann, choose: blue", "resolve: top", BLUE)
    assert (answer["outcome"], len(answer["warnings"])) == ("clean", 3)


def test_assume_picks_and_says_so():
    answer = run(MONGREL, top="choices: assume")
    assert answer["outcome"] == "clean"
    assert "Wild Mongrel" in answer["assumptions"][0]


def test_a_forced_question_takes_no_answer():
    table = "players: {Ann: {hand: [8 Forest]}, Bob: {}}\n"
    answer = run("go_to: upkeep", "player: Ann, choose: Forest", table=table)
    assert answer["state"]["players"]["Ann"]["graveyard"] == ["Forest"]
    assert len(answer["warnings"]) == 1


@pytest.mark.parametrize("first", [(), ("player: Ann, choose: yes",)])
def test_naming_the_object_of_a_you_may_says_yes(first):
    holds(
        "player: Ann, cast: Shock, targets: [Viridian Emissary]",
        "resolve: all",
        *first,
        "player: Ann, choose: Island",
        "expect: {cards: {Island: {zone: battlefield}}}",
        table=DEATHS,
    )


def test_an_answer_against_the_rules_is_illegal_if_it_names_the_asker():
    holds(
        "player: Ann, activate: Wild Mongrel",
        "player: Ann, choose: Dispatch, for: Wild Mongrel, ruling: illegal",
        "player: Ann, choose: Forest, for: Wild Mongrel",
        "expect: {zones: {Ann: {graveyard: [Forest]}}}",
        "stop: true",
    )


def test_triggers_keep_their_order_as_an_assumption():
    stack = "expect: {stack: [Veteran Explorer, Viridian Emissary]}"
    assert len(holds(*WRATH, stack, "stop: true", table=DEATHS)["assumptions"]) == 1


def test_triggers_left_out_of_an_order_follow():
    order, stack = (
        "player: Ann, order: [Veteran Explorer]",
        "expect: {stack: [Viridian Emissary, Veteran Explorer]}",
    )
    assert holds(*WRATH, order, stack, "stop: true", table=DEATHS)["assumptions"] == []


def test_an_illegal_assignment_gives_way_to_the_next():
    answer = run(
        *BLOCKED,
        "player: Ann, assign: {Ox: {Bob: 3}}",
        "player: Ann, assign: {Ox: {Wall: 2, Bob: 1}}",
        "go_to: end",
    )
    assert verdicts(answer) == ["legal", "legal", "illegal", "legal"]
    assert answer["state"]["players"]["Bob"]["life"] == 19


def test_trample_is_a_choice_and_assume_tramples_over():
    assert run(*BLOCKED, "go_to: end")["outcome"] == "undecided"
    holds(*BLOCKED, "go_to: end", "expect: {life: {Bob: 18}}", top="choices: assume")


def test_answers_and_claims_imply_no_pass():
    answer = run(ANN_SHOCKS, "player: Bob, choose: no", "player: Bob, claim: {priority: Ann}", "stop: true")
    assert verdicts(answer) == ["legal", "upheld"]
    assert answer["state"]["priority"] == "Ann"


def test_references_keep_what_is_legal_and_ask_when_it_differs():
    table = """
    mana: assumed
    players:
      Ann: {battlefield: [Wild Mongrel], hand: [Shock]}
      Bob: {battlefield: [{card: Wild Mongrel, id: rex}]}
    """
    assert run("player: Ann, cast: Shock, targets: [Wild Mongrel]", table=table)["outcome"] == "undecided"
    shock = "player: Ann, cast: Shock, targets: [Bob's Wild Mongrel]"
    holds(shock, "resolve: all", "expect: {cards: {rex: {zone: graveyard}}}", table=table)
    holds("player: Ann, attack: [Wild Mongrel]", "expect: {cards: {rex: {attacking: false}}}", table=table)


def test_a_real_card_in_the_wrong_place_is_illegal_not_invalid():
    answer = run("player: Ann, cast: Doom Blade, targets: [Wall]")
    assert (answer["outcome"], verdicts(answer)) == ("flagged", ["illegal"])
