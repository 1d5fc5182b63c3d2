title: "Yenna, Redtooth Regent: an enchantment with a twin is no target"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Yenna, Redtooth Regent", Glorious Anthem, 2 Levitation]}
  Bob: {}
script:
  - {player: Ann, activate: "Yenna, Redtooth Regent", targets: [Levitation], ruling: illegal}
  - {player: Ann, activate: "Yenna, Redtooth Regent", targets: [Glorious Anthem]}
  - resolve: all
  - expect: {cards: {"Yenna, Redtooth Regent": {power: 6, toughness: 6}}}
---
title: "Yotia Declares War: two artifacts deal two damage"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}, Sol Ring, Ornithopter]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, choose: [Sol Ring, Ornithopter]}
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
