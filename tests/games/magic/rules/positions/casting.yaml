title: copies of Gigadrowse spread over look-alike lands
players:
  Ann: {battlefield: [3 Island], hand: [Gigadrowse]}
  Bob: {battlefield: [3 Forest], hand: [Wild Mongrel]}
start: {player: Bob, step: upkeep}
script:
  - {player: Ann, cast: Gigadrowse, replicate: 2, targets: [Forest], at: upkeep}
  - resolve: all
  - {player: Ann, choose: Forest}
  - {player: Ann, choose: Forest}
  - {player: Bob, activate: Forest, ruling: illegal}
---
title: Gigadrowse is copied though countered or silenced, and taxed once
players:
  Ann: {battlefield: [3 Island], hand: [Gigadrowse]}
  Bob: {battlefield: [Patron Wizard, "Thalia, Guardian of Thraben", Plains], hand: [Silence]}
script:
  - {player: Ann, cast: Gigadrowse, replicate: 1, targets: [Plains]}
  - {player: Bob, activate: Patron Wizard, targets: [Gigadrowse]}
  - resolve: all
  - {player: Ann, choose: "Thalia, Guardian of Thraben"}
  - expect: {cards: {Plains: {tapped: false}, "Thalia, Guardian of Thraben": {tapped: true}}}
---
title: a payment spares the colours of a later replicate cost
players:
  Ann: {battlefield: [2 Island, 2 Forest], hand: [Grizzly Bears, Gigadrowse]}
  Bob: {battlefield: [Plains]}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Gigadrowse, replicate: 1, targets: [Plains], ruling: legal}
  - {player: Ann, choose: no}
---
title: a payment spares the colours of a later splice cost
players:
  Ann: {battlefield: [2 Mountain, 4 Forest], hand: [Grizzly Bears, 2 Glacial Ray]}
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Glacial Ray, splice: [Glacial Ray], targets: [Bob, Bob]}
  - resolve: all
  - expect: {life: {Bob: 16}, zones: {Ann: {hand: 1}}}
---
title: a payment spares flashback and morph costs
players:
  Ann:
    battlefield: [Island, 2 Plains, 6 Forest, {card: Exalted Angel, face_down: true}]
    hand: [Grizzly Bears]
    graveyard: [Think Twice]
  Bob: {}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Think Twice, using: flashback}
  - {player: Ann, turn_up: Exalted Angel, ruling: legal}
---
title: a countered flashback spell is exiled
players:
  Ann: {battlefield: [2 Island, Goblin Electromancer], graveyard: [Think Twice]}
  Bob: {battlefield: [Patron Wizard]}
script:
  - {player: Ann, cast: Think Twice, using: flashback}
  - {player: Bob, activate: Patron Wizard, targets: [Think Twice]}
  - resolve: all
  - expect: {zones: {Ann: {exile: [Think Twice], hand: 0}}}
---
title: Arc Lightning keeps its division when a target leaves
mana: assumed
players:
  Ann: {hand: [Arc Lightning]}
  Bob: {battlefield: [Grizzly Bears], hand: [Swords to Plowshares]}
script:
  - {player: Ann, cast: Arc Lightning, targets: [Bob, Bob], divide: [2, 1], ruling: illegal}
  - {player: Ann, cast: Arc Lightning, targets: [Grizzly Bears, Bob], divide: [2, 1]}
  - {player: Bob, cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {life: {Bob: 21}}
---
title: Phyrexian mana needs the life, and leaves Thalia's tax
players:
  Ann: {life: 3, battlefield: [2 Plains], hand: [2 Gut Shot]}
  Bob: {battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - {player: Ann, cast: Gut Shot, targets: [Bob], pay_life: 2}
  - {player: Ann, cast: Gut Shot, targets: [Bob], pay_life: 2, ruling: illegal}
  - expect: {life: {Ann: 1}}
---
title: Teferi gives morphs flash, and overrides Quicken
mana: assumed
players:
  Ann: {hand: [Quicken, Earthquake], library: [Island]}
  Bob: {battlefield: ["Teferi, Mage of Zhalfir"], hand: [Exalted Angel]}
script:
  - {player: Ann, cast: Quicken}
  - {player: Bob, cast: Exalted Angel, using: morph}
  - resolve: all
  - {player: Ann, cast: Earthquake, x: 1, at: end, ruling: illegal}
---
title: Plagiarize takes every draw of the turn, and two cancel out
mana: assumed
players:
  Ann: {battlefield: [Howling Mine], hand: [Plagiarize, Think Twice]}
  Bob: {hand: [Plagiarize]}
start: {step: upkeep}
script:
  - {player: Ann, propose: draw}
  - {player: Bob, cast: Plagiarize, targets: [Ann]}
  - go_to: precombat_main
  - expect: {zones: {Ann: {hand: 2}, Bob: {hand: 2}}}
  - {player: Ann, cast: Plagiarize, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Think Twice}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 2}}}
---
title: Panic draws once, in the next turn's upkeep, and not if it loses its target
mana: assumed
players:
  Ann: {hand: [2 Panic, Shock]}
  Bob: {battlefield: [Grizzly Bears, Wild Mongrel]}
script:
  - {player: Ann, cast: Panic, targets: [Grizzly Bears], at: beginning_of_combat}
  - {player: Ann, cast: Panic, targets: [Wild Mongrel]}
  - {player: Ann, cast: Shock, targets: [Wild Mongrel]}
  - go_to: {turn: 2, step: draw}
  - expect: {zones: {Ann: {hand: 1}}}
  - go_to: {turn: 3, step: draw}
  - expect: {zones: {Ann: {hand: 2}}}
---
title: Siren's Call destroys what cannot attack, and is too late once attackers are declared
mana: assumed
players:
  Ann: {battlefield: [Grizzly Bears, Wild Mongrel, Drudge Skeletons], hand: [Siren's Call, Nafs Asp]}
  Bob: {battlefield: [{card: Pillory of the Sleepless, attached_to: Wild Mongrel}], hand: [2 Siren's Call, Dispatch]}
script:
  - {player: Ann, cast: Siren's Call, ruling: illegal}
  - {player: Ann, cast: Nafs Asp}
  - {player: Bob, cast: Siren's Call}
  - {player: Bob, cast: Dispatch, targets: [Drudge Skeletons]}
  - go_to: declare_attackers
  - {player: Bob, cast: Siren's Call, ruling: illegal}
  - {player: Ann, activate: Drudge Skeletons, at: end}
  - resolve: all
  - expect: {life: {Bob: 18}, zones: {Ann: {battlefield: [Grizzly Bears, Drudge Skeletons, Nafs Asp]}}}
---
title: Nissa fetches her Chosen, who goes under the library
mana: assumed
players:
  Ann: {battlefield: [Nissa Revane], library: [Nissa's Chosen, Forest]}
  Bob: {battlefield: [Blood Artist], hand: [Doom Blade]}
script:
  - {player: Ann, activate: Nissa Revane, loyalty: -7, ruling: illegal}
  - {player: Ann, activate: Nissa Revane, ability: 1}
  - resolve: all
  - {player: Ann, activate: Nissa Revane, ability: 2, ruling: illegal}
  - {player: Bob, cast: Doom Blade, targets: [Nissa's Chosen], at: end}
  - resolve: all
  - expect: {life: {Ann: 20}, zones: {Ann: {library: 2, graveyard: 0}}}
---
title: Nissa's last ability costs her her place
players:
  Ann: {battlefield: [{card: Nissa Revane, counters: {loyalty: 7}}], library: [2 Nissa's Chosen, Viridian Emissary, Grizzly Bears]}
  Bob: {}
script:
  - {player: Ann, activate: Nissa Revane, loyalty: -7}
  - resolve: all
  - {player: Ann, choose: [Nissa's Chosen, Nissa's Chosen, Viridian Emissary]}
  - expect: {zones: {Ann: {battlefield: 3, graveyard: [Nissa Revane]}}}
---
title: a shock land asks as it enters, also from the graveyard
players:
  Ann: {battlefield: [Crucible of Worlds, Exploration], hand: [Steam Vents], graveyard: [Watery Grave]}
  Bob: {}
script:
  - {player: Ann, play: Steam Vents}
  - {player: Ann, choose: yes}
  - {player: Ann, play: Watery Grave}
  - {player: Ann, choose: no}
  - expect: {life: {Ann: 18}, cards: {Steam Vents: {tapped: false}, Watery Grave: {tapped: true}}}
---
title: Dispatch exiles with three artifacts, and Funeral Charm gives swampwalk
mana: assumed
players:
  Ann: {battlefield: [3 Scrabbling Claws, Nafs Asp], hand: [Dispatch, Funeral Charm]}
  Bob: {battlefield: [Swamp, Grizzly Bears, Sliver Queen]}
script:
  - {player: Ann, cast: Dispatch, targets: [Sliver Queen]}
  - {player: Ann, cast: Funeral Charm, modes: [3], targets: [Nafs Asp]}
  - {player: Ann, attack: [Nafs Asp]}
  - {player: Bob, block: {Grizzly Bears: Nafs Asp}, ruling: illegal}
  - expect: {cards: {Sliver Queen: {zone: exile}}}
---
title: a dual land's mana is chosen by colour
players:
  Ann: {battlefield: [Steam Vents], hand: [Shock, Quicken]}
  Bob: {}
script:
  - {player: Ann, activate: Steam Vents}
  - {player: Ann, choose: red}
  - {player: Ann, cast: Quicken, ruling: illegal}
  - {player: Ann, cast: Shock, targets: [Bob]}
