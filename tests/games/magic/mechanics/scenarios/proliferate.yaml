title: Proliferate adds one of each kind to what is chosen
cards:
  Spread: {type: Sorcery, text: "You gain 1 life, then proliferate."}
players: {Ann: {battlefield: [{card: Bear, counters: {+1/+1: 1, charge: 2}}], hand: [Spread], poison: 1}, Bob: {poison: 3}}
script:
  - {player: Ann, cast: Spread}
  - {player: Ann, choose: [Bear, Bob]}
  - resolve: all
  - expect: {poison: {Ann: 1, Bob: 4}, cards: {Bear: {counters: {+1/+1: 2, charge: 3}}}}
---
title: In 2014 proliferate adds one counter, of one kind
rules: 2014
cards:
  Spread: {type: Sorcery, text: "You gain 1 life, then proliferate."}
players: {Ann: {battlefield: [{card: Bear, counters: {+1/+1: 1, charge: 2}}], hand: [Spread]}, Bob: {}}
script:
  - {player: Ann, cast: Spread}
  - {player: Ann, choose: [Bear]}
  - {player: Ann, choose: charge}
  - resolve: all
  - expect: {cards: {Bear: {counters: {+1/+1: 1, charge: 3}}}}
---
title: Proliferating twice instead
cards:
  Idol: {type: Artifact, text: "If you would proliferate, proliferate twice instead.\n{0}: Proliferate."}
choices: assume
players: {Ann: {battlefield: [Idol, {card: Bear, counters: {+1/+1: 1}}]}, Bob: {}}
script:
  - {player: Ann, activate: Idol}
  - resolve: all
  - expect: {cards: {Bear: {power: 5}}}
---
title: Proliferating triggers once for each creature that gets a counter
cards:
  Spread: {type: Sorcery, text: Proliferate.}
  Tally: {type: Enchantment, text: "Whenever you put one or more +1/+1 counters on a creature, you gain 1 life."}
  Ox: {power: 1, toughness: 1}
players: {Ann: {hand: [Spread], battlefield: [Tally, {card: Bear, counters: {+1/+1: 1}}, {card: Ox, counters: {+1/+1: 1}}]}, Bob: {}}
script:
  - {player: Ann, cast: Spread}
  - {player: Ann, choose: [Bear, Ox]}
  - resolve: all
  - expect: {life: {Ann: 22}, cards: {Ox: {power: 3}, Bear: {power: 4}}}
