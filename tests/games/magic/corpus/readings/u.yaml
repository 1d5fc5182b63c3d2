title: "Ugin's Labyrinth: with a card exiled it makes two"
choices: assume
players:
  Ann: {hand: [Ugin's Labyrinth, Ulamog's Crusher, Mind Stone]}
  Bob: {}
script:
  - {player: Ann, play: Ugin's Labyrinth}
  - resolve: all
  - {player: Ann, cast: Mind Stone}
  - resolve: all
  - expect: {cards: {Mind Stone: {zone: battlefield}}}
---
title: "Ugin's Labyrinth: without one it makes one"
choices: assume
players:
  Ann: {hand: [Ugin's Labyrinth, Mind Stone]}
  Bob: {}
script:
  - {player: Ann, play: Ugin's Labyrinth}
  - resolve: all
  - {player: Ann, cast: Mind Stone, ruling: illegal}
---
title: "Ugin's Mastery: six power turns a creature face up"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Ugin's Mastery, Hill Giant, Centaur Courser, {card: Craw Wurm, face_down: true}]}
  Bob: {}
script:
  - {player: Ann, attack: [Hill Giant, Centaur Courser]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 6, toughness: 4}}}
---
title: "Ugin's Mastery: five does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Ugin's Mastery, Hill Giant, Grizzly Bears, {card: Craw Wurm, face_down: true}]}
  Bob: {}
script:
  - {player: Ann, attack: [Hill Giant, Grizzly Bears]}
  - expect: {stack: []}
---
title: "Ulamog, the Defiler: annihilator follows its counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Ulamog, the Defiler", counters: {+1/+1: 2}}]}
  Bob: {battlefield: [3 Forest]}
script:
  - {player: Ann, attack: ["Ulamog, the Defiler"]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 1}}}
---
title: "Ulamog, the Defiler: half a library is rounded up"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Ulamog, the Defiler"]}
  Bob: {library: [3 Grizzly Bears]}
script:
  - {player: Ann, cast: "Ulamog, the Defiler"}
  - resolve: all
  - expect: {zones: {Bob: {library: 1}}, cards: {"Ulamog, the Defiler": {counters: {+1/+1: 2}}}}
---
title: "Ulasht, the Hate Seed: a red and green creature counts twice"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Woolly Thoctar, Grizzly Bears], hand: ["Ulasht, the Hate Seed"]}
  Bob: {}
script:
  - {player: Ann, cast: "Ulasht, the Hate Seed"}
  - resolve: all
  - expect: {cards: {"Ulasht, the Hate Seed": {counters: {+1/+1: 3}}}}
---
title: "Ultima, Origin of Oblivion: a colourless land makes one more"
choices: assume
players:
  Ann: {battlefield: ["Ultima, Origin of Oblivion", Wastes], hand: [Iron Myr]}
  Bob: {}
script:
  - {player: Ann, cast: Iron Myr}
  - resolve: all
  - expect: {cards: {Iron Myr: {zone: battlefield}}}
---
title: "Umbra Mystic: any Aura shields its creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Umbra Mystic, Grizzly Bears]}
  Bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}], hand: [Murder]}
script:
  - pass: Ann
  - {player: Bob, cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Pacifism: {zone: graveyard}}}
---
title: "Unable to Scream: a manifested creature stays face down"
mana: assumed
choices: assume
players:
  Ann: {hand: [Soul Summons, Unable to Scream], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Soul Summons}
  - resolve: all
  - {player: Ann, cast: Unable to Scream, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, turn_up: Grizzly Bears, ruling: illegal}
---
title: "Unbury: the two have to share a type"
mana: assumed
choices: assume
players:
  Ann: {hand: [Unbury], graveyard: [Llanowar Elves, Elvish Visionary, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Unbury, targets: [Llanowar Elves, Grizzly Bears], modes: [2], ruling: illegal}
  - {player: Ann, cast: Unbury, targets: [Llanowar Elves, Elvish Visionary], modes: [2]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Uncage the Menagerie: only that mana value is found"
mana: assumed
choices: assume
players:
  Ann: {hand: [Uncage the Menagerie], library: [Grizzly Bears, Llanowar Elves, Runeclaw Bear, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Uncage the Menagerie, x: 2}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Runeclaw Bear]}
  - expect: {zones: {Ann: {hand: [Grizzly Bears, Runeclaw Bear]}}}
---
title: "Undead Sprinter: a death lets it return bigger"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Lightning Bolt], graveyard: [Undead Sprinter]}
  Bob: {}
script:
  - {player: Ann, cast: Undead Sprinter, ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Undead Sprinter}
  - resolve: all
  - expect: {cards: {Undead Sprinter: {counters: {+1/+1: 1}}}}
---
title: "Unexpected Request: the Equipment comes off at the end step"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Bonesplitter], hand: [Unexpected Request]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Unexpected Request, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}}}
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Unlucky Cabbage Merchant: it leaves after the search"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Unlucky Cabbage Merchant, Food Token], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Food Token}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Forest], library: [Unlucky Cabbage Merchant]}}}
---
title: "Unstable Glyphbridge: one small creature of each player stays"
mana: assumed
choices: assume
players:
  Ann: {hand: [Unstable Glyphbridge]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Unstable Glyphbridge}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears]}}}
---
title: "Unstable Glyphbridge: a player who casts cannot attack it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Chaplain's Blessing]}
  Bob: {battlefield: [Sandswirl Wanderglyph]}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears], ruling: illegal}
---
title: "Unstable Glyphbridge: a player who attacked it cannot cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Lightning Bolt]}
  Bob: {battlefield: [Sandswirl Wanderglyph]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
---
title: "Urabrask: a spell is cast from an opponent's graveyard"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: The Great Work, counters: {lore: 2}}]}
  Bob: {graveyard: [Lightning Bolt]}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Bob: {exile: [Lightning Bolt]}}, life: {Bob: 16}}
---
title: "Urabrask, Heretic Praetor: the draw is exiled and can be played"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {library: [Forest]}
  Bob: {battlefield: ["Urabrask, Heretic Praetor"]}
script:
  - resolve: all
  - go_to: precombat_main
  - expect: {zones: {Ann: {hand: 0}}}
  - {player: Ann, play: Forest}
---
title: "Urborg Scavengers: it has the exiled card's keywords"
mana: assumed
choices: assume
players:
  Ann: {hand: [Urborg Scavengers]}
  Bob: {graveyard: [Serra Angel]}
script:
  - {player: Ann, cast: Urborg Scavengers}
  - resolve: all
  - expect: {cards: {Urborg Scavengers: {has: [vigilance, flying]}}}
---
title: "Urgent Necropsy: the evidence has to cover the targets"
mana: assumed
choices: assume
players:
  Ann: {hand: [Urgent Necropsy], graveyard: [Hill Giant]}
  Bob: {battlefield: [Sol Ring, Grizzly Bears, Craw Wurm]}
script:
  - {player: Ann, cast: Urgent Necropsy, targets: [Sol Ring, Craw Wurm], paying: [Hill Giant], ruling: illegal}
  - {player: Ann, cast: Urgent Necropsy, targets: [Sol Ring, Grizzly Bears], paying: [Hill Giant]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Craw Wurm]}}}
