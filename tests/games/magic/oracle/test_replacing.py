"""Prevention and replacement effects."""

from duel import creature, enchantment, holds, instant, outcome


def test_a_shield_is_used_up():
    holds(
        {"Ward": instant("Prevent the next 4 damage that would be dealt to target player this turn.")},
        "hand: [Ward, 2 Zap]",
        "",
        """player: Ann, cast: Zap, targets: [Bob], times: 2
        player: Ann, cast: Ward, targets: [Bob]
        resolve: all
        expect: {life: {Bob: 18}}""",
    )


def test_combat_damage_by_some_creatures_is_prevented():
    holds(
        {"Mist": instant("Prevent all combat damage that would be dealt this turn by non-Ox creatures.")},
        "battlefield: [Cub, Ox]",
        "hand: [Mist]",
        """player: Ann, attack: [Cub, Ox]
        player: Bob, cast: Mist
        go_to: end
        expect: {life: {Bob: 17}}""",
    )


def test_a_chosen_source_is_stopped_once_and_the_amount_is_known():
    text = (
        "The next time a source of your choice would deal damage this turn, prevent that"
        " damage. You gain life equal to the damage prevented this way."
    )
    holds(
        {"Halo": instant(text), "Quake": instant("Quake deals 2 damage to each player.")},
        "hand: [Quake, Halo], battlefield: [Cub]",
        "",
        """player: Ann, cast: Quake
        player: Ann, cast: Halo
        player: Ann, choose: Quake
        resolve: all
        expect: {life: {Ann: 24, Bob: 20}}""",
    )


def test_damage_that_cannot_be_prevented():
    holds(
        {
            "Veil": enchantment("Prevent all damage that would be dealt to you."),
            "Lance": instant("Lance deals 2 damage to target player. The damage can't be prevented."),
        },
        "hand: [Zap, Lance]",
        "battlefield: [Veil]",
        """player: Ann, cast: Zap, targets: [Bob]
        player: Ann, cast: Lance, targets: [Bob]
        resolve: all
        expect: {life: {Bob: 18}}""",
    )


def test_the_damaged_player_orders_doubling_and_prevention():
    cards = {
        "Forge": enchantment(
            "If a source you control would deal damage to a player, it deals double that damage instead."
        ),
        "Mail": enchantment("If a red source would deal damage to you, prevent 1 of that damage."),
    }
    for first, life in (("Mail", 16), ("Forge", 15)):
        holds(
            cards,
            "hand: [Zap], battlefield: [Forge]",
            "battlefield: [Mail]",
            f"""player: Ann, cast: Zap, targets: [Bob]
            player: Bob, choose: {first}
            resolve: all
            expect: {{life: {{Bob: {life}}}}}""",
        )


def test_a_floor_under_a_life_total():
    holds(
        {
            "Faith": enchantment(
                "If you control an Ox, damage that would reduce your life total to less than 1"
                " reduces it to 1 instead."
            )
        },
        "hand: [Zap]",
        "life: 2, battlefield: [Faith, Ox]",
        """player: Ann, cast: Zap, targets: [Bob]
        resolve: all
        expect: {life: {Bob: 1}}""",
    )


def test_exile_or_a_shuffle_takes_the_place_of_dying():
    holds(
        {
            "Sear": instant(
                "Sear deals 2 damage to target creature. If that creature would die this turn,"
                " exile it instead."
            ),
            "Idol": creature(
                "If Idol would be put into a graveyard from anywhere, shuffle it into its"
                " owner's library instead."
            ),
        },
        "hand: [Sear, Doom]",
        "battlefield: [Cub, Idol]",
        """player: Ann, cast: Sear, targets: [Cub]
        player: Ann, cast: Doom, targets: [Idol]
        resolve: all
        expect: {zones: {Bob: {exile: [Cub], graveyard: 0, library: 41}}}""",
    )


def test_one_more_counter_is_given_once_for_all_that_it_enters_with():
    holds(
        {
            "Scales": enchantment(
                "If one or more +1/+1 counters would be put on a Bear you control, that many"
                " plus one +1/+1 counters are put on it instead."
            ),
            "Den": enchantment("Each Bear you control enters with an additional +1/+1 counter on it."),
            "Yearling": creature("This creature enters tapped with two +1/+1 counters on it."),
        },
        "hand: [Yearling], battlefield: [Scales, Den]",
        "",
        """player: Ann, cast: Yearling
        resolve: all
        expect: {cards: {Yearling: {power: 6, tapped: true}}}""",
    )


def test_only_draws_after_the_first_of_the_draw_step_are_replaced():
    text = (
        "If you would draw a card except the first one you draw in each of your draw"
        " steps, you gain 2 life instead."
    )
    holds(
        {"Tome": enchantment(text), "Think": instant("Draw two cards.")},
        "hand: [Think], battlefield: [Tome]",
        "",
        """player: Ann, cast: Think
        resolve: all
        expect: {life: {Ann: 24}, zones: {Ann: {hand: 1}}}""",
        start={"step": "draw"},
    )


def test_a_limit_on_draws_and_on_regeneration():
    holds(
        {
            "Seal": enchantment("Each player can't draw more than one card each turn."),
            "Mend": instant("Regenerate target creature. Draw three cards."),
            "Rot": instant("Target creature can't be regenerated this turn."),
        },
        "hand: [Doom, Mend, Rot], battlefield: [Seal, Cub]",
        "",
        """player: Ann, cast: Doom, targets: [Cub]
        player: Ann, cast: Mend, targets: [Cub]
        player: Ann, cast: Rot, targets: [Cub]
        resolve: all
        expect: {zones: {Ann: {hand: 1}}, cards: {Cub: {zone: graveyard}}}""",
        start={"player": "Ann", "step": "upkeep"},
    )


def test_a_card_that_an_opponent_makes_you_discard_enters_instead():
    text = (
        "If a spell or ability an opponent controls causes you to discard Stag, put"
        " it onto the battlefield instead of putting it into your graveyard."
    )
    cards = {"Stag": creature(text), "Nag": instant("Each player discards a card.")}
    holds(
        cards,
        "hand: [Nag, Stag]",
        "hand: [Stag]",
        """player: Ann, cast: Nag
        resolve: all
        expect: {zones: {Ann: {battlefield: 0}, Bob: {battlefield: [Stag]}}}""",
    )


def test_a_player_with_hexproof():
    holds(
        {"Cloak": enchantment("You have hexproof.")},
        "hand: [Zap]",
        "battlefield: [Cloak]",
        "player: Ann, cast: Zap, targets: [Bob], ruling: illegal",
    )


def test_one_counter_goes_for_all_the_damage_dealt_together():
    text = "If damage would be dealt to Wisp, prevent that damage. Remove a +1/+1 counter from Wisp."
    holds(
        {"Wisp": creature(text, power=-2)},
        "battlefield: [{card: Wisp, counters: {+1/+1: 2}}]",
        "battlefield: [Cub, Ox]",
        """player: Ann, attack: [Wisp]
        player: Bob, block: {Cub: Wisp, Ox: Wisp}
        go_to: end
        expect: {cards: {Wisp: {counters: {+1/+1: 1}, damage: 0}}}""",
    )


def test_half_of_the_damage_is_prevented():
    holds(
        {
            "Veil": enchantment(
                "If a red source would deal damage to you, prevent half that damage, rounded up."
            )
        },
        "hand: [Zap]",
        "battlefield: [Veil]",
        """player: Ann, cast: Zap, targets: [Bob]
        resolve: all
        expect: {life: {Bob: 19}}""",
    )


def test_a_diverted_death_can_do_more_unless_the_order_could_show():
    cards = {
        "Tithe": enchantment("If a Bear would die, instead exile it and you gain 2 life."),
        "Monk": creature("Whenever you gain life, draw a card."),
    }
    script = "player: Ann, cast: Doom, targets: [{0}]\nresolve: all\nexpect: {{life: {{Ann: 22}}}}"
    holds(cards, "hand: [Doom], battlefield: [Tithe, Cub]", "", script.format("Cub"))
    assert (
        outcome(cards, "hand: [Doom], battlefield: [Tithe, Monk]", "", script.format("Monk")) == "undecided"
    )


def test_what_follows_a_prevention_is_done_for_each_source_that_the_text_names():
    text = (
        "If a creature would deal damage to you, prevent that damage and put a charge"
        " counter on this enchantment."
    )
    holds(
        {"Tally": enchantment(text)},
        "battlefield: [Cub, Ox]",
        "battlefield: [Tally]",
        """player: Ann, attack: [Cub, Ox]
        go_to: end
        expect: {cards: {Tally: {counters: {charge: 2}}}}""",
    )


def test_a_shield_over_several_things_works_where_its_controller_says():
    text = (
        "The next 2 damage that a source of your choice would deal to you and/or Bears"
        " you control this turn is dealt to target opponent instead."
    )
    cards = {
        "Parry": instant(text),
        "Quake": instant("Quake deals 2 damage to each creature and each player."),
    }
    for spared, life, zone in (("Cub", 18, "battlefield"), ("Ann", 20, "graveyard")):
        holds(
            cards,
            "hand: [Quake, Parry], battlefield: [Cub]",
            "",
            f"""player: Ann, cast: Quake
            player: Ann, cast: Parry, targets: [Bob]
            player: Ann, choose: Quake
            player: Ann, choose: {spared}
            resolve: all
            expect: {{life: {{Ann: {life}, Bob: 16}}, cards: {{Cub: {{zone: {zone}}}}}}}""",
        )


def test_creatures_that_cannot_be_targeted_do_not_include_creature_spells():
    holds(
        {
            "Hedge": enchantment("Bears can't be the targets of spells or abilities."),
            "Deny": instant("Counter target spell."),
        },
        "hand: [{card: Cub, id: spell}], battlefield: [Hedge, {card: Cub, id: bear}]",
        "hand: [Deny, Zap]",
        """player: Ann, cast: spell
        player: Bob, cast: Zap, targets: [bear], ruling: illegal
        player: Bob, cast: Deny, targets: [spell], ruling: legal""",
    )
