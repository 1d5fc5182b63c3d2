title: Naming two things for a "you may" that takes one is refused
mana: assumed
cards:
  Snack: {type: Sorcery, text: "You may sacrifice a creature. If you do, you gain 2 life."}
  Ox: {power: 1, toughness: 1}
  Elk: {power: 2, toughness: 2}
players: {Ann: {battlefield: [Ox, Elk], hand: [Snack]}, Bob: {}}
script:
  - {player: Ann, cast: Snack}
  - resolve: all
  - {player: Ann, choose: [Ox, Elk], for: Snack, ruling: illegal}
  - {player: Ann, choose: Elk}
  - expect: {life: {Ann: 22}, zones: {Ann: {battlefield: [Ox]}}}
