title: Eternalize and encore make copies
cards:
  Priest: {cost: "{G}", power: 1, toughness: 1, keywords: [reach, "eternalize {1}"]}
  Diva: {power: 3, toughness: 3, keywords: ["encore {1}"]}
players: {Ann: {graveyard: [{card: Priest, id: dead}, Diva]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: dead}
  - {player: Ann, activate: Diva}
  - go_to: {turn: 2, step: upkeep}
  - expect: {life: {Bob: 17}, zones: {Ann: {battlefield: [Priest], exile: 2}}}
  - {player: Ann, attack: [Priest], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 13}}
---
title: An embalmed token's own trigger can refer to it
cards:
  Sprout: {power: 1, toughness: 1, keywords: ["embalm {1}"], text: "When this creature enters, put seven +1/+1 counters on it."}
players: {Ann: {graveyard: [Sprout]}, Bob: {}}
script:
  - {player: Ann, activate: Sprout}
  - {player: Ann, attack: [Sprout], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 12}}
