title: Goading again by the same player adds no requirement
cards:
  Taunt: {type: Instant, text: Goad target creature.}
players: {Ann: {battlefield: [Bear]}, Bob: {hand: [2 Taunt]}, Cat: {hand: [Taunt]}}
script:
  - {player: Ann, pass: true}
  - {player: Bob, cast: Taunt, targets: [Bear], hold: true}
  - {player: Bob, cast: Taunt, targets: [Bear]}
  - {player: Bob, pass: true}
  - {player: Cat, cast: Taunt, targets: [Bear]}
  - resolve: all
  - {player: Ann, attack: {Bear: Bob}}
  - go_to: {turn: 1, step: end}
  - expect: {life: {Bob: 18}}
