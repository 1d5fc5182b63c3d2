title: A protection that spares its own Aura removes the others
cards:
  Amulet: {type: "Enchantment — Aura", text: "Enchant creature\nEnchanted creature has protection from Auras. This effect doesn't remove this Aura."}
  Yoke: {type: "Enchantment — Aura", text: Enchant creature}
players: {Ann: {battlefield: [Bear, {card: Yoke, attached_to: Bear}], hand: [Amulet]}, Bob: {}}
script:
  - {player: Ann, cast: Amulet, targets: [Bear]}
  - {resolve: all}
  - {expect: {cards: {Amulet: {zone: battlefield}}}}
  - {expect: {cards: {Yoke: {zone: graveyard}}}}
---
title: A mode that is chosen twice has two targets
cards:
  Flood: {type: Sorcery, text: "Choose six. You may choose the same mode more than once.\n• You gain 7 life.\n• Exile target creature."}
players: {Ann: {hand: [Flood]}, Bob: {battlefield: [Bear, Wall]}}
script:
  - {player: Ann, cast: Flood, modes: [1, 1, 1], ruling: illegal}
  - {player: Ann, cast: Flood, targets: [Bear, Wall], modes: [2, 1, 2, 1, 1, 1]}
  - {resolve: all}
  - {expect: {life: {Ann: 48}, zones: {Bob: {exile: 2}}}}
---
title: An ability may resolve with no target left
cards:
  Imp: {power: 1, toughness: 1, text: "When this creature enters, tap target Ox. You gain 7 life. This ability still resolves if its target becomes illegal."}
  Calf: {type: "Creature — Ox", power: 1, toughness: 1}
players: {Ann: {battlefield: [Calf], hand: [Imp, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Imp}
  - {resolve: top}
  - {player: Ann, cast: Zap, targets: [Calf]}
  - {resolve: all}
  - {expect: {life: {Ann: 27}}}
---
title: A creature can only attack alone
cards:
  Loner: {power: 1, toughness: 1, text: "This creature can't block and can only attack alone.\nWhenever this creature attacks a player and isn't blocked, that player loses 7 life."}
players: {Ann: {battlefield: [Loner, Bear]}, Bob: {}}
script:
  - {player: Ann, attack: [Loner, Bear], ruling: illegal}
  - {player: Ann, attack: [Loner]}
  - {go_to: end}
  - {expect: {life: {Bob: 12}}}
---
title: Hexproof is set aside, and a spell costs life as well
cards:
  Lamp: {type: Artifact, text: "Creatures can be the targets of spells and abilities you control as though they didn't have hexproof."}
  Newt: {power: 1, toughness: 1, text: "Hexproof\nSpells your opponents cast that target this creature cost an additional 7 life to cast."}
players: {Ann: {battlefield: [Lamp], hand: [Zap]}, Bob: {battlefield: [Newt]}}
script:
  - {player: Ann, cast: Zap, targets: [Newt]}
  - {resolve: all}
  - {expect: {life: {Ann: 13}, cards: {Newt: {zone: graveyard}}}}
---
title: Abilities are activated sooner than usual
cards:
  Tonic: {type: Artifact, text: "You may activate abilities of tapped or untapped creatures as though those creatures had haste."}
  Moth: {power: 1, toughness: 1, cost: "{1}", text: "{T}: You gain 7 life."}
  Sage: {type: Planeswalker, loyalty: 7, text: "You may activate loyalty abilities of Sage any time you could cast an instant.\n+1: You gain 1 life."}
players: {Ann: {battlefield: [Tonic, Sage], hand: [Moth]}, Bob: {}}
script:
  - {player: Ann, cast: Moth}
  - {player: Ann, activate: Sage, loyalty: 1}
  - {resolve: all}
  - {player: Ann, activate: Moth}
  - {resolve: all}
  - {expect: {life: {Ann: 28}}}
---
title: A permanent that was cast in haste does not last, and one that was not does
cards:
  Spark: {type: Artifact, text: "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next end step."}
players: {Ann: {hand: [Spark, Spark]}, Bob: {}}
script:
  - {player: Ann, cast: Spark}
  - {player: Ann, cast: Spark}
  - {resolve: all}
  - {go_to: {turn: 2, step: upkeep}}
  - {expect: {zones: {Ann: {battlefield: 1}}}}
  - {expect: {zones: {Ann: {graveyard: 1}}}}
---
title: An Aura of the set-up is taken to have raised its creature
cards:
  Rite: {type: Enchantment, text: "When this enchantment enters, it becomes an Aura with \"enchant creature put onto the battlefield with Rite.\" Put target creature card from your hand onto the battlefield and attach this enchantment to it. When this enchantment leaves the battlefield, exile that creature."}
players: {Ann: {battlefield: [Bear, {card: Rite, attached_to: Bear}], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Rite]}
  - {resolve: all}
  - {expect: {cards: {Bear: {zone: exile}}}}
---
title: A player with no life left stays in the game, and takes poison
cards:
  Pact: {type: Artifact, text: "During your turn, you don't lose the game for having 0 or less life.\nAs long as you have 1 or less life, all damage is dealt to you as though its source had infect."}
  Blast: {type: Instant, text: "Blast deals 7 damage to any target."}
players: {Ann: {battlefield: [Pact], life: 2, hand: [Blast, Blast, Blast]}, Bob: {}}
script:
  - {player: Ann, cast: Blast, targets: [Ann]}
  - {resolve: all}
  - {player: Ann, cast: Blast, targets: [Ann]}
  - {resolve: all}
  - {expect: {life: {Ann: -5}, poison: {Ann: 7}}}
  - {player: Ann, cast: Blast, targets: [Ann]}
  - {resolve: all}
  - {expect: {lost: [Ann]}}
---
title: The legend rule passes over some permanents
cards:
  Glass: {type: Artifact, text: "The \"legend rule\" doesn't apply to creatures you control."}
  Hero: {type: Legendary Creature, power: 1, toughness: 1}
players: {Ann: {battlefield: [Glass, Hero], hand: [Hero]}, Bob: {}}
script:
  - {player: Ann, cast: Hero}
  - {resolve: all}
  - {expect: {zones: {Ann: {battlefield: 3}}}}
