title: A shield counter takes all of one combat's damage, and no more
cards:
  Giant: {power: 5, toughness: 9}
choices: assume
players: {Ann: {battlefield: [{card: Giant, counters: {shield: 1}}]}, Bob: {battlefield: [2 Bear]}}
script:
  - {player: Ann, attack: [Giant]}
  - {player: Bob, block: [{Bear: Giant}, {Bear: Giant}]}
  - go_to: end
  - expect: {cards: {Giant: {damage: 0, counters: {}}}}
---
title: Stun, shield and finality counters
cards:
  Imp: {power: 1, toughness: 1}
start: {step: untap}
players: {Ann: {battlefield: [{card: Bear, tapped: true, counters: {stun: 1, shield: 1, finality: 1}}], hand: [2 Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {tapped: true, counters: {finality: 1}}}}
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {zone: exile}}}
---
title: A shield counter works within the spell that puts it on
cards:
  Trial: {type: Instant, text: "Put a shield counter on target creature. Destroy that creature."}
players: {Ann: {battlefield: [Bear], hand: [Trial]}, Bob: {}}
script:
  - {player: Ann, cast: Trial, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {zone: battlefield, counters: {shield: 0}}}}
