title: Adapt, outlast, support and endure
cards:
  Newt: {power: 0, toughness: 1, text: "{1}: Adapt 3.\nOutlast {1}\n{1}: Support 2.\n{1}: This creature endures 4."}
players: {Ann: {battlefield: [Newt, Bear]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, activate: Newt, ability: 1}
  - {player: Ann, activate: Newt, ability: 1}
  - {player: Ann, activate: Newt, ability: 2}
  - {player: Ann, activate: Newt, ability: 3, targets: [Newt], ruling: illegal}
  - {player: Ann, activate: Newt, ability: 3, targets: [Bear]}
  - {player: Ann, activate: Newt, ability: 4}
  - {player: Ann, choose: no}
  - resolve: all
  - expect: {cards: {Newt: {power: 4, tapped: true}, Bear: {power: 3}, Spirit Token: {power: 4}}}
