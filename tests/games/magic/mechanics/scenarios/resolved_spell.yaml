title: A spell with buyback and rebound goes to one place only
cards:
  Echoing: {type: Instant, text: "Buyback {1}\nYou gain 1 life.\nRebound"}
players: {Ann: {hand: [Echoing]}, Bob: {}}
script:
  - {player: Ann, cast: Echoing, using: buyback}
  - resolve: all
  - expect: {life: {Ann: 21}, cards: {Echoing: {zone: hand}}}
  - {player: Ann, cast: Echoing}
  - resolve: all
  - expect: {life: {Ann: 22}, cards: {Echoing: {zone: exile}}}
---
title: Its controller may have rebound apply and not buyback
cards:
  Echoing: {type: Instant, text: "Buyback {1}\nYou gain 1 life.\nRebound"}
players: {Ann: {hand: [Echoing]}, Bob: {}}
script:
  - {player: Ann, cast: Echoing, using: buyback}
  - {player: Ann, choose: rebound}
  - resolve: all
  - expect: {cards: {Echoing: {zone: exile}}}
---
title: A spell that gains rebound on the stack is exiled
cards:
  Monk: {power: 1, toughness: 1, text: "Whenever you cast an instant spell, that spell gains rebound."}
players: {Ann: {battlefield: [Monk], hand: [Zap]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Zap: {zone: exile}}}
