title: An unearthed creature is exiled however it leaves
cards:
  Husk: {power: 2, toughness: 2, keywords: ["unearth {1}"]}
players: {Ann: {graveyard: [{card: Husk, id: one}, {card: Husk, id: two}], hand: [Zap]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: one}
  - {player: Ann, activate: two}
  - {player: Ann, cast: Zap, targets: [one]}
  - {player: Ann, attack: [two]}
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 18}, zones: {Ann: {exile: 2}}}
---
title: Keywords that spend the card
cards:
  Grub: {power: 5, toughness: 1, keywords: ["scavenge {1}"]}
  Squire: {power: 1, toughness: 1, keywords: ["reinforce 2—{1}"]}
  Seeker: {cost: "{3}", power: 1, toughness: 1, keywords: ["transmute {1}"]}
  Prize: {cost: "{2}{G}", power: 1, toughness: 1}
players: {Ann: {battlefield: [Bear], hand: [Squire, Seeker], graveyard: [Grub], library: [Island, Prize]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Grub, targets: [Bear]}
  - {player: Ann, activate: Squire, targets: [Bear]}
  - {player: Ann, activate: Seeker}
  - resolve: all
  - expect: {cards: {Bear: {power: 9}, Grub: {zone: exile}, Prize: {zone: hand}}}
---
title: Forecast works once, in the upkeep
cards:
  Omen: {type: Sorcery, text: "You gain 9 life.\nForecast — {1}, Reveal this card from your hand: You gain 1 life."}
start: {step: upkeep}
players: {Ann: {hand: [Omen]}, Bob: {}}
script:
  - {player: Ann, activate: Omen}
  - {player: Ann, activate: Omen, ruling: illegal}
  - {player: Ann, activate: Omen, at: {turn: 2, step: upkeep}, ruling: illegal}
  - expect: {life: {Ann: 21}, cards: {Omen: {zone: hand}}}
