title:
  en: "Corruption on Masten, in the opponent's turn"
  fr: "Corruption sur Masten, pendant le tour adverse"
about:
  en: The same two triggers as in the lesson before, but Bob is the turn player, so their order flips.
  fr: Les deux mêmes effets qu'à la leçon précédente, mais c'est le tour de Bob, et leur ordre s'inverse.
level: 2
game: wow
players:
  Ann: {hero: Warrax, in_play: [Masten Everspirit]}
  Bob: {hero: Ta'zo, resources: 3, hand: [Corruption, Fire Blast]}
start: {player: Bob}
script:
  - {player: Bob, play: Corruption, targets: [Masten Everspirit]}
  - resolve: all
  - {player: Bob, play: Fire Blast, targets: [Masten Everspirit]}
  - resolve: top
  - expect: {stack: [Masten Everspirit, Corruption]}
    note:
      en: Masten returns first, just in time to be the only card that Ann can discard.
      fr: Masten revient d'abord, juste à temps pour être la seule carte qu'Ann puisse défausser.
  - resolve: all
  - {player: Ann, choose: yes, for: Masten Everspirit}
  - expect: {zones: {Ann: {hand: [], graveyard: [Masten Everspirit]}}}
auto_questions: [next]
