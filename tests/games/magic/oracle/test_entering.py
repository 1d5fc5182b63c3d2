"""What is chosen, paid or changed as a permanent enters."""

from duel import creature, enchantment, holds, instant, outcome

BANNER = {
    "Banner": enchantment(
        "As this enchantment enters, choose a creature type.\nCreatures of the chosen type get +1/+1."
    )
}


def test_a_permanent_of_the_set_up_takes_its_choice_from_the_top_of_the_script():
    holds(
        BANNER,
        "battlefield: [Banner, Cub, Ox]",
        "",
        """player: Ann, choose: Ox
        expect: {cards: {Cub: {power: 2}, Ox: {power: 4}}}""",
    )


def test_a_choice_that_was_never_made_is_not_guessed():
    assert (
        outcome(BANNER, "battlefield: [Banner, Cub]", "", "expect: {cards: {Cub: {power: 2}}}") == "undecided"
    )


def test_only_the_chosen_option_works():
    text = (
        "As this enchantment enters, choose Sun or Moon.\n• Sun — Bears get +1/+0.\n•"
        " Moon — At the beginning of your end step, you gain 3 life."
    )
    for option, power, life in (("Sun", 3, 20), ("Moon", 2, 23)):
        holds(
            {"Sky": enchantment(text)},
            "hand: [Sky], battlefield: [Cub]",
            "",
            f"""player: Ann, cast: Sky
            player: Ann, choose: {option}
            go_to: {{turn: 2, step: upkeep}}
            expect: {{life: {{Ann: {life}}}, cards: {{Cub: {{power: {power}}}}}}}""",
        )


def test_a_chosen_name_and_a_chosen_player():
    holds(
        {
            "Mark": enchantment(
                "As this enchantment enters, choose a creature card name.\nCreatures with the"
                " chosen name get -1/-1."
            ),
            "Grudge": enchantment(
                "As this enchantment enters, choose an opponent.\nCreatures the chosen player"
                " controls get -1/-0."
            ),
        },
        "hand: [Mark], battlefield: [Grudge, Cub]",
        "battlefield: [Ox]",
        """player: Ann, cast: Mark
        player: Ann, choose: Ox
        resolve: all
        expect: {cards: {Cub: {power: 2}, Ox: {power: 1}}}""",
    )


def test_a_land_that_is_not_paid_for_never_enters():
    text = (
        "If this land would enter, sacrifice a basic Forest instead. If you do, put this land"
        " onto the battlefield. If you don't, put it into its owner's graveyard."
    )
    cards = {"Glade": {"type": "Land", "text": text}}
    for land, zone in (("Forest", "battlefield"), ("Island", "graveyard")):
        script = f"player: Ann, play: Glade\nexpect: {{cards: {{Glade: {{zone: {zone}}}}}}}"
        holds(cards, f"hand: [Glade], battlefield: [{land}]", "", script)


def test_what_a_returned_creature_is_holds_as_it_enters():
    holds(
        {
            "Raise": instant(
                "Return target Ox card from your graveyard to the battlefield. It's a Zombie in"
                " addition to its other types."
            ),
            "Crypt": enchantment("Whenever a Zombie enters, you gain 2 life."),
        },
        "hand: [Raise], graveyard: [Ox], battlefield: [Crypt]",
        "",
        """player: Ann, cast: Raise, targets: [Ox]
        resolve: all
        expect: {life: {Ann: 22}}""",
    )


def test_only_a_creature_that_was_not_cast_is_exiled():
    holds(
        {
            "Gate": enchantment("If a Bear would enter and it wasn't cast, exile it instead."),
            "Raise": instant("Return target creature card from your graveyard to the battlefield."),
        },
        "hand: [Raise, {card: Cub, id: cast}], graveyard: [{card: Cub, id: raised}], battlefield: [Gate]",
        "",
        """player: Ann, cast: cast
        player: Ann, cast: Raise, targets: [raised]
        resolve: all
        expect: {cards: {cast: {zone: battlefield}, raised: {zone: exile}}}""",
    )


def test_another_spell_is_not_the_one_that_is_entering():
    text = "This creature enters with a +1/+1 counter on it if you've cast another spell this turn."
    holds(
        {"Pup": creature(text)},
        "hand: [Pup]",
        "",
        """player: Ann, cast: Pup
        resolve: all
        expect: {cards: {Pup: {power: 2}}}""",
    )


def test_a_copy_can_enter_with_counters():
    text = (
        "You may have this creature enter as a copy of an Ox you control, except it"
        " enters with an additional +1/+1 counter on it if it's a creature."
    )
    holds(
        {"Twin": creature(text)},
        "hand: [{card: Twin, id: twin}], battlefield: [Ox]",
        "",
        """player: Ann, cast: Twin
        player: Ann, choose: yes
        resolve: all
        expect: {cards: {twin: {power: 4, toughness: 6}}}""",
    )


def test_a_spell_that_was_cast_enters_with_what_a_trigger_gave_it():
    text = "Whenever you cast an Ox spell, that creature enters with two additional +1/+1 counters on it."
    holds(
        {"Pen": enchantment(text)},
        "hand: [Ox], battlefield: [Pen]",
        "",
        """player: Ann, cast: Ox
        resolve: all
        expect: {cards: {Ox: {power: 5}}}""",
    )
