title: "Xanathar, Guild Kingpin: the top card is cast with any mana"
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: ["Xanathar, Guild Kingpin", 2 Swamp]}
  Bob: {library: [Grizzly Bears]}
script:
  - resolve: all
  - go_to: precombat_main
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Xavier Sal, Infested Captain: a counter populates"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Xavier Sal, Infested Captain", {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Hill Giant, token: true}]}
  Bob: {}
script:
  - {player: Ann, activate: "Xavier Sal, Infested Captain", ability: 1}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Xu-Ifit, Osteoharmonist: nothing triggers as it enters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Xu-Ifit, Osteoharmonist"], graveyard: [Elvish Visionary]}
  Bob: {}
script:
  - {player: Ann, activate: "Xu-Ifit, Osteoharmonist", targets: [Elvish Visionary]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}, cards: {Elvish Visionary: {zone: battlefield}}}
