title: "Earth's Mightiest Heroes: without teamwork one creature enters"
mana: assumed
choices: assume
players:
  Ann: {hand: [Earth's Mightiest Heroes], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Earth's Mightiest Heroes}
  - resolve: all
  - {player: Ann, choose: Hill Giant}
  - expect: {zones: {Ann: {battlefield: [Hill Giant]}}, cards: {Grizzly Bears: {zone: graveyard}}}
---
title: "Echoing Return: all of one name return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Echoing Return], graveyard: [2 Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Echoing Return, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [2 Grizzly Bears]}}}
---
title: "Eclipsed Realms: the mana pays only for the chosen type"
choices: assume
players:
  Ann: {hand: [Eclipsed Realms, Llanowar Elves, Raging Goblin]}
  Bob: {}
script:
  - {player: Ann, play: Eclipsed Realms}
  - {player: Ann, choose: Elf}
  - {player: Ann, cast: Raging Goblin, ruling: illegal}
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: battlefield}}}
---
title: "ED-E, Lonesome Eyebot: more attackers than counters add one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["ED-E, Lonesome Eyebot"]}
  Bob: {}
script:
  - {player: Ann, attack: ["ED-E, Lonesome Eyebot"]}
  - resolve: all
  - expect: {cards: {"ED-E, Lonesome Eyebot": {counters: {quest: 1}}}}
---
title: "Eerie Ultimatum: cards of different names return"
mana: assumed
choices: assume
players:
  Ann: {hand: [Eerie Ultimatum], graveyard: [2 Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Eerie Ultimatum}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Forest]}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears, Forest]}}}
---
title: "Eiganjo Uprising: opponents get one fewer"
mana: assumed
choices: assume
players:
  Ann: {hand: [Eiganjo Uprising]}
  Bob: {}
script:
  - {player: Ann, cast: Eiganjo Uprising, x: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}, Bob: {battlefield: 1}}}
---
title: "Eladamri, Korvecdal: the top card may be the one"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Eladamri, Korvecdal", Grizzly Bears, Llanowar Elves], hand: [Forest], library: [Hill Giant]}
  Bob: {}
script:
  - {player: Ann, activate: "Eladamri, Korvecdal"}
  - resolve: all
  - {player: Ann, choose: no}
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
---
title: "Elbrus, the Binding Blade: it comes off and transforms"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, {card: "Elbrus, the Binding Blade", attached_to: Grizzly Bears}]}
  Bob: {}
script:
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: end_of_combat
  - expect: {cards: {Withengar Unbound: {power: 13, toughness: 13}, Grizzly Bears: {power: 2, toughness: 2}}}
---
title: "Elegy Acolyte: a warped spell is enough"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Elegy Acolyte], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {player: Ann, cast: Bygone Colossus, using: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Robot Token: {power: 2, toughness: 2}}}
---
title: "Elenda, Saint of Dusk: it grows in two steps"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Elenda, Saint of Dusk"], hand: [Chaplain's Blessing], life: 25}
  Bob: {}
script:
  - expect: {cards: {"Elenda, Saint of Dusk": {power: 5, toughness: 5}}}
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {cards: {"Elenda, Saint of Dusk": {power: 10, toughness: 10}}}
---
title: "Eliminate the Impossible: the creatures shrink"
mana: assumed
choices: assume
players:
  Ann: {hand: [Eliminate the Impossible]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, cast: Eliminate the Impossible}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 1, toughness: 3}}, zones: {Ann: {battlefield: [Clue Token]}}}
---
title: "Elixir: each nonland card is a life"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Elixir], graveyard: [Lightning Bolt, Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Elixir}
  - resolve: all
  - expect: {life: {Ann: 22}, zones: {Ann: {graveyard: [Forest]}}}
---
title: "Elspeth Tirel: lands and tokens stay"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Elspeth Tirel, counters: {loyalty: 6}}]}
  Bob: {battlefield: [Grizzly Bears, Forest, Treasure Token]}
script:
  - {player: Ann, activate: Elspeth Tirel, loyalty: -5}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Forest, Treasure Token]}}, cards: {Elspeth Tirel: {zone: battlefield}}}
---
title: "Embermouth Sentinel: a Dragon puts the land onto the battlefield"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Shivan Dragon], hand: [Embermouth Sentinel], library: [Grizzly Bears, Forest]}
  Bob: {}
script:
  - {player: Ann, cast: Embermouth Sentinel}
  - resolve: all
  - expect: {cards: {Forest: {tapped: true}}}
---
title: "Emergent Ultimatum: the card that the opponent picks goes back"
mana: assumed
choices: assume
players:
  Ann: {hand: [Emergent Ultimatum], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {player: Ann, cast: Emergent Ultimatum}
  - resolve: all
  - {player: Ann, choose: [Grizzly Bears, Hill Giant]}
  - {player: Bob, choose: Hill Giant}
  - expect: {zones: {Ann: {battlefield: [Grizzly Bears], library: [Hill Giant]}}}
---
title: "Emeria Shepherd: a Plains returns it to the battlefield"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, play: Plains}
  - resolve: all
  - {player: Ann, choose: 1}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
title: "Emet-Selch, Unsundered: the graveyard is open only in its player's turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Hades, Sorcerer of Eld"], graveyard: [2 Lightning Bolt, Forest]}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: precombat_main}
  - pass: Bob
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
---
title: "Emiel the Blessed: a Unicorn gets two counters"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Emiel the Blessed], hand: [Pearled Unicorn]}
  Bob: {}
script:
  - {player: Ann, cast: Pearled Unicorn}
  - resolve: all
  - expect: {cards: {Pearled Unicorn: {counters: {+1/+1: 2}}}}
---
title: "Empty the Laboratory: only the Zombies sacrificed count"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Walking Corpse], hand: [Empty the Laboratory], library: [Forest, Scathe Zombies, Gravedigger]}
  Bob: {}
script:
  - {player: Ann, cast: Empty the Laboratory, x: 2}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Scathe Zombies]}}}
---
title: "Emrakul, the World Anew: no spell can target it"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Emrakul, the World Anew"], hand: [Murder]}
  Bob: {}
script:
  - {player: Ann, cast: Murder, targets: ["Emrakul, the World Anew"], ruling: illegal}
---
title: "End-Blaze Epiphany: only the chosen card can be played"
mana: assumed
choices: assume
players:
  Ann: {hand: [End-Blaze Epiphany], library: [Forest, Island]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: End-Blaze Epiphany, targets: [Grizzly Bears], x: 2}
  - resolve: all
  - {player: Ann, choose: Island}
  - {player: Ann, play: Forest, ruling: illegal}
  - {player: Ann, play: Island}
---
title: "Endless Atlas: three lands need one name"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Endless Atlas, 2 Forest, Island], hand: [Forest]}
  Bob: {}
script:
  - {player: Ann, activate: Endless Atlas, ruling: illegal}
  - {player: Ann, play: Forest}
  - {player: Ann, activate: Endless Atlas}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Endless Whispers: the creature changes sides"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Endless Whispers, Grizzly Bears], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Bob}}}
---
title: "Energybending: a Forest makes red mana"
choices: assume
players:
  Ann: {battlefield: [3 Forest], hand: [Energybending, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Energybending}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 17}}
---
title: "Ennis, Debate Moderator: any exiled card counts"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ennis, Debate Moderator"], hand: [Swords to Plowshares]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {cards: {"Ennis, Debate Moderator": {counters: {+1/+1: 1}}}}
---
title: "Epic Experiment: only cheap spells are cast"
mana: assumed
choices: assume
players:
  Ann: {hand: [Epic Experiment], library: [Chaplain's Blessing, Divination]}
  Bob: {}
script:
  - {player: Ann, cast: Epic Experiment, x: 2}
  - resolve: all
  - expect: {life: {Ann: 25}, zones: {Ann: {hand: 0, graveyard: 3}}}
---
title: "Epicenter: with threshold every land goes"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mountain], hand: [Epicenter], graveyard: [7 Forest]}
  Bob: {battlefield: [2 Island]}
script:
  - {player: Ann, cast: Epicenter, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0}, Bob: {battlefield: 0}}}
---
title: "Epicenter: without it one does"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Mountain], hand: [Epicenter]}
  Bob: {battlefield: [2 Island]}
script:
  - {player: Ann, cast: Epicenter, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 1}, Bob: {battlefield: 1}}}
---
title: "Equal Treatment: all damage becomes two"
mana: assumed
choices: assume
players:
  Ann: {hand: [Equal Treatment, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Equal Treatment}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Erdwal Illuminator: the first Clue brings a second"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Erdwal Illuminator], hand: [Thraben Inspector]}
  Bob: {}
script:
  - {player: Ann, cast: Thraben Inspector}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 4}}}
---
title: "Erebos's Titan: it returns for a discard"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Scrabbling Claws], graveyard: [Erebos's Titan], hand: [Forest]}
  Bob: {graveyard: [Grizzly Bears]}
script:
  - {player: Ann, activate: Scrabbling Claws, ability: 1, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Erebos's Titan]}}}
---
title: "Eriette of the Charmed Apple: an enchanted creature cannot attack its player"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Eriette of the Charmed Apple, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {player: Ann, attack: [Grizzly Bears], ruling: illegal}
---
title: "Ertha Jo, Frontier Mentor: a targeted ability is copied"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Ertha Jo, Frontier Mentor", Prodigal Sorcerer]}
  Bob: {}
script:
  - {player: Ann, activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 18}}
---
title: "Eshki Dragonclaw: both kinds of spell are needed"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Eshki Dragonclaw], hand: [Grizzly Bears, Chaplain's Blessing]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Chaplain's Blessing}
  - resolve: all
  - go_to: beginning_of_combat
  - resolve: all
  - expect: {cards: {Eshki Dragonclaw: {counters: {+1/+1: 2}}}}
---
title: "Etali, Primal Conqueror: each player's nonland card is cast"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Etali, Primal Conqueror"], library: [Forest, Grizzly Bears]}
  Bob: {library: [Hill Giant]}
script:
  - {player: Ann, cast: "Etali, Primal Conqueror"}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - expect: {zones: {Ann: {battlefield: ["Etali, Primal Conqueror", Grizzly Bears, Hill Giant]}}}
---
title: "Eternity Vessel: a land restores the life total"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Eternity Vessel, counters: {charge: 20}}], hand: [Forest], life: 5}
  Bob: {}
script:
  - {player: Ann, play: Forest}
  - resolve: all
  - expect: {life: {Ann: 20}}
---
title: "Etrata, the Silencer: the third hit wins"
mana: assumed
choices: assume
players:
  Ann: {battlefield: ["Etrata, the Silencer"]}
  Bob: {battlefield: [Grizzly Bears], exile: [{card: Llanowar Elves, count: 2, counters: {hit: 1}}]}
script:
  - {player: Ann, attack: ["Etrata, the Silencer"]}
  - go_to: end_of_combat
  - expect: {lost: [Bob]}
---
title: "Eumidian Hatchery: each counter hatches"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Eumidian Hatchery, counters: {hatchling: 2}}], hand: [Stone Rain]}
  Bob: {}
script:
  - {player: Ann, cast: Stone Rain, targets: [Eumidian Hatchery]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: "Ever-Watching Threshold: two attackers give one card"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {battlefield: [Ever-Watching Threshold]}
script:
  - {player: Ann, attack: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - expect: {zones: {Bob: {hand: 1}}}
---
title: "Everybody Lives!: a player is no target for an opponent and loses no life"
mana: assumed
choices: assume
players:
  Ann: {hand: ["Everybody Lives!", Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: "Everybody Lives!"}
  - resolve: all
  - {player: Ann, cast: Lightning Bolt, targets: [Bob], ruling: illegal}
  - {player: Ann, cast: Lightning Bolt, targets: [Ann]}
  - resolve: all
  - expect: {life: {Ann: 20}}
---
title: "Evie Frye: a creature discard makes one unblockable"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Evie Frye, Grizzly Bears], library: [Llanowar Elves]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Ann, activate: Evie Frye}
  - resolve: all
  - {player: Ann, choose: Grizzly Bears}
  - {player: Ann, attack: [Grizzly Bears]}
  - {player: Bob, block: {Hill Giant: Grizzly Bears}, ruling: illegal}
---
title: "Evil's Thrall: with no Villain it lasts a turn"
mana: assumed
choices: assume
players:
  Ann: {hand: [Evil's Thrall]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Evil's Thrall, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Ann}}}
  - go_to: {turn: 2, step: precombat_main}
  - expect: {cards: {Grizzly Bears: {controller: Bob}}}
---
title: "Exile: it exiles an attacker"
mana: assumed
choices: assume
start: {player: Bob}
players:
  Ann: {hand: [Exile]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {player: Bob, attack: [Hill Giant]}
  - {player: Ann, cast: Exile, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: exile}}, life: {Ann: 23}}
---
title: "Expand the Sphere: one land short is one proliferate"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Expand the Sphere], library: [Forest, Lightning Bolt]}
  Bob: {}
script:
  - {player: Ann, cast: Expand the Sphere}
  - resolve: all
  - {player: Ann, choose: Forest}
  - {player: Ann, choose: Grizzly Bears}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}, Forest: {tapped: true}}}
---
title: "Expedited Inheritance: the creature's controller has until the end of their next turn"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Expedited Inheritance], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears], library: [Chaplain's Blessing, Lightning Bolt, 4 Forest]}
script:
  - {player: Ann, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Bob: {exile: 2}}}
  - go_to: {turn: 2, step: precombat_main}
  - {player: Bob, cast: Chaplain's Blessing}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - pass: Ann
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
---
title: "Expel the Interlopers: the number is chosen as it resolves"
mana: assumed
choices: assume
players:
  Ann: {hand: [Expel the Interlopers]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {player: Ann, cast: Expel the Interlopers}
  - resolve: all
  - {player: Ann, choose: 3}
  - expect: {zones: {Bob: {battlefield: [Grizzly Bears]}}}
---
title: "Experiment Kraj: it has a marked creature's ability"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Experiment Kraj]}
  Bob: {battlefield: [{card: Prodigal Sorcerer, counters: {+1/+1: 1}}]}
script:
  - {player: Ann, activate: Experiment Kraj, ability: 2, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 19}}
---
title: "Exponential Growth: three doublings make eight times"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Exponential Growth]}
  Bob: {}
script:
  - {player: Ann, cast: Exponential Growth, targets: [Grizzly Bears], x: 3}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 16, toughness: 2}}}
---
title: "Extraordinary Journey: a blinked creature draws"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Extraordinary Journey, Grizzly Bears], hand: [Cloudshift, Llanowar Elves]}
  Bob: {}
script:
  - {player: Ann, cast: Llanowar Elves}
  - resolve: all
  - {player: Ann, cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: "Ezuri's Predation: each creature meets a Beast"
mana: assumed
choices: assume
players:
  Ann: {hand: [Ezuri's Predation]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {player: Ann, cast: Ezuri's Predation}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0}, Ann: {battlefield: 1}}}
---
title: "Ezuri's Predation: doubled tokens do not fight twice"
mana: assumed
choices: assume
players:
  Ann: {battlefield: [Doubling Season], hand: [Ezuri's Predation]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {player: Ann, cast: Ezuri's Predation}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}, Bob: {battlefield: 0}}}
