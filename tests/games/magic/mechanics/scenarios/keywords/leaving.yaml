title: Persist and undying return a creature once
cards:
  Imp: {power: 2, toughness: 2, keywords: [persist]}
  Ghoul: {power: 2, toughness: 2, keywords: [undying, afterlife 1]}
players: {Ann: {battlefield: [Imp, Ghoul], hand: [3 Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Imp]}
  - {player: Ann, cast: Zap, targets: [Ghoul]}
  - resolve: all
  - expect: {cards: {Imp: {power: 1}, Ghoul: {power: 3}, Spirit Token: {has: [flying]}}}
  - {player: Ann, cast: Zap, targets: [Imp]}
  - resolve: all
  - expect: {cards: {Imp: {zone: graveyard}}}
---
title: Cumulative upkeep grows, and fading outlasts vanishing by a turn
cards:
  Glacier: {type: Artifact, keywords: ["cumulative upkeep—Pay 1 life."]}
  Fader: {type: Artifact, keywords: [fading 2]}
  Vanisher: {type: Artifact, keywords: [vanishing 2]}
choices: assume
players: {Ann: {hand: [Glacier, Fader, Vanisher]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Glacier}
  - {player: Ann, cast: Fader}
  - {player: Ann, cast: Vanisher}
  - go_to: {turn: 5, step: draw}
  - expect: {life: {Ann: 17}, zones: {Ann: {battlefield: [Glacier, Fader]}}}
  - go_to: {turn: 7, step: draw}
  - expect: {life: {Ann: 14}, zones: {Ann: {battlefield: [Glacier]}}}
---
title: Umbra armor is destroyed in the creature's place
cards:
  Shell: {type: Enchantment — Aura, keywords: [enchant creature, umbra armor]}
players: {Ann: {battlefield: [{card: Bear, damage: 1}, {card: Shell, attached_to: Bear}], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {zone: battlefield, damage: 0}, Shell: {zone: graveyard}}}
---
title: Soulshift and recover when a creature dies
cards:
  Kami: {power: 1, toughness: 1, keywords: [soulshift 2]}
  Wisp: {cost: "{2}", type: Creature — Spirit, power: 1, toughness: 1}
  Thaw: {type: Sorcery, text: "You gain 1 life.\nRecover {1}"}
players: {Ann: {battlefield: [Kami], hand: [Zap], graveyard: [Wisp, Thaw]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Kami]}
  - {player: Ann, choose: no, for: Thaw}
  - {player: Ann, choose: yes, for: Kami}
  - resolve: all
  - expect: {cards: {Wisp: {zone: hand}, Thaw: {zone: exile}}}
