title: The starting life total is the format's, and not the scenario's
cards:
  Mend: {type: Instant, text: "Your life total becomes equal to your starting life total."}
players: {Ann: {life: 3, hand: [Mend]}, Bob: {}}
script:
  - {player: Ann, cast: Mend}
  - resolve: all
  - expect: {life: {Ann: 20}}
---
title: A trigger takes the X of the spell that was cast
cards:
  Gauge: {type: Artifact, text: "Whenever you cast a spell with {X} in its mana cost, you gain X life."}
  Surge: {cost: "{X}", type: Instant, text: "Scry X."}
players: {Ann: {battlefield: [Gauge], hand: [Surge], library: []}, Bob: {}}
script:
  - {player: Ann, cast: Surge, x: 7}
  - resolve: all
  - expect: {life: {Ann: 27}}
---
title: The most common color, and the player who is ahead
cards:
  Elf: {cost: "{G}", power: 1, toughness: 1}
  Imp: {cost: "{R}", power: 1, toughness: 1}
  Genie: {power: 5, toughness: 5, text: "This creature gets -1/-1 as long as red is the most common color among all permanents or is tied for most common."}
  Coup: {type: Instant, text: "The player who controls the most creatures loses 2 life."}
players: {Ann: {hand: [Coup, Imp], battlefield: [Genie, 2 Elf]}, Bob: {battlefield: [Imp]}}
script:
  - expect: {cards: {Genie: {power: 5}}}
  - {player: Ann, cast: Imp}
  - resolve: all
  - {player: Ann, cast: Coup}
  - resolve: all
  - expect: {cards: {Genie: {power: 4}}, life: {Ann: 18, Bob: 20}}
