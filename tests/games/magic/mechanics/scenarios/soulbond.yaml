title: Soulbond lasts while both are there
cards:
  Friend: {power: 1, toughness: 1, text: "Soulbond\nAs long as this creature is paired with another creature, each of those creatures gets +5/+5."}
players: {Ann: {battlefield: [Friend], hand: [Bear, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Bear}
  - {player: Ann, choose: yes}
  - resolve: all
  - expect: {cards: {Bear: {power: 7}, Friend: {power: 6}}}
  - {player: Ann, cast: Zap, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Friend: {power: 1}}}
