"""Lines made at random from the grammar itself end in a ruling or a refusal, and a refusal costs nothing."""

import random

import pytest
from calling import Call

from judge.talk.draft import as_yaml
from judge.talk.sentences import grammar

WRITTEN = {
    "player": ["Ann", "Bob", "I", "Cleo"],
    "whose": ["Ann's", "my"],
    "name": [
        "Shock",
        "Grizzly Bears",
        "2/2",
        "it",
        "Bob",
        "Forest",
        "Soldier token",
        "land",
        "Shock#2",
        "Blorp",
    ],
    "plural": ["3/3s", "Forests"],
    "number": ["0", "1", "two", "5000"],
    "signed": ["+1", "-2"],
    "word": ["flashback", "+1/+1"],
    "step_name": ["upkeep", "end step", "cleanup"],
    "size": ["2/2", "-1/0"],
    "counter_kind": ["+1/+1"],
    "token_words": ["1/1 white Soldier", "zz"],
    "source's": ["Shock's"],
    "spell_as_verb": ["shocks"],
    "loyalty_as_verb": ["+1s"],
}
DEEP = 5


def made(chance, symbol, depth=0):
    rules = grammar.rules().get(symbol)
    if symbol == "thing" and (depth > DEEP or chance.random() < 0.7):
        symbol, rules = "name", None
    if symbol in WRITTEN and (not rules or depth > DEEP or chance.random() < 0.8):
        return chance.choice(WRITTEN[symbol])
    return " ".join(spelt(chance, chance.choice(rules).pattern, depth + 1))


def spelt(chance, pattern, depth):
    for part in pattern:
        if isinstance(part, frozenset):
            yield chance.choice(sorted(part))
        elif isinstance(part, str):
            yield made(chance, part, depth)
        elif isinstance(part, tuple) and (() not in part or (depth <= DEEP and chance.random() < 0.4)):
            yield from spelt(chance, chance.choice(part), depth)


@pytest.mark.parametrize("seed", range(12))
def test_a_call_of_random_lines(seed):
    chance, call = random.Random(seed), Call("Ann attacks Bob with two 2/2s\nAnn casts Shock on Bob")
    for _ in range(12):
        line = made(chance, chance.choice(["action", "action", "step", "position", "facts", "deed"]))
        before = as_yaml(call.session.draft)
        if call.say(line).startswith("! "):
            assert as_yaml(call.session.draft) == before, line
