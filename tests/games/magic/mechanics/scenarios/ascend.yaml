title: The city's blessing stays
cards:
  Mayor: {power: 1, toughness: 1, text: "Ascend\nThis creature gets +6/+6 as long as you have the city's blessing."}
players: {Ann: {battlefield: [Mayor, 8 Island], hand: [Forest, Zap]}, Bob: {}}
script:
  - expect: {cards: {Mayor: {power: 1}}}
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Zap, targets: [Forest]}
  - resolve: all
  - expect: {cards: {Mayor: {power: 7}}}
---
title: Ten permanents for a moment are enough
cards:
  Scout: {power: 1, toughness: 1, text: "Ascend\nAs long as you have the city's blessing, this creature gets +2/+2."}
  Flicker: {type: Instant, text: "Create a 1/1 white Soldier creature token. Sacrifice that token."}
players: {Ann: {battlefield: [Scout, 8 Forest], hand: [Flicker]}, Bob: {}}
script:
  - {player: Ann, cast: Flicker}
  - resolve: all
  - expect: {cards: {Scout: {power: 3}}}
