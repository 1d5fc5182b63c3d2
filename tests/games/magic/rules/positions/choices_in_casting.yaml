title: Each instance of a granted ability has its own limit
cards:
  Boon: {type: Enchantment, text: 'Creatures you control have "{0}: You gain 1 life. Activate only once each turn."'}
players: {Ann: {battlefield: [2 Boon, Grizzly Bears]}, Bob: {}}
script:
  - {player: Ann, activate: Grizzly Bears, times: 2, ruling: legal}
  - {player: Ann, activate: Grizzly Bears, ruling: illegal}
---
title: The player says which permission is used up
mana: assumed
cards:
  Wide: {type: Enchantment, text: "Once during each of your turns, you may cast a creature spell from your graveyard."}
  Narrow: {type: Enchantment, text: "Once during each of your turns, you may cast a Rat creature spell from your graveyard."}
  Gnawer: {cost: "{B}", type: Creature — Rat, power: 1, toughness: 1}
players: {Ann: {battlefield: [Wide, Narrow], graveyard: [Gnawer, Grizzly Bears]}, Bob: {}}
script:
  - {player: Ann, cast: Gnawer}
  - {player: Ann, choose: Wide}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: illegal}
---
title: Left to the judge, the narrower permission is used
mana: assumed
choices: assume
cards:
  Wide: {type: Enchantment, text: "Once during each of your turns, you may cast a creature spell from your graveyard."}
  Narrow: {type: Enchantment, text: "Once during each of your turns, you may cast a Rat creature spell from your graveyard."}
  Gnawer: {cost: "{B}", type: Creature — Rat, power: 1, toughness: 1}
players: {Ann: {battlefield: [Wide, Narrow], graveyard: [Gnawer, Grizzly Bears]}, Bob: {}}
script:
  - {player: Ann, cast: Gnawer}
  - resolve: all
  - {player: Ann, cast: Grizzly Bears, ruling: legal}
---
title: An optional cost can come from a keyword that the spell has only on the stack
mana: assumed
choices: assume
cards:
  Plotter: {type: Enchantment, text: Each red spell you cast has conspire.}
  Imp: {cost: "{R}", power: 1, toughness: 1}
players: {Ann: {battlefield: [Plotter, 2 Imp], hand: [Shock, Healing Salve]}, Bob: {}}
script:
  - {player: Ann, cast: Healing Salve, modes: [1], targets: [Ann], using: conspire, ruling: illegal}
  - {player: Ann, cast: Shock, targets: [Bob], using: conspire, ruling: legal}
  - resolve: all
  - expect: {life: {Bob: 16}}
---
title: A permission to cast for nothing does not hide one to cast for X
mana: assumed
cards:
  Free: {type: Enchantment, text: "Once each turn, you may cast an instant spell from your graveyard without paying its mana cost."}
  Paid: {type: Enchantment, text: You may cast instant spells from your graveyard.}
  Flare: {cost: "{X}", type: Instant, text: You gain X life.}
players: {Ann: {battlefield: [Free, Paid], graveyard: [Flare]}, Bob: {}}
script:
  - {player: Ann, cast: Flare, x: 3, ruling: legal}
---
title: An Aura's target has to fit each of its enchant abilities
cards:
  Rust: {cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchant artifact"}
  Golem: {type: Artifact Creature — Golem, power: 1, toughness: 1}
players: {Ann: {battlefield: [Grizzly Bears, Golem], hand: [Rust]}, Bob: {}}
script:
  - {player: Ann, cast: Rust, targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, cast: Rust, targets: [Golem], ruling: legal}
