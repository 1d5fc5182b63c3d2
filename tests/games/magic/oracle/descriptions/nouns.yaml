title: A keyword qualifies only the creature in a list of types
cards:
  Net: {type: Instant, text: "Destroy target artifact or creature with flying."}
  Cup: {type: Artifact}
players: {Ann: {hand: [Net]}, Bob: {battlefield: [Bear, Cup]}}
script:
  - {player: Ann, cast: Net, targets: [Bear], ruling: illegal}
  - {player: Ann, cast: Net, targets: [Cup], ruling: legal}
---
title: Other means other than the creature being counted for
cards:
  Flag: {type: Artifact, text: "Each creature gets +1/+0 for each other creature on the battlefield."}
players: {Ann: {battlefield: [Flag, Bear]}, Bob: {battlefield: [Wall]}}
script:
  - expect: {cards: {Bear: {power: 3}, Wall: {power: 1}}}
---
title: What happened this turn
cards:
  End: {type: Instant, text: "Destroy target creature that was dealt damage this turn. You gain 3 life for each creature that died this turn."}
players: {Ann: {hand: [End, Ping, Zap]}, Bob: {battlefield: [Bear, Wall]}}
passes: tournament
script:
  - {player: Ann, cast: End, targets: [Bear], ruling: illegal}
  - {player: Ann, cast: Zap, targets: [Wall]}
  - {player: Ann, cast: Ping, targets: [Bear]}
  - resolve: all
  - {player: Ann, cast: End, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 26}}
---
title: Kinds are counted once, and a creature fills one place in a party
cards:
  Tally: {type: Sorcery, text: "You gain 1 life for each card type among cards in your graveyard. Each opponent loses 1 life for each creature in your party."}
  Both: {type: Creature — Cleric Wizard, power: 1, toughness: 1}
  Thief: {type: Creature — Rogue, power: 1, toughness: 1}
players: {Ann: {battlefield: [Both, 2 Thief], hand: [Tally], graveyard: [Bear, Wall, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Tally}
  - resolve: all
  - expect: {life: {Ann: 22, Bob: 18}}
---
title: An opponent means one opponent
cards:
  Envy: {type: Instant, text: "If an opponent controls more creatures than you, you gain 1 life. If an opponent has less life than you, you gain 10 life."}
players: {Ann: {battlefield: [Bear], hand: [Envy]}, Bob: {battlefield: [Bear]}, Cid: {battlefield: [Bear], life: 19}}
script:
  - {player: Ann, cast: Envy}
  - resolve: all
  - expect: {life: {Ann: 30}}
---
title: Being cast is not just entering
cards:
  Star: {power: 1, toughness: 1, text: "When this creature enters, if you cast it from your hand, you gain 1 life."}
  Door: {type: Sorcery, text: "Put a creature card from your hand onto the battlefield."}
players: {Ann: {hand: [2 Star, Door]}, Bob: {}}
script:
  - {player: Ann, cast: Star}
  - resolve: all
  - {player: Ann, cast: Door}
  - resolve: all
  - expect: {life: {Ann: 21}, zones: {Ann: {battlefield: 2}}}
---
title: The planeswalker's controller stands in for the player
cards:
  Jab: {type: Instant, text: "Jab deals 1 damage to target player or planeswalker. That player or that planeswalker's controller loses 5 life."}
  Sage: {type: Planeswalker, loyalty: 4}
players: {Ann: {hand: [2 Jab]}, Bob: {battlefield: [Sage]}}
script:
  - {player: Ann, cast: Jab, targets: [Sage]}
  - {player: Ann, cast: Jab, targets: [Bob]}
  - resolve: all
  - expect: {life: {Bob: 9}}
---
title: Before attackers are declared
cards:
  Horn: {type: Artifact, text: "{1}: You gain 1 life. Activate only during your turn, before attackers are declared."}
players: {Ann: {battlefield: [Horn]}, Bob: {}}
script:
  - {player: Ann, activate: Horn, at: beginning_of_combat, ruling: legal}
  - {player: Ann, activate: Horn, at: postcombat_main, ruling: illegal}
---
title: Targets that must go together
cards:
  Rake: {type: Instant, text: "Exile up to three target cards from a single graveyard."}
  Haul: {type: Instant, text: "Destroy any number of target creatures with total power 1 or less."}
players: {Ann: {hand: [Rake, Haul], graveyard: [Zap]}, Bob: {graveyard: [Ping], battlefield: [Bear, Wall]}}
script:
  - {player: Ann, cast: Rake, targets: [Zap, Ping], ruling: illegal}
  - {player: Ann, cast: Rake, targets: [Ping], ruling: legal}
  - {player: Ann, cast: Haul, targets: [Bear, Wall], ruling: illegal}
  - {player: Ann, cast: Haul, targets: [Wall], ruling: legal}
---
title: X keeps its value for a later sentence
cards:
  Toll: {type: Sorcery, text: "Draw X cards, where X is the number of cards in your hand. You lose X life."}
players: {Ann: {hand: [Toll, 2 Bear]}, Bob: {}}
script:
  - {player: Ann, cast: Toll}
  - resolve: all
  - expect: {life: {Ann: 18}, zones: {Ann: {hand: 4}}}
---
title: Cards exiled with a permanent, and the opponent who controlled a creature
cards:
  Jar: {type: Artifact, text: "{1}: Exile target creature an opponent controls. That player loses 1 life.\n{2}: You gain 5 life for each card exiled with this artifact."}
players: {Ann: {battlefield: [Jar], exile: [Zap]}, Bob: {}, Cid: {battlefield: [Bear]}}
script:
  - {player: Ann, activate: Jar, ability: 1, targets: [Bear]}
  - resolve: all
  - {player: Ann, activate: Jar, ability: 2}
  - resolve: all
  - expect: {life: {Ann: 25, Bob: 20, Cid: 19}}
---
title: What deals damage is not the "it" that is dealt it
cards:
  Tack: {type: Artifact, text: "Whenever a creature attacks, this artifact deals 3 damage to it and 1 damage to its controller."}
players: {Ann: {battlefield: [Bear]}, Bob: {battlefield: [Tack]}}
script:
  - {player: Ann, attack: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 19, Bob: 20}, zones: {Ann: {graveyard: [Bear]}}}
---
title: '"It" follows what was last spoken of, but not what that was compared with'
cards:
  Imp: {power: 1, toughness: 9, text: "Whenever this creature blocks a creature, if that creature shares a card type with this creature, tap that creature and put a -1/-1 counter on it."}
players: {Ann: {battlefield: [Bear]}, Bob: {battlefield: [Imp]}}
script:
  - {player: Ann, attack: [Bear]}
  - {player: Bob, block: {Imp: Bear}}
  - resolve: all
  - expect: {cards: {Bear: {power: 1}, Imp: {power: 1}}}
---
title: A creature that must block "it" blocks the attacker
cards:
  Bully: {power: 3, toughness: 3, text: "Whenever this creature attacks, target Goat blocks it this turn if able."}
  Kid: {type: Creature — Goat, power: 0, toughness: 1}
players: {Ann: {battlefield: [Bully, Bear]}, Bob: {battlefield: [Kid]}}
script:
  - {player: Ann, attack: [Bully, Bear]}
  - resolve: all
  - {player: Bob, block: {Kid: Bear}, ruling: illegal}
  - {player: Bob, block: {Kid: Bully}, ruling: legal}
