title: Changeling is every creature type in every zone, and devoid has no colour
cards:
  Mimic: {cost: "{R}", power: 1, toughness: 1, keywords: [changeling, devoid]}
  Call: {type: Sorcery, text: Return target Yeti card from your graveyard to your hand.}
players: {Ann: {graveyard: [Mimic], hand: [Call]}, Bob: {}}
script:
  - {player: Ann, cast: Call, targets: [Mimic]}
  - resolve: all
  - expect: {cards: {Mimic: {zone: hand, colors: []}}}
---
title: Extort drains each opponent
cards:
  Bailiff: {power: 1, toughness: 1, keywords: [extort]}
players: {Ann: {battlefield: [Bailiff], hand: [Bear]}, Bob: {}, Cy: {}}
script:
  - {player: Ann, cast: Bear}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 22, Bob: 19, Cy: 19}}
---
title: An infinity ability waits until the permanent is harnessed
cards:
  Gem: {type: Artifact, text: "{0}: Harness this artifact.\n∞ — At the beginning of your end step, you gain 1 life."}
players: {Ann: {battlefield: [Gem]}, Bob: {}}
script:
  - {player: Ann, activate: Gem, at: {turn: 3, step: upkeep}}
  - go_to: {turn: 4, step: upkeep}
  - expect: {life: {Ann: 21}}
---
title: Transfigure finds a creature of the same mana value
cards:
  Grub: {power: 1, toughness: 1, keywords: ["transfigure {1}"]}
players: {Ann: {battlefield: [Grub], library: [Forest, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Grub}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Bear]}}}
