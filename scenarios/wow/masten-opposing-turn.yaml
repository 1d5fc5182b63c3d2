title:
  en: "Corruption on Masten, in the opponent's turn"
  fr: "Corruption sur Masten, pendant le tour adverse"
about:
  en: Two effects trigger together in Bob's turn. The turn player's goes on the chain first, and resolves last.
  fr: Deux effets se déclenchent ensemble pendant le tour de Bob. Celui du joueur actif va le premier sur la chaîne.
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
