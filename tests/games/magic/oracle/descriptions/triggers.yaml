title: One or more attackers trigger once for each player that they damage
cards:
  Drum: {type: Artifact, text: "Whenever one or more creatures you control deal combat damage to a player, you gain 1 life."}
players: {Ann: {battlefield: [Drum, {card: Bear, id: a}, {card: Bear, id: b}, {card: Bear, id: c}]}, Bob: {}, Cid: {}}
script:
  - {player: Ann, attack: {a: Bob, b: Bob, c: Cid}}
  - go_to: end
  - expect: {life: {Ann: 22, Bob: 16, Cid: 18}}
---
title: Becoming blocked by a creature triggers for each blocker, and blocking once for each creature
cards:
  Thorn: {power: 0, toughness: 5, text: "Whenever this creature blocks or becomes blocked by a creature, destroy that creature."}
  Bell: {type: Artifact, text: "Whenever a creature blocks, you gain 1 life."}
players: {Ann: {battlefield: [Thorn, Bell]}, Bob: {battlefield: [Bear, Wall]}}
script:
  - {player: Ann, attack: [Thorn]}
  - {player: Bob, block: {Bear: Thorn, Wall: Thorn}}
  - resolve: all
  - expect: {life: {Ann: 22}, zones: {Bob: {graveyard: 2}, Ann: {graveyard: 0}}}
---
title: Attacking alone, and with enough creatures
cards:
  Solo: {type: Artifact, text: "Whenever a creature you control attacks alone, you gain 1 life."}
  Duo: {type: Artifact, text: "Whenever you attack with two or more creatures, you gain 10 life."}
players: {Ann: {battlefield: [Solo, Duo, Bear, Wall]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 21}}
  - {player: Ann, attack: [Bear, Wall], at: {turn: 3, step: declare_attackers}}
  - resolve: all
  - expect: {life: {Ann: 31}}
---
title: The second card of the turn counts the draw step that came before the scenario
cards:
  Owl: {type: Artifact, text: "Whenever you draw your second card each turn, you gain 1 life.\n{1}: Draw a card."}
players: {Ann: {battlefield: [Owl]}, Bob: {}}
script:
  - {player: Ann, activate: Owl}
  - resolve: all
  - expect: {life: {Ann: 21}}
  - {player: Ann, activate: Owl}
  - resolve: all
  - expect: {life: {Ann: 21}}
---
title: Triggers from the graveyard
cards:
  Seed: {power: 1, toughness: 1, text: "When this card is put into a graveyard from anywhere, you gain 1 life.\nWhenever you gain life, if this card is in your graveyard, each opponent mills a card."}
  Spade: {type: Sorcery, text: "You gain 5 life. Mill a card."}
players: {Ann: {hand: [Spade], library: [Seed]}, Bob: {}}
script:
  - {player: Ann, cast: Spade}
  - resolve: all
  - expect: {life: {Ann: 26}, zones: {Bob: {graveyard: 1}}}
---
title: A static ability that asks to be in the graveyard works from there alone
cards:
  Ire: {power: 1, toughness: 1, text: "As long as this card is in your graveyard and you control a creature, creatures you control get +3/+0."}
players: {Ann: {battlefield: [Ire, Bear], hand: [Zap]}, Bob: {}}
script:
  - expect: {cards: {Bear: {power: 2}}}
  - {player: Ann, cast: Zap, targets: [Ire]}
  - resolve: all
  - expect: {cards: {Bear: {power: 5}}}
---
title: A card that has just died is found in the graveyard
cards:
  Weed: {power: 1, toughness: 1, text: "When this creature dies, return this card from your graveyard to your hand."}
players: {Ann: {battlefield: [Weed], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Weed]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Weed]}}}
---
title: The equipped creature that died is remembered
cards:
  Leash: {type: Artifact — Equipment, text: "Whenever equipped creature dies, return that card to its owner's hand."}
players: {Ann: {battlefield: [Bear, {card: Leash, attached_to: Bear}], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Bear]}}}
---
title: A state trigger triggers once while it waits
cards:
  Pal: {type: Artifact, text: "When you control no creatures, you gain 1 life and sacrifice this artifact."}
players: {Ann: {battlefield: [Pal, Bear], hand: [Zap, Ping]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: top
  - {player: Ann, cast: Ping, targets: [Bob]}
  - expect: {stack: [Ping, Pal]}
  - resolve: all
  - expect: {life: {Ann: 21}, zones: {Ann: {battlefield: []}}}
---
title: Counters trigger one by one or all together, and as a permanent enters
cards:
  Moss: {power: 1, toughness: 1, text: "This creature enters with three +1/+1 counters on it.\nWhenever a +1/+1 counter is put on this creature, you gain 1 life.\nWhenever one or more +1/+1 counters are put on this creature, you gain 10 life."}
players: {Ann: {hand: [Moss]}, Bob: {}}
script:
  - {player: Ann, cast: Moss}
  - resolve: all
  - expect: {life: {Ann: 33}}
---
title: Becoming a target for the first time, and a crime
cards:
  Shy: {power: 1, toughness: 9, text: "Whenever this creature becomes the target of a spell or ability for the first time each turn, you gain 1 life."}
  Cop: {type: Artifact, text: "Whenever you commit a crime, you gain 10 life."}
players: {Ann: {battlefield: [Shy, Cop], hand: [3 Ping]}, Bob: {}}
script:
  - {player: Ann, cast: Ping, targets: [Shy], times: 2}
  - {player: Ann, cast: Ping, targets: [Bob]}
  - resolve: all
  - expect: {life: {Ann: 31}}
---
title: An ability counts its own resolutions
cards:
  Gong: {type: Artifact, text: "{1}: You gain 1 life. If this is the second time this ability has resolved this turn, you gain 10 life."}
players: {Ann: {battlefield: [Gong]}, Bob: {}}
script:
  - {player: Ann, activate: Gong, times: 3}
  - resolve: all
  - expect: {life: {Ann: 33}}
---
title: Every draw but the first of the draw step
cards:
  Spy: {type: Artifact, text: "Whenever an opponent draws a card except the first one they draw in each of their draw steps, you gain 1 life."}
  Well: {type: Artifact, text: "{1}: Draw a card."}
players: {Ann: {battlefield: [Well]}, Bob: {battlefield: [Spy]}}
start: {step: upkeep}
script:
  - {player: Ann, activate: Well}
  - {player: Ann, activate: Well, at: draw}
  - resolve: all
  - expect: {life: {Bob: 22}, zones: {Ann: {hand: 3}}}
---
title: Expending triggers on the spell that reaches the number
mana: tracked
cards:
  Till: {type: Artifact, text: "Whenever you expend 3, you gain 1 life."}
  Nap: {cost: "{2}", type: Instant, text: Each opponent mills a card.}
players: {Ann: {battlefield: [Till, 6 Island], hand: [3 Nap]}, Bob: {}}
script:
  - {player: Ann, cast: Nap}
  - expect: {stack: [Nap]}
  - {player: Ann, cast: Nap, times: 2}
  - resolve: all
  - expect: {life: {Ann: 21}}
---
title: Casting and copying a spell each trigger once
cards:
  Quill: {type: Artifact, text: "Whenever you cast or copy an instant spell, you gain 1 life.\n{1}: Copy target spell."}
  Cog: {type: Artifact, text: "Whenever you activate an ability, if it isn't a mana ability, you gain 10 life.\n{T}: Add {C}."}
players: {Ann: {battlefield: [Quill, Cog], hand: [Ping]}, Bob: {}}
script:
  - {player: Ann, activate: Cog}
  - {player: Ann, cast: Ping, targets: [Bob]}
  - {player: Ann, activate: Quill, targets: [Ping]}
  - resolve: all
  - expect: {life: {Ann: 32, Bob: 18}}
---
title: Entering can trigger an additional time, or not at all
cards:
  Organ: {type: Artifact, text: "If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  Hush: {type: Artifact, text: "Creatures entering don't cause abilities to trigger."}
  Nurse: {power: 1, toughness: 1, text: "When this creature enters, you gain 1 life."}
  Porter: {type: Artifact, text: "Whenever a creature enters, you gain 1 life."}
players: {Ann: {battlefield: [2 Organ], hand: [2 Nurse, Hush]}, Bob: {battlefield: [Porter]}}
passes: tournament
script:
  - {player: Ann, cast: Nurse}
  - resolve: all
  - expect: {life: {Ann: 23, Bob: 21}}
  - {player: Ann, cast: Hush}
  - resolve: all
  - {player: Ann, cast: Nurse}
  - resolve: all
  - expect: {life: {Ann: 23, Bob: 21}}
---
title: Dying triggers again, even beside what repeats it, and being sacrificed does not
cards:
  Widow: {power: 1, toughness: 1, text: "If a creature dying causes a triggered ability of an artifact you control to trigger, that ability triggers an additional time."}
  Urn: {type: Artifact, text: "Whenever a creature dies, you gain 1 life.\nWhenever you sacrifice a creature, you gain 10 life.\nSacrifice a creature: Each opponent mills a card."}
players: {Ann: {battlefield: [Widow, Urn]}, Bob: {}}
script:
  - {player: Ann, activate: Urn}
  - resolve: all
  - expect: {life: {Ann: 32}}
---
title: A state trigger with an "if" stops once that is false
cards:
  Idol: {type: Enchantment, text: "When you have 19 or less life, if this permanent is an enchantment, it becomes a 7/7 Ox creature."}
players: {Ann: {battlefield: [Idol], hand: [Ping]}, Bob: {}}
script:
  - {player: Ann, cast: Ping, targets: [Ann]}
  - resolve: all
  - expect: {cards: {Idol: {power: 7}}}
---
title: An Aura that comes back from the graveyard triggers from the battlefield
cards:
  Charm:
    type: Enchantment — Aura
    text: "Enchant creature\nWhen enchanted creature dies, return this card from your graveyard to your hand."
players: {Ann: {battlefield: [Bear, {card: Charm, attached_to: Bear}], hand: [Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Charm]}}}
