title: A permission can add a cost, and a counter
cards:
  Crypt: {type: Enchantment, text: "You may cast creature spells from your graveyard by paying 2 life in addition to paying their other costs. If you cast a spell this way, that creature enters with a finality counter on it."}
players: {Ann: {battlefield: [Crypt, 4 Forest], graveyard: [Grizzly Bears], hand: [Wild Mongrel]}, Bob: {}}
script:
  - {player: Ann, cast: Grizzly Bears}
  - resolve: all
  - {player: Ann, cast: Wild Mongrel}
  - resolve: all
  - expect: {life: {Ann: 18}, cards: {Grizzly Bears: {counters: {finality: 1}}, Wild Mongrel: {counters: {}}}}
---
title: A permission can replace the mana cost, which leaves X at 0
cards:
  Spire: {type: Artifact, text: "You may cast spells from your graveyard by paying life equal to their mana value rather than paying their mana costs."}
  Flare: {cost: "{X}{R}{R}", type: Instant, text: You gain X life.}
players: {Ann: {battlefield: [Spire], graveyard: [Flare]}, Bob: {}}
script:
  - {player: Ann, cast: Flare, x: 3, ruling: illegal, rule: 107.3b}
  - {player: Ann, cast: Flare, ruling: legal}
  - expect: {life: {Ann: 18}}
---
title: Flash that comes with a permission is for the spells that are cast by it
mana: assumed
start: {step: upkeep}
cards:
  Lens: {type: Artifact, text: "You may cast creature spells from your graveyard. If you cast a spell this way, you may cast it as though it had flash."}
players: {Ann: {battlefield: [Lens], graveyard: [Grizzly Bears], hand: [Wild Mongrel]}, Bob: {}}
script:
  - {player: Ann, cast: Wild Mongrel, ruling: illegal}
  - {player: Ann, cast: Grizzly Bears, ruling: legal}
---
title: Flash can depend on the target
start: {step: upkeep}
cards:
  Nudge: {cost: "{0}", type: Sorcery, text: "You may cast this spell as though it had flash if it targets a creature you control.\nTap target creature."}
players: {Ann: {battlefield: [Grizzly Bears], hand: [Nudge]}, Bob: {battlefield: [Wild Mongrel]}}
script:
  - {player: Ann, cast: Nudge, targets: [Wild Mongrel], ruling: illegal, rule: "307.1"}
  - {player: Ann, cast: Nudge, targets: [Grizzly Bears], ruling: legal}
---
title: One free spell in each of its controller's turns
cards:
  Muse: {type: Enchantment, text: "Once during each of your turns, you may cast an instant spell from your hand without paying its mana cost."}
players: {Ann: {battlefield: [Muse], hand: [2 Shock]}, Bob: {}}
script:
  - {player: Ann, cast: Shock, targets: [Bob], ruling: legal}
  - {player: Ann, cast: Shock, targets: [Bob], ruling: illegal}
  - {player: Ann, cast: Shock, targets: [Bob], at: {turn: 2, step: upkeep}, ruling: illegal}
---
title: A spell that is cast during a resolution can have a cost of its own
choices: assume
cards:
  Rite: {cost: "{0}", type: Instant, text: "Exile the top card of your library. You may cast that card by paying 3 life rather than paying its mana cost."}
players: {Ann: {hand: [Rite], library: [Grizzly Bears]}, Bob: {}}
script:
  - {player: Ann, cast: Rite}
  - resolve: all
  - expect: {life: {Ann: 17}, zones: {Ann: {battlefield: [Grizzly Bears]}}}
