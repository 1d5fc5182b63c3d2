title: Demonstrate gives an opponent a copy too
cards:
  Show: {type: Sorcery, text: "Demonstrate\nYou gain 1 life."}
players: {Ann: {hand: [Show]}, Bob: {}}
script:
  - {player: Ann, cast: Show}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 22, Bob: 21}}
---
title: Gravestorm counts the permanents put into a graveyard
cards:
  Toll: {type: Sorcery, text: "You gain 1 life.\nGravestorm"}
players: {Ann: {hand: [Toll, Zap]}, Bob: {battlefield: [Forest]}}
script:
  - {player: Ann, cast: Zap, targets: [Forest]}
  - resolve: all
  - {player: Ann, cast: Toll}
  - resolve: all
  - expect: {life: {Ann: 22}}
---
title: Ripple casts cards of the same name, from a short library too
cards:
  Wave: {type: Sorcery, text: "Ripple 4\nYou gain 1 life."}
choices: assume
players: {Ann: {hand: [Wave], library: [Bear, Wave, Forest]}, Bob: {}}
script:
  - {player: Ann, cast: Wave}
  - resolve: all
  - expect: {life: {Ann: 22}, zones: {Ann: {library: 2}}}
