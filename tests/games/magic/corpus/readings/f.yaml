title: "Fae Offering: both kinds of spell give three tokens"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Fae Offering], hand: [Grizzly Bears, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
---
title: "Faerie Fencing: a Faerie that has left since still counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Faerie Miscreant], hand: [Faerie Fencing, Lightning Bolt]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Faerie Fencing, targets: [Craw Wurm], x: 1, hold: true}
  - {player: Ann, cast: Lightning Bolt, targets: [Faerie Miscreant]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Faerie Slumber Party: each opponent who had creatures gives two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Faerie Slumber Party]}
  Bob: {battlefield: [2 Grizzly Bears]}
  Cy: {}
script:
  - {player: Ann, cast: Faerie Slumber Party}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Fain, the Broker: a counter becomes a Treasure"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Fain, the Broker", {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, activate: "Fain, the Broker", ability: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Fain, the Broker", Grizzly Bears, Treasure Token]}}, cards: {Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Falcon, Winged Wonder: it makes the token"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Falcon, Winged Wonder"]}
  Bob: {}
script:
  - {player: Ann, cast: "Falcon, Winged Wonder"}
  - resolve: all
  - expect: {cards: {Redwing: {has: [flying], power: 1, toughness: 1}}}
---
title: "Fall of the First Civilization: three permanents stay"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: Fall of the First Civilization, counters: {lore: 2}}]}
  Bob: {battlefield: [4 Grizzly Bears, Forest]}
script:
  - go_to: precombat_main
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 4}}}
---
title: "Faller's Faithful: an undamaged creature gives two cards"
mana: assumed
choices: assume
players:
  Ann: {hand: [Faller's Faithful]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Faller's Faithful}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Bob: {hand: 2}}}
---
title: "Fangs of Kalonia: overloaded, it doubles each"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Llanowar Elves], hand: [Fangs of Kalonia]}
  Bob: {}
script:
  - {player: Ann, cast: Fangs of Kalonia, using: overload}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 4}}, Llanowar Elves: {counters: {+1/+1: 2}}}}
---
title: "Farsight Ritual: bargained, it sees eight cards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Darksteel Relic], hand: [Farsight Ritual], library: [6 Forest, Grizzly Bears, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Farsight Ritual, using: bargain, paying: [Darksteel Relic]}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Lightning Bolt]}
  - expect: {zones: {Ann: {hand: [Grizzly Bears, Lightning Bolt]}}}
---
title: "Fastbond: each land after the first hurts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Fastbond], hand: [3 Forest]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, play: Forest}
  - resolve: all
  - expect: {life: {Ann: 18}}
---
title: "Fatal Fissure: the land is chosen as the creature dies"
mana: assumed
choices: assume
players:
  Ann: {hand: [Fatal Fissure, Lightning Bolt, Forest]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Fatal Fissure, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Forest: {power: 4, toughness: 4}}}
---
title: "Fated Firepower: each counter adds one damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Fated Firepower, counters: {fire: 2}}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 15}}
---
title: "Fblthp, the Lost: from the library it draws two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Chord of Calling], library: ["Fblthp, the Lost", 3 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Chord of Calling, x: 2}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Fear of Burning Alive: the damage is passed on to a creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Fear of Burning Alive], hand: [Lightning Bolt], graveyard: [Shock, Divination, Forest, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Fear of Immobility: an opponent's creature is stunned"
mana: assumed
choices: assume
players:
  Ann: {hand: [Fear of Immobility]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Fear of Immobility}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {counters: {stun: 1}, tapped: true}}}
---
title: "Fearless Swashbuckler: a Pirate and a Vehicle loot"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Fearless Swashbuckler, Sky Skiff, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: Sky Skiff, paying: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, attack: [Fearless Swashbuckler, Sky Skiff]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1, graveyard: 2}}}
---
title: "Felisa, Fang of Silverquill: each counter is an Inkling"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Felisa, Fang of Silverquill", {card: Grizzly Bears, counters: {+1/+1: 2}}], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Felothar the Steadfast: toughness draws and power discards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Felothar the Steadfast, Ornithopter]}
  Bob: {}
script:
  - {player: Ann, activate: Felothar the Steadfast}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Feral Encounter: the creature that was found can be the one"
mana: assumed
choices: assume
players:
  Ann: {hand: [Feral Encounter], library: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Feral Encounter}
  - resolve: all
  - {player: Ann, choose: Hill Giant}
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - go_to: beginning_of_combat
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Festival of Embers: the spell costs one life more"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Festival of Embers], graveyard: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Ann: 19}, zones: {Ann: {exile: [Lightning Bolt]}}}
---
title: "Fevered Suspicion: the nonland card is cast"
mana: assumed
choices: assume
players:
  Ann: {hand: [Fevered Suspicion]}
  Bob: {library: [Forest, Grizzly Bears]}
script:
  - {player: Ann, cast: Fevered Suspicion}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears]}}}
---
title: "Field-Tested Frying Pan: the life gained is the bonus"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Field-Tested Frying Pan, attached_to: Grizzly Bears}], hand: [Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 7, toughness: 7}}}
---
title: "Fiery Encore: the discarded card sets the damage"
mana: assumed
choices: assume
players:
  Ann: {hand: [Fiery Encore, Hill Giant]}
  Bob: {battlefield: [Craw Giant]}
script:
  - {player: Ann, cast: Fiery Encore}
  - resolve: all
  - expect: {cards: {Craw Giant: {zone: graveyard}}}
---
title: "Firemane Commando: attacking someone else draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [Firemane Commando]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy, Llanowar Elves: Cy}}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Firemane Commando: attacking its player does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [Firemane Commando]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy, Llanowar Elves: Bob}}
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}}
---
title: "Firemind's Foresight: it finds one of each"
mana: assumed
choices: assume
players:
  Ann: {hand: [Firemind's Foresight], library: [Murder, Shatter, Lightning Bolt, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Firemind's Foresight}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Fires of Mount Doom: a land and a spell each set it off"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Fires of Mount Doom], library: [Forest, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, activate: Fires of Mount Doom}
  - resolve: all
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, activate: Fires of Mount Doom}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: "Firespitter Whelp: a Dragon counts and a Bear does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Firespitter Whelp], hand: [Shivan Dragon, Grizzly Bears, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Shivan Dragon}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Firespout: red mana spares the fliers"
choices: assume
players:
  Ann: {battlefield: [3 Mountain], hand: [Firespout]}
  Bob: {battlefield: [Grizzly Bears, Wind Drake]}
script:
  - {player: Ann, cast: Firespout}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Wind Drake]}}}
---
title: "Firion, Wild Rose Warrior: the copy equips for less"
choices: assume
players:
  Ann: {battlefield: ["Firion, Wild Rose Warrior", Mountain], hand: [Bonesplitter]}
  Bob: {}
script:
  - {player: Ann, cast: Bonesplitter}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Flame Sweep: only one's own fliers are spared"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Wind Drake, Grizzly Bears], hand: [Flame Sweep]}
  Bob: {battlefield: [Storm Crow]}
script:
  - {player: Ann, cast: Flame Sweep}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Wind Drake]}, Bob: {battlefield: 0}}}
---
title: "Flickerform: the creature returns with its Auras"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, tapped: true}, {card: Flickerform, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {player: Ann, activate: Flickerform}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0}}}
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false, power: 3, toughness: 4}, Flickerform: {zone: battlefield}}}
---
title: "Flood of Tears: four of one's own allow a permanent"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [4 Sol Ring], hand: [Flood of Tears, Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Flood of Tears}
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - expect: {zones: {Ann: {battlefield: [Craw Wurm]}}}
---
title: "Flow State: an instant and a sorcery give two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Flow State], graveyard: [Lightning Bolt, Divination], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Flow State}
  - resolve: all
  - {player: Ann, choose: [Forest, Mountain]}
  - expect: {zones: {Ann: {hand: [Forest, Mountain]}}}
---
title: "Fluctuator: cycling is free"
choices: assume
players:
  Ann: {battlefield: [Fluctuator], hand: [Drifting Meadow]}
  Bob: {}
script:
  - {player: Ann, activate: Drifting Meadow}
  - resolve: all
  - expect: {zones: {Ann: {graveyard: 1, hand: 1}}}
---
title: "Follow the Lumarets: gained life allows two cards"
mana: assumed
choices: assume
players:
  Ann: {hand: [Follow the Lumarets, Chaplain's Blessing], library: [Grizzly Bears, Forest, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Follow the Lumarets}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Forest]}
  - expect: {zones: {Ann: {hand: [Grizzly Bears, Forest]}}}
---
title: "Forge of Heroes: a new commander gets a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forge of Heroes], command: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {player: Ann, activate: Forge of Heroes, ability: 2, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {counters: {+1/+1: 1}}}}
---
title: "Forgotten Ancient: the counters can be shared out"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 3}}, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Hill Giant]}
  - {player: Ann, choose: 2}
  - {player: Ann, choose: 1}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}, Hill Giant: {counters: {+1/+1: 1}}, Forgotten Ancient: {power: 0, toughness: 3}}}
---
title: "Forsaken Monument: a colourless source makes one more"
choices: assume
players:
  Ann: {battlefield: [Forsaken Monument, Wastes, Forest], hand: [Iron Myr, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Iron Myr}
  - resolve: all
  - expect: {cards: {Forest: {tapped: false}}}
---
title: "Fortune Teller's Talent: a spell has to come first"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Fortune Teller's Talent], hand: [Chaplain's Blessing], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Fortune Teller's Talent, ability: 1}
  - resolve: all
  - {player: Ann, play: Forest, ruling: illegal}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, play: Forest}
---
title: "Fortune, Loyal Steed: the rider returns untapped"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Fortune, Loyal Steed", Grizzly Bears], library: [3 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: "Fortune, Loyal Steed"}
  - resolve: all
  - {player: Ann, attack: ["Fortune, Loyal Steed"]}
  - go_to: end_of_combat
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}, "Fortune, Loyal Steed": {tapped: false}}}
---
title: "Fortune, Loyal Steed: the rider is exiled even if the Mount has died"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Fortune, Loyal Steed", Grizzly Bears], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, activate: "Fortune, Loyal Steed"}
  - resolve: all
  - {player: Ann, attack: ["Fortune, Loyal Steed"]}
  - resolve: all
  - {player: Ann, cast: Murder, targets: ["Fortune, Loyal Steed"]}
  - resolve: all
  - go_to: end_of_combat
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}, "Fortune, Loyal Steed": {zone: graveyard}}}
---
title: "Fractal Tender: a counter on it makes a Fractal"
choices: assume
players:
  Ann: {battlefield: [Fractal Tender, Forest], hand: [Battlegrowth]}
  Bob: {}
script:
  - {player: Ann, cast: Battlegrowth, targets: [Fractal Tender]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Fractal Token: {power: 3, toughness: 3}}}
---
title: "Frantic Firebolt: an adventurer card counts"
mana: assumed
choices: assume
players:
  Ann: {hand: [Frantic Firebolt], graveyard: [Lightning Bolt, Beanstalk Giant]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Frantic Firebolt, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Frantic Scapegoat: the suspicion passes on"
mana: assumed
choices: assume
players:
  Ann: {hand: [Frantic Scapegoat, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Frantic Scapegoat}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [menace]}}}
---
title: "Fraying Omnipotence: each half is rounded up"
mana: assumed
choices: assume
players:
  Ann: {hand: [Fraying Omnipotence]}
  Bob: {battlefield: [3 Grizzly Bears], hand: [3 Island], life: 7}
script:
  - {player: Ann, cast: Fraying Omnipotence}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 1, hand: 1}}, life: {Bob: 3}}
---
title: "Fraying Sanity: every card that arrived counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Fraying Sanity, attached_to: Bob}], hand: [Mind Rot]}
  Bob: {hand: [2 Forest]}
script:
  - {player: Ann, cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 4}}}
---
title: "Fraying Sanity: a second Aura counts what the first milled"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Fraying Sanity, count: 2, attached_to: Bob}], hand: [Mind Rot]}
  Bob: {hand: [2 Forest]}
script:
  - {player: Ann, cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Bob: {graveyard: 8}}}
---
title: "Freelance Muscle: toughness counts too"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Freelance Muscle, Ornithopter, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, attack: [Freelance Muscle]}
  - resolve: all
  - expect: {cards: {Freelance Muscle: {power: 6, toughness: 6}}}
---
title: "Friendly Rivalry: both creatures deal their damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, "Isamaru, Hound of Konda"], hand: [Friendly Rivalry]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Friendly Rivalry, targets: [Grizzly Bears, "Isamaru, Hound of Konda", Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Froghemoth: creatures give counters and the rest life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Froghemoth]}
  Bob: {graveyard: [Grizzly Bears, Lightning Bolt, Forest]}
script:
  - {player: Ann, attack: [Froghemoth]}
  - go_to: end_of_combat
  - {player: Ann, choose: [Grizzly Bears, Lightning Bolt, Forest]}
  - expect: {cards: {Froghemoth: {counters: {+1/+1: 1}}}, life: {Ann: 22}}
---
title: "From Under the Floorboards: with madness it is X"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Wild Mongrel], hand: [From Under the Floorboards]}
  Bob: {}
script:
  - {player: Ann, activate: Wild Mongrel}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 5}
  - expect: {life: {Ann: 25}, zones: {Ann: {battlefield: 6}}}
---
title: "Frontier Warmonger: the attackers gain menace"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Frontier Warmonger, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [menace]}}}
---
title: "Frostpyre Arcanist: only a name in the graveyard is found"
mana: assumed
choices: assume
players:
  Ann: {hand: [Frostpyre Arcanist], graveyard: [Lightning Bolt], library: [Shock, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Frostpyre Arcanist}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Lightning Bolt]}}}
---
title: "Fugitive Codebreaker: each spell in the graveyard takes one off"
choices: assume
players:
  Ann: {battlefield: [{card: Fugitive Codebreaker, face_down: true, id: it}, 2 Mountain], graveyard: [4 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, turn_up: it}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Full Bore: a warped creature gains haste"
mana: assumed
choices: assume
players:
  Ann: {hand: [Full Bore, Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - {player: Ann, cast: Full Bore, targets: [Bygone Colossus]}
  - resolve: all
  - expect: {cards: {Bygone Colossus: {has: [haste]}}}
---
title: "Full Throttle: a creature attacks in each of three combats"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Full Throttle]}
  Bob: {}
script:
  - {player: Ann, cast: Full Throttle}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 14}}
---
title: "Fumiko the Lowblood: each attacker is a point of bushido"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [Fumiko the Lowblood]}
script:
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - {player: Bob, block: {Fumiko the Lowblood: Grizzly Bears}}
  - resolve: all
  - expect: {cards: {Fumiko the Lowblood: {power: 5, toughness: 4}}}
