title: Cycling triggers, typecycling searches, and dredge replaces the draw
cards:
  Drifter: {power: 1, toughness: 1, text: "Islandcycling {1}\nWhen you cycle this card, you gain 4 life."}
  Idler: {type: Sorcery, text: "You gain 1 life.\nCycling {1}"}
  Mold: {power: 1, toughness: 1, keywords: [dredge 2]}
players: {Ann: {hand: [Drifter, Idler], graveyard: [Mold], library: [Island, 3 Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Drifter}
  - resolve: all
  - {player: Ann, activate: Idler}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 24}, zones: {Ann: {hand: [Island, Mold], library: 1}}}
---
title: A trigger knows the X of the cycling or the monstrosity
cards:
  Tide: {type: Enchantment, text: "Cycling {X}\nWhen you cycle this card, you gain X life."}
  Ogre: {power: 1, toughness: 1, text: "{X}: Monstrosity X.\nWhen this creature becomes monstrous, each opponent loses X life."}
players: {Ann: {battlefield: [Ogre], hand: [Tide]}, Bob: {}}
script:
  - {player: Ann, activate: Tide, x: 3}
  - {player: Ann, activate: Ogre, x: 4}
  - resolve: all
  - expect: {life: {Ann: 23, Bob: 16}}
