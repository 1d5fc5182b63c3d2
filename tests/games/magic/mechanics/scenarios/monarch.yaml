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
---
title: What is exiled until an opponent becomes the monarch outlasts its source
cards:
  Warden:
    power: 1
    toughness: 1
    text: "When this creature enters, exile target creature an opponent controls until an opponent becomes the monarch."
  Ox: {power: 1, toughness: 1}
players: {Ann: {hand: [Warden, Zap], command: [The Monarch]}, Bob: {battlefield: [Bear, Ox]}}
script:
  - {player: Ann, cast: Warden, targets: [Bear]}
  - resolve: all
  - {player: Ann, cast: Zap, targets: [Warden]}
  - {player: Bob, attack: [Ox], at: {turn: 2, step: declare_attackers}}
  - expect: {cards: {Bear: {zone: exile}}}
  - go_to: postcombat_main
  - expect: {cards: {Bear: {zone: battlefield}}}
