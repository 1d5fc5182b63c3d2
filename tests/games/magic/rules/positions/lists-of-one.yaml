title: Two lists of one answer two questions
mana: assumed
cards:
  Swell: {type: Sorcery, text: Proliferate twice.}
  Jar: {type: Artifact}
  Urn: {type: Artifact}
players:
  Ann: {battlefield: [{card: Jar, counters: {oil: 1}}, {card: Urn, counters: {oil: 1}}], hand: [Swell]}
  Bob: {}
script:
  - {player: Ann, cast: Swell}
  - resolve: all
  - {player: Ann, choose: [Jar]}
  - {player: Ann, choose: [Urn]}
  - expect: {cards: {Jar: {counters: {oil: 2}}, Urn: {counters: {oil: 2}}}}
