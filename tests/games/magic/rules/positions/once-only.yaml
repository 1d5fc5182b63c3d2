title: each copy of an exiled card is cast once
mana: assumed
choices: assume
cards:
  Encore: {type: Sorcery, text: "Exile all sorcery cards from your graveyard. For each card exiled this way, copy it, and you may cast the copy without paying its mana cost."}
  Sip: {cost: "{W}", type: Sorcery, text: You gain 1 life.}
  Gulp: {cost: "{W}", type: Sorcery, text: You gain 10 life.}
players: {Ann: {hand: [Encore], graveyard: [Sip, Gulp]}, Bob: {}}
script:
  - {player: Ann, cast: Encore}
  - resolve: all
  - expect: {life: {Ann: 31}}
---
title: a creature cast with disguise has one ward
choices: assume
cards:
  Spy: {cost: "{5}", power: 5, toughness: 5, keywords: ["disguise {4}"]}
players: {Ann: {battlefield: [3 Island], hand: [Spy]}, Bob: {battlefield: [3 Mountain], hand: [Shock]}}
script:
  - {player: Ann, cast: Spy, using: disguise}
  - resolve: all
  - {player: Bob, cast: Shock, targets: [Spy], at: end}
  - expect: {stack: [Spy, Shock]}
---
title: a shield counter stops all the damage that is dealt at once, and only one goes
mana: assumed
cards:
  Mob: {type: Sorcery, text: Each creature you control deals damage equal to its power to target creature an opponent controls.}
  Ox: {power: 2, toughness: 2}
  Elk: {power: 2, toughness: 2}
players:
  Ann: {battlefield: [3 Grizzly Bears], hand: [2 Mob]}
  Bob: {battlefield: [{card: Ox, counters: {shield: 1}}, {card: Elk, counters: {shield: 2}}]}
script:
  - {player: Ann, cast: Mob, targets: [Ox]}
  - resolve: all
  - {player: Ann, cast: Mob, targets: [Elk]}
  - resolve: all
  - expect: {cards: {Ox: {damage: 0, counters: {shield: 0}}, Elk: {damage: 0, counters: {shield: 1}}}}
---
title: a target that is sacrificed for the cost has still been targeted
mana: assumed
cards:
  Diva: {power: 1, toughness: 1, text: "Whenever this creature becomes the target of a spell or ability, you gain 3 life."}
  Altar: {type: Artifact, text: "Sacrifice a creature: Tap target creature."}
  Rite: {type: Instant, text: "As an additional cost to cast this spell, sacrifice a creature.\nTap target creature."}
players: {Ann: {battlefield: [Altar, {card: Diva, id: one}, {card: Diva, id: two}], hand: [Rite]}, Bob: {}}
script:
  - {player: Ann, activate: Altar, targets: [one], paying: [one]}
  - resolve: all
  - {player: Ann, cast: Rite, targets: [two], paying: [two]}
  - resolve: all
  - expect: {life: {Ann: 26}}
