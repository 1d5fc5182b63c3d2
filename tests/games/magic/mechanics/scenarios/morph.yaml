title: What happens as a creature is turned face up is done before it could die
cards:
  Seed: {power: 0, toughness: 0, text: "Morph {1}\nAs this creature is turned face up, put three +1/+1 counters on it."}
  Watch: {type: Enchantment, text: "Whenever you turn a creature face up, you gain 2 life."}
players: {Ann: {battlefield: [{card: Seed, face_down: true}, Watch]}, Bob: {}}
script:
  - {player: Ann, turn_up: Seed}
  - expect: {cards: {Seed: {power: 3}}, life: {Ann: 20}}
  - resolve: all
  - expect: {life: {Ann: 22}}
---
title: A creature that can't be turned face up stays down, by morph or by an effect
cards:
  Seed: {power: 4, toughness: 4, text: "Morph {1}"}
  Hood: {type: Enchantment, text: "Creatures your opponents control can't be turned face up."}
  Glare: {type: Instant, text: Turn a creature you control face up.}
players: {Ann: {battlefield: [{card: Seed, face_down: true}], hand: [Glare]}, Bob: {battlefield: [Hood]}}
script:
  - {player: Ann, turn_up: Seed, ruling: illegal}
  - {player: Ann, cast: Glare}
  - resolve: all
  - expect: {cards: {Seed: {power: 2}}}
