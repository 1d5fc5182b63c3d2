title: Kira counters only the first spell of each turn, for each creature
mana: assumed
players:
  Ann: {hand: [3 Shock]}
  Bob: {battlefield: ["Kira, Great Glass-Spinner", Grizzly Bears]}
script:
  - {player: Ann, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: ["Kira, Great Glass-Spinner"]}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: [Grizzly Bears]}}}
---
title: two sacrifices give Desecration Demon one counter
players:
  Ann: {battlefield: [Desecration Demon]}
  Bob: {battlefield: [Grizzly Bears]}
  Cat: {battlefield: [Nafs Asp]}
script:
  - go_to: beginning_of_combat
  - resolve: all
  - {player: Bob, choose: yes}
  - {player: Cat, choose: Nafs Asp}
  - expect: {cards: {Desecration Demon: {tapped: true, power: 7}, Nafs Asp: {zone: graveyard}}}
---
title: Shadowborn Demon checks the graveyard again as its trigger resolves
mana: assumed
players:
  Ann: {battlefield: [Shadowborn Demon], graveyard: [5 Grizzly Bears], hand: [Faerie Macabre]}
  Bob: {}
start: {step: upkeep}
script:
  - {player: Ann, activate: Faerie Macabre, targets: []}
  - resolve: all
  - expect: {cards: {Shadowborn Demon: {zone: battlefield}}}
---
title: a Howling Mine tapped in response gives no card
mana: assumed
players:
  Ann: {battlefield: [Howling Mine]}
  Bob: {hand: [Gigadrowse]}
start: {step: draw}
script:
  - {player: Bob, cast: Gigadrowse, targets: [Howling Mine]}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1}}}
---
title: Psychic Possession skips the draw step that Nafs Asp waits for
players:
  Ann: {battlefield: [Nafs Asp]}
  Bob: {battlefield: [{card: Psychic Possession, attached_to: Ann}]}
script:
  - {player: Ann, attack: [Nafs Asp]}
  - go_to: {turn: 2, step: end}
  - expect: {life: {Bob: 19}, zones: {Bob: {hand: 0}}}
---
title: Megrim sees a discard paid as a cost, and Mind Extraction goes by the last colour
mana: assumed
players:
  Ann: {battlefield: [Wild Mongrel], hand: [Forest, Mind Extraction]}
  Bob: {battlefield: [Megrim], hand: [Shock, Grizzly Bears, Goblin Electromancer]}
script:
  - {player: Ann, activate: Wild Mongrel, paying: [Forest]}
  - resolve: all
  - {player: Ann, choose: red}
  - {player: Ann, cast: Mind Extraction, targets: [Bob], paying: [Wild Mongrel]}
  - resolve: all
  - expect: {life: {Ann: 18, Bob: 20}, zones: {Bob: {hand: [Grizzly Bears]}}}
---
title: Quicksilver Dragon turns only a spell with a single target
mana: assumed
players:
  Ann: {battlefield: [Grizzly Bears], hand: [Arc Lightning, Doom Blade]}
  Bob: {battlefield: [Quicksilver Dragon]}
script:
  - {player: Ann, cast: Arc Lightning, targets: [Quicksilver Dragon, Bob], divide: [2, 1]}
  - {player: Bob, activate: Quicksilver Dragon, targets: [Arc Lightning]}
  - resolve: all
  - {player: Ann, cast: Doom Blade, targets: [Quicksilver Dragon]}
  - {player: Bob, activate: Quicksilver Dragon, targets: [Doom Blade]}
  - resolve: all
  - expect: {cards: {Quicksilver Dragon: {damage: 2}, Grizzly Bears: {zone: graveyard}}}
---
title: a Sliver token dies for Blood Artist and is no card for the Claws
mana: assumed
players:
  Ann: {battlefield: [Sliver Queen, Blood Artist, Scrabbling Claws], hand: [Shock]}
  Bob: {}
script:
  - {player: Ann, activate: Sliver Queen}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Sliver Token]}
  - resolve: all
  - {player: Ann, choose: Bob}
  - {player: Ann, activate: Scrabbling Claws, ability: 2, targets: [Sliver Token], ruling: illegal}
  - {player: Ann, activate: Scrabbling Claws, ability: 2, targets: [Shock]}
  - resolve: all
  - expect: {life: {Ann: 21, Bob: 19}, zones: {Ann: {hand: 1, exile: [Shock]}}}
---
title: Path to Exile finds a tapped land, and Lifegift sees it
mana: assumed
players:
  Ann: {battlefield: [Lifegift], hand: [Path to Exile]}
  Bob: {battlefield: [Viridian Emissary], library: [Steam Vents, Island]}
script:
  - {player: Ann, cast: Path to Exile, targets: [Viridian Emissary]}
  - resolve: all
  - {player: Bob, choose: Island}
  - {player: Ann, choose: yes}
  - expect: {life: {Ann: 21}, cards: {Island: {tapped: true}}, zones: {Bob: {battlefield: 1}}}
