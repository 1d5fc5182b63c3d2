title: A spell counts as warped only if its warp cost was paid
cards:
  Comet: {cost: "{4}", power: 2, toughness: 2, text: "Warp {1}"}
  Echo: {type: Instant, text: "If a spell was warped this turn, you gain 1 life."}
  Boost: {type: Instant, text: "Untap target creature. If that creature was cast for its warp cost, you gain 5 life."}
players: {Ann: {hand: [Comet, Bear, 2 Echo, 2 Boost]}, Bob: {}}
script:
  - {player: Ann, cast: Bear}
  - resolve: all
  - {player: Ann, cast: Echo, hold: true}
  - {player: Ann, cast: Boost, targets: [Bear]}
  - resolve: all
  - expect: {life: {Ann: 20}}
  - {player: Ann, cast: Comet, using: warp}
  - resolve: all
  - {player: Ann, cast: Echo, hold: true}
  - {player: Ann, cast: Boost, targets: [Comet]}
  - resolve: all
  - expect: {life: {Ann: 26}}
