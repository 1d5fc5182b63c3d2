title: Cards from an opponent's graveyard all come from the same one
mana: assumed
cards:
  Rob: {type: Sorcery, text: Exile two target cards from an opponent's graveyard.}
players: {Ann: {hand: [Rob]}, Bob: {graveyard: [Forest, Island]}, Cy: {graveyard: [Swamp]}}
script:
  - {player: Ann, cast: Rob, targets: [Forest, Swamp], ruling: illegal}
  - {player: Ann, cast: Rob, targets: [Forest, Island], ruling: legal}
