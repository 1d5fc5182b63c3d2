title: Each opponent faces a villainous choice in turn, and may pick what cannot be done
cards:
  Gloat: {type: Sorcery, text: "Each opponent faces a villainous choice — That player discards a card, or you gain 3 life."}
players: {Ann: {hand: [Gloat]}, Bob: {}, Cat: {hand: [Bear]}, Dan: {hand: [Zap]}}
script:
  - {player: Ann, cast: Gloat}
  - {player: Bob, choose: 1}
  - {player: Cat, choose: 2}
  - {player: Dan, choose: 1}
  - resolve: all
  - expect: {life: {Ann: 23, Cat: 20}, zones: {Cat: {hand: [Bear]}, Dan: {graveyard: [Zap]}}}
