title: A champion gives back what it exiled
cards:
  Chief: {power: 5, toughness: 5, keywords: [champion a creature]}
players: {Ann: {battlefield: [Bear], hand: [Chief, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Chief}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {cards: {Bear: {zone: exile}}}
  - {player: Ann, cast: Zap, targets: [Chief]}
  - resolve: all
  - expect: {cards: {Bear: {zone: battlefield}}}
