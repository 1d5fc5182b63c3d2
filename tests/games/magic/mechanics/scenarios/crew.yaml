title: Crew takes enough power, and summoning sickness does not matter to the crew
cards:
  Cart: {type: Artifact — Vehicle, power: 5, toughness: 5, keywords: [crew 3]}
players: {Ann: {battlefield: [Cart, {card: Bear, count: 2, summoning_sick: true}]}, Bob: {}}
script:
  - {player: Ann, activate: Cart, paying: [Bear], ruling: illegal}
  - {player: Ann, activate: Cart}
  - {player: Ann, attack: [Cart]}
  - go_to: end
  - expect: {life: {Bob: 15}, cards: {Bear: {tapped: true}}}
---
title: A Mount is saddled for the turn
cards:
  Steed: {power: 1, toughness: 1, text: "Whenever this creature attacks while saddled, you gain 5 life.\nSaddle 2"}
players: {Ann: {battlefield: [Steed, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Steed}
  - {player: Ann, attack: [Steed]}
  - {player: Ann, attack: [Steed], at: {turn: 3, step: declare_attackers}}
  - resolve: all
  - expect: {life: {Ann: 25, Bob: 19}}
---
title: A Vehicle remembers what crewed it
cards:
  Van:
    type: Artifact — Vehicle
    power: 3
    toughness: 3
    text: "Whenever this Vehicle attacks, put a +1/+1 counter on target creature that crewed it this turn.\nCrew 1"
  Ox: {power: 1, toughness: 1}
players: {Ann: {battlefield: [Van, Bear, Ox]}, Bob: {}}
script:
  - {player: Ann, activate: Van, paying: [Ox]}
  - {player: Ann, attack: [Van]}
  - resolve: all
  - expect: {cards: {Ox: {power: 2}}}
---
title: Crewing by toughness, and becoming crewed
cards:
  Van: {type: Artifact — Vehicle, power: 3, toughness: 3, text: "Whenever this Vehicle becomes crewed, you gain 1 life.\nCrew 4"}
  Ox: {power: 0, toughness: 6, text: This creature crews Vehicles using its toughness rather than its power.}
players: {Ann: {battlefield: [Van, Ox]}, Bob: {}}
script:
  - {player: Ann, activate: Van, paying: [Ox]}
  - expect: {stack: [Van]}
  - resolve: all
  - expect: {life: {Ann: 21}}
