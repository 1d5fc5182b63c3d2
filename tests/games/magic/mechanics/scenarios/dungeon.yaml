title: A dungeon is completed once its last room's ability has left the stack
cards:
  Chart: {type: Artifact, text: "{0}: Venture into the dungeon."}
  Hero: {power: 1, toughness: 1, text: "As long as you've completed a dungeon, this creature gets +3/+0."}
players: {Ann: {battlefield: [Chart, Hero, Bear, Forest], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, activate: Chart}
  - {player: Ann, choose: Tomb of Annihilation}
  - resolve: all
  - {player: Ann, activate: Chart}
  - {player: Ann, choose: Oubliette}
  - {player: Ann, activate: Chart, hold: true}
  - {player: Ann, choose: Bear}
  - resolve: top
  - resolve: top
  - expect: {life: {Ann: 19, Bob: 19}, zones: {Ann: {graveyard: [Zap, Chart, Bear, Forest]}}}
  - resolve: top
  - expect: {cards: {Hero: {power: 1}}}
  - resolve: all
  - expect: {cards: {Hero: {power: 4}, The Atropal: {power: 4}}, zones: {Ann: {command: 0}}}
---
title: A set-up gives the room by its number
cards:
  Chart: {type: Artifact, text: "{0}: Venture into the dungeon."}
players: {Ann: {battlefield: [Chart], command: [{card: Lost Mine of Phandelver, counters: {room: 3}}]}, Bob: {}}
script:
  - {player: Ann, activate: Chart}
  - {player: Ann, choose: Dark Pool}
  - resolve: all
  - expect: {life: {Ann: 21, Bob: 19}}
