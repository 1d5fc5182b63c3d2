title: An Aura raises the card that it enchants, and takes it along when it leaves
cards:
  Rite: {type: "Enchantment — Aura", text: "Enchant artifact card in a graveyard\nWhen this Aura enters, it loses \"enchant artifact card in a graveyard\" and gains \"enchant artifact put onto the battlefield with this Aura.\" Return enchanted artifact card to the battlefield under your control and attach this Aura to it. When this Aura leaves the battlefield, exile that artifact."}
  Urn: {type: Artifact}
  Undo: {type: Instant, text: "Exile target Aura."}
players: {Ann: {hand: [Rite, Undo]}, Bob: {graveyard: [Urn]}}
script:
  - {player: Ann, cast: Rite, targets: [Urn]}
  - {resolve: all}
  - {expect: {zones: {Ann: {battlefield: 2}}}}
  - {player: Ann, cast: Undo, targets: [Rite]}
  - {resolve: all}
  - {expect: {zones: {Ann: {battlefield: 0}}, cards: {Urn: {zone: exile}}}}
---
title: A card drawn this turn is paid for or put back
cards:
  Study: {type: Sorcery, text: "Draw three cards. Choose two cards in your hand drawn this turn. For each of those cards, pay 7 life or put the card on top of your library."}
  Urn: {type: Artifact}
players: {Ann: {hand: [Study, Urn], library: [Bear, Wall, Bear]}, Bob: {}}
script:
  - {player: Ann, cast: Study}
  - {player: Ann, choose: [Bear, Wall]}
  - {player: Ann, choose: 1}
  - {player: Ann, choose: 2}
  - {resolve: all}
  - {expect: {life: {Ann: 13}, cards: {Wall: {zone: library}}, zones: {Ann: {hand: 3}}}}
---
title: A creature arrives attacking the same opponent
cards:
  Herald: {power: 1, toughness: 1, text: "Whenever this creature attacks an opponent, put a creature card from your graveyard onto the battlefield tapped and attacking that opponent."}
players: {Ann: {battlefield: [Herald], graveyard: [Bear]}, Bob: {}, Cy: {}}
script:
  - {player: Ann, attack: [Herald], against: Cy}
  - {go_to: end}
  - {expect: {life: {Cy: 17}}}
  - {expect: {life: {Bob: 20}}}
---
title: A sacrifice needs enough power in all
cards:
  Hulk: {power: 1, toughness: 1, text: "When this creature enters, you lose 9 life unless you sacrifice any number of creatures with total power 3 or greater."}
players: {Ann: {hand: [Hulk, Hulk]}, Bob: {}}
script:
  - {player: Ann, cast: Hulk}
  - {resolve: all}
  - {expect: {life: {Ann: 11}}}
---
title: Championing triggers an ability
cards:
  Patron: {power: 3, toughness: 3, text: "Champion a creature\nWhen a creature is championed with this creature, you gain 7 life."}
players: {Ann: {battlefield: [Bear], hand: [Patron]}, Bob: {}}
script:
  - {player: Ann, cast: Patron}
  - {player: Ann, choose: Bear}
  - {resolve: all}
  - {expect: {life: {Ann: 27}, cards: {Bear: {zone: exile}}}}
---
title: Life paid for a compleated planeswalker comes off its loyalty
cards:
  Sage: {type: Planeswalker, cost: "{G/P}{G/P}", loyalty: 7, text: Compleated}
players: {Ann: {hand: [Sage]}, Bob: {}}
script:
  - {player: Ann, cast: Sage, pay_life: 2}
  - {resolve: all}
  - {expect: {cards: {Sage: {counters: {loyalty: 5}}}, life: {Ann: 18}}}
---
title: The source of a countered ability is found
cards:
  Well: {type: Artifact, text: "{0}: You gain 7 life."}
  Snuff: {type: Instant, text: "Counter target activated ability. If an ability of an artifact is countered this way, exile that artifact."}
players: {Ann: {battlefield: [Well]}, Bob: {hand: [Snuff]}}
script:
  - {player: Ann, activate: Well}
  - {player: Bob, cast: Snuff, targets: [Well]}
  - {resolve: all}
  - {expect: {cards: {Well: {zone: exile}}, life: {Ann: 20}}}
---
title: A player who discards the wrong kind of card pays for it
cards:
  Levy: {type: Sorcery, text: "Each player discards a card. Then each player who didn't discard an artifact card this way loses 7 life."}
  Urn: {type: Artifact}
players: {Ann: {hand: [Levy, Urn]}, Bob: {hand: [Bear]}}
script:
  - {player: Ann, cast: Levy}
  - {resolve: all}
  - {expect: {life: {Ann: 20}}}
  - {expect: {life: {Bob: 13}}}
---
title: One search stands in for another
cards:
  Seek: {type: Sorcery, text: "Search your library for an artifact card, reveal it, put it into your hand, then shuffle. If you control a creature, instead search your library for any card, exile it, then shuffle."}
players: {Ann: {battlefield: [Bear], hand: [Seek], library: [Wall]}, Bob: {}}
script:
  - {player: Ann, cast: Seek}
  - {resolve: all}
  - {expect: {cards: {Wall: {zone: exile}}}}
---
title: A copy of a spell has another colour
cards:
  Echo: {type: Instant, text: "Copy target spell, except that the copy is green."}
  Jolt: {type: Instant, text: "This spell deals 1 damage to each creature."}
  Newt: {power: 1, toughness: 1, text: Protection from green}
players: {Ann: {hand: [Jolt, Echo]}, Bob: {battlefield: [Newt]}}
script:
  - {player: Ann, cast: Jolt}
  - {player: Ann, cast: Echo, targets: [Jolt]}
  - {resolve: top}
  - {resolve: top}
  - {expect: {cards: {Newt: {zone: battlefield}}}}
  - {resolve: top}
  - {expect: {cards: {Newt: {zone: graveyard}}}}
---
title: Life and creatures cannot pay for abilities
cards:
  Edict: {type: Enchantment, text: "Players can't pay life or sacrifice artifacts to cast spells or activate abilities."}
  Well: {type: Artifact, text: "Pay 7 life: Draw a card."}
  Urn: {type: Artifact, text: "Sacrifice this artifact: You gain 7 life."}
  Moth: {power: 1, toughness: 1, text: "Sacrifice this creature: You gain 1 life."}
players: {Ann: {battlefield: [Edict, Well, Urn, Moth]}, Bob: {}}
script:
  - {player: Ann, activate: Well, ruling: illegal}
  - {player: Ann, activate: Urn, ruling: illegal}
  - {player: Ann, activate: Moth}
  - {resolve: all}
  - {expect: {life: {Ann: 21}}}
---
title: A token that is created blocking deals its damage
cards:
  Ambush: {type: Instant, text: "Create a 7/7 red Ox creature token that's blocking target attacking creature."}
players: {Ann: {battlefield: [Bear]}, Bob: {hand: [Ambush]}}
script:
  - {player: Ann, attack: [Bear]}
  - {player: Bob, cast: Ambush, targets: [Bear], at: declare_blockers}
  - {go_to: end}
  - {expect: {cards: {Bear: {zone: graveyard}}, life: {Bob: 20}}}
---
title: An encoded spell is cast again, and its copy is not encoded
cards:
  Charm: {type: Sorcery, text: "You gain 7 life.\nCipher"}
players: {Ann: {battlefield: [Bear], hand: [Charm]}, Bob: {}}
script:
  - {player: Ann, cast: Charm}
  - {player: Ann, choose: true}
  - {resolve: all}
  - {player: Ann, attack: [Bear]}
  - {player: Ann, choose: true}
  - {go_to: end}
  - {expect: {life: {Ann: 34}, zones: {Ann: {exile: 1}}}}
---
title: A countered spell goes under the library
cards:
  Bury: {type: Instant, text: "Counter target creature spell. If that spell is countered this way, put that card on the bottom of its owner's library instead of into that player's graveyard."}
players: {Ann: {hand: [Bear], library: [Wall]}, Bob: {hand: [Bury]}}
script:
  - {player: Ann, cast: Bear}
  - {player: Bob, cast: Bury, targets: [Bear]}
  - {resolve: all}
  - {go_to: {turn: 3, step: precombat_main}}
  - {expect: {cards: {Wall: {zone: hand}}}}
  - {expect: {cards: {Bear: {zone: library}}}}
---
title: What follows a replaced draw is not replaced again
cards:
  Fetter: {type: Enchantment, text: "If an opponent would draw a card, that player discards a card instead. If the player discards a card this way, they draw two cards. If the player doesn't discard a card this way, they lose 7 life."}
  Peek: {type: Instant, text: "Draw a card."}
players: {Ann: {hand: [Peek, Bear]}, Bob: {battlefield: [Fetter]}}
script:
  - {player: Ann, cast: Peek}
  - {resolve: all}
  - {expect: {zones: {Ann: {hand: 2}}, life: {Ann: 20}, cards: {Bear: {zone: graveyard}}}}
---
title: A chosen number and a chosen name are remembered
cards:
  Abbot: {type: Artifact, text: "As Abbot enters, choose a number.\nCreature spells with mana value equal to the chosen number can't be cast."}
  Halo: {type: Artifact, text: "As Halo enters, choose a card name.\nDuring your turn, you have protection from the chosen card name."}
  Ox: {power: 1, toughness: 1, cost: "{7}"}
  Jolt: {type: Instant, text: "This spell deals 1 damage to each player."}
players: {Ann: {hand: [Abbot, Halo, Ox, Jolt]}, Bob: {}}
script:
  - {player: Ann, cast: Abbot}
  - {player: Ann, choose: 7}
  - {resolve: all}
  - {player: Ann, cast: Ox, ruling: illegal}
  - {player: Ann, cast: Halo}
  - {player: Ann, choose: Jolt}
  - {resolve: all}
  - {player: Ann, cast: Jolt}
  - {resolve: all}
  - {expect: {life: {Ann: 20}}}
  - {expect: {life: {Bob: 19}}}
---
title: A cost lets an opponent gain life, after they have searched
cards:
  Trap: {type: Instant, text: "If an opponent searched their library this turn, you may have an opponent gain 7 life rather than pay this spell's mana cost.\nDraw a card."}
  Seek: {type: Instant, text: "Search your library for any number of creature cards with total mana value 7 or less, exile them, then shuffle."}
players: {Ann: {hand: [Trap, Seek], library: [Wall]}, Bob: {hand: [Seek], library: [Bear]}}
script:
  - {player: Ann, cast: Trap, using: alternative, ruling: illegal}
  - {player: Ann, cast: Seek}
  - {resolve: all}
  - {player: Bob, cast: Seek, at: end}
  - {resolve: all}
  - {player: Ann, cast: Trap, using: alternative}
  - {expect: {life: {Bob: 27}, cards: {Bear: {zone: exile}}}}
---
title: The same is true for other keywords, and for a creature of that size
cards:
  Drill: {type: Sorcery, text: "Each 2/2 creature gains haste until end of turn if you control a creature with haste. The same is true for reach, flying, and menace."}
  Moth: {power: 1, toughness: 1, text: Flying}
players: {Ann: {battlefield: [Bear, Moth], hand: [Drill]}, Bob: {battlefield: [Wall]}}
script:
  - {player: Ann, cast: Drill}
  - {resolve: all}
  - {player: Ann, attack: [Bear]}
  - {player: Bob, block: [{Wall: Bear}], ruling: illegal}
---
title: A spell is copied for each other thing that it could target
cards:
  Idol: {power: 1, toughness: 1, text: "Whenever you cast a spell that targets only this creature, copy that spell for each other creature that the spell could target. Each copy targets a different one of those creatures."}
  Newt: {power: 1, toughness: 1, text: Shroud}
  Pat: {type: Instant, text: "Tap target creature. Put a +1/+1 counter on target creature."}
players: {Ann: {battlefield: [Idol, Bear, Newt], hand: [Pat]}, Bob: {}}
script:
  - {player: Ann, cast: Pat, targets: [Idol, Idol]}
  - {resolve: all}
  - {expect: {cards: {Idol: {zone: battlefield, power: 2, toughness: 2}}}}
  - {expect: {cards: {Bear: {zone: battlefield, power: 3, toughness: 3}}}}
  - {expect: {cards: {Newt: {zone: battlefield, power: 1, toughness: 1}}}}
---
title: An ability works while its card is suspended
cards:
  Sloth: {power: 7, toughness: 7, text: "Suspend 7—{G}\nPay 7 life: Remove a time counter from this card. Activate only if this card is suspended."}
players: {Ann: {exile: [{card: Sloth, counters: {time: 3}}]}, Bob: {}}
script:
  - {player: Ann, activate: Sloth}
  - {resolve: all}
  - {expect: {cards: {Sloth: {counters: {time: 2}}}, life: {Ann: 13}}}
---
title: A whole group is detained, and an opponent picks a card
cards:
  Writ: {type: Sorcery, text: "Detain each creature you control. Return a card of an opponent's choice from your graveyard to your hand."}
players: {Ann: {battlefield: [Bear], hand: [Writ], graveyard: [Wall, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Writ}
  - {player: Bob, choose: Wall}
  - {resolve: all}
  - {expect: {cards: {Wall: {zone: hand}}}}
  - {player: Ann, attack: [Bear], ruling: illegal}
---
title: A land of each type is chosen, and a player with an exact life total is found
cards:
  Quake: {type: Sorcery, text: "Choose a land of each basic land type, then exile those lands. Each player with exactly 7 life gains 1 life."}
players: {Ann: {battlefield: [Forest, Island], hand: [Quake]}, Bob: {battlefield: [Swamp], life: 7}}
script:
  - {player: Ann, cast: Quake}
  - {resolve: all}
  - {expect: {zones: {Ann: {exile: 2}}, life: {Bob: 8}}}
  - {expect: {zones: {Bob: {exile: 1}}, life: {Ann: 20}}}
---
title: The controller of a prevented source draws, and being targeted triggers
cards:
  Goose: {power: 1, toughness: 1, text: "If damage would be dealt to this creature, prevent that damage. The source's controller draws cards equal to the damage prevented this way.\nWhenever you become the target of a spell, you gain 7 life."}
players: {Ann: {hand: [Ping, Ping]}, Bob: {battlefield: [Goose]}}
script:
  - {player: Ann, cast: Ping, targets: [Goose]}
  - {player: Ann, cast: Ping, targets: [Bob]}
  - {resolve: all}
  - {expect: {zones: {Ann: {hand: 1}}, life: {Bob: 26}}}
---
title: A spell that is cast by a permission is exiled afterwards
cards:
  Tome: {type: Artifact, text: "You may cast instant spells from your graveyard. If a spell cast this way would be put into a graveyard, exile it instead."}
players: {Ann: {battlefield: [Tome], hand: [Zap], graveyard: [Ping]}, Bob: {}}
script:
  - {player: Ann, cast: Ping, targets: [Bob]}
  - {player: Ann, cast: Zap, targets: [Tome]}
  - {resolve: all}
  - {expect: {cards: {Ping: {zone: exile}}}}
  - {expect: {cards: {Zap: {zone: graveyard}}}}
---
title: Other tokens come with those that are created
cards:
  Nest: {type: Artifact, text: "If one or more creature tokens would be created under your control, those tokens plus that many 7/7 red Ox creature tokens are created instead."}
  Call: {type: Sorcery, text: "Create two 1/1 red Elk creature tokens."}
players: {Ann: {battlefield: [Nest], hand: [Call]}, Bob: {}}
script:
  - {player: Ann, cast: Call}
  - {resolve: all}
  - {expect: {zones: {Ann: {battlefield: {Ox Token: 2}}}}}
  - {expect: {zones: {Ann: {battlefield: {Elk Token: 2}}}}}
---
title: Losing control triggers in the cleanup step
cards:
  Lure: {type: Instant, text: "Gain control of target permanent until end of turn. When you lose control of that permanent, tap it."}
players: {Ann: {hand: [Lure]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Lure, targets: [Bear]}
  - {resolve: all}
  - {go_to: {turn: 1, step: cleanup}}
  - {resolve: all}
  - {expect: {cards: {Bear: {tapped: true}}, zones: {Bob: {battlefield: 1}}}}
---
title: A creature takes a form as it enters, and all damage withers it
cards:
  Blob: {type: Creature, power: 0, toughness: 0, text: "As this creature enters, it becomes your choice of a 7/7 creature or a 1/9 creature with reach."}
  Blight: {type: Enchantment, text: "During your turn, all damage is dealt as though its source had wither."}
players: {Ann: {battlefield: [Blight], hand: [Blob, Ping]}, Bob: {}}
script:
  - {player: Ann, cast: Blob}
  - {player: Ann, choose: 1}
  - {resolve: all}
  - {player: Ann, cast: Ping, targets: [Blob]}
  - {resolve: all}
  - {expect: {cards: {Blob: {zone: battlefield, power: 6, toughness: 6}}}}
---
title: Lands that share a type are found, and a condition governs a loop
cards:
  Map: {type: Sorcery, text: "Search your library for up to three land cards that share a land type, exile them, then shuffle. If you control a land, for each creature you control, create a token that's a copy of it."}
players: {Ann: {battlefield: [Island, Bear], hand: [Map], library: [Forest, Forest, Swamp]}, Bob: {}}
script:
  - {player: Ann, cast: Map}
  - {player: Ann, choose: [Forest, Forest]}
  - {resolve: all}
  - {expect: {zones: {Ann: {exile: 2}}}}
  - {expect: {zones: {Ann: {battlefield: {Bear: 2}}}}}
