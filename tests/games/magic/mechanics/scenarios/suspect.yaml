title: Neither a detained nor a suspected creature blocks
cards:
  Imp: {power: 1, toughness: 1}
  Raid: {type: Sorcery, text: Detain target creature an opponent controls. Suspect target creature an opponent controls.}
players: {Ann: {battlefield: [{card: Bear, id: mine}], hand: [Raid]}, Bob: {battlefield: [Imp, {card: Bear, id: theirs}]}}
script:
  - {player: Ann, cast: Raid, targets: [Imp, theirs]}
  - {player: Ann, attack: [mine]}
  - {player: Bob, block: {Imp: mine}, ruling: illegal}
  - {player: Bob, block: {theirs: mine}, ruling: illegal}
  - expect: {cards: {theirs: {has: [menace]}}}
---
title: A creature that is no longer suspected can block again
cards:
  Frame: {type: Instant, text: Suspect target creature.}
  Pardon: {type: Instant, text: All suspected creatures are no longer suspected.}
players: {Ann: {battlefield: [Bear], hand: [Frame]}, Bob: {battlefield: [Bear], hand: [Pardon]}}
script:
  - {player: Ann, cast: Frame, targets: [Bob's Bear]}
  - {player: Ann, attack: [Bear]}
  - {player: Bob, cast: Pardon}
  - {player: Bob, block: {Bear: Bear}, ruling: legal}
---
title: A creature that can't become suspected gets no menace
cards:
  Saint: {power: 1, toughness: 1, text: "This creature can't become suspected."}
  Blame: {type: Instant, text: Suspect target creature.}
players: {Ann: {battlefield: [Saint], hand: [Blame]}, Bob: {}}
script:
  - {player: Ann, cast: Blame, targets: [Saint]}
  - resolve: all
  - {player: Ann, claim: {cards: {Saint: {has: [menace]}}}, ruling: rejected}
