title: "Ka-Zar of the Savage Land: the Cat grows with each land"
mana: assumed
choices: assume
players:
  Ann: {hand: [Ka-Zar of the Savage Land, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Ka-Zar of the Savage Land}
  - resolve: all
  - {player: Ann, play: Forest}
  - resolve: all
  - expect: {cards: {Zabu: {power: 3, toughness: 3}}}
---
title: "Kagha, Shadow Archdruid: one milled card is played"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kagha, Shadow Archdruid"], library: [Forest, Grizzly Bears], graveyard: [Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, attack: ["Kagha, Shadow Archdruid"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Llanowar Elves, ruling: illegal}
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
---
title: "Kaito, Bane of Nightmares: it is a creature only in its player's turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kaito, Bane of Nightmares"]}
  Bob: {hand: [Murder]}
script:
  - expect: {cards: {"Kaito, Bane of Nightmares": {power: 3, toughness: 4}}}
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, cast: Murder, targets: ["Kaito, Bane of Nightmares"], ruling: illegal}
---
title: "Kalitas, Bloodchief of Ghet: the token has the creature's last size"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kalitas, Bloodchief of Ghet"]}
  Bob: {battlefield: [{card: Craw Wurm, counters: {+1/+1: 1}}]}
script:
  - {player: Ann, activate: "Kalitas, Bloodchief of Ghet", targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Vampire Token: {power: 7, toughness: 5}}}
---
title: "Kamahl's Druidic Vow: lands and cheap legends enter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kamahl, Pit Fighter"], hand: [Kamahl's Druidic Vow], library: [Forest, "Isamaru, Hound of Konda", Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Kamahl's Druidic Vow, x: 3}
  - resolve: all
  - {player: Ann, choose: [Forest, "Isamaru, Hound of Konda"]}
  - expect: {zones: {Ann: {battlefield: 3}}, cards: {Llanowar Elves: {zone: graveyard}}}
---
title: "Kamiz, Obscura Oculus: a weaker attacker gains double strike"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kamiz, Obscura Oculus", Llanowar Elves], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, attack: ["Kamiz, Obscura Oculus", Llanowar Elves]}
  - {player: Ann, choose: "Kamiz, Obscura Oculus"}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {has: [double strike]}}}
---
title: "Kang the Conqueror: no power-up in the extra turn, but afterwards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kang the Conqueror, Brave Brawler]}
  Bob: {}
script:
  - {player: Ann, activate: Kang the Conqueror}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - {player: Ann, activate: Brave Brawler, ruling: illegal}
  - go_to: {turn: 3, step: upkeep}
  - pass: Bob
  - {player: Ann, activate: Brave Brawler}
  - resolve: all
  - expect: {cards: {Kang the Conqueror: {counters: {+1/+1: 1}}}}
---
title: "Karai, Future of the Foot: without sneak the card goes to hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Karai, Future of the Foot"], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: ["Karai, Future of the Foot"]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Karazikar, the Eye Tyrant: an attack between opponents draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: ["Karazikar, the Eye Tyrant"]}
  Cy: {}
script:
  - {player: Ann, attack: {Grizzly Bears: Cy}}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 1}}, life: {Bob: 19}}
---
title: "Kari Zev, Skyship Raider: the Monkey attacks and is exiled"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kari Zev, Skyship Raider"]}
  Bob: {}
script:
  - {player: Ann, attack: ["Kari Zev, Skyship Raider"]}
  - go_to: postcombat_main
  - expect: {life: {Bob: 17}, zones: {Ann: {battlefield: ["Kari Zev, Skyship Raider"]}}}
---
title: "Karlov Watchdog: nothing is turned up in its player's turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Karlov Watchdog]}
  Bob: {battlefield: [{card: Exalted Angel, face_down: true, id: it}]}
script:
  - pass: Ann
  - {player: Bob, turn_up: it, ruling: illegal}
---
title: "Karmic Justice: the destroyer loses a permanent"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forest], hand: [Shatter]}
  Bob: {battlefield: [Karmic Justice, Sol Ring]}
script:
  - {player: Ann, cast: Shatter, targets: [Sol Ring]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0}}}
---
title: "Kav Landseeker: the Lander lasts until the next turn's end"
mana: assumed
choices: assume
players:
  Ann: {hand: [Kav Landseeker]}
  Bob: {}
script:
  - {player: Ann, cast: Kav Landseeker}
  - resolve: all
  - go_to: {turn: 3, step: precombat_main}
  - expect: {zones: {Ann: {battlefield: 2}}}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Kav Landseeker]}}}
---
title: "Kavaron Skywarden: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kavaron Skywarden], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Kavaron Skywarden: {counters: {+1/+1: 1}}}}
---
title: "Kaya, Orzhov Usurper: the exiled cards set both amounts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Kaya, Orzhov Usurper", counters: {loyalty: 5}}]}
  Bob: {exile: [3 Forest]}
script:
  - {player: Ann, activate: "Kaya, Orzhov Usurper", loyalty: -5, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17, Ann: 23}}
---
title: "Keen Duelist: each loses life for the other's card"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Keen Duelist], library: [Grizzly Bears]}
  Bob: {library: [Craw Wurm]}
script:
  - resolve: all
  - expect: {life: {Ann: 14, Bob: 18}, zones: {Bob: {hand: [Craw Wurm]}}}
---
title: "Keeper of the Mind: the opponent needs two more cards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Keeper of the Mind], hand: [Forest]}
  Bob: {hand: [2 Island]}
script:
  - {player: Ann, activate: Keeper of the Mind, targets: [Bob], ruling: illegal}
  - {player: Ann, play: Forest}
  - {player: Ann, activate: Keeper of the Mind, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Kefka, Court Mage: the types of all the discarded cards count"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Kefka, Court Mage", Ornithopter]}
  Bob: {hand: [Forest]}
script:
  - {player: Ann, cast: "Kefka, Court Mage"}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Keldon Firebombers: three lands each remain"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [5 Mountain], hand: [Keldon Firebombers]}
  Bob: {battlefield: [2 Island]}
script:
  - {player: Ann, cast: Keldon Firebombers}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}, Bob: {battlefield: 2}}}
---
title: "Kellan, Planar Trailblazer: as a Detective it exiles a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kellan, Planar Trailblazer"]}
  Bob: {}
script:
  - {player: Ann, activate: "Kellan, Planar Trailblazer", ability: 1}
  - resolve: all
  - {player: Ann, attack: ["Kellan, Planar Trailblazer"]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {exile: 1}}}
---
title: "Kethek, Crucible Goliath: a cheaper creature replaces it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kethek, Crucible Goliath", Hill Giant], library: [Craw Wurm, "Isamaru, Hound of Konda", Grizzly Bears]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Kethek, Crucible Goliath", Grizzly Bears]}}}
---
title: "Ketramose, the New Dawn: an exiled permanent draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ketramose, the New Dawn"], hand: [Swords to Plowshares]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}, life: {Ann: 19}}
---
title: "Kher Keep: the token has its own name"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kher Keep]}
  Bob: {}
script:
  - {player: Ann, activate: Kher Keep, ability: 2}
  - resolve: all
  - expect: {cards: {Kobolds of Kher Keep: {power: 0, toughness: 1}}}
---
title: "Khorvath's Fury: the players chosen are friends and the rest foes"
mana: assumed
choices: assume
players:
  Ann: {hand: [Khorvath's Fury, Forest]}
  Bob: {hand: [3 Island]}
script:
  - {player: Ann, cast: Khorvath's Fury}
  - resolve: all
  - {player: Ann, choose: Ann}
  - expect: {zones: {Ann: {hand: 2}}, life: {Bob: 17}}
---
title: "Kid Loki: a new counter gives hexproof"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kid Loki, Grizzly Bears], hand: [Battlegrowth]}
  Bob: {}
script:
  - {player: Ann, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [hexproof]}}}
---
title: "Kirtar's Wrath: the creatures that it kills do not count for threshold"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Kirtar's Wrath], graveyard: [6 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Kirtar's Wrath}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0}}}
---
title: "Kitesail Larcenist: the creature is a Treasure while it stays"
mana: assumed
choices: assume
players:
  Ann: {hand: [Kitesail Larcenist, 2 Murder]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Kitesail Larcenist}
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - {player: Ann, cast: Murder, targets: [Craw Wurm], ruling: illegal}
  - {player: Ann, cast: Murder, targets: [Kitesail Larcenist]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 6, toughness: 4}}}
---
title: "Kitesail Skirmisher: a fellow attacker gains flying"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kitesail Skirmisher, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, attack: [Kitesail Skirmisher, Grizzly Bears]}
  - resolve: all
  - {player: Bob, block: {Hill Giant: Grizzly Bears}, ruling: illegal}
---
title: "Knollspine Dragon: the turn's damage is drawn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Knollspine Dragon, Lightning Bolt, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Knollspine Dragon}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}, cards: {Forest: {zone: graveyard}}}
---
title: "Kodama of the East Tree: what it brings does not trigger it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kodama of the East Tree], hand: [Hill Giant, Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {hand: [Llanowar Elves]}}}
---
title: "Kogla and Yidaro: it is shuffled in before the draw"
mana: assumed
choices: assume
players:
  Ann: {hand: [Kogla and Yidaro], library: [Forest]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {player: Ann, activate: Kogla and Yidaro, targets: [Sol Ring]}
  - resolve: all
  - expect: {zones: {Ann: {graveyard: 0, hand: 1}}, cards: {Sol Ring: {zone: graveyard}}}
---
title: "Kopala, Warden of Waves: an ability aimed at a Merfolk costs more"
choices: assume
players:
  Ann: {battlefield: [Prodigal Sorcerer]}
  Bob: {battlefield: ["Kopala, Warden of Waves"]}
script:
  - {player: Ann, activate: Prodigal Sorcerer, targets: ["Kopala, Warden of Waves"], ruling: illegal}
  - {player: Ann, activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
---
title: "Kothophed, Soul Hoarder: only another player's permanent counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kothophed, Soul Hoarder", Llanowar Elves], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {life: {Ann: 19}, zones: {Ann: {hand: 1}}}
---
title: "Kotis, the Fangkeeper: the damage limits the mana value"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kotis, the Fangkeeper"]}
  Bob: {library: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, attack: ["Kotis, the Fangkeeper"]}
  - go_to: end_of_combat
  - expect: {cards: {Grizzly Bears: {controller: Ann}, Hill Giant: {zone: exile}}}
---
title: "Kozilek's Unsealing: a four-drop makes two Spawn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kozilek's Unsealing], hand: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
---
title: "Krang & Shredder: the exiled card is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: ["Krang & Shredder", Lightning Bolt]}
  Bob: {library: [Grizzly Bears]}
script:
  - {player: Ann, cast: "Krang & Shredder"}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Krenko's Buzzcrusher: the land is replaced by a basic one"
mana: assumed
choices: assume
players:
  Ann: {hand: [Krenko's Buzzcrusher]}
  Bob: {battlefield: [Desert], library: [Forest]}
script:
  - {player: Ann, cast: Krenko's Buzzcrusher}
  - resolve: all
  - {player: Ann, choose: Desert}
  - expect: {zones: {Bob: {battlefield: [Forest]}}}
---
title: "Kumena's Awakening: the blessing keeps the card for its player"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Kumena's Awakening, 9 Island]}
  Bob: {}
script:
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 0}}}
---
title: "Kusari-Gama: the other defenders are hit too"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant, {card: Kusari-Gama, attached_to: Hill Giant}]}
  Bob: {battlefield: [Craw Wurm, Grizzly Bears]}
script:
  - {player: Ann, attack: [Hill Giant]}
  - {player: Bob, block: {Craw Wurm: Hill Giant}}
  - go_to: end_of_combat
  - expect: {zones: {Bob: {battlefield: [Craw Wurm]}}}
---
title: "Kutzil, Malamet Exemplar: only a grown creature draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kutzil, Malamet Exemplar", {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, attack: ["Kutzil, Malamet Exemplar"]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 0}}}
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Kylox's Voltstrider: the evidence is cast, and goes under the library"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kylox's Voltstrider], graveyard: [Craw Wurm, Chaplain's Blessing], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Kylox's Voltstrider, ability: 1, paying: [Craw Wurm, Chaplain's Blessing]}
  - resolve: all
  - {player: Ann, attack: [Kylox's Voltstrider]}
  - resolve: all
  - expect: {life: {Ann: 25}, zones: {Ann: {library: [Forest, Chaplain's Blessing]}}}
---
title: "Kylox, Visionary Inventor: two power exiles two cards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Kylox, Visionary Inventor", Grizzly Bears], library: [Forest, Chaplain's Blessing, Divination]}
  Bob: {}
script:
  - {player: Ann, attack: ["Kylox, Visionary Inventor"]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {life: {Ann: 25}, zones: {Ann: {library: [Divination]}}}
---
title: "Kynaios and Tiro of Meletis: an opponent takes a land or a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Kynaios and Tiro of Meletis], library: [Lightning Bolt]}
  Bob: {hand: [Forest]}
  Cy: {}
script:
  - go_to: end
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Forest], hand: 0}, Cy: {hand: 1}, Ann: {hand: 1}}}
