title: A stun counter works within the spell that puts it on
cards:
  Daze: {type: Instant, text: "Put a stun counter on target creature. Untap that creature."}
players: {Ann: {battlefield: [{card: Bear, tapped: true}], hand: [Daze]}, Bob: {}}
script:
  - {player: Ann, cast: Daze, targets: [Bear]}
  - resolve: all
  - expect: {cards: {Bear: {tapped: true, counters: {stun: 0}}}}
