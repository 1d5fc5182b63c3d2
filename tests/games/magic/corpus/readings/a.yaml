title: "Aang's Journey: kicked, it finds a Shrine too"
mana: assumed
choices: assume
players:
  Ann: {hand: [Aang's Journey], library: [Forest, Honden of Seeing Winds]}
  Bob: {}
script:
  - {player: Ann, cast: Aang's Journey, kicker: 1}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}, life: {Ann: 22}}
---
title: "Aang, Swift Savior: a spell is exiled, to be cast again"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Aang, Swift Savior"]}
  Bob: {hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - {player: Ann, cast: "Aang, Swift Savior"}
  - resolve: top
  - {player: Ann, choose: Lightning Bolt}
  - resolve: all
  - expect: {cards: {Lightning Bolt: {zone: exile}}, life: {Ann: 20}}
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - expect: {life: {Ann: 17}}
---
title: "Absolute Virtue: only the opponents' sources are kept off"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Absolute Virtue], hand: [Shock]}
  Bob: {hand: [Lightning Bolt, Flame Rift]}
script:
  - {player: Ann, cast: Shock, targets: [Ann]}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
  - {player: Bob, cast: Flame Rift}
  - resolve: all
  - expect: {life: {Ann: 18, Bob: 16}}
---
title: "Absolute Virtue: an opponent's Curse falls off"
mana: assumed
choices: assume
players:
  Ann: {hand: [Absolute Virtue]}
  Bob: {battlefield: [{card: Curse of the Pierced Heart, attached_to: Ann}]}
script:
  - {player: Ann, cast: Absolute Virtue}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Abundance: the first card of the chosen kind is taken"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Abundance], hand: [Reach Through Mists], library: [Forest, Grizzly Bears, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Reach Through Mists}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: nonland}
  - expect: {zones: {Ann: {hand: [Grizzly Bears], library: [Island, Forest]}}}
---
title: "Abundance: an empty library loses no game"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Abundance], hand: [Reach Through Mists], library: []}
  Bob: {}
script:
  - {player: Ann, cast: Reach Through Mists}
  - resolve: all
  - {player: Ann, choose: yes}
  - {player: Ann, choose: land}
  - expect: {lost: []}
---
title: "Academy Loremaster: the extra card makes spells dearer"
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [2 Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Academy Loremaster]}
script:
  - go_to: draw
  - resolve: all
  - go_to: precombat_main
  - expect: {zones: {Ann: {hand: 3}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
---
title: "Acclaimed Contender: an Equipment is taken and a plain artifact is not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Black Knight], hand: [Acclaimed Contender], library: [Sol Ring, Bonesplitter]}
  Bob: {}
script:
  - {player: Ann, cast: Acclaimed Contender}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Bonesplitter]}}}
---
title: "Accumulate Wisdom: three Lessons give all three"
mana: assumed
choices: assume
players:
  Ann: {hand: [Accumulate Wisdom], graveyard: [3 Accumulate Wisdom], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Accumulate Wisdom}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Adamaro, First to Desire: it is as large as the opponent's hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Adamaro, First to Desire"], hand: [Forest]}
  Bob: {hand: [3 Island]}
script:
  - expect: {cards: {"Adamaro, First to Desire": {power: 3, toughness: 3}}}
---
title: "Adeline, Resplendent Cathar: every opponent is attacked by a token"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Adeline, Resplendent Cathar"]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {"Adeline, Resplendent Cathar": Bob}}
  - go_to: end_of_combat
  - expect: {life: {Bob: 16, Cy: 19}}
---
title: "Aerith Rescue Mission: one tapped creature is stunned"
mana: assumed
choices: assume
players:
  Ann: {hand: [Aerith Rescue Mission]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Aerith Rescue Mission, targets: [Grizzly Bears, Hill Giant], modes: [2]}
  - resolve: all
  - {player: Ann, choose: Hill Giant}
  - expect: {cards: {Hill Giant: {counters: {stun: 1}}, Grizzly Bears: {tapped: true}}}
---
title: "Agadeem Occultist: the Allies limit the mana value"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Agadeem Occultist]}
  Bob: {graveyard: [Llanowar Elves, Grizzly Bears]}
script:
  - {player: Ann, activate: Agadeem Occultist, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, activate: Agadeem Occultist, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {controller: Ann}}}
---
title: "Agadeem's Awakening: no two may have one mana value"
mana: assumed
choices: assume
players:
  Ann: {hand: [Agadeem's Awakening], graveyard: [Grizzly Bears, Walking Corpse, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Agadeem's Awakening, targets: [Grizzly Bears, Walking Corpse], x: 2, ruling: illegal}
  - {player: Ann, cast: Agadeem's Awakening, targets: [Grizzly Bears, Llanowar Elves], x: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}}}
---
title: "Agatha's Soul Cauldron: exiling a creature card gives a counter and its abilities"
choices: assume
players:
  Ann: {battlefield: [Agatha's Soul Cauldron, Grizzly Bears, Forest]}
  Bob: {graveyard: [Shivan Dragon]}
script:
  - {player: Ann, activate: Agatha's Soul Cauldron, targets: [Shivan Dragon]}
  - resolve: all
  - {player: Ann, activate: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 3}}}
---
title: "Agonizing Remorse: a land can be taken from the graveyard"
mana: assumed
choices: assume
players:
  Ann: {hand: [Agonizing Remorse]}
  Bob: {hand: [Grizzly Bears, Island], graveyard: [Forest]}
script:
  - {player: Ann, cast: Agonizing Remorse, targets: [Bob]}
  - resolve: all
  - {player: Ann, choose: Forest}
  - expect: {cards: {Forest: {zone: exile}}, zones: {Bob: {hand: 2}}, life: {Ann: 19}}
---
title: "Ajani, Nacatl Pariah: lands are left alone"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Ajani, Nacatl Avenger", counters: {loyalty: 5}}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, 2 Forest, Sol Ring]}
script:
  - {player: Ann, activate: "Ajani, Nacatl Avenger", loyalty: -4}
  - resolve: all
  - {player: Bob, choose: Hill Giant}
  - expect: {zones: {Bob: {battlefield: [Hill Giant, 2 Forest, Sol Ring]}}}
---
title: "Akiri, Fearless Voyager: the Equipment stays on the battlefield"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Akiri, Fearless Voyager", Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {player: Ann, activate: "Akiri, Fearless Voyager"}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [indestructible], tapped: true, power: 2, toughness: 2}, Bonesplitter: {zone: battlefield}}}
---
title: "Alacrian Armory: a Vehicle needs no crew"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Alacrian Armory, Sky Skiff]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - {player: Ann, choose: Sky Skiff}
  - resolve: all
  - {player: Ann, attack: [Sky Skiff]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 18}}
---
title: "Alacrian Armory: a Mount is saddled"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Alacrian Armory, Gilded Ghoda]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - {player: Ann, choose: Gilded Ghoda}
  - resolve: all
  - {player: Ann, attack: [Gilded Ghoda]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Alania, Divergent Storm: only the first of each kind is copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Alania, Divergent Storm"], hand: [2 Chaplain's Blessing, Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {life: {Ann: 35, Bob: 16}, zones: {Bob: {hand: 2}}}
---
title: "Alexios, Deimos of Kosmos: it cannot attack its owner"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Alexios, Deimos of Kosmos", owner: Bob}]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {"Alexios, Deimos of Kosmos": Bob}, ruling: illegal}
  - {player: Ann, attack: {"Alexios, Deimos of Kosmos": Cy}}
---
title: "All Will Be One: a planeswalker's starting loyalty counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [All Will Be One], hand: [Jace Beleren]}
  Bob: {}
script:
  - {player: Ann, cast: Jace Beleren}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "All-Out Assault: the first attack untaps the team"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [All-Out Assault]}
  Bob: {}
script:
  - {player: Ann, cast: All-Out Assault}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}}}
  - go_to: postcombat_main
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 14}}
---
title: "Alpha Brawl: the creatures that it kills still hit back"
mana: assumed
choices: assume
players:
  Ann: {hand: [Alpha Brawl]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Alpha Brawl, targets: [Hill Giant]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Alpharael, Stonechosen: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Alpharael, Stonechosen"], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - {player: Ann, attack: ["Alpharael, Stonechosen"]}
  - resolve: all
  - expect: {life: {Bob: 10}}
---
title: "Amalia Benavides Aguirre: at twenty the others are destroyed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 17}}], hand: [Chaplain's Blessing], library: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}, cards: {Amalia Benavides Aguirre: {power: 20, toughness: 20}}}
---
title: "Amber Gristle O'Maul: one player is one card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Amber Gristle O'Maul, Grizzly Bears], hand: [Forest, Island]}
  Bob: {}
script:
  - {player: Ann, attack: [Amber Gristle O'Maul, Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1, graveyard: 2}}}
---
title: "Ambitious Dragonborn: a creature card counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Ambitious Dragonborn], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Ambitious Dragonborn}
  - resolve: all
  - expect: {cards: {Ambitious Dragonborn: {power: 6, toughness: 6}}}
---
title: "Analyze the Pollen: evidence finds a creature"
mana: assumed
choices: assume
players:
  Ann: {hand: [Analyze the Pollen], graveyard: [2 Hill Giant], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Analyze the Pollen, paying: [Hill Giant, Hill Giant]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Anax, Hardened in the Forge: a big creature leaves two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Anax, Hardened in the Forge", Craw Wurm], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Craw Wurm]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Andúril, Flame of the West: a legend's Spirits attack"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Isamaru, Hound of Konda", {card: "Andúril, Flame of the West", attached_to: "Isamaru, Hound of Konda"}]}
  Bob: {}
script:
  - {player: Ann, attack: ["Isamaru, Hound of Konda"]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 13}}
---
title: "Angel of Destiny: the attacked player loses"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Angel of Destiny], life: 40}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {Angel of Destiny: Bob}}
  - go_to: end
  - resolve: all
  - expect: {lost: [Bob]}
---
title: "Angelic Skirmisher: the team gains the chosen keyword"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Angelic Skirmisher, Grizzly Bears]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Ann, choose: 3}
  - expect: {cards: {Grizzly Bears: {has: [lifelink]}}}
---
title: "Anhelo, the Painter: only the first spell is copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Anhelo, the Painter", Grizzly Bears, Hill Giant], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], using: casualty, paying: [Grizzly Bears]}
  - resolve: all
  - expect: {life: {Bob: 14}}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], using: casualty, paying: [Hill Giant], ruling: illegal}
---
title: "Anhelo, the Painter: the spell loses casualty if Anhelo is the victim"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Anhelo, the Painter", counters: {+1/+1: 1}}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], using: casualty, paying: ["Anhelo, the Painter"]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Anowon, the Ruin Thief: a milled creature gives one card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Anowon, the Ruin Thief"]}
  Bob: {library: [Grizzly Bears, Llanowar Elves, Forest]}
script:
  - {player: Ann, attack: ["Anowon, the Ruin Thief"]}
  - go_to: end_of_combat
  - expect: {zones: {Bob: {graveyard: 2}, Ann: {hand: 1}}}
---
title: "Anrakyr the Traveller: life pays for the artifact"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Anrakyr the Traveller], graveyard: [Bonesplitter]}
  Bob: {}
script:
  - {player: Ann, attack: [Anrakyr the Traveller]}
  - resolve: all
  - {player: Ann, choose: Bonesplitter}
  - expect: {cards: {Bonesplitter: {zone: battlefield}}, life: {Ann: 19}}
---
title: "Anticausal Vestige: the lands are the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Anticausal Vestige, 2 Forest], hand: [Murder, Hill Giant], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Anticausal Vestige]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: true}, Hill Giant: {zone: hand}}}
---
title: "Anzrag's Rampage: the creature visits for a turn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Anzrag's Rampage], library: [Forest, Grizzly Bears]}
  Bob: {battlefield: [Sol Ring, Bonesplitter]}
script:
  - {player: Ann, cast: Anzrag's Rampage}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [haste]}}}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Ao, the Dawn Sky: four mana's worth enters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ao, the Dawn Sky"], hand: [Murder], library: [Grizzly Bears, Sol Ring, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: ["Ao, the Dawn Sky"]}
  - resolve: all
  - {player: Ann, choose: 1}
  - {player: Ann, choose: [Grizzly Bears, Sol Ring]}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Sol Ring]}}}
---
title: "Apothecary White: each player attacked gives a Food"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Apothecary White, Grizzly Bears]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, attack: {Apothecary White: Bob, Grizzly Bears: Cy}}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Appa, Loyal Sky Bison: it airbends another permanent"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sol Ring], hand: ["Appa, Loyal Sky Bison"]}
  Bob: {}
script:
  - {player: Ann, cast: "Appa, Loyal Sky Bison"}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {cards: {Sol Ring: {zone: exile}}}
---
title: "Approach of the Second Sun: the second one wins even if the first was countered"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Approach of the Second Sun]}
  Bob: {hand: [Cancel]}
script:
  - {player: Ann, cast: Approach of the Second Sun}
  - {player: Bob, cast: Cancel, targets: [Approach of the Second Sun]}
  - resolve: all
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Approach of the Second Sun}
  - resolve: all
  - expect: {lost: [Bob]}
---
title: "Approach of the Second Sun: the first goes seventh from the top"
mana: assumed
choices: assume
players:
  Ann: {hand: [Approach of the Second Sun], library: [7 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Approach of the Second Sun}
  - resolve: all
  - expect: {life: {Ann: 27}, zones: {Ann: {library: [Forest, Forest, Forest, Forest, Forest, Forest, Approach of the Second Sun, Forest]}}}
---
title: "April O'Neil, Hacktivist: an artifact creature is two types"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["April O'Neil, Hacktivist"], hand: [Ornithopter, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Ornithopter}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Arcane Bombardment: every card exiled so far is copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Arcane Bombardment], hand: [2 Opt], graveyard: [Chaplain's Blessing], library: [9 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Opt}
  - resolve: all
  - expect: {life: {Ann: 25}}
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Opt}
  - resolve: all
  - expect: {life: {Ann: 30}, zones: {Ann: {exile: [Chaplain's Blessing, Opt]}}}
---
title: "Arcane Heist: the spell ends in exile"
mana: assumed
choices: assume
players:
  Ann: {hand: [Arcane Heist]}
  Bob: {graveyard: [Chaplain's Blessing]}
script:
  - {player: Ann, cast: Arcane Heist, targets: [Chaplain's Blessing]}
  - resolve: all
  - expect: {life: {Ann: 25}, zones: {Bob: {exile: [Chaplain's Blessing]}}}
---
title: "Archaic's Agony: the excess is exiled"
choices: assume
players:
  Ann: {battlefield: [3 Mountain, Island, Forest], hand: [Archaic's Agony]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Archaic's Agony, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Ann: {exile: 2}}}
---
title: "Archelos, Lagoon Mystic: a land's player applies it last"
mana: assumed
choices: assume
players:
  Ann: {hand: [Azorius Guildgate]}
  Bob: {battlefield: ["Archelos, Lagoon Mystic"]}
script:
  - {player: Ann, play: Azorius Guildgate}
  - {player: Ann, choose: Azorius Guildgate}
  - expect: {cards: {Azorius Guildgate: {tapped: false}}}
---
title: "Archon of the Wild Rose: only its player's Auras count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Archon of the Wild Rose, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Llanowar Elves]}
  Bob: {battlefield: [{card: Pacifism, attached_to: Llanowar Elves}]}
script:
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 6}, Llanowar Elves: {power: 1, toughness: 1}}}
---
title: "Ardenn, Intrepid Archaeologist: Equipment moves for free"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ardenn, Intrepid Archaeologist", Bonesplitter, Grizzly Bears]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - {player: Ann, choose: Bonesplitter}
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}}}
---
title: "Argentum Masticore: the discarded card sets the limit"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [Argentum Masticore], hand: [Grizzly Bears]}
  Bob: {battlefield: [Craw Wurm, Sol Ring]}
script:
  - go_to: upkeep
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Sol Ring: {zone: graveyard}, Argentum Masticore: {zone: battlefield}, Craw Wurm: {zone: battlefield}}}
---
title: "Argentum Masticore: with no card it is sacrificed"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [Argentum Masticore]}
  Bob: {battlefield: [Sol Ring]}
script:
  - go_to: upkeep
  - resolve: all
  - expect: {cards: {Sol Ring: {zone: battlefield}, Argentum Masticore: {zone: graveyard}}}
---
title: "Arid Archway: returning another Desert surveils"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Desert], hand: [Arid Archway], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, play: Arid Archway}
  - resolve: all
  - {player: Ann, choose: Desert}
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {graveyard: [Grizzly Bears]}}}
---
title: "Armored Kincaller: another Dinosaur is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Colossal Dreadmaw], hand: [Armored Kincaller]}
  Bob: {}
script:
  - {player: Ann, cast: Armored Kincaller}
  - resolve: all
  - expect: {life: {Ann: 23}}
---
title: "Arni Metalbrow: each newcomer may bring a cheaper one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Arni Metalbrow], hand: [Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, attack: [Arni Metalbrow]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - go_to: end_of_combat
  - expect: {life: {Bob: 14}}
---
title: "Artificer's Hex: the bearer is destroyed"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [{card: Artificer's Hex, attached_to: Bonesplitter}]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - go_to: upkeep
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: battlefield}}}
---
title: "Arwen, Mortal Queen: both get both counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Arwen, Mortal Queen", counters: {indestructible: 1}}, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: "Arwen, Mortal Queen", targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [lifelink], power: 3, toughness: 3}, "Arwen, Mortal Queen": {has: [lifelink], power: 3, toughness: 3}}}
---
title: "As Foretold: one spell a turn is free"
choices: assume
players:
  Ann: {battlefield: [{card: As Foretold, counters: {time: 2}}], hand: [Grizzly Bears, Llanowar Elves, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant, ruling: illegal}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves, ruling: illegal}
---
title: "Ashad, the Lone Cyberman: only the first artifact is copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ashad, the Lone Cyberman", Grizzly Bears, Hill Giant], hand: [2 Ornithopter]}
  Bob: {}
script:
  - {player: Ann, cast: Ornithopter, using: casualty, paying: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
  - {player: Ann, cast: Ornithopter, using: casualty, paying: [Hill Giant], ruling: illegal}
---
title: "Aspect of Wolf: the odd Forest goes to toughness"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [3 Forest, Grizzly Bears, {card: Aspect of Wolf, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 4}}}
---
title: "Assassin's Ink: each kind takes one off"
choices: assume
players:
  Ann: {battlefield: [Ornithopter, Glorious Anthem, 2 Swamp], hand: [Assassin's Ink]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Assassin's Ink, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Atemsis, All-Seeing: six mana values win"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Atemsis, All-Seeing"], hand: [Forest, Lightning Bolt, Grizzly Bears, Divination, Hill Giant, Serra Angel]}
  Bob: {}
script:
  - {player: Ann, attack: ["Atemsis, All-Seeing"]}
  - go_to: end_of_combat
  - expect: {lost: [Bob]}
---
title: "Atraxa, Grand Unifier: an artifact creature stands for one type"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Atraxa, Grand Unifier"], library: [Ornithopter, Grizzly Bears, Llanowar Elves, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: "Atraxa, Grand Unifier"}
  - resolve: all
  - {player: Ann, choose: [Ornithopter, Grizzly Bears, Forest]}
  - expect: {zones: {Ann: {hand: [Ornithopter, Grizzly Bears, Forest], library: [Llanowar Elves]}}}
---
title: "Aurelia, Exemplar of Justice: a red and white creature gets both"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Aurelia, Exemplar of Justice"]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - {player: Ann, choose: "Aurelia, Exemplar of Justice"}
  - resolve: all
  - expect: {cards: {"Aurelia, Exemplar of Justice": {has: [vigilance, trample], power: 4, toughness: 5}}}
---
title: "Aurora Awakener: one colour finds one permanent"
mana: assumed
choices: assume
players:
  Ann: {hand: [Aurora Awakener], library: [Lightning Bolt, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Aurora Awakener}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}, zones: {Ann: {library: [Hill Giant, Lightning Bolt]}}}
---
title: "Avacyn's Judgment: without madness it divides two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Avacyn's Judgment]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Avacyn's Judgment, targets: [Bob, Llanowar Elves], divide: [1, 1]}
  - resolve: all
  - expect: {life: {Bob: 19}, cards: {Llanowar Elves: {zone: graveyard}}}
---
title: "Avatar of Woe: all graveyards count together"
choices: assume
players:
  Ann: {battlefield: [2 Swamp], hand: [Avatar of Woe], graveyard: [5 Grizzly Bears]}
  Bob: {graveyard: [5 Grizzly Bears]}
script:
  - {player: Ann, cast: Avatar of Woe}
  - resolve: all
  - expect: {cards: {Avatar of Woe: {zone: battlefield}}}
---
title: "Aven Interrupter: flashback costs two more"
choices: assume
players:
  Ann: {battlefield: [4 Island], graveyard: [Think Twice], hand: [Opt]}
  Bob: {battlefield: [Aven Interrupter]}
script:
  - {player: Ann, cast: Think Twice, using: flashback, ruling: illegal}
  - {player: Ann, cast: Opt}
  - resolve: all
---
title: "Ayli, Eternal Pilgrim: it takes thirty life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ayli, Eternal Pilgrim", Grizzly Bears], hand: [Chaplain's Blessing], life: 25}
  Bob: {battlefield: [Sol Ring]}
script:
  - {player: Ann, activate: "Ayli, Eternal Pilgrim", ability: 2, targets: [Sol Ring], ruling: illegal}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, activate: "Ayli, Eternal Pilgrim", ability: 2, targets: [Sol Ring]}
  - resolve: all
  - expect: {cards: {Sol Ring: {zone: exile}}}
---
title: "Azor, the Lawbringer: the ban is for that turn only"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Azor, the Lawbringer"]}
  Bob: {hand: [3 Lightning Bolt]}
script:
  - {player: Ann, cast: "Azor, the Lawbringer"}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
  - go_to: {turn: 4, step: precombat_main}
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - expect: {life: {Ann: 17}}
