title: "Nadu, Winged Wisdom: each creature triggers twice a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Nadu, Winged Wisdom"], hand: [3 Giant Growth], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Giant Growth, targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - {player: Ann, cast: Giant Growth, targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - {player: Ann, cast: Giant Growth, targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Nadu, Winged Wisdom", Forest, Island]}}}
---
title: "Nahiri's Lithoforming: the extra land enters tapped"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mountain], hand: [Nahiri's Lithoforming, Forest, Island, Plains]}
  Bob: {}
script:
  - {player: Ann, cast: Nahiri's Lithoforming, x: 1}
  - resolve: all
  - {player: Ann, play: Forest}
  - {player: Ann, play: Island}
  - {player: Ann, play: Plains, ruling: illegal}
  - expect: {cards: {Island: {tapped: true}}}
---
title: "Nahiri, Forged in Fury: an Equipment is free"
choices: assume
players:
  Ann: {battlefield: ["Nahiri, Forged in Fury", {card: Bonesplitter, attached_to: "Nahiri, Forged in Fury"}], library: [Short Sword]}
  Bob: {}
script:
  - {player: Ann, attack: ["Nahiri, Forged in Fury"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Short Sword}
  - resolve: all
  - expect: {cards: {Short Sword: {zone: battlefield}}}
---
title: "Nalfeshnee: the copy attacks and is sacrificed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Nalfeshnee], hand: [Reckless Impulse], library: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Reckless Impulse}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears Token]}
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 18}, zones: {Ann: {battlefield: [Nalfeshnee, Grizzly Bears]}}}
---
title: "Namor the Sub-Mariner: each blue symbol is a Merfolk"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Namor the Sub-Mariner], hand: [Boomerang]}
  Bob: {battlefield: [Forest]}
script:
  - {player: Ann, cast: Boomerang, targets: [Forest]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Nantuko Cultivator: each land gives a counter and a card"
mana: assumed
choices: assume
players:
  Ann: {hand: [Nantuko Cultivator, Forest, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Nantuko Cultivator}
  - resolve: all
  - {player: Ann, choose: [Forest, Island]}
  - expect: {cards: {Nantuko Cultivator: {counters: {+1/+1: 2}}}, zones: {Ann: {hand: 2}}}
---
title: "Narfi, Betrayer King: a Zombie is helped"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Narfi, Betrayer King", Walking Corpse, Grizzly Bears]}
  Bob: {}
script:
  - expect: {cards: {Walking Corpse: {power: 3, toughness: 3}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Narset Transcendent: the next spell rebounds"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Narset Transcendent], hand: [Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, activate: Narset Transcendent, loyalty: -2}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {cards: {Chaplain's Blessing: {zone: exile}}}
---
title: "Nashi, Moon Sage's Scion: one card is played, for life"
choices: assume
players:
  Ann: {battlefield: ["Nashi, Moon Sage's Scion"], library: [Grizzly Bears]}
  Bob: {library: [Hill Giant]}
script:
  - {player: Ann, attack: ["Nashi, Moon Sage's Scion"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - expect: {life: {Ann: 16}}
---
title: "Nashi, Searcher in the Dark: with nothing taken it grows"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Nashi, Searcher in the Dark"], library: [Forest, Island]}
  Bob: {}
script:
  - {player: Ann, attack: ["Nashi, Searcher in the Dark"]}
  - go_to: end_of_combat
  - expect: {cards: {"Nashi, Searcher in the Dark": {counters: {+1/+1: 1}}}}
---
title: "Naya Soulbeast: it enters with the total of the mana values"
mana: assumed
choices: assume
players:
  Ann: {hand: [Naya Soulbeast], library: [Grizzly Bears]}
  Bob: {library: [Hill Giant]}
script:
  - {player: Ann, cast: Naya Soulbeast}
  - resolve: all
  - expect: {cards: {Naya Soulbeast: {power: 6, toughness: 6}}}
---
title: "Nazahn, Revered Bladesmith: another Equipment goes to hand"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Nazahn, Revered Bladesmith"], library: [Bonesplitter]}
  Bob: {}
script:
  - {player: Ann, cast: "Nazahn, Revered Bladesmith"}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Bonesplitter]}}}
---
title: "Necrodominance: the life paid is drawn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Necrodominance]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - {player: Ann, choose: 3}
  - expect: {life: {Ann: 17}, zones: {Ann: {hand: 3}}}
---
title: "Necrogen Rotpriest: toxic damage adds one more"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Necrogen Rotpriest]}
  Bob: {}
script:
  - {player: Ann, attack: [Necrogen Rotpriest]}
  - go_to: end_of_combat
  - expect: {poison: {Bob: 3}}
---
title: "Necromantic Selection: the creature returns black"
mana: assumed
choices: assume
players:
  Ann: {hand: [Necromantic Selection]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Necromantic Selection}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {colors: [black, green], controller: Ann}}, zones: {Ann: {exile: [Necromantic Selection]}}}
---
title: "Necrotic Plague: it crosses the table"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves, {card: Necrotic Plague, attached_to: Grizzly Bears}], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Necrotic Plague: {zone: battlefield}}}
  - go_to: {turn: 3, step: precombat_main}
  - expect: {cards: {Llanowar Elves: {zone: graveyard}}}
---
title: "Needle Drop: the target has to have been hurt"
mana: assumed
choices: assume
players:
  Ann: {hand: [Needle Drop, Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Needle Drop, targets: [Bob], ruling: illegal}
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Needle Drop, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Neheb, Dreadhorde Champion: the mana lasts into the second main phase"
choices: assume
players:
  Ann: {battlefield: ["Neheb, Dreadhorde Champion"], hand: [Forest, Island, Lightning Bolt], library: [2 Plains]}
  Bob: {}
script:
  - {player: Ann, attack: ["Neheb, Dreadhorde Champion"]}
  - go_to: combat_damage
  - {player: Ann, choose: [Forest, Island]}
  - resolve: all
  - go_to: postcombat_main
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 12}, zones: {Ann: {hand: 2}}}
---
title: "Nemata, Primeval Warden: only a death that it replaces makes a Saproling"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Nemata, Primeval Warden"], hand: [Lightning Bolt, Swords to Plowshares]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Swords to Plowshares, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}, zones: {Ann: {battlefield: ["Nemata, Primeval Warden", Saproling Token]}}}
---
title: "New Way Forward: the damage goes back and draws cards"
mana: assumed
choices: assume
players:
  Ann: {hand: [New Way Forward]}
  Bob: {hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - {player: Ann, cast: New Way Forward}
  - resolve: all
  - {player: Ann, choose: Lightning Bolt}
  - expect: {life: {Ann: 20, Bob: 17}, zones: {Ann: {hand: 3}}}
---
title: "Nezumi Shortfang: an empty hand costs three"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Nezumi Shortfang]}
  Bob: {hand: [Forest]}
script:
  - {player: Ann, activate: Nezumi Shortfang, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Night Soil: both cards come from one graveyard"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Night Soil], graveyard: [Llanowar Elves]}
  Bob: {graveyard: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, activate: Night Soil, paying: [Llanowar Elves, Grizzly Bears], ruling: illegal}
  - {player: Ann, activate: Night Soil, paying: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {cards: {Saproling Token: {power: 1, toughness: 1}}}
---
title: "Nightshade Assassin: each black card counts"
mana: assumed
choices: assume
players:
  Ann: {hand: [Nightshade Assassin, 2 Murder]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Nightshade Assassin}
  - resolve: all
  - {player: Ann, choose: Hill Giant}
  - {player: Ann, choose: [Murder, Murder]}
  - expect: {cards: {Hill Giant: {power: 1, toughness: 1}}}
---
title: "Nine-Lives Familiar: it returns with one counter fewer"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Nine-Lives Familiar, counters: {revival: 3}}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Nine-Lives Familiar]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Nine-Lives Familiar: {counters: {revival: 2}}}}
---
title: "Nissa of Shadowed Boughs: the lands are the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Nissa of Shadowed Boughs, counters: {loyalty: 6}}, 2 Forest], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: Nissa of Shadowed Boughs, loyalty: -5}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}}}
---
title: "Nissa's Pilgrimage: spell mastery finds three"
mana: assumed
choices: assume
players:
  Ann: {hand: [Nissa's Pilgrimage], graveyard: [Lightning Bolt, Divination], library: [3 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Nissa's Pilgrimage}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Forest], hand: [2 Forest]}}}
---
title: "Nissa's Triumph: without a Nissa only Forests are found"
mana: assumed
choices: assume
players:
  Ann: {hand: [Nissa's Triumph], library: [Island, 3 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Nissa's Triumph}
  - resolve: all
  - {player: Ann, choose: [Forest, Forest]}
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Nissa's Triumph: with one any three lands are"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Nissa, Voice of Zendikar"], hand: [Nissa's Triumph], library: [Island, Mountain, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Nissa's Triumph}
  - resolve: all
  - {player: Ann, choose: [Island, Mountain, Forest]}
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Nita, Forum Conciliator: the spell ends in exile"
choices: assume
players:
  Ann: {battlefield: ["Nita, Forum Conciliator", {card: Llanowar Elves, tapped: true}, 3 Mountain]}
  Bob: {graveyard: [Chaplain's Blessing]}
script:
  - {player: Ann, activate: "Nita, Forum Conciliator", targets: [Chaplain's Blessing]}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Ann: 25}, zones: {Bob: {exile: [Chaplain's Blessing]}}}
---
title: "Niv-Mizzet, Guildpact: two permanents of one pair count once"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Niv-Mizzet, Guildpact", 2 Watchwolf, Goblin Electromancer, Woolly Thoctar]}
  Bob: {}
script:
  - {player: Ann, attack: ["Niv-Mizzet, Guildpact"]}
  - go_to: combat_damage
  - {player: Ann, choose: Bob}
  - {player: Ann, choose: Ann}
  - resolve: all
  - expect: {life: {Bob: 12, Ann: 22}, zones: {Ann: {hand: 2}}}
---
title: "Noctis, Prince of Lucis: the artifact costs three life and gets a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Noctis, Prince of Lucis"], graveyard: [Sol Ring]}
  Bob: {}
script:
  - {player: Ann, cast: Sol Ring}
  - resolve: all
  - expect: {life: {Ann: 17}, cards: {Sol Ring: {counters: {finality: 1}}}}
---
title: "Norin, Swift Survivalist: the exiled creature can be cast again"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Norin, Swift Survivalist", Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Hill Giant: Grizzly Bears}}
  - go_to: postcombat_main
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Nullstone Gargoyle: only the first of the turn is countered"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Nullstone Gargoyle], hand: [2 Lightning Bolt, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}, cards: {Grizzly Bears: {zone: battlefield}}}
