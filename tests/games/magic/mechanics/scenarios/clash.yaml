title: The higher mana value wins a clash
cards:
  Dare: {type: Sorcery, text: "Clash with an opponent. If you win, you gain 9 life."}
  Whale: {cost: "{7}", power: 7, toughness: 7}
players: {Ann: {hand: [Dare], library: [Whale]}, Bob: {library: [Bear]}}
script:
  - {player: Ann, cast: Dare}
  - resolve: all
  - expect: {life: {Ann: 29}}
