"""Changes of type, colour and size, copies, and the conditions and durations that they come with."""

import pytest
from duel import aura, creature, enchantment, holds, instant

from judge.games.magic.oracle.lines import read
from judge.games.magic.ruleset import grammar


def types_of(answer, player):
    return [sorted(each["types"]) for each in answer["state"]["players"][player]["battlefield"]]


def test_a_land_becomes_a_creature_and_is_still_a_land():
    text = "{1}: This land becomes a 4/1 red Goat creature with haste until end of turn. It's still a land."
    answer = holds(
        {"Crag": {"type": "Land", "text": text}},
        "battlefield: [Crag]",
        "",
        """player: Ann, activate: Crag
        resolve: all
        expect: {cards: {Crag: {power: 4, colors: [red], has: [haste]}}}""",
    )
    assert types_of(answer, "Ann") == [["Creature", "Land"]]


def test_what_it_is_given_is_not_lost_with_its_other_abilities():
    holds(
        {
            "Hex": aura(
                "Enchanted creature is a blue Bird with base power and toughness 0/1 and flying,"
                " and loses all other abilities."
            )
        },
        "battlefield: [Ox, {card: Hex, attached_to: Ox}]",
        "",
        "expect: {cards: {Ox: {power: 0, colors: [blue], has: [flying]}}}",
    )


def test_a_colour_of_your_choice_is_asked_for():
    holds(
        {"Favor": instant("Target Bear gains protection from the color of your choice until end of turn.")},
        "battlefield: [Cub], hand: [Zap, Favor]",
        "",
        """player: Ann, cast: Zap, targets: [Cub]
        player: Ann, cast: Favor, targets: [Cub]
        player: Ann, choose: red
        resolve: all
        expect: {cards: {Cub: {zone: battlefield}}}""",
    )


def test_a_duration_covers_each_half_of_its_sentence():
    holds(
        {"Tilt": instant("Target Bear gets +1/+1 and target Ox gets -1/-1 until end of turn.")},
        "battlefield: [Cub, Ox], hand: [Tilt]",
        "",
        """player: Ann, cast: Tilt, targets: [Cub, Ox]
        resolve: all
        expect: {cards: {Cub: {power: 3}, Ox: {power: 2}}}
        go_to: {turn: 2, step: upkeep}
        expect: {cards: {Cub: {power: 2}, Ox: {power: 3}}}""",
    )


def test_a_copy_enters_with_its_exceptions_and_the_original_s_entering():
    holds(
        {
            "Mime": creature(
                "You may have this creature enter as a copy of any non-Wall creature on the battlefield,"
                " except it's 7/7 and it has reach."
            ),
            "Herd": creature(
                "Herd's power and toughness are each equal to the number of lands you"
                " control.\nThis creature enters tapped."
            ),
        },
        "hand: [{card: Mime, id: mime}]",
        "battlefield: [Herd, Forest, Ox]",
        """player: Ann, cast: Mime
        player: Ann, choose: Herd
        resolve: all
        expect: {cards: {mime: {power: 7, tapped: true, has: [reach]}}}""",
    )


def test_a_land_enters_tapped_unless_life_is_paid():
    cards = {
        "Ford": {
            "type": "Land",
            "text": "As this land enters, you may pay 1 life. If you don't, it enters tapped.",
        }
    }
    for answer, tapped, life in (("yes", "false", 19), ("no", "true", 20)):
        holds(
            cards,
            "hand: [Ford]",
            "",
            f"""player: Ann, play: Ford
            player: Ann, choose: {answer}
            expect: {{life: {{Ann: {life}}}, cards: {{Ford: {{tapped: {tapped}}}}}}}""",
        )


def test_a_condition_is_asked_of_each_member_of_a_group():
    holds(
        {"Rest": enchantment("Each creature gets +0/+3 as long as it's untapped.")},
        "battlefield: [Rest, Cub, {card: Ox, tapped: true}]",
        "",
        "expect: {cards: {Cub: {toughness: 5}, Ox: {toughness: 5}}}",
    )


@pytest.mark.parametrize(
    "text",
    [
        "This creature has ward {X}, where X is the number of Oxen you control.",
        "Enchanted creature has flying. It loses all other abilities.",
        "Enchanted creature is the color of your choice.",
        "Prevent all damage that would be dealt by a source of your choice.",
        "As long as you control an Ox, this creature gets +1/+1. It has flying.",
    ],
)
def test_a_static_ability_that_would_ask_or_is_unclear_is_not_read(text):
    assert read(grammar(), text, "line").abilities is None


def test_a_keyword_that_cannot_be_had_is_not_gained_later():
    holds(
        {
            "Mire": enchantment(
                "Bears lose flying and can't have or gain flying.\nCreatures with flying get +2/+0."
            ),
            "Lift": instant("Creatures gain flying until end of turn."),
        },
        "battlefield: [Mire, Cub, Ox], hand: [Lift]",
        "",
        """player: Ann, cast: Lift
        resolve: all
        expect: {cards: {Cub: {power: 2}, Ox: {power: 5}}}""",
    )


def test_a_keyword_counter_has_a_timestamp():
    cards = {
        "Blank": instant("Target creature loses all abilities until end of turn."),
        "Wing": instant("Put a flying counter on target creature."),
        "Sky": enchantment("Creatures with flying get +2/+0."),
    }
    for last, first, power in (("Blank", "Wing", 2), ("Wing", "Blank", 4)):
        holds(
            cards,
            "battlefield: [Sky, Cub], hand: [Blank, Wing]",
            "",
            f"""player: Ann, cast: {last}, targets: [Cub]
            player: Ann, cast: {first}, targets: [Cub]
            resolve: all
            expect: {{cards: {{Cub: {{power: {power}}}}}}}""",
        )


def test_a_change_can_reach_cards_in_other_zones():
    text = (
        "Creatures you control are Elves. The same is true for creature spells you"
        " control and creature cards you own that aren't on the battlefield."
    )
    holds(
        {
            "Pact": enchantment(text),
            "Call": instant("Return target Elf card from your graveyard to your hand."),
        },
        "battlefield: [Pact], hand: [Call], graveyard: [Ox]",
        "",
        """player: Ann, cast: Call, targets: [Ox]
        resolve: all
        expect: {zones: {Ann: {hand: [Ox]}}}""",
    )


def test_activated_abilities_are_taken_from_cards():
    holds(
        {
            "Slime": creature(
                "This creature has all activated abilities of all Bear cards in your graveyard."
            ),
            "Shade": creature("{1}: This creature gets +3/+3 until end of turn."),
        },
        "battlefield: [Slime], graveyard: [Shade]",
        "",
        """player: Ann, activate: Slime
        resolve: all
        expect: {cards: {Slime: {power: 5}}}""",
    )


def test_a_change_to_a_spell_stays_with_its_permanent():
    holds(
        {"Dye": instant("Target creature spell becomes blue.")},
        "hand: [Cub, Dye]",
        "",
        """player: Ann, cast: Cub
        player: Ann, cast: Dye, targets: [Cub]
        resolve: all
        expect: {cards: {Cub: {zone: battlefield, colors: [blue]}}}""",
    )


def test_a_card_gives_itself_flash_while_it_is_in_the_hand():
    cards = {"Elf": creature("This spell has flash as long as you control an Ox.")}
    holds(cards, "hand: [Elf], battlefield: [Ox]", "", "player: Ann, cast: Elf, at: end, ruling: legal")
    holds(cards, "hand: [Elf]", "", "player: Ann, cast: Elf, at: end, ruling: illegal")


def test_it_loses_all_other_abilities_in_a_clause_of_its_own():
    holds(
        {"Hex": aura("Enchanted creature has reach, and it loses all other abilities.")},
        "battlefield: [Ox, {card: Hex, attached_to: Ox}]",
        "",
        "expect: {cards: {Ox: {has: [reach]}}}",
    )
