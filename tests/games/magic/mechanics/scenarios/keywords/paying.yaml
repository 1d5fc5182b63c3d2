title: A creature counts those that convoked it
cards:
  Idol: {cost: "{3}", power: 1, toughness: 1, text: "Convoke\nWhen this creature enters, put a +1/+1 counter on each creature that convoked it."}
  Ox: {power: 1, toughness: 1}
players: {Ann: {battlefield: [Bear, Ox], hand: [Idol]}, Bob: {}}
script:
  - {player: Ann, cast: Idol, paying: [Ox]}
  - resolve: all
  - expect: {cards: {Ox: {power: 2}, Bear: {power: 2}}}
