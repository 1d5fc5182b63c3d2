title: The monarch draws, and loses the crown to combat damage
cards:
  Crown: {type: Sorcery, text: You become the monarch.}
players: {Ann: {hand: [Crown]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Crown}
  - {player: Bob, attack: [Bear], at: {turn: 2, step: declare_attackers}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 2}}}
---
title: A set-up can name the monarch and a speed
cards:
  Racer: {power: 1, toughness: 1, text: "Max speed — This creature gets +7/+7."}
players: {Ann: {battlefield: [Racer], command: [The Monarch, {card: Speed, counters: {speed: 4}}]}, Bob: {}}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {zones: {Ann: {hand: 1}}, cards: {Racer: {power: 8}}}
