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
title: A chapter triggers even if its lore counter is removed at once
cards:
  Tale: {type: Enchantment — Saga, text: "I — You gain 1 life.\nII — You gain 10 life.\nIII — You gain 100 life."}
  Skim: {type: Instant, text: "Put a lore counter on target Saga. Remove a lore counter from it."}
players: {Ann: {battlefield: [{card: Tale, counters: {lore: 1}}], hand: [Skim]}, Bob: {}}
start: {step: postcombat_main}
script:
  - {player: Ann, cast: Skim, targets: [Tale]}
  - resolve: all
  - expect: {life: {Ann: 30}, cards: {Tale: {counters: {lore: 1}}}}
