title: "Cache Grab: a returned Squirrel gives a Food"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cache Grab], library: [Squirrel Sovereign, 3 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Cache Grab}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Food Token]}}}
---
title: "Cait Sith, Fortune Teller: the card's mana value is the bonus"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Cait Sith, Fortune Teller"], library: [Hill Giant]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - expect: {cards: {"Cait Sith, Fortune Teller": {power: 7, toughness: 3}}}
---
title: "Cait, Cage Brawler: a tie is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Cait, Cage Brawler"], library: [Grizzly Bears]}
  Bob: {library: [Walking Corpse]}
script:
  - {player: Ann, attack: ["Cait, Cage Brawler"]}
  - resolve: all
  - expect: {cards: {"Cait, Cage Brawler": {counters: {+1/+1: 2}}}}
---
title: "Calamity of the Titans: only cheaper permanents go"
mana: assumed
choices: assume
players:
  Ann: {hand: [Calamity of the Titans, Juggernaut]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {player: Ann, cast: Calamity of the Titans}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Hill Giant]}}}
---
title: "Calix, Destiny's Hand: the card returns with the enchantment gone"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Calix, Destiny's Hand", Glorious Anthem], hand: [Disenchant]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: "Calix, Destiny's Hand", loyalty: -3, targets: [Grizzly Bears, Glorious Anthem]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
  - {player: Ann, cast: Disenchant, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Call Damage Control: two cards return together"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Desecrated Tomb], hand: [Call Damage Control], graveyard: [Ornithopter, Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Call Damage Control, targets: [Ornithopter, Grizzly Bears], modes: [1, 2]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Ornithopter, Grizzly Bears], battlefield: 2}}}
---
title: "Call Damage Control: one mode is enough"
mana: assumed
choices: assume
players:
  Ann: {hand: [Call Damage Control], graveyard: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Call Damage Control, targets: [Forest], modes: [4]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Forest]}}}
---
title: "Call for Aid: the creatures can attack only another player"
mana: assumed
choices: assume
players:
  Ann: {hand: [Call for Aid]}
  Bob: {battlefield: [Grizzly Bears]}
  Cy: {}
script:
  - {player: Ann, cast: Call for Aid, targets: [Bob]}
  - resolve: all
  - {player: Ann, attack: {Grizzly Bears: Bob}, ruling: illegal}
  - {player: Ann, attack: {Grizzly Bears: Cy}}
---
title: "Call Forth the Tempest: spells cast earlier count"
mana: assumed
choices: assume
players:
  Ann: {hand: [Grizzly Bears, Call Forth the Tempest], library: [Forest]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Call Forth the Tempest}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Hill Giant]}}}
---
title: "Call of the Death-Dweller: one creature may take both counters"
mana: assumed
choices: assume
players:
  Ann: {hand: [Call of the Death-Dweller], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Call of the Death-Dweller, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [menace, deathtouch]}}}
---
title: "Call the Coppercoats: every targeted opponent counts"
mana: assumed
choices: assume
players:
  Ann: {hand: [Call the Coppercoats]}
  Bob: {battlefield: [Grizzly Bears]}
  Cy: {battlefield: [2 Hill Giant]}
script:
  - {player: Ann, cast: Call the Coppercoats, targets: [Bob, Cy]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Call the Spirit Dragons: one Dragon of five colours gets five counters and no win"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Call the Spirit Dragons, {card: Scion of the Ur-Dragon, id: it}]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {it: {counters: {+1/+1: 5}}}, lost: []}
---
title: "Captain America, Living Legend: only the first tap is undone"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Captain America, Living Legend", Prodigal Sorcerer]}
  Bob: {}
script:
  - {player: Ann, activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - {player: Ann, activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 18}, cards: {Prodigal Sorcerer: {tapped: true}}}
---
title: "Captain Howler, Sea Scourge: two discards give four power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Captain Howler, Sea Scourge", Grizzly Bears], hand: [Mind Rot, 2 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Mind Rot, targets: [Ann]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 14}, zones: {Ann: {hand: 1}}}
---
title: "Captain N'ghathrod: only a card milled this turn is taken"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Captain N'ghathrod]}
  Bob: {library: [Grizzly Bears, 3 Forest], graveyard: [Craw Wurm]}
script:
  - {player: Ann, attack: [Captain N'ghathrod]}
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}, Craw Wurm: {zone: graveyard}}}
---
title: "Carpet of Flowers: it gives mana once a turn"
choices: assume
players:
  Ann: {battlefield: [Carpet of Flowers], hand: [Grizzly Bears]}
  Bob: {battlefield: [2 Island]}
script:
  - resolve: all
  - {player: Ann, choose: green}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - go_to: postcombat_main
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}, stack: []}
---
title: "Cartographer's Hawk: a player with more lands sends it home"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cartographer's Hawk], library: [Plains]}
  Bob: {battlefield: [Forest]}
script:
  - {player: Ann, attack: [Cartographer's Hawk]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {battlefield: [Plains], hand: [Cartographer's Hawk]}}}
---
title: "Case of the Burning Masks: three sources solve it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Case of the Burning Masks], hand: [3 Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - go_to: end
  - expect: {stack: [Case of the Burning Masks]}
---
title: "Case of the Gateway Express: each creature deals one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [2 Llanowar Elves], hand: [Case of the Gateway Express]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Case of the Gateway Express}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Case of the Gorgon's Kiss: three creature cards solve it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Case of the Gorgon's Kiss, 3 Grizzly Bears], hand: [Wrath of God]}
  Bob: {}
script:
  - {player: Ann, cast: Wrath of God}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Case of the Gorgon's Kiss: {power: 4, toughness: 4}}}
---
title: "Case of the Pilfered Proof: solved, it adds a Clue"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Case of the Pilfered Proof, 3 Novice Inspector], hand: [Raise the Alarm]}
  Bob: {}
script:
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Raise the Alarm}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 7}}}
---
title: "Case of the Shattered Pact: five colours solve it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Case of the Shattered Pact, Sliver Queen]}
  Bob: {}
script:
  - go_to: end
  - expect: {stack: [Case of the Shattered Pact]}
---
title: "Cat Collector: only the first gain makes a Cat"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cat Collector], hand: [2 Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Cataclysm: a planeswalker is not kept"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cataclysm]}
  Bob: {battlefield: [Grizzly Bears, Jace Beleren, 3 Forest]}
script:
  - {player: Ann, cast: Cataclysm}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears, Forest]}}}
---
title: "Cataclysmic Gearhulk: lands are left alone"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cataclysmic Gearhulk]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Forest]}
script:
  - {player: Ann, cast: Cataclysmic Gearhulk}
  - resolve: all
  - {player: Bob, choose: Hill Giant}
  - expect: {zones: {Bob: {battlefield: [Hill Giant, Forest]}}, cards: {Cataclysmic Gearhulk: {zone: battlefield}}}
---
title: "Caught in the Crossfire: a Rogue is spared"
mana: assumed
choices: assume
players:
  Ann: {hand: [Caught in the Crossfire]}
  Bob: {battlefield: [Grizzly Bears, Faerie Miscreant]}
script:
  - {player: Ann, cast: Caught in the Crossfire, modes: [2]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Faerie Miscreant]}}}
---
title: "Caustic Bronco: saddled, the opponent loses the life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Caustic Bronco, Hill Giant], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Caustic Bronco}
  - resolve: all
  - {player: Ann, attack: [Caustic Bronco]}
  - resolve: all
  - expect: {life: {Bob: 18, Ann: 20}}
---
title: "Cavern-Hoard Dragon: only one opponent's artifacts count"
choices: assume
players:
  Ann: {battlefield: [6 Mountain], hand: [Cavern-Hoard Dragon]}
  Bob: {battlefield: [3 Darksteel Relic]}
  Cy: {battlefield: [2 Darksteel Relic]}
script:
  - {player: Ann, cast: Cavern-Hoard Dragon}
  - resolve: all
  - expect: {cards: {Cavern-Hoard Dragon: {zone: battlefield}}, zones: {Ann: {battlefield: 7}}}
---
title: "Cavernous Maw: Caves in the graveyard count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Cavernous Maw, id: maw}, Hidden Nursery], graveyard: [2 Hidden Nursery]}
  Bob: {}
script:
  - {player: Ann, activate: maw, ability: 2}
  - resolve: all
  - expect: {cards: {maw: {power: 3, toughness: 3}}}
---
title: "Cecil, Dark Knight: at ten life it transforms"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Cecil, Dark Knight"], life: 12}
  Bob: {}
script:
  - {player: Ann, attack: ["Cecil, Dark Knight"]}
  - go_to: end_of_combat
  - expect: {cards: {"Cecil, Redeemed Paladin": {tapped: false}}}
---
title: "Celes, Rune Knight: only a creature from a graveyard counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Celes, Rune Knight"], hand: [Zombify, Llanowar Elves], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Zombify, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {"Celes, Rune Knight": {counters: {+1/+1: 1}}}}
---
title: "Cellar Door: a creature at the bottom makes a Zombie"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cellar Door]}
  Bob: {library: [Forest, Grizzly Bears]}
script:
  - {player: Ann, activate: Cellar Door, targets: [Bob]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}, zones: {Ann: {battlefield: 2}}}
---
title: "Cemetery Gatekeeper: only the exiled card's type hurts"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cemetery Gatekeeper, Forest, Grizzly Bears], graveyard: [Island]}
  Bob: {}
script:
  - {player: Ann, cast: Cemetery Gatekeeper}
  - resolve: all
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {life: {Ann: 18}}
---
title: "Cemetery Protector: only the exiled card's type counts"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cemetery Protector, Forest, Grizzly Bears], graveyard: [Island]}
  Bob: {}
script:
  - {player: Ann, cast: Cemetery Protector}
  - resolve: all
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Cemetery Prowler: only a type in common takes one off"
choices: assume
players:
  Ann: {battlefield: [6 Forest], hand: [Cemetery Prowler, Centaur Courser, Grizzly Bears, Giant Growth]}
  Bob: {graveyard: [Ornithopter]}
script:
  - {player: Ann, cast: Cemetery Prowler}
  - resolve: all
  - {player: Ann, cast: Centaur Courser}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Giant Growth, targets: [Grizzly Bears], ruling: illegal}
  - expect: {zones: {Ann: {battlefield: 9}}}
---
title: "Chain Assassination: its own target does not count"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Chain Assassination]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Chain Assassination, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
  - {player: Ann, cast: Chain Assassination, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Chalice of Life: the thirtieth life transforms it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Chalice of Life], life: 29}
  Bob: {}
script:
  - {player: Ann, activate: Chalice of Life}
  - resolve: all
  - expect: {cards: {Chalice of Death: {zone: battlefield}}}
---
title: "Chandra Ablaze: each red spell is cast for nothing"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Chandra Ablaze, counters: {loyalty: 8}}], graveyard: [Lightning Bolt, Shock, Divination]}
  Bob: {}
script:
  - {player: Ann, activate: Chandra Ablaze, loyalty: -7}
  - resolve: all
  - expect: {life: {Bob: 15}, zones: {Ann: {hand: 0}}}
---
title: "Chandra's Incinerator: three damage takes three off"
choices: assume
players:
  Ann: {battlefield: [4 Mountain], hand: [Chandra's Incinerator, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Chandra's Incinerator}
  - resolve: all
  - expect: {cards: {Chandra's Incinerator: {zone: battlefield}}}
---
title: "Chandra, Hope's Beacon: only one spell is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Chandra, Hope's Beacon"], library: [Chaplain's Blessing, Opt, 3 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: "Chandra, Hope's Beacon", loyalty: 1}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Opt, ruling: illegal}
---
title: "Chandra, Spark Hunter: the Vehicle can be crewed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Chandra, Spark Hunter", Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: "Chandra, Spark Hunter", loyalty: 0}
  - resolve: all
  - {player: Ann, activate: Vehicle Token}
  - resolve: all
  - expect: {cards: {Vehicle Token: {power: 3, toughness: 2}}}
---
title: "Chaos Wand: what is not cast goes to the bottom"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Chaos Wand]}
  Bob: {library: [Forest, Divination, Island]}
script:
  - {player: Ann, activate: Chaos Wand, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}, Bob: {library: [Island, Forest]}}}
---
title: "Charisma: the damaged creature changes sides"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Prodigal Sorcerer, {card: Charisma, attached_to: Prodigal Sorcerer}]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: Prodigal Sorcerer, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Choco, Seeker of Paradise: one card to hand and a land to the battlefield"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Choco, Seeker of Paradise", Storm Crow], library: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, attack: ["Choco, Seeker of Paradise", Storm Crow]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, choose: Forest}
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}, cards: {Forest: {tapped: true}}}
---
title: "Chocobo Kick: kicked, the damage doubles"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Forest], hand: [Chocobo Kick]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Chocobo Kick, targets: [Grizzly Bears, Craw Wurm], kicker: 1}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Chorale of the Void: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Chorale of the Void, attached_to: Grizzly Bears}], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Chorale of the Void: {zone: battlefield}}}
  - go_to: {turn: 3, step: end}
  - resolve: all
  - expect: {cards: {Chorale of the Void: {zone: graveyard}}}
---
title: "Cinderclasm: kicked, it deals two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cinderclasm]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Cinderclasm, kicker: 1}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "City of Solitude: nobody acts in another's turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [City of Solitude]}
  Bob: {battlefield: [Prodigal Sorcerer], hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
  - {player: Bob, activate: Prodigal Sorcerer, targets: [Ann], ruling: illegal}
---
title: "Claim Jumper: it searches twice at most"
mana: assumed
choices: assume
players:
  Ann: {hand: [Claim Jumper], library: [3 Plains]}
  Bob: {battlefield: [3 Forest]}
script:
  - {player: Ann, cast: Claim Jumper}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Claim Jumper, 2 Plains]}}}
---
title: "Cleansing Meditation: with threshold one's own come back"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Glorious Anthem], hand: [Cleansing Meditation], graveyard: [7 Forest]}
  Bob: {battlefield: [Levitation]}
script:
  - {player: Ann, cast: Cleansing Meditation}
  - resolve: all
  - expect: {cards: {Glorious Anthem: {zone: battlefield}, Levitation: {zone: graveyard}}}
---
title: "Clive, Ifrit's Dominant: the first chapter fights"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Clive, Ifrit's Dominant"]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, activate: "Clive, Ifrit's Dominant"}
  - resolve: all
  - {player: Ann, choose: Hill Giant}
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Cloak and Dagger, Entwined: the card returns to hand when they leave"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Cloak and Dagger, Entwined", Murder]}
  Bob: {battlefield: [Grizzly Bears], hand: [Hill Giant, Forest]}
script:
  - {player: Ann, cast: "Cloak and Dagger, Entwined"}
  - resolve: all
  - {player: Ann, choose: [Bob, Grizzly Bears]}
  - {player: Ann, choose: Hill Giant}
  - expect: {zones: {Bob: {exile: [Hill Giant]}}}
  - {player: Ann, cast: Murder, targets: ["Cloak and Dagger, Entwined"]}
  - resolve: all
  - expect: {zones: {Bob: {hand: [Hill Giant, Forest]}}}
---
title: "Cloaked Cadet: it draws once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cloaked Cadet], hand: [2 Battlegrowth]}
  Bob: {}
script:
  - {player: Ann, cast: Battlegrowth, targets: [Cloaked Cadet]}
  - resolve: all
  - {player: Ann, cast: Battlegrowth, targets: [Cloaked Cadet]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Clockwork Servant: three green mana draw a card"
choices: assume
players:
  Ann: {battlefield: [3 Forest], hand: [Clockwork Servant]}
  Bob: {}
script:
  - {player: Ann, cast: Clockwork Servant}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Clockwork Servant: mixed mana does not"
choices: assume
players:
  Ann: {battlefield: [2 Forest, Island], hand: [Clockwork Servant]}
  Bob: {}
script:
  - {player: Ann, cast: Clockwork Servant}
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}}
---
title: "Cloud, Midgar Mercenary: an Equipment's trigger comes twice"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Cloud, Midgar Mercenary", {card: Rogue's Gloves, attached_to: "Cloud, Midgar Mercenary"}]}
  Bob: {}
script:
  - {player: Ann, attack: ["Cloud, Midgar Mercenary"]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Cloud, Planet's Champion: equipped in its player's turn it has double strike"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Cloud, Planet's Champion", {card: Bonesplitter, attached_to: "Cloud, Planet's Champion"}]}
  Bob: {}
script:
  - expect: {cards: {"Cloud, Planet's Champion": {has: [double strike]}}}
---
title: "Cloudstone Curio: only a permanent of the same type returns"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cloudstone Curio, Llanowar Elves, Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Llanowar Elves]}}}
---
title: "Cobra Trap: it is cheap after an artifact is destroyed"
choices: assume
players:
  Ann: {battlefield: [Forest, Ornithopter, Bonesplitter], hand: [Cobra Trap]}
  Bob: {battlefield: [2 Mountain], hand: [Shatter]}
script:
  - pass: Ann
  - {player: Bob, cast: Shatter, targets: [Bonesplitter]}
  - resolve: all
  - {player: Ann, cast: Cobra Trap, using: alternative}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 6}}}
---
title: "Colossal Grave-Reaver: two milled creatures give one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Colossal Grave-Reaver], library: [Grizzly Bears, Hill Giant, Forest]}
  Bob: {}
script:
  - {player: Ann, attack: [Colossal Grave-Reaver]}
  - resolve: all
  - {player: Ann, choose: Hill Giant}
  - expect: {zones: {Ann: {battlefield: [Colossal Grave-Reaver, Hill Giant]}}}
---
title: "Comet Storm: each kick is another target"
mana: assumed
choices: assume
players:
  Ann: {hand: [Comet Storm]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Comet Storm, targets: [Bob, Grizzly Bears], x: 2, ruling: illegal}
  - {player: Ann, cast: Comet Storm, targets: [Bob, Grizzly Bears], x: 2, kicker: 1}
  - resolve: all
  - expect: {life: {Bob: 18}, cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Commander Liara Portyr: the exiled spell is cheaper"
choices: assume
players:
  Ann: {battlefield: [Commander Liara Portyr, Forest], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Commander Liara Portyr]}
  - go_to: postcombat_main
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Commander's Plate: only the commander's colour gets through"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Commander's Plate, attached_to: Grizzly Bears}], command: ["Isamaru, Hound of Konda"], hand: [Lightning Bolt, Swords to Plowshares]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
---
title: "Conduit of Worlds: no spell can follow the one that it casts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Conduit of Worlds], graveyard: [Grizzly Bears], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: Conduit of Worlds, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
---
title: "Conformer Shuriken: it catches up with the tapped creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Conformer Shuriken, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 4}}, Craw Wurm: {tapped: true}}}
---
title: "Consecrate: the largest goes"
mana: assumed
choices: assume
players:
  Ann: {hand: [Consecrate // Consume]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {player: Ann, cast: Consume, targets: [Bob]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}, life: {Ann: 26}}
---
title: "Conspicuous Snoop: it has the top Goblin's ability"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Conspicuous Snoop], library: [Goblin Fireslinger]}
  Bob: {}
script:
  - {player: Ann, activate: Conspicuous Snoop, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 19}}
---
title: "Conspiracy Theorist: the discarded card can be cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Conspiracy Theorist], hand: [Mind Rot, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Mind Rot, targets: [Ann]}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Ann: 25}}
---
title: "Conspiracy Unraveler: evidence pays for the spell"
choices: assume
players:
  Ann: {battlefield: [Conspiracy Unraveler], hand: [Serra Angel], graveyard: [Craw Wurm, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Serra Angel, paying: [Craw Wurm, Hill Giant]}
  - resolve: all
  - expect: {cards: {Serra Angel: {zone: battlefield}}, zones: {Ann: {exile: 2}}}
---
title: "Conspiracy Unraveler: too little evidence does not"
choices: assume
players:
  Ann: {battlefield: [Conspiracy Unraveler], hand: [Serra Angel], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Serra Angel, ruling: illegal}
---
title: "Consuming Tide: each keeps one permanent"
mana: assumed
choices: assume
players:
  Ann: {hand: [Consuming Tide]}
  Bob: {battlefield: [Grizzly Bears, Sol Ring, Forest]}
script:
  - {player: Ann, cast: Consuming Tide}
  - resolve: all
  - {player: Bob, choose: Sol Ring}
  - expect: {zones: {Bob: {battlefield: [Sol Ring, Forest]}, Ann: {hand: 1}}}
---
title: "Contaminant Grafter: two players hit give one proliferate"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Contaminant Grafter, counters: {+1/+1: 1}}, Grizzly Bears]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {Contaminant Grafter: Bob, Grizzly Bears: Cy}}
  - go_to: end_of_combat
  - {player: Ann, choose: Contaminant Grafter}
  - expect: {cards: {Contaminant Grafter: {counters: {+1/+1: 2}}}}
---
title: "Contest of Claws: the excess is discovered"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm], hand: [Contest of Claws], library: [Shivan Dragon, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Contest of Claws, targets: [Craw Wurm, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
---
title: "Convert to Slime: the Ooze is as big as what was destroyed"
mana: assumed
choices: assume
players:
  Ann: {hand: [Convert to Slime], graveyard: [Lightning Bolt, Divination, Forest, Llanowar Elves]}
  Bob: {battlefield: [Sol Ring, Hill Giant]}
script:
  - {player: Ann, cast: Convert to Slime, targets: [Sol Ring, Hill Giant]}
  - resolve: all
  - expect: {cards: {Ooze Token: {power: 5, toughness: 5}}}
---
title: "Cosmic Cube: the strongest attacker sets the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cosmic Cube, Grizzly Bears], library: [Hill Giant, Llanowar Elves, Forest]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: battlefield}}, zones: {Ann: {library: 2}}}
---
title: "Counterpoint: the countered spell sets the limit"
mana: assumed
choices: assume
players:
  Ann: {hand: [Grizzly Bears]}
  Bob: {hand: [Counterpoint], graveyard: [Llanowar Elves, Craw Wurm]}
script:
  - {player: Ann, cast: Grizzly Bears}
  - {player: Bob, cast: Counterpoint, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Llanowar Elves]}}}
---
title: "Court of Ardenvale: the monarch's card enters"
mana: assumed
choices: assume
players:
  Ann: {hand: [Court of Ardenvale], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Court of Ardenvale}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Court of Ardenvale: otherwise it goes to the hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Court of Ardenvale], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: hand}}}
---
title: "Court of Cunning: the monarch's target mills ten"
mana: assumed
choices: assume
players:
  Ann: {hand: [Court of Cunning]}
  Bob: {}
script:
  - {player: Ann, cast: Court of Cunning}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - {player: Ann, choose: Bob}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 10}}}
---
title: "Court of Cunning: otherwise two"
mana: assumed
choices: assume
start: {step: end}
players:
  Ann: {}
  Bob: {battlefield: [Court of Cunning]}
script:
  - go_to: {turn: 2, step: upkeep}
  - {player: Bob, choose: Ann}
  - resolve: all
  - expect: {zones: {Ann: {graveyard: 2}}}
---
title: "Court of Vantress: without the crown it becomes the copy"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Court of Vantress, Glorious Anthem, Grizzly Bears]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - {player: Ann, choose: Glorious Anthem}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}, zones: {Ann: {battlefield: 3}}}
---
title: "Court of Vantress: the monarch gets a token"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Glorious Anthem, Grizzly Bears], hand: [Court of Vantress]}
  Bob: {}
script:
  - {player: Ann, cast: Court of Vantress}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - {player: Ann, choose: Glorious Anthem}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}, zones: {Ann: {battlefield: 4}}}
---
title: "Coveted Falcon: each permanent given is a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Coveted Falcon, face_down: true, id: it}, Forest, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, turn_up: it}
  - {player: Ann, choose: [Bob, Forest, Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}, Bob: {battlefield: 2}}}
---
title: "Coveted Jewel: two unblocked attackers take it once"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [{card: Coveted Jewel, tapped: true}]}
script:
  - {player: Ann, attack: [Grizzly Bears, Hill Giant]}
  - go_to: end_of_combat
  - expect: {cards: {Coveted Jewel: {tapped: false, controller: Ann}}, zones: {Ann: {hand: 3}}}
---
title: "Crashing Wave: the counters may go on a creature that was tapped already"
mana: assumed
choices: assume
players:
  Ann: {hand: [Crashing Wave]}
  Bob: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script:
  - {player: Ann, cast: Crashing Wave, targets: [Grizzly Bears], x: 1}
  - resolve: all
  - {player: Ann, choose: Hill Giant}
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, choose: Hill Giant}
  - expect: {cards: {Hill Giant: {counters: {stun: 2}}, Grizzly Bears: {counters: {stun: 1}}}}
---
title: "Creeping Dread: a shared type costs life"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [Creeping Dread], hand: [Forest]}
  Bob: {hand: [Island]}
script:
  - go_to: upkeep
  - resolve: all
  - expect: {life: {Bob: 17, Ann: 20}}
---
title: "Creeping Dread: another type does not"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [Creeping Dread], hand: [Forest]}
  Bob: {hand: [Grizzly Bears]}
script:
  - go_to: upkeep
  - resolve: all
  - expect: {life: {Bob: 20}}
---
title: "Crown of Doom: it cannot go to its owner"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Crown of Doom, owner: Bob}]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, activate: Crown of Doom, targets: [Bob], ruling: illegal}
  - {player: Ann, activate: Crown of Doom, targets: [Cy]}
  - resolve: all
  - expect: {cards: {Crown of Doom: {controller: Cy}}}
---
title: "Cruel Alliance: teamwork lifts the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Cruel Alliance]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Cruel Alliance, targets: [Craw Wurm], ruling: illegal}
  - {player: Ann, cast: Cruel Alliance, targets: [Craw Wurm], using: teamwork}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: exile}}, life: {Ann: 23}}
---
title: "Cryptic Gateway: the card has to share a type with both"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cryptic Gateway, 2 Llanowar Elves], hand: [Grizzly Bears, Elvish Warrior]}
  Bob: {}
script:
  - {player: Ann, activate: Cryptic Gateway}
  - resolve: all
  - expect: {cards: {Elvish Warrior: {zone: battlefield}, Grizzly Bears: {zone: hand}}}
---
title: "Crystal Dragon: a legend returns and a plain creature does not"
mana: assumed
choices: assume
players:
  Ann: {hand: [Crystal Dragon], graveyard: ["Isamaru, Hound of Konda", Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Rob the Hoard, targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, cast: Rob the Hoard, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {zones: {Ann: {hand: ["Isamaru, Hound of Konda"]}}}
---
title: "Cunning Nightbonder: a spell with flash is safe"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Cunning Nightbonder], hand: [Ashcoat Bear]}
  Bob: {hand: [Cancel]}
script:
  - {player: Ann, cast: Ashcoat Bear}
  - {player: Bob, cast: Cancel, targets: [Ashcoat Bear]}
  - resolve: all
  - expect: {cards: {Ashcoat Bear: {zone: battlefield}}}
---
title: "Curator of Destinies: the opponent picks the pile"
mana: assumed
choices: assume
players:
  Ann: {hand: [Curator of Destinies], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Curator of Destinies}
  - resolve: all
  - {player: Ann, choose: [Forest, Island]}
  - {player: Bob, choose: 2}
  - expect: {zones: {Ann: {hand: [Mountain], graveyard: [Forest, Island]}}}
---
title: "Curse of Bounty: the attacker untaps as well"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Curse of Bounty, attached_to: Cy}, {card: Sol Ring, tapped: true}]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy}}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}, Sol Ring: {tapped: false}}}
---
title: "Curse of Disturbance: the attacker gets a Zombie as well"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Curse of Disturbance, attached_to: Cy}]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy}}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}, Bob: {battlefield: 2}}}
---
title: "Curse of Misfortunes: it finds a Curse of another name"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [{card: Curse of Misfortunes, attached_to: Bob}], library: [Curse of Misfortunes, Curse of Death's Hold]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: graveyard}}}
---
title: "Curse of Opulence: the attacker gets a Gold as well"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Curse of Opulence, attached_to: Cy}]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy}}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Gold Token]}, Bob: {battlefield: [Curse of Opulence, Gold Token]}}}
---
title: "Curse of Surveillance: the cursed player is no target"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {}
  Bob: {battlefield: [{card: Curse of Surveillance, attached_to: Ann}]}
script:
  - {player: Bob, choose: Bob}
  - resolve: all
  - expect: {zones: {Bob: {hand: 1}, Ann: {hand: 0}}}
---
title: "Curse of Thirst: each Curse is a point"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {}
  Bob: {battlefield: [{card: Curse of Thirst, attached_to: Ann}, {card: Curse of Death's Hold, attached_to: Ann}]}
script:
  - resolve: all
  - expect: {life: {Ann: 18}}
---
title: "Curse of Verbosity: the attacker draws as well"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Curse of Verbosity, attached_to: Cy}]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy}}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 1}}}
---
title: "Curse of Vitality: the attacker gains as well"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Curse of Vitality, attached_to: Cy}]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy}}
  - resolve: all
  - expect: {life: {Ann: 22, Bob: 22}}
---
title: "Cut a Deal: one card for each opponent who drew"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cut a Deal]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, cast: Cut a Deal}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}, Bob: {hand: 1}}}
---
title: "Cut a Deal: an opponent whose draw is replaced does not count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Notion Thief], hand: [Cut a Deal]}
  Bob: {}
script:
  - {player: Ann, cast: Cut a Deal}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 0}}}
---
title: "Cut Propulsion: a flier takes double"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cut Propulsion]}
  Bob: {battlefield: [Vampire Nighthawk]}
script:
  - {player: Ann, cast: Cut Propulsion, targets: [Vampire Nighthawk]}
  - resolve: all
  - expect: {life: {Bob: 24}}
---
title: "Cut Short: the planeswalker has to have been used"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Jace Beleren], hand: [Cut Short]}
  Bob: {}
script:
  - {player: Ann, cast: Cut Short, targets: [Jace Beleren], ruling: illegal}
  - {player: Ann, activate: Jace Beleren, loyalty: 2}
  - resolve: all
  - {player: Ann, cast: Cut Short, targets: [Jace Beleren]}
  - resolve: all
  - expect: {cards: {Jace Beleren: {zone: graveyard}}}
---
title: "Cyclone Summoner: Giants and lands stay"
mana: assumed
choices: assume
players:
  Ann: {hand: [Cyclone Summoner]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears, Forest, Sol Ring]}
script:
  - {player: Ann, cast: Cyclone Summoner}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Hill Giant, Forest]}}}
