title: What an effect has brought back is measured as it is now
mana: assumed
cards:
  Blink Away:
    type: Instant
    text: >-
      Exile target creature. You gain life equal to that creature's power. At the beginning of the next end step,
      return that card to the battlefield under its owner's control. If you do, draw cards equal to that creature's toughness.
  Ox: {power: 1, toughness: 1}
players: {Ann: {battlefield: [{card: Ox, counters: {+1/+1: 2}}], hand: [Blink Away]}, Bob: {}}
script:
  - {player: Ann, cast: Blink Away, targets: [Ox]}
  - go_to: end
  - resolve: all
  - expect: {life: {Ann: 23}, zones: {Ann: {hand: 1}}}
---
title: A card taken from a graveyard is measured as it was there
mana: assumed
cards:
  Heap: {type: Creature, power: "*", toughness: 1, text: "Heap's power is equal to the number of cards in your graveyard."}
  Kiln: {type: Artifact, text: "Exile a creature card from your graveyard: You gain life equal to the exiled card's power."}
players: {Ann: {battlefield: [Kiln], graveyard: [Heap, Forest]}, Bob: {}}
script:
  - {player: Ann, activate: Kiln}
  - resolve: all
  - expect: {life: {Ann: 22}}
---
title: What happened this turn to a player who has left is still found
mana: assumed
cards:
  Gloat: {type: Sorcery, text: "If an opponent was dealt 3 or more damage this turn, you gain 1 life."}
players: {Ann: {hand: [Lightning Bolt, Gloat]}, Bob: {}, Cy: {life: 3}}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Cy]}
  - resolve: all
  - {player: Ann, cast: Gloat}
  - resolve: all
  - expect: {life: {Ann: 21}}
---
title: A returned card's mana value is its own, whatever it copies
mana: assumed
cards:
  Raise: {type: Sorcery, text: "Return target creature card from your graveyard to the battlefield. You gain life equal to that card's mana value."}
  Mime: {cost: "{1}", power: 1, toughness: 1, text: You may have this creature enter as a copy of any creature on the battlefield.}
  Ox: {cost: "{5}", power: 1, toughness: 1}
players: {Ann: {graveyard: [Mime], hand: [Raise]}, Bob: {battlefield: [Ox]}}
script:
  - {player: Ann, cast: Raise, targets: [Mime]}
  - resolve: all
  - {player: Ann, choose: Ox}
  - expect: {life: {Ann: 21}}
