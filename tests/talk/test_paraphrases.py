"""Turns of phrase, and the plainer ones that they come to."""

import re

import pytest

from judge.talk import paraphrases
from judge.talk.senses import vocabulary
from judge.talk.words import sentences


def plainer(text, language="en"):
    (sentence,) = sentences(text, vocabulary(language).short)
    return paraphrases.plainer(sentence, language).words


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("is it legal for my brother to block?", "can my brother block"),
        ("how hard does the big one hit?", "how much damage does the big one deal"),
        ("I chain Shock into Gut Shot", "i cast shock and then cast gut shot"),
        ("I cast Shock", "i cast shock"),
    ],
)
def test_what_is_kept_stands_in_its_new_place(text, plain):
    assert " ".join(word.text for word in plainer(text)) == plain


def test_a_word_that_is_kept_still_points_into_the_message():
    text = "is it legal for Ann to block?"
    name = plainer(text)[1]
    assert (text[name.start : name.end], name.capital) == ("Ann", True)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_number_or_free_word_is_dropped(language):
    for phrase, _, plain in paraphrases._table(language):
        kept = [each for each in paraphrases._ELEMENT.findall(phrase) if each in "_#*" or each[0] == "<"]
        assert all(f"${at}" in plain for at, each in enumerate(kept, 1) if each in "_#*"), phrase


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_value_uses_only_what_its_key_keeps(language):
    for phrase, _, plain in paraphrases._table(language):
        kept = paraphrases._pattern(phrase).groups
        assert all(0 < int(each) <= kept for each in re.findall(r"\$(\d)", plain)), phrase
