title:
  en: "Corruption on Masten, in the turn of Masten's player"
  fr: "Corruption sur Masten, pendant le tour du joueur de Masten"
about:
  en: One death sets off two triggers. The turn player's goes on the chain first, so it resolves last.
  fr: Une seule mort déclenche deux effets. Celui du joueur actif entre le premier dans la chaîne, et se résout donc le dernier.
level: 2
game: wow
players:
  Ann: {hero: Warrax, in_play: [Masten Everspirit]}
  Bob: {hero: Ta'zo, resources: 3, hand: [Corruption, Fire Blast]}
script:
  - pass: Ann
  - {player: Bob, play: Corruption, targets: [Masten Everspirit]}
  - resolve: all
  - pass: Ann
  - {player: Bob, play: Fire Blast, targets: [Masten Everspirit]}
  - resolve: top
  - expect: {stack: [Corruption, Masten Everspirit]}
    note:
      en: The discard comes while Ann's hand is still empty. Masten returns afterwards, and is safe.
      fr: La défausse tombe quand la main d'Ann est encore vide. Masten revient ensuite, à l'abri.
  - resolve: all
  - {player: Ann, choose: yes, for: Masten Everspirit}
  - expect: {zones: {Ann: {hand: [Masten Everspirit]}}}
auto_questions: [next]
