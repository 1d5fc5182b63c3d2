"""What "it", "that card" and "other" stand for, and which sentences a condition reaches."""

import pytest
from tricks import RESOLVE, answer, cast, check

from judge.games.magic.model.effects import Tap
from judge.games.magic.model.filters import CREATURE, all_of
from judge.games.magic.model.refs import OTHER, Each
from judge.games.magic.oracle import lines
from judge.games.magic.ruleset import grammar


def reading(text):
    return lines.read(grammar(), text, "line").abilities


@pytest.mark.parametrize(
    ("text", "spelled_out"),
    [
        (
            "Whenever you cast a spell that targets this creature, put two oil counters on it.",
            "Whenever you cast a spell that targets this creature, put two oil counters on this creature.",
        ),
        (
            "Whenever an Ox dealt damage by equipped creature this turn dies, exile that card.",
            "Whenever an Ox dealt damage by equipped creature this turn dies, exile it.",
        ),
        (
            "Whenever an Ox dealt damage by enchanted creature this turn dies, untap that creature.",
            "Whenever an Ox dealt damage by enchanted creature this turn dies, untap enchanted creature.",
        ),
        (
            "Whenever an Ox attacks, create a 7/7 red Ogre creature token unless that creature's controller "
            "pays {7}.",
            "Whenever an Ox attacks, create a 7/7 red Ogre creature token unless that Ox's controller "
            "pays {7}.",
        ),
        (
            "{7}: Search your library for an Ox card with power X, where X is the sacrificed Ox's power. "
            "Exile that card.",
            "{7}: Search your library for an Ox card with power X, where X is the sacrificed Ox's power. "
            "Exile it.",
        ),
        (
            "{7}: Target Ox deals 7 damage to target Elf. Then tap it.",
            "{7}: Target Ox deals 7 damage to target Elf. Then tap that Ox.",
        ),
        (
            "If a triggered ability of an Ox or another Elf you control triggers, it triggers an additional "
            "time.",
            "If a triggered ability of an Ox you control or another Elf you control triggers, it triggers an "
            "additional time.",
        ),
        (
            "When this creature attacks, exile it at end of combat, then return it to the battlefield.",
            "When this creature attacks, at end of combat, exile it, then return it to the battlefield.",
        ),
    ],
)
def test_it_reads_as_when_spelled_out(text, spelled_out):
    assert reading(text) and reading(text) == reading(spelled_out)


@pytest.mark.parametrize(
    "text",
    [
        "{7}: Tap each attacking creature and Equipment you control.",
        "{7}: An opponent chooses target Ox they control. Tap it.",
        "When this creature enters, if it's red, any opponent may mill a card. If they do, scry 7.",
        "{7}: Destroy target permanent. If an Ox was destroyed this way, you gain 7 life. Otherwise, its "
        "controller mills a card.",
        "{7}: Exile all cards from your hand. Put all other cards exiled with this artifact into your hand.",
        "{7}: Exile target card from a graveyard. If it was an Ox card, scry 7. If it was an Elf card, mill "
        "a card. Otherwise, you gain 7 life.",
    ],
)
def test_what_could_be_misread_is_refused(text):
    assert reading(text) is None


def test_an_adjective_stops_where_the_noun_is_said_again():
    check(
        "Destroy each tapped creature or Ox creature.",
        [cast(), RESOLVE],
        {"zones": {"Bob": {"battlefield": ["Cub"]}}},
        bob={"battlefield": ["Cub", "Ox"]},
    )


def test_a_second_condition_is_not_inside_the_first():
    check(
        "Reveal the top card of your library. If it's a land card, create a Food token. If it's an Ox card, "
        "put that card into your hand.",
        [cast(), RESOLVE],
        {"zones": {"Ann": {"hand": ["Ox"], "battlefield": 0}}},
        ann={"library": ["Ox"]},
    )


@pytest.mark.parametrize("fallback", ["Otherwise", "If you don't put the card onto the battlefield"])
@pytest.mark.parametrize(("top", "answers"), [("Cub", []), ("Ox", [answer(False)])])
def test_the_fallback_is_for_a_card_that_stays_for_any_reason(fallback, top, answers):
    check(
        "Look at the top card of your library. If it's an Ox card, you may put it onto the battlefield. "
        f"{fallback}, put it into your graveyard.",
        [cast(), *answers, RESOLVE],
        {"zones": {"Ann": {"graveyard": [top, "Trick"]}}},
        ann={"library": [top]},
    )


def test_a_sentence_with_its_own_target_is_not_under_an_earlier_if():
    check(
        "If you control an Ox, create a Food token. Target creature deals 3 damage to its controller.",
        [cast(targets=["Cub"]), RESOLVE],
        {"life": {"Bob": 17}},
        bob={"battlefield": ["Cub"]},
    )


def test_declining_an_instead_leaves_the_first_instruction():
    check(
        "Tap target creature. If it's an Ox, you may exile it instead.",
        [cast(targets=["Ox"]), answer(False), RESOLVE],
        {"cards": {"Ox": {"tapped": True}}},
        bob={"battlefield": ["Ox"]},
    )


def test_a_coin_that_is_not_flipped_is_not_lost():
    check(
        "You may flip a coin. If you lose the flip, you lose 7 life.",
        [cast(), answer(False), RESOLVE],
        {"life": {"Ann": 20}},
    )


def test_each_player_goes_by_their_own_chosen_type():
    check(
        "Each player chooses a creature type and exiles all cards of that type from their graveyard.",
        [cast(), answer("Ox"), answer("Bear", "Bob"), RESOLVE],
        {"zones": {"Ann": {"exile": ["Ox"]}, "Bob": {"exile": ["Cub"]}}},
        ann={"graveyard": ["Cub", "Ox"]},
        bob={"graveyard": ["Cub", "Ox"]},
    )


def test_untapping_all_is_possible_when_some_are_untapped():
    check(
        "You may untap all Oxen and Bears.",
        [cast(), answer(True), RESOLVE],
        {"cards": {"Ox": {"tapped": False}}},
        ann={"battlefield": ["Cub", {"card": "Ox", "tapped": True}]},
    )


def test_other_creatures_are_not_those_other_than_a_spell():
    (ability,) = reading("Whenever you cast an Ox spell, tap each other creature.")
    assert ability.effect == Tap(Each(all_of(OTHER, CREATURE)))
