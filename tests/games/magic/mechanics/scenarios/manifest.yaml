title: Only a manifested creature card turns face up
cards:
  Veil: {type: Sorcery, text: Cloak the top two cards of your library.}
  Whale: {cost: "{7}", power: 7, toughness: 7}
players: {Ann: {hand: [Veil], library: [Whale, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Veil}
  - resolve: all
  - expect: {cards: {Whale: {power: 2, has: [ward]}}}
  - {player: Ann, turn_up: Zap, ruling: illegal}
  - {player: Ann, turn_up: Whale}
  - expect: {cards: {Whale: {power: 7}}}
  - {player: Ann, claim: {cards: {Whale: {has: [ward]}}}, ruling: rejected}
---
title: A partner is fetched, a lesson is learned, and dread is manifested
cards:
  Kit: {power: 1, toughness: 1, text: "Partner with Kat, the Other"}
  "Kat, the Other": {power: 1, toughness: 1}
  Study: {type: Sorcery, text: "Learn.\nManifest dread."}
players: {Ann: {hand: [Kit, Study], library: ["Kat, the Other", 4 Island]}, Bob: {}}
script:
  - {player: Ann, cast: Kit}
  - {player: Ann, choose: Ann}
  - {player: Ann, choose: yes}
  - resolve: all
  - {player: Ann, cast: Study}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Island], graveyard: 3, library: 1, battlefield: 2}}}
---
title: An effect turns a creature card face up for nothing, but not an instant
cards:
  Glare: {type: Instant, text: Turn target face-down creature face up.}
  Ox: {power: 5, toughness: 5}
players: {Ann: {battlefield: [{card: Ox, face_down: true}, {card: Zap, face_down: true}], hand: [2 Glare]}, Bob: {}}
script:
  - {player: Ann, cast: Glare, targets: [Ox], hold: true}
  - {player: Ann, cast: Glare, targets: [Zap]}
  - resolve: all
  - expect: {cards: {Ox: {power: 5}, Zap: {power: 2}}}
---
title: Turned face down, and up again
cards:
  Eel: {power: 4, toughness: 4, text: "{1}: Turn this creature face down.\nMorph {2}"}
players: {Ann: {battlefield: [Eel]}, Bob: {}}
script:
  - {player: Ann, activate: Eel}
  - resolve: all
  - expect: {cards: {Eel: {power: 2}}}
  - {player: Ann, turn_up: Eel}
  - expect: {cards: {Eel: {power: 4}}}
