title: An Incubator transforms, and populate copies it without its counters
cards:
  Hatch: {type: Sorcery, text: Incubate 7.}
  Breed: {type: Sorcery, text: "You gain 1 life, then populate."}
players: {Ann: {hand: [Hatch, Breed]}, Bob: {}}
passes: tournament
script:
  - {player: Ann, cast: Hatch}
  - {player: Ann, activate: Incubator Token}
  - {player: Ann, cast: Breed}
  - resolve: all
  - expect: {cards: {Phyrexian Token: {power: 7}}, zones: {Ann: {battlefield: 1}}}
