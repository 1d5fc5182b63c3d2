title: The Ring gains its abilities in order
cards:
  Lure: {type: Sorcery, text: The Ring tempts you.}
  Giant: {power: 5, toughness: 5}
players: {Ann: {battlefield: [Bear], hand: [2 Lure]}, Bob: {battlefield: [Giant]}}
passes: tournament
script:
  - {player: Ann, cast: Lure}
  - {player: Ann, cast: Lure}
  - {player: Ann, attack: [Bear]}
  - {player: Bob, block: {Giant: Bear}, ruling: illegal}
  - go_to: end
  - expect: {life: {Bob: 18}, zones: {Ann: {graveyard: 3}}}
---
title: Abilities can ask who was chosen as the Ring-bearer
cards:
  Sage: {power: 1, toughness: 1, text: "Whenever the Ring tempts you, if you chose a creature other than Sage as your Ring-bearer, you gain 1 life."}
  Lure: {type: Artifact, text: "{0}: The Ring tempts you.\nWhenever you choose a creature as your Ring-bearer, you gain 10 life."}
players: {Ann: {battlefield: [Sage, Bear, Lure]}, Bob: {}}
script:
  - {player: Ann, activate: Lure}
  - {player: Ann, choose: Sage}
  - resolve: all
  - {player: Ann, activate: Lure}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {life: {Ann: 41}}
