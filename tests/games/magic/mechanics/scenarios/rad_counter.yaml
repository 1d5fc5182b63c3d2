title: Rad counters mill, and each nonland card costs a life and a counter
cards:
  Leak: {type: Sorcery, text: Target player gets three rad counters.}
players: {Ann: {hand: [Leak]}, Bob: {library: [Forest, Bear, Forest, Bear, 6 Forest]}}
script:
  - {player: Ann, cast: Leak, targets: [Bob]}
  - go_to: {turn: 4, step: end}
  - expect: {life: {Bob: 18}, zones: {Bob: {graveyard: 4}}}
