title: Ending the turn exiles the stack, and skips the end step with what waits for it
cards:
  Gamble: {type: Sorcery, text: "You gain 1 life. Take an extra turn after this one. At the beginning of that turn's end step, you lose the game."}
  Clock: {type: Artifact, text: "{1}: End the turn."}
players: {Ann: {battlefield: [Clock, Bear], hand: [Gamble]}, Bob: {hand: [Zap]}}
script:
  - {player: Ann, cast: Gamble}
  - {player: Ann, attack: [Bear], at: {turn: 2, step: declare_attackers}}
  - {player: Bob, cast: Zap, targets: [Bear]}
  - {player: Ann, activate: Clock}
  - resolve: top
  - expect: {turn: 3, step: upkeep, active: Bob, life: {Bob: 20}, cards: {Zap: {zone: exile}, Bear: {attacking: false}}}
  - go_to: {turn: 5, step: upkeep}
  - expect: {lost: []}
---
title: The price of an extra turn is paid in that turn
cards:
  Gamble: {type: Sorcery, text: "You gain 1 life. Take an extra turn after this one. At the beginning of that turn's end step, you lose the game."}
players: {Ann: {hand: [Gamble]}, Bob: {}}
script:
  - {player: Ann, cast: Gamble}
  - go_to: {turn: 2, step: end}
  - resolve: all
  - expect: {lost: [Ann]}
---
title: A skipped turn
cards:
  Nap: {type: Sorcery, text: Each opponent skips their next turn.}
players: {Ann: {hand: [Nap]}, Bob: {}}
script:
  - {player: Ann, cast: Nap}
  - go_to: {turn: 2, step: upkeep}
  - expect: {active: Ann}
  - go_to: {turn: 3, step: upkeep}
  - expect: {active: Bob}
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
