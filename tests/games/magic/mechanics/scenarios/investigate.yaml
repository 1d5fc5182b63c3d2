title: Clues, Food and energy
cards:
  Search: {type: Sorcery, text: "Investigate twice. Create a Food token. You get {E}{E}{E}."}
  Dynamo: {type: Artifact, text: "Pay {E}{E}: You gain 1 life."}
players: {Ann: {battlefield: [Dynamo], hand: [Search]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Search}
  - {player: Ann, activate: Clue Token}
  - {player: Ann, activate: Food Token}
  - {player: Ann, activate: Dynamo}
  - resolve: all
  - {player: Ann, activate: Dynamo, ruling: illegal}
  - expect: {life: {Ann: 24}, zones: {Ann: {hand: 1, battlefield: [Dynamo, Clue Token]}}}
