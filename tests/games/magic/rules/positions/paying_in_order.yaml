title: The mana is made with what the rest of the cost does not need
choices: assume
cards:
  Scrap: {cost: "{2}", type: Instant, text: "As an additional cost to cast this spell, sacrifice an artifact.\nYou gain 1 life."}
  Imp: {power: 1, toughness: 1, text: "Sacrifice Imp: Add {B}."}
players: {Ann: {battlefield: [Mountain, Treasure Token, Imp], hand: [Scrap]}, Bob: {}}
script:
  - {player: Ann, cast: Scrap, ruling: legal}
  - expect: {zones: {Ann: {battlefield: [Mountain]}}}
---
title: The creature that has to make the mana is not the one that is tapped for the cost
cards:
  Drum: {type: Artifact, text: "{G}, Tap an untapped creature you control: You gain 1 life."}
  Dryad: {power: 1, toughness: 1, text: "{T}: Add {G}."}
players: {Ann: {battlefield: [Dryad, Grizzly Bears, Drum]}, Bob: {}}
script:
  - {player: Ann, activate: Drum, ruling: legal}
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
---
title: What is sacrificed for mana is gone before it could be tapped for the cost
cards:
  Imp: {power: 1, toughness: 1, text: "{1}, {T}: You gain 1 life.\nSacrifice Imp: Add {B}."}
  Drum: {type: Artifact, text: "{B}, Tap an untapped creature you control: You gain 1 life."}
  Choir: {cost: "{2}", type: Instant, text: "Convoke\nYou gain 1 life."}
players: {Ann: {battlefield: [Imp, Drum], hand: [Choir]}, Bob: {}}
script:
  - {player: Ann, activate: Imp, ability: 1, ruling: illegal, rule: 601.2g}
  - {player: Ann, activate: Drum, ruling: illegal, rule: 601.2g}
  - {player: Ann, cast: Choir, paying: [Imp], ruling: illegal, rule: 601.2g}
---
title: A creature that makes mana without leaving can convoke as well
cards:
  Hedge: {power: 0, toughness: 3, text: "Put a -0/-1 counter on Hedge: Add {G}. Activate only once each turn."}
  Choir: {cost: "{2}", type: Instant, text: "Convoke\nYou gain 1 life."}
players: {Ann: {battlefield: [Hedge], hand: [Choir]}, Bob: {}}
script:
  - {player: Ann, cast: Choir, paying: [Hedge], ruling: legal}
---
title: A card that was sacrificed for mana can be delved
cards:
  Bud: {type: Artifact, text: "{T}, Sacrifice Bud: Add one mana of any color."}
  Dredger: {cost: "{2}{U}", type: Instant, text: "Delve\nYou gain 1 life."}
players: {Ann: {battlefield: [Bud], graveyard: [Shock], hand: [Dredger]}, Bob: {}}
script:
  - {player: Ann, cast: Dredger, ruling: legal}
  - expect: {zones: {Ann: {exile: [Bud, Shock]}}}
---
title: A reduction takes whichever hybrid symbol the player likes
cards:
  Knot: {cost: "{W/U}{W/B}", type: Instant, text: You gain 1 life.}
  Thrift: {type: Enchantment, text: "Spells you cast cost {W} less to cast."}
players: {Ann: {battlefield: [Thrift, Island, Swamp, Forest], hand: [3 Knot]}, Bob: {}}
script:
  - {player: Ann, cast: Knot, times: 2, ruling: legal}
  - {player: Ann, cast: Knot, ruling: illegal}
---
title: A blocker that is sacrificed for the cost of blocking does not block
cards:
  Imp: {power: 1, toughness: 1, text: "Sacrifice Imp: Add {B}.\nWhenever Imp blocks, you gain 5 life."}
  Tollgate: {type: Enchantment, text: "Creatures can't block unless their controller pays {1} for each of those creatures."}
players: {Ann: {battlefield: [Grizzly Bears, Tollgate]}, Bob: {battlefield: [Imp]}}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Imp: Grizzly Bears}, ruling: legal}
  - go_to: end
  - expect: {life: {Bob: 20}, cards: {Imp: {zone: graveyard}}}
