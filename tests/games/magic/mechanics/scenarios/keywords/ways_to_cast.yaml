title: A dashed creature returns although it has no abilities
cards:
  Rider: {power: 2, toughness: 1, keywords: ["dash {1}"]}
  Hush: {type: Enchantment, text: Creatures lose all abilities.}
players: {Ann: {battlefield: [Hush], hand: [Rider]}, Bob: {}}
script:
  - {player: Ann, cast: Rider, using: dash}
  - go_to: {turn: 2, step: upkeep}
  - expect: {cards: {Rider: {zone: hand}}}
---
title: Two instances of casualty, both paid, make two copies
cards:
  Tithe: {type: Sorcery, text: "Casualty 1\nCasualty 2\nYou gain 1 life."}
players: {Ann: {battlefield: [2 Bear], hand: [Tithe]}, Bob: {}}
script:
  - {player: Ann, cast: Tithe}
  - {player: Ann, choose: yes}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 23}, zones: {Ann: {battlefield: 0}}}
