title: An earthbent land comes back
cards:
  Heave: {type: Sorcery, text: Earthbend 7.}
players: {Ann: {battlefield: [Island], hand: [Heave, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Heave, targets: [Island]}
  - resolve: all
  - expect: {cards: {Island: {power: 7, has: [haste]}}}
  - {player: Ann, cast: Zap, targets: [Island]}
  - resolve: all
  - expect: {cards: {Island: {zone: battlefield, tapped: true, counters: {}}}}
---
title: Exerting and enlisting are chosen as the creature attacks
cards:
  Runner: {power: 1, toughness: 1, text: "Enlist\nYou may exert this creature as it attacks. When you do, it deals 7 damage to target opponent."}
players: {Ann: {battlefield: [Runner, Bear]}, Bob: {}}
script:
  - {player: Ann, attack: [Runner]}
  - {player: Ann, choose: Bear}
  - {player: Ann, choose: yes}
  - go_to: {turn: 3, step: upkeep}
  - expect: {life: {Bob: 10}, cards: {Runner: {tapped: true}, Bear: {tapped: false}}}
  - go_to: {turn: 5, step: upkeep}
  - expect: {cards: {Runner: {tapped: false}}}
