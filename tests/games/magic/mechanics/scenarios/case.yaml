title: A Case is solved in the end step
cards:
  Riddle: {type: Enchantment — Case, text: "To solve — You control a creature.\nSolved — Creatures you control get +7/+7."}
players: {Ann: {battlefield: [Riddle, Bear]}, Bob: {}}
script:
  - go_to: end
  - expect: {cards: {Bear: {power: 2}}}
  - resolve: all
  - expect: {cards: {Bear: {power: 9}}}
---
title: A solved Case can become a creature
cards:
  Mystery:
    type: Enchantment — Case
    text: "To solve — You control a creature.\nSolved — This Case is a 4/4 Gorgon creature in addition to its other types."
players: {Ann: {battlefield: [Mystery, Bear]}, Bob: {}}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {cards: {Mystery: {power: 4}}}
