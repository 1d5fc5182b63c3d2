title: Only X is limited to a colour, and a reduction may be taken off it
cards:
  Leech: {cost: "{X}{1}", type: Instant, text: "Spend only black mana on X.\nYou gain X life."}
  Thrift: {cost: "{0}", type: Enchantment, text: "Instant spells you cast cost {1} less to cast."}
players: {Ann: {battlefield: [Swamp, 2 Forest], hand: [Leech, Thrift]}, Bob: {}}
script:
  - {player: Ann, cast: Leech, x: 2, ruling: illegal}
  - {player: Ann, cast: Thrift}
  - resolve: all
  - {player: Ann, cast: Leech, x: 2, ruling: legal}
---
title: A spell can take only the mana of certain sources
cards:
  Colossus: {cost: "{1}", power: 1, toughness: 1, text: Spend only mana produced by creatures to cast this spell.}
  Dryad: {power: 1, toughness: 1, text: "{T}: Add {G}."}
players: {Ann: {battlefield: [2 Forest, Dryad], hand: [2 Colossus]}, Bob: {}}
script:
  - {player: Ann, cast: Colossus, ruling: legal}
  - resolve: all
  - {player: Ann, cast: Colossus, ruling: illegal}
---
title: Mana for costs with X
cards:
  Abacus: {type: Artifact, text: "{T}: Add {C}{C}. Spend this mana only on costs that contain {X}."}
  Plain: {cost: "{2}", type: Instant, text: You gain 1 life.}
  Open: {cost: "{X}{1}", type: Instant, text: You gain X life.}
players: {Ann: {battlefield: [Abacus], hand: [Plain, Open]}, Bob: {}}
script:
  - {player: Ann, cast: Plain, ruling: illegal, rule: "106.6"}
  - {player: Ann, cast: Open, x: 1, ruling: legal}
---
title: Mana for one special action
cards:
  Mirror: {type: Artifact, text: "{T}: Add {C}{C}. Spend this mana only to turn creatures face up."}
  Lurker: {cost: "{2}", power: 1, toughness: 1, keywords: ["morph {2}", "foretell {0}"]}
players: {Ann: {battlefield: [Mirror, {card: Lurker, face_down: true, id: hidden}], hand: [Lurker]}, Bob: {}}
script:
  - {player: Ann, cast: Lurker, ruling: illegal}
  - {player: Ann, foretell: Lurker, ruling: illegal}
  - {player: Ann, turn_up: hidden, ruling: legal}
---
title: The source of the mana counts when the script names it, or there is no other
cards:
  Bribe: {cost: "{1}", type: Instant, text: "You gain 1 life. If mana from a Treasure was spent to cast this spell, you gain 10 life."}
players: {Ann: {battlefield: [Forest, Treasure Token], hand: [2 Bribe]}, Bob: {}}
script:
  - {player: Ann, cast: Bribe, paying: [Treasure Token]}
  - resolve: all
  - expect: {life: {Ann: 31}}
  - {player: Ann, cast: Bribe}
  - resolve: all
  - expect: {life: {Ann: 32}}
---
title: An equip ability can cost less for what it targets
cards:
  Sash: {type: Artifact — Equipment, text: "Equip {3}. This ability costs {1} less to activate for each color of the creature it targets."}
  Chimera: {cost: "{R}{G}", power: 1, toughness: 1}
players: {Ann: {battlefield: [Sash, Chimera, Grizzly Bears, Forest]}, Bob: {}}
script:
  - {player: Ann, activate: Sash, targets: [Grizzly Bears], ruling: illegal}
  - {player: Ann, activate: Sash, targets: [Chimera], ruling: legal}
