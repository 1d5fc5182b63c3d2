title: a suspended creature has haste until its control changes
mana: assumed
cards:
  Late Ox: {cost: "{6}", type: Creature — Ox, power: 1, toughness: 4, keywords: ["suspend 1—{G}"]}
players:
  Ann: {exile: [{card: Late Ox, counters: {time: 1}}]}
  Bob: {battlefield: [Dominating Licid]}
start: {step: upkeep}
script:
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, attack: [Late Ox]}
  - {player: Bob, activate: Dominating Licid, targets: [Late Ox], at: end}
  - resolve: all
  - {player: Bob, claim: {cards: {Late Ox: {has: [haste]}}}, ruling: rejected}
  - {player: Bob, end_effect: Dominating Licid, at: end}
  - {player: Ann, claim: {cards: {Late Ox: {has: [haste]}}}, ruling: rejected}
  - expect: {life: {Bob: 19}, cards: {Late Ox: {controller: Ann}}}
---
title: in 2014 a suspended card has to be cast
rules: 2014
players:
  Ann: {exile: [{card: Ancestral Vision, counters: {time: 1}}]}
  Bob: {}
start: {step: upkeep}
script:
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {zones: {Bob: {hand: 3}, Ann: {exile: 0}}}
---
title: today a suspended card may stay in exile
players:
  Ann: {exile: [{card: Ancestral Vision, counters: {time: 1}}]}
  Bob: {}
start: {step: upkeep}
script:
  - resolve: all
  - {player: Ann, choose: no}
  - go_to: {turn: 3, step: draw}
  - expect: {zones: {Ann: {exile: 1}}}
---
title: Teferi strands a suspended card
players:
  Ann: {exile: [{card: Ancestral Vision, counters: {time: 1}}]}
  Bob: {battlefield: ["Teferi, Mage of Zhalfir"]}
rules: 2014
start: {step: upkeep}
script:
  - resolve: all
  - expect: {zones: {Ann: {exile: 1, hand: 0}}}
---
title: Thalia taxes a suspended card
players:
  Ann: {battlefield: [Plains], exile: [{card: Ancestral Vision, counters: {time: 1}}]}
  Bob: {battlefield: ["Thalia, Guardian of Thraben"]}
start: {step: upkeep}
script:
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: Ann}
  - expect: {zones: {Ann: {hand: 3}}, cards: {Plains: {tapped: true}}}
---
title: Quicken lets a sorcery be suspended, and is used up only by casting one
mana: assumed
players:
  Ann: {hand: [Quicken, 2 Ancestral Vision, 2 Earthquake], library: [3 Island]}
  Bob: {}
start: {step: upkeep}
script:
  - {player: Ann, suspend: Ancestral Vision, ruling: illegal}
  - {player: Ann, cast: Quicken}
  - resolve: all
  - {player: Ann, suspend: Ancestral Vision}
  - {player: Ann, cast: Earthquake, x: 1}
  - resolve: all
  - {player: Ann, cast: Earthquake, x: 1, ruling: illegal}
  - {player: Ann, suspend: Ancestral Vision, ruling: illegal}
---
title: two Arbiters are paid for one after the other
players:
  Ann: {battlefield: [6 Forest], hand: [Rampant Growth], library: [Island, Shock]}
  Bob: {battlefield: [2 Leonin Arbiter]}
script:
  - {player: Ann, ignore: Leonin Arbiter}
  - {player: Ann, ignore: Leonin Arbiter}
  - {player: Ann, cast: Rampant Growth}
  - resolve: all
  - expect: {cards: {Island: {zone: battlefield, tapped: true}}}
---
title: paying for one of two Arbiters is not enough
players:
  Ann: {battlefield: [6 Forest], hand: [Rampant Growth], library: [Island, Shock]}
  Bob: {battlefield: [2 Leonin Arbiter]}
script:
  - {player: Ann, ignore: Leonin Arbiter}
  - {player: Ann, cast: Rampant Growth}
  - resolve: all
  - expect: {cards: {Island: {zone: library}}}
---
title: Asps are paid for even when dead, but not in the draw step
players:
  Ann: {battlefield: [3 Nafs Asp]}
  Bob: {battlefield: [4 Mountain], hand: [Shock]}
choices: assume
script:
  - {player: Ann, attack: [Nafs Asp, Nafs Asp, Nafs Asp]}
  - {player: Bob, cast: Shock, targets: [Nafs Asp], at: end}
  - resolve: all
  - {player: Bob, end_effect: Nafs Asp, at: end}
  - {player: Bob, end_effect: Nafs Asp, at: upkeep}
  - {player: Bob, end_effect: Nafs Asp, at: draw, ruling: illegal}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: either of two Asps will do
players:
  Ann: {battlefield: [2 Nafs Asp]}
  Bob: {battlefield: [Mountain]}
script:
  - {player: Ann, attack: [Nafs Asp, Nafs Asp]}
  - {player: Ann, end_effect: Nafs Asp, at: end, ruling: illegal}
  - {player: Bob, end_effect: Nafs Asp, at: end}
  - go_to: {turn: 4, step: end}
  - expect: {life: {Bob: 17}}
---
title: a Licid dodges Doom Blade as an Aura, and dies with its host
mana: assumed
players:
  Ann: {battlefield: [Dominating Licid]}
  Bob: {battlefield: [Grizzly Bears], hand: [Doom Blade, Shock]}
script:
  - {player: Bob, cast: Doom Blade, targets: [Dominating Licid], at: precombat_main}
  - {player: Ann, activate: Dominating Licid, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Dominating Licid: {zone: battlefield}, Grizzly Bears: {controller: Ann}}}
  - {player: Ann, attack: [Grizzly Bears], ruling: illegal}
  - {player: Bob, end_effect: Dominating Licid, at: end, ruling: illegal}
  - {player: Bob, cast: Shock, targets: [Grizzly Bears], at: end}
  - resolve: all
  - expect: {zones: {Ann: {graveyard: [Dominating Licid]}}}
---
title: a Licid whose target is gone stays a creature
mana: assumed
players:
  Ann: {battlefield: [Dominating Licid]}
  Bob: {battlefield: [Grizzly Bears], hand: [Shock]}
script:
  - {player: Ann, activate: Dominating Licid, targets: [Grizzly Bears]}
  - {player: Bob, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, end_effect: Dominating Licid, ruling: illegal}
  - expect: {cards: {Dominating Licid: {power: 1, tapped: true}}}
---
title: a morph is a creature spell with no abilities, and Humility keeps it face down
mana: assumed
players:
  Ann: {battlefield: [Muraganda Petroglyphs], hand: [Exalted Angel, Humility]}
  Bob: {}
script:
  - {player: Ann, cast: Exalted Angel, using: morph}
  - {player: Ann, turn_up: Exalted Angel, ruling: illegal}
  - resolve: all
  - expect: {cards: {Exalted Angel: {power: 4, toughness: 4, colors: []}}}
  - {player: Ann, cast: Humility}
  - resolve: all
  - {player: Ann, turn_up: Exalted Angel, ruling: illegal}
  - expect: {cards: {Exalted Angel: {power: 3}}}
---
title: an Angel turned up after blocks stays blocked and gains life
mana: assumed
players:
  Ann: {battlefield: [{card: Exalted Angel, face_down: true}]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, attack: [Exalted Angel]}
  - {player: Bob, block: {Grizzly Bears: Exalted Angel}}
  - {player: Ann, turn_up: Exalted Angel}
  - go_to: end
  - expect: {life: {Ann: 24, Bob: 20}, cards: {Grizzly Bears: {zone: graveyard}}}
---
title: Damping Engine follows who leads, and is ignored for one turn
mana: assumed
players:
  Ann: {battlefield: [Forest], hand: [3 Plains, 2 Grizzly Bears]}
  Bob: {battlefield: [Damping Engine]}
script:
  - {player: Ann, ignore: Damping Engine, paying: [Forest], ruling: illegal}
  - {player: Ann, play: Plains}
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - {player: Ann, ignore: Damping Engine, paying: [Forest]}
  - {player: Ann, cast: Grizzly Bears}
  - {player: Ann, play: Plains, at: {turn: 3, step: precombat_main}, ruling: illegal}
---
title: planeswalking uses the stack, and the plane serves each player in turn
plane: [Panopticon, Panopticon]
players:
  Ann: {}
  Bob: {}
script:
  - {player: Ann, roll: planar, result: planeswalk}
  - {player: Ann, roll: planar, result: blank, ruling: illegal}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, roll: planar, result: chaos}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 3}}}
---
title: the Powerstone does nothing without a plane
players:
  Ann: {battlefield: [Fractured Powerstone]}
  Bob: {}
script:
  - {player: Ann, activate: Fractured Powerstone, ability: 2}
  - resolve: all
  - expect: {cards: {Fractured Powerstone: {tapped: true}}}
---
title: Volrath's Curse returns to hand, and has to be ignored anew
mana: assumed
players:
  Ann: {battlefield: [Gideon's Lawkeeper, Plains]}
  Bob: {battlefield: [{card: Volrath's Curse, attached_to: Gideon's Lawkeeper}]}
script:
  - {player: Ann, activate: Gideon's Lawkeeper, targets: [Gideon's Lawkeeper], ruling: illegal}
  - {player: Ann, ignore: Volrath's Curse, paying: [Plains]}
  - {player: Bob, activate: Volrath's Curse, at: end}
  - {player: Bob, cast: Volrath's Curse, targets: [Gideon's Lawkeeper], at: {turn: 2, step: precombat_main}}
  - {player: Ann, attack: [Gideon's Lawkeeper], at: {turn: 3, step: declare_attackers}, ruling: illegal}
---
title: the plane outlasts the player who began with it
plane: Panopticon
mana: assumed
players:
  Ann: {life: 2, hand: [Shock]}
  Bob: {}
  Cat: {}
script:
  - {player: Ann, cast: Shock, targets: [Ann]}
  - go_to: {turn: 2, step: precombat_main}
  - expect: {lost: [Ann], zones: {Bob: {hand: 2}}}
