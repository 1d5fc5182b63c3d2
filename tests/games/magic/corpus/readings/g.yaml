title: "G'raha Tia, Scion Reborn: it is done once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["G'raha Tia, Scion Reborn"], hand: [2 Divination]}
  Bob: {}
script:
  - {player: Ann, cast: Divination}
  - resolve: all
  - {player: Ann, cast: Divination}
  - resolve: all
  - expect: {life: {Ann: 17}, cards: {Hero Token: {power: 4, toughness: 4}}}
---
title: "Gahiji, Honored One: an attack between opponents is helped"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: ["Gahiji, Honored One"]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy, Llanowar Elves: Bob}}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}, Llanowar Elves: {power: 1, toughness: 1}}}
---
title: "Gale, Waterdeep Prodigy: an instant brings back a sorcery"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Gale, Waterdeep Prodigy"], hand: [Lightning Bolt], graveyard: [Shock, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - {player: Ann, choose: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Ann: 25}, cards: {Chaplain's Blessing: {zone: exile}}}
---
title: "Galvanic Relay: the card waits for the next turn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Galvanic Relay], library: [Forest, 3 Island]}
  Bob: {}
script:
  - {player: Ann, cast: Galvanic Relay}
  - resolve: all
  - {player: Ann, play: Forest, ruling: illegal}
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, play: Forest}
---
title: "Garnet, Princess of Alexandria: a lore counter becomes a +1/+1 counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Garnet, Princess of Alexandria", {card: History of Benalia, counters: {lore: 1}}]}
  Bob: {}
script:
  - resolve: all
  - {player: Ann, attack: ["Garnet, Princess of Alexandria"]}
  - resolve: all
  - {player: Ann, choose: History of Benalia}
  - expect: {cards: {"Garnet, Princess of Alexandria": {counters: {+1/+1: 1}}}}
---
title: "Garruk, Cursed Huntsman: a dead Wolf adds loyalty"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Garruk, Cursed Huntsman"], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: "Garruk, Cursed Huntsman", loyalty: 0}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Wolf Token]}
  - resolve: all
  - expect: {cards: {"Garruk, Cursed Huntsman": {counters: {loyalty: 6}}}}
---
title: "Gemstone Caverns: with no luck counter it makes colourless mana"
choices: assume
players:
  Ann: {battlefield: [Gemstone Caverns], hand: [Llanowar Elves, Sol Ring]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves, ruling: illegal}
  - {player: Ann, cast: Sol Ring}
  - resolve: all
  - expect: {cards: {Sol Ring: {zone: battlefield}}}
---
title: "Genesis Wave: what is left goes to the graveyard"
mana: assumed
choices: assume
players:
  Ann: {hand: [Genesis Wave], library: [Grizzly Bears, Hill Giant, Forest, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Genesis Wave, x: 3}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Forest]}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Forest], graveyard: [Hill Giant, Genesis Wave]}}}
---
title: "Geode Golem: the tax is still paid"
choices: assume
players:
  Ann: {battlefield: [Geode Golem, 2 Forest], command: [{card: "Isamaru, Hound of Konda", casts: 1}]}
  Bob: {}
script:
  - {player: Ann, attack: [Geode Golem]}
  - go_to: end_of_combat
  - expect: {cards: {"Isamaru, Hound of Konda": {zone: battlefield}}}
---
title: "Geode Golem: with no mana for the tax it stays"
choices: assume
players:
  Ann: {battlefield: [Geode Golem], command: [{card: "Isamaru, Hound of Konda", casts: 1}]}
  Bob: {}
script:
  - {player: Ann, attack: [Geode Golem]}
  - go_to: end_of_combat
  - expect: {cards: {"Isamaru, Hound of Konda": {zone: command}}}
---
title: "Geometer's Arthropod: the spell's X is how many are seen"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Geometer's Arthropod], hand: [Blaze], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Blaze, targets: [Bob], x: 2}
  - resolve: all
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {hand: [Island], library: [Mountain, Forest]}}}
---
title: "Geralf, the Fleshwright: every spell but the first makes a Zombie"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Geralf, the Fleshwright"], hand: [3 Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Getaway Glamer: only the strongest is destroyed"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Getaway Glamer]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Getaway Glamer, targets: [Grizzly Bears], modes: [2]}
  - resolve: all
  - {player: Ann, cast: Getaway Glamer, targets: [Hill Giant], modes: [2]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears]}}}
---
title: "Ghired, Conclave Exile: the copy attacks"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ghired, Conclave Exile", {card: Grizzly Bears, token: true}]}
  Bob: {}
script:
  - {player: Ann, attack: ["Ghired, Conclave Exile"]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 16}}
---
title: "Ghost of Ramirez DePietro: a discarded card returns"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Ghost of Ramirez DePietro], hand: [Drifting Meadow], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Drifting Meadow}
  - resolve: all
  - {player: Ann, attack: [Ghost of Ramirez DePietro]}
  - go_to: end_of_combat
  - {player: Ann, choose: Drifting Meadow}
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Ghyrson Starn, Kelermorph: only exactly one damage counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ghyrson Starn, Kelermorph", Prodigal Sorcerer], hand: [Shock]}
  Bob: {}
script:
  - {player: Ann, activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 15}}
---
title: "Gilgamesh, Master-at-Arms: an Equipment is attached"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Gilgamesh, Master-at-Arms"], library: [Bonesplitter, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: "Gilgamesh, Master-at-Arms"}
  - resolve: all
  - {player: Ann, choose: Bonesplitter}
  - expect: {cards: {"Gilgamesh, Master-at-Arms": {power: 8, toughness: 6}}}
---
title: "Gilt-Leaf Winnower: only an uneven creature is destroyed"
mana: assumed
choices: assume
players:
  Ann: {hand: [Gilt-Leaf Winnower]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {player: Ann, cast: Gilt-Leaf Winnower}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
---
title: "Gimli, Mournful Avenger: the third death starts a fight"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Gimli, Mournful Avenger", 3 Llanowar Elves], hand: [Pyroclasm, 3 Lightning Bolt]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Gix, Yawgmoth Praetor: the cards are played as it resolves"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Gix, Yawgmoth Praetor"], hand: [2 Forest]}
  Bob: {library: [Grizzly Bears, Island]}
script:
  - {player: Ann, activate: "Gix, Yawgmoth Praetor", targets: [Bob], x: 2}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {battlefield: ["Gix, Yawgmoth Praetor", Grizzly Bears, Island]}}}
---
title: "Glacial Dragonhunt: a nonland discard deals three"
mana: assumed
choices: assume
players:
  Ann: {hand: [Glacial Dragonhunt], library: [Lightning Bolt]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Glacial Dragonhunt}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Glamdring: the damage is the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Glamdring, attached_to: Grizzly Bears}], hand: [Divination, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Ann: 25}, zones: {Ann: {hand: [Divination]}}}
---
title: "Glen Elendra's Answer: a spell and an ability give two Faeries"
mana: assumed
choices: assume
players:
  Ann: {hand: [Glen Elendra's Answer]}
  Bob: {battlefield: [Prodigal Sorcerer], hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], hold: true}
  - {player: Bob, activate: Prodigal Sorcerer, targets: [Ann]}
  - {player: Ann, cast: Glen Elendra's Answer}
  - resolve: all
  - expect: {life: {Ann: 20}, zones: {Ann: {battlefield: 2}}}
---
title: "Glimmer Lens: another attacker is needed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Glimmer Lens, attached_to: Grizzly Bears}, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Glimpse the Impossible: each card left gives a Spawn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Glimpse the Impossible], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Glimpse the Impossible}
  - resolve: all
  - {player: Ann, play: Forest}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3, graveyard: 3}}}
---
title: "Glorfindel, Dauntless Rescuer: the second mode stops a double block"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Glorfindel, Dauntless Rescuer"], hand: [Opt]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Opt}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {cards: {"Glorfindel, Dauntless Rescuer": {power: 4, toughness: 3}}}
  - {player: Ann, attack: ["Glorfindel, Dauntless Rescuer"]}
  - {player: Bob, block: {Grizzly Bears: "Glorfindel, Dauntless Rescuer", Llanowar Elves: "Glorfindel, Dauntless Rescuer"}, ruling: illegal}
---
title: "Glorfindel, Dauntless Rescuer: the first mode forces a block"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Glorfindel, Dauntless Rescuer"], hand: [Opt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Opt}
  - resolve: all
  - {player: Ann, choose: 1}
  - {player: Ann, attack: ["Glorfindel, Dauntless Rescuer"]}
  - go_to: end
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Gluntch, the Bestower: with two players nobody gets Treasures"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Gluntch, the Bestower"]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - {player: Ann, choose: Ann}
  - expect: {cards: {"Gluntch, the Bestower": {counters: {+1/+1: 2}}}, zones: {Bob: {hand: 1, battlefield: 0}, Ann: {battlefield: 1}}}
---
title: "Gluttonous Hellkite: every player's sacrifice counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Gluttonous Hellkite]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Gluttonous Hellkite, x: 1}
  - resolve: all
  - expect: {cards: {Gluttonous Hellkite: {counters: {+1/+1: 4}}}}
---
title: "Gnostro, Voice of the Crags: two spells are two life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Gnostro, Voice of the Crags"], hand: [2 Ornithopter]}
  Bob: {}
script:
  - {player: Ann, cast: Ornithopter}
  - resolve: all
  - {player: Ann, cast: Ornithopter}
  - resolve: all
  - {player: Ann, activate: "Gnostro, Voice of the Crags", modes: [3]}
  - resolve: all
  - expect: {life: {Ann: 22}}
---
title: "Goblin Welder: one player's artifact is traded for that player's card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Goblin Welder], graveyard: [Bonesplitter]}
  Bob: {battlefield: [Sol Ring], graveyard: [Ornithopter]}
script:
  - {player: Ann, activate: Goblin Welder, targets: [Sol Ring, Bonesplitter], ruling: illegal}
  - {player: Ann, activate: Goblin Welder, targets: [Sol Ring, Ornithopter]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Ornithopter], graveyard: [Sol Ring]}}}
---
title: "Goblin Welder: nothing happens if a target is gone"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Goblin Welder], hand: [Shatter]}
  Bob: {battlefield: [Sol Ring], graveyard: [Ornithopter]}
script:
  - {player: Ann, activate: Goblin Welder, targets: [Sol Ring, Ornithopter], hold: true}
  - {player: Ann, cast: Shatter, targets: [Sol Ring]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Golden Demise: the blessing spares one's own"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [9 Swamp, Llanowar Elves], hand: [Golden Demise]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Golden Demise}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}
---
title: "Golgari Brownscale: any return to hand gains life"
mana: assumed
choices: assume
players:
  Ann: {graveyard: [Golgari Brownscale], hand: [Raise Dead]}
  Bob: {}
script:
  - {player: Ann, cast: Raise Dead, targets: [Golgari Brownscale]}
  - resolve: all
  - expect: {life: {Ann: 22}}
---
title: "Gomazoa: it takes the attacker with it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Gomazoa]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Gomazoa: Grizzly Bears}}
  - {player: Bob, activate: Gomazoa}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0, library: 41}, Bob: {battlefield: 0}}}
---
title: "Gond Gate: its player applies it last"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Gond Gate], hand: [Azorius Guildgate]}
  Bob: {}
script:
  - {player: Ann, play: Azorius Guildgate}
  - {player: Ann, choose: Azorius Guildgate}
  - expect: {cards: {Azorius Guildgate: {tapped: false}}}
---
title: "Gonti, Canny Acquisitor: a stolen spell is cheaper"
choices: assume
players:
  Ann: {battlefield: ["Gonti, Canny Acquisitor", Forest]}
  Bob: {library: [Grizzly Bears]}
script:
  - {player: Ann, attack: ["Gonti, Canny Acquisitor"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Gonti, Night Minister: the stolen card is cast and gives a Treasure"
choices: assume
players:
  Ann: {battlefield: ["Gonti, Night Minister", 2 Swamp]}
  Bob: {library: [Grizzly Bears]}
script:
  - {player: Ann, attack: ["Gonti, Night Minister"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Gonti, Night Minister", 2 Swamp, Grizzly Bears, Treasure Token]}}}
---
title: "Grab the Reins: the borrowed creature can attack"
mana: assumed
choices: assume
players:
  Ann: {hand: [Grab the Reins]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Grab the Reins, targets: [Grizzly Bears], modes: [1]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [haste], controller: Ann}}}
---
title: "Graceful Takedown: both creatures deal their damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Llanowar Elves], hand: [Graceful Takedown]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Graceful Takedown, targets: [Grizzly Bears, Llanowar Elves, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Grave Betrayal: the creature returns black with a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grave Betrayal], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {colors: [black, green], counters: {+1/+1: 1}, controller: Ann}}}
---
title: "Graxiplon: two Bears cannot block it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Graxiplon]}
  Bob: {battlefield: [2 Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, attack: [Graxiplon]}
  - {player: Bob, block: {Llanowar Elves: Graxiplon}, ruling: illegal}
---
title: "Graxiplon: three can"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Graxiplon]}
  Bob: {battlefield: [3 Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, attack: [Graxiplon]}
  - {player: Bob, block: {Llanowar Elves: Graxiplon}}
  - go_to: end
  - expect: {life: {Bob: 20}}
---
title: "Great Train Heist: each creature that connects makes a Treasure"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Hill Giant], hand: [Great Train Heist]}
  Bob: {}
script:
  - {player: Ann, cast: Great Train Heist, targets: [Bob], modes: [3]}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears, Hill Giant]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Hill Giant, 2 Treasure Token]}}}
---
title: "Great Unclean One: only opponents behind count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Great Unclean One]}
  Bob: {}
  Cy: {life: 30}
script:
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Green Slime: the source is destroyed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Icy Manipulator, Forest]}
  Bob: {hand: [Green Slime]}
script:
  - {player: Ann, activate: Icy Manipulator, targets: [Forest]}
  - {player: Bob, cast: Green Slime}
  - resolve: all
  - expect: {cards: {Icy Manipulator: {zone: graveyard}, Forest: {tapped: false}}}
---
title: "Grenzo, Dungeon Warden: only a creature no stronger than it enters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Grenzo, Dungeon Warden"], library: [Forest, Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: "Grenzo, Dungeon Warden"}
  - resolve: all
  - {player: Ann, activate: "Grenzo, Dungeon Warden"}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}}
---
title: "Grim Contest: toughness is what counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Ornithopter], hand: [Grim Contest]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Grim Contest, targets: [Ornithopter, Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: graveyard}, Ornithopter: {zone: battlefield}}}
---
title: "Grim Contest: with one target gone nothing is dealt"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm], hand: [Grim Contest, Unsummon]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Grim Contest, targets: [Craw Wurm, Llanowar Elves]}
  - {player: Ann, cast: Unsummon, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: battlefield}}}
---
title: "Gríma, Saruman's Footman: what is not cast goes to the bottom"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Gríma, Saruman's Footman"]}
  Bob: {library: [Forest, Divination, Island]}
script:
  - {player: Ann, attack: ["Gríma, Saruman's Footman"]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 2}, Bob: {library: [Island, Forest]}}}
---
title: "Grime Gorger: a card of each type gives a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grime Gorger]}
  Bob: {graveyard: [Forest, Island, Grizzly Bears]}
script:
  - {player: Ann, attack: [Grime Gorger]}
  - resolve: all
  - {player: Ann, choose: [Forest, Grizzly Bears]}
  - expect: {cards: {Grime Gorger: {counters: {+1/+1: 2}}, Island: {zone: graveyard}}}
---
title: "Grindstone: it goes on while two share a colour"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grindstone]}
  Bob: {library: [Grizzly Bears, Llanowar Elves, Forest, Forest, Island]}
script:
  - {player: Ann, activate: Grindstone, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Bob: {library: [Island]}}}
---
title: "Grolnok, the Omnivore: a card with a croak counter is played"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Grolnok, the Omnivore"], exile: [{card: Forest, counters: {croak: 1}}, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
---
title: "Grub, Storied Matriarch: the copy attacks at full size"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Grub, Notorious Auntie", id: it}, Craw Wurm]}
  Bob: {}
script:
  - resolve: all
  - {player: Ann, choose: no}
  - {player: Ann, attack: [it]}
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - go_to: end_of_combat
  - expect: {life: {Bob: 12}}
---
title: "Gruesome Menagerie: one of each mana value returns"
mana: assumed
choices: assume
players:
  Ann: {hand: [Gruesome Menagerie], graveyard: [Llanowar Elves, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Gruesome Menagerie}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Llanowar Elves, Grizzly Bears]}}}
---
title: "Gurmag Nightwatch: one card stays on top"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Gurmag Nightwatch], library: [Forest, Island, Mountain, Plains]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: postcombat_main
  - {player: Ann, cast: Gurmag Nightwatch}
  - resolve: all
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {library: [Island, Plains]}}}
---
title: "Gutless Plunderer: one card stays on top"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Gutless Plunderer], library: [Forest, Island, Mountain, Plains]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: postcombat_main
  - {player: Ann, cast: Gutless Plunderer}
  - resolve: all
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {library: [Island, Plains]}}}
---
title: "Gwen Stacy: a land and a spell from exile give counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Ghost-Spider, counters: {+1/+1: 4}}], library: [Forest, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: Ghost-Spider}
  - resolve: all
  - {player: Ann, activate: Ghost-Spider}
  - resolve: all
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {cards: {Ghost-Spider: {counters: {+1/+1: 2}}}}
---
title: "Gwenom, Remorseless: the spell costs life and no mana"
choices: assume
players:
  Ann: {battlefield: ["Gwenom, Remorseless"], library: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, attack: ["Gwenom, Remorseless"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {life: {Ann: 20}, cards: {Hill Giant: {zone: battlefield}}}
---
title: "Gyome, Master Chef: it counts itself"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Gyome, Master Chef", Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: "Gyome, Master Chef"}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
