title: Time travel adds or removes each counter as its player likes
cards:
  Leap: {type: Sorcery, text: Time travel.}
  Echo: {power: 1, toughness: 1, keywords: [vanishing 2]}
  Sleeper: {power: 1, toughness: 1, keywords: ["suspend 3—{0}"]}
players:
  Ann: {hand: [Leap], battlefield: [{card: Echo, counters: {time: 1}}], exile: [{card: Sleeper, counters: {time: 3}}]}
  Bob: {}
script:
  - {player: Ann, cast: Leap}
  - {player: Ann, choose: [add, remove]}
  - resolve: all
  - expect: {cards: {Echo: {counters: {time: 2}}, Sleeper: {counters: {time: 2}}}}
