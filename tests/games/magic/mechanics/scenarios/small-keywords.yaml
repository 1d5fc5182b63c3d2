title: Extort drains each opponent
cards:
  Bailiff: {power: 1, toughness: 1, keywords: [extort]}
players: {Ann: {battlefield: [Bailiff], hand: [Bear]}, Bob: {}, Cy: {}}
script:
  - {player: Ann, cast: Bear}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 22, Bob: 19, Cy: 19}}
---
title: Keywords that spend the card
cards:
  Grub: {power: 5, toughness: 1, keywords: ["scavenge {1}"]}
  Squire: {power: 1, toughness: 1, keywords: ["reinforce 2—{1}"]}
  Seeker: {cost: "{3}", power: 1, toughness: 1, keywords: ["transmute {1}"]}
  Prize: {cost: "{2}{G}", power: 1, toughness: 1}
players: {Ann: {battlefield: [Bear], hand: [Squire, Seeker], graveyard: [Grub], library: [Island, Prize]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Grub, targets: [Bear]}
  - {player: Ann, activate: Squire, targets: [Bear]}
  - {player: Ann, activate: Seeker}
  - resolve: all
  - expect: {cards: {Bear: {power: 9}, Grub: {zone: exile}, Prize: {zone: hand}}}
---
title: Soulshift and recover when a creature dies
cards:
  Kami: {power: 1, toughness: 1, keywords: [soulshift 2]}
  Wisp: {cost: "{2}", type: Creature — Spirit, power: 1, toughness: 1}
  Thaw: {type: Sorcery, text: "You gain 1 life.\nRecover {1}"}
players: {Ann: {battlefield: [Kami], hand: [Zap], graveyard: [Wisp, Thaw]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Kami]}
  - {player: Ann, choose: no, for: Thaw}
  - {player: Ann, choose: yes, for: Kami}
  - resolve: all
  - expect: {cards: {Wisp: {zone: hand}, Thaw: {zone: exile}}}
---
title: Mentor, frenzy, poisonous and decayed, then bloodthirst, unleash and ravenous
cards:
  Tutor: {power: 3, toughness: 3, keywords: [mentor, frenzy 1, poisonous 2, decayed]}
  Fiend: {cost: "{X}", power: 0, toughness: 0, keywords: [bloodthirst 1, unleash, ravenous]}
choices: assume
players: {Ann: {battlefield: [Tutor, Bear], hand: [Fiend]}, Bob: {}}
script:
  - {player: Ann, attack: [Tutor, Bear]}
  - {player: Ann, cast: Fiend, x: 5, at: postcombat_main}
  - resolve: all
  - expect: {life: {Bob: 13}, poison: {Bob: 2}, cards: {Tutor: {zone: graveyard}, Fiend: {power: 7}}, zones: {Ann: {hand: 1}}}
---
title: Adapt, outlast, support and endure
cards:
  Newt: {power: 0, toughness: 1, text: "{1}: Adapt 3.\nOutlast {1}\n{1}: Support 2.\n{1}: This creature endures 4."}
players: {Ann: {battlefield: [Newt, Bear]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Newt, ability: 1}
  - {player: Ann, activate: Newt, ability: 1}
  - {player: Ann, activate: Newt, ability: 2}
  - {player: Ann, activate: Newt, ability: 3, targets: [Newt], ruling: illegal}
  - {player: Ann, activate: Newt, ability: 3, targets: [Bear]}
  - {player: Ann, activate: Newt, ability: 4}
  - {player: Ann, choose: no}
  - resolve: all
  - expect: {cards: {Newt: {power: 4, tapped: true}, Bear: {power: 3}, Spirit Token: {power: 4}}}
---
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
title: A partner is fetched, a lesson is learned, and dread is manifested
cards:
  Kit: {power: 1, toughness: 1, text: "Partner with Kat, the Other"}
  "Kat, the Other": {power: 1, toughness: 1}
  Study: {type: Sorcery, text: "Learn.\nManifest dread."}
players: {Ann: {hand: [Kit, Study], library: ["Kat, the Other", 4 Island]}, Bob: {}}
script:
  - {player: Ann, cast: Kit}
  - {player: Ann, choose: Ann}
  - {player: Ann, choose: yes}
  - resolve: all
  - {player: Ann, cast: Study}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Island], graveyard: 3, library: 1, battlefield: 2}}}
---
title: Forecast works once, in the upkeep
cards:
  Omen: {type: Sorcery, text: "You gain 9 life.\nForecast — {1}, Reveal this card from your hand: You gain 1 life."}
start: {step: upkeep}
players: {Ann: {hand: [Omen]}, Bob: {}}
script:
  - {player: Ann, activate: Omen}
  - {player: Ann, activate: Omen, ruling: illegal}
  - {player: Ann, activate: Omen, at: {turn: 2, step: upkeep}, ruling: illegal}
  - expect: {life: {Ann: 21}, cards: {Omen: {zone: hand}}}
---
title: In 2014 proliferate adds one counter, of one kind
rules: 2014
cards:
  Spread: {type: Sorcery, text: "You gain 1 life, then proliferate."}
players: {Ann: {battlefield: [{card: Bear, counters: {+1/+1: 1, charge: 2}}], hand: [Spread]}, Bob: {}}
script:
  - {player: Ann, cast: Spread}
  - {player: Ann, choose: [Bear]}
  - {player: Ann, choose: charge}
  - resolve: all
  - expect: {cards: {Bear: {counters: {+1/+1: 1, charge: 3}}}}
