title: The judge assumes no more targets than there is damage to divide
mana: assumed
choices: assume
cards:
  Gravel: {cost: "{X}", type: Instant, text: "Gravel deals X damage divided as you choose among any number of target creatures."}
  Ox: {power: 1, toughness: 1}
players: {Ann: {hand: [2 Gravel]}, Bob: {battlefield: [3 Ox]}}
script:
  - {player: Ann, cast: Gravel, x: 0, ruling: legal}
  - {player: Ann, cast: Gravel, x: 2, ruling: legal}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Ox]}}}
