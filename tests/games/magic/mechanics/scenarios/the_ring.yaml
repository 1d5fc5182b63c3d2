title: The Ring gains its abilities in order
cards:
  Lure: {type: Sorcery, text: The Ring tempts you.}
  Giant: {power: 5, toughness: 5}
players: {Ann: {battlefield: [Bear], hand: [2 Lure]}, Bob: {battlefield: [Giant]}}
passes: tournament
script:
  - {player: Ann, cast: Lure}
  - {player: Ann, cast: Lure}
  - {player: Ann, attack: [Bear]}
  - {player: Bob, block: {Giant: Bear}, ruling: illegal}
  - go_to: end
  - expect: {life: {Bob: 18}, zones: {Ann: {graveyard: 3}}}
