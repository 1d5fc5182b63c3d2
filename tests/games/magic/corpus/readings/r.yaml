title: "Radiant Destiny: the blessing adds vigilance"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [9 Plains, Grizzly Bears], hand: [Radiant Destiny]}
  Bob: {}
script:
  - {player: Ann, cast: Radiant Destiny}
  - resolve: all
  - {player: Ann, choose: Bear}
  - expect: {cards: {Grizzly Bears: {has: [vigilance], power: 3, toughness: 3}}}
---
title: "Radiant Lotus: two artifacts give six mana"
choices: assume
players:
  Ann: {battlefield: [Radiant Lotus, 2 Darksteel Relic], hand: [Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, activate: Radiant Lotus, targets: [Ann], paying: [Darksteel Relic, Darksteel Relic]}
  - resolve: all
  - {player: Ann, choose: green}
  - {player: Ann, cast: Craw Wurm}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: battlefield}}}
---
title: "Rain of Riches: only the first spell paid by a Treasure cascades"
choices: assume
players:
  Ann: {battlefield: [Rain of Riches, 2 Treasure Token], hand: [2 Llanowar Elves], library: [2 Ornithopter]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves, paying: [Treasure Token]}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves, paying: [Treasure Token]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Rain of Riches, 2 Llanowar Elves, Ornithopter]}}}
---
title: "Rainbow Vale: it changes hands at the end step"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Rainbow Vale]}
  Bob: {}
script:
  - {player: Ann, activate: Rainbow Vale}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Rainbow Vale: {controller: Bob}}}
---
title: "Rakdos, the Muscle: any mana casts the exiled cards"
choices: assume
players:
  Ann: {battlefield: ["Rakdos, the Muscle", Grizzly Bears, Swamp]}
  Bob: {library: [Lightning Bolt, Forest, Island]}
script:
  - {player: Ann, activate: "Rakdos, the Muscle"}
  - {player: Ann, choose: Bob}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}, zones: {Bob: {exile: [Forest]}}}
---
title: "Ran and Shaw: three Dragons in the graveyard give a copy"
mana: assumed
choices: assume
players:
  Ann: {hand: [Ran and Shaw], graveyard: [3 Shivan Dragon]}
  Bob: {}
script:
  - {player: Ann, cast: Ran and Shaw}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Raphael, Most Attitude: one exiled card can be played"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Raphael, Most Attitude"], hand: [2 Llanowar Elves], library: [Forest, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, attack: ["Raphael, Most Attitude"]}
  - go_to: postcombat_main
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
---
title: "Rat King, Verminister: all of one name return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Rat King, Verminister", 3 Typhoid Rats], graveyard: [2 Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: "Rat King, Verminister", targets: [Grizzly Bears], paying: [Typhoid Rats, Typhoid Rats, Typhoid Rats]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Rat King, Verminister", 2 Grizzly Bears]}}}
---
title: "Raul, Trouble Shooter: only a milled card is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Raul, Trouble Shooter"], library: [Grizzly Bears], graveyard: [Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: "Raul, Trouble Shooter"}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves, ruling: illegal}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Ravener: the creature has to attack that opponent"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Ravener]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, cast: Ravener, x: 1}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Cy]}
  - {player: Ann, attack: {Grizzly Bears: Bob}, ruling: illegal}
  - {player: Ann, attack: {Grizzly Bears: Cy}}
---
title: "Ravenous Rotbelly: two Zombies cost two creatures"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [2 Walking Corpse], hand: [Ravenous Rotbelly]}
  Bob: {battlefield: [3 Grizzly Bears]}
script:
  - {player: Ann, cast: Ravenous Rotbelly}
  - resolve: all
  - {player: Ann, choose: [Walking Corpse, Walking Corpse]}
  - expect: {zones: {Bob: {battlefield: 1}}}
---
title: "Reaver Titan: a cheap spell cannot target it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Reaver Titan], hand: [Shatter]}
  Bob: {}
script:
  - {player: Ann, cast: Shatter, targets: [Reaver Titan], ruling: illegal}
---
title: "Recall: one card comes back for each discarded"
mana: assumed
choices: assume
players:
  Ann: {hand: [Recall, Forest], graveyard: [Lightning Bolt, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Recall, x: 2}
  - resolve: all
  - {player: Ann, choose: Lightning Bolt}
  - expect: {zones: {Ann: {hand: [Lightning Bolt]}}, cards: {Recall: {zone: exile}}}
---
title: "Recommission: a creature gets a counter"
mana: assumed
choices: assume
players:
  Ann: {hand: [Recommission], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Recommission, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}}}
---
title: "Reconstruct History: one card of each type returns"
mana: assumed
choices: assume
players:
  Ann: {hand: [Reconstruct History], graveyard: [Sol Ring, Lightning Bolt, Divination]}
  Bob: {}
script:
  - {player: Ann, cast: Reconstruct History, targets: [Sol Ring, Lightning Bolt, Divination]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3, exile: [Reconstruct History]}}}
---
title: "Rediscover the Way: the third chapter gives double strike"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [Grizzly Bears, {card: Rediscover the Way, counters: {lore: 2}}], hand: [Chaplain's Blessing]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end
  - expect: {life: {Bob: 16}}
---
title: "Regna, the Redeemer: a gain makes Warriors"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Regna, the Redeemer"], hand: [Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Reins of Power: the armies are swapped for a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Reins of Power]}
  Bob: {battlefield: [{card: Craw Wurm, tapped: true}]}
script:
  - {player: Ann, cast: Reins of Power, targets: [Bob]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {controller: Bob}, Craw Wurm: {has: [haste], tapped: false, controller: Ann}}}
---
title: "Relive the Past: the cards return as 5/5 creatures"
mana: assumed
choices: assume
players:
  Ann: {hand: [Relive the Past], graveyard: [Sol Ring, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Relive the Past, targets: [Sol Ring, Forest]}
  - resolve: all
  - expect: {cards: {Sol Ring: {power: 5, toughness: 5}, Forest: {power: 5, toughness: 5}}}
---
title: "Reluctant Role Model: its player picks the counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Reluctant Role Model, tapped: true}]}
  Bob: {}
script:
  - go_to: postcombat_main
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {cards: {Reluctant Role Model: {has: [lifelink]}}}
---
title: "Replicating Ring: the eighth counter makes eight rings"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [{card: Replicating Ring, counters: {night: 7}}]}
  Bob: {}
script:
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 9}}}
---
title: "Reptilian Recruiter: a small creature is borrowed"
mana: assumed
choices: assume
players:
  Ann: {hand: [Reptilian Recruiter]}
  Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - {player: Ann, cast: Reptilian Recruiter}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {tapped: false, controller: Ann}}}
---
title: "Repulsive Mutation: the new counters raise the price"
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, 2 Forest, Island], hand: [Repulsive Mutation]}
  Bob: {battlefield: [3 Mountain], hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - {player: Ann, cast: Repulsive Mutation, targets: [Grizzly Bears, Lightning Bolt], x: 1}
  - resolve: all
  - expect: {life: {Ann: 20}, cards: {Grizzly Bears: {counters: {+1/+1: 1}}}}
---
title: "Reservoir Kraken: a tapped creature taps it for a Fish"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Reservoir Kraken]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - expect: {cards: {Reservoir Kraken: {tapped: true}, Grizzly Bears: {tapped: true}, Fish Token: {controller: Ann}}}
---
title: "Reset: it waits for the draw step"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Forest, tapped: true}], hand: [Reset]}
  Bob: {}
script:
  - {player: Ann, cast: Reset, ruling: illegal}
  - go_to: {turn: 2, step: upkeep}
  - pass: Bob
  - {player: Ann, cast: Reset, ruling: illegal}
  - go_to: {turn: 2, step: draw}
  - pass: Bob
  - {player: Ann, cast: Reset}
  - resolve: all
  - expect: {cards: {Forest: {tapped: false}}}
---
title: "Restore Balance: everyone comes down to the fewest"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [Forest, Grizzly Bears], exile: [{card: Restore Balance, counters: {time: 1}}]}
  Bob: {battlefield: [Forest, Island], hand: [Plains]}
script:
  - go_to: upkeep
  - resolve: all
  - {player: Bob, choose: Island}
  - expect: {zones: {Bob: {battlefield: [Island], hand: 0}, Ann: {battlefield: [Forest]}}}
---
title: "Retribution of the Ancients: X counters shrink by X"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Retribution of the Ancients, {card: Grizzly Bears, counters: {+1/+1: 2}}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, activate: Retribution of the Ancients, targets: [Hill Giant], x: 2}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 1, toughness: 1}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Return the Favor: it copies an opponent's spell"
mana: assumed
choices: assume
players:
  Ann: {hand: [Return the Favor]}
  Bob: {hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - {player: Ann, cast: Return the Favor, targets: [Lightning Bolt], modes: [1]}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Ann: 17, Bob: 17}}
---
title: "Reverse the Polarity: every creature is switched"
mana: assumed
choices: assume
players:
  Ann: {hand: [Reverse the Polarity]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Reverse the Polarity, modes: [2]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 4, toughness: 6}}}
---
title: "Rhys, the Evermore: some counters may stay"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Rhys, the Evermore", {card: Grizzly Bears, counters: {+1/+1: 3}}]}
  Bob: {}
script:
  - {player: Ann, activate: "Rhys, the Evermore", targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}}}
---
title: "Ride Down: all the damage tramples over"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant], hand: [Ride Down]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, attack: [Hill Giant]}
  - {player: Bob, block: {Craw Wurm: Hill Giant}}
  - {player: Ann, cast: Ride Down, targets: [Craw Wurm]}
  - resolve: all
  - go_to: end_of_combat
  - expect: {life: {Bob: 17}}
---
title: "Ride the Avalanche: the next spell's mana value counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Ride the Avalanche, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Ride the Avalanche}
  - resolve: all
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 4}}}}
---
title: "Righteous Valkyrie: it starts at twenty-seven"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Righteous Valkyrie], hand: [Chaplain's Blessing], life: 22}
  Bob: {}
script:
  - expect: {cards: {Righteous Valkyrie: {power: 2, toughness: 4}}}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {cards: {Righteous Valkyrie: {power: 4, toughness: 6}}}
---
title: "Righteous Valkyrie: in Commander it starts at forty-seven"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Righteous Valkyrie], command: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - expect: {cards: {Righteous Valkyrie: {power: 2, toughness: 4}}}
---
title: "Rigo, Streetwise Mentor: each defender is a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Rigo, Streetwise Mentor", 2 Llanowar Elves, Ornithopter]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - {player: Ann, attack: {Llanowar Elves: Bob, Ornithopter: Jace Beleren}}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Rip, Spawn Hunter: different powers go to hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Rip, Spawn Hunter", tapped: true}], library: [Grizzly Bears, Hill Giant, Forest, Island]}
  Bob: {}
script:
  - go_to: postcombat_main
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Hill Giant]}
  - expect: {zones: {Ann: {hand: [Grizzly Bears, Hill Giant]}}}
---
title: "Ripples of Potential: only what got a counter can phase out"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 1}}], hand: [Ripples of Potential, Wrath of God]}
  Bob: {}
script:
  - {player: Ann, cast: Ripples of Potential}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, cast: Wrath of God}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}, Hill Giant: {zone: graveyard}}}
---
title: "Rise and Shine: overloaded, it leaves artifact creatures alone"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sol Ring, Ornithopter], hand: [Rise and Shine]}
  Bob: {}
script:
  - {player: Ann, cast: Rise and Shine, using: overload}
  - resolve: all
  - expect: {cards: {Sol Ring: {power: 4, toughness: 4}, Ornithopter: {power: 0, toughness: 2}}}
---
title: "Rise from the Wreck: a creature and a plain creature return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Rise from the Wreck], graveyard: [Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Rise from the Wreck, targets: [Llanowar Elves, Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Llanowar Elves, Grizzly Bears]}}}
---
title: "Rise of the Witch-king: the sacrificed creature is not the one to return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Rise of the Witch-king], graveyard: [Hill Giant]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Rise of the Witch-king}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Hill Giant]}, Bob: {battlefield: 0}}}
---
title: "Risona, Asari Commander: two attackers take one counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [{card: "Risona, Asari Commander", counters: {indestructible: 2}}]}
script:
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - go_to: end_of_combat
  - expect: {cards: {"Risona, Asari Commander": {counters: {indestructible: 1}}}}
---
title: "Roar of Resistance: the attackers get two power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Roar of Resistance, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}}}
---
title: "Rofellos's Gift: one enchantment for each green card"
mana: assumed
choices: assume
players:
  Ann: {hand: [Rofellos's Gift, Grizzly Bears, Lightning Bolt], graveyard: [Glorious Anthem, Levitation]}
  Bob: {}
script:
  - {player: Ann, cast: Rofellos's Gift}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, choose: Glorious Anthem}
  - expect: {cards: {Glorious Anthem: {zone: hand}, Levitation: {zone: graveyard}}}
---
title: "Rose Room Treasurer: the third time deals damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Rose Room Treasurer], hand: [3 Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 2}
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 18}, zones: {Ann: {battlefield: 6}}}
---
title: "Rose, Cutthroat Raider: each opponent attacked gives a Junk"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Rose, Cutthroat Raider", Grizzly Bears]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {"Rose, Cutthroat Raider": Bob, Grizzly Bears: Cy}}
  - go_to: end_of_combat
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Roving Actuator: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {hand: [Bygone Colossus, Roving Actuator], graveyard: [Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - {player: Ann, cast: Roving Actuator}
  - resolve: all
  - {player: Ann, choose: Chaplain's Blessing}
  - expect: {life: {Ann: 25}}
---
title: "Rowan, Scion of War: the life lost is taken off"
choices: assume
players:
  Ann: {battlefield: ["Rowan, Scion of War", 2 Mountain], hand: [Lightning Bolt, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - {player: Ann, activate: "Rowan, Scion of War"}
  - resolve: all
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
---
title: "Roxanne, Starfall Savant: a Treasure makes two mana"
choices: assume
players:
  Ann: {battlefield: ["Roxanne, Starfall Savant", Treasure Token], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Ruinous Intrusion: the mana value is the counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Ruinous Intrusion]}
  Bob: {battlefield: [Glorious Anthem]}
script:
  - {player: Ann, cast: Ruinous Intrusion, targets: [Glorious Anthem, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 3}}}}
---
title: "Ruinous Waterbending: without the extra cost no life is gained"
mana: assumed
choices: assume
players:
  Ann: {hand: [Ruinous Waterbending]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Ruinous Waterbending}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}, life: {Ann: 20}}
---
title: "Rush of Dread: each half is rounded up"
mana: assumed
choices: assume
players:
  Ann: {hand: [Rush of Dread]}
  Bob: {battlefield: [3 Grizzly Bears], hand: [3 Forest]}
script:
  - {player: Ann, cast: Rush of Dread, targets: [Bob, Bob, Bob], modes: [1, 2, 3]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 1, hand: 1}}, life: {Bob: 10}}
