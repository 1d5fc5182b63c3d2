title: "Valakut Exploration: an unplayed card deals damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Valakut Exploration], hand: [Forest], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 19}, zones: {Ann: {graveyard: [Grizzly Bears]}}}
---
title: "Valduk, Keeper of the Flame: each attachment is an Elemental for the turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Valduk, Keeper of the Flame", {card: Bonesplitter, attached_to: "Valduk, Keeper of the Flame"}, {card: Holy Strength, attached_to: "Valduk, Keeper of the Flame"}]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Valentin, Dean of the Vein: only a death that it replaces offers a Pest"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Valentin, Dean of the Vein"], hand: [Lightning Bolt, Swords to Plowshares]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Swords to Plowshares, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}, zones: {Ann: {battlefield: ["Valentin, Dean of the Vein", Pest Token]}}}
---
title: "Valgavoth's Onslaught: X creatures get X counters"
mana: assumed
choices: assume
players:
  Ann: {hand: [Valgavoth's Onslaught], library: [6 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Valgavoth's Onslaught, x: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2, graveyard: 3}}}
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, attack: [Forest, Forest]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 12}}
---
title: "Valgavoth, Harrower of Souls: only the first loss in that player's turn counts"
mana: assumed
choices: assume
start: {player: Bob}
players:
  Ann: {battlefield: ["Valgavoth, Harrower of Souls"]}
  Bob: {hand: [2 Shock]}
script:
  - {player: Bob, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Bob, cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {cards: {"Valgavoth, Harrower of Souls": {counters: {+1/+1: 1}}}, zones: {Ann: {hand: 1}}}
---
title: "Valgavoth, Harrower of Souls: a loss in another player's turn does not count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Valgavoth, Harrower of Souls"], hand: [Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {cards: {"Valgavoth, Harrower of Souls": {power: 4, toughness: 4}}}
---
title: "Valgavoth, Terror Eater: an opponent's creature is exiled and cast for life"
choices: assume
players:
  Ann: {battlefield: ["Valgavoth, Terror Eater", Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}, life: {Ann: 18}}
---
title: "Valgavoth, Terror Eater: a borrowed creature goes to its owner's graveyard"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Valgavoth, Terror Eater", {card: Grizzly Bears, owner: Bob}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: [Grizzly Bears]}}}
---
title: "Valiant Changeling: a changeling takes off five"
choices: assume
players:
  Ann: {battlefield: [2 Plains, Changeling Outcast], hand: [Valiant Changeling]}
  Bob: {}
script:
  - {player: Ann, cast: Valiant Changeling}
  - resolve: all
  - expect: {cards: {Valiant Changeling: {zone: battlefield}}}
---
title: "Varchild, Betrayer of Kjeldor: a Survivor cannot attack its maker"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Varchild, Betrayer of Kjeldor"]}
  Bob: {}
script:
  - {player: Ann, attack: ["Varchild, Betrayer of Kjeldor"]}
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, attack: [Survivor Token], ruling: illegal}
---
title: "Vault 21: House Gambit: a pair gives two Treasures"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: "Vault 21: House Gambit", counters: {lore: 2}}], hand: [Grizzly Bears, Walking Corpse, Hill Giant], library: [Forest]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Walking Corpse, Hill Giant]}
  - expect: {zones: {Ann: {battlefield: [2 Treasure Token]}}}
---
title: "Venerable Warsinger: the damage is the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Venerable Warsinger], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, attack: [Venerable Warsinger]}
  - go_to: end_of_combat
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}}
---
title: "Verdant Command: a loyalty ability is countered"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Jace Beleren]}
  Bob: {hand: [Verdant Command]}
script:
  - {player: Ann, activate: Jace Beleren, loyalty: 2}
  - {player: Bob, cast: Verdant Command, targets: [Jace Beleren, Bob], modes: [2, 4]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}, life: {Bob: 23}}
---
title: "Vincent's Limit Break: the tier sets the size and the creature returns"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Vincent's Limit Break, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Vincent's Limit Break, targets: [Llanowar Elves], modes: [2]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {power: 5, toughness: 2}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {tapped: true, power: 1, toughness: 1}}}
---
title: "Virtus's Maneuver: the players chosen are friends and the rest foes"
mana: assumed
choices: assume
players:
  Ann: {hand: [Virtus's Maneuver], graveyard: [Llanowar Elves]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Virtus's Maneuver}
  - resolve: all
  - {player: Ann, choose: Ann}
  - expect: {zones: {Ann: {hand: [Llanowar Elves]}, Bob: {battlefield: 0}}}
---
title: "Visions of Phyrexia: an unplayed card gives a Powerstone"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Visions of Phyrexia], library: [Forest, Island, Mountain, Plains]}
  Bob: {}
script:
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - go_to: precombat_main
  - {player: Ann, play: Mountain}
  - go_to: end
  - expect: {stack: []}
---
title: "Voidforged Titan: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Voidforged Titan], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {life: {Ann: 19}}
---
title: "Vona's Hunger: the blessing takes half"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [10 Swamp], hand: [Vona's Hunger]}
  Bob: {battlefield: [3 Grizzly Bears]}
script:
  - {player: Ann, cast: Vona's Hunger}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 1}}}
---
title: "Vraska, Betrayal's Sting: the player ends on nine poison counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Vraska, Betrayal's Sting", counters: {loyalty: 9}}]}
  Bob: {poison: 2}
script:
  - {player: Ann, activate: "Vraska, Betrayal's Sting", loyalty: -9, targets: [Bob]}
  - resolve: all
  - expect: {poison: {Bob: 9}}
---
title: "Vraska, Betrayal's Sting: the Treasure is no creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Vraska, Betrayal's Sting"], hand: [Murder]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {player: Ann, activate: "Vraska, Betrayal's Sting", loyalty: -2, targets: [Serra Angel]}
  - resolve: all
  - {player: Ann, cast: Murder, targets: [Serra Angel], ruling: illegal}
---
title: "Vraska, Betrayal's Sting: a legend stays legendary and loses its creature types"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Vraska, Betrayal's Sting"], hand: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {player: Ann, activate: "Vraska, Betrayal's Sting", loyalty: -2, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - {player: Ann, activate: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {zones: {Ann: {graveyard: ["Isamaru, Hound of Konda"]}}}
---
title: "Vren, the Relentless: each exiled creature gives a Rat"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Vren, the Relentless"], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Rat Token: {power: 2, toughness: 2}}}
