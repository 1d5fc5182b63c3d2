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
