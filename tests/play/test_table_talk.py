"""Lines as players type them, with made-up cards."""

import pytest
from calling import Call

from judge.talk.draft import as_yaml

CARDS = """
cards: {Zap: {type: Instant, text: Zap deals 2 damage to any target.}}
cards: {Swell: {type: Instant, text: Target creature gets +3/+3 until end of turn.}}
cards: {Mend: {type: Instant, text: You gain 3 life.}}
cards: {Unearthing: {type: Sorcery, text: Return target creature card from your graveyard to your hand.}}
cards: {Blight: {type: Sorcery, text: "Target player discards a card, then sacrifices a creature."}}
cards: {Horns: {type: Enchantment — Aura, keywords: [enchant creature], text: Enchanted creature gets +2/+0.}}
cards: {"Orla, Fen Warden": {power: 2, toughness: 2}}
cards: {Borrow: {type: Sorcery, text: "Gain control of target creature. It gains haste."}}
cards: {Archer: {power: 1, toughness: 1, text: "When Archer enters, it deals 2 damage to target creature."}}
cards: {Cinder Imp: {power: 1, toughness: 1, text: "Sacrifice Cinder Imp: You gain 1 life."}}
"""


def call_of(lines):
    call = Call(CARDS)
    call.said = call.say(lines)
    assert " ! " not in f" {call.said}"
    call.replayed()
    return call


def zone(call, player, name):
    return [card.name for each in call.table.players if each.name == player for card in each.zones[name]]


@pytest.mark.parametrize(
    "line",
    [
        "Ann zaps Bob and it resolves",
        "Ann wants to cast Zap at Bob's face. No response.",
        "ann casts zap on bob for 2, then everyone passes",
        "Ann hits Bob with Zap and Bob lets it resolve",
        "Ann a lancé Zap sur Bob et ça se résout",
        "Ann casts Zap; Bob; resolve",
    ],
)
def test_one_thing_said_in_many_ways(line):
    call = Call(CARDS + "Ann joins\nBob joins")
    call.say(line)
    assert call.life() == {"Ann": 20, "Bob": 18}


def test_a_life_total_is_no_card_and_clauses_share_their_subject():
    call = call_of("Ann has 2 life and a 2/2, Bob is on 5 and Cleo is at 7")
    assert call.life() == {"Ann": 2, "Bob": 5, "Cleo": 7}
    assert (zone(call, "Ann", "battlefield"), zone(call, "Ann", "hand")) == (["2/2"], [])


@pytest.mark.parametrize(
    "line",
    [
        "Ann casts Zap on Bob and dances a jig",
        "Ann casts Zap on Bob and grabs a Forest",
        "Ann does not cast Zap on Bob",
        "Ann casts Zap on Bob or Ann",
        "Ann casts Zap on it",
        "Ann casts Zap on the Mummy",
        "Ann says Zap is countered",
        "Ann discards Zap",
        "yes",
    ],
)
def test_a_line_that_is_not_understood_whole_changes_nothing(line):
    call = Call(CARDS)
    before = as_yaml(call.session.draft)
    assert call.say(line).startswith("! ")
    assert as_yaml(call.session.draft) == before


def test_i_and_my_opponent():
    call = call_of("I attack with a 2/2 flier\nmy opponent zaps me\nit resolves")
    assert call.life() == {"Player": 18, "Opponent": 20}
    assert call_of("Bob zaps me\nit resolves").life() == {"Player": 18, "Bob": 20}


def test_his_is_not_taken_for_the_speaker_when_the_spell_does_harm():
    call = call_of("Bob has Orla\nAnn casts Zap on his Orla\nit resolves")
    assert zone(call, "Bob", "graveyard") == ["Orla, Fen Warden"]
    assert zone(call, "Ann", "battlefield") == []
    assert zone(call_of("Ann casts Swell on a 2/2"), "Ann", "battlefield") == ["2/2"]


def test_it_is_the_last_target_and_an_outcome_is_played_out():
    call = call_of("Ann zaps a 2/2\nBob casts Swell on it\nAnn says it dies")
    assert call.verdicts == ["legal", "legal", "rejected"]
    assert not call.table.stack


def test_a_claim_about_now_is_told_how_it_will_end():
    call = call_of("Ann zaps Bob's 2/2\nAnn says the 2/2 is dead")
    assert call.verdicts == ["legal", "rejected"]
    assert "it is true once the stack has resolved" in call.said


@pytest.mark.parametrize(
    ("line", "answer"),
    [("does the 2/2 die?", "Yes"), ("is it dead", "Yes"), ("the 2/2 is dead", "Yes"), ("Bob takes 3", "No")],
)
def test_a_question_or_an_outcome_changes_nothing(line, answer):
    call = call_of("Ann zaps Bob's 2/2")
    before = as_yaml(call.session.draft)
    assert call.say(line).startswith(answer)
    assert as_yaml(call.session.draft) == before


def test_a_life_total_that_has_changed_is_not_taken_for_the_start():
    call = call_of("Ann zaps Bob\nit resolves\nBob is at 18")
    assert call.life()["Bob"] == 18
    call.say("Bob started at 5")
    assert call.life()["Bob"] == 3


def test_telling_what_a_spell_did_does_not_count_it_twice():
    call = call_of("Ann casts Mend\nit resolves")
    assert "count twice" in call.say("Ann gains 3 life")
    assert call.life()["Ann"] == 23
    call.say("by hand, Ann gains 3 life")
    assert call.life()["Ann"] == 26


def test_a_players_own_spell_resolves_unsaid_but_not_under_a_response():
    call = call_of("Ann casts Cinder Imp\nAnn returns Orla with Unearthing\nwhat happens")
    assert "after the resolution of Cinder Imp" in call.said
    assert zone(call, "Ann", "hand") == ["Orla, Fen Warden"]
    assert call_of("Ann casts Cinder Imp\nIn response Ann casts Orla").verdicts == ["legal", "illegal"]


def test_a_discard_is_not_taken_for_the_sacrifice_that_follows_it():
    call = Call(CARDS + "Bob has a 2/2 and Orla\nAnn casts Blight on Bob")
    assert "what to sacrifice" in call.say("Bob discards Zap")
    call.say("Bob sacrifices Orla")
    assert zone(call, "Bob", "battlefield") == ["2/2"]
    call.replayed()


def test_to_sacrifice_a_card_is_to_activate_it_if_it_can_be():
    assert call_of("Ann sacs Cinder Imp and it resolves").life()["Ann"] == 21


def test_namesakes_are_told_apart():
    call = call_of("""
        Ann attacks with two 3/3s
        Bob blocks one with a 1/1 and the other with a 1/1
        Ann zaps the 1/1 blocking the second 3/3
        Ann casts Swell on the other 1/1
        what happens
    """)
    assert call.life()["Bob"] == 20
    assert (zone(call, "Ann", "graveyard").count("3/3"), zone(call, "Bob", "graveyard")) == (1, ["1/1"])


def test_a_card_is_described_in_passing():
    call = call_of("Ann attacks Bob with Orla enchanted with Horns and a 1/1 with two +1/+1 counters\ndamage")
    assert call.life()["Bob"] == 13


def test_a_token_stand_in_is_a_token():
    call = call_of("Ann zaps Bob's 1/1 Soldier token\nAnn says it dies")
    assert (call.verdicts, zone(call, "Bob", "graveyard")) == (["legal", "upheld"], [])


@pytest.mark.parametrize("game", ["wow", "calamyths"])
def test_an_outcome_waits_for_the_damage_in_the_other_games(game):
    call = Call("Ann attacks Bob with a 2/2", game=game)
    life = call.life()["Bob"]
    assert call.say(f"is Bob at {life - 2}?").startswith("Yes, once")
    call.say("what happens")
    assert call.life()["Bob"] == life - 2
    call.replayed()


@pytest.mark.parametrize("line", ["his commander is Zap", "she has a 2/2", "Ann attacks with 5000 2/2s"])
def test_a_pronoun_for_nobody_and_a_huge_count_are_refused(line):
    assert Call(CARDS).say(line).startswith("! ")


def test_a_keyword_is_not_taken_for_the_aura_of_that_name():
    call = Call("cards: {Lifelink: {type: Enchantment — Aura, keywords: [enchant creature]}}")
    call.say("Ann attacks with a 2/2 with lifelink")
    assert zone(call, "Ann", "battlefield") == ["2/2 with lifelink"]


def test_a_target_for_a_creature_spell_is_for_its_trigger():
    call = call_of("Ann casts Archer on a 2/2\nIn response to the trigger, Bob zaps Archer\nwhat happens")
    assert call.verdicts == ["legal", "legal"]
    assert sorted(zone(call, "Bob", "graveyard")) == ["2/2", "Zap"]


def test_a_creature_that_is_being_stolen_is_not_put_on_the_table_twice():
    call = call_of("Bob has Orla\nAnn casts Borrow on Orla and attacks with it\ndamage")
    assert (call.life()["Bob"], zone(call, "Bob", "battlefield")) == (18, [])


def test_a_question_shows_whose_namesakes_they_are():
    call = call_of("Ann has Orla\nBob has Orla\nAnn zaps Orla\nBob's\nit resolves")
    assert "Ann's Orla, Fen Warden or Bob's Orla, Fen Warden" in call.said
    assert zone(call, "Bob", "graveyard") == ["Orla, Fen Warden"]


def test_the_rest_of_a_line_is_not_taken_for_the_answer_to_its_first_part():
    call = Call(CARDS)
    assert "is left out" in call.say("Ann casts Zap and plays a land")
    call.say("Ann\nit resolves\nAnn plays a land")
    assert (call.verdicts, call.life()["Ann"]) == (["legal", "legal"], 18)


def test_it_is_the_spell_when_it_is_countered():
    call = call_of("""
        cards: {Deny: {type: Instant, text: Counter target spell.}}
        Ann casts Swell on Orla
        Bob counters it with Deny
        cards: {Veto: {type: Instant, text: Counter target spell.}}
        Ann counters it with Veto
        what happens
    """)
    assert call.say("is Orla 5/5?") == "Yes."


def test_commander_damage():
    call = call_of("""
        Ann's commander is Orla
        Bob has 19 commander damage from Orla
        Ann casts her commander
        go to Ann's next turn
        Ann attacks with Orla
        Ann says she wins
    """)
    assert (call.verdicts[-1], call.life()["Bob"]) == ("upheld", 38)


def test_after_the_turn_is_passed_a_creature_is_cast_in_the_next_one():
    assert call_of("Ann passes the turn\nBob casts Orla").table.active == "Bob"
    assert call_of("Ann passes the turn\nBob zaps Ann").table.active == "Ann"
    assert call_of("Ann passes the turn\nAt end of turn, Bob casts Orla").verdicts == ["legal", "illegal"]


@pytest.mark.parametrize(("caster", "pronoun", "other"), [("Ann", "she", "Bob"), ("Bob", "he", "Tom")])
def test_a_pronoun_that_fits_only_the_subject_keeps_the_line_exact(caster, pronoun, other):
    call = Call(f"{caster} casts Shock on {other} and {pronoun} casts Lightning Bolt on {other}\nit resolves")
    assert [each.name for each in call.table.stack] == ["Shock"]
    assert call.life() == {caster: 20, other: 17}
