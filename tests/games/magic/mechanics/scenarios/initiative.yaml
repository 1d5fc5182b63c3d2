title: The initiative leads into Undercity each upkeep, and goes to whoever deals combat damage
cards:
  Lead: {type: Sorcery, text: You take the initiative.}
players: {Ann: {hand: [Lead], library: [Forest, 5 Bear]}, Bob: {battlefield: [2 Bear], library: [Bear, Island, 5 Bear]}}
script:
  - {player: Ann, cast: Lead}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Forest]}}}
  - {player: Bob, attack: [Bear, Bear], at: {turn: 2, step: declare_attackers}}
  - go_to: postcombat_main
  - expect: {zones: {Ann: {command: [Undercity]}, Bob: {hand: [Bear, Island], command: [The Initiative, Undercity]}}}
  - go_to: {turn: 4, step: upkeep}
  - expect: {stack: [The Initiative]}
  - stop: true
---
title: The last room of Undercity brings a creature from the top ten cards
cards:
  Lead: {type: Sorcery, text: You take the initiative.}
players: {Ann: {hand: [Lead], library: [Forest, Bear], command: [{card: Undercity, counters: {room: 7}}]}, Bob: {}}
script:
  - {player: Ann, cast: Lead}
  - resolve: all
  - expect: {cards: {Bear: {power: 5, has: [hexproof]}}, zones: {Ann: {command: [The Initiative]}}}
