title: Exploring and conniving
cards:
  Scout: {power: 1, toughness: 1, text: "{1}: This creature explores.\n{2}: This creature connives."}
players: {Ann: {battlefield: [Scout], library: [Island, Zap, Bear]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Scout, ability: 1}
  - {player: Ann, activate: Scout, ability: 1}
  - {player: Ann, choose: yes}
  - {player: Ann, activate: Scout, ability: 2}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {cards: {Scout: {power: 3}}, zones: {Ann: {hand: [Island], graveyard: [Zap, Bear]}}}
---
title: A replacement effect makes a creature explore twice, and applies once
cards:
  Guide: {type: Enchantment, text: "If a creature you control would explore, instead it explores, then it explores again.\nWhenever a creature you control explores a land card, you gain 1 life."}
  Trek: {type: Sorcery, text: Target creature you control explores.}
players: {Ann: {battlefield: [Guide, Bear], hand: [Trek], library: [5 Forest]}, Bob: {}}
script:
  - {player: Ann, cast: Trek, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 22}, zones: {Ann: {hand: [2 Forest]}}}
