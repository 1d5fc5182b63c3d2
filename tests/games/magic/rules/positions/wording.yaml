title: two tramplers share the lethal damage to one blocker
cards:
  Elk: {type: Creature, power: 4, toughness: 4, keywords: [trample]}
  Yak: {type: Creature, power: 4, toughness: 4, keywords: [trample]}
  Wide Gate: {type: Creature, power: 0, toughness: 3, text: Wide Gate can block any number of creatures.}
players:
  Ann: {battlefield: [Elk, Yak]}
  Bob: {battlefield: [Wide Gate]}
script:
  - {player: Ann, attack: [Elk, Yak]}
  - {player: Bob, block: [{Wide Gate: Elk}, {Wide Gate: Yak}]}
  - {player: Ann, assign: {Elk: {Wide Gate: 1, Bob: 3}, Yak: {Wide Gate: 2, Bob: 2}}}
  - go_to: end
  - expect: {life: {Bob: 15}, cards: {Wide Gate: {zone: graveyard}}}
---
title: a land on the table is refused as a nonland name
mana: assumed
cards:
  Censor:
    cost: "{W}"
    type: Artifact
    text: As Censor enters, choose a nonland card name. Spells with the chosen name can't be cast.
players:
  Ann: {hand: [Censor]}
  Bob: {battlefield: [Island], hand: [Shock]}
script:
  - {player: Ann, cast: Censor}
  - {player: Ann, choose: Island, for: Censor, ruling: illegal}
  - {player: Ann, choose: Shock, for: Censor}
  - resolve: all
  - {player: Bob, cast: Shock, targets: [Ann], at: end, ruling: illegal}
---
title: alike triggers are ordered by what each is about
mana: assumed
cards:
  Newt: {type: Creature, power: 1, toughness: 1, keywords: [evolve]}
  Pup: {type: Creature, power: 2, toughness: 2}
  Ox: {type: Creature, power: 3, toughness: 3}
  Recall: {cost: "{W}", type: Instant, text: Return two target creature cards from your graveyard to the battlefield.}
players:
  Ann: {battlefield: [Newt], hand: [Recall], graveyard: [Pup, Ox]}
  Bob: {}
script:
  - {player: Ann, cast: Recall, targets: [Pup, Ox]}
  - {player: Ann, order: [Ox, Pup]}
  - resolve: all
  - expect: {cards: {Newt: {power: 3}}}
---
title: naming the only target and then declining is a no
mana: assumed
cards:
  Pup: {type: Creature, power: 2, toughness: 2}
  Bell: {cost: "{1}", type: Artifact, text: "When Bell enters, you may tap target creature."}
players:
  Ann: {hand: [Bell]}
  Bob: {battlefield: [Pup]}
script:
  - {player: Ann, cast: Bell}
  - {player: Ann, choose: Pup, for: Bell}
  - {player: Ann, choose: no, for: Bell}
  - resolve: all
  - expect: {cards: {Pup: {tapped: false}}}
---
title: blocks spread over attackers of one name, but gather on one with menace
cards:
  Pup: {type: Creature, power: 2, toughness: 2}
  Thug: {type: Creature, power: 3, toughness: 9, keywords: [menace]}
  Post: {type: Creature, power: 0, toughness: 9}
players:
  Ann: {battlefield: [2 Pup, 2 Thug]}
  Bob: {battlefield: [4 Post]}
choices: assume
script:
  - {player: Ann, attack: [Pup, Pup, Thug, Thug]}
  - {player: Bob, block: [{Post: Pup}, {Post: Pup}, {Post: Thug}, {Post: Thug}]}
  - go_to: end
  - expect: {life: {Bob: 17}}
---
title: blocks spread over attackers of one name in Calamyths
game: calamyths
cards:
  Pup: {type: creature, attack: 2, health: 2}
players:
  Ann: {battlefield: [2 Pup]}
  Bob: {battlefield: [2 Pup]}
script:
  - {player: Ann, attack: [Pup, Pup]}
  - {player: Bob, block: [{Pup: Pup}, {Pup: Pup}]}
  - go_to: end
  - expect: {life: {Bob: 20}}
---
title: a pile is named by listing its cards
mana: assumed
cards:
  Sift Through:
    cost: "{U}"
    type: Instant
    text: >-
      Reveal the top four cards of your library. An opponent separates those cards into two piles.
      Put one pile into your hand and the other into your graveyard.
players:
  Ann: {hand: [Sift Through], library: [Forest, Island, Swamp, Plains]}
  Bob: {}
script:
  - {player: Ann, cast: Sift Through}
  - {player: Bob, choose: [Plains]}
  - {player: Ann, choose: [Forest, Island, Swamp]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Forest, Island, Swamp]}}}
