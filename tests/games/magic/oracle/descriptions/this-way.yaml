title: A reflexive trigger waits for a discard of the right kind
cards:
  Sift: {type: Instant, text: "Discard a card. When you discard a nonland card this way, Sift deals 7 damage to target player."}
players: {Ann: {hand: [2 Sift, Forest, Bear]}, Bob: {}}
script:
  - {player: Ann, cast: Sift}
  - resolve: all
  - {player: Ann, choose: Forest}
  - expect: {life: {Bob: 20}}
  - {player: Ann, cast: Sift}
  - resolve: all
  - {player: Ann, choose: Bob}
  - expect: {life: {Bob: 13}}
---
title: That many targets for a reflexive trigger
cards:
  Purge: {type: Instant, text: "You may discard one or more land cards. When you do, tap up to that many target creatures."}
players: {Ann: {hand: [Purge, Forest, Island]}, Bob: {battlefield: [Bear, Wall]}}
script:
  - {player: Ann, cast: Purge}
  - resolve: all
  - {player: Ann, choose: [Forest, Island]}
  - {player: Ann, choose: [Bear, Wall]}
  - expect: {cards: {Bear: {tapped: true}, Wall: {tapped: true}}}
---
title: Each player's own losses are counted, and a card is picked from among the dead
cards:
  Storm: {type: Sorcery, text: "Destroy all creatures. Each player loses life equal to the number of creatures they controlled that were destroyed this way. Return a creature card put into your graveyard this way to your hand."}
players: {Ann: {hand: [Storm], battlefield: [Bear], graveyard: [Wall]}, Bob: {battlefield: [2 Wall]}}
script:
  - {player: Ann, cast: Storm}
  - resolve: all
  - expect: {life: {Ann: 19, Bob: 18}, zones: {Ann: {hand: [Bear]}}}
---
title: Only what was exiled from a hand is drawn for
cards:
  Rout: {type: Sorcery, text: "Exile target player's hand and graveyard. That player draws a card for each card exiled from their hand this way."}
players: {Ann: {hand: [Rout]}, Bob: {hand: [Bear], graveyard: [2 Wall], library: [3 Forest]}}
script:
  - {player: Ann, cast: Rout, targets: [Bob]}
  - resolve: all
  - expect: {zones: {Bob: {hand: [Forest], exile: 3}}}
---
title: What an additional cost revealed is there for the spell
cards:
  Boast: {type: Instant, text: "As an additional cost to cast this spell, reveal a creature card from your hand.\nYou gain life equal to the revealed card's toughness."}
players: {Ann: {hand: [Boast, Wall]}, Bob: {}}
script:
  - {player: Ann, cast: Boast}
  - resolve: all
  - expect: {life: {Ann: 29}}
---
title: Counters are paid from among several creatures, or all at once for that much
cards:
  Tithe: {type: Artifact, text: "Remove three oil counters from among creatures you control: You gain 7 life."}
  Jar: {type: Artifact, text: "Remove all oil counters from this artifact: It deals that much damage to target player."}
players: {Ann: {battlefield: [Tithe, {card: Jar, counters: {oil: 4}}, {card: Bear, counters: {oil: 2}}, {card: Wall, counters: {oil: 2}}]}, Bob: {}}
script:
  - {player: Ann, activate: Tithe, paying: [Bear, Bear, Wall]}
  - {player: Ann, activate: Tithe, ruling: illegal}
  - {player: Ann, activate: Jar, targets: [Bob]}
  - resolve: all
  - expect: {life: {Ann: 27, Bob: 16}, cards: {Wall: {counters: {oil: 1}}}}
---
title: All others are those that no player chose
cards:
  Cull: {type: Sorcery, text: "Each player chooses a creature they control. Exile all other creatures."}
players: {Ann: {hand: [Cull], battlefield: [Bear]}, Bob: {battlefield: [Bear, Wall]}}
script:
  - {player: Ann, cast: Cull}
  - resolve: all
  - {player: Bob, choose: Wall}
  - expect: {zones: {Ann: {battlefield: [Bear]}, Bob: {battlefield: [Wall]}}}
---
title: A card that is returned enters with more, if it is of the kind
cards:
  Raise: {type: Sorcery, text: "Return target card from your graveyard to the battlefield. If a creature enters this way, it enters with two additional +1/+1 counters on it."}
players: {Ann: {hand: [2 Raise, Wall], graveyard: [Bear, Forest]}, Bob: {}}
script:
  - {player: Ann, cast: Raise, targets: [Bear]}
  - resolve: all
  - {player: Ann, cast: Raise, targets: [Forest]}
  - resolve: all
  - {player: Ann, cast: Wall}
  - resolve: all
  - expect: {cards: {Bear: {power: 4}, Wall: {power: 0}, Forest: {counters: {+1/+1: 0}}}}
---
title: A third target is neither of the first two
cards:
  Fan: {type: Instant, text: "Fan deals 1 damage to any target, 3 damage to another target, and 7 damage to a third target."}
players: {Ann: {hand: [Fan]}, Bob: {battlefield: [Wall]}}
script:
  - {player: Ann, cast: Fan, targets: [Bob, Wall, Bob], ruling: illegal}
  - {player: Ann, cast: Fan, targets: [Ann, Wall, Bob]}
  - resolve: all
  - expect: {life: {Ann: 19, Bob: 13}}
---
title: A target that is there only if the spell was kicked
cards:
  Fan: {type: Instant, text: "Kicker {1}\nFan deals 1 damage to any target. If this spell was kicked, it deals 7 damage to another target."}
players: {Ann: {hand: [2 Fan]}, Bob: {}}
script:
  - {player: Ann, cast: Fan, targets: [Bob]}
  - {player: Ann, cast: Fan, kicker: 1, targets: [Ann, Bob]}
  - resolve: all
  - expect: {life: {Ann: 19, Bob: 12}}
---
title: The chosen type is a card type, where that is what is chosen
cards:
  Sweep: {type: Sorcery, text: "Choose a permanent type. Exile all permanents of the chosen type."}
  Even: {type: Sorcery, text: "Choose odd or even. Tap each creature with mana value of the chosen quality."}
players: {Ann: {hand: [Sweep, Even]}, Bob: {battlefield: [Bear, Forest]}}
script:
  - {player: Ann, cast: Sweep}
  - resolve: all
  - {player: Ann, choose: Land}
  - {player: Ann, cast: Even}
  - resolve: all
  - {player: Ann, choose: even}
  - expect: {zones: {Bob: {exile: [Forest]}}, cards: {Bear: {tapped: true}}}
---
title: A granted size follows the game, and a token's name in its own text is that token
cards:
  Wake: {type: Instant, text: "Until end of turn, target land becomes an Ox creature with \"This creature's power and toughness are each equal to the number of cards in your hand.\" It's still a land."}
  Call: {type: Instant, text: "Create Pip, a legendary 1/1 red Ox creature token with \"When Pip dies, you gain 7 life.\""}
players: {Ann: {hand: [Wake, Call, Zap, Bear], battlefield: [Forest]}, Bob: {}}
script:
  - {player: Ann, cast: Wake, targets: [Forest]}
  - resolve: all
  - expect: {cards: {Forest: {power: 3}}}
  - {player: Ann, cast: Call}
  - resolve: all
  - {player: Ann, cast: Zap, targets: [Pip]}
  - resolve: all
  - expect: {cards: {Forest: {power: 1}}, life: {Ann: 27}}
---
title: A permanent's table of results belongs to its ability
cards:
  Die: {type: Artifact, text: "{0}: Roll a d20.\n1—9 | You gain 1 life.\n10—20 | You gain 7 life."}
players: {Ann: {battlefield: [Die]}, Bob: {}}
script:
  - {player: Ann, activate: Die}
  - resolve: all
  - {player: Ann, choose: 12}
  - expect: {life: {Ann: 27}}
---
title: Half of one's creatures, and small amounts of damage
cards:
  Halve: {type: Instant, text: "Target player sacrifices half the creatures they control of their choice, rounded up."}
  Rock: {power: 1, toughness: 1, text: "If a source would deal 1 or less damage to this creature, prevent that damage."}
players: {Ann: {hand: [Halve, Ping], battlefield: [Rock]}, Bob: {battlefield: [3 Bear]}}
script:
  - {player: Ann, cast: Halve, targets: [Bob]}
  - {player: Ann, cast: Ping, targets: [Rock]}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Rock]}, Bob: {battlefield: [Bear]}}}
---
title: A delayed trigger about a target, and playing a card
cards:
  Link: {type: Instant, text: "This turn, whenever target creature deals damage, you gain that much life."}
  Bell: {type: Artifact, text: "Whenever you play a card, each opponent loses 1 life."}
players: {Ann: {hand: [Link, Forest], battlefield: [Bear, Bell]}, Bob: {}}
script:
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Link, targets: [Bear]}
  - resolve: all
  - {player: Ann, attack: [Bear]}
  - go_to: end
  - expect: {life: {Ann: 22, Bob: 16}}
---
title: An ability for opponents alone
cards:
  Idol: {type: Artifact, text: "{1}: This artifact's controller sacrifices it, then draws a card. Only your opponents may activate this ability."}
players: {Ann: {battlefield: [Idol]}, Bob: {}}
script:
  - {player: Ann, activate: Idol, ruling: illegal}
  - pass: Ann
  - {player: Bob, activate: Idol}
  - resolve: all
  - expect: {zones: {Ann: {hand: 1, graveyard: [Idol]}, Bob: {hand: 0}}}
---
title: Leave to play a card in the turns of an attack
cards:
  Map: {type: Sorcery, text: "Exile the top card of your library. During any turn you attacked with a Bear, you may play that card."}
players: {Ann: {battlefield: [Grizzly Bears], hand: [Map], library: [Forest, 5 Island]}, Bob: {}}
script:
  - {player: Ann, cast: Map}
  - resolve: all
  - {player: Ann, play: Forest, ruling: illegal}
  - {player: Ann, attack: [Grizzly Bears]}
  - go_to: postcombat_main
  - {player: Ann, play: Forest}
  - expect: {cards: {Forest: {zone: battlefield}}}
---
title: One spell from among the exiled cards
cards:
  Elf: {cost: "{G}", power: 1, toughness: 1}
  Boar: {cost: "{G}", power: 1, toughness: 1}
  Urn: {type: Artifact, text: "When this artifact enters, exile all cards from your graveyard.\n{T}, Sacrifice this artifact: Until end of turn, you may cast a green spell from among cards exiled with this artifact."}
players: {Ann: {hand: [Urn], graveyard: [Elf, Boar, Wall]}, Bob: {}}
script:
  - {player: Ann, cast: Urn}
  - resolve: all
  - {player: Ann, cast: Elf, ruling: illegal}
  - {player: Ann, activate: Urn}
  - resolve: all
  - {player: Ann, cast: Wall, ruling: illegal}
  - {player: Ann, cast: Elf}
  - resolve: all
  - {player: Ann, cast: Boar, ruling: illegal}
