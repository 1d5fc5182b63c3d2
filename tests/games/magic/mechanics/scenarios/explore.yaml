title: Exploring and conniving
cards:
  Scout: {power: 1, toughness: 1, text: "{1}: This creature explores.\n{2}: This creature connives."}
players: {Ann: {battlefield: [Scout], library: [Island, Zap, Bear]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Scout, ability: 1}
  - {player: Ann, activate: Scout, ability: 1}
  - {player: Ann, choose: yes}
  - {player: Ann, activate: Scout, ability: 2}
  - {player: Ann, choose: Bear}
  - resolve: all
  - expect: {cards: {Scout: {power: 3}}, zones: {Ann: {hand: [Island], graveyard: [Zap, Bear]}}}
