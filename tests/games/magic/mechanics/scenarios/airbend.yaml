title: An airbent card is cast from exile by its owner, at its usual time
cards:
  Gust: {type: Instant, text: Airbend target creature.}
players: {Ann: {hand: [Gust]}, Bob: {battlefield: [Bear]}}
script:
  - {player: Ann, cast: Gust, targets: [Bear]}
  - resolve: all
  - {player: Ann, cast: Bear, ruling: illegal}
  - {player: Bob, cast: Bear, at: end, ruling: illegal}
  - {player: Bob, cast: Bear, at: {turn: 2, step: precombat_main}}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: [Bear]}}}
