title: "Lady Octopus, Inspired Inventor: two draws pay for a two-drop"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: ["Lady Octopus, Inspired Inventor"], hand: [Divination], library: [Iron Myr, 3 Forest]}
  Bob: {}
script:
  - resolve: all
  - go_to: precombat_main
  - {player: Ann, cast: Divination}
  - resolve: all
  - {player: Ann, activate: "Lady Octopus, Inspired Inventor"}
  - resolve: all
  - expect: {cards: {Iron Myr: {zone: battlefield}, "Lady Octopus, Inspired Inventor": {counters: {ingenuity: 2}}}}
---
title: "Laelia, the Blade Reforged: a card from the library counts and a permanent does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Laelia, the Blade Reforged", Grizzly Bears], hand: [Swords to Plowshares]}
  Bob: {}
script:
  - {player: Ann, cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: ["Laelia, the Blade Reforged"]}
  - resolve: all
  - expect: {cards: {"Laelia, the Blade Reforged": {counters: {+1/+1: 1}}}}
---
title: "Lasting Tarfire: any counter on a creature counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Lasting Tarfire, Grizzly Bears], hand: [Battlegrowth]}
  Bob: {}
script:
  - {player: Ann, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Lavinia, Azorius Renegade: the caster's lands are the limit"
choices: assume
players:
  Ann: {battlefield: [2 Island, Sol Ring], hand: [Divination, Opt]}
  Bob: {battlefield: ["Lavinia, Azorius Renegade"]}
script:
  - {player: Ann, cast: Divination, ruling: illegal}
  - {player: Ann, cast: Opt}
  - resolve: all
---
title: "Leaf-Crowned Elder: a Shaman is free"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Leaf-Crowned Elder], library: [Elvish Visionary, Forest, Forest]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {Elvish Visionary: {zone: battlefield}}}
---
title: "Leather Armor: it is equipped once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Leather Armor, Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: Leather Armor, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, activate: Leather Armor, targets: [Llanowar Elves], ruling: illegal}
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 3}}}
---
title: "Legate Lanius, Caesar's Ace: eleven creatures lose two"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Legate Lanius, Caesar's Ace"]}
  Bob: {battlefield: [11 Grizzly Bears]}
script:
  - {player: Ann, cast: "Legate Lanius, Caesar's Ace"}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 9}}}
---
title: "Legion Leadership: power is doubled"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant], hand: [Legion Leadership]}
  Bob: {}
script:
  - {player: Ann, cast: Legion Leadership, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {has: [first strike], power: 6, toughness: 3}}}
---
title: "Legion's Initiative: the creatures are back for combat"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Legion's Initiative, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Legion's Initiative}
  - resolve: all
  - go_to: beginning_of_combat
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [haste]}, Legion's Initiative: {zone: exile}}}
---
title: "Leonardo's Technique: two cheap creatures return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Leonardo's Technique], graveyard: [Grizzly Bears, Llanowar Elves, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Leonardo's Technique, targets: [Hill Giant], ruling: illegal}
  - {player: Ann, cast: Leonardo's Technique, targets: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Leonardo, Sewer Samurai: only a small creature is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Leonardo, Sewer Samurai"], graveyard: [Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {counters: {finality: 1}}}}
---
title: "Let the Galaxy Burn: a newcomer is spared"
mana: assumed
choices: assume
players:
  Ann: {hand: [Let the Galaxy Burn, Grizzly Bears], library: [Forest]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Let the Galaxy Burn, x: 1}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}}
---
title: "Leyline of Combustion: two targets of one spell count once"
mana: assumed
choices: assume
players:
  Ann: {hand: [Arc Lightning]}
  Bob: {battlefield: [Leyline of Combustion, Craw Wurm]}
script:
  - {player: Ann, cast: Arc Lightning, targets: [Bob, Craw Wurm], divide: [2, 1]}
  - resolve: all
  - expect: {life: {Ann: 18}}
---
title: "Leyline of Hope: it starts at twenty-seven"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Leyline of Hope, Grizzly Bears], hand: [Chaplain's Blessing], life: 21}
  Bob: {}
script:
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}}
---
title: "Leyline Tyrant: the mana paid is the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Leyline Tyrant], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Leyline Tyrant]}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 3}
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 17}}
---
title: "Lich's Mastery: each life lost exiles something"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Lich's Mastery], hand: [Shock], graveyard: [Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Shock, targets: [Ann]}
  - resolve: all
  - {player: Ann, choose: [Forest, Shock]}
  - expect: {zones: {Ann: {exile: 2}}, cards: {Lich's Mastery: {zone: battlefield}}}
---
title: "Lich-Knights' Conquest: two sacrifices return two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [2 Treasure Token], hand: [Lich-Knights' Conquest], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Lich-Knights' Conquest}
  - resolve: all
  - {player: Ann, choose: [Treasure Token, Treasure Token]}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Hill Giant]}}}
---
title: "Lidless Gaze: any mana casts the cards"
choices: assume
players:
  Ann: {battlefield: [4 Swamp, 2 Mountain], hand: [Lidless Gaze], library: [Forest]}
  Bob: {library: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lidless Gaze}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Lifeblood Hydra: its last power counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Lifeblood Hydra, counters: {+1/+1: 3}}], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Lifeblood Hydra]}
  - resolve: all
  - expect: {life: {Ann: 23}, zones: {Ann: {hand: 3}}}
---
title: "Lifeline: a creature returns while another lives"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Lifeline, Llanowar Elves], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Bob}}}
---
title: "Lifeline: nothing returns after a sweep"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Lifeline, Llanowar Elves], hand: [Wrath of God]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Wrath of God}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Light-Paws, Emperor's Voice: it finds an Aura of another name"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Light-Paws, Emperor's Voice"], hand: [Holy Strength], library: [Holy Strength, Unholy Strength, Pacifism]}
  Bob: {}
script:
  - {player: Ann, cast: Holy Strength, targets: ["Light-Paws, Emperor's Voice"]}
  - resolve: all
  - expect: {cards: {"Light-Paws, Emperor's Voice": {power: 5, toughness: 5}}}
---
title: "Lightning, Security Sergeant: the card can be played only while it stays"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Lightning, Security Sergeant"], hand: [Murder], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, attack: ["Lightning, Security Sergeant"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Murder, targets: ["Lightning, Security Sergeant"]}
  - resolve: all
  - {player: Ann, play: Forest, ruling: illegal}
---
title: "Liliana, Dreadhorde General: one of each type is kept"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 9}}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, 2 Forest, Sol Ring]}
script:
  - {player: Ann, activate: "Liliana, Dreadhorde General", loyalty: -9}
  - resolve: all
  - {player: Bob, choose: Hill Giant}
  - expect: {zones: {Bob: {battlefield: [Hill Giant, Forest, Sol Ring]}}}
---
title: "Lily Bowen, Raging Grandma: above sixteen the counters become life"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [{card: "Lily Bowen, Raging Grandma", counters: {+1/+1: 17}}]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {"Lily Bowen, Raging Grandma": {counters: {+1/+1: 1}}}, life: {Ann: 36}}
---
title: "Lim-Dûl's Vault: one life shows the next five"
mana: assumed
choices: assume
players:
  Ann: {hand: [Lim-Dûl's Vault, Opt], library: [5 Forest, 5 Island]}
  Bob: {}
script:
  - {player: Ann, cast: Lim-Dûl's Vault}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: no}
  - {player: Ann, cast: Opt}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Island]}}, life: {Ann: 19}}
---
title: "Lita, Little Orphan Amphibian: a mode is used once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Lita, Little Orphan Amphibian"], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, choose: 1}
  - expect: {cards: {"Lita, Little Orphan Amphibian": {counters: {+1/+1: 1}}}}
---
title: "Littjara Kinseekers: it is a Bear too"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [2 Grizzly Bears], hand: [Littjara Kinseekers]}
  Bob: {}
script:
  - {player: Ann, cast: Littjara Kinseekers}
  - resolve: all
  - expect: {cards: {Littjara Kinseekers: {counters: {+1/+1: 1}}}}
---
title: "Lively Dirge: the card just buried can return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Lively Dirge], graveyard: [Llanowar Elves], library: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Lively Dirge, modes: [1, 2]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, choose: [Grizzly Bears, Llanowar Elves]}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}}}
---
title: "Livio, Oathsworn Sentinel: the marked cards return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Livio, Oathsworn Sentinel", Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: "Livio, Oathsworn Sentinel", ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
  - {player: Ann, activate: "Livio, Oathsworn Sentinel", ability: 2}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Lizard, Connors's Curse: the creature becomes a plain 4/4"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Lizard, Connors's Curse"]}
  Bob: {battlefield: [Shivan Dragon]}
script:
  - {player: Ann, cast: "Lizard, Connors's Curse"}
  - resolve: all
  - {player: Ann, choose: Shivan Dragon}
  - expect: {cards: {Shivan Dragon: {colors: [green], power: 4, toughness: 4}}}
---
title: "Loamcrafter Faun: each land returns a card"
mana: assumed
choices: assume
players:
  Ann: {hand: [Loamcrafter Faun, Forest], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Loamcrafter Faun}
  - resolve: all
  - {player: Ann, choose: Forest}
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Locke, Treasure Hunter: one milled spell is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Locke, Treasure Hunter"], library: [Grizzly Bears]}
  Bob: {library: [Hill Giant]}
script:
  - {player: Ann, attack: ["Locke, Treasure Hunter"]}
  - go_to: postcombat_main
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
---
title: "Loki, God of Mischief: an ability's target draws a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Loki, God of Mischief", Prodigal Sorcerer]}
  Bob: {}
script:
  - {player: Ann, activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Long Feng, Grand Secretariat: a land counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Long Feng, Grand Secretariat", Evolving Wilds], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Evolving Wilds}
  - resolve: all
  - expect: {cards: {"Long Feng, Grand Secretariat": {counters: {+1/+1: 1}}}}
---
title: "Long-Term Plans: the card is third"
mana: assumed
choices: assume
players:
  Ann: {hand: [Long-Term Plans], library: [Grizzly Bears, 3 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Long-Term Plans}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {library: [Forest, Forest, Grizzly Bears, Forest]}}}
---
title: "Lost Days: the owner picks the place"
mana: assumed
choices: assume
players:
  Ann: {hand: [Lost Days]}
  Bob: {battlefield: [Grizzly Bears], library: [Forest, Island]}
script:
  - {player: Ann, cast: Lost Days, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Bob, choose: 2}
  - expect: {zones: {Bob: {library: [Forest, Island, Grizzly Bears]}, Ann: {battlefield: [Clue Token]}}}
---
title: "Lost in the Maze: only others' creatures are stunned"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Lost in the Maze]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Lost in the Maze, x: 2}
  - resolve: all
  - expect: {cards: {Hill Giant: {counters: {stun: 1}}, Grizzly Bears: {counters: {stun: 0}, tapped: true}}}
---
title: "Louisoix's Sacrifice: a creature spell is no target"
mana: assumed
choices: assume
players:
  Ann: {hand: [Louisoix's Sacrifice, Grizzly Bears, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears, hold: true}
  - {player: Ann, cast: Louisoix's Sacrifice, targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], hold: true}
  - {player: Ann, cast: Louisoix's Sacrifice, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {life: {Bob: 20}}
---
title: "Lovisa Coldeyes: any player's Warrior is helped"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Lovisa Coldeyes]}
  Bob: {battlefield: [Elvish Warrior]}
script:
  - expect: {cards: {Elvish Warrior: {has: [haste], power: 4, toughness: 5}}}
---
title: "Loxodon Lifechanter: life becomes the total toughness"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Loxodon Lifechanter]}
  Bob: {}
script:
  - {player: Ann, cast: Loxodon Lifechanter}
  - resolve: all
  - expect: {life: {Ann: 8}}
---
title: "Lozhan, Dragons' Legacy: a Dragon's mana value is dealt"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Lozhan, Dragons' Legacy"], hand: [Shivan Dragon]}
  Bob: {battlefield: [Craw Wurm, {card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {player: Ann, cast: Shivan Dragon}
  - {player: Ann, choose: Craw Wurm}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Lozhan, Dragons' Legacy: a commander cannot be the target"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Lozhan, Dragons' Legacy"], hand: [Shivan Dragon]}
  Bob: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {player: Ann, cast: Shivan Dragon}
  - resolve: all
  - expect: {cards: {"Isamaru, Hound of Konda": {zone: battlefield}}}
---
title: "Ludevic, Necro-Alchemist: another player's loss gives a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ludevic, Necro-Alchemist"], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Lumbering Battlement: the exiled creatures come back"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Lumbering Battlement, Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Lumbering Battlement}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Llanowar Elves]}
  - expect: {cards: {Lumbering Battlement: {power: 8, toughness: 9}}}
  - {player: Ann, cast: Murder, targets: [Lumbering Battlement]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Lunar Convocation: both are needed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Lunar Convocation], hand: [Chaplain's Blessing, Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Ann]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Bat Token: {power: 1, toughness: 1}}}
---
title: "Luxurious Locomotive: a dead member of the crew counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Luxurious Locomotive, Grizzly Bears, Llanowar Elves, Hill Giant], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: Luxurious Locomotive, paying: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - {player: Ann, activate: Luxurious Locomotive, paying: [Hill Giant], ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, attack: [Luxurious Locomotive]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Luxurious Locomotive, Grizzly Bears, Hill Giant, Treasure Token, Treasure Token]}}}
