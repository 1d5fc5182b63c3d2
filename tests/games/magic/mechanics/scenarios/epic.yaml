title: An epic spell ends casting, and is copied once each upkeep
cards:
  Lay: {type: Sorcery, text: "You gain 1 life.\nEpic"}
players: {Ann: {hand: [Lay, Bear]}, Bob: {}}
script:
  - {player: Ann, cast: Lay}
  - resolve: all
  - {player: Ann, cast: Bear, ruling: illegal}
  - go_to: {turn: 5, step: draw}
  - expect: {life: {Ann: 23}}
---
title: Only the first paradigm of a name comes back
cards:
  Thesis: {type: Sorcery, text: "You gain 1 life.\nParadigm"}
choices: assume
passes: tournament
players: {Ann: {hand: [2 Thesis]}, Bob: {}}
script:
  - {player: Ann, cast: Thesis, times: 2}
  - go_to: {turn: 5, step: end}
  - expect: {life: {Ann: 24}, zones: {Ann: {exile: [2 Thesis]}}}
