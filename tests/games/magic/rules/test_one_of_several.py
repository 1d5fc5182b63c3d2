"""Where the rules leave a choice among several, the player makes it."""

from duel import creature, enchantment, holds, instant, outcome
from playing import clean

RAISE = instant("Return all creature cards from your graveyard to the battlefield.")


def test_a_trigger_for_once_a_turn_is_for_the_event_that_its_controller_picks():
    text = (
        "Whenever another creature enters, put a +1/+1 counter on it. "
        "This ability triggers only once each turn."
    )
    table = (
        {"Tutor": creature(text), "Raise": RAISE},
        "battlefield: [Tutor], graveyard: [Cub, Ox], hand: [Raise]",
        "",
    )
    cast = "player: Ann, cast: Raise\n"
    assert outcome(*table, cast) == "undecided"
    holds(
        *table,
        cast + "player: Ann, choose: Ox\nresolve: all\nexpect: {cards: {Ox: {power: 4}, Cub: {power: 2}}}",
    )


def test_a_card_is_exiled_with_the_replacement_that_its_controller_picks():
    cards = {
        "Void": enchantment("If a creature would die, exile it instead."),
        "Vault": enchantment(
            "If a creature would die, exile it instead.\n"
            "{1}: Return each card exiled with Vault to its owner's hand."
        ),
    }
    table = (cards, "battlefield: [Void, Vault], hand: [Doom]", "battlefield: [Cub]")
    for first, zone in (("Void", "exile"), ("Vault", "hand")):
        script = f"""
            player: Ann, cast: Doom, targets: [Cub]
            player: Bob, choose: {first}
            resolve: all
            player: Ann, activate: Vault
            resolve: all
            expect: {{cards: {{Cub: {{zone: {zone}}}}}}}
        """
        holds(*table, script)


def test_what_cannot_be_sacrificed_cannot_be_chosen():
    cards = {
        "Rock": creature("Rock can't be sacrificed."),
        "Edict": instant("Target player sacrifices a creature."),
    }
    script = """
        player: Ann, cast: Edict, targets: [Bob]
        resolve: all
        expect: {zones: {Bob: {graveyard: [Cub]}}}
    """
    holds(cards, "hand: [Edict]", "battlefield: [Rock, Cub]", script)


def test_a_card_that_is_entering_cannot_be_chosen_to_go_elsewhere():
    cards = {
        "Ghoul": creature("As Ghoul enters, exile a creature card from your graveyard."),
        "Wake": instant("Return target creature card from your graveyard to the battlefield."),
    }
    script = """
        player: Ann, cast: Wake, targets: [Ghoul]
        resolve: all
        expect: {zones: {Ann: {battlefield: [Ghoul], exile: [Ox]}}}
    """
    holds(cards, "graveyard: [Ghoul, Ox], hand: [Wake]", "", script)


def test_a_shield_is_shared_out_over_three_sources():
    cards = {
        "Ward": instant("Prevent the next 4 damage that would be dealt to you this turn."),
        "Leech": creature("Lifelink"),
        "Pup": creature("Vigilance"),
    }
    script = """
        player: Ann, attack: [Cub, Leech, Pup]
        player: Bob, cast: Ward
        player: Bob, choose: [Cub, Pup]
        go_to: end
        expect: {life: {Ann: 22, Bob: 18}}
    """
    holds(cards, "battlefield: [Cub, Leech, Pup]", "hand: [Ward]", script)


def test_a_copy_may_swap_the_targets_among_which_damage_is_divided():
    cards = {
        "Fork": instant("Fork deals 3 damage divided as you choose among one or two targets."),
        "Echo": instant("Copy target instant spell. You may choose new targets for the copy."),
    }
    script = """
        player: Ann, cast: Fork, targets: [Ann, Bob], divide: [2, 1]
        player: Ann, cast: Echo, targets: [Fork]
        player: Ann, choose: Bob
        resolve: all
        expect: {life: {Ann: 17, Bob: 17}}
    """
    holds(cards, "hand: [Fork, Echo]", "", script)


def test_counters_are_on_all_of_them_before_any_trigger_looks():
    text = (
        "Whenever one or more +1/+1 counters are put on Fan, "
        "if you control a creature with power 4 or greater, you gain 1 life."
    )
    cards = {"Fan": creature(text), "Feast": instant("Put a +1/+1 counter on each creature.")}
    script = "player: Ann, cast: Feast\nresolve: all\nexpect: {life: {Ann: 21}}"
    holds(cards, "battlefield: [Fan, Ox], hand: [Feast]", "", script)


def test_a_search_in_several_parts_finds_only_what_is_listed():
    text = "Search your library for a Forest card and an Island card, put them into your hand, then shuffle."
    script = """
        player: Ann, cast: Survey
        player: Ann, choose: [Island]
        resolve: all
        expect: {zones: {Ann: {hand: [Island]}}}
    """
    holds({"Survey": instant(text)}, "hand: [Survey], library: [Forest, Island]", "", script)


def test_a_token_attacks_the_named_player_or_a_planeswalker_of_theirs():
    clean("""
        cards:
          Host: {power: 1, toughness: 1, text: "Whenever Host attacks, muster."}
          Seer: {type: Planeswalker, loyalty: 5}
        readings:
          Host: {muster: "`CreateCopy(THIS, tapped=True, attacking=True, defender=DEFENDING_PLAYER)`"}
        players: {Ann: {battlefield: [Host]}, Bob: {battlefield: [Seer]}, Cat: {}}
        script:
          - {player: Ann, attack: {Host: Bob}}
          - {player: Ann, choose: Cat, for: Host, ruling: illegal}
          - {player: Ann, choose: Seer}
          - go_to: end
          - expect: {life: {Bob: 19, Cat: 20}, cards: {Seer: {counters: {loyalty: 4}}}}
    """)


def test_equipment_that_is_attached_at_once_gets_timestamps_in_the_order_that_is_chosen():
    cards = {
        "Wings": {"type": "Artifact — Equipment", "text": "Equipped creature has flying."},
        "Anvil": {"type": "Artifact — Equipment", "text": "Equipped creature loses flying."},
        "Dress": instant("Attach all Equipment you control to target creature."),
    }
    table = (cards, "battlefield: [Cub, Wings, Anvil], hand: [Dress]", "")
    cast = "player: Ann, cast: Dress, targets: [Cub]\n"
    assert outcome(*table, cast) == "undecided"
    order = "player: Ann, choose: [Anvil, Wings]\nresolve: all\n"
    holds(*table, cast + order + "expect: {cards: {Cub: {has: [flying]}}}")
