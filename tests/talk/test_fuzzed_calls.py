"""Whatever a player types, the judge replies, and its own code does not fail."""

from hypothesis import given
from hypothesis import strategies as st
from random_games import quick

from judge import api

WORDS = (
    "I|he|my|his|it|them|my opponent|Ann|cast|casts|attack with|blocks|have|dies|does|can|is|on|with|and|then"
    "|if|says|Shock|Grizzly Bears|Doom Blade|Silence|a 2/2|token|creature|flying|3|life|how much|what"
    "|in response|je lance|sur|il a|Choc|zorble|I mean|,|.|?|(|)|[[|]]|'s|+1/+1|{G}|\x1b[31m|\ud800|é"
)
MESSAGES = (
    "I cast Shock on his Grizzly Bears|I kast Shock on his creature|he casts Doom Blade on it in response"
    "|I attack with a 3/3|he blocks|does it die?|can I do that?|what happens?|what is ward?|rule 702.19"
    "|undo|why|1|2|3|yes|no|my turn|4/4|Grizzly Bears|I mean Shock|I mean cast|je veux dire il a Grizzlis|"
)
SOUP = st.lists(st.sampled_from(WORDS.split("|")), min_size=1, max_size=12).map(" ".join)
PLAIN = st.sampled_from(MESSAGES.split("|"))


def replies(messages):
    answer = api.ask(messages)
    data = answer.data
    assert "internal" not in data
    assert answer.text
    assert (data["answer"] is not None) == (answer.outcome == "answered") == (data["reason"] is None)
    assert len(data["readings"]) <= 3
    return answer


@quick
@given(st.lists(st.text(max_size=60), max_size=3))
def test_any_text(messages):
    replies(messages)


@quick
@given(st.lists(SOUP | PLAIN, min_size=1, max_size=5))
def test_words_of_the_game_in_any_order(messages):
    replies(messages)


@quick
@given(st.lists(PLAIN, max_size=5), SOUP)
def test_undo_leaves_no_trace(messages, withdrawn):
    before, after = replies(messages).data, replies([*messages, withdrawn, "undo"]).data
    assert (after["outcome"], after["state"]) == (before["outcome"], before["state"])


@quick
@given(st.lists(PLAIN, max_size=3), st.lists(PLAIN, max_size=3))
def test_nonsense_is_never_answered_until_it_is_mended(before, after):
    unrelated = [
        each
        for each in after
        if each not in ("undo", "1", "2", "3") and "mean" not in each and "dire" not in each
    ]
    assert replies([*before, "my opponent zorbles my creature", *unrelated]).outcome == "unclear"
