title: Casts from the command zone and the colors of the identity are counted
cards:
  Queen: {cost: "{G}", type: Legendary Creature, power: 1, toughness: 1, text: "{U}: Draw a card."}
  Hall: {type: Artifact, text: "Pay life equal to the number of colors in your commanders' color identity: You gain 10 life for each time you've cast your commander from the command zone this game."}
players: {Ann: {battlefield: [Hall], command: [{card: Queen, casts: 1}]}, Bob: {}}
script:
  - {player: Ann, cast: Queen}
  - resolve: all
  - {player: Ann, activate: Hall}
  - resolve: all
  - expect: {life: {Ann: 58}}
