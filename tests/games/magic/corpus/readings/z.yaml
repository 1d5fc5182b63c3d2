title: "Zack Fair: counters and Equipment pass on"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Zack Fair, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Zack Fair}, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Zack Fair, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 3}}}
---
title: "Zaffai and the Tempests: one spell a turn is free"
choices: assume
players:
  Ann: {battlefield: [Zaffai and the Tempests], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
---
title: "Zaxara, the Exemplary: the Hydra gets the spell's X"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Zaxara, the Exemplary"], hand: [Blaze]}
  Bob: {}
script:
  - {player: Ann, cast: Blaze, targets: [Bob], x: 3}
  - resolve: all
  - expect: {cards: {Hydra Token: {power: 3, toughness: 3}}}
---
title: "Zedruu the Greathearted: each gift pays"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Zedruu the Greathearted]}
  Bob: {battlefield: [{card: Grizzly Bears, owner: Ann}]}
script:
  - resolve: all
  - expect: {life: {Ann: 21}, zones: {Ann: {hand: 1}}}
---
title: "Zero Point Ballad: at six a destroyed creature changes sides"
mana: assumed
choices: assume
players:
  Ann: {hand: [Zero Point Ballad]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Zero Point Ballad, x: 6}
  - resolve: all
  - expect: {cards: {Craw Wurm: {controller: Ann}}, life: {Ann: 14}}
---
title: "Zhulodok, Void Gorger: a big colourless spell cascades twice"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Zhulodok, Void Gorger"], hand: [Bygone Colossus], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Zidane, Tantalus Thief: a stolen creature gives a Treasure and a dead one none"
mana: assumed
choices: assume
players:
  Ann: {hand: [Act of Treason, Lightning Bolt]}
  Bob: {battlefield: ["Zidane, Tantalus Thief", Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: ["Zidane, Tantalus Thief", Treasure Token]}}}
---
title: "Zimone and Dina: the eighth land repeats it once"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Zimone and Dina, Llanowar Elves, 7 Forest], library: [3 Island]}
  Bob: {}
script:
  - {player: Ann, activate: Zimone and Dina}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 10, library: [Island]}}}
---
title: "Zimone, All-Questioning: three lands are prime"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Zimone, All-Questioning", 2 Forest], hand: [Island]}
  Bob: {}
script:
  - {player: Ann, play: Island}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
---
title: "Zimone, All-Questioning: four are not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Zimone, All-Questioning", 3 Forest], hand: [Island]}
  Bob: {}
script:
  - {player: Ann, play: Island}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
---
title: "Zodiark, Umbral God: half of three is one"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Zodiark, Umbral God"]}
  Bob: {battlefield: [3 Grizzly Bears]}
script:
  - {player: Ann, cast: "Zodiark, Umbral God"}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 2}}, cards: {"Zodiark, Umbral God": {counters: {+1/+1: 1}}}}
---
title: "Zoyowa Lava-Tongue: an opponent with nothing takes three"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Zoyowa Lava-Tongue, Llanowar Elves], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Zuko, Conflicted: the last mode changes sides"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: ["Zuko, Conflicted"]}
  Bob: {}
script:
  - go_to: precombat_main
  - {player: Ann, choose: 4}
  - resolve: all
  - expect: {cards: {"Zuko, Conflicted": {controller: Bob}}, life: {Ann: 18}}
---
title: "Zurgo, Thunder's Decree: the mobilized Warriors stay"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Zurgo, Thunder's Decree"]}
  Bob: {}
script:
  - {player: Ann, attack: ["Zurgo, Thunder's Decree"]}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Zurzoth, Chaos Rider: both players loot"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Zurzoth, Chaos Rider"]}
  Bob: {}
script:
  - {player: Ann, attack: ["Zurzoth, Chaos Rider"]}
  - resolve: all
  - expect: {zones: {Ann: {graveyard: 1}, Bob: {graveyard: 1}}}
