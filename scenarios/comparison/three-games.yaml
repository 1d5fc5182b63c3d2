title:
  en: "One exchange, three games: Magic"
  fr: "Un même échange dans trois jeux : Magic"
about:
  en: Ann plays a 2/2. Bob answers by dealing it 2 damage. Then Ann attacks with a 3/3 into Bob's 1/4.
  fr: Ann joue une 2/2. Bob répond en lui infligeant 2 blessures. Puis Ann attaque avec une 3/3 face à la 1/4 de Bob.
level: 2
cards:
  Recruit: {type: Creature, cost: "{1}", power: 2, toughness: 2}
  Veteran: {type: Creature, cost: "{3}", power: 3, toughness: 3}
  Guard: {type: Creature, cost: "{2}", power: 1, toughness: 4}
players:
  Ann: {battlefield: [Forest, Veteran], hand: [Recruit]}
  Bob: {battlefield: [Mountain, Guard], hand: [Shock]}
script:
  - {player: Ann, cast: Recruit}
  - player: Bob
    cast: Shock
    targets: [Recruit]
    ruling: illegal
    rule: 601.2c
    note:
      en: "First difference: in Magic the creature is still a spell on the stack, so Bob has to let it arrive."
      fr: "Première différence : à Magic, la créature n'est encore qu'un sort sur la pile, et Bob doit la laisser arriver."
  - resolve: all
  - pass: Ann
  - {player: Bob, cast: Shock, targets: [Recruit]}
  - resolve: all
  - expect: {cards: {Recruit: {zone: graveyard}}}
    note:
      en: "Second difference: damage equal to toughness is enough to kill."
      fr: "Deuxième différence : des blessures égales à l'endurance suffisent à tuer."
  - {player: Ann, attack: [Veteran]}
  - {player: Bob, block: {Guard: Veteran}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {cards: {Guard: {damage: 0}}}
    note:
      en: "Third difference: Ann attacked a player, Bob chose the blocker, and its damage wore off with the turn."
      fr: "Troisième différence : Ann a attaqué un joueur, Bob a choisi le bloqueur, et ses blessures sont parties avec le tour."
---
title:
  en: "One exchange, three games: the World of Warcraft TCG"
  fr: "Un même échange dans trois jeux : le JCC World of Warcraft"
about:
  en: The stack is now the chain and priority is the baton, but they work alike. Combat does not.
  fr: La pile devient la chaîne et la priorité le bâton, sans changer de fonctionnement. Le combat, lui, change.
level: 2
game: wow
cards:
  Recruit: {type: ally, cost: 1, atk: 2, health: 2}
  Veteran: {type: ally, cost: 3, atk: 3, health: 3}
  Guard: {type: ally, cost: 2, atk: 1, health: 4}
players:
  Ann: {hero: Warrax, resources: 1, in_play: [Veteran], hand: [Recruit]}
  Bob: {hero: Ta'zo, resources: 1, in_play: [Guard], hand: [Fire Blast]}
script:
  - {player: Ann, play: Recruit}
  - player: Bob
    play: Fire Blast
    targets: [Recruit]
    ruling: illegal
    rule: CR 2013
    note:
      en: As in Magic, the ally is on the chain and not in play yet.
      fr: Comme à Magic, l'allié est sur la chaîne, pas encore en jeu.
  - resolve: all
  - pass: Ann
  - {player: Bob, play: Fire Blast, targets: [Recruit]}
  - resolve: all
  - expect: {cards: {Recruit: {zone: graveyard}}}
    note:
      en: As in Magic, damage equal to health is fatal.
      fr: Comme à Magic, des dommages égaux à la Santé sont mortels.
  - {player: Ann, attack: Veteran, against: Guard}
  - go_to: {turn: 2, step: ready}
  - expect: {cards: {Guard: {damage: 3}}}
    note:
      en: Unlike Magic, the attacker picked the defender, and the damage is still there next turn.
      fr: Contrairement à Magic, l'attaquant a choisi le défenseur, et les dommages restent au tour suivant.
---
title:
  en: "One exchange, three games: Calamyths"
  fr: "Un même échange dans trois jeux : Calamyths"
about:
  en: Combat looks like Magic's, but the response goes the other way twice. Both times a house rule decides.
  fr: Le combat ressemble à celui de Magic, mais la réponse diffère sur deux points, tranchés par une règle maison.
level: 2
game: calamyths
cards:
  Land: {type: land, mana: 1}
  Recruit: {type: creature, cost: 1, attack: 2, health: 2}
  Veteran: {type: creature, cost: 3, attack: 3, health: 3}
  Guard: {type: creature, cost: 2, attack: 1, health: 4}
  Flare: {type: preste, cost: 1, damage: 2}
players:
  Ann: {life: 20, battlefield: [Land, Veteran], hand: [Recruit]}
  Bob: {life: 20, battlefield: [Land, Guard], hand: [Flare]}
script:
  - {player: Ann, play: Recruit}
  - player: Bob
    play: Flare
    targets: [Recruit]
    note:
      en: "Only here is the immediate answer legal: the creature has already arrived."
      fr: "C'est le seul des trois jeux où la réponse immédiate est légale : la créature est déjà arrivée."
  - resolve: all
  - expect: {cards: {Recruit: {zone: battlefield, damage: 2}}}
    note:
      en: "And only here does the creature live: it would take 3 damage to destroy it."
      fr: "C'est aussi le seul où la créature survit : il faudrait 3 dégâts pour la détruire."
  - {player: Ann, attack: [Veteran]}
  - {player: Bob, block: {Guard: Veteran}}
  - go_to: {turn: 2, step: draw}
  - expect: {cards: {Guard: {damage: 0}}}
    note:
      en: As in Magic, the defender chose the blocker, and Veteran will not be able to block this turn.
      fr: Comme à Magic, le défenseur a choisi le bloqueur, et le Vétéran ne pourra pas bloquer à ce tour.
