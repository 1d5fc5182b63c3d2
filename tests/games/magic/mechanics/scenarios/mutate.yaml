title: A mutated creature has the top card's size and all the abilities, and did not enter
cards:
  Beast: {power: 4, toughness: 4, text: "Mutate {1}\nFlying\nWhenever this creature mutates, you gain X life, where X is the number of times this creature has mutated."}
  Usher: {type: Enchantment, text: "Whenever a creature enters, you lose 5 life."}
players: {Ann: {battlefield: [Bear, Usher], hand: [2 Beast, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Beast, using: mutate, targets: [Bear]}
  - {player: Ann, choose: under}
  - resolve: all
  - expect: {life: {Ann: 21}, cards: {Bear: {power: 2, has: [flying]}}}
  - {player: Ann, cast: Beast, using: mutate, targets: [Bear]}
  - {player: Ann, choose: top}
  - resolve: all
  - {player: Ann, attack: [Beast]}
  - {player: Ann, cast: Zap, targets: [Beast], at: postcombat_main}
  - resolve: all
  - expect: {life: {Ann: 25, Bob: 16}, zones: {Ann: {graveyard: [Bear, 2 Beast, Zap]}}}
---
title: Mutate needs a non-Human of the same owner, and enters alone if that is gone
cards:
  Beast: {power: 4, toughness: 4, text: "Mutate {1}\nFlying\nWhenever this creature mutates, you gain X life, where X is the number of times this creature has mutated."}
  Clerk: {type: Creature — Human, power: 1, toughness: 1}
  Stray: {power: 1, toughness: 1}
players: {Ann: {battlefield: [Bear, Clerk, {card: Stray, owner: Bob}], hand: [Beast]}, Bob: {hand: [Zap]}}
script:
  - {player: Ann, cast: Beast, using: mutate, targets: [Clerk], ruling: illegal}
  - {player: Ann, cast: Beast, using: mutate, targets: [Stray], ruling: illegal}
  - {player: Ann, cast: Beast, using: mutate, targets: [Bear]}
  - {player: Bob, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 20}, cards: {Beast: {zone: battlefield}}}
---
title: All the cards of a mutated creature return from exile, but for a token
cards:
  Beast: {power: 4, toughness: 4, text: "Mutate {1}\nFlying\nWhenever this creature mutates, you gain X life, where X is the number of times this creature has mutated."}
  Cell: {type: Enchantment, text: "When this enchantment enters, exile target creature until this enchantment leaves the battlefield."}
players: {Ann: {battlefield: [{card: Bear, token: true}], hand: [2 Beast, Cell, Zap]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Beast, using: mutate, targets: [Bear]}
  - {player: Ann, choose: top}
  - resolve: all
  - {player: Ann, cast: Beast, using: mutate, targets: [Bear]}
  - {player: Ann, choose: top}
  - resolve: all
  - {player: Ann, cast: Cell}
  - resolve: all
  - expect: {zones: {Ann: {exile: [2 Beast]}}}
  - {player: Ann, cast: Zap, targets: [Cell]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [2 Beast]}}}
---
title: A card may mutate from the graveyard if it says so
cards:
  Ghoul: {power: 4, toughness: 4, text: "Mutate {1}\nYou may cast this card from your graveyard using its mutate ability."}
players: {Ann: {battlefield: [Bear], graveyard: [Ghoul]}, Bob: {}}
script:
  - {player: Ann, cast: Ghoul, using: mutate, targets: [Bear]}
  - {player: Ann, choose: top}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Ghoul], graveyard: 0}}}
