title: A spell with buyback and rebound goes to one place only
cards:
  Echoing: {type: Instant, text: "Buyback {1}\nYou gain 1 life.\nRebound"}
players: {Ann: {hand: [Echoing]}, Bob: {}}
script:
  - {player: Ann, cast: Echoing, using: buyback}
  - resolve: all
  - expect: {life: {Ann: 21}, cards: {Echoing: {zone: hand}}}
  - {player: Ann, cast: Echoing}
  - resolve: all
  - expect: {life: {Ann: 22}, cards: {Echoing: {zone: exile}}}
