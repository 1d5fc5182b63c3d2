title: Echo is due once
cards:
  Yak: {power: 3, toughness: 3, keywords: ["echo—Pay 2 life."]}
players: {Ann: {hand: [Yak]}, Bob: {}}
script:
  - {player: Ann, cast: Yak}
  - go_to: {turn: 5, step: draw}
  - {player: Ann, choose: yes}
  - expect: {life: {Ann: 18}, cards: {Yak: {zone: battlefield}}}
