title: A newer Role replaces the older
cards:
  Hex: {type: Sorcery, text: Create a Wicked Role token attached to target artifact or creature.}
players: {Ann: {battlefield: [Bear], hand: [2 Hex]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Hex, targets: [Bear]}
  - {player: Ann, cast: Hex, targets: [Bear]}
  - resolve: all
  - expect: {life: {Bob: 19}, cards: {Bear: {power: 3}}}
