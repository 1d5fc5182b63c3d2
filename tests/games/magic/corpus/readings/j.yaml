title: "Jace Reawakened: it waits for the fourth turn"
mana: assumed
choices: assume
start: {turn: 6}
players:
  Ann: {hand: [Jace Reawakened]}
  Bob: {}
script:
  - {player: Ann, cast: Jace Reawakened, ruling: illegal}
  - go_to: {turn: 8, step: precombat_main}
  - {player: Ann, cast: Jace Reawakened}
  - resolve: all
  - expect: {cards: {Jace Reawakened: {zone: battlefield}}}
---
title: "Jace, Architect of Thought: a card of each library is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Jace, Architect of Thought", counters: {loyalty: 9}}], library: [Grizzly Bears]}
  Bob: {library: [Hill Giant]}
script:
  - {player: Ann, activate: "Jace, Architect of Thought", loyalty: -8}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Jace, Architect of Thought", Grizzly Bears, Hill Giant]}}}
---
title: "Jasmine Boreal of the Seven: only a plain creature blocks a plain one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Jasmine Boreal of the Seven, Grizzly Bears]}
  Bob: {battlefield: [Llanowar Elves, Hill Giant]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Llanowar Elves: Grizzly Bears}, ruling: illegal}
  - {player: Bob, block: {Hill Giant: Grizzly Bears}}
---
title: "Jaws of Defeat: the difference counts either way"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Jaws of Defeat], hand: [Ornithopter, Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Ornithopter}
  - resolve: all
  - {player: Ann, cast: Craw Wurm}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: "Jinxed Choker: a counter can come off"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Jinxed Choker, counters: {charge: 2}}]}
  Bob: {}
script:
  - {player: Ann, activate: Jinxed Choker}
  - resolve: all
  - {player: Ann, choose: 2}
  - go_to: end
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Jolene, the Plunder Queen: an attack on an opponent gives the attacker a Treasure"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: ["Jolene, the Plunder Queen"]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy}}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Treasure Token]}}}
---
title: "Jumbo Cactuar: it attacks for ten thousand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Jumbo Cactuar]}
  Bob: {}
script:
  - {player: Ann, attack: [Jumbo Cactuar]}
  - resolve: all
  - expect: {cards: {Jumbo Cactuar: {power: 10000, toughness: 7}}}
