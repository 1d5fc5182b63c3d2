title: Clues, Food and energy
cards:
  Search: {type: Sorcery, text: "Investigate twice. Create a Food token. You get {E}{E}{E}."}
  Dynamo: {type: Artifact, text: "Pay {E}{E}: You gain 1 life."}
players: {Ann: {battlefield: [Dynamo], hand: [Search]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Search}
  - {player: Ann, activate: Clue Token}
  - {player: Ann, activate: Food Token}
  - {player: Ann, activate: Dynamo}
  - resolve: all
  - {player: Ann, activate: Dynamo, ruling: illegal}
  - expect: {life: {Ann: 24}, zones: {Ann: {hand: 1, battlefield: [Dynamo, Clue Token]}}}
---
title: Proliferate adds one of each kind to what is chosen
cards:
  Spread: {type: Sorcery, text: "You gain 1 life, then proliferate."}
players: {Ann: {battlefield: [{card: Bear, counters: {+1/+1: 1, charge: 2}}], hand: [Spread], poison: 1}, Bob: {poison: 3}}
script:
  - {player: Ann, cast: Spread}
  - {player: Ann, choose: [Bear, Bob]}
  - resolve: all
  - expect: {poison: {Ann: 1, Bob: 4}, cards: {Bear: {counters: {+1/+1: 2, charge: 3}}}}
---
title: Exploring and conniving
cards:
  Scout: {power: 1, toughness: 1, text: "{1}: This creature explores.\n{2}: This creature connives."}
players: {Ann: {battlefield: [Scout], library: [Island, Zap, Bear]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Scout, ability: 1}
  - {player: Ann, activate: Scout, ability: 1}
  - {player: Ann, choose: yes}
  - {player: Ann, activate: Scout, ability: 2}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {cards: {Scout: {power: 3}}, zones: {Ann: {hand: [Island], graveyard: [Zap, Bear]}}}
---
title: Amass grows one Army, bolster the weakest, and monstrosity works once
cards:
  Muster: {type: Sorcery, text: "Amass Orcs 2. Amass Zombies 1. Bolster 5."}
  Ogre: {power: 4, toughness: 4, text: "{1}: Monstrosity 2.\nWhen this creature becomes monstrous, you gain 1 life."}
players: {Ann: {battlefield: [Ogre], hand: [Muster]}, Bob: {}}
script:
  - {player: Ann, cast: Muster}
  - resolve: all
  - {player: Ann, activate: Ogre, times: 2}
  - resolve: all
  - expect: {life: {Ann: 21}, cards: {Ogre: {power: 6}, Orc Army Token: {power: 8}}}
---
title: A newer Role replaces the older
cards:
  Hex: {type: Sorcery, text: Create a Wicked Role token attached to target artifact or creature.}
players: {Ann: {battlefield: [Bear], hand: [2 Hex]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Hex, targets: [Bear]}
  - {player: Ann, cast: Hex, targets: [Bear]}
  - resolve: all
  - expect: {life: {Bob: 19}, cards: {Bear: {power: 3}}}
---
title: An earthbent land comes back
cards:
  Heave: {type: Sorcery, text: Earthbend 7.}
players: {Ann: {battlefield: [Island], hand: [Heave, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Heave, targets: [Island]}
  - resolve: all
  - expect: {cards: {Island: {power: 7, has: [haste]}}}
  - {player: Ann, cast: Zap, targets: [Island]}
  - resolve: all
  - expect: {cards: {Island: {zone: battlefield, tapped: true, counters: {}}}}
---
title: The higher mana value wins a clash
cards:
  Dare: {type: Sorcery, text: "Clash with an opponent. If you win, you gain 9 life."}
  Whale: {cost: "{7}", power: 7, toughness: 7}
players: {Ann: {hand: [Dare], library: [Whale]}, Bob: {library: [Bear]}}
script:
  - {player: Ann, cast: Dare}
  - resolve: all
  - expect: {life: {Ann: 29}}
---
title: The monarch draws, and loses the crown to combat damage
cards:
  Crown: {type: Sorcery, text: You become the monarch.}
players: {Ann: {hand: [Crown]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Crown}
  - {player: Bob, attack: [Bear], at: {turn: 2, step: declare_attackers}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {zones: {Ann: {hand: 1}, Bob: {hand: 2}}}
---
title: The city's blessing stays
cards:
  Mayor: {power: 1, toughness: 1, text: "Ascend\nThis creature gets +6/+6 as long as you have the city's blessing."}
players: {Ann: {battlefield: [Mayor, 8 Island], hand: [Forest, Zap]}, Bob: {}}
script:
  - expect: {cards: {Mayor: {power: 1}}}
  - {player: Ann, play: Forest}
  - {player: Ann, cast: Zap, targets: [Forest]}
  - resolve: all
  - expect: {cards: {Mayor: {power: 7}}}
---
title: Speed rises once in each of your turns
cards:
  Racer: {power: 1, toughness: 1, text: "Start your engines!\n{1}: Each opponent loses 1 life.\nMax speed — This creature gets +7/+7."}
players: {Ann: {battlefield: [Racer]}, Bob: {}}
script:
  - {player: Ann, activate: Racer, times: 2}
  - {player: Ann, activate: Racer, at: {turn: 2, step: end}}
  - {player: Ann, activate: Racer, at: {turn: 3, step: end}}
  - resolve: all
  - expect: {cards: {Racer: {power: 1}}}
  - {player: Ann, activate: Racer, at: {turn: 5, step: end}}
  - resolve: all
  - expect: {cards: {Racer: {power: 8}}}
---
title: The Ring gains its abilities in order
cards:
  Lure: {type: Sorcery, text: The Ring tempts you.}
  Giant: {power: 5, toughness: 5}
players: {Ann: {battlefield: [Bear], hand: [2 Lure]}, Bob: {battlefield: [Giant]}}
passes: tournament
script:
  - {player: Ann, cast: Lure}
  - {player: Ann, cast: Lure}
  - {player: Ann, attack: [Bear]}
  - {player: Bob, block: {Giant: Bear}, ruling: illegal}
  - go_to: end
  - expect: {life: {Bob: 18}, zones: {Ann: {graveyard: 3}}}
---
title: Night falls after a turn with no spell
cards:
  Dial: {type: Artifact, text: "If it's neither day nor night, it becomes day as this artifact enters.\nWhenever day becomes night or night becomes day, you gain 8 life."}
players: {Ann: {hand: [Dial]}, Bob: {}}
script:
  - {player: Ann, cast: Dial}
  - go_to: {turn: 2, step: end}
  - expect: {life: {Ann: 20}}
  - go_to: {turn: 4, step: end}
  - expect: {life: {Ann: 28}}
---
title: An extra turn comes straight after this one
cards:
  Loop: {type: Sorcery, text: Target opponent takes two extra turns after this one.}
players: {Ann: {hand: [Loop]}, Bob: {}}
script:
  - {player: Ann, cast: Loop, targets: [Bob]}
  - go_to: {turn: 4, step: upkeep}
  - expect: {active: Bob}
  - go_to: {turn: 5, step: upkeep}
  - expect: {active: Ann}
---
title: What phases out takes its Aura along, escapes a spell, and comes back the same
cards:
  Blur: {type: Instant, text: Target permanent phases out.}
  Vigor: {type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +7/+7."}
players: {Ann: {battlefield: [{card: Bear, counters: {+1/+1: 1}}, {card: Vigor, attached_to: Bear}], hand: [Zap, Blur]}, Bob: {}}
script:
  - {player: Ann, cast: Zap, targets: [Bear]}
  - {player: Ann, cast: Blur, targets: [Bear]}
  - go_to: {turn: 2, step: end}
  - expect: {zones: {Ann: {battlefield: 0, graveyard: 2}}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {cards: {Bear: {power: 10}}}
---
title: Only a manifested creature card turns face up
cards:
  Veil: {type: Sorcery, text: Cloak the top two cards of your library.}
  Whale: {cost: "{7}", power: 7, toughness: 7}
players: {Ann: {hand: [Veil], library: [Whale, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Veil}
  - resolve: all
  - expect: {cards: {Whale: {power: 2, has: [ward]}}}
  - {player: Ann, turn_up: Zap, ruling: illegal}
  - {player: Ann, turn_up: Whale}
  - expect: {cards: {Whale: {power: 7}}}
  - {player: Ann, claim: {cards: {Whale: {has: [ward]}}}, ruling: rejected}
---
title: An Incubator transforms, and populate copies it without its counters
cards:
  Hatch: {type: Sorcery, text: Incubate 7.}
  Breed: {type: Sorcery, text: "You gain 1 life, then populate."}
players: {Ann: {hand: [Hatch, Breed]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Hatch}
  - {player: Ann, activate: Incubator Token}
  - {player: Ann, cast: Breed}
  - resolve: all
  - expect: {cards: {Phyrexian Token: {power: 7}}, zones: {Ann: {battlefield: 1}}}
---
title: A set-up can name the monarch and a speed
cards:
  Racer: {power: 1, toughness: 1, text: "Max speed — This creature gets +7/+7."}
players: {Ann: {battlefield: [Racer], command: [The Monarch, {card: Speed, counters: {speed: 4}}]}, Bob: {}}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {zones: {Ann: {hand: 1}}, cards: {Racer: {power: 8}}}
