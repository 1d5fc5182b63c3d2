title: A permanent that is exerted twice in a turn misses one untap step
cards:
  Mule: {power: 1, toughness: 1, text: "Exert this creature: You gain 1 life."}
players: {Ann: {battlefield: [{card: Mule, tapped: true}]}, Bob: {}}
script:
  - {player: Ann, activate: Mule}
  - {player: Ann, activate: Mule}
  - go_to: {turn: 3, step: upkeep}
  - expect: {life: {Ann: 22}, cards: {Mule: {tapped: true}}}
  - go_to: {turn: 5, step: upkeep}
  - expect: {cards: {Mule: {tapped: false}}}
