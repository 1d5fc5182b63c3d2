"""No message of up to 4,000 characters is a fault of the judge's own."""

from hypothesis import given, settings
from hypothesis import strategies as st
from random_games import quick

from judge import api

LONGEST = 4_000
slow = settings(quick, max_examples=max(1, quick.max_examples // 8))
"""A long message can use up the judge's whole allowance of time."""


def one_of(options):
    return st.sampled_from(options.split("|"))


def phrase(*parts):
    return st.tuples(*parts).map(" ".join)


PLAYER = one_of("I|he|she|my opponent|Tom|we|nobody")
THING = one_of(
    "it|them|him|me|his face|my guy|the other one|a token|his 0/0|two 2/2s|0 creatures|my commander"
    "|the trigger|Grizzly Bears|his Blood Artist|Nissa Revane|Lightning Greaves|Humility|a Forest|Shock"
    "|Wrath of God|Earthquake"
)
AMOUNT = phrase(one_of("0|1|-3|21|X|999999999"), one_of("life|damage|cards|mana|+1/+1 counters|poison"))
TIME = one_of("|||in response|last turn|next turn|during my upkeep|after blocks|twice|at end of turn")
CLAUSE = st.one_of(
    phrase(
        PLAYER,
        one_of("cast|have|sacrifice|discard|attack with|block with|activate|counter|Bolt"),
        THING,
        TIME,
    ),
    phrase(PLAYER, one_of("cast Shock on|cast Doom Blade on|equip Lightning Greaves to|block"), THING, TIME),
    phrase(PLAYER, one_of("have|gain|lose|take|draw|pay"), AMOUNT, TIME),
    phrase(THING, one_of("dies|resolves|triggers|is tapped|has flying|is my commander|gets +3/+3"), TIME),
    one_of(
        "je lance Choc sur ses Grizzlis|il bloque|j'attaque avec tout|il est à 0|he says it dies|no blocks"
    ),
)
QUESTION = st.one_of(
    phrase(one_of("does|why does|how many times does"), THING, one_of("die?|trigger?|resolve?|untap?")),
    phrase(
        one_of("how big is|where is|who controls|can I cast|can he block|how much is"), THING, one_of("?")
    ),
    one_of("|what happens?|who wins?|is that legal?|who is right?|which resolves first?|ça marche ?"),
)
JOINT = one_of(". |. |. |, | and | then | so | if |\n| (|) ")
STORY = st.lists(st.tuples(CLAUSE, JOINT).map("".join), min_size=1, max_size=4).map("".join)
NOISE = st.text(min_size=1, max_size=30) | one_of("(|[[|9|{G}|1/1 |'s |it |Bears, |a.|?|\ud800|\x00")


def replies(message):
    """Under `JUDGE_DEBUG`, as here, a fault is raised."""
    answer = api.ask(message[:LONGEST])
    assert answer.outcome in ("answered", "unclear", "needs", "undecided")
    assert not answer.data.get("internal")
    assert answer.text


@settings(quick, max_examples=5 * quick.max_examples)
@given(STORY, QUESTION)
def test_clauses_that_make_sense_in_an_order_that_may_not(story, question):
    replies(story + question)


@slow
@given(STORY, QUESTION)
def test_a_story_repeated_up_to_the_limit(story, question):
    replies(story * ((LONGEST - len(question)) // len(story)) + question)


@slow
@given(st.lists(NOISE | CLAUSE, min_size=1, max_size=5).map("".join))
def test_noise_repeated_up_to_the_limit(text):
    replies(text * LONGEST)
