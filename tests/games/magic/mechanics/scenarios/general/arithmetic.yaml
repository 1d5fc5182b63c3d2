title: The starting life total is the format's, and not the scenario's
cards:
  Mend: {type: Instant, text: "Your life total becomes equal to your starting life total."}
players: {Ann: {life: 3, hand: [Mend]}, Bob: {}}
script:
  - {player: Ann, cast: Mend}
  - resolve: all
  - expect: {life: {Ann: 20}}
---
title: A trigger takes the X of the spell that was cast
cards:
  Gauge: {type: Artifact, text: "Whenever you cast a spell with {X} in its mana cost, you gain X life."}
  Surge: {cost: "{X}", type: Instant, text: "Scry X."}
players: {Ann: {battlefield: [Gauge], hand: [Surge], library: []}, Bob: {}}
script:
  - {player: Ann, cast: Surge, x: 7}
  - resolve: all
  - expect: {life: {Ann: 27}}
