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
---
title: Eternalize and encore make copies
cards:
  Priest: {cost: "{G}", power: 1, toughness: 1, keywords: [reach, "eternalize {1}"]}
  Diva: {power: 3, toughness: 3, keywords: ["encore {1}"]}
players: {Ann: {graveyard: [{card: Priest, id: dead}, Diva]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: dead}
  - {player: Ann, activate: Diva}
  - go_to: {turn: 2, step: upkeep}
  - expect: {life: {Bob: 17}, zones: {Ann: {battlefield: [Priest], exile: 2}}}
  - {player: Ann, attack: [Priest], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 13}}
---
title: An embalmed token's own trigger can refer to it
cards:
  Sprout: {power: 1, toughness: 1, keywords: ["embalm {1}"], text: "When this creature enters, put seven +1/+1 counters on it."}
players: {Ann: {graveyard: [Sprout]}, Bob: {}}
script:
  - {player: Ann, activate: Sprout}
  - {player: Ann, attack: [Sprout], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 12}}
---
title: Each encore token has an opponent of its own
cards:
  Diva: {power: 1, toughness: 1, keywords: ["encore {1}"]}
players: {Ann: {graveyard: [Diva]}, Bob: {}, Cat: {}}
script:
  - {player: Ann, activate: Diva}
  - resolve: all
  - {player: Ann, attack: [Diva Token, Diva Token], against: Cat, ruling: illegal}
  - go_to: postcombat_main
  - expect: {life: {Bob: 19, Cat: 19}}
---
title: Scavenge takes the power that the card last had in the graveyard
cards:
  Heap: {power: "*", toughness: "*", text: "Heap's power and toughness are each equal to the number of creature cards in your graveyard.\nScavenge {1}"}
  Ox: {power: 1, toughness: 1}
players: {Ann: {battlefield: [Ox], graveyard: [Heap, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Heap, targets: [Ox]}
  - resolve: all
  - expect: {cards: {Ox: {power: 3}}}
