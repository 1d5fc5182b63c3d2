"""General questions that are told by their words in any order."""

import pytest
from asking import says

from judge import api
from judge.render.catalogue import entries
from judge.talk import topics

LISTED = topics._listed()


@pytest.mark.parametrize(
    ("call", "value", "rule"),
    [
        ("what life total do we start at in EDH?", 40, "103.4c"),
        ("how many cards do I keep after two mulligans?", 5, "103.5"),
        ("On commence à combien de points de vie ?", 20, "103.4"),
        ("Is a 12 card sideboard legal?", True, "100.4a"),
        ("Is a 16 card sideboard legal?", False, "100.4a"),
        ("does anybody get priority in the untap step?", False, "502.4"),
        ("Le lien de vie marche sur les blessures hors combat ?", True, "702.15b"),
    ],
)
def test_a_figure_of_the_rule_book_comes_with_its_rule(call, value, rule):
    answer = api.ask(call)
    assert (type(answer.value), answer.value) == (type(value), value)
    assert rule in answer.rules


def test_what_a_game_can_show_is_played():
    says("Can I attack one of my opponent's creatures directly?", False)


@pytest.mark.parametrize(
    "call",
    [
        "Is a 12 card sideboard not legal?",
        "what life total do we start at in zorble?",
        "how many cards do I keep after two mulligans with hexproof?",
    ],
)
def test_a_word_that_could_matter_keeps_a_question_out(call):
    assert api.ask(call).outcome != "answered"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_topic_has_its_words_and_its_answer(language):
    groups = {group for each in LISTED.topic.values() for group in (*each.needs, *each.allows)}
    assert groups <= LISTED.words[language].keys()
    assert {key for key, each in LISTED.topic.items() if not each.example} == entries(
        language, "topic"
    ).keys()


@pytest.mark.parametrize("example", sorted({each.example for each in LISTED.topic.values()} - {""}))
def test_every_example_is_answered(example):
    assert api.ask(example).outcome == "answered"
