title: One target for each opponent, listed in any order, and never two of one player's
cards:
  Cull: {cost: "{0}", type: Instant, text: "For each opponent, destroy up to one target creature that player controls."}
players:
  Ann: {hand: [Cull]}
  Bob: {battlefield: [Grizzly Bears, Wild Mongrel]}
  Cat: {battlefield: [Phantom Warrior]}
script:
  - {player: Ann, cast: Cull, targets: [Grizzly Bears, Wild Mongrel], ruling: illegal}
  - {player: Ann, cast: Cull, targets: [Phantom Warrior, Grizzly Bears], ruling: legal}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Wild Mongrel]}, Cat: {battlefield: []}}}
---
title: A target that has gone over to another opponent is no longer legal
cards:
  Cull: {cost: "{0}", type: Instant, text: "For each opponent, destroy up to one target creature that player controls."}
  Grab: {cost: "{0}", type: Instant, text: Gain control of target creature.}
players: {Ann: {hand: [Cull]}, Bob: {battlefield: [Grizzly Bears]}, Cat: {hand: [Grab]}}
script:
  - {player: Ann, cast: Cull, targets: [Grizzly Bears]}
  - {player: Cat, cast: Grab, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {zones: {Cat: {battlefield: [Grizzly Bears]}}}
---
title: A trigger asks for each player's target, its controller's included
cards:
  Warden: {cost: "{0}", power: 1, toughness: 1, text: "When Warden enters, for each player, exile up to one other target creature that player controls until Warden leaves the battlefield."}
players: {Ann: {battlefield: [Wild Mongrel], hand: [Warden]}, Bob: {battlefield: [Grizzly Bears]}}
script:
  - {player: Ann, cast: Warden}
  - {player: Ann, choose: Wild Mongrel}
  - {player: Ann, choose: Grizzly Bears}
  - resolve: all
  - expect: {zones: {Ann: {exile: [Wild Mongrel]}, Bob: {exile: [Grizzly Bears]}}}
---
title: The controller names the opponent, who chooses among their own creatures
cards:
  Lure: {cost: "{0}", type: Instant, text: Exile target creature of an opponent's choice they control.}
players:
  Ann: {hand: [Lure]}
  Bob: {battlefield: [Phantom Warrior]}
  Cat: {battlefield: [Grizzly Bears, Wild Mongrel]}
script:
  - {player: Ann, cast: Lure}
  - {player: Ann, choose: Cat}
  - {player: Cat, choose: Wild Mongrel}
  - resolve: all
  - expect: {zones: {Cat: {exile: [Wild Mongrel]}}}
---
title: Hexproof looks at who controls the spell, not at who chooses
cards:
  Lure: {cost: "{0}", type: Instant, text: Exile target creature of an opponent's choice.}
  Hare: {power: 1, toughness: 1, keywords: [hexproof]}
players: {Ann: {hand: [Lure]}, Bob: {battlefield: [Hare]}}
script:
  - {player: Ann, cast: Lure, ruling: illegal}
---
title: Modes are chosen up to their total weight
cards:
  Harvest:
    cost: "{0}"
    type: Instant
    text: "Choose up to four {P} worth of modes. You may choose the same mode more than once.\n{P} — Target player gains 1 life.\n{P}{P}{P} — You gain 10 life."
players: {Ann: {hand: [2 Harvest]}, Bob: {}}
script:
  - {player: Ann, cast: Harvest, modes: [1, 1, 2], targets: [Ann, Bob], ruling: illegal, rule: 700.2a}
  - {player: Ann, cast: Harvest, modes: [2, 1], targets: [Bob], hold: true}
  - {player: Ann, cast: Harvest, modes: [1, 1, 1], targets: [Bob, Ann, Bob]}
  - resolve: all
  - expect: {life: {Ann: 31, Bob: 23}}
