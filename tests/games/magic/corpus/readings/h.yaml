title: "Hall of the Bandit Lord: the haste does not wear off"
choices: assume
players:
  Ann: {battlefield: [Hall of the Bandit Lord, Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Hall of the Bandit Lord}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {cards: {Grizzly Bears: {has: [haste]}}, life: {Ann: 17}}
---
title: "Halo Forager: the payment sets the mana value"
mana: assumed
choices: assume
players:
  Ann: {hand: [Halo Forager]}
  Bob: {graveyard: [Chaplain's Blessing, Divination]}
script:
  - {player: Ann, cast: Halo Forager}
  - resolve: all
  - {player: Ann, choose: 3}
  - expect: {zones: {Ann: {hand: 2}}, cards: {Divination: {zone: exile}}}
---
title: "Hammerheim: swampwalk is lost"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hammerheim, Bog Wraith]}
  Bob: {battlefield: [Swamp, Grizzly Bears]}
script:
  - {player: Ann, activate: Hammerheim, ability: 2, targets: [Bog Wraith]}
  - resolve: all
  - {player: Ann, attack: [Bog Wraith]}
  - {player: Bob, block: {Grizzly Bears: Bog Wraith}}
  - expect: {cards: {Bog Wraith: {blocked: true}}}
---
title: "Harald Unites the Elves: an attacking Elf shrinks a creature"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [Llanowar Elves, {card: Harald Unites the Elves, counters: {lore: 2}}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, attack: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 2, toughness: 2}}}
---
title: "Harnesser of Storms: an Otter counts and a Bear does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Harnesser of Storms], hand: [Harnesser of Storms, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {exile: 0}}}
  - {player: Ann, cast: Harnesser of Storms}
  - resolve: all
  - expect: {zones: {Ann: {exile: 1}}}
---
title: "Hawkeye, Master Marksman: two payments buy two modes"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Hawkeye, Master Marksman"], hand: [Forest], library: [Island]}
  Bob: {}
script:
  - {player: Ann, attack: ["Hawkeye, Master Marksman"]}
  - {player: Ann, choose: 2}
  - {player: Ann, choose: [2, 3]}
  - {player: Ann, choose: Bob}
  - resolve: all
  - expect: {life: {Bob: 18}, zones: {Ann: {hand: [Island]}}}
---
title: "Hearth Elemental: an adventurer card counts"
choices: assume
players:
  Ann: {battlefield: [4 Mountain], hand: [Hearth Elemental], graveyard: [Lightning Bolt, Beanstalk Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Hearth Elemental}
  - resolve: all
  - expect: {cards: {Hearth Elemental: {zone: battlefield}}}
---
title: "Heat Stroke: both sides of a block are destroyed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Heat Stroke, Ornithopter, Grizzly Bears]}
  Bob: {battlefield: [Wall of Wood]}
script:
  - {player: Ann, attack: [Ornithopter, Grizzly Bears]}
  - {player: Bob, block: {Wall of Wood: Grizzly Bears}}
  - go_to: postcombat_main
  - expect: {zones: {Ann: {battlefield: [Heat Stroke, Ornithopter]}, Bob: {battlefield: 0}}}
---
title: "Hellkite Courser: the commander visits for a turn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Hellkite Courser], command: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, cast: Hellkite Courser}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {has: [haste]}}}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {command: ["Isamaru, Hound of Konda"]}}}
---
title: "Heroic Feast: the life gained limits the targets"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Heroic Feast, Grizzly Bears, Llanowar Elves], hand: [Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Llanowar Elves]}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}, Llanowar Elves: {counters: {+1/+1: 1}}}}
---
title: "Hex Parasite: each counter removed is a point of power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hex Parasite]}
  Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
script:
  - {player: Ann, activate: Hex Parasite, targets: [Grizzly Bears], x: 3}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {cards: {Hex Parasite: {power: 3, toughness: 1}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Hexavus: it takes another's counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Hexavus, counters: {+1/+1: 6}}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, activate: Hexavus, ability: 2}
  - resolve: all
  - expect: {cards: {Hexavus: {counters: {+1/+1: 7}}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Hide in Plain Sight: two cards are cloaked"
mana: assumed
choices: assume
players:
  Ann: {hand: [Hide in Plain Sight], library: [Forest, Island, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Hide in Plain Sight}
  - resolve: all
  - {player: Ann, choose: [Forest, Grizzly Bears]}
  - expect: {zones: {Ann: {battlefield: 2, library: [Island]}}}
---
title: "Hidetsugu, Devouring Chaos: the card's mana value is the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Hidetsugu, Devouring Chaos"], library: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: "Hidetsugu, Devouring Chaos", ability: 2}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 16}}
---
title: "Hildibrand Manderville: only the Adventure is cast from the graveyard"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hildibrand Manderville], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Hildibrand Manderville]}
  - resolve: all
  - {player: Ann, cast: Hildibrand Manderville, ruling: illegal}
  - {player: Ann, cast: Gentleman's Rise}
  - resolve: all
  - expect: {zones: {Ann: {exile: [Hildibrand Manderville]}}}
---
title: "Holistic Wisdom: the types have to match"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Holistic Wisdom], hand: [Llanowar Elves, Forest], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Holistic Wisdom, targets: [Grizzly Bears], paying: [Forest]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
  - {player: Ann, activate: Holistic Wisdom, targets: [Grizzly Bears], paying: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: hand}}}
---
title: "Hollow Marauder: only a cheap discard gives a card"
mana: assumed
choices: assume
players:
  Ann: {hand: [Hollow Marauder]}
  Bob: {hand: [Forest]}
  Cy: {hand: [Craw Wurm]}
script:
  - {player: Ann, cast: Hollow Marauder}
  - resolve: all
  - {player: Ann, choose: [Bob, Cy]}
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Hollowmurk Siege: Sultai draws once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Hollowmurk Siege, 2 Battlegrowth]}
  Bob: {}
script:
  - {player: Ann, cast: Hollowmurk Siege}
  - resolve: all
  - {player: Ann, choose: Sultai}
  - {player: Ann, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Hope of Ghirapur: the player has to have been hit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hope of Ghirapur]}
  Bob: {hand: [Lightning Bolt]}
script:
  - {player: Ann, activate: Hope of Ghirapur, targets: [Bob], ruling: illegal}
  - {player: Ann, attack: [Hope of Ghirapur]}
  - go_to: postcombat_main
  - {player: Ann, activate: Hope of Ghirapur, targets: [Bob]}
  - resolve: all
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
---
title: "Hopeful Initiate: the counters may come from two creatures"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Hopeful Initiate, counters: {+1/+1: 1}}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {player: Ann, activate: Hopeful Initiate, targets: [Sol Ring]}
  - resolve: all
  - expect: {cards: {Sol Ring: {zone: graveyard}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Horde of Notions: the Elemental is cast as it resolves"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Horde of Notions], graveyard: [Air Elemental]}
  Bob: {}
script:
  - {player: Ann, activate: Horde of Notions, targets: [Air Elemental]}
  - resolve: all
  - expect: {cards: {Air Elemental: {zone: battlefield}}}
---
title: "Hordewing Skaab: two opponents loot two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hordewing Skaab, Walking Corpse]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {Hordewing Skaab: Bob, Walking Corpse: Cy}}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {graveyard: 2}}}
---
title: "Hostile Investigator: any discard gives one Clue"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hostile Investigator], hand: [Mind Rot]}
  Bob: {hand: [2 Forest]}
script:
  - {player: Ann, cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Hostile Investigator, Clue Token]}}}
---
title: "Hulk, Gamma Goliath: another's power-up is cheaper"
choices: assume
players:
  Ann: {battlefield: ["Hulk, Gamma Goliath", {card: "White Tiger, Ava Ayala", id: it}, 3 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: it}
  - resolve: all
  - expect: {cards: {it: {counters: {+1/+1: 1}}}}
---
title: "Hulkling, Burgeoning Bruiser: greater power is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Hulkling, Burgeoning Bruiser"], hand: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {"Hulkling, Burgeoning Bruiser": {counters: {+1/+1: 1}}}}
---
title: "Hundred-Battle Veteran: its own counter is the third kind"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, flying: 1}}], graveyard: [Hundred-Battle Veteran]}
  Bob: {}
script:
  - {player: Ann, cast: Hundred-Battle Veteran}
  - resolve: all
  - expect: {cards: {Hundred-Battle Veteran: {power: 6, toughness: 6}}}
---
title: "Hunting Wilds: kicked, the Forests are creatures"
mana: assumed
choices: assume
players:
  Ann: {hand: [Hunting Wilds], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Hunting Wilds, kicker: 1}
  - resolve: all
  - expect: {cards: {Forest: {has: [haste], tapped: false, power: 3, toughness: 3}}}
---
title: "Hurkyl's Final Meditation: it is dearer on another turn"
choices: assume
players:
  Ann: {battlefield: [7 Island], hand: [Hurkyl's Final Meditation]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - go_to: {turn: 2, step: precombat_main}
  - pass: Bob
  - {player: Ann, cast: Hurkyl's Final Meditation, ruling: illegal}
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Hurkyl's Final Meditation}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: hand}}}
---
title: "Huskburster Swarm: both zones count"
choices: assume
players:
  Ann: {battlefield: [4 Swamp], hand: [Huskburster Swarm], graveyard: [2 Grizzly Bears], exile: [2 Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Huskburster Swarm}
  - resolve: all
  - expect: {cards: {Huskburster Swarm: {zone: battlefield}}}
---
title: "Hustle: a creature is turned up for free"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Exalted Angel, face_down: true, id: it}], hand: [Hustle]}
  Bob: {}
script:
  - {player: Ann, cast: Bustle}
  - resolve: all
  - expect: {cards: {it: {power: 6, toughness: 7}}}
---
title: "Hylda of the Icy Crown: tapping a creature offers a mode"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hylda of the Icy Crown, Icy Manipulator]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: Icy Manipulator, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 1}
  - expect: {cards: {Elemental Token: {power: 4, toughness: 4}}}
---
title: "Hylda's Crown of Winter: it is free in its player's turn"
choices: assume
players:
  Ann: {battlefield: [Hylda's Crown of Winter]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: Hylda's Crown of Winter, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
---
title: "Hylderblade: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hylderblade, Grizzly Bears], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - go_to: end
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 3}}}
---
title: "Hymn of the Faller: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {hand: [Bygone Colossus, Hymn of the Faller]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - {player: Ann, cast: Hymn of the Faller}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
