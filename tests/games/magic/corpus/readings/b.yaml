title: "Baba Lysaga, Night Witch: two permanents can have three types"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Baba Lysaga, Night Witch", Ornithopter, Forest]}
  Bob: {}
script:
  - {player: Ann, activate: "Baba Lysaga, Night Witch", paying: [Ornithopter, Forest]}
  - resolve: all
  - expect: {life: {Bob: 17}, zones: {Ann: {hand: 3}}}
---
title: "Back for Seconds: one cheap card goes to the battlefield"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Darksteel Relic], hand: [Back for Seconds], graveyard: [Grizzly Bears, Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Back for Seconds, targets: [Grizzly Bears, Craw Wurm], using: bargain, paying: [Darksteel Relic]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears], hand: [Craw Wurm]}}}
---
title: "Balance: everyone comes down to the fewest"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forest, Grizzly Bears, Llanowar Elves], hand: [Balance, Lightning Bolt]}
  Bob: {battlefield: [Forest, Island, Mountain, Hill Giant], hand: [Plains, Swamp, Craw Wurm]}
script:
  - {player: Ann, cast: Balance}
  - resolve: all
  - {player: Bob, choose: Island}
  - {player: Bob, choose: Craw Wurm}
  - {player: Ann, choose: Llanowar Elves}
  - expect: {zones: {Bob: {battlefield: [Island, Hill Giant], hand: [Craw Wurm]}, Ann: {battlefield: [Forest, Llanowar Elves], hand: [Lightning Bolt]}}}
---
title: "Balance: a land creature that went as a land is not counted"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Balance]}
  Bob: {battlefield: [Dryad Arbor]}
script:
  - {player: Ann, cast: Balance}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0}, Bob: {battlefield: 0}}}
---
title: "Balthier and Fran: a second combat follows"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Balthier and Fran, Sky Skiff, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Sky Skiff, paying: [Balthier and Fran]}
  - resolve: all
  - {player: Ann, attack: [Sky Skiff]}
  - resolve: all
  - go_to: end_of_combat
  - go_to: beginning_of_combat
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 15}}
---
title: "Balthor the Defiled: only black and red creatures return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Balthor the Defiled], graveyard: [Walking Corpse, Grizzly Bears]}
  Bob: {graveyard: [Hill Giant]}
script:
  - {player: Ann, activate: Balthor the Defiled}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Walking Corpse]}, Bob: {battlefield: [Hill Giant]}}}
---
title: "Banon, the Returners' Leader: a discarded creature is cast and a dead one is not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Banon, the Returners' Leader", Wild Mongrel, Llanowar Elves], hand: [Grizzly Bears, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, activate: Wild Mongrel}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves, ruling: illegal}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
---
title: "Barren Glory: a card in hand is one too many"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [Barren Glory], hand: [Forest]}
  Bob: {}
script:
  - go_to: upkeep
  - resolve: all
  - go_to: precombat_main
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Barrin, Tolarian Archmage: one's own bounce draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Barrin, Tolarian Archmage", Grizzly Bears], hand: [Unsummon]}
  Bob: {}
script:
  - {player: Ann, cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Basalt Ravager: it counts the largest tribe"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant, Llanowar Elves], hand: [Basalt Ravager]}
  Bob: {}
script:
  - {player: Ann, cast: Basalt Ravager}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 18}}
---
title: "Battle Cry Goblin: six power makes a Goblin"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Battle Cry Goblin, Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, attack: [Battle Cry Goblin, Craw Wurm]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 11}}
---
title: "Beacon of Immortality: life is doubled"
mana: assumed
choices: assume
players:
  Ann: {hand: [Beacon of Immortality], life: 7}
  Bob: {}
script:
  - {player: Ann, cast: Beacon of Immortality, targets: [Ann]}
  - resolve: all
  - expect: {life: {Ann: 14}, zones: {Ann: {library: 41}}}
---
title: "Beastie Beatdown: the counters come before the damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Beastie Beatdown], graveyard: [Lightning Bolt, Divination, Forest, Llanowar Elves]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Beastie Beatdown, targets: [Grizzly Bears, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Behind the Mask: evidence makes it small"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Behind the Mask], graveyard: [Craw Wurm]}
  Bob: {battlefield: [Sol Ring, Shivan Dragon]}
script:
  - {player: Ann, cast: Behind the Mask, targets: [Shivan Dragon], paying: [Craw Wurm]}
  - resolve: all
  - {player: Ann, cast: Behind the Mask, targets: [Sol Ring]}
  - resolve: all
  - expect: {cards: {Shivan Dragon: {power: 1, toughness: 1}, Sol Ring: {power: 4, toughness: 3}}}
---
title: "Belligerent Yearling: only its power changes"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Belligerent Yearling], hand: [Colossal Dreadmaw]}
  Bob: {}
script:
  - {player: Ann, cast: Colossal Dreadmaw}
  - resolve: all
  - expect: {cards: {Belligerent Yearling: {power: 6, toughness: 2}}}
---
title: "Bello, Bard of the Brambles: a big enchantment is a creature in its player's turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Bello, Bard of the Brambles", Levitation]}
  Bob: {}
script:
  - expect: {cards: {Levitation: {has: [haste], power: 4, toughness: 4}}}
---
title: "Belt of Giant Strength: the target's power is taken off"
choices: assume
players:
  Ann: {battlefield: [Belt of Giant Strength, Craw Wurm, 4 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Belt of Giant Strength, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 10, toughness: 10}}}
---
title: "Benevolent Offering: the new Spirits count for life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Benevolent Offering]}
  Bob: {}
script:
  - {player: Ann, cast: Benevolent Offering}
  - resolve: all
  - expect: {life: {Ann: 28, Bob: 26}}
---
title: "Beseech the Mirror: without a bargain the card goes to hand"
mana: assumed
choices: assume
players:
  Ann: {hand: [Beseech the Mirror], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Beseech the Mirror}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Beseech the Mirror: with a bargain it is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Darksteel Relic], hand: [Beseech the Mirror], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Beseech the Mirror, using: bargain, paying: [Darksteel Relic]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears]}}}
---
title: "Biophagus: the creature that it pays for gets a counter"
choices: assume
players:
  Ann: {battlefield: [Biophagus], hand: [Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {counters: {+1/+1: 1}}}}
---
title: "Bite Down on Crime: evidence makes it cheaper"
choices: assume
players:
  Ann: {battlefield: [2 Forest, Grizzly Bears], hand: [Bite Down on Crime], graveyard: [Craw Wurm]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Bite Down on Crime, targets: [Grizzly Bears, Hill Giant], paying: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Black Cat, Cunning Thief: any mana pays for the cards"
choices: assume
players:
  Ann: {battlefield: [7 Swamp], hand: ["Black Cat, Cunning Thief"]}
  Bob: {library: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: "Black Cat, Cunning Thief"}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Black Widow, Super Spy: declining the counter allows the card"
choices: assume
players:
  Ann: {battlefield: ["Black Widow, Super Spy", 2 Swamp]}
  Bob: {library: [Forest, Grizzly Bears]}
script:
  - {player: Ann, attack: ["Black Widow, Super Spy"]}
  - go_to: end_of_combat
  - {player: Ann, choose: no}
  - go_to: postcombat_main
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Bladehold War-Whip: another equip cost is reduced"
choices: assume
players:
  Ann: {battlefield: [Bladehold War-Whip, Bonesplitter, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Bonesplitter, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}}}
---
title: "Blex, Vexing Pest: each card kept costs three life"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Blex, Vexing Pest"], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Search for Blex}
  - resolve: all
  - {player: Ann, choose: [Forest, Island]}
  - expect: {zones: {Ann: {hand: 2}}, life: {Ann: 14}, cards: {Mountain: {zone: graveyard}}}
---
title: "Blim, Comedic Genius: the gift costs a life and a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Blim, Comedic Genius", Forest]}
  Bob: {hand: [Island]}
script:
  - {player: Ann, attack: ["Blim, Comedic Genius"]}
  - go_to: end_of_combat
  - {player: Ann, choose: Forest}
  - expect: {cards: {Forest: {controller: Bob}}, life: {Bob: 15}, zones: {Bob: {hand: 0}}}
---
title: "Blitzball: a legend has to have connected"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Blitzball, "Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - {player: Ann, activate: Blitzball, ability: 2, ruling: illegal}
  - {player: Ann, attack: ["Isamaru, Hound of Konda"]}
  - go_to: postcombat_main
  - {player: Ann, activate: Blitzball, ability: 2}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Blitzball Stadium: each kind of counter is a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Blitzball Stadium, {card: Grizzly Bears, counters: {+1/+1: 2, flying: 1}}]}
  Bob: {}
script:
  - {player: Ann, activate: Blitzball Stadium, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Blood for Bones: the sacrificed creature can come back"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Blood for Bones], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Blood for Bones}
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - expect: {zones: {Ann: {battlefield: [Craw Wurm], hand: [Llanowar Elves]}}}
---
title: "Blood for the Blood God!: it ends in exile"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Blood for the Blood God!", Forest]}
  Bob: {}
script:
  - {player: Ann, cast: "Blood for the Blood God!"}
  - resolve: all
  - expect: {zones: {Ann: {hand: 8, exile: ["Blood for the Blood God!"]}}, life: {Bob: 12}}
---
title: "Bloodcrazed Socialite: the Blood makes it larger"
mana: assumed
choices: assume
players:
  Ann: {hand: [Bloodcrazed Socialite]}
  Bob: {}
script:
  - {player: Ann, cast: Bloodcrazed Socialite}
  - resolve: all
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, attack: [Bloodcrazed Socialite]}
  - resolve: all
  - expect: {cards: {Bloodcrazed Socialite: {power: 5, toughness: 5}}}
---
title: "Boiling Rock Rioter: an exiled Ally is cast"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Boiling Rock Rioter, Makindi Patrol], graveyard: [Kor Bladewhirl]}
  Bob: {}
script:
  - {player: Ann, activate: Boiling Rock Rioter, targets: [Kor Bladewhirl], paying: [Makindi Patrol]}
  - resolve: all
  - {player: Ann, attack: [Boiling Rock Rioter]}
  - resolve: all
  - expect: {cards: {Kor Bladewhirl: {zone: battlefield}}}
---
title: "Bolas's Citadel: the spell costs life and no mana"
choices: assume
players:
  Ann: {battlefield: [Bolas's Citadel], library: [Hill Giant, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, play: Forest}
  - expect: {life: {Ann: 16}, zones: {Ann: {battlefield: 3}}}
---
title: "Bonny Pall, Clearcutter: Beau is as big as the lands"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [3 Forest], hand: ["Bonny Pall, Clearcutter"]}
  Bob: {}
script:
  - {player: Ann, cast: "Bonny Pall, Clearcutter"}
  - resolve: all
  - expect: {cards: {Beau: {power: 3, toughness: 3}}}
---
title: "Boom Scholar: another's exhaust ability is cheaper"
choices: assume
players:
  Ann: {battlefield: [Boom Scholar, {card: Prowcatcher Specialist, id: it}, 2 Mountain]}
  Bob: {}
script:
  - {player: Ann, activate: it}
  - resolve: all
  - expect: {cards: {it: {counters: {+1/+1: 2}}}}
---
title: "Bottle-Cap Blast: the excess becomes Treasures"
mana: assumed
choices: assume
players:
  Ann: {hand: [Bottle-Cap Blast]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Bottle-Cap Blast, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [3 Treasure Token]}}}
---
title: "Bound: two colours return two cards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Watchwolf], hand: [Bound], graveyard: [Lightning Bolt, Shock]}
  Bob: {}
script:
  - {player: Ann, cast: Bound}
  - resolve: all
  - {player: Ann, choose: [Lightning Bolt, Shock]}
  - expect: {zones: {Ann: {hand: [Lightning Bolt, Shock]}}}
---
title: "Bounding Felidar: each other creature grows and gives life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Bounding Felidar, Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: Bounding Felidar, paying: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: [Bounding Felidar]}
  - resolve: all
  - expect: {life: {Ann: 22}, cards: {Llanowar Elves: {counters: {+1/+1: 1}}}}
---
title: "Braid of Fire: each age counter is one mana"
choices: assume
players:
  Ann: {battlefield: [{card: Braid of Fire, counters: {age: 1}}], hand: [3 Lightning Bolt]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
  - resolve: all
  - expect: {life: {Bob: 14}}
---
title: "Braids, Arisen Nightmare: an opponent with no permanent of that type loses life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Braids, Arisen Nightmare", Sol Ring]}
  Bob: {battlefield: [Grizzly Bears]}
  Cy: {battlefield: [Ornithopter]}
script:
  - go_to: end
  - resolve: all
  - {player: Ann, choose: Sol Ring}
  - {player: Cy, choose: Ornithopter}
  - expect: {life: {Bob: 18, Cy: 20}, zones: {Ann: {hand: 1}}, cards: {Ornithopter: {zone: graveyard}}}
---
title: "Brass's Tunnel-Grinder: its own mana discovers"
choices: assume
players:
  Ann: {battlefield: ["Tecutlan, the Searing Rift"], hand: [Raging Goblin], library: [Forest, Ornithopter]}
  Bob: {}
script:
  - {player: Ann, cast: Raging Goblin}
  - resolve: all
  - expect: {cards: {Ornithopter: {zone: battlefield}}}
---
title: "Bre of Clan Stoutarm: a card that costs too much goes to hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Bre of Clan Stoutarm], hand: [Chaplain's Blessing], library: [Forest, Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: [Craw Wurm]}}}
---
title: "Breach the Multiverse: one card comes from each graveyard"
mana: assumed
choices: assume
players:
  Ann: {hand: [Breach the Multiverse], library: [Grizzly Bears]}
  Bob: {library: [Hill Giant]}
script:
  - {player: Ann, cast: Breach the Multiverse}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Hill Giant]}}}
---
title: "Break the Spell: one's own enchantment gives a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Glorious Anthem], hand: [Break the Spell]}
  Bob: {}
script:
  - {player: Ann, cast: Break the Spell, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Breeches, the Blastmaker: a lost flip deals damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Breeches, the Blastmaker", Treasure Token], hand: [Llanowar Elves, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - {player: Ann, choose: lose}
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 16}}
---
title: "Breena, the Demagogue: only an attack on a healthier opponent counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Breena, the Demagogue", Grizzly Bears]}
  Bob: {}
  Cy: {life: 10}
script:
  - {player: Ann, attack: {"Breena, the Demagogue": Bob, Grizzly Bears: Cy}}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {hand: 1}}, cards: {Grizzly Bears: {counters: {+1/+1: 2}}}}
---
title: "Brigid, Clachan's Heart: each other creature gives a mana"
choices: assume
players:
  Ann: {battlefield: ["Brigid, Doun's Mind", 2 Ornithopter], hand: [Grizzly Bears]}
  Bob: {}
script:
  - resolve: all
  - {player: Ann, choose: no}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Brilliance Unleashed: a plain artifact returns as a Robot"
mana: assumed
choices: assume
players:
  Ann: {hand: [Brilliance Unleashed], graveyard: [Sol Ring]}
  Bob: {}
script:
  - {player: Ann, cast: Brilliance Unleashed, targets: [Sol Ring], modes: [2]}
  - resolve: all
  - expect: {cards: {Sol Ring: {has: [flying], power: 3, toughness: 3}}}
---
title: "Bringer of the Last Gift: only the cards that were there return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Bringer of the Last Gift], graveyard: [Hill Giant]}
  Bob: {battlefield: [Llanowar Elves], graveyard: [Craw Wurm]}
script:
  - {player: Ann, cast: Bringer of the Last Gift}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Bringer of the Last Gift, Hill Giant]}, Bob: {battlefield: [Craw Wurm]}}}
---
title: "Bronze Cudgels: the second time adds two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Bronze Cudgels, attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {player: Ann, activate: Bronze Cudgels, ability: 1}
  - resolve: all
  - {player: Ann, activate: Bronze Cudgels, ability: 1}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 2}}}
---
title: "Brood Birthing: one Spawn brings three"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Brood Birthing]}
  Bob: {}
script:
  - {player: Ann, cast: Brood Birthing}
  - resolve: all
  - {player: Ann, cast: Brood Birthing}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Broodcaller Scourge: the damage is the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Broodcaller Scourge], hand: [Craw Wurm, Serra Angel]}
  Bob: {}
script:
  - {player: Ann, attack: [Broodcaller Scourge]}
  - go_to: end_of_combat
  - expect: {cards: {Serra Angel: {zone: battlefield}, Craw Wurm: {zone: hand}}}
---
title: "Brudiclad, Telchor Engineer: every token takes the chosen form"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Brudiclad, Telchor Engineer", {card: Craw Wurm, token: true}]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - expect: {zones: {Ann: {battlefield: ["Brudiclad, Telchor Engineer", 2 Craw Wurm]}}}
---
title: "Bumi, King of Three Trials: two Lessons give two modes"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forest], hand: ["Bumi, King of Three Trials"], graveyard: [2 Environmental Sciences]}
  Bob: {}
script:
  - {player: Ann, cast: "Bumi, King of Three Trials"}
  - resolve: all
  - {player: Ann, choose: [1, 3]}
  - expect: {cards: {"Bumi, King of Three Trials": {counters: {+1/+1: 3}}, Forest: {power: 3, toughness: 3}}}
---
title: "Bumi, King of Three Trials: with no Lesson there is no mode"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forest], hand: ["Bumi, King of Three Trials"]}
  Bob: {}
script:
  - {player: Ann, cast: "Bumi, King of Three Trials"}
  - resolve: all
  - expect: {cards: {"Bumi, King of Three Trials": {power: 4, toughness: 4}}}
---
title: "Bumi, Unleashed: only lands attack in the added combat, and anything in a later one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Bumi, Unleashed", Grizzly Bears, Dryad Arbor, Aggravated Assault]}
  Bob: {}
script:
  - {player: Ann, attack: ["Bumi, Unleashed"]}
  - go_to: end_of_combat
  - go_to: beginning_of_combat
  - {player: Ann, attack: [Grizzly Bears], ruling: illegal}
  - {player: Ann, attack: [Dryad Arbor]}
  - go_to: postcombat_main
  - {player: Ann, activate: Aggravated Assault}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 12}}
---
title: "Burning Curiosity: without the blight it exiles two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Burning Curiosity], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Burning Curiosity}
  - resolve: all
  - {player: Ann, play: Island}
  - expect: {zones: {Ann: {exile: [Forest]}}}
---
title: "Buster Sword: the damage is the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Buster Sword, attached_to: Grizzly Bears}], hand: [Craw Wurm], library: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {cards: {Hill Giant: {zone: battlefield}, Craw Wurm: {zone: hand}}}
---
title: "By Invitation Only: a player with fewer loses them all"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [By Invitation Only]}
  Bob: {battlefield: [3 Grizzly Bears]}
script:
  - {player: Ann, cast: By Invitation Only}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {zones: {Ann: {battlefield: 0}, Bob: {battlefield: 1}}}
