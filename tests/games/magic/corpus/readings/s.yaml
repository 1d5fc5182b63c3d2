title: "Sab-Sunen, Luxa Embodied: with one counter it draws and cannot attack"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: ["Sab-Sunen, Luxa Embodied"]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - expect: {zones: {Ann: {hand: 3}}}
  - {player: Ann, attack: ["Sab-Sunen, Luxa Embodied"], ruling: illegal}
---
title: "Sage of Days: one card stays on top"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Sage of Days], library: [Forest, Island, Mountain, Plains]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: postcombat_main
  - {player: Ann, cast: Sage of Days}
  - resolve: all
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {library: [Island, Plains]}}}
---
title: "Saheeli's Directive: what is left goes to the graveyard"
mana: assumed
choices: assume
players:
  Ann: {hand: [Saheeli's Directive], library: [Sol Ring, Grizzly Bears, Island]}
  Bob: {}
script:
  - {player: Ann, cast: Saheeli's Directive, x: 2}
  - resolve: all
  - {player: Ann, choose: Sol Ring}
  - expect: {zones: {Ann: {battlefield: [Sol Ring], graveyard: [Grizzly Bears, Saheeli's Directive]}}}
---
title: "Sailors' Bane: both zones count"
choices: assume
players:
  Ann: {battlefield: [5 Island], hand: [Sailors' Bane], graveyard: [2 Lightning Bolt, Grizzly Bears], exile: [2 Divination]}
  Bob: {}
script:
  - {player: Ann, cast: Sailors' Bane}
  - resolve: all
  - expect: {cards: {Sailors' Bane: {zone: battlefield}}}
---
title: "Sakashima of a Thousand Faces: the legend rule stays off"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Isamaru, Hound of Konda"], hand: [Sakashima of a Thousand Faces]}
  Bob: {}
script:
  - {player: Ann, cast: Sakashima of a Thousand Faces}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["2 Isamaru, Hound of Konda"]}}}
---
title: "Sakashima the Impostor: it keeps its name and its way home"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sakashima the Impostor]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Sakashima the Impostor}
  - resolve: all
  - expect: {cards: {Sakashima the Impostor: {power: 6, toughness: 4}}}
  - {player: Ann, activate: Sakashima the Impostor}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {hand: [Sakashima the Impostor]}}}
---
title: "Sakashima the Impostor: it does not return from a graveyard"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sakashima the Impostor, Murder]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Sakashima the Impostor}
  - resolve: all
  - {player: Ann, activate: Sakashima the Impostor}
  - resolve: all
  - {player: Ann, cast: Murder, targets: [Sakashima the Impostor]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {graveyard: [Sakashima the Impostor, Murder]}}}
---
title: "Sanctuary Warden: a shield counter buys a card"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sanctuary Warden]}
  Bob: {}
script:
  - {player: Ann, cast: Sanctuary Warden}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}, cards: {Sanctuary Warden: {counters: {shield: 1}}}}
---
title: "Sanctum of Eternity: only a commander returns"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sanctum of Eternity, {card: "Isamaru, Hound of Konda", commander: true}, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Sanctum of Eternity, ability: 2, targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, activate: Sanctum of Eternity, ability: 2, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - {player: Ann, choose: no}
  - expect: {zones: {Ann: {battlefield: [Sanctum of Eternity, Grizzly Bears]}}}
---
title: "Sarkhan the Masterless: each Dragon deals one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Sarkhan the Masterless, 2 Shivan Dragon]}
script:
  - {player: Ann, attack: {Grizzly Bears: Sarkhan the Masterless}}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Sarkhan's Unsealing: six power deals four"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sarkhan's Unsealing], hand: [Craw Wurm, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Craw Wurm}
  - {player: Ann, choose: Bob}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: "Sarulf, Realm Eater: two counters exile up to mana value two"
mana: assumed
choices: assume
start: {step: untap}
players:
  Ann: {battlefield: [{card: "Sarulf, Realm Eater", counters: {+1/+1: 2}}, Forest]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - go_to: upkeep
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: battlefield}, "Sarulf, Realm Eater": {power: 3, toughness: 3}, Forest: {zone: battlefield}}}
---
title: "Sasaya, Orochi Ascendant: two Forests make four mana"
choices: assume
players:
  Ann: {battlefield: [Sasaya's Essence, 2 Forest], hand: [Rumbling Baloth]}
  Bob: {}
script:
  - {player: Ann, cast: Rumbling Baloth}
  - resolve: all
  - expect: {cards: {Rumbling Baloth: {zone: battlefield}}}
---
title: "Satoru Umezawa: ninjutsu gives a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Satoru Umezawa, Llanowar Elves], hand: [Ninja of the Deep Hours], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, attack: [Llanowar Elves]}
  - go_to: declare_blockers
  - {player: Ann, activate: Ninja of the Deep Hours, ability: 1}
  - resolve: all
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {hand: [Llanowar Elves, Island]}}}
---
title: "Satoru, the Infiltrator: a creature that was not cast gives a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Satoru, the Infiltrator"], hand: [Zombify, Hill Giant], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Zombify, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Savage Punch: the bonus comes before the fight"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Craw Wurm], hand: [Savage Punch]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Savage Punch, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
---
title: "Saw: only a third permanent can go"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Saw, attached_to: Grizzly Bears}, Forest]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1, graveyard: [Forest]}}}
---
title: "Saw in Half: the halves are rounded up"
mana: assumed
choices: assume
players:
  Ann: {hand: [Saw in Half]}
  Bob: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}, token: true}]}
script:
  - {player: Ann, cast: Saw in Half, targets: [Hill Giant]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 2}}}
  - expect: {cards: {Hill Giant: {power: 3, toughness: 3}}}
---
title: "Saw in Half: a creature that is exiled instead leaves nothing"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Rest in Peace], hand: [Saw in Half]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Saw in Half, targets: [Hill Giant]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Sawblade Skinripper: each sacrifice is a point of damage"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sawblade Skinripper, 2 Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: Sawblade Skinripper}
  - resolve: all
  - {player: Ann, activate: Sawblade Skinripper}
  - resolve: all
  - go_to: end
  - {player: Ann, choose: Bob}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Say Its Name: three copies call Altanak"
mana: assumed
choices: assume
players:
  Ann: {graveyard: [3 Say Its Name], library: ["Altanak, the Thrice-Called"]}
  Bob: {}
script:
  - {player: Ann, activate: Say Its Name}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 1, exile: 3}}}
---
title: "Sazh Katzroy: a Bird is found"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sazh Katzroy], library: [Grizzly Bears, Storm Crow]}
  Bob: {}
script:
  - {player: Ann, cast: Sazh Katzroy}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Storm Crow]}}}
---
title: "Sceptre of Eternal Glory: three lands need one name"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sceptre of Eternal Glory, 2 Forest, Island], hand: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Sceptre of Eternal Glory, ability: 2, ruling: illegal}
  - {player: Ann, play: Forest}
  - {player: Ann, activate: Sceptre of Eternal Glory, ability: 2}
---
title: "Scheming Symmetry: both put a card on top"
mana: assumed
choices: assume
players:
  Ann: {hand: [Scheming Symmetry], library: [Forest, Grizzly Bears]}
  Bob: {library: [Island, Hill Giant]}
script:
  - {player: Ann, cast: Scheming Symmetry, targets: [Ann, Bob]}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Bob, choose: Hill Giant}
  - expect: {zones: {Ann: {library: [Grizzly Bears, Forest]}, Bob: {library: [Hill Giant, Island]}}}
---
title: "Scholar of New Horizons: with no fewer lands the Plains goes to hand"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Scholar of New Horizons, counters: {+1/+1: 1}}], library: [Plains]}
  Bob: {}
script:
  - {player: Ann, activate: Scholar of New Horizons}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Plains]}}}
---
title: "Scourge of the Throne: a tie for the most life is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Scourge of the Throne]}
  Bob: {}
script:
  - {player: Ann, attack: [Scourge of the Throne]}
  - resolve: all
  - expect: {cards: {Scourge of the Throne: {tapped: false}}}
---
title: "Scroll of Fate: a card from hand is manifested"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Scroll of Fate], hand: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Scroll of Fate}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2, hand: 0}}}
---
title: "Scroll Rack: a short library gives what it has"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Scroll Rack], hand: [Grizzly Bears, Hill Giant], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Scroll Rack}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Hill Giant]}
  - expect: {zones: {Ann: {hand: [Forest], library: 2}}}
---
title: "Scythe Specter: the dearest discard costs life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Scythe Specter]}
  Bob: {hand: [Grizzly Bears]}
  Cy: {hand: [Craw Wurm]}
script:
  - {player: Ann, attack: {Scythe Specter: Bob}}
  - go_to: end_of_combat
  - expect: {life: {Bob: 16, Cy: 14}}
---
title: "Season of the Bold: each spell has a target of its own"
mana: assumed
choices: assume
players:
  Ann: {hand: [Season of the Bold, 2 Chaplain's Blessing]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {player: Ann, cast: Season of the Bold, modes: [3]}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - {player: Ann, choose: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Season of the Burrow: a mode can be repeated"
mana: assumed
choices: assume
players:
  Ann: {hand: [Season of the Burrow]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Season of the Burrow, targets: [Grizzly Bears, Hill Giant], modes: [1, 2, 2]}
  - resolve: all
  - expect: {zones: {Bob: {exile: 2, hand: 2}, Ann: {battlefield: 1}}}
---
title: "Season of the Burrow: the card returns indestructible"
mana: assumed
choices: assume
players:
  Ann: {hand: [Season of the Burrow], graveyard: [Llanowar Elves]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Season of the Burrow, targets: [Grizzly Bears, Llanowar Elves], modes: [2, 3]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {has: [indestructible], zone: battlefield}}, zones: {Bob: {hand: 1}}}
---
title: "Season of the Burrow: a target that is chosen twice is exiled once"
mana: assumed
choices: assume
players:
  Ann: {hand: [Season of the Burrow]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Season of the Burrow, targets: [Grizzly Bears, Grizzly Bears], modes: [2, 2]}
  - resolve: all
  - expect: {zones: {Bob: {exile: 1, hand: 2}}}
---
title: "Seasons Past: cards of different mana values return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Seasons Past], graveyard: [Forest, Lightning Bolt, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Seasons Past}
  - resolve: all
  - {player: Ann, choose: [Forest, Lightning Bolt, Grizzly Bears]}
  - expect: {zones: {Ann: {hand: 3, library: 41}}}
---
title: "Secret Invasion: the enchanted creature takes the exiled one's form"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, id: it}], hand: [Secret Invasion]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Secret Invasion, targets: [it]}
  - resolve: all
  - {player: Ann, choose: Craw Wurm}
  - expect: {cards: {it: {power: 6, toughness: 4}}, zones: {Bob: {exile: [Craw Wurm]}}}
---
title: "Secret Tunnel: the two have to share a type"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Secret Tunnel, Hill Giant, Llanowar Elves, Elvish Visionary]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: Secret Tunnel, ability: 2, targets: [Hill Giant, Llanowar Elves], ruling: illegal}
  - {player: Ann, activate: Secret Tunnel, ability: 2, targets: [Llanowar Elves, Elvish Visionary]}
  - resolve: all
  - {player: Ann, attack: [Llanowar Elves]}
  - {player: Bob, block: {Grizzly Bears: Llanowar Elves}, ruling: illegal}
---
title: "Secret Tunnel: one that has left is taken as it last was"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Secret Tunnel, Llanowar Elves, Elvish Visionary], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: Secret Tunnel, ability: 2, targets: [Llanowar Elves, Elvish Visionary], hold: true}
  - {player: Ann, cast: Lightning Bolt, targets: [Elvish Visionary]}
  - resolve: all
  - {player: Ann, attack: [Llanowar Elves]}
  - {player: Bob, block: {Grizzly Bears: Llanowar Elves}, ruling: illegal}
---
title: "See the Truth: from hand it gives one card"
mana: assumed
choices: assume
players:
  Ann: {hand: [See the Truth], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: See the Truth}
  - resolve: all
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {hand: [Island]}}}
---
title: "Seize the Spotlight: fame gives a creature and fortune a card"
mana: assumed
choices: assume
players:
  Ann: {hand: [Seize the Spotlight]}
  Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  Cy: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Seize the Spotlight}
  - resolve: all
  - {player: Bob, choose: fame}
  - {player: Cy, choose: fortune}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Treasure Token], hand: 1}}, cards: {Grizzly Bears: {tapped: false}}}
---
title: "Selvala, Heart of the Wilds: a tie for the greatest power gives no card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Selvala, Heart of the Wilds"], hand: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Selvala, Heart of the Wilds: a creature that has left is taken as it last was"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Selvala, Heart of the Wilds"], hand: [Craw Wurm, Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Craw Wurm}
  - resolve: top
  - {player: Ann, cast: Murder, targets: [Craw Wurm]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Semester's End: each returns with its kind of counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Jace Beleren], hand: [Semester's End]}
  Bob: {}
script:
  - {player: Ann, cast: Semester's End, targets: [Grizzly Bears, Jace Beleren]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}, Jace Beleren: {counters: {loyalty: 4}}}}
---
title: "Sentinel Tower: each spell deals one more"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sentinel Tower], hand: [2 Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Chaplain's Blessing}
  - {player: Ann, choose: Bob}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - {player: Ann, choose: Bob}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Senu, Keen-Eyed Protector: it joins an unblocked legend"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Isamaru, Hound of Konda"], exile: ["Senu, Keen-Eyed Protector"]}
  Bob: {}
script:
  - {player: Ann, attack: ["Isamaru, Hound of Konda"]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 16}}
---
title: "Serra Avenger: it waits for the fourth turn"
mana: assumed
choices: assume
start: {turn: 5}
players:
  Ann: {hand: [Serra Avenger]}
  Bob: {}
script:
  - {player: Ann, cast: Serra Avenger, ruling: illegal}
  - go_to: {turn: 7, step: precombat_main}
  - {player: Ann, cast: Serra Avenger}
  - resolve: all
  - expect: {cards: {Serra Avenger: {zone: battlefield}}}
---
title: "Sewer Nemesis: the chosen player mills"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sewer Nemesis], hand: [Chaplain's Blessing], graveyard: [Forest]}
  Bob: {}
script:
  - {player: Ann, choose: Ann}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {cards: {Sewer Nemesis: {power: 3, toughness: 3}}}
---
title: "Shadow of Mortality: the life that is missing is taken off"
choices: assume
players:
  Ann: {battlefield: [3 Swamp], life: 8, hand: [Shadow of Mortality]}
  Bob: {}
script:
  - {player: Ann, cast: Shadow of Mortality}
  - resolve: all
  - expect: {cards: {Shadow of Mortality: {zone: battlefield}}}
---
title: "Shadow of Mortality: one too many, and it cannot be paid"
choices: assume
players:
  Ann: {battlefield: [3 Swamp], life: 9, hand: [Shadow of Mortality]}
  Bob: {}
script:
  - {player: Ann, cast: Shadow of Mortality, ruling: illegal}
---
title: "Shadow of the Goblin: only what is not from hand counts"
mana: assumed
choices: assume
start: {step: postcombat_main}
players:
  Ann: {battlefield: [Shadow of the Goblin, Crucible of Worlds, Exploration], hand: [Forest], graveyard: [Island, Think Twice]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - {player: Ann, play: Island}
  - resolve: all
  - {player: Ann, cast: Think Twice, using: flashback}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Shadow of the Grave: a cycled card returns and an old one stays"
mana: assumed
choices: assume
players:
  Ann: {hand: [Shadow of the Grave, Drifting Meadow], graveyard: [Grizzly Bears], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Drifting Meadow}
  - resolve: all
  - {player: Ann, cast: Shadow of the Grave}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Forest, Drifting Meadow]}}}
---
title: "Shadow Urchin: each counter exiles a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Shadow Urchin, {card: Grizzly Bears, counters: {+1/+1: 2}}], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {exile: 2}}}
---
title: "Shadowgrange Archfiend: the biggest sacrifice sets the life"
mana: assumed
choices: assume
players:
  Ann: {hand: [Shadowgrange Archfiend]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
  Cy: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Shadowgrange Archfiend}
  - resolve: all
  - expect: {life: {Ann: 26}, zones: {Bob: {battlefield: [Grizzly Bears]}}}
---
title: "Shadows' Verdict: battlefield and graveyards alike"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Shadows' Verdict], graveyard: [Lightning Bolt]}
  Bob: {battlefield: [Hill Giant], graveyard: [Grizzly Bears]}
script:
  - {player: Ann, cast: Shadows' Verdict}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: exile}, Grizzly Bears: {zone: exile}, Hill Giant: {zone: battlefield}, Lightning Bolt: {zone: graveyard}}}
---
title: "Shaman of Forgotten Ways: life becomes the number of creatures"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Shaman of Forgotten Ways, Craw Wurm]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: Shaman of Forgotten Ways, ability: 2}
  - resolve: all
  - expect: {life: {Ann: 2, Bob: 1}}
---
title: "Sharae of Numbing Depths: its own tapping draws"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sharae of Numbing Depths]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Sharae of Numbing Depths}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Shark Shredder, Killer Clone: the creature joins the regular damage step"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Shark Shredder, Killer Clone"]}
  Bob: {graveyard: [Grizzly Bears]}
script:
  - {player: Ann, attack: ["Shark Shredder, Killer Clone"]}
  - go_to: end_of_combat
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {controller: Ann}}, life: {Bob: 14}}
---
title: "Shatterskull Smashing: at six, twelve damage is divided"
mana: assumed
choices: assume
players:
  Ann: {hand: [Shatterskull Smashing]}
  Bob: {battlefield: [Craw Wurm, Colossal Dreadmaw]}
script:
  - {player: Ann, cast: Shatterskull Smashing, targets: [Craw Wurm, Colossal Dreadmaw], x: 6, divide: [4, 8]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}}
---
title: "Shay Cormac: protection is lost"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Shay Cormac], hand: [Swords to Plowshares]}
  Bob: {battlefield: [Black Knight]}
script:
  - {player: Ann, cast: Swords to Plowshares, targets: [Black Knight], ruling: illegal}
  - {player: Ann, activate: Shay Cormac}
  - resolve: all
  - {player: Ann, cast: Swords to Plowshares, targets: [Black Knight]}
  - resolve: all
  - expect: {cards: {Black Knight: {zone: exile}}}
---
title: "Sheriff of Safe Passage: one counter and one for each other creature"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Hill Giant], hand: [Sheriff of Safe Passage]}
  Bob: {}
script:
  - {player: Ann, cast: Sheriff of Safe Passage}
  - resolve: all
  - expect: {cards: {Sheriff of Safe Passage: {power: 3, toughness: 3}}}
---
title: "Shield of Kaldra: it protects itself and the Sword"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Shield of Kaldra, Sword of Kaldra]}
  Bob: {}
script:
  - expect: {cards: {Shield of Kaldra: {has: [indestructible]}, Sword of Kaldra: {has: [indestructible]}}}
---
title: "Shirei, Shizo's Caretaker: the creature returns if Shirei stayed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Shirei, Shizo's Caretaker", Llanowar Elves], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: battlefield}}}
---
title: "Shirei, Shizo's Caretaker: nothing returns once Shirei has left"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Shirei, Shizo's Caretaker", Llanowar Elves], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: ["Shirei, Shizo's Caretaker"]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: graveyard}}}
---
title: "Shoot the Sheriff: a Rogue is safe"
mana: assumed
choices: assume
players:
  Ann: {hand: [Shoot the Sheriff]}
  Bob: {battlefield: [Grizzly Bears, Faerie Miscreant]}
script:
  - {player: Ann, cast: Shoot the Sheriff, targets: [Faerie Miscreant], ruling: illegal}
  - {player: Ann, cast: Shoot the Sheriff, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Showdown of the Skalds: each spell gives a counter"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [Grizzly Bears, {card: Showdown of the Skalds, counters: {lore: 1}}], hand: [2 Chaplain's Blessing]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}}}
---
title: "Shredder's Armor: it is equipped once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Shredder's Armor, Grizzly Bears, 2 Darksteel Relic]}
  Bob: {}
script:
  - {player: Ann, activate: Shredder's Armor, targets: [Grizzly Bears], paying: [Darksteel Relic]}
  - resolve: all
  - {player: Ann, activate: Shredder's Armor, targets: [Grizzly Bears], paying: [Darksteel Relic], ruling: illegal}
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 3}}}
---
title: "Sidequest: Play Blitzball: six combat damage transforms it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Sidequest: Play Blitzball", Craw Wurm]}
  Bob: {}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Ann, attack: [Craw Wurm]}
  - go_to: end_of_combat
  - resolve: all
  - expect: {cards: {"World Champion, Celestial Weapon": {zone: battlefield}}}
---
title: "Sidisi, Regent of the Mire: the card costs one more than the sacrifice"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Sidisi, Regent of the Mire", Llanowar Elves], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: "Sidisi, Regent of the Mire", targets: [Hill Giant], x: 1, ruling: illegal}
  - {player: Ann, activate: "Sidisi, Regent of the Mire", targets: [Grizzly Bears], x: 1}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Llanowar Elves: {zone: graveyard}}}
---
title: "Sigarda's Vanguard: creatures of different powers gain double strike"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Sigarda's Vanguard]}
  Bob: {}
script:
  - {player: Ann, cast: Sigarda's Vanguard}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Sigarda's Vanguard]}
  - expect: {cards: {Grizzly Bears: {has: [double strike]}}}
---
title: "Sigil Captain: only a 1/1 grows"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sigil Captain], hand: [Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {counters: {+1/+1: 2}}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Silver-Fur Master: ninjutsu is cheaper"
choices: assume
players:
  Ann: {battlefield: [Silver-Fur Master, Island], hand: [Ninja of the Deep Hours]}
  Bob: {}
script:
  - {player: Ann, attack: [Silver-Fur Master]}
  - go_to: declare_blockers
  - {player: Ann, activate: Ninja of the Deep Hours}
  - resolve: all
  - expect: {cards: {Ninja of the Deep Hours: {zone: battlefield}}}
---
title: "Silverquill, the Disputant: a sacrifice copies the spell"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Silverquill, the Disputant", Llanowar Elves], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], using: casualty, paying: [Llanowar Elves]}
  - resolve: all
  - expect: {life: {Bob: 14}, cards: {Llanowar Elves: {zone: graveyard}}}
---
title: "Simic Manipulator: the counters removed are the limit"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Simic Manipulator, counters: {+1/+1: 2}}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, activate: Simic Manipulator, targets: [Hill Giant], x: 2, ruling: illegal}
  - {player: Ann, activate: Simic Manipulator, targets: [Grizzly Bears], x: 2}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
---
title: "Sin Prodder: the opponent who bins the card takes the damage"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Sin Prodder], library: [Hill Giant]}
  Bob: {}
  Cy: {}
script:
  - resolve: all
  - {player: Bob, choose: no}
  - {player: Cy, choose: yes}
  - expect: {life: {Cy: 16, Bob: 20}, zones: {Ann: {graveyard: [Hill Giant]}}}
---
title: "Sin, Unending Cataclysm: each counter removed gives two"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Sin, Unending Cataclysm"]}
  Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
script:
  - {player: Ann, cast: "Sin, Unending Cataclysm"}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {"Sin, Unending Cataclysm": {counters: {+1/+1: 4}}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Sister of Silence: it counters an instant"
mana: assumed
choices: assume
players:
  Ann: {hand: [Lightning Bolt]}
  Bob: {hand: [Sister of Silence]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - {player: Bob, cast: Sister of Silence}
  - resolve: all
  - expect: {life: {Bob: 20}}
---
title: "Sita Varma, Masked Racer: the others take its power"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Sita Varma, Masked Racer", Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, activate: "Sita Varma, Masked Racer", x: 3}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {power: 5, toughness: 5}}}
---
title: "Sivriss, Nightmare Speaker: each opponent decides on a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Sivriss, Nightmare Speaker", Llanowar Elves], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, activate: "Sivriss, Nightmare Speaker"}
  - resolve: all
  - {player: Bob, choose: yes}
  - {player: Cy, choose: no}
  - expect: {life: {Bob: 17}, zones: {Ann: {hand: [Hill Giant]}}}
---
title: "Skanos Dragonheart: a Dragon card counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Skanos Dragonheart], graveyard: [Shivan Dragon]}
  Bob: {}
script:
  - {player: Ann, attack: [Skanos Dragonheart]}
  - resolve: all
  - expect: {cards: {Skanos Dragonheart: {power: 9, toughness: 9}}}
---
title: "Skemfar Shadowsage: it counts the largest tribe"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [3 Grizzly Bears, Llanowar Elves], hand: [Skemfar Shadowsage]}
  Bob: {}
script:
  - {player: Ann, cast: Skemfar Shadowsage}
  - resolve: all
  - {player: Ann, choose: 1}
  - expect: {life: {Bob: 17}}
---
title: "Skrelv, Defector Mite: the colour can neither target nor block"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Skrelv, Defector Mite", Grizzly Bears]}
  Bob: {battlefield: [Hill Giant], hand: [Lightning Bolt]}
script:
  - {player: Ann, activate: "Skrelv, Defector Mite", targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: red}
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, cast: Lightning Bolt, targets: [Grizzly Bears], ruling: illegal}
  - {player: Bob, block: {Hill Giant: Grizzly Bears}, ruling: illegal}
---
title: "Skullcage: three cards are safe and five are not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Skullcage]}
  Bob: {hand: [4 Forest]}
script:
  - go_to: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {life: {Bob: 20}}
  - go_to: {turn: 4, step: upkeep}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Sky Hussar: a white and a blue creature pay"
mana: assumed
choices: assume
start: {step: upkeep}
players:
  Ann: {battlefield: [Savannah Lions, Wind Drake], hand: [Sky Hussar]}
  Bob: {}
script:
  - {player: Ann, activate: Sky Hussar}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}, cards: {Wind Drake: {tapped: true}}}
---
title: "Skyblade's Boon: it returns from the graveyard"
mana: assumed
choices: assume
players:
  Ann: {graveyard: [Skyblade's Boon]}
  Bob: {}
script:
  - {player: Ann, activate: Skyblade's Boon}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Skyblade's Boon]}}}
---
title: "Skyfire Kirin: the mana values have to match"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Skyfire Kirin], hand: [Glacial Ray]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Glacial Ray, targets: [Bob]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}, Hill Giant: {controller: Bob}}}
---
title: "Skyserpent Seeker: two lands arrive"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Skyserpent Seeker], library: [Forest, Grizzly Bears, Island]}
  Bob: {}
script:
  - {player: Ann, activate: Skyserpent Seeker}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Skyserpent Seeker, Forest, Island], library: [Grizzly Bears]}}}
---
title: "Slime Against Humanity: copies in exile and graveyard count"
mana: assumed
choices: assume
players:
  Ann: {hand: [Slime Against Humanity], graveyard: [Slime Against Humanity], exile: [Slime Against Humanity]}
  Bob: {}
script:
  - {player: Ann, cast: Slime Against Humanity}
  - resolve: all
  - expect: {cards: {Ooze Token: {power: 4, toughness: 4}}}
---
title: "Slinn Voda, the Rising Deep: sea creatures stay"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Slinn Voda, the Rising Deep"]}
  Bob: {battlefield: [Grizzly Bears, Coral Merfolk]}
script:
  - {player: Ann, cast: "Slinn Voda, the Rising Deep", kicker: 1}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Coral Merfolk]}}, cards: {"Slinn Voda, the Rising Deep": {zone: battlefield}}}
---
title: "Smoldering Stagecoach: the next instant cascades"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Smoldering Stagecoach, Hill Giant], hand: [Murder], library: [Grizzly Bears]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, activate: Smoldering Stagecoach}
  - resolve: all
  - {player: Ann, attack: [Smoldering Stagecoach]}
  - resolve: all
  - {player: Ann, cast: Murder, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Snort: only an opponent who wheels is hurt"
mana: assumed
choices: assume
players:
  Ann: {hand: [Snort]}
  Bob: {hand: [Forest]}
  Cy: {}
script:
  - {player: Ann, cast: Snort}
  - resolve: all
  - {player: Cy, choose: no}
  - expect: {life: {Bob: 15, Cy: 20, Ann: 20}, zones: {Bob: {hand: 5}}}
---
title: "Soldevi Adnate: the mana value becomes black mana"
choices: assume
players:
  Ann: {battlefield: [Soldevi Adnate, Scathe Zombies], hand: [Mind Rot]}
  Bob: {}
script:
  - {player: Ann, activate: Soldevi Adnate, paying: [Scathe Zombies]}
  - {player: Ann, cast: Mind Rot, targets: [Bob]}
  - expect: {stack: [Mind Rot]}
---
title: "Soldevi Sentry: the card comes only when it regenerates"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Soldevi Sentry], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: Soldevi Sentry, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Bob: {hand: 0}}}
  - {player: Ann, cast: Lightning Bolt, targets: [Soldevi Sentry]}
  - resolve: all
  - expect: {zones: {Bob: {hand: 1}}, cards: {Soldevi Sentry: {tapped: true}}}
---
title: "Solitary Sanctuary: its own tapping gives a counter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Llanowar Elves], hand: [Solitary Sanctuary]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Solitary Sanctuary}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {counters: {+1/+1: 1}}}}
---
title: "Sorceress's Schemes: an exiled card needs flashback"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sorceress's Schemes], exile: [Think Twice, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Sorceress's Schemes, targets: [Lightning Bolt], ruling: illegal}
  - {player: Ann, cast: Sorceress's Schemes, targets: [Think Twice]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Think Twice]}}}
---
title: "Sorin of House Markov: another white permanent gives lifelink"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Sorin, Ravenous Neonate", counters: {loyalty: 7}}, Elite Vanguard]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: "Sorin, Ravenous Neonate", loyalty: -6, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [lifelink], controller: Ann}}}
---
title: "Sorin, Lord of Innistrad: what is destroyed changes sides"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Sorin, Lord of Innistrad", counters: {loyalty: 7}}]}
  Bob: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - {player: Ann, activate: "Sorin, Lord of Innistrad", loyalty: -6, targets: [Grizzly Bears, Jace Beleren]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Sorin, Lord of Innistrad", Grizzly Bears, Jace Beleren]}}}
---
title: "Soul Diviner: a loyalty counter will do"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Soul Diviner, Jace Beleren]}
  Bob: {}
script:
  - {player: Ann, activate: Soul Diviner}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}, cards: {Jace Beleren: {counters: {loyalty: 2}}}}
---
title: "Soul Immolation: X is at most the greatest toughness"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Hill Giant], hand: [Soul Immolation]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Soul Immolation, x: 4, ruling: illegal}
  - {player: Ann, cast: Soul Immolation, x: 2}
  - resolve: all
  - expect: {life: {Bob: 18}, cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {power: 1, toughness: 1}}}
---
title: "Soul Separator: the Zombie has the card's size"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Soul Separator], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - {player: Ann, activate: Soul Separator, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Zombie Token: {power: 6, toughness: 4}}, zones: {Ann: {battlefield: 2}}}
---
title: "Soulfire Eruption: each target takes its own card"
mana: assumed
choices: assume
players:
  Ann: {hand: [Soulfire Eruption], library: [Hill Giant, Grizzly Bears]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Soulfire Eruption, targets: [Bob, Llanowar Elves]}
  - resolve: all
  - expect: {life: {Bob: 16}, cards: {Llanowar Elves: {zone: graveyard}}}
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
---
title: "Sovereign Okinec Ahau: the gap is added again"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sovereign Okinec Ahau, {card: Grizzly Bears, counters: {+1/+1: 2}}]}
  Bob: {}
script:
  - {player: Ann, attack: [Sovereign Okinec Ahau]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 4}}, Sovereign Okinec Ahau: {power: 3, toughness: 4}}}
---
title: "Specter of Mortality: two cards shrink the others by two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Specter of Mortality], graveyard: [2 Llanowar Elves]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Specter of Mortality}
  - resolve: all
  - {player: Ann, choose: [Llanowar Elves, Llanowar Elves]}
  - expect: {zones: {Bob: {battlefield: [Hill Giant]}}, cards: {Hill Giant: {power: 1, toughness: 1}}}
---
title: "Spell Stutter: each Faerie adds one"
choices: assume
players:
  Ann: {battlefield: [2 Island, Faerie Miscreant], hand: [Spell Stutter]}
  Bob: {battlefield: [3 Mountain], hand: [Lightning Bolt]}
script:
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - {player: Ann, cast: Spell Stutter, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {life: {Ann: 20}}
---
title: "Spellpyre Phoenix: two cyclings bring it back"
mana: assumed
choices: assume
players:
  Ann: {hand: [2 Lonely Sandbar], graveyard: [Spellpyre Phoenix]}
  Bob: {}
script:
  - {player: Ann, activate: Lonely Sandbar}
  - resolve: all
  - {player: Ann, activate: Lonely Sandbar}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Spellpyre Phoenix: {zone: hand}}}
---
title: "Spelunking: its player applies it last"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Spelunking], hand: [Azorius Guildgate]}
  Bob: {}
script:
  - {player: Ann, play: Azorius Guildgate}
  - {player: Ann, choose: Azorius Guildgate}
  - expect: {cards: {Azorius Guildgate: {tapped: false}}}
---
title: "Sphinx's Tutelage: it goes on while two share a colour"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Sphinx's Tutelage], hand: [Reach Through Mists]}
  Bob: {library: [Grizzly Bears, Llanowar Elves, Lightning Bolt, Forest, Island]}
script:
  - {player: Ann, cast: Reach Through Mists}
  - resolve: all
  - expect: {zones: {Bob: {library: [Island]}}}
---
title: "Spider-Man 2099: a land from the graveyard counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Spider-Man 2099, Crucible of Worlds], graveyard: [Forest]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - go_to: end
  - {player: Ann, choose: Bob}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Spider-Man 2099: a land from the hand does not"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Spider-Man 2099], hand: [Forest]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - go_to: end
  - resolve: all
  - expect: {life: {Bob: 20}}
---
title: "Spider-Punk: nothing is countered"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Spider-Punk], hand: [Lightning Bolt]}
  Bob: {hand: [Cancel]}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - {player: Bob, cast: Cancel, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Spider-Sense: it counters a trigger but no creature spell"
mana: assumed
choices: assume
players:
  Ann: {hand: [Spider-Sense, Elvish Visionary]}
  Bob: {}
script:
  - {player: Ann, cast: Elvish Visionary}
  - {player: Ann, cast: Spider-Sense, targets: [Elvish Visionary], ruling: illegal}
  - resolve: top
  - {player: Ann, cast: Spider-Sense, targets: [Elvish Visionary]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 0}}}
---
title: "Spider-Verse: one copy a turn, and it has haste"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Spider-Verse, Future Sight], library: [Grizzly Bears, Hill Giant, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Hill Giant}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}}
  - {player: Ann, attack: [Grizzly Bears Token]}
---
title: "Spiders-Man, Heroic Horde: web-slinging gives life and Spiders"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, tapped: true}], hand: ["Spiders-Man, Heroic Horde"]}
  Bob: {}
script:
  - {player: Ann, cast: "Spiders-Man, Heroic Horde", using: web-slinging}
  - resolve: all
  - expect: {life: {Ann: 23}, zones: {Ann: {battlefield: 3}}}
---
title: "Spinerock Tyrant: both spells have wither"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Spinerock Tyrant], hand: [Shock]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {player: Ann, cast: Shock, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: {cards: {Colossal Dreadmaw: {power: 2, toughness: 2}}}
---
title: "Spinneret and Spiderling: four damage exiles a card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Spinneret and Spiderling, counters: {+1/+1: 3}}]}
  Bob: {}
script:
  - {player: Ann, attack: [Spinneret and Spiderling]}
  - go_to: end_of_combat
  - expect: {zones: {Ann: {exile: 1}}}
---
title: "Spiteful Repossession: the gap in lands is damage and Treasures"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forest], hand: [Spiteful Repossession]}
  Bob: {battlefield: [3 Island]}
  Cy: {}
script:
  - {player: Ann, cast: Spiteful Repossession}
  - resolve: all
  - expect: {life: {Bob: 18, Cy: 20}, zones: {Ann: {battlefield: 3}}}
---
title: "Split the Party: the caster picks two of three"
mana: assumed
choices: assume
players:
  Ann: {hand: [Split the Party]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves, Craw Wurm]}
script:
  - {player: Ann, cast: Split the Party, targets: [Bob]}
  - resolve: all
  - {player: Ann, choose: [Craw Wurm, Llanowar Elves]}
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears]}}}
---
title: "Sporogenic Infection: the enchanted creature is spared"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sporogenic Infection]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {player: Ann, cast: Sporogenic Infection, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears]}}}
---
title: "Springheart Nantuko: unattached, it makes an Insect"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Springheart Nantuko], hand: [Forest]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Springheart Nantuko, Forest, Insect Token]}}}
---
title: "Springheart Nantuko: attached, it makes a copy"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Springheart Nantuko, attached_to: Grizzly Bears}], hand: [Forest]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Springheart Nantuko, Forest, 2 Grizzly Bears]}}}
---
title: "Spry and Mighty: the gap in power is X"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Craw Wurm], hand: [Spry and Mighty]}
  Bob: {}
script:
  - {player: Ann, cast: Spry and Mighty}
  - resolve: all
  - expect: {zones: {Ann: {hand: 4}}, cards: {Grizzly Bears: {has: [trample], power: 6, toughness: 6}}}
---
title: "Squandered Resources: the land gives its own colour"
choices: assume
players:
  Ann: {battlefield: [Squandered Resources, {card: Mountain, tapped: true}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: Squandered Resources}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Stalwart Successor: each creature gets one more, once a turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Stalwart Successor, Grizzly Bears], hand: [2 Basri's Solidarity]}
  Bob: {}
script:
  - {player: Ann, cast: Basri's Solidarity}
  - resolve: all
  - {player: Ann, cast: Basri's Solidarity}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 3}}, Stalwart Successor: {counters: {+1/+1: 3}}}}
---
title: "Stalwart Successor: entering with counters counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Stalwart Successor], hand: [Spike Feeder]}
  Bob: {}
script:
  - {player: Ann, cast: Spike Feeder}
  - resolve: all
  - expect: {cards: {Spike Feeder: {counters: {+1/+1: 3}}}}
---
title: "Starfall Invocation: only a creature that it destroyed returns"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Starfall Invocation], graveyard: [Hill Giant]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {player: Ann, cast: Starfall Invocation, using: gift}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears]}, Bob: {battlefield: 0}}}
---
title: "Stargaze: X of twice X are kept"
mana: assumed
choices: assume
players:
  Ann: {hand: [Stargaze], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Stargaze, x: 1}
  - resolve: all
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {hand: [Island], graveyard: [Forest, Stargaze]}}, life: {Ann: 19}}
---
title: "Starting Town: it is untapped on a third turn"
mana: assumed
choices: assume
start: {turn: 5}
players:
  Ann: {hand: [2 Starting Town]}
  Bob: {}
script:
  - {player: Ann, play: Starting Town}
  - expect: {cards: {Starting Town: {tapped: false}}}
---
title: "Starting Town: it is tapped on a fourth turn"
mana: assumed
choices: assume
start: {turn: 5}
players:
  Ann: {hand: [Starting Town]}
  Bob: {}
script:
  - go_to: {turn: 7, step: precombat_main}
  - {player: Ann, play: Starting Town}
  - expect: {cards: {Starting Town: {tapped: true}}}
---
title: "Starving Revenant: a card left on top is drawn for three life"
mana: assumed
choices: assume
players:
  Ann: {hand: [Starving Revenant], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, cast: Starving Revenant}
  - resolve: all
  - {player: Ann, choose: Forest}
  - expect: {zones: {Ann: {hand: [Island]}}, life: {Ann: 17}}
---
title: "Steamcore Scholar: a flier is discard enough"
mana: assumed
choices: assume
players:
  Ann: {hand: [Steamcore Scholar], library: [Serra Angel, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Steamcore Scholar}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Forest]}}}
---
title: "Steel Exemplar: one colour gives the counters"
choices: assume
players:
  Ann: {battlefield: [5 Forest], hand: [Steel Exemplar]}
  Bob: {}
script:
  - {player: Ann, cast: Steel Exemplar}
  - resolve: all
  - expect: {cards: {Steel Exemplar: {counters: {+1/+1: 2}}}}
---
title: "Steel Exemplar: two do not"
choices: assume
players:
  Ann: {battlefield: [4 Forest, Island], hand: [Steel Exemplar]}
  Bob: {}
script:
  - {player: Ann, cast: Steel Exemplar}
  - resolve: all
  - expect: {cards: {Steel Exemplar: {power: 4, toughness: 4}}}
---
title: "Steel Hellkite: only the damaged player's permanents go"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Steel Hellkite, Iron Myr]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, attack: [Steel Hellkite]}
  - go_to: postcombat_main
  - {player: Ann, activate: Steel Hellkite, ability: 2, x: 2}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Hill Giant]}}, cards: {Iron Myr: {zone: battlefield}}}
---
title: "Steel Hellkite: with no damage dealt it does nothing"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Steel Hellkite]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, activate: Steel Hellkite, ability: 2, x: 2}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Steer Clear: a Mount makes it four"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Gila Courser], hand: [Steer Clear]}
script:
  - {player: Ann, attack: [Craw Wurm]}
  - {player: Bob, cast: Steer Clear, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
---
title: "Stick Together: only a party stays"
mana: assumed
choices: assume
players:
  Ann: {hand: [Stick Together]}
  Bob: {battlefield: [Grizzly Bears, Prodigal Sorcerer]}
script:
  - {player: Ann, cast: Stick Together}
  - resolve: all
  - {player: Bob, choose: Prodigal Sorcerer}
  - expect: {zones: {Bob: {battlefield: [Prodigal Sorcerer]}}}
---
title: "Sting, the Glinting Dagger: a Goblin blocker gives first strike"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: "Sting, the Glinting Dagger", attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Raging Goblin]}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Raging Goblin: Grizzly Bears}}
  - expect: {cards: {Grizzly Bears: {has: [first strike]}}}
---
title: "Stinging Study: of two commanders, one is picked"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Stinging Study], command: ["Thrasios, Triton Hero"]}
  Bob: {}
script:
  - {player: Ann, cast: Stinging Study}
  - resolve: all
  - {player: Ann, choose: "Thrasios, Triton Hero"}
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Storm, Windrider: the target gains flying"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Storm, Windrider", Grizzly Bears, Llanowar Elves], hand: [Giant Growth]}
  Bob: {}
script:
  - {player: Ann, cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {has: [flying], power: 5, toughness: 5}}}
---
title: "Strategic Betrayal: a creature and the graveyard go"
mana: assumed
choices: assume
players:
  Ann: {hand: [Strategic Betrayal]}
  Bob: {battlefield: [Grizzly Bears], graveyard: [Lightning Bolt]}
script:
  - {player: Ann, cast: Strategic Betrayal, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Bob: {exile: [Grizzly Bears, Lightning Bolt]}}}
---
title: "Strength of the Tajuru: each kick is another target"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Strength of the Tajuru]}
  Bob: {}
script:
  - {player: Ann, cast: Strength of the Tajuru, targets: [Grizzly Bears, Llanowar Elves], x: 2, kicker: 1}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}, Llanowar Elves: {counters: {+1/+1: 2}}}}
---
title: "Stridehangar Automaton: only artifact tokens bring a Thopter"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Stridehangar Automaton], hand: [Raise the Alarm, Strike It Rich]}
  Bob: {}
script:
  - {player: Ann, cast: Raise the Alarm}
  - resolve: all
  - {player: Ann, cast: Strike It Rich}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 5}}, cards: {Thopter Token: {power: 2, toughness: 2}}}
---
title: "Strixhaven Stadium: the tenth counter ends the game"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Strixhaven Stadium, counters: {point: 9}}, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {lost: [Bob]}
---
title: "Sudden Reclamation: one of each comes back"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sudden Reclamation], library: [Grizzly Bears, Forest, Lightning Bolt, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Sudden Reclamation}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Grizzly Bears, Forest]}}}
---
title: "Summon: Anima: the last chapter takes a creature and life"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: "Summon: Anima", counters: {lore: 3}}]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - go_to: precombat_main
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}}, life: {Bob: 17}}
---
title: "Summon: Brynhildr: the card waits for a turn with a lore counter"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Summon: Brynhildr"], library: [Lightning Bolt, 3 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: "Summon: Brynhildr"}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
  - go_to: {turn: 3, step: upkeep}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Summon: Brynhildr: the first lore counter counts"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Summon: Brynhildr"], library: [Lightning Bolt, 3 Forest]}
  Bob: {}
script:
  - {player: Ann, cast: "Summon: Brynhildr"}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Summon: Fat Chocobo: the first chapter makes a Bird"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Summon: Fat Chocobo"]}
  Bob: {}
script:
  - {player: Ann, cast: "Summon: Fat Chocobo"}
  - resolve: all
  - expect: {cards: {Bird Token: {power: 2, toughness: 2}}}
---
title: "Summon: G.F. Cerberus: the last chapter copies twice"
mana: assumed
choices: assume
start: {step: draw}
players:
  Ann: {battlefield: [{card: "Summon: G.F. Cerberus", counters: {lore: 2}}], hand: [Chaplain's Blessing]}
  Bob: {}
script:
  - go_to: precombat_main
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {life: {Ann: 35}}
---
title: "Summon: Primal Odin: the first chapter destroys"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Summon: Primal Odin"]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: "Summon: Primal Odin"}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Summoner's Grimoire: an enchantment creature enters attacking"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Summoner's Grimoire, attached_to: Grizzly Bears}], hand: [Nyxborn Colossus]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {life: {Bob: 12}}
---
title: "Sunbird Standard: one mana of each colour of its materials"
choices: assume
players:
  Ann: {battlefield: [{card: Sunbird Standard, tapped: true}, 5 Plains], hand: [Lightning Bolt, Giant Growth, Opt], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: Sunbird Standard, ability: 2, paying: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - {player: Ann, cast: Opt, ruling: illegal}
  - {player: Ann, activate: Sunbird Effigy}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Giant Growth, targets: [Sunbird Effigy]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Sunder the Gateway: the new token transforms"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sunder the Gateway]}
  Bob: {}
script:
  - {player: Ann, cast: Sunder the Gateway, modes: [2]}
  - resolve: all
  - expect: {cards: {Phyrexian Token: {power: 2, toughness: 2}}}
---
title: "Sunforger: it has to be attached"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Sunforger, attached_to: Grizzly Bears}], library: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, activate: Sunforger, ability: 1}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 17}, cards: {Grizzly Bears: {power: 2, toughness: 2}}}
  - {player: Ann, activate: Sunforger, ability: 1, ruling: illegal}
---
title: "Super-Adaptoid: it takes each keyword that it lacks"
mana: assumed
choices: assume
players:
  Ann: {hand: [Super-Adaptoid]}
  Bob: {battlefield: [Serra Angel]}
script:
  - {player: Ann, cast: Super-Adaptoid}
  - resolve: all
  - expect: {cards: {Super-Adaptoid: {has: [vigilance, flying]}}}
---
title: "Surge of Brilliance: only the flashback spell counts"
mana: assumed
choices: assume
players:
  Ann: {hand: [Surge of Brilliance], graveyard: [Think Twice]}
  Bob: {}
script:
  - {player: Ann, cast: Think Twice, using: flashback}
  - resolve: all
  - {player: Ann, cast: Surge of Brilliance}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}}}
---
title: "Surtland Flinger: a Giant deals double"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Surtland Flinger, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, attack: [Surtland Flinger]}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 14}}
---
title: "Surveyor's Scope: only a player two lands ahead counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Surveyor's Scope], library: [3 Forest]}
  Bob: {battlefield: [2 Island]}
  Cy: {battlefield: [Island]}
script:
  - {player: Ann, activate: Surveyor's Scope}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Forest]}}}
---
title: "Suspend Aggression: each owner has until the end of their own next turn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Suspend Aggression], library: [Chaplain's Blessing, 4 Forest]}
  Bob: {battlefield: [Ambush Viper]}
script:
  - {player: Ann, cast: Suspend Aggression, targets: [Ambush Viper]}
  - resolve: all
  - go_to: {turn: 3, step: precombat_main}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - pass: Ann
  - {player: Bob, cast: Ambush Viper, ruling: illegal}
  - expect: {life: {Ann: 25}}
---
title: "Suspend Aggression: the opponent casts the permanent again"
mana: assumed
choices: assume
players:
  Ann: {hand: [Suspend Aggression], library: [Chaplain's Blessing, 4 Forest]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Suspend Aggression, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, cast: Grizzly Bears}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Svella, Ice Shaper: it makes a mana rock"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Svella, Ice Shaper"]}
  Bob: {}
script:
  - {player: Ann, activate: "Svella, Ice Shaper", ability: 1}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: ["Svella, Ice Shaper", Icy Manalith]}}}
---
title: "Swashbuckler Extraordinaire: each Treasure is a target"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Swashbuckler Extraordinaire, Treasure Token]}
  Bob: {}
script:
  - {player: Ann, attack: [Swashbuckler Extraordinaire]}
  - resolve: all
  - {player: Ann, choose: Treasure Token}
  - {player: Ann, choose: Swashbuckler Extraordinaire}
  - expect: {cards: {Swashbuckler Extraordinaire: {has: [double strike]}}}
---
title: "Swat Away: it is cheaper while its player is attacked"
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], library: [Forest]}
  Bob: {battlefield: [2 Island], hand: [Swat Away]}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, cast: Swat Away, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, choose: 1}
  - expect: {zones: {Ann: {library: [Grizzly Bears, Forest]}}}
---
title: "Swooping Pteranodon: a land is chosen at the end step"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Forest], hand: [Swooping Pteranodon]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Swooping Pteranodon}
  - resolve: all
  - expect: {cards: {Hill Giant: {controller: Ann}}}
  - go_to: end
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: "Sword of Hearth and Home: the creature and the land enter together"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: Sword of Hearth and Home, attached_to: Grizzly Bears}, {card: Hill Giant, tapped: true}], library: [Forest]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - {player: Ann, choose: Hill Giant}
  - expect: {cards: {Hill Giant: {tapped: false}, Forest: {zone: battlefield}}}
---
title: "Sylvan Offering: two opponents may be chosen"
mana: assumed
choices: assume
players:
  Ann: {hand: [Sylvan Offering]}
  Bob: {}
  Cy: {}
script:
  - {player: Ann, cast: Sylvan Offering, x: 2}
  - resolve: all
  - {player: Ann, choose: Bob}
  - {player: Ann, choose: Cy}
  - expect: {zones: {Ann: {battlefield: 3}, Bob: {battlefield: 1}, Cy: {battlefield: 2}}}
---
title: "Symbiote Spider-Man: the host gets the trigger"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], graveyard: [Symbiote Spider-Man], library: [Forest, Island, Mountain]}
  Bob: {}
script:
  - {player: Ann, activate: Symbiote Spider-Man, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - {player: Ann, choose: Island}
  - expect: {zones: {Ann: {hand: [Island], graveyard: [Forest, Mountain]}}}
---
title: "Synchronized Eviction: two Bears make it cheaper"
choices: assume
players:
  Ann: {battlefield: [2 Grizzly Bears, 3 Island], hand: [Synchronized Eviction]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Synchronized Eviction, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: library}}}
---
title: "Syrix, Carrier of the Flame: it is cast as the trigger resolves"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Firewing Phoenix], graveyard: ["Syrix, Carrier of the Flame"], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Firewing Phoenix]}
  - resolve: all
  - expect: {cards: {"Syrix, Carrier of the Flame": {zone: battlefield}}}
