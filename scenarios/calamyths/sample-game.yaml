title:
  en: The first two turns of a game of Calamyths
  fr: Les deux premiers tours d'une partie de Calamyths
about:
  en: The sample game of the published rules, from the toss on. Its cards have no published numbers, so these are made up to fit.
  fr: La partie d'exemple des règles, à partir du pile ou face. Les valeurs des cartes ne sont pas publiées ; celles-ci sont inventées pour convenir.
level: 1
game: calamyths
toss_winner: Bob
cards:
  Astral Land: {type: land, mana: astral}
  Elemental Land: {type: land, mana: elemental}
  Centarange: {type: creature, cost: 0, additional_cost: 1 life, attack: 1, health: 2}
  Duper Le Pin: {type: creature, cost: 1 elemental, additional_cost: 1, attack: 2, health: 1}
  Ember Shrine: {type: demeurant, cost: 1, mana: 2 elemental}
  Star Shard: {type: preste, cost: 1 astral, damage: 2}
players:
  Ann:
    library: [Astral Land, Centarange, Star Shard, 35 unknown]
  Bob:
    library: [3 Elemental Land, Ember Shrine, Duper Le Pin, Elemental Land, 32 unknown]
script:
  - {player: Ann, mulligan: false}
  - {player: Bob, mulligan: false}
  - {player: Ann, play: Astral Land, at: main}
  - {player: Ann, play: Centarange}
  - player: Ann
    attack: [Centarange]
    ruling: illegal
    rule: Phase principale
  - {player: Bob, play: Elemental Land, at: {turn: 2, step: main}}
  - {player: Bob, play: Ember Shrine, free: false}
  - {player: Bob, play: Duper Le Pin}
  - player: Ann
    play: Star Shard
    targets: [Duper Le Pin]
    note:
      en: Ann left a land untapped last turn, and a preste may answer the opponent.
      fr: Ann a laissé un terrain dégagé à son tour, et un preste peut répondre à l'adversaire.
  - go_to: {turn: 3, step: main}
  - expect:
      zones: {Ann: {graveyard: [Star Shard]}}
      cards: {Duper Le Pin: {zone: graveyard}, Ember Shrine: {tapped: true}, Astral Land: {tapped: false}}
    note:
      en: Ann has untapped. What Bob tapped stays tapped until Bob's own draw phase.
      fr: Ann a dégagé ses cartes. Celles de Bob attendront sa propre phase de pioche.
