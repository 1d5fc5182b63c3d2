title: creatures that each player may search for enter together
mana: assumed
cards:
  Muster: {type: Sorcery, text: "Each player may search their library for a creature card, put it onto the battlefield, then shuffle."}
  Greeter: {power: 1, toughness: 1, text: "Whenever another creature enters, you gain 1 life."}
players: {Ann: {hand: [Muster], library: [Greeter]}, Bob: {library: [Greeter]}, Cat: {library: [Greeter]}}
script:
  - {player: Ann, cast: Muster}
  - {player: Ann, choose: Greeter}
  - {player: Bob, choose: no}
  - {player: Cat, choose: Greeter}
  - resolve: all
  - expect: {life: {Ann: 21, Bob: 20, Cat: 21}, zones: {Ann: {battlefield: 1}, Bob: {battlefield: 0}, Cat: {battlefield: 1}}}
---
title: those who agree discard together, then draw
mana: assumed
cards:
  Reset: {type: Sorcery, text: Each player may discard their hand and draw two cards.}
players: {Ann: {hand: [Reset]}, Bob: {hand: [3 Forest]}, Cat: {hand: [Forest]}}
script:
  - {player: Ann, cast: Reset}
  - {player: Ann, choose: yes}
  - {player: Bob, choose: yes}
  - {player: Cat, choose: no}
  - resolve: all
  - expect: {zones: {Ann: {hand: 2}, Bob: {hand: 2, graveyard: 3}, Cat: {hand: 1}}}
---
title: those who do not pay sacrifice together
cards:
  Levy: {cost: "{0}", type: Sorcery, text: "Each opponent sacrifices a creature of their choice unless they pay {1}."}
  Mourner: {power: 1, toughness: 1, text: "Whenever another creature dies, you gain 1 life."}
players: {Ann: {hand: [Levy]}, Bob: {battlefield: [Mourner]}, Cat: {battlefield: [Mourner]}}
script:
  - {player: Ann, cast: Levy}
  - resolve: all
  - expect: {life: {Bob: 21, Cat: 21}}
---
title: tokens that are made for each of several things enter together
mana: assumed
cards:
  Pigs: {type: Sorcery, text: "Exile all Bears. For each creature exiled this way, its controller creates a 2/2 green Boar creature token."}
  Herald: {type: Enchantment, text: "Whenever one or more creatures you control enter, you gain 1 life."}
players: {Ann: {battlefield: [Herald, 2 Grizzly Bears], hand: [Pigs]}, Bob: {battlefield: [Grizzly Bears]}}
script:
  - {player: Ann, cast: Pigs}
  - resolve: all
  - expect: {life: {Ann: 21}, zones: {Ann: {battlefield: [Herald, 2 Boar Token]}, Bob: {battlefield: [Boar Token]}}}
---
title: world permanents that enter together all go, and so does an older one
mana: assumed
cards:
  Dawn: {type: World Enchantment}
  Dusk: {type: World Enchantment}
  Noon: {type: World Enchantment}
  Recall: {type: Sorcery, text: Return all enchantment cards from your graveyard to the battlefield.}
players: {Ann: {hand: [Recall], graveyard: [Dawn, Dusk]}, Bob: {battlefield: [Dawn, Noon]}}
script:
  - expect: {zones: {Bob: {battlefield: [Noon]}}}
  - {player: Ann, cast: Recall}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: 0}, Bob: {battlefield: 0}}}
---
title: of permanents that enter together, the active player's are the older
mana: assumed
cards:
  Small: {type: Enchantment, text: All creatures have base power and toughness 1/1.}
  Large: {type: Enchantment, text: All creatures have base power and toughness 6/6.}
  Recall: {type: Sorcery, text: Return all enchantment cards from all graveyards to the battlefield under their owners' control.}
players: {Bob: {graveyard: [Large]}, Ann: {battlefield: [Grizzly Bears], hand: [Recall], graveyard: [Small]}}
start: {player: Ann}
script:
  - {player: Ann, cast: Recall}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 6}}}
---
title: the affected player says which change of controller comes first
mana: assumed
cards:
  Poach: {type: Instant, text: "If a creature would enter the battlefield under an opponent's control this turn, it enters under your control instead."}
players: {Ann: {hand: [Grizzly Bears]}, Bob: {hand: [{card: Poach, id: early}]}, Cat: {hand: [{card: Poach, id: late}]}}
script:
  - {player: Ann, cast: Grizzly Bears}
  - {player: Bob, cast: early}
  - resolve: top
  - {player: Cat, cast: late}
  - resolve: top
  - {player: Ann, choose: late}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Bob}}}
---
title: life for each of the cards targeted in a target player's graveyard is gained at once
mana: assumed
cards:
  Reap: {cost: "{X}", type: Instant, text: "Exile X target cards from target player's graveyard. For each card exiled this way, that player loses 1 life and you gain 1 life."}
  Glee: {type: Enchantment, text: "Whenever you gain life, draw a card."}
players: {Ann: {battlefield: [Glee], hand: [Reap]}, Bob: {graveyard: [Shock, Forest]}}
script:
  - {player: Ann, cast: Reap, x: 2, targets: [Shock, Forest, Ann], ruling: illegal}
  - {player: Ann, cast: Reap, x: 2, targets: [Shock, Forest, Bob]}
  - resolve: all
  - expect: {life: {Ann: 22, Bob: 18}, zones: {Ann: {hand: 1}}}
