title: A leveler has the size and abilities of its level
cards:
  Pupil: {power: 1, toughness: 1, text: "Level up {1}\nLEVEL 1-1\n3/3\nReach\nLEVEL 2+\n8/8"}
players: {Ann: {battlefield: [Pupil]}, Bob: {}}
script:
  - {player: Ann, activate: Pupil}
  - resolve: all
  - expect: {cards: {Pupil: {power: 3, has: [reach]}}}
  - {player: Ann, activate: Pupil}
  - resolve: all
  - expect: {cards: {Pupil: {power: 8}}}
  - {player: Ann, claim: {cards: {Pupil: {has: [reach]}}}, ruling: rejected}
