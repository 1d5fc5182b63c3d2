from playing import clean


def test_an_ability_that_costs_the_cards_own_mana_cost():
    clean("""
        cards:
          Digger:
            power: 1
            toughness: 1
            text: Each card in your graveyard has scavenge. Its scavenge cost is equal to its mana cost.
          Elf: {cost: "{1}{G}", power: 2, toughness: 2}
          Boar: {cost: "{2}{G}", power: 3, toughness: 3}
          Sprout: {type: Land Creature, power: 1, toughness: 1}
        players: {Ann: {battlefield: [Digger, 2 Forest], graveyard: [Elf, Boar, Sprout]}, Bob: {}}
        script:
          - {player: Ann, activate: Boar, targets: [Digger], ruling: illegal}
          - {player: Ann, activate: Sprout, targets: [Digger], ruling: illegal}
          - {player: Ann, activate: Elf, targets: [Digger]}
          - resolve: all
          - expect: {cards: {Digger: {power: 3}, Elf: {zone: exile}}}
    """)
