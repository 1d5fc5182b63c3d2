title: Exalted counts each instance, and only for a lone attacker
cards:
  Monk: {power: 1, toughness: 1, keywords: [exalted]}
players: {Ann: {battlefield: [2 Monk, Bear]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - go_to: end
  - expect: {life: {Bob: 16}}
  - {player: Ann, attack: [Bear, Monk], at: {turn: 3, step: declare_attackers}}
  - expect: {stack: []}
---
title: Attack triggers
cards:
  Captain: {power: 3, toughness: 3, keywords: [battle cry, melee, dethrone, annihilator 1, mobilize 2]}
  Cadet: {power: 1, toughness: 1, keywords: [training]}
choices: assume
players: {Ann: {battlefield: [Captain, Cadet]}, Bob: {battlefield: [Island]}}
script:
  - {player: Ann, attack: [Captain, Cadet]}
  - resolve: all
  - expect: {cards: {Captain: {power: 5}, Cadet: {power: 3, toughness: 2}}, zones: {Ann: {battlefield: 4}, Bob: {battlefield: 0}}}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: Provoke untaps the blocker and obliges it
cards:
  Bully: {power: 3, toughness: 3, keywords: [provoke]}
players: {Ann: {battlefield: [Bully]}, Bob: {battlefield: [{card: Bear, tapped: true}]}}
script:
  - {player: Ann, attack: [Bully]}
  - {player: Ann, choose: yes}
  - go_to: end
  - expect: {life: {Bob: 20}, cards: {Bear: {zone: graveyard}}}
---
title: Mentor, frenzy, poisonous and decayed, then bloodthirst, unleash and ravenous
cards:
  Tutor: {power: 3, toughness: 3, keywords: [mentor, frenzy 1, poisonous 2, decayed]}
  Fiend: {cost: "{X}", power: 0, toughness: 0, keywords: [bloodthirst 1, unleash, ravenous]}
choices: assume
players: {Ann: {battlefield: [Tutor, Bear], hand: [Fiend]}, Bob: {}}
script:
  - {player: Ann, attack: [Tutor, Bear]}
  - {player: Ann, cast: Fiend, x: 5, at: postcombat_main}
  - resolve: all
  - expect: {life: {Bob: 13}, poison: {Bob: 2}, cards: {Tutor: {zone: graveyard}, Fiend: {power: 7}}, zones: {Ann: {hand: 1}}}
---
title: Bushido, flanking, rampage and afflict when blocked
cards:
  Duelist: {power: 1, toughness: 1, keywords: [bushido 1, flanking, rampage 2, afflict 3]}
  Wall: {power: 0, toughness: 9}
players: {Ann: {battlefield: [Duelist]}, Bob: {battlefield: [Bear, Wall]}}
script:
  - {player: Ann, attack: [Duelist]}
  - {player: Bob, block: {Bear: Duelist, Wall: Duelist}}
  - resolve: all
  - expect: {life: {Bob: 17}, cards: {Duelist: {power: 4}, Bear: {power: 1}, Wall: {toughness: 8}}}
  - stop: true
---
title: Renown happens once
cards:
  Hero: {power: 1, toughness: 1, keywords: [renown 2, double strike, ingest]}
players: {Ann: {battlefield: [Hero]}, Bob: {}}
script:
  - {player: Ann, attack: [Hero]}
  - go_to: end
  - expect: {life: {Bob: 16}, cards: {Hero: {counters: {+1/+1: 2}}}, zones: {Bob: {exile: 2}}}
