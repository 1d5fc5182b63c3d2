title: What phases out takes its Aura along, escapes a spell, and comes back the same
cards:
  Blur: {type: Instant, text: Target permanent phases out.}
  Vigor: {type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +7/+7."}
players: {Ann: {battlefield: [{card: Bear, counters: {+1/+1: 1}}, {card: Vigor, attached_to: Bear}], hand: [Zap, Blur]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - {player: Ann, cast: Blur, targets: [Bear]}
  - go_to: {turn: 2, step: end}
  - expect: {zones: {Ann: {battlefield: 0, graveyard: 2}}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {cards: {Bear: {power: 10}}}
---
title: Phasing triggers both ways
cards:
  Wisp: {power: 1, toughness: 1, text: "Phasing\nWhenever this creature phases out, you gain 1 life.\nWhenever this creature phases in, you gain 10 life."}
players: {Ann: {battlefield: [Wisp]}, Bob: {}}
script:
  - go_to: {turn: 3, step: draw}
  - expect: {life: {Ann: 21}, zones: {Ann: {battlefield: 0}}, cards: {Wisp: {zone: battlefield}}}
  - {player: Ann, attack: [Wisp], at: {turn: 5, step: declare_attackers}}
  - expect: {life: {Ann: 31}}
