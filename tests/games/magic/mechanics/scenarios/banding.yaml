title: Blocking one of a band blocks all, and the attacker assigns the blocker's damage
cards:
  Squire: {power: 1, toughness: 1, keywords: [banding]}
  Kite: {power: 1, toughness: 3, keywords: [flying]}
players: {Ann: {battlefield: [Squire, Kite]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, attack: [Squire, Kite]}
  - {player: Ann, choose: [Squire, Kite]}
  - {player: Bob, block: {Bear: Squire}}
  - {player: Ann, assign: {Bear: {Kite: 2}}}
  - go_to: postcombat_main
  - expect: {life: {Bob: 20}, zones: {Ann: {graveyard: 0}, Bob: {graveyard: [Bear]}}}
---
title: A blocker with banding can take all of a trampler's damage
cards:
  Squire: {power: 1, toughness: 1, keywords: [banding]}
  Rhino: {power: 5, toughness: 5, keywords: [trample]}
players: {Ann: {battlefield: [Rhino]}, Bob: {battlefield: [Squire]}}
script:
  - {player: Ann, attack: [Rhino]}
  - {player: Bob, block: {Squire: Rhino}}
  - {player: Bob, assign: {Rhino: {Squire: 5}}}
  - go_to: postcombat_main
  - expect: {life: {Bob: 20}}
