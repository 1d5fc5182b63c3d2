title: "Wakandan Royal Guard: any other creature gets one counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Wakandan Royal Guard]}
  Bob: {}
script:
  - {player: Ann, cast: Wakandan Royal Guard}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}}}
---
title: "Wandering Archaic: each takes a land and a spell"
mana: assumed
choices: assume
players:
  Ann: {hand: [Wandering Archaic], library: [Forest, Lightning Bolt, Grizzly Bears]}
  Bob: {library: [Island, Hill Giant]}
script:
  - {player: Ann, cast: Explore the Vastlands}
  - resolve: all
  - {player: Ann, choose: Forest}
  - {player: Ann, choose: Lightning Bolt}
  - {player: Bob, choose: Island}
  - expect: {zones: {Ann: {hand: [Forest, Lightning Bolt]}, Bob: {hand: [Island]}}, life: {Bob: 23}}
---
title: "Wanderwine Farewell: each permanent returned is a token"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Coral Merfolk], hand: [Wanderwine Farewell]}
  Bob: {battlefield: [Grizzly Bears, Sol Ring]}
script:
  - {player: Ann, cast: Wanderwine Farewell, targets: [Grizzly Bears, Sol Ring]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Warhost's Frenzy: kicked, each death draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Warhost's Frenzy, Pyroclasm]}
  Bob: {}
script:
  - {player: Ann, cast: Warhost's Frenzy, kicker: 1}
  - resolve: all
  - {player: Ann, cast: Pyroclasm}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Waterbending Lesson: artifacts pay to keep the cards"
choices: assume
players:
  Ann: {battlefield: [4 Island, 2 Darksteel Relic], hand: [Waterbending Lesson]}
  Bob: {}
script:
  - {player: Ann, cast: Waterbending Lesson}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Wave of Rats: it returns after connecting"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Wave of Rats], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, attack: [Wave of Rats]}
  - go_to: postcombat_main
  - {player: Ann, cast: Lightning Bolt, targets: [Wave of Rats]}
  - resolve: all
  - expect: {cards: {Wave of Rats: {zone: battlefield}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Wave of Rats]}
  - resolve: all
  - expect: {cards: {Wave of Rats: {zone: graveyard}}}
---
title: "Weatherlight Compleated: the seventh counter draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Weatherlight Compleated, counters: {phyresis: 6}}, Llanowar Elves], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Wedding Ring: draws and life in the spouse's turn are shared"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Wedding Ring], hand: [Divination, Chaplain's Blessing]}
  Bob: {battlefield: [Wedding Ring]}
script:
  - {player: Ann, cast: Divination}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {zones: {Bob: {hand: 2}}, life: {Bob: 25}}
---
title: "Weeping Angel: the blocker is shuffled away"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Weeping Angel]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, attack: [Weeping Angel]}
  - {player: Bob, block: {Hill Giant: Weeping Angel}}
  - go_to: end_of_combat
  - expect: {zones: {Bob: {battlefield: 0, library: 41}}, cards: {Weeping Angel: {zone: battlefield}}}
---
title: "Weftwalking: only the active player's first spell is free"
choices: assume
players:
  Ann: {battlefield: [Weftwalking], hand: [Hill Giant, Grizzly Bears]}
  Bob: {hand: [Lightning Bolt, Craw Wurm]}
script:
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, cast: Craw Wurm}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield}, Craw Wurm: {zone: battlefield}}}
---
title: "Welcome the Dead: its own discard counts"
mana: assumed
choices: assume
players:
  Ann: {hand: [Welcome the Dead]}
  Bob: {}
script:
  - {player: Ann, cast: Welcome the Dead}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 1}}}
---
title: "Well of Knowledge: each player uses it in that player's draw step"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {}
  Bob: {battlefield: [Well of Knowledge]}
script:
  - {player: Ann, activate: Well of Knowledge}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
  - pass: Ann
  - {player: Bob, activate: Well of Knowledge, ruling: illegal}
---
title: "Well of Lost Dreams: X may be less than the life gained"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Well of Lost Dreams], hand: [Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 2}
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Werewolf Pack Leader: six power draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Werewolf Pack Leader, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, attack: [Werewolf Pack Leader, Hill Giant]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Wernog, Rider's Chaplain: each opponent investigates or loses life"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Wernog, Rider's Chaplain"]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, cast: "Wernog, Rider's Chaplain"}
  - resolve: all
  - {player: Cy, choose: no}
  - expect: {zones: {Ann: {battlefield: 3}, Bob: {battlefield: 1}}, life: {Cy: 19}}
---
title: "West Wind Avatar: a token will do"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Treasure Token], hand: [West Wind Avatar]}
  Bob: {}
script:
  - {player: Ann, cast: West Wind Avatar}
  - resolve: all
  - expect: {life: {Ann: 23}, zones: {Ann: {battlefield: [West Wind Avatar]}}}
---
title: "What Must Be Done: a creature gets two counters"
mana: assumed
choices: assume
players:
  Ann: {hand: [What Must Be Done], graveyard: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, cast: What Must Be Done, targets: ["Isamaru, Hound of Konda"], modes: [2]}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {counters: {+1/+1: 2}}}}
---
title: "Wheel and Deal: each target gets seven cards"
mana: assumed
choices: assume
players:
  Ann: {hand: [Wheel and Deal]}
  Bob: {hand: [Forest]}
  Cy: {}
script:
  - {player: Ann, cast: Wheel and Deal, targets: [Bob, Cy]}
  - resolve: all
  - expect: {zones: {Bob: {hand: 7, graveyard: [Forest]}, Cy: {hand: 7}, Ann: {hand: 1}}}
---
title: "Wheel of Misfortune: the highest is hurt and the lowest keeps the hand"
mana: assumed
choices: assume
players:
  Ann: {hand: [Wheel of Misfortune]}
  Bob: {hand: [Forest]}
  Cy: {}
script:
  - {player: Ann, cast: Wheel of Misfortune}
  - resolve: all
  - {player: Ann, choose: 5}
  - {player: Bob, choose: 0}
  - {player: Cy, choose: 2}
  - expect: {life: {Ann: 15, Cy: 20}, zones: {Ann: {hand: 7}, Bob: {hand: [Forest]}, Cy: {hand: 7}}}
---
title: "Whelming Wave: a Kraken stays"
mana: assumed
choices: assume
players:
  Ann: {hand: [Whelming Wave]}
  Bob: {battlefield: [Grizzly Bears, Kraken Hatchling]}
script:
  - {player: Ann, cast: Whelming Wave}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Kraken Hatchling]}}}
---
title: "White Lotus Tile: two Bears make two mana"
choices: assume
players:
  Ann: {battlefield: [White Lotus Tile, 2 Grizzly Bears, Hill Giant], hand: [2 Ornithopter, Mind Stone]}
  Bob: {}
script:
  - {player: Ann, activate: White Lotus Tile}
  - resolve: all
  - {player: Ann, cast: Mind Stone}
  - resolve: all
  - expect: {cards: {Mind Stone: {zone: battlefield}}}
---
title: "White Tiger, Ava Ayala: it makes the token"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["White Tiger, Ava Ayala"]}
  Bob: {}
script:
  - {player: Ann, activate: "White Tiger, Ava Ayala"}
  - resolve: all
  - expect: {cards: {The Tiger God: {power: 4, toughness: 4}, "White Tiger, Ava Ayala": {counters: {+1/+1: 1}}}}
---
title: "Wicked Slumber: both counters can go on one"
mana: assumed
choices: assume
players:
  Ann: {hand: [Wicked Slumber]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Wicked Slumber, targets: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, choose: Grizzly Bears}
  - go_to: {turn: 2, step: precombat_main}
  - expect: {cards: {Grizzly Bears: {tapped: true}, Llanowar Elves: {tapped: false}}}
---
title: "Wild Pair: it finds the same total"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Wild Pair], hand: [Ornithopter], library: [Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Ornithopter}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: battlefield}}}
---
title: "Will, Scion of Peace: the life gained is taken off"
choices: assume
players:
  Ann: {battlefield: ["Will, Scion of Peace", 3 Plains], hand: [Chaplain's Blessing, Serra Angel]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, activate: "Will, Scion of Peace"}
  - resolve: all
  - {player: Ann, cast: Serra Angel}
  - resolve: all
  - expect: {cards: {Serra Angel: {zone: battlefield}}}
---
title: "Windgrace's Judgment: one permanent of each opponent"
mana: assumed
choices: assume
players:
  Ann: {hand: [Windgrace's Judgment]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Cy: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Windgrace's Judgment, targets: [Grizzly Bears, Llanowar Elves], ruling: illegal}
  - {player: Ann, cast: Windgrace's Judgment, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Llanowar Elves]}, Cy: {battlefield: 0}}}
---
title: "Winnowing: each player keeps only the chosen creature's kin"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant], hand: [Winnowing]}
  Bob: {battlefield: [2 Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Winnowing}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Bob: {battlefield: [2 Grizzly Bears]}, Ann: {battlefield: [Hill Giant]}}}
---
title: "Winter, Cynical Opportunist: four types bring a permanent back"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Winter, Cynical Opportunist"], graveyard: [Ornithopter, Lightning Bolt, Divination]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - {player: Ann, choose: [Ornithopter, Lightning Bolt, Divination]}
  - expect: {cards: {Ornithopter: {counters: {finality: 1}}}, zones: {Ann: {exile: 2}}}
---
title: "Winter, Misanthropic Guide: four types leave three cards"
mana: assumed
choices: assume
start: {player: Bob}
players:
  Ann: {battlefield: ["Winter, Misanthropic Guide"], graveyard: [Forest, Lightning Bolt, Ornithopter]}
  Bob: {hand: [5 Island]}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {zones: {Bob: {hand: 3}}}
---
title: "Wishing Well: the spell is cast at once, then exiled"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Wishing Well], graveyard: [Chaplain's Blessing, Divination]}
  Bob: {}
script:
  - {player: Ann, activate: Wishing Well}
  - resolve: all
  - expect: {life: {Ann: 25}, cards: {Chaplain's Blessing: {zone: exile}}}
---
title: "Witch's Mark: the Role needs no discard"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Witch's Mark]}
  Bob: {}
script:
  - {player: Ann, cast: Witch's Mark, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}}
---
title: "Witch-king of Angmar: only a creature that connected is sacrificed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [Witch-king of Angmar]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {battlefield: [Llanowar Elves]}}}
---
title: "Witch-king, Sky Scourge: only the Wraiths' power counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Witch-king, Sky Scourge", Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: ["Witch-king, Sky Scourge", Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {exile: 5}}}
---
title: "Within Range: each loses for its own attackers"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Within Range, Grizzly Bears, Llanowar Elves]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Bob, Llanowar Elves: Bob}}
  - resolve: all
  - expect: {life: {Bob: 18, Cy: 20}}
---
title: "Wolfcaller's Howl: only a full hand counts"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Wolfcaller's Howl]}
  Bob: {hand: [4 Forest]}
  Cy: {hand: [3 Forest]}
script:
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Wolverine, Best There Is: hurting a creature gives a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Wolverine, Best There Is"]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, attack: ["Wolverine, Best There Is"]}
  - {player: Bob, block: {Llanowar Elves: "Wolverine, Best There Is"}}
  - go_to: end
  - resolve: all
  - expect: {cards: {"Wolverine, Best There Is": {counters: {+1/+1: 1}}}}
---
title: "Wolverine, Fierce Fighter: only the latest damage stays"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Wolverine, Fierce Fighter"], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: ["Wolverine, Fierce Fighter"]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: ["Wolverine, Fierce Fighter"]}
  - resolve: all
  - expect: {cards: {"Wolverine, Fierce Fighter": {damage: 3}}}
---
title: "Wolverine, Fierce Fighter: damage that is dealt at once adds up"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Wolverine, Fierce Fighter"]}
  Bob: {battlefield: [Hill Giant, Centaur Courser]}
script:
  - {player: Ann, attack: ["Wolverine, Fierce Fighter"]}
  - {player: Bob, block: {Hill Giant: "Wolverine, Fierce Fighter", Centaur Courser: "Wolverine, Fierce Fighter"}}
  - go_to: end_of_combat
  - expect: {cards: {"Wolverine, Fierce Fighter": {zone: graveyard}}}
---
title: "World War Hulk: only the next red or green creature is free"
choices: assume
players:
  Ann: {battlefield: [6 Forest], hand: [Llanowar Elves, World War Hulk, Craw Wurm, Hill Giant, Wind Drake]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: World War Hulk}
  - resolve: all
  - {player: Ann, cast: Wind Drake, ruling: illegal}
  - {player: Ann, cast: Craw Wurm}
  - resolve: all
  - {player: Ann, cast: Hill Giant, ruling: illegal}
  - expect: {cards: {Craw Wurm: {zone: battlefield}}}
---
title: "World War Hulk: the last chapter doubles"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: World War Hulk, counters: {lore: 2}}, Hill Giant]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {Hill Giant: {has: [trample], power: 6, toughness: 6}}}
---
title: "Worldwalker Helm: a Treasure comes with a Map"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Worldwalker Helm], hand: [Strike It Rich]}
  Bob: {}
script:
  - {player: Ann, cast: Strike It Rich}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Worldwalker Helm, Treasure Token, Map Token]}}}
