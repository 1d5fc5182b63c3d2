title: "Icewrought Sentry: its player has to do the tapping"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Icewrought Sentry, Icy Manipulator]}
  Bob: {battlefield: [Grizzly Bears, Prodigal Sorcerer]}
script:
  - {player: Ann, activate: Icy Manipulator, targets: [Grizzly Bears]}
  - resolve: all
  - pass: Ann
  - {player: Bob, activate: Prodigal Sorcerer, targets: [Ann]}
  - resolve: all
  - expect: {cards: {Icewrought Sentry: {power: 4, toughness: 4}}}
---
title: "Ignite the Future: flashed back, the cards are free"
choices: assume
players:
  Ann: {battlefield: [8 Mountain], graveyard: [Ignite the Future], library: [Craw Wurm, Forest, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Ignite the Future, using: flashback}
  - resolve: all
  - {player: Ann, cast: Craw Wurm}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: battlefield}}}
---
title: "Ignite the Future: a card can still be paid for"
mana: assumed
choices: assume
players:
  Ann: {graveyard: [Ignite the Future], library: [Blaze, Forest, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Ignite the Future, using: flashback}
  - resolve: all
  - {player: Ann, cast: Blaze, targets: [Bob], x: 3}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Ill-Timed Explosion: the dearer discarded card sets the damage"
mana: assumed
choices: assume
players:
  Ann: {hand: [Ill-Timed Explosion], library: [Forest, Grizzly Bears]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Ill-Timed Explosion}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Hill Giant]}}}
---
title: "Imodane, the Pyrohammer: the damage is echoed to each opponent"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Imodane, the Pyrohammer"], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Impelled Giant: it adds the tapped creature's power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Impelled Giant, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: Impelled Giant}
  - resolve: all
  - expect: {cards: {Impelled Giant: {power: 6, toughness: 3}}}
---
title: "Improvisation Capstone: it stops at four"
mana: assumed
choices: assume
players:
  Ann: {hand: [Improvisation Capstone], library: [Grizzly Bears, Forest, Walking Corpse, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Improvisation Capstone}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Walking Corpse], library: [Llanowar Elves]}}}
---
title: "In Search of Greatness: the next mana value is free"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [In Search of Greatness, Llanowar Elves], hand: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: hand}}}
---
title: "Incinerator of the Guilty: the evidence is the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Incinerator of the Guilty], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, attack: [Incinerator of the Guilty]}
  - go_to: end_of_combat
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 2}
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Bob: {battlefield: [Hill Giant]}}}
---
title: "Incite Rebellion: each side is dealt its own count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Incite Rebellion]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Incite Rebellion}
  - resolve: all
  - expect: {life: {Ann: 19, Bob: 18}, zones: {Ann: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}}
---
title: "Increasing Confusion: flashed back, it mills double"
mana: assumed
choices: assume
players:
  Ann: {graveyard: [Increasing Confusion]}
  Bob: {}
script:
  - {player: Ann, cast: Increasing Confusion, targets: [Bob], x: 2, using: flashback}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 4}}}
---
title: "Incubation Druid: a counter makes it three mana"
choices: assume
players:
  Ann: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, {card: Mountain, tapped: true}, {card: Forest, tapped: true}], hand: [Gray Ogre]}
  Bob: {}
script:
  - {player: Ann, cast: Gray Ogre}
  - resolve: all
  - expect: {cards: {Gray Ogre: {zone: battlefield}}}
---
title: "Indomitable Might: the damage may go past the blocker"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Indomitable Might, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Wall of Wood]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Wall of Wood: Grizzly Bears}}
  - {player: Ann, choose: yes}
  - go_to: end_of_combat
  - expect: {life: {Bob: 15}}
---
title: "Infantry Shield: the tokens match its power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant, {card: Infantry Shield, attached_to: Hill Giant}]}
  Bob: {}
script:
  - {player: Ann, attack: [Hill Giant]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 14}}
---
title: "Infernal Offering: both sacrifice, draw and return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Infernal Offering]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Infernal Offering}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}, Bob: {hand: 2}}, cards: {Llanowar Elves: {zone: battlefield}, Grizzly Bears: {controller: Bob}}}
---
title: "Infernal Offering: a player with no creature draws nothing"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Infernal Offering]}
  Bob: {}
script:
  - {player: Ann, cast: Infernal Offering}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}, Bob: {hand: 0}}}
---
title: "Inferno of the Star Mounts: reaching twenty deals twenty"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Inferno of the Star Mounts, counters: {+1/+1: 13}}]}
  Bob: {life: 30}
script:
  - {player: Ann, activate: Inferno of the Star Mounts}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 10}}
---
title: "Infinite Reflection: the others become copies"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Infinite Reflection]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Infinite Reflection, targets: [Hill Giant]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Hill Giant, Infinite Reflection]}}}
---
title: "Inquisitor's Flail: the bearer takes double"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant, {card: Inquisitor's Flail, attached_to: Hill Giant}]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, attack: [Hill Giant]}
  - {player: Bob, block: {Grizzly Bears: Hill Giant}}
  - go_to: end_of_combat
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Insatiable Skittermaw: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Insatiable Skittermaw], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Insatiable Skittermaw: {counters: {+1/+1: 1}}}}
---
title: "Inspiring Call: only creatures with a counter count and are saved"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant], hand: [Inspiring Call, Wrath of God]}
  Bob: {}
script:
  - {player: Ann, cast: Inspiring Call}
  - resolve: all
  - {player: Ann, cast: Wrath of God}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears], hand: 1}}}
---
title: "Inspiring Call: it stays safe without its counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, "O'aka, Traveling Merchant"], hand: [Inspiring Call, Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Inspiring Call}
  - resolve: all
  - {player: Ann, activate: "O'aka, Traveling Merchant"}
  - resolve: all
  - {player: Ann, cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Intellectual Offering: two opponents may be chosen"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Sol Ring, tapped: true}], hand: [Intellectual Offering]}
  Bob: {}
  Cy: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - {player: Ann, cast: Intellectual Offering}
  - resolve: all
  - {player: Ann, choose: Bob}
  - {player: Ann, choose: Cy}
  - expect: {zones: {Bob: {hand: 3}}, cards: {Grizzly Bears: {tapped: false}, Sol Ring: {tapped: false}}}
---
title: "Interceptor Mechan: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Interceptor Mechan], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Interceptor Mechan: {counters: {+1/+1: 1}}}}
---
title: "Intrepid Adversary: each payment is a counter"
mana: assumed
choices: assume
players:
  Ann: {hand: [Intrepid Adversary]}
  Bob: {}
script:
  - {player: Ann, cast: Intrepid Adversary}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {cards: {Intrepid Adversary: {power: 5, toughness: 3}}}
---
title: "Intrepid Paleontologist: the exiled Dinosaur is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Intrepid Paleontologist], graveyard: [Colossal Dreadmaw]}
  Bob: {}
script:
  - {player: Ann, activate: Intrepid Paleontologist, ability: 2, targets: [Colossal Dreadmaw]}
  - resolve: all
  - {player: Ann, cast: Colossal Dreadmaw}
  - resolve: all
  - expect: {cards: {Colossal Dreadmaw: {counters: {finality: 1}}}}
---
title: "Invasion of Ikoria: the damage may go past the blocker"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Zilortha, Apex of Ikoria", Grizzly Bears]}
  Bob: {battlefield: [Wall of Wood]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Wall of Wood: Grizzly Bears}}
  - {player: Ann, choose: yes}
  - go_to: end_of_combat
  - expect: {life: {Bob: 18}}
---
title: "Investigator's Journal: the largest army counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Investigator's Journal]}
  Bob: {battlefield: [2 Grizzly Bears]}
script:
  - {player: Ann, cast: Investigator's Journal}
  - resolve: all
  - expect: {cards: {Investigator's Journal: {counters: {suspect: 2}}}}
---
title: "Invincible Hymn: life becomes the size of the library"
mana: assumed
choices: assume
players:
  Ann: {hand: [Invincible Hymn], library: [7 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Invincible Hymn}
  - resolve: all
  - expect: {life: {Ann: 7}}
---
title: "Invisible Woman, Sue Storm: counters on two Heroes make one Wall"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Invisible Woman, Sue Storm", "Captain America, Living Legend", "White Tiger, Ava Ayala"], hand: [Basri's Solidarity]}
  Bob: {}
script:
  - {player: Ann, cast: Basri's Solidarity}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Invoke Despair: each missing type costs two life"
mana: assumed
choices: assume
players:
  Ann: {hand: [Invoke Despair]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Invoke Despair, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 16}, zones: {Ann: {hand: 2}, Bob: {battlefield: 0}}}
---
title: "Iridescent Hornbeetle: each counter is an Insect"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Iridescent Hornbeetle], hand: [2 Battlegrowth]}
  Bob: {}
script:
  - {player: Ann, cast: Battlegrowth, targets: [Iridescent Hornbeetle]}
  - resolve: all
  - {player: Ann, cast: Battlegrowth, targets: [Iridescent Hornbeetle]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Iridian Maelstrom: only five colours survive"
mana: assumed
choices: assume
players:
  Ann: {hand: [Iridian Maelstrom]}
  Bob: {battlefield: [Sliver Queen, Watchwolf]}
script:
  - {player: Ann, cast: Iridian Maelstrom}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Sliver Queen]}}}
---
title: "Iroh, Grand Lotus: flashback only in its player's turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Iroh, Grand Lotus"], graveyard: [Lightning Bolt, Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], using: flashback}
  - resolve: all
  - expect: {cards: {Lightning Bolt: {zone: exile}}}
  - go_to: {turn: 2, step: upkeep}
  - {player: Ann, cast: Shock, targets: [Bob], using: flashback, ruling: illegal}
---
title: "Iroh, Tea Master: the gift makes an Ally with a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Iroh, Tea Master", Forest]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - {player: Ann, choose: [Bob, Forest]}
  - resolve: all
  - expect: {cards: {Forest: {controller: Bob}, Ally Token: {power: 2, toughness: 2}}}
---
title: "Iron Fist, Living Weapon: it gains the ability for the turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Iron Fist, Living Weapon"], hand: [Giant Growth]}
  Bob: {}
script:
  - {player: Ann, cast: Giant Growth, targets: ["Iron Fist, Living Weapon"]}
  - resolve: all
  - {player: Ann, activate: "Iron Fist, Living Weapon", targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 15}}
---
title: "Iron Spider, Stark Upgrade: the counters may come from two artifacts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Iron Spider, Stark Upgrade", counters: {+1/+1: 1}}, {card: Ornithopter, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, activate: "Iron Spider, Stark Upgrade", ability: 2}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}, cards: {"Iron Spider, Stark Upgrade": {power: 2, toughness: 3}}}
  - {player: Ann, activate: "Iron Spider, Stark Upgrade", ability: 2, ruling: illegal}
---
title: "Isolated Watchtower: an opponent has to be two lands ahead"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Isolated Watchtower], library: [Forest]}
  Bob: {battlefield: [3 Island]}
script:
  - {player: Ann, activate: Isolated Watchtower, ability: 2}
  - resolve: all
  - expect: {cards: {Forest: {tapped: true}}}
