"""Instructions that set cards apart and come back to them."""

import pytest
from playing import play
from tricks import RESOLVE, answer, cast, check, scenario


def test_the_rest_is_what_was_not_picked():
    check(
        "Look at the top three cards of your library. You may reveal an Ox card from among them and put it "
        "into your hand. Put the rest into your graveyard.",
        [cast(), answer("Ox"), RESOLVE],
        {"zones": {"Ann": {"hand": ["Ox"], "graveyard": ["Cub", "Relic", "Trick"], "library": ["Doom"]}}},
        ann={"library": ["Cub", "Ox", "Relic", "Doom"]},
    )


def test_a_card_put_back_is_not_among_the_rest():
    check(
        "Look at the top three cards of your library. Put one of them on top of your library and the rest "
        "into your graveyard. Draw a card.",
        [cast(), answer("Relic"), RESOLVE],
        {"zones": {"Ann": {"hand": ["Relic"], "library": ["Doom"]}}},
        ann={"library": ["Cub", "Ox", "Relic", "Doom"]},
    )


def test_revealing_stops_at_the_first_card_that_fits():
    check(
        "Reveal cards from the top of your library until you reveal an Ox card. Put that card onto the "
        "battlefield and the rest into your graveyard.",
        [cast(), RESOLVE],
        {"zones": {"Ann": {"battlefield": ["Ox"], "graveyard": ["Cub", "Trick"], "library": ["Relic"]}}},
        ann={"library": ["Cub", "Ox", "Relic"]},
    )


JAILER = "When this artifact enters, exile target Ox until this artifact leaves the battlefield."


def test_exile_until_returns_without_the_stack():
    gone = {"expect": {"zones": {"Bob": {"exile": ["Ox"]}}}}
    check(
        JAILER,
        [cast(), RESOLVE, gone, cast("Doom", targets=["Trick"]), {"resolve": "top"}],
        {"stack": [], "zones": {"Bob": {"battlefield": ["Ox"]}}},
        ann={"hand": ["Doom"]},
        bob={"battlefield": ["Ox"]},
        kind="Artifact",
    )


def test_exile_until_does_nothing_once_the_source_is_gone():
    check(
        JAILER,
        [cast(), {"resolve": "top"}, cast("Doom", targets=["Trick"]), RESOLVE],
        {"cards": {"Ox": {"zone": "battlefield", "tapped": True}}},
        ann={"hand": ["Doom"]},
        bob={"battlefield": [{"card": "Ox", "tapped": True}]},
        kind="Artifact",
    )


def test_an_exiled_card_may_be_played_only_for_a_while():
    check(
        "Exile the top two cards of your library. You may cast those cards this turn.",
        [
            cast(),
            RESOLVE,
            cast("Cub"),
            RESOLVE,
            cast("Ox", at={"turn": 3, "step": "precombat_main"}, ruling="illegal"),
        ],
        {"zones": {"Ann": {"battlefield": ["Cub"], "exile": ["Ox"]}}},
        ann={"library": ["Cub", "Ox", "Relic"]},
    )


def test_one_player_makes_the_piles_and_another_picks():
    check(
        "Reveal the top three cards of your library. An opponent separates those cards into two piles. Put "
        "one pile into your hand and the other into your graveyard.",
        [cast(), answer(["Ox"], "Bob"), answer("Cub"), RESOLVE],
        {"zones": {"Ann": {"hand": ["Cub", "Relic"], "graveyard": ["Ox", "Trick"]}}},
        ann={"library": ["Cub", "Ox", "Relic"]},
    )


def test_a_chosen_name_is_looked_for():
    check(
        "Choose a creature card name. Target opponent discards all cards with that name.",
        [cast(targets=["Bob"]), answer("Ox"), RESOLVE],
        {"zones": {"Bob": {"hand": ["Cub"]}}},
        bob={"hand": ["2 Ox", "Cub"]},
    )


def test_a_card_is_cast_as_the_spell_resolves_and_then_exiled():
    check(
        "You may cast target instant card from your graveyard without paying its mana cost. If that spell "
        "would be put into a graveyard, exile it instead.",
        [cast(targets=["Doom"]), answer(True), RESOLVE],
        {"zones": {"Ann": {"exile": ["Doom"]}, "Bob": {"graveyard": ["Ox"]}}},
        ann={"graveyard": ["Doom"]},
        bob={"battlefield": ["Ox"]},
    )


@pytest.mark.parametrize(("casts", "zone"), [(True, "graveyard"), (False, "battlefield")])
def test_a_copy_of_a_card_is_cast_or_vanishes(casts, zone):
    check(
        "Exile target instant card from a graveyard and copy it. You may cast the copy.",
        [cast(targets=["Doom"]), answer(casts), RESOLVE],
        {"zones": {"Ann": {"exile": ["Doom"], "graveyard": ["Trick"]}, "Bob": {zone: ["Ox"]}}},
        ann={"graveyard": ["Doom"]},
        bob={"battlefield": ["Ox"]},
    )


def test_a_card_cast_by_leave_is_exiled_afterwards():
    check(
        "Choose an instant card in your graveyard. You may cast it this turn. If that spell would be put "
        "into your graveyard, exile it instead.",
        [cast(), RESOLVE, cast("Doom", targets=["Ox"]), RESOLVE],
        {"zones": {"Ann": {"exile": ["Doom"]}, "Bob": {"graveyard": ["Ox"]}}},
        ann={"graveyard": ["Doom"]},
        bob={"battlefield": ["Ox"]},
    )


def test_a_face_down_card_is_undecided_only_where_it_matters():
    text = "Exile the top card of your library face down. You gain 1 life for each {}card in exile."
    check(text.format(""), [cast(), RESOLVE], {"life": {"Ann": 21}}, ann={"library": ["Ox"]})
    asking = scenario(text.format("creature "), [cast(), RESOLVE], ann={"library": ["Ox"]})
    assert "face down" in play(asking)["error"]


def test_a_card_is_taken_from_each_graveyard():
    check(
        "Exile an Ox card from each graveyard.",
        [cast(), RESOLVE],
        {"zones": {"Ann": {"exile": ["Ox"]}, "Bob": {"exile": ["Ox"]}}},
        ann={"graveyard": ["2 Ox"]},
        bob={"graveyard": ["Ox", "Cub"]},
    )


def test_it_can_be_the_other_card():
    check(
        "Reveal the top two cards of your library. Put one of them into your hand and the other onto the "
        "battlefield. Tap it.",
        [cast(), answer("Cub"), RESOLVE],
        {"cards": {"Ox": {"zone": "battlefield", "tapped": True}}},
        ann={"library": ["Ox", "Cub"]},
    )


@pytest.mark.parametrize(("reply", "life"), [(False, 27), ("Ox", 20)])
def test_a_card_not_taken_is_not_confused_with_the_rest(reply, life):
    check(
        "Reveal the top two cards of your library. "
        "You may put an Ox card from among them into your hand. Put "
        "the rest into your graveyard. If you didn't put a card into your hand this way, you gain 7 life.",
        [cast(), answer(reply), RESOLVE],
        {"life": {"Ann": life}},
        ann={"library": ["Ox", "Cub"]},
    )
