title: "Madame Null, Power Broker: the life paid becomes counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Madame Null, Power Broker"], hand: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {cards: {Hill Giant: {counters: {+1/+1: 3}}}, life: {Ann: 17}}
---
title: "Magitek Scythe: it attaches as it enters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Magitek Scythe]}
  Bob: {}
script:
  - {player: Ann, cast: Magitek Scythe}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [first strike], power: 4, toughness: 3}}}
---
title: "Magnus the Red: combat damage makes a Spawn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Magnus the Red]}
  Bob: {}
script:
  - {player: Ann, attack: [Magnus the Red]}
  - go_to: end_of_combat
  - expect: {cards: {Spawn Token: {power: 3, toughness: 3}}}
---
title: "Malcolm, Keen-Eyed Navigator: two opponents give two Treasures"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Malcolm, Keen-Eyed Navigator", Swab Goblin]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {"Malcolm, Keen-Eyed Navigator": Bob, Swab Goblin: Cy}}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Mana Cache: only the active player may use it"
mana: assumed
choices: assume
players:
  Ann: {}
  Bob: {battlefield: [{card: Mana Cache, counters: {charge: 2}}]}
script:
  - {player: Ann, activate: Mana Cache}
  - expect: {cards: {Mana Cache: {counters: {charge: 1}}}}
  - pass: Ann
  - {player: Bob, activate: Mana Cache, ruling: illegal}
---
title: "Mana Cannons: two colours deal two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mana Cannons], hand: [Watchwolf]}
  Bob: {}
script:
  - {player: Ann, cast: Watchwolf}
  - {player: Ann, choose: Bob}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Mana Maze: only the last spell's colour is barred"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mana Maze], hand: [2 Lightning Bolt, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
---
title: "Manabond: the lands enter and the rest goes"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Manabond], hand: [Forest, Island, Grizzly Bears]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3, graveyard: [Grizzly Bears]}}}
---
title: "Mangara, the Diplomat: one attacker at the player and one at a planeswalker are two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: ["Mangara, the Diplomat", Jace Beleren]}
script:
  - {player: Ann, attack: {Grizzly Bears: Bob, Hill Giant: Jace Beleren}}
  - resolve: all
  - expect: {zones: {Bob: {hand: 1}}}
---
title: "Mangara, the Diplomat: an attacker that has left still counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: ["Mangara, the Diplomat"], hand: [Lightning Bolt]}
script:
  - {player: Ann, attack: [Grizzly Bears, Hill Giant]}
  - {player: Bob, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Bob: {hand: 1}}}
---
title: "Maralen, Fae Ascendant: the Elves and Faeries are the limit"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Maralen, Fae Ascendant"]}
  Bob: {library: [Grizzly Bears, Raging Goblin]}
script:
  - {player: Ann, cast: "Maralen, Fae Ascendant"}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - {player: Ann, cast: Raging Goblin}
  - resolve: all
  - expect: {cards: {Raging Goblin: {controller: Ann}}}
---
title: "March of Progress: overloaded, it copies each"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Ornithopter, Iron Myr], hand: [March of Progress]}
  Bob: {}
script:
  - {player: Ann, cast: March of Progress, using: overload}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "March of Swirling Mist: a blue card pays for two"
choices: assume
players:
  Ann: {battlefield: [Island], hand: [March of Swirling Mist, Opt]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: March of Swirling Mist, targets: [Grizzly Bears, Llanowar Elves], x: 2, paying: [Opt]}
  - resolve: all
  - expect: {zones: {Ann: {exile: [Opt]}, Bob: {battlefield: 0}}}
---
title: "Marcus, Mutant Mayor: a counter draws and none gives one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Marcus, Mutant Mayor", {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, attack: ["Marcus, Mutant Mayor", Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 1}}, cards: {"Marcus, Mutant Mayor": {counters: {+1/+1: 1}}, Grizzly Bears: {counters: {+1/+1: 1}}}}
---
title: "Mari, the Killing Quill: a hit counter is cashed in"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Mari, the Killing Quill"], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: ["Mari, the Killing Quill"]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 1, battlefield: ["Mari, the Killing Quill", 2 Treasure Token]}}}
---
title: "Marina Vendrell's Grimoire: zero life does not end the game"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Marina Vendrell's Grimoire], hand: [Lightning Bolt, 5 Forest], life: 2}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - expect: {life: {Ann: -1}, lost: []}
---
title: "Marit Lage's Slumber: ten snow permanents wake it"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Marit Lage's Slumber, 9 Snow-Covered Island]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {Marit Lage: {power: 20, toughness: 20}, Marit Lage's Slumber: {zone: graveyard}}}
---
title: "Market Gnome: being a material gives life and a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Market Gnome, Oteclan Landmark]}
  Bob: {}
script:
  - {player: Ann, activate: Oteclan Landmark}
  - resolve: all
  - expect: {life: {Ann: 21}, zones: {Ann: {hand: 1}}}
---
title: "Market Gnome: being exiled otherwise does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Market Gnome], hand: [Swords to Plowshares]}
  Bob: {}
script:
  - {player: Ann, cast: Swords to Plowshares, targets: [Market Gnome]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}}
---
title: "Marshal's Anthem: each kick returns a creature"
mana: assumed
choices: assume
players:
  Ann: {hand: [Marshal's Anthem], graveyard: [Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Marshal's Anthem, kicker: 2}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Llanowar Elves]}
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Martyr's Bond: the opponent loses one of the same type"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Martyr's Bond, Llanowar Elves], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears, Forest]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Forest]}}}
---
title: "Marvin, Murderous Mimic: it has another creature's ability"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Marvin, Murderous Mimic", Prodigal Sorcerer]}
  Bob: {}
script:
  - {player: Ann, activate: "Marvin, Murderous Mimic", targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 19}}
---
title: "Master of Ceremonies: each choice is shared"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Master of Ceremonies]}
  Bob: {}
  Cy: {}
script:
  - resolve: all
  - {player: Bob, choose: money}
  - {player: Cy, choose: secrets}
  - expect: {zones: {Ann: {battlefield: [Master of Ceremonies, Treasure Token], hand: 1}, Bob: {battlefield: [Treasure Token]}, Cy: {hand: 1}}}
---
title: "Master's Guide-Mural: an artifact has to have entered"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Master's Manufactory], hand: [Ornithopter]}
  Bob: {}
script:
  - {player: Ann, activate: Master's Manufactory, ruling: illegal}
  - {player: Ann, cast: Ornithopter}
  - resolve: all
  - {player: Ann, activate: Master's Manufactory}
  - resolve: all
  - expect: {cards: {Golem Token: {power: 4, toughness: 4}}}
---
title: "Matopi Golem: the counter comes only when it regenerates"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Matopi Golem], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, activate: Matopi Golem}
  - resolve: all
  - expect: {cards: {Matopi Golem: {power: 3, toughness: 3}}}
  - {player: Ann, cast: Murder, targets: [Matopi Golem]}
  - resolve: all
  - expect: {cards: {Matopi Golem: {tapped: true, power: 2, toughness: 2}}}
---
title: "Meathook Massacre II: an opponent who does not pay loses the creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Meathook Massacre II, Llanowar Elves], hand: [Wrath of God]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Wrath of God}
  - resolve: all
  - {player: Bob, choose: no}
  - expect: {zones: {Ann: {battlefield: [Meathook Massacre II, Llanowar Elves, Grizzly Bears]}}, life: {Ann: 17}}
---
title: "Meathook Massacre II: a token does not return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Meathook Massacre II, {card: Grizzly Bears, token: true}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Meathook Massacre II]}}}
---
title: "Mechanized Production: any eight of one name win"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Sol Ring, {card: Mechanized Production, attached_to: Sol Ring}, 8 Treasure Token]}
  Bob: {}
script:
  - resolve: all
  - expect: {lost: [Bob]}
---
title: "Memory Vessel: each plays their own exiled cards, and none from the hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Memory Vessel], hand: [Grizzly Bears, Island], library: [Chaplain's Blessing, 9 Forest]}
  Bob: {library: [Lightning Bolt, 9 Mountain]}
script:
  - {player: Ann, activate: Memory Vessel}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - {player: Ann, play: Island, ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, play: Forest}
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - expect: {life: {Ann: 22}}
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
---
title: "Merry, Esquire of Rohan: another legend has to attack too"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Merry, Esquire of Rohan", "Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, attack: ["Merry, Esquire of Rohan", "Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Meteor Crater: it makes only a colour that is there"
choices: assume
players:
  Ann: {battlefield: [Meteor Crater, Hill Giant], hand: [Lightning Bolt, Opt]}
  Bob: {}
script:
  - {player: Ann, cast: Opt, ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
---
title: "Miasma Demon: two cards give two targets"
mana: assumed
choices: assume
players:
  Ann: {hand: [Miasma Demon, Forest, Island]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Miasma Demon}
  - resolve: all
  - {player: Ann, choose: [Forest, Island]}
  - {player: Ann, choose: [Grizzly Bears, Llanowar Elves]}
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Michelangelo's Technique: two creatures within six enter"
mana: assumed
choices: assume
players:
  Ann: {hand: [Michelangelo's Technique], library: [Grizzly Bears, Hill Giant, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Michelangelo's Technique}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Hill Giant]}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Hill Giant]}}}
---
title: "Michelangelo, Improviser: a creature and a land enter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Michelangelo, Improviser"], hand: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, attack: ["Michelangelo, Improviser"]}
  - go_to: end_of_combat
  - {player: Ann, choose: [Grizzly Bears, Forest]}
  - expect: {zones: {Ann: {battlefield: ["Michelangelo, Improviser", Grizzly Bears, Forest]}}}
---
title: "Midnight Arsonist: it takes an artifact that makes no mana"
mana: assumed
choices: assume
players:
  Ann: {hand: [Midnight Arsonist]}
  Bob: {battlefield: [Sol Ring, Bonesplitter]}
script:
  - {player: Ann, cast: Midnight Arsonist}
  - resolve: all
  - {player: Ann, choose: Bonesplitter}
  - expect: {zones: {Bob: {battlefield: [Sol Ring]}}}
---
title: "Midnight Oil: the counters limit the hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Midnight Oil, counters: {hour: 3}}], hand: [5 Forest]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Mikey & Don, Party Planners: a Turtle enters with a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Mikey & Don, Party Planners"], library: [Horned Turtle, Forest, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Horned Turtle}
  - resolve: all
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - expect: {cards: {Horned Turtle: {counters: {+1/+1: 1}}}}
---
title: "Mikey & Leo, Chaos & Order: it draws once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Mikey & Leo, Chaos & Order"], hand: [2 Battlegrowth]}
  Bob: {}
script:
  - {player: Ann, cast: Battlegrowth, targets: ["Mikey & Leo, Chaos & Order"]}
  - resolve: all
  - {player: Ann, cast: Battlegrowth, targets: ["Mikey & Leo, Chaos & Order"]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Miles Morales: a legend's counters double"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Ultimate Spider-Man, {card: "Isamaru, Hound of Konda", counters: {+1/+1: 2}}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {counters: {+1/+1: 4}}, Grizzly Bears: {counters: {+1/+1: 1}}}}
---
title: "Millicent, Restless Revenant: damage and death each make a Spirit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Millicent, Restless Revenant"], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, attack: ["Millicent, Restless Revenant"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Murder, targets: ["Millicent, Restless Revenant"]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Mimeoplasm, Revered One: it takes an exiled card's form and keeps its counters"
mana: assumed
choices: assume
players:
  Ann: {hand: [{card: "Mimeoplasm, Revered One", id: it}], graveyard: [Serra Angel]}
  Bob: {}
script:
  - {player: Ann, cast: it, x: 1}
  - resolve: all
  - {player: Ann, choose: Serra Angel}
  - {player: Ann, activate: it, targets: [Serra Angel]}
  - resolve: all
  - expect: {cards: {it: {has: [flying], power: 3, toughness: 3}}}
---
title: "Mind Funeral: it stops at the fourth land"
mana: assumed
choices: assume
players:
  Ann: {hand: [Mind Funeral]}
  Bob: {library: [Grizzly Bears, 5 Forest]}
script:
  - {player: Ann, cast: Mind Funeral, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Bob: {library: [Forest]}}}
---
title: "Mind Roots: a discarded land changes sides"
mana: assumed
choices: assume
players:
  Ann: {hand: [Mind Roots]}
  Bob: {hand: [Forest, Grizzly Bears]}
script:
  - {player: Ann, cast: Mind Roots, targets: [Bob]}
  - resolve: all
  - {player: Ann, choose: Forest}
  - expect: {cards: {Forest: {tapped: true, controller: Ann}}}
---
title: "Mindblade Render: each triggers once for both Warriors"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [2 Mindblade Render]}
  Bob: {}
script:
  - {player: Ann, attack: [Mindblade Render, Mindblade Render]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 2}}, life: {Ann: 18}}
---
title: "Minion of the Mighty: six power brings a Dragon"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Minion of the Mighty, Craw Wurm], hand: [Shivan Dragon]}
  Bob: {}
script:
  - {player: Ann, attack: [Minion of the Mighty, Craw Wurm]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 9}}
---
title: "Mirko, Obsessive Theorist: only a weaker creature returns"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Mirko, Obsessive Theorist"], graveyard: [Ornithopter, Llanowar Elves]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {cards: {Ornithopter: {counters: {finality: 1}}, Llanowar Elves: {zone: graveyard}}}
---
title: "Misfortune Teller: a creature card gives a Rogue and no life"
mana: assumed
choices: assume
players:
  Ann: {hand: [Misfortune Teller]}
  Bob: {graveyard: [Grizzly Bears]}
script:
  - {player: Ann, cast: Misfortune Teller}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}, life: {Ann: 20}}
---
title: "Mister Hyde, Monster Within: a counter is traded for a card"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [{card: "Mister Hyde, Monster Within", counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, choose: 2}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}, cards: {"Mister Hyde, Monster Within": {power: 2, toughness: 2}}}
---
title: "Mister Negative: the life lost is drawn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Mister Negative]}
  Bob: {life: 17}
script:
  - {player: Ann, cast: Mister Negative}
  - resolve: all
  - expect: {life: {Ann: 17}, zones: {Ann: {hand: 3}}}
---
title: "Mjölnir, Hammer of Thor: only a worthy creature takes it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Mjölnir, Hammer of Thor", "Isamaru, Hound of Konda", Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: "Mjölnir, Hammer of Thor", ability: 1, targets: [Hill Giant], ruling: illegal}
  - {player: Ann, activate: "Mjölnir, Hammer of Thor", ability: 1, targets: ["Isamaru, Hound of Konda"]}
---
title: "Mnemonic Betrayal: what is not cast goes back"
choices: assume
players:
  Ann: {battlefield: [3 Island, Swamp], hand: [Mnemonic Betrayal]}
  Bob: {graveyard: [Lightning Bolt, Grizzly Bears]}
script:
  - {player: Ann, cast: Mnemonic Betrayal}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Bob: {graveyard: [Lightning Bolt, Grizzly Bears]}, Ann: {exile: [Mnemonic Betrayal]}}, life: {Bob: 17}}
---
title: "Mnemonic Deluge: three copies are cast"
mana: assumed
choices: assume
players:
  Ann: {hand: [Mnemonic Deluge]}
  Bob: {graveyard: [Chaplain's Blessing]}
script:
  - {player: Ann, cast: Mnemonic Deluge, targets: [Chaplain's Blessing]}
  - resolve: all
  - expect: {life: {Ann: 35}, zones: {Ann: {exile: [Mnemonic Deluge]}}}
---
title: "Molten Disaster: kicked, it cannot be answered"
mana: assumed
choices: assume
players:
  Ann: {hand: [Molten Disaster]}
  Bob: {hand: [Cancel]}
script:
  - {player: Ann, cast: Molten Disaster, x: 1, kicker: 1}
  - {player: Bob, cast: Cancel, targets: [Molten Disaster], ruling: illegal}
---
title: "Moment of Reckoning: each mode is chosen twice"
mana: assumed
choices: assume
players:
  Ann: {hand: [Moment of Reckoning], graveyard: [Llanowar Elves, Sol Ring]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Moment of Reckoning, targets: [Grizzly Bears, Hill Giant, Llanowar Elves, Sol Ring], modes: [1, 1, 2, 2]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}, Ann: {battlefield: [Llanowar Elves, Sol Ring]}}}
---
title: "Moment of Reckoning: a card that is targeted twice enters once"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Soul Warden], hand: [Moment of Reckoning], graveyard: [Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Moment of Reckoning, targets: [Llanowar Elves, Llanowar Elves], modes: [2, 2]}
  - resolve: all
  - expect: {life: {Ann: 21}, cards: {Llanowar Elves: {zone: battlefield}}}
---
title: "Monastery Raid: two cards can be played"
mana: assumed
choices: assume
players:
  Ann: {hand: [Monastery Raid], library: [Forest, Lightning Bolt, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Monastery Raid}
  - resolve: all
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}, cards: {Island: {zone: library}}}
---
title: "Mondo Gecko: it has hexproof from its new colour"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mondo Gecko], hand: [Forest]}
  Bob: {hand: [Lightning Bolt]}
script:
  - {player: Ann, activate: Mondo Gecko}
  - resolve: all
  - {player: Ann, choose: red}
  - expect: {cards: {Mondo Gecko: {colors: [red]}}}
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Mondo Gecko], ruling: illegal}
---
title: "Monstrous Emergence: a revealed card's power is the damage"
mana: assumed
choices: assume
players:
  Ann: {hand: [Monstrous Emergence, Craw Wurm]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Monstrous Emergence, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Moon Girl and Devil Dinosaur: the second card makes it big"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Moon Girl and Devil Dinosaur], hand: [Opt]}
  Bob: {}
script:
  - {player: Ann, cast: Opt}
  - resolve: all
  - expect: {cards: {Moon Girl and Devil Dinosaur: {has: [trample], power: 6, toughness: 6}}}
---
title: "Moonlight Hunt: only the Wolves bite"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Watchwolf, Grizzly Bears], hand: [Moonlight Hunt]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Moonlight Hunt, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {damage: 3}}}
---
title: "Moonsilver Key: only an artifact that makes mana is found"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Moonsilver Key], library: [Bonesplitter, Sol Ring]}
  Bob: {}
script:
  - {player: Ann, activate: Moonsilver Key}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Sol Ring]}}}
---
title: "Moraug, Fury of Akoum: each added combat has its own untapping, and the usual one has none"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Moraug, Fury of Akoum", Grizzly Bears, Exploration], hand: [Forest, Island]}
  Bob: {life: 40}
script:
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, play: Island}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 2}}}
  - go_to: end_of_combat
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}}}
  - go_to: end_of_combat
  - go_to: beginning_of_combat
  - expect: {stack: [], cards: {Grizzly Bears: {tapped: true}}, life: {Bob: 33}}
---
title: "Morgue Burst: the damage is the returned card's power"
mana: assumed
choices: assume
players:
  Ann: {hand: [Morgue Burst], graveyard: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Morgue Burst, targets: [Hill Giant, Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}, zones: {Ann: {hand: [Hill Giant]}}}
---
title: "Mortarion, Daemon Primarch: the life lost is the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Mortarion, Daemon Primarch"], hand: [Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Ann]}
  - resolve: all
  - go_to: end
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 2}
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Mosswood Dreadknight: only the Adventure is cast from the graveyard"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mosswood Dreadknight], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Mosswood Dreadknight]}
  - resolve: all
  - {player: Ann, cast: Mosswood Dreadknight, ruling: illegal}
  - {player: Ann, cast: Dread Whispers}
  - resolve: all
  - expect: {zones: {Ann: {exile: [Mosswood Dreadknight]}}, life: {Ann: 19}}
---
title: "Mount Doom: the chosen creatures stay"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mount Doom, Mox Amber, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, activate: Mount Doom, ability: 3}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears]}, Bob: {battlefield: 0}}}
---
title: "Mr. Foxglove: with no card drawn a creature enters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mr. Foxglove], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Mr. Foxglove]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Ms. Marvel, Kamala Khan: its power follows the hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ms. Marvel, Kamala Khan"], hand: [Battlegrowth, 2 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Battlegrowth, targets: ["Ms. Marvel, Kamala Khan"]}
  - resolve: all
  - expect: {cards: {"Ms. Marvel, Kamala Khan": {power: 4, toughness: 5}}}
  - {player: Ann, play: Forest}
  - expect: {cards: {"Ms. Marvel, Kamala Khan": {power: 3, toughness: 5}}}
---
title: "Mu Yanling, Wind Rider: the Vehicle can be crewed"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Mu Yanling, Wind Rider"]}
  Bob: {}
script:
  - {player: Ann, cast: "Mu Yanling, Wind Rider"}
  - resolve: all
  - {player: Ann, activate: Vehicle Token}
  - resolve: all
  - expect: {cards: {Vehicle Token: {power: 3, toughness: 2}}}
---
title: "Muldrotha, the Gravetide: one card of each type is played"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Muldrotha, the Gravetide"], graveyard: [Forest, Grizzly Bears, Llanowar Elves, Sol Ring]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Sol Ring}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves, ruling: illegal}
---
title: "Multiclass Baldric: a Wizard gives flying"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Multiclass Baldric, attached_to: Grizzly Bears}, Prodigal Sorcerer]}
  Bob: {}
script:
  - expect: {cards: {Grizzly Bears: {has: [flying]}}}
---
title: "Multiple Choice: four does everything"
mana: assumed
choices: assume
players:
  Ann: {hand: [Multiple Choice]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Multiple Choice, x: 4}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: [Grizzly Bears]}}, cards: {Elemental Token: {power: 4, toughness: 4}}}
---
title: "Multiversal Passage: it has the chosen type"
choices: assume
players:
  Ann: {hand: [Multiversal Passage, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, play: Multiversal Passage}
  - {player: Ann, choose: Mountain}
  - {player: Ann, choose: yes}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Ann: 18, Bob: 17}}
---
title: "Murmuration: each spell is a Bird"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Murmuration], hand: [2 Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Muse Seeker: five mana spares the discard"
choices: assume
players:
  Ann: {battlefield: [Muse Seeker, 5 Mountain], hand: [Blaze]}
  Bob: {}
script:
  - {player: Ann, cast: Blaze, targets: [Bob], x: 4}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Muse Vortex: one is cast and the other spell is kept"
mana: assumed
choices: assume
players:
  Ann: {hand: [Muse Vortex], library: [Lightning Bolt, Divination, Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Muse Vortex, x: 3}
  - resolve: all
  - {player: Ann, choose: Lightning Bolt}
  - expect: {life: {Bob: 17}, zones: {Ann: {hand: [Divination]}}, cards: {Grizzly Bears: {zone: library}}}
---
title: "Mutable Explorer: the token can become a creature"
mana: assumed
choices: assume
players:
  Ann: {hand: [Mutable Explorer]}
  Bob: {}
script:
  - {player: Ann, cast: Mutable Explorer}
  - resolve: all
  - {player: Ann, activate: Mutavault, ability: 2}
  - resolve: all
  - expect: {cards: {Mutavault: {tapped: true, power: 2, toughness: 2}}}
---
title: "Mutinous Massacre: zero is even"
mana: assumed
choices: assume
players:
  Ann: {hand: [Mutinous Massacre]}
  Bob: {battlefield: [Ornithopter, {card: Llanowar Elves, tapped: true}]}
script:
  - {player: Ann, cast: Mutinous Massacre}
  - resolve: all
  - {player: Ann, choose: even}
  - expect: {zones: {Ann: {battlefield: [Llanowar Elves]}}, cards: {Llanowar Elves: {tapped: false}}}
---
title: "Myr Battlesphere: two Myr make X two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Myr Battlesphere, 2 Iron Myr]}
  Bob: {}
script:
  - {player: Ann, attack: [Myr Battlesphere]}
  - resolve: all
  - {player: Ann, choose: [Iron Myr, Iron Myr]}
  - expect: {cards: {Myr Battlesphere: {power: 6, toughness: 7}}, life: {Bob: 18}}
---
title: "Myr Battlesphere: it still deals the damage once it has left"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Myr Battlesphere, 2 Iron Myr], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, attack: [Myr Battlesphere]}
  - {player: Ann, cast: Murder, targets: [Myr Battlesphere]}
  - resolve: all
  - {player: Ann, choose: [Iron Myr, Iron Myr]}
  - expect: {life: {Bob: 18}}
---
title: "Mysterio, Master of Illusion: the Illusions leave with it"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Mysterio, Master of Illusion", Murder]}
  Bob: {}
script:
  - {player: Ann, cast: "Mysterio, Master of Illusion"}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
  - {player: Ann, cast: Murder, targets: ["Mysterio, Master of Illusion"]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0}}}
---
title: "Mystic Reflection: all that enter together are copies, and no later one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm], hand: [Mystic Reflection, Raise the Alarm, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Mystic Reflection, targets: [Craw Wurm]}
  - resolve: all
  - {player: Ann, cast: Raise the Alarm}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [3 Craw Wurm, Grizzly Bears]}}}
