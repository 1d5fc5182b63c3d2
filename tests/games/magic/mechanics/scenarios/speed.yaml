title: Speed rises once in each of your turns
cards:
  Racer: {power: 1, toughness: 1, text: "Start your engines!\n{1}: Each opponent loses 1 life.\nMax speed — This creature gets +7/+7."}
players: {Ann: {battlefield: [Racer]}, Bob: {}}
script:
  - {player: Ann, activate: Racer, times: 2}
  - {player: Ann, activate: Racer, at: {turn: 2, step: end}}
  - {player: Ann, activate: Racer, at: {turn: 3, step: end}}
  - resolve: all
  - expect: {cards: {Racer: {power: 1}}}
  - {player: Ann, activate: Racer, at: {turn: 5, step: end}}
  - resolve: all
  - expect: {cards: {Racer: {power: 8}}}
---
title: A player with no speed does not have max speed
cards:
  Lag: {type: Sorcery, text: "Each player who doesn't have max speed loses 1 life."}
players: {Ann: {hand: [Lag]}, Bob: {command: [{card: Speed, counters: {speed: 4}}]}}
script:
  - {player: Ann, cast: Lag}
  - resolve: all
  - expect: {life: {Ann: 19, Bob: 20}}
