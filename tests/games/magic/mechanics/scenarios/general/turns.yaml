title: An extra turn comes straight after this one
cards:
  Loop: {type: Sorcery, text: Target opponent takes two extra turns after this one.}
players: {Ann: {hand: [Loop]}, Bob: {}}
script:
  - {player: Ann, cast: Loop, targets: [Bob]}
  - go_to: {turn: 4, step: upkeep}
  - expect: {active: Bob}
  - go_to: {turn: 5, step: upkeep}
  - expect: {active: Ann}
---
title: An additional combat phase
cards:
  Encore: {type: Sorcery, text: "Untap all artifacts and creatures. After this main phase, there is an additional combat phase followed by an additional main phase."}
players: {Ann: {battlefield: [Bear], hand: [Encore]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - {player: Ann, cast: Encore, at: postcombat_main}
  - resolve: all
  - {player: Ann, attack: [Bear]}
  - go_to: end
  - expect: {turn: 1, life: {Bob: 16}}
---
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
