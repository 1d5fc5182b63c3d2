title: The attackers' power is counted as they attacked
cards:
  Wolf: {power: 3, toughness: 3, text: "Whenever this creature attacks, if you attacked with creatures with total power 5 or greater this combat, you gain 7 life."}
players: {Ann: {battlefield: [Wolf, Bear]}, Bob: {hand: [Zap]}}
script:
  - {player: Ann, attack: [Wolf, Bear]}
  - {player: Bob, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 27}}
---
title: What was controlled as the spell was cast need not be there later
cards:
  Toast: {type: Instant, text: "If you controlled a creature as you cast this spell, you gain 7 life."}
  Elk: {power: 1, toughness: 1, text: "When this creature enters, if you controlled a land as you cast this spell, you gain 1 life."}
players: {Ann: {battlefield: [Bear, Forest], hand: [2 Toast, Elk]}, Bob: {hand: [2 Zap]}}
script:
  - {player: Ann, cast: Toast}
  - {player: Bob, cast: Zap, targets: [Bear]}
  - resolve: all
  - {player: Ann, cast: Toast}
  - resolve: all
  - {player: Ann, cast: Elk}
  - {player: Bob, cast: Zap, targets: [Forest]}
  - resolve: all
  - expect: {life: {Ann: 28}}
---
title: An amount is fixed as the ability is activated
cards:
  Well: {type: Artifact, text: "{0}: You gain X life, where X is the number of creatures you control as you activate this ability."}
players: {Ann: {battlefield: [Well, Bear]}, Bob: {hand: [Zap]}}
script:
  - {player: Ann, activate: Well}
  - {player: Bob, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 21}}
---
title: Life lost in the turn before
cards:
  Scar: {type: Artifact, text: "At the beginning of each upkeep, if an opponent lost life last turn, you gain 7 life."}
players: {Ann: {battlefield: [Scar, Bear]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - go_to: {turn: 3, step: draw}
  - expect: {life: {Ann: 27}}
---
title: An ability that counts its activations
cards:
  Monk: {power: 1, toughness: 1, text: "{1}: Add {G}. If this ability has been activated two or more times this turn, you lose 1 life."}
  Newt: {power: 1, toughness: 1, text: "{1}: If this ability has been activated two or more times this turn, you gain 5 life."}
players: {Ann: {battlefield: [Monk, Newt]}, Bob: {}}
script:
  - {player: Ann, activate: Monk}
  - expect: {life: {Ann: 20}}
  - {player: Ann, activate: Monk}
  - expect: {life: {Ann: 19}}
  - {player: Ann, activate: Newt}
  - {player: Ann, activate: Newt}
  - resolve: all
  - expect: {life: {Ann: 29}}
---
title: What follows a prevention counts the damage that cannot be prevented
cards:
  Ooze: {power: 3, toughness: 3, text: "If damage would be dealt to this creature, prevent that damage and you gain that much life."}
  Law: {type: Enchantment, text: "Damage can't be prevented."}
  Jolt: {type: Instant, text: Jolt deals 2 damage to any target.}
players: {Ann: {battlefield: [Ooze, Law], hand: [Jolt]}, Bob: {}}
script:
  - {player: Ann, cast: Jolt, targets: [Ooze]}
  - resolve: all
  - expect: {life: {Ann: 22}, cards: {Ooze: {damage: 2}}}
