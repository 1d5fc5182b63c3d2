title: Greaves beat Humility only when attached later
mana: assumed
players:
  Ann: {battlefield: [Grizzly Bears, Wild Mongrel, {card: Lightning Greaves, attached_to: Grizzly Bears}, Humility, Muraganda Petroglyphs]}
  Bob: {}
script:
  - expect: {cards: {Grizzly Bears: {power: 3}}}
  - {player: Ann, activate: Lightning Greaves, targets: [Wild Mongrel]}
  - resolve: all
  - expect: {cards: {Wild Mongrel: {power: 1, has: [shroud]}}}
---
title: a later Kira and a later Teferi give nothing under Humility
mana: assumed
players:
  Ann: {battlefield: [Humility], hand: [Shock]}
  Bob: {battlefield: ["Kira, Great Glass-Spinner", "Teferi, Mage of Zhalfir"], hand: [Grizzly Bears]}
start: {step: upkeep}
script:
  - {player: Ann, cast: Shock, targets: ["Kira, Great Glass-Spinner"]}
  - {player: Bob, cast: Grizzly Bears, ruling: illegal}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 1}}}
---
title: counters and earlier boosts apply on top of Humility
mana: assumed
players:
  Ann: {battlefield: [{card: Wild Mongrel, counters: {+1/+1: 1}}], hand: [Forest, Humility]}
  Bob: {}
script:
  - {player: Ann, activate: Wild Mongrel, paying: [Forest]}
  - resolve: all
  - {player: Ann, choose: red}
  - {player: Ann, cast: Humility}
  - resolve: all
  - expect: {cards: {Wild Mongrel: {power: 3, toughness: 3, colors: [red]}}}
---
title: Humility spares a Mogis that is no creature, and stops entering triggers
mana: assumed
players:
  Ann: {battlefield: [Humility, "Mogis, God of Slaughter"], hand: [Shadowborn Demon]}
  Bob: {}
script:
  - {player: Ann, cast: Shadowborn Demon}
  - resolve: top
  - expect: {stack: []}
  - go_to: {turn: 2, step: draw}
  - expect: {life: {Bob: 18}}
---
title: Mogis is a creature at seven devotion
players:
  Ann: {battlefield: ["Mogis, God of Slaughter", 2 Dauthi Slayer, Megrim]}
  Bob: {}
script:
  - expect: {cards: {"Mogis, God of Slaughter": {power: 7}}}
---
title: Humility takes an Insect's flying but not its face
players:
  Ann: {battlefield: [Insectile Aberration, Humility]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, attack: [Insectile Aberration]}
  - {player: Bob, block: {Grizzly Bears: Insectile Aberration}}
  - go_to: end
  - expect: {zones: {Ann: {graveyard: [Delver of Secrets]}, Bob: {graveyard: 1}}}
---
title: Delver stays as it is when a land is revealed
players:
  Ann: {battlefield: [Delver of Secrets], library: [Island]}
  Bob: {}
start: {step: upkeep}
script:
  - resolve: all
  - {player: Ann, choose: yes}
  - expect: {cards: {Delver of Secrets: {power: 1}}}
---
title: the later control effect wins, and the earlier one comes back
mana: assumed
players:
  Ann: {battlefield: [Beguiler of Wills]}
  Bob: {battlefield: [Nafs Asp, Dominating Licid]}
script:
  - {player: Ann, activate: Beguiler of Wills, targets: [Nafs Asp]}
  - resolve: all
  - {player: Bob, activate: Dominating Licid, targets: [Nafs Asp], at: end}
  - resolve: all
  - expect: {cards: {Nafs Asp: {controller: Bob}}}
  - {player: Bob, end_effect: Dominating Licid, at: end}
  - expect: {cards: {Nafs Asp: {controller: Ann}}}
