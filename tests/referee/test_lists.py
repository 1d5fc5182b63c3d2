"""One list for several questions, answers to forced questions, and answers by the wrong player."""

import pytest
from referee.table import holds, run

TABLE = """
mana: assumed
cards:
  Ox: {type: Creature — Ox, power: 3, toughness: 3}
  Elk: {type: Creature — Elk, power: 2, toughness: 2}
  Hen: {type: Creature — Bird, power: 1, toughness: 1}
  Idol: {type: Artifact, text: "{1}: You gain 1 life.\\n{2}: You gain 5 life."}
  Sling: {type: Artifact, text: "Whenever you cast a spell, tap target creature."}
  Well: {type: Artifact, text: "Whenever you cast a spell, you may gain 2 life."}
  Toll:
    type: Artifact
    text: "Whenever an opponent casts a spell, you may draw a card unless that player pays {1}."
  Nap: {type: Instant, text: You gain 1 life.}
  Cull: {type: Instant, text: Target player sacrifices a creature.}
  Purge: {type: Instant, text: Each player sacrifices a creature.}
  Hail: {type: Instant, keywords: [storm], text: Hail deals 1 damage to any target.}
players:
  Ann: {battlefield: [ANN], hand: [2 Nap, 2 Cull, Purge, Hail]}
  Bob: {battlefield: [BOB], hand: [Nap]}
"""
NAP, CULL = "player: Ann, cast: Nap", "player: Ann, cast: Cull, targets: [Bob]"


def table(ann="", bob="Ox, Elk, Hen"):
    return TABLE.replace("ANN", ann).replace("BOB", bob)


def ended(facts):
    return "resolve: all", f"expect: {facts}"


def tapped(**creatures):
    return ended({"cards": {name: {"tapped": state} for name, state in creatures.items()}})


def buried(*names):
    return ended({"zones": {"Bob": {"graveyard": list(names)}}})


@pytest.mark.parametrize("asker", ["", ", for: Sling"])
def test_a_list_gives_each_of_two_triggers_its_target(asker):
    answer = f"player: Ann, choose: [Hen, Ox]{asker}"
    holds(NAP, answer, *tapped(Ox=True, Elk=False, Hen=True), table=table("2 Sling"))


def test_a_list_that_the_questions_do_not_use_up_is_illegal_and_the_next_answer_is_taken():
    wrong = "player: Ann, choose: [Hen, Ox, Elk], for: Sling, ruling: illegal"
    right = "player: Ann, choose: [Elk, Elk], for: Sling"
    holds(NAP, wrong, right, *tapped(Ox=False, Elk=True, Hen=False), table=table("2 Sling"))


def test_a_list_is_not_kept_for_a_later_spell():
    steps = (NAP, "player: Ann, choose: [Hen, Ox], for: Sling", "resolve: all", NAP)
    answer = run(*steps, table=table("Sling"), top="choices: assume")
    assert [each["index"] for each in answer["rulings"] if each["verdict"] == "illegal"] == [1]


@pytest.mark.parametrize(("said", "life"), [("[yes, no, yes]", 25), ("[no, no, oui]", 23)])
def test_a_list_answers_several_mays(said, life):
    holds(NAP, f"player: Ann, choose: {said}", *ended({"life": {"Ann": life}}), table=table("3 Well"))


def test_a_list_gives_each_copy_a_new_target():
    earlier = (NAP, "resolve: all") * 2
    steps = (*earlier, "player: Ann, cast: Hail, targets: [Bob]", "player: Ann, choose: [Hen, Ann]")
    facts = {"life": {"Ann": 21, "Bob": 19}, "zones": {"Bob": {"graveyard": ["Hen"]}}}
    holds(*steps, *ended(facts), table=table())


def test_the_last_entry_of_a_list_may_meet_a_forced_question():
    steps = (CULL + ", times: 2", "player: Bob, choose: [Elk, Ox]", *buried("Elk", "Ox"))
    holds(*steps, table=table(bob="Ox, Elk"))


@pytest.mark.parametrize("said", ["2", "ability 2", "capacité 2"])
def test_an_option_is_answered_as_the_question_words_it(said):
    steps = ("player: Ann, activate: Idol", f"player: Ann, choose: {said}", *ended({"life": {"Ann": 25}}))
    holds(*steps, table=table("Idol"))


@pytest.mark.parametrize(("said", "ruling"), [("Ox", "legal"), ("Idol", "illegal")])
def test_a_forced_question_rules_on_an_answer_that_names_its_asker(said, ruling):
    answer = f"player: Bob, choose: {said}, for: Cull, ruling: {ruling}"
    ruled = holds(CULL, answer, *buried("Ox"), table=table(bob="Ox, Idol"))["rulings"]
    assert ruled[1]["verdict"] == ruling


@pytest.mark.parametrize("bob", ["Ox, Elk", "Elk"])
def test_an_answer_to_another_players_question_is_illegal(bob):
    answers = ("player: Ann, choose: Elk, for: Cull, ruling: illegal", "player: Bob, choose: Elk, for: Cull")
    ruled = holds(CULL, *answers, *buried("Elk"), table=table(bob=bob))["rulings"]
    assert "It is Bob, not Ann" in ruled[1]["reason"]


def test_without_for_it_is_only_left_over():
    answer = run(CULL, "player: Ann, choose: Elk", "player: Bob, choose: Ox", table=table())
    assert (answer["outcome"], len(answer["warnings"])) == ("clean", 1)


def test_each_player_may_answer_one_card_in_any_order():
    answers = ("player: Bob, choose: Ox, for: Purge", "player: Ann, choose: Elk, for: Purge")
    holds("player: Ann, cast: Purge", *answers, *buried("Ox"), table=table("Ox, Elk"))


def test_an_answer_to_a_question_that_never_came_is_not_taken_for_the_other_players():
    answers = ("player: Ann, choose: yes, for: Toll", "player: Bob, choose: yes, for: Toll")
    assert run(NAP, *answers, table=table(bob="Toll"))["outcome"] == "clean"


def test_the_defender_may_not_divide_an_attackers_damage():
    steps = (
        "player: Ann, attack: [Ox]",
        "player: Bob, block: {Elk: Ox, Hen: Ox}",
        "player: Bob, assign: {Ox: {Hen: 3}}, ruling: illegal",
        "player: Ann, assign: {Ox: {Elk: 3}}",
        "go_to: end",
    )
    ruled = holds(*steps, *buried("Elk"), table=table("Ox", "Elk, Hen"))["rulings"]
    assert ruled[2]["verdict"] == "illegal"
