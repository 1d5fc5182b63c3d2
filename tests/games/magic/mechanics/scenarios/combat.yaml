title: Exalted counts each instance, and only for a lone attacker
cards:
  Monk: {power: 1, toughness: 1, keywords: [exalted]}
players: {Ann: {battlefield: [2 Monk, Bear]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - go_to: end
  - expect: {life: {Bob: 16}}
  - {player: Ann, attack: [Bear, Monk], at: {turn: 3, step: declare_attackers}}
  - expect: {stack: []}
---
title: Bushido, flanking, rampage and afflict when blocked
cards:
  Duelist: {power: 1, toughness: 1, keywords: [bushido 1, flanking, rampage 2, afflict 3]}
  Wall: {power: 0, toughness: 9}
players: {Ann: {battlefield: [Duelist]}, Bob: {battlefield: [Bear, Wall]}}
script:
  - {player: Ann, attack: [Duelist]}
  - {player: Bob, block: {Bear: Duelist, Wall: Duelist}}
  - resolve: all
  - expect: {life: {Bob: 17}, cards: {Duelist: {power: 4}, Bear: {power: 1}, Wall: {toughness: 8}}}
  - stop: true
---
title: Attack triggers
cards:
  Captain: {power: 3, toughness: 3, keywords: [battle cry, melee, dethrone, annihilator 1, mobilize 2]}
  Cadet: {power: 1, toughness: 1, keywords: [training]}
choices: assume
players: {Ann: {battlefield: [Captain, Cadet]}, Bob: {battlefield: [Island]}}
script:
  - {player: Ann, attack: [Captain, Cadet]}
  - resolve: all
  - expect: {cards: {Captain: {power: 5}, Cadet: {power: 3, toughness: 2}}, zones: {Ann: {battlefield: 4}, Bob: {battlefield: 0}}}
  - go_to: end
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 2}}}
---
title: Renown happens once
cards:
  Hero: {power: 1, toughness: 1, keywords: [renown 2, double strike, ingest]}
players: {Ann: {battlefield: [Hero]}, Bob: {}}
script:
  - {player: Ann, attack: [Hero]}
  - go_to: end
  - expect: {life: {Bob: 16}, cards: {Hero: {counters: {+1/+1: 2}}}, zones: {Bob: {exile: 2}}}
---
title: Provoke untaps the blocker and obliges it
cards:
  Bully: {power: 3, toughness: 3, keywords: [provoke]}
players: {Ann: {battlefield: [Bully]}, Bob: {battlefield: [{card: Bear, tapped: true}]}}
script:
  - {player: Ann, attack: [Bully]}
  - {player: Ann, choose: yes}
  - go_to: end
  - expect: {life: {Bob: 20}, cards: {Bear: {zone: graveyard}}}
---
title: Ninjutsu needs an unblocked attacker, and takes its place
cards:
  Ninja: {power: 4, toughness: 4, keywords: ["ninjutsu {1}"]}
players: {Ann: {battlefield: [Bear], hand: [Ninja]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - {player: Ann, activate: Ninja, ruling: illegal}
  - {player: Ann, activate: Ninja, at: declare_blockers}
  - go_to: end
  - expect: {life: {Bob: 16}, cards: {Bear: {zone: hand}, Ninja: {tapped: true}}}
---
title: Crew takes enough power, and summoning sickness does not matter to the crew
cards:
  Cart: {type: Artifact — Vehicle, power: 5, toughness: 5, keywords: [crew 3]}
players: {Ann: {battlefield: [Cart, {card: Bear, count: 2, summoning_sick: true}]}, Bob: {}}
script:
  - {player: Ann, activate: Cart, paying: [Bear], ruling: illegal}
  - {player: Ann, activate: Cart}
  - {player: Ann, attack: [Cart]}
  - go_to: end
  - expect: {life: {Bob: 15}, cards: {Bear: {tapped: true}}}
---
title: A Mount is saddled for the turn
cards:
  Steed: {power: 1, toughness: 1, text: "Whenever this creature attacks while saddled, you gain 5 life.\nSaddle 2"}
players: {Ann: {battlefield: [Steed, Bear]}, Bob: {}}
script:
  - {player: Ann, activate: Steed}
  - {player: Ann, attack: [Steed]}
  - {player: Ann, attack: [Steed], at: {turn: 3, step: declare_attackers}}
  - resolve: all
  - expect: {life: {Ann: 25, Bob: 19}}
---
title: An additional combat phase
cards:
  Encore: {type: Sorcery, text: "Untap all artifacts and creatures. After this main phase, there is an additional combat phase followed by an additional main phase."}
players: {Ann: {battlefield: [Bear], hand: [Encore]}, Bob: {}}
script:
  - {player: Ann, attack: [Bear]}
  - {player: Ann, cast: Encore, at: postcombat_main}
  - resolve: all
  - {player: Ann, attack: [Bear]}
  - go_to: end
  - expect: {turn: 1, life: {Bob: 16}}
---
title: Exerting and enlisting are chosen as the creature attacks
cards:
  Runner: {power: 1, toughness: 1, text: "Enlist\nYou may exert this creature as it attacks. When you do, it deals 7 damage to target opponent."}
players: {Ann: {battlefield: [Runner, Bear]}, Bob: {}}
script:
  - {player: Ann, attack: [Runner]}
  - {player: Ann, choose: Bear}
  - {player: Ann, choose: yes}
  - go_to: {turn: 3, step: upkeep}
  - expect: {life: {Bob: 10}, cards: {Runner: {tapped: true}, Bear: {tapped: false}}}
  - go_to: {turn: 5, step: upkeep}
  - expect: {cards: {Runner: {tapped: false}}}
---
title: Myriad attacks the other opponents until the end of combat
cards:
  Mirage: {power: 3, toughness: 3, keywords: [myriad]}
players: {Ann: {battlefield: [Mirage]}, Bob: {}, Cy: {}}
script:
  - {player: Ann, attack: [Mirage], against: Bob}
  - {player: Ann, choose: yes}
  - go_to: end
  - expect: {life: {Bob: 17, Cy: 17}, zones: {Ann: {battlefield: 1}}}
---
title: A shield counter takes all of one combat's damage, and no more
cards:
  Giant: {power: 5, toughness: 9}
choices: assume
players: {Ann: {battlefield: [{card: Giant, counters: {shield: 1}}]}, Bob: {battlefield: [2 Bear]}}
script:
  - {player: Ann, attack: [Giant]}
  - {player: Bob, block: [{Bear: Giant}, {Bear: Giant}]}
  - go_to: end
  - expect: {cards: {Giant: {damage: 0, counters: {}}}}
