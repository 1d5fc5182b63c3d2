title: "Yavimaya Dryad: the Forest may go to an opponent"
mana: assumed
choices: assume
players:
  Ann: {hand: [Yavimaya Dryad], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Yavimaya Dryad}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {cards: {Forest: {tapped: true, controller: Bob}}}
---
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
title: "Yennett, Cryptic Sovereign: an even card is drawn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: ["Yennett, Cryptic Sovereign"]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Yennett, Cryptic Sovereign: an odd card is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Serra Angel]}
  Bob: {}
script:
  - {player: Ann, attack: ["Yennett, Cryptic Sovereign"]}
  - resolve: all
  - expect: {cards: {Serra Angel: {zone: battlefield}}, zones: {Ann: {hand: 0}}}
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
---
title: "You Cannot Pass!: a legend's blocker is a target"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Isamaru, Hound of Konda"], hand: ["You Cannot Pass!"]}
  Bob: {battlefield: [Craw Wurm, Grizzly Bears]}
script:
  - {player: Ann, attack: ["Isamaru, Hound of Konda"]}
  - {player: Bob, block: {Craw Wurm: "Isamaru, Hound of Konda"}}
  - {player: Ann, cast: "You Cannot Pass!", targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, cast: "You Cannot Pass!", targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
