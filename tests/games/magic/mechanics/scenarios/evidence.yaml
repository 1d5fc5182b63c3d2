title: Collecting evidence and foraging are noticed, as costs too
cards:
  Clerk: {power: 1, toughness: 1, text: "Whenever you collect evidence, you gain 1 life.\nWhenever you forage, you gain 10 life."}
  Desk: {type: Artifact, text: "Collect evidence 2: Draw a card.\nForage: Draw a card."}
  Tome: {cost: "{3}", type: Artifact}
players: {Ann: {battlefield: [Clerk, Desk, Food Token], graveyard: [Tome]}, Bob: {}}
script:
  - {player: Ann, activate: Desk, ability: 1, paying: [Tome]}
  - {player: Ann, activate: Desk, ability: 1, ruling: illegal}
  - {player: Ann, activate: Desk, ability: 2}
  - resolve: all
  - expect: {life: {Ann: 31}}
---
title: What is beheld and exiled for a cost is linked to the permanent
cards:
  Chief:
    power: 4
    toughness: 4
    text: "As an additional cost to cast this spell, behold an Elf and exile it.\nWhen this creature leaves the battlefield, return the exiled card to its owner's hand."
  Scout: {type: Creature — Elf, power: 1, toughness: 1}
players: {Ann: {hand: [2 Chief, Scout, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Chief}
  - resolve: all
  - {player: Ann, cast: Chief, ruling: illegal}
  - {player: Ann, cast: Zap, targets: [Chief]}
  - resolve: all
  - expect: {cards: {Scout: {zone: hand}}}
