title: A station card becomes a creature at its last threshold
cards:
  Ship: {type: Artifact — Spacecraft, power: 6, toughness: 6, text: "Station\n4+ | Reach"}
players: {Ann: {battlefield: [Ship, 2 Bear]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Ship}
  - {player: Ann, activate: Ship}
  - resolve: all
  - expect: {cards: {Ship: {power: 6, has: [reach], counters: {charge: 4}}}}
