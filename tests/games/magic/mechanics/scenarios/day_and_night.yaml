title: Night falls after a turn with no spell
cards:
  Dial: {type: Artifact, text: "If it's neither day nor night, it becomes day as this artifact enters.\nWhenever day becomes night or night becomes day, you gain 8 life."}
players: {Ann: {hand: [Dial]}, Bob: {}}
script:
  - {player: Ann, cast: Dial}
  - go_to: {turn: 2, step: end}
  - expect: {life: {Ann: 20}}
  - go_to: {turn: 4, step: end}
  - expect: {life: {Ann: 28}}
