title: A creature haunts another, and triggers when that dies
cards:
  Wraith: {power: 1, toughness: 1, text: "Haunt\nWhen this creature enters or the creature it haunts dies, you gain 7 life."}
players: {Ann: {battlefield: [Wraith], hand: [2 Zap]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Zap, targets: [Wraith]}
  - resolve: all
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Wraith: {zone: exile}}}
---
title: A spell haunts only if it resolved
cards:
  Wail: {type: Instant, text: "Tap target creature.\nHaunt\nWhen the creature this card haunts dies, you gain 7 life."}
  Ox: {power: 1, toughness: 1}
players: {Ann: {hand: [2 Wail, 2 Zap]}, Bob: {battlefield: [Bear, Ox]}}
script:
  - {player: Ann, cast: Wail, targets: [Ox], hold: true}
  - {player: Ann, cast: Zap, targets: [Ox]}
  - resolve: all
  - expect: {zones: {Ann: {exile: 0}}}
  - {player: Ann, cast: Wail, targets: [Bear]}
  - resolve: all
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 27}, zones: {Ann: {exile: [Wail]}}}
