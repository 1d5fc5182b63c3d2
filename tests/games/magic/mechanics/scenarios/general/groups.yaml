title: Cards with different names come back together
cards:
  Rise: {type: Sorcery, text: "Return any number of cards with different names from your graveyard to your hand."}
players: {Ann: {hand: [Rise], graveyard: [Bear, Forest, Zap]}, Bob: {}}
script:
  - {player: Ann, cast: Rise}
  - resolve: all
  - {player: Ann, choose: [Bear, Forest]}
  - expect: {zones: {Ann: {hand: [Bear, Forest]}}}
