"""Cutting a message into sentences and words, its language, and slips of the keys."""

import pytest

from judge.talk.lexicon import lexicon
from judge.talk.spelling import is_slip
from judge.talk.words import language_of, sentences


def cut(message, language="en"):
    return list(sentences(message, lexicon(language).short))


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("I Shock his 2/2", "i shock his 2/2"),
        ("two 1/1s get +2/+0 or −1/−1", "two 1/1s get +2/+0 or -1/-1"),
        ("pay {2}{R}", "pay {2}{r}"),
        ("X=3", "x = 3"),
        ("he doesn't block", "he does not block"),
        ("he doesn’t block", "he does not block"),
        ("Tom's Bears", "tom 's bears"),
        ("[[Grizzly Bears]]", "grizzly bears"),
        ("Colère de DIEU", "colere de dieu"),
    ],
)
def test_words(message, words):
    (sentence,) = cut(message)
    assert [each.text for each in sentence.words] == words.split()


@pytest.mark.parametrize(
    ("message", "asks"),
    [
        ("I attack. He blocks! Does it die?", [False, False, True]),
        ("I attack\nhe blocks", [False, False]),
        ("does it die!?", [True]),
        ("elle meurt ?", [True]),
        ("I attack... he blocks", [False]),
        ("", []),
        (" ?! ", []),
    ],
)
def test_sentences_and_which_of_them_ask(message, asks):
    assert [each.asks for each in cut(message)] == asks


def test_a_word_keeps_its_place_and_its_capital():
    message = "je lance  Éclair explosif"
    (sentence,) = cut(message, "fr")
    assert [message[each.start : each.end] for each in sentence.words] == message.split()
    assert [each.capital for each in sentence.words] == [False, False, True, False]


@pytest.mark.parametrize(
    ("message", "usual", "language"),
    [
        ("I cast Colère de Dieu and he has a token", "fr", "en"),
        ("je lance Wrath of God et il a un jeton", "en", "fr"),
        ("est ce que ca marche", "en", "fr"),
        ("4/4", "en", "en"),
        ("4/4", "fr", "fr"),
    ],
)
def test_the_language_is_told_from_the_small_words(message, usual, language):
    assert language_of(message, usual) == language


@pytest.mark.parametrize("written", ["lightnng", "lightnning", "ligthning", "lightming", "lightnin"])
def test_one_slip_is_put_right(written):
    assert is_slip(written, "lightning")


@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("lihgtnnig", "lightning"),
        ("flock", "block"),
        ("black", "block"),
        ("blot", "bolt"),
        ("shock", "shock"),
    ],
)
def test_two_slips_or_another_short_word_are_not(written, word):
    assert not is_slip(written, word)
