title: Bushido, flanking, rampage and afflict when blocked
cards:
  Duelist: {power: 1, toughness: 1, keywords: [bushido 1, flanking, rampage 2, afflict 3]}
  Wall: {power: 0, toughness: 9}
players: {Ann: {battlefield: [Duelist]}, Bob: {battlefield: [Bear, Wall]}}
script:
  - {player: Ann, attack: [Duelist]}
  - {player: Bob, block: {Bear: Duelist, Wall: Duelist}}
  - resolve: all
  - expect: {life: {Bob: 17}, cards: {Duelist: {power: 4}, Bear: {power: 1}, Wall: {toughness: 8}}}
  - stop: true
