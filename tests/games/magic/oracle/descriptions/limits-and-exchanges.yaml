title: Fewer than an opponent compares with the opponent
cards:
  Aid: {type: Sorcery, text: "If you control fewer creatures than an opponent, you gain 7 life."}
players: {Ann: {hand: [Aid]}, Bob: {battlefield: [Bear]}}
script: [{player: Ann, cast: Aid}, {resolve: all}, {expect: {life: {Ann: 27}}}]
---
title: A "then" after a closing "if" happens either way
cards:
  Maul: {type: Sorcery, text: "Tap target Ox if it's red. Then it deals 7 damage to you."}
  Ox: {type: Creature — Ox, power: 1, toughness: 1}
players: {Ann: {hand: [Maul]}, Bob: {battlefield: [Ox]}}
script: [{player: Ann, cast: Maul, targets: [Ox]}, {resolve: all}, {expect: {life: {Ann: 13}}}]
---
title: The creature you control is "it" from then on, and the two fight
cards:
  Duel:
    type: Sorcery
    text: >-
      Choose target creature you control and target creature you don't control. If the creature you control
      is untapped, put seven +1/+1 counters on it. Then those creatures fight each other.
players: {Ann: {hand: [Duel], battlefield: [Bear]}, Bob: {battlefield: [Wall]}}
script:
  - {player: Ann, cast: Duel, targets: [Bear, Wall]}
  - resolve: all
  - expect: {zones: {Bob: {graveyard: [Wall]}, Ann: {battlefield: [Bear]}}}
---
title: An offer of two costs is open only to a player who can pay both
cards:
  Deal: {type: Sorcery, text: "You may pay 7 life and sacrifice an artifact. If you do, draw seven cards."}
players: {Ann: {hand: [Deal]}, Bob: {}}
script: [{player: Ann, cast: Deal}, {resolve: all}, {expect: {life: {Ann: 20}, zones: {Ann: {hand: 0}}}}]
---
title: A sentence after the last mode is part of that mode
cards:
  Pick: {type: Sorcery, text: "Choose one —\n• You gain 7 life.\n• Mill a card. If you do, you lose 3 life."}
players: {Ann: {hand: [Pick]}, Bob: {}}
script: [{player: Ann, cast: Pick, modes: [1]}, {resolve: all}, {expect: {life: {Ann: 27}}}]
---
title: An opponent cannot make a protected player sacrifice, and gets nothing for trying
cards:
  Host: {type: Artifact, text: "Spells and abilities your opponents control can't cause you to sacrifice permanents."}
  Edict: {type: Sorcery, text: "Target player sacrifices a creature. If they do, you gain 7 life."}
players: {Ann: {hand: [Edict]}, Bob: {battlefield: [Host, Bear]}}
script:
  - {player: Ann, cast: Edict, targets: [Bob]}
  - resolve: all
  - expect: {life: {Ann: 20}, zones: {Bob: {battlefield: 2}}}
---
title: A search is limited to the top cards
cards:
  Censor:
    type: Artifact
    text: If an opponent would search a library, that player searches the top two cards of that library instead.
  Seek: {type: Sorcery, text: "Search your library for all creature cards and exile them."}
players: {Ann: {hand: [Seek], library: [Forest, Bear, Wall]}, Bob: {battlefield: [Censor]}}
script: [{player: Ann, cast: Seek}, {resolve: all}, {expect: {zones: {Ann: {exile: [Bear]}}}}]
---
title: A life total and a toughness change places
cards:
  Oak: {power: 0, toughness: 7, text: "{0}: Exchange your life total with this creature's toughness."}
players: {Ann: {battlefield: [Oak]}, Bob: {}}
script:
  - {player: Ann, activate: Oak}
  - resolve: all
  - expect: {life: {Ann: 7}, cards: {Oak: {toughness: 20}}}
---
title: With the creature gone, nothing is exchanged
cards:
  Oak: {power: 0, toughness: 7, text: "{0}: Exchange your life total with this creature's toughness."}
players: {Ann: {battlefield: [Oak]}, Bob: {hand: [Zap]}}
script:
  - {player: Ann, activate: Oak}
  - {player: Bob, cast: Zap, targets: [Oak]}
  - resolve: all
  - expect: {life: {Ann: 20}}
---
title: The second spell is still the second after a third
cards:
  Vine: {type: Artifact, text: "Whenever you cast a spell, if it's the second spell you cast this turn, you gain 7 life."}
players: {Ann: {battlefield: [Vine], hand: [3 Ping]}, Bob: {}}
script:
  - {player: Ann, cast: Ping, targets: [Bob]}
  - {player: Ann, cast: Ping, targets: [Bob]}
  - {player: Ann, cast: Ping, targets: [Bob]}
  - resolve: all
  - expect: {life: {Ann: 27, Bob: 17}}
---
title: Only the second spell is given storm
cards:
  Sky: {type: Artifact, text: "The second spell you cast each turn has storm."}
  Sip: {type: Instant, text: You gain 1 life.}
players: {Ann: {battlefield: [Sky], hand: [3 Sip]}, Bob: {}}
script:
  - {player: Ann, cast: Sip}
  - {player: Ann, cast: Sip}
  - {player: Ann, cast: Sip}
  - resolve: all
  - expect: {life: {Ann: 24}}
---
title: A big enough X cannot be countered, and a small one can
cards:
  Bane:
    type: Instant
    cost: "{X}"
    text: Bane deals X damage to target player. If X is 7 or more, this spell can't be countered and the damage can't be prevented.
  Nope: {type: Instant, text: Counter target spell.}
players: {Ann: {hand: [2 Bane]}, Bob: {hand: [2 Nope]}}
script:
  - {player: Ann, cast: Bane, x: 6, targets: [Bob]}
  - {player: Bob, cast: Nope, targets: [Bane]}
  - resolve: all
  - {player: Ann, cast: Bane, x: 7, targets: [Bob]}
  - {player: Bob, cast: Nope, targets: [Bane]}
  - resolve: all
  - expect: {life: {Bob: 13}}
---
title: Each player gets back what they exiled
cards:
  Swap:
    type: Sorcery
    text: >-
      Each player exiles all creature cards from their graveyard, then mills a card, then puts all cards they
      exiled this way onto the battlefield.
players: {Ann: {hand: [Swap], graveyard: [Bear]}, Bob: {graveyard: [Wall]}}
script:
  - {player: Ann, cast: Swap}
  - resolve: all
  - expect: {zones: {Ann: {battlefield: [Bear]}, Bob: {battlefield: [Wall]}}}
---
title: The difference, halves, and tokens that are spared
cards:
  Coup:
    type: Sorcery
    cost: "{X}"
    text: >-
      Create a 1/1 white Ox creature token. Destroy all other creatures. If you have fewer than seven cards in
      hand, you gain life equal to the difference.
  Half: {type: Sorcery, cost: "{X}", text: "You gain half X life and mill half X cards. Round up each time."}
players: {Ann: {hand: [Coup, Half]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Coup, x: 0}
  - resolve: all
  - expect: {life: {Ann: 26}, zones: {Ann: {battlefield: 1}, Bob: {battlefield: 0}}}
  - {player: Ann, cast: Half, x: 3}
  - resolve: all
  - expect: {life: {Ann: 28}, zones: {Ann: {graveyard: 4}}}
---
title: Coming from the graveyard is seen from the graveyard
cards:
  Ghoul:
    power: 1
    toughness: 1
    text: >-
      Whenever a creature enters, if it entered from your graveyard, return this card from your graveyard to
      your hand.
  Raise: {type: Sorcery, text: Return target creature card from your graveyard to the battlefield.}
players: {Ann: {hand: [Bear, Raise], graveyard: [Ghoul, Wall]}, Bob: {}}
script:
  - {player: Ann, cast: Bear}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Raise]}}}
  - {player: Ann, cast: Raise, targets: [Wall]}
  - resolve: all
  - expect: {zones: {Ann: {hand: [Ghoul]}}}
---
title: One spell of a kind a turn, and one counter fewer
cards:
  Canon: {type: Artifact, text: "Each player who has cast an instant spell this turn can't cast additional instant spells."}
  Nurse:
    type: Artifact
    text: If one or more oil counters would be put on a creature, that many oil counters minus one are put on it instead.
  Oil: {type: Instant, text: Put three oil counters on target creature.}
players: {Ann: {battlefield: [Canon, Nurse, Bear], hand: [Oil, Ping]}, Bob: {}}
script:
  - {player: Ann, cast: Oil, targets: [Bear]}
  - resolve: all
  - {player: Ann, cast: Ping, targets: [Bob], ruling: illegal}
  - expect: {cards: {Bear: {counters: {oil: 2}}}}
---
title: An ability that names the command zone works from it
cards:
  Lord:
    type: Legendary Creature — Ox
    power: 1
    toughness: 1
    text: Whenever you cast a spell, if Lord is in the command zone or on the battlefield, you gain 7 life.
players: {Ann: {life: 20, command: [Lord], hand: [Bear]}, Bob: {}}
script: [{player: Ann, cast: Bear}, {resolve: all}, {expect: {life: {Ann: 27}}}]
---
title: The top card of a library switches a static ability
cards:
  Seer: {power: 1, toughness: 1, text: "As long as the top card of your library is a land card, this creature gets +7/+7.\n{0}: Mill a card."}
players: {Ann: {battlefield: [Seer], library: [Forest, Bear]}, Bob: {}}
script:
  - expect: {cards: {Seer: {power: 8}}}
  - {player: Ann, activate: Seer}
  - resolve: all
  - expect: {cards: {Seer: {power: 1}}}
---
title: Granted escape exiles cards other than the one that is cast
cards:
  Breach:
    type: Artifact
    text: >-
      Each instant card in your graveyard has escape. The escape cost is equal to the card's mana cost plus
      exile two other cards from your graveyard.
  Sip: {type: Instant, cost: "{W}", text: You gain 7 life.}
players: {Ann: {battlefield: [Breach], graveyard: [Sip, Bear, Wall]}, Bob: {}}
script:
  - {player: Ann, cast: Sip, using: escape}
  - resolve: all
  - expect: {life: {Ann: 27}, zones: {Ann: {exile: [Bear, Wall]}}}
---
title: Changes to a maximum hand size apply in timestamp order
cards:
  Cap: {type: Enchantment, text: Your maximum hand size is four.}
  Tax: {type: Enchantment, text: Your maximum hand size is reduced by three.}
  Free: {type: Enchantment, text: You have no maximum hand size.}
players: {Ann: {battlefield: [Free], hand: [Cap, Tax, 3 Bear]}, Bob: {}}
choices: assume
script:
  - {player: Ann, cast: Cap}
  - resolve: all
  - {player: Ann, cast: Tax}
  - go_to: {turn: 2, step: upkeep}
  - expect: {zones: {Ann: {hand: [Bear]}}}
---
title: A permission until your next end step is over in that step
cards:
  Peek: {type: Sorcery, text: "Exile the top seven cards of your library. Until your next end step, you may play those cards."}
players: {Ann: {hand: [Peek], library: [Ping, Zap]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Peek}
  - resolve: all
  - {player: Ann, cast: Ping, targets: [Bob]}
  - go_to: end
  - {player: Ann, cast: Zap, targets: [Bear], ruling: illegal}
---
title: A loyalty ability can be used beside one whose second sentence is unread
cards:
  Sage: {type: Planeswalker, loyalty: 9, text: "+1: You gain 7 life.\n-7: You gain 1 life. Frobnicate a Wall."}
players: {Ann: {battlefield: [Sage]}, Bob: {}}
script: [{player: Ann, activate: Sage, loyalty: 1}, {resolve: all}, {expect: {life: {Ann: 27}}}]
