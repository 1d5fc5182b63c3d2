title: A Saga is sacrificed only after its last chapter has resolved
cards:
  Tale: {type: Enchantment — Saga, text: "I, II — You gain 1 life.\nIII — You gain 10 life."}
players: {Ann: {hand: [Tale]}, Bob: {}}
script:
  - {player: Ann, cast: Tale}
  - go_to: {turn: 5, step: precombat_main}
  - expect: {life: {Ann: 22}, stack: [Tale], cards: {Tale: {zone: battlefield, counters: {lore: 3}}}}
  - resolve: all
  - expect: {life: {Ann: 32}, cards: {Tale: {zone: graveyard}}}
---
title: Read ahead skips chapters
cards:
  Tale: {type: Enchantment — Saga, text: "Read ahead\nI — You gain 1 life.\nII — You gain 10 life.\nIII — You gain 100 life."}
players: {Ann: {hand: [Tale]}, Bob: {}}
script:
  - {player: Ann, cast: Tale}
  - {player: Ann, choose: 2}
  - resolve: all
  - expect: {life: {Ann: 30}}
---
title: A Class gains its levels in order
cards:
  Course: {type: Enchantment — Class, text: "{1}: Level 2\nWhen this Class becomes level 2, you gain 7 life.\n{2}: Level 3\nCreatures you control get +7/+7."}
players: {Ann: {battlefield: [Course, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Course, ability: 2, ruling: illegal}
  - {player: Ann, activate: Course}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Bear: {power: 2}}}
  - {player: Ann, activate: Course}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Bear: {power: 9}}}
---
title: A leveler has the size and abilities of its level
cards:
  Pupil: {power: 1, toughness: 1, text: "Level up {1}\nLEVEL 1-1\n3/3\nReach\nLEVEL 2+\n8/8"}
players: {Ann: {battlefield: [Pupil]}, Bob: {}}
script:
  - {player: Ann, activate: Pupil}
  - resolve: all
  - expect: {cards: {Pupil: {power: 3, has: [reach]}}}
  - {player: Ann, activate: Pupil}
  - resolve: all
  - expect: {cards: {Pupil: {power: 8}}}
  - {player: Ann, claim: {cards: {Pupil: {has: [reach]}}}, ruling: rejected}
---
title: A station card becomes a creature at its last threshold
cards:
  Ship: {type: Artifact — Spacecraft, power: 6, toughness: 6, text: "Station\n4+ | Reach"}
players: {Ann: {battlefield: [Ship, 2 Bear]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Ship}
  - {player: Ann, activate: Ship}
  - resolve: all
  - expect: {cards: {Ship: {power: 6, has: [reach], counters: {charge: 4}}}}
---
title: A Case is solved in the end step
cards:
  Riddle: {type: Enchantment — Case, text: "To solve — You control a creature.\nSolved — Creatures you control get +7/+7."}
players: {Ann: {battlefield: [Riddle, Bear]}, Bob: {}}
script:
  - go_to: end
  - expect: {cards: {Bear: {power: 2}}}
  - resolve: all
  - expect: {cards: {Bear: {power: 9}}}
