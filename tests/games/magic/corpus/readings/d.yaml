title: "Daredevil, Man Without Fear: any exiled card can be played"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Daredevil, Man Without Fear"], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, attack: ["Daredevil, Man Without Fear"]}
  - go_to: postcombat_main
  - {player: Ann, play: Forest}
  - expect: {cards: {"Daredevil, Man Without Fear": {power: 3, toughness: 4}, Forest: {zone: battlefield}}}
---
title: "Dark Knight's Greatsword: it is equipped once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Dark Knight's Greatsword, Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: Dark Knight's Greatsword, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, activate: Dark Knight's Greatsword, targets: [Llanowar Elves], ruling: illegal}
  - expect: {life: {Ann: 17}, cards: {Grizzly Bears: {power: 5, toughness: 2}}}
---
title: "Dawn-Blessed Pennant: the chosen type gains life"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dawn-Blessed Pennant, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Dawn-Blessed Pennant}
  - resolve: all
  - {player: Ann, choose: Elf}
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - expect: {life: {Ann: 21}}
---
title: "Dawnhand Dissident: three counters pay for the exiled creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Dawnhand Dissident, {card: Craw Wurm, counters: {-1/-1: 1}}], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Dawnhand Dissident, ability: 2, targets: [Grizzly Bears], paying: [Craw Wurm]}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Craw Wurm: {power: 6, toughness: 4}}}
---
title: "Dead Man's Chest: its power is exiled and cast with any mana"
choices: assume
players:
  Ann: {battlefield: [{card: Dead Man's Chest, attached_to: Grizzly Bears}, 2 Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears], library: [Llanowar Elves, Forest, Island]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {controller: Ann}}, zones: {Bob: {library: [Island]}}}
---
title: "Deadly Brew: the sacrificed card is not the one to return"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Deadly Brew], graveyard: [Forest]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Deadly Brew}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Forest]}, Bob: {battlefield: 0}}}
---
title: "Deadly Cover-Up: every card of the name goes"
mana: assumed
choices: assume
players:
  Ann: {hand: [Deadly Cover-Up], graveyard: [Craw Wurm]}
  Bob: {battlefield: [Grizzly Bears], hand: [Grizzly Bears], library: [Grizzly Bears, Forest]}
script:
  - {player: Ann, cast: Deadly Cover-Up, paying: [Craw Wurm]}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Grizzly Bears]}
  - expect: {zones: {Bob: {exile: 3, hand: [Forest]}}}
---
title: "Death's Oasis: a cheaper card comes back"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Death's Oasis, Hill Giant], hand: [Lightning Bolt], library: [Grizzly Bears, Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears]}}}
---
title: "Death's Presence: the last power counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Death's Presence, Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 1}}], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 4}}}}
---
title: "Debt of Loyalty: control changes only when it regenerates"
mana: assumed
choices: assume
players:
  Ann: {hand: [Debt of Loyalty, Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Debt of Loyalty, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Bob}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: true, controller: Ann}}}
---
title: "Decode Transmissions: after a death the opponent loses the life"
mana: assumed
choices: assume
players:
  Ann: {hand: [Decode Transmissions, Lightning Bolt]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Decode Transmissions}
  - resolve: all
  - expect: {life: {Ann: 20, Bob: 18}}
---
title: "Decree of Annihilation: only other permanents stay"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forest, Glorious Anthem], hand: [Decree of Annihilation, Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears], graveyard: [Llanowar Elves]}
script:
  - {player: Ann, cast: Decree of Annihilation}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Glorious Anthem], exile: 2}, Bob: {exile: 2}}}
---
title: "Delina, Wild Mage: a high roll may roll again"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Delina, Wild Mage", Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: ["Delina, Wild Mage"]}
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - {player: Ann, choose: 17}
  - {player: Ann, choose: yes}
  - {player: Ann, choose: 3}
  - go_to: postcombat_main
  - expect: {life: {Bob: 13}, zones: {Ann: {battlefield: 2}}}
---
title: "Demonic Junker: one creature of each player goes"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Demonic Junker]}
  Bob: {battlefield: [Grizzly Bears]}
  Cy: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Demonic Junker}
  - resolve: all
  - {player: Ann, choose: [Llanowar Elves, Grizzly Bears, Hill Giant]}
  - expect: {zones: {Bob: {battlefield: 0}, Cy: {battlefield: 0}}, cards: {Demonic Junker: {counters: {+1/+1: 2}}}}
---
title: "Desmond Miles: the damage is surveilled"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Desmond Miles], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, attack: [Desmond Miles]}
  - go_to: end_of_combat
  - {player: Ann, choose: Forest}
  - expect: {zones: {Ann: {graveyard: [Forest]}}}
---
title: "Desperate Measures: one's own creature gives two cards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Desperate Measures]}
  Bob: {}
script:
  - {player: Ann, cast: Desperate Measures, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Destined Confrontation: four power stays"
mana: assumed
choices: assume
players:
  Ann: {hand: [Destined Confrontation]}
  Bob: {battlefield: [Hill Giant, Llanowar Elves, Craw Wurm]}
script:
  - {player: Ann, cast: Destined Confrontation}
  - resolve: all
  - {player: Bob, choose: [Hill Giant, Llanowar Elves]}
  - expect: {zones: {Bob: {battlefield: [Hill Giant, Llanowar Elves]}}}
---
title: "Detection Tower: hexproof is ignored"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Detection Tower], hand: [Lightning Bolt]}
  Bob: {battlefield: [Gladecover Scout]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Gladecover Scout], ruling: illegal}
  - {player: Ann, activate: Detection Tower, ability: 2}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Gladecover Scout]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Dewdrop Cure: the gift allows a third target"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dewdrop Cure], graveyard: [Grizzly Bears, Llanowar Elves, Elite Vanguard]}
  Bob: {}
script:
  - {player: Ann, cast: Dewdrop Cure, targets: [Grizzly Bears, Llanowar Elves, Elite Vanguard], ruling: illegal}
  - {player: Ann, cast: Dewdrop Cure, targets: [Grizzly Bears, Llanowar Elves, Elite Vanguard], using: gift}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 3}}}
---
title: "Diligent Zookeeper: each type is a point, up to ten"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Diligent Zookeeper, Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - expect: {cards: {Llanowar Elves: {power: 3, toughness: 3}, Grizzly Bears: {power: 3, toughness: 3}}}
---
title: "Dina's Guidance: the card may be buried"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dina's Guidance], library: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Dina's Guidance}
  - resolve: all
  - {player: Ann, choose: 2}
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Dion, Bahamut's Dominant: the last chapter destroys and turns back"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: "Bahamut, Warden of Light", counters: {lore: 2}}]}
  Bob: {battlefield: [Sol Ring]}
script:
  - go_to: precombat_main
  - {player: Ann, choose: Sol Ring}
  - resolve: all
  - expect: {cards: {Sol Ring: {zone: graveyard}, "Dion, Bahamut's Dominant": {zone: battlefield}}}
---
title: "Dire Fleet Daredevil: the spell ends in exile"
choices: assume
players:
  Ann: {battlefield: [3 Mountain], hand: [Dire Fleet Daredevil]}
  Bob: {graveyard: [Chaplain's Blessing]}
script:
  - {player: Ann, cast: Dire Fleet Daredevil}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Ann: 25}, zones: {Bob: {exile: [Chaplain's Blessing]}}}
---
title: "Dire Fleet Ravager: a third is rounded up"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dire Fleet Ravager]}
  Bob: {life: 9}
script:
  - {player: Ann, cast: Dire Fleet Ravager}
  - resolve: all
  - expect: {life: {Ann: 13, Bob: 6}}
---
title: "Discerning Financier: the Treasure changes hands for a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Discerning Financier, Treasure Token]}
  Bob: {}
script:
  - {player: Ann, activate: Discerning Financier, targets: [Treasure Token]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Treasure Token]}, Ann: {hand: 1}}}
---
title: "Displaced Dinosaurs: an artifact enters as a 7/7"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Displaced Dinosaurs], hand: [Sol Ring]}
  Bob: {}
script:
  - {player: Ann, cast: Sol Ring}
  - resolve: all
  - expect: {cards: {Sol Ring: {power: 7, toughness: 7}}}
---
title: "Divine Resilience: only a kick allows two targets"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Divine Resilience]}
  Bob: {}
script:
  - {player: Ann, cast: Divine Resilience, targets: [Grizzly Bears, Llanowar Elves], ruling: illegal}
  - {player: Ann, cast: Divine Resilience, targets: [Grizzly Bears, Llanowar Elves], kicker: 1}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {has: [indestructible]}}}
---
title: "Djinn of Infinite Deceits: it works only outside combat"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Djinn of Infinite Deceits, Llanowar Elves]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - go_to: beginning_of_combat
  - {player: Ann, activate: Djinn of Infinite Deceits, targets: [Llanowar Elves, Craw Wurm], ruling: illegal}
  - go_to: postcombat_main
  - {player: Ann, activate: Djinn of Infinite Deceits, targets: [Llanowar Elves, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {controller: Ann}}}
---
title: "Dog Umbra: it holds back another's creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Dog Umbra, attached_to: Grizzly Bears}]}
script:
  - {player: Ann, attack: [Grizzly Bears], ruling: illegal}
---
title: "Dog Umbra: it shields one's own"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Dog Umbra, attached_to: Grizzly Bears}], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Domri, Anarch of Bolas: a creature spell is safe for the turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Domri, Anarch of Bolas"], hand: [Grizzly Bears]}
  Bob: {hand: [Cancel]}
script:
  - {player: Ann, activate: "Domri, Anarch of Bolas", loyalty: 1}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - {player: Bob, cast: Cancel, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Doomsday Excruciator: six cards are left"
mana: assumed
choices: assume
players:
  Ann: {hand: [Doomsday Excruciator], library: [8 Forest]}
  Bob: {library: [3 Island]}
script:
  - {player: Ann, cast: Doomsday Excruciator}
  - resolve: all
  - expect: {zones: {Ann: {library: 6}, Bob: {library: 3}}}
---
title: "Doppelgang: two targets give four tokens"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Doppelgang]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {player: Ann, cast: Doppelgang, targets: [Grizzly Bears, Sol Ring], x: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [3 Grizzly Bears, 2 Sol Ring]}}}
---
title: "Doran, Besieged by Time: the difference counts either way"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Doran, Besieged by Time", Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, attack: ["Doran, Besieged by Time", Craw Wurm]}
  - resolve: all
  - expect: {cards: {"Doran, Besieged by Time": {power: 5, toughness: 10}, Craw Wurm: {power: 8, toughness: 6}}}
---
title: "Dour Port-Mage: a bounce draws and a death does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Dour Port-Mage, Grizzly Bears, Llanowar Elves], hand: [Unsummon, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Dour Port-Mage: it sees those that leave with it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Dour Port-Mage, Grizzly Bears], hand: [Evacuation]}
  Bob: {}
script:
  - {player: Ann, cast: Evacuation}
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
---
title: "Dovin Baan: an opponent untaps two permanents"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Dovin Baan, counters: {loyalty: 7}}]}
  Bob: {battlefield: [{card: Forest, count: 3, tapped: true}, {card: Grizzly Bears, tapped: true}]}
script:
  - {player: Ann, activate: Dovin Baan, loyalty: -7}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, choose: [Forest, Forest]}
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
---
title: "Draco: four types leave two to pay"
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Draco, Forest, Island, Mountain, Plains]}
  Bob: {}
script:
  - resolve: all
  - expect: {cards: {Draco: {zone: battlefield}}}
---
title: "Dragon's Disciple: a Dragon in hand is enough"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dragon's Disciple, Shivan Dragon]}
  Bob: {}
script:
  - {player: Ann, cast: Dragon's Disciple}
  - resolve: all
  - expect: {cards: {Dragon's Disciple: {counters: {+1/+1: 1}}}}
---
title: "Dragon's Disciple: with no Dragon there is no counter"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dragon's Disciple]}
  Bob: {}
script:
  - {player: Ann, cast: Dragon's Disciple}
  - resolve: all
  - expect: {cards: {Dragon's Disciple: {power: 1, toughness: 3}}}
---
title: "Dragonbroods' Relic: the Dragon's damage gains life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Dragonbroods' Relic]}
  Bob: {}
script:
  - {player: Ann, activate: Dragonbroods' Relic, ability: 2}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 17, Ann: 23}}
---
title: "Dragonfire Blade: each colour takes one off"
choices: assume
players:
  Ann: {battlefield: [Dragonfire Blade, Watchwolf, 2 Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Dragonfire Blade, targets: [Watchwolf]}
  - resolve: all
  - expect: {cards: {Watchwolf: {power: 5, toughness: 5}}}
---
title: "Dragonhawk, Fate's Tempest: each card still in exile deals two"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm], hand: ["Dragonhawk, Fate's Tempest"], library: [Forest, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: "Dragonhawk, Fate's Tempest"}
  - resolve: all
  - {player: Ann, play: Forest}
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Dragonhawk, Fate's Tempest: each trigger counts only its own cards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Dragonhawk, Fate's Tempest"], library: [Forest, Island]}
  Bob: {}
script:
  - {player: Ann, attack: ["Dragonhawk, Fate's Tempest"]}
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 13}}
---
title: "Dragonspark Reactor: both targets take the counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Dragonspark Reactor, counters: {charge: 3}}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, activate: Dragonspark Reactor, targets: [Bob, Hill Giant]}
  - resolve: all
  - expect: {life: {Bob: 17}, cards: {Hill Giant: {zone: graveyard}}}
---
title: "Dragonstorm Forecaster: either name is found"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Dragonstorm Forecaster], library: [Grizzly Bears, Boulderborn Dragon]}
  Bob: {}
script:
  - {player: Ann, activate: Dragonstorm Forecaster}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Boulderborn Dragon]}}}
---
title: "Drana and Linvala: a Plains pays for the Dragon's ability"
choices: assume
players:
  Ann: {battlefield: [Drana and Linvala, Plains]}
  Bob: {battlefield: [Shivan Dragon]}
script:
  - {player: Ann, activate: Drana and Linvala}
  - resolve: all
  - expect: {cards: {Drana and Linvala: {power: 4, toughness: 4}}}
---
title: "Drana and Linvala: an ability that the creature was given is had too"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Drana and Linvala]}
  Bob: {battlefield: [Grizzly Bears, {card: Hermetic Study, attached_to: Grizzly Bears}]}
script:
  - {player: Ann, activate: Drana and Linvala, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 19}}
---
title: "Drana and Linvala: two of them face each other"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Drana and Linvala, Shivan Dragon]}
  Bob: {battlefield: [Drana and Linvala]}
script:
  - {player: Ann, activate: Ann's Drana and Linvala, ruling: illegal}
---
title: "Dream Cache: both go to the same end"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dream Cache], library: [Forest, Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Dream Cache}
  - resolve: all
  - {player: Ann, choose: [Forest, Forest]}
  - {player: Ann, choose: 2}
  - expect: {zones: {Ann: {library: [Mountain, Forest, Forest]}}}
---
title: "Dream Harvest: it stops at five and the cards are free"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dream Harvest]}
  Bob: {library: [Grizzly Bears, Forest, Hill Giant, Llanowar Elves]}
script:
  - {player: Ann, cast: Dream Harvest}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {library: [Llanowar Elves]}}}
---
title: "Dream Leash: the target has to be tapped as it is cast"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dream Leash]}
  Bob: {battlefield: [{card: Grizzly Bears, tapped: true}, Llanowar Elves]}
script:
  - {player: Ann, cast: Dream Leash, targets: [Llanowar Elves], ruling: illegal}
  - {player: Ann, cast: Dream Leash, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Dream Pillager: spells can be cast and lands not played"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Dream Pillager], library: [Forest, Grizzly Bears, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, attack: [Dream Pillager]}
  - go_to: postcombat_main
  - {player: Ann, play: Forest, ruling: illegal}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
---
title: "Dreamdew Entrancer: one's own creature gives two cards"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Dreamdew Entrancer]}
  Bob: {}
script:
  - {player: Ann, cast: Dreamdew Entrancer}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Drizzt Do'Urden: it catches up with the dead creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Drizzt Do'Urden], hand: [Murder]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Murder, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Drizzt Do'Urden: {counters: {+1/+1: 3}}}}
---
title: "Druid Class: the land is as big as the number of lands"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Druid Class, Forest, Island]}
  Bob: {}
script:
  - {player: Ann, activate: Druid Class, ability: 1}
  - resolve: all
  - {player: Ann, activate: Druid Class, ability: 2}
  - resolve: all
  - {player: Ann, choose: Forest}
  - expect: {cards: {Forest: {has: [haste], power: 2, toughness: 2}}}
---
title: "Druidic Ritual: a creature and a land return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Druidic Ritual], library: [Grizzly Bears, Forest, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Druidic Ritual}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, choose: Forest}
  - expect: {zones: {Ann: {hand: [Grizzly Bears, Forest]}}}
---
title: "Dubious Challenge: each gets one creature"
mana: assumed
choices: assume
players:
  Ann: {hand: [Dubious Challenge], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Dubious Challenge, targets: [Bob]}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Hill Giant]}
  - {player: Bob, choose: Hill Giant}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}}
---
title: "Dyadrine, Synthesis Amalgam: two counters give a card and a Robot"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Dyadrine, Synthesis Amalgam", counters: {+1/+1: 1}}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}, cards: {Robot Token: {power: 2, toughness: 2}, Grizzly Bears: {power: 2, toughness: 2}}}
