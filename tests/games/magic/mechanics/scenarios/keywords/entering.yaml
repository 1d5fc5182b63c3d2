title: Evolve, graft and modular move counters
cards:
  Bud: {power: 0, toughness: 1, keywords: [evolve]}
  Vine: {power: 0, toughness: 0, keywords: [graft 2]}
  Cog: {type: Artifact Creature, power: 0, toughness: 0, keywords: [modular 2]}
  Golem: {type: Artifact Creature, power: 1, toughness: 1}
choices: assume
players: {Ann: {battlefield: [Bud, Golem, {card: Vine, counters: {+1/+1: 2}}], hand: [Cog, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Cog}
  - resolve: all
  - {player: Ann, cast: Zap, targets: [Cog]}
  - resolve: all
  - expect: {cards: {Bud: {power: 1}, Vine: {power: 1}, Golem: {power: 4}}}
---
title: Choices as a creature enters
cards:
  Brute: {power: 1, toughness: 1, keywords: [riot, devour 2, tribute 3], text: "When this creature enters, if tribute wasn't paid, you gain 7 life."}
players: {Ann: {battlefield: [Bear], hand: [Brute]}, Bob: {}}
script:
  - {player: Ann, cast: Brute}
  - {player: Ann, choose: no}
  - {player: Ann, choose: [Bear]}
  - {player: Bob, choose: no}
  - resolve: all
  - expect: {life: {Ann: 27}, cards: {Brute: {power: 3, has: [haste]}}}
---
title: Hideaway keeps one card for later, and amplify counts kin
cards:
  Vault: {type: Artifact, text: "Hideaway 2\n{1}: Put the exiled card into its owner's hand."}
  Imp: {type: Creature — Imp, power: 1, toughness: 1, keywords: [amplify 3]}
players: {Ann: {hand: [Vault, Imp], library: [Imp, Island, Forest]}, Bob: {}}
script:
  - {player: Ann, cast: Vault}
  - {player: Ann, choose: Imp}
  - resolve: all
  - {player: Ann, activate: Vault}
  - resolve: all
  - {player: Ann, cast: Imp}
  - {player: Ann, choose: [Imp]}
  - {player: Ann, attack: [Imp], at: {turn: 3, step: declare_attackers}}
  - go_to: end
  - expect: {life: {Bob: 16}, zones: {Ann: {hand: [Imp, Forest], library: [Island]}}}
---
title: A champion gives back what it exiled
cards:
  Chief: {power: 5, toughness: 5, keywords: [champion a creature]}
players: {Ann: {battlefield: [Bear], hand: [Chief, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Chief}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {cards: {Bear: {zone: exile}}}
  - {player: Ann, cast: Zap, targets: [Chief]}
  - resolve: all
  - expect: {cards: {Bear: {zone: battlefield}}}
---
title: A creature can exploit itself
cards:
  Leech: {power: 1, toughness: 1, text: "Exploit\nWhen this creature exploits a creature, you gain 6 life."}
players: {Ann: {hand: [Leech]}, Bob: {}}
script:
  - {player: Ann, cast: Leech}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {life: {Ann: 26}, cards: {Leech: {zone: graveyard}}}
---
title: The opponent for tribute is chosen once
cards:
  Idol: {power: 1, toughness: 1, keywords: [tribute 2]}
players: {Ann: {hand: [Idol]}, Bob: {}, Cat: {}}
script:
  - {player: Ann, cast: Idol}
  - {player: Ann, choose: Cat}
  - {player: Cat, choose: yes}
  - resolve: all
  - expect: {cards: {Idol: {power: 3}}}
---
title: Graft keeps its counter if the other creature cannot have it
cards:
  Donor: {power: 0, toughness: 0, keywords: [graft 2]}
  Stoic: {power: 1, toughness: 1, text: This creature can't have counters put on it.}
players: {Ann: {battlefield: [{card: Donor, counters: {+1/+1: 2}}], hand: [Stoic]}, Bob: {}}
script:
  - {player: Ann, cast: Stoic}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {cards: {Donor: {power: 2}, Stoic: {power: 1}}}
---
title: An impending permanent is no creature until its last time counter goes
cards:
  Doom: {type: Enchantment Creature, power: 5, toughness: 5, keywords: ["impending 1—{1}"]}
  Slay: {type: Instant, text: Destroy target creature.}
players: {Ann: {hand: [Doom]}, Bob: {hand: [Slay]}}
script:
  - {player: Ann, cast: Doom, using: impending}
  - {player: Bob, cast: Slay, targets: [Doom], at: end, ruling: illegal}
  - {player: Bob, cast: Slay, targets: [Doom], at: {turn: 2, step: upkeep}}
---
title: Evolving and devouring can be asked about
cards:
  Newt: {power: 0, toughness: 1, text: "Evolve\nWhenever this creature evolves, you gain 1 life."}
  Maw: {power: 3, toughness: 3, text: "Devour 1\nWhen this creature enters, you gain 10 life for each creature it devoured."}
  Feed: {type: Instant, text: Put a +1/+1 counter on target creature.}
players: {Ann: {battlefield: [Newt, 2 Bear], hand: [Maw, Feed]}, Bob: {}}
script:
  - {player: Ann, cast: Feed, targets: [Newt]}
  - resolve: all
  - {player: Ann, cast: Maw}
  - {player: Ann, choose: [Bear, Bear]}
  - resolve: all
  - expect: {life: {Ann: 41}, cards: {Maw: {power: 5}}}
