title: Evolve, graft and modular move counters
cards:
  Bud: {power: 0, toughness: 1, keywords: [evolve]}
  Vine: {power: 0, toughness: 0, keywords: [graft 2]}
  Cog: {type: Artifact Creature, power: 0, toughness: 0, keywords: [modular 2]}
  Golem: {type: Artifact Creature, power: 1, toughness: 1}
choices: assume
players: {Ann: {battlefield: [Bud, Golem, {card: Vine, counters: {+1/+1: 2}}], hand: [Cog, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Cog}
  - resolve: all
  - {player: Ann, cast: Zap, targets: [Cog]}
  - resolve: all
  - expect: {cards: {Bud: {power: 1}, Vine: {power: 1}, Golem: {power: 4}}}
---
title: Choices as a creature enters
cards:
  Brute: {power: 1, toughness: 1, keywords: [riot, devour 2, tribute 3], text: "When this creature enters, if tribute wasn't paid, you gain 7 life."}
players: {Ann: {battlefield: [Bear], hand: [Brute]}, Bob: {}}
script:
  - {player: Ann, cast: Brute}
  - {player: Ann, choose: no}
  - {player: Ann, choose: [Bear]}
  - {player: Bob, choose: no}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Brute: {power: 3, has: [haste]}}}
