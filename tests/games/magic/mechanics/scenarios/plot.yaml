title: A card that becomes plotted waits for a later turn
cards:
  Delay: {type: Instant, text: Exile target spell. It becomes plotted.}
  Scout: {power: 1, toughness: 1, text: "When this card becomes plotted, you gain 2 life."}
players: {Ann: {hand: [Scout]}, Bob: {hand: [Delay]}}
script:
  - {player: Ann, cast: Scout}
  - {player: Bob, cast: Delay, targets: [Scout]}
  - resolve: all
  - {player: Ann, cast: Scout, ruling: illegal}
  - {player: Ann, cast: Scout, at: {turn: 3, step: precombat_main}}
  - resolve: all
  - expect: {life: {Ann: 22}, cards: {Scout: {zone: battlefield}}}
