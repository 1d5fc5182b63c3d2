title: The discovered card is still that after it goes to the hand
cards:
  Dig: {type: Sorcery, text: "Discover 4. You gain life equal to the discovered card's mana value."}
  Ox: {cost: "{3}", power: 3, toughness: 3}
players: {Ann: {hand: [Dig], library: [Island, Ox]}, Bob: {}}
script:
  - {player: Ann, cast: Dig}
  - {player: Ann, choose: no}
  - resolve: all
  - expect: {life: {Ann: 23}, zones: {Ann: {hand: [Ox]}}}
