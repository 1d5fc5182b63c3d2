"""All that the guide shows a model works."""

import json
import re
from typing import get_args

import jsonschema
import pytest
from restatements import heard

from judge import api
from judge.games.magic.cards.defined import define
from judge.kernel.setup import CardSetup
from judge.talk.restating import form, stand_ins
from judge.talk.restating.prompt import guide

EXAMPLES = re.findall(r"^Call: (.*)\n(.*)$", guide(), re.MULTILINE)
VALUES = ["Player", 3, "Opponent", True, 2]
TEXTS = re.search(r"with any numbers: (.*) It may follow (.*) Or it is: (.*)", guide())


@pytest.mark.parametrize(("example", "value"), list(zip(EXAMPLES[:-1], VALUES, strict=True)))
def test_an_example_is_answered_at_the_first_try(model, example, value):
    call, reply = example
    jsonschema.validate(json.loads(reply), form.schema())
    answer = heard(model, ["frobble frobble", call], reply)
    assert (answer.value, len(model.requests)) == (value, 1)


def test_the_last_example_declines(model):
    call, reply = EXAMPLES[-1]
    model.says(reply)
    assert "could not make sense of “glimped up”" in api.ask(call, model="mock").text


def test_it_teaches_every_kind_of_question():
    taught = set(re.findall(r"\w+", guide().partition("# Question")[2]))
    assert {*get_args(form.Kind), *form.Question.__struct_fields__} <= taught


def stand_in_texts():
    """The first of each choice of words."""
    effects, lasting = (
        re.sub(r"(?<=[a-z])/[\w ]+?(?=[./]| creature| target| all| deals)| \(or:.*?\)", "", TEXTS[at])
        for at in (1, 3)
    )
    leads = [re.sub(r"/\w+", "", each) for each in re.findall(r'"(.*?)"', TEXTS[2])]
    return [*effects.split(" | "), *lasting.split(" | "), *(f"{each}draw a card." for each in leads)]


@pytest.mark.parametrize("text", stand_in_texts())
def test_a_stand_ins_text_is_allowed_and_read(text):
    kind = (
        "Instant" if text in TEXTS[1] or ":" not in text else "Planeswalker" if "+1:" in text else "Artifact"
    )
    kind = "Artifact" if re.match("When|At the|Enchanted|Creatures|This creature", text) else kind
    stand_ins.vet("it", form.StandIn(kind, text=text))
    assert "Unread" not in repr(define(CardSetup(name="it", details={"type": kind, "text": text})))
