title: "Pack Attack: one player is one more power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Pack Attack]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - {player: Ann, cast: Pack Attack}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 2}}, zones: {Ann: {hand: 1}}}
---
title: "Pain for All: the creature deals the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant], hand: [Pain for All]}
  Bob: {}
script:
  - {player: Ann, cast: Pain for All, targets: [Hill Giant]}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 17}}
---
title: "Pain Magnification: two damage is too little"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Pain Magnification], hand: [Lightning Bolt, Shock]}
  Bob: {hand: [2 Forest]}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Bob: {hand: 1}}}
---
title: "Pako, Arcane Retriever: only noncreature cards count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Pako, Arcane Retriever"], library: [Forest]}
  Bob: {library: [Grizzly Bears]}
script:
  - {player: Ann, attack: ["Pako, Arcane Retriever"]}
  - resolve: all
  - expect: {cards: {"Pako, Arcane Retriever": {counters: {+1/+1: 1}}, Grizzly Bears: {zone: exile}}}
---
title: "Paladin Class: each other attacker adds one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Paladin Class, Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: Paladin Class, ability: 1}
  - resolve: all
  - {player: Ann, activate: Paladin Class, ability: 2}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [double strike], power: 4, toughness: 4}}}
---
title: "Paradoxical Outcome: a borrowed permanent draws nothing"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sol Ring, {card: Grizzly Bears, owner: Bob}], hand: [Paradoxical Outcome]}
  Bob: {}
script:
  - {player: Ann, cast: Paradoxical Outcome, targets: [Sol Ring, Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}, Bob: {hand: [Grizzly Bears]}}}
---
title: "Parker Luck: each loses life for the other's card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Parker Luck], library: [Grizzly Bears]}
  Bob: {library: [Craw Wurm]}
script:
  - go_to: end
  - resolve: all
  - expect: {life: {Ann: 14, Bob: 18}, zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Party Dude: the hand is the bonus"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Party Dude, Grizzly Bears], hand: [3 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Party Dude, ability: 1}
  - resolve: all
  - {player: Ann, activate: Party Dude, ability: 2}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 5}}}
---
title: "Patriarch's Bidding: each type works for every player"
mana: assumed
choices: assume
players:
  Ann: {hand: [Patriarch's Bidding], graveyard: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  Bob: {graveyard: [Grizzly Bears]}
script:
  - {player: Ann, cast: Patriarch's Bidding}
  - resolve: all
  - {player: Ann, choose: Bear}
  - {player: Bob, choose: Giant}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}}
---
title: "Pelt Collector: a larger creature counts as it enters, and as it dies"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Pelt Collector], hand: [Hill Giant, Lightning Bolt, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - expect: {cards: {Pelt Collector: {counters: {+1/+1: 1}}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Pelt Collector: {counters: {+1/+1: 2}}}}
---
title: "Peregrin Took: two tokens come with one Food"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Peregrin Took], hand: [Raise the Alarm]}
  Bob: {}
script:
  - {player: Ann, cast: Raise the Alarm}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Peregrin Took, 2 Soldier Token, Food Token]}}}
---
title: "Peregrin Took: three kinds come with one Food"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Peregrin Took, Academy Manufactor], hand: [Strike It Rich]}
  Bob: {}
script:
  - {player: Ann, cast: Strike It Rich}
  - resolve: all
  - {player: Ann, choose: Academy Manufactor}
  - expect: {zones: {Ann: {battlefield: 6}}}
---
title: "Phelia, Exuberant Shepherd: one's own permanent gives a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Phelia, Exuberant Shepherd", Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: ["Phelia, Exuberant Shepherd"]}
  - {player: Ann, choose: Grizzly Bears}
  - go_to: end
  - resolve: all
  - expect: {cards: {"Phelia, Exuberant Shepherd": {counters: {+1/+1: 1}}, Grizzly Bears: {zone: battlefield}}}
---
title: "Phial of Galadriel: only a low total doubles the gain"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Phial of Galadriel], life: 5, hand: [2 Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Ann: 20}}
---
title: "Phyrexian Ingester: it adds the exiled card's size"
mana: assumed
choices: assume
players:
  Ann: {hand: [Phyrexian Ingester]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Phyrexian Ingester}
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - expect: {cards: {Phyrexian Ingester: {power: 9, toughness: 7}}}
---
title: "Phytotitan: it is back in its owner's upkeep"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Phytotitan], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Phytotitan]}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - expect: {cards: {Phytotitan: {zone: graveyard}}}
  - go_to: {turn: 3, step: precombat_main}
  - expect: {cards: {Phytotitan: {tapped: true}}}
---
title: "Pia Nalaar, Consul of Revival: a land and a spell from exile each count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Pia Nalaar, Consul of Revival"], hand: [Light Up the Stage], library: [Forest, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Light Up the Stage}
  - resolve: all
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Pir's Whim: the players chosen are friends and the rest foes"
mana: assumed
choices: assume
players:
  Ann: {hand: [Pir's Whim], library: [Forest]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {player: Ann, cast: Pir's Whim}
  - resolve: all
  - {player: Ann, choose: Ann}
  - expect: {zones: {Ann: {battlefield: [Forest]}, Bob: {battlefield: 0}}}
---
title: "Pit Automaton: the exhaust ability is copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Pit Automaton, {card: Prowcatcher Specialist, id: it}]}
  Bob: {}
script:
  - {player: Ann, activate: Pit Automaton, ability: 2}
  - resolve: all
  - {player: Ann, activate: it}
  - resolve: all
  - expect: {cards: {it: {counters: {+1/+1: 4}}}}
---
title: "Pit of Offerings: it makes an exiled card's colour"
choices: assume
players:
  Ann: {hand: [Pit of Offerings, Lightning Bolt]}
  Bob: {graveyard: [Shock]}
script:
  - {player: Ann, play: Pit of Offerings}
  - {player: Ann, choose: Shock}
  - resolve: all
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Plague Reaver: it changes sides in the opponent's upkeep"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Plague Reaver], hand: [2 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Plague Reaver, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - expect: {cards: {Plague Reaver: {controller: Bob}}}
---
title: "Planetarium of Wan Shi Tong: the top card is cast for free"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Planetarium of Wan Shi Tong], library: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Planetarium of Wan Shi Tong}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Plargg and Nassari: the card that the opponent picks is not cast"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Plargg and Nassari], library: [Grizzly Bears, Forest]}
  Bob: {library: [Hill Giant]}
script:
  - resolve: all
  - {player: Bob, choose: Hill Giant}
  - expect: {zones: {Ann: {battlefield: [Plargg and Nassari, Grizzly Bears]}}, cards: {Hill Giant: {zone: exile}}}
---
title: "Plasma Bolt: a permanent that left makes it three"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Plasma Bolt]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Plasma Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Plasma Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Plate Armor: another Equipment takes one off"
choices: assume
players:
  Ann: {battlefield: [Plate Armor, Bonesplitter, Grizzly Bears, 2 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Plate Armor, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 5}}}
---
title: "Plumb the Forbidden: each creature sacrificed is a copy"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Plumb the Forbidden]}
  Bob: {}
script:
  - {player: Ann, cast: Plumb the Forbidden, paying: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}, life: {Ann: 17}}
---
title: "Plunge into Darkness: the life paid is how many are seen"
mana: assumed
choices: assume
players:
  Ann: {hand: [Plunge into Darkness], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Plunge into Darkness, modes: [2]}
  - resolve: all
  - {player: Ann, choose: 2}
  - {player: Ann, choose: Island}
  - expect: {life: {Ann: 18}, zones: {Ann: {hand: [Island], exile: [Forest]}}}
---
title: "Polukranos, Unchained: it escapes with twelve"
mana: assumed
choices: assume
players:
  Ann: {graveyard: ["Polukranos, Unchained", 6 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: "Polukranos, Unchained", using: escape}
  - resolve: all
  - expect: {cards: {"Polukranos, Unchained": {counters: {+1/+1: 12}}}}
---
title: "Polukranos, Unchained: it enters with six"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Polukranos, Unchained"]}
  Bob: {}
script:
  - {player: Ann, cast: "Polukranos, Unchained"}
  - resolve: all
  - expect: {cards: {"Polukranos, Unchained": {counters: {+1/+1: 6}}}}
---
title: "Pompous Gadabout: a face-down creature cannot block it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Pompous Gadabout]}
  Bob: {battlefield: [{card: Exalted Angel, face_down: true, id: it}]}
script:
  - {player: Ann, attack: [Pompous Gadabout]}
  - {player: Bob, block: {it: Pompous Gadabout}, ruling: illegal}
---
title: "Port Razer: it cannot attack one player twice"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Port Razer]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {Port Razer: Bob}}
  - go_to: end_of_combat
  - go_to: beginning_of_combat
  - {player: Ann, attack: {Port Razer: Bob}, ruling: illegal}
  - {player: Ann, attack: {Port Razer: Cy}}
---
title: "Portent of Calamity: with four types one spell is free"
mana: assumed
choices: assume
players:
  Ann: {hand: [Portent of Calamity], library: [Ornithopter, Grizzly Bears, Forest, Chaplain's Blessing, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Portent of Calamity, x: 5}
  - resolve: all
  - {player: Ann, choose: [Ornithopter, Grizzly Bears, Forest, Chaplain's Blessing]}
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Island: {zone: graveyard}}, zones: {Ann: {hand: 3}}}
---
title: "Possibility Technician: the card needs a Kavu"
mana: assumed
choices: assume
players:
  Ann: {hand: [Possibility Technician, Murder], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Possibility Technician}
  - resolve: all
  - {player: Ann, cast: Murder, targets: [Possibility Technician]}
  - resolve: all
  - {player: Ann, play: Forest, ruling: illegal}
---
title: "Power Conduit: any kind of counter pays"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Power Conduit, {card: Grizzly Bears, counters: {-1/-1: 1}}]}
  Bob: {}
script:
  - {player: Ann, activate: Power Conduit, targets: [Grizzly Bears], modes: [2]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}}
---
title: "Powerbalance: a card of the same mana value is cast"
mana: assumed
choices: assume
players:
  Ann: {hand: [Lightning Bolt]}
  Bob: {battlefield: [Powerbalance], library: [Chaplain's Blessing]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 22}}
---
title: "Pox: each third is rounded up"
mana: assumed
choices: assume
players:
  Ann: {hand: [Pox]}
  Bob: {battlefield: [Grizzly Bears, 4 Forest], hand: [3 Island]}
script:
  - {player: Ann, cast: Pox}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [2 Forest], hand: 2}}, life: {Bob: 13}}
---
title: "Pox Plague: each half is rounded down"
mana: assumed
choices: assume
players:
  Ann: {hand: [Pox Plague]}
  Bob: {battlefield: [3 Forest], hand: [3 Island], life: 7}
script:
  - {player: Ann, cast: Pox Plague}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 2, hand: 2}}, life: {Bob: 4, Ann: 10}}
---
title: "Preacher of the Schism: the defender has to be ahead or level"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Preacher of the Schism], life: 10}
  Bob: {}
script:
  - {player: Ann, attack: [Preacher of the Schism]}
  - resolve: all
  - expect: {cards: {Vampire Token: {power: 1, toughness: 1}}, zones: {Ann: {hand: 0}}}
---
title: "Primal Surge: it stops at the first spell"
mana: assumed
choices: assume
players:
  Ann: {hand: [Primal Surge], library: [Forest, Grizzly Bears, Lightning Bolt, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Primal Surge}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Forest, Grizzly Bears], exile: [Lightning Bolt]}}}
---
title: "Prishe's Wanderings: the search gives a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Prishe's Wanderings], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Prishe's Wanderings}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}, Forest: {tapped: true}}}
---
title: "Profane Transfusion: the token is as big as the gap"
mana: assumed
choices: assume
players:
  Ann: {hand: [Profane Transfusion], life: 5}
  Bob: {}
script:
  - {player: Ann, cast: Profane Transfusion, targets: [Ann, Bob]}
  - resolve: all
  - expect: {life: {Ann: 20}, cards: {Horror Token: {power: 15, toughness: 15}}}
---
title: "Promise of Loyalty: the survivor cannot attack the caster"
mana: assumed
choices: assume
players:
  Ann: {hand: [Promise of Loyalty]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Promise of Loyalty}
  - resolve: all
  - {player: Bob, choose: Hill Giant}
  - go_to: {turn: 2, step: precombat_main}
  - expect: {zones: {Bob: {battlefield: [Hill Giant]}}}
  - {player: Bob, attack: [Hill Giant], ruling: illegal}
---
title: "Prophet of the Scarab: the greater count is drawn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Prophet of the Scarab], graveyard: [3 Walking Corpse]}
  Bob: {}
script:
  - {player: Ann, cast: Prophet of the Scarab}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Prosper, Tome-Bound: a land from exile counts and one from hand does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Prosper, Tome-Bound", Exploration], hand: [Light Up the Stage, Island], library: [Forest, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Light Up the Stage}
  - resolve: all
  - {player: Ann, play: Island}
  - {player: Ann, play: Forest}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Prosper, Tome-Bound", Exploration, Island, Forest, 2 Treasure Token]}}}
---
title: "Protection Racket: each opponent decides on a card"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Protection Racket], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
  Cy: {}
script:
  - resolve: all
  - {player: Bob, choose: yes}
  - {player: Cy, choose: no}
  - expect: {life: {Bob: 18}, zones: {Ann: {hand: [Hill Giant], exile: [Grizzly Bears]}}}
---
title: "Psychic Theft: a card that was not cast goes back"
mana: assumed
choices: assume
players:
  Ann: {hand: [Psychic Theft]}
  Bob: {hand: [Lightning Bolt]}
script:
  - {player: Ann, cast: Psychic Theft, targets: [Bob]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Bob: {hand: [Lightning Bolt]}}}
---
title: "Puca's Eye: five colours allow the draw"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Puca's Eye, Sliver Queen]}
  Bob: {}
script:
  - {player: Ann, activate: Puca's Eye}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "PuPu UFO: each Town is a point of power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [PuPu UFO, 2 Adventurer's Inn]}
  Bob: {}
script:
  - {player: Ann, activate: PuPu UFO, ability: 2}
  - resolve: all
  - expect: {cards: {PuPu UFO: {power: 2, toughness: 4}}}
---
title: "Purphoros, Bronze-Blooded: the creature lasts a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Purphoros, Bronze-Blooded"], hand: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: "Purphoros, Bronze-Blooded"}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
  - go_to: end
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Pyre of Heroes: it finds the next of the kind"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Pyre of Heroes, Llanowar Elves], library: [Grizzly Bears, Elvish Visionary]}
  Bob: {}
script:
  - {player: Ann, activate: Pyre of Heroes}
  - resolve: all
  - expect: {cards: {Elvish Visionary: {zone: battlefield}}}
---
title: "Pyromancer's Goggles: the spell that it pays for is copied"
choices: assume
players:
  Ann: {battlefield: [Pyromancer's Goggles], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 14}}
---
title: "Pyromancer's Goggles: a creature is not"
choices: assume
players:
  Ann: {battlefield: [Pyromancer's Goggles], hand: [Raging Goblin]}
  Bob: {}
script:
  - {player: Ann, cast: Raging Goblin}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Pyromancer's Goggles: a countered spell is still copied"
choices: assume
players:
  Ann: {battlefield: [Pyromancer's Goggles], hand: [Lightning Bolt]}
  Bob: {battlefield: [3 Island], hand: [Cancel]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - {player: Bob, cast: Cancel, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {life: {Bob: 17}}
