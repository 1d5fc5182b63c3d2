title: "O'aka, Traveling Merchant: a counter becomes a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["O'aka, Traveling Merchant", {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, activate: "O'aka, Traveling Merchant"}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}, cards: {Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Oath of Lieges: the player who is behind searches"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {library: [Forest, Island]}
  Bob: {battlefield: [Oath of Lieges, 2 Plains]}
script:
  - resolve: all
  - {player: Ann, choose: Forest}
  - expect: {zones: {Ann: {battlefield: [Forest]}}}
---
title: "Ob Nixilis, Captive Kingpin: two hits of one at once are a loss of two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ob Nixilis, Captive Kingpin", Llanowar Elves, Raging Goblin, Prodigal Pyromancer]}
  Bob: {}
script:
  - {player: Ann, attack: [Llanowar Elves, Raging Goblin]}
  - go_to: postcombat_main
  - expect: {cards: {"Ob Nixilis, Captive Kingpin": {power: 4, toughness: 3}}}
  - {player: Ann, activate: Prodigal Pyromancer, targets: [Bob]}
  - resolve: all
  - expect: {cards: {"Ob Nixilis, Captive Kingpin": {counters: {+1/+1: 1}}}}
---
title: "Obeka, Brute Chronologist: the active player decides"
mana: assumed
choices: assume
players:
  Ann: {hand: [Lightning Bolt]}
  Bob: {battlefield: ["Obeka, Brute Chronologist"]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - {player: Bob, activate: "Obeka, Brute Chronologist"}
  - resolve: all
  - {player: Ann, choose: yes}
  - expect: {cards: {Lightning Bolt: {zone: exile}}, life: {Bob: 20}}
---
title: "Oblivious Bookworm: turning a creature up spares the discard"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Oblivious Bookworm, {card: Exalted Angel, face_down: true, id: it}]}
  Bob: {}
script:
  - {player: Ann, turn_up: it}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Oblivious Bookworm: turning up another's creature counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Oblivious Bookworm], hand: [Break Open]}
  Bob: {battlefield: [{card: Exalted Angel, face_down: true, id: it}]}
script:
  - {player: Ann, cast: Break Open, targets: [it]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Oblivious Bookworm: an opponent's turning up does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Oblivious Bookworm, {card: Exalted Angel, face_down: true, id: it}]}
  Bob: {hand: [Break Open]}
script:
  - pass: Ann
  - {player: Bob, cast: Break Open, targets: [it]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}}
---
title: "Obsidian Charmaw: each colourless land takes one off"
choices: assume
players:
  Ann: {battlefield: [4 Mountain], hand: [Obsidian Charmaw]}
  Bob: {battlefield: [Wastes, Forest]}
script:
  - {player: Ann, cast: Obsidian Charmaw}
  - resolve: all
  - expect: {cards: {Obsidian Charmaw: {zone: battlefield}}}
---
title: "Occult Epiphany: an artifact creature is two Spirits"
mana: assumed
choices: assume
players:
  Ann: {hand: [Occult Epiphany], library: [Ornithopter]}
  Bob: {}
script:
  - {player: Ann, cast: Occult Epiphany, x: 1}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Officious Interrogation: every targeted player's creatures count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Officious Interrogation]}
  Bob: {battlefield: [2 Grizzly Bears]}
script:
  - {player: Ann, cast: Officious Interrogation, targets: [Ann, Bob]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Oildeep Gearhulk: the chosen card is replaced"
mana: assumed
choices: assume
players:
  Ann: {hand: [Oildeep Gearhulk]}
  Bob: {hand: [Grizzly Bears, Forest], library: [Island]}
script:
  - {player: Ann, cast: Oildeep Gearhulk}
  - resolve: all
  - {player: Ann, choose: Bob}
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Bob: {hand: [Forest, Island]}}}
---
title: "Ojer Axonil, Deepest Might: small damage is raised to its power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ojer Axonil, Deepest Might"], hand: [Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: "Ojer Axonil, Deepest Might: the Temple needs four damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Temple of Power], hand: [2 Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, activate: Temple of Power, ability: 2, ruling: illegal}
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, activate: Temple of Power, ability: 2}
  - resolve: all
  - expect: {cards: {"Ojer Axonil, Deepest Might": {power: 4, toughness: 4}}}
---
title: "Olórin's Searing Light: each takes its own creature's power"
mana: assumed
choices: assume
players:
  Ann: {hand: [Olórin's Searing Light], graveyard: [Lightning Bolt, Divination]}
  Bob: {battlefield: [Craw Wurm, Grizzly Bears]}
  Cy: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Olórin's Searing Light}
  - resolve: all
  - expect: {life: {Bob: 14, Cy: 17}}
---
title: "Omen Machine: the top card is cast for free"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {library: [Craw Wurm, Forest]}
  Bob: {battlefield: [Omen Machine]}
script:
  - go_to: precombat_main
  - resolve: all
  - expect: {cards: {Craw Wurm: {controller: Ann}}, zones: {Ann: {hand: 0}}}
---
title: "Omenpath Journey: one exiled land arrives each turn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Omenpath Journey], library: [Forest, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Omenpath Journey}
  - resolve: all
  - {player: Ann, choose: [Forest, Island]}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {exile: 1, battlefield: 2}}}
---
title: "One with the Kami: another modified creature leaves Spirits"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves, {card: One with the Kami, attached_to: Llanowar Elves}, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
---
title: "One with the Multiverse: one spell a turn is free, from the hand or the library"
choices: assume
players:
  Ann: {battlefield: [One with the Multiverse], hand: [Hill Giant], library: [Craw Wurm, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Craw Wurm}
  - resolve: all
  - {player: Ann, cast: Hill Giant, ruling: illegal}
  - expect: {cards: {Craw Wurm: {zone: battlefield}}}
---
title: "One with the Multiverse: the free spell may come from the hand, but only in its player's turn"
choices: assume
players:
  Ann: {battlefield: [One with the Multiverse], hand: [Hill Giant, Lightning Bolt], library: [Forest, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
---
title: "Opal Palace: the cast under way counts, and the other commander's do not"
choices: assume
players:
  Ann: {battlefield: [Opal Palace, 3 Plains], command: [{card: "Isamaru, Hound of Konda", casts: 1}, {card: "Rograkh, Son of Rohgahh", casts: 2}]}
  Bob: {}
script:
  - {player: Ann, activate: Opal Palace, ability: 2}
  - {player: Ann, choose: W}
  - {player: Ann, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {counters: {+1/+1: 2}}}}
---
title: "Opal Palace: another creature gets nothing"
choices: assume
players:
  Ann: {battlefield: [Opal Palace, Plains], hand: [Elite Vanguard], command: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, activate: Opal Palace, ability: 2}
  - {player: Ann, cast: Elite Vanguard}
  - resolve: all
  - expect: {cards: {Elite Vanguard: {power: 2, toughness: 1}}}
---
title: "Open the Way: X is at most the number of players"
mana: assumed
choices: assume
players:
  Ann: {hand: [Open the Way], library: [Forest, Grizzly Bears, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Open the Way, x: 3, ruling: illegal}
  - {player: Ann, cast: Open the Way, x: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Forest, Island]}}}
---
title: "Opportunistic Dragon: the permanent goes back when it leaves"
mana: assumed
choices: assume
players:
  Ann: {hand: [Opportunistic Dragon, Murder]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {player: Ann, cast: Opportunistic Dragon}
  - resolve: all
  - expect: {cards: {Sol Ring: {controller: Ann}}}
  - {player: Ann, cast: Murder, targets: [Opportunistic Dragon]}
  - resolve: all
  - expect: {cards: {Sol Ring: {controller: Bob}}}
---
title: "Ormos, Archive Keeper: the three names have to differ"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ormos, Archive Keeper"], hand: [2 Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, activate: "Ormos, Archive Keeper", paying: [Forest, Forest, Island], ruling: illegal}
  - {player: Ann, activate: "Ormos, Archive Keeper", paying: [Forest, Mountain, Island]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 6}}}
---
title: "Orochi Soul-Reaver: the player's top card is manifested"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Orochi Soul-Reaver]}
  Bob: {library: [Grizzly Bears, Forest]}
script:
  - {player: Ann, attack: [Orochi Soul-Reaver]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {battlefield: 3}, Bob: {library: [Forest]}}}
---
title: "Orzhov Advokist: a player who takes the counters cannot attack"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Orzhov Advokist]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}}}
  - {player: Bob, attack: [Grizzly Bears], ruling: illegal}
---
title: "Osseous Sticktwister: only an opponent who gave nothing is hit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Osseous Sticktwister], graveyard: [Lightning Bolt, Divination, Forest, Grizzly Bears]}
  Bob: {battlefield: [Forest]}
  Cy: {hand: [Forest]}
script:
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 18, Cy: 20}}
---
title: "Osteomancer Adept: foraging lets a creature come back"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Osteomancer Adept], graveyard: [Grizzly Bears, 3 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Osteomancer Adept}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {finality: 1}}}, zones: {Ann: {exile: 3}}}
---
title: "Osteomancer Adept: the card cannot be one of the three"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Osteomancer Adept], graveyard: [Grizzly Bears, 2 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Osteomancer Adept}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
---
title: "Out of the Tombs: an empty library returns a creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Out of the Tombs], hand: [Reach Through Mists], graveyard: [Grizzly Bears], library: []}
  Bob: {}
script:
  - {player: Ann, cast: Reach Through Mists}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Outlaw Stitcher: the second spell gives two counters"
mana: assumed
choices: assume
players:
  Ann: {hand: [Llanowar Elves, Outlaw Stitcher]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Outlaw Stitcher}
  - resolve: all
  - expect: {cards: {Zombie Rogue Token: {power: 4, toughness: 4}}}
---
title: "Outlaws' Merriment: the script says which token comes"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Outlaws' Merriment]}
  Bob: {}
script:
  - {player: Ann, choose: 2}
  - resolve: all
  - expect: {cards: {Human Cleric Token: {power: 2, toughness: 1}}}
---
title: "Over the Top: each reveals one card for each nonland permanent"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves, Sol Ring], hand: [Over the Top], library: [Grizzly Bears, Lightning Bolt, Forest]}
  Bob: {battlefield: [Forest], library: [Hill Giant]}
script:
  - {player: Ann, cast: Over the Top}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Lightning Bolt: {zone: graveyard}}, zones: {Bob: {library: [Hill Giant]}}}
---
title: "Overload: the kicker raises the limit"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Overload]}
  Bob: {battlefield: [Icy Manipulator]}
script:
  - {player: Ann, cast: Overload, targets: [Icy Manipulator]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 1}}}
  - {player: Ann, cast: Overload, targets: [Icy Manipulator], kicker: 1}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Overlord of the Balemurk: an Avatar stays in the graveyard"
mana: assumed
choices: assume
players:
  Ann: {hand: [Overlord of the Balemurk], library: [Overlord of the Balemurk, Grizzly Bears, Forest, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Overlord of the Balemurk}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Overlord of the Hauntwoods: the land makes any colour"
choices: assume
players:
  Ann: {battlefield: [5 Forest], hand: [Overlord of the Hauntwoods, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Overlord of the Hauntwoods}
  - resolve: all
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Overwhelming Splendor: only mana and loyalty abilities are left"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Icy Manipulator, Jace Beleren, Forest]}
  Bob: {battlefield: [{card: Overwhelming Splendor, attached_to: Ann}]}
script:
  - {player: Ann, activate: Icy Manipulator, targets: [Forest], ruling: illegal}
  - {player: Ann, activate: Jace Beleren, loyalty: 2}
  - resolve: all
---
title: "Owlbear Cub: eight lands call a creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Owlbear Cub], library: [Craw Wurm, Forest]}
  Bob: {battlefield: [8 Forest]}
script:
  - {player: Ann, attack: [Owlbear Cub]}
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - go_to: end_of_combat
  - expect: {life: {Bob: 11}}
