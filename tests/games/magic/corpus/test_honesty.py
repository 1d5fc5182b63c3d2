"""The reader skips no word, and reads the bundled cards as they are written in the model."""

import random

from msgspec.structs import replace

from judge.games.magic.cards import bundled
from judge.games.magic.cards.coverage import unread
from judge.games.magic.oracle.faces import read_card
from judge.games.magic.oracle.tokens import paragraphs
from judge.games.magic.ruleset import common_grammar, grammar, meaning


def test_a_meaningless_word_anywhere_makes_the_text_unread(understood):
    chance = random.Random(1)
    missed, tried = [], 0
    for printed, _ in understood(300):
        for place, face in enumerate(printed.faces):
            words = "\n".join(paragraphs(face)).split(" ")
            for cut in chance.sample(range(len(words) + 1), min(3, len(words))):
                spoiled = replace(face, text=" ".join([*words[:cut], "frumious", *words[cut:]]))
                faces = (*printed.faces[:place], spoiled, *printed.faces[place + 1 :])
                tried += 1
                if not any(unread(read_card(grammar(), replace(printed, faces=faces)), meaning)):
                    missed.append(spoiled.text)
    assert tried > 500
    assert not missed


def test_what_the_common_grammar_reads_in_full_it_reads_as_the_whole_one_does(understood):
    compared = 0
    for printed, card in understood(600):
        read = read_card(common_grammar(), printed)
        if printed.layout == "normal" and not any(unread(read, meaning)):
            compared += 1
            assert read == card
    assert compared > 300


def test_bundled_cards_agree_with_their_oracle_text(store):
    compared, different = 0, {}
    for card in set(bundled.cards().values()):
        read = read_card(grammar(), store.printed(store.matches(card.name)[0].key))
        if not any(unread(read, meaning)):
            compared += 1
            if read != card:
                different[card.name] = (card, read)
    assert compared > 70
    assert not different, sorted(different)
