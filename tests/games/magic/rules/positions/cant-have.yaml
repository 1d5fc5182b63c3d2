title: A keyword that could not be gained does not appear once the prohibition ends
mana: assumed
cards:
  Low Roof: {type: Enchantment, text: "Creatures your opponents control lose flying and can't have or gain flying."}
  Hop: {type: Instant, text: Target creature gets +1/+1 and gains flying until end of turn.}
  Raze Roof: {type: Instant, text: Destroy target enchantment.}
  Ox: {power: 1, toughness: 1}
players: {Ann: {battlefield: [Ox], hand: [Hop, Raze Roof]}, Bob: {battlefield: [Low Roof]}}
script:
  - {player: Ann, cast: Hop, targets: [Ox]}
  - resolve: all
  - {player: Ann, cast: Raze Roof, targets: [Low Roof]}
  - resolve: all
  - {player: Ann, claim: {cards: {Ox: {has: [flying]}}}, ruling: rejected}
  - expect: {cards: {Ox: {power: 2}}}
