"""The conversation around a story: limits, mending, look-ups and the retelling."""

import pytest

from judge import api
from judge.record import Reply, say
from judge.render.address import Addressed
from judge.render.catalogue import Catalogue
from judge.talk import limits, replying, transcript
from judge.talk.conversation import Conversation

SHOCK = "I cast Shock on his Grizzly Bears"
MISSPELT = "I kast Shock on his Grizzly Bears"
NONSENSE = "my opponent zorbles my creature"
DIES = "does it die?"


def ask(*messages):
    return api.ask(messages)


def texts(conversation):
    return [each.text for each in conversation.heard]


def test_the_answer_comes_with_the_story_and_a_scenario_that_replays():
    answer = ask("I'm at 7 life", SHOCK, DIES)
    assert (answer.outcome, answer.exit_code, answer.value, answer.rules) == (
        "answered",
        0,
        True,
        ("704.5g",),
    )
    assert answer.text.startswith("Yes. Grizzly Bears has 2 damage and toughness 2: that is lethal")
    assert answer.data["understood"] == [
        "You have 7 life.",
        "Your opponent has Grizzly Bears.",
        "You cast Shock, targeting Grizzly Bears.",
    ]
    assert answer.data["state"]["players"]["Opponent"]["graveyard"] == ["Grizzly Bears"]
    assert api.run(api.loads(answer.data["scenario"])[0]).data["state"] == answer.data["state"]


def test_messages_are_taken_one_at_a_time_with_any_seats():
    conversation = Conversation(seats=("Ann", "Bob"))
    conversation.say("I cast Shock on my opponent")
    assert conversation.reply().value is None
    conversation.say("what is his life total?")
    reply = conversation.reply()
    assert reply.value == 18
    assert [(each.name, each.life) for each in reply.state.players] == [("Ann", 20), ("Bob", 18)]
    assert texts(conversation) == ["I cast Shock on my opponent", "what is his life total?"]


def test_french_is_told_from_the_whole_call_and_words_the_stand_ins():
    data = ask("j'attaque avec une 2/2 avec le vol", "ok").data
    assert data["language"] == "fr"
    assert data["understood"] == [
        "Vous avez une créature 2/2 avec le vol.",
        "Vous attaquez avec la créature 2/2 avec le vol.",
    ]
    assert list(data["state"]["players"]) == ["Player", "Opponent"]


def test_an_unsized_creature_is_said_to_make_no_difference():
    assert ask("I attack with a creature", "is it tapped?").data["assumptions"][-1:] == [
        "No size was given for a creature; those tried made no difference."
    ]


# Limits and faults.


@pytest.mark.parametrize(
    ("messages", "words"),
    [(["ok", "x" * 4001], "Message 2 is too long"), (["ok"] * 201, "at most 200 messages")],
)
def test_a_call_past_a_limit_is_refused(messages, words):
    with pytest.raises(api.CallTooLong, match=words):
        api.ask(messages)


def test_a_call_at_the_limits_is_taken():
    assert api.ask([*["ok"] * 198, SHOCK.ljust(4000), DIES]).value is True


def test_past_the_budget_the_call_is_unclear(monkeypatch):
    monkeypatch.setattr(limits, "MOST_STEPS", 10)
    answer = ask(SHOCK, DIES)
    assert answer.outcome == "unclear"
    assert answer.text.count("too long or too tangled") == 1


def test_an_endless_sentence_is_not_parsed():
    assert "at most 120 words" in ask("Shock and " * 100).text


@pytest.mark.parametrize(("module", "name"), [(transcript, "hear"), (replying, "tell")])
def test_a_fault_of_ours_is_undecided(monkeypatch, module, name):
    monkeypatch.setattr(module, name, lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ask(SHOCK)
    monkeypatch.delenv("JUDGE_DEBUG")
    answer = ask(SHOCK)
    assert (answer.outcome, answer.exit_code, answer.data["internal"]) == ("undecided", 3, True)


# Never from half a story, and never a dead end.


def test_unknown_words_in_any_message_leave_the_call_unclear():
    answer = ask(NONSENSE, SHOCK, DIES)
    data = answer.data
    assert (answer.outcome, answer.exit_code, data["answer"], data["state"]) == ("unclear", 2, None, None)
    assert f"“{NONSENSE}”" in answer.text
    assert "It does not know “zorbles”." in answer.text
    assert "`judge cards update`" in answer.text
    assert data["understood"][0] == f"“{SHOCK}”, “does it die”."


@pytest.mark.parametrize(
    "undo", ["undo", "Never mind.", "scratch that", "ignore that", "annuler", "oublie ça"]
)
def test_withdrawing_says_what_it_undid(undo):
    answer = ask(SHOCK, NONSENSE, undo, DIES)
    assert (answer.value, answer.data["notes"]) == (True, [f"Undone: “{NONSENSE}”."])


def test_undo_takes_back_a_rewording_and_then_has_nothing_left():
    conversation = Conversation()
    conversation.say(MISSPELT, "1", "undo")
    assert texts(conversation) == [MISSPELT]
    conversation.say("undo", "undo")
    assert [each.key for each in conversation.reply().notes] == ["reply.undone", "reply.nothing_to_undo"]


def test_a_call_with_no_answer_lists_the_rules_that_match():
    assert ask("does trample zorble?").data["further_reading"][0]["source"] == "702.19 Trample"


def test_i_mean_with_nothing_to_replace_is_unclear():
    assert "Instead of what?" in ask("I'm at 3 life", "I mean Shock").text


def test_each_offered_reading_is_understood():
    readings = ask("he has Grizzly Bears", "I zorble Shock on his Grizzly Bears").data["readings"]
    assert (readings[0], readings[-1]) == (SHOCK, "(leave those words out)")
    for number in range(1, len(readings) + 1):
        picked = ask("he has Grizzly Bears", "I zorble Shock on his Grizzly Bears", str(number))
        assert "does not follow" not in picked.text


@pytest.mark.parametrize(
    "messages",
    [
        (MISSPELT, DIES, "1"),
        (MISSPELT, SHOCK, DIES),
        (MISSPELT, DIES, "I mean cast"),
        (MISSPELT, DIES, f"sorry, I meant {SHOCK}"),
    ],
)
def test_a_rewording_takes_the_place_of_the_unclear_words(messages):
    conversation = Conversation()
    conversation.say(*messages)
    assert texts(conversation) == [SHOCK, DIES]
    assert conversation.reply().value is True


def test_only_the_unclear_clause_is_replaced():
    conversation = Conversation()
    conversation.say(f"I'm at 3 life. {MISSPELT}. {DIES}", f"I mean {SHOCK}")
    assert texts(conversation) == [f"I'm at 3 life. {SHOCK}. {DIES}"]


def test_the_whole_call_can_be_told_anew():
    anew = f"{SHOCK}. {DIES}"
    conversation = Conversation()
    conversation.say("his Grizzly Bears zorble about", "Shock goes zorbling", DIES, f"I mean {anew}")
    assert texts(conversation) == [anew]
    assert conversation.reply().value is True


def test_a_retelling_that_drops_a_card_does_not_replace_the_call():
    answer = ask("he has Blood Artist, which zorbles", MISSPELT, DIES, f"I mean {SHOCK}. {DIES}")
    assert answer.outcome == "unclear"


def test_i_mean_corrects_a_card_that_was_understood():
    conversation = Conversation()
    conversation.say(SHOCK, DIES, "I mean Lightning Bolt")
    assert texts(conversation) == ["I cast Lightning Bolt on his Grizzly Bears", DIES]


@pytest.mark.parametrize(
    "later",
    [
        ("I cast Lightning Bolt on his Grizzly Bears",),
        ("my opponent casts Shock on his Grizzly Bears",),
        ("can I cast Shock on his Grizzly Bears?",),
        ("I'm at 3 life", SHOCK),
        ("I mean, does it die?",),
        ("9",),
    ],
)
def test_an_unrelated_message_clears_nothing(later):
    answer = ask(MISSPELT, *later)
    assert answer.outcome == "unclear"
    assert MISSPELT in answer.text


def test_a_clause_that_cannot_be_followed_is_quoted():
    answer = ask("I cast it on his Grizzly Bears", DIES)
    assert answer.outcome == "unclear"
    assert "“I cast it on his Grizzly Bears”" in answer.text
    assert ask("I cast it on his Grizzly Bears", DIES, f"I mean {SHOCK}").value is True


@pytest.mark.parametrize(("size", "dies"), [("3/3", False), ("a 1/1", True)])
def test_a_bare_size_answers_what_was_needed(size, dies):
    story = ("I cast Shock on his creature", DIES)
    assert (ask(*story).outcome, ask(*story).exit_code) == ("needs", 3)
    assert ask(*story, size).value is dies


def test_why_adds_the_steps_to_the_same_answer():
    answer = ask(SHOCK, DIES, "why?")
    assert answer.value is True
    assert "Shock deals 2 damage to Grizzly Bears." in [each["text"] for each in answer.data["steps"]]
    assert "steps" not in ask(SHOCK, "why", DIES).data


# Look-ups.


@pytest.mark.parametrize(
    ("question", "start", "rules"),
    [
        ("rule 702.19", "Trample: Once its blockers", ("702.19",)),
        ("what is trample?", "Trample: Once its blockers", ("702.19",)),
        ("what is ward?", "Ward: When it becomes the target", ("702.21",)),
        ("what does Shock do?", "Shock: {R}, Instant.", ()),
    ],
)
def test_a_look_up_plays_no_game(question, start, rules):
    answer = ask(SHOCK, question)
    assert (answer.text[: len(start)], answer.rules) == (start, rules)
    assert (answer.outcome, answer.data["scenario"], answer.data["state"]) == ("answered", None, None)


def test_the_story_goes_on_after_a_look_up():
    assert ask(SHOCK, "rule 702.19", DIES).value is True


def test_a_look_up_that_finds_nothing_is_undecided():
    assert ask("rule 999.9").outcome == "undecided"
    assert "`judge cards update`" in ask("is Shock legal in Modern?").text


@pytest.mark.parametrize(
    ("language", "message", "text"),
    [
        ("en", say("effect.lose_life", player="Player", amount=2, life=18), "You lose 2 life (now 18)."),
        ("en", say("reply.turn", player="Player"), "It is your turn."),
        ("en", say("reply.turn", player="Opponent"), "It is your opponent's turn."),
        ("en", say("attempt.pass", players=["Player"]), "You pass"),
        ("en", say("reply.no_block", player="Ann"), "Ann does not block"),
        ("fr", say("reply.turn", player="Player"), "C'est votre tour."),
        ("fr", say("reply.no_block", player="Player"), "Vous ne bloquez pas"),
        ("fr", say("effect.damage", source="Choc", amount=2, to="Player"), "Choc vous inflige 2 blessures."),
    ],
)
def test_the_speaker_is_you(language, message, text):
    reply = Reply(outcome="answered", language=language, seats=("Player", "Opponent"))
    assert Addressed(Catalogue(language), reply).sentence(message) == text
